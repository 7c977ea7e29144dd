package app.calcudoku.ui

import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.focus.focusTarget
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.input.key.KeyEventType
import androidx.compose.ui.input.key.isAltPressed
import androidx.compose.ui.input.key.isCtrlPressed
import androidx.compose.ui.input.key.isMetaPressed
import androidx.compose.ui.input.key.isShiftPressed
import androidx.compose.ui.input.key.key
import androidx.compose.ui.input.key.onPreviewKeyEvent
import androidx.compose.ui.input.key.type
import androidx.compose.ui.input.key.utf16CodePoint
import app.calcudoku.core.Action
import app.calcudoku.core.KeyStroke
import app.calcudoku.core.Key as CoreKey

/** The keys that type no character, and the letters whose character is lost while Ctrl is down. */
private val specialKeys: Map<Key, CoreKey> =
    mapOf(
        Key.DirectionUp to CoreKey.Up,
        Key.DirectionDown to CoreKey.Down,
        Key.DirectionLeft to CoreKey.Left,
        Key.DirectionRight to CoreKey.Right,
        Key.Backspace to CoreKey.Backspace,
        Key.Delete to CoreKey.Delete,
        Key.Escape to CoreKey.Escape,
        Key.C to CoreKey.Character("c"),
        Key.V to CoreKey.Character("v"),
        Key.Y to CoreKey.Character("y"),
        Key.Z to CoreKey.Character("z"),
    )

/** Sends the keys that a page lists. All others, the volume keys among them, are left to the system. */
internal fun Modifier.takesKeys(keys: List<KeyStroke>, model: GameModel): Modifier = onPreviewKeyEvent { event ->
    val key = specialKeys[event.key] ?: CoreKey.Character(event.utf16CodePoint.toChar().lowercase())
    val stroke = KeyStroke(key, event.isCtrlPressed || event.isMetaPressed, event.isShiftPressed)
    val isTaken = stroke in keys && event.type == KeyEventType.KeyDown && !event.isAltPressed
    if (isTaken) model.send(Action.Key(stroke))
    isTaken
}

/** Takes the keyboard's focus and calls [close] on Escape, which Material's sheet would swallow on Android. */
@Composable
internal fun Modifier.closesOnEscape(close: () -> Unit): Modifier {
    val focus = remember { FocusRequester() }
    LaunchedEffect(Unit) { focus.requestFocus() }
    return onPreviewKeyEvent { event ->
        val isEscape = event.key == Key.Escape
        if (isEscape && event.type == KeyEventType.KeyDown) close()
        isEscape
    }.focusRequester(focus).focusTarget()
}

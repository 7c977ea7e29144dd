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

/** Those that type no character, and those whose character is lost while Ctrl is down. */
private val keyNames: Map<Key, String> =
    mapOf(
        Key.DirectionUp to "up",
        Key.DirectionDown to "down",
        Key.DirectionLeft to "left",
        Key.DirectionRight to "right",
        Key.Backspace to "backspace",
        Key.Delete to "delete",
        Key.Escape to "escape",
        Key.C to "c",
        Key.V to "v",
        Key.Y to "y",
        Key.Z to "z",
    )

/** Sends the keys that a page lists. All others, the volume keys among them, are left to the system. */
internal fun Modifier.takesKeys(keys: List<KeyStroke>, model: GameModel): Modifier = onPreviewKeyEvent { event ->
    val name = keyNames[event.key] ?: event.utf16CodePoint.toChar().lowercase()
    val stroke = KeyStroke(name, event.isCtrlPressed || event.isMetaPressed, event.isShiftPressed)
    val isTaken = stroke in keys && event.type == KeyEventType.KeyDown && !event.isAltPressed
    if (isTaken) model.send(Action.Key(stroke))
    isTaken
}

/** For Material's sheet, which on Android swallows Escape without closing. Keys reach only what has the focus. */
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

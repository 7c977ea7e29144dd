package app.calcudoku.ui

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.runtime.withFrameMillis
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusProperties
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.focus.onFocusChanged
import androidx.compose.ui.semantics.CustomAccessibilityAction
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.customActions
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import androidx.compose.ui.zIndex
import app.calcudoku.core.Tile
import kotlinx.coroutines.delay

internal val LocalHasScreenReader: ProvidableCompositionLocal<Boolean> = staticCompositionLocalOf { false }

/** How long Compose takes to tell Android of a new node. Until then it reports no change in that node. */
private const val NODES_REPORTED_MS: Long = 40

/** How long TalkBack takes to come to rest after a jump, a new page or a menu. Each move cuts off its speech. */
private const val READER_AT_REST_MS: Long = 450

/** How long an announcement stays in its live region. */
private const val ANNOUNCEMENT_KEPT_MS: Long = 3000

/** Waits by the clock of the frames, so that a slow phone has drawn before the time is up. */
private suspend fun awaitFrames(millis: Long) {
    val start = withFrameMillis { it }
    do {
        val now = withFrameMillis { it }
    } while (now - start < millis)
}

/**
 * A live region, which a screen reader reads out when its text changes. Only the top window's is heard.
 * It is polite even for urgent words: an assertive one would cut off the square that has just taken the focus.
 */
@Composable
internal fun Announcer(modifier: Modifier = Modifier) {
    if (!LocalHasScreenReader.current) return
    val model = LocalModel.current
    var said by remember { mutableStateOf("") }
    val announcement = model.announcement
    // One effect, so that no earlier timer can empty new words before they are reported.
    LaunchedEffect(announcement) {
        // The same words again must still be a change.
        said = ""
        if (announcement == null || announcement.isDone) return@LaunchedEffect
        awaitFrames(READER_AT_REST_MS)
        said = announcement.value
        announcement.isDone = true
        awaitFrames(NODES_REPORTED_MS)
        // The region is emptied, so that it is not one more stop on the way through the page.
        delay(ANNOUNCEMENT_KEPT_MS)
        said = ""
    }
    // The region lies above its siblings, since Compose hands Android no node that is covered.
    Box(
        modifier.zIndex(1f).size(1.dp).semantics {
            liveRegion = LiveRegionMode.Polite
            if (said.isNotEmpty()) contentDescription = said
        },
    )
}

/**
 * Brings a screen reader here for each new [request]. Compose cannot move one, but TalkBack follows the
 * keyboard's focus. The page takes that focus first, so that its coming here is always a change.
 */
@Composable
internal fun Modifier.takesReaderFocus(request: OneOff<*>?, isTabStop: Boolean = true): Modifier {
    val focus = remember { FocusRequester() }
    var isFocused by remember { mutableStateOf(false) }
    LaunchedEffect(request) {
        if (request == null) return@LaunchedEffect
        awaitFrames(NODES_REPORTED_MS)
        focus.requestFocus()
    }
    return focusRequester(focus).onFocusChanged { isFocused = it.isFocused }.focusProperties {
        if (request != null || isFocused) {
            canFocus = true
        } else if (!isTabStop) {
            canFocus = false
        }
    }
}

/** Gives screen readers a tile's label and custom actions. A square is no Tab stop, since the arrows reach it. */
@Composable
internal fun Modifier.spokenTile(tile: Tile, isTabStop: Boolean): Modifier {
    val model = LocalModel.current
    val actions = tile.actions.map { action ->
        CustomAccessibilityAction(action.spoken) {
            model.press(action)
            true
        }
    }
    return spoken(tile.control)
        .semantics { if (actions.isNotEmpty()) customActions = actions }
        .takesReaderFocus(model.focus?.takeIf { it.value == tile.control.id }, isTabStop)
}

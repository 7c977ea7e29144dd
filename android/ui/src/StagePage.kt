package app.calcudoku.ui

import androidx.compose.foundation.clickable
import androidx.compose.foundation.horizontalScroll
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.absoluteOffset
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.windowInsetsPadding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.draw.clip
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.focus.focusTarget
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.traversalIndex
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.calcudoku.core.Area
import app.calcudoku.core.BoardContent
import app.calcudoku.core.Icon
import app.calcudoku.core.Page
import app.calcudoku.core.Stage
import app.calcudoku.core.Tile

/** Puts something at the place and size that the core has worked out. */
internal fun Modifier.at(area: Area): Modifier =
    absoluteOffset(area.x.dp, area.y.dp).size(area.width.dp, area.height.dp)

/** A page with a board. The core has said where everything goes. */
@Composable
internal fun StagePage(page: Page, stage: Stage): Unit = LeftToRight {
    val model = LocalModel.current
    val focus = remember { FocusRequester() }
    val ring = stage.shownBoard?.ring.orEmpty()
    // Keys only reach what has the focus, and it is lost when a focused button goes away.
    // A key of the pad also loses it when a hint's question changes the tools.
    val toolIds = stage.tools.map { it.control.id }
    LaunchedEffect(stage.shownBoard == null, stage.panel == null, ring.isEmpty(), toolIds, model.focus) {
        focus.requestFocus()
    }
    val keyboard = Modifier.takesKeys(page.keys, model).focusRequester(focus).focusTarget()
    Box(keyboard.fillMaxSize().windowInsetsPadding(safeArea).semantics { paneTitle = page.bar.title }) {
        BarView(page.bar, Modifier.at(stage.barArea).semantics { isTraversalGroup = true })
        when (val content = stage.board) {
            is BoardContent.Shown -> BoardView(content.board, stage.boardArea)
            is BoardContent.Covered -> CoverView(content.cover, Modifier.at(stage.boardArea))
        }
        stage.lineArea?.let { LineView(stage, Modifier.at(it)) }
        stage.setsArea?.let { DigitSetsView(stage.sets, it) }
        // A screen reader is given this order too, since it would otherwise zigzag down the ring.
        (ring + stage.tools + stage.pad).forEachIndexed { index, tile ->
            key(tile.control.id) { TileView(tile, Modifier.semantics { traversalIndex = index + 1f }) }
        }
        stage.panel?.let { PanelView(it, Modifier.at(stage.panelArea)) }
    }
}

/** The line of text under the board. It is a button if the stage has a control for it, and otherwise it scrolls. */
@Composable
private fun LineView(stage: Stage, modifier: Modifier = Modifier) {
    val model = LocalModel.current
    val control = stage.lineControl
    val color = MaterialTheme.colorScheme.run { if (stage.lineLeads) onSurface else onSurfaceVariant }
    val scroll = key(stage.line) { rememberScrollState() }
    val behaviour =
        if (control == null) {
            Modifier.scrollMark(scroll, MaterialTheme.colorScheme.outline).verticalScroll(scroll)
        } else {
            Modifier.clip(CardShape).clickable(role = Role.Button) { model.press(control) }.spoken(control)
        }
    Row(modifier.then(behaviour), Arrangement.Center, Alignment.CenterVertically) {
        FittedText(
            stage.line,
            Modifier.weight(1f, fill = false).padding(horizontal = 4.dp).clearAndSetSemantics {
                if (control == null) contentDescription = stage.spokenLine
            },
            color = color,
            visibleHeight = stage.lineArea?.height?.dp ?: Dp.Infinity,
            style = if (stage.lineLeads) readingStyle else MaterialTheme.typography.bodyMedium,
        )
        if (control != null) IconView(Icon.FORWARD, Modifier.size(18.dp).alpha(0.6f))
    }
}

/** A cage's digit sets, which scroll sideways within [window]. */
@Composable
private fun DigitSetsView(sets: List<Tile>, window: Area) {
    // Keyed, so that another cage's sets start from the left.
    val scroll = key(sets.map { it.control.id }) { rememberScrollState() }
    Box(Modifier.at(window).horizontalScroll(scroll)) {
        Box(Modifier.size(sets.last().area.run { x + width - window.x }.dp, window.height.dp)) {
            for (set in sets) {
                key(set.control.id) { TileView(set.copy(area = set.area.copy(x = set.area.x - window.x, y = 0f))) }
            }
        }
    }
}

package app.calcudoku.ui

import androidx.compose.foundation.background
import androidx.compose.foundation.combinedClickable
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.wrapContentWidth
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.unit.dp
import app.calcudoku.core.Control
import app.calcudoku.core.Tile
import app.calcudoku.core.TileGrid

/** A key or a tool at its place. It shows the tile's drawing, or else the control's icon and text. */
@Composable
internal fun TileView(tile: Tile, modifier: Modifier = Modifier) {
    val model = LocalModel.current
    val onHold = tile.hold?.let { { model.press(it) } }
    val pressable =
        Modifier.clip(RoundedCornerShape(14.dp)).combinedClickable(
            role = Role.Button,
            onLongClickLabel = tile.hold?.spoken,
            onLongClick = onHold,
            // The core says when to buzz, since the player may have turned that off.
            hapticFeedbackEnabled = false,
        ) { model.press(tile.control) }
    val alpha = if (tile.control.dimmed) DIMMED_ALPHA else 1f
    Box(modifier.at(tile.area).spokenTile(tile, isTabStop = true).then(pressable).alpha(alpha), Alignment.Center) {
        if (tile.face == null) ToolFace(tile.control) else DrawingView(tile.face)
    }
}

@Composable
private fun ToolFace(control: Control) {
    val colors = MaterialTheme.colorScheme
    val isFilled = control.selected || control.isMain
    val fill = if (isFilled) colors.primary else Color.Transparent
    val ink = if (isFilled) colors.onPrimary else colors.onSurface
    Column(Modifier.unspoken(), horizontalAlignment = Alignment.CenterHorizontally) {
        Box(Modifier.size(48.dp, 32.dp).background(fill, CircleShape), Alignment.Center) {
            CompositionLocalProvider(LocalContentColor provides ink) { control.icon?.let { IconView(it) } }
        }
        if (control.text.isNotEmpty()) {
            FittedText(
                control.text,
                Modifier.padding(2.dp, 2.dp, 2.dp),
                MaterialTheme.typography.labelMedium,
                maxLines = 1,
            )
        }
    }
}

/** Tiles on a drawing, such as the days of the calendar. */
@Composable
internal fun TileGridView(grid: TileGrid): Unit = LeftToRight {
    Box(
        Modifier.fillMaxWidth().wrapContentWidth(unbounded = true).size(grid.backing.width.dp, grid.backing.height.dp),
    ) {
        DrawingView(grid.backing)
        grid.tiles.forEach { TileView(it) }
    }
}

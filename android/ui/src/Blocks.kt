package app.calcudoku.ui

import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.layout.wrapContentWidth
import androidx.compose.foundation.selection.toggleable
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Switch
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.graphics.Shape
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.role
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.calcudoku.core.Block
import app.calcudoku.core.Feature
import app.calcudoku.core.Icon
import app.calcudoku.core.ListRow
import app.calcudoku.core.Passage
import app.calcudoku.core.RowEnd

internal val CardShape: Shape = RoundedCornerShape(20.dp)

/** Draws one item of a scrolling page. [isLow] says that the screen is wide and short. */
@Composable
internal fun BlockView(block: Block, isLow: Boolean) {
    when (block) {
        is Block.Heading -> HeadingView(block.text)
        is Block.Paragraph -> MutedText(block.text)
        is Block.Picture -> DrawingView(block.drawing, Modifier.fillMaxWidth().wrapContentWidth())
        is Block.Choices -> ChoicesView(block.choices)
        is Block.Tiles -> TileGridView(block.grid)
        is Block.Passage -> PassageView(block.passage)
        is Block.Row -> RowView(block.row)
        is Block.Feature -> FeatureView(block.feature)
        is Block.Trophy -> TrophyView(block.trophy, isLow)
        is Block.Figures -> FiguresView(block.figures)
    }
}

@Composable
private fun HeadingView(text: String) {
    val placed = Modifier.padding(start = 4.dp, top = 16.dp, bottom = 2.dp).semantics { heading() }
    Text(text, placed, style = MaterialTheme.typography.titleLarge)
}

@Composable
private fun MutedText(text: String) {
    Text(text, color = MaterialTheme.colorScheme.onSurfaceVariant, style = MaterialTheme.typography.bodyMedium)
}

@Composable
private fun PassageView(passage: Passage) {
    Surface(Modifier.fillMaxWidth().semantics(mergeDescendants = true) {}, CardShape) {
        Row(Modifier.padding(16.dp), Arrangement.spacedBy(14.dp)) {
            passage.badge?.let { DrawingView(it) }
            Column(verticalArrangement = Arrangement.spacedBy(4.dp)) {
                Text(passage.title, style = MaterialTheme.typography.titleMedium)
                MutedText(passage.body)
                passage.picture?.let {
                    DrawingView(it, Modifier.align(Alignment.CenterHorizontally).padding(top = 12.dp))
                }
            }
        }
    }
}

@Composable
private fun RowView(row: ListRow) {
    val model = LocalModel.current
    val asButton = Modifier.clickable(role = Role.Button) { model.press(row.control) }
    Surface(Modifier.fillMaxWidth(), CardShape) {
        Row(verticalAlignment = Alignment.CenterVertically) {
            val wide = Modifier.weight(1f)
            when (val end = row.end) {
                RowEnd.Arrow -> RowFace(row, wide.then(asButton)) { IconView(Icon.FORWARD, Modifier.alpha(0.6f)) }

                is RowEnd.Toggle -> {
                    val asSwitch = wide.toggleable(end.isOn, role = Role.Switch) { model.press(row.control) }
                    RowFace(row, asSwitch) { Switch(end.isOn, null, Modifier.padding(end = 4.dp)) }
                }

                is RowEnd.Button -> {
                    RowFace(row, wide.then(asButton)) {}
                    Box(Modifier.padding(end = 4.dp)) { BarButton(end.control) }
                }
            }
        }
    }
}

/** The part of a row that is pressed and spoken as one: its badge, its words, and then [ending]. */
@Composable
private fun RowFace(row: ListRow, modifier: Modifier = Modifier, ending: @Composable () -> Unit) {
    Box(modifier.spoken(row.control)) {
        Row(
            Modifier.padding(10.dp).heightIn(min = 48.dp).unspoken(),
            Arrangement.spacedBy(14.dp),
            Alignment.CenterVertically,
        ) {
            row.badge?.let { DrawingView(it) }
            Column(Modifier.weight(1f).padding(start = if (row.badge == null) 6.dp else 0.dp)) {
                Text(row.control.text, style = MaterialTheme.typography.titleMedium)
                if (row.body.isNotEmpty()) MutedText(row.body)
            }
            ending()
        }
    }
}

@Composable
private fun FeatureView(feature: Feature) {
    Surface(Modifier.fillMaxWidth().padding(bottom = 8.dp), CardShape) {
        Row(Modifier.padding(16.dp), Arrangement.spacedBy(18.dp), Alignment.CenterVertically) {
            feature.picture?.let { DrawingView(it) }
            Column {
                // The button's label says all of this.
                Column(Modifier.unspoken()) {
                    Text(feature.title, style = MaterialTheme.typography.titleLarge)
                    MutedText(feature.body)
                }
                ControlButton(feature.button, Modifier.padding(top = 16.dp).widthIn(max = 280.dp).fillMaxWidth())
            }
        }
    }
}

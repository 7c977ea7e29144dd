package app.calcudoku.ui

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.calcudoku.core.Choices
import app.calcudoku.core.Control

/** A title over a grid of chips. */
@Composable
internal fun ChoicesView(choices: Choices) {
    Column(verticalArrangement = Arrangement.spacedBy(6.dp)) {
        Text(
            choices.title,
            Modifier.padding(start = 4.dp, top = 4.dp).semantics { heading() },
            MaterialTheme.colorScheme.onSurfaceVariant,
            style = MaterialTheme.typography.labelLarge,
        )
        for (row in choices.options.chunked(choices.columns)) {
            Row(horizontalArrangement = Arrangement.spacedBy(6.dp)) {
                row.forEach { Chip(it, Modifier.weight(1f)) }
                repeat(choices.columns - row.size) { Spacer(Modifier.weight(1f)) }
            }
        }
    }
}

@Composable
private fun Chip(option: Control, modifier: Modifier = Modifier) {
    val model = LocalModel.current
    val color = MaterialTheme.colorScheme.run { if (option.selected) primary else secondaryContainer }
    Surface({ model.press(option) }, modifier.spoken(option), shape = MaterialTheme.shapes.medium, color = color) {
        val alpha = if (option.dimmed && !option.selected) DIMMED_ALPHA else 1f
        Box(Modifier.heightIn(min = 48.dp).padding(4.dp).alpha(alpha).unspoken(), Alignment.Center) {
            if (option.icon == null) {
                FittedText(option.text, style = MaterialTheme.typography.labelLarge)
            } else {
                IconView(option.icon)
            }
        }
    }
}

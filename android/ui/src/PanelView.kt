package app.calcudoku.ui

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.AnnotatedString
import androidx.compose.ui.text.SpanStyle
import androidx.compose.ui.text.buildAnnotatedString
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.text.withStyle
import androidx.compose.ui.unit.dp
import app.calcudoku.core.Panel

/** A hint: text that scrolls above buttons that stay put. */
@Composable
internal fun PanelView(panel: Panel, modifier: Modifier = Modifier) {
    // A panel replaces the button that opened it, from which a screen reader would fall to the top of the page.
    val focusOnOpening = if (LocalHasScreenReader.current) remember { OneOff(Unit) } else null
    Surface(modifier.semantics { isTraversalGroup = true }, CardShape) {
        val margin = if (panel.title.isEmpty()) 5.dp else 12.dp
        Column(Modifier.padding(margin, margin, margin, margin - 2.dp), Arrangement.spacedBy(6.dp)) {
            // Keyed, so that new text starts at the top.
            val scroll = key(panel.body) { rememberScrollState() }
            val scrolling = Modifier.scrollMark(scroll, MaterialTheme.colorScheme.outline).verticalScroll(scroll)
            Column(Modifier.weight(1f).then(scrolling).padding(horizontal = 6.dp), Arrangement.spacedBy(2.dp)) {
                // The largest text leaves room for only a few lines, which the reason needs more.
                LimitedTextScale {
                    val style = MaterialTheme.typography.titleMedium
                    if (panel.title.isNotEmpty()) Text(panel.title, Modifier.semantics { heading() }, style = style)
                }
                val spoken = Modifier.clearAndSetSemantics { contentDescription = panel.spoken }
                Text(panel.tintedBody(), spoken, style = readingStyle)
                panel.picture?.let { DrawingView(it, Modifier.padding(top = 4.dp).unspoken()) }
            }
            if (panel.buttons.isNotEmpty()) LimitedTextScale { ButtonRow(panel.buttons, focusOnLast = focusOnOpening) }
        }
    }
}

/** The body, with the colour of each square or cage behind the words that name it. */
private fun Panel.tintedBody(): AnnotatedString = buildAnnotatedString {
    if (parts.isEmpty()) append(body)
    for (part in parts) {
        withStyle(SpanStyle(background = part.tint?.let(::Color) ?: Color.Unspecified)) { append(part.text) }
    }
}

/** The card that hides the board while the game is paused. */
@Composable
internal fun CoverView(panel: Panel, modifier: Modifier = Modifier) {
    Surface(modifier.padding(4.dp), CardShape) {
        Column(
            Modifier.verticalScroll(rememberScrollState()).padding(16.dp),
            Arrangement.spacedBy(4.dp, Alignment.CenterVertically),
            Alignment.CenterHorizontally,
        ) {
            Text(panel.title, style = MaterialTheme.typography.headlineMedium)
            Text(panel.body, color = MaterialTheme.colorScheme.onSurfaceVariant, textAlign = TextAlign.Center)
            ButtonGroup(panel.buttons, inRow = false, Modifier.padding(top = 16.dp).widthIn(max = 220.dp))
        }
    }
}

package app.calcudoku.ui

import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.Spring
import androidx.compose.animation.core.spring
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import app.calcudoku.core.Figure
import app.calcudoku.core.Trophy

/** The finished board, which springs into place, with its time under it or on a low screen beside it. */
@Composable
internal fun TrophyView(trophy: Trophy, isLow: Boolean) {
    val type = MaterialTheme.typography
    val scale = remember { Animatable(0.85f) }
    LaunchedEffect(Unit) { scale.animateTo(1f, spring(Spring.DampingRatioMediumBouncy, Spring.StiffnessLow)) }
    val title: @Composable () -> Unit = {
        Text(trophy.title, Modifier.semantics { heading() }, style = type.headlineMedium)
    }
    val picture: @Composable () -> Unit = {
        DrawingView(
            trophy.picture,
            Modifier.graphicsLayer {
                scaleX = scale.value
                scaleY = scale.value
            },
        )
    }
    val headline: @Composable () -> Unit = {
        val colors = MaterialTheme.colorScheme
        Column(horizontalAlignment = Alignment.CenterHorizontally) {
            Column(Modifier.spoken(trophy.headline), horizontalAlignment = Alignment.CenterHorizontally) {
                Text(trophy.headline.value, style = type.displayMedium)
                Text(
                    trophy.headline.label,
                    color = colors.primary,
                    textAlign = TextAlign.Center,
                    style = type.titleMedium,
                )
            }
            Text(
                trophy.footnote,
                color = colors.onSurfaceVariant,
                textAlign = TextAlign.Center,
                style = type.bodyMedium,
            )
        }
    }
    val whole = Modifier.fillMaxWidth().padding(top = 4.dp, bottom = 8.dp)
    if (isLow) {
        Row(whole, Arrangement.spacedBy(40.dp, Alignment.CenterHorizontally), Alignment.CenterVertically) {
            picture()
            Column(horizontalAlignment = Alignment.CenterHorizontally) {
                title()
                headline()
            }
        }
    } else {
        Column(whole, Arrangement.spacedBy(14.dp), Alignment.CenterHorizontally) {
            title()
            picture()
            headline()
        }
    }
}

/** A row of small cards, each with a number over its label. */
@Composable
internal fun FiguresView(figures: List<Figure>) {
    Row(horizontalArrangement = Arrangement.spacedBy(8.dp)) {
        for (figure in figures) {
            Surface(Modifier.weight(1f).spoken(figure), MaterialTheme.shapes.large) {
                Column(Modifier.padding(4.dp, 10.dp), horizontalAlignment = Alignment.CenterHorizontally) {
                    Text(figure.value, style = MaterialTheme.typography.titleLarge)
                    val color = MaterialTheme.colorScheme.onSurfaceVariant
                    FittedText(figure.label, color = color, maxLines = 1, style = MaterialTheme.typography.bodySmall)
                }
            }
        }
    }
}

private fun Modifier.spoken(figure: Figure): Modifier = clearAndSetSemantics { contentDescription = figure.spoken }

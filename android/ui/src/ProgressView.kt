package app.calcudoku.ui

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.progressSemantics
import androidx.compose.material3.LinearProgressIndicator
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.calcudoku.core.ProgressCard

/** The card for slow work. It is as low as the bar, so that it can lie over the title and leave the page in use. */
@Composable
internal fun ProgressView(card: ProgressCard, modifier: Modifier = Modifier): Unit = LimitedTextScale {
    val done = card.percent?.let { it / 100f }
    val placed = modifier.widthIn(max = 320.dp).semantics { isTraversalGroup = true }
    Surface(placed, MaterialTheme.shapes.large, shadowElevation = 4.dp, border = floatingEdge) {
        Box(contentAlignment = Alignment.BottomCenter) {
            Row(Modifier.heightIn(min = 52.dp).padding(start = 14.dp), verticalAlignment = Alignment.CenterVertically) {
                val spoken = if (done == null) Modifier else Modifier.progressSemantics(done)
                Text(card.text, spoken.weight(1f).padding(vertical = 6.dp), style = MaterialTheme.typography.bodyMedium)
                card.cancel?.let { BarButton(it) }
            }
            val line = Modifier.fillMaxWidth().padding(14.dp, 3.dp).height(3.dp).unspoken()
            if (done == null) {
                LinearProgressIndicator(line)
            } else {
                LinearProgressIndicator({ done }, line, drawStopIndicator = {})
            }
        }
    }
}

/** A bar that shows while a file is fetched. The core knows nothing of that wait, so the bar has no words. */
@Composable
internal fun FetchingView(modifier: Modifier = Modifier) {
    if (!LocalModel.current.isFetching) return
    Surface(modifier, MaterialTheme.shapes.large, shadowElevation = 4.dp, border = floatingEdge) {
        LinearProgressIndicator(Modifier.padding(14.dp, 24.dp))
    }
}

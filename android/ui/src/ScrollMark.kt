package app.calcudoku.ui

import androidx.compose.foundation.ScrollState
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.unit.dp

/** A thin scroll bar that stays in view, since text that is cut between two lines looks whole. */
internal fun Modifier.scrollMark(scroll: ScrollState, color: Color): Modifier = drawBehind {
    if (!scroll.canScrollForward && !scroll.canScrollBackward) return@drawBehind
    val shown = size.height / (size.height + scroll.maxValue)
    val top = Offset(size.width, scroll.value * shown)
    drawLine(color, top, top + Offset(0f, size.height * shown), 3.dp.toPx(), StrokeCap.Round, alpha = 0.5f)
}

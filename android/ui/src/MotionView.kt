package app.calcudoku.ui

import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.AnimationVector1D
import androidx.compose.animation.core.EaseOut
import androidx.compose.animation.core.LinearEasing
import androidx.compose.animation.core.tween
import androidx.compose.foundation.Canvas
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.mutableStateListOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberCoroutineScope
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Paint
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.withTransform
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.graphics.withSaveLayer
import androidx.compose.ui.util.lerp
import app.calcudoku.core.Motion
import app.calcudoku.core.Pose
import kotlinx.coroutines.launch

/** The motions of one update, which share a clock. */
internal class MotionGroup(val motions: List<Motion>) {
    val elapsedMs: Animatable<Float, AnimationVector1D> = Animatable(0f)
    var isStarted: Boolean = false
}

/** Plays the core's motions in a layer of their own, so that nothing else is drawn again. It takes no touches. */
@Composable
internal fun MotionView(modifier: Modifier = Modifier) {
    val layouts = LocalCaptionLayouts.current
    val latest = LocalModel.current.motions
    val playing = remember { mutableStateListOf<MotionGroup>() }
    val scope = rememberCoroutineScope()
    LaunchedEffect(latest) {
        if (latest == null || latest.isStarted) return@LaunchedEffect
        latest.isStarted = true
        // This runs in the view's own scope, so that the next move's motions do not cut these off.
        scope.launch {
            val endMs = latest.motions.maxOf { it.delayMs + it.durationMs }
            playing += latest
            latest.elapsedMs.animateTo(endMs.toFloat(), tween(endMs, easing = LinearEasing))
            playing -= latest
        }
    }
    Canvas(modifier.graphicsLayer()) {
        for (group in playing) {
            group.motions.forEach { drawMotion(it, group.elapsedMs.value, layouts) }
        }
    }
}

private fun DrawScope.drawMotion(motion: Motion, elapsedMs: Float, layouts: CaptionLayouts) {
    val share = (elapsedMs - motion.delayMs) / motion.durationMs
    if (share !in 0f..1f) return
    val pose = poseBetween(motion.from, motion.to, EaseOut.transform(share))
    val bounds = Rect(Offset.Zero, Size(motion.area.width, motion.area.height) * density)
    val corner = Offset(motion.area.x + pose.right, motion.area.y + pose.down) * density
    withTransform({
        translate(corner.x, corner.y)
        scale(pose.scale, pose.scale, bounds.center)
    }) {
        drawContext.canvas.withSaveLayer(bounds, Paint().apply { alpha = pose.opacity }) {
            drawShapes(motion.drawing, density)
            motion.drawing.captions.forEach { drawCaption(it, density, layouts) }
        }
    }
}

private fun poseBetween(from: Pose, to: Pose, share: Float): Pose = Pose(
    opacity = lerp(from.opacity, to.opacity, share),
    scale = lerp(from.scale, to.scale, share),
    right = lerp(from.right, to.right, share),
    down = lerp(from.down, to.down, share),
)

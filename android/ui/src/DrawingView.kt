package app.calcudoku.ui

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.aspectRatio
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.widthIn
import androidx.compose.runtime.Composable
import androidx.compose.runtime.Immutable
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.FilterQuality
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.decodeToImageBitmap
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Fill
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.translate
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.round
import androidx.compose.ui.unit.roundToIntSize
import app.calcudoku.core.Caption
import app.calcudoku.core.Drawing
import app.calcudoku.core.Patch
import kotlin.math.round

/** The height of a [Band], in dp. It is about a row of a 9×9 on a phone. */
private const val BAND_HEIGHT: Float = 40f

/** A drawing with fewer captions than this has no bands, since they are quicker to draw than to keep in layers. */
private const val FEWEST_FOR_BANDS: Int = 100

/** A rectangle that is narrower than this many pixels is a line, and is drawn on whole pixels. */
private const val THIN_PIXELS: Float = 4f

/**
 * The captions at about one height, which are kept in a layer of their own.
 * Text is most of the cost of drawing, and a move changes few bands.
 */
@Immutable
private data class Band(val captions: List<Caption>, val drawingWidth: Float)

/** Paints one of the core's drawings at its own size, or smaller where that does not fit. */
@Composable
internal fun DrawingView(drawing: Drawing, modifier: Modifier = Modifier) {
    val layouts = LocalCaptionLayouts.current
    val label = if (drawing.spoken.isEmpty()) Modifier else Modifier.semantics { contentDescription = drawing.spoken }
    val shape = Modifier.widthIn(max = drawing.width.dp).fillMaxWidth().aspectRatio(drawing.width / drawing.height)
    val hasBands = drawing.captions.size >= FEWEST_FOR_BANDS
    val images = remember(drawing.rasters) { drawing.rasters.map { it.area to it.file.decodeToImageBitmap() } }
    // The drawing has its own layer, so that the timer and the ripples do not redraw it.
    val backing = Modifier.graphicsLayer().drawBehind {
        val scale = size.width / drawing.width
        for ((area, image) in images) {
            drawImage(
                image,
                dstOffset = (Offset(area.x, area.y) * scale).round(),
                dstSize = (Size(area.width, area.height) * scale).roundToIntSize(),
                filterQuality = FilterQuality.Medium,
            )
        }
        drawShapes(drawing, scale)
        if (!hasBands) drawing.captions.forEach { drawCaption(it, scale, layouts) }
    }
    Box(modifier.then(shape).then(label).then(backing)) {
        if (hasBands) {
            for ((place, captions) in drawing.captions.groupBy { (it.y / BAND_HEIGHT).toInt() }) {
                key(place) { BandView(Band(captions, drawing.width)) }
            }
        }
    }
}

@Composable
private fun BandView(band: Band) {
    val layouts = LocalCaptionLayouts.current
    Canvas(Modifier.fillMaxSize().graphicsLayer()) {
        band.captions.forEach { drawCaption(it, size.width / band.drawingWidth, layouts) }
    }
}

/** Paints a drawing's rectangles and lines. */
internal fun DrawScope.drawShapes(drawing: Drawing, scale: Float) {
    drawing.patches.forEach { drawPatch(it, scale) }
    for (segment in drawing.segments) {
        val from = Offset(segment.fromX, segment.fromY) * scale
        val to = Offset(segment.toX, segment.toY) * scale
        drawLine(Color(segment.color), from, to, segment.width * scale, StrokeCap.Round)
    }
}

private fun DrawScope.drawPatch(patch: Patch, scale: Float) {
    var corner = patch.area.run { Offset(x, y) * scale }
    var extent = patch.area.run { Size(width, height) * scale }
    if (patch.radius == 0f && extent.minDimension < THIN_PIXELS) {
        // Otherwise thin lines of one width would look uneven.
        val sharp = Size(round(extent.width).coerceAtLeast(1f), round(extent.height).coerceAtLeast(1f))
        corner += Offset(extent.width - sharp.width, extent.height - sharp.height) / 2f
        corner = Offset(round(corner.x), round(corner.y))
        extent = sharp
    }
    val style = if (patch.outline == 0f) Fill else Stroke(patch.outline * scale)
    drawRoundRect(Color(patch.color), corner, extent, CornerRadius(patch.radius * scale), style)
}

internal fun DrawScope.drawCaption(caption: Caption, scale: Float, layouts: CaptionLayouts) {
    val layout = layouts.of(caption, scale)
    val corner = Offset(caption.x, caption.y) * scale - layout.middle
    translate(corner.x, corner.y) { layout.paragraph.paint(drawContext.canvas, Color(caption.color)) }
}

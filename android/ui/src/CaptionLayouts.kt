package app.calcudoku.ui

import androidx.compose.runtime.Composable
import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.remember
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalFontFamilyResolver
import androidx.compose.ui.text.MultiParagraph
import androidx.compose.ui.text.TextMeasurer
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.LayoutDirection
import androidx.compose.ui.unit.sp
import app.calcudoku.core.Caption

internal val LocalCaptionLayouts: ProvidableCompositionLocal<CaptionLayouts> =
    staticCompositionLocalOf { error("No font") }

/** How many layouts are kept before all are dropped. This is enough for several pages. */
private const val MOST_LAYOUTS: Int = 512

/** A caption that is ready to paint, and the point in it that goes at the caption's place. */
internal class CaptionLayout(val paragraph: MultiParagraph, val middle: Offset)

/** A cache of measured captions. A board full of notes has 729 captions, but only about nine different ones. */
internal class CaptionLayouts(private val font: FontFamily, resolver: FontFamily.Resolver) {
    /** All that a layout depends on. That includes the colour, since painting in another can lay the text out again. */
    private data class Appearance(val text: String, val pixels: Float, val isBold: Boolean, val color: Int)

    // At this density one sp is one pixel, whatever the system's text size.
    private val measurer: TextMeasurer = TextMeasurer(resolver, Density(1f), LayoutDirection.Ltr, cacheSize = 0)
    private val layouts: MutableMap<Appearance, CaptionLayout> = HashMap()

    fun of(caption: Caption, scale: Float): CaptionLayout {
        if (layouts.size > MOST_LAYOUTS) layouts.clear()
        val appearance = Appearance(caption.text, caption.size * scale, caption.bold, caption.color)
        return layouts.getOrPut(appearance) { measure(appearance) }
    }

    private fun measure(appearance: Appearance): CaptionLayout {
        val weight = if (appearance.isBold) FontWeight.Bold else FontWeight.Medium
        val style = TextStyle(Color(appearance.color), appearance.pixels.sp, weight, fontFamily = font)
        val text = measurer.measure(appearance.text, style, softWrap = false)
        return CaptionLayout(text.multiParagraph, Offset(text.getLineRight(0), text.size.height.toFloat()) / 2f)
    }
}

@Composable
internal fun rememberCaptionLayouts(font: FontFamily): CaptionLayouts {
    val resolver = LocalFontFamilyResolver.current
    return remember(font, resolver) { CaptionLayouts(font, resolver) }
}

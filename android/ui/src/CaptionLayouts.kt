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

/** Several pages' worth. */
private const val MOST_LAYOUTS: Int = 512

internal class CaptionLayout(val paragraph: MultiParagraph, val middle: Offset)

/** Measures each look of caption once: a board full of notes has 729 of them, in about nine looks. */
internal class CaptionLayouts(private val font: FontFamily, resolver: FontFamily.Resolver) {
    /** With its colour, since painting in another one can lay the text out again. */
    private data class Look(val text: String, val pixels: Float, val isBold: Boolean, val color: Int)

    // At this density one sp is one pixel, whatever the system's text size.
    private val measurer: TextMeasurer = TextMeasurer(resolver, Density(1f), LayoutDirection.Ltr, cacheSize = 0)
    private val layouts: MutableMap<Look, CaptionLayout> = HashMap()

    fun of(caption: Caption, scale: Float): CaptionLayout {
        if (layouts.size > MOST_LAYOUTS) layouts.clear()
        val look = Look(caption.text, caption.size * scale, caption.bold, caption.color)
        return layouts.getOrPut(look) { measure(look) }
    }

    private fun measure(look: Look): CaptionLayout {
        val weight = if (look.isBold) FontWeight.Bold else FontWeight.Medium
        val style = TextStyle(Color(look.color), look.pixels.sp, weight, fontFamily = font)
        val text = measurer.measure(look.text, style, softWrap = false)
        return CaptionLayout(text.multiParagraph, Offset(text.getLineRight(0), text.size.height.toFloat()) / 2f)
    }
}

@Composable
internal fun rememberCaptionLayouts(font: FontFamily): CaptionLayouts {
    val resolver = LocalFontFamilyResolver.current
    return remember(font, resolver) { CaptionLayouts(font, resolver) }
}

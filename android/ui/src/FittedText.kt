package app.calcudoku.ui

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.text.TextAutoSize
import androidx.compose.foundation.text.modifiers.TextAutoSizeLayoutScope
import androidx.compose.material3.LocalTextStyle
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.text.AnnotatedString
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.style.Hyphens
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.TextUnit
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.em

/** A word of at most this many characters stays on one line, even in Japanese, which can break anywhere. */
private const val LONGEST_UNBROKEN: Int = 6

/** Each size that is tried is this share of the last. */
private const val SHRINK_STEP: Float = 0.92f
private val smallestText: Dp = 8.dp

/** How many sizes are tried for a text that could scroll instead. */
private const val SIZES_BEFORE_SCROLLING: Int = 3

/**
 * A label in a space of its own. Where a language runs long, the label shrinks rather than lose or break a word.
 * For a text that scrolls, [visibleHeight] is the height of its window.
 */
@Composable
internal fun FittedText(
    text: String,
    modifier: Modifier = Modifier,
    style: TextStyle = LocalTextStyle.current,
    color: Color = Color.Unspecified,
    align: TextAlign = TextAlign.Center,
    maxLines: Int = if (text.length <= LONGEST_UNBROKEN && ' ' !in text) 1 else Int.MAX_VALUE,
    visibleHeight: Dp = Dp.Infinity,
) {
    val shrinking = style.copy(lineHeight = (style.lineHeight.value / style.fontSize.value).em, hyphens = Hyphens.None)
    Box(modifier) {
        Text(
            text,
            color = color,
            autoSize = WholeWords(style.fontSize, visibleHeight),
            textAlign = align,
            maxLines = maxLines,
            style = shrinking,
        )
    }
}

/**
 * Picks the largest size at which no word is broken or cut off.
 * A text that scrolls shrinks a little further, but only if that brings it all within [visibleHeight].
 */
private data class WholeWords(val usual: TextUnit, val visibleHeight: Dp) : TextAutoSize {
    override fun TextAutoSizeLayoutScope.getFontSize(constraints: Constraints, text: AnnotatedString): TextUnit {
        val sizes = generateSequence(usual) { size -> if (size.toDp() > smallestText) size * SHRINK_STEP else null }
        val layouts = sizes.map { size -> size to performLayout(constraints, text, size) }
        val whole = layouts.filter { (_, layout) ->
            !layout.didOverflowHeight && layout.multiParagraph.minIntrinsicWidth <= constraints.maxWidth
        }
        val unscrolled = whole.take(SIZES_BEFORE_SCROLLING).find { (_, layout) ->
            layout.size.height <= visibleHeight.toPx()
        }
        val (size, _) = unscrolled ?: whole.firstOrNull() ?: return sizes.last()
        return size
    }
}

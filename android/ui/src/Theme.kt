package app.calcudoku.ui

import androidx.compose.foundation.BorderStroke
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Typography
import androidx.compose.material3.darkColorScheme
import androidx.compose.material3.lightColorScheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.remember
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.LocalLayoutDirection
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.Hyphens
import androidx.compose.ui.text.style.LineBreak
import androidx.compose.ui.text.style.TextDirection
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.LayoutDirection
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.sp
import app.calcudoku.core.Palette

/** The style with hyphens for long words, and with the text's own direction even beside the board. */
private val TextStyle.inAnyLanguage: TextStyle
    get() = copy(hyphens = Hyphens.Auto, lineBreak = LineBreak.Paragraph, textDirection = TextDirection.Content)

private val typography: Typography =
    Typography().run {
        copy(
            displayMedium = displayMedium.copy(fontWeight = FontWeight.Bold),
            headlineMedium = headlineMedium.copy(fontWeight = FontWeight.Bold),
            titleLarge = titleLarge.copy(fontWeight = FontWeight.Medium, fontSize = 20.sp).inAnyLanguage,
            titleMedium = titleMedium.copy(fontSize = 17.sp, letterSpacing = 0.sp).inAnyLanguage,
            bodyLarge = bodyLarge.copy(letterSpacing = 0.1.sp).inAnyLanguage,
            bodyMedium = bodyMedium.copy(letterSpacing = 0.1.sp).inAnyLanguage,
            labelLarge = labelLarge.copy(fontSize = 15.sp),
        )
    }

/** Gives Material the core's colours. */
@Composable
internal fun PaletteTheme(palette: Palette, content: @Composable () -> Unit) {
    val colors =
        remember(palette) {
            (if (palette.dark) darkColorScheme() else lightColorScheme()).copy(
                primary = Color(palette.accent),
                onPrimary = Color(palette.onAccent),
                secondaryContainer = Color(palette.tonal),
                onSecondaryContainer = Color(palette.text),
                background = Color(palette.page),
                onBackground = Color(palette.text),
                surface = Color(palette.card),
                onSurface = Color(palette.text),
                onSurfaceVariant = Color(palette.muted),
                surfaceContainer = Color(palette.card),
                surfaceContainerLow = Color(palette.card),
                surfaceContainerHighest = Color(palette.tonal),
                error = Color(palette.danger),
                onError = Color(palette.onAccent),
                outline = Color(palette.muted),
            )
        }
    MaterialTheme(colors, typography = typography, content = content)
}

/** The most that the system's text size may enlarge text in a space of fixed size. */
private const val LARGEST_LIMITED_SCALE: Float = 1.3f

/** Keeps the text in [content] from outgrowing a space of fixed size. */
@Composable
internal fun LimitedTextScale(content: @Composable () -> Unit) {
    val density = LocalDensity.current
    val limited = Density(density.density, density.fontScale.coerceAtMost(LARGEST_LIMITED_SCALE))
    CompositionLocalProvider(LocalDensity provides limited, content = content)
}

/** The border of a card that floats over another of the same colour, where a shadow is not enough in the dark. */
internal val floatingEdge: BorderStroke
    @Composable get() = BorderStroke(1.dp, MaterialTheme.colorScheme.onSurfaceVariant.copy(alpha = 0.45f))

/** The text style of hints and coaching. */
internal val readingStyle: TextStyle
    @Composable get() = MaterialTheme.typography.bodyLarge.copy(fontSize = 15.sp, lineHeight = 20.sp)

/** Lays out [content] from left to right in every language, as all that the core has placed must be. */
@Composable
internal fun LeftToRight(content: @Composable () -> Unit) {
    CompositionLocalProvider(LocalLayoutDirection provides LayoutDirection.Ltr, content = content)
}

package app.calcudoku.desktop

import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.platform.Font

/** The font of all that the core draws, from `fonts/` at the root of the checkout. */
internal val boardFont: FontFamily =
    FontFamily(Font("Inter-Medium.ttf", FontWeight.Medium), Font("Inter-Bold.ttf", FontWeight.Bold))

package app.calcudoku

import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Color
import android.graphics.Matrix
import android.graphics.Paint
import app.calcudoku.core.Level
import app.calcudoku.core.Sign
import app.calcudoku.core.generatePuzzle
import app.calcudoku.core.parsePuzzle
import app.calcudoku.ui.greyPicture
import java.io.ByteArrayOutputStream

private const val SQUARE = 90f
private const val MARGIN = 40f

private val Sign.symbol: String
    get() = when (this) {
        Sign.ADD -> "+"
        Sign.SUBTRACT -> "−"
        Sign.MULTIPLY -> "×"
        Sign.DIVIDE -> "÷"
    }

fun codeInPicture(level: Level): String = generatePuzzle(level, seed = 3).code

/** In the system's font, as another publisher might print it. The first [smudged] clues are blotted out. */
fun drawnPicture(level: Level, smudged: Int = 0): Bitmap {
    val puzzle = parsePuzzle(codeInPicture(level))
    val side = (puzzle.size * SQUARE + 2 * MARGIN).toInt()
    val picture = Bitmap.createBitmap(side, side, Bitmap.Config.ARGB_8888)
    val canvas = Canvas(picture).apply { drawColor(Color.rgb(225, 218, 200)) }
    val ink = Paint(Paint.ANTI_ALIAS_FLAG).apply { textSize = 24f }
    for ((index, cage) in puzzle.cages.withIndex()) {
        for (square in cage.squares) {
            val (x, y) = MARGIN + square % puzzle.size * SQUARE to MARGIN + square / puzzle.size * SQUARE
            fun edge(beyond: Int, left: Float, top: Float, right: Float, bottom: Float) {
                val half = if (beyond in cage.squares) 0.5f else 2.5f
                canvas.drawRect(left - half, top - half, right + half, bottom + half, ink)
            }
            edge(square - puzzle.size, x, y, x + SQUARE, y)
            edge(square + puzzle.size, x, y + SQUARE, x + SQUARE, y + SQUARE)
            edge(square - 1, x, y, x, y + SQUARE)
            edge(square + 1, x + SQUARE, y, x + SQUARE, y + SQUARE)
            val clue = "${cage.target}${cage.shownSign?.symbol.orEmpty()}"
            if (square == cage.squares.first()) canvas.drawText(clue, x + 7, y + 26, ink)
            if (square == cage.squares.first() && index < smudged) canvas.drawCircle(x + 16, y + 18, 11f, ink)
        }
    }
    return picture
}

fun Bitmap.turned(degrees: Float): Bitmap =
    Bitmap.createBitmap(this, 0, 0, width, height, Matrix().apply { setRotate(degrees) }, true)

fun Bitmap.twice(): Bitmap = Bitmap.createBitmap(2 * width, height, Bitmap.Config.ARGB_8888).also { both ->
    for (left in listOf(0f, width.toFloat())) Canvas(both).drawBitmap(this, left, 0f, null)
}

fun Bitmap.asFile(format: Bitmap.CompressFormat): ByteArray = ByteArrayOutputStream().also {
    compress(format, 90, it)
}.toByteArray()

/** As if it had been picked and decoded. */
fun RunningApp.show(picture: Bitmap) = picture.run {
    send(greyPicture(width, height) { y, row -> getPixels(row, 0, width, 0, y, width, 1) })
}

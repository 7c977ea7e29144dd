package app.calcudoku.ui

import app.calcudoku.core.Action

private const val WHITE: Int = 255

/** The action that opens a picture. [readRow] fills an array with one row of its ARGB pixels. */
fun greyPicture(width: Int, height: Int, readRow: (y: Int, into: IntArray) -> Unit): Action.OpenPicture {
    val greys = ByteArray(width * height)
    val row = IntArray(width)
    for (y in 0..<height) {
        readRow(y, row)
        for (x in 0..<width) greys[y * width + x] = greyOf(row[x]).toByte()
    }
    return Action.OpenPicture(width, height, greys)
}

/** How light a pixel looks, from 0 to 255. What is transparent is taken as white paper. */
private fun greyOf(argb: Int): Int {
    val alpha = argb ushr 24
    val red = argb shr 16 and 0xff
    val green = argb shr 8 and 0xff
    val blue = argb and 0xff
    // The usual weights of the three colours, in 256ths.
    val grey = (77 * red + 150 * green + 29 * blue) / 256
    return WHITE - (WHITE - grey) * alpha / 255
}

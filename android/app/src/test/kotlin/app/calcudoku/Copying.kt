package app.calcudoku

import androidx.compose.ui.test.onRoot
import androidx.compose.ui.test.performTouchInput
import app.calcudoku.core.CageInfo
import app.calcudoku.core.CageSign
import app.calcudoku.core.Sign

/** The sign that is printed in the cage, if any. */
val CageInfo.shownSign: Sign?
    get() = when (sign) {
        is CageSign.Shown -> sign.sign
        CageSign.SingleSquare, CageSign.Hidden -> null
    }

/** In the editor: one drag that visits every square of the cage, or a tap on a single one, and then its clue. */
fun Phone.copyIn(cage: CageInfo, size: Int) {
    val left = cage.squares.toMutableSet()
    fun walk(from: Int): List<Int> {
        left -= from
        val beside = listOf(from - size, from + size) + listOf(from - 1, from + 1).filter { it / size == from / size }
        return listOf(from) + beside.flatMap { if (it in left) walk(it) + from else listOf() }
    }
    val path = walk(cage.squares.first()).map {
        control(square("${'a' + it % size}${it / size + 1}")).fetchSemanticsNode().boundsInRoot.center
    }
    compose.onRoot().performTouchInput {
        down(path.first())
        path.drop(1).forEach { moveTo(it) }
        up()
    }
    settle()
    for (digit in cage.target.toString()) tap("$digit$")
    cage.shownSign?.let { sign -> tap("(?i)${sign.name}") }
}

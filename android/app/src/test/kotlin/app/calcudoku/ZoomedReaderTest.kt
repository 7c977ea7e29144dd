package app.calcudoku

import app.calcudoku.core.Action
import app.calcudoku.core.Level
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config

/** TalkBack on a zoomed board, as a player who has some sight uses it. */
@RunWith(RobolectricTestRunner::class)
@Config(qualifiers = "w360dp-h740dp-mdpi")
class ZoomedReaderTest {
    @get:Rule
    val app = RunningApp()

    private fun placeIn(label: String) = Regex("Row (\\d), column (\\d)").find(label)?.destructured?.toList()

    @Test
    fun aFingerFindsTheSquareThatIsDrawnAndSwipesReachEverySquareInOrder() = with(TalkBack(app::settle)) {
        app.openLevel(Level.EXPERT)
        listen()
        goTo(app.square("d4"))
        val d4 = focus!!.bounds
        // Three times as close, on the middle nine squares. What was the middle of d4 is now in e5's corner.
        app.send(Action.Pinch(3f, 0.5f, 0.5f, 0.5f, 0.5f))
        listen()
        assertEquals(listOf("5", "5"), placeIn(touch(d4.centerX(), d4.centerY()).single()))
        assertTrue(focus!!.bounds.width() > 2.9 * d4.width())

        val inOrder = (1..9).flatMap { row -> (1..9).map { column -> listOf("$row", "$column") } }
        assertEquals(inOrder, stops().mapNotNull { placeIn(it.label) })
    }
}

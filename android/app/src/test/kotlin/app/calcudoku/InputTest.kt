package app.calcudoku

import android.view.WindowManager
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.test.TouchInjectionScope
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.click
import androidx.compose.ui.test.longClick
import androidx.compose.ui.test.onNodeWithContentDescription
import androidx.compose.ui.test.onRoot
import androidx.compose.ui.test.performTouchInput
import androidx.compose.ui.test.pinch
import androidx.compose.ui.test.swipe
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config

/** Drags, long presses, pinches and the ring by real touch events. */
@RunWith(RobolectricTestRunner::class)
@Config(qualifiers = "w360dp-h740dp-xhdpi")
class InputTest {
    @get:Rule
    val phone = Phone()

    private fun centre(square: String): Offset =
        phone.control(phone.square(square)).fetchSemanticsNode().boundsInRoot.center

    private fun drag(from: String, to: String) {
        val (start, end) = centre(from) to centre(to)
        phone.compose.onRoot().performTouchInput { swipe(start, end) }
        phone.settle()
    }

    @Test
    fun aDragSelectsSeveralAndEachKeyIsOneStep() {
        phone.tap("Medium")
        phone.play("b1 4")
        drag("a1", "c1")
        phone.play("2 5")
        assertEquals(listOf(listOf(2, 5), listOf(), listOf(2, 5)), phone.notes.take(3))
        phone.play("Undo")
        assertEquals(listOf(2), phone.notes[2])
    }

    private fun touch(gesture: TouchInjectionScope.() -> Unit) {
        phone.compose.onRoot().performTouchInput(gesture)
        phone.settle()
    }

    @Test
    fun holdingASquareLiftsItsNotesUnlessTheSystemTakesTheTouchOver() {
        phone.tap("Medium")
        phone.play("a1 Notes 1 3")
        val (start, end) = centre("a1") to centre("c2")
        for (isDropped in listOf(false, true)) {
            touch { down(start) }
            phone.wait(1)
            phone.compose.onNodeWithContentDescription("Notes lifted", substring = true).assertIsDisplayed()
            touch {
                moveTo(end)
                if (isDropped) up() else cancel()
            }
            assertEquals(if (isDropped) listOf(1, 3) else listOf(), phone.notes[8])
        }
    }

    @Test
    fun holdingAKeyNotesItsDigitAndEntersNothing() {
        phone.tap("Medium", phone.square("b1"))
        phone.control("Enter 4").performTouchInput { longClick() }
        phone.settle()
        assertEquals(listOf(4) to '0', phone.run { notes[1] to digits[1] })
    }

    @Test
    fun aPinchZoomsAndSelectsNothing() {
        phone.tap("Expert")
        val (middle, next) = centre("e5") to centre("f5")
        val step = next - middle
        touch { pinch(middle - step, middle - step * 2f, middle + step, middle + step * 2f) }
        assertEquals(2f, (centre("f5") - centre("e5")).x / step.x, 0.2f)
        assertEquals(emptyList<Int>(), phone.selected)
        touch { click(middle + step * 2f) }
        assertEquals(listOf(41), phone.selected)
    }

    @Test
    fun theLineOpensDigitSetsThatScrollToTheLast() {
        phone.tap("Expert", ".*Sum of 1\\d, 3 squares", "Digit sets")
        val last = phone.stage!!.sets.last()
        assertTrue(last.area.x > 360)
        phone.tap(last.control.spoken)
        assertEquals("Struck out", phone.control(last.control.spoken).assertIsDisplayed().fetchSemanticsNode().state)
    }

    @Test
    fun aMoveIsSeenToMoveAndABurstOfTapsMeanwhileLosesNothing() {
        phone.tap("Easy")
        val squares = (0..15).map { centre("${'a' + it % 4}${it / 4 + 1}") }
        val keys = (1..4).map { phone.control("Enter $it").fetchSemanticsNode().boundsInRoot.center }
        val answer = phone.answer
        phone.skipsToWinPage = false
        phone.compose.mainClock.autoAdvance = false
        for ((square, digit) in squares.zip(answer.toList())) {
            touch {
                click(square)
                click(keys[digit.digitToInt() - 1])
            }
            repeat(2) { phone.compose.mainClock.advanceTimeByFrame() }
        }
        touch { click(keys[answer.last().digitToInt() - 1]) }
        assertEquals(answer, phone.digits)

        val (during, after, later) = listOf(100L, 1000L, 100L).map { millis ->
            phone.compose.mainClock.advanceTimeBy(millis)
            phone.screenshot().run { IntArray(width * width).also { getPixels(it, 0, width, 0, 0, width, width) } }
        }
        assertTrue(!during.contentEquals(after) && after.contentEquals(later))
        phone.compose.mainClock.autoAdvance = true
        phone.wait(1)
        phone.control("Another Easy").assertIsDisplayed()
    }

    @Test
    fun theRingEntersAnAnswerAndThePadANote() {
        phone.set("Playing", "Ring")
        phone.tap("Hard")
        val farCorner = centre("g7")
        phone.tap(phone.square("a1"), "Enter 6", phone.square("b1"), "Note 2", phone.square("a1"))
        phone.compose.onRoot().performTouchInput { click(farCorner) }
        phone.settle()
        assertEquals(Triple('6', listOf(2), listOf(48)), phone.run { Triple(digits[0], notes[1], selected) })
    }

    @Test
    fun theScreenStaysOnDuringPlay() {
        fun staysOn() = phone.activity.window.attributes.flags and WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON != 0
        phone.tap("Easy")
        assertTrue(staysOn())
        phone.tap("Pause")
        assertFalse(staysOn())
    }
}

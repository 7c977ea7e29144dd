package app.calcudoku

import android.view.WindowManager
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.test.click
import androidx.compose.ui.test.onRoot
import androidx.compose.ui.test.performTouchInput
import androidx.compose.ui.test.swipe
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config

/** Drags and the ring by real touch events. */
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
        assertEquals(listOf(listOf(2, 5), listOf(), listOf(2, 5)), phone.facts.notes.take(3))
        phone.play("Undo")
        assertEquals(listOf(2), phone.facts.notes[2])
    }

    @Test
    fun aDragFromTheSelectedSquareCopiesItsNotesUnlessTheSystemTakesItOver() {
        phone.tap("Medium")
        phone.play("a1 Notes 1 3")
        drag("a1", "c2")
        assertEquals(listOf(listOf(1, 3), listOf()), listOf(phone.facts.notes[8], phone.facts.notes[1]))

        val before = phone.facts
        val (start, end) = centre("c2") to centre("e5")
        phone.compose.onRoot().performTouchInput {
            down(start)
            moveTo(end)
            cancel()
        }
        phone.settle()
        assertEquals(before, phone.facts)
    }

    @Test
    fun theRingEntersAnAnswerAndThePadANote() {
        phone.tap("Settings", "Ring input", "Back", "Hard")
        val farCorner = centre("g7")
        phone.tap(phone.square("a1"), "Enter 6", phone.square("b1"), "Note 2", phone.square("a1"))
        phone.compose.onRoot().performTouchInput { click(farCorner) }
        phone.settle()
        assertEquals(Triple('6', listOf(2), listOf(48)), phone.facts.run { Triple(digits[0], notes[1], selected) })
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

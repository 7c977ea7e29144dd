package app.calcudoku

import androidx.compose.ui.test.onNodeWithText
import app.calcudoku.core.Action
import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config

/** Nine 3×3 sums that come to one more than a board holds. Finding that out takes seconds. */
const val LOOSE_PUZZLE: String = "9:bbdbdbdbdbdbdbdbdbdbdbdbdbdbdbdbdbdbb,a45a45a45a45a45a45a45a45a46"

/** Pastes [LOOSE_PUZZLE], and lets a second go by. */
fun RunningApp.startSlowWork() {
    waitsForWork = false
    send(Action.OpenText(LOOSE_PUZZLE))
    wait(1)
}

@RunWith(RobolectricTestRunner::class)
@Config(qualifiers = "w360dp-h740dp-xhdpi")
class SlowWorkTest {
    @get:Rule
    val phone: Phone = Phone()

    @Test
    fun playGoesOnWhileAPastedPuzzleIsCheckedAndTheCheckCanBeCancelled() {
        phone.tap("Easy")
        val code = phone.code
        phone.startSlowWork()
        phone.play("a1 1")
        assertEquals('1', phone.digits.first())
        phone.assertShows("Checking the puzzle")

        phone.tap("Cancel")
        phone.compose.onNodeWithText("Checking the puzzle", substring = true).assertDoesNotExist()
        assertEquals(code, phone.code)
    }
}

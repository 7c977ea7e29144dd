package app.calcudoku

import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.assertIsNotDisplayed
import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config

@RunWith(RobolectricTestRunner::class)
@Config(qualifiers = "w360dp-h640dp-xhdpi")
class CoachTest {
    @get:Rule
    val phone = Phone()

    @Test
    fun goingBackFromALessonFindsTheListWhereItWasAndOpeningItAgainStartsAtTheTop() {
        phone.tap("Learn", "On to Medium", "The rest of a line")
        phone.back()
        phone.control("The rest of a line").assertIsDisplayed()
        phone.control("Square by square").assertIsNotDisplayed()
        phone.back()
        phone.tap("On to Medium")
        phone.control("Square by square").assertIsDisplayed()
    }

    @Test
    fun aMistakeIsReviewedAndTriedAgain() {
        phone.tap("Easy")
        val answer = phone.answer
        phone.play("a1 ${answer[1]}")
        phone.solve()
        val won = phone.gameOnShow
        phone.tap("Review", "First mistake", "Explain")
        phone.assertShows("Why not ${answer[1]}?")
        phone.tap("Close", "Try it")
        phone.play("a1 ${answer[0]}")
        phone.assertShows("That’s it")
        phone.tap("Back", "Back")
        assertEquals(won, phone.gameOnShow)
    }

    @Test
    fun theNextThingOnTheWinPageOpensWithOneTap() {
        phone.tap("Easy")
        phone.solve()
        phone.tap("Next: A 3×3")
        assertEquals(9, phone.digits.length)
    }
}

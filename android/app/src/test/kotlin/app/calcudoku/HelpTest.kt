package app.calcudoku

import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.assertIsOn
import androidx.compose.ui.test.onNodeWithContentDescription
import androidx.compose.ui.test.onNodeWithText
import androidx.core.graphics.get
import app.calcudoku.core.Level
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config

/** Hints, the tutorial and lessons, by touch. */
@RunWith(RobolectricTestRunner::class)
@Config(qualifiers = "w360dp-h740dp-xhdpi")
class HelpTest {
    @get:Rule
    val phone = Phone()

    @Test
    fun hintsAloneFinishAGame() {
        phone.tap("Easy")
        while (!phone.hasWon) phone.followHint()
        phone.compose.onNodeWithContentDescription("Easy, with help", substring = true).assertIsDisplayed()
    }

    @Test
    fun aHintsQuestionIsAnsweredOnThePad() {
        phone.tap("Easy")
        val answer = phone.answer
        phone.tap("Hint")
        val asked = phone.selected.single()
        phone.compose.onNodeWithContentDescription(phone.stage!!.spokenLine).assertIsDisplayed()
        phone.play("${answer[asked]}")
        assertEquals(answer[asked], phone.digits[asked])
    }

    @Test
    fun aLongHintIsSteppedThroughBothWays() {
        phone.tap("Medium")
        phone.skipToHint(Level.MEDIUM) { phone.startsLongHint }
        phone.tap("Next")
        phone.assertShows("2 of")
        phone.tap("Previous")
        phone.assertShows("1 of")
    }

    @Test
    fun aHintsWordsAreTintedAndItsPictureIsDrawn() {
        phone.tap("Medium")
        phone.skipToHint(Level.MEDIUM) { panel -> panel.picture != null && panel.parts.any { it.tint != null } }
        val panel = phone.stage!!.panel!!
        val words = phone.compose.onNodeWithContentDescription(panel.spoken).fetchSemanticsNode().boundsInWindow
        val screen = phone.screenshot()
        fun colorsIn(rows: IntRange): Set<Int> =
            rows.flatMap { y -> (words.left.toInt()..<words.right.toInt()).map { x -> screen[x, y] } }.toSet()
        val bottom = words.bottom.toInt()
        assertTrue(panel.parts.firstNotNullOf { it.tint } in colorsIn(words.top.toInt()..<bottom))
        assertTrue(panel.picture!!.patches.first().color in colorsIn(bottom..bottom + 40))
    }

    @Test
    fun severalMistakesAreFixedAtOnce() {
        phone.tap("Medium")
        phone.play("a1 ${phone.answer[1]} b1 ${phone.answer[0]}")
        phone.tap("Hint", "Show me", "Fix them")
        assertEquals(setOf('0'), phone.digits.toSet())
    }

    @Test
    fun aMistakeIsRewound() {
        phone.tap("Medium")
        phone.play("a1 ${phone.answer[1]}")
        phone.solve { it in 7..8 }
        phone.tap("Hint", "Show me", "Undo 3 moves")
        assertEquals(setOf('0'), phone.digits.toSet())
    }

    @Test
    fun theTutorialIsOfferedAndPlayedToItsEnd() {
        phone.tap("New here")
        phone.play("b4 3 a4 4 a3 3 c1 Notes 3 4 Notes c2 4 c1 3 d1 4 b2 1 b3 4 a1 1 b1 2 a2 2 d2 3 d3 2 c3 1 c4 2 d4 1")
        phone.compose.onNodeWithText("You solved it").assertIsDisplayed()
        phone.tap("Now a puzzle")
        assertEquals(9, phone.digits.length)
    }

    @Test
    fun aHintLeadsToItsLessonAndBack() {
        phone.tap("Easy")
        phone.skipToHint(Level.EASY) { panel -> panel.buttons.any { it.spoken.startsWith("Lesson") } }
        val (before, hint) = phone.gameOnShow to phone.stage!!.panel!!
        phone.tap("Lesson", "Practise")
        phone.back()
        phone.back()
        phone.assertShows(hint.title)
        assertEquals(before, phone.gameOnShow)
    }

    @Test
    fun aDigitSetIsStruckOut() {
        phone.tap("Settings", "Notes", "Always show")
        phone.control("Always show").assertIsOn()
        phone.tap("Back", "Back", "Easy", ".*Quotient", "Digit set")
        assertTrue(phone.controls().any { it.state == "Struck out" })
    }
}

package app.calcudoku

import android.content.Intent
import app.calcudoku.core.Failure
import app.calcudoku.core.Level
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config

/** What a blind player hears, and where TalkBack's focus goes. */
@RunWith(RobolectricTestRunner::class)
@Config(qualifiers = "w360dp-h740dp-xhdpi")
class ScreenReaderTest {
    @get:Rule
    val app = RunningApp()

    private lateinit var talkBack: TalkBack

    @Before
    fun turnOnTalkBack() {
        talkBack = TalkBack(app::settle)
        talkBack.listen()
    }

    /** Its answer is 2134 3412 1243 4321. */
    private fun openSmallPuzzle() {
        app.receive(Intent(Intent.ACTION_SEND).putExtra(Intent.EXTRA_TEXT, "4:a_7a__a_aaba,d2s2m8m3d2a6a4s1"))
        talkBack.listen()
    }

    /** Each of [starts] is how one utterance begins. [on] is how the label under the focus then does. */
    private fun List<String>.says(vararg starts: String, on: String = starts.first()) {
        val heard = mapIndexed { index, words -> starts.getOrNull(index)?.takeIf(words::startsWith) ?: words }
        assertEquals(starts.toList(), heard)
        assertEquals(on, talkBack.focus?.label?.let { if (it.startsWith(on)) on else it })
    }

    private fun enter(square: String, digit: Char): List<String> {
        talkBack.activate(app.square(square)).says("Enter 1")
        repeat(digit - '1') { talkBack.swipeRight() }
        return talkBack.doubleTap()
    }

    private fun fill(vararg moves: String) = moves.forEach { move ->
        enter(move.take(2), move.last()).says("${move.last()}. Row ${move[1]}, column ${move[0] - 'a' + 1}.")
    }

    @Test
    fun aWholeGameIsPlayedByEar() = with(talkBack) {
        openSmallPuzzle()
        goTo("Empty").says("Empty. Row 1, column 1. Quotient of 2, 2 squares.")
        choose("Read cage").says("Quotient of 2. Row 1, column 1: empty. Row 1, column 2: empty.", on = "Empty. Row 1")
        enter("a1", '2').says("2. Row 1, column 1. Quotient of 2, 2 squares.")
        swipeRight().says("Empty. Row 1, column 2.")
        enter("b1", '2').says("2. Row 1, column 2. Quotient of 2, 2 squares. Repeated in its row. The cage misses")
        activate("Undo").says("Undone. Empty. Row 1, column 2.", on = "Undo")
        enter("b1", '1').says("1. Row 1, column 2. Quotient of 2, 2 squares. The cage makes its target.")
        choose("Read row").says("Row 1: 2, 1, empty, empty. It needs 3 and 4.", on = "1. Row 1, column 2.")
        choose("Read column").says("Column 2: 1, empty, empty, empty. It needs 2, 3 and 4.", on = "1. Row 1, column 2.")
        choose("Next empty square").says("Empty. Row 1, column 3. Difference of 2, 2 squares.")
        fill("c1 3")

        activate("Hint").says("Fill it in", "What does the last square of the cage at row 1", on = "Fill it in")
        doubleTap().says("1. Row 2, column 3.", "The cage at row 1 column 3 (difference of 2) has a 3")

        fill("d1 4", "a2 3", "b2 4", "d2 2", "a3 1", "b3 2", "c3 4", "d3 3", "a4 4", "b4 3", "c4 2")
        enter("d4", '2').says("2. Row 4, column 4.", "The board is full, but not solved yet.")
        enter("d4", '1').says("Solved", "Solved in 0 seconds.")
    }

    @Test
    fun theSameWordsAreSaidEachTime() = with(talkBack) {
        openSmallPuzzle()
        goTo(app.square("a1"))
        repeat(3) { choose("Move up").says("There is none.", on = "Empty. Row 1, column 1.") }
    }

    @Test
    fun aJumpLandsEvenOnTheSquareOfTheLastJump() = with(talkBack) {
        openSmallPuzzle()
        repeat(2) {
            goTo(app.square("b1"))
            choose("Move down").says("Empty. Row 2, column 2.")
        }
        choose("Next cage").says("Empty. Row 3, column 3. Sum of 6")
    }

    @Test
    fun everyWayOutOfTheRingOrAHintLeadsBackToTheSquare() = with(talkBack) {
        openSmallPuzzle()
        val square = app.square("c2")
        activate(square, "Note 3").says("Note 3. Row 2, column 3.")
        activate(square, "Close").says("Note 3. Row 2, column 3.")
        activate(square, "Erase").says("Empty. Row 2, column 3.")
        activate("Hint", "Close").says("Empty. Row 2, column 3.")
        assertEquals("No mistakes so far.", activate("Menu", "Check my board").last())
        activate("Close").says("Empty. Row 2, column 3.")
    }

    @Test
    fun aHintFindsAMistakeAndPutsItRight() = with(talkBack) {
        openSmallPuzzle()
        fill("b2 1")
        activate("Hint").says("Show me", "Something on the board is wrong.", on = "Show me")
        doubleTap().says("Fix it", app.stage!!.panel!!.spoken)
        activate("Undo 1 move").says("Empty. Row 2, column 2.", "Undone.")
    }

    @Test
    fun eachStepOfALongHintIsHeard() = with(talkBack) {
        activate("Medium")
        while (!app.startsLongHint) app.skipOn()
        listen()
        val first = app.stage!!.panel!!.spoken
        assertEquals(activate("Next").last(), app.stage!!.panel!!.spoken)
        assertEquals(first, activate("Previous").last())
    }

    @Test
    fun slowWorkIsHeardAndCanBeCancelled() = with(talkBack) {
        app.startSlowWork()
        assertEquals(listOf("Checking the puzzle…"), listen())
        goTo("Checking the puzzle")
        swipeRight().says("Cancel")
        assertEquals("Cancelled.", doubleTap().last())
    }

    @Test
    fun theEditorLeadsFromOneCageToTheNext() = with(talkBack) {
        activate("Your own", "Copy in a 4", app.square("a1"), app.square("b1"))
        activate("3$").says("3", on = "3")
        activate("Add").says("No cage. Row 1, column 3.", "Sum of 3, 2 squares. 14 squares still need a cage.")
        doubleTap()
        activate("4$").says("No cage. Row 1, column 4.", "Single square, clue 4. 13 squares")
    }

    @Test
    fun aPhotographedPuzzleIsHeardAndPlayed() = with(talkBack) {
        app.show(drawnPicture(Level.EASY))
        assertEquals("From your picture", listen().first())
        goTo("The straightened picture, and the 4 by 4 puzzle")
        swipeRight().says("It has exactly one answer. We would call it Easy.")
        activate("Play")
        assertEquals(codeInPicture(Level.EASY), app.code)
    }

    @Test
    fun aPageANoticeAndASheetSayWhatTheyAre() = with(talkBack) {
        activate("Your own").says("Your own puzzle", "Back", on = "Back")
        assertEquals("That cannot be opened: there is no text to read.", activate("Paste").first())
        activate("OK", "Back", "Settings")
        assertEquals("Export a backup", activate("Export").first())
    }

    @Test
    fun anAnnouncementIsHeardOnAListUnderANoticeAndUnderASheet() = with(talkBack) {
        fun assertAnnouncementIsHeard() {
            app.announce("Something happened.")
            catchUp()
            assertEquals(listOf("Something happened."), listen())
        }
        assertAnnouncementIsHeard()
        app.model.report(Failure.CouldNotShare)
        assertTrue(listen().first().startsWith("The file could not be saved or sent."))
        assertAnnouncementIsHeard()
        activate("OK", "Settings", "Export")
        assertAnnouncementIsHeard()
    }

    @Test
    fun whatAMenuOrASheetDoesIsHeardOnceItHasClosed() = with(talkBack) {
        openSmallPuzzle()
        assertEquals("Notes filled.", activate("Tools", "Fill notes on").last())
        assertEquals("The board is cleared. Undo brings it back.", activate("Menu", "Restart").last())
    }

    @Test
    fun aLessonIsHeardByDoubleTapsAloneAndItsPracticeAnswersEachMove() = with(talkBack) {
        activate("Learn", "First steps", "One digit left")
            .says("Lesson", "Next", "One digit left · 1 of 3. Pick a square", on = "Next")
        assertTrue(doubleTap().any { it.startsWith("Your turn · 2 of 3. Row 2 rules out 3 and 4.") })
        assertTrue(activate("2$").any { it.startsWith("That’s it · 2 of 3. Column 2 already holds a 2.") })
        assertTrue(activate("Next").any { it.startsWith("What follows · 3 of 3. Row 2 has 3 and 4") })
        assertTrue(doubleTap().any { it.endsWith("Enter the digit you find.") })
        val heard = doExerciseInOneDigitLeft()
        assertTrue("$heard", heard.any { it.startsWith("That’s it · 1 of 3 in a row. ") })
    }

    @Test
    fun fiveMinutesOfPracticeSayHowFarTheyHaveGot() = with(talkBack) {
        activate("Learn", "First steps", "One digit left", "Practise")
        repeat(3) {
            doExerciseInOneDigitLeft()
            activate("Another")
        }
        activate("Back", "Back", "Back", "Back", "Five minutes of practice", "One digit left. Exercises: 0 of 3 done")
        for (number in 1..3) {
            val heard = doExerciseInOneDigitLeft()
            assertTrue("$heard", heard.any { it.startsWith("That’s it · $number of 3. ") })
            activate(if (number < 3) "Another" else "Done")
        }
        activate("One digit left. Exercises: 3 of 3 done")
        assertEquals("practice", app.page.id)
    }

    /** Finds the square whose row and column leave it one digit, from what the squares say. Returns what is then heard. */
    private fun doExerciseInOneDigitLeft(): List<String> {
        val digits = app.digits
        val left = digits.indices.map { square ->
            val inLine = digits.indices.filter { it / 4 == square / 4 || it % 4 == square % 4 }
            ('1'..'4') - inLine.map(digits::get).toSet()
        }
        val square = digits.indices.first { digits[it] == '0' && left[it].size == 1 }
        talkBack.activate(Regex.escape(app.squares[square].control.spoken))
        return talkBack.activate("Enter ${left[square].single()}")
    }

    @Test
    fun aReviewIsHeardDigitByDigit() = with(talkBack) {
        openSmallPuzzle()
        app.answer.forEachIndexed { square, digit ->
            app.model.press(app.squares[square].control)
            app.awaitWork()
            app.press("Enter $digit")
        }
        app.settle()
        listen()
        assertTrue(activate("Review", "The whole game").any { "You filled row 1 column 1 without a hint." in it })
        goTo("Next")
        val (title, account) = doubleTap()
        assertEquals("Digit 2 of 16", title)
        assertTrue(account, "You filled row 1 column 2 without a hint. That digit needed" in account)
    }
}

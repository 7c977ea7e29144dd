package app.calcudoku

import android.content.ClipData
import android.content.ClipboardManager
import android.text.SpannableString
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.onNodeWithText
import app.calcudoku.core.Level
import app.calcudoku.core.generatePuzzle
import app.calcudoku.core.parsePuzzle
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config

/** Puzzles that are copied in, pasted, shared and printed. */
@RunWith(RobolectricTestRunner::class)
@Config(qualifiers = "w360dp-h740dp-xhdpi")
class OwnPuzzleTest {
    @get:Rule
    val phone = Phone()

    private val typed = "A A B\r\nC D B\r\nC D D\r\nA 3+, B 3÷, C 1−, D 6×"

    @Test
    fun aSixBySixIsCopiedInByTouchAndSolvedByHints() {
        val puzzle = parsePuzzle(generatePuzzle(Level.MEDIUM, seed = 5).code)
        phone.tap("Your own", "Copy in a 6")
        puzzle.cages.take(5).forEach { phone.copyIn(it, puzzle.size) }
        phone.killAndReopen()
        phone.tap("Your own", "Continue your draft")
        puzzle.cages.drop(5).forEach { phone.copyIn(it, puzzle.size) }
        phone.tap("Check")
        phone.compose.onNodeWithText("Ready to play").assertIsDisplayed()
        phone.tap("Play")
        assertEquals(puzzle.code, phone.code)
        while (!phone.hasWon) phone.followHint()
        phone.control("Home").assertIsDisplayed()
    }

    @Test
    fun aPuzzleIsPastedOrPickedAsAFile() {
        phone.tap("Your own", "Paste")
        phone.compose.onNodeWithText("no text", substring = true).assertIsDisplayed()
        phone.activity.getSystemService(ClipboardManager::class.java).setPrimaryClip(ClipData.newPlainText("", typed))
        phone.tap("OK", "Paste")
        assertEquals("123231312", phone.answer)

        val notepad = ("\uFEFF" + typed.replace("6×", "9×")).toByteArray(Charsets.UTF_16LE)
        phone.tap("Back", "Your own", "Open a file")
        phone.pick(Drive.install().create("notepad.txt", notepad))
        phone.control("Show me why").assertIsDisplayed()
    }

    @Test
    fun aSharedMessageOpensOnceAndKeepsTheGameInProgress() {
        phone.tap("Easy", "Menu", "Share puzzle")
        val (message, code) = phone.sentToShareSheet() to phone.code
        phone.tap("Back", "Medium")
        phone.solve { it < 3 }
        val medium = phone.digits

        phone.killAndReopen(with = message)
        assertEquals(code, phone.code)
        phone.play("a1 1")
        phone.become("w740dp-h360dp-land-xhdpi")
        assertEquals('1', phone.digits[0])
        phone.tap("Back", "Medium")
        assertEquals(medium, phone.digits)
    }

    @Test
    fun aPrintoutGoesToTheShareSheet() {
        phone.tap("Custom", "Print", "Share PDF")
        val sending = phone.sentToShareSheet()
        assertEquals("application/pdf", sending.type)
        // Twelve puzzles take three pages, and so do their answers.
        assertTrue("/Count 6" in phone.sharedFile(sending).decodeToString())
    }

    @Test
    fun aClipboardHoldsMoreThanPlainText() {
        val clipboard = phone.activity.getSystemService(ClipboardManager::class.java)
        val picture = ClipData.Item(Drive.install().create("picture"))
        clipboard.setPrimaryClip(ClipData("", arrayOf("image/png"), picture))
        phone.tap("Your own", "Paste")
        phone.assertShows("no text")

        // As from a message that has a picture above its words.
        val words = ClipData.Item(SpannableString(typed), "<pre>$typed</pre>")
        clipboard.setPrimaryClip(ClipData("", arrayOf("image/png", "text/html"), picture).apply { addItem(words) })
        phone.tap("OK", "Paste")
        assertEquals("123231312", phone.answer)
    }
}

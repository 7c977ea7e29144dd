package app.calcudoku

import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.onNodeWithText
import app.calcudoku.core.Block
import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config

@RunWith(RobolectricTestRunner::class)
@Config(qualifiers = "w360dp-h740dp-xhdpi")
class ProgressTest {
    @get:Rule
    val phone = Phone()

    @Test
    fun todaysPuzzleIsWonAndShowsOnTheCalendar() {
        phone.tap("Calendar", "Easy", "Play today")
        phone.solve()
        phone.tap("Home")
        phone.control("Today.s Medium: Easy solved . 1 day in a row").assertIsDisplayed()
        phone.tap("Calendar")
        phone.control(".*January 2027, solved").assertIsDisplayed()
    }

    @Test
    fun aBackupLeavesByTheShareSheetAndComesBackByThePicker() {
        phone.tap("Easy")
        phone.solve()
        phone.tap("Home", "Settings", "Export", "Share")
        val sending = phone.sentToShareSheet()
        val backup = Drive.install().create("backup", phone.sharedFile(sending))
        assertEquals("application/json", sending.type)

        phone.killAndReopen { phone.folder.deleteRecursively() }
        phone.tap("Settings", "Import")
        phone.pick(backup)
        phone.compose.onNodeWithText("The backup added 0 unfinished games and 1 result.").assertIsDisplayed()
        phone.tap("OK", "Back", "Statistics")
        val figures = phone.page.blocks.filterIsInstance<Block.Figures>().flatMap { it.figures }
        assertEquals("1", figures.single { it.label == "Solved in all" }.value)
    }
}

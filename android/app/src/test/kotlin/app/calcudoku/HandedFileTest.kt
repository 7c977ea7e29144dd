package app.calcudoku

import android.content.Intent
import android.net.Uri
import androidx.core.content.IntentCompat
import app.calcudoku.core.Game
import app.calcudoku.core.Surroundings
import app.calcudoku.core.fileFromAnotherApp
import app.calcudoku.ui.GameModel
import app.calcudoku.ui.stage
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config

/** Files that another app opens with this one, or shares to it. */
@RunWith(RobolectricTestRunner::class)
@Config(qualifiers = "w360dp-h740dp-xhdpi")
class HandedFileTest {
    @get:Rule
    val phone = Phone()

    private val drive by lazy(Drive::install)
    private val puzzle = "AAB\nCDB\nCDD\nA 3+\nB 3/\nC 1-\nD 6x".toByteArray()

    private fun viewing(file: Uri, type: String) = Intent(Intent.ACTION_VIEW).setDataAndType(file, type)

    private fun sending(file: Uri, type: String) =
        Intent(Intent.ACTION_SEND).setType(type).putExtra(Intent.EXTRA_STREAM, file)

    private fun shareABackupOfOneGame(): Uri {
        phone.tap("Easy")
        phone.play("a1 1")
        phone.tap("Back", "Settings", "Export", "Share")
        return IntentCompat.getParcelableExtra(phone.sentToShareSheet(), Intent.EXTRA_STREAM, Uri::class.java)!!
    }

    @Test
    fun theAppIsOfferedForTheTypesThatItsFilesComeWith() {
        val file = drive.create("file")
        val ours = listOf("application/json", "application/octet-stream", "text/plain", "text/csv")
        for (handing in listOf(::viewing, ::sending)) {
            val offered = (ours + "image/png" + "application/pdf").filter { type ->
                phone.application.packageManager.queryIntentActivities(handing(file, type), 0).isNotEmpty()
            }
            assertEquals(if (handing(file, "").action == Intent.ACTION_SEND) ours + "image/png" else ours, offered)
        }
    }

    @Test
    fun aBackupIsAddedOnlyWhenThePlayerAgrees() {
        val bytes = phone.application.contentResolver.openInputStream(shareABackupOfOneGame())!!.readBytes()
        val backup = drive.create("backup", bytes)
        phone.killAndReopen(with = viewing(backup, "application/json")) { phone.folder.deleteRecursively() }
        phone.assertShows("Add this backup?")
        phone.tap("Cancel")
        assertTrue(phone.controls().none { it.label.startsWith("Continue") })

        phone.killAndReopen(with = sending(backup, "application/octet-stream"))
        phone.become("w740dp-h360dp-land-xhdpi")
        phone.tap("Add it")
        phone.assertShows("The backup added 1 unfinished game")
    }

    @Test
    fun aPuzzleOpensInTheAppThatIsAlreadyRunning() {
        phone.tap("Easy")
        phone.receive(viewing(drive.create("puzzle.txt", puzzle), "text/plain"))
        assertEquals("123231312", phone.answer)
    }

    @Test
    fun aPuzzleThatStartsTheAppIsShownOnlyOnceTheScreenIsMeasured() {
        val model = GameModel { Game.open(phone.folder.resolveSibling("fresh").path) }
        model.openFile(fileFromAnotherApp()) { puzzle.inputStream() }
        model.awaitSent()
        assertEquals(null, model.frame)
        model.surroundings = Surroundings(width = 360f, height = 740f)
        phone.compose.waitUntil(30_000) { model.frame?.pages?.last()?.stage != null }
    }

    @Test
    fun aFileThatCannotBeReadIsReported() {
        drive.isOffline = true
        phone.killAndReopen(with = sending(drive.create("puzzle.txt", puzzle), "text/plain"))
        phone.assertShows("could not be read")
    }

    @Test
    fun theAppsOwnFilesAreNotOpenedForAnotherApp() {
        val lent = shareABackupOfOneGame()
        val private = Uri.fromFile(phone.folder.resolveSibling("puzzle.txt").apply { writeBytes(puzzle) })
        for (file in listOf(private, lent, lent.buildUpon().encodedAuthority("0@${lent.authority}").build())) {
            phone.killAndReopen(with = sending(file, "text/plain"))
            phone.assertShows("could not be read")
        }
    }
}

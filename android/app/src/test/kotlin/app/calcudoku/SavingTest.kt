package app.calcudoku

import android.content.Intent
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.shadows.ShadowActivity.IntentForResult

/** Files that leave by the system's save dialog. */
@RunWith(RobolectricTestRunner::class)
@Config(qualifiers = "w360dp-h740dp-xhdpi")
class SavingTest {
    @get:Rule
    val phone = Phone()

    private val drive by lazy(Drive::install)

    private fun askToSaveABackup(): IntentForResult {
        phone.tap("Settings", "Export", "Save to a file")
        return phone.startedActivity()
    }

    private val IntentForResult.offer
        get() = intent.run { listOf(action, type, getStringExtra(Intent.EXTRA_TITLE)) }

    @Test
    fun aBackupIsSavedThoughThePhoneTurnsAndTheProcessDiesBehindTheDialog() {
        phone.tap("Easy")
        phone.play("a1 1 Back")
        val dialog = askToSaveABackup()
        val name = "calcudoku-backup-2027-01-15.json"
        assertEquals(listOf(Intent.ACTION_CREATE_DOCUMENT, "application/json", name), dialog.offer)
        phone.become("w740dp-h360dp-land-xhdpi")
        phone.killBehindADialog()
        val backup = drive.saveAs(name)
        phone.answer(dialog, backup)
        assertEquals(null, shadowOf(phone.activity).nextStartedActivityForResult)

        phone.killAndReopen { phone.folder.deleteRecursively() }
        phone.tap("Settings", "Import")
        phone.pick(backup)
        phone.assertShows("The backup added 1 unfinished game")
    }

    @Test
    fun aPdfReplacesALongerFileWhole() {
        phone.tap("Custom", "Print", "Save as PDF")
        val dialog = phone.startedActivity()
        assertEquals(listOf(Intent.ACTION_CREATE_DOCUMENT, "application/pdf", "calcudoku.pdf"), dialog.offer)
        val pdf = drive.saveAs("old.pdf", ByteArray(1_000_000))
        phone.answer(dialog, pdf)
        val text = drive.file(pdf).readText().trim()
        assertTrue(text.startsWith("%PDF") && "/Count 6" in text && text.endsWith("%%EOF"))
    }

    @Test
    fun aDriveThatStreamsItsUploadsTakesABackup() {
        drive.streams = true
        val backup = drive.saveAs("backup.json")
        phone.answer(askToSaveABackup(), backup)
        assertTrue(drive.file(backup).readText().trim().endsWith("}"))
        assertTrue(phone.controls().none { it.label == "OK" })
    }

    @Test
    fun aFailureIsReportedAndLeavesNoEmptyFile() {
        drive.isOffline = true
        val backup = drive.saveAs("backup.json")
        phone.answer(askToSaveABackup(), backup)
        phone.assertShows("could not be saved")
        assertFalse(drive.file(backup).exists())
    }

    @Test
    fun aFailureSparesTheFileThatWasToBeReplaced() {
        drive.isOffline = true
        val backup = drive.saveAs("backup.json", "Last month's".toByteArray())
        phone.answer(askToSaveABackup(), backup)
        phone.assertShows("could not be saved")
        assertEquals("Last month's", drive.file(backup).readText())
    }

    @Test
    fun cancellingSaysNothingAndKeepsNoCopy() {
        phone.answer(askToSaveABackup(), null)
        assertTrue(phone.controls().none { it.label == "OK" })
        assertEquals(listOf<String>(), phone.application.noBackupFilesDir.list()!!.toList())
    }

    @Test
    fun aDeviceWithNoDialogsSaysSo() {
        shadowOf(phone.application).checkActivities(true)
        phone.tap("Settings", "Import")
        phone.assertShows("could not be read")
        phone.tap("OK", "Export", "Save to a file")
        phone.compose.waitUntil(30_000) { phone.controls().any { it.label == "OK" } }
        phone.assertShows("could not be saved")
    }
}

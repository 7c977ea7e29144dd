package app.calcudoku

import android.app.Application
import android.app.backup.BackupAgent
import android.os.ParcelFileDescriptor
import androidx.test.core.app.ActivityScenario
import app.calcudoku.core.Action
import app.calcudoku.core.Level
import app.calcudoku.core.generatePuzzle
import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config
import org.robolectric.util.ReflectionHelpers
import java.io.File

/** The app is opened in a process that Android started for its own backup or restore, with a plain `Application`. */
@RunWith(RobolectricTestRunner::class)
@Config(application = Application::class, qualifiers = "w360dp-h740dp-xhdpi")
class SystemBackupTest {
    @get:Rule
    val phone = Phone()

    @Test
    fun theSavedGameOpens() {
        phone.tap("Easy")
        phone.play("a1 3")
        phone.close()
        phone.scenario = ActivityScenario.launch(MainActivity::class.java)
        phone.model = ProcessModel.of(phone.application)
        phone.settle()
        phone.control("3. Row 1, column 1").assertExists()
    }

    @Test
    fun aRestoreUnderAnOpenGameArrivesWhole() {
        phone.tap("Easy")
        phone.play("a1 3 b2 4")
        val cloud = phone.application.cacheDir.resolve("cloud")
        phone.killAndReopen { check(phone.folder.renameTo(cloud)) }

        joinDataFolders()
        val named = Class.forName(phone.application.applicationInfo.backupAgentName)
        val agent = Robolectric.setupBackupAgent(named.asSubclass(BackupAgent::class.java))
        fun restore(file: File) = ParcelFileDescriptor.open(file, ParcelFileDescriptor.MODE_READ_ONLY).use {
            val place = phone.folder.resolve(file.relativeTo(cloud))
            agent.onRestoreFile(it, file.length(), place, BackupAgent.TYPE_FILE, "600".toLong(8), 0)
        }
        val files = cloud.walk().filter(File::isFile).toList()
        restore(files.first())
        phone.model.send(Action.OpenText(generatePuzzle(Level.MEDIUM, seed = 5).code))
        files.drop(1).forEach(::restore)
        agent.onRestoreFinished()
        phone.settle()

        assertEquals(36, phone.digits.length)
        phone.tap("Back", "Easy")
        assertEquals("300004", phone.digits.take(6))
    }

    /** The backup rules are read against a folder that on a phone is the app's own, and under Robolectric is not. */
    private fun joinDataFolders() {
        val loadedApk = ReflectionHelpers.getField<Any>(phone.application.baseContext, "mPackageInfo")
        ReflectionHelpers.setField(loadedApk, "mCredentialProtectedDataDirFile", phone.application.dataDir)
    }
}

package app.calcudoku

import android.app.backup.BackupAgentHelper
import android.os.ParcelFileDescriptor
import java.io.File

/**
 * Android's own backup, except that the game is closed while a restore writes its files.
 * A player can open the app meanwhile, and it would take a half-written file for a damaged one and replace it.
 */
class RestoreAgent : BackupAgentHelper() {
    @Volatile private var reopen: (() -> Unit)? = null

    override fun onRestoreFile(data: ParcelFileDescriptor, size: Long, to: File?, type: Int, mode: Long, time: Long) {
        if (reopen == null) reopen = ProcessModel.of(this).closeGame()
        super.onRestoreFile(data, size, to, type, mode, time)
    }

    override fun onRestoreFinished() {
        reopen?.invoke()
    }

    /** A restore that fails is never said to have finished. */
    override fun onDestroy() {
        reopen?.invoke()
    }
}

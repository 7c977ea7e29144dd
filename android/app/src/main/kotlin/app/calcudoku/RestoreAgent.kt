package app.calcudoku

import android.app.backup.BackupAgentHelper
import android.os.ParcelFileDescriptor
import java.io.File

/**
 * Android's own backup, except that the game is closed while a restore writes its files.
 * A player can open the app meanwhile, and it would take a half-written file for a damaged one and replace it.
 */
class RestoreAgent : BackupAgentHelper() {
    /** Opens the game again. It is null until a restore has closed the game. */
    @Volatile private var reopen: (() -> Unit)? = null

    override fun onRestoreFile(data: ParcelFileDescriptor, size: Long, to: File?, type: Int, mode: Long, time: Long) {
        if (reopen == null) reopen = ProcessModel.of(this).closeGame()
        super.onRestoreFile(data, size, to, type, mode, time)
    }

    override fun onRestoreFinished() {
        reopen?.invoke()
    }

    /** Reopens the game after a restore that has failed, for which Android never calls [onRestoreFinished]. */
    override fun onDestroy() {
        reopen?.invoke()
    }
}

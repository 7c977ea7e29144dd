package app.calcudoku

import android.content.Context
import android.content.Intent
import android.text.format.DateUtils
import androidx.activity.ComponentActivity
import androidx.core.app.ShareCompat
import androidx.core.content.FileProvider
import app.calcudoku.core.Failure
import app.calcudoku.core.SharedFile
import app.calcudoku.ui.GameModel
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.withContext
import java.io.File
import java.io.IOException

/** Opens the system's share sheet with some text. */
internal fun ComponentActivity.openShareSheet(text: String) {
    ShareCompat.IntentBuilder(this).setType("text/plain").setText(text).startChooser()
}

/** Opens the system's share sheet with a file. */
internal suspend fun ComponentActivity.openShareSheet(file: SharedFile, model: GameModel) {
    try {
        val copy = withContext(Dispatchers.IO) { writeForSharing(file) }
        startActivity(chooserFor(copy, file.mediaType))
    } catch (_: IOException) {
        model.report(Failure.CouldNotShare)
    }
}

/**
 * Writes the file to the cache, and deletes those of more than a day ago.
 * Each has a folder of its own, since the app that took the last one may not have read it yet.
 */
private fun Context.writeForSharing(file: SharedFile): File {
    val shared = cacheDir.resolve("shared")
    val now = System.currentTimeMillis()
    shared.listFiles { old -> now - old.lastModified() > DateUtils.DAY_IN_MILLIS }?.forEach(File::deleteRecursively)
    return shared.resolve("$now").apply { mkdirs() }.resolve(file.name).apply { writeBytes(file.bytes) }
}

/**
 * The share sheet for a file, without this app on it.
 * The provider is not asked for the type: in a process that Android started for a backup, it would never answer.
 */
private fun ComponentActivity.chooserFor(file: File, mediaType: String): Intent {
    val uri = FileProvider.getUriForFile(this, "$packageName.files", file)
    return ShareCompat.IntentBuilder(this).setType(mediaType).setStream(uri).createChooserIntent()
        .putExtra(Intent.EXTRA_EXCLUDE_COMPONENTS, arrayOf(componentName))
}

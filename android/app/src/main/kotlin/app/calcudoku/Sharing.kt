package app.calcudoku

import android.content.Context
import android.content.Intent
import android.text.format.DateUtils
import androidx.activity.ComponentActivity
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.core.app.ShareCompat
import androidx.core.content.FileProvider
import app.calcudoku.core.SharedFile
import app.calcudoku.ui.GameModel
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.withContext
import java.io.File
import java.io.IOException

/** The system's share sheet. */
@Composable
internal fun ComponentActivity.Sharing(model: GameModel) {
    LaunchedEffect(model.shareText) {
        val text = model.shareText ?: return@LaunchedEffect
        model.shareText = null
        ShareCompat.IntentBuilder(this@Sharing).setType("text/plain").setText(text).startChooser()
    }
    LaunchedEffect(model.share) {
        val file = model.share ?: return@LaunchedEffect
        try {
            startActivity(chooserFor(withContext(Dispatchers.IO) { writeForSharing(file) }, file.mediaType))
        } catch (_: IOException) {
            model.shareFailed()
        }
        model.share = null
    }
}

/** Each in a folder of its own, since the app that took the last one may not have read it yet. */
private fun Context.writeForSharing(file: SharedFile): File {
    val (shared, now) = cacheDir.resolve("shared") to System.currentTimeMillis()
    shared.listFiles { old -> now - old.lastModified() > DateUtils.DAY_IN_MILLIS }?.forEach(File::deleteRecursively)
    return shared.resolve("$now").apply { mkdirs() }.resolve(file.name).apply { writeBytes(file.bytes) }
}

/** The provider is not asked for the type: in a process that Android started for a backup, it would never answer. */
private fun ComponentActivity.chooserFor(file: File, mediaType: String): Intent {
    val uri = FileProvider.getUriForFile(this, "$packageName.files", file)
    return ShareCompat.IntentBuilder(this).setType(mediaType).setStream(uri).createChooserIntent()
        .putExtra(Intent.EXTRA_EXCLUDE_COMPONENTS, arrayOf(componentName))
}

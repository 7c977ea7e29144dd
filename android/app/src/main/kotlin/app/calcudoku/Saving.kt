package app.calcudoku

import android.content.ActivityNotFoundException
import android.content.ContentResolver
import android.content.Context
import android.content.Intent
import android.net.Uri
import android.provider.DocumentsContract
import android.provider.OpenableColumns
import androidx.activity.compose.rememberLauncherForActivityResult
import androidx.activity.result.contract.ActivityResultContracts.CreateDocument
import androidx.activity.result.contract.ActivityResultContracts.StartActivityForResult
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import app.calcudoku.ui.GameModel
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.withContext
import java.io.File
import java.io.IOException

/** The system's save dialog. The bytes wait on the disk, since the process may die while it is open. */
@Composable
internal fun Context.Saving(model: GameModel) {
    val dialog =
        rememberLauncherForActivityResult(StartActivityForResult()) { result ->
            val document = CreateDocument("*/*").parseResult(result.resultCode, result.data)
            model.handOver {
                try {
                    if (document != null) contentResolver.fill(document, waitingFile)
                } finally {
                    waitingFile.delete()
                }
            }
        }
    LaunchedEffect(model.saveFile) {
        val file = model.saveFile ?: return@LaunchedEffect
        try {
            withContext(Dispatchers.IO) { waitingFile.writeBytes(file.bytes) }
            val request = CreateDocument(file.mediaType).createIntent(this@Saving, file.name)
            dialog.launch(request.addCategory(Intent.CATEGORY_OPENABLE))
        } catch (_: IOException) {
            model.shareFailed()
        } catch (_: ActivityNotFoundException) {
            model.shareFailed()
        }
        model.saveFile = null
    }
}

/** Not in the cache, which Android may empty at any moment. */
private val Context.waitingFile: File get() = noBackupFilesDir.resolve("to-save")

/** What is left empty or half written is removed, or it would pass for a backup. An older file that is whole stays. */
private fun ContentResolver.fill(document: Uri, source: File) {
    val oldSize = sizeOf(document)
    // Only a file that has contents needs emptying first, and a drive that streams its uploads knows no mode but "w".
    // Of the modes that empty a file, Google Drive refuses "wt".
    val mode = if (oldSize != null && oldSize > 0) "rwt" else "w"
    var isBegun = false
    runCatching {
        val bytes = source.readBytes()
        checkNotNull(openOutputStream(document, mode)).use {
            isBegun = true
            it.write(bytes)
        }
    }.onFailure { if (isBegun || oldSize == 0L) DocumentsContract.deleteDocument(this, document) }.getOrThrow()
}

/** Null when the drive does not know. */
private fun ContentResolver.sizeOf(document: Uri): Long? =
    query(document, arrayOf(OpenableColumns.SIZE), null, null)?.use { row ->
        // Some drives return all their columns, whichever were asked for.
        val column = row.getColumnIndex(OpenableColumns.SIZE)
        if (column >= 0 && row.moveToFirst() && !row.isNull(column)) row.getLong(column) else null
    }

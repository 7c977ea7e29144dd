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
import app.calcudoku.core.Failure
import app.calcudoku.core.SharedFile
import app.calcudoku.ui.GameModel
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.withContext
import java.io.File
import java.io.IOException

/** Gives the function that opens the save dialog. The bytes wait on the disk, since the process may die meanwhile. */
@Composable
internal fun Context.rememberSaveDialog(model: GameModel): suspend (SharedFile) -> Unit {
    val dialog =
        rememberLauncherForActivityResult(StartActivityForResult()) { result ->
            val document = CreateDocument("*/*").parseResult(result.resultCode, result.data)
            model.writeFile {
                try {
                    if (document != null) contentResolver.fill(document, waitingFile)
                } finally {
                    waitingFile.delete()
                }
            }
        }
    return { file ->
        try {
            withContext(Dispatchers.IO) { waitingFile.writeBytes(file.bytes) }
            val request = CreateDocument(file.mediaType).createIntent(this, file.name)
            dialog.launch(request.addCategory(Intent.CATEGORY_OPENABLE))
        } catch (_: IOException) {
            model.report(Failure.CouldNotShare)
        } catch (_: ActivityNotFoundException) {
            model.report(Failure.CouldNotShare)
        }
    }
}

/** Where the bytes wait while the dialog is open. The cache will not do, since Android may empty it at any moment. */
private val Context.waitingFile: File get() = noBackupFilesDir.resolve("to-save")

/**
 * Copies [source] into the document that the player chose. After a failure, a document that is empty or half written
 * is removed, or it would pass for a backup. An older file that is still whole stays.
 */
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

/** A document's size in bytes, or null when the drive does not know it. */
private fun ContentResolver.sizeOf(document: Uri): Long? =
    query(document, arrayOf(OpenableColumns.SIZE), null, null)?.use { row ->
        // Some drives return all their columns, whichever were asked for.
        val column = row.getColumnIndex(OpenableColumns.SIZE)
        if (column >= 0 && row.moveToFirst() && !row.isNull(column)) row.getLong(column) else null
    }

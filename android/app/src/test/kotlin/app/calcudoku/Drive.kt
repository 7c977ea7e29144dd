package app.calcudoku

import android.content.ContentProvider
import android.content.ContentValues
import android.database.Cursor
import android.database.MatrixCursor
import android.net.Uri
import android.os.Bundle
import android.os.Looper
import android.os.ParcelFileDescriptor
import android.provider.OpenableColumns
import org.robolectric.Robolectric
import java.io.File
import java.io.FileNotFoundException
import java.util.concurrent.CountDownLatch

/** Another app's documents. It refuses what real drives are known to refuse. */
class Drive : ContentProvider() {
    var isOffline = false

    /** A drive that streams its uploads cannot open a file for both reading and writing, and may know no sizes. */
    var streams = false

    /** A file comes only once this is released. */
    var download = CountDownLatch(0)

    private val writable = mutableSetOf<Uri>()

    fun file(document: Uri): File = context!!.getExternalFilesDir(null)!!.resolve(document.lastPathSegment!!)

    /** One that the app may only read, as when it is picked or shared. */
    fun create(name: String, bytes: ByteArray = byteArrayOf()): Uri =
        Uri.parse("content://$AUTHORITY/document/$name").also { file(it).writeBytes(bytes) }

    /** What the save dialog returns: an empty file that it has made, or one that the player chose to replace. */
    fun saveAs(name: String, bytes: ByteArray = byteArrayOf()): Uri = create(name, bytes).also(writable::add)

    override fun openFile(uri: Uri, mode: String): ParcelFileDescriptor {
        checkOffTheMainThread()
        download.await()
        if (isOffline) throw FileNotFoundException("Offline")
        if (mode != "r") checkWritable(uri)
        // Google Drive refuses "wt". From Android 10 on, "w" does not empty a file.
        val modes = if (streams) listOf("r", "w") else listOf("r", "w", "rw", "rwt")
        if (mode !in modes) throw FileNotFoundException("Unsupported mode: $mode")
        return ParcelFileDescriptor.open(file(uri), ParcelFileDescriptor.parseMode(mode))
    }

    /** It returns all its columns, whichever were asked for. */
    override fun query(
        uri: Uri,
        columns: Array<String>?,
        where: String?,
        values: Array<String>?,
        order: String?,
    ): Cursor {
        checkOffTheMainThread()
        val size = if (streams) null else file(uri).length()
        return MatrixCursor(arrayOf(OpenableColumns.DISPLAY_NAME, OpenableColumns.SIZE)).apply {
            addRow(listOf(uri.lastPathSegment, size))
        }
    }

    override fun call(method: String, argument: String?, extras: Bundle?): Bundle {
        checkOffTheMainThread()
        val document = extras!!.getParcelable("uri", Uri::class.java)!!
        checkWritable(document)
        check(method == "android:deleteDocument" && file(document).delete())
        return Bundle()
    }

    private fun checkWritable(document: Uri) {
        if (document !in writable) throw SecurityException("The app may only read $document")
    }

    private fun checkOffTheMainThread() = check(!Looper.getMainLooper().isCurrentThread) { "The screen would freeze" }

    override fun onCreate() = true

    override fun getType(uri: Uri) = null

    override fun insert(uri: Uri, values: ContentValues?) = throw UnsupportedOperationException()

    override fun delete(uri: Uri, where: String?, values: Array<String>?) = throw UnsupportedOperationException()

    override fun update(uri: Uri, changes: ContentValues?, where: String?, values: Array<String>?) =
        throw UnsupportedOperationException()

    companion object {
        private const val AUTHORITY = "example.drive"

        fun install(): Drive = Robolectric.setupContentProvider(Drive::class.java, AUTHORITY)
    }
}

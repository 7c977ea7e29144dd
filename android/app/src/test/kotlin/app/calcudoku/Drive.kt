package app.calcudoku

import android.content.ContentProvider
import android.content.ContentValues
import android.database.MatrixCursor
import android.net.Uri
import android.os.Bundle
import android.os.ParcelFileDescriptor
import android.provider.OpenableColumns
import org.robolectric.Robolectric
import java.io.File
import java.io.FileNotFoundException

/** Another app's documents. */
class Drive : ContentProvider() {
    var isOffline = false

    fun file(document: Uri): File = context!!.getExternalFilesDir(null)!!.resolve(document.lastPathSegment!!)

    /** The save dialog makes an empty one before the app hears of it. */
    fun create(name: String, bytes: ByteArray = byteArrayOf()): Uri =
        Uri.parse("content://$AUTHORITY/document/$name").also { file(it).writeBytes(bytes) }

    override fun openFile(uri: Uri, mode: String): ParcelFileDescriptor {
        if (isOffline) throw FileNotFoundException("Offline")
        return ParcelFileDescriptor.open(file(uri), ParcelFileDescriptor.parseMode(mode))
    }

    override fun query(uri: Uri, columns: Array<String>?, where: String?, values: Array<String>?, order: String?) =
        MatrixCursor(arrayOf(OpenableColumns.SIZE)).apply { addRow(listOf(file(uri).length())) }

    override fun call(method: String, argument: String?, extras: Bundle?): Bundle {
        check(method == "android:deleteDocument" && file(extras!!.getParcelable("uri", Uri::class.java)!!).delete())
        return Bundle()
    }

    override fun onCreate() = true

    override fun getType(uri: Uri) = null

    override fun insert(uri: Uri, values: ContentValues?) = null

    override fun delete(uri: Uri, where: String?, values: Array<String>?) = 0

    override fun update(uri: Uri, changes: ContentValues?, where: String?, values: Array<String>?) = 0

    companion object {
        private const val AUTHORITY = "example.drive"

        fun install(): Drive = Robolectric.setupContentProvider(Drive::class.java, AUTHORITY)
    }
}

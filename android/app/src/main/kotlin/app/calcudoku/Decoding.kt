package app.calcudoku

import android.content.Context
import android.graphics.Bitmap
import android.graphics.BitmapFactory
import android.graphics.ImageDecoder
import android.net.Uri
import android.os.Build
import androidx.annotation.RequiresApi
import app.calcudoku.core.Action
import app.calcudoku.core.Failure
import app.calcudoku.core.PictureRequest
import app.calcudoku.core.wholePictureFile
import app.calcudoku.ui.greyPicture
import java.io.FileNotFoundException
import java.nio.ByteBuffer

/** Stops a decoder that has found the picture to have too many pixels. */
private class TooLarge : RuntimeException()

/**
 * The action that opens the picture, or that says that it is too large. It is null for a file that is no picture.
 * The decoder shrinks the picture as it reads, so that a large photo is never whole in memory.
 */
internal fun Context.decodePicture(uri: Uri, request: PictureRequest): Action? {
    val bitmap =
        try {
            if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.P) {
                decodeUpright(uri, request)
            } else {
                decodeOnAndroid8(uri, request)
            }
        } catch (_: TooLarge) {
            return Action.Failed(Failure.PictureTooLarge)
        } ?: return null
    val width = bitmap.width
    val picture = greyPicture(width, bitmap.height) { y, row -> bitmap.getPixels(row, 0, width, 0, y, width, 1) }
    bitmap.recycle()
    return picture
}

/** What to divide the sides by to come near the size asked for. Every decoder can divide by a power of two. */
private fun PictureRequest.sampleSize(width: Int, height: Int): Int {
    if (width.toLong() * height > mostPixels) throw TooLarge()
    val longestAllowed = longestSide * 3 / 2
    return generateSequence(1) { 2 * it }.first { maxOf(width, height) / it <= longestAllowed }
}

/** Decodes straight from the file where it can, since a large one would not fit in the app's memory. */
@RequiresApi(Build.VERSION_CODES.P)
private fun Context.decodeUpright(uri: Uri, request: PictureRequest): Bitmap? = try {
    ImageDecoder.createSource(contentResolver, uri).decode(request)
} catch (_: ImageDecoder.DecodeException) {
    // The decoder refuses a file that is cut short, but also a JPEG that lacks only its end marker.
    wholeFile(uri)?.let { ImageDecoder.createSource(ByteBuffer.wrap(it)).decode(request) }
}

@RequiresApi(Build.VERSION_CODES.P)
private fun ImageDecoder.Source.decode(request: PictureRequest): Bitmap =
    ImageDecoder.decodeBitmap(this) { decoder, info, _ -> decoder.shrink(info, request) }

@RequiresApi(Build.VERSION_CODES.P)
private fun ImageDecoder.shrink(info: ImageDecoder.ImageInfo, request: PictureRequest) {
    allocator = ImageDecoder.ALLOCATOR_SOFTWARE
    setTargetSampleSize(request.sampleSize(info.size.width, info.size.height))
}

/**
 * Android 8's decoder does not turn a photo upright, but the core reads a grid any way up.
 * It would show black for the rest of a file that is cut short, so the core checks the file first.
 */
private fun Context.decodeOnAndroid8(uri: Uri, request: PictureRequest): Bitmap? {
    val file = wholeFile(uri) ?: return null
    val options = BitmapFactory.Options()
    options.inJustDecodeBounds = true
    BitmapFactory.decodeByteArray(file, 0, file.size, options)
    options.inJustDecodeBounds = false
    options.inSampleSize = request.sampleSize(options.outWidth, options.outHeight)
    return BitmapFactory.decodeByteArray(file, 0, file.size, options)
}

/** The file as the core has checked and mended it, or null if it is cut short. */
private fun Context.wholeFile(uri: Uri): ByteArray? =
    wholePictureFile(contentResolver.openInputStream(uri)?.use { it.readBytes() } ?: throw FileNotFoundException())

package app.calcudoku

import android.content.ActivityNotFoundException
import android.content.Context
import android.net.Uri
import androidx.activity.compose.rememberLauncherForActivityResult
import androidx.activity.result.PickVisualMediaRequest
import androidx.activity.result.contract.ActivityResultContracts.PickVisualMedia
import androidx.activity.result.contract.ActivityResultContracts.TakePicture
import androidx.compose.runtime.Composable
import androidx.core.content.FileProvider
import app.calcudoku.core.Failure
import app.calcudoku.core.PictureRequest
import app.calcudoku.ui.GameModel
import java.io.File

/** Gives the function that opens the camera app or the photo picker. Neither needs a permission. */
@Composable
internal fun Context.rememberPictureSource(model: GameModel): (PictureRequest) -> Unit {
    val camera =
        rememberLauncherForActivityResult(TakePicture()) { isTaken ->
            if (isTaken) {
                model.openPicture { request -> decodePicture(photoUri(), request) }
            }
            deletePhoto(model)
        }
    val picker =
        rememberLauncherForActivityResult(PickVisualMedia()) { uri ->
            if (uri != null) model.openPicture { request -> decodePicture(uri, request) }
        }
    return { request ->
        try {
            if (request.fromCamera) {
                photo.parentFile?.mkdirs()
                camera.launch(photoUri())
            } else {
                picker.launch(PickVisualMediaRequest(PickVisualMedia.ImageOnly))
            }
        } catch (_: ActivityNotFoundException) {
            model.report(if (request.fromCamera) Failure.NoCamera else Failure.NotAPicture)
        }
    }
}

/** Deletes the photo once it has been read. A launch calls it too, in case the app was swiped away before that. */
internal fun Context.deletePhoto(model: GameModel): Unit = model.afterFiles { photo.delete() }

/** The file that the camera app writes to. Every photo has this one name, so that none is left behind for long. */
private val Context.photo: File get() = cacheDir.resolve("camera/photo.jpg")

private fun Context.photoUri(): Uri = FileProvider.getUriForFile(this, "$packageName.files", photo)

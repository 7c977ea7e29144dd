package app.calcudoku

import android.app.Activity
import android.content.Intent
import android.net.Uri
import android.provider.MediaStore
import androidx.core.content.IntentCompat
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.robolectric.shadows.ShadowActivity.IntentForResult

/** The file in an extra, which another app can open only if the intent lends it, as on Android 18. */
fun Intent.lentFile(extra: String, grant: Int): Uri {
    val file = IntentCompat.getParcelableExtra(this, extra, Uri::class.java)!!
    assertEquals("A path is no use to another app", "content", file.scheme)
    // Android copies the extra to the clip if there is none.
    assertEquals("Only the clip is lent", file, clipData?.getItemAt(0)?.uri ?: file)
    assertTrue("The intent lacks the grant", flags and grant != 0)
    return file
}

/** What an app on the share sheet can read of the file that it is sent. */
fun Phone.sharedFile(sending: Intent): ByteArray {
    val file = sending.lentFile(Intent.EXTRA_STREAM, Intent.FLAG_GRANT_READ_URI_PERMISSION)
    return application.contentResolver.openInputStream(file)!!.use { it.readBytes() }
}

/** The camera app writes its photo to the file that it was lent. */
fun Phone.photograph(camera: IntentForResult, jpeg: ByteArray) {
    assertEquals(MediaStore.ACTION_IMAGE_CAPTURE, camera.intent.action)
    val file = camera.intent.lentFile(MediaStore.EXTRA_OUTPUT, Intent.FLAG_GRANT_WRITE_URI_PERMISSION)
    application.contentResolver.openOutputStream(file)!!.use { it.write(jpeg) }
}

/** The camera app then says only that it has finished, and returns no intent. */
fun Phone.closeCamera(camera: IntentForResult) {
    activity.activityResultRegistry.dispatchResult(camera.requestCode, Activity.RESULT_OK, null)
    settle()
}

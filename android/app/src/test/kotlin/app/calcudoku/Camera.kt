package app.calcudoku

import android.graphics.Bitmap
import android.graphics.Canvas
import android.view.View
import android.view.WindowManager
import android.view.inspector.WindowInspector
import androidx.core.graphics.createBitmap
import androidx.core.graphics.withTranslation
import java.io.File

/** Draws every window that is on show. */
fun RunningApp.screenshot(): Bitmap {
    val main = activity.window.decorView
    val picture = createBitmap(main.width, main.height)
    WindowInspector.getGlobalWindowViews().filter(View::isShown).forEach { window ->
        val place = window.layoutParams as WindowManager.LayoutParams
        Canvas(picture).withTranslation(place.x.toFloat(), place.y.toFloat(), window::draw)
    }
    return picture
}

fun Bitmap.saveAs(file: File) {
    file.outputStream().use { compress(Bitmap.CompressFormat.PNG, 100, it) }
}

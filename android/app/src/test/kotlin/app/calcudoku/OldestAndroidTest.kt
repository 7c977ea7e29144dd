package app.calcudoku

import android.content.Intent
import android.graphics.Bitmap
import android.view.HapticFeedbackConstants.CLOCK_TICK
import android.view.HapticFeedbackConstants.CONTEXT_CLICK
import android.view.HapticFeedbackConstants.KEYBOARD_TAP
import android.view.HapticFeedbackConstants.LONG_PRESS
import android.view.HapticFeedbackConstants.VIRTUAL_KEY
import android.view.ViewGroup
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.onNodeWithText
import app.calcudoku.core.Action
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.annotation.GraphicsMode

@RunWith(RobolectricTestRunner::class)
@Config(sdk = [26], qualifiers = "w360dp-h640dp")
@GraphicsMode(GraphicsMode.Mode.LEGACY)
class OldestAndroidTest {
    @get:Rule
    val phone = Phone()

    @Test
    fun anEasyGameIsPlayedToTheWin() {
        phone.tap("Easy")
        phone.play("a1 Notes 1 2 Notes Undo")
        phone.tap("Menu", "New puzzle", "Keep playing")
        phone.killAndReopen()
        phone.solve()
        phone.compose.onNodeWithText("Solved").assertIsDisplayed()
    }

    /** Robolectric's Android 8 takes any constant, but a phone ignores one that it does not know. */
    private fun assertFelt(what: String) {
        val content = phone.activity.findViewById<ViewGroup>(android.R.id.content)
        val view = (content.getChildAt(0) as ViewGroup).getChildAt(0)
        val felt = shadowOf(view).lastHapticFeedbackPerformed()
        assertTrue("$what is $felt", felt in knownHaptics)
        view.performHapticFeedback(-1)
    }

    @Test
    fun anEntryAMistakeAndAWinAreFelt() {
        phone.send(Action.OpenText("4:a_7a__a_aaba,d2s2m8m3d2a6a4s1"))
        phone.play("a1 2")
        assertFelt("An entry")
        phone.play("b1 2")
        assertFelt("A mistake")
        phone.solve { it < 15 }
        assertFelt("An entry")
        phone.solve()
        assertFelt("A win")
    }

    @Test
    fun aPhotoThatIsCutShortIsNamedAndNotReadInPart() {
        val jpeg = Bitmap.createBitmap(400, 400, Bitmap.Config.ARGB_8888).asFile(Bitmap.CompressFormat.JPEG)
        val withoutEndMarker = jpeg.copyOf(jpeg.size - 2)
        val cut = jpeg.copyOf(jpeg.size - 500)
        val whole = "No puzzle was found"
        val drive = Drive.install()
        for ((bytes, cause) in listOf(jpeg to whole, withoutEndMarker to whole, cut to "cut short")) {
            val sending = Intent(Intent.ACTION_SEND).setType("image/jpeg")
            phone.receive(sending.putExtra(Intent.EXTRA_STREAM, drive.create("photo", bytes)))
            phone.assertShows(cause)
            phone.tap("OK")
        }
    }

    private companion object {
        val knownHaptics = listOf(LONG_PRESS, VIRTUAL_KEY, KEYBOARD_TAP, CLOCK_TICK, CONTEXT_CLICK)
    }
}

package app.calcudoku

import android.content.Intent
import android.graphics.Bitmap.CompressFormat
import androidx.compose.ui.semantics.ProgressBarRangeInfo
import androidx.compose.ui.test.hasProgressBarRangeInfo
import app.calcudoku.core.Level
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config
import java.util.concurrent.CountDownLatch

/** Puzzles that are photographed, chosen as pictures, or shared to the app as pictures. */
@RunWith(RobolectricTestRunner::class)
@Config(qualifiers = "w360dp-h740dp-xhdpi")
class PictureTest {
    @get:Rule
    val phone = Phone()

    private val drive by lazy(Drive::install)
    private val code by lazy { codeInPicture(Level.MEDIUM) }
    private val jpeg by lazy { drawnPicture(Level.MEDIUM).turned(90f).asFile(CompressFormat.JPEG) }
    private val png by lazy { drawnPicture(Level.MEDIUM).turned(12f).asFile(CompressFormat.PNG) }

    @Before
    fun openYourOwn() = phone.tap("Your own")

    @Test
    fun aPhotoIsReadEvenAfterAKillBehindTheCameraAndIsNotKept() {
        phone.tap("Take a photo")
        val camera = phone.startedActivity()
        phone.photograph(camera, jpeg)
        phone.killBehindADialog()
        phone.closeCamera(camera)
        phone.tap("Play")
        assertEquals(code, phone.code)
        assertTrue(phone.application.cacheDir.walk().none { it.isFile })
    }

    @Test
    fun aPictureIsChosenOrShared() {
        phone.tap("Choose a picture")
        phone.pick(drive.create("picture", png))
        phone.assertShows("It has exactly one answer")
        phone.tap("Back", "Back")
        val sending = Intent(Intent.ACTION_SEND).setType("image/jpeg")
        phone.receive(sending.putExtra(Intent.EXTRA_STREAM, drive.create("shared", jpeg)))
        phone.tap("Play")
        assertEquals(code, phone.code)
    }

    @Test
    fun aPhotoThatLacksOnlyItsEndMarkerIsRead() {
        phone.tap("Choose a picture")
        phone.pick(drive.create("photo", jpeg.copyOf(jpeg.size - 2)))
        phone.tap("Play")
        assertEquals(code, phone.code)
    }

    @Test
    fun aPhotoInTheCloudIsSeenToBeComingAndItsFailureIsNamed() {
        val progress = hasProgressBarRangeInfo(ProgressBarRangeInfo.Indeterminate)
        drive.isOffline = true
        drive.download = CountDownLatch(1)
        val sending = Intent(Intent.ACTION_SEND).setType("image/jpeg")
        phone.activity.receive(sending.putExtra(Intent.EXTRA_STREAM, drive.create("photo", jpeg)), phone.model)
        try {
            phone.compose.waitUntil(30_000) { phone.compose.onAllNodes(progress).fetchSemanticsNodes().isNotEmpty() }
        } finally {
            drive.download.countDown()
        }
        phone.settle()
        phone.assertShows("could not be read")
        phone.compose.onNode(progress).assertDoesNotExist()
    }

    @Test
    fun aBadFileIsRefusedWithItsCause() {
        // The frame's header, which has the height and the width.
        val sides = (0..jpeg.size).first { jpeg[it] == 0xff.toByte() && jpeg[it + 1] == 0xc0.toByte() } + 5
        val huge = jpeg.clone().apply { fill(0x50, sides, sides + 4) }
        for ((bytes, cause) in listOf(
            "milk, eggs".toByteArray() to "not a picture",
            jpeg.copyOf(jpeg.size / 2) to "cut short",
            jpeg.copyOf(jpeg.size - 3) to "cut short",
            png.copyOf(png.size / 2) to "cut short",
            huge to "250 megapixels",
        )) {
            phone.tap("Choose a picture")
            phone.pick(drive.create("bad", bytes))
            phone.assertShows(cause)
            phone.tap("OK")
        }
    }
}

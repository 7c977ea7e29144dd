package app.calcudoku

import androidx.activity.compose.setContent
import androidx.compose.foundation.layout.requiredSize
import androidx.compose.material3.Text
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.sp
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config
import java.io.File
import java.util.Locale

@RunWith(RobolectricTestRunner::class)
@Config(qualifiers = "w320dp-h568dp-xhdpi")
class LanguageTest {
    @get:Rule
    val phone = Phone()

    private val tags = File("../../core/locales").list()!!.sorted() + "en-XA" + "ar-XB"

    private fun speak(tag: String) {
        phone.model.languages = listOf(Locale.forLanguageTag(tag))
        phone.settle()
    }

    @Test
    fun theAppFollowsTheSystemsLanguageAndKeepsTheGame() {
        phone.tap("Easy")
        phone.solve { it < 3 }
        val digits = phone.digits
        phone.become("de-rAT-w320dp-h568dp-xhdpi")
        phone.assertShows("Leicht")
        phone.become("fi-w320dp-h568dp-xhdpi")
        phone.assertShows("Easy")
        assertEquals(digits, phone.digits)
    }

    @Test
    fun aPageIsMirroredFromRightToLeftAndTheBoardIsNot() {
        fun leftOf(index: Int) = phone.controls()[index].boundsInRoot.left
        phone.tap("Custom")
        val back = leftOf(0)
        speak("ar-XB")
        assertTrue(back < 20 && leftOf(0) > 500)

        speak("en")
        phone.tap("Play")
        val places = phone.controls().map { it.boundsInRoot }
        speak("ar-XB")
        assertEquals(places, phone.controls().map { it.boundsInRoot })
    }

    @Test fun nothingIsClippedOnASmallPhone() = tourInEachLanguage("small", textScale = 1f)

    @Test fun nothingIsClippedThereInLargeText() = tourInEachLanguage("large", textScale = 2f)

    @Test
    fun aClippedTextIsNoticed() {
        val tight = Modifier.requiredSize(40.dp, 20.dp)
        phone.activity.setContent { Text("Far too long for this", tight, fontSize = 16.sp) }
        assertEquals(listOf("Far too long for this"), phone.clippedTexts())
    }

    /** With LANGUAGE_SCREENSHOTS set, it also writes each page to dist/screenshots/TAG. */
    private fun tourInEachLanguage(name: String, textScale: Float) {
        val faults = mutableSetOf<String>()
        phone.become("w320dp-h568dp-xhdpi", textScale)
        phone.tour { page, _ ->
            for (tag in tags) {
                speak(tag)
                faults += phone.clippedTexts().map { "$tag, $page: $it" }
                if (System.getenv("LANGUAGE_SCREENSHOTS") != null) {
                    val folder = File(System.getProperty("calcudoku.screenshots"), tag).apply { mkdirs() }
                    phone.screenshot().saveAs(folder.resolve("$name-$page.png"))
                }
            }
            speak("en")
        }
        assertEquals("", faults.joinToString("\n"))
    }
}

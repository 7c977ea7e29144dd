package app.calcudoku

import android.content.Intent
import android.view.KeyEvent
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config

/** The system's own ways into and out of the app: the launcher's icon, Back and Escape. */
@RunWith(RobolectricTestRunner::class)
@Config(qualifiers = "w360dp-h740dp-xhdpi")
class SystemTest {
    @get:Rule
    val phone = Phone()

    private fun shows(label: String) = phone.controls().any { it.label.startsWith(label) }

    private fun assertClosesOnlyWhatIsOnTop(goBack: () -> Unit) {
        phone.tap("Easy")
        phone.play("a1 1")
        for ((opening, control) in listOf(
            listOf("Menu") to "Restart",
            listOf("Tools") to "Fill notes on",
            listOf("Menu", "New puzzle") to "Keep playing",
        )) {
            opening.forEach { phone.tap(it) }
            assertTrue(control, shows(control))
            goBack()
            phone.settle()
            assertFalse(control, shows(control))
            assertEquals('1', phone.digits.first())
        }
    }

    @Test
    fun backClosesAMenuOrASheetAndNotTheGame() = assertClosesOnlyWhatIsOnTop(phone::back)

    @Test
    fun escapeDoesTheSame() = assertClosesOnlyWhatIsOnTop { phone.key(KeyEvent.KEYCODE_ESCAPE) }

    /** Returns the name of the Activity that the icon's own then starts. */
    private fun tapIcon(isOpenAlready: Boolean): String? {
        val icon = phone.application.packageManager.getLaunchIntentForPackage("app.calcudoku")!!
        assertEquals(LauncherActivity::class.java.name, icon.component?.className)
        val launcher = Robolectric.buildActivity(LauncherActivity::class.java, icon)
        shadowOf(launcher.get()).setIsTaskRoot(!isOpenAlready)
        shadowOf(phone.application).clearNextStartedActivities()
        assertTrue(launcher.create().get().isFinishing)
        val started: Intent? = shadowOf(phone.application).nextStartedActivity
        return started?.component?.className
    }

    @Test
    fun theIconOpensTheGameButLeavesADialogThatIsOpenOverIt() {
        assertEquals(MainActivity::class.java.name, tapIcon(isOpenAlready = false))
        assertEquals(null, tapIcon(isOpenAlready = true))
    }
}

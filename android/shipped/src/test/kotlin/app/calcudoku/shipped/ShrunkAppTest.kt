package app.calcudoku.shipped

import android.app.Activity
import android.content.Intent
import app.calcudoku.TalkBack
import org.junit.Assert.assertEquals
import org.junit.Assert.assertThrows
import org.junit.Assert.assertTrue
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config
import org.robolectric.annotation.GraphicsMode
import java.io.File
import java.util.concurrent.atomic.AtomicReference
import kotlin.time.Duration.Companion.minutes
import kotlin.time.TimeSource

/** Knows the app only as Android does: by its Activity's name, and by what it shows a screen reader. */
@RunWith(RobolectricTestRunner::class)
@Config(sdk = [36], qualifiers = "w360dp-h740dp-xhdpi")
@GraphicsMode(GraphicsMode.Mode.NATIVE)
class ShrunkAppTest {
    private val crash = AtomicReference<Throwable>()
    private val talkBack = TalkBack { crash.get()?.let { throw it } }

    @Test
    fun aGameIsWon() {
        Thread.setDefaultUncaughtExceptionHandler { _, failure -> crash.compareAndSet(null, failure) }
        val app = Robolectric.buildActivity(Class.forName(ACTIVITY).asSubclass(Activity::class.java)).setup()
        waitFor("Easy")
        app.newIntent(Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, PUZZLE))
        ANSWER.forEachIndexed { at, digit ->
            val place = "Row ${at / 4 + 1}, column ${at % 4 + 1}"
            activate("Empty. $place")
            waitFor("Close")
            activate("Enter $digit")
            waitFor(if (at < ANSWER.lastIndex) "$digit. $place" else "Solved")
        }
        activate("Home")
        activate("Medium")
        waitFor("Empty. Row 6, column 6")
    }

    @Test
    fun onlyTheShrunkClassesAreThere() {
        val loader = javaClass.classLoader!!
        val shrunk = File(System.getProperty("calcudoku.shrunk")!!).toURI()
        for (kept in listOf(ACTIVITY, "com.sun.jna.Native")) {
            val file = kept.replace('.', '/') + ".class"
            assertEquals(setOf("jar:$shrunk!/$file"), loader.getResources(file).toList().map { "$it" }.toSet())
        }
        val unshrunk = File(System.getProperty("calcudoku.unshrunk")!!)
        for (renamed in listOf("app.calcudoku.ui.GameModel", "app.calcudoku.core.Game")) {
            assertTrue(unshrunk.resolve("own/${renamed.replace('.', '/')}.class").exists())
            assertThrows(ClassNotFoundException::class.java) { loader.loadClass(renamed) }
        }
    }

    private fun activate(pattern: String) {
        waitFor(pattern)
        talkBack.activate(pattern)
    }

    /** The core answers on a thread that cannot be reached from here. The limit only ends a test that has hung. */
    private fun waitFor(pattern: String) {
        val limit = TimeSource.Monotonic.markNow() + 2.minutes
        do {
            talkBack.listen()
            val labels = talkBack.stops().map { it.label }
            check(limit.hasNotPassedNow()) { "No \"$pattern\" among $labels" }
        } while (labels.none { Regex(pattern).matchesAt(it, 0) })
    }

    private companion object {
        const val ACTIVITY = "app.calcudoku.MainActivity"
        const val PUZZLE = "4:a_7a__a_aaba,d2s2m8m3d2a6a4s1"
        const val ANSWER = "2134341212434321"
    }
}

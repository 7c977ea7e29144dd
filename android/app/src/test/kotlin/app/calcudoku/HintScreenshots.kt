package app.calcudoku

import app.calcudoku.core.Action
import app.calcudoku.core.Level
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import java.io.File

/** For `make hint-screenshots`: every screen of a sample of hints, each from a game of its own that hints have played. */
@RunWith(RobolectricTestRunner::class)
class HintScreenshots {
    @get:Rule
    val phone: Phone = Phone()

    private val folder: File = File(System.getProperty("calcudoku.hints")!!).apply { mkdirs() }
    private var games: Int = 0
    private var hints: Int = 0

    @Test
    fun write() {
        for ((level, wanted) in SCREENS) {
            var screens = 0
            while (screens < wanted) screens += sample(level)
        }
    }

    /** Returns how many screens the hint has, or 0 if the game ended first. */
    private fun sample(level: Level): Int {
        val (filled, wantsObvious) = FILLED[games % FILLED.size] to (games % 8 == 2)
        games++
        phone.become(if (hints % 6 == 5) "w360dp-h692dp-night-xhdpi" else "w360dp-h692dp-notnight-xhdpi")
        phone.send(Action.NewGame(level))
        while (!phone.facts.solved) {
            val isDue = phone.facts.digits.run { count { it != '0' } >= filled * length }
            phone.skipOn()
            val isObvious = phone.wayOn.text == "Fill it in"
            if (isDue && isObvious == wantsObvious) return shootHint(level, isObvious)
            do phone.skipOn() while (phone.stage?.panel != null)
        }
        return 0
    }

    private fun shootHint(level: Level, isObvious: Boolean): Int {
        hints++
        var screens = 0
        do {
            phone.settle()
            phone.screenshot().saveAs(folder.resolve("%03d-%s-%02d.png".format(hints, "$level".lowercase(), ++screens)))
            if (isObvious && screens == 2) break
            phone.skipOn()
            // An obvious digit's reason comes after the move.
        } while (isObvious || phone.stage?.panel != null)
        return screens
    }

    private companion object {
        val SCREENS: Map<Level, Int> = mapOf(Level.EASY to 10, Level.MEDIUM to 22, Level.HARD to 28, Level.EXPERT to 15)

        /** How much of the board is full when each sample is taken. */
        val FILLED: List<Double> = listOf(0.0, 0.3, 0.6, 0.1, 0.45, 0.2, 0.7)
    }
}

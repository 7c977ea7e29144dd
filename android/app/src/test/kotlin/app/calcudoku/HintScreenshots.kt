package app.calcudoku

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
    val phone: Phone = Phone(System.getProperty("calcudoku.seed")!!.toLong())

    private val folder: File = File(System.getProperty("calcudoku.hints")!!).apply { mkdirs() }
    private var games: Int = 0
    private var hints: Int = 0

    @Test
    fun write() {
        for ((level, count) in HINTS) {
            val enough = hints + count
            while (hints < enough) sample(level)
        }
    }

    /** Takes none if the game ends first. */
    private fun sample(level: Level) {
        val filled = FILLED[games % FILLED.size]
        val wantsObvious = games % 8 == 2
        // Few hints have several steps, and they are the hardest to get right.
        val wantsLong = level != Level.EASY && !wantsObvious && games % 3 == 1
        games++
        phone.become(if (hints % 6 == 5) "w360dp-h692dp-night-xhdpi" else "w360dp-h692dp-notnight-xhdpi")
        phone.openLevel(level)
        phone.press("New puzzle")
        // A game with moves in it asks first.
        if (phone.model.frame!!.sheet != null) phone.press("New puzzle")
        while (!phone.hasWon) {
            val isDue = phone.digits.run { count { it != '0' } >= filled * length }
            phone.skipOn()
            val isObvious = phone.wayOn.text == "Fill it in"
            if (isDue && isObvious == wantsObvious && (!wantsLong || isLongHint())) return shootHint(level, isObvious)
            do phone.skipOn() while (phone.stage?.panel != null)
        }
    }

    /** Looks at the reason behind the hint's question, and goes back to the question. */
    private fun isLongHint(): Boolean {
        phone.skipOn()
        val isLong = phone.startsLongHint
        phone.press("Close")
        phone.skipOn()
        return isLong
    }

    private fun shootHint(level: Level, isObvious: Boolean) {
        hints++
        var screens = 0
        do {
            phone.settle()
            phone.screenshot().saveAs(folder.resolve("%03d-%s-%02d.png".format(hints, "$level".lowercase(), ++screens)))
            if (isObvious && screens == 2) break
            phone.skipOn()
            // An obvious digit's reason comes after the move.
        } while (isObvious || phone.stage?.panel != null)
    }

    private companion object {
        val HINTS: Map<Level, Int> = mapOf(Level.EASY to 10, Level.MEDIUM to 20, Level.HARD to 22, Level.EXPERT to 12)

        /** How much of the board is full when each sample is taken. */
        val FILLED: List<Double> = listOf(0.0, 0.3, 0.6, 0.1, 0.45, 0.2, 0.7)
    }
}

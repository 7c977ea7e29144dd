package app.calcudoku.desktop

import app.calcudoku.core.Action
import app.calcudoku.core.Game
import app.calcudoku.core.Level
import app.calcudoku.core.Stage
import java.awt.EventQueue
import java.io.File
import java.lang.management.ManagementFactory
import java.lang.management.ThreadMXBean
import kotlin.io.path.createTempDirectory
import kotlin.system.exitProcess
import kotlin.system.measureNanoTime

/** The last rows of `make bench`: the tap that benches/speed times, carried into Kotlin and on to the screen. */
object TapBenchmark {
    private val threads: ThreadMXBean = ManagementFactory.getThreadMXBean()

    @JvmStatic
    fun main(arguments: Array<String>) {
        val folder = createTempDirectory().toFile()
        Game.openSeeded(folder.path, 1).use(::timeBindings)
        // Compose does some of its work on this thread, whichever one draws.
        EventQueue.invokeAndWait { timeDrawing(folder) }
        folder.deleteRecursively()
        // The models' threads would keep the process alive.
        exitProcess(0)
    }

    /** Leaves a 9×9 with every note in every square. */
    private fun timeBindings(game: Game) {
        game.send(Action.NewGame(Level.EXPERT))
        game.send(Action.ToggleNotes)
        // These 810 taps also warm up the JVM.
        for (square in 0..<81) {
            game.send(Action.Select(square))
            (1..9).forEach { game.send(Action.Digit(it)) }
        }
        report("Tap, from Kotlin", List(5000) { measureNanoTime { game.send(Action.Digit(5)) } })
    }

    private fun timeDrawing(folder: File) {
        val openings = List(41) { processorTime { UnseenPhone(folder).close() } }
        report("Open to the first drawn frame, Compose not yet loaded", openings.take(1))
        report("Open to the first drawn frame, again", openings.takeLast(20))
        UnseenPhone(folder).use(::timeTaps)
    }

    private fun timeTaps(phone: UnseenPhone) {
        fun stage(): Stage = phone.model.frame!!.pages.last().stage!!
        phone.model.send(Action.Select(40))
        if (stage().pad.none { it.control.spoken.startsWith("Note") }) phone.model.send(Action.ToggleNotes)
        val key = stage().pad[4].area
        val taps = List(6000) {
            phone.dropDrawing()
            val before = stage().board
            val time = processorTime {
                phone.tap(key)
                phone.draw()
            }
            check(stage().board != before && stage().board.captions.size > 729) { "The tap did not toggle a note" }
            time
        }
        report("Tap, to the drawn board", taps.takeLast(1000))
        val fillings = List(200) { processorTime(phone::fillPixels).also { phone.draw() } }
        report("Fill that frame's pixels, with no graphics chip", fillings)
    }

    /** Of the app's threads together, which leaves out the JVM's compiler and collector. */
    private fun processorTime(work: () -> Unit): Long {
        fun soFar(): Map<Long, Long> = threads.allThreadIds.associateWith(threads::getThreadCpuTime)
        val before = soFar()
        work()
        return soFar().entries.sumOf { (thread, time) -> (time - before.getOrDefault(thread, 0)).coerceAtLeast(0) }
    }

    private fun report(work: String, nanos: List<Long>) {
        val times = nanos.map { it / 1e6 }.sorted()
        val (mean, tail) = times.average() to times[(times.size * 99 - 1) / 100]
        println("| $work | ${times.size} | %.3f | %.3f | %.1f |".format(mean, tail, tail / mean))
    }
}

package app.calcudoku.desktop

import app.calcudoku.core.Action
import app.calcudoku.core.Block
import app.calcudoku.core.Control
import app.calcudoku.core.Game
import app.calcudoku.core.Icon
import app.calcudoku.core.Stage
import app.calcudoku.core.Surroundings
import app.calcudoku.core.TouchPhase
import app.calcudoku.ui.list
import app.calcudoku.ui.shownBoard
import app.calcudoku.ui.stage
import java.awt.EventQueue
import java.io.File
import java.lang.management.ManagementFactory
import java.lang.management.ThreadMXBean
import kotlin.io.path.createTempDirectory
import kotlin.system.exitProcess
import kotlin.system.measureNanoTime

/** The last rows of `make bench`: the tap that benches/speed times, carried into Kotlin and on to the screen. */
object TapBenchmark {
    private const val SIZE: Int = 9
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

    /** Times a tap through the bindings alone. It leaves a 9×9 with every note in every square. */
    private fun timeBindings(game: Game) {
        fun press(control: Control) = game.send(Action.Press(control.id))
        val home = game.send(Action.Adapt(Surroundings())).frame!!.pages.last().list!!
        val expert = home.blocks.filterIsInstance<Block.Row>().first { it.row.control.text == "Expert" }
        var frame = press(expert.row.control).frame!!
        while (game.isWorking()) frame = game.send(Action.Tick).frame ?: frame
        val stage = frame.pages.last().stage!!
        press(stage.notesTool())
        // These 810 taps also warm up the JVM.
        for (square in 0..<SIZE * SIZE) {
            game.send(touchOn(square, TouchPhase.HELD))
            game.send(touchOn(square, TouchPhase.LIFTED))
            stage.pad.forEach { press(it.control) }
        }
        val key = stage.pad[4].control
        report("Tap, from Kotlin", List(5000) { measureNanoTime { press(key) } })
    }

    /** A finger on the middle of a square. Squares are numbered from 0, row by row. */
    private fun touchOn(square: Int, phase: TouchPhase): Action =
        Action.Touch(phase, (square % SIZE + 0.5f) / SIZE, (square / SIZE + 0.5f) / SIZE)

    private fun Stage.notesTool(): Control = tools.first { it.control.icon == Icon.NOTES }.control

    private fun timeDrawing(folder: File) {
        val openings = List(41) { processorTime { OffscreenPhone(folder).close() } }
        report("Open to the first drawn frame, Compose not yet loaded", openings.take(1))
        report("Open to the first drawn frame, again", openings.takeLast(20))
        OffscreenPhone(folder).use(::timeTaps)
    }

    private fun timeTaps(phone: OffscreenPhone) {
        fun stage(): Stage = phone.model.frame!!.pages.last().stage!!
        val middle = SIZE * SIZE / 2
        phone.model.send(touchOn(middle, TouchPhase.HELD))
        phone.model.send(touchOn(middle, TouchPhase.LIFTED))
        if (stage().pad.none { it.control.spoken.startsWith("Note") }) phone.model.press(stage().notesTool())
        val key = stage().pad[4].area
        val taps = List(6000) {
            phone.dropDrawing()
            val before = stage().shownBoard!!.drawing
            val time = processorTime {
                phone.tap(key)
                phone.draw()
            }
            val after = stage().shownBoard!!.drawing
            check(after != before && after.captions.size > SIZE * SIZE * SIZE) { "The tap did not toggle a note" }
            time
        }
        report("Tap, to the drawn board", taps.takeLast(1000))
        val fillings = List(200) { processorTime(phone::fillPixels).also { phone.draw() } }
        report("Fill that frame's pixels, with no graphics chip", fillings)
    }

    /** The nanoseconds that the app's threads spend on [work]. The JVM's compiler and collector are left out. */
    private fun processorTime(work: () -> Unit): Long {
        fun soFar(): Map<Long, Long> = threads.allThreadIds.associateWith(threads::getThreadCpuTime)
        val before = soFar()
        work()
        return soFar().entries.sumOf { (thread, time) -> (time - before.getOrDefault(thread, 0)).coerceAtLeast(0) }
    }

    /** Prints a row of the benchmark's table: the mean and the 99th percentile, in milliseconds. */
    private fun report(work: String, nanos: List<Long>) {
        val times = nanos.map { it / 1e6 }.sorted()
        val mean = times.average()
        val tail = times[(times.size * 99 - 1) / 100]
        println("| $work | ${times.size} | %.3f | %.3f | %.1f |".format(mean, tail, tail / mean))
    }
}

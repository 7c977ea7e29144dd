package app.calcudoku.desktop

import androidx.compose.runtime.snapshots.Snapshot
import androidx.compose.ui.InternalComposeUiApi
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.asComposeCanvas
import androidx.compose.ui.input.pointer.PointerEventType
import androidx.compose.ui.input.pointer.PointerType
import androidx.compose.ui.scene.CanvasLayersComposeScene
import androidx.compose.ui.scene.ComposeScene
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.IntSize
import app.calcudoku.core.Area
import app.calcudoku.core.Game
import app.calcudoku.ui.CalcudokuApp
import app.calcudoku.ui.GameModel
import org.jetbrains.skia.PictureRecorder
import org.jetbrains.skia.Rect
import org.jetbrains.skia.Surface
import java.io.File

/** The app's real screens at a small phone's size, with no window. Making one opens the app and draws its first frame. */
@OptIn(InternalComposeUiApi::class)
internal class OffscreenPhone(folder: File) : AutoCloseable {
    private val game: Lazy<Game> = lazy { Game.openSeeded(folder.path, 1) }
    val model: GameModel = GameModel(game::value)
    private val scene: ComposeScene = CanvasLayersComposeScene(Density(DENSITY), size = IntSize(WIDTH, HEIGHT))
    private val recorder: PictureRecorder = PictureRecorder()
    private val pixels: Lazy<Surface> = lazy { Surface.makeRasterN32Premul(WIDTH, HEIGHT) }
    private var nowNanos: Long = 0

    init {
        scene.setContent { CalcudokuApp(model, boardFont) }
        do {
            draw()
            dropDrawing()
        } while (model.frame == null)
        draw()
    }

    fun tap(area: Area) {
        val middle = Offset(area.x + area.width / 2, area.y + area.height / 2) * DENSITY
        scene.sendPointerEvent(PointerEventType.Press, middle, type = PointerType.Touch)
        scene.sendPointerEvent(PointerEventType.Release, middle, type = PointerType.Touch)
    }

    /** Waits for the core, then composes, lays out and records what to draw, as a phone's main thread does. */
    fun draw() {
        model.awaitSent()
        Snapshot.sendApplyNotifications()
        nowNanos += BETWEEN_FRAMES_NANOS
        val canvas = recorder.beginRecording(Rect.makeWH(WIDTH.toFloat(), HEIGHT.toFloat()))
        scene.render(canvas.asComposeCanvas(), nowNanos)
    }

    /** Plays back the last [draw], which on a phone is the work of the render thread and the graphics chip. */
    fun fillPixels() {
        recorder.finishRecordingAsPicture().use(pixels.value.canvas::drawPicture)
    }

    /** Throws the last [draw] away, in place of [fillPixels]. */
    fun dropDrawing(): Unit = recorder.finishRecordingAsPicture().close()

    override fun close() {
        scene.close()
        model.awaitSent()
        game.value.close()
    }

    private companion object {
        const val DENSITY: Float = 2f
        const val WIDTH: Int = 720
        const val HEIGHT: Int = 1384

        /** The time that each frame moves the clock on. It is enough for one tap's ripple to end before the next. */
        const val BETWEEN_FRAMES_NANOS: Long = 500_000_000
    }
}

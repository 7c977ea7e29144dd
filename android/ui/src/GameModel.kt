package app.calcudoku.ui

import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.referentialEqualityPolicy
import androidx.compose.runtime.setValue
import app.calcudoku.core.Action
import app.calcudoku.core.Control
import app.calcudoku.core.FileRequest
import app.calcudoku.core.Frame
import app.calcudoku.core.GameInterface
import app.calcudoku.core.PictureRequest
import app.calcudoku.core.PrintRequest
import app.calcudoku.core.SharedFile
import app.calcudoku.core.Surroundings
import app.calcudoku.core.TimerText
import app.calcudoku.core.fileFromAnotherApp
import app.calcudoku.core.pictureFromAnotherApp
import java.io.ByteArrayOutputStream
import java.io.FileNotFoundException
import java.io.InputStream
import java.time.temporal.WeekFields
import java.util.Locale
import java.util.TimeZone
import java.util.concurrent.CountDownLatch
import java.util.concurrent.ExecutorService
import java.util.concurrent.Executors
import java.util.concurrent.Future
import java.util.concurrent.ScheduledExecutorService
import java.util.concurrent.TimeUnit

/** Something to do once. Not a data class: the same words twice are two announcements. */
class Cue(val text: String) {
    var isDone: Boolean = false
}

/** Sends actions to the core in order, off the main thread, and holds what came back. Call it from the main thread. */
@Stable
class GameModel(private val open: () -> GameInterface) {
    /** An equal frame counts as new, since Compose can miss one that comes while it first composes an Activity. */
    var frame: Frame? by mutableStateOf(null, referentialEqualityPolicy())
        private set
    var timer: TimerText? by mutableStateOf(null)
        private set
    var announcement: Cue? by mutableStateOf(null)
        private set
    var haptic: Cue? by mutableStateOf(null)
    var motions: Playing? by mutableStateOf(null)
        private set

    /** The id of a control in this frame that a screen reader should move to. */
    var focus: Cue? by mutableStateOf(null)

    /** A file or a picture is being fetched, which takes a while if it is in a cloud drive. */
    var isFetching: Boolean by mutableStateOf(false)
        private set

    var share: SharedFile? by mutableStateOf(null)
    var saveFile: SharedFile? by mutableStateOf(null)
    var print: PrintRequest? by mutableStateOf(null)
    var shareText: String? by mutableStateOf(null)
    var pickFile: FileRequest? by mutableStateOf(null)
    var pickPicture: PictureRequest? by mutableStateOf(null)
    var wantsClipboard: Boolean by mutableStateOf(false)

    private val queue: ScheduledExecutorService = Executors.newSingleThreadScheduledExecutor()
    private val files: ExecutorService = Executors.newSingleThreadExecutor()
    private var game: Lazy<GameInterface> = openLazily()
    private var nextTick: Future<*>? = null

    /** Null until the screen has been measured, so that the first frame already fits it. */
    @Volatile var screen: Surroundings? = null
        set(value) {
            field = value
            adapt()
        }

    var isVisible: Boolean = false
        set(value) {
            field = value
            adapt()
        }

    /** In the player's order. */
    @Volatile var languages: List<Locale> = listOf()
        set(value) {
            field = value
            localize()
        }

    fun press(control: Control): Unit = send(Action.Press(control.id))

    fun send(action: Action): Unit = queue.execute { deliver(action) }

    /** Reads a picked file, which may be slow to come. One that cannot be read is sent empty, and the core says so. */
    fun picked(request: FileRequest, open: () -> InputStream?): Unit = fetch {
        val bytes = runCatching { open()?.use { it.readAtMost(request.mostBytes) } }.getOrNull()
        Action.Picked(request.purpose, bytes ?: ByteArray(0))
    }

    /** Decodes a picture. The core tells the player of a file that cannot be fetched, or that is no picture. */
    fun pictured(decode: (PictureRequest) -> Action.Picture?): Unit = fetch {
        val picture = runCatching { decode(pictureFromAnotherApp()) }
        when (picture.exceptionOrNull()) {
            is FileNotFoundException, is SecurityException -> Action.Picked(fileFromAnotherApp().purpose, ByteArray(0))
            else -> picture.getOrNull() ?: Action.Picture(0, 0, ByteArray(0))
        }
    }

    /** Reads off the main thread, and sends what was read. */
    private fun fetch(read: () -> Action): Unit = files.execute {
        isFetching = true
        val action = read()
        isFetching = false
        send(action)
    }

    /** Once the files that have been asked for are read. */
    fun afterFiles(work: () -> Unit): Unit = files.execute(work)

    /** Writes a file for another app, which may be slow to take it. The core tells the player of a failure. */
    fun handOver(write: () -> Unit): Unit = files.execute { runCatching(write).onFailure { shareFailed() } }

    fun shareFailed(): Unit = send(Action.ShareFailed)

    /** Blocks until the game has let go of its files. Actions wait until the result is called to open it afresh. */
    fun closeGame(): () -> Unit {
        val (closed, released) = CountDownLatch(1) to CountDownLatch(1)
        queue.execute {
            game = openLazily()
            closed.countDown()
            released.await()
            localize()
            adapt()
        }
        closed.await()
        return released::countDown
    }

    /** Blocks until all that was sent has been done and saved. Slow work may still be under way. */
    fun finish() {
        files.submit {}.get()
        queue.submit {}.get()
    }

    private fun openLazily(): Lazy<GameInterface> = lazy { open().apply { send(Action.WorkInBackground) } }

    private fun localize() {
        // The app's own language may have no country, which is what decides the week.
        val home = languages.find { it.country.isNotEmpty() } ?: languages.firstOrNull() ?: return
        val firstWeekday = WeekFields.of(home).firstDayOfWeek.value
        send(Action.Localize(languages.map(Locale::toLanguageTag), firstWeekday))
    }

    private fun adapt() {
        val offset = TimeZone.getDefault().getOffset(System.currentTimeMillis()) / 60_000
        screen?.let { send(Action.Adapt(it.copy(active = isVisible, utcOffsetMinutes = offset))) }
    }

    private fun deliver(action: Action) {
        val update =
            try {
                game.value.send(action)
            } catch (failure: Throwable) {
                // The executor would swallow it, leaving a screen that never answers.
                Thread.currentThread().run { uncaughtExceptionHandler?.uncaughtException(this, failure) }
                throw failure
            }
        if (screen != null) update.frame?.let { frame = it }
        update.announcement?.takeIf { screen?.screenReader == true }?.let { announcement = Cue(it) }
        update.haptic?.let { haptic = Cue(it) }
        if (update.motions.isNotEmpty()) motions = Playing(update.motions)
        // A tick can bring a frame before the screen reader has had time to move.
        if (update.focus != null || (update.frame != null && action != Action.Tick)) focus = update.focus?.let(::Cue)
        update.share?.let { share = it }
        update.saveFile?.let { saveFile = it }
        update.print?.let { print = it }
        update.shareText?.let { shareText = it }
        update.pickFile?.let { pickFile = it }
        update.pickPicture?.let { pickPicture = it }
        if (update.wantsClipboard) wantsClipboard = true
        timer = update.timer
        nextTick?.cancel(false)
        nextTick =
            update.tickAfterMs?.let { queue.schedule({ deliver(Action.Tick) }, it.toLong(), TimeUnit.MILLISECONDS) }
    }
}

/** `readNBytes` needs Android 13. */
private fun InputStream.readAtMost(mostBytes: Int): ByteArray {
    val (all, chunk) = ByteArrayOutputStream() to ByteArray(DEFAULT_BUFFER_SIZE)
    while (all.size() < mostBytes) {
        val count = read(chunk, 0, minOf(chunk.size, mostBytes - all.size()))
        if (count < 0) break
        all.write(chunk, 0, count)
    }
    return all.toByteArray()
}

package app.calcudoku.desktop

import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.ui.window.FrameWindowScope
import app.calcudoku.core.Action
import app.calcudoku.core.PictureRequest
import app.calcudoku.core.wholePictureFile
import app.calcudoku.ui.GameModel
import app.calcudoku.ui.greyPicture
import java.awt.Desktop
import java.awt.EventQueue
import java.awt.FileDialog
import java.awt.datatransfer.DataFlavor
import java.awt.datatransfer.StringSelection
import java.io.File
import javax.imageio.ImageIO
import javax.swing.JOptionPane
import javax.swing.JTextArea
import kotlin.io.path.createTempDirectory

/** Dialogs and the clipboard, in place of a phone's sheets. Dialogs block, so they wait until the frame is drawn. */
@Composable
internal fun FrameWindowScope.Exchange(model: GameModel) {
    fun choose(mode: Int, name: String?): File? = FileDialog(window, "Calcudoku", mode).run {
        file = name
        isVisible = true
        // Without GTK, `files` leaves out a name that was typed.
        file?.let { File(directory, it) }
    }
    LaunchedEffect(model.saveFile, model.share) {
        val file = model.saveFile ?: model.share ?: return@LaunchedEffect
        model.saveFile = null
        model.share = null
        EventQueue.invokeLater { choose(FileDialog.SAVE, file.name)?.run { model.handOver { writeBytes(file.bytes) } } }
    }
    LaunchedEffect(model.print) {
        val file = model.print?.file ?: return@LaunchedEffect
        model.print = null
        // In the computer's PDF viewer, since Java's own way to print a file offers no dialog.
        model.handOver {
            val copy = createTempDirectory("calcudoku").toFile().resolve(file.name)
            Desktop.getDesktop().open(copy.apply { writeBytes(file.bytes) })
        }
    }
    LaunchedEffect(model.pickFile) {
        val request = model.pickFile ?: return@LaunchedEffect
        model.pickFile = null
        EventQueue.invokeLater { choose(FileDialog.LOAD, null)?.let { model.picked(request, it::inputStream) } }
    }
    LaunchedEffect(model.pickPicture) {
        val request = model.pickPicture ?: return@LaunchedEffect
        model.pickPicture = null
        if (request.fromCamera) return@LaunchedEffect model.send(Action.NoCamera)
        EventQueue.invokeLater { choose(FileDialog.LOAD, null)?.let { file -> model.pictured { decode(file, it) } } }
    }
    LaunchedEffect(model.shareText) {
        val text = model.shareText ?: return@LaunchedEffect
        model.shareText = null
        window.toolkit.systemClipboard.setContents(StringSelection(text), null)
        // Shown as it was copied, so that the window needs no words of its own.
        val copied = JTextArea(text, 6, 32).apply {
            isEditable = false
            lineWrap = true
        }
        EventQueue.invokeLater {
            JOptionPane.showMessageDialog(window, copied, window.title, JOptionPane.PLAIN_MESSAGE)
        }
    }
    LaunchedEffect(model.wantsClipboard) {
        if (!model.wantsClipboard) return@LaunchedEffect
        model.wantsClipboard = false
        val text = runCatching { window.toolkit.systemClipboard.getData(DataFlavor.stringFlavor) as String }
        model.send(Action.Load(text.getOrDefault("")))
    }
}

private fun decode(file: File, request: PictureRequest): Action.Picture? {
    // Java's decoder would show grey for the missing part.
    val bytes = wholePictureFile(file.readBytes()) ?: return null
    return ImageIO.createImageInputStream(bytes.inputStream()).use {
        val reader = ImageIO.getImageReaders(it).next().apply { input = it }
        val (width, height) = reader.getWidth(0) to reader.getHeight(0)
        if (width.toLong() * height > request.mostPixels) return Action.Picture(width, height, ByteArray(0))
        val image = reader.read(0)
        greyPicture(width, height) { y, row -> image.getRGB(0, y, width, 1, row, 0, width) }
    }
}

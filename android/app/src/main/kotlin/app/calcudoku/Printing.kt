package app.calcudoku

import android.os.Bundle
import android.os.CancellationSignal
import android.os.ParcelFileDescriptor
import android.print.PageRange
import android.print.PrintAttributes
import android.print.PrintAttributes.MediaSize
import android.print.PrintDocumentAdapter
import android.print.PrintDocumentInfo
import android.print.PrintJob
import android.print.PrintManager
import androidx.activity.ComponentActivity
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import app.calcudoku.core.PrintRequest
import app.calcudoku.ui.GameModel
import java.io.FileOutputStream

private val papers: Map<String, MediaSize> = mapOf("a4" to MediaSize.ISO_A4, "letter" to MediaSize.NA_LETTER)

/** The system's print dialog. */
@Composable
internal fun ComponentActivity.Printing(model: GameModel) {
    LaunchedEffect(model.print) {
        val request = model.print ?: return@LaunchedEffect
        model.print = null
        val paper = PrintAttributes.Builder().apply { papers[request.paper]?.let(::setMediaSize) }.build()
        val name = request.file.name.substringBeforeLast('.')
        // There is no job on a device that cannot print.
        val job: PrintJob? = getSystemService(PrintManager::class.java).print(name, PdfAdapter(request, model), paper)
        if (job == null) model.shareFailed()
    }
}

/** Hands over the whole PDF, whatever is asked for. The system picks the pages and fits them to the paper. */
private class PdfAdapter(private val request: PrintRequest, private val model: GameModel) : PrintDocumentAdapter() {
    override fun onLayout(
        old: PrintAttributes?,
        new: PrintAttributes,
        cancellation: CancellationSignal?,
        callback: LayoutResultCallback,
        extras: Bundle?,
    ) {
        val document = PrintDocumentInfo.Builder(request.file.name).setPageCount(request.pages)
        callback.onLayoutFinished(document.setContentType(PrintDocumentInfo.CONTENT_TYPE_DOCUMENT).build(), old != new)
    }

    override fun onWrite(
        pages: Array<PageRange>,
        destination: ParcelFileDescriptor,
        cancellation: CancellationSignal?,
        callback: WriteResultCallback,
    ): Unit = model.handOver {
        // The dialog shows a failure itself, and closes the descriptor.
        runCatching { FileOutputStream(destination.fileDescriptor).write(request.file.bytes) }
            .onSuccess { callback.onWriteFinished(arrayOf(PageRange.ALL_PAGES)) }
            .onFailure { callback.onWriteFailed(null) }
    }
}

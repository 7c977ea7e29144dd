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
import app.calcudoku.core.Failure
import app.calcudoku.core.Paper
import app.calcudoku.core.PrintRequest
import app.calcudoku.ui.GameModel
import java.io.FileOutputStream

/** Opens the system's print dialog, set to the paper that the PDF was drawn for. */
internal fun ComponentActivity.openPrintDialog(request: PrintRequest, model: GameModel) {
    val size =
        when (request.paper) {
            Paper.A4 -> MediaSize.ISO_A4
            Paper.LETTER -> MediaSize.NA_LETTER
        }
    val attributes = PrintAttributes.Builder().setMediaSize(size).build()
    val name = request.file.name.substringBeforeLast('.')
    // There is no job on a device that cannot print.
    val job: PrintJob? = getSystemService(PrintManager::class.java).print(name, PdfAdapter(request, model), attributes)
    if (job == null) model.report(Failure.CouldNotShare)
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
    ): Unit = model.writeFile {
        // The dialog shows a failure itself, and closes the descriptor.
        runCatching { FileOutputStream(destination.fileDescriptor).write(request.file.bytes) }
            .onSuccess { callback.onWriteFinished(arrayOf(PageRange.ALL_PAGES)) }
            .onFailure { callback.onWriteFailed(null) }
    }
}

package app.calcudoku

import android.app.PendingIntent
import android.content.Intent
import android.os.Bundle
import android.os.ParcelFileDescriptor
import android.print.PageRange
import android.print.PrintAttributes
import android.print.PrintDocumentInfo
import android.print.PrintJobInfo
import android.print.PrintManager
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config
import org.robolectric.util.ReflectionHelpers
import java.lang.reflect.Proxy

/** The test stands where Android's print service does, behind the real `PrintManager`. */
@RunWith(RobolectricTestRunner::class)
@Config(qualifiers = "w360dp-h740dp-xhdpi")
class PrintTest {
    @get:Rule
    val phone = Phone()

    /** The arguments of the last call to each method of the service and its callbacks. */
    private val calls = mutableMapOf<String, List<Any?>>()

    private inline fun <reified T> argument(method: String) = calls.getValue(method).filterIsInstance<T>().single()

    private fun recorder(name: String, reply: Any? = null): Any =
        Proxy.newProxyInstance(javaClass.classLoader, arrayOf(Class.forName(name))) { _, method, arguments ->
            calls[method.name] = arguments.orEmpty().toList()
            reply
        }

    private fun connect(service: Any?) =
        ReflectionHelpers.setField(phone.activity.getSystemService(PrintManager::class.java), "mService", service)

    private fun askAdapter(method: String, vararg arguments: Any) {
        val adapter = calls.getValue("print")[1]!!
        val methods = Class.forName("android.print.IPrintDocumentAdapter").methods
        methods.single { it.name == method }.invoke(adapter, *arguments)
        phone.settle()
    }

    private fun assertPrintsOn(paper: String, size: PrintAttributes.MediaSize, widthInPoints: Int) {
        val started = Bundle().apply {
            putParcelable("android.print.intent.extra.EXTRA_PRINT_JOB", PrintJobInfo.Builder(null).build())
            putParcelable("android.print.intent.extra.EXTRA_PRINT_DIALOG_INTENT", dialog())
        }
        connect(recorder("android.print.IPrintManager", started))
        phone.tap("Custom", "Print", paper, "Print \\d+ pages")
        val asked = argument<PrintAttributes>("print")
        assertEquals(size, asked.mediaSize)

        val none = PrintAttributes.Builder().build()
        askAdapter("layout", none, asked, recorder("android.print.ILayoutResultCallback"), Bundle(), 1)
        assertTrue("The spooler asks for no pages unless they are new", argument<Boolean>("onLayoutFinished"))
        val spooled = phone.application.cacheDir.resolve("spooled.pdf")
        val pipe = ParcelFileDescriptor.open(spooled, ParcelFileDescriptor.parseMode("w"))
        askAdapter("write", arrayOf(PageRange(0, 0)), pipe, recorder("android.print.IWriteResultCallback"), 2)

        val pdf = spooled.readText().trim()
        assertTrue(pdf.startsWith("%PDF") && "/Count 6" in pdf && pdf.endsWith("%%EOF"))
        val widths = Regex("/MediaBox \\[0 0 (\\d+)").findAll(pdf).map { it.groupValues[1].toInt() }
        assertEquals(setOf(widthInPoints), widths.toSet())
        val pages = Regex("/Type /Page\\b").findAll(pdf).count()
        assertEquals(pages, argument<PrintDocumentInfo>("onLayoutFinished").pageCount)
        assertEquals(listOf(PageRange.ALL_PAGES), argument<Array<*>>("onWriteFinished").toList())
        assertTrue(phone.controls().none { it.label == "OK" })
    }

    private fun dialog() =
        PendingIntent.getActivity(phone.application, 0, Intent("print"), PendingIntent.FLAG_IMMUTABLE).intentSender

    @Test fun onA4() = assertPrintsOn("A4", PrintAttributes.MediaSize.ISO_A4, 595)

    @Test fun onLetter() = assertPrintsOn(".*Letter", PrintAttributes.MediaSize.NA_LETTER, 612)

    @Test
    fun aDeviceThatCannotPrintSaysSo() {
        connect(null)
        phone.tap("Custom", "Print", "Print \\d+ pages")
        phone.assertShows("could not be saved or sent")
    }
}

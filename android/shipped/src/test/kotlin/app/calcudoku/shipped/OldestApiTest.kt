package app.calcudoku.shipped

import org.codehaus.mojo.animal_sniffer.SignatureBuilder
import org.codehaus.mojo.animal_sniffer.SignatureChecker
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Test
import java.io.ByteArrayOutputStream
import java.io.File
import java.io.PrintStream

class OldestApiTest {
    private val unshrunk = File(System.getProperty("calcudoku.unshrunk")!!)
    private val own = unshrunk.resolve("own")

    @Test
    fun theAppCallsOnlyWhatAndroid8Has() {
        assertTrue(own.resolve("app/calcudoku/MainActivity.class").exists())
        val report = ByteArrayOutputStream()
        val logger = PrintWriterLogger(PrintStream(report))
        val checker = SignatureChecker(allThatThePhoneHas().inputStream(), setOf(), logger)
        checker.setSourcePath(listOf())
        // Such a function is called only behind a check of the version.
        checker.setAnnotationTypes(listOf("androidx.annotation.RequiresApi"))
        checker.process(own)
        assertFalse("$report", checker.isSignatureBroken)
    }

    /** The app's classes are listed, not ignored, so that a call to a method that they inherit is checked too. */
    private fun allThatThePhoneHas(): ByteArray {
        val signatures = ByteArrayOutputStream()
        File(System.getProperty("calcudoku.oldestApi")!!).inputStream().use { android ->
            val builder = SignatureBuilder(arrayOf(android), signatures, PrintWriterLogger(System.out))
            builder.process(unshrunk.resolve("libraries").listFiles()!! + own)
            builder.close()
        }
        return signatures.toByteArray()
    }
}

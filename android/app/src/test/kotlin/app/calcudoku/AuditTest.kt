package app.calcudoku

import androidx.activity.compose.setContent
import androidx.compose.foundation.clickable
import androidx.compose.foundation.focusable
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.offset
import androidx.compose.foundation.layout.size
import androidx.compose.material3.Text
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner

/** ScreenshotTest audits every page. This shows that the audit can fail. */
@RunWith(RobolectricTestRunner::class)
class AuditTest {
    @get:Rule
    val phone = Phone()

    @Test
    fun eachPlantedFaultIsFound() {
        val planted =
            listOf(Triple("Sound", 0, 48), Triple("", 60, 48), Triple("Tiny", 120, 40), Triple("Over", 10, 48))
        phone.activity.setContent {
            Box {
                for ((label, top, side) in planted) {
                    Box(Modifier.offset(y = top.dp).size(side.dp).clickable {}.semantics { contentDescription = label })
                }
            }
        }
        val faults = faultsIn(phone.controls()).map { it.substringBefore(" at ") }
        assertEquals(listOf("no label", "too small: Tiny", "overlap: Sound and Over"), faults)
    }

    @Test
    fun eachFaultThatOnlyAScreenReaderMeetsIsFound() {
        fun Modifier.control(label: String) = size(48.dp).clickable {}.semantics { contentDescription = label }
        phone.activity.setContent {
            Box(Modifier.fillMaxSize()) {
                Box(Modifier.control("Covered"))
                Box(Modifier.control("Sound"))
                Box(Modifier.offset(y = 60.dp).control("Twice")) { Text("2") }
                Box(Modifier.offset(y = 120.dp).size(48.dp).focusable())
            }
        }
        val faults = faultsForAReader(phone.controls()).map { it.substringBefore(" at ") }
        assertEquals(listOf("out of reach: Covered", "Twice is read as: Twice, 2", "a silent stop"), faults)
    }
}

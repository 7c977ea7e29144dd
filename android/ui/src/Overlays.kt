package app.calcudoku.ui

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.ExperimentalMaterial3Api
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.ModalBottomSheet
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.material3.rememberModalBottomSheetState
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.calcudoku.core.Action
import app.calcudoku.core.Page
import app.calcudoku.core.Panel
import app.calcudoku.core.ProgressCard

/** A small page that slides up over the others. It also shows the card of any slow work. */
@OptIn(ExperimentalMaterial3Api::class)
@Composable
internal fun SheetView(page: Page, progress: ProgressCard?) {
    val model = LocalModel.current
    val list = page.list ?: return
    val state = rememberModalBottomSheetState(skipPartiallyExpanded = true)
    val close = { model.send(Action.Back(page.id)) }
    // Without a title, a screen reader would say only "Bottom Sheet".
    val titled = Modifier.semantics { paneTitle = page.bar.title }
    // Material's handle is a control under 48 dp wide, and every sheet has a button that closes it.
    ModalBottomSheet(close, titled, sheetState = state, dragHandle = null) {
        Announcer()
        Column(
            Modifier.closesOnEscape(close).verticalScroll(rememberScrollState()).padding(24.dp, 24.dp, 24.dp, 16.dp),
            Arrangement.spacedBy(8.dp),
        ) {
            Text(page.bar.title, Modifier.semantics { heading() }, style = MaterialTheme.typography.titleLarge)
            list.blocks.forEach { BlockView(it, isLow = false) }
            progress?.let { ProgressView(it, Modifier.align(Alignment.CenterHorizontally)) }
            ButtonGroup(list.buttons, inRow = false, Modifier.padding(top = 16.dp))
        }
    }
}

/** A card with a message, which floats over the top of the page until one of its buttons is pressed. */
@Composable
internal fun NoticeView(notice: Panel, modifier: Modifier = Modifier) {
    val card = modifier.padding(8.dp).widthIn(max = 480.dp).fillMaxWidth().semantics { paneTitle = notice.body }
    Surface(card, CardShape, shadowElevation = 8.dp, border = floatingEdge) {
        Column(Modifier.verticalScroll(rememberScrollState()).padding(20.dp, 16.dp), Arrangement.spacedBy(4.dp)) {
            Text(notice.title, style = MaterialTheme.typography.titleMedium)
            Text(notice.body, style = MaterialTheme.typography.bodyMedium)
            Row(Modifier.align(Alignment.End).padding(top = 4.dp), Arrangement.spacedBy(8.dp)) {
                notice.buttons.forEach { ControlButton(it) }
            }
        }
    }
}

package app.calcudoku.ui

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.WindowInsetsSides
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.only
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.layout.windowInsetsBottomHeight
import androidx.compose.foundation.layout.windowInsetsPadding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.calcudoku.core.BlockList
import app.calcudoku.core.Page

/** Blocks that scroll between the bar and the buttons, or under the system's bar when there are no buttons. */
@Composable
internal fun ListPage(page: Page, list: BlockList) {
    val insets = safeArea.only(WindowInsetsSides.Top + WindowInsetsSides.Horizontal)
    Box(Modifier.fillMaxSize().windowInsetsPadding(insets).semantics { paneTitle = page.bar.title }) {
        val hasBar = page.bar.title.isNotEmpty()
        val columns = listOf(list.blocks, list.secondColumn).filter { it.isNotEmpty() }
        val column = Modifier.widthIn(max = if (columns.size > 1) 900.dp else 600.dp).fillMaxWidth()
        Column(horizontalAlignment = Alignment.CenterHorizontally) {
            if (hasBar) BarView(page.bar, column.height(if (page.bar.back == null && !page.isLow) 72.dp else 56.dp))
            Column(
                Modifier.weight(1f).fillMaxWidth().verticalScroll(key(list.part) { rememberScrollState() }),
                if (hasBar) Arrangement.Top else Arrangement.Center,
                Alignment.CenterHorizontally,
            ) {
                Row(column.padding(16.dp, 4.dp, 16.dp, 12.dp), Arrangement.spacedBy(16.dp)) {
                    for (blocks in columns) {
                        Column(Modifier.weight(1f).semantics { isTraversalGroup = true }, Arrangement.spacedBy(8.dp)) {
                            blocks.forEach { BlockView(it, page.isLow) }
                        }
                    }
                }
                if (list.buttons.isEmpty() && list.footer == null) Spacer(Modifier.windowInsetsBottomHeight(safeArea))
            }
            list.footer?.let {
                Column(column.windowInsetsPadding(safeArea).padding(vertical = 2.dp)) { BlockView(it, page.isLow) }
            }
            if (list.buttons.isNotEmpty()) {
                ButtonGroup(
                    list.buttons,
                    page.isLow || list.hasButtonRow,
                    Modifier.widthIn(max = 600.dp).windowInsetsPadding(safeArea).padding(16.dp, 4.dp, 16.dp, 12.dp),
                )
            }
        }
    }
}

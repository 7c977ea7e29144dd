package app.calcudoku.ui

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.width
import androidx.compose.material3.Button
import androidx.compose.material3.ButtonDefaults
import androidx.compose.material3.DropdownMenu
import androidx.compose.material3.DropdownMenuItem
import androidx.compose.material3.IconButton
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.disabled
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.selected
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.stateDescription
import androidx.compose.ui.semantics.text
import androidx.compose.ui.text.AnnotatedString
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import app.calcudoku.core.Control
import app.calcudoku.core.Dropdown
import app.calcudoku.core.Emphasis
import app.calcudoku.core.Icon
import app.calcudoku.core.TopBar

/** The opacity of a control that would do nothing, as Material has it. */
internal const val DIMMED_ALPHA: Float = 0.38f

/** Sets what a screen reader says of a control. */
internal fun Modifier.spoken(control: Control): Modifier = semantics {
    contentDescription = control.spoken
    control.spokenState?.let { stateDescription = it }
    if (control.selected && control.spokenState == null) selected = true
    if (control.dimmed) disabled()
}

/** Hides something from screen readers, such as a control's text, which would be read after its label. */
internal fun Modifier.unspoken(): Modifier = clearAndSetSemantics {}

/** A filled button with the control's text, or with its icon if it has no text. */
@Composable
internal fun ControlButton(control: Control, modifier: Modifier = Modifier) {
    val model = LocalModel.current
    val scheme = MaterialTheme.colorScheme
    val colors =
        when (control.emphasis) {
            Emphasis.PLAIN -> ButtonDefaults.filledTonalButtonColors()
            Emphasis.PROMINENT -> ButtonDefaults.buttonColors()
            Emphasis.DESTRUCTIVE -> ButtonDefaults.buttonColors(scheme.error, scheme.onError)
        }
    val padding = PaddingValues(horizontal = if (control.text.isEmpty()) 0.dp else 12.dp, vertical = 6.dp)
    val placed = modifier.heightIn(min = 48.dp).spoken(control)
    Button({ model.press(control) }, placed, colors = colors, contentPadding = padding) {
        if (control.text.isEmpty() && control.icon != null) {
            IconView(control.icon)
        } else {
            FittedText(control.text, Modifier.unspoken())
        }
    }
}

/** Buttons side by side. Each new [focusOnLast] brings a screen reader to the last of them. */
@Composable
internal fun ButtonRow(buttons: List<Control>, modifier: Modifier = Modifier, focusOnLast: OneOff<*>? = null) {
    Row(modifier, Arrangement.spacedBy(8.dp), Alignment.CenterVertically) {
        for (button in buttons) {
            // A button's share of the width follows its letters, so a long label does not wrap beside a short one.
            val share = button.text.length.coerceAtLeast(if (button.isMain) 11 else 8).toFloat()
            val width = if (button.text.isEmpty()) Modifier.width(48.dp) else Modifier.weight(share)
            val focusRequest = if (button == buttons.last()) focusOnLast else null
            // Keyed, so that a screen reader stays on a button whose words change.
            key(button.id) { ControlButton(button, width.takesReaderFocus(focusRequest)) }
        }
    }
}

/** Buttons one above the other, or in a row with the first at its end. */
@Composable
internal fun ButtonGroup(buttons: List<Control>, inRow: Boolean, modifier: Modifier = Modifier) {
    if (inRow) {
        ButtonRow(buttons.reversed(), modifier)
    } else {
        Column(modifier, Arrangement.spacedBy(8.dp)) { buttons.forEach { ControlButton(it, Modifier.fillMaxWidth()) } }
    }
}

/** The top of a page: Back, the title, the timer, the buttons and the menu. */
@Composable
internal fun BarView(bar: TopBar, modifier: Modifier = Modifier): Unit = LimitedTextScale {
    val type = MaterialTheme.typography
    Row(modifier.padding(horizontal = 4.dp), verticalAlignment = Alignment.CenterVertically) {
        bar.back?.let { BarButton(it) }
        FittedText(
            bar.title,
            Modifier.weight(1f).padding(start = if (bar.back == null) 16.dp else 4.dp).clearAndSetSemantics {
                heading()
                text = AnnotatedString(bar.title)
            },
            style = if (bar.back == null) type.headlineMedium else type.titleLarge,
            maxLines = 1,
            align = TextAlign.Start,
        )
        if (bar.showsTimer) TimerView()
        bar.actions.forEach { BarButton(it) }
        bar.menu?.let { MenuView(it) }
    }
}

@Composable
private fun TimerView() {
    val timer = LocalModel.current.timer ?: return
    Text(
        timer.text,
        Modifier.padding(horizontal = 4.dp).clearAndSetSemantics { contentDescription = timer.spoken },
        color = MaterialTheme.colorScheme.onSurfaceVariant,
        style = MaterialTheme.typography.bodyLarge.copy(fontFeatureSettings = "tnum"),
    )
}

/** A button with no fill. It shows the control's icon, or its text if it has no icon. */
@Composable
internal fun BarButton(control: Control) {
    val model = LocalModel.current
    val placed = Modifier.alpha(if (control.dimmed) DIMMED_ALPHA else 1f).spoken(control)
    if (control.icon == null) {
        TextButton({ model.press(control) }, placed.height(48.dp)) {
            FittedText(control.text, Modifier.unspoken(), maxLines = 1)
        }
    } else {
        IconButton({ model.press(control) }, placed.size(48.dp)) { IconView(control.icon) }
    }
}

@Composable
private fun MenuView(menu: Dropdown) {
    val model = LocalModel.current
    var isOpen by remember { mutableStateOf(false) }
    Box {
        IconButton({ isOpen = true }, Modifier.size(48.dp).semantics { contentDescription = menu.spoken }) {
            IconView(Icon.MENU)
        }
        DropdownMenu(isOpen, { isOpen = false }, shape = MaterialTheme.shapes.large, border = floatingEdge) {
            for (item in menu.items) {
                DropdownMenuItem(
                    text = { Text(item.text, Modifier.padding(end = 12.dp).unspoken()) },
                    onClick = {
                        isOpen = false
                        model.press(item)
                    },
                    modifier = Modifier.spoken(item),
                    leadingIcon = { item.icon?.let { IconView(it) } },
                )
            }
        }
    }
}

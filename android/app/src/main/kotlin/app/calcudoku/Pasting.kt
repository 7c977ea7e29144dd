package app.calcudoku

import android.content.ClipboardManager
import android.content.Context
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import app.calcudoku.core.Action
import app.calcudoku.ui.GameModel

/** The system's clipboard. */
@Composable
internal fun Context.Pasting(model: GameModel) {
    LaunchedEffect(model.wantsClipboard) {
        if (!model.wantsClipboard) return@LaunchedEffect
        model.wantsClipboard = false
        val clip = getSystemService(ClipboardManager::class.java).primaryClip
        // A clip can have several items, and a picture among them has no text.
        val texts = (0..<(clip?.itemCount ?: 0)).mapNotNull { clip?.getItemAt(it)?.text }
        model.send(Action.Load(texts.joinToString("\n")))
    }
}

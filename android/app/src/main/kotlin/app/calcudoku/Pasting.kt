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
        val clip = getSystemService(ClipboardManager::class.java).primaryClip?.takeIf { it.itemCount > 0 }
        model.send(Action.Load(clip?.getItemAt(0)?.text?.toString().orEmpty()))
    }
}

package app.calcudoku

import android.graphics.Color
import android.view.WindowManager
import android.view.accessibility.AccessibilityManager
import androidx.activity.ComponentActivity
import androidx.activity.SystemBarStyle
import androidx.activity.compose.BackHandler
import androidx.activity.enableEdgeToEdge
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.produceState
import app.calcudoku.core.Action
import app.calcudoku.ui.GameModel

/** Does what a frame asks of the window: Back, the colour of the system's icons, and staying awake. */
@Composable
internal fun ComponentActivity.WindowEffects(model: GameModel) {
    val frame = model.frame ?: return
    BackHandler(enabled = frame.pages.size > 1) { model.send(Action.Back(frame.pages.last().id)) }
    LaunchedEffect(frame.palette.dark) {
        val bars = SystemBarStyle.auto(Color.TRANSPARENT, Color.TRANSPARENT) { frame.palette.dark }
        enableEdgeToEdge(bars, bars)
    }
    LaunchedEffect(frame.keepsScreenOn) {
        val flag = WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON
        window.setFlags(if (frame.keepsScreenOn) flag else 0, flag)
    }
}

/** Whether a screen reader such as TalkBack is on. The caller is composed again when that changes. */
@Composable
internal fun ComponentActivity.hasScreenReader(): Boolean {
    val manager = getSystemService(AccessibilityManager::class.java)
    val isOn by produceState(manager.isTouchExplorationEnabled) {
        val listener = AccessibilityManager.TouchExplorationStateChangeListener { value = it }
        manager.addTouchExplorationStateChangeListener(listener)
        awaitDispose { manager.removeTouchExplorationStateChangeListener(listener) }
    }
    return isOn
}

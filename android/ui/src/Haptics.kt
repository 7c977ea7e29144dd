package app.calcudoku.ui

import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.ui.hapticfeedback.HapticFeedbackType
import androidx.compose.ui.platform.LocalHapticFeedback

private val haptics: Map<String, HapticFeedbackType> =
    mapOf(
        "entry" to HapticFeedbackType.VirtualKey,
        "error" to HapticFeedbackType.Reject,
        "win" to HapticFeedbackType.Confirm,
    )

@Composable
internal fun Haptics() {
    val model = LocalModel.current
    val feedback = LocalHapticFeedback.current
    LaunchedEffect(model.haptic) {
        haptics[model.haptic?.text]?.let(feedback::performHapticFeedback)
        model.haptic = null
    }
}

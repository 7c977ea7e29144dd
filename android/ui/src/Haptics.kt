package app.calcudoku.ui

import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.ui.hapticfeedback.HapticFeedbackType
import androidx.compose.ui.platform.LocalHapticFeedback
import app.calcudoku.core.Haptic

/** Plays each vibration that the core asks for. */
@Composable
internal fun Haptics() {
    val haptic = LocalModel.current.haptic
    val feedback = LocalHapticFeedback.current
    LaunchedEffect(haptic) {
        if (haptic == null || haptic.isDone) return@LaunchedEffect
        haptic.isDone = true
        feedback.performHapticFeedback(haptic.value.feedbackType)
    }
}

private val Haptic.feedbackType: HapticFeedbackType
    get() = when (this) {
        Haptic.ENTRY -> HapticFeedbackType.VirtualKey
        Haptic.ERROR -> HapticFeedbackType.Reject
        Haptic.WIN -> HapticFeedbackType.Confirm
    }

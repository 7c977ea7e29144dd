package app.calcudoku.ui

import androidx.compose.foundation.focusable
import androidx.compose.foundation.gestures.awaitEachGesture
import androidx.compose.foundation.gestures.awaitFirstDown
import androidx.compose.foundation.gestures.calculateCentroid
import androidx.compose.foundation.gestures.calculateZoom
import androidx.compose.foundation.layout.Box
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.remember
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clipToBounds
import androidx.compose.ui.input.pointer.AwaitPointerEventScope
import androidx.compose.ui.input.pointer.PointerInputChange
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.LocalViewConfiguration
import androidx.compose.ui.platform.ViewConfiguration
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.onClick
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.DpSize
import app.calcudoku.core.Action
import app.calcudoku.core.Area
import app.calcudoku.core.ShownBoard
import app.calcudoku.core.Tile
import app.calcudoku.core.TouchPhase

/** The modifier that keeps the system's Back gesture off an area. It does nothing in a window. */
internal val LocalGestureExclusion: ProvidableCompositionLocal<Modifier> = staticCompositionLocalOf { Modifier }

/** The board's drawing, the touches on it, and a node over each square for screen readers. */
@Composable
internal fun BoardView(board: ShownBoard, area: Area) {
    val model = LocalModel.current
    val touches = Modifier.pointerInput(model) { awaitEachGesture { if (reportTouch(model)) reportPinch(model) } }
    Box(Modifier.at(area).clipToBounds().then(touches).semantics { isTraversalGroup = true }) {
        DrawingView(board.drawing)
        CompositionLocalProvider(LocalViewConfiguration provides withExactTargets()) {
            board.squares.forEach { SquareNode(it) }
        }
        board.overlay?.let { DrawingView(it) }
        board.dragArea?.let { Box(Modifier.at(it).then(LocalGestureExclusion.current)) }
    }
}

/** An invisible box through which a screen reader reads and presses one square. */
@Composable
private fun SquareNode(square: Tile) {
    val model = LocalModel.current
    val activation = Modifier.semantics {
        onClick {
            model.press(square.control)
            true
        }
    }
    Box(Modifier.at(square.area).then(activation).spokenTile(square, isTabStop = false).focusable())
}

/** Reports one finger to the core until it lifts. Returns true if a second finger joins it first. */
private suspend fun AwaitPointerEventScope.reportTouch(model: GameModel): Boolean {
    var touch: PointerInputChange = awaitFirstDown()
    fun report(phase: TouchPhase): Unit =
        model.send(Action.Touch(phase, touch.position.x / size.width, touch.position.y / size.height))
    var ending = TouchPhase.CANCELLED
    try {
        while (touch.pressed) {
            report(TouchPhase.HELD)
            val changes = awaitPointerEvent().changes
            if (changes.count { it.pressed } > 1) return true
            touch = changes.find { it.id == touch.id && !it.isConsumed } ?: return false
        }
        ending = TouchPhase.LIFTED
        return false
    } finally {
        report(ending)
    }
}

/** Reports each move of two fingers to the core, until every finger has lifted. */
private suspend fun AwaitPointerEventScope.reportPinch(model: GameModel) {
    do {
        val event = awaitPointerEvent()
        if (event.changes.count { it.pressed && it.previousPressed } > 1) {
            val from = event.calculateCentroid(useCurrent = false) / size.width.toFloat()
            val to = event.calculateCentroid(useCurrent = true) / size.width.toFloat()
            model.send(Action.Pinch(event.calculateZoom(), from.x, from.y, to.x, to.y))
        }
    } while (event.changes.any { it.pressed })
}

/** Turns off Compose's smallest touch target, which would grow a square under 48 dp over its neighbours. */
@Composable
private fun withExactTargets(): ViewConfiguration {
    val usual = LocalViewConfiguration.current
    return remember(usual) {
        object : ViewConfiguration by usual {
            override val minimumTouchTargetSize: DpSize = DpSize.Zero
        }
    }
}

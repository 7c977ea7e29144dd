package app.calcudoku.ui

import androidx.compose.animation.AnimatedContent
import androidx.compose.animation.AnimatedContentTransitionScope
import androidx.compose.animation.ContentTransform
import androidx.compose.animation.core.tween
import androidx.compose.animation.fadeIn
import androidx.compose.animation.fadeOut
import androidx.compose.animation.slideInHorizontally
import androidx.compose.animation.slideOutHorizontally
import androidx.compose.animation.togetherWith
import androidx.compose.foundation.isSystemInDarkTheme
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.displayCutout
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.systemBars
import androidx.compose.foundation.layout.union
import androidx.compose.foundation.layout.windowInsetsPadding
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveableStateHolder
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.MotionDurationScale
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.LocalLayoutDirection
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.unit.LayoutDirection
import androidx.compose.ui.unit.dp
import app.calcudoku.core.Frame
import app.calcudoku.core.Page
import app.calcudoku.core.Surroundings

internal val LocalModel: ProvidableCompositionLocal<GameModel> = staticCompositionLocalOf { error("No model") }

/** Clear of the system's bars and the camera, but not of the keyboard, which must not resize the board. */
internal val safeArea: WindowInsets
    @Composable get() {
        val insets = WindowInsets.systemBars.union(WindowInsets.displayCutout)
        // It follows the window by itself, and one that compares as new has the whole page laid out again.
        return remember { insets }
    }

/** Draws the core's frames, and knows nothing of the game. [edgeGuard] keeps the system's gestures off an area. */
@Composable
fun CalcudokuApp(
    model: GameModel,
    boardFont: FontFamily,
    hasScreenReader: Boolean = false,
    edgeGuard: (Modifier) -> Modifier = { it },
) {
    ScreenMeasure(model, hasScreenReader)
    val frame = model.frame ?: return
    CompositionLocalProvider(
        LocalModel provides model,
        LocalCaptionLayouts provides rememberCaptionLayouts(boardFont),
        LocalLayoutDirection provides if (frame.isRightToLeft) LayoutDirection.Rtl else LayoutDirection.Ltr,
        LocalEdgeGuard provides edgeGuard,
        LocalHasScreenReader provides hasScreenReader,
    ) {
        PaletteTheme(frame.palette) {
            Surface(Modifier.fillMaxSize(), color = MaterialTheme.colorScheme.background) { FrameView(frame) }
        }
    }
}

/** Apart from the frame, so that a tap does not measure the screen again. */
@Composable
private fun ScreenMeasure(model: GameModel, hasScreenReader: Boolean) {
    BoxWithConstraints(Modifier.fillMaxSize().windowInsetsPadding(safeArea)) {
        val screen =
            Surroundings(
                dark = isSystemInDarkTheme(),
                width = maxWidth.value,
                height = maxHeight.value,
                textScale = LocalDensity.current.fontScale,
                screenReader = hasScreenReader,
            )
        LaunchedEffect(model, screen) {
            // If that changes later, the system's own scale still ends each motion at once.
            model.screen = screen.copy(reducesMotion = coroutineContext[MotionDurationScale]?.scaleFactor == 0f)
        }
    }
}

private data class Place(val id: String, val depth: Int)

/** Keeps a page to draw while it slides away. */
private class LastSeen(var page: Page)

@Composable
private fun FrameView(frame: Frame) {
    Box {
        if (frame.sheet == null) Announcer(Modifier.windowInsetsPadding(safeArea))
        Haptics()
        val top = frame.pages.last()
        // Not the page itself, or each tap would start a transition and hash the whole board.
        val topPlace = Place(top.id, frame.pages.size)
        // Going back finds a list where it was left. Home starts at the top, where the game to continue is.
        val scrolled = rememberSaveableStateHolder()
        for (id in frame.pages.drop(1).map(Page::id)) {
            key(id) { DisposableEffect(Unit) { onDispose { scrolled.removeState(id) } } }
        }
        AnimatedContent(topPlace, transitionSpec = { slide() }, contentKey = Place::id) { place ->
            val page = remember { LastSeen(top) }.also { if (top.id == place.id) it.page = top }.page
            when (val stage = page.stage) {
                null if place.depth == 1 -> ListPage(page)
                null -> scrolled.SaveableStateProvider(place.id) { ListPage(page) }
                else -> StagePage(page, stage)
            }
        }
        LeftToRight { MotionView(Modifier.fillMaxSize().windowInsetsPadding(safeArea)) }
        // Under a sheet these would be neither heard nor reached, so a notice waits and the sheet shows the progress.
        if (frame.sheet == null) {
            val overBar = Modifier.align(Alignment.TopCenter).windowInsetsPadding(safeArea)
            Column(overBar, horizontalAlignment = Alignment.CenterHorizontally) {
                // Clear of the buttons at the bar's ends.
                frame.progress?.let { ProgressView(it, Modifier.padding(52.dp, 2.dp)) }
                FetchingView(Modifier.padding(52.dp, 2.dp))
                frame.notice?.let { NoticeView(it) }
            }
        }
    }
    frame.sheet?.let { SheetView(it, frame.progress) }
}

private fun AnimatedContentTransitionScope<Place>.slide(): ContentTransform {
    val deeper = targetState.depth.compareTo(initialState.depth)
    val enter = fadeIn(tween(180, delayMillis = 60)) + slideInHorizontally(tween(240)) { deeper * it / 10 }
    return enter togetherWith fadeOut(tween(80)) + slideOutHorizontally(tween(240)) { -deeper * it / 10 }
}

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
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.unit.dp
import app.calcudoku.core.Frame
import app.calcudoku.core.Page
import app.calcudoku.core.Surroundings

internal val LocalModel: ProvidableCompositionLocal<GameModel> = staticCompositionLocalOf { error("No model") }

/** Clear of the system's bars and the camera, but not of the keyboard, which must not resize the board. */
internal val safeArea: WindowInsets
    @Composable get() = WindowInsets.systemBars.union(WindowInsets.displayCutout)

/** Draws the core's frames, and knows nothing of the game. [edgeGuard] keeps the system's gestures off an area. */
@Composable
fun CalcudokuApp(
    model: GameModel,
    boardFont: FontFamily,
    hasScreenReader: Boolean = false,
    edgeGuard: (Modifier) -> Modifier = { it },
) {
    BoxWithConstraints(Modifier.fillMaxSize().windowInsetsPadding(safeArea)) {
        val screen =
            Surroundings(
                dark = isSystemInDarkTheme(),
                width = maxWidth.value,
                height = maxHeight.value,
                textScale = LocalDensity.current.fontScale,
                screenReader = hasScreenReader,
            )
        LaunchedEffect(model, screen) { model.screen = screen }
    }
    val frame = model.frame ?: return
    CompositionLocalProvider(
        LocalModel provides model,
        LocalCaptionLayouts provides rememberCaptionLayouts(boardFont),
        LocalEdgeGuard provides edgeGuard,
        LocalHasScreenReader provides hasScreenReader,
    ) {
        PaletteTheme(frame.palette) {
            Surface(Modifier.fillMaxSize(), color = MaterialTheme.colorScheme.background) { FrameView(frame) }
        }
    }
}

@Composable
private fun FrameView(frame: Frame) {
    Box {
        if (frame.sheet == null) Announcer(Modifier.windowInsetsPadding(safeArea))
        Haptics()
        AnimatedContent(frame.pages, transitionSpec = { slide() }, contentKey = { it.last().id }) { pages ->
            val page = pages.last()
            when (val stage = page.stage) {
                null -> ListPage(page)
                else -> StagePage(page, stage)
            }
        }
        // Under a sheet these would be neither heard nor reached, so a notice waits and the sheet shows the progress.
        if (frame.sheet == null) {
            val top = Modifier.align(Alignment.TopCenter).windowInsetsPadding(safeArea)
            Column(top, horizontalAlignment = Alignment.CenterHorizontally) {
                // Clear of the buttons at the bar's ends.
                frame.progress?.let { ProgressView(it, Modifier.padding(52.dp, 2.dp)) }
                frame.notice?.let { NoticeView(it) }
            }
        }
    }
    frame.sheet?.let { SheetView(it, frame.progress) }
}

private fun AnimatedContentTransitionScope<List<Page>>.slide(): ContentTransform {
    val deeper = targetState.size.compareTo(initialState.size)
    val enter = fadeIn(tween(180, delayMillis = 60)) + slideInHorizontally(tween(240)) { deeper * it / 10 }
    return enter togetherWith fadeOut(tween(80)) + slideOutHorizontally(tween(240)) { -deeper * it / 10 }
}

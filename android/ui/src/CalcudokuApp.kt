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
import app.calcudoku.core.PageContent
import app.calcudoku.core.Surroundings

/** The model to which every control sends its press. */
internal val LocalModel: ProvidableCompositionLocal<GameModel> = staticCompositionLocalOf { error("No model") }

/** The room that the system's bars and the camera take. The keyboard is left out: it must not resize the board. */
internal val safeArea: WindowInsets
    @Composable get() {
        val insets = WindowInsets.systemBars.union(WindowInsets.displayCutout)
        // Insets follow the window by themselves, and a new object would have the whole page laid out again.
        return remember { insets }
    }

/** Draws the core's frames. [gestureExclusion] is the modifier that keeps the system's gestures off an area. */
@Suppress("ModifierParameter") // It is for a part of the board, and not for the whole app.
@Composable
fun CalcudokuApp(
    model: GameModel,
    boardFont: FontFamily,
    hasScreenReader: Boolean = false,
    gestureExclusion: Modifier = Modifier,
) {
    ReportSurroundings(model, hasScreenReader)
    val frame = model.frame ?: return
    CompositionLocalProvider(
        LocalModel provides model,
        LocalCaptionLayouts provides rememberCaptionLayouts(boardFont),
        LocalLayoutDirection provides if (frame.isRightToLeft) LayoutDirection.Rtl else LayoutDirection.Ltr,
        LocalGestureExclusion provides gestureExclusion,
        LocalHasScreenReader provides hasScreenReader,
    ) {
        PaletteTheme(frame.palette) {
            Surface(Modifier.fillMaxSize(), color = MaterialTheme.colorScheme.background) { FrameView(frame) }
        }
    }
}

/** Tells the model about the screen. It does not read the frame, so a tap does not measure the screen again. */
@Composable
private fun ReportSurroundings(model: GameModel, hasScreenReader: Boolean) {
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
            // If this setting changes later, the system's own scale still ends each motion at once.
            val reducesMotion = coroutineContext[MotionDurationScale]?.scaleFactor == 0f
            model.surroundings = screen.copy(reducesMotion = reducesMotion)
        }
    }
}

/** Which page is on top, and how many pages are open. A change of either starts a slide. */
private data class TopPage(val id: String, val depth: Int)

/** The last frame of a page, which is still drawn while the page slides away. */
private class LastSeen(var page: Page)

@Composable
private fun FrameView(frame: Frame) {
    Box {
        if (frame.sheet == null) Announcer(Modifier.windowInsetsPadding(safeArea))
        Haptics()
        PageStack(frame.pages)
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

/** Shows the last of the open pages. */
@Composable
private fun PageStack(pages: List<Page>) {
    val top = pages.last()
    // Going back finds a list where it was left, so each page's scrolling is kept until that page closes.
    val scrollStates = rememberSaveableStateHolder()
    for (id in pages.drop(1).map(Page::id)) {
        key(id) { DisposableEffect(Unit) { onDispose { scrollStates.removeState(id) } } }
    }
    // The state is not the page itself, or each tap would start a transition and hash the whole board.
    AnimatedContent(TopPage(top.id, pages.size), transitionSpec = { slide() }, contentKey = TopPage::id) { shown ->
        val lastSeen = remember { LastSeen(top) }
        if (top.id == shown.id) lastSeen.page = top
        val page = lastSeen.page
        when (val content = page.content) {
            is PageContent.Stage -> StagePage(page, content.stage)

            is PageContent.Blocks -> if (shown.depth == 1) {
                // The first page always starts at the top, where the game to continue is.
                ListPage(page, content.list)
            } else {
                scrollStates.SaveableStateProvider(shown.id) { ListPage(page, content.list) }
            }
        }
    }
}

/** Slides a new page in from the end, and a page that is returned to in from the start. */
private fun AnimatedContentTransitionScope<TopPage>.slide(): ContentTransform {
    val deeper = targetState.depth.compareTo(initialState.depth)
    val enter = fadeIn(tween(180, delayMillis = 60)) + slideInHorizontally(tween(240)) { deeper * it / 10 }
    return enter togetherWith fadeOut(tween(80)) + slideOutHorizontally(tween(240)) { -deeper * it / 10 }
}

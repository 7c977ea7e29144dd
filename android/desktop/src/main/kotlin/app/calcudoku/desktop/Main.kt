package app.calcudoku.desktop

import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.ui.ExperimentalComposeUiApi
import androidx.compose.ui.backhandler.BackHandler
import androidx.compose.ui.unit.dp
import androidx.compose.ui.window.Window
import androidx.compose.ui.window.application
import androidx.compose.ui.window.rememberWindowState
import app.calcudoku.core.Action
import app.calcudoku.core.Game
import app.calcudoku.ui.CalcudokuApp
import app.calcudoku.ui.GameModel
import app.calcudoku.ui.ServePlatformRequests
import java.io.File
import java.util.Locale

/** Where the window keeps its games. The command has another folder, so that both can be open at once. */
private fun saveFolder(): File {
    val home = File(System.getProperty("user.home"))
    val usual = if (System.getProperty("os.name").startsWith("Mac")) "Library/Application Support" else ".local/share"
    val data = System.getenv("XDG_DATA_HOME")?.takeIf { it.isNotEmpty() }?.let(::File) ?: home.resolve(usual)
    return data.resolve("calcudoku-window")
}

fun main() {
    val model = GameModel { Game.open(saveFolder().path) }
    model.languages = listOf(Locale.getDefault())
    application {
        val state = rememberWindowState(width = 420.dp, height = 820.dp)
        Window(
            onCloseRequest = {
                model.isVisible = false
                model.awaitSent()
                exitApplication()
            },
            state = state,
            title = "Calcudoku",
        ) {
            LaunchedEffect(state.isMinimized) { model.isVisible = !state.isMinimized }
            BackOnEscape(model)
            ServePlatformRequests(model, DesktopPlatform(window, model))
            CalcudokuApp(model, boardFont)
        }
    }
}

/** Closes the top page on Escape. An open menu or sheet has a newer handler of Back, and so takes the key first. */
@OptIn(ExperimentalComposeUiApi::class)
@Suppress("DEPRECATION") // Its successor is a further library, for gestures that a window does not have.
@Composable
private fun BackOnEscape(model: GameModel) {
    BackHandler { model.frame?.let { model.send(Action.Back(it.pages.last().id)) } }
}

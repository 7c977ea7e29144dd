package app.calcudoku

import android.content.Context
import app.calcudoku.core.Game
import app.calcudoku.ui.GameModel

/**
 * Holds the one model of the process. It outlives the Activity, and two games on one folder would clash.
 * A subclass of `Application` cannot hold it, since a process that Android starts for a backup gets the plain class.
 */
internal object ProcessModel {
    var model: GameModel? = null

    @Synchronized
    fun of(context: Context): GameModel {
        val folder = context.filesDir.resolve("save")
        return model ?: GameModel { Game.open(folder.path) }.also { model = it }
    }
}

package app.calcudoku

import app.calcudoku.core.Control
import app.calcudoku.core.Icon
import app.calcudoku.core.Level
import app.calcudoku.core.Panel
import app.calcudoku.ui.list

/** The button that opens a hint, or takes the open one further. */
val RunningApp.wayOn: Control
    get() = stage!!.run { panel?.buttons?.lastOrNull() ?: tools.first { it.control.icon == Icon.HINT }.control }

/** Whether a hint is asking its question, and has not yet given its reason. */
val RunningApp.isHintAsking: Boolean get() = page.controls.any { it.spoken == "Why not this digit?" }

/** Whether a hint is on the first of several screens. It goes by the buttons, since split screen hides the title. */
val RunningApp.startsLongHint: Boolean
    get() = page.controls.map { it.spoken }.let { "Next" in it && "Previous" !in it }

/** Presses [wayOn] without waiting for the screen, which is many times quicker than a touch. */
fun RunningApp.skipOn() {
    model.press(wayOn)
    awaitWork()
    // A sheet asks first when a record is at stake.
    val question = model.frame!!.sheet ?: return
    model.press(question.list!!.buttons.first())
    awaitWork()
}

/** Plays by hints, through new games if need be, until one shows such a panel. */
fun Phone.skipToHint(level: Level, isWanted: (Panel) -> Boolean) {
    repeat(3000) {
        if (stage?.panel?.let(isWanted) == true) return settle()
        if (hasWon) openLevel(level) else skipOn()
    }
    error("No such hint came up")
}

/** Touches its way through one hint, to its digit. */
fun Phone.followHint() {
    tap("Hint", "Show me|Fill it in")
    while (stage?.panel != null) tap("Next|Enter \\d|Update notes")
}

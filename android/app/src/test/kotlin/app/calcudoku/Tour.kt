package app.calcudoku

import android.content.Intent
import android.net.Uri
import androidx.core.content.IntentCompat
import app.calcudoku.core.Action
import app.calcudoku.core.Level
import app.calcudoku.core.fileFromAnotherApp
import app.calcudoku.core.generatePuzzle
import app.calcudoku.core.parsePuzzle

/** Walks through every page. [visit] gets each one's name, and the label of a control that must be in view. */
fun Phone.tour(visit: (page: String, inView: String) -> Unit) {
    visit("home-first", "New here")
    tourLearning(visit)
    tap("Custom", "Divide")
    visit("custom", "Play")
    tap("Print")
    visit("print", "Print \\d")
    tap("Back", "Back")
    tourOwnPuzzle(visit)
    tap("Easy")
    wait(148)
    solve()
    tap("Another Easy")
    play("a1 ${answer[1]}")
    solve { it < 6 }
    play("c3 Notes 1 2 4")
    visit("play-easy-notes", "Note 4")
    play("Notes")
    wait(95)
    tap("Hint")
    visit("record", "Keep playing")
    tap("Take the hint", "Close")
    solve()
    visit("win", "Another Easy")
    tourReview(visit)
    tap("Home")
    tourProgress(visit)
    tap("Settings")
    visit("settings", "Back")
    tap("Look and feel")
    visit("settings-look", "Back")
    tap("Back", "Playing")
    visit("settings-playing", "Back")
    tap("Back")
    tourBackup(visit)
    tap("About")
    visit("about", "Back")
    tap("Privacy")
    visit("privacy", "Back")
    tap("Back", "Apache")
    visit("licence", "Back")
    tap("Back", "Back", "Back", "Medium")
    tourHints(visit)
    tap("Back")
    tourExpert(visit)
    startSlowWork()
    visit("progress", "Cancel")
    tap("Cancel")
    waitsForWork = true
    tap("Back", "Master")
    visit("play-new", "Enter 8")
    tap("Back", "Hard")
    val hardCode = code
    tourHard(visit)
    tap("Back")
    visit("home", "Continue Hard")
    send(Action.OpenText(hardCode))
    visit("already-begun", "Start afresh")
    tap("Cancel")
    tourVariations(visit)
    killAndReopen { folder.resolve("results.jsonl").appendText("?") }
    visit("notice", "OK")
}

private fun Phone.tourVariations(visit: (String, String) -> Unit) {
    tap("Custom", "6 by 6", "Medium", "Divide", "Hidden signs", "Subtract and divide on long")
    visit("custom-variations", "Play")
    tap("Play")
    visit("notice-rule", "OK")
    tap("OK")
    solve { it < 9 }
    tap(square("d4"), "Tools", "Digit sets")
    visit("play-hidden", "Enter 6")
    tap("Back")
}

private fun Phone.tourExpert(visit: (String, String) -> Unit) {
    set("Playing", "Ring")
    set("Look and feel", "High contrast")
    tap("Expert", square("h2"))
    visit("ring", "Enter 9")
    tap("Note 1", "Undo", "Back")
    set("Playing", "Square first")
    set("Look and feel", "System")
    tap("Expert")
    solve { it % 11 == 3 }
    tap("Tools")
    visit("tools", "Fill notes on")
    tap("Fill notes on", square("e5"))
    wait(10)
    tap(square("d1"))
    visit("play-expert", "Enter 9")
    tap(square("e5"), "Tools", "Digit sets")
    visit("digit-sets", "Digit set")
    tap(square("a9"), "Tools", "Set checkpoint")
    solve { it in 40..42 }
    tap(square("d4"), "Tools", "Second colour", "Note 2", "Note 8", "Notes$")
    visit("checkpoint", "Go back")
    tap("Tools", "Zoom in")
    visit("zoom", "Keep")
    tap("Tools", "Zoom out", "Keep")
}

private fun Phone.tourLearning(visit: (String, String) -> Unit) {
    tap("New here")
    play("b4 3 a4 4 a3 3 c1 Notes 3")
    visit("tutorial", "Note 4")
    tap("Skip", "Learn")
    visit("learn", "Next")
    tap("On to Medium")
    visit("chapter", "Square by square")
    tap("Matching pair")
    visit("lesson", "Next")
    tap("Next")
    visit("lesson-question", "5$")
    tap("5$", "Next")
    visit("lesson-step", "Previous")
    tap("Try it")
    visit("practice", "Hint")
    while (stage!!.panel?.buttons?.size != 1) tap(Regex.escape(wayOn.spoken))
    visit("practice-done", "Another")
    tap("Back", "Back", "Back", "Bigger grids", "Sets for a big cage", "Practise")
    visit("quiz", "Back")
    tap("Back", "Back", "Back", "How to play")
    visit("help", "Back")
    tap("Back", "Back")
}

private fun Phone.tourReview(visit: (String, String) -> Unit) {
    tap("Review")
    visit("review", "Play again")
    tap("First mistake")
    visit("moment", "Explain")
    tap("Next", "Try it")
    visit("moment-trying", "Hint")
    tap("Back", "Back")
}

private fun Phone.tourOwnPuzzle(visit: (String, String) -> Unit) {
    val puzzle = parsePuzzle(generatePuzzle(Level.MEDIUM, seed = 5).code)
    tap("Your own", "Copy in a 6")
    puzzle.cages.take(7).forEach { copyIn(it, puzzle.size) }
    visit("editor", "Divide")
    tap("Back")
    visit("own-puzzle", "Continue your draft")
    // The first clue should be 40×.
    send(Action.OpenText("6:__ab_a_a_a_b_5a_a4__a_a_a_aa_4a_b,m60a6d5m36m12d3s1m120d3m8a10a7d3a11a5"))
    visit("notice-refused", "Show me why")
    tap("Show me why")
    visit("editor-check", "Close")
    tap("Close")
    tourPictures(visit)
    tap("Back")
}

private fun Phone.tourPictures(visit: (String, String) -> Unit) {
    show(drawnPicture(Level.EASY, smudged = 0).twice())
    visit("scan-which", "Puzzle 1")
    show(drawnPicture(Level.MEDIUM, smudged = 1).turned(8f))
    visit("scan", "Edit")
    show(drawnPicture(Level.EXPERT, smudged = 0))
    visit("scan-expert", "Play")
    tap("Back")
}

private fun Phone.tourProgress(visit: (String, String) -> Unit) {
    for (seconds in listOf(170, 121, 104)) {
        wait(86_400)
        tap("Calendar", "Easy", "Play today")
        wait(seconds)
        if (seconds == 121) tap("Hint", "Take the hint", "Close")
        solve()
        if (seconds == 104) visit("win-daily", "Review")
        tap("Home")
    }
    wait(86_400)
    tap("Calendar")
    visit("daily", "Play today")
    tap("Back", "Statistics")
    visit("statistics", "Easy")
    tap("History")
    visit("history", "Back")
    tap("Back", "Reset statistics")
    visit("reset", "Keep them")
    tap("Keep them", "Back", "Learn", "Your skills")
    visit("skills", "Back")
    tap("Back", "Back")
}

private fun Phone.tourBackup(visit: (String, String) -> Unit) {
    tap("Export")
    visit("export", "Save to a file")
    tap("Share")
    val backup = IntentCompat.getParcelableExtra(sentToShareSheet(), Intent.EXTRA_STREAM, Uri::class.java)!!
    model.openFile(fileFromAnotherApp()) { application.contentResolver.openInputStream(backup) }
    settle()
    visit("add-backup", "Add it")
    tap("Cancel")
}

private fun Phone.tourHints(visit: (String, String) -> Unit) {
    wait(130)
    skipToHint(Level.MEDIUM) { startsLongHint }
    tap("Close", "Hint")
    visit("hint-question", "Show me")
    tap("Show me", "Next")
    visit("hint-steps", "Previous")
    skipToHint(Level.MEDIUM) { it.picture != null }
    visit("hint-ways", "Close")
    skipToHint(Level.MEDIUM) { panel ->
        panel.parts.filter { "cage" in it.text }.mapNotNull { it.tint }.toSet().size > 1
    }
    visit("hint-two-cages", "Close")
    tap("Close")
    // The answer is found by way of the menu, which an open hint covers in split screen.
    val solution = answer
    tap("Hint")
    while (!isHintAsking || selected.none { digits[it] == '0' }) skipOn()
    settle()
    val rightDigit = solution[selected.single()].digitToInt()
    tap("Why not", "Why not ${rightDigit % 6 + 1}")
    visit("hint-why-not", "Close")
    tap("Close")
}

private fun Phone.tourHard(visit: (String, String) -> Unit) {
    solve { it % 7 > 4 || it > 44 }
    play("b6 ${answer[41]} Notes b3 1 2 6 b4 2 6 7 c3 1 2 3 6 7 Notes")
    wait(402)
    visit("play-hard", "Enter 7")
    tap("Hint", "Show me")
    visit("hint-mistake", "Fix it")
    tap("Close", "Menu")
    visit("menu", "Check my board")
    tap("Print")
    visit("print-current", "Print \\d")
    tap("Back", "Menu", "New puzzle")
    visit("new-puzzle", "Keep playing")
    tap("Keep playing", "Pause")
    visit("paused", "Continue")
}

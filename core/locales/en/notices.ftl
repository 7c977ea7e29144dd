### Why an action did nothing, what became of the save, and what the app is busy with.

no_game = There is no game yet. Start a new one.
no_such_square = That square is not on this { dimensions } board.
no_such_digit = This board takes the digits 1 to { $size }.
cannot_be_opened = That cannot be opened: { $fault }.
bad_date = That is not a date. Write it as YYYY-MM-DD.
has_no_answer = That puzzle has no answer.
has_several_answers = That puzzle has more than one answer.
too_hard_to_check = That puzzle takes too much work to check for a single answer.
could_not_generate = No puzzle came out this time. Please try again.
no_hint = No next step could be worked out for this puzzle.
no_notes_to_copy = Choose a square that has notes first.
rule_is_broken = Nothing was entered, because a rule is broken at the selected square. Put that right first.
no_checkpoint = There is no checkpoint.
nothing_selected = Choose a square first.
is_paused = The game is paused.
already_solved = This puzzle is already solved.

## The save

notice_title =
    { $is_about_the_puzzle ->
        [yes] About this puzzle
       *[no] About your saved games
    }
hidden_sign_rule = A “?” hides the sign: it is any of the four on two squares, and add or multiply on more.
long_cage_rule = To subtract or divide on three or more squares, start from the largest digit and take all the others from it, or divide it by them.
won_before = You have solved this puzzle before, so this is a replay. It sets no record and adds nothing to your skills.
helped_before = You have had help with this puzzle before, so this game counts as helped.
game_cut_back = A saved game was damaged, so it goes on from its last good move. The damaged file is kept.
game_lost = A saved game was missing, or too damaged to open. Any damaged file is kept.
results_damaged = Part of your results was damaged or missing. What could be read is here, and any damaged file is kept.
skills_damaged = Part of the record of your skills was damaged or missing. What could be read is here, and any damaged file is kept.
help_damaged = Part of the record of which puzzles had help was damaged or missing. Any damaged file is kept.
review_lost = The moves of a finished game were damaged or missing, so it has no review. Any damaged file is kept.
place_damaged = The note of where you left off was damaged, so the app may open on another page.
draft_damaged = The puzzle that you were copying in was damaged or missing. Any damaged file is kept.
settings_damaged = Your settings were damaged or missing, so the usual ones are back.
share_failed = The file could not be saved or sent. Try again, or choose another place.
newer_save = Something was saved by a newer version of Calcudoku. It has been set aside, and will come back when you update.
taken_back = What was set aside as too new is back, beside what you have played since.
unreadable_save = Part of your saved data could not be read. It has been left as it is.
cannot_save = Your moves cannot be saved just now: storage may be full or read-only. You can play on, and saving will be tried again.
not_saved = This is not saved: it cannot be saved while storage is full or read-only, and will be lost if the app closes first.

## Backups

backup_added = The backup added { count_of_games } and { count_of_results }.
backup_added_nothing = The backup was read. Its games and results were all here already.
win_was_helped = It shows that you had help with a puzzle that you won here, so that win counts as helped.
own_settings_kept = The settings that you chose here were kept, not the backup’s.
draft_behind_own = It also had a puzzle being copied in. Press Undo in your own draft to reach it.
too_much_to_back_up = No backup was made: it would be over 32 MB or 20,000 unfinished games, too much to import.
backup_refused =
    { $fault ->
        [Unreadable] That file is empty, or could not be read. If it is in a cloud drive, download it first. Nothing was changed.
        [NotABackup] That file is not a Calcudoku backup. Nothing was changed.
        [TooLarge] That file is over 32 MB, too large to be a backup. Nothing was changed.
        [TooManyGames] That backup has over 20,000 unfinished games, which is too many. Nothing was changed.
        [Newer] That backup is from a newer version of Calcudoku: update this one first. Nothing was changed.
        [Reformatted] That backup was changed after it was exported, probably by an editor. Use the file as it was exported. Nothing was imported.
        [Altered] That backup was changed after it was exported, or is damaged. Nothing was imported.
       *[Damaged] That backup is cut short or damaged. Nothing was changed.
    }

## Slow work

busy_with =
    { $work ->
        [NewPuzzle] Making a puzzle…
        [Help] Working it out…
        [Review] Looking at your game…
        [Checking] Checking the puzzle…
        [Scanning] Reading the picture…
        [Printout] Making the pages…
        [Import] Adding the backup…
       *[Export] Making the backup…
    }
said_cancelled = Cancelled.

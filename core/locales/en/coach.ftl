### The coach: what to do next, skills, and the review of a game.

next_row = Next: { $title }
spoken_next = Next: { $title }. { $reason }
next_lesson_for_hints = A lesson, as it took { count_of_hints } lately
next_practice_for_hints = Practice, as it took { count_of_hints } lately
count_of_hints =
    { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }
next_lesson_on_path = The next lesson on your path
next_level_on_path = The next level on your path
next_harder = You won the last three without help
next_keep_sharp = Practice in what you have used least
studying_title = Looking at your game…
studying_body = To see what to try next

## Skills

your_skills = Your skills
skills_summary = How each technique is going
standing =
    { $standing ->
        [WithHelp] Needed help lately
        [Alone] Done alone
        [Met] Met
       *[Unmet] Not met yet
    }
tally_of_both = { $alone } alone, { $helped } with help
tally_of_alone = { $alone } alone
tally_of_helped = { $helped } with help
tally_of_met =
    { $met ->
        [one] Came up once
       *[other] Came up { $met } times
    }
skills_footnote =
    { $unmet ->
        [0] From your latest games and practice.
        [one] From your latest games and practice. One technique is still to come.
       *[other] From your latest games and practice. { $unmet } techniques are still to come.
    }
no_skills = Nothing to show yet
no_skills_body = Win a game or practise a lesson, and each technique that it needed will be listed here.

## Review

review = Review
play_again = Play again
no_review = No review for this game
no_review_body = Moves are kept for your last { $count } wins. This game is older, or is from before the app had reviews.
nothing_to_review = Nothing to review yet
nothing_to_review_body = No digit has been entered in this game.
found_alone = Alone
found_with_hints = Hinted
found_wrong = Wrong
found_wrong_or_tried = Wrong or tried
squares_given = Given
squares_unrecorded = Unknown
squares_empty = Empty
whole_game = The whole game
whole_game_summary =
    { $is_cut ->
        [yes] Step through its first { $count } digits
       *[no]
            { $count ->
                [one] See its one digit
               *[other] Step through all { $count } digits
            }
    }
highlight_title =
    { $highlight ->
        [FirstMistake] First mistake
        [WrongOrTried] Wrong, or only tried
        [Tried] Tried and taken back
        [LongPause] A long pause
        [Hinted] A hint
        [BestFind] Your best find
        [Find] Well found
       *[Leap] A jump ahead
    }
judgement_title =
    { $judgement ->
        [Tried] Only tried
        [Wrong] A mistake
        [WrongOrTried] Wrong, or only tried
        [Hinted] With a hint
        [Unrecorded] Perhaps with a hint
        [Follows] Found alone
       *[Leap] A jump ahead
    }
title_at_time = { $title } · { $time }
mistake_summary = { $digit } in row { $row }, column { $column }
pause_summary = { $time } · { $technique }
leap_summary = Right, with no short way to it
moment_place =
    { $is_key ->
        [yes] Moment { $number } of { $count }
       *[no] Digit { $number } of { $count }
    }
# Beside the board $square is this, and aloud it is named.
the_marked_square = this square
it_was_wrong = You put { a_digit } in { $square }, where it cannot go.
it_was_tried = You tried { a_digit } in { $square }, and then went back to your checkpoint.
it_may_be_tried = The app did not yet record whether you were only trying it.
it_may_be_hinted = You filled { $square } after some help. The app did not yet record which squares were hinted.
it_was_hinted = A hint led you to { $square }.
it_was_found = You filled { $square } without a hint.
it_needed = That digit needed “{ $technique }”.
it_was_a_leap = Your digit was right, but no short way led to it from this board.
it_took = Your next digit took { $time }.
way_on_was = The easiest way on was “{ $technique }”.
explain = Explain
find_this_digit = Find the digit for { $square }.
find_any_digit = Find a digit that you can be sure of.
found_again =
    { $is_helped ->
        [yes] It is { a_digit }. Look out for that in your next game.
       *[no] You found the { $digit }, with no help.
    }

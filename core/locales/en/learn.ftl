### The path, the tutorial and practice.

learn = Learn
the_path = The path
chapter_title =
    { $chapter ->
        [FirstSteps] First steps
        [ToEasy] On to Easy
        [BiggerGrids] Bigger grids
        [ToMedium] On to Medium
        [ToExpert] Hard and Expert
       *[Beyond] Master and beyond
    }
chapter_summary =
    { $chapter ->
        [FirstSteps] The rules, and a 3×3 of sums
        [ToEasy] What a clue tells you
        [BiggerGrids] Big cages, and totals
        [ToMedium] Reasoning from notes
        [ToExpert] Hidden pairs, products and more
       *[Beyond] The hardest techniques in print
    }
stops_done = { $done } of { $count } done
puzzle_title =
    { $puzzle ->
        [Sums] A 3×3 of sums
        [SumsAndDifferences] A 4×4 of + and −
        [Coached] A coached game
       *[other] A { dimensions } puzzle
    }
puzzle_summary =
    { $puzzle ->
        [Sums] A first puzzle of your own
        [SumsAndDifferences] A − clue is the gap between two digits
        [Coached] Where to look first, and when to write notes
       *[other] Bigger, with nothing new
    }
puzzle_needs = It needs “{ $technique }”
puzzle_prompt = Somewhere, this puzzle needs “{ $technique }”.
skip_ahead = Skip ahead
skip_ahead_body = You won { level_name } without help. Take up the path from there
level_stop = Win a game at this level
onward_to =
    { $is_a_game ->
        [yes] Now a puzzle
       *[no] Next lesson
    }
done = Done

## The tutorial

tutorial = Tutorial
tutorial_summary = A first game, in two minutes
# On a badge, so two or three letters at most.
# Drawn. Up to three characters.
tutorial_badge = Go
skip = Skip
tutorial_done_title = You solved it
tutorial_done_body = Those are all the rules. If you are ever stuck, Hint will teach you the next step.
tutorial_task =
    { $task ->
        [Single] Each row and column gets 1 to 4, once each. Thick walls make cages. A cage of one square is its own number: tap it, then 3.
        [Row] 7+ is a sum: the digits add up to 7, so they are 3 and 4. No digit may repeat in a row. Which goes in the marked square?
        [Sum] Now finish the cage. Its two digits add up to 7.
        [Notes] 12× means multiply: 3×4 makes 12. But which way round? Turn on Notes, and pencil both 3 and 4 into the marked square.
        [AnotherSingle] Notes keep your options for later. Turn Notes off, and fill in this single square.
        [Column] No digit may repeat in a column either. So which of your two notes is the answer? Enter it.
        [Product] Finish the cage. Its two digits multiply to 12.
        [Quotient] 4÷ is a quotient: one digit divided by the other is 4. So these are 4 and 1. Check the rows to see which goes where.
        [Repeat] A digit may repeat in a cage, but never in a row or column. These three make 5: put 1 in the corner and 2 on each side.
        [LastInRow] Every row holds 1, 2, 3 and 4. Which is this row missing?
        [Difference] 1− is a difference: the digits are 1 apart. The other is 3, so this is 2 or 4. Check its column.
       *[OnYourOwn] You know all the rules now. The last three squares are yours.
    }
go_to = Go to { $squares }.
tutorial_mistake = Not quite: tap Undo.
not_yet = This step first.
tutorial_answer =
    { $count ->
        [1] Tap the marked square, then { $digits }.
       *[other] From the top, the marked squares are { $digits }.
    }
tutorial_notes_answer = Tap the marked square. Turn on Notes, then press 3 and 4.

## Lessons and practice

your_turn = Your turn
not_quite = Not quite
what_is = What is “{ $technique }”?
what_follows = What follows
practise = Practise
try_it = Try it
another_exercise = Another
thats_it = That’s it
so_many_of = That’s it · { $streak } of { $count } in a row
so_many_in_a_row =
    { $streak ->
        [1] That’s it
       *[other] That’s it · { $streak } in a row
    }
done_with_help = You got there. Now try one alone
lesson_done = Three in a row: lesson done
find_the_place = Find where “{ $technique }” works.
practise_entering =
    { $is_outside ->
        [yes] Enter the digit of the square that sticks out.
       *[no] Enter the digit you find.
    }
practise_dividing = Cross out the notes in the cage that do not divide its clue exactly.
square_first = Tap a square first.
practise_crossing_out =
    { $lesson ->
        [Bounds] Cross out the notes in the cage that are too big or too small for its clue.
        [Arrangements] Cross out the notes in the cage that have no partner.
        [Shortfall] Cross out a note that leaves the rest of the cage too much, or too little.
        [NakedPair] Find the pair, and cross its digits out of the rest of the line.
        [NakedTriple] Find the three, and cross their digits out of the rest of the line.
        [CageClaim] Which digit must the cage have? Cross it out of the rest of its line.
        [CageNeeds] Which digit must the cage have? Cross it out of the rest of its line.
        [HiddenPair] Find the pair, and cross out the other notes in its squares.
        [OnlyCage] One cage must give the line a digit. Cross out what that rules out.
        [CagePair] Cross out the ways that would leave the other cage in its line nothing.
        [FourCorners] Find the digit, and cross it out of the lines that cross them.
        [Chain] Follow the chain, and cross its digit out of squares in line with both ends.
        [LargerSets] Find the set, and cross out what it rules out in the line.
       *[other] Work out the last cage’s share, and cross out its notes that cannot make that.
    }
partly_crossed_out =
    { $count ->
        [one] Right: that follows from { $start }. One more note to cross out.
       *[other] Right: that follows from { $start }. There are { digit_count } more notes to cross out.
    }
must_stay = Nothing rules out that { $digit } yet, so it stays: { $cage } could still hold { $set }.
cannot_go_there = Not { a_digit } there.
already_right = That digit is already right.
also_true = That is true too.

## Quizzes, which are answered by three buttons

quiz_set = Which of these can fill { $cage }?
quiz_one_set = Which can be made in only one way: { $cages }?
quiz_needs_one = Which must hold a 1: { $cages }?
quiz_unused = Which of these digits can never be in { $cage }?
quiz_rest = { $cage } already holds { a_digit }. What must its other two squares multiply to?
cage_can_hold =
    { $count ->
        [1] { $cage } can only hold { $sets }.
       *[other] By its clue, { $cage } could hold { $sets }.
    }
misses_the_clue = { $equation }, not { $target }.
no_sign_makes = No sign makes { $target } from { $digits }.
digits_stop_at = This board’s digits stop at { $size }, so it has no { $digit }.

## The coached game. A question about the board follows each of these but the first.

tactic =
    { $tactic ->
        [FindTheMistake] Something on the board is wrong. Press Undo, or let Hint find it.
        [SingleSquares] Always start with the cages of one square.
        [FinishACage] Finish any cage with one empty square.
        [CheckTheLines] Look where the lines are fullest.
        [CheckTheNotes] New digits rule out old notes.
        [FollowADigit] Follow one digit, past the lines and the clues that refuse it.
        [ReadAClue] Look for a clue with few sets.
        [WriteNotes] Now notes will help. Turn on Notes, and pencil in the answer to this.
       *[CrossOut] Keep your notes up to date: cross out what no longer fits.
    }

## Five minutes of practice

five_minutes = Five minutes of practice
five_minutes_body = Made for today, from your own lessons and games.
practice_starts_with = Today: { $technique }
exercises_done = Exercises: { $done } of { $count } done
second_try = A second try
second_try_body = A moment that held you up in a recent game
next_on_the_path = The next stop on your path
done_for_today = Done for today
tomorrow = As things stand, tomorrow’s exercises are in “{ $technique }”.
tomorrow_then = Then comes “{ $stop }”.

### Bringing a puzzle in.

own_link = Your own
own_title = Your own puzzle
continue_draft = Continue your draft
draft_progress = { $done } of { $squares } squares done
choose_size =
    { $has_draft ->
        [yes] Or copy a new one in by hand
       *[no] Or copy one in by hand
    }
spoken_size =
    { $size ->
        [8] Copy in an { spoken_dimensions }
       *[other] Copy in a { spoken_dimensions }
    }
from_text = From text
paste = Paste
paste_body = A link, a code or a typed puzzle
open_file = Open a file
open_file_body = Plain text, or CSV from a spreadsheet
forms_title = What can be pasted or opened
# The example is itself a puzzle that can be pasted.
forms_body =
    A code that someone has shared, even inside a message. Or a puzzle typed as a grid of letters, one letter for each cage, and then the clues:

    A A B
    C D B
    C D D
    A 3+, B 3/, C 1-, D 6x

    Or one cage a line, such as 11+ A1 A2. A clue with no sign, or with ?, has a hidden one.
not_opened = Not opened
show_me_why = Show me why

## The editor

editor_title = Your { dimensions }
check = Check
prompt_for_flaw =
    { $flaw ->
        [NoTarget] Key in its target, then its sign
        [SignOnSingle] A sign needs more squares: tap them
       *[OutOfReach] No digits can make this clue
    }
prompt_for_sign = Now its sign, unless it is hidden
prompt_for_one_square = Tap more squares, or key in its digit
prompt_to_begin = Drag across a cage, or tap its squares
prompt_to_check =
    { $has_flaws ->
        [yes] A clue still needs work. Press Check
       *[no] That is all of them. Press Check
    }
prompt_for_squares =
    { $count ->
        [one] { $count } square still needs a cage
       *[other] { $count } squares still need a cage
    }
cage_with_no_clue =
    { $count ->
        [one] Cage of { $count } square, with no clue
       *[other] Cage of { $count } squares, with no clue
    }
impossible_cage =
    { $count ->
        [one] { $clue }, { $count } square, which is impossible
       *[other] { $clue }, { $count } squares, which is impossible
    }
sound_cage =
    { $count ->
        [1] { $clue }
       *[other] { $clue }, { $count } squares
    }
square_with_no_cage = No cage. Row { $row }, column { $column }.
square_in_a_cage = { $cage }. Row { $row }, column { $column }.
cage_starts_at = The cage starts at row { $row }, column { $column }.
said_cage_and_prompt = { $cage }. { $prompt }.
said_prompt = { $prompt }.

## What a check finds. $cage is one of the next two messages.

marked_cage = marked cage
cage_at = cage at row { $row }, column { $column }
not_finished = Not finished
impossible_clue = An impossible clue
no_answer = No answer
several_answers = More than one answer
too_much_to_check = Too much to check
ready_to_play = Ready to play
flaw_found =
    { $flaw ->
        [NoTarget] The { $cage } has no clue yet.
        [SignOnSingle] The { $cage } has a sign, but only one square.
       *[OutOfReach] No digits from 1 to { $size } can make the { $clue } in the { $cage }.
    }
squares_in_no_cage =
    { $count ->
        [1] One marked square is in no cage.
       *[other] The { $count } marked squares are in no cage.
    }
first_is_at = The first is row { $row }, column { $column }.
slip_found = Check the { $typed } in the { $cage }. As { $meant }, it would give exactly one answer.
no_single_suspect = No single clue is to blame. Compare the walls and the clues with the original.
one_suspect = Check the { $clue } and the walls of the { $cage }. All the rest fits together.
several_suspects = One of the marked clues is probably mistyped: { $clues }.
suspect_at = the cage at row { $row }, column { $column }
spoken_several_suspects = The slip is most likely in { $cages }.
answers_differ = Two answers differ in the { $count } marked squares. Check the walls and the signs there.
taken_as_hidden =
    { $count ->
        [1] The clue { $clues } has no sign, so its sign was taken as hidden.
       *[other] The clues { $clues } have no sign, so their signs were taken as hidden.
    }
many_taken_as_hidden = { $count } clues have no sign, so their signs were taken as hidden.
sign_may_be_missing = If the original shows a sign there, add it.
too_loose = With cages this loose, the answers cannot be counted. Is a wall missing?
graded = It has exactly one answer. We would call it { level_name }.
mend_to = Make it { $clue }
spoken_mend_to = Make it: { $clue }

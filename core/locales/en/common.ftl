### Words that many pages share.

app_name = Calcudoku
back = Back
cancel = Cancel
close = Close
continue_game = Continue
erase = Erase
ok = OK
play = Play
redo = Redo
undo = Undo
on_or_off =
    { $is_on ->
        [yes] On
       *[no] Off
    }
level_name =
    { $level ->
        [Easy] Easy
        [Medium] Medium
        [Hard] Hard
       *[Expert] Expert
    }
sign_name =
    { $sign ->
        [Add] Add
        [Subtract] Subtract
        [Multiply] Multiply
       *[Divide] Divide
    }
dimensions = { $size }×{ $size }
spoken_dimensions = { $size } by { $size }
# A title and the text under it, read out as one.
spoken_figure = { $label }: { $value }
spoken_title_and_body = { $title }. { $body }
two_sentences = { $first } { $second }

## A list is built from the left: 1, 2, 3 and 4.

list_more = { $list }, { $next }
list_and = { $list } and { $last }
list_or = { $list } or { $last }

## What a game is called.

custom_game = { level_name } { dimensions }
daily_game = { level_name }, { $date }
own_game = { level_name }, your own
path_game = Path { dimensions }
replayed_game = Replay

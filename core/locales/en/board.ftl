### Clues, squares and keys, written and spoken.

choose_a_square = Choose a square, then a digit
digit_count =
    { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }
clue_explained =
    { $kind ->
        [Given] { $clue }: this square is { $target }
        [Sum] { $clue }: { $count } digits add up to { $target }
        [Difference] { $clue }: one is { $target } more than the other
        [Product] { $clue }: { $count } digits multiply to { $target }
        [Hidden] { $clue }: the sign is hidden
       *[Quotient] { $clue }: one is { $target } times the other
    }
# In words, since a screen reader says "3−" as "3 minus" or as "3".
clue_in_words =
    { $kind ->
        [Given] Single square, clue { $target }
        [Sum] Sum of { $target }
        [Difference] Difference of { $target }
        [Product] Product of { $target }
        [Hidden] Target { $target }, sign hidden
       *[Quotient] Quotient of { $target }
    }
# The same in the middle of a sentence.
clue_within_a_sentence =
    { $kind ->
        [Given] single square, clue { $target }
        [Sum] sum of { $target }
        [Difference] difference of { $target }
        [Product] product of { $target }
        [Hidden] target { $target }, sign hidden
       *[Quotient] quotient of { $target }
    }
cage_in_words =
    { $count ->
        [1] { clue_in_words }.
       *[other] { clue_in_words }, { $count } squares.
    }
square_with_digit = { $digit }. Row { $row }, column { $column }. { $cage }
square_with_notes =
    { $count ->
        [0] Empty. Row { $row }, column { $column }. { $cage }
        [one] Note { $notes }. Row { $row }, column { $column }. { $cage }
       *[other] Notes { $notes }. Row { $row }, column { $column }. { $cage }
    }
# These three say what a step of a hint or a lesson draws in a square.
square_with_struck_digit = { $digit }, struck out. Row { $row }, column { $column }. { $cage }
notes_struck_out = Struck out: { $notes }.
shown_by_the_explanation = Shown by the explanation.
repeated_in_row = Repeated in its row.
repeated_in_column = Repeated in its column.
repeated_in_both = Repeated in its row and its column.
digit_is_wrong = This digit is wrong.
cage_is_met =
    { $is_met ->
        [yes] The cage makes its target.
       *[no] The cage misses its target.
    }
spoken_key =
    { $left ->
        [0] Enter { $digit }, none left
       *[other] Enter { $digit }, { $left } left
    }
spoken_note_key = Note { $digit }
choose_a_digit = Choose a digit, then tap its squares
digit_is_lit =
    { $is_digit_first ->
        [yes] Tap where { $digit } goes: { $left } left
       *[no] Every { $digit } is lit: { $left } left to place
    }
notes_in_second_colour = { $notes } in the second colour.
notes_already_in_line =
    { $count ->
        [one] { $notes } is already in its row or column.
       *[other] { $notes } are already in its row or column.
    }
since_the_checkpoint = Entered since the checkpoint.
note_in_second_colour = Note { $digit }, second colour
note_in_other_colour = Note { $digit } in the other colour

## Arithmetic, under the board

clue_with_working = { $clue }: { $working }
left_in_squares =
    { $is_product ->
        [yes]
            { $count ->
                [one] { $left } left to make in { $count } square
               *[other] { $left } left to make in { $count } squares
            }
       *[no]
            { $count ->
                [one] { $left } left in { $count } square
               *[other] { $left } left in { $count } squares
            }
    }
overshot =
    { $is_product ->
        [yes] it does not divide by the { $made } so far
       *[no] its digits already make { $made }
    }
missed = these make { $made }, not { $target }
does_not_divide = these do not divide
below_zero = the others add up to more than the largest
no_sign_fits = no sign makes { $target } from these
hidden_explained =
    { $count ->
        [2] two digits make { $target }, by any sign
       *[other] { digit_count } digits add or multiply to { $target }
    }
long_explained =
    { $is_quotient ->
        [yes] the largest divided by the rest is { $target }
       *[no] the largest less the rest is { $target }
    }
sign_as_a_noun =
    { $sign ->
        [Add] a sum
        [Subtract] a difference
        [Multiply] a product
       *[Divide] a quotient
    }
sign_found = your marks make it { sign_as_a_noun }
said_sign_found = Your marks make it { sign_as_a_noun }.
cages_against_lines =
    { $is_product ->
        [yes] These cages multiply to { $cages }, { $lines } to { $whole }.
       *[no] These cages add up to { $cages }, { $lines } to { $whole }.
    }
their_lines =
    { $is_row ->
        [yes]
            { $count ->
                [one] the row
               *[other] { $count } rows
            }
       *[no]
            { $count ->
                [one] the column
               *[other] { $count } columns
            }
    }
they_differ_by =
    { $is_product ->
        [yes] One is { $gap } times the other.
       *[no] They differ by { $gap }.
    }

## Digit sets

count_of_sets =
    { $count ->
        [0] Something is wrong: no digits can finish this cage
        [one] { $count } set of digits fits this cage
       *[other] { $count } sets of digits fit this cage
    }
too_large_to_list = This cage is too large to list
spoken_set = Digit set { $digits }
set_with_sign = { $digits }, as { sign_as_a_noun }
set_state =
    { $state ->
        [Struck] Struck out
        [Excluded] Not in your notes
       *[Possible] Possible
    }
digit_sets = Digit sets
spoken_note_sets = Note the digits of these sets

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
       *[Quotient] { $clue }: one is { $target } times the other
    }
# In words, since a screen reader says "3−" as "3 minus" or as "3".
clue_in_words =
    { $kind ->
        [Given] Single square, clue { $target }
        [Sum] Sum of { $target }
        [Difference] Difference of { $target }
        [Product] Product of { $target }
       *[Quotient] Quotient of { $target }
    }
# The same in the middle of a sentence.
clue_within_a_sentence =
    { $kind ->
        [Given] single square, clue { $target }
        [Sum] sum of { $target }
        [Difference] difference of { $target }
        [Product] product of { $target }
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

## Digit sets

count_of_sets =
    { $count ->
        [0] No set of digits fits this cage
        [one] { $count } set of digits fits this cage
       *[other] { $count } sets of digits fit this cage
    }
too_large_to_list = This cage is too large to list
spoken_set = Digit set { $digits }
set_state =
    { $is_struck ->
        [yes] Struck out
       *[no] Possible
    }

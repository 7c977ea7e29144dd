### What a screen reader can ask about the board.

jump_to =
    { $jump ->
        [Up] Move up
        [Down] Move down
        [NextCage] Next cage
       *[NextEmpty] Next empty square
    }
read_row = Read row
read_column = Read column
read_cage = Read cage
find_every = Find every { $digit }
line_holds =
    { $is_row ->
        [yes] Row { $number }: { $digits }.
       *[no] Column { $number }: { $digits }.
    }
empty_in_a_line = empty
line_needs = It needs { $digits }.
cage_heading = { $clue }.
cage_square_with_digit = Row { $row }, column { $column }: { $digit }.
cage_square_with_notes =
    { $count ->
        [0] Row { $row }, column { $column }: empty.
       *[other] Row { $row }, column { $column }: noted { $notes }.
    }
digit_is_in =
    { $count ->
        [0] There is no { $digit } on the board yet.
       *[other] { $digit } is in { $squares }.
    }
square_in_a_list = row { $row } column { $column }

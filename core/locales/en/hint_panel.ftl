### A hint's titles and buttons.

hint = Hint
check_board = Check my board
reveal_square = Reveal square
a_mistake = A mistake
show_where = Show me
show_why = Explain
fix_it = Fix it
lesson = Lesson
rewind =
    { $moves ->
        [one] Undo { $moves } move
       *[other] Undo { $moves } moves
    }
enter_digit = Enter { $digit }
update_notes = Update notes
line_total_title =
    { $is_row ->
        [yes] Row total
       *[no] Column total
    }
two_line_total_title =
    { $is_row ->
        [yes] Total of two rows
       *[no] Total of two columns
    }
line_product_title =
    { $is_row ->
        [yes] Row product
       *[no] Column product
    }
technique_title =
    { $technique ->
        [SingleSquare] Single square
        [LastSquare] Last square of a cage
        [OnlyDigit] One digit left
        [OnlyPlace] One place left
        [DigitSets] Few ways to make it
        [Bounds] Digits that cannot fit
        [LineTotal] { line_total_title }
        [Arrangements] Square by square
        [NakedPair] Matching pair
        [CageClaim] A cage takes a digit
        [NakedTriple] Matching three
        [HiddenPair] Hidden pair
        [OnlyCage] Only one cage can
        [TwoLineTotal] { two_line_total_title }
        [LineProduct] { line_product_title }
        [LongListing] Every way to fill it
        [LongClaim] A cage takes a digit
        [XWing] Four corners
        [Parity] Odd or even
       *[Trial] A trial
    }

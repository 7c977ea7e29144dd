### A hint's titles and buttons.

hint = Hint
check_board = Check my board
reveal_square = Reveal square
show_me = Show me
fill_it_in = Fill it in
this_cage = This cage
help_with_this_cage = Help with this cage
why_not = Why not?
why_not_this_digit = Why not this digit?
why_not_title = Why not { $digit }?
why_not_key = Why not { $digit }?
mistakes_title =
    { $count ->
        [one] A mistake
       *[other] { $count } mistakes
    }
fix_them =
    { $count ->
        [one] Fix it
       *[other] Fix all { $count }
    }
next_step = Next
previous_step = Previous
title_of_step = { $title } · { $number } of { $count }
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
        [InLine] Already there
        [Shortfall] The rest falls short
        [CageNeeds] A digit the cage needs
        [LineRest] The rest of a line
        [NakedQuad] Matching four
        [HiddenSet] Hidden set
        [Fish] Rows and columns
        [Chain] A chain
        [CagePair] Two cages in a line
        [WideTotal] Total of several lines
        [RegionBounds] The least and the most
       *[Trial] A trial
    }

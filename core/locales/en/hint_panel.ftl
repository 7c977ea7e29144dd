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
       *[other] Fix them
    }
next_step = Next
previous_step = Previous
title_of_step = { $title } · { $number } of { $count }
lesson = Lesson
find_the_mistake = Find the mistake
rewind =
    { $moves ->
        [one] Undo { $moves } move
       *[other] Undo { $moves } moves
    }
enter_digit = Enter { $digit }
update_notes = Update notes
# For the techniques that have no lesson to name them.
technique_title =
    { $technique ->
        [LongListing] Every way to fill it
        [InLine] Already there
        [Fish] Rows and columns
        [TotalByCases] Total by cases
       *[other] A trial
    }

### How to play.

how_to_play = How to play
how_to_play_summary = The rules, and six tips
goal_title = Fill the grid
goal_body =
    On a 4×4 board, every row and every column holds 1, 2, 3 and 4, once each. Bigger boards count further.

    Thick walls divide the board into cages. The digits in a cage must make the clue in its corner. There is always exactly one answer, and you never need to guess.
spoken_example = A finished 4 by 4 board. Its first cage has a sum of 5 and holds 2, 1 and 2.
clues_heading = The clues
sign_title =
    { $sign ->
        [Add] Sum
        [Subtract] Difference
        [Multiply] Product
       *[Divide] Quotient
    }
sign_body =
    { $sign ->
        [Add] The digits add up to the number. 7+ could be 3 and 4.
        [Subtract] Two digits differ by the number, in either order. 3− could be 1 and 4.
        [Multiply] The digits multiply to the number. 6× could be 2 and 3.
       *[Divide] The larger of two digits, divided by the smaller, gives the number. 2÷ could be 4 and 2.
    }
no_sign_title = No sign
no_sign_body = A cage of one square is its own number. Write it in.
repeats_title = A digit may repeat in a cage
repeats_body = It can, as long as the two squares share neither a row nor a column. An L-shaped 5+ cage can hold 2, 1 and 2.
playing_heading = Playing
entering_title = Answers and notes
entering_body = Choose a square, then a digit. Turn on Notes to pencil in what a square might be, and press a digit again to cross it out. Every move is saved, and Undo goes all the way back.
marks_title = What the board tells you
marks_body = A digit that repeats in a row or column turns red and is underlined. When a cage is full, its clue fades if the digits make it, and turns red if they do not.
quick_notes_title = Quicker notes
quick_notes_body = Hold a key to note its digit, and hold Notes for a second colour. Double-tap a square to select its cage, or drag across any squares, and a key notes them all. Tap the line under the board for the cage’s digit sets. Hold a square to drag its notes to another. Tools has all of these as buttons, and can fill in the notes for you.
guessing_title = Trying a guess
guessing_body = Set a checkpoint in Tools. Digits entered after it are in brackets. Go back returns to the checkpoint, and Keep makes them real. It does not count as help.
zoom_title = A closer look
zoom_body = Pinch the board, or choose Zoom in from Tools. The view follows the selected square. With no square selected, a key lights up its digit.
keyboard_title = With a keyboard
keyboard_body = Arrows move, and with Shift select. A selects the cage. Digits enter, with Ctrl or ⌘ note, and Backspace erases. N switches Notes and S their colour, F fills them and L enters the lone ones. D opens the digit sets and E notes them. C sets a checkpoint, B goes back and K keeps. H is for a hint, G for help with a cage and W for why not a digit. Z zooms, and P pauses.
tips_heading = Six tips

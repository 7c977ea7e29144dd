### The tutorial and the lessons.

learn = Learn
tutorial = Tutorial
tutorial_summary = A first game, in two minutes
# On badges, so two or three letters at most.
tutorial_badge = Go
help_badge = ?
tier_heading =
    { $tier ->
        [1] For every puzzle
        [2] For Medium
       *[3] For Hard and Expert
    }
an_example = An example
try_it = Try it
skip = Skip
next_exercise = Next
done = Done
thats_it = That’s it
play_an_easy = Play an Easy
tutorial_done_title = You solved it
tutorial_done_body = Those are all the rules. If you are ever stuck, Hint will teach you the next step.
practice_title = Practice { $number } of { $count }
lesson_title =
    { $lesson ->
        [Singles] Start with single squares
        [OneWay] Find clues with one way
        [LeftoverSquare] Add up a line
        [Division] Division leaves few pairs
        [Ones] Look for 1s
        [BigCages] Take notes in big cages
        [LastSquare] Last square of a cage
        [OnlyDigit] One digit left
        [OnlyPlace] One place left
        [Bounds] Digits that cannot fit
        [LineTotal] Totals and part of a cage
        [Arrangements] Square by square
        [NakedPair] Matching pair
        [CageClaim] A cage takes a digit
        [NakedTriple] Matching three
        [HiddenPair] Hidden pair
        [OnlyCage] Only one cage can
        [TwoLineTotal] Total of two lines
       *[LineProduct] Line product
    }
lesson_idea =
    { $lesson ->
        [Singles] They are free digits, and each one rules itself out of its row and its column.
        [OneWay] Some can be made one way only. On 6×6, two squares with 30× must be 5 and 6.
        [LeftoverSquare] Every row and column has the same total: 10 on 4×4, and 21 on 6×6. If you know what all but one square add up to, you know that square.
        [Division] On 4×4, 2÷ is either 1 and 2, or 2 and 4. Note 1, 2 and 4.
        [Ones] Small products usually hold a 1. So does the largest difference: on 6×6, 5− can only be 1 and 6.
        [BigCages] Note every digit that could fit, and cross them out as the rows and columns fill.
        [LastSquare] When a cage has one empty square, its clue tells you what is missing. With − and ÷ there may be two digits that work, and the row or column picks between them.
        [OnlyDigit] Pick a square and run through the digits in its row and its column. If all but one are there, that one is yours.
        [OnlyPlace] Pick a digit that a row or column still needs, and ask where it could go. If only one square will have it, it goes there.
        [Bounds] Even when a clue can be made in many ways, some digits are too big or too small for it. In a × cage, every digit must also divide the clue.
        [LineTotal] A line’s total also works when a cage lies partly in the line. Find what the part inside must add up to. The clue then tells you about the part that sticks out.
        [Arrangements] A note can stay only if the cage’s other squares can finish the clue with it. Try each note against theirs.
        [NakedPair] When two squares in a line have the same two notes and no others, they will use up both digits. Cross those out of the rest of the line.
        [CageClaim] If every way to fill a cage puts the same digit in a line, the rest of that line cannot have it. You need not know which square gets it.
        [NakedTriple] When three squares in a line have only three digits between them, they will use up all three. A square may have only two of them.
        [HiddenPair] When two digits fit only in the same two squares of a line, those squares are spoken for. Cross out their other notes.
        [OnlyCage] When all of a digit’s places in a line are in one cage, that cage must supply it. Forget the ways to fill the cage that leave it out.
        [TwoLineTotal] Two rows or two columns side by side add up to twice the total: 42 on 6×6. Cages that stick out of one line often fit neatly in two.
       *[LineProduct] Every line also multiplies to the same number: 24 on 4×4, 120 on 5×5 and 720 on 6×6. Use it like a total, where a line is full of × cages.
    }
tutorial_task =
    { $task ->
        [Single] Thick walls make cages, each with a clue. A cage of one square is its own number: tap the marked square, then 3.
        [Row] 7+ is a sum: the digits add up to 7, so they are 3 and 4. No digit may repeat in a row. Which goes in the marked square?
        [Sum] Now finish the cage. Its two digits add up to 7.
        [Notes] 12× is a product, so this cage is 3 and 4 too. But which way round? Turn on Notes, and pencil both into the marked square.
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
practice_mistake = Not quite. Tap Undo and look again, or ask for a hint.
practise_entering = Enter the digit you find.
practise_crossing_out = Cross out the notes that this rules out.
practise_noting = Note all that could go in each square.

### The techniques. Each has this one name everywhere. Its two texts stand beside an example, whose size is in `Lesson::size`.

lesson_title =
    { $lesson ->
        [Singles] Single square
        [LastSquare] Last square of a cage
        [OnlyDigit] One digit left
        [OneWay] Few ways to make it
        [Ones] Finding the ones
        [Division] Pairs that divide
        [OnlyPlace] One place left
        [LeftoverSquare] Line total
        [LineTotal] Share of a total
        [Bounds] Digits that cannot fit
        [BigCages] Sets for a big cage
        [Arrangements] Square by square
        [Shortfall] The rest falls short
        [NakedPair] Matching pair
        [CageClaim] A cage takes a digit
        [CageNeeds] A digit the cage needs
        [LineRest] The rest of a line
        [NakedTriple] Matching three
        [HiddenPair] Hidden pair
        [OnlyCage] Only one cage can
        [TwoLineTotal] Total of two lines
        [LineProduct] Line product
        [CagePair] Two cages in a line
        [WideTotal] Total of several lines
        [RegionBounds] The least and the most
        [Parity] Odd or even
        [LargerSets] Larger sets
        [FourCorners] Four corners
        [HiddenSigns] A hidden sign
        [LongSigns] From the largest digit
       *[Chain] A chain
    }
# What to do. A row or a column is a line.
lesson_idea =
    { $lesson ->
        [Singles] A cage of one square has a number and no sign. That number is its digit, so fill these in first.
        [LastSquare] When a cage has just one empty square, its clue tells you what is missing.
        [OnlyDigit] Pick a square, and run through the digits in its row and its column. If all but one are there, that one is yours.
        [OneWay] Some clues can be made in only one way, or very few. Find them first, and note their digits, even if you cannot yet tell which goes where.
        [Ones] Some clues cannot be made without a 1: the largest difference, and a product that does not split, such as 3× or 5×. Note their digits early.
        [Division] Few pairs of digits divide exactly, so a ÷ cage has few ways. List its pairs, and note the digits that they use.
        [OnlyPlace] Pick a digit that a row or column still needs, and ask where it could go. If only one square will have it, it goes there.
        [LeftoverSquare] Every row and column adds up to the same total. If you know what all but one of its squares make, take that away to get the last.
        [LineTotal] A total also works when a cage sticks out of its row or column. Add up all the cages there: whatever is too much must be outside.
        [Bounds] Even when a clue can be made in many ways, some digits are too big or too small for it. In a × cage, every digit must also divide the clue.
        [BigCages] A big cage can still have few sets, when its clue is very small, very large, or a product. List them, and note the digits that they use.
        [Arrangements] A note can stay only if the cage’s other squares can finish the clue with it. Try each note against theirs.
        [Shortfall] Pick one note in a cage, and suppose that it is right. Work out what the other squares would then have to make. If they cannot, cross it out.
        [NakedPair] When two squares in a row or column have the same two notes and no others, cross those digits out of the rest of that line.
        [CageClaim] If every way to fill a cage puts the same digit in a row or column, cross that digit out of the rest of that line.
        [CageNeeds] Some cages cannot do without a certain digit. See where in the cage it still fits: in one square, or all in one line.
        [LineRest] When all the empty squares of a row or column are in one cage, you know which digits they are. Work out what that leaves for the rest of the cage.
        [NakedTriple] When three squares in a line have only three digits between them, cross those out of the rest of the line. A square may have just two of them.
        [HiddenPair] When two digits fit only in the same two squares of a line, cross out all the other notes in those squares.
        [OnlyCage] When all of a digit’s places in a line are in one cage, that cage must have it. Forget the ways to fill the cage that do not put it in that line.
        [TwoLineTotal] Cages that stick out of one line often fit neatly in two. Add up the cages in two rows, or two columns, side by side.
        [LineProduct] Every line also multiplies to the same number. Use it like a total, where a line is full of × cages.
        [CagePair] Two cages in one line must share out its digits. Drop any way to fill one that would leave the other nothing.
        [WideTotal] A total works over any number of rows or columns. Look for a long wall that only one cage crosses.
        [RegionBounds] When you cannot tell what some cages in a line add up to, work out the least or the most that they can. That limits what is left for the last.
        [Parity] You may not know what a cage adds up to, and still know whether that is odd or even. The line’s total then settles it for the last cage.
        [LargerSets] What works for two digits works for three or four. If they fit only in as many squares of a line, those squares can be nothing else. Four matching squares work like three.
        [FourCorners] Find two rows where a digit fits only in the same two columns. Cross it out of the rest of those columns. Rows and columns can swap parts.
        [HiddenSigns] A “?” hides the sign: any of the four on two squares, + or × on more. Try each in turn. Most clues are too big for some signs, or have the wrong factors. Note the digits of the ways that are left.
        [LongSigns] With − or ÷ on three or more squares, start from the largest digit, and take away all the others, or divide by them. Try each largest digit in turn, and note the digits of the ways that work.
       *[Chain] Follow squares with two notes each, where every one forces the next. If one end or the other must be a 5, say, no square in line with both ends can be 5.
    }
lesson_why =
    { $lesson ->
        [Singles] No other square helps to make the number. And each digit that you place rules itself out of its whole row and column.
        [LastSquare] Say a 7+ cage has a 3: it needs 7−3 = 4. With − and ÷, two digits may work: 1− beside a 3 is 2 or 4. The row or column then picks between them.
        [OnlyDigit] On this 4×4, each row and each column holds 1, 2, 3 and 4, once each. A square that is in line with three of them can only be the fourth.
        [OneWay] For instance, on a 4×4, two squares with 7+ must be 3 and 4, since no other two digits reach 7. In the same way, 12× is 3 and 4, and 6× is 2 and 3.
        [Ones] For instance, on a 5×5, only 1 and 5 are 4 apart. And two squares with 3× or 5× have no other way to split that number.
        [Division] For instance, on a 4×4, 2÷ is 1 and 2, or 2 and 4, so it is never a 3. 3÷ can only be 1 and 3, and 4÷ can only be 1 and 4.
        [OnlyPlace] On this 5×5, every row and column must have each of 1 to 5 somewhere. The square might seem open to other digits too, but the line needs this one.
        [LeftoverSquare] Each line of this 5×5 holds the same digits, and 1+2+3+4+5 = 15. On a 4×4 the total is 10. On a 6×6 it is 1+2+3+4+5+6 = 21.
        [LineTotal] Each line of this 5×5 adds up to 1+2+3+4+5 = 15. If the cages that cover it make 18, and only one square sticks out, that square is 18−15 = 3.
        [Bounds] For instance, on a 6×6, three squares in a line with 8+ cannot hold a 6: the other two make at least 1+2 = 3, and 6+3 is too much.
        [BigCages] Split a product into its factors. For instance, on a 5×5, 25× over four squares can only be 1×1×5×5. A digit can repeat in a cage, but not in one line.
        [Arrangements] Say one square of a 1− cage is 1 or 2. Then the other must be 1, 2 or 3. A 4 or a 5 there would have no partner.
        [Shortfall] For instance, on a 6×6, a 1 in three squares with 14+ would leave 13 for two squares. They can make 6+6 = 12 at most, so there is no 1.
        [NakedPair] If both squares are 2 or 5, then one is the 2 and the other is the 5. You need not know which: the line has no second 2 or 5 for anywhere else.
        [CageClaim] For instance, on a 6×6, 2÷ is 1 and 2, 2 and 4, or 3 and 6. Once 3 and 6 is ruled out, both ways have a 2. A line has only one 2, so it is in this cage.
        [CageNeeds] For instance, on a 6×6, only a 5 can make a product divide by 5. So 30× has a 5 and 50× has two, whatever their other digits are.
        [LineRest] Say a row of this 5×5 lacks only 2 and 4, both in a 9+ cage of three squares. They make 6 in either order, so the third square is 9−6 = 3.
        [NakedTriple] Three squares in a line need three different digits. If they have only three to choose from, they use them all, and leave none for the others.
        [HiddenPair] The line needs both digits, and has only those two squares for them. Any other digit there would leave one of the two with nowhere to go.
        [OnlyCage] Say a row’s 6 fits only in a 1− cage. The row must have a 6, so that cage is 5 and 6, however many other pairs are 1 apart.
        [TwoLineTotal] Each line of this 6×6 adds up to 1+2+3+4+5+6 = 21. So two of them make 42, however the digits are shared between them.
        [LineProduct] Each line of this 6×6 holds the same digits, and 1×2×3×4×5×6 = 720. On a 4×4 the product is 24, and on a 5×5 it is 120.
        [CagePair] Say one cage is 1 and 2, or 3 and 4. Another in its line cannot be 2 and 3: that takes a digit from each of the first cage’s ways.
        [WideTotal] Each line of this 6×6 adds up to 21, so three make 63 and four make 84. The more lines you take, the more cages lie wholly inside them.
        [RegionBounds] A line of this 6×6 adds up to 21. If its other cages make at least 16, the last has 5 at most, and its ways that make more can go.
        [Parity] Two digits that are 1, 3 or 5 apart have an odd sum. Two that are 2 or 4 apart have an even one. A whole line of this 6×6 makes 21, which is odd.
        [LargerSets] The line needs all three digits, and they fill the three squares. It works the other way too: four squares with only four digits between them use those up.
        [FourCorners] The two rows cannot both use the same column, so they take one each. Either way round, both columns have had that digit.
        [HiddenSigns] For instance, on a 6×6, two digits add up to 11 at most, so 30? must be 5×6. No two multiply to 11, so 11? must be 5+6. Once your notes or digits leave just one sign, the board pencils it in.
        [LongSigns] For instance, on a 6×6, three squares in a line with 3− must be 6−2−1, since the two smaller digits make at least 3. A clue can even be 0−, as in 5−3−2, or 1÷, as in 6÷3÷2.
       *[Chain] The first square either is the digit, or it is not. If it is not, each link forces the next, until the last square is that digit.
    }

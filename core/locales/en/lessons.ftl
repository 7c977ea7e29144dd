### The techniques. Each has this one name everywhere. A lesson’s texts are about its board in `core/learn/examples.jsonl`.

lesson_title =
    { $lesson ->
        [Singles] Single square
        [LastSquare] Last square of a cage
        [OnlyDigit] One digit left
        [Pairs] Pairs that make a clue
        [OneWay] Clues with few sets
        [Ones] Finding the ones
        [Division] Pairs that divide
        [OnlyPlace] One place left
        [Splitting] Splitting a product
        [BigCages] Sets for a big cage
        [Bounds] Digits that cannot fit
        [LeftoverSquare] Line total
        [LineTotal] Share of a total
        [Arrangements] Square by square
        [Shortfall] Too much or too little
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
# The rule, which also stands alone in How to play. A row or a column is a line.
lesson_idea =
    { $lesson ->
        [Singles] A cage of one square has a number and no sign. That number is its digit, so fill these in first.
        [LastSquare] When a cage has just one empty square, its clue tells you what is missing.
        [OnlyDigit] Pick a square, and run through the digits in its row and its column. If they rule out all but one, that one goes there.
        [Pairs] To read a clue, list the pairs that make it. Then drop any pair with a digit that is too big for the board, or with the same digit twice.
        [OneWay] A very large or very small clue often has only one set of digits. Look for those clues first.
        [Ones] Some clues cannot be made without a 1: the largest difference, and a product that does not split, such as 3× or 5×.
        [Division] Few pairs of digits divide exactly, so a ÷ cage has few sets. To list them, multiply each small digit by the clue.
        [OnlyPlace] Pick a digit that a row or column still needs, and ask where it could go. If only one square can take it, it goes there.
        [Splitting] Split a large product a piece at a time. Divide it by a digit that goes in exactly, and then split what is left.
        [BigCages] A big cage can still have few sets, above all when it is a product. Split the clue, and see how the pieces fill its squares.
        [Bounds] Even a clue with many sets can rule out a digit that is too big or too small.
        [LeftoverSquare] Every row and column holds the same digits, so they all add up to the same total. If you know all but one square of a line, the total gives the last.
        [LineTotal] A total also works when a cage sticks out of a line. Add up the cages that cover the line. Whatever is too much lies outside it.
        [Arrangements] A note can stay only if the cage’s other square has a partner for it. Try each note in turn.
        [Shortfall] Suppose that one note in a cage is right, and work out what the other squares must then make. If they cannot, cross the note out.
        [NakedPair] When two squares of a line have the same two notes and no others, they use up both digits. Cross those out of the rest of the line.
        [CageClaim] When a cage lies in one line, look for a digit that is in every one of its sets. The rest of the line cannot have that digit.
        [CageNeeds] Some cages cannot do without a certain digit. A product that ends in 0 or 5 needs a 5. Find the digit, and see where it still fits.
        [LineRest] When all the empty squares of a line are in one cage, you know which digits they hold. That tells you about the rest of the cage.
        [NakedTriple] When three squares of a line have only three digits between them, cross those out of the rest of the line. A square may have just two of them.
        [HiddenPair] When two digits fit only in the same two squares of a line, cross out all the other notes in those squares.
        [OnlyCage] When all of a digit’s places in a line are in one cage, that cage must hold it. Forget the sets that lack it.
        [TwoLineTotal] Cages that stick out of one line often fit neatly in two. Add up the cages in two rows, or two columns, side by side.
        [LineProduct] The digits of a line always multiply to the same number. Use that like a total, where a line is full of × cages.
        [CagePair] Two cages in one line must share out its digits. Drop any set of one that would leave the other nothing.
        [WideTotal] A total works over any number of rows or columns. Look for a long wall that only one cage crosses.
        [RegionBounds] When you cannot tell what some cages put into a line, work out the least or the most that they can. That limits the last cage.
        [Parity] You may not know what a cage puts into a line, and still know whether that is odd or even. The line’s total then settles it for the last cage.
        [LargerSets] What works for two or three squares works for four. If four squares of a line have only four digits between them, they use those up.
        [FourCorners] Find two rows where a digit fits only in the same two columns. Cross it out of the rest of those columns. Rows and columns can swap parts.
        [HiddenSigns] A “?” hides the sign. On two squares it may be any of the four, and on more it is + or ×. Try each in turn.
        [LongSigns] With − or ÷ on three or more squares, start from the largest digit. Then take away all the others, or divide by them.
       *[Chain] Follow squares with two notes each, where every one forces the next. If one end or the other must hold a digit, no square in line with both can.
    }
# It follows the rule, and says where to look on the board.
lesson_here =
    { $lesson ->
        [Singles] Here there is one in row 3.
        [LastSquare] Here the 8+ cage already holds a 1 and a 4.
        [OnlyDigit] Try the square in row 2, column 2.
        [Pairs] Try the 6+ cage.
        [OneWay] Here the 7+ cage is as large as two squares can be.
        [Ones] Look at the 5× cage.
        [Division] For the 2÷ cage, that means doubling.
        [OnlyPlace] Here row 1 still needs a 4.
        [Splitting] The 30× cage ends in 0, so start with a 5.
        [BigCages] Here 45 is 5×9, and 9 is 3×3.
        [Bounds] The small digits in the 8+ cage are notes of what each square might be. Could one of them be a 6?
        [LeftoverSquare] Look at row 5.
        [LineTotal] Here two cages cover column 5.
        [Arrangements] Look at the notes in the 2÷ cage.
        [Shortfall] Try the 1 in the 13+ cage.
        [NakedPair] Row 3 has such a pair.
        [CageClaim] Look at the 2÷ cage in column 3.
        [CageNeeds] Look at the 30× cage.
        [LineRest] Look at row 5 and the 10+ cage.
        [NakedTriple] Look at column 5.
        [HiddenPair] Count the places for each digit in row 6.
        [OnlyCage] Follow the 1 down column 4.
        [TwoLineTotal] Here they nearly fill columns 1 and 2.
        [LineProduct] Column 6 is such a line.
        [CagePair] Look at the 6× and 4− cages in row 6.
        [WideTotal] Here it runs between columns 3 and 4.
        [RegionBounds] Look at row 2.
        [Parity] Look at row 5.
        [LargerSets] Look at column 6.
        [FourCorners] Follow the 6 in rows 1 and 3.
        [HiddenSigns] Look at the 15? cage.
        [LongSigns] Look at the 1÷ cage in row 5.
       *[Chain] Start in row 5, column 3.
    }
# The buttons that answer it are the example’s `choices`.
lesson_question =
    { $lesson ->
        [Singles] Which digit goes in the cage of one square in row 3?
        [LastSquare] The 1 and the 4 make 5. How much more does the 8+ cage need?
        [OnlyDigit] Row 2 rules out 3 and 4. Which digit does column 2 rule out?
        [Pairs] All three of these make 6. Which one can go in the 6+ cage?
        [OneWay] With only the digits 1 to 4, how many pairs add up to 7?
        [Ones] Which pair multiplies to 5?
        [Division] In the 2÷ cage, one digit is double the other. Which digit has no partner on this board?
        [OnlyPlace] Row 1 has empty squares in columns 1, 2 and 5. Which of those columns has no 4 yet?
        [Splitting] 5 times what makes 30?
        [BigCages] 3×3×5 makes 45, but the 45× cage has four squares. Which digit fills the fourth?
        [Bounds] A 6 would need two more digits beside it, and they must differ. What is the least that they can add up to?
        [LeftoverSquare] Row 5 will hold 1, 2, 3, 4 and 5. What do they add up to?
        [LineTotal] The two cages make 8+9 = 17, but column 5 adds up to only 15. How much lies outside the column?
        [Arrangements] The left square has a 4 in its notes. Which partner would that 4 need, to make 2÷?
        [Shortfall] A 1 would leave 12 for the other two squares. They share a row. What is the most that they can add up to?
        [NakedPair] Two squares of row 3 can only be 1 or 2. The first square has 1, 2 and 5. Which of those is left for it?
        [CageClaim] The 2÷ cage holds 1 and 2, or 2 and 4. Which digit is in both sets?
        [CageNeeds] 30 is 2×3×5, or 1×5×6. Which digit must the 30× cage hold?
        [LineRest] Row 5 still needs a 2 and a 3, and both must go in the 10+ cage. How much do they add to it?
        [NakedTriple] One square has 2 and 6, another 4 and 6, and a third 2 and 4. How many different digits is that?
        [HiddenPair] The 3 fits in only two squares of row 6. Which other digit fits only in the same two?
        [OnlyCage] The 1 of column 4 fits only in the 12+ cage. What must the cage’s other two squares then add up to?
        [TwoLineTotal] Each column of this board adds up to 21. What do columns 1 and 2 add up to together?
        [LineProduct] Column 6 still needs 1, 2, 3 and 6. What do they multiply to?
        [CagePair] The 4− cage holds 1 and 5, or 2 and 6. Which set of the 6× cage would spoil both?
        [WideTotal] Each column of this board adds up to 21. What do columns 4 to 6 add up to?
        [RegionBounds] The 9+, 19+ and 216× cages put at least 1, 7 and 9 into row 2, which adds up to 21. What is the most that its first square can be?
        [Parity] The empty squares of row 5 add up to 18. The second is even, and so is the sum of any 2− cage. Which note can the first square keep?
        [LargerSets] Take the squares of column 6 in rows 1, 2, 4 and 5. How many different digits do their notes have?
        [FourCorners] Suppose that row 1 has its 6 in column 3. In which column must row 3 have its 6?
        [HiddenSigns] Which of these can fill the 15? cage?
        [LongSigns] Which of these makes 1?
       *[Chain] If that square is not 5, it is 4. Then row 2, column 3 is 3. What must row 2, column 2 then be?
    }
# It follows any answer, right or wrong.
lesson_answer =
    { $lesson ->
        [Singles] The 1 goes there. That also keeps a 1 out of the rest of its row and its column.
        [LastSquare] It needs 3 more, since 5+3 = 8.
        [OnlyDigit] Column 2 already holds a 2. With 2, 3 and 4 all ruled out, only the 1 is left.
        [Pairs] Only 2+4 can. This board has no 5, and 3+3 would put two 3s in one row. Digits that can fill a cage, like 2 and 4 here, are called a set.
        [OneWay] Just one pair does: 3+4. You cannot tell yet which goes where, so write both as notes in each square.
        [Ones] Only 1×5 does, since 2×2 is 4 and 2×3 is 6.
        [Division] The 3 has none, since this board has no 6. Double 1 is 2, and double 2 is 4, so those are the two sets.
        [OnlyPlace] Column 5 has none. Columns 1 and 2 each hold a 4 already, so row 1 has only one place for its own.
        [Splitting] 5×6 = 30, so the other two squares multiply to 6. This board has no 6, so they are 2×3.
        [BigCages] A 1 fills it, since multiplying by 1 changes nothing. The two 3s fit because the cage bends, so they need not share a line.
        [Bounds] They make at least 1+2 = 3. With a 6 that is 9, which is too much for the 8+ cage. To cross out a note, tap its square and then its digit.
        [LeftoverSquare] 1+2+3+4+5 = 15, in any order. On a 4×4 each line adds up to 10, and on a 6×6 to 21.
        [LineTotal] 17−15 = 2 lies outside, and only one square is there to hold it.
        [Arrangements] It would need a 2, since 4÷2 = 2. The right square has no 2, so the left square’s 4 can go. Its 1 goes for the same reason.
        [Shortfall] They make at most 6+5 = 11, since one row cannot hold two 6s. That falls short of 12, so the 1 can go.
        [NakedPair] Only the 5 is left. One square of the pair is the 1 and the other is the 2, and you need not know which.
        [CageClaim] The 2 is in both. Whichever set is right, the cage takes the only 2 that column 3 has.
        [CageNeeds] It must hold a 5, which is in both sets. Only one of its squares still has a 5 in its notes.
        [LineRest] They add 2+3 = 5, in either order. The cage’s third square makes up the rest.
        [NakedTriple] There are three: 2, 4 and 6. Three squares of a line need three different digits, so they use them all.
        [HiddenPair] The 6 does. The row needs both digits, so anything else in those squares would leave one with nowhere to go.
        [OnlyCage] They add up to 12−1 = 11, and only one pair on this board makes so much.
        [TwoLineTotal] They make 21+21 = 42, however the digits are shared between them.
        [LineProduct] 1×2×3×6 = 36. Divide that by the cages that you know, to find the share of the last.
        [CagePair] 1×6 would. Its 1 spoils the first set, and its 6 spoils the second.
        [WideTotal] They make 3×21 = 63. The more lines you take, the more cages lie wholly inside them.
        [RegionBounds] It is 21−17 = 4 at most. So of its two notes, the 6 is too big.
        [Parity] It keeps the 4. The total and all the other parts are even, so the first square is even too.
        [LargerSets] They have four: 3, 5, 6 and 7. Seen the other way, 1, 2 and 4 fit only in the other three squares.
        [FourCorners] It must be in column 4. The two rows take one column each, so either way round both columns have had their 6.
        [HiddenSigns] Only 3×5 makes 15. Even the largest sum, 5+6, is too small. Once just one sign is left, the board pencils it in.
        [LongSigns] 6÷3 is 2, and 2÷2 is 1. The other two both make 2. In the same way, 5−3−2 would make a clue of 0−.
       *[Chain] It must be 5. So either the first square of the chain is a 5, or the last one is.
    }

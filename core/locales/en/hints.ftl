### A hint's questions and reasons. A step is a few whole sentences, and the first letter of each is made a capital.
### $square, $squares, $cage and $line are names from the first group. docs/translating.md says how to put one in another case.

## Names. Beside the board a square is marked; aloud, and in the terminal, it is named.

this_square =
    { $count ->
        [1] this square
       *[other] these squares
    }
the_other_square = the other square
some_squares =
    { $count ->
        [1] one square
       *[other] { digit_count } squares
    }
marked_square = the “?” square
some_of_its_squares = { digit_count } of its squares
# $which tells apart two cages with one clue.
written_cage =
    { $which ->
        [Upper] the upper { $clue } cage
        [Lower] the lower { $clue } cage
        [Left] the left { $clue } cage
        [Right] the right { $clue } cage
       *[Only] the { $clue } cage
    }
spoken_cage_at = the cage at { $square } ({ $clue })
named_cage_at = the { $clue } cage at { $square }
line_called =
    { $is_row ->
        [yes] row { $name }
       *[no] column { $name }
    }
lines_called =
    { $is_row ->
        [yes] rows { $names }
       *[no] columns { $names }
    }
first_to_last = { $first } to { $last }
# Drawn, on the board, in the width of six letters.
line_label =
    { $is_row ->
        [yes] row { $number }
       *[no] col { $number }
    }
a_digit =
    { $digit ->
        [8] an 8
       *[other] a { $digit }
    }
copies =
    { $count ->
        [1] { a_digit }
       *[other] { digit_count } { $digit }s
    }
or_else = { $first }, or { $second }
spoken_arithmetic =
    { $sign ->
        [Add] { $first } plus { $second }
        [Subtract] { $first } minus { $second }
        [Multiply] { $first } times { $second }
       *[Divide] { $first } divided by { $second }
    }
spoken_equation = { $sum }, which is { $result }
spoken_in_order = { $first } then { $second }
digits_in_square = { $digits } in { $square }

## Questions, which give nothing away

ask_single = { $square } is a cage by itself. What goes in it?
ask_last = What does the last square of { $cage } have to be?
ask_missing = Which digit is { $line } missing?
ask_crossing = Look along { $line } and { $other }. Which digit is left for { $square }?
ask_notes = Look at the notes in { $square }. Which digit is left?
ask_place = Where can the { $digit } go in { $line }?
ask_cage = Which digits can { $cage } hold? Which of them fits { $square }?
ask_total =
    { $is_product ->
        [yes] What must { $line } multiply to, and what does that leave for { $square }?
       *[no] What must { $line } add up to, and what does that leave for { $square }?
    }
ask_making = How can { $cage } be made?
ask_bounds = Which digits are too big or too small for { $cage }?
ask_needed = Which digit must { $cage } contain?
ask_taken = Which digits does { $cage } take from { $line }?
ask_naked_set = Which squares of { $line } share the same few digits?
ask_hidden_set = Which digits of { $line } fit only in the same few squares?
ask_chain = Where does a chain of squares with two digits left lead?
ask_trial = Which digit breaks a rule when you try it?
ask_ruled_out = Which digits can you rule out in { $square }?
ask_what_follows = What follows for { $square }?
ask_route = It takes { $steps } steps, starting with { $start }.
ask_route_from_few_sets = It takes { $steps } steps. Start with { $start }, since it has few sets.
# Another question follows.
ask_route_by_another = It takes { $steps } steps, and another question comes first.
ask_refusing_cages = { $line } needs { a_digit }. Which of its cages cannot hold one there?
why_one_place = Why do the notes leave { $line } only one place for its { $digit }?
# Before a question, when Fill notes has left the square just one note.
why_one_note = Why has { $square } only one note?

## What a step does for the rest of its hint. One of these ends the step.

leaves_fewer_places = That leaves { $line } fewer places for its { $digit }.
why_no_note = That is why the notes there have no { $digit }.
is_down_to = Now { $square } can only be { $digits }.
helps_with = This will help with { $start }.

look_at = Look at { $start }.

## Conclusions

so_it_is = So { $square } is { $digit }.
so_it_is_not = So { $square } is not { $digit }.
line_has_the_rest = { $line } already has { $digits }, so { $square } is { $digit }.
lines_have_the_rest = { $line } has { $digits }, and { $other } has { $others }. So { $square } is { $digit }.
only_noted_one = Of these digits, { $square } has only { $digit } in its notes.
leaves_one_note = That leaves only { $digit } in { $square }.
only_that_will_do = Only { $digit } will do.
# Aloud, in place of the notes that are drawn.
that_leaves = That leaves { $list }.
# In the command’s short text, in place of a reason that is too long. $start is a cage or some lines.
summary_of_digit = Working from { $start }, { $square } must be { $digit }.
summary_of_notes = Work from { $start } to cross out { $digits } where marked in { $squares }.

## Lines

line_lacks_one = { $line } has every digit but { $digit }, so { $square } is { $digit }.
line_lacks = { $line } lacks only { $digits }.
lone_note = { $digit } is the only note left in { $square }.
was_down_to = { $square } was down to { $digits }.
already_in_line = { $line } already has { a_digit }.
line_needs_digit = { $line } needs { a_digit }.
no_multiple = { $cage } cannot have one, as { $target } does not divide by { $digit }.
spoken_no_multiples = { $cages } do not divide by { $digit }.
clues_no_multiple = The clues { $clues } do not divide by { $digit }.
refused_by_size =
    { $is_too_much ->
        [yes] { a_digit } in { $cage } would leave { $left }, too much for { some_squares }.
       *[no] { a_digit } in { $cage } would leave { $left }, too little for { some_squares }.
    }
refused_by_product = The rest of { $cage } makes { $left }, which does not divide by { $digit }.
refused_by_sum =
    { $is_started ->
        [yes] { $cage } needs only { $left } more, too little for { a_digit }.
       *[no] { $cage } is too small for { a_digit }.
    }
refused_by_partner = { $cage } has { a_digit }, so it needs { $partners }.
lines_have_digit =
    { $count ->
        [one] { $lines } already has { a_digit }.
       *[other] { $lines } already have { a_digit }.
    }
notes_have_no =
    { $count ->
        [one] { $squares } has no { $digit } in its notes.
       *[other] { $squares } have no { $digit } in their notes.
    }
notes_lack = Its notes have no { $digits }.
notes_are_trimmed = Each square keeps what its row and column allow.
refused_by_sets =
    { $is_started ->
        [yes] The rest of { $cage } must hold { $sets }, with no { $digit }.
       *[no] { $cage } must hold { $sets }, with no { $digit }.
    }
other_empty_squares =
    { $count ->
        [one] the other empty square
       *[other] the other empty squares
    }
circled_have_one =
    { $is_row ->
        [yes] The circled { $digit }s keep it out of their columns.
       *[no] The circled { $digit }s keep it out of their rows.
    }
naked_set =
    { $is_by_lines ->
        [yes] In { $line }, the digits in line with { $squares } leave them only { $digits }. Between them, they use up these digits.
       *[no] In { $line }, { $squares } can only be { $digits }. Between them, they use up these digits.
    }
claim_follows = So the rest of { $line } cannot be { $digits }.
hidden_set = { $line } has room for { $digits } in only { $squares }. So no other digit can go there.
fish = In { $bases }, the { $digit }s fit only in { $crossing }. That uses up the { $digit }s there, so no other square of { $crossing } can be { $digit }.
chain_start = If { $square } is not { $digit }, the links must be { $digits }.
spoken_chain_start = If { $square } is not { $digit }, there must be { $digits }.
chain_first = the first link
chain_end = So one end is { $digit }, and { $squares }, in line with both, cannot be.

## Cages

single_square = A cage of one square holds its own number, so { $square } is { $digit }.
last_of_total = { $cage } has { $digits } so far, and { $equation }.
last_of_pair = { $cage } has { a_digit }, so { $square } must be { $digits }.
last_of_several = { $cage } has { $digits }, so its digits can only be { $sets }.
so_it_is_one_of = So { $square } is { $digits }.
rest_must_make = The rest of { $cage } must make { $left }.
rest_must_still_make = A 1 changes no product, so the rest of { $cage } must make { $left }.
cage_must_be = { $cage } must hold { $sets }.
that_must_be = The digits must be { $sets }.
with_digit_must_be = With { a_digit } in it, { $cage } must hold { $sets }.
# $reason is what rules out the other sets: "a 4, a 5 or two 3s".
no_room_so_cage =
    { $seen_in ->
        [Circle] The circled digit leaves { $cage } no room for { $reason }, so it must hold { $sets }.
        [Circles] The circled digits leave { $cage } no room for { $reason }, so it must hold { $sets }.
        [Notes] The notes in { $cage } leave no room for { $reason }, so it must hold { $sets }.
       *[Both] { $cage } has no room for { $reason }, so it must hold { $sets }.
    }
no_room_so_that =
    { $seen_in ->
        [Circle] The circled digit leaves no room for { $reason }, so the digits must be { $sets }.
        [Circles] The circled digits leave no room for { $reason }, so the digits must be { $sets }.
        [Notes] The notes leave no room for { $reason }, so the digits must be { $sets }.
       *[Both] There is no room for { $reason }, so the digits must be { $sets }.
    }
splits_into = Split as far as it goes, { $number } is { $primes }.
every_set_has = Each set has { $copies }, so the rest of { $line } cannot be { $digits }.
each_set_has = Each set has { a_digit }.
barred = But { $square } cannot be { $digits }, which leaves { $sets }.
clashing = But { $sets } would leave the other cage no pair.
only_these_come_to =
    { $is_product ->
        [yes] Only { $sets } has a product of { $share }.
       *[no]
            { $count ->
                [one] Only { $sets } adds up to { $share }.
               *[other] Only { $sets } add up to { $share }.
            }
    }
only_pair_fits = Only { $sets } can make both that share and the clue.
line_has_cage_must_be = { $line } already has { $digits }, so { $cage } must hold { $sets }.
line_has_that_must_be = { $line } already has { $digits }, so the digits must be { $sets }.
nothing_fits = None of the digits left there can make it.
non_factor = { $left } does not divide by { $digits }, so { $cage } has no { $digits }.
non_factor_of_rest = { $left } does not divide by { $digits }, so its empty squares have no { $digits }.
would_repeat = { $set } would put the same digit twice in one line.
no_repeats = No digit can repeat in a line.
too_big =
    { $count ->
        [1] The other empty squares of { $cage } make at least { $others }, so { $squares } is { $limit } at most.
       *[other] Take any of { $squares }: the others in { $cage } make at least { $others }. So each is { $limit } at most.
    }
too_small =
    { $count ->
        [1] The other empty squares of { $cage } make at most { $others }, so { $squares } is at least { $limit }.
       *[other] Take any of { $squares }: the others in { $cage } make at most { $others }. So each is at least { $limit }.
    }
other_one_is =
    { $is_too_big ->
        [yes] In { $cage }, { $other } is at least { $others }. So { $square } is { $limit } at most.
       *[no] In { $cage }, { $other } is { $others } at most. So { $square } is at least { $limit }.
    }
partner = In { $cage }, { $other } is { $digits }. So { $square } must be { $partners }.
partner_by_lines = In { $cage }, the row and column of { $other } leave it only { $digits }. So { $square } must be { $partners }.
unpartnered = In { $cage }, { a_digit } in { $square } would need { $partners } in { $other }.
no_partner = In { $cage }, no digit goes with { a_digit }.
partner_too_big = In { $cage }, { a_digit } would need { $left } beside it.
would_have_to_make = With { a_digit } in { $square }, the rest of { $cage } would have to make { $left }.
can_make_at_most =
    { $is_taken ->
        [yes] With no second { $digit } in line with it, the other squares make at most { $most }.
       *[no] The other squares make at most { $most }.
    }
can_make_at_least =
    { $is_taken ->
        [yes] With no second { $digit } in line with it, the other squares make at least { $least }.
       *[no] The other squares make at least { $least }.
    }
takes_lacking = They would need { $sets }, but cannot hold { $digits }.
another = another { $digit }
no_set_makes = No { digit_count } digits make that number without a repeat in a line.
unmatched = One of the two would have to be { $digits }, and the other has no room for { $needed } to match.
needs_factor = { $left } divides by { $factor }, so { $cage } needs { copies }.
needs_another = { $left } divides by { $digit }, so { $cage } needs another { $digit }.
needs_in_square =
    { $count ->
        [1] So the cage’s { $digit } goes in { $square }.
       *[other] The cage’s { $digit }s cannot share a row or column, so one is in { $square }.
    }
needs_in_line = So the cage’s { $digit } is in { $line }, and the rest of { $line } cannot be { $digit }.
fits_only_in_line = The cage’s { $digit } fits only in { $line }, so the rest of { $line } cannot be { $digit }.
fits_only_in_square = The cage’s { $digit } fits only in { $square }.
only_one_can_take =
    { $count ->
        [1] Only { $square } can take that { $digit }.
       *[other] Each set has { a_digit }, and only { $square } can take it.
    }
repeats_in_line = The cage’s { $digit }s cannot share a line, so one is in { $line }, and the rest of { $line } cannot be { $digit }.
repeats_in_lines = The cage’s { $digit }s cannot share a line, so { $lines } get one each. Their other squares cannot be { $digit }.
only_cage_supplies = { $line } needs { a_digit }, and only { $cage } has a place for it.
only_cage_supplies_several = { $line } needs { $digits }, and only { $cage } has places for them.
only_cage_is_left = So the { $digit } is in { $cage }.
no_second =
    { $is_product ->
        [yes] That leaves { $left }, which does not divide by { $digit }. So { $squares } cannot be { $digit }.
       *[no] That leaves { $left }, too little for another. So { $squares } cannot be { $digit }.
    }
left_does_not_divide = { $left } does not divide by { $digits }, so the cage has no { $digits }.
too_little_for = Each is at least 1, so none can be { $digits }.
known_part = In { $cage }, { $known } are { $digits }. That leaves { $equation } for { $squares }.
known_part_of_rest = { $known } are { $digits }. That leaves { $equation } for { $squares }.
lines_leave = Its row and column leave { $square } only { $digits }.
note_first = Pencil in what rows and columns allow.
line_already_has = { $line } already has { $digits }.
line_rest = { $line } still needs { $digits }, which must be in { $cage }. That leaves { $equation } for { $squares }.
line_rest_beside = Besides the { $taken } in { $other }, { $line } needs { $digits }, which must be in { $cage }. That leaves { $equation } for { $squares }.
leaves_for_others =
    { $count ->
        [one] That leaves { $equation } for its other square.
       *[other] That leaves { $equation } for its other squares.
    }

## Hidden signs. One of these opens a step that relies on such a sign.

hidden_sum =
    { $count ->
        [2] { $cage } is a sum: { $target } is too big for a difference or a quotient, and no two different digits multiply to it.
       *[other] { $cage } is a sum: no { digit_count } digits that fit multiply to { $target }.
    }
hidden_product =
    { $is_too_big ->
        [yes] { $cage } is a product: { $target } is too big for a sum.
       *[no] { $cage } is a product: { $target } is too small for a sum.
    }
hidden_difference = { $cage } is a difference: two different digits make { $target } in no other way.
hidden_as =
    { $sign ->
        [Add] { $target } only as a sum
        [Subtract] { $target } only as a difference
        [Multiply] { $target } only as a product
       *[Divide] { $target } only as a quotient
    }
hidden_signs = These cages can make { $signs }.

## Every way to fill a cage, which is the last resort

ways_shown =
    { $count ->
        [1] There is just one way to fill { $cage }, shown below.
       *[other] There are just { $count } ways to fill { $cage }, shown below.
    }
ways_left_shown =
    { $count ->
        [1] Only the way below fits that.
       *[other] Only the { $count } ways below fit that.
    }
ways_listed = In reading order, the empty squares of { $cage } must be { $ways }.
every_way_leaves = So { $square } can only be { $digits }.
every_way_puts = Each way puts { $digits } in { $line }, which leaves none for the rest of { $line }.
many_ways_lack = Of the { $count } ways left to fill { $cage }, none has { $losses }.
many_ways_lack_these = Keep only the digits that the { $count } ways to fill { $cage } use.
many_ways_put = All { $count } ways to fill { $cage } put { $digits } in { $line }.

## Totals

line_total =
    { $is_product ->
        [yes] { $line } holds 1 to { $size }, which multiply to { $whole }.
       *[no] { $line } holds 1 to { $size }, which add up to { $whole }.
    }
line_comes_to =
    { $is_product ->
        [yes] { $line } multiplies to { $whole }.
       *[no] { $line } adds up to { $whole }.
    }
each_line_makes = The digits 1 to { $size } add up to { $total }.
lines_total =
    { $is_product ->
        [yes] { $lines } multiply to { $whole }.
       *[no] { $lines } add up to { $whole }.
    }
missing_product = { $line } still needs { $digits }, and their product is { $whole }.
gaps_multiply_to = The empty squares of { $line } multiply to { $digits }.
gaps_add_up_to = The digits missing from { $lines } add up to { $equation }.
cancel_out = Cancel out { $equation }.
cage_holds = { $cage } can only hold { $digits }.
rest_holds = { $equation }, so the rest of { $cage } holds { $digits }.
cage_as = { $cage } ({ $digits })
rest_of_cage = the rest of { $cage }
placed_digit = the { $digit }
placed_digits = the circled digits
spoken_placed_digits = the digits already there
tinted_squares = the tinted squares
other_tinted_cages = the other tinted cages
tinted_and_circled = the tinted cages and circled digits
parts_make =
    { $count ->
        [1] { $parts } makes { $equation }.
       *[other] { $parts } make { $equation }.
    }
so_one_makes = So { $square } is { $equation }.
so_some_make = So { $squares } make { $equation }.
so_one_outside = So { $square }, which sticks out, is { $equation }.
so_some_outside = So { $squares }, which stick out, make { $equation }.
so_part_makes = That leaves { $equation } for the empty squares of { $cage } there.
so_cage_makes = That leaves { $equation } for { $cage }.
parity_needs = The empty squares of { $line } add up to { $left }.
parity_others =
    { $count ->
        [0] All the other cages give even parts.
        [one] Of the other cages, only { $cages } gives an odd part.
       *[other] Of the other cages, { $count } give an odd part.
    }
parity_so =
    { $is_odd ->
        [yes] So the part from { $cage } is odd.
       *[no] So the part from { $cage } is even.
    }
beside = In { $line }, { $other } takes { $groups }.
range =
    { $is_least ->
        [yes] The other squares there make at least { $equation }, which leaves { $limit } at most for the empty squares of { $cage } there.
       *[no] The other squares there make at most { $equation }, which leaves at least { $limit } for the empty squares of { $cage } there.
    }
cage_adds_up_by_cases = { $cage } still adds { $sums } there.
known_squares_make = The other known squares there make { $equation }.
cases_leave = That leaves { $shares } for the empty squares of { $cage } there.

## Trials

suppose = Suppose { $square } is { $digit }.
see_what_follows = See what follows.
forces =
    { $count ->
        [one] That forces the digit in brackets.
       *[other] That forces the { $count } digits in brackets.
    }
spoken_forces = That forces { $list }.
then_no_digit = Then no digit is left for { $square }.
the_crossed_square = the square with a cross
then_no_place = Then { $line } has no place for { a_digit }.
then_no_way = Then { $cage } cannot be made from the digits left to it.
then_every_way_fails = Then every way of going on breaks a rule sooner or later.

## Mistakes, and answers about one place

something_is_wrong =
    { $count ->
        [one] Something on the board is wrong. It is best put right before going on.
       *[other] { $count } things on the board are wrong. They are best put right before going on.
    }
wrong_digit = The { $digit } in { $square } is wrong.
first_wrong_digit = The first to go wrong was the { $digit } in { $square }.
struck_right_note = You crossed out the note that belongs in { $square }.
no_short_reason = No short reason for that was found.
as_it_was = The reason uses the board as it was then.
others_left_out = The other mistakes are left out.
left_out =
    { $count ->
        [1] The digit in { $squares } is a mistake, so it is left out.
       *[other] The digits in { $squares } are mistakes, so they are left out.
    }
mistakes_found =
    { $count ->
        [0] No mistakes so far.
        [one] There is a mistake in { $squares }.
       *[other] There are { $count } mistakes, in { $squares }.
    }
which_digit = Which digit? Press its key to see why not.
# The same for the right digit and for a wrong one that is far from shown, so it must not hint at either.
nothing_rules_out = Nothing rules out { a_digit } in { $square } yet.
cage_is_done = { $cage } is finished, and it is right.
well_done = That’s it! You found the { $digit }.

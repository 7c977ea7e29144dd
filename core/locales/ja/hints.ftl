### Names have one form, since the particles are in the sentences.
### Before a negative, a list joined by か is joined by や, which rules out every item in it.

this_square =
    { $count ->
        [1] このマス
       *[other] これらのマス
    }
the_other_square = もう一方のマス
some_squares = { digit_count }マス
marked_square = 「?」のマス
some_of_its_squares = ブロック内の{ digit_count }マス
written_cage =
    { $which ->
        [Upper] 上にある{ $clue }のブロック
        [Lower] 下にある{ $clue }のブロック
        [Left] 左にある{ $clue }のブロック
        [Right] 右にある{ $clue }のブロック
       *[Only] { $clue }のブロック
    }
spoken_cage_at = { $square }のブロック（{ $clue }）
named_cage_at = { $square }にある{ $clue }のブロック
# 横 and 縦 say which way a line runs, and keep a column's letter from starting a sentence, where it would be made a capital.
# Every number takes its own ordinal, since 2、3列目 reads as "two or three". A letter takes none: 縦の2列目, but 縦のb.
line_called =
    { $is_row ->
        [yes] 横の{ $name }行目
       *[no] 縦の{ SWAP(SWAP(SWAP(SWAP(SWAP(SWAP(SWAP(SWAP(SWAP($name, "1", "1列目"), "2", "2列目"), "3", "3列目"), "4", "4列目"), "5", "5列目"), "6", "6列目"), "7", "7列目"), "8", "8列目"), "9", "9列目") }
    }
lines_called =
    { $is_row ->
        [yes] 横の{ SWAP(SWAP($names, "と", "行目と"), "〜", "行目〜") }行目
       *[no] 縦の{ SWAP(SWAP(SWAP(SWAP(SWAP(SWAP(SWAP(SWAP(SWAP($names, "1", "1列目"), "2", "2列目"), "3", "3列目"), "4", "4列目"), "5", "5列目"), "6", "6列目"), "7", "7列目"), "8", "8列目"), "9", "9列目") }
    }
first_to_last = { $first }〜{ $last }
line_label =
    { $is_row ->
        [yes] { $number }行目
       *[no] { $number }列目
    }
a_digit = { $digit }
copies =
    { $count ->
        [1] { a_digit }
       *[other] { digit_count }個の{ $digit }
    }
or_else = { $first }、または{ $second }
spoken_arithmetic =
    { $sign ->
        [Add] { $first }たす{ $second }
        [Subtract] { $first }ひく{ $second }
        [Multiply] { $first }かける{ $second }
       *[Divide] { $first }わる{ $second }
    }
spoken_equation = { $sum }イコール{ $result }
spoken_in_order = { $first }、{ $second }
digits_in_square = { $square }の{ $digits }

ask_single = { $square }は1マスだけのブロックです。何が入るでしょう？
ask_last = { $cage }の最後のマスには、何が入るでしょう？
ask_missing = { $line }に足りない数字は何でしょう？
ask_crossing = { $line }と{ $other }を見てみましょう。{ $square }に入る数字は何でしょう？
ask_notes = { $square }のメモを見てみましょう。残る数字は何でしょう？
ask_place = { $line }で、{ $digit }が入るのはどこでしょう？
ask_cage = { $cage }に入る数字は何でしょう？そのうち{ $square }に合うのはどれでしょう？
ask_total =
    { $is_product ->
        [yes] { $line }の積はいくつでしょう？そこから{ $square }の数字がわかりますか？
       *[no] { $line }の合計はいくつでしょう？そこから{ $square }の数字がわかりますか？
    }
ask_making = { $cage }はどう作れるでしょう？
ask_bounds = { $cage }に大きすぎる数字や小さすぎる数字はどれでしょう？
ask_needed = { $cage }に必ず入る数字は何でしょう？
ask_taken = { $line }で、{ $cage }が使う数字は何でしょう？
ask_naked_set = { $line }で、同じ候補を分け合うマスはどれでしょう？
ask_hidden_set = { $line }で、同じ数マスにしか入らない数字はどれでしょう？
ask_chain = 候補が2つのマスをたどると、何がわかるでしょう？
ask_trial = 試すとルールに反する数字はどれでしょう？
ask_ruled_out = { $square }から除ける数字は何でしょう？
ask_what_follows = そこから{ $square }について何がわかりますか？
ask_route = 全部で{ $steps }ステップです。まず{ $start }に注目。
ask_route_from_few_sets = 全部で{ $steps }ステップです。まず、組み合わせの少ない{ $start }に注目。
ask_route_by_another = 全部で{ $steps }ステップです。まずは次の問いから。
ask_refusing_cages = { $line }には{ $digit }が必要です。そこに{ $digit }を入れられないブロックはどれでしょう？
why_one_place = メモでは、{ $line }で{ $digit }が入る場所は1つだけです。なぜでしょう？
why_one_note = { $square }のメモが1つだけなのは、なぜでしょう？

leaves_fewer_places = これで、{ $line }で{ $digit }が入る場所が減ります。
why_no_note = そこのメモに{ $digit }がないのは、このためです。
is_down_to = これで、{ $square }は{ $digits }に絞られます。
helps_with = これが次に、{ $start }を考えるのに役立ちます。

look_at = { $start }を見てみましょう。

so_it_is = だから、{ $square }は{ $digit }です。
so_it_is_not = だから、{ $square }は{ $digit }ではありません。
line_has_the_rest = { $line }にはすでに{ $digits }があるので、{ $square }は{ $digit }です。
lines_have_the_rest = { $line }には{ $digits }が、{ $other }には{ $others }があるので、{ $square }は{ $digit }です。
only_noted_one = そのうち{ $square }のメモにあるのは{ $digit }だけです。
leaves_one_note = これで、{ $square }に残るのは{ $digit }だけです。
only_that_will_do = 当てはまるのは{ $digit }だけです。
that_leaves = 残る候補は、{ SWAP($list, "と", "、") }です。
summary_of_digit = { $start }から考えると、{ $square }は{ $digit }です。
summary_of_notes = { $start }から考えて、{ $squares }の{ $digits }のうち、印の付いたものを消しましょう。

line_lacks_one = { $line }に足りないのは{ $digit }だけなので、{ $square }は{ $digit }です。
line_lacks = { $line }に足りないのは{ $digits }だけです。
lone_note = { $square }に残っているメモは{ $digit }だけです。
was_down_to = { $square }は{ $digits }に絞られていました。
already_in_line = { $line }にはすでに{ a_digit }があります。
line_needs_digit = { $line }には{ a_digit }が必要です。
no_multiple = { $target }は{ $digit }で割り切れないので、{ $cage }には入りません。
spoken_no_multiples = { $cages }の数は、{ $digit }で割り切れません。
clues_no_multiple = 手がかりの{ $clues }は、{ $digit }で割り切れません。
refused_by_size =
    { $is_too_much ->
        [yes] { $cage }に{ a_digit }を入れると残りは{ $left }で、{ some_squares }には大きすぎます。
       *[no] { $cage }に{ a_digit }を入れると残りは{ $left }で、{ some_squares }には小さすぎます。
    }
refused_by_product = { $cage }の残りは{ $left }で、{ $digit }では割り切れません。
refused_by_sum =
    { $is_started ->
        [yes] { $cage }の残りは{ $left }なので、{ a_digit }は大きすぎます。
       *[no] { $cage }には、{ a_digit }は大きすぎます。
    }
refused_by_partner = { $cage }には{ a_digit }があるので、相手は{ $partners }です。
lines_have_digit = { $lines }にはすでに{ a_digit }があります。
notes_have_no = { $squares }のメモに{ $digit }はありません。
notes_lack = そのマスのメモに{ SWAP($digits, "か", "や") }はありません。
notes_are_trimmed = 各マスには、その行と列で使える数字だけを残します。
refused_by_sets =
    { $is_started ->
        [yes] { $cage }の残りに入るのは{ $sets }で、{ $digit }は使いません。
       *[no] { $cage }に入るのは{ $sets }で、{ $digit }は使いません。
    }
other_empty_squares =
    { $count ->
        [1] もう1つの空きマス
       *[other] ほかの空きマス
    }
circled_have_one =
    { $is_row ->
        [yes] 丸で囲んだ{ $digit }と同じ列には入りません。
       *[no] 丸で囲んだ{ $digit }と同じ行には入りません。
    }
naked_set =
    { $is_by_lines ->
        [yes] { $line }の{ $squares }は、縦横の数字を除くと{ $digits }だけです。これらの数字はここで使い切ります。
       *[no] { $line }の{ $squares }には、{ $digits }しか入りません。これらの数字はここで使い切ります。
    }
claim_follows = だから、{ $line }のほかのマスに{ SWAP($digits, "か", "や") }は入りません。
hidden_set = { $line }で{ $digits }が入るのは、{ $squares }だけです。だから、そこにほかの数字は入りません。
fish = { $bases }では、{ $digit }は{ $crossing }にしか入りません。{ $digit }はそこで使い切るので、{ $crossing }のほかのマスに{ $digit }は入りません。
chain_start = { $square }が{ $digit }でなければ、連鎖のマスは順に{ SWAP($digits, "と", "、") }と決まります。
spoken_chain_start = { $square }が{ $digit }でなければ、{ SWAP($digits, "と", "、") }が順に決まります。
chain_first = 連鎖の最初のマス
chain_end = つまり両端のどちらかは{ $digit }なので、どちらの端とも行か列が同じ{ $squares }には入りません。

single_square = 1マスのブロックには書かれた数がそのまま入るので、{ $square }は{ $digit }です。
last_of_total = { $cage }にはすでに{ $digits }があります。計算すると、{ $equation }です。
last_of_pair = { $cage }には{ a_digit }があるので、{ $square }は{ $digits }です。
last_of_several = { $cage }には{ $digits }があるので、作り方は{ $sets }だけです。
so_it_is_one_of = だから、{ $square }は{ $digits }です。
rest_must_make = { $cage }は、残りのマスで{ $left }を作ります。
rest_must_still_make = 1をかけても積は変わらないので、{ $cage }は残りのマスで{ $left }を作ります。
cage_must_be = { $cage }に入るのは{ $sets }です。
that_must_be = 入る数字は{ $sets }です。
with_digit_must_be = { a_digit }を使うので、{ $cage }に入るのは{ $sets }です。
no_room_so_cage =
    { $seen_in ->
        [Circle] 丸で囲んだ数字があるため、{ $cage }に{ SWAP($reason, "か", "や") }は入らず、作り方は{ $sets }だけです。
        [Circles] 丸で囲んだ数字があるため、{ $cage }に{ SWAP($reason, "か", "や") }は入らず、作り方は{ $sets }だけです。
        [Notes] メモを見ると、{ $cage }に{ SWAP($reason, "か", "や") }は入らず、作り方は{ $sets }だけです。
       *[Both] { $cage }に{ SWAP($reason, "か", "や") }は入らないので、作り方は{ $sets }だけです。
    }
no_room_so_that =
    { $seen_in ->
        [Circle] 丸で囲んだ数字があるため、{ SWAP($reason, "か", "や") }は入らず、作り方は{ $sets }だけです。
        [Circles] 丸で囲んだ数字があるため、{ SWAP($reason, "か", "や") }は入らず、作り方は{ $sets }だけです。
        [Notes] メモを見ると、{ SWAP($reason, "か", "や") }は入らず、作り方は{ $sets }だけです。
       *[Both] { SWAP($reason, "か", "や") }は入らないので、作り方は{ $sets }だけです。
    }
splits_into = { $number }をできるだけ細かく分けると、{ $primes }です。
every_set_has = どの場合も{ $copies }を使うので、{ $line }のほかのマスに{ SWAP($digits, "か", "や") }は入りません。
each_set_has = どの組み合わせにも{ a_digit }があります。
barred = ただし{ $square }に{ SWAP($digits, "か", "や") }は入らないので、残るのは{ $sets }です。
clashing = ただし{ $sets }だと、もう一方のブロックが作れません。
only_these_come_to =
    { $is_product ->
        [yes] 積が{ $share }になるのは{ $sets }だけです。
       *[no] 和が{ $share }になるのは{ $sets }だけです。
    }
only_pair_fits = 今求めた分と手がかりの両方に合うのは{ $sets }だけです。
line_has_cage_must_be = { $line }にはすでに{ $digits }があるので、{ $cage }に入るのは{ $sets }です。
line_has_that_must_be = { $line }にはすでに{ $digits }があるので、作り方は{ $sets }だけです。
nothing_fits = そこに残っている数字では作れません。
non_factor = { $left }は{ SWAP($digits, "か", "や") }で割り切れないので、{ $cage }に{ SWAP($digits, "か", "や") }は入りません。
non_factor_of_rest = { $left }は{ SWAP($digits, "か", "や") }で割り切れないので、空きマスに{ SWAP($digits, "か", "や") }は入りません。
would_repeat = { $set }では、同じ行や列に同じ数字が2つ入ってしまいます。
no_repeats = 同じ行や列に同じ数字は入りません。
too_big =
    { $count ->
        [1] { $cage }のほかの空きマスは最小でも{ $others }になるので、{ $squares }は{ $limit }以下です。
       *[other] { $squares }のどれを選んでも、{ $cage }の残りは最小でも{ $others }です。だから、どれも{ $limit }以下です。
    }
too_small =
    { $count ->
        [1] { $cage }のほかの空きマスは最大でも{ $others }なので、{ $squares }は{ $limit }以上です。
       *[other] { $squares }のどれを選んでも、{ $cage }の残りは最大でも{ $others }です。だから、どれも{ $limit }以上です。
    }
other_one_is =
    { $is_too_big ->
        [yes] { $cage }で、{ $other }は{ $others }以上です。だから、{ $square }は{ $limit }以下です。
       *[no] { $cage }で、{ $other }は{ $others }以下です。だから、{ $square }は{ $limit }以上です。
    }
partner = { $cage }で、{ $other }は{ $digits }です。だから、{ $square }は{ $partners }です。
partner_by_lines = { $cage }で、{ $other }は縦横の数字を除くと{ $digits }だけです。だから、{ $square }は{ $partners }です。
unpartnered = { $cage }で、{ $square }が{ a_digit }なら、{ $other }には{ $partners }が必要です。
no_partner = { $cage }では、{ a_digit }と組める数字がありません。
partner_too_big = { $cage }に{ a_digit }を入れると、相手に{ $left }が必要になってしまいます。
would_have_to_make = { $square }が{ a_digit }なら、{ $cage }の残りで{ $left }を作ることになります。
can_make_at_most =
    { $is_taken ->
        [yes] 同じ行や列にもう{ $digit }は使えないので、残りは最大でも{ $most }です。
       *[no] しかし、残りは最大でも{ $most }です。
    }
can_make_at_least =
    { $is_taken ->
        [yes] 同じ行や列にもう{ $digit }は使えないので、残りは最小でも{ $least }です。
       *[no] しかし、残りは最小でも{ $least }です。
    }
takes_lacking = それには{ $sets }が必要ですが、{ SWAP($digits, "か", "や") }は入りません。
another = もう1つの{ $digit }
no_set_makes = 行や列で重複させずに、{ digit_count }個の数字でその数を作ることはできません。
unmatched = 一方は{ $digits }ですが、その相手になる{ SWAP($needed, "か", "や") }は、もう一方のマスに入りません。
needs_factor = { $left }は{ $factor }で割り切れるので、{ $cage }には{ copies }が必要です。
needs_another = { $left }は{ $digit }で割り切れるので、{ $cage }には{ $digit }がもう1つ必要です。
needs_in_square =
    { $count ->
        [1] だから、ブロックの{ $digit }は{ $square }に入ります。
       *[other] ブロックの{ $digit }どうしは同じ行や列に置けないので、1つは{ $square }に入ります。
    }
needs_in_line = だから、ブロックの{ $digit }は{ $line }に入り、{ $line }のほかのマスに{ $digit }は入りません。
fits_only_in_line = ブロックの{ $digit }は{ $line }にしか置けないので、{ $line }のほかのマスに{ $digit }は入りません。
fits_only_in_square = ブロックの{ $digit }は{ $square }にしか入りません。
only_one_can_take =
    { $count ->
        [1] その{ $digit }が入るのは{ $square }だけです。
       *[other] どの組み合わせにも{ a_digit }があり、それが入るのは{ $square }だけです。
    }
repeats_in_line = ブロックの{ $digit }どうしは同じ行や列に置けないので、1つは{ $line }に入ります。{ $line }のほかのマスに{ $digit }は入りません。
repeats_in_lines = ブロックの{ $digit }どうしは同じ行や列に置けないので、{ $lines }に1つずつ入ります。{ $lines }のほかのマスに{ $digit }は入りません。
only_cage_supplies = { $line }に必要な{ a_digit }は、{ $cage }にしか入りません。
only_cage_supplies_several = { $line }に必要な{ $digits }は、{ $cage }にしか入りません。
only_cage_is_left = だから、{ $digit }は{ $cage }に入ります。
no_second =
    { $is_product ->
        [yes] 残りは{ $left }で、{ $digit }では割り切れません。だから、{ $squares }に{ $digit }は入りません。
       *[no] 残りは{ $left }で、もう1つ入れるには足りません。だから、{ $squares }に{ $digit }は入りません。
    }
left_does_not_divide = { $left }は{ SWAP($digits, "か", "や") }で割り切れないので、ブロックに{ SWAP($digits, "か", "や") }は入りません。
too_little_for = どのマスも1以上なので、{ SWAP($digits, "か", "や") }は入りません。
known_part = { $cage }で、{ $known }は{ $digits }です。すると、{ $squares }の分は{ $equation }です。
known_part_of_rest = { $known }は{ $digits }です。すると、{ $squares }の分は{ $equation }です。
lines_leave = 縦横の数字を除くと、{ $square }は{ $digits }だけです。
note_first = まず、行と列で使える数字をメモしましょう。
line_already_has = { $line }にはすでに{ $digits }があります。
line_rest = { $line }に足りない{ $digits }は、{ $cage }に入ります。すると、{ $squares }の分は{ $equation }です。
line_rest_beside = { $other }の{ $taken }を除くと、{ $line }に足りないのは{ $digits }で、これは{ $cage }に入ります。すると、{ $squares }の分は{ $equation }です。
leaves_for_others =
    { $count ->
        [1] すると、残りの1マスは{ $equation }です。
       *[other] すると、残りのマスの分は{ $equation }です。
    }

hidden_sum =
    { $count ->
        [2] { $cage }はたし算です。{ $target }は差や商には大きすぎ、異なる2個の数字の積でも作れません。
       *[other] { $cage }はたし算です。ここに入る{ digit_count }個の数字では、積が{ $target }になりません。
    }
hidden_product =
    { $is_too_big ->
        [yes] { $target }は和には大きすぎるので、{ $cage }はかけ算です。
       *[no] { $target }は和には小さすぎるので、{ $cage }はかけ算です。
    }
hidden_difference = { $cage }はひき算です。異なる2個の数字で{ $target }を作る方法は、ほかにありません。
hidden_as =
    { $sign ->
        [Add] たし算の{ $target }
        [Subtract] ひき算の{ $target }
        [Multiply] かけ算の{ $target }
       *[Divide] わり算の{ $target }
    }
hidden_signs = これらのブロックで作れるのは、{ $signs }だけです。

ways_shown = { $cage }の入れ方は、下の{ $count }通りだけです。
ways_left_shown = 残る入れ方は、下の{ $count }通りだけです。
ways_listed = { $cage }の空きマスは、左上から横に読んでいくと、{ $ways }です。
every_way_leaves = だから、{ $square }には{ $digits }しか入りません。
every_way_puts = どの場合も{ $line }に{ $digits }が入るので、{ $line }のほかのマスでは使えません。
many_ways_lack = { $cage }に残る{ $count }通りの入れ方に、{ $losses }を使うものはありません。
many_ways_lack_these = { $cage }の入れ方は{ $count }通りです。そこに出てくる数字だけを残しましょう。
many_ways_put = { $cage }の入れ方は{ $count }通りで、どの場合も{ $line }に{ $digits }が入ります。

line_total =
    { $is_product ->
        [yes] { $line }には1から{ $size }が入り、積は{ $whole }です。
       *[no] { $line }には1から{ $size }が入り、合計は{ $whole }です。
    }
line_comes_to =
    { $is_product ->
        [yes] { $line }の積は{ $whole }です。
       *[no] { $line }の合計は{ $whole }です。
    }
each_line_makes = 1から{ $size }までをたすと{ $total }です。
lines_total =
    { $is_product ->
        [yes] { $lines }全体の積は{ $whole }です。
       *[no] { $lines }の合計は{ $whole }です。
    }
missing_product = { $line }に足りないのは{ $digits }で、その積は{ $whole }です。
gaps_multiply_to = { $line }の空きマスの積は{ $digits }です。
gaps_add_up_to = { $lines }に足りない数字の合計は{ $equation }です。
cancel_out = { $equation }の分は、約分して消せます。
cage_holds = { $cage }に入るのは{ $digits }だけです。
rest_holds = { $equation }なので、{ $cage }の残りには{ $digits }が入ります。
cage_as = { $cage }（{ $digits }）
rest_of_cage = { $cage }の残り
placed_digit = 記入済みの{ $digit }
placed_digits = 丸で囲んだ数字
spoken_placed_digits = 記入済みの数字
tinted_squares = 色付きのマス
other_tinted_cages = ほかの色付きのブロック
tinted_and_circled = 色付きのブロックと丸で囲んだ数字
parts_make =
    { $count ->
        [1] { $parts }の分は{ $equation }です。
       *[other] { $parts }で{ $equation }になります。
    }
so_one_makes = だから、{ $square }は{ $equation }です。
so_some_make = だから、{ $squares }で{ $equation }になります。
so_one_outside = だから、はみ出している{ $square }は{ $equation }です。
so_some_outside = だから、はみ出している{ $squares }で{ $equation }になります。
so_part_makes = すると、{ $cage }のうち、この範囲にある空きマスの分は{ $equation }です。
so_cage_makes = すると、{ $cage }の分は{ $equation }です。
parity_needs = { $line }の空きマスの合計は{ $left }です。
parity_others =
    { $count ->
        [0] ほかのブロックはどれも、この範囲の和が偶数です。
        [1] ほかのブロックで、この範囲の和が奇数になるのは{ $cages }だけです。
       *[other] ほかのブロックで、この範囲の和が奇数になるのは{ $count }個です。
    }
parity_so =
    { $is_odd ->
        [yes] だから、{ $cage }のうち、この範囲の和は奇数です。
       *[no] だから、{ $cage }のうち、この範囲の和は偶数です。
    }
beside = { $line }では、{ $other }が{ $groups }を使います。
range =
    { $is_least ->
        [yes] ほかのマスの分は最小でも{ $equation }なので、{ $cage }のうち、この範囲にある空きマスの分は{ $limit }以下です。
       *[no] ほかのマスの分は最大でも{ $equation }なので、{ $cage }のうち、この範囲にある空きマスの分は{ $limit }以上です。
    }
cage_adds_up_by_cases = { $cage }のうち、この範囲にある空きマスの和は{ $sums }です。
known_squares_make = ほかの和がわかるマスの分は{ $equation }です。
cases_leave = だから、{ $cage }のうち、この範囲にある空きマスの分は{ $shares }です。

suppose = { $square }が{ $digit }だと仮定します。
see_what_follows = どうなるか見てみましょう。
forces =
    { $count ->
        [1] すると、かっこ内の数字が決まります。
       *[other] すると、かっこ内の{ $count }個の数字が決まります。
    }
spoken_forces = すると、{ SWAP($list, "と", "、") }が決まります。
then_no_digit = これでは、{ $square }に入る数字がなくなります。
the_crossed_square = バツ印のマス
then_no_place = これでは、{ $line }に{ a_digit }の入る場所がなくなります。
then_no_way = これでは、残った数字で{ $cage }を作れません。
then_every_way_fails = これでは、どう進めても、いずれルールに反してしまいます。

something_is_wrong =
    { $count ->
        [1] 盤面にミスがあります。先に直しておきましょう。
       *[other] 盤面にミスが{ $count }か所あります。先に直しておきましょう。
    }
wrong_digit = { $square }の{ $digit }は間違いです。
first_wrong_digit = 最初に間違えたのは、{ $square }の{ $digit }です。
struck_right_note = { $square }に入るはずの数字を、メモから消してしまっています。
no_short_reason = 短い説明は見つかりませんでした。
as_it_was = そのときの盤面で理由を説明します。
others_left_out = ほかのミスは除いて考えます。
left_out = { $squares }の数字は間違いなので、除いて考えます。
mistakes_found =
    { $count ->
        [0] ここまでミスはありません。
        [1] { $squares }にミスがあります。
       *[other] ミスが{ $count }か所あります。{ $squares }です。
    }
which_digit = どの数字ですか？キーを押すと、入らない理由を説明します。
nothing_rules_out = 今のところ、{ $square }の候補から{ a_digit }を外す根拠はありません。
cage_is_done = { $cage }は、すべて正しく埋まっています。
well_done = 正解です！{ $digit }を見つけましたね。

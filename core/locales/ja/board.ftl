choose_a_square = マスを選んで、数字を押します
digit_count = { $count }
clue_explained =
    { $kind ->
        [Given] { $clue }：このマスは{ $target }
        [Sum] { $clue }：{ $count }個の数字をたすと{ $target }
        [Difference] { $clue }：2個の数字の差が{ $target }
        [Product] { $clue }：{ $count }個の数字をかけると{ $target }
        [Hidden] { $clue }：記号は隠れています
       *[Quotient] { $clue }：一方がもう一方の{ $target }倍
    }
clue_in_words =
    { $kind ->
        [Given] 1マスのブロック、手がかりは{ $target }
        [Sum] たして{ $target }
        [Difference] ひいて{ $target }
        [Product] かけて{ $target }
        [Hidden] 目標の数は{ $target }、隠し記号
       *[Quotient] わって{ $target }
    }
clue_within_a_sentence =
    { $kind ->
        [Given] 1マスで{ $target }
        [Sum] たして{ $target }
        [Difference] ひいて{ $target }
        [Product] かけて{ $target }
        [Hidden] 隠し記号で{ $target }
       *[Quotient] わって{ $target }
    }
cage_in_words =
    { $count ->
        [1] { clue_in_words }。
       *[other] { clue_in_words }、{ $count }マス。
    }
square_with_digit = { $digit }。{ $row }行{ $column }列。{ $cage }
square_with_notes =
    { $count ->
        [0] 空きマス。{ $row }行{ $column }列。{ $cage }
       *[other] メモは{ $notes }。{ $row }行{ $column }列。{ $cage }
    }
square_with_struck_digit = { $digit }、除外済み。{ $row }行{ $column }列。{ $cage }
notes_struck_out = { $notes }は除外済みです。
shown_by_the_explanation = 説明用の表示です。
repeated_in_row = 同じ行で重複しています。
repeated_in_column = 同じ列で重複しています。
repeated_in_both = 同じ行と列で重複しています。
digit_is_wrong = この数字は間違いです。
cage_is_met =
    { $is_met ->
        [yes] ブロックの計算は合っています。
       *[no] ブロックの計算が合いません。
    }
spoken_key =
    { $left ->
        [0] { $digit }を入力、残りなし
       *[other] { $digit }を入力、残り{ $left }個
    }
spoken_note_key = { $digit }をメモ
choose_a_digit = 数字を選んで、マスをタップします
digit_is_lit =
    { $is_digit_first ->
        [yes] { $digit }を入れるマスをタップ：残り{ $left }個
       *[no] { $digit }を強調表示中：残り{ $left }個
    }
notes_in_second_colour = { $notes }は2色目です。
notes_already_in_line = { $notes }は、すでに同じ行か列にあります。
since_the_checkpoint = 仮置きの数字です。
note_in_second_colour = { $digit }を2色目でメモ
note_in_other_colour = { $digit }をもう一方の色でメモ

clue_with_working = { $clue }：{ $working }
left_in_squares =
    { $is_product ->
        [yes] 残り{ $count }マスで積{ $left }
       *[no] 残り{ $count }マスで{ $left }
    }
overshot =
    { $is_product ->
        [yes] ここまでの積{ $made }で割り切れません
       *[no] すでに合計が{ $made }です
    }
missed = { $target }ではなく{ $made }になっています
does_not_divide = この数字では割り切れません
below_zero = ほかの数字の和が最大の数字を超えています
no_sign_fits = どの記号でも{ $target }になりません
hidden_explained =
    { $count ->
        [2] 2個の数字と、いずれかの記号で{ $target }
       *[other] { digit_count }個の数字の和か積が{ $target }
    }
long_explained =
    { $is_quotient ->
        [yes] 最大の数字を残りの数字で割ると{ $target }
       *[no] 最大の数字から残りの数字をひくと{ $target }
    }
sign_as_a_noun =
    { $sign ->
        [Add] たし算
        [Subtract] ひき算
        [Multiply] かけ算
       *[Divide] わり算
    }
sign_found = 今の書き込みなら{ sign_as_a_noun }です
said_sign_found = 今の書き込みなら{ sign_as_a_noun }です。
cages_against_lines =
    { $is_product ->
        [yes] ブロックの積は{ $cages }、{ $lines }の積は{ $whole }。
       *[no] ブロックの合計は{ $cages }、{ $lines }の合計は{ $whole }。
    }
their_lines =
    { $is_row ->
        [yes] { $count }行分
       *[no] { $count }列分
    }
they_differ_by =
    { $is_product ->
        [yes] 一方がもう一方の{ $gap }倍です。
       *[no] 差は{ $gap }です。
    }

count_of_sets =
    { $count ->
        [0] どこかにミスがあり、このブロックを完成できません
       *[other] このブロックの組み合わせは{ $count }通り
    }
too_large_to_list = ブロックが大きすぎて一覧にできません
spoken_set = 組み合わせ、{ $digits }
set_with_sign = { $digits }、{ sign_as_a_noun }
set_state =
    { $state ->
        [Struck] 除外済み
        [Excluded] メモにありません
       *[Possible] 可能性あり
    }
digit_sets = 組み合わせ
spoken_note_sets = これらの組み合わせの数字をメモ

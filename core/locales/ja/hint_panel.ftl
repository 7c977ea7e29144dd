hint = ヒント
check_board = 盤面をチェック
reveal_square = マスの答えを見る
show_me = 教えて
fill_it_in = 入力する
this_cage = ブロック
help_with_this_cage = このブロックのヒント
why_not = なぜダメ？
why_not_this_digit = この数字が入らない理由
why_not_title = { $digit }が入らない理由
why_not_key = { $digit }が入らない理由
mistakes_title =
    { $count ->
        [1] ミスがあります
       *[other] ミスが{ $count }か所
    }
fix_them =
    { $count ->
        [1] 直す
       *[other] すべて直す
    }
next_step = 次へ
previous_step = 前へ
title_of_step = { $title } · 手順{ $number }/{ $count }
lesson = 解説
find_the_mistake = ミスを探す
rewind = { $moves }手戻す
enter_digit = { $digit }を入力
update_notes = メモを更新
technique_title =
    { $technique ->
        [LongListing] 入れ方をすべて調べる
        [InLine] すでにある数字
        [Fish] 行と列
        [TotalByCases] 場合分けの合計
       *[other] 仮定して試す
    }

next_row = 次は：{ $title }
spoken_next = 次は、{ $title }。{ $reason }
next_lesson_for_hints = 最近{ count_of_hints }使った解き方のレッスン
next_practice_for_hints = 最近{ count_of_hints }使った解き方の練習
count_of_hints = ヒントを{ $hints }回
next_lesson_on_path = コースの次のレッスン
next_level_on_path = コースの次のレベル
next_harder = 直近の3問を自力でクリアしました
next_keep_sharp = あまり使っていない解き方の練習
studying_title = プレイを分析中…
studying_body = 次のおすすめを探しています

your_skills = 習熟度
skills_summary = 解き方ごとの上達ぐあい
standing =
    { $standing ->
        [WithHelp] 最近は補助あり
        [Alone] 自力でできた
        [Met] 経験あり
       *[Unmet] 未経験
    }
tally_of_both = 自力{ $alone }回、補助あり{ $helped }回
tally_of_alone = 自力{ $alone }回
tally_of_helped = 補助あり{ $helped }回
tally_of_met = { $met }回登場
skills_footnote =
    { $unmet ->
        [0] 最近のゲームと練習の結果です。
       *[other] 最近のゲームと練習の結果です。まだ出てきていない解き方が{ $unmet }種類あります。
    }
no_skills = まだ記録がありません
no_skills_body = ゲームをクリアするかレッスンで練習すると、必要だった解き方がここに並びます。

review = ふり返り
play_again = もう一度
no_review = このゲームはふり返れません
no_review_body = 手順が残るのは、直近にクリアした{ $count }問です。このゲームはそれより古いか、ふり返り機能ができる前のものです。
nothing_to_review = ふり返る手がまだありません
nothing_to_review_body = このゲームには、まだ数字が入っていません。
found_alone = 自力
found_with_hints = ヒント
found_wrong = ミス
found_wrong_or_tried = ミスか仮置き
squares_given = 初期配置
squares_unrecorded = 記録なし
squares_empty = 未入力
whole_game = ゲーム全体
whole_game_summary =
    { $is_cut ->
        [yes] 最初の{ $count }手を順に見る
       *[no]
            { $count ->
                [1] 入力した1手を見る
               *[other] 全{ $count }手を順に見る
            }
    }
highlight_title =
    { $highlight ->
        [FirstMistake] 最初のミス
        [WrongOrTried] ミスか仮置き
        [Tried] 仮置きして取消
        [LongPause] 長考
        [Hinted] ヒント
        [BestFind] 会心の一手
        [Find] いい一手
       *[Leap] ひらめき
    }
judgement_title =
    { $judgement ->
        [Tried] 仮置き
        [Wrong] ミス
        [WrongOrTried] ミスか仮置き
        [Hinted] ヒントあり
        [Unrecorded] ヒントの有無は不明
        [Follows] 自力で発見
       *[Leap] ひらめき
    }
title_at_time = { $title } · { $time }
mistake_summary = { $row }行{ $column }列の{ $digit }
pause_summary = { $time } · { $technique }
leap_summary = 簡単には導けない数字で正解
moment_place =
    { $is_key ->
        [yes] 注目の場面{ $number }（全{ $count }件）
       *[no] { $number }手目（全{ $count }手）
    }
the_marked_square = このマス
it_was_wrong = { $square }に{ a_digit }を入れましたが、ここには入りません。
it_was_tried = { $square }に{ a_digit }を仮置きして、そのあと取り消しました。
it_may_be_tried = 当時のアプリは、仮置きかどうかを記録していませんでした。
it_may_be_hinted = { $square }は補助を使ったあとに埋めました。当時のアプリは、どのマスのヒントかを記録していませんでした。
it_was_hinted = { $square }はヒントを見て埋めました。
it_was_found = { $square }はヒントなしで埋めました。
it_needed = この数字には「{ $technique }」が必要でした。
it_was_a_leap = 数字は合っていましたが、この盤面から短い手順で導くことはできませんでした。
it_took = 次の数字を入れるまでに{ $time }かかりました。
way_on_was = いちばん簡単な進め方は「{ $technique }」でした。
explain = 解説
find_this_digit = { $square }に入る数字を見つけましょう。
find_any_digit = 確実に決まる数字を見つけましょう。
found_again =
    { $is_helped ->
        [yes] 答えは{ a_digit }です。次のゲームでも、この形を探してみましょう。
       *[no] 自力で{ $digit }を見つけましたね。
    }

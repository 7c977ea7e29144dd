level_summary =
    { $level ->
        [Easy] 小さなブロックで第一歩
        [Medium] 大きめのブロック。メモが便利
        [Hard] 大きなブロックと深い読み
        [Expert] 最大の盤面。メモが頼りです
       *[Master] 最も難しい解き方が必要です
    }
spoken_level = { level_name }、{ spoken_dimensions }。{ level_summary }
welcome_title = 初めての方
welcome_body = 遊びながら2分で覚えられます。
welcome_button = 遊び方を見る
spoken_welcome = 初めての方へ。2分のチュートリアルを始める
squares_and_time = { $squares }マス中{ $filled } · { $time }
spoken_squares_and_time = { $squares }マス中{ $filled }マス入力済み、{ $time }経過
continue_from = 続きから · { $progress }
spoken_unfinished = { $game }。途中のゲームがあります。{ $progress }
spoken_continue = { $game }を続ける。{ $progress }
unfinished_title = 途中のゲーム
unfinished_more = ほか{ $count }件

learn = 学ぶ
the_path = コース
chapter_title =
    { $chapter ->
        [FirstSteps] はじめの一歩
        [ToEasy] 初級をめざして
        [BiggerGrids] 大きな盤面
        [ToMedium] 中級をめざして
        [ToExpert] 上級と超上級
       *[Beyond] 達人とその先
    }
chapter_summary =
    { $chapter ->
        [FirstSteps] ルールと、たし算の3×3
        [ToEasy] 手がかりからわかること
        [BiggerGrids] 大きなブロックと合計
        [ToMedium] メモを使って考える
        [ToExpert] 隠れペア、積の利用など
       *[Beyond] 新聞や本の難問にも
    }
stops_done = { $count }個中{ $done }個完了
puzzle_title =
    { $puzzle ->
        [Sums] たし算の3×3
        [SumsAndDifferences] +と−の4×4
        [Coached] コーチと解く1問
       *[other] { dimensions }の問題
    }
puzzle_summary =
    { $puzzle ->
        [Sums] はじめて自分で解く問題
        [SumsAndDifferences] −の手がかりは2つの数字の差
        [Coached] 最初に見る場所と、メモの書きどき
       *[other] 大きくても解き方は同じ
    }
puzzle_needs = 「{ $technique }」を使います
puzzle_prompt = この問題のどこかで「{ $technique }」を使います。
skip_ahead = 先へ進む
skip_ahead_body = { level_name }を自力でクリアしました。その先からコースを続けられます
level_stop = このレベルを1問クリア
onward_to =
    { $is_a_game ->
        [yes] 問題に挑戦
       *[no] 次のレッスン
    }
done = 完了

tutorial = チュートリアル
tutorial_summary = 2分でできる、はじめての1問
tutorial_badge = 入門
skip = スキップ
tutorial_done_title = 解けましたね
tutorial_done_body = ルールはこれで全部です。行き詰まったときは、「ヒント」が次の一手を教えてくれます。
tutorial_task =
    { $task ->
        [Single] どの行（横）と列（縦）にも1〜4が1つずつ入ります。太線の囲みがブロックです。1マスなら書かれた数が答え。タップして3を押しましょう。
        [Row] 7+は、たして7という意味なので、3と4です。同じ行に同じ数字は入りません。印のマスはどちらでしょう？
        [Sum] ブロックを完成させましょう。2つの数字をたすと7です。
        [Notes] 12×はかけ算で、3×4なら12です。でも順番はまだわかりません。「メモ」をオンにして、印のマスに3と4を書きましょう。
        [AnotherSingle] メモで候補を残しておけます。「メモ」をオフにして、この1マスのブロックを埋めましょう。
        [Column] 同じ列にも同じ数字は入りません。メモした2つのうち、答えはどちらでしょう？入力してみましょう。
        [Product] ブロックを完成させましょう。2つの数字をかけると12です。
        [Quotient] 4÷は、一方をもう一方で割ると4なので、4と1です。それぞれの行を見て、入る場所を決めましょう。
        [Repeat] 行も列も違えば、ブロック内で同じ数字を使えます。この3マスはたして5。角に1、その両隣に2を入れましょう。
        [LastInRow] どの行にも1、2、3、4が入ります。この行に足りないのはどれでしょう？
        [Difference] 1−は、差が1という意味です。相手が3なので、ここは2か4です。列を確かめましょう。
       *[OnYourOwn] ルールはこれで全部です。残りの3マスは自分で解いてみましょう。
    }
go_to = { $squares }に移動してください。
tutorial_mistake = おしい！「戻す」を押しましょう。
not_yet = まずはこちらからです。
tutorial_answer =
    { $count ->
        [1] 印のマスをタップして、{ $digits }を押します。
       *[other] 印のマスは、上から順に{ $digits }です。
    }
tutorial_notes_answer = 印のマスをタップします。「メモ」をオンにして、3と4を押します。

your_turn = あなたの番
not_quite = おしい！
what_is = 「{ $technique }」とは？
what_follows = わかること
practise = 練習する
try_it = やってみる
another_exercise = もう1問
thats_it = 正解です
so_many_of = 正解です · { $streak }問連続（目標{ $count }問）
so_many_in_a_row =
    { $streak ->
        [1] 正解です
       *[other] 正解です · { $streak }問連続
    }
done_with_help = できました。次は自力で
lesson_done = 3問連続正解でレッスン完了
find_the_place = 「{ $technique }」が使える場所を探しましょう。
practise_entering =
    { $is_outside ->
        [yes] はみ出したマスの数字を入力してください。
       *[no] 見つけた数字を入力してください。
    }
practise_dividing = ブロックのメモから、手がかりの数を割り切れない数字を消しましょう。
square_first = 先にマスをタップしてください。
practise_crossing_out =
    { $lesson ->
        [Bounds] ブロックのメモから、手がかりに対して大きすぎる数字や小さすぎる数字を消しましょう。
        [Arrangements] ブロックのメモから、組める相手のない数字を消しましょう。
        [Shortfall] ブロックの残りが大きすぎたり小さすぎたりするメモを消しましょう。
        [NakedPair] ペアを見つけて、同じ行や列のほかのマスからその数字を消しましょう。
        [NakedTriple] 3マスの組を見つけて、同じ行や列のほかのマスからその数字を消しましょう。
        [CageClaim] ブロックに必ず入る数字は？同じ行や列のほかのマスから消しましょう。
        [CageNeeds] ブロックに必ず入る数字は？同じ行や列のほかのマスから消しましょう。
        [HiddenPair] ペアを見つけて、その2マスのほかのメモを消しましょう。
        [OnlyCage] 行や列のある数字が、1つのブロックにしか入りません。それで除外できるメモを消しましょう。
        [CagePair] 同じ行や列のもう一方のブロックが作れなくなる候補を消しましょう。
        [FourCorners] 四隅に並ぶ数字を見つけて、交わる行や列からその数字を消しましょう。
        [Chain] 連鎖をたどり、どちらの端とも行か列が同じマスから、その数字を消しましょう。
        [LargerSets] 数字の組を見つけて、その行や列で除外できるメモを消しましょう。
       *[other] 最後のブロックの分を計算して、それを作れないメモを消しましょう。
    }
partly_crossed_out = そのとおり、{ $start }からわかりますね。消せるメモはあと{ digit_count }個です。
must_stay = その{ $digit }はまだ消せません。{ $cage }には{ $set }が入る可能性があります。
cannot_go_there = そこに{ a_digit }は入りません。
already_right = その数字はすでに合っています。
also_true = それも正しいです。

quiz_set = { $cage }に入れられるのはどれでしょう？
quiz_one_set = { SWAP($cages, "ブロックか", "ブロック、") }のうち、作り方が1通りだけなのはどれでしょう？
quiz_needs_one = { SWAP($cages, "ブロックか", "ブロック、") }のうち、必ず1が入るのはどれでしょう？
quiz_unused = { $cage }に絶対に入らない数字はどれでしょう？
quiz_rest = { $cage }にはすでに{ a_digit }があります。残りの2マスは、かけていくつになればよいでしょう？
cage_can_hold =
    { $count ->
        [1] { $cage }に入るのは{ $sets }だけです。
       *[other] 手がかりから考えると、{ $cage }には{ $sets }が入ります。
    }
misses_the_clue = { $equation }で、{ $target }にはなりません。
no_sign_makes = どの記号を使っても、{ $digits }で{ $target }は作れません。
digits_stop_at = この盤面の数字は{ $size }までなので、{ $digit }はありません。

tactic =
    { $tactic ->
        [FindTheMistake] 盤面にミスがあります。「戻す」を押すか、「ヒント」で探しましょう。
        [SingleSquares] いつも1マスのブロックから始めましょう。
        [FinishACage] 空きが1マスのブロックを完成させましょう。
        [CheckTheLines] よく埋まっている行や列を見ましょう。
        [CheckTheNotes] 数字が入ると、消せるメモが出てきます。
        [FollowADigit] 数字を1つ選び、入らない行や列、ブロックを除いていきましょう。
        [ReadAClue] 組み合わせの少ない手がかりを探しましょう。
        [WriteNotes] ここでメモの出番です。「メモ」をオンにして、次の問いの答えを書きましょう。
       *[CrossOut] 入らなくなった数字は、こまめにメモから消しましょう。
    }

five_minutes = 5分間の練習
five_minutes_body = これまでのレッスンとゲームから作った、今日の練習です。
practice_starts_with = 今日：{ $technique }
exercises_done = 練習：{ $count }問中{ $done }問完了
second_try = もう一度挑戦
second_try_body = 最近のゲームで手が止まった場面
next_on_the_path = コースの次のステップ
done_for_today = 今日の分は完了
tomorrow = 今のところ、明日は「{ $technique }」を練習する予定です。
tomorrow_then = その次は「{ $stop }」です。

picture_unread =
    { $reason ->
        [NotAPicture] このファイルは画像ではないか、壊れているか、途中で切れています。
        [TooManyPixels] 画像が2億5000万画素を超えています。切り抜くか、縮小して保存してください。
        [TooSmall] 画像が小さすぎて、問題を読み取れません。もっと大きな画像を選んでください。
        [GridTooLarge] 盤面が9×9より大きいようです。遊べるのは9×9までです。
        [CutOff] 盤面が途中で切れているようです。まわりに少し余白を入れて、全体が写るように撮ってください。ファイルの場合は、データが途中で切れている可能性もあります。
        [Illegible] 盤面はありますが、ブロックと手がかりを読み取れません。明るい場所で、近づいて、ぶれないように撮ってください。
       *[NoGrid] 問題が見つかりません。紙を平らにして、盤面の四隅がすべて写るように撮ってください。
    }
picture_format_unknown = JPEG、PNG、WebP、GIF、TIFF、BMP、PNMの画像ではありません。HEICの写真やPDFなどは、ビューアで開いてJPEGかPNGで書き出すか、スクリーンショットを撮ってください。
picture_needs_too_much_memory = 画像が大きすぎて、この形式では開けません。切り抜くか、縮小するか、PNGで保存してください。
no_camera = カメラを使えません。端末の設定で許可するか、別のアプリで撮った写真を選んでください。
take_a_photo = 写真を撮る
take_a_photo_body = 新聞や本の問題を撮影
choose_a_picture = 画像を選ぶ
choose_a_picture_body = 写真やスクリーンショット

grids_title = どの問題にしますか？
grids_found = 画像に問題が{ $count }問あります。左から右、上から下の順に並べています。
other_grids_cut_off = ほかに{ $count }個の盤面が途中で切れていて、読み取れませんでした。
other_grids_too_large = ほかに{ $count }個の盤面が9×9より大きいようで、読み取れませんでした。
other_grids_illegible = ほかに{ $count }個の盤面を読み取れませんでした。近づいて撮り直してください。
numbered_grid = 問題{ $number }
needs_correcting = { dimensions }、修正が必要

scan_title = 読み取り結果
edit = 編集
scan_sound = 答えはちょうど1通りです。難しさの目安は{ level_name }です。
scan_unsound = 読み取ったままでは、答えがありません。
scan_ambiguous = 読み取ったままでは、答えが複数あります。
scan_uncounted = 読み取ったままでは、答えを数えきれません。
scan_changed = 内容を変更しました。遊ぶ前にチェックしてください。
scan_doubts =
    { $count ->
        [1] 印の付いたブロックは、読み違えているかもしれません。画像と見比べて、違っていれば下の項目をタップして直してください。
       *[other] 印の付いた{ $count }個のブロックは、読み違えているかもしれません。画像と見比べて、違っていれば下の項目をタップして直してください。
    }
scan_hides_signs = 記号のない手がかりは、隠し記号として扱いました。
spoken_scan = 傾きを補正した画像と、そこから読み取った{ spoken_dimensions }の問題。ブロックは{ $cages }個
clue_read_as = 「{ $clue }」と認識
clue_worked_out = 認識できず、「{ $clue }」と推定
clue_changed_to = 「{ $clue }」に変更済み
clue_not_read = 認識できず
doubtful_place =
    { $count ->
        [1] { $row }行{ $column }列の1マス
       *[other] { $row }行{ $column }列からの{ $count }マス
    }

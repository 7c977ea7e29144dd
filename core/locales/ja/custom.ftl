custom_title = カスタム
custom_size = サイズ
custom_signs = 記号
custom_variations = 特別ルール
variation_name =
    { $variation ->
        [HiddenSigns] 隠し記号
        [LongSigns] 3マス以上の−÷
        [PairsOnly] 2マスまで
       *[Symmetric] 点対称
    }
spoken_variation =
    { $variation ->
        [HiddenSigns] 隠し記号
        [LongSigns] 長いブロックでのひき算とわり算
        [PairsOnly] 2マスまでのブロックのみ
       *[Symmetric] 180度回しても同じ形になるブロック
    }
with_variation =
    { $variation ->
        [HiddenSigns] { $game }、隠し記号
        [LongSigns] { $game }、長いブロック
        [PairsOnly] { $game }、2マスまで
       *[Symmetric] { $game }、点対称
    }
spoken_preview = ブロックが{ $cages }個ある、{ spoken_dimensions }の問題。すぐに遊べます
not_on_offer =
    { $reason ->
        [Size] 盤面は3×3から9×9までです。
        [NoSigns] 記号を1つ以上選んでください。
        [DivisionAlone] ÷だけで作れるのは初級の4×4のみです。それ以外では、割り切れる隣どうしの数字が足りません。
        [TinyMedium] 3×3を中級にするには、+と−の両方が必要です。
        [LongNeedsSigns] 長いブロックには、記号に−か÷が必要です。
        [LongPairs] 「3マス以上の−÷」と「2マスまで」は同時に選べません。
        [TinyVariation] 3×3では長いブロックは使えません。ほかの特別ルールも、+か×のある初級だけです。
        [PairsTooEasy] −がないと、2マスまでの問題は必ず初級になります。
        [SymmetryNeedsSigns] 点対称にするには、+か×が必要です。
        [SmallMaster] 達人には5×5以上の盤面が必要です。
        [NarrowMaster] 達人には4つの記号すべてと、3マス以上のブロックが必要です。
       *[TinyHard] 3×3は小さすぎて、上級や超上級にはできません。
    }
sign_stays_on = ÷にはほかの記号も必要なので、{ $sign }は外せません。
not_a_sign = { $found }は記号ではありません。使える記号は + - x / です。

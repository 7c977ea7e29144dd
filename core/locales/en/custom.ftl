### The Custom page.

custom_title = Custom
custom_size = Size
custom_signs = Signs
custom_variations = Variations
variation_name =
    { $variation ->
        [HiddenSigns] Hidden signs
        [LongSigns] Big − ÷ cages
        [PairsOnly] Pairs only
       *[Symmetric] Symmetric
    }
spoken_variation =
    { $variation ->
        [HiddenSigns] Hidden signs
        [LongSigns] Subtract and divide on long cages
        [PairsOnly] Cages of two squares only
       *[Symmetric] Cages that look the same after a half turn
    }
with_variation =
    { $variation ->
        [HiddenSigns] { $game }, hidden signs
        [LongSigns] { $game }, long cages
        [PairsOnly] { $game }, pairs only
       *[Symmetric] { $game }, symmetric
    }
spoken_preview =
    { $cages ->
        [one] A { spoken_dimensions } puzzle with { $cages } cage, ready to play
       *[other] A { spoken_dimensions } puzzle with { $cages } cages, ready to play
    }
not_on_offer =
    { $reason ->
        [Size] Grids go from 3×3 to 9×9.
        [NoSigns] A puzzle needs at least one sign.
        [DivisionAlone] With ÷ alone there is only an Easy 4×4: elsewhere too few neighbours divide.
        [TinyMedium] A 3×3 is only hard enough for Medium when it has both + and −.
        [LongNeedsSigns] Long cages need − or ÷ among the signs.
        [LongPairs] Cages cannot be both long and pairs.
        [TinyVariation] A 3×3 has no long cages, and the other variations only as Easy, with + or ×.
        [PairsTooEasy] Without −, a puzzle of pairs is always Easy.
        [SymmetryNeedsSigns] Symmetric cages need + or ×.
        [SmallMaster] Master needs a grid of 5×5 or larger.
        [NarrowMaster] Master needs all four signs, and more than pairs.
       *[TinyHard] A 3×3 is too small to be Hard or Expert.
    }
sign_stays_on = { $sign } has to stay on, since ÷ needs another sign beside it.
not_a_sign = { $found } is not a sign. The signs are + - x and /.

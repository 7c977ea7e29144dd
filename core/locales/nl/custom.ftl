custom_title = Op maat
custom_size = Formaat
custom_signs = Tekens
custom_variations = Varianten
variation_name =
    { $variation ->
        [HiddenSigns] Verborgen tekens
        [LongSigns] Grote − ÷ blokken
        [PairsOnly] Alleen paren
       *[Symmetric] Symmetrisch
    }
spoken_variation =
    { $variation ->
        [HiddenSigns] Verborgen tekens
        [LongSigns] Aftrekken en delen in lange blokken
        [PairsOnly] Alleen blokken van twee vakjes
       *[Symmetric] Blokken die er na een halve draai hetzelfde uitzien
    }
with_variation =
    { $variation ->
        [HiddenSigns] { $game }, verborgen tekens
        [LongSigns] { $game }, lange blokken
        [PairsOnly] { $game }, alleen paren
       *[Symmetric] { $game }, symmetrisch
    }
spoken_preview =
    { $cages ->
        [one] Een puzzel van { spoken_dimensions } met { $cages } blok, klaar om te spelen
       *[other] Een puzzel van { spoken_dimensions } met { $cages } blokken, klaar om te spelen
    }
not_on_offer =
    { $reason ->
        [Size] Roosters gaan van 3×3 tot en met 9×9.
        [NoSigns] Een puzzel heeft minstens één teken nodig.
        [DivisionAlone] Een puzzel met alleen delingen kan uitsluitend als Simpel 4×4: anders gaan er te weinig delingen op.
        [TinyMedium] Een 3×3 is alleen met + én − moeilijk genoeg voor Normaal.
        [LongNeedsSigns] Voor lange blokken moet aftrekken of delen aanstaan.
        [LongPairs] Lange blokken en alleen paren gaan niet samen.
        [TinyVariation] Een 3×3 heeft geen lange blokken, en de andere varianten alleen op Simpel, met + of ×.
        [PairsTooEasy] Zonder − is een puzzel met alleen paren altijd Simpel.
        [SymmetryNeedsSigns] Symmetrische blokken vragen + of ×.
        [SmallMaster] Meester vraagt een rooster van minstens 5×5.
        [NarrowMaster] Meester vraagt alle vier de tekens, en meer dan alleen paren.
       *[TinyHard] Een 3×3 is te klein voor Lastig of Expert.
    }
sign_stays_on = ‘{ $sign }’ moet aan blijven, want delen heeft een ander teken naast zich nodig.
not_a_sign = { $found } is geen teken. De tekens zijn + - x en /.

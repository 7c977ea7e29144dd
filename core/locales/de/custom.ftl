custom_title = Nach Maß
custom_size = Größe
custom_signs = Rechenzeichen
custom_variations = Varianten
variation_name =
    { $variation ->
        [HiddenSigns] Verdeckt
        [LongSigns] Große − ÷ Käfige
        [PairsOnly] Nur Paare
       *[Symmetric] Symmetrisch
    }
spoken_variation =
    { $variation ->
        [HiddenSigns] Verdeckte Rechenzeichen
        [LongSigns] Minus und Geteilt in langen Käfigen
        [PairsOnly] Nur Käfige aus zwei Feldern
       *[Symmetric] Käfige, die nach einer halben Drehung gleich aussehen
    }
with_variation =
    { $variation ->
        [HiddenSigns] { $game }, verdeckte Zeichen
        [LongSigns] { $game }, lange Käfige
        [PairsOnly] { $game }, nur Paare
       *[Symmetric] { $game }, symmetrisch
    }
spoken_preview =
    { $cages ->
        [one] Ein Rätsel, { spoken_dimensions }, mit einem Käfig, spielbereit
       *[other] Ein Rätsel, { spoken_dimensions }, mit { $cages } Käfigen, spielbereit
    }
not_on_offer =
    { $reason ->
        [Size] Gitter gibt es von 3×3 bis 9×9.
        [NoSigns] Ein Rätsel braucht mindestens ein Rechenzeichen.
        [DivisionAlone] Mit Geteilt allein gibt es nur ein leichtes 4×4: Sonst gehen zu wenige Divisionen auf.
        [TinyMedium] Ein 3×3 erreicht die Stufe Mittel nur, wenn es „+“ und „−“ hat.
        [LongNeedsSigns] Lange Käfige brauchen Minus oder Geteilt als Zeichen.
        [LongPairs] Käfige können nicht zugleich lang und Paare sein.
        [TinyVariation] Ein 3×3 hat keine langen Käfige. Die anderen Varianten gibt es dort nur auf der Stufe Leicht, mit „+“ oder „×“.
        [PairsTooEasy] Ohne „−“ ist ein Rätsel aus Paaren immer leicht.
        [SymmetryNeedsSigns] Symmetrische Käfige brauchen + oder ×.
        [SmallMaster] Meister braucht mindestens ein 5×5.
        [NarrowMaster] Meister braucht alle vier Rechenzeichen und mehr als nur Paare.
       *[TinyHard] Ein 3×3 ist zu klein für Schwer oder Experte.
    }
sign_stays_on = „{ $sign }“ muss an bleiben, denn Geteilt braucht ein zweites Zeichen.
not_a_sign = { $found } ist kein Rechenzeichen. Erlaubt sind + - x und /.

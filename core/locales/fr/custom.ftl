custom_title = Sur mesure
custom_size = Taille
custom_signs = Signes
custom_variations = Variantes
variation_name =
    { $variation ->
        [HiddenSigns] Signes cachés
        [LongSigns] Cages − ÷ longues
        [PairsOnly] Paires seules
       *[Symmetric] Symétrique
    }
spoken_variation =
    { $variation ->
        [HiddenSigns] Signes cachés
        [LongSigns] Soustractions et divisions dans des cages longues
        [PairsOnly] Cages de deux cases seulement
       *[Symmetric] Cages identiques après un demi-tour
    }
with_variation =
    { $variation ->
        [HiddenSigns] { $game }, signes cachés
        [LongSigns] { $game }, cages longues
        [PairsOnly] { $game }, paires seules
       *[Symmetric] { $game }, symétrique
    }
spoken_preview =
    { $cages ->
        [one] Une grille de { spoken_dimensions } avec une cage, prête à jouer
       *[other] Une grille de { spoken_dimensions } avec { $cages } cages, prête à jouer
    }
not_on_offer =
    { $reason ->
        [Size] Les grilles vont de 3×3 à 9×9.
        [NoSigns] Il faut au moins un signe.
        [DivisionAlone] Avec ÷ seul, il n’y a que la grille 4×4 en Facile : ailleurs, trop peu de divisions tombent juste.
        [TinyMedium] Une grille 3×3 n’atteint le niveau Moyen qu’avec à la fois + et −.
        [LongNeedsSigns] Les cages longues demandent le signe − ou ÷.
        [LongPairs] Une cage ne peut pas être à la fois longue et limitée à deux cases.
        [TinyVariation] En 3×3, pas de cages longues, et les autres variantes n’existent qu’en Facile, avec + ou ×.
        [PairsTooEasy] Sans −, une grille de paires est toujours de niveau Facile.
        [SymmetryNeedsSigns] Les cages symétriques demandent + ou ×.
        [SmallMaster] Le niveau Maître demande une grille d’au moins 5×5.
        [NarrowMaster] Le niveau Maître demande les quatre signes, et pas seulement des paires.
       *[TinyHard] Une grille 3×3 est trop petite pour les niveaux Difficile et Expert.
    }
sign_stays_on = Il faut garder « { $sign } », car ÷ a besoin d’un autre signe.
not_a_sign = { $found } n’est pas un signe. Les signes sont + - x et /.

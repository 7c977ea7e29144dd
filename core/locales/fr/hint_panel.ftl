hint = Indice
check_board = Vérifier la grille
reveal_square = Révéler la case
show_me = Expliquer
fill_it_in = Remplir
this_cage = Cette cage
help_with_this_cage = Aide pour cette cage
why_not = Pourquoi pas ?
why_not_this_digit = Pourquoi pas ce chiffre ?
why_not_title = Pourquoi pas { $digit } ?
why_not_key = Pourquoi pas { $digit } ?
mistakes_title =
    { $count ->
        [one] Une erreur
       *[other] { $count } erreurs
    }
fix_them =
    { $count ->
        [one] Corriger
       *[other] Tout corriger
    }
next_step = Suivant
previous_step = Précédent
title_of_step = { $title } · { $number } sur { $count }
lesson = Leçon
find_the_mistake = Trouver l’erreur
rewind =
    { $moves ->
        [one] Annuler { $moves } coup
       *[other] Annuler { $moves } coups
    }
enter_digit = Placer { $digit }
update_notes = Ajuster les notes
technique_title =
    { $technique ->
        [LongListing] Tous les cas possibles
        [InLine] Déjà placé
        [Fish] Lignes et colonnes
        [TotalByCases] Somme au cas par cas
       *[other] Une hypothèse
    }

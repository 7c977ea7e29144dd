level_summary =
    { $level ->
        [Easy] Petites cages pour débuter
        [Medium] Cages moyennes, où les notes aident
        [Hard] Grandes cages, déductions poussées
        [Expert] La grande grille. À vos notes !
       *[Master] Les techniques les plus ardues
    }
spoken_level = { level_name }, { spoken_dimensions }. { level_summary }
welcome_title = Vous débutez ?
welcome_body = Apprenez en jouant, en deux minutes.
welcome_button = Découvrir
spoken_welcome = Vous débutez ? Lancer le tutoriel de deux minutes
squares_and_time = { $filled }{ "\u00A0" }sur{ "\u00A0" }{ $squares } · { $time }
spoken_squares_and_time = Cases remplies : { $filled } sur { $squares }, en { $time }
continue_from = Continuer · { $progress }
spoken_unfinished = { $game }. Partie en cours. { $progress }
spoken_continue = Continuer la partie : { $game }. { $progress }
unfinished_title = Parties en cours
unfinished_more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }

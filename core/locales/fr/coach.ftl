next_row = À suivre : { $title }
spoken_next = À suivre : { $title }. { $reason }
next_lesson_for_hints = Une leçon, après { count_of_hints } sur ce point
next_practice_for_hints = Des exercices, après { count_of_hints } sur ce point
count_of_hints =
    { $hints ->
        [one] { $hints } indice
       *[other] { $hints } indices
    }
next_lesson_on_path = La prochaine leçon du parcours
next_level_on_path = Le prochain niveau du parcours
next_harder = Trois victoires de suite sans aide
next_keep_sharp = Révisez ce qui vous a le moins servi
studying_title = Analyse de la partie…
studying_body = Pour vous proposer la suite

your_skills = Vos acquis
skills_summary = Vos progrès dans chaque technique
standing =
    { $standing ->
        [WithHelp] Avec aide récemment
        [Alone] Réussie sans aide
        [Met] Déjà vue
       *[Unmet] Pas encore vue
    }
tally_of_both = { $alone } sans aide, { $helped } avec aide
tally_of_alone = { $alone } sans aide
tally_of_helped = { $helped } avec aide
tally_of_met =
    { $met ->
        [1] Rencontrée une fois
       *[other] Rencontrée { $met } fois
    }
skills_footnote =
    { $unmet ->
        [0] D’après vos parties et exercices récents.
        [one] D’après vos parties et exercices récents. Il reste une technique à découvrir.
       *[other] D’après vos parties et exercices récents. Il reste { $unmet } techniques à découvrir.
    }
no_skills = Rien pour l’instant
no_skills_body = Gagnez une partie ou faites les exercices d’une leçon : chaque technique utile s’affichera ici.

review = Bilan
play_again = Rejouer
no_review = Pas de bilan pour cette partie
no_review_body = Les coups sont conservés pour vos { $count } dernières victoires. Cette partie est plus ancienne, ou date d’avant l’arrivée des bilans.
nothing_to_review = Pas encore de bilan
nothing_to_review_body = Aucun chiffre n’a été placé dans cette partie.
found_alone = Sans aide
found_with_hints = Avec aide
found_wrong = Faux
found_wrong_or_tried = Faux ou essayés
squares_given = Fournies
squares_unrecorded = Inconnues
squares_empty = Vides
whole_game = Toute la partie
whole_game_summary =
    { $is_cut ->
        [yes] Revoir ses { $count } premiers chiffres
       *[no]
            { $count ->
                [one] Revoir son seul chiffre
               *[other] Revoir les { $count } chiffres un à un
            }
    }
highlight_title =
    { $highlight ->
        [FirstMistake] Première erreur
        [WrongOrTried] Erreur ou simple essai
        [Tried] Un essai abandonné
        [LongPause] Une longue réflexion
        [Hinted] Un indice
        [BestFind] Votre plus beau coup
        [Find] Bien vu
       *[Leap] Un bond en avant
    }
judgement_title =
    { $judgement ->
        [Tried] Un simple essai
        [Wrong] Une erreur
        [WrongOrTried] Erreur ou simple essai
        [Hinted] Avec un indice
        [Unrecorded] Peut-être avec un indice
        [Follows] Trouvé sans aide
       *[Leap] Un bond en avant
    }
title_at_time = { $title } · { $time }
mistake_summary = Un { $digit } en ligne { $row }, colonne { $column }
pause_summary = { $time } · { $technique }
leap_summary = Juste, mais sans déduction rapide
moment_place =
    { $is_key ->
        [yes] Moment { $number } sur { $count }
       *[no] Chiffre { $number } sur { $count }
    }
the_marked_square = cette case
it_was_wrong = Vous avez mis { a_digit } dans { $square }, où il ne peut pas aller.
it_was_tried = Vous avez essayé { a_digit } dans { $square }, avant de revenir à votre repère.
it_may_be_tried = L’application ne notait pas encore s’il s’agissait d’un simple essai.
it_may_be_hinted = Vous avez rempli { $square } après avoir reçu de l’aide. L’application ne notait pas encore pour quelles cases.
it_was_hinted = Vous avez rempli { $square } grâce à un indice.
it_was_found = Vous avez rempli { $square } sans indice.
it_needed = Ce chiffre demandait la technique « { $technique } ».
it_was_a_leap = Votre chiffre était juste, mais aucune déduction rapide n’y menait à ce stade.
it_took = Le chiffre suivant vous a pris { $time }.
way_on_was = Le plus simple pour avancer était la technique « { $technique } ».
explain = Expliquer
find_this_digit = Trouvez le chiffre de { $square }.
find_any_digit = Trouvez un chiffre à placer à coup sûr.
found_again =
    { $is_helped ->
        [yes] C’est { a_digit }. Pensez-y à la prochaine partie.
       *[no] Vous avez trouvé le { $digit }, sans aide.
    }

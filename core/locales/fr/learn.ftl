learn = Apprendre
the_path = Le parcours
chapter_title =
    { $chapter ->
        [FirstSteps] Premiers pas
        [ToEasy] Vers le niveau Facile
        [BiggerGrids] Grilles plus grandes
        [ToMedium] Vers le niveau Moyen
        [ToExpert] Difficile et Expert
       *[Beyond] Maître et au-delà
    }
chapter_summary =
    { $chapter ->
        [FirstSteps] Les règles, et des sommes en 3×3
        [ToEasy] Ce que révèle un résultat
        [BiggerGrids] Grandes cages et totaux
        [ToMedium] Raisonner sur les notes
        [ToExpert] Paires cachées, produits, etc.
       *[Beyond] Les grilles les plus ardues
    }
stops_done = Étapes faites : { $done } sur { $count }
puzzle_title =
    { $puzzle ->
        [Sums] Des sommes en 3×3
        [SumsAndDifferences] Des + et des − en 4×4
        [Coached] Une partie guidée
       *[other] Une grille { dimensions }
    }
puzzle_summary =
    { $puzzle ->
        [Sums] Une première grille rien qu’à vous
        [SumsAndDifferences] Le signe − donne l’écart entre deux chiffres
        [Coached] Où regarder d’abord, et quand prendre des notes
       *[other] Plus grande, sans rien de nouveau
    }
puzzle_needs = Avec « { $technique } »
puzzle_prompt = La technique « { $technique } » servira dans cette grille.
skip_ahead = Avancer
skip_ahead_body = Vous avez gagné sans aide en { level_name }. Reprenez le parcours à ce niveau
level_stop = Gagnez une partie à ce niveau
onward_to =
    { $is_a_game ->
        [yes] Place au jeu
       *[no] Leçon suivante
    }
done = Terminé

tutorial = Tutoriel
tutorial_summary = Une première partie en deux minutes
tutorial_badge = Go
skip = Passer
tutorial_done_title = Vous avez réussi
tutorial_done_body = Vous connaissez toutes les règles. Si vous bloquez, le bouton Indice vous expliquera l’étape suivante.
tutorial_task =
    { $task ->
        [Single] Chaque ligne et chaque colonne contient une fois les chiffres de 1 à 4. Les bordures épaisses forment des cages. Une case isolée donne son chiffre : touchez-la, puis le 3.
        [Row] 7+ est une somme : les chiffres font 7, ce sont donc 3 et 4. Jamais deux fois le même dans une ligne. Lequel va dans la case marquée ?
        [Sum] Terminez la cage. La somme de ses deux chiffres est 7.
        [Notes] 12× veut dire multiplier : 3×4 font 12. Mais dans quel ordre ? Activez Notes, et notez 3 et 4 dans la case marquée.
        [AnotherSingle] Les notes gardent vos idées pour plus tard. Désactivez Notes, et remplissez cette case isolée.
        [Column] Jamais deux fois le même chiffre dans une colonne non plus. Laquelle de vos deux notes est la bonne ? Placez-la.
        [Product] Terminez la cage. Le produit de ses deux chiffres est 12.
        [Quotient] 4÷ est un quotient : un chiffre divisé par l’autre donne 4. Ce sont donc 4 et 1. Regardez les lignes pour les placer.
        [Repeat] Un chiffre peut se répéter dans une cage, jamais dans une ligne ou une colonne. Ces trois cases font 5 : mettez 1 dans l’angle et 2 de chaque côté.
        [LastInRow] Chaque ligne contient 1, 2, 3 et 4. Lequel manque dans celle-ci ?
        [Difference] 1− est une différence : l’écart entre les chiffres est de 1. L’autre est 3, donc celui-ci est 2 ou 4. Regardez sa colonne.
       *[OnYourOwn] Vous connaissez maintenant toutes les règles. À vous de remplir les trois dernières cases.
    }
go_to = Allez à { $squares }.
tutorial_mistake = Pas tout à fait : touchez Annuler.
not_yet = Cette étape d’abord.
tutorial_answer =
    { $count ->
        [1] Touchez la case marquée, puis { $digits }.
       *[other] De haut en bas, les cases marquées valent { $digits }.
    }
tutorial_notes_answer = Touchez la case marquée. Activez Notes, puis touchez 3 et 4.

your_turn = À vous
not_quite = Pas tout à fait
what_is = « { $technique } », c’est quoi ?
what_follows = Ce qu’on en déduit
practise = S’exercer
try_it = Essayer
another_exercise = Un autre
thats_it = C’est ça
so_many_of = C’est ça · { $streak } sur { $count } d’affilée
so_many_in_a_row =
    { $streak ->
        [1] C’est ça
       *[other] C’est ça · { $streak } d’affilée
    }
done_with_help = Bien. Essayez-en un sans aide
lesson_done = Trois d’affilée : leçon terminée
find_the_place = Trouvez où appliquer « { $technique } ».
practise_entering =
    { $is_outside ->
        [yes] Placez le chiffre de la case qui dépasse.
       *[no] Placez le chiffre trouvé.
    }
practise_dividing = Dans la cage, barrez les notes qui ne divisent pas exactement le résultat.
square_first = Touchez d’abord une case.
practise_crossing_out =
    { $lesson ->
        [Bounds] Dans la cage, barrez les notes trop grandes ou trop petites pour le résultat.
        [Arrangements] Dans la cage, barrez les notes qui n’ont pas de partenaire.
        [Shortfall] Barrez une note qui laisse trop, ou trop peu, au reste de la cage.
        [NakedPair] Trouvez la paire, et barrez ses chiffres dans le reste de la ligne ou colonne.
        [NakedTriple] Trouvez le triplet, et barrez ses chiffres dans le reste de la ligne ou colonne.
        [CageClaim] Quel chiffre est forcément dans la cage ? Barrez-le dans le reste de sa ligne ou colonne.
        [CageNeeds] Quel chiffre est forcément dans la cage ? Barrez-le dans le reste de sa ligne ou colonne.
        [HiddenPair] Trouvez la paire, et barrez les autres notes de ses cases.
        [OnlyCage] Un chiffre de la ligne ou colonne ne peut aller que dans une cage. Barrez ce que cela exclut.
        [CagePair] Barrez les combinaisons qui ne laisseraient rien à l’autre cage de la ligne ou colonne.
        [FourCorners] Trouvez le chiffre, et barrez-le dans les lignes ou colonnes perpendiculaires.
        [Chain] Suivez la chaîne, et barrez son chiffre dans les cases alignées avec les deux bouts.
        [LargerSets] Trouvez le groupe, et barrez ce qu’il exclut dans la ligne ou colonne.
       *[other] Calculez la part de la dernière cage, et barrez les notes qui ne permettent pas de l’obtenir.
    }
partly_crossed_out =
    { $count ->
        [one] Exact : on le voit avec { $start }. Encore une note à barrer.
       *[other] Exact : on le voit avec { $start }. Encore { digit_count } notes à barrer.
    }
must_stay = Rien n’exclut encore ce { $digit }, on le garde donc : { $cage } pourrait contenir { $set }.
cannot_go_there = Pas de { $digit } ici.
already_right = Ce chiffre est déjà juste.
also_true = C’est vrai aussi.

quiz_set = Quelle combinaison peut remplir { $cage } ?
quiz_one_set = Laquelle n’a qu’une combinaison : { $cages } ?
quiz_needs_one = Laquelle contient forcément un 1 : { $cages } ?
quiz_unused = Lequel de ces chiffres ne peut jamais aller dans { $cage } ?
quiz_rest = { $cage } contient déjà { a_digit }. Quel doit être le produit de ses deux autres cases ?
cage_can_hold =
    { $count ->
        [1] { $cage } ne peut contenir que { $sets }.
       *[other] D’après son résultat, { $cage } peut contenir { $sets }.
    }
misses_the_clue = { $equation }, et non { $target }.
no_sign_makes = Aucun signe ne donne { $target } avec { $digits }.
digits_stop_at = Les chiffres de cette grille s’arrêtent à { $size } : il n’y a donc pas de { $digit }.

tactic =
    { $tactic ->
        [FindTheMistake] Il y a une erreur dans la grille. Touchez Annuler, ou Indice pour la trouver.
        [SingleSquares] Commencez toujours par les cases isolées.
        [FinishACage] Terminez toute cage qui n’a qu’une case vide.
        [CheckTheLines] Regardez les lignes et colonnes les plus remplies.
        [CheckTheNotes] Les nouveaux chiffres excluent d’anciennes notes.
        [FollowADigit] Suivez un chiffre, en écartant les lignes, colonnes et cages qui le refusent.
        [ReadAClue] Cherchez un résultat qui a peu de combinaisons.
        [WriteNotes] Ici, les notes vont aider. Activez Notes, et notez la réponse à cette question.
       *[CrossOut] Tenez vos notes à jour : barrez ce qui ne convient plus.
    }

five_minutes = Cinq minutes d’exercice
five_minutes_body = Le programme du jour, tiré de vos leçons et de vos parties.
practice_starts_with = Aujourd’hui : { $technique }
exercises_done = Exercices faits : { $done } sur { $count }
second_try = Second essai
second_try_body = Un passage qui vous a résisté dans une partie récente
next_on_the_path = La prochaine étape de votre parcours
done_for_today = Fini pour aujourd’hui
tomorrow = Pour l’instant, les exercices de demain portent sur « { $technique } ».
tomorrow_then = Ensuite : « { $stop } ».

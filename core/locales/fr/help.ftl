how_to_play = Comment jouer
how_to_play_summary = Les règles, et six astuces
goal_title = Remplir la grille
goal_body =
    Dans une grille 4×4, chaque ligne et chaque colonne contient 1, 2, 3 et 4, une seule fois chacun. Dans une grille plus grande, on va jusqu’à 5, 6, etc.

    Des bordures épaisses découpent la grille en cages. Les chiffres d’une cage doivent donner le résultat inscrit dans son coin. La solution est toujours unique, et vous n’avez jamais à deviner.
spoken_example = Une grille de 4 sur 4 terminée. Sa première cage a pour somme 5 et contient 2, 1 et 2.
clues_heading = Les opérations
sign_title =
    { $sign ->
        [Add] Somme
        [Subtract] Différence
        [Multiply] Produit
       *[Divide] Quotient
    }
sign_body =
    { $sign ->
        [Add] On additionne les chiffres pour obtenir le nombre. 7+ peut être 3 et 4.
        [Subtract] Le nombre est l’écart entre deux chiffres, peu importe leur ordre. 3− peut être 1 et 4.
        [Multiply] On multiplie les chiffres pour obtenir le nombre. 6× peut être 2 et 3.
       *[Divide] Le plus grand des deux chiffres, divisé par le plus petit, donne le nombre. 2÷ peut être 4 et 2.
    }
no_sign_title = Sans signe
no_sign_body = Une cage d’une seule case donne directement son chiffre. Il suffit de le recopier.
repeats_title = Un chiffre peut se répéter dans une cage
repeats_body = C’est permis si les deux cases ne sont ni sur la même ligne ni dans la même colonne. Une cage 5+ en forme de L peut contenir 2, 1 et 2.
playing_heading = En cours de partie
entering_title = Chiffres et notes
entering_body = Choisissez une case, puis un chiffre. Activez Notes pour inscrire en petit les chiffres possibles, et touchez de nouveau un chiffre pour le barrer. Chaque coup est enregistré, et Annuler remonte jusqu’au début.
marks_title = Ce que la grille vous signale
marks_body = Un chiffre en double dans une ligne ou une colonne devient rouge et souligné. Quand une cage est pleine, son résultat pâlit si le compte est bon, et devient rouge sinon.
quick_notes_title = Noter plus vite
quick_notes_body = Maintenez une touche pour noter son chiffre, et maintenez Notes pour une seconde couleur. Touchez deux fois une case pour sélectionner sa cage, ou glissez sur plusieurs cases : une touche les annote toutes. Touchez le texte sous la grille pour voir les combinaisons de la cage. Maintenez une case pour faire glisser ses notes vers une autre. Le menu Outils propose un bouton pour chacun de ces gestes, et peut remplir les notes à votre place.
guessing_title = Tester une hypothèse
guessing_body = Posez un repère depuis Outils. Les chiffres placés ensuite sont entre parenthèses. Revenir vous ramène au repère, et Garder les valide. Cela ne compte pas comme une aide.
zoom_title = Voir de plus près
zoom_body = Écartez deux doigts sur la grille, ou choisissez Agrandir dans Outils. La vue suit la case sélectionnée. Si aucune ne l’est, une touche surligne son chiffre dans la grille.
keyboard_title = Au clavier
keyboard_body = Les flèches déplacent la sélection, et l’étendent avec Maj. A sélectionne la cage. Un chiffre se place directement, ou se note avec Ctrl ou ⌘, et Retour arrière efface. N active ou désactive les notes, S change leur couleur, F les remplit et L place les notes uniques. D ouvre les combinaisons et E les note. C pose un repère, B y revient et K garde les coups. H donne un indice, G aide pour une cage et W explique pourquoi un chiffre ne va pas. Z agrandit, et P met en pause.
tips_heading = Six astuces

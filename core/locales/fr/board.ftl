choose_a_square = Choisissez une case, puis un chiffre
digit_count =
    { $count ->
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $count }
    }
clue_explained =
    { $kind ->
        [Given] { $clue } : cette case vaut { $target }
        [Sum] { $clue } : { $count } chiffres de somme { $target }
        [Difference] { $clue } : l’un vaut { $target } de plus que l’autre
        [Product] { $clue } : { $count } chiffres de produit { $target }
        [Hidden] { $clue } : le signe est caché
       *[Quotient] { $clue } : l’un vaut { $target } fois l’autre
    }
clue_in_words =
    { $kind ->
        [Given] Case isolée, résultat { $target }
        [Sum] Somme de { $target }
        [Difference] Différence de { $target }
        [Product] Produit de { $target }
        [Hidden] Résultat { $target }, signe caché
       *[Quotient] Quotient de { $target }
    }
clue_within_a_sentence =
    { $kind ->
        [Given] case isolée, résultat { $target }
        [Sum] somme de { $target }
        [Difference] différence de { $target }
        [Product] produit de { $target }
        [Hidden] résultat { $target }, signe caché
       *[Quotient] quotient de { $target }
    }
cage_in_words =
    { $count ->
        [1] { clue_in_words }.
       *[other] { clue_in_words }, en { $count } cases.
    }
square_with_digit = { $digit }. Ligne { $row }, colonne { $column }. { $cage }
square_with_notes =
    { $count ->
        [0] Vide. Ligne { $row }, colonne { $column }. { $cage }
        [one] Note { $notes }. Ligne { $row }, colonne { $column }. { $cage }
       *[other] Notes { $notes }. Ligne { $row }, colonne { $column }. { $cage }
    }
square_with_struck_digit = { $digit }, barré. Ligne { $row }, colonne { $column }. { $cage }
notes_struck_out = Barré : { $notes }.
shown_by_the_explanation = Affiché par l’explication.
repeated_in_row = En double dans sa ligne.
repeated_in_column = En double dans sa colonne.
repeated_in_both = En double dans sa ligne et dans sa colonne.
digit_is_wrong = Ce chiffre est faux.
cage_is_met =
    { $is_met ->
        [yes] La cage donne le bon résultat.
       *[no] La cage ne donne pas le bon résultat.
    }
spoken_key =
    { $left ->
        [0] Placer un { $digit }, il n’en reste aucun
       *[other] Placer un { $digit }, il en reste { $left }
    }
spoken_note_key = Noter { $digit }
choose_a_digit = Choisissez un chiffre, puis ses cases
digit_is_lit =
    { $is_digit_first ->
        [yes] Touchez les cases du { $digit } : il en reste { $left }
       *[no] Les { $digit } sont surlignés : il en reste { $left } à placer
    }
notes_in_second_colour = { $notes } dans la seconde couleur.
notes_already_in_line =
    { $count ->
        [one] { $notes } est déjà dans sa ligne ou sa colonne.
       *[other] { $notes } sont déjà dans sa ligne ou sa colonne.
    }
since_the_checkpoint = Placé après le repère.
note_in_second_colour = Noter { $digit }, seconde couleur
note_in_other_colour = Noter { $digit } dans l’autre couleur

clue_with_working = { $clue } : { $working }
left_in_squares =
    { $is_product ->
        [yes]
            { $count ->
                [one] il reste { $left } à obtenir en une case
               *[other] il reste { $left } à obtenir en { $count } cases
            }
       *[no]
            { $count ->
                [one] il reste { $left } pour une case
               *[other] il reste { $left } pour { $count } cases
            }
    }
overshot =
    { $is_product ->
        [yes] pas divisible par le { $made } déjà obtenu
       *[no] ses chiffres font déjà { $made }
    }
missed = ces chiffres font { $made }, pas { $target }
does_not_divide = la division ne tombe pas juste
below_zero = la somme des autres dépasse le plus grand
no_sign_fits = aucun signe ne donne { $target } avec ces chiffres
hidden_explained =
    { $count ->
        [2] deux chiffres font { $target } par +, −, × ou ÷
       *[other] { digit_count } chiffres de somme ou de produit { $target }
    }
long_explained =
    { $is_quotient ->
        [yes] le plus grand divisé par les autres fait { $target }
       *[no] le plus grand moins les autres fait { $target }
    }
sign_as_a_noun =
    { $sign ->
        [Add] une somme
        [Subtract] une différence
        [Multiply] un produit
       *[Divide] un quotient
    }
sign_found = d’après vos saisies, c’est { sign_as_a_noun }
said_sign_found = D’après vos saisies, c’est { sign_as_a_noun }.
cages_against_lines =
    { $is_product ->
        [yes] Produit de ces cages : { $cages }, contre { $whole } pour { $lines }.
       *[no] Somme de ces cages : { $cages }, contre { $whole } pour { $lines }.
    }
their_lines =
    { $is_row ->
        [yes]
            { $count ->
                [one] la ligne
               *[other] { $count } lignes
            }
       *[no]
            { $count ->
                [one] la colonne
               *[other] { $count } colonnes
            }
    }
they_differ_by =
    { $is_product ->
        [yes] L’un vaut { $gap } fois l’autre.
       *[no] L’écart est de { $gap }.
    }

count_of_sets =
    { $count ->
        [0] Il y a une erreur : aucun chiffre ne peut compléter cette cage
        [one] Une combinaison pour cette cage
       *[other] { $count } combinaisons pour cette cage
    }
too_large_to_list = Cage trop grande pour tout énumérer
spoken_set = Combinaison { $digits }
set_with_sign = { $digits }, pour { sign_as_a_noun }
set_state =
    { $state ->
        [Struck] Barrée
        [Excluded] Absente de vos notes
       *[Possible] Possible
    }
digit_sets = Combis
spoken_note_sets = Noter les chiffres de ces combinaisons

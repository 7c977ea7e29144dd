choose_a_square = Kies een vakje en dan een cijfer
digit_count =
    { $count ->
        [1] één
        [2] twee
        [3] drie
        [4] vier
        [5] vijf
        [6] zes
        [7] zeven
        [8] acht
        [9] negen
       *[other] { $count }
    }
clue_explained =
    { $kind ->
        [Given] ‘{ $clue }’ – dit vakje is { $target }
        [Sum] ‘{ $clue }’ – { $count } cijfers zijn samen { $target }
        [Difference] ‘{ $clue }’ – de cijfers verschillen { $target }
        [Product] ‘{ $clue }’ – { $count } cijfers met product { $target }
        [Hidden] ‘{ $clue }’ – het teken is verborgen
       *[Quotient] ‘{ $clue }’ – het ene is { $target } keer het andere
    }
clue_in_words =
    { $kind ->
        [Given] Los vakje, opgave { $target }
        [Sum] Som { $target }
        [Difference] Verschil { $target }
        [Product] Product { $target }
        [Hidden] Uitkomst { $target }, teken verborgen
       *[Quotient] Quotiënt { $target }
    }
clue_within_a_sentence =
    { $kind ->
        [Given] los vakje, opgave { $target }
        [Sum] som { $target }
        [Difference] verschil { $target }
        [Product] product { $target }
        [Hidden] uitkomst { $target }, teken verborgen
       *[Quotient] quotiënt { $target }
    }
cage_in_words =
    { $count ->
        [1] { clue_in_words }.
       *[other] { clue_in_words }, { $count } vakjes.
    }
square_with_digit = { $digit }. Rij { $row }, kolom { $column }. { $cage }
square_with_notes =
    { $count ->
        [0] Leeg. Rij { $row }, kolom { $column }. { $cage }
        [one] Notitie { $notes }. Rij { $row }, kolom { $column }. { $cage }
       *[other] Notities { $notes }. Rij { $row }, kolom { $column }. { $cage }
    }
square_with_struck_digit = { $digit }, weggestreept. Rij { $row }, kolom { $column }. { $cage }
notes_struck_out = Weggestreept: { $notes }.
shown_by_the_explanation = Getoond door de uitleg.
repeated_in_row = Staat dubbel in de rij.
repeated_in_column = Staat dubbel in de kolom.
repeated_in_both = Staat dubbel in de rij en de kolom.
digit_is_wrong = Dit cijfer is fout.
cage_is_met =
    { $is_met ->
        [yes] De uitkomst van het blok klopt.
       *[no] De uitkomst van het blok klopt niet.
    }
spoken_key =
    { $left ->
        [0] { $digit } invullen, geen meer over
       *[other] { $digit } invullen, nog { $left } over
    }
spoken_note_key = { $digit } noteren
choose_a_digit = Kies een cijfer en tik op de vakjes
digit_is_lit =
    { $is_digit_first ->
        [yes] Tik waar de { $digit } hoort: nog { $left } te gaan
       *[no] Elke { $digit } licht op: nog { $left } te gaan
    }
notes_in_second_colour = { $notes } in de tweede kleur.
notes_already_in_line =
    { $count ->
        [one] { $notes } staat al in de rij of kolom.
       *[other] { $notes } staan al in de rij of kolom.
    }
since_the_checkpoint = Ingevuld na het checkpoint.
note_in_second_colour = { $digit } noteren, tweede kleur
note_in_other_colour = { $digit } noteren in de andere kleur

clue_with_working = ‘{ $clue }’ – { $working }
left_in_squares =
    { $is_product ->
        [yes]
            { $count ->
                [one] nog een factor { $left } in { $count } vakje
               *[other] nog een factor { $left } in { $count } vakjes
            }
       *[no]
            { $count ->
                [one] nog { $left } in { $count } vakje
               *[other] nog { $left } in { $count } vakjes
            }
    }
overshot =
    { $is_product ->
        [yes] niet deelbaar door de { $made } die je al hebt
       *[no] de cijfers zijn samen al { $made }
    }
missed = dit komt uit op { $made }, niet op { $target }
does_not_divide = deze deling gaat niet op
below_zero = de rest is samen meer dan het grootste
no_sign_fits = met geen enkel teken wordt dit { $target }
hidden_explained =
    { $count ->
        [2] twee cijfers geven { $target }, elk teken kan
       *[other] { digit_count } cijfers met som of product { $target }
    }
long_explained =
    { $is_quotient ->
        [yes] het grootste gedeeld door de rest is { $target }
       *[no] het grootste min de rest is { $target }
    }
sign_as_a_noun =
    { $sign ->
        [Add] een som
        [Subtract] een verschil
        [Multiply] een product
       *[Divide] een quotiënt
    }
sign_found = zo ingevuld is het { sign_as_a_noun }
said_sign_found = Zo ingevuld is het { sign_as_a_noun }.
cages_against_lines =
    { $is_product ->
        [yes] Het product van deze blokken is { $cages }, van { $lines } { $whole }.
       *[no] De som van deze blokken is { $cages }, van { $lines } { $whole }.
    }
their_lines =
    { $is_row ->
        [yes]
            { $count ->
                [one] de rij
               *[other] { $count } rijen
            }
       *[no]
            { $count ->
                [one] de kolom
               *[other] { $count } kolommen
            }
    }
they_differ_by =
    { $is_product ->
        [yes] Dat scheelt een factor { $gap }.
       *[no] Dat scheelt { $gap }.
    }

count_of_sets =
    { $count ->
        [0] Er klopt iets niet: dit blok komt niet meer uit
        [one] In dit blok past { $count } combinatie
       *[other] In dit blok passen { $count } combinaties
    }
too_large_to_list = Dit blok is te groot voor een lijst
spoken_set = Combinatie { $digits }
set_with_sign = { $digits }, als { sign_as_a_noun }
set_state =
    { $state ->
        [Struck] Weggestreept
        [Excluded] Niet in je notities
       *[Possible] Mogelijk
    }
digit_sets = Combinaties
spoken_note_sets = De cijfers van deze combinaties noteren

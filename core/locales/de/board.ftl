choose_a_square = Wähle ein Feld, dann eine Zahl
digit_count =
    { $count ->
        [1] eine
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $count }
    }
clue_explained =
    { $kind ->
        [Given] „{ $clue }“ heißt: Hier steht die { $target }
        [Sum] „{ $clue }“ heißt: { $count } Zahlen mit Summe { $target }
        [Difference] „{ $clue }“ heißt: Eine Zahl ist um { $target } größer
        [Product] „{ $clue }“ heißt: { $count } Zahlen mit Produkt { $target }
        [Hidden] „{ $clue }“ heißt: Das Zeichen ist verdeckt
       *[Quotient] „{ $clue }“ (geteilt) – eine Zahl ist { $target }-mal so groß
    }
clue_in_words =
    { $kind ->
        [Given] Einzelfeld mit { $target } als Vorgabe
        [Sum] Summe { $target }
        [Difference] Differenz { $target }
        [Product] Produkt { $target }
        [Hidden] Zielzahl { $target }, Zeichen verdeckt
       *[Quotient] Quotient { $target }
    }
clue_within_a_sentence = { clue_in_words }
cage_in_words =
    { $count ->
        [1] { clue_in_words }.
       *[other] { clue_in_words }, { $count } Felder.
    }
square_with_digit = { $digit }; Zeile { $row }, Spalte { $column }; { $cage }
square_with_notes =
    { $count ->
        [0] Leer. Zeile { $row }, Spalte { $column }; { $cage }
        [one] Notiz { $notes }; Zeile { $row }, Spalte { $column }; { $cage }
       *[other] Notizen { $notes }; Zeile { $row }, Spalte { $column }; { $cage }
    }
square_with_struck_digit = { $digit }, gestrichen; Zeile { $row }, Spalte { $column }; { $cage }
notes_struck_out = Gestrichen: { $notes }.
shown_by_the_explanation = Von der Erklärung eingeblendet.
repeated_in_row = Doppelt in der Zeile.
repeated_in_column = Doppelt in der Spalte.
repeated_in_both = Doppelt in Zeile und Spalte.
digit_is_wrong = Diese Zahl ist falsch.
cage_is_met =
    { $is_met ->
        [yes] Der Käfig ergibt seine Zielzahl.
       *[no] Der Käfig verfehlt seine Zielzahl.
    }
spoken_key =
    { $left ->
        [0] { $digit } eintragen, keine mehr übrig
        [1] { $digit } eintragen, noch eine übrig
       *[other] { $digit } eintragen, noch { $left } übrig
    }
spoken_note_key = { $digit } notieren
choose_a_digit = Wähle eine Zahl und tippe auf ihre Felder
digit_is_lit =
    { $is_digit_first ->
        [yes] Tippe auf die Felder für die { $digit }: noch { $left }
       *[no] Jede { $digit } ist markiert: noch { $left } zu setzen
    }
notes_in_second_colour = { $notes } in der zweiten Farbe.
notes_already_in_line =
    { $count ->
        [one] { $notes } steht schon in der Zeile oder Spalte.
       *[other] { $notes } stehen schon in der Zeile oder Spalte.
    }
since_the_checkpoint = Nach dem Merkpunkt eingetragen.
note_in_second_colour = { $digit } notieren, zweite Farbe
note_in_other_colour = { $digit } in der anderen Farbe notieren

## Arithmetic, under the board

clue_with_working = „{ $clue }“ – { $working }
left_in_squares =
    { $is_product ->
        [yes]
            { $count ->
                [one] noch Faktor { $left } in einem Feld
               *[other] noch Produkt { $left } in { $count } Feldern
            }
       *[no]
            { $count ->
                [one] noch { $left } in einem Feld
               *[other] noch { $left } in { $count } Feldern
            }
    }
overshot =
    { $is_product ->
        [yes] bisher { $made }, das ist kein Teiler
       *[no] die Zahlen ergeben schon { $made }
    }
missed = das ergibt { $made }, nicht { $target }
does_not_divide = die Division geht nicht auf
below_zero = die anderen ergeben mehr als die größte
no_sign_fits = kein Zeichen macht daraus { $target }
hidden_explained =
    { $count ->
        [2] zwei Zahlen ergeben { $target }, Zeichen unbekannt
       *[other] { digit_count } Zahlen mit Summe oder Produkt { $target }
    }
long_explained =
    { $is_quotient ->
        [yes] die größte geteilt durch die anderen ist { $target }
       *[no] die größte minus die anderen ist { $target }
    }
sign_as_a_noun =
    { $sign ->
        [Add] eine Summe
        [Subtract] eine Differenz
        [Multiply] ein Produkt
       *[Divide] ein Quotient
    }
sign_found = laut deinen Einträgen { sign_as_a_noun }
said_sign_found = Laut deinen Einträgen ist es { sign_as_a_noun }.
cages_against_lines =
    { $is_product ->
        [yes] Produkt: { $cages } in diesen Käfigen, { $whole } in { $lines }.
       *[no] Summe: { $cages } in diesen Käfigen, { $whole } in { $lines }.
    }
their_lines =
    { $is_row ->
        [yes]
            { $count ->
                [one] der Zeile
               *[other] { $count } Zeilen
            }
       *[no]
            { $count ->
                [one] der Spalte
               *[other] { $count } Spalten
            }
    }
they_differ_by =
    { $is_product ->
        [yes] Das eine ist { $gap }-mal so groß.
       *[no] Der Unterschied ist { $gap }.
    }

## Digit sets

count_of_sets =
    { $count ->
        [0] Etwas stimmt nicht: Dieser Käfig geht nicht mehr auf
        [one] Eine Kombination passt in diesen Käfig
       *[other] { $count } Kombinationen passen in diesen Käfig
    }
too_large_to_list = Dieser Käfig ist zu groß für eine Liste
spoken_set = Kombination { $digits }
set_with_sign = { $digits }, als { sign_title }
set_state =
    { $state ->
        [Struck] Gestrichen
        [Excluded] Nicht in deinen Notizen
       *[Possible] Möglich
    }
digit_sets = Kombis
spoken_note_sets = Die Zahlen dieser Kombinationen notieren

choose_a_square = Wybierz pole, a potem cyfrę
# Genitive, which is the same before cyfr and pól.
digit_count =
    { $count ->
        [1] jednej
        [2] dwóch
        [3] trzech
        [4] czterech
        [5] pięciu
        [6] sześciu
        [7] siedmiu
        [8] ośmiu
        [9] dziewięciu
       *[other] { $count }
    }
clue_explained =
    { $kind ->
        [Given] „{ $clue }” – w tym polu jest { $target }
        [Sum] „{ $clue }” – suma { $count } cyfr to { $target }
        [Difference] „{ $clue }” – cyfry różnią się o { $target }
        [Product] „{ $clue }” – iloczyn { $count } cyfr to { $target }
        [Hidden] „{ $clue }” – znak jest ukryty
       *[Quotient] „{ $clue }” – jedna cyfra jest { $target } razy większa
    }
clue_in_words =
    { $kind ->
        [Given] Pojedyncze pole, cyfra { $target }
        [Sum] Suma { $target }
        [Difference] Różnica { $target }
        [Product] Iloczyn { $target }
        [Hidden] Wynik { $target }, znak ukryty
       *[Quotient] Iloraz { $target }
    }
clue_within_a_sentence =
    { $kind ->
        [Given] pojedyncze pole, cyfra { $target }
        [Sum] suma { $target }
        [Difference] różnica { $target }
        [Product] iloczyn { $target }
        [Hidden] wynik { $target }, znak ukryty
       *[Quotient] iloraz { $target }
    }
cage_in_words =
    { $count ->
        [1] { clue_in_words }.
       *[other] { clue_in_words }, w { digit_count } polach.
    }
square_with_digit = { $digit }. Wiersz { $row }, kolumna { $column }. { $cage }
square_with_notes =
    { $count ->
        [0] Puste. Wiersz { $row }, kolumna { $column }. { $cage }
        [one] Notatka { $notes }. Wiersz { $row }, kolumna { $column }. { $cage }
       *[other] Notatki { $notes }. Wiersz { $row }, kolumna { $column }. { $cage }
    }
square_with_struck_digit = { $digit }, cyfra skreślona. Wiersz { $row }, kolumna { $column }. { $cage }
notes_struck_out = Skreślono: { $notes }.
shown_by_the_explanation = Pokazane w wyjaśnieniu.
repeated_in_row = Powtarza się w wierszu.
repeated_in_column = Powtarza się w kolumnie.
repeated_in_both = Powtarza się w wierszu i w kolumnie.
digit_is_wrong = Ta cyfra jest błędna.
cage_is_met =
    { $is_met ->
        [yes] Wynik klatki się zgadza.
       *[no] Wynik klatki się nie zgadza.
    }
spoken_key =
    { $left ->
        [0] Wpisz { $digit }, wszystkie już wpisane
       *[other] Wpisz { $digit }, do wpisania jeszcze { $left }
    }
spoken_note_key = Zanotuj { $digit }
choose_a_digit = Wybierz cyfrę, a potem jej pola
digit_is_lit =
    { $is_digit_first ->
        [yes] Wskaż pola dla cyfry { $digit } (jeszcze { $left })
       *[no] Podświetlono cyfry { $digit }, do wpisania jeszcze { $left }
    }
notes_in_second_colour = W drugim kolorze: { $notes }.
notes_already_in_line =
    { $count ->
        [one] Cyfra { $notes } jest już w tym wierszu lub tej kolumnie.
       *[other] Cyfry { $notes } są już w tym wierszu lub tej kolumnie.
    }
since_the_checkpoint = Wpisano po ustawieniu punktu powrotu.
note_in_second_colour = Zanotuj { $digit }, drugi kolor
note_in_other_colour = Zanotuj { $digit } w innym kolorze

clue_with_working = „{ $clue }” – { $working }
left_in_squares =
    { $is_product ->
        [yes]
            { $count ->
                [one] zostaje czynnik { $left } na { $count } pole
                [few] zostaje iloczyn { $left } na { $count } pola
               *[other] zostaje iloczyn { $left } na { $count } pól
            }
       *[no]
            { $count ->
                [one] zostaje { $left } na { $count } pole
                [few] zostaje { $left } na { $count } pola
               *[other] zostaje { $left } na { $count } pól
            }
    }
overshot =
    { $is_product ->
        [yes] wynik nie dzieli się przez obecne { $made }
       *[no] cyfry dają już { $made }
    }
missed = wychodzi { $made }, a nie { $target }
does_not_divide = te cyfry nie dzielą się bez reszty
below_zero = suma pozostałych przekracza największą
no_sign_fits = żaden znak nie da z nich { $target }
hidden_explained =
    { $count ->
        [2] dwie cyfry dają { $target }, znak dowolny
       *[other] suma lub iloczyn { digit_count } cyfr to { $target }
    }
long_explained =
    { $is_quotient ->
        [yes] największa dzielona przez pozostałe daje { $target }
       *[no] największa minus pozostałe daje { $target }
    }
sign_as_a_noun =
    { $sign ->
        [Add] suma
        [Subtract] różnica
        [Multiply] iloczyn
       *[Divide] iloraz
    }
sign_found = według twoich wpisów to { sign_as_a_noun }
said_sign_found = Według twoich wpisów to { sign_as_a_noun }.
cages_against_lines =
    { $is_product ->
        [yes] Iloczyn tych klatek to { $cages }, a { $lines } to { $whole }.
       *[no] Suma tych klatek to { $cages }, a { $lines } to { $whole }.
    }
# Genitive.
their_lines =
    { $is_row ->
        [yes]
            { $count ->
                [one] wiersza
               *[other] { digit_count } wierszy
            }
       *[no]
            { $count ->
                [one] kolumny
               *[other] { digit_count } kolumn
            }
    }
they_differ_by =
    { $is_product ->
        [yes] Jeden jest { $gap } razy większy.
       *[no] Różnią się o { $gap }.
    }

count_of_sets =
    { $count ->
        [0] Coś jest nie tak: żadne cyfry nie dokończą tej klatki
        [one] Do tej klatki pasuje { $count } zestaw cyfr
        [few] Do tej klatki pasują { $count } zestawy cyfr
       *[other] Do tej klatki pasuje { $count } zestawów cyfr
    }
too_large_to_list = Klatka jest za duża, by wypisać zestawy
spoken_set = Zestaw cyfr { $digits }
set_with_sign = { $digits }, jako { sign_as_a_noun }
set_state =
    { $state ->
        [Struck] Skreślony
        [Excluded] Nie ma go w notatkach
       *[Possible] Możliwy
    }
digit_sets = Zestawy cyfr
spoken_note_sets = Zanotuj cyfry z tych zestawów

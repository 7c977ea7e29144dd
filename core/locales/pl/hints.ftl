### Forms are in this order: 1 nominative, 2 genitive, 3 accusative, 4 locative.
### Cages and lines have all four. Squares have none, since a spoken square comes from reading.ftl and cannot list any:
### every sentence puts a square in the nominative or the accusative, which are alike ("w to pole", "na te pola").

this_square =
    { $count ->
        [1] to pole
       *[other] te pola
    }
the_other_square = drugie pole
some_squares =
    { $count ->
        [1] jedno pole
        [2] dwa pola
        [3] trzy pola
        [4] cztery pola
        [few] { $count } pola
       *[other] { $count } pól
    }
marked_square = pole oznaczone „?”
some_of_its_squares = { some_squares } klatki
written_cage =
    { $which ->
        [Upper] ⟨górna klatka|górnej klatki|górną klatkę|górnej klatce⟩ „{ $clue }”
        [Lower] ⟨dolna klatka|dolnej klatki|dolną klatkę|dolnej klatce⟩ „{ $clue }”
        [Left] ⟨lewa klatka|lewej klatki|lewą klatkę|lewej klatce⟩ „{ $clue }”
        [Right] ⟨prawa klatka|prawej klatki|prawą klatkę|prawej klatce⟩ „{ $clue }”
       *[Only] ⟨klatka|klatki|klatkę|klatce⟩ „{ $clue }”
    }
spoken_cage_at = ⟨klatka obejmująca|klatki obejmującej|klatkę obejmującą|klatce obejmującej⟩ { $square } ({ $clue })
named_cage_at = ⟨klatka|klatki|klatkę|klatce⟩ „{ $clue }” przy { $square }
line_called =
    { $is_row ->
        [yes] ⟨wiersz|wiersza|wiersz|wierszu⟩ { $name }
       *[no] ⟨kolumna|kolumny|kolumnę|kolumnie⟩ { $name }
    }
lines_called =
    { $is_row ->
        [yes] ⟨wiersze|wierszy|wiersze|wierszach⟩ { $names }
       *[no] ⟨kolumny|kolumn|kolumny|kolumnach⟩ { $names }
    }
first_to_last = od { $first } do { $last }
line_label =
    { $is_row ->
        [yes] w. { $number }
       *[no] kol. { $number }
    }
a_digit = { $digit }
# Accusative.
copies =
    { $count ->
        [1] cyfrę { $digit }
        [2] dwie cyfry { $digit }
        [3] trzy cyfry { $digit }
        [4] cztery cyfry { $digit }
       *[other] { $count } cyfr { $digit }
    }
or_else = { $first } albo { $second }
spoken_arithmetic =
    { $sign ->
        [Add] { $first } plus { $second }
        [Subtract] { $first } minus { $second }
        [Multiply] { $first } razy { $second }
       *[Divide] { $first } podzielić przez { $second }
    }
spoken_equation = { $sum }, czyli { $result }
spoken_in_order = { $first }, potem { $second }
# Always after "wpisać". Aloud, "cyfrę" keeps these digits apart from the column number before them.
digits_in_square = cyfrę { $digits } w { $square }

ask_single = { $square } samo tworzy klatkę. Co w nie wpiszesz?
ask_last = Co musi być w ostatnim polu { FORM($cage, 2) }?
ask_missing = Jakiej cyfry brakuje w { FORM($line, 4) }?
ask_crossing = Przejrzyj { FORM($line, 3) } i { FORM($other, 3) }. Która cyfra zostaje na { $square }?
ask_notes = Spójrz na { $square } i jego notatki. Która cyfra została?
ask_place = Gdzie w { FORM($line, 4) } może stać cyfra { $digit }?
ask_cage = Jakie cyfry może zawierać { $cage }? Którą z nich można wpisać w { $square }?
ask_total =
    { $is_product ->
        [yes] Jaki musi być iloczyn cyfr w { FORM($line, 4) } i ile w takim razie przypada na { FORM($square, 3) }?
       *[no] Jaka musi być suma cyfr w { FORM($line, 4) } i ile w takim razie przypada na { FORM($square, 3) }?
    }
ask_making = Jak można wypełnić { FORM($cage, 3) }?
ask_bounds = Które cyfry są za duże lub za małe dla { FORM($cage, 2) }?
ask_needed = Jaką cyfrę musi zawierać { $cage }?
ask_taken = Które cyfry zajmuje { $cage } w { FORM($line, 4) }?
ask_naked_set = Które pola w { FORM($line, 4) } dzielą te same nieliczne cyfry?
ask_hidden_set = Które cyfry w { FORM($line, 4) } pasują tylko do tych samych kilku pól?
ask_chain = Dokąd prowadzi łańcuch pól z dwiema możliwymi cyframi?
ask_trial = Która cyfra łamie zasadę, gdy ją wypróbujesz?
ask_ruled_out = Spójrz na { $square }. Które cyfry można wykluczyć?
ask_what_follows = Spójrz na { $square }. Co z tego wynika?
ask_route = Potrzeba { $steps } kroków. Najpierw spójrz na { FORM($start, 3) }.
ask_route_from_few_sets = Potrzeba { $steps } kroków. Najpierw spójrz na { FORM($start, 3) }, bo ma mało zestawów.
ask_route_by_another = Potrzeba { $steps } kroków. Zacznij od tego pytania.
ask_refusing_cages = W { FORM($line, 4) } brakuje cyfry { $digit }. Które klatki nie mogą jej tam przyjąć?
why_one_place = Dlaczego notatki zostawiają w { FORM($line, 4) } tylko jedno miejsce na cyfrę { $digit }?
why_one_note = Dlaczego { $square } ma tylko jedną notatkę?

leaves_fewer_places = W { FORM($line, 4) } zostaje więc mniej miejsc na cyfrę { $digit }.
why_no_note = Dlatego w notatkach nie ma tam cyfry { $digit }.
is_down_to = Teraz w { $square } można wpisać tylko { $digits }.
helps_with = Przyda się to za chwilę, gdy spojrzysz na { FORM($start, 3) }.

look_at = Spójrz na { FORM($start, 3) }.

so_it_is = Zatem w { $square } wpisujemy { $digit }.
so_it_is_not = Zatem w { $square } nie można wpisać { $digit }.
line_has_the_rest = { $line } ma już cyfrę { $digits }, więc w { $square } wpisujemy { $digit }.
lines_have_the_rest = { $line } ma już cyfrę { $digits }, a { $other } ma cyfrę { $others }. Zatem w { $square } wpisujemy { $digit }.
only_noted_one = Z tych cyfr { $square } ma w notatkach tylko { $digit }.
leaves_one_note = Na { $square } zostaje już tylko { $digit }.
only_that_will_do = Pasuje tylko { $digit }.
that_leaves = Można więc wpisać tylko { $list }.
summary_of_digit = Spójrz na { FORM($start, 3) }: w { $square } trzeba wpisać { $digit }.
summary_of_notes = Spójrz na { FORM($start, 3) }, a potem na { $squares }, i skreśl cyfrę { $digits } w oznaczonych miejscach.

line_lacks_one = W { FORM($line, 4) } brakuje tylko cyfry { $digit }, więc wpisujemy ją w { $square }.
line_lacks = W { FORM($line, 4) } brakuje tylko cyfr { $digits }.
lone_note = { $square } ma już tylko jedną notatkę: { $digit }.
was_down_to = Wiemy już, że w { $square } trafi { $digits }.
already_in_line = W { FORM($line, 4) } jest już cyfra { $digit }.
line_needs_digit = W { FORM($line, 4) } brakuje cyfry { $digit }.
no_multiple = { $cage } odpada, bo { $target } nie dzieli się przez { $digit }.
spoken_no_multiples = { $cages } mają wyniki niepodzielne przez { $digit }.
clues_no_multiple = Wyniki klatek { $clues } nie dzielą się przez { $digit }.
refused_by_size =
    { $is_too_much ->
        [yes] Cyfra { $digit } w { FORM($cage, 4) } zostawiłaby { $left }, a to za dużo na { some_squares }.
       *[no] Cyfra { $digit } w { FORM($cage, 4) } zostawiłaby { $left }, a to za mało na { some_squares }.
    }
refused_by_product = Reszta { FORM($cage, 2) } daje { $left }, a to nie dzieli się przez { $digit }.
refused_by_sum =
    { $is_started ->
        [yes] W { FORM($cage, 4) } brakuje już tylko { $left }, a to za mało na cyfrę { $digit }.
       *[no] { $cage } ma za małą sumę na cyfrę { $digit }.
    }
refused_by_partner = { $cage } ma już cyfrę { $digit }, więc potrzebuje cyfry { $partners }.
lines_have_digit = W { FORM($lines, 4) } jest już cyfra { $digit }.
notes_have_no = Notatki nie pozwalają wpisać { $digit } w { SWAP($squares, " i ", " ani ") }.
notes_lack = W jego notatkach nie ma { SWAP($digits, " lub ", " ani ") }.
notes_are_trimmed = W każdym polu zostaje to, na co pozwalają wiersz i kolumna.
refused_by_sets =
    { $is_started ->
        [yes] W reszcie { FORM($cage, 2) } musi być { $sets }, bez cyfry { $digit }.
       *[no] W { FORM($cage, 4) } musi być { $sets }, bez cyfry { $digit }.
    }
other_empty_squares =
    { $count ->
        [one] drugie puste pole
       *[other] pozostałe puste pola
    }
circled_have_one =
    { $is_row ->
        [yes] Cyfry { $digit } w kółkach blokują swoje kolumny.
       *[no] Cyfry { $digit } w kółkach blokują swoje wiersze.
    }
naked_set =
    { $is_by_lines ->
        [yes] Wpisane już cyfry sprawiają, że w { FORM($line, 4) } { $squares } mogą zawierać tylko { $digits }, więc zajmują te cyfry.
       *[no] W { FORM($line, 4) } { $squares } mogą zawierać tylko { $digits }, więc zajmują te cyfry.
    }
claim_follows = Zatem w reszcie { FORM($line, 2) } nie może być { SWAP($digits, " lub ", " ani ") }.
hidden_set = W { FORM($line, 4) } cyfry { $digits } można wpisać tylko w { $squares }. Na inne cyfry nie ma tam więc miejsca.
fish = W { FORM($bases, 4) } cyfra { $digit } mieści się tylko w { FORM($crossing, 4) }. Każda z tych linii dostanie ją właśnie tam, więc w innych polach { FORM($crossing, 2) } nie może być { $digit }.
chain_start = Jeśli { $square } to nie { $digit }, w ogniwach stoją kolejno { $digits }.
spoken_chain_start = Jeśli { $square } nie zawiera cyfry { $digit }, trzeba wpisać { $digits }.
chain_first = pierwsze ogniwo
chain_end = Na jednym z końców jest więc { $digit }. Tej cyfry nie można wpisać w linii z oboma końcami, czyli w { $squares }.

single_square = Klatka z jednego pola sama podaje swoją cyfrę, więc w { $square } wpisujemy { $digit }.
last_of_total = { $cage } ma już cyfrę { $digits }, a { $equation }.
last_of_pair = { $cage } ma już cyfrę { $digit }, więc w { $square } musi trafić { $digits }.
last_of_several = { $cage } ma już cyfrę { $digits }, więc jej zestawem może być tylko { $sets }.
so_it_is_one_of = Zatem w { $square } trafi { $digits }.
rest_must_make = Reszta { FORM($cage, 2) } musi dać { $left }.
rest_must_still_make = Jedynka nie zmienia iloczynu, więc reszta { FORM($cage, 2) } musi dać { $left }.
cage_must_be = W { FORM($cage, 4) } musi być { $sets }.
that_must_be = Pasuje tylko zestaw { $sets }.
with_digit_must_be = Skoro { $cage } zawiera cyfrę { $digit }, musi w niej być { $sets }.
no_room_so_cage =
    { $seen_in ->
        [Circle] Cyfra w kółku nie zostawia w { FORM($cage, 4) } miejsca na { SWAP($reason, " lub ", " ani ") }, więc zostaje zestaw { $sets }.
        [Circles] Cyfry w kółkach nie zostawiają w { FORM($cage, 4) } miejsca na { SWAP($reason, " lub ", " ani ") }, więc zostaje zestaw { $sets }.
        [Notes] Notatki w { FORM($cage, 4) } nie zostawiają miejsca na { SWAP($reason, " lub ", " ani ") }, więc zostaje zestaw { $sets }.
       *[Both] W { FORM($cage, 4) } nie ma miejsca na { SWAP($reason, " lub ", " ani ") }, więc zostaje zestaw { $sets }.
    }
no_room_so_that =
    { $seen_in ->
        [Circle] Cyfra w kółku nie zostawia miejsca na { SWAP($reason, " lub ", " ani ") }, więc zostaje zestaw { $sets }.
        [Circles] Cyfry w kółkach nie zostawiają miejsca na { SWAP($reason, " lub ", " ani ") }, więc zostaje zestaw { $sets }.
        [Notes] Notatki nie zostawiają miejsca na { SWAP($reason, " lub ", " ani ") }, więc zostaje zestaw { $sets }.
       *[Both] Nie ma miejsca na { SWAP($reason, " lub ", " ani ") }, więc zostaje zestaw { $sets }.
    }
splits_into = Liczba { $number } rozłożona do końca to { $primes }.
every_set_has = Każdy z tych zestawów zawiera cyfrę { $copies }, więc w reszcie { FORM($line, 2) } nie może być { SWAP($digits, " lub ", " ani ") }.
each_set_has = W każdym zestawie jest cyfra { $digit }.
barred = Ale w { $square } nie można wpisać { SWAP($digits, " lub ", " ani ") }, więc zostaje { $sets }.
clashing = Ale przy { $sets } dla drugiej klatki zabrakłoby pary.
only_these_come_to =
    { $is_product ->
        [yes] Tylko { $sets } daje iloczyn { $share }.
       *[no]
            { $count ->
                [one] Tylko { $sets } daje sumę { $share }.
               *[other] Tylko { $sets } dają sumę { $share }.
            }
    }
only_pair_fits = Do tej części wyniku i do warunku klatki pasuje tylko { $sets }.
line_has_cage_must_be = { $line } ma już cyfrę { $digits }, więc w { FORM($cage, 4) } musi być { $sets }.
line_has_that_must_be = { $line } ma już cyfrę { $digits }, więc zostaje zestaw { $sets }.
nothing_fits = Z cyfr, które tam zostały, nie da się uzyskać tej liczby.
non_factor = Liczba { $left } nie dzieli się przez { SWAP($digits, " lub ", " ani ") }, więc w { FORM($cage, 4) } nie ma { SWAP($digits, " lub ", " ani ") }.
non_factor_of_rest = Liczba { $left } nie dzieli się przez { SWAP($digits, " lub ", " ani ") }, więc w pustych polach klatki nie będzie { SWAP($digits, " lub ", " ani ") }.
would_repeat = Przy { $set } ta sama cyfra stałaby dwa razy w jednej linii.
no_repeats = Cyfry w linii nie mogą się powtarzać.
too_big =
    { $count ->
        [1] Pozostałe puste pola { FORM($cage, 2) } dają co najmniej { $others }, więc na { $squares } zostaje najwyżej { $limit }.
       *[other] Spójrz na { $squares }. Bez dowolnego z nich reszta { FORM($cage, 2) } daje co najmniej { $others }. Każde ma więc najwyżej { $limit }.
    }
too_small =
    { $count ->
        [1] Pozostałe puste pola { FORM($cage, 2) } dają najwyżej { $others }, więc na { $squares } przypada co najmniej { $limit }.
       *[other] Spójrz na { $squares }. Bez dowolnego z nich reszta { FORM($cage, 2) } daje najwyżej { $others }. Każde ma więc co najmniej { $limit }.
    }
other_one_is =
    { $is_too_big ->
        [yes] W { FORM($cage, 4) } { $other } ma co najmniej { $others }. Zatem na { $square } zostaje najwyżej { $limit }.
       *[no] W { FORM($cage, 4) } { $other } ma najwyżej { $others }. Zatem na { $square } przypada co najmniej { $limit }.
    }
partner = W { FORM($cage, 4) } { $other } zawiera { $digits }. Zatem w { $square } musi trafić { $partners }.
partner_by_lines = W { FORM($cage, 4) } wiersz i kolumna zostawiają na { $other } tylko { $digits }. Zatem w { $square } musi trafić { $partners }.
unpartnered = Gdyby w { FORM($cage, 4) } wpisać { $digit } w { $square }, { $other } musiałoby zawierać { $partners }.
no_partner = W { FORM($cage, 4) } cyfra { $digit } nie miałaby pary.
partner_too_big = W { FORM($cage, 4) } cyfra { $digit } potrzebowałaby do pary { $left }.
would_have_to_make = Gdyby wpisać { $digit } w { $square }, reszta { FORM($cage, 2) } musiałaby dać { $left }.
can_make_at_most =
    { $is_taken ->
        [yes] Bez drugiej cyfry { $digit } w tej samej linii pozostałe pola dają najwyżej { $most }.
       *[no] Pozostałe pola dają najwyżej { $most }.
    }
can_make_at_least =
    { $is_taken ->
        [yes] Bez drugiej cyfry { $digit } w tej samej linii pozostałe pola dają co najmniej { $least }.
       *[no] Pozostałe pola dają co najmniej { $least }.
    }
takes_lacking = Potrzebny byłby zestaw { $sets }, ale nie ma tam miejsca na { SWAP($digits, " lub ", " ani ") }.
# Accusative.
another = kolejną cyfrę { $digit }
no_set_makes = Tej liczby nie da się uzyskać z { digit_count } cyfr bez powtórzenia w linii.
unmatched = W jednym z tych dwóch pól jest { $digits }, więc w drugim musiałoby być { $needed }, a to niemożliwe.
needs_factor = Liczba { $left } dzieli się przez { $factor }, więc { $cage } musi zawierać { copies }.
needs_another = Liczba { $left } dzieli się przez { $digit }, więc { $cage } musi zawierać kolejną cyfrę { $digit }.
needs_in_square =
    { $count ->
        [1] Zatem cyfra { $digit } z tej klatki trafia w { $square }.
       *[other] Cyfry { $digit } z tej klatki muszą stać w różnych wierszach i kolumnach, więc jedna trafia w { $square }.
    }
needs_in_line = Zatem cyfra { $digit } z tej klatki stoi w { FORM($line, 4) }, a w reszcie { FORM($line, 2) } nie może być { $digit }.
fits_only_in_line = Cyfra { $digit } z tej klatki mieści się tylko w { FORM($line, 4) }, więc w reszcie { FORM($line, 2) } nie może być { $digit }.
fits_only_in_square = Cyfrę { $digit } z tej klatki można wpisać tylko w { $square }.
only_one_can_take =
    { $count ->
        [1] Cyfrę { $digit } można wpisać tylko w { $square }.
       *[other] W każdym zestawie jest { $digit }, a można ją wpisać tylko w { $square }.
    }
repeats_in_line = Cyfry { $digit } z tej klatki muszą stać w różnych liniach, więc jedna jest w { FORM($line, 4) }, a w reszcie { FORM($line, 2) } nie może być { $digit }.
repeats_in_lines = Cyfry { $digit } z tej klatki muszą stać w różnych liniach, więc { $lines } dostają po jednej. W ich pozostałych polach nie może być { $digit }.
only_cage_supplies = W { FORM($line, 4) } brakuje cyfry { $digit }, a miejsce na nią ma tylko { $cage }.
only_cage_supplies_several = W { FORM($line, 4) } brakuje cyfr { $digits }, a zmieszczą się tylko w { FORM($cage, 4) }.
only_cage_is_left = Zatem cyfra { $digit } jest w { FORM($cage, 4) }.
no_second =
    { $is_product ->
        [yes] Zostaje { $left }, a to nie dzieli się przez { $digit }. Zatem w { SWAP($squares, " i ", " ani ") } nie można wpisać { $digit }.
       *[no] Zostaje { $left }, za mało na drugą taką cyfrę. Zatem w { SWAP($squares, " i ", " ani ") } nie można wpisać { $digit }.
    }
left_does_not_divide = Liczba { $left } nie dzieli się przez { SWAP($digits, " lub ", " ani ") }, więc w klatce nie ma { SWAP($digits, " lub ", " ani ") }.
too_little_for = W każdym jest co najmniej 1, więc w żadnym nie może być { SWAP($digits, " lub ", " ani ") }.
known_part = W { FORM($cage, 4) } na { $known } przypadają cyfry { $digits }. Na { $squares } zostaje { $equation }.
known_part_of_rest = Na { $known } przypadają cyfry { $digits }. Na { $squares } zostaje { $equation }.
lines_leave = Wiersz i kolumna zostawiają na { $square } tylko { $digits }.
note_first = Zanotuj, na co pozwalają wiersze i kolumny.
line_already_has = { $line } ma już cyfrę { $digits }.
line_rest = W { FORM($line, 4) } brakuje cyfry { $digits }, a miejsce zostało tylko w { FORM($cage, 4) }. Na { $squares } przypada więc { $equation }.
line_rest_beside = Oprócz cyfry { $taken } z { FORM($other, 2) } w { FORM($line, 4) } brakuje cyfry { $digits }, a miejsce zostało tylko w { FORM($cage, 4) }. Na { $squares } przypada więc { $equation }.
leaves_for_others =
    { $count ->
        [one] Na drugie pole klatki zostaje { $equation }.
       *[other] Na pozostałe pola klatki przypada { $equation }.
    }

hidden_sum =
    { $count ->
        [2] { $cage } to suma: { $target } to za dużo na różnicę czy iloraz, a żadne dwie różne cyfry nie dają takiego iloczynu.
       *[other] { $cage } to suma: iloczyn { digit_count } pasujących cyfr nie może wynosić { $target }.
    }
hidden_product =
    { $is_too_big ->
        [yes] { $cage } to iloczyn: { $target } to za dużo na sumę.
       *[no] { $cage } to iloczyn: { $target } to za mało na sumę.
    }
hidden_difference = { $cage } to różnica: z dwóch różnych cyfr nie da się inaczej uzyskać { $target }.
hidden_as =
    { $sign ->
        [Add] { $target } tylko jako sumę
        [Subtract] { $target } tylko jako różnicę
        [Multiply] { $target } tylko jako iloczyn
       *[Divide] { $target } tylko jako iloraz
    }
hidden_signs = Te klatki mogą dać { $signs }.

ways_shown =
    { $count ->
        [1] { FORM($cage, 3) } można wypełnić tylko tak, jak poniżej.
        [few] { FORM($cage, 3) } można wypełnić tylko na { $count } sposoby, pokazane poniżej.
       *[other] { FORM($cage, 3) } można wypełnić tylko na { $count } sposobów, pokazanych poniżej.
    }
ways_left_shown =
    { $count ->
        [1] Zostaje tylko poniższy układ.
        [few] Zostają tylko { $count } poniższe układy.
       *[other] Zostaje tylko { $count } poniższych układów.
    }
ways_listed = W pustych polach { FORM($cage, 2) }, w kolejności czytania, musi być { $ways }.
every_way_leaves = Zatem w { $square } można wpisać tylko { $digits }.
every_way_puts = Każdy układ umieszcza cyfrę { $digits } w { FORM($line, 4) }, więc w reszcie tej linii nie może być { SWAP($digits, " i ", " ani ") }.
many_ways_lack = Z { $count } możliwych układów { FORM($cage, 2) } żaden nie pozwala wpisać { SWAP(SWAP($losses, "cyfrę", "cyfry"), " lub ", " ani ") }.
many_ways_lack_these = Zostaw tylko cyfry, które występują w którymś z { $count } układów { FORM($cage, 2) }.
many_ways_put = Każdy z { $count } układów { FORM($cage, 2) } umieszcza cyfrę { $digits } w { FORM($line, 4) }.

line_total =
    { $is_product ->
        [yes] { $line } zawiera cyfry od 1 do { $size }, a ich iloczyn to { $whole }.
       *[no] { $line } zawiera cyfry od 1 do { $size }, a ich suma to { $whole }.
    }
line_comes_to =
    { $is_product ->
        [yes] Iloczyn cyfr w { FORM($line, 4) } to { $whole }.
       *[no] Suma cyfr w { FORM($line, 4) } to { $whole }.
    }
each_line_makes = Suma cyfr od 1 do { $size } to { $total }.
lines_total =
    { $is_product ->
        [yes] Iloczyn cyfr w { FORM($lines, 4) } wynosi { $whole }.
       *[no] Suma cyfr w { FORM($lines, 4) } wynosi { $whole }.
    }
missing_product = W { FORM($line, 4) } brakuje cyfr { $digits }, a ich iloczyn to { $whole }.
gaps_multiply_to = Iloczyn cyfr brakujących w { FORM($line, 4) } to { $digits }.
gaps_add_up_to = Suma cyfr brakujących w { FORM($lines, 4) } wynosi { $equation }.
cancel_out = Skracamy przez { $equation }.
cage_holds = W { FORM($cage, 4) } mogą być tylko cyfry { $digits }.
rest_holds = { $equation }, więc reszta { FORM($cage, 2) } zawiera { $digits }.
cage_as = { $cage } ({ $digits })
rest_of_cage = reszta { FORM($cage, 2) }
placed_digit = cyfra { $digit }
placed_digits = cyfry w kółkach
spoken_placed_digits = wpisane już cyfry
tinted_squares = wyróżnione pola
other_tinted_cages = pozostałe wyróżnione klatki
tinted_and_circled = wyróżnione klatki i cyfry w kółkach
parts_make =
    { $count ->
        [1] { $parts } daje { $equation }.
       *[other] { $parts } dają { $equation }.
    }
so_one_makes = Zatem na { $square } przypada { $equation }.
so_some_make = Zatem { $squares } dają razem { $equation }.
so_one_outside = Zatem na { $square }, które wystaje, przypada { $equation }.
so_some_outside = Zatem { $squares }, które wystają, dają razem { $equation }.
so_part_makes = Na leżące tam puste pola { FORM($cage, 2) } zostaje { $equation }.
so_cage_makes = Na { FORM($cage, 3) } zostaje { $equation }.
parity_needs = Suma cyfr brakujących w { FORM($line, 4) } wynosi { $left }.
parity_others =
    { $count ->
        [0] Wszystkie pozostałe klatki dają tam sumy parzyste.
        [one] Spośród pozostałych klatek tylko { $cages } daje tam sumę nieparzystą.
        [few] Spośród pozostałych klatek { $count } dają tam sumę nieparzystą.
       *[other] Spośród pozostałych klatek { $count } daje tam sumę nieparzystą.
    }
parity_so =
    { $is_odd ->
        [yes] Zatem { $cage } daje tam sumę nieparzystą.
       *[no] Zatem { $cage } daje tam sumę parzystą.
    }
beside = { $other } zajmuje w { FORM($line, 4) } cyfry { $groups }.
range =
    { $is_least ->
        [yes] Pozostałe pola dają tam co najmniej { $equation }, więc na leżące tam puste pola { FORM($cage, 2) } zostaje najwyżej { $limit }.
       *[no] Pozostałe pola dają tam najwyżej { $equation }, więc na leżące tam puste pola { FORM($cage, 2) } przypada co najmniej { $limit }.
    }
cage_adds_up_by_cases = Leżące tam puste pola { FORM($cage, 2) } dają sumę { $sums }.
known_squares_make = Pozostałe znane pola dają tam { $equation }.
cases_leave = Na leżące tam puste pola { FORM($cage, 2) } zostaje więc { $shares }.

suppose = Załóżmy, że w { $square } wpisujemy { $digit }.
see_what_follows = Zobacz, co z tego wynika.
forces =
    { $count ->
        [one] To wymusza cyfrę w nawiasie.
        [few] To wymusza { $count } cyfry w nawiasach.
       *[other] To wymusza { $count } cyfr w nawiasach.
    }
spoken_forces = Trzeba wtedy wpisać { $list }.
then_no_digit = Wtedy na { $square } nie zostaje żadna cyfra.
the_crossed_square = pole z krzyżykiem
then_no_place = Wtedy w { FORM($line, 4) } nie ma miejsca na cyfrę { $digit }.
then_no_way = Wtedy { FORM($cage, 2) } nie da się wypełnić cyframi, które jej zostały.
then_every_way_fails = Wtedy każda dalsza droga prędzej czy później łamie którąś z zasad.

something_is_wrong =
    { $count ->
        [one] Na planszy jest błąd. Najlepiej poprawić go od razu.
        [few] Na planszy są { $count } błędy. Najlepiej poprawić je od razu.
       *[other] Na planszy jest { $count } błędów. Najlepiej poprawić je od razu.
    }
wrong_digit = Cyfra { $digit } wpisana w { $square } jest błędna.
first_wrong_digit = Pierwszy błąd to cyfra { $digit } wpisana w { $square }.
struck_right_note = { $square } ma skreśloną notatkę z właściwą cyfrą.
no_short_reason = Nie udało się znaleźć krótkiego uzasadnienia.
as_it_was = Wyjaśnienie dotyczy planszy z tamtej chwili.
others_left_out = Pozostałe błędy pomijamy.
left_out =
    { $count ->
        [1] Cyfra wpisana w { $squares } jest błędna, więc ją pomijamy.
       *[other] Cyfry wpisane w { $squares } są błędne, więc je pomijamy.
    }
mistakes_found =
    { $count ->
        [0] Na razie bez błędów.
        [one] Jest jeden błąd. Sprawdź { $squares }.
        [few] Są { $count } błędy. Sprawdź { $squares }.
       *[other] Jest { $count } błędów. Sprawdź { $squares }.
    }
which_digit = Która cyfra? Naciśnij jej klawisz, a zobaczysz, czemu nie pasuje.
nothing_rules_out = Na razie nic nie wyklucza wpisania cyfry { $digit } w { $square }.
cage_is_done = { $cage } jest już poprawnie wypełniona.
well_done = Brawo! To właśnie { $digit }.

next_row = Dalej: { $title }
spoken_next = Dalej: { $title }. { $reason }
next_lesson_for_hints = Lekcja, bo ostatnio użyto { count_of_hints }
next_practice_for_hints = Ćwiczenie, bo ostatnio użyto { count_of_hints }
# Genitive, which is the same for one as for many.
count_of_hints = { $hints } podpowiedzi
next_lesson_on_path = Następna lekcja na twojej ścieżce
next_level_on_path = Następny poziom na twojej ścieżce
next_harder = Trzy ostatnie gry wygrane bez pomocy
next_keep_sharp = Poćwicz to, czego używasz najrzadziej
studying_title = Analizuję twoją grę…
studying_body = Żeby podsunąć następny krok

your_skills = Co już umiesz
skills_summary = Jak ci idzie z każdą techniką
standing =
    { $standing ->
        [WithHelp] Ostatnio z pomocą
        [Alone] Samodzielnie
        [Met] Poznane
       *[Unmet] Jeszcze przed tobą
    }
tally_of_both = { $alone } samodzielnie, { $helped } z pomocą
tally_of_alone = { $alone } samodzielnie
tally_of_helped = { $helped } z pomocą
tally_of_met =
    { $met ->
        [one] Wystąpiła raz
       *[other] Wystąpiła { $met } razy
    }
skills_footnote =
    { $unmet ->
        [0] Na podstawie ostatnich gier i ćwiczeń.
        [one] Na podstawie ostatnich gier i ćwiczeń. Przed tobą jeszcze jedna technika.
        [few] Na podstawie ostatnich gier i ćwiczeń. Przed tobą jeszcze { $unmet } techniki.
       *[other] Na podstawie ostatnich gier i ćwiczeń. Przed tobą jeszcze { $unmet } technik.
    }
no_skills = Na razie tu pusto
no_skills_body = Wygraj grę albo przećwicz lekcję, a pojawią się tu wszystkie potrzebne w niej techniki.

review = Analiza
play_again = Zagraj znów
no_review = Ta gra nie ma analizy
no_review_body = Zachowujemy ruchy z { $count } ostatnich wygranych. Ta gra jest starsza albo pochodzi z czasu, gdy aplikacja nie miała analiz.
nothing_to_review = Nie ma jeszcze czego analizować
nothing_to_review_body = W tej grze nie wpisano żadnej cyfry.
found_alone = Bez pomocy
found_with_hints = Z pomocą
found_wrong = Błędne
found_wrong_or_tried = Błędne lub próby
squares_given = Podane
squares_unrecorded = Nieznane
squares_empty = Puste
whole_game = Cała gra
whole_game_summary =
    { $is_cut ->
        [yes]
            { $count ->
                [few] Prześledź pierwsze { $count } cyfry
               *[other] Prześledź pierwsze { $count } cyfr
            }
       *[no]
            { $count ->
                [one] Zobacz jej jedyną cyfrę
                [few] Prześledź wszystkie { $count } cyfry
               *[other] Prześledź wszystkie { $count } cyfr
            }
    }
highlight_title =
    { $highlight ->
        [FirstMistake] Pierwszy błąd
        [WrongOrTried] Błąd albo tylko próba
        [Tried] Wycofana próba
        [LongPause] Długi namysł
        [Hinted] Podpowiedź
        [BestFind] Twój najlepszy ruch
        [Find] Dobry ruch
       *[Leap] Przeskok
    }
judgement_title =
    { $judgement ->
        [Tried] Tylko próba
        [Wrong] Błąd
        [WrongOrTried] Błąd albo tylko próba
        [Hinted] Z podpowiedzią
        [Unrecorded] Być może z podpowiedzią
        [Follows] Samodzielnie
       *[Leap] Przeskok
    }
title_at_time = { $title } · { $time }
mistake_summary = { $digit } w wierszu { $row }, kolumnie { $column }
pause_summary = { $time } · { $technique }
leap_summary = Dobrze, choć nie było krótkiej drogi
moment_place =
    { $is_key ->
        [yes] Moment { $number } z { $count }
       *[no] Cyfra { $number } z { $count }
    }
# Nominative or accusative, as every square is.
the_marked_square = to pole
it_was_wrong = Cyfra { $digit } trafiła w { $square }, a nie może tam stać.
it_was_tried = Cyfra { $digit } trafiła w { $square } tylko na próbę, a potem gra cofnęła się do punktu powrotu.
it_may_be_tried = Aplikacja nie zapisywała jeszcze, czy była to tylko próba.
it_may_be_hinted = Wypełniono { $square } po skorzystaniu z pomocy. Aplikacja nie zapisywała jeszcze, których pól dotyczyły podpowiedzi.
it_was_hinted = Na { $square } naprowadziła cię podpowiedź.
it_was_found = Udało ci się wypełnić { $square } bez podpowiedzi.
it_needed = Ta cyfra wymagała techniki „{ $technique }”.
it_was_a_leap = Cyfra była dobra, ale z tego stanu planszy nie prowadziła do niej krótka droga.
it_took = Czas do następnej cyfry: { $time }.
way_on_was = Najłatwiej było ruszyć dalej techniką „{ $technique }”.
explain = Wyjaśnij
find_this_digit = Ustal, co wpisać w { $square }.
find_any_digit = Znajdź cyfrę, co do której masz pewność.
found_again =
    { $is_helped ->
        [yes] To cyfra { $digit }. Wypatruj takich okazji w następnej grze.
       *[no] Brawo: to { $digit }, i to bez pomocy.
    }

learn = Nauka
the_path = Ścieżka
chapter_title =
    { $chapter ->
        [FirstSteps] Pierwsze kroki
        [ToEasy] Droga do Łatwego
        [BiggerGrids] Większe plansze
        [ToMedium] Droga do Średniego
        [ToExpert] Trudny i Ekspert
       *[Beyond] Mistrz i dalej
    }
chapter_summary =
    { $chapter ->
        [FirstSteps] Zasady i plansza 3×3 z sumami
        [ToEasy] Co mówi warunek klatki
        [BiggerGrids] Duże klatki i sumy linii
        [ToMedium] Wnioski z notatek
        [ToExpert] Ukryte pary, iloczyny i nie tylko
       *[Beyond] Najtrudniejsze z prasy
    }
stops_done = Ukończono { $done } z { $count }
puzzle_title =
    { $puzzle ->
        [Sums] Plansza 3×3 z sumami
        [SumsAndDifferences] Plansza 4×4 z + i −
        [Coached] Gra z trenerem
       *[other] Łamigłówka { dimensions }
    }
puzzle_summary =
    { $puzzle ->
        [Sums] Pierwsza samodzielna łamigłówka
        [SumsAndDifferences] Minus mówi, o ile różnią się dwie cyfry
        [Coached] Od czego zacząć i kiedy robić notatki
       *[other] Większa, ale bez nowości
    }
puzzle_needs = Wymaga techniki „{ $technique }”
puzzle_prompt = Gdzieś tu przyda się technika „{ $technique }”.
skip_ahead = Przeskocz dalej
skip_ahead_body = Poziom { level_name } wygrany bez pomocy. Idź ścieżką od tego miejsca
level_stop = Wygraj grę na tym poziomie
onward_to =
    { $is_a_game ->
        [yes] Teraz zagraj
       *[no] Kolejna lekcja
    }
done = Gotowe

tutorial = Samouczek
tutorial_summary = Pierwsza gra, w dwie minuty
tutorial_badge = ABC
skip = Pomiń
tutorial_done_title = Udało się!
tutorial_done_body = To już wszystkie zasady. Gdy utkniesz, naciśnij „Pomoc”, a poznasz następny krok.
tutorial_task =
    { $task ->
        [Single] Każdy wiersz i każda kolumna mają cyfry od 1 do 4, każdą raz. Grube granice tworzą klatki. Klatka z jednego pola podaje swoją cyfrę: dotknij jej i naciśnij 3.
        [Row] „7+” to suma: cyfry dają razem 7, więc są to 3 i 4. W wierszu cyfry nie mogą się powtarzać. Która trafi w oznaczone pole?
        [Sum] Teraz dokończ klatkę. Suma jej dwóch cyfr to 7.
        [Notes] „12×” to mnożenie: 3×4 daje 12. Ale która cyfra gdzie? Włącz Notatki i zanotuj 3 oraz 4 w oznaczonym polu.
        [AnotherSingle] Notatki przydadzą się później. Wyłącz Notatki i wypełnij to pojedyncze pole.
        [Column] W kolumnie cyfry też nie mogą się powtarzać. Która z dwóch notatek jest więc właściwa? Wpisz tę cyfrę.
        [Product] Dokończ klatkę. Iloczyn jej dwóch cyfr to 12.
        [Quotient] „4÷” to iloraz: jedna cyfra podzielona przez drugą daje 4. Są to więc 4 i 1. Spójrz na wiersze, by ustalić, która gdzie.
        [Repeat] Cyfra może się powtórzyć w klatce, ale nigdy w wierszu ani kolumnie. Te trzy dają 5: wpisz 1 w rogu i 2 po obu stronach.
        [LastInRow] W każdym wierszu są 1, 2, 3 i 4. Której cyfry brakuje w tym?
        [Difference] „1−” to różnica: cyfry różnią się o 1. Jedna to 3, więc tu będzie 2 lub 4. Sprawdź kolumnę.
       *[OnYourOwn] Znasz już wszystkie zasady. Trzy ostatnie pola wypełnij samodzielnie.
    }
go_to = Przejdź na { $squares }.
tutorial_mistake = Niezupełnie: naciśnij „Cofnij”.
not_yet = Najpierw ten krok.
tutorial_answer =
    { $count ->
        [1] Dotknij oznaczonego pola i naciśnij { $digits }.
       *[other] W oznaczonych polach są, od góry, { $digits }.
    }
tutorial_notes_answer = Dotknij oznaczonego pola. Włącz Notatki i naciśnij 3 oraz 4.

your_turn = Twoja kolej
not_quite = Niezupełnie
what_is = Co to jest „{ $technique }”?
what_follows = Co z tego wynika
practise = Ćwicz
try_it = Spróbuj
another_exercise = Kolejne
thats_it = Brawo
so_many_of = Brawo · { $streak } z { $count } z rzędu
so_many_in_a_row =
    { $streak ->
        [1] Brawo
       *[other] Brawo · { $streak } z rzędu
    }
done_with_help = Udało się. Teraz samodzielnie
lesson_done = Trzy z rzędu: lekcja zaliczona
find_the_place = Znajdź, gdzie zadziała technika „{ $technique }”.
practise_entering =
    { $is_outside ->
        [yes] Wpisz cyfrę w pole, które wystaje.
       *[no] Wpisz znalezioną cyfrę.
    }
practise_dividing = Skreśl w klatce notatki, przez które jej wynik nie dzieli się bez reszty.
square_first = Najpierw dotknij pola.
practise_crossing_out =
    { $lesson ->
        [Bounds] Skreśl w klatce notatki, które są za duże lub za małe na jej wynik.
        [Arrangements] Skreśl w klatce notatki, które nie mają pary.
        [Shortfall] Skreśl notatkę, która zostawia reszcie klatki za dużo lub za mało.
        [NakedPair] Znajdź parę i skreśl jej cyfry w reszcie linii.
        [NakedTriple] Znajdź te trzy pola i skreśl ich cyfry w reszcie linii.
        [CageClaim] Która cyfra musi być w klatce? Skreśl ją w reszcie jej linii.
        [CageNeeds] Która cyfra musi być w klatce? Skreśl ją w reszcie jej linii.
        [HiddenPair] Znajdź parę i skreśl w jej polach pozostałe notatki.
        [OnlyCage] Jedna z cyfr linii mieści się tylko w jednej klatce. Skreśl notatki, które przez to odpadają.
        [CagePair] Skreśl układy, które nic nie zostawiłyby drugiej klatce w tej linii.
        [FourCorners] Znajdź cyfrę i skreśl ją w liniach poprzecznych.
        [Chain] Prześledź łańcuch i skreśl jego cyfrę w polach leżących w linii z oboma końcami.
        [LargerSets] Znajdź grupę i skreśl w linii to, co przez nią odpada.
       *[other] Oblicz, ile przypada na ostatnią klatkę, i skreśl w niej notatki, które tego nie dadzą.
    }
# $start is nominative, and may be plural.
partly_crossed_out =
    { $count ->
        [one] Dobrze, właściwy trop to { $start }. Skreśl jeszcze jedną notatkę.
        [few] Dobrze, właściwy trop to { $start }. Skreśl jeszcze { $count } notatki.
       *[other] Dobrze, właściwy trop to { $start }. Skreśl jeszcze { $count } notatek.
    }
must_stay = Nic jeszcze nie wyklucza tam cyfry { $digit }, więc zostaje. W { FORM($cage, 4) } nadal może być { $set }.
cannot_go_there = Cyfra { $digit } tam nie pasuje.
already_right = Ta cyfra jest już poprawna.
also_true = To też prawda.

quiz_set = Który z tych zestawów pasuje do { FORM($cage, 2) }?
quiz_one_set = Która ma tylko jeden zestaw cyfr: { SWAP($cages, " lub ", " czy ") }?
quiz_needs_one = Która musi zawierać jedynkę: { SWAP($cages, " lub ", " czy ") }?
quiz_unused = Której z tych cyfr na pewno nie ma w { FORM($cage, 4) }?
quiz_rest = { $cage } ma już cyfrę { $digit }. Jaki iloczyn muszą dać jej dwa pozostałe pola?
cage_can_hold =
    { $count ->
        [1] W { FORM($cage, 4) } może być tylko { $sets }.
       *[other] Według warunku w { FORM($cage, 4) } może być { $sets }.
    }
misses_the_clue = { $equation }, a nie { $target }.
no_sign_makes = Żadne działanie nie da { $target } z cyfr { $digits }.
digits_stop_at = Cyfry tej planszy kończą się na { $size }, więc nie ma tu cyfry { $digit }.

tactic =
    { $tactic ->
        [FindTheMistake] Na planszy jest błąd. Naciśnij „Cofnij” albo znajdź go przyciskiem „Pomoc”.
        [SingleSquares] Zawsze zaczynaj od klatek z jednego pola.
        [FinishACage] Dokończ każdą klatkę z jednym pustym polem.
        [CheckTheLines] Szukaj tam, gdzie linie są najpełniejsze.
        [CheckTheNotes] Nowe cyfry wykluczają stare notatki.
        [FollowADigit] Śledź jedną cyfrę, omijając linie i klatki, które ją wykluczają.
        [ReadAClue] Poszukaj klatki, która ma mało zestawów.
        [WriteNotes] Teraz przydadzą się notatki. Włącz Notatki i zanotuj odpowiedź na to pytanie.
       *[CrossOut] Dbaj o notatki: skreślaj to, co już nie pasuje.
    }

five_minutes = Pięć minut ćwiczeń
five_minutes_body = Ułożone na dziś z twoich lekcji i gier.
practice_starts_with = Dziś: { $technique }
exercises_done = Ćwiczenia: { $done } z { $count }
second_try = Drugie podejście
second_try_body = Trudny moment z twojej niedawnej gry
next_on_the_path = Kolejny etap twojej ścieżki
done_for_today = Na dziś to wszystko
tomorrow = Na jutro są na razie w planie ćwiczenia z techniki „{ $technique }”.
tomorrow_then = Potem czeka cię „{ $stop }”.

how_to_play = Jak grać
how_to_play_summary = Zasady i sześć rad
goal_title = Wypełnij planszę
goal_body =
    Na planszy 4×4 w każdym wierszu i w każdej kolumnie stoją cyfry 1, 2, 3 i 4, każda raz. Na większych planszach cyfr jest więcej.

    Grube granice dzielą planszę na klatki. Cyfry w klatce muszą spełniać warunek zapisany w jej rogu. Rozwiązanie jest zawsze dokładnie jedno i nigdy nie trzeba zgadywać.
spoken_example = Rozwiązana plansza 4 na 4. Pierwsza klatka ma sumę 5 i zawiera 2, 1 i 2.
clues_heading = Warunki
sign_title =
    { $sign ->
        [Add] Suma
        [Subtract] Różnica
        [Multiply] Iloczyn
       *[Divide] Iloraz
    }
sign_body =
    { $sign ->
        [Add] Cyfry po dodaniu dają ten wynik. „7+” to na przykład 3 i 4.
        [Subtract] O tyle różnią się dwie cyfry, w dowolnej kolejności. „3−” to na przykład 1 i 4.
        [Multiply] Cyfry po pomnożeniu dają ten wynik. „6×” to na przykład 2 i 3.
       *[Divide] Większa z dwóch cyfr podzielona przez mniejszą daje ten wynik. Warunek „2÷” to na przykład 4 i 2.
    }
no_sign_title = Bez znaku
no_sign_body = Klatka z jednego pola sama podaje swoją cyfrę. Wystarczy ją wpisać.
repeats_title = W klatce cyfra może się powtórzyć
repeats_body = Byle nie w tym samym wierszu ani w tej samej kolumnie. Klatka „5+” w kształcie litery L może zawierać 2, 1 i 2.
playing_heading = Gra
entering_title = Cyfry i notatki
entering_body = Wybierz pole, a potem cyfrę. Włącz Notatki, aby zapisać, co może pasować do pola; drugie naciśnięcie cyfry ją skreśla. Każdy ruch się zapisuje, a „Cofnij” działa aż do początku gry.
marks_title = Co podpowiada plansza
marks_body = Cyfra powtórzona w wierszu lub kolumnie jest czerwona i podkreślona. Gdy klatka jest pełna, jej warunek blednie, jeśli wynik się zgadza, a jeśli nie, robi się czerwony.
quick_notes_title = Szybsze notatki
quick_notes_body = Przytrzymaj klawisz, aby zanotować cyfrę, a przycisk Notatki, aby użyć drugiego koloru. Dotknij pola dwukrotnie, aby zaznaczyć jego klatkę, albo przeciągnij po dowolnych polach: klawisz zanotuje cyfrę we wszystkich. Dotknij napisu pod planszą, aby zobaczyć zestawy cyfr klatki. Przytrzymaj pole, aby przeciągnąć jego notatki do innego. W Opcjach są do tego przyciski, można tam też od razu uzupełnić notatki.
guessing_title = Wpisywanie na próbę
guessing_body = Ustaw punkt powrotu w Opcjach. Cyfry wpisane później są w nawiasach. „Wróć” cofa grę do tego punktu, a „Zachowaj” zostawia je na stałe. Nie liczy się to jako pomoc.
zoom_title = Z bliska
zoom_body = Rozsuń palce na planszy albo wybierz „Powiększ” w Opcjach. Widok podąża za zaznaczonym polem. Gdy żadne nie jest zaznaczone, klawisz podświetla swoją cyfrę.
keyboard_title = Z klawiaturą
keyboard_body = Strzałki przesuwają kursor, a z klawiszem Shift zaznaczają. Klawisz A zaznacza klatkę. Klawisze cyfr wpisują cyfrę, z Ctrl lub ⌘ ją notują, a Backspace ją usuwa. N przełącza Notatki, S zmienia ich kolor, F je uzupełnia, a L wpisuje samotne. D otwiera zestawy cyfr, a E je notuje. C ustawia punkt powrotu, B do niego wraca, a K zachowuje ruchy. H to podpowiedź, G to pomoc z klatką, a W wyjaśnia, czemu cyfra nie pasuje. Klawisz Z powiększa, a P włącza pauzę.
tips_heading = Sześć rad

picture_unread =
    { $reason ->
        [NotAPicture] Ten plik nie jest obrazem albo jest uszkodzony lub niepełny.
        [TooManyPixels] Obraz ma ponad 250 megapikseli. Przytnij go lub zapisz mniejszą kopię.
        [TooSmall] Obraz jest za mały, by odczytać łamigłówkę. Wybierz większy.
        [GridTooLarge] Plansza wygląda na większą niż 9×9, a większych ta gra nie obsługuje.
        [CutOff] Plansza wygląda na uciętą. Obejmij ją w całości, z małym marginesem z każdej strony. Jeśli pochodzi z pliku, może on być niepełny.
        [Illegible] Widać planszę, ale nie da się odczytać klatek i ich warunków. Przybliż telefon, zadbaj o światło i trzymaj go nieruchomo.
       *[NoGrid] Nie znaleziono łamigłówki. Obejmij całą planszę, ze wszystkimi czterema rogami, i rozprostuj stronę.
    }
picture_format_unknown = to nie jest obraz JPEG, PNG, WebP, GIF, TIFF, BMP ani PNM. Jeśli to zdjęcie HEIC, PDF lub podobny plik, otwórz go w przeglądarce i wyeksportuj jako JPEG lub PNG albo zrób zrzut ekranu.
picture_needs_too_much_memory = obraz jest za duży, by odczytać go w tym formacie. Przytnij go albo zapisz w mniejszym rozmiarze lub jako PNG.
no_camera = Nie można użyć aparatu. Zezwól na to w ustawieniach telefonu albo zrób zdjęcie inną aplikacją i wybierz je tutaj.
take_a_photo = Zrób zdjęcie
take_a_photo_body = Gazety lub książki
choose_a_picture = Wybierz obraz
choose_a_picture_body = Zdjęcie, skan lub zrzut ekranu

grids_title = Która łamigłówka?
grids_found =
    { $count ->
        [few] Na obrazie są { $count } łamigłówki. Kolejność: od lewej do prawej i z góry na dół.
       *[other] Na obrazie jest { $count } łamigłówek. Kolejność: od lewej do prawej i z góry na dół.
    }
other_grids_cut_off =
    { $count ->
        [one] Jeszcze jedna plansza jest ucięta i nie została odczytana.
        [few] Jeszcze { $count } plansze są ucięte i nie zostały odczytane.
       *[other] Jeszcze { $count } plansz jest uciętych i nie zostało odczytanych.
    }
other_grids_too_large =
    { $count ->
        [one] Jeszcze jedna plansza wygląda na większą niż 9×9 i nie została odczytana.
        [few] Jeszcze { $count } plansze wyglądają na większe niż 9×9 i nie zostały odczytane.
       *[other] Jeszcze { $count } plansz wygląda na większe niż 9×9 i nie zostało odczytanych.
    }
other_grids_illegible =
    { $count ->
        [one] Nie udało się odczytać jeszcze jednej planszy. Zrób jej zdjęcie z bliska.
       *[other] Nie udało się odczytać jeszcze { $count } plansz. Zrób każdej zdjęcie z bliska.
    }
numbered_grid = Łamigłówka { $number }
needs_correcting = { dimensions }, wymaga poprawek

scan_title = Z twojego obrazu
edit = Edytuj
scan_sound = Ma dokładnie jedno rozwiązanie. Według nas to poziom { level_name }.
scan_unsound = W odczytanej postaci nie ma rozwiązania.
scan_ambiguous = W odczytanej postaci ma kilka rozwiązań.
scan_uncounted = W odczytanej postaci nie da się policzyć rozwiązań.
scan_changed = Łamigłówka została zmieniona. Sprawdź ją, aby zagrać.
scan_doubts =
    { $count ->
        [one] Oznaczona klatka może być źle odczytana. Porównaj ją z obrazem i dotknij jej poniżej, aby poprawić.
        [few] { $count } oznaczone klatki mogą być źle odczytane. Porównaj je z obrazem i dotknij poniżej tej, którą chcesz poprawić.
       *[other] { $count } oznaczonych klatek może być źle odczytanych. Porównaj je z obrazem i dotknij poniżej tej, którą chcesz poprawić.
    }
scan_hides_signs = Tam, gdzie nie ma znaku, uznano go za ukryty.
spoken_scan = Wyprostowany obraz i odczytana z niego łamigłówka { spoken_dimensions }. Liczba klatek: { $cages }
clue_read_as = Odczytano „{ $clue }”
clue_worked_out = Nie odczytano, ale wywnioskowano „{ $clue }”
clue_changed_to = Zmieniono na „{ $clue }”
clue_not_read = Nie odczytano
doubtful_place =
    { $count ->
        [one] Jedno pole w wierszu { $row }, kolumnie { $column }
        [few] { $count } pola od wiersza { $row }, kolumny { $column }
       *[other] { $count } pól od wiersza { $row }, kolumny { $column }
    }

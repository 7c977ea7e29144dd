no_game = Nie ma jeszcze żadnej gry. Zacznij nową.
no_such_square = Na tej planszy { dimensions } nie ma takiego pola.
no_such_digit = Na tej planszy są cyfry od 1 do { $size }.
cannot_be_opened = Nie da się tego otworzyć: { $fault }.
bad_date = To nie jest data. Zapisz ją jako RRRR-MM-DD.
has_no_answer = Ta łamigłówka nie ma rozwiązania.
has_several_answers = Ta łamigłówka ma więcej niż jedno rozwiązanie.
too_hard_to_check = Sprawdzenie, czy ta łamigłówka ma jedno rozwiązanie, wymaga zbyt wielu obliczeń.
could_not_generate = Tym razem nie udało się ułożyć łamigłówki. Spróbuj ponownie.
no_hint = W tej łamigłówce nie udało się znaleźć następnego kroku.
no_notes_to_copy = Najpierw wybierz pole z notatkami.
rule_is_broken = Niczego nie wpisano, bo w zaznaczonym polu złamano zasadę. Najpierw to popraw.
no_checkpoint = Nie ma punktu powrotu.
nothing_selected = Najpierw wybierz pole.
is_paused = Gra jest wstrzymana.
already_solved = Ta łamigłówka jest już rozwiązana.

notice_title =
    { $is_about_the_puzzle ->
        [yes] O tej łamigłówce
       *[no] O zapisanych grach
    }
hidden_sign_rule = „?” ukrywa znak: przy dwóch polach dowolny z czterech, a przy większej liczbie dodawanie lub mnożenie.
long_cage_rule = Przy odejmowaniu lub dzieleniu w trzech lub więcej polach zacznij od największej cyfry i odejmij od niej pozostałe albo podziel ją przez nie.
won_before = Ta łamigłówka została już przez ciebie rozwiązana, więc to powtórka. Nie liczy się do rekordów ani do umiejętności.
helped_before = Przy tej łamigłówce była już używana pomoc, więc ta gra liczy się jako gra z pomocą.
game_cut_back = Zapis gry był uszkodzony, więc gra toczy się od ostatniego ocalałego ruchu. Uszkodzony plik zachowano.
game_lost = Zapis gry zniknął lub był zbyt uszkodzony, by go otworzyć. Uszkodzone pliki są zachowywane.
results_damaged = Część twoich wyników była uszkodzona lub zniknęła. To, co dało się odczytać, jest na miejscu, a uszkodzone pliki są zachowywane.
skills_damaged = Część zapisu twoich umiejętności była uszkodzona lub zniknęła. To, co dało się odczytać, jest na miejscu, a uszkodzone pliki są zachowywane.
help_damaged = Część zapisu o tym, przy których łamigłówkach użyto pomocy, była uszkodzona lub zniknęła. Uszkodzone pliki są zachowywane.
review_lost = Zapis ruchów ukończonej gry był uszkodzony lub zniknął, więc nie ma ona analizy. Uszkodzone pliki są zachowywane.
place_damaged = Zapis ostatnio otwartego miejsca był uszkodzony, więc aplikacja może otworzyć się na innej stronie.
draft_damaged = Zapis przepisywanej łamigłówki był uszkodzony lub zniknął. Uszkodzone pliki są zachowywane.
settings_damaged = Twoje ustawienia były uszkodzone lub zniknęły, więc przywrócono domyślne.
share_failed = Nie udało się zapisać ani wysłać pliku. Spróbuj ponownie lub wybierz inne miejsce.
newer_save = Część danych zapisała nowsza wersja Calcudoku. Zostały odłożone i wrócą po aktualizacji.
taken_back = Dane odłożone jako zbyt nowe wróciły i są obok gier rozegranych od tamtej pory.
unreadable_save = Części zapisanych danych nie udało się odczytać. Pozostały bez zmian.
cannot_save = Nie można teraz zapisywać ruchów: pamięć może być pełna lub tylko do odczytu. Możesz grać dalej, a aplikacja ponowi próbę.
not_saved = Tego nie zapisano: pamięć jest pełna lub tylko do odczytu. Jeśli aplikacja zamknie się przed zapisem, te dane przepadną.

backup_added = Z kopii dodano { count_of_games } i { count_of_results }.
backup_added_nothing = Kopia została odczytana. Wszystkie jej gry i wyniki już tu były.
win_was_helped = Z kopii wynika, że przy rozwiązanej tu łamigłówce była używana pomoc, więc ta wygrana liczy się jako wygrana z pomocą.
own_settings_kept = Zachowano ustawienia wybrane tutaj, a nie te z kopii.
draft_behind_own = W kopii była też przepisywana łamigłówka. Aby do niej dotrzeć, naciśnij „Cofnij” w swoim szkicu.
too_much_to_back_up = Nie utworzono kopii: miałaby ponad 32 MB lub ponad 20 000 niedokończonych gier, a tylu nie da się zaimportować.
backup_refused =
    { $fault ->
        [Unreadable] Ten plik jest pusty lub nie dało się go odczytać. Jeśli jest w chmurze, najpierw go pobierz. Niczego nie zmieniono.
        [NotABackup] Ten plik nie jest kopią zapasową Calcudoku. Niczego nie zmieniono.
        [TooLarge] Ten plik ma ponad 32 MB, za dużo jak na kopię zapasową. Niczego nie zmieniono.
        [TooManyGames] Ta kopia ma ponad 20 000 niedokończonych gier, a to za dużo. Niczego nie zmieniono.
        [Newer] Ta kopia pochodzi z nowszej wersji Calcudoku: najpierw zaktualizuj aplikację. Niczego nie zmieniono.
        [Reformatted] Tę kopię zmieniono po eksporcie, zapewne w edytorze. Użyj pliku w takiej postaci, w jakiej go wyeksportowano. Niczego nie zaimportowano.
        [Altered] Ta kopia została zmieniona po eksporcie albo jest uszkodzona. Niczego nie zaimportowano.
       *[Damaged] Ta kopia jest niepełna lub uszkodzona. Niczego nie zmieniono.
    }

busy_with =
    { $work ->
        [NewPuzzle] Układam łamigłówkę…
        [Help] Szukam podpowiedzi…
        [Review] Analizuję twoją grę…
        [Checking] Sprawdzam łamigłówkę…
        [Scanning] Odczytuję obraz…
        [Printout] Przygotowuję strony…
        [Import] Dodaję kopię…
       *[Export] Tworzę kopię…
    }
said_cancelled = Anulowano.

hint = Pomoc
check_board = Sprawdź planszę
reveal_square = Odkryj pole
show_me = Pokaż
fill_it_in = Wpisz
this_cage = Ta klatka
help_with_this_cage = Pomóż z tą klatką
why_not = Czemu nie?
why_not_this_digit = Czemu nie ta cyfra?
why_not_title = Czemu nie { $digit }?
why_not_key = Czemu nie { $digit }?
mistakes_title =
    { $count ->
        [one] Błąd
        [few] { $count } błędy
       *[other] { $count } błędów
    }
fix_them =
    { $count ->
        [one] Popraw
       *[other] Popraw je
    }
next_step = Dalej
previous_step = Wstecz
title_of_step = { $title } · { $number } z { $count }
lesson = Lekcja
find_the_mistake = Znajdź błąd
rewind =
    { $moves ->
        [one] Cofnij { $moves } ruch
        [few] Cofnij { $moves } ruchy
       *[other] Cofnij { $moves } ruchów
    }
enter_digit = Wpisz { $digit }
update_notes = Zmień notatki
technique_title =
    { $technique ->
        [LongListing] Wszystkie układy
        [InLine] Już tam jest
        [Fish] Wiersze i kolumny
        [TotalByCases] Suma z przypadkami
       *[other] Próba
    }

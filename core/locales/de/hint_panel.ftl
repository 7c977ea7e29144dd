hint = Hinweis
check_board = Auf Fehler prüfen
reveal_square = Feld aufdecken
show_me = Zeigen
fill_it_in = Eintragen
this_cage = Zum Käfig
help_with_this_cage = Hilfe zu diesem Käfig
why_not = Wieso nicht?
why_not_this_digit = Wieso nicht diese Zahl?
why_not_title = Wieso keine { $digit }?
why_not_key = Wieso keine { $digit }?
mistakes_title =
    { $count ->
        [one] Ein Fehler
       *[other] { $count } Fehler
    }
fix_them =
    { $count ->
        [one] Beheben
       *[other] Alle beheben
    }
next_step = Weiter
previous_step = Vorheriger Schritt
title_of_step = { $title } · { $number } von { $count }
lesson = Lektion
find_the_mistake = Fehler finden
rewind =
    { $moves ->
        [one] Einen Zug zurück
       *[other] { $moves } Züge zurück
    }
enter_digit = { $digit } setzen
update_notes = Anwenden
technique_title =
    { $technique ->
        [LongListing] Alle Möglichkeiten
        [InLine] Schon vorhanden
        [Fish] Zeilen und Spalten
        [TotalByCases] Summe nach Fällen
       *[other] Ausprobieren
    }

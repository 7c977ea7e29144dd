how_to_play = Anleitung
how_to_play_summary = Die Regeln und sechs Tipps
goal_title = Fülle das Gitter
goal_body =
    Im 4×4-Gitter stehen in jeder Zeile und jeder Spalte die Zahlen 1, 2, 3 und 4 genau einmal. Im 5×5 sind es 1 bis 5 und so weiter. Zeilen und Spalten heißen hier auch Reihen.

    Dicke Linien teilen das Gitter in Käfige. Die Zahlen in einem Käfig müssen die Vorgabe in seiner Ecke erfüllen. Es gibt immer genau eine Lösung, und du musst nie raten.
spoken_example = Ein gelöstes Gitter mit 4 mal 4 Feldern. Sein erster Käfig hat die Summe 5 und enthält 2, 1 und 2.
clues_heading = Die Vorgaben
sign_title =
    { $sign ->
        [Add] Summe
        [Subtract] Differenz
        [Multiply] Produkt
       *[Divide] Quotient
    }
sign_body =
    { $sign ->
        [Add] Die Zahlen ergeben zusammen die Zielzahl. „7+“ geht etwa mit 3 und 4.
        [Subtract] Zwei Zahlen unterscheiden sich um die Zielzahl, die Reihenfolge ist egal. „3−“ geht etwa mit 1 und 4.
        [Multiply] Multipliziert ergeben die Zahlen die Zielzahl. „6×“ geht etwa mit 2 und 3.
       *[Divide] Die größere von zwei Zahlen, geteilt durch die kleinere, ergibt die Zielzahl. Die Vorgabe „2 geteilt“ geht etwa mit 4 und 2.
    }
no_sign_title = Kein Zeichen
no_sign_body = Ein Käfig aus einem Feld verrät seine Zahl. Trag sie einfach ein.
repeats_title = Im Käfig darf sich eine Zahl wiederholen
repeats_body = Die beiden Felder dürfen nur nicht in derselben Zeile oder Spalte liegen. In einem L-förmigen Käfig „5+“ können 2, 1 und 2 stehen.
playing_heading = So spielst du
entering_title = Zahlen und Notizen
entering_body = Wähle ein Feld, dann eine Zahl. Schalte „Notizen“ ein, um festzuhalten, was in ein Feld passen könnte. Tippst du noch einmal auf die Zahl, wird sie gestrichen. Jeder Zug wird gespeichert, und mit „Zurück“ kommst du bis zum Anfang.
marks_title = Was das Gitter dir zeigt
marks_body = Steht eine Zahl doppelt in einer Zeile oder Spalte, wird sie rot und unterstrichen. Ist ein Käfig voll, verblasst seine Vorgabe, wenn die Rechnung stimmt. Sonst wird sie rot.
quick_notes_title = Schneller notieren
quick_notes_body = Halte eine Taste gedrückt, um ihre Zahl zu notieren, oder „Notizen“ für eine zweite Farbe. Tippe doppelt auf ein Feld, um seinen Käfig auszuwählen, oder wische über beliebige Felder: Eine Taste notiert dann in allen. Tippe auf den Text unter dem Gitter, um die Kombinationen des Käfigs zu sehen. Halte ein Feld gedrückt, um seine Notizen auf ein anderes zu ziehen. Unter „Extras“ gibt es für all das Schaltflächen, und dort kannst du die Notizen auch ausfüllen lassen.
guessing_title = Etwas ausprobieren
guessing_body = Setze unter „Extras“ einen Merkpunkt. Zahlen, die du danach einträgst, stehen in Klammern. „Verwerfen“ führt zum Merkpunkt zurück, „Behalten“ übernimmt sie. Das zählt nicht als Hilfe.
zoom_title = Genauer hinsehen
zoom_body = Zieh das Gitter mit zwei Fingern auf oder wähle unter „Extras“ „Größer“. Die Ansicht folgt dem gewählten Feld. Ist kein Feld gewählt, hebt eine Taste ihre Zahl überall hervor.
keyboard_title = Mit Tastatur
keyboard_body = Die Pfeiltasten wechseln das Feld, mit Umschalt wählen sie aus. A wählt den Käfig. Ziffern tragen ein, mit Strg oder ⌘ notieren sie, die Rücktaste löscht. N schaltet die Notizen um und S ihre Farbe, F füllt sie aus und L trägt die eindeutigen ein. D öffnet die Kombinationen, E notiert sie. C setzt einen Merkpunkt, B verwirft und K behält. H gibt einen Hinweis, G hilft bei einem Käfig, und W erklärt, warum eine Zahl nicht passt. Z zoomt, P pausiert.
tips_heading = Sechs Tipps

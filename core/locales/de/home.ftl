level_summary =
    { $level ->
        [Easy] Kleine Käfige, erste Schritte
        [Medium] Größere Käfige, Notizen helfen
        [Hard] Große Käfige, kniffligere Schritte
        [Expert] Größtes Gitter, nutze Notizen
       *[Master] Tief, mit den schwersten Techniken
    }
spoken_level = { level_name }, { spoken_dimensions }; { level_summary }
welcome_title = Neu hier?
welcome_body = In zwei Minuten spielend lernen.
welcome_button = Zeig es mir
spoken_welcome = Neu hier? Starte die Einführung, sie dauert zwei Minuten
squares_and_time = { $filled }{ "\u00A0" }von{ "\u00A0" }{ $squares } · { $time }
spoken_squares_and_time = { $filled } von { $squares } Feldern ausgefüllt, Zeit: { $time }
continue_from = Weiter · { $progress }
spoken_unfinished = { $game }, angefangen: { $progress }
spoken_continue = { $game } fortsetzen. { $progress }
unfinished_title = Offene Spiele
unfinished_more =
    { $count ->
        [one] Ein weiteres
       *[other] { $count } weitere
    }

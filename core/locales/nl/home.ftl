level_summary =
    { $level ->
        [Easy] Kleine blokken, eerste stappen
        [Medium] Grotere blokken, notities helpen
        [Hard] Grote blokken, lastigere stappen
        [Expert] Het grootste rooster, met notities
       *[Master] Diep, met de zwaarste technieken
    }
spoken_level = { level_name }, { spoken_dimensions }. { level_summary }
welcome_title = Nieuw hier?
welcome_body = Leer het spelenderwijs, in twee minuten.
welcome_button = Leg uit
spoken_welcome = Nieuw hier? Start de introductie van twee minuten
squares_and_time = { $filled }{ "\u00A0" }van{ "\u00A0" }{ $squares } · { $time }
spoken_squares_and_time = { $filled } van { $squares } vakjes ingevuld in { $time }
continue_from = Doorgaan · { $progress }
spoken_unfinished = { $game }. Nog niet af: { $progress }
spoken_continue = Doorgaan met { $game }. { $progress }
unfinished_title = Lopende spellen
unfinished_more = Nog { $count }

level_summary =
    { $level ->
        [Easy] Małe klatki, pierwsze kroki
        [Medium] Większe klatki, pomogą notatki
        [Hard] Duże klatki, trudniejsze kroki
        [Expert] Pełna plansza. Czas na notatki
       *[Master] Najtrudniejsze techniki
    }
spoken_level = { level_name }, { spoken_dimensions }. { level_summary }
welcome_title = Pierwszy raz?
welcome_body = Naucz się grać w dwie minuty.
welcome_button = Pokaż jak
spoken_welcome = Pierwszy raz? Uruchom dwuminutowy samouczek
squares_and_time = { $filled }{ "\u00A0" }z{ "\u00A0" }{ $squares } · { $time }
spoken_squares_and_time = Wypełniono { $filled } z { $squares } pól, czas: { $time }
continue_from = Graj dalej · { $progress }
spoken_unfinished = { $game }. Gra niedokończona. { $progress }
spoken_continue = Graj dalej: { $game }. { $progress }
unfinished_title = Niedokończone gry
unfinished_more = Jeszcze { $count }

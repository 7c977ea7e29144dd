level_summary =
    { $level ->
        [Easy] Jaulas pequeñas, para empezar
        [Medium] Jaulas mayores: las notas ayudan
        [Hard] Jaulas grandes y pasos más complejos
        [Expert] El más grande. Usa las notas
       *[Master] A fondo, con las técnicas más duras
    }
spoken_level = { level_name }, { spoken_dimensions }. { level_summary }
welcome_title = ¿Primera vez?
welcome_body = Aprende jugando, en dos minutos.
welcome_button = Enséñame
spoken_welcome = ¿Primera vez? Empieza el tutorial de dos minutos
squares_and_time = { $filled }{ "\u00A0" }de{ "\u00A0" }{ $squares } · { $time }
spoken_squares_and_time = { $filled } de { $squares } casillas completadas en { $time }
continue_from = Continuar · { $progress }
spoken_unfinished = { $game }. Sin terminar: { $progress }
spoken_continue = Continuar { $game }. { $progress }
unfinished_title = Partidas sin terminar
unfinished_more = { $count } más

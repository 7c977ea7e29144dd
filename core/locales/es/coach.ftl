next_row = Siguiente: { $title }
spoken_next = Siguiente: { $title }. { $reason }
next_lesson_for_hints = Una lección: hace poco te costó { count_of_hints }
next_practice_for_hints = A practicar: hace poco te costó { count_of_hints }
count_of_hints =
    { $hints ->
        [one] una pista
       *[other] { $hints } pistas
    }
next_lesson_on_path = La próxima lección de tu ruta
next_level_on_path = El próximo nivel de tu ruta
next_harder = Ganaste las tres últimas sin ayuda
next_keep_sharp = Practica lo que menos has usado
studying_title = Repasando tu partida…
studying_body = Para ver qué te conviene ahora

your_skills = Tus técnicas
skills_summary = Cómo vas con cada una
standing =
    { $standing ->
        [WithHelp] Con ayuda reciente
        [Alone] Sin ayuda
        [Met] Ya vista
       *[Unmet] Aún por ver
    }
tally_of_both = { $alone } sin ayuda, { $helped } con ayuda
tally_of_alone = { $alone } sin ayuda
tally_of_helped = { $helped } con ayuda
tally_of_met =
    { $met ->
        [one] Apareció una vez
       *[other] Apareció { $met } veces
    }
skills_footnote =
    { $unmet ->
        [0] Según tus últimas partidas y ejercicios.
        [one] Según tus últimas partidas y ejercicios. Te queda una técnica por ver.
       *[other] Según tus últimas partidas y ejercicios. Te quedan { $unmet } técnicas por ver.
    }
no_skills = Aún no hay nada que mostrar
no_skills_body = Gana una partida o practica una lección, y aquí verás cada técnica que hizo falta.

review = Repaso
play_again = Jugar de nuevo
no_review = Esta partida no tiene repaso
no_review_body = Se guardan las jugadas de tus últimas { $count } victorias. Esta partida es más antigua, o de cuando la app aún no tenía repasos.
nothing_to_review = Aún no hay nada que repasar
nothing_to_review_body = En esta partida no se ha puesto ningún número.
found_alone = Sin ayuda
found_with_hints = Con pista
found_wrong = Errores
found_wrong_or_tried = Errores o pruebas
squares_given = Dadas
squares_unrecorded = Sin datos
squares_empty = Vacías
whole_game = Toda la partida
whole_game_summary =
    { $is_cut ->
        [yes] Recorre sus primeros { $count } números
       *[no]
            { $count ->
                [one] Mira su único número
               *[other] Recorre sus { $count } números
            }
    }
highlight_title =
    { $highlight ->
        [FirstMistake] Primer error
        [WrongOrTried] Un error o solo una prueba
        [Tried] Probado y retirado
        [LongPause] Una pausa larga
        [Hinted] Una pista
        [BestFind] Tu mejor jugada
        [Find] Bien visto
       *[Leap] Un salto adelante
    }
judgement_title =
    { $judgement ->
        [Tried] Solo una prueba
        [Wrong] Un error
        [WrongOrTried] Un error o solo una prueba
        [Hinted] Con una pista
        [Unrecorded] Quizá con una pista
        [Follows] Sin ayuda
       *[Leap] Un salto adelante
    }
title_at_time = { $title } · { $time }
mistake_summary = Un { $digit } en fila { $row }, columna { $column }
pause_summary = { $time } · { $technique }
leap_summary = Correcto, aunque no había un camino corto
moment_place =
    { $is_key ->
        [yes] Momento { $number } de { $count }
       *[no] Jugada { $number } de { $count }
    }
the_marked_square = esta casilla
it_was_wrong = Pusiste un { $digit } en { $square }, donde no puede ir.
it_was_tried = Probaste un { $digit } en { $square } y luego volviste al punto de control.
it_may_be_tried = La app aún no registraba si era solo una prueba.
it_may_be_hinted = Completaste { $square } después de recibir ayuda. La app aún no registraba en qué casillas.
it_was_hinted = Una pista te llevó a { $square }.
it_was_found = Completaste { $square } sin pistas.
it_needed = Ese número requería «{ $technique }».
it_was_a_leap = Tu número era correcto, pero desde este tablero no había un camino corto hasta él.
it_took = Tardaste { $time } en poner el siguiente número.
way_on_was = Lo más fácil era seguir con «{ $technique }».
explain = Explicar
find_this_digit = Encuentra el número que va en { $square }.
find_any_digit = Encuentra un número que sea seguro.
found_again =
    { $is_helped ->
        [yes] Es un { $digit }. Tenlo en cuenta en tu próxima partida.
       *[no] Encontraste el { $digit } sin ayuda.
    }

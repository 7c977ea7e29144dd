choose_a_square = Elige una casilla y luego un número
# One is only ever a count of squares, so it is feminine.
digit_count =
    { $count ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $count }
    }
clue_explained =
    { $kind ->
        [Given] { $clue }: en esta casilla va un { $target }
        [Sum] { $clue }: { $count } números que suman { $target }
        [Difference] { $clue }: el mayor menos el menor da { $target }
        [Product] { $clue }: { $count } números con producto { $target }
        [Hidden] { $clue }: el signo está oculto
       *[Quotient] { $clue }: el mayor entre el menor da { $target }
    }
clue_in_words =
    { $kind ->
        [Given] Casilla suelta, objetivo { $target }
        [Sum] Suma { $target }
        [Difference] Diferencia { $target }
        [Product] Producto { $target }
        [Hidden] Objetivo { $target }, signo oculto
       *[Quotient] Cociente { $target }
    }
clue_within_a_sentence =
    { $kind ->
        [Given] casilla suelta, objetivo { $target }
        [Sum] suma { $target }
        [Difference] diferencia { $target }
        [Product] producto { $target }
        [Hidden] objetivo { $target }, signo oculto
       *[Quotient] cociente { $target }
    }
cage_in_words =
    { $count ->
        [1] { clue_in_words }.
       *[other] { clue_in_words }, en { $count } casillas.
    }
square_with_digit = { $digit }. Fila { $row }, columna { $column }. { $cage }
square_with_notes =
    { $count ->
        [0] Vacía. Fila { $row }, columna { $column }. { $cage }
        [one] Nota { $notes }. Fila { $row }, columna { $column }. { $cage }
       *[other] Notas { $notes }. Fila { $row }, columna { $column }. { $cage }
    }
square_with_struck_digit = { $digit }, tachado. Fila { $row }, columna { $column }. { $cage }
notes_struck_out = Se tacha: { $notes }.
shown_by_the_explanation = Lo muestra la explicación.
repeated_in_row = Se repite en su fila.
repeated_in_column = Se repite en su columna.
repeated_in_both = Se repite en su fila y en su columna.
digit_is_wrong = Este número es incorrecto.
cage_is_met =
    { $is_met ->
        [yes] La jaula cumple su objetivo.
       *[no] La jaula no cumple su objetivo.
    }
spoken_key =
    { $left ->
        [0] Poner { $digit }, no falta ninguno
        [one] Poner { $digit }, falta uno
       *[other] Poner { $digit }, faltan { $left }
    }
spoken_note_key = Anotar { $digit }
choose_a_digit = Elige un número y toca sus casillas
digit_is_lit =
    { $is_digit_first ->
        [yes] Toca donde va el { $digit }: { $left } por colocar
       *[no] Cada { $digit } está resaltado: { $left } por colocar
    }
notes_in_second_colour = { $notes } en el segundo color.
notes_already_in_line =
    { $count ->
        [one] El { $notes } ya está en su fila o columna.
       *[other] { $notes } ya están en su fila o columna.
    }
since_the_checkpoint = Puesto después del punto de control.
note_in_second_colour = Anotar { $digit }, segundo color
note_in_other_colour = Anotar { $digit } en el otro color

clue_with_working = { $clue }: { $working }
left_in_squares =
    { $is_product ->
        [yes]
            { $count ->
                [one] la casilla que queda debe ser { $left }
               *[other] falta un producto de { $left } en { $count } casillas
            }
       *[no]
            { $count ->
                [one] falta sumar { $left } en una casilla
               *[other] falta sumar { $left } en { $count } casillas
            }
    }
overshot =
    { $is_product ->
        [yes] ya llevas { $made }, que no es divisor
       *[no] sus números ya suman { $made }
    }
missed = estos dan { $made }, no { $target }
does_not_divide = la división no es exacta
below_zero = los demás suman más que el mayor
no_sign_fits = estos no dan { $target } con ningún signo
hidden_explained =
    { $count ->
        [2] dos números dan { $target }, con algún signo
       *[other] { digit_count } números con suma o producto { $target }
    }
long_explained =
    { $is_quotient ->
        [yes] el mayor entre los demás da { $target }
       *[no] el mayor menos los demás da { $target }
    }
sign_as_a_noun =
    { $sign ->
        [Add] una suma
        [Subtract] una diferencia
        [Multiply] un producto
       *[Divide] un cociente
    }
sign_found = según lo anotado, es { sign_as_a_noun }
said_sign_found = Según lo anotado, es { sign_as_a_noun }.
cages_against_lines =
    { $is_product ->
        [yes] Producto de estas jaulas: { $cages }; de { $lines }: { $whole }.
       *[no] Estas jaulas suman { $cages }; { $lines }, { $whole }.
    }
their_lines =
    { $is_row ->
        [yes]
            { $count ->
                [one] la fila
               *[other] las { $count } filas
            }
       *[no]
            { $count ->
                [one] la columna
               *[other] las { $count } columnas
            }
    }
they_differ_by =
    { $is_product ->
        [yes] Uno es { $gap } veces el otro.
       *[no] La diferencia es { $gap }.
    }

count_of_sets =
    { $count ->
        [0] Algo falla: ningún número puede completar esta jaula
        [one] Esta jaula admite una combinación
       *[other] Esta jaula admite { $count } combinaciones
    }
too_large_to_list = Jaula demasiado grande para dar la lista
spoken_set = Combinación { $digits }
set_with_sign = { $digits }, como { sign_as_a_noun }
set_state =
    { $state ->
        [Struck] Tachada
        [Excluded] No está en tus notas
       *[Possible] Posible
    }
digit_sets = Números posibles
spoken_note_sets = Anotar los números de estas combinaciones

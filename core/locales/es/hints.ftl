### Names carry their article and have one form. Those that follow "a" or "de" are all feminine, so nothing contracts.
### Where a name may be singular or plural, it follows a preposition, so that no verb has to agree with it.
### Only a_digit has two forms, in this order: one with its article ("un 5"), and the bare plural ("cincos").
### After a negative, SWAP turns a list's "o" or "u" into "ni". It also gives each digit of a list its article.

this_square =
    { $count ->
        [1] esta casilla
       *[other] estas casillas
    }
the_other_square = la otra casilla
some_squares =
    { $count ->
        [1] una casilla
       *[other] { digit_count } casillas
    }
marked_square = la casilla marcada con «?»
some_of_its_squares = { digit_count } de sus casillas
written_cage =
    { $which ->
        [Upper] la jaula { $clue } de arriba
        [Lower] la jaula { $clue } de abajo
        [Left] la jaula { $clue } de la izquierda
        [Right] la jaula { $clue } de la derecha
       *[Only] la jaula { $clue }
    }
spoken_cage_at = la jaula de { $square } ({ $clue })
named_cage_at = la jaula { $clue } de { $square }
line_called =
    { $is_row ->
        [yes] la fila { $name }
       *[no] la columna { $name }
    }
lines_called =
    { $is_row ->
        [yes] las filas { $names }
       *[no] las columnas { $names }
    }
first_to_last = { $first } a { $last }
line_label =
    { $is_row ->
        [yes] fila { $number }
       *[no] col. { $number }
    }
a_digit =
    { $digit ->
        [1] ⟨un { $digit }|unos⟩
        [2] ⟨un { $digit }|doses⟩
        [3] ⟨un { $digit }|treses⟩
        [4] ⟨un { $digit }|cuatros⟩
        [5] ⟨un { $digit }|cincos⟩
        [6] ⟨un { $digit }|seises⟩
        [7] ⟨un { $digit }|sietes⟩
        [8] ⟨un { $digit }|ochos⟩
       *[9] ⟨un { $digit }|nueves⟩
    }
copies =
    { $count ->
        [1] un { $digit }
       *[other] { digit_count } { FORM(a_digit, 2) }
    }
or_else = { $first }, o { $second }
spoken_arithmetic =
    { $sign ->
        [Add] { $first } más { $second }
        [Subtract] { $first } menos { $second }
        [Multiply] { $first } por { $second }
       *[Divide] { $first } entre { $second }
    }
spoken_equation = { $sum }, igual a { $result }
spoken_in_order = { $first }, luego { $second }
digits_in_square = un { $digits } en { $square }

ask_single = { $square } forma una jaula por sí sola. ¿Qué número lleva?
ask_last = ¿Qué número va en la última casilla de { $cage }?
ask_missing = ¿Qué número falta en { $line }?
ask_crossing = Recorre { $line } y { $other }. ¿Qué número queda para { $square }?
ask_notes = Mira las notas de { $square }. ¿Qué número queda?
ask_place = ¿Dónde puede ir el { $digit } en { $line }?
ask_cage = ¿Qué números puede llevar { $cage }? ¿Cuál de ellos cabe en { $square }?
ask_total =
    { $is_product ->
        [yes] ¿Cuál debe ser el producto de { $line }? ¿Cuánto queda para { $square }?
       *[no] ¿Cuál debe ser la suma de { $line }? ¿Cuánto queda para { $square }?
    }
ask_making = ¿Cómo se puede completar { $cage }?
ask_bounds = ¿Qué números son demasiado grandes o pequeños para { $cage }?
ask_needed = ¿Qué número debe contener { $cage }?
ask_taken = ¿Qué números usa { $cage } en { $line }?
ask_naked_set = ¿Qué casillas de { $line } comparten los mismos pocos números?
ask_hidden_set = ¿Qué números de { $line } solo caben en las mismas pocas casillas?
ask_chain = ¿Adónde lleva una cadena de casillas con dos opciones?
ask_trial = ¿Qué número rompe una regla si lo pruebas?
ask_ruled_out = ¿Qué números puedes descartar en { $square }?
ask_what_follows = ¿Qué se deduce para { $square }?
ask_route = Son { $steps } pasos. Empieza por { $start }.
ask_route_from_few_sets = Son { $steps } pasos. Empieza por { $start }, que tiene pocas combinaciones.
ask_route_by_another = Son { $steps } pasos, y antes viene otra pregunta.
ask_refusing_cages = En { $line } falta el { $digit }. ¿Qué jaulas no pueden llevarlo ahí?
why_one_place = ¿Por qué las notas dejan un solo lugar para el { $digit } en { $line }?
why_one_note = ¿Por qué { $square } tiene una sola nota?

leaves_fewer_places = Así quedan menos lugares para el { $digit } en { $line }.
why_no_note = Por eso ahí no está anotado el { $digit }.
is_down_to = Ahora { $square } solo puede ser { $digits }.
helps_with = Esto ayudará después con { $start }.
look_at = Fíjate en { $start }.

so_it_is = Así que en { $square } va un { $digit }.
so_it_is_not = Así que en { $square } no va un { $digit }.
line_has_the_rest = { $line } ya tiene el { SWAP(SWAP($digits, ", ", ", el "), " y ", " y el ") }, así que en { $square } va un { $digit }.
lines_have_the_rest = { $line } tiene el { SWAP(SWAP($digits, ", ", ", el "), " y ", " y el ") }, y { $other } tiene el { SWAP(SWAP($others, ", ", ", el "), " y ", " y el ") }. Así que en { $square } va un { $digit }.
only_noted_one = De estos números, { $square } solo tiene anotado el { $digit }.
leaves_one_note = Solo queda el { $digit } en { $square }.
only_that_will_do = Solo sirve el { $digit }.
that_leaves = Eso deja { $list }.
summary_of_digit = Fíjate en { $start }: en { $square } va el { $digit }.
summary_of_notes = Fíjate en { $start } para tachar el { SWAP(SWAP($digits, ", ", ", el "), " y ", " y el ") } donde se indica en { $squares }.

line_lacks_one = En { $line } solo falta el { $digit }, así que va en { $square }.
line_lacks = En { $line } solo faltan el { SWAP(SWAP($digits, ", ", ", el "), " y ", " y el ") }.
lone_note = El { $digit } es la única nota que queda en { $square }.
was_down_to = { $square } solo podía ser { $digits }.
already_in_line = { $line } ya tiene un { $digit }.
line_needs_digit = { $line } necesita un { $digit }.
no_multiple = No puede ir en { $cage }, porque { $target } no es múltiplo de { $digit }.
spoken_no_multiples = Los objetivos de { $cages } no son múltiplos de { $digit }.
clues_no_multiple = Los objetivos { $clues } no son múltiplos de { $digit }.
refused_by_size =
    { $is_too_much ->
        [yes] Un { $digit } en { $cage } dejaría { $left }, demasiado para { some_squares }.
       *[no] Un { $digit } en { $cage } dejaría { $left }, muy poco para { some_squares }.
    }
refused_by_product = El resto de { $cage } da { $left }, que no es múltiplo de { $digit }.
refused_by_sum =
    { $is_started ->
        [yes] { $cage } solo necesita { $left } más, muy poco para un { $digit }.
       *[no] { $cage } suma muy poco para llevar un { $digit }.
    }
refused_by_partner = { $cage } tiene un { $digit }, así que necesita un { $partners }.
lines_have_digit =
    { $count ->
        [one] { $lines } ya tiene un { $digit }.
       *[other] { $lines } ya tienen un { $digit }.
    }
notes_have_no =
    { $count ->
        [one] { $squares } no tiene anotado el { $digit }.
       *[other] { $squares } no tienen anotado el { $digit }.
    }
notes_lack = En sus notas no hay ningún { SWAP(SWAP($digits, " o ", " ni "), " u ", " ni ") }.
notes_are_trimmed = En cada casilla queda lo que permiten su fila y su columna.
refused_by_sets =
    { $is_started ->
        [yes] El resto de { $cage } debe llevar { $sets }, sin ningún { $digit }.
       *[no] { $cage } debe llevar { $sets }, sin ningún { $digit }.
    }
other_empty_squares =
    { $count ->
        [one] la otra casilla vacía
       *[other] las otras casillas vacías
    }
circled_have_one =
    { $is_row ->
        [yes] Los { FORM(a_digit, 2) } con círculo lo descartan en sus columnas.
       *[no] Los { FORM(a_digit, 2) } con círculo lo descartan en sus filas.
    }
naked_set =
    { $is_by_lines ->
        [yes] En { $line }, por los números ya puestos, { $squares } solo pueden ser { $digits }. Se reparten esos números.
       *[no] En { $line }, { $squares } solo pueden ser { $digits }. Se reparten esos números.
    }
claim_follows = Por eso, en el resto de { $line } no va ningún { SWAP(SWAP($digits, " o ", " ni "), " u ", " ni ") }.
hidden_set = En { $line }, los números { $digits } solo caben en { $squares }. Así que ahí no va ningún otro número.
fish = En { $bases }, el { $digit } solo cabe en { $crossing }. Con eso, { $crossing } ya tienen sus { FORM(a_digit, 2) }, y no va ninguno en sus demás casillas.
chain_start = Si { $square } no es { $digit }, los eslabones deben ser { $digits }.
spoken_chain_start = Si { $square } no es { $digit }, debe haber { $digits }.
chain_first = el primer eslabón
chain_end = Así que un extremo es { $digit }, y no puede ir otro en { $squares }, en línea con ambos.

single_square = Una jaula de una sola casilla ya dice su número: en { $square } va un { $digit }.
last_of_total = { $cage } ya tiene un { SWAP(SWAP($digits, ", ", ", un "), " y ", " y un ") }, y { $equation }.
last_of_pair = { $cage } tiene un { $digit }, así que { $square } debe ser { $digits }.
last_of_several = { $cage } tiene un { SWAP(SWAP($digits, ", ", ", un "), " y ", " y un ") }, así que sus números solo pueden ser { $sets }.
so_it_is_one_of = Entonces { $square } es { $digits }.
rest_must_make = El resto de { $cage } debe dar { $left }.
rest_must_still_make = El 1 no cambia un producto, así que el resto de { $cage } debe dar { $left }.
cage_must_be = { $cage } debe llevar { $sets }.
that_must_be = Los números deben ser { $sets }.
with_digit_must_be = Con un { $digit }, { $cage } debe llevar { $sets }.
no_room_so_cage =
    { $seen_in ->
        [Circle] Por el número con círculo, { $cage } no admite { SWAP($reason, " o ", " ni ") }: debe llevar { $sets }.
        [Circles] Por los números con círculo, { $cage } no admite { SWAP($reason, " o ", " ni ") }: debe llevar { $sets }.
        [Notes] Según sus notas, { $cage } no admite { SWAP($reason, " o ", " ni ") }: debe llevar { $sets }.
       *[Both] { $cage } no admite { SWAP($reason, " o ", " ni ") }, así que debe llevar { $sets }.
    }
no_room_so_that =
    { $seen_in ->
        [Circle] El número con círculo no deja lugar para { SWAP($reason, " o ", " ni ") }: los números son { $sets }.
        [Circles] Los números con círculo no dejan lugar para { SWAP($reason, " o ", " ni ") }: los números son { $sets }.
        [Notes] Las notas no dejan lugar para { SWAP($reason, " o ", " ni ") }: los números son { $sets }.
       *[Both] No hay lugar para { SWAP($reason, " o ", " ni ") }, así que los números son { $sets }.
    }
splits_into = Descompuesto al máximo, { $number } es { $primes }.
every_set_has = Cada combinación lleva { $copies }, así que en el resto de { $line } no va ningún { SWAP(SWAP($digits, " o ", " ni "), " u ", " ni ") }.
each_set_has = Cada combinación lleva un { $digit }.
barred = Pero { $square } no puede ser { SWAP(SWAP($digits, " o ", " ni "), " u ", " ni ") }, lo que deja { $sets }.
clashing = Pero con { $sets }, la otra jaula se quedaría sin pareja posible.
only_these_come_to =
    { $is_product ->
        [yes] El producto { $share } solo sale con { $sets }.
       *[no]
            { $count ->
                [one] Solo { $sets } da { $share }.
               *[other] Solo { $sets } dan { $share }.
            }
    }
only_pair_fits = Esa parte y el objetivo solo se logran a la vez con { $sets }.
line_has_cage_must_be = { $line } ya tiene el { SWAP(SWAP($digits, ", ", ", el "), " y ", " y el ") }, así que { $cage } debe llevar { $sets }.
line_has_that_must_be = { $line } ya tiene el { SWAP(SWAP($digits, ", ", ", el "), " y ", " y el ") }, así que los números son { $sets }.
nothing_fits = Con los números que quedan ahí, es imposible.
non_factor = { $left } no es múltiplo de { SWAP(SWAP(SWAP($digits, ", ", ", de "), " o ", " ni de "), " u ", " ni de ") }, así que en { $cage } no va ningún { SWAP(SWAP($digits, " o ", " ni "), " u ", " ni ") }.
non_factor_of_rest = { $left } no es múltiplo de { SWAP(SWAP(SWAP($digits, ", ", ", de "), " o ", " ni de "), " u ", " ni de ") }, así que en sus casillas vacías no va ningún { SWAP(SWAP($digits, " o ", " ni "), " u ", " ni ") }.
would_repeat = { $set } pondría dos veces el mismo número en una línea.
no_repeats = Ningún número se repite en una línea.
too_big =
    { $count ->
        [1] Las otras casillas vacías de { $cage } dan al menos { $others }, así que { $squares } es { $limit } como máximo.
       *[other] Elige cualquiera de { $squares }: las demás de { $cage } dan al menos { $others }. Así que cada una es { $limit } como máximo.
    }
too_small =
    { $count ->
        [1] Las otras casillas vacías de { $cage } dan como máximo { $others }, así que { $squares } es al menos { $limit }.
       *[other] Elige cualquiera de { $squares }: las demás de { $cage } dan como máximo { $others }. Así que cada una es al menos { $limit }.
    }
other_one_is =
    { $is_too_big ->
        [yes] En { $cage }, { $other } es al menos { $others }. Así que { $square } es { $limit } como máximo.
       *[no] En { $cage }, { $other } es { $others } como máximo. Así que { $square } es al menos { $limit }.
    }
partner = En { $cage }, { $other } es { $digits }. Entonces { $square } debe ser { $partners }.
partner_by_lines = En { $cage }, por su fila y su columna, { $other } solo puede ser { $digits }. Entonces { $square } debe ser { $partners }.
unpartnered = En { $cage }, un { $digit } en { $square } necesitaría un { $partners } en { $other }.
no_partner = En { $cage }, ningún número hace pareja con el { $digit }.
partner_too_big = En { $cage }, un { $digit } necesitaría un { $left } al lado.
would_have_to_make = Con un { $digit } en { $square }, el resto de { $cage } tendría que dar { $left }.
can_make_at_most =
    { $is_taken ->
        [yes] Sin otro { $digit } en línea con él, las demás casillas dan como máximo { $most }.
       *[no] Las demás casillas dan como máximo { $most }.
    }
can_make_at_least =
    { $is_taken ->
        [yes] Sin otro { $digit } en línea con él, las demás casillas dan al menos { $least }.
       *[no] Las demás casillas dan al menos { $least }.
    }
takes_lacking = Haría falta { $sets }, pero ahí no cabe { SWAP(SWAP($digits, " o ", " ni "), " u ", " ni ") }.
another = otro { $digit }
no_set_makes = No hay { digit_count } números que den esa cantidad sin repetirse en una línea.
unmatched = Una de las dos es { $digits }, así que la otra necesitaría { SWAP($needed, " o otro", " u otro") }, que ahí no cabe.
needs_factor = { $left } es múltiplo de { $factor }, así que { $cage } necesita { copies }.
needs_another = { $left } es múltiplo de { $digit }, así que { $cage } necesita otro { $digit }.
needs_in_square =
    { $count ->
        [1] Entonces el { $digit } de la jaula va en { $square }.
       *[other] Los { FORM(a_digit, 2) } de la jaula no pueden compartir fila ni columna, así que uno va en { $square }.
    }
needs_in_line = Entonces el { $digit } de la jaula está en { $line }, y no va otro en el resto de esa línea.
fits_only_in_line = El { $digit } de la jaula solo cabe en { $line }, así que no va otro en el resto de esa línea.
fits_only_in_square = El { $digit } de la jaula solo cabe en { $square }.
only_one_can_take =
    { $count ->
        [1] Ese { $digit } solo cabe en { $square }.
       *[other] Cada combinación lleva un { $digit }, y solo cabe en { $square }.
    }
repeats_in_line = Los { FORM(a_digit, 2) } de la jaula no pueden compartir línea: uno está en { $line }, y no va otro en el resto de esa línea.
repeats_in_lines = Los { FORM(a_digit, 2) } de la jaula no pueden compartir línea, así que { $lines } llevan uno cada una. En sus demás casillas no va ningún { $digit }.
only_cage_supplies = { $line } necesita un { $digit }, y solo cabe en { $cage }.
only_cage_supplies_several = { $line } necesita el { SWAP(SWAP($digits, ", ", ", el "), " y ", " y el ") }, y solo caben en { $cage }.
only_cage_is_left = Entonces el { $digit } está en { $cage }.
no_second =
    { $is_product ->
        [yes] Eso deja { $left }, que no es múltiplo de { $digit }. Así que en { $squares } no va un { $digit }.
       *[no] Eso deja { $left }, muy poco para otro. Así que en { $squares } no va un { $digit }.
    }
left_does_not_divide = { $left } no es múltiplo de { SWAP(SWAP(SWAP($digits, ", ", ", de "), " o ", " ni de "), " u ", " ni de ") }, así que en la jaula no va ningún { SWAP(SWAP($digits, " o ", " ni "), " u ", " ni ") }.
too_little_for = Cada una es al menos 1, así que ninguna puede ser { SWAP(SWAP($digits, " o ", " ni "), " u ", " ni ") }.
known_part = En { $cage }, { $known } son { $digits }. Eso deja { $equation } para { $squares }.
known_part_of_rest = { $known } son { $digits }. Eso deja { $equation } para { $squares }.
lines_leave = Por su fila y su columna, { $square } solo puede ser { $digits }.
note_first = Anota lo que permiten las filas y las columnas.
line_already_has = { $line } ya tiene el { SWAP(SWAP($digits, ", ", ", el "), " y ", " y el ") }.
line_rest = { $line } aún necesita el { SWAP(SWAP($digits, ", ", ", el "), " y ", " y el ") }, y solo hay lugar en { $cage }. Eso deja { $equation } para { $squares }.
line_rest_beside = Aparte del { SWAP(SWAP($taken, ", ", ", del "), " y ", " y del ") } en { $other }, { $line } necesita el { SWAP(SWAP($digits, ", ", ", el "), " y ", " y el ") }, y solo hay lugar en { $cage }. Eso deja { $equation } para { $squares }.
leaves_for_others =
    { $count ->
        [one] Eso deja { $equation } para su otra casilla.
       *[other] Eso deja { $equation } para sus otras casillas.
    }

hidden_sum =
    { $count ->
        [2] { $cage } es una suma: { $target } es demasiado para una diferencia o un cociente, y no hay dos números distintos con ese producto.
       *[other] { $cage } es una suma: ahí no caben { digit_count } números cuyo producto sea { $target }.
    }
hidden_product =
    { $is_too_big ->
        [yes] { $cage } es un producto: { $target } es demasiado para una suma.
       *[no] { $cage } es un producto: { $target } es muy poco para una suma.
    }
hidden_difference = { $cage } es una diferencia: dos números distintos no dan { $target } de otra forma.
hidden_as =
    { $sign ->
        [Add] { $target } solo como suma
        [Subtract] { $target } solo como diferencia
        [Multiply] { $target } solo como producto
       *[Divide] { $target } solo como cociente
    }
hidden_signs = Estas jaulas pueden dar { $signs }.

ways_shown =
    { $count ->
        [1] Solo hay una forma de completar { $cage }, la que ves abajo.
       *[other] Solo hay { $count } formas de completar { $cage }, las que ves abajo.
    }
ways_left_shown =
    { $count ->
        [1] Solo queda la forma de abajo.
       *[other] Solo quedan las { $count } formas de abajo.
    }
ways_listed = En orden de lectura, las casillas vacías de { $cage } deben ser { $ways }.
every_way_leaves = Así que { $square } solo puede ser { $digits }.
every_way_puts = Cada forma pone { $digits } en { $line }, así que no queda ninguno para el resto de esa línea.
many_ways_lack = Quedan { $count } formas de completar { $cage }, y ninguna tiene { $losses }.
many_ways_lack_these = Conserva solo los números que aparecen en las { $count } formas de completar { $cage }.
many_ways_put = Las { $count } formas de completar { $cage } ponen { $digits } en { $line }.

line_total =
    { $is_product ->
        [yes] { $line } lleva los números del 1 al { $size }, que multiplicados dan { $whole }.
       *[no] { $line } lleva los números del 1 al { $size }, que suman { $whole }.
    }
line_comes_to =
    { $is_product ->
        [yes] El producto de { $line } es { $whole }.
       *[no] { $line } suma { $whole }.
    }
each_line_makes = Los números del 1 al { $size } suman { $total }.
lines_total =
    { $is_product ->
        [yes] El producto de { $lines } es { $whole }.
       *[no] { $lines } suman { $whole }.
    }
missing_product = En { $line } faltan los números { $digits }, cuyo producto es { $whole }.
gaps_multiply_to = El producto de las casillas vacías de { $line } es { $digits }.
gaps_add_up_to = Lo que falta en { $lines } suma { $equation }.
cancel_out = Simplifica dividiendo entre { $equation }.
cage_holds = { $cage } solo puede llevar { $digits }.
rest_holds = { $equation }, así que el resto de { $cage } lleva { $digits }.
cage_as = { $cage } ({ $digits })
rest_of_cage = el resto de { $cage }
placed_digit = el { $digit }
placed_digits = los números con círculo
spoken_placed_digits = los números ya puestos
tinted_squares = las casillas de color
other_tinted_cages = las demás jaulas de color
tinted_and_circled = las jaulas de color y los números con círculo
parts_make =
    { $count ->
        [1] { $parts } da { $equation }.
       *[other] { $parts } dan { $equation }.
    }
so_one_makes = Así que { $square } es { $equation }.
so_some_make = Así que { $squares } dan { $equation }.
so_one_outside = Así que { $square }, que queda fuera, es { $equation }.
so_some_outside = Así que { $squares }, que quedan fuera, dan { $equation }.
so_part_makes = Eso deja { $equation } para las casillas vacías que { $cage } tiene ahí.
so_cage_makes = Eso deja { $equation } para { $cage }.
parity_needs = Las casillas vacías de { $line } suman { $left }.
parity_others =
    { $count ->
        [0] Todas las demás jaulas aportan una cantidad par.
        [one] De las demás jaulas, solo { $cages } aporta una cantidad impar.
       *[other] De las demás jaulas, { digit_count } aportan una cantidad impar.
    }
parity_so =
    { $is_odd ->
        [yes] Así que lo que aporta { $cage } es impar.
       *[no] Así que lo que aporta { $cage } es par.
    }
beside = En { $line }, { $other } usa { $groups }.
range =
    { $is_least ->
        [yes] Las demás casillas suman ahí al menos { $equation }, lo que deja { $limit } como máximo para las casillas vacías que { $cage } tiene ahí.
       *[no] Las demás casillas suman ahí como máximo { $equation }, lo que deja al menos { $limit } para las casillas vacías que { $cage } tiene ahí.
    }
cage_adds_up_by_cases = Las casillas vacías que { $cage } tiene ahí suman { $sums }.
known_squares_make = Las demás casillas conocidas suman ahí { $equation }.
cases_leave = Eso deja { $shares } para las casillas vacías que { $cage } tiene ahí.

suppose = Supón que en { $square } va un { $digit }.
see_what_follows = Mira qué pasa entonces.
forces =
    { $count ->
        [one] Eso obliga a poner el número entre paréntesis.
       *[other] Eso obliga a poner los { $count } números entre paréntesis.
    }
spoken_forces = Eso obliga a poner { $list }.
then_no_digit = Entonces no queda ningún número para { $square }.
the_crossed_square = la casilla con una cruz
then_no_place = Entonces en { $line } no queda lugar para el { $digit }.
then_no_way = Entonces { $cage } no se puede completar con los números que le quedan.
then_every_way_fails = Entonces, sigas como sigas, tarde o temprano se rompe una regla.

something_is_wrong =
    { $count ->
        [one] Hay un error en el tablero. Conviene corregirlo antes de seguir.
       *[other] Hay { $count } errores en el tablero. Conviene corregirlos antes de seguir.
    }
wrong_digit = El { $digit } de { $square } es incorrecto.
first_wrong_digit = El primer error fue el { $digit } de { $square }.
struck_right_note = Tachaste la nota del número que va en { $square }.
no_short_reason = No se encontró una explicación corta.
as_it_was = La explicación parte del tablero tal como estaba entonces.
others_left_out = Los demás errores no se tienen en cuenta.
left_out =
    { $count ->
        [1] El número de { $squares } es un error, así que no se tiene en cuenta.
       *[other] Los números de { $squares } son errores, así que no se tienen en cuenta.
    }
mistakes_found =
    { $count ->
        [0] Por ahora no hay errores.
        [one] Hay un error en { $squares }.
       *[other] Hay { $count } errores, en { $squares }.
    }
which_digit = ¿Qué número? Toca su tecla para ver por qué no.
nothing_rules_out = Por ahora, nada descarta un { $digit } en { $square }.
cage_is_done = { $cage } está completa y es correcta.
well_done = ¡Eso es! Encontraste el { $digit }.

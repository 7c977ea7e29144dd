learn = Aprender
the_path = La ruta
chapter_title =
    { $chapter ->
        [FirstSteps] Primeros pasos
        [ToEasy] Hacia el nivel Fácil
        [BiggerGrids] Tableros más grandes
        [ToMedium] Hacia el nivel Medio
        [ToExpert] Difícil y Experto
       *[Beyond] Maestro y más allá
    }
chapter_summary =
    { $chapter ->
        [FirstSteps] Las reglas y un 3×3 de sumas
        [ToEasy] Lo que te dice un objetivo
        [BiggerGrids] Jaulas grandes y totales
        [ToMedium] Razonar con las notas
        [ToExpert] Parejas ocultas, productos y más
       *[Beyond] Los más duros en papel
    }
stops_done = Llevas { $done } de { $count }
puzzle_title =
    { $puzzle ->
        [Sums] Un 3×3 de sumas
        [SumsAndDifferences] Un 4×4 con + y −
        [Coached] Una partida guiada
       *[other] Un calcudoku de { dimensions }
    }
puzzle_summary =
    { $puzzle ->
        [Sums] El primero por tu cuenta
        [SumsAndDifferences] El − indica la diferencia entre dos números
        [Coached] Dónde mirar primero y cuándo usar notas
       *[other] Más grande, sin nada nuevo
    }
puzzle_needs = Requiere «{ $technique }»
puzzle_prompt = En algún momento necesitarás «{ $technique }».
skip_ahead = Adelantar
skip_ahead_body = Ganaste sin ayuda en el nivel { level_name }. Sigue la ruta desde ahí
level_stop = Gana una partida de este nivel
onward_to =
    { $is_a_game ->
        [yes] Ahora, a jugar
       *[no] Próxima lección
    }
done = Listo

tutorial = Tutorial
tutorial_summary = Tu primera partida, en dos minutos
tutorial_badge = Ya
skip = Omitir
tutorial_done_title = ¡Lo resolviste!
tutorial_done_body = Esas son todas las reglas. Si alguna vez no sabes cómo seguir, Pista te enseñará el siguiente paso.
tutorial_task =
    { $task ->
        [Single] Cada fila y columna lleva del 1 al 4, sin repetir. Los bordes gruesos forman jaulas. La de una casilla ya dice su número: tócala y pon el 3.
        [Row] 7+ es una suma: los números suman 7, así que son 3 y 4. Ninguno puede repetirse en una fila. ¿Cuál va en la casilla marcada?
        [Sum] Ahora completa la jaula. Sus dos números suman 7.
        [Notes] 12× significa multiplicar: 3×4 da 12. Pero ¿en qué orden? Activa Notas y anota el 3 y el 4 en la casilla marcada.
        [AnotherSingle] Las notas guardan tus opciones para después. Desactiva Notas y completa esta casilla suelta.
        [Column] Tampoco se puede repetir un número en una columna. ¿Cuál de tus dos notas es la correcta? Escríbela.
        [Product] Completa la jaula. Sus dos números, multiplicados, dan 12.
        [Quotient] 4÷ es un cociente: un número dividido entre el otro da 4. Así que son 4 y 1. Mira las filas para saber dónde va cada uno.
        [Repeat] Un número puede repetirse en una jaula, pero nunca en una fila o columna. Estos tres suman 5: pon un 1 en la esquina y un 2 a cada lado.
        [LastInRow] Cada fila lleva 1, 2, 3 y 4. ¿Cuál falta en esta?
        [Difference] 1− es una diferencia: el mayor menos el menor da 1. El otro es 3, así que este es 2 o 4. Mira su columna.
       *[OnYourOwn] Ya conoces todas las reglas. Las tres últimas casillas son para ti.
    }
go_to = Ve a { $squares }.
tutorial_mistake = No es así: toca Deshacer.
not_yet = Primero, este paso.
tutorial_answer =
    { $count ->
        [1] Toca la casilla marcada y luego el { $digits }.
       *[other] Desde arriba, las casillas marcadas son { $digits }.
    }
tutorial_notes_answer = Toca la casilla marcada. Activa Notas y luego toca el 3 y el 4.

your_turn = Te toca
not_quite = No es así
what_is = ¿Qué es «{ $technique }»?
what_follows = Qué se deduce
practise = Practicar
try_it = Probar
another_exercise = Otro
thats_it = Eso es
so_many_of = Eso es · { $streak } de { $count } seguidos
so_many_in_a_row =
    { $streak ->
        [1] Eso es
       *[other] Eso es · { $streak } seguidos
    }
done_with_help = Conseguido. Prueba uno sin ayuda
lesson_done = Tres seguidos: lección superada
find_the_place = Busca dónde aplicar «{ $technique }».
practise_entering =
    { $is_outside ->
        [yes] Pon el número de la casilla que queda fuera.
       *[no] Pon el número que encuentres.
    }
practise_dividing = Tacha las notas de la jaula que no dividan su objetivo de forma exacta.
square_first = Primero toca una casilla.
practise_crossing_out =
    { $lesson ->
        [Bounds] Tacha las notas de la jaula que sean demasiado grandes o pequeñas para su objetivo.
        [Arrangements] Tacha las notas de la jaula que no tengan pareja.
        [Shortfall] Tacha una nota que deje demasiado, o muy poco, para el resto de la jaula.
        [NakedPair] Busca la pareja y tacha sus números en el resto de la línea.
        [NakedTriple] Busca el trío y tacha sus números en el resto de la línea.
        [CageClaim] ¿Qué número debe llevar la jaula? Táchalo en el resto de su línea.
        [CageNeeds] ¿Qué número debe llevar la jaula? Táchalo en el resto de su línea.
        [HiddenPair] Busca la pareja y tacha las demás notas de sus casillas.
        [OnlyCage] Una jaula debe aportar un número a la línea. Tacha lo que eso descarta.
        [CagePair] Tacha las formas que dejarían sin opciones a la otra jaula de su línea.
        [FourCorners] Busca el número y táchalo en las líneas que cruzan esas dos.
        [Chain] Sigue la cadena y tacha su número en las casillas en línea con ambos extremos.
        [LargerSets] Busca el grupo y tacha lo que descarta en la línea.
       *[other] Calcula la parte de la última jaula y tacha las notas que no puedan darla.
    }
partly_crossed_out =
    { $count ->
        [one] Bien: eso se deduce de { $start }. Queda una nota por tachar.
       *[other] Bien: eso se deduce de { $start }. Quedan { digit_count } notas por tachar.
    }
must_stay = Nada descarta aún ese { $digit }, así que se queda: { $cage } todavía podría llevar { $set }.
cannot_go_there = Ahí no va un { $digit }.
already_right = Ese número ya está bien.
also_true = Eso también es cierto.

quiz_set = ¿Qué combinación puede completar { $cage }?
quiz_one_set = ¿Cuál tiene una sola combinación: { $cages }?
quiz_needs_one = ¿Cuál debe llevar un 1: { $cages }?
quiz_unused = ¿Cuál de estos números nunca puede ir en { $cage }?
quiz_rest = { $cage } ya tiene un { $digit }. ¿Cuánto deben dar sus otras dos casillas al multiplicarlas?
cage_can_hold =
    { $count ->
        [1] { $cage } solo puede llevar { $sets }.
       *[other] Por su objetivo, { $cage } podría llevar { $sets }.
    }
misses_the_clue = { $equation }, no { $target }.
no_sign_makes = Ningún signo da { $target } con { $digits }.
digits_stop_at = Los números de este tablero llegan hasta el { $size }, así que no hay ningún { $digit }.

tactic =
    { $tactic ->
        [FindTheMistake] Hay un error en el tablero. Toca Deshacer, o deja que Pista lo encuentre.
        [SingleSquares] Empieza siempre por las casillas sueltas.
        [FinishACage] Completa las jaulas con una sola casilla vacía.
        [CheckTheLines] Fíjate en las líneas más llenas.
        [CheckTheNotes] Los números nuevos descartan notas anteriores.
        [FollowADigit] Sigue un número y descarta las líneas y las jaulas que no lo admiten.
        [ReadAClue] Busca un objetivo con pocas combinaciones.
        [WriteNotes] Ahora te ayudarán las notas. Activa Notas y anota la respuesta a esta pregunta.
       *[CrossOut] Mantén tus notas al día: tacha lo que ya no quepa.
    }

five_minutes = Cinco minutos de práctica
five_minutes_body = El plan de hoy, a partir de tus lecciones y partidas.
practice_starts_with = Hoy: { $technique }
exercises_done = Ejercicios: llevas { $done } de { $count }
second_try = Otro intento
second_try_body = Un momento que te costó en una partida reciente
next_on_the_path = La próxima parada de tu ruta
done_for_today = Listo por hoy
tomorrow = Por ahora, los ejercicios de mañana son de «{ $technique }».
tomorrow_then = Después viene «{ $stop }».

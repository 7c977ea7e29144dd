no_game = Aún no hay ninguna partida. Empieza una nueva.
no_such_square = Esa casilla no está en este tablero de { dimensions }.
no_such_digit = En este tablero van los números del 1 al { $size }.
cannot_be_opened = No se puede abrir: { $fault }.
bad_date = Eso no es una fecha. Escríbela como AAAA-MM-DD.
has_no_answer = Ese calcudoku no tiene solución.
has_several_answers = Ese calcudoku tiene más de una solución.
too_hard_to_check = Comprobar si ese calcudoku tiene una única solución exige demasiado cálculo.
could_not_generate = Esta vez no salió ningún calcudoku. Inténtalo de nuevo.
no_hint = No se pudo deducir el siguiente paso de este calcudoku.
no_notes_to_copy = Elige primero una casilla con notas.
rule_is_broken = No se escribió nada, porque en la casilla seleccionada se incumple una regla. Corrígelo primero.
no_checkpoint = No hay ningún punto de control.
nothing_selected = Elige primero una casilla.
is_paused = La partida está en pausa.
already_solved = Este calcudoku ya está resuelto.

notice_title =
    { $is_about_the_puzzle ->
        [yes] Sobre este calcudoku
       *[no] Sobre tus partidas guardadas
    }
hidden_sign_rule = Un «?» oculta el signo: en dos casillas puede ser cualquiera de los cuatro; en más, es suma o multiplicación.
long_cage_rule = Para restar o dividir en tres o más casillas, empieza por el número mayor y réstale todos los demás, o divídelo entre ellos.
won_before = Ya resolviste este calcudoku, así que es una repetición. No cuenta para el récord ni para tus técnicas.
helped_before = Ya recibiste ayuda con este calcudoku, así que esta partida cuenta como partida con ayuda.
game_cut_back = Una partida guardada estaba dañada, así que sigue desde su última jugada válida. El archivo dañado se conserva.
game_lost = Una partida guardada faltaba o estaba demasiado dañada para abrirla. Los archivos dañados se conservan.
results_damaged = Parte de tus resultados estaba dañada o faltaba. Lo que se pudo leer sigue aquí, y los archivos dañados se conservan.
skills_damaged = Parte del registro de tus técnicas estaba dañada o faltaba. Lo que se pudo leer sigue aquí, y los archivos dañados se conservan.
help_damaged = Parte del registro de los calcudokus con ayuda estaba dañada o faltaba. Los archivos dañados se conservan.
review_lost = Las jugadas de una partida terminada estaban dañadas o faltaban, así que no tiene repaso. Los archivos dañados se conservan.
place_damaged = El registro de dónde lo dejaste estaba dañado, así que la app puede abrirse en otra página.
draft_damaged = El calcudoku que estabas copiando estaba dañado o faltaba. Los archivos dañados se conservan.
settings_damaged = Tus ajustes estaban dañados o faltaban, así que se restablecieron los predeterminados.
share_failed = No se pudo guardar ni enviar el archivo. Inténtalo de nuevo o elige otro destino.
newer_save = Hay datos guardados por una versión más reciente de Calcudoku. Quedan apartados y volverán cuando actualices.
taken_back = Los datos apartados por ser de una versión más reciente ya están de vuelta, junto a lo que has jugado desde entonces.
unreadable_save = No se pudo leer parte de tus datos guardados. Se dejaron como estaban.
cannot_save = Ahora no se pueden guardar tus jugadas: puede que el almacenamiento esté lleno o sea de solo lectura. Puedes seguir jugando, y se volverá a intentar.
not_saved = Esto no está guardado: no se puede guardar mientras el almacenamiento esté lleno o sea de solo lectura, y se perderá si la app se cierra antes.

backup_added = La copia añadió { count_of_games } y { count_of_results }.
backup_added_nothing = Se leyó la copia. Todas sus partidas y resultados ya estaban aquí.
win_was_helped = La copia muestra que tuviste ayuda con un calcudoku que resolviste aquí, así que esa victoria cuenta como lograda con ayuda.
own_settings_kept = Se mantienen los ajustes que elegiste aquí, no los de la copia.
draft_behind_own = También traía un calcudoku a medio copiar. Toca Deshacer en tu borrador para llegar a él.
too_much_to_back_up = No se hizo la copia: superaría los 32 MB o las 20{ "\u00A0" }000 partidas sin terminar, demasiado para importarla.
backup_refused =
    { $fault ->
        [Unreadable] Ese archivo está vacío o no se pudo leer. Si está en la nube, descárgalo primero. No se cambió nada.
        [NotABackup] Ese archivo no es una copia de seguridad de Calcudoku. No se cambió nada.
        [TooLarge] Ese archivo pasa de 32 MB, demasiado para ser una copia de seguridad. No se cambió nada.
        [TooManyGames] Esa copia tiene más de 20{ "\u00A0" }000 partidas sin terminar, y son demasiadas. No se cambió nada.
        [Newer] Esa copia es de una versión más reciente de Calcudoku: actualiza esta primero. No se cambió nada.
        [Reformatted] Esa copia se modificó después de exportarla, probablemente con un editor. Usa el archivo tal como se exportó. No se importó nada.
        [Altered] Esa copia se modificó después de exportarla, o está dañada. No se importó nada.
       *[Damaged] Esa copia está incompleta o dañada. No se cambió nada.
    }

busy_with =
    { $work ->
        [NewPuzzle] Creando un calcudoku…
        [Help] Pensando…
        [Review] Repasando tu partida…
        [Checking] Revisando el calcudoku…
        [Scanning] Leyendo la imagen…
        [Printout] Preparando las páginas…
        [Import] Añadiendo la copia…
       *[Export] Creando la copia…
    }
said_cancelled = Cancelado.

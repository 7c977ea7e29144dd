hint = Pista
check_board = Revisar mi tablero
reveal_square = Revelar casilla
show_me = Ver cómo
fill_it_in = Completar
this_cage = Esta jaula
help_with_this_cage = Ayuda con esta jaula
why_not = ¿Por qué no?
why_not_this_digit = ¿Por qué no este número?
why_not_title = ¿Por qué no el { $digit }?
why_not_key = ¿Por qué no el { $digit }?
mistakes_title =
    { $count ->
        [one] Un error
       *[other] { $count } errores
    }
fix_them =
    { $count ->
        [one] Corregir
       *[other] Corregirlos
    }
next_step = Seguir
previous_step = Anterior
title_of_step = { $title } · { $number } de { $count }
lesson = Lección
find_the_mistake = Buscar el error
rewind =
    { $moves ->
        [one] Deshacer { $moves } jugada
       *[other] Deshacer { $moves } jugadas
    }
enter_digit = Poner { $digit }
update_notes = Ajustar notas
technique_title =
    { $technique ->
        [LongListing] Todas las formas
        [InLine] Ya está en la línea
        [Fish] Filas y columnas
        [TotalByCases] Suma por casos
       *[other] Un tanteo
    }

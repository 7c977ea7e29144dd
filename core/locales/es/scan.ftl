picture_unread =
    { $reason ->
        [NotAPicture] Ese archivo no es una imagen, o está dañado o incompleto.
        [TooManyPixels] La imagen tiene más de 250 megapíxeles. Recórtala o guarda una copia más pequeña.
        [TooSmall] La imagen es demasiado pequeña para mostrar un calcudoku. Elige una más grande.
        [GridTooLarge] El tablero parece tener más de 9×9 casillas, que es el máximo con el que se juega aquí.
        [CutOff] El tablero parece estar cortado. Encuádralo entero, con algo de margen a cada lado. Si viene de un archivo, puede que esté incompleto.
        [Illegible] Hay un tablero, pero no se leen sus jaulas ni sus objetivos. Acércate, busca más luz y no muevas el teléfono.
       *[NoGrid] No se encontró ningún calcudoku. Encuadra todo el tablero, con sus cuatro esquinas, y mantén la página plana.
    }
picture_format_unknown = no es una imagen JPEG, PNG, WebP, GIF, TIFF, BMP ni PNM. Si es una foto HEIC, un PDF o algo parecido, abre el archivo en un visor y expórtalo como JPEG o PNG, o haz una captura de pantalla.
picture_needs_too_much_memory = la imagen es demasiado grande para abrirla en este formato. Recórtala, o guárdala más pequeña o como PNG.
no_camera = No se puede usar la cámara. Dale permiso en los ajustes del teléfono, o toma una foto con otra app y elige esa imagen.
take_a_photo = Tomar una foto
take_a_photo_body = De un periódico o un libro
choose_a_picture = Elegir una imagen
choose_a_picture_body = Una foto, un escaneo o una captura

grids_title = ¿Cuál de ellos?
grids_found = La imagen tiene { $count } calcudokus. Aparecen de izquierda a derecha y de arriba abajo.
other_grids_cut_off =
    { $count ->
        [one] Hay otro tablero que está cortado y no se leyó.
       *[other] Hay otros { $count } tableros que están cortados y no se leyeron.
    }
other_grids_too_large =
    { $count ->
        [one] Hay otro tablero que parece mayor de 9×9 y no se leyó.
       *[other] Hay otros { $count } tableros que parecen mayores de 9×9 y no se leyeron.
    }
other_grids_illegible =
    { $count ->
        [one] Hay otro tablero que no se pudo leer. Fotografíalo más de cerca.
       *[other] Hay otros { $count } tableros que no se pudieron leer. Fotografía cada uno más de cerca.
    }
numbered_grid = Calcudoku { $number }
needs_correcting = { dimensions }, hay que corregirlo

scan_title = De tu imagen
edit = Editar
scan_sound = Tiene una única solución. Diríamos que es de nivel { level_name }.
scan_unsound = Tal como se leyó, no tiene solución.
scan_ambiguous = Tal como se leyó, tiene varias soluciones.
scan_uncounted = Tal como se leyó, no se pueden contar sus soluciones.
scan_changed = Tiene cambios tuyos. Revísalo para jugar.
scan_doubts =
    { $count ->
        [one] La jaula marcada puede estar mal leída. Compárala con la imagen y tócala abajo para corregirla.
       *[other] Las { $count } jaulas marcadas pueden estar mal leídas. Compáralas con la imagen y toca una abajo para corregirla.
    }
scan_hides_signs = En los objetivos sin signo, se entiende que está oculto.
spoken_scan = La imagen enderezada y el calcudoku de { spoken_dimensions } que se leyó en ella, con { $cages } jaulas
clue_read_as = Se leyó { $clue }
clue_worked_out = No se leyó, pero se dedujo { $clue }
clue_changed_to = Cambiado a { $clue }
clue_not_read = No se pudo leer
doubtful_place =
    { $count ->
        [one] Una casilla en la fila { $row }, columna { $column }
       *[other] { $count } casillas desde la fila { $row }, columna { $column }
    }

picture_unread =
    { $reason ->
        [NotAPicture] Ce fichier n’est pas une image, ou bien il est endommagé ou tronqué.
        [TooManyPixels] L’image dépasse 250 mégapixels. Recadrez-la, ou enregistrez une copie plus petite.
        [TooSmall] L’image est trop petite pour montrer une grille. Choisissez-en une plus grande.
        [GridTooLarge] La grille semble dépasser 9×9, la plus grande taille jouable ici.
        [CutOff] La grille semble coupée. Cadrez-la en entier, avec un peu de marge de chaque côté. Si elle vient d’un fichier, il est peut-être tronqué.
        [Illegible] Il y a une grille, mais aucune cage au résultat lisible. Rapprochez-vous, cherchez plus de lumière et ne bougez pas le téléphone.
       *[NoGrid] Aucune grille n’a été trouvée. Cadrez-la en entier, avec ses quatre coins, et tenez la page bien à plat.
    }
picture_format_unknown = ce n’est pas une image JPEG, PNG, WebP, GIF, TIFF, BMP ou PNM. S’il s’agit d’une photo HEIC, d’un PDF ou d’un fichier semblable, ouvrez-le dans une visionneuse et exportez-le en JPEG ou en PNG, ou faites une capture d’écran.
picture_needs_too_much_memory = l’image est trop grande pour être décodée dans ce format. Recadrez-la, ou enregistrez-la en plus petit ou en PNG.
no_camera = L’appareil photo est inaccessible. Autorisez-le dans les réglages du téléphone, ou prenez la photo avec une autre application, puis choisissez cette image.
take_a_photo = Prendre une photo
take_a_photo_body = D’un journal ou d’un livre
choose_a_picture = Choisir une image
choose_a_picture_body = Une photo, un scan ou une capture d’écran

grids_title = Quelle grille ?
grids_found = L’image contient { $count } grilles, classées de gauche à droite et de haut en bas.
other_grids_cut_off =
    { $count ->
        [one] Une autre grille est coupée et n’a pas été lue.
       *[other] { $count } autres grilles sont coupées et n’ont pas été lues.
    }
other_grids_too_large =
    { $count ->
        [one] Une autre grille semble dépasser 9×9 et n’a pas été lue.
       *[other] { $count } autres grilles semblent dépasser 9×9 et n’ont pas été lues.
    }
other_grids_illegible =
    { $count ->
        [one] Une autre grille n’a pas pu être lue. Photographiez-la de plus près.
       *[other] { $count } autres grilles n’ont pas pu être lues. Photographiez chacune de plus près.
    }
numbered_grid = Grille { $number }
needs_correcting = { dimensions }, à corriger

scan_title = D’après votre image
edit = Modifier
scan_sound = Sa solution est unique. Niveau estimé : { level_name }.
scan_unsound = Telle qu’elle a été lue, la grille n’a pas de solution.
scan_ambiguous = Telle qu’elle a été lue, la grille a plusieurs solutions.
scan_uncounted = Telle qu’elle a été lue, la grille ne permet pas de compter ses solutions.
scan_changed = Vous avez modifié la grille. Vérifiez-la pour jouer.
scan_doubts =
    { $count ->
        [one] La cage marquée a peut-être été mal lue. Comparez-la avec l’image, et touchez-la ci-dessous pour la corriger.
       *[other] Les { $count } cages marquées ont peut-être été mal lues. Comparez-les avec l’image, et touchez-en une ci-dessous pour la corriger.
    }
scan_hides_signs = Les signes absents sont considérés comme cachés.
spoken_scan = L’image redressée, et la grille de { spoken_dimensions } qui y a été lue, avec { $cages } cages
clue_read_as = Lecture : { $clue }
clue_worked_out = Illisible, mais déduit : { $clue }
clue_changed_to = Remplacé par { $clue }
clue_not_read = Illisible
doubtful_place =
    { $count ->
        [one] Une case en ligne { $row }, colonne { $column }
       *[other] { $count } cases depuis la ligne { $row }, colonne { $column }
    }

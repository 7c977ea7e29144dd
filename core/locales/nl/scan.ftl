picture_unread =
    { $reason ->
        [NotAPicture] Dat bestand is geen afbeelding, of het is beschadigd of onvolledig.
        [TooManyPixels] De afbeelding heeft meer dan 250 megapixels. Snijd haar bij, of sla een kleinere kopie op.
        [TooSmall] De afbeelding is te klein voor een puzzel. Kies een grotere.
        [GridTooLarge] Het rooster lijkt groter dan 9×9, en groter kun je hier niet spelen.
        [CutOff] Het rooster lijkt afgesneden. Neem het helemaal in beeld, met aan elke kant wat ruimte. Kwam het als bestand, dan is dat misschien onvolledig.
        [Illegible] Er is een rooster, maar geen blokken met leesbare opgaven. Ga dichterbij, zorg voor meer licht en houd je telefoon stil.
       *[NoGrid] Er is geen puzzel gevonden. Neem het hele rooster in beeld, met alle vier de hoeken, en houd de bladzijde vlak.
    }
picture_format_unknown = het is geen JPEG-, PNG-, WebP-, GIF-, TIFF-, BMP- of PNM-afbeelding. Is het een HEIC-foto, een pdf of iets dergelijks, open het bestand dan en exporteer het als JPEG of PNG, of maak een screenshot.
picture_needs_too_much_memory = de afbeelding is te groot om in dit formaat te openen. Snijd haar bij, of sla haar kleiner of als PNG op.
no_camera = De camera is niet te gebruiken. Geef toestemming in de instellingen van je telefoon, of maak een foto met een andere app en kies die.
take_a_photo = Foto maken
take_a_photo_body = Van een krant of een boek
choose_a_picture = Afbeelding kiezen
choose_a_picture_body = Een foto, scan of screenshot

grids_title = Welke puzzel?
grids_found = Op de afbeelding staan { $count } puzzels. De lijst loopt van links naar rechts en van boven naar beneden.
other_grids_cut_off =
    { $count ->
        [one] Eén ander rooster is afgesneden en is niet gelezen.
       *[other] { $count } andere roosters zijn afgesneden en zijn niet gelezen.
    }
other_grids_too_large =
    { $count ->
        [one] Eén ander rooster lijkt groter dan 9×9 en is niet gelezen.
       *[other] { $count } andere roosters lijken groter dan 9×9 en zijn niet gelezen.
    }
other_grids_illegible =
    { $count ->
        [one] Eén ander rooster was niet te lezen. Maak er van dichterbij een foto van.
       *[other] { $count } andere roosters waren niet te lezen. Maak van elk een foto van dichterbij.
    }
numbered_grid = Puzzel { $number }
needs_correcting = { dimensions }, moet nog verbeterd worden

scan_title = Uit je afbeelding
edit = Bewerk
scan_sound = Er is precies één oplossing. Wij schatten het niveau op { level_name }.
scan_unsound = Zoals de puzzel is gelezen, is er geen oplossing.
scan_ambiguous = Zoals de puzzel is gelezen, zijn er meerdere oplossingen.
scan_uncounted = Zoals de puzzel is gelezen, zijn de oplossingen niet te tellen.
scan_changed = Je hebt de puzzel aangepast. Controleer hem om te spelen.
scan_doubts =
    { $count ->
        [one] Het gemarkeerde blok is misschien verkeerd gelezen. Vergelijk het met de afbeelding, en tik er hieronder op om het te verbeteren.
       *[other] De { $count } gemarkeerde blokken zijn misschien verkeerd gelezen. Vergelijk ze met de afbeelding, en tik hieronder op een blok om het te verbeteren.
    }
scan_hides_signs = Bij opgaven zonder teken geldt het teken als verborgen.
spoken_scan = De rechtgezette afbeelding, en de puzzel van { spoken_dimensions } die erin is gelezen, met { $cages } blokken
clue_read_as = Gelezen als ‘{ $clue }’
clue_worked_out = Niet gelezen, maar afgeleid als ‘{ $clue }’
clue_changed_to = Gewijzigd in ‘{ $clue }’
clue_not_read = Niet gelezen
doubtful_place =
    { $count ->
        [one] Eén vakje in rij { $row }, kolom { $column }
       *[other] { $count } vakjes vanaf rij { $row }, kolom { $column }
    }

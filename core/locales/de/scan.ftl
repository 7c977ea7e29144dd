picture_unread =
    { $reason ->
        [NotAPicture] Die Datei ist kein Bild, oder sie ist beschädigt oder unvollständig.
        [TooManyPixels] Das Bild hat mehr als 250 Megapixel. Schneide es zu oder speichere eine kleinere Kopie.
        [TooSmall] Das Bild ist zu klein für ein Rätsel. Wähle ein größeres.
        [GridTooLarge] Das Gitter scheint größer als 9×9 zu sein. Größere werden hier nicht gespielt.
        [CutOff] Das Gitter scheint abgeschnitten zu sein. Nimm es ganz auf, mit etwas Rand an jeder Seite. Kam es als Datei, ist diese vielleicht unvollständig.
        [Illegible] Ein Gitter ist zu sehen, aber keine Käfige mit lesbaren Vorgaben. Geh näher heran, sorge für mehr Licht und halte das Handy ruhig.
       *[NoGrid] Kein Rätsel gefunden. Nimm das ganze Gitter mit allen vier Ecken auf und halte die Seite flach.
    }
picture_format_unknown = Das ist kein Bild im Format JPEG, PNG, WebP, GIF, TIFF, BMP oder PNM. Ist es ein HEIC-Foto, ein PDF oder Ähnliches, öffne es in einem Anzeigeprogramm und exportiere es als JPEG oder PNG, oder mach einen Screenshot.
picture_needs_too_much_memory = Das Bild ist zu groß, um es in diesem Format zu öffnen. Schneide es zu oder speichere es kleiner oder als PNG.
no_camera = Die Kamera ist nicht verfügbar. Erlaube den Zugriff in den Einstellungen des Handys, oder fotografiere mit einer anderen App und wähle dann das Bild aus.
take_a_photo = Foto aufnehmen
take_a_photo_body = Aus einer Zeitung oder einem Buch
choose_a_picture = Bild auswählen
choose_a_picture_body = Foto, Scan oder Screenshot

## Several puzzles in one picture

grids_title = Welches Rätsel?
grids_found = Das Bild zeigt { $count } Rätsel. Sie sind von links nach rechts und von oben nach unten aufgelistet.
other_grids_cut_off =
    { $count ->
        [one] Ein weiteres Gitter ist abgeschnitten und wurde nicht gelesen.
       *[other] { $count } weitere Gitter sind abgeschnitten und wurden nicht gelesen.
    }
other_grids_too_large =
    { $count ->
        [one] Ein weiteres Gitter scheint größer als 9×9 zu sein und wurde nicht gelesen.
       *[other] { $count } weitere Gitter scheinen größer als 9×9 zu sein und wurden nicht gelesen.
    }
other_grids_illegible =
    { $count ->
        [one] Ein weiteres Gitter war nicht lesbar. Nimm es aus der Nähe auf.
       *[other] { $count } weitere Gitter waren nicht lesbar. Nimm sie einzeln aus der Nähe auf.
    }
numbered_grid = Rätsel { $number }
needs_correcting = { dimensions }, muss korrigiert werden

## What was read

scan_title = Aus deinem Bild
edit = Ändern
scan_sound = Es hat genau eine Lösung. Unsere Einstufung: { level_name }.
scan_unsound = So, wie es gelesen wurde, hat es keine Lösung.
scan_ambiguous = So, wie es gelesen wurde, hat es mehrere Lösungen.
scan_uncounted = So, wie es gelesen wurde, lassen sich seine Lösungen nicht zählen.
scan_changed = Du hast es geändert. Prüfe es, um zu spielen.
scan_doubts =
    { $count ->
        [one] Der markierte Käfig wurde vielleicht falsch gelesen. Vergleiche ihn mit dem Bild und tippe ihn unten an, um ihn zu korrigieren.
       *[other] Die { $count } markierten Käfige wurden vielleicht falsch gelesen. Vergleiche sie mit dem Bild und tippe unten einen an, um ihn zu korrigieren.
    }
scan_hides_signs = Wo ein Zeichen fehlt, gilt es als verdeckt.
spoken_scan = Das begradigte Bild und das daraus gelesene Rätsel, { spoken_dimensions }, mit { $cages } Käfigen
clue_read_as = Gelesen als „{ $clue }“
clue_worked_out = Nicht gelesen, aber als „{ $clue }“ erschlossen
clue_changed_to = Geändert in „{ $clue }“
clue_not_read = Nicht gelesen
doubtful_place =
    { $count ->
        [one] Ein Feld in Zeile { $row }, Spalte { $column }
       *[other] { $count } Felder ab Zeile { $row }, Spalte { $column }
    }

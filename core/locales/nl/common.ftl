### Translated by a model.
###
### cage: blok (het); wall: rand; clue: opgave; target: uitkomst; sign: teken; square: vakje; row: rij; column: kolom; line: lijn;
### grid: rooster; board: bord; digit: cijfer; note: notitie; lone note: enige notitie; to cross out: wegstrepen; hint: hint;
### digit set: combinatie; checkpoint: checkpoint; answer: oplossing; review: terugblik; path: leerpad; streak: reeks; to make: uitkomen op.
### Levels: Simpel, Normaal, Lastig, Expert, Meester.
### Techniques: single square: los vakje; line total: som van een lijn; matching pair: gelijk paar; matching three: drietal;
### hidden pair: verborgen paar; chain: ketting. All are in lesson_title.
### The player is "je". Division is a colon, so a clue in a sentence is quoted, with that sign spelled out: ‘2 gedeeld’.

app_name = Calcudoku
division_sign = :
longest_hint = 230
is_right_to_left = no
back = Terug
cancel = Annuleren
close = Sluiten
continue_game = Doorgaan
erase = Wissen
ok = OK
play = Spelen
redo = Opnieuw
undo = Herstel
on_or_off =
    { $is_on ->
        [yes] Aan
       *[no] Uit
    }
level_name =
    { $level ->
        [Easy] Simpel
        [Medium] Normaal
        [Hard] Lastig
        [Expert] Expert
       *[Master] Meester
    }
sign_name =
    { $sign ->
        [Add] Optellen
        [Subtract] Aftrekken
        [Multiply] Vermenigvuldigen
       *[Divide] Delen
    }
dimensions = { $size }×{ $size }
spoken_dimensions = { $size } bij { $size }
spoken_figure = { $label }: { $value }
spoken_title_and_body = { $title }. { $body }
two_sentences = { $first } { $second }
list_more = { $list }, { $next }
list_and = { $list } en { $last }
list_or = { $list } of { $last }
custom_game = { level_name } { dimensions }
daily_game = { level_name }, { $date }
own_game = { level_name }, eigen puzzel
path_game = Leerpad { dimensions }
replayed_game = Herhaling

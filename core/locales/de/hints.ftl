### The forms of a name, in order: 1 nominative, 2 accusative, 3 dative. A cage has two more: 4 with "im", 5 genitive.
### Use 4 and 5 for cages alone. "b3" and "Zeile 2" have no forms, so write "in" or "von" before form 3.

## Names

this_square =
    { $count ->
        [1] ⟨dieses|dieses|diesem⟩ Feld
       *[other] ⟨diese Felder|diese Felder|diesen Feldern⟩
    }
the_other_square = ⟨das andere|das andere|dem anderen⟩ Feld
some_squares =
    { $count ->
        [1] ⟨ein|ein|einem⟩ Feld
       *[other] { digit_count } ⟨Felder|Felder|Feldern⟩
    }
marked_square = ⟨das|das|dem⟩ Feld mit dem „?“
some_of_its_squares = { some_squares } des Käfigs
# A quoted „2:“ reads as punctuation, so that sign is spelled out.
written_cage =
    { $which ->
        [Upper] ⟨der obere Käfig|den oberen Käfig|dem oberen Käfig|im oberen Käfig|des oberen Käfigs⟩ „{ SWAP($clue, ":", " geteilt") }“
        [Lower] ⟨der untere Käfig|den unteren Käfig|dem unteren Käfig|im unteren Käfig|des unteren Käfigs⟩ „{ SWAP($clue, ":", " geteilt") }“
        [Left] ⟨der linke Käfig|den linken Käfig|dem linken Käfig|im linken Käfig|des linken Käfigs⟩ „{ SWAP($clue, ":", " geteilt") }“
        [Right] ⟨der rechte Käfig|den rechten Käfig|dem rechten Käfig|im rechten Käfig|des rechten Käfigs⟩ „{ SWAP($clue, ":", " geteilt") }“
       *[Only] ⟨der Käfig|den Käfig|dem Käfig|im Käfig|des Käfigs⟩ „{ SWAP($clue, ":", " geteilt") }“
    }
spoken_cage_at = ⟨der Käfig|den Käfig|dem Käfig|im Käfig|des Käfigs⟩ bei { $square } ({ $clue })
named_cage_at = ⟨der Käfig|den Käfig|dem Käfig|im Käfig|des Käfigs⟩ „{ SWAP($clue, ":", " geteilt") }“ bei { $square }
line_called =
    { $is_row ->
        [yes] Zeile { $name }
       *[no] Spalte { $name }
    }
lines_called =
    { $is_row ->
        [yes] ⟨die|die|den⟩ Zeilen { $names }
       *[no] ⟨die|die|den⟩ Spalten { $names }
    }
first_to_last = { $first } bis { $last }
line_label =
    { $is_row ->
        [yes] Z. { $number }
       *[no] Sp. { $number }
    }
# Nominative or accusative. Other files use it, so it has no forms.
a_digit = eine { $digit }
copies =
    { $count ->
        [1] { a_digit }
       *[other]
            { digit_count } { $digit ->
                [1] Einsen
                [2] Zweien
                [3] Dreien
                [4] Vieren
                [5] Fünfen
                [6] Sechsen
                [7] Siebenen
                [8] Achten
                [9] Neunen
               *[other] { $digit }er
            }
    }
or_else = { $first } oder { $second }
spoken_arithmetic =
    { $sign ->
        [Add] { $first } plus { $second }
        [Subtract] { $first } minus { $second }
        [Multiply] { $first } mal { $second }
       *[Divide] { $first } geteilt durch { $second }
    }
spoken_equation = { $sum } gleich { $result }
spoken_in_order = { $first } dann { $second }
# The square comes first, or its column's number would run into the next digits of a spoken list.
digits_in_square = in { FORM($square, 3) } eine { $digits }

## Questions

ask_single = { $square } ist ein Käfig für sich. Was gehört hinein?
ask_last = Was muss im letzten Feld { FORM($cage, 5) } stehen?
ask_missing = Welche Zahl fehlt in { FORM($line, 3) }?
ask_crossing = Geh { FORM($line, 2) } und { FORM($other, 2) } durch. Welche Zahl bleibt für { FORM($square, 2) }?
ask_notes = Sieh dir die Notizen in { FORM($square, 3) } an. Welche Zahl bleibt übrig?
ask_place = Wo hat die { $digit } in { FORM($line, 3) } Platz?
ask_cage = Welche Zahlen kann { $cage } enthalten? Welche davon passt in { FORM($square, 2) }?
ask_total =
    { $is_product ->
        [yes] Welches Produkt muss in { FORM($line, 3) } herauskommen, und was bleibt dann für { FORM($square, 2) }?
       *[no] Welche Summe muss in { FORM($line, 3) } herauskommen, und was bleibt dann für { FORM($square, 2) }?
    }
ask_making = Wie kann { $cage } aufgehen?
ask_bounds = Welche Zahlen sind für { FORM($cage, 2) } zu groß oder zu klein?
ask_needed = Welche Zahl muss { $cage } enthalten?
ask_taken = Welche Zahlen belegt { $cage } in { FORM($line, 3) }?
ask_naked_set = Welche Felder in { FORM($line, 3) } teilen sich dieselben wenigen Zahlen?
ask_hidden_set = Welche Zahlen passen in { FORM($line, 3) } nur in dieselben wenigen Felder?
ask_chain = Wohin führt eine Kette von Feldern mit je zwei möglichen Zahlen?
ask_trial = Welche Zahl verletzt eine Regel, wenn du sie ausprobierst?
ask_ruled_out = Welche Zahlen kannst du in { FORM($square, 3) } ausschließen?
ask_what_follows = Was folgt daraus für { FORM($square, 2) }?
ask_route = Es sind { $steps } Schritte. Fang mit { FORM($start, 3) } an.
ask_route_from_few_sets = Es sind { $steps } Schritte. Fang mit { FORM($start, 3) } an, denn dort gibt es nur wenige Kombinationen.
ask_route_by_another = Es sind { $steps } Schritte, und zuerst kommt eine andere Frage.
ask_refusing_cages = { $line } braucht eine { $digit }. Welche Käfige können sie dort nicht aufnehmen?
why_one_place = Warum lassen die Notizen der { $digit } in { FORM($line, 3) } nur einen Platz?
why_one_note = Warum hat { $square } nur eine Notiz?
leaves_fewer_places = So bleiben der { $digit } in { FORM($line, 3) } weniger Plätze.
why_no_note = Deshalb ist dort keine { $digit } notiert.
is_down_to = Jetzt kann in { FORM($square, 3) } nur noch eine { $digits } stehen.
helps_with = Das hilft dir gleich bei { FORM($start, 3) }.
look_at = Sieh dir { FORM($start, 2) } an.

## Conclusions

so_it_is = Also gehört die { $digit } in { FORM($square, 2) }.
so_it_is_not = Also passt die { $digit } nicht in { FORM($square, 2) }.
line_has_the_rest = { $line } hat schon die { $digits }, also gehört die { $digit } in { FORM($square, 2) }.
lines_have_the_rest = { $line } hat die { $digits }, { $other } die { $others }. Also gehört die { $digit } in { FORM($square, 2) }.
only_noted_one = Von diesen Zahlen ist in { FORM($square, 3) } nur die { $digit } notiert.
leaves_one_note = So bleibt für { FORM($square, 2) } nur die { $digit }.
only_that_will_do = Nur die { $digit } passt.
that_leaves = Übrig bleibt: { $list }.
summary_of_digit = Sieh dir { FORM($start, 2) } an: In { FORM($square, 2) } gehört die { $digit }.
summary_of_notes = Geh von { FORM($start, 3) } aus und streiche in { FORM($squares, 3) } die { $digits } an den markierten Stellen.

## Lines

line_lacks_one = In { FORM($line, 3) } fehlt nur die { $digit }, also gehört sie in { FORM($square, 2) }.
line_lacks = In { FORM($line, 3) } fehlen nur { $digits }.
lone_note = In { FORM($square, 3) } ist nur noch die { $digit } notiert.
was_down_to = Für { FORM($square, 2) } kam nur noch die { $digits } infrage.
already_in_line = { $line } hat schon { a_digit }.
line_needs_digit = { $line } braucht { a_digit }.
no_multiple = In { FORM($cage, 2) } passt sie nicht, denn { $target } ist nicht durch { $digit } teilbar.
spoken_no_multiples = { $cages } haben Zielzahlen, die nicht durch { $digit } teilbar sind.
clues_no_multiple = Die Vorgaben { $clues } sind nicht durch { $digit } teilbar.
refused_by_size =
    { $is_too_much ->
        [yes] Mit einer { $digit } { FORM($cage, 4) } bliebe { $left }, zu viel für { FORM(some_squares, 2) }.
       *[no] Mit einer { $digit } { FORM($cage, 4) } bliebe { $left }, zu wenig für { FORM(some_squares, 2) }.
    }
refused_by_product = Der Rest { FORM($cage, 5) } ergibt { $left }, und das ist nicht durch { $digit } teilbar.
refused_by_sum =
    { $is_started ->
        [yes] { $cage } braucht nur noch { $left }, zu wenig für { a_digit }.
       *[no] Für { FORM($cage, 2) } ist { a_digit } zu groß.
    }
refused_by_partner = { $cage } hat { a_digit }, braucht also eine { $partners }.
lines_have_digit =
    { $count ->
        [one] { $lines } hat schon { a_digit }.
       *[other] { $lines } haben schon { a_digit }.
    }
notes_have_no = In { FORM($squares, 3) } ist keine { $digit } notiert.
notes_lack = Dort ist keine { $digits } notiert.
notes_are_trimmed = Notiert wird nur, was Zeile und Spalte erlauben.
refused_by_sets =
    { $is_started ->
        [yes] Der Rest { FORM($cage, 5) } geht nur mit { $sets }, also ohne { $digit }.
       *[no] { $cage } geht nur mit { $sets }, also ohne { $digit }.
    }
other_empty_squares =
    { $count ->
        [one] ⟨das andere leere|das andere leere|dem anderen leeren⟩ Feld
       *[other] ⟨die anderen leeren Felder|die anderen leeren Felder|den anderen leeren Feldern⟩
    }
circled_have_one =
    { $is_row ->
        [yes] Jede eingekreiste { $digit } sperrt ihre Spalte.
       *[no] Jede eingekreiste { $digit } sperrt ihre Zeile.
    }
naked_set =
    { $is_by_lines ->
        [yes] In { FORM($line, 3) } lassen die Zahlen ringsum für { FORM($squares, 2) } nur { $digits } zu. Diese Zahlen sind damit vergeben.
       *[no] In { FORM($line, 3) } kommt für { FORM($squares, 2) } nur { $digits } infrage. Diese Zahlen sind damit vergeben.
    }
claim_follows = Im Rest von { FORM($line, 3) } kann also keine { $digits } stehen.
hidden_set = In { FORM($line, 3) } passen { $digits } nur in { FORM($squares, 2) }. Dort kann also keine andere Zahl stehen.
fish = In { FORM($bases, 3) } passt die { $digit } nur in { FORM($crossing, 2) }. Damit ist sie dort vergeben: Sonst kann in { FORM($crossing, 3) } keine { $digit } stehen.
chain_start = Ist { $square } keine { $digit }, lautet die Kette { $digits }.
spoken_chain_start = Steht in { FORM($square, 3) } keine { $digit }, erzwingt das { $digits }.
chain_first = ⟨das erste|das erste|dem ersten⟩ Glied
chain_end = An einem Ende steht also { a_digit }. In { FORM($squares, 3) } kann keine stehen, denn dort treffen sich Reihen beider Enden.

## Cages

single_square = Ein Einzelfeld verrät seine Zahl, also gehört die { $digit } in { FORM($square, 2) }.
last_of_total = { $cage } enthält schon eine { $digits }. Rechne: { $equation }.
last_of_pair = { $cage } hat { a_digit }, also muss in { FORM($square, 3) } eine { $digits } stehen.
last_of_several = { $cage } hat schon die { $digits }, geht also nur mit { $sets }.
so_it_is_one_of = Also gehört eine { $digits } in { FORM($square, 2) }.
rest_must_make = Der Rest { FORM($cage, 5) } muss { $left } ergeben.
rest_must_still_make = Eine 1 ändert kein Produkt, also muss der Rest { FORM($cage, 5) } weiterhin { $left } ergeben.
cage_must_be = { $cage } geht nur mit { $sets }.
that_must_be = Die Zahlen müssen { $sets } sein.
with_digit_must_be = Mit einer { $digit } darin muss { $cage } aus { $sets } bestehen.
no_room_so_cage =
    { $seen_in ->
        [Circle] Die eingekreiste Zahl lässt { FORM($cage, 4) } keinen Platz für { $reason }, also geht er nur mit { $sets }.
        [Circles] Die eingekreisten Zahlen lassen { FORM($cage, 4) } keinen Platz für { $reason }, also geht er nur mit { $sets }.
        [Notes] Die Notizen { FORM($cage, 4) } lassen keinen Platz für { $reason }, also geht er nur mit { $sets }.
       *[Both] { $cage } hat keinen Platz für { $reason }, geht also nur mit { $sets }.
    }
no_room_so_that =
    { $seen_in ->
        [Circle] Die eingekreiste Zahl lässt keinen Platz für { $reason }, also müssen die Zahlen { $sets } sein.
        [Circles] Die eingekreisten Zahlen lassen keinen Platz für { $reason }, also müssen die gesuchten Zahlen { $sets } sein.
        [Notes] Die Notizen lassen keinen Platz für { $reason }, also müssen die Zahlen { $sets } sein.
       *[Both] Für { $reason } ist kein Platz, also müssen die Zahlen { $sets } sein.
    }
splits_into = Ganz zerlegt ist { $number } gleich { $primes }.
every_set_has = Jede Kombination enthält { $copies }, also kann im Rest von { FORM($line, 3) } keine { $digits } stehen.
each_set_has = Jede Kombination enthält { a_digit }.
barred = In { FORM($square, 2) } passt aber keine { $digits }, also bleibt nur { $sets }.
clashing = Mit { $sets } bliebe dem anderen Käfig aber kein Paar.
only_these_come_to =
    { $is_product ->
        [yes] Das Produkt { $share } ergibt sich nur mit { $sets }.
       *[no] Die Summe { $share } ergibt sich nur mit { $sets }.
    }
only_pair_fits = Nur mit { $sets } stimmen dieser Anteil und die Vorgabe.
line_has_cage_must_be = { $line } hat schon die { $digits }, also geht { $cage } nur mit { $sets }.
line_has_that_must_be = { $line } hat schon die { $digits }, also müssen die Zahlen { $sets } sein.
nothing_fits = Mit den Zahlen, die dort bleiben, geht das nicht.
non_factor = { $left } ist nicht durch { $digits } teilbar, also steht { FORM($cage, 4) } keine { $digits }.
non_factor_of_rest = { $left } ist nicht durch { $digits } teilbar, also passt keine { $digits } in die leeren Felder.
would_repeat = Mit { $set } stünde dieselbe Zahl zweimal in einer Reihe.
no_repeats = In einer Reihe darf sich keine Zahl wiederholen.
too_big =
    { $count ->
        [1] Die anderen leeren Felder { FORM($cage, 4) } ergeben mindestens { $others }, also ist { $squares } höchstens { $limit }.
       *[other] Nimm eines von { FORM($squares, 3) }: Die anderen { FORM($cage, 4) } ergeben mindestens { $others }. Also ist jedes höchstens { $limit }.
    }
too_small =
    { $count ->
        [1] Die anderen leeren Felder { FORM($cage, 4) } ergeben höchstens { $others }, also ist { $squares } mindestens { $limit }.
       *[other] Nimm eines von { FORM($squares, 3) }: Die anderen { FORM($cage, 4) } ergeben höchstens { $others }. Also ist jedes mindestens { $limit }.
    }
other_one_is =
    { $is_too_big ->
        [yes] { FORM($cage, 4) } ist { $other } mindestens { $others }, also ist { $square } höchstens { $limit }.
       *[no] { FORM($cage, 4) } ist { $other } höchstens { $others }, also ist { $square } mindestens { $limit }.
    }
partner = { FORM($cage, 4) } steht in { FORM($other, 3) } eine { $digits }, also muss in { FORM($square, 3) } eine { $partners } stehen.
partner_by_lines = { FORM($cage, 4) } lassen Zeile und Spalte für { FORM($other, 2) } nur { $digits } zu. Also muss in { FORM($square, 3) } eine { $partners } stehen.
unpartnered = { FORM($cage, 4) } bräuchte { a_digit } in { FORM($square, 3) } eine { $partners } in { FORM($other, 3) }.
no_partner = { FORM($cage, 4) } hätte { a_digit } keinen Partner.
partner_too_big = { FORM($cage, 4) } bräuchte { a_digit } eine { $left } neben sich.
would_have_to_make = Mit einer { $digit } in { FORM($square, 3) } müsste der Rest { FORM($cage, 5) } noch { $left } ergeben.
can_make_at_most =
    { $is_taken ->
        [yes] Ohne zweite { $digit } in derselben Reihe ergeben die übrigen Felder höchstens { $most }.
       *[no] Die übrigen Felder ergeben höchstens { $most }.
    }
can_make_at_least =
    { $is_taken ->
        [yes] Ohne zweite { $digit } in derselben Reihe ergeben die übrigen Felder mindestens { $least }.
       *[no] Die übrigen Felder ergeben mindestens { $least }.
    }
takes_lacking = Die Felder bräuchten { $sets }, haben aber keinen Platz für { $digits }.
another = eine weitere { $digit }
no_set_makes = Keine { digit_count } Zahlen ergeben diesen Wert, ohne dass sich eine in einer Reihe wiederholt.
unmatched = In einem der beiden Felder steht eine { $digits }. Das andere bräuchte also { $needed }, hat dafür aber keinen Platz.
needs_factor = { $left } ist durch { $factor } teilbar, also braucht { $cage } { copies }.
needs_another = { $left } ist durch { $digit } teilbar, also braucht { $cage } noch { a_digit }.
needs_in_square =
    { $count ->
        [1] Die { $digit } des Käfigs gehört also in { FORM($square, 2) }.
       *[other] Jede { $digit } des Käfigs braucht ihre eigene Zeile und Spalte, also gehört eine in { FORM($square, 2) }.
    }
needs_in_line = Die { $digit } des Käfigs steht also in { FORM($line, 3) }, und im Rest von { FORM($line, 3) } kann keine stehen.
fits_only_in_line = Die { $digit } des Käfigs passt nur in { FORM($line, 2) }, also kann im Rest von { FORM($line, 3) } keine stehen.
fits_only_in_square = Die { $digit } des Käfigs passt nur in { FORM($square, 2) }.
only_one_can_take =
    { $count ->
        [1] Die { $digit } passt nur in { FORM($square, 2) }.
       *[other] Jede Kombination enthält { a_digit }, und die passt nur in { FORM($square, 2) }.
    }
repeats_in_line = Jede { $digit } des Käfigs braucht ihre eigene Reihe. Also steht eine in { FORM($line, 3) }, und im Rest von { FORM($line, 3) } kann keine stehen.
repeats_in_lines = Jede { $digit } des Käfigs braucht ihre eigene Reihe, also bekommen { $lines } je eine. In deren übrigen Feldern kann keine { $digit } stehen.
only_cage_supplies = { $line } braucht { a_digit }, und nur { $cage } hat Platz für sie.
only_cage_supplies_several = { $line } braucht die { $digits }, und nur { $cage } hat Platz für sie.
only_cage_is_left = Also steht die { $digit } { FORM($cage, 4) }.
no_second =
    { $is_product ->
        [yes] Es bleibt { $left }, und das ist nicht durch { $digit } teilbar. Also passt keine { $digit } in { FORM($squares, 2) }.
       *[no] Es bleibt { $left }, zu wenig für eine weitere. Also passt keine { $digit } in { FORM($squares, 2) }.
    }
left_does_not_divide = { $left } ist nicht durch { $digits } teilbar, also steht keine { $digits } im Käfig.
too_little_for = In jedem Feld steht mindestens eine 1, also passt in keines eine { $digits }.
known_part = { FORM($cage, 4) } verteilen sich { $digits } auf { FORM($known, 2) }. So bleibt { $equation } für { FORM($squares, 2) }.
known_part_of_rest = { $digits } verteilen sich auf { FORM($known, 2) }. So bleibt { $equation } für { FORM($squares, 2) }.
lines_leave = Zeile und Spalte lassen für { FORM($square, 2) } nur { $digits } zu.
note_first = Notiere, was Zeilen und Spalten erlauben.
line_already_has = { $line } hat schon die { $digits }.
line_rest = { $line } braucht noch die { $digits }, und zwar { FORM($cage, 4) }. So bleibt { $equation } für { FORM($squares, 2) }.
line_rest_beside = Neben der { $taken } { FORM($other, 4) } braucht { $line } noch die { $digits }, und zwar { FORM($cage, 4) }. So bleibt { $equation } für { FORM($squares, 2) }.
leaves_for_others =
    { $count ->
        [one] So bleibt { $equation } für sein anderes Feld.
       *[other] So bleibt { $equation } für seine anderen Felder.
    }

## Hidden signs

hidden_sum =
    { $count ->
        [2] { $cage } ist eine Summe: { $target } ist zu groß für Differenz oder Quotient und kein Produkt zweier verschiedener Zahlen des Gitters.
       *[other] { $cage } ist eine Summe: Keine { digit_count } passenden Zahlen haben { $target } als Produkt.
    }
hidden_product =
    { $is_too_big ->
        [yes] { $cage } ist ein Produkt: { $target } ist zu groß für eine Summe.
       *[no] { $cage } ist ein Produkt: { $target } ist zu klein für eine Summe.
    }
hidden_difference = { $cage } ist eine Differenz: Nur so können zwei verschiedene Zahlen { $target } ergeben.
hidden_as =
    { $sign ->
        [Add] { $target } nur als Summe
        [Subtract] { $target } nur als Differenz
        [Multiply] { $target } nur als Produkt
       *[Divide] { $target } nur als Quotient
    }
hidden_signs = In diesen Käfigen ergibt sich { $signs }.

## Every way to fill a cage

ways_shown =
    { $count ->
        [1] Für { FORM($cage, 2) } gibt es nur eine Möglichkeit. Du siehst sie unten.
       *[other] Für { FORM($cage, 2) } gibt es nur { $count } Möglichkeiten. Du siehst sie unten.
    }
ways_left_shown =
    { $count ->
        [1] Übrig bleibt nur die Möglichkeit unten.
       *[other] Übrig bleiben nur die { $count } Möglichkeiten unten.
    }
ways_listed = In Leserichtung müssen die leeren Felder { FORM($cage, 4) } so lauten: { $ways }.
every_way_leaves = Also kann in { FORM($square, 3) } nur eine { $digits } stehen.
every_way_puts = In jedem Fall enthält der Käfig { $digits } in { FORM($line, 3) }. Im Rest von { FORM($line, 3) } ist dafür also kein Platz.
many_ways_lack = Keine der { $count } übrigen Möglichkeiten für { FORM($cage, 2) } hat { $losses }.
many_ways_lack_these = Behalte nur die Zahlen, die in den { $count } Möglichkeiten für { FORM($cage, 2) } vorkommen.
many_ways_put = Alle { $count } Möglichkeiten für { FORM($cage, 2) } haben { $digits } in { FORM($line, 3) }.

## Totals

line_total =
    { $is_product ->
        [yes] { $line } enthält 1 bis { $size }, hat also das Produkt { $whole }.
       *[no] { $line } enthält 1 bis { $size }, zusammen also { $whole }.
    }
line_comes_to =
    { $is_product ->
        [yes] { $line } hat das Produkt { $whole }.
       *[no] { $line } hat die Summe { $whole }.
    }
each_line_makes = Die Zahlen 1 bis { $size } ergeben zusammen { $total }.
lines_total =
    { $is_product ->
        [yes] { $lines } haben das Produkt { $whole }.
       *[no] { $lines } haben die Summe { $whole }.
    }
missing_product = In { FORM($line, 3) } fehlen noch { $digits }. Ihr Produkt ist { $whole }.
gaps_multiply_to = Die leeren Felder in { FORM($line, 3) } haben das Produkt { $digits }.
gaps_add_up_to = Die fehlenden Zahlen in { FORM($lines, 3) } ergeben zusammen { $equation }.
cancel_out = Kürze { $equation } heraus.
cage_holds = { $cage } kann nur { $digits } enthalten.
rest_holds = Rechne: { $equation }. Der Rest { FORM($cage, 5) } enthält also { $digits }.
cage_as = { $cage } ({ $digits })
rest_of_cage = der Rest { FORM($cage, 5) }
placed_digit = die { $digit }
placed_digits = die eingekreisten Zahlen
spoken_placed_digits = die schon eingetragenen Zahlen
tinted_squares = ⟨die farbigen Felder|die farbigen Felder|den farbigen Feldern⟩
other_tinted_cages = die anderen farbigen Käfige
tinted_and_circled = die farbigen Käfige und die eingekreisten Zahlen
parts_make =
    { $count ->
        [1] { $parts } ergibt { $equation }.
       *[other] { $parts } ergeben { $equation }.
    }
so_one_makes = Für { FORM($square, 2) } bleibt also { $equation }.
so_some_make = { $squares } ergeben also { $equation }.
so_one_outside = { $square } ragt heraus. Dort steht also { $equation }.
so_some_outside = { $squares } ragen heraus und ergeben also { $equation }.
so_part_makes = So bleibt dort { $equation } für die leeren Felder { FORM($cage, 5) }.
so_cage_makes = So bleibt { $equation } für { FORM($cage, 2) }.
parity_needs = Die leeren Felder in { FORM($line, 3) } ergeben zusammen { $left }.
parity_others =
    { $count ->
        [0] Alle anderen Käfige haben daran einen geraden Anteil.
        [one] Von den anderen Käfigen hat nur { $cages } einen ungeraden Anteil.
       *[other] Genau { digit_count } der anderen Käfige haben einen ungeraden Anteil.
    }
parity_so =
    { $is_odd ->
        [yes] Also ist der Anteil { FORM($cage, 5) } ungerade.
       *[no] Also ist der Anteil { FORM($cage, 5) } gerade.
    }
beside = In { FORM($line, 3) } belegt { $other } die Zahlen { $groups }.
range =
    { $is_least ->
        [yes] Die anderen Felder ergeben dort mindestens { $equation }, also bleibt dort höchstens { $limit } für die leeren Felder { FORM($cage, 5) }.
       *[no] Die anderen Felder ergeben dort höchstens { $equation }, also bleibt dort mindestens { $limit } für die leeren Felder { FORM($cage, 5) }.
    }
cage_adds_up_by_cases = Die leeren Felder { FORM($cage, 5) } haben dort die Summe { $sums }.
known_squares_make = Die anderen bekannten Felder ergeben dort { $equation }.
cases_leave = Also bleibt dort { $shares } für die leeren Felder { FORM($cage, 5) }.

## Trials

suppose = Angenommen, in { FORM($square, 3) } steht { a_digit }.
see_what_follows = Sieh dir an, was daraus folgt.
forces =
    { $count ->
        [one] Das erzwingt die Zahl in Klammern.
       *[other] Das erzwingt die { $count } Zahlen in Klammern.
    }
spoken_forces = Das erzwingt { $list }.
then_no_digit = Dann bleibt für { FORM($square, 2) } keine Zahl übrig.
the_crossed_square = ⟨das|das|dem⟩ Feld mit dem Kreuz
then_no_place = Dann hat die { $digit } in { FORM($line, 3) } keinen Platz mehr.
then_no_way = Dann geht { $cage } mit den übrigen Zahlen nicht auf.
then_every_way_fails = Dann verletzt jede Fortsetzung früher oder später eine Regel.

## Mistakes, and answers about one place

something_is_wrong =
    { $count ->
        [one] Im Gitter steckt ein Fehler. Behebe ihn am besten, bevor du weitermachst.
       *[other] Im Gitter stecken { $count } Fehler. Behebe sie am besten, bevor du weitermachst.
    }
wrong_digit = Die { $digit } in { FORM($square, 3) } ist falsch.
first_wrong_digit = Der erste Fehler war die { $digit } in { FORM($square, 3) }.
struck_right_note = Du hast in { FORM($square, 3) } die richtige Zahl aus den Notizen gestrichen.
no_short_reason = Eine kurze Begründung dafür wurde nicht gefunden.
as_it_was = Die Begründung geht vom damaligen Stand aus.
others_left_out = Die anderen Fehler bleiben außen vor.
left_out =
    { $count ->
        [1] Die Zahl in { FORM($squares, 3) } ist falsch und bleibt deshalb außen vor.
       *[other] Die Zahlen in { FORM($squares, 3) } sind falsch und bleiben deshalb außen vor.
    }
mistakes_found =
    { $count ->
        [0] Bisher ist alles richtig.
        [one] In { FORM($squares, 3) } steckt ein Fehler.
       *[other] In { FORM($squares, 3) } stecken { $count } Fehler.
    }
which_digit = Welche Zahl? Tippe auf ihre Taste, um zu sehen, wieso sie nicht passt.
nothing_rules_out = Bisher schließt nichts { a_digit } in { FORM($square, 3) } aus.
cage_is_done = { $cage } ist fertig und stimmt.
well_done = Genau! Du hast die { $digit } gefunden.

### Names have one form, so FORM is not used. Where a name may be singular or plural, it follows a preposition.
### A sum comes last in its clause, since aloud it ends in ", oftewel 7". No sentence starts with "één", whose capital is "Eén".

this_square =
    { $count ->
        [1] dit vakje
       *[other] deze vakjes
    }
the_other_square = het andere vakje
some_squares =
    { $count ->
        [1] één vakje
       *[other] { digit_count } vakjes
    }
marked_square = het vakje met ‘?’
some_of_its_squares = { digit_count } van de vakjes
# A quoted ‘2:’ reads as punctuation, so that sign is spelled out.
written_cage =
    { $which ->
        [Upper] het bovenste blok ‘{ SWAP($clue, ":", " gedeeld") }’
        [Lower] het onderste blok ‘{ SWAP($clue, ":", " gedeeld") }’
        [Left] het linkerblok ‘{ SWAP($clue, ":", " gedeeld") }’
        [Right] het rechterblok ‘{ SWAP($clue, ":", " gedeeld") }’
       *[Only] blok ‘{ SWAP($clue, ":", " gedeeld") }’
    }
spoken_cage_at = het blok bij { $square } ({ $clue })
named_cage_at = blok ‘{ SWAP($clue, ":", " gedeeld") }’ bij { $square }
line_called =
    { $is_row ->
        [yes] rij { $name }
       *[no] kolom { $name }
    }
lines_called =
    { $is_row ->
        [yes] de rijen { $names }
       *[no] de kolommen { $names }
    }
first_to_last = { $first } tot en met { $last }
line_label =
    { $is_row ->
        [yes] rij { $number }
       *[no] kol { $number }
    }
a_digit = een { $digit }
copies =
    { $count ->
        [1] { a_digit }
       *[other] { digit_count } keer { a_digit }
    }
or_else = { $first }, of { $second }
spoken_arithmetic =
    { $sign ->
        [Add] { $first } plus { $second }
        [Subtract] { $first } min { $second }
        [Multiply] { $first } keer { $second }
       *[Divide] { $first } gedeeld door { $second }
    }
spoken_equation = { $sum }, oftewel { $result }
spoken_in_order = { $first } dan { $second }
digits_in_square = een { $digits } in { $square }

ask_single = { $square } is een blok op zich. Wat komt erin?
ask_last = Wat moet er in het laatste vakje van { $cage }?
ask_missing = Welk cijfer ontbreekt in { $line }?
ask_crossing = Kijk naar { $line } en { $other }. Welk cijfer blijft over voor { $square }?
ask_notes = Kijk naar de notities in { $square }. Welk cijfer blijft over?
ask_place = Waar kan de { $digit } staan in { $line }?
ask_cage = Welke cijfers kunnen in { $cage } staan? Welk daarvan past in { $square }?
ask_total =
    { $is_product ->
        [yes] Wat is het product van { $line }, en wat blijft er dan over voor { $square }?
       *[no] Wat is de som van { $line }, en wat blijft er dan over voor { $square }?
    }
ask_making = Hoe kun je { $cage } maken?
ask_bounds = Welke cijfers zijn te groot of te klein voor { $cage }?
ask_needed = Welk cijfer moet er in { $cage } staan?
ask_taken = Welke cijfers gebruikt { $cage } in { $line }?
ask_naked_set = Welke vakjes van { $line } delen dezelfde paar cijfers?
ask_hidden_set = Welke cijfers van { $line } passen alleen in dezelfde paar vakjes?
ask_chain = Waar leidt een ketting van vakjes met twee mogelijke cijfers heen?
ask_trial = Welk cijfer breekt een regel als je het probeert?
ask_ruled_out = Welke cijfers kun je uitsluiten in { $square }?
ask_what_follows = Wat volgt daaruit voor { $square }?
ask_route = Het zijn { $steps } stappen. Begin met { $start }.
ask_route_from_few_sets = Het zijn { $steps } stappen. Begin met { $start }, want daar zijn weinig combinaties.
ask_route_by_another = Het zijn { $steps } stappen, en eerst komt een andere vraag.
ask_refusing_cages = In { $line } moet nog een { $digit } komen. In welke blokken kan die daar niet staan?
why_one_place = Waarom laten de notities in { $line } maar één plek over voor de { $digit }?
why_one_note = Waarom heeft { $square } maar één notitie?
leaves_fewer_places = Zo blijven er in { $line } minder plekken over voor de { $digit }.
why_no_note = Daarom staat daar geen { $digit } in de notities.
is_down_to = Nu kan in { $square } alleen nog een { $digits }.
helps_with = Dit helpt je straks bij { $start }.
look_at = Kijk naar { $start }.

so_it_is = Dus { $square } is { a_digit }.
so_it_is_not = Dus in { $square } kan geen { $digit }.
line_has_the_rest = { $line } heeft al een { $digits }, dus { $square } is { a_digit }.
lines_have_the_rest = { $line } heeft al een { $digits }, en { $other } heeft een { $others }. Dus { $square } is { a_digit }.
only_noted_one = Van deze cijfers staat alleen de { $digit } in de notities van { $square }.
leaves_one_note = Dan blijft in { $square } alleen de { $digit } over.
only_that_will_do = Alleen de { $digit } past.
that_leaves = Dan kan nog: { $list }.
summary_of_digit = Kijk naar { $start }: in { $square } hoort de { $digit }.
summary_of_notes = Ga uit van { $start } en streep in { $squares } de { $digits } weg waar dat is aangegeven.

line_lacks_one = In { $line } ontbreekt alleen de { $digit }, dus die komt in { $square }.
line_lacks = { $line } mist alleen nog de { $digits }.
lone_note = De { $digit } is de enige notitie die over is in { $square }.
was_down_to = In { $square } kon alleen nog een { $digits }.
already_in_line = In { $line } staat al { a_digit }.
line_needs_digit = In { $line } moet nog { a_digit }.
no_multiple = In { $cage } kan die niet, want { $target } is niet deelbaar door { $digit }.
spoken_no_multiples = De uitkomsten van { $cages } zijn niet deelbaar door { $digit }.
clues_no_multiple = De opgaven { $clues } zijn niet deelbaar door { $digit }.
refused_by_size =
    { $is_too_much ->
        [yes] Met { a_digit } in { $cage } is de rest { $left }, te veel voor { some_squares }.
       *[no] Met { a_digit } in { $cage } is de rest { $left }, te weinig voor { some_squares }.
    }
refused_by_product = De rest van { $cage } komt uit op { $left }, en dat is niet deelbaar door { $digit }.
refused_by_sum =
    { $is_started ->
        [yes] { $cage } heeft nog maar { $left } nodig, te weinig voor { a_digit }.
       *[no] De som van { $cage } is te klein voor { a_digit }.
    }
refused_by_partner = In { $cage } staat { a_digit }, dus daar hoort een { $partners } bij.
lines_have_digit =
    { $count ->
        [one] { $lines } heeft al { a_digit }.
       *[other] { $lines } hebben al { a_digit }.
    }
notes_have_no = In de notities van { $squares } staat geen { $digit }.
notes_lack = Daar staat geen { $digits } in de notities.
notes_are_trimmed = Noteer per vakje alleen wat in de rij en kolom nog kan.
refused_by_sets =
    { $is_started ->
        [yes] De rest van { $cage } moet { $sets } bevatten, dus geen { $digit }.
       *[no] { $cage } moet { $sets } bevatten, dus geen { $digit }.
    }
other_empty_squares =
    { $count ->
        [one] het andere lege vakje
       *[other] de andere lege vakjes
    }
circled_have_one =
    { $is_row ->
        [yes] Elke omcirkelde { $digit } sluit een kolom uit.
       *[no] Elke omcirkelde { $digit } sluit een rij uit.
    }
naked_set =
    { $is_by_lines ->
        [yes] In { $line } kunnen { $squares } door de cijfers in hun rij en kolom alleen { $digits } zijn. Samen gebruiken ze al deze cijfers.
       *[no] In { $line } kunnen { $squares } alleen { $digits } zijn. Samen gebruiken ze al deze cijfers.
    }
claim_follows = Dus in de rest van { $line } kan geen { $digits }.
hidden_set = In { $line } passen { $digits } alleen in { $squares }. Daar kan dus geen ander cijfer staan.
fish = In { $bases } past de { $digit } alleen in { $crossing }. Daarmee is de { $digit } daar vergeven, dus in de andere vakjes van { $crossing } kan geen { $digit }.
chain_start = Is { $square } geen { $digit }, dan moeten de schakels { $digits } zijn.
spoken_chain_start = Is { $square } geen { $digit }, dan krijg je { $digits }.
chain_first = de eerste schakel
chain_end = Een van de uiteinden is dus { a_digit }. Op één lijn met beide uiteinden kan dan geen { $digit }, dus ook niet in { $squares }.

single_square = Bij een blok van één vakje neem je het getal over, dus { $square } is { a_digit }.
last_of_total = { $cage } heeft al een { $digits }. Reken uit: { $equation }.
last_of_pair = In { $cage } staat { a_digit }, dus in { $square } moet een { $digits } komen.
last_of_several = { $cage } heeft al een { $digits }, dus de cijfers kunnen alleen { $sets } zijn.
so_it_is_one_of = Dus in { $square } komt een { $digits }.
rest_must_make = De rest van { $cage } moet uitkomen op { $left }.
rest_must_still_make = Een 1 verandert niets aan een product, dus de rest van { $cage } moet uitkomen op { $left }.
cage_must_be = { $cage } moet { $sets } bevatten.
that_must_be = De cijfers moeten { $sets } zijn.
with_digit_must_be = Met { a_digit } erin moet { $cage } wel { $sets } bevatten.
no_room_so_cage =
    { $seen_in ->
        [Circle] Door het omcirkelde cijfer is in { $cage } geen plek voor { $reason }, dus het moet { $sets } bevatten.
        [Circles] Door de omcirkelde cijfers is in { $cage } geen plek voor { $reason }, dus het moet { $sets } bevatten.
        [Notes] Volgens de notities is in { $cage } geen plek voor { $reason }, dus het moet { $sets } bevatten.
       *[Both] In { $cage } is geen plek voor { $reason }, dus het moet { $sets } bevatten.
    }
no_room_so_that =
    { $seen_in ->
        [Circle] Door het omcirkelde cijfer is er geen plek voor { $reason }, dus de cijfers moeten { $sets } zijn.
        [Circles] Door de omcirkelde cijfers is er geen plek voor { $reason }, dus de gezochte cijfers zijn { $sets }.
        [Notes] Volgens de notities is er geen plek voor { $reason }, dus de cijfers moeten { $sets } zijn.
       *[Both] Er is geen plek voor { $reason }, dus de cijfers moeten { $sets } zijn.
    }
splits_into = Helemaal opgesplitst is { $number } gelijk aan { $primes }.
every_set_has = In elke combinatie zit { $copies }, dus in de rest van { $line } kan geen { $digits }.
each_set_has = In elke combinatie zit { a_digit }.
barred = Maar in { $square } kan geen { $digits }, dus houd je { $sets } over.
clashing = Maar met { $sets } blijft er voor het andere blok geen paar over.
only_these_come_to =
    { $is_product ->
        [yes] Alleen bij { $sets } is het product { $share }.
       *[no] Alleen bij { $sets } is de som { $share }.
    }
only_pair_fits = Alleen met { $sets } kloppen die bijdrage én de opgave.
line_has_cage_must_be = { $line } heeft al een { $digits }, dus { $cage } moet { $sets } bevatten.
line_has_that_must_be = { $line } heeft al een { $digits }, dus de cijfers moeten { $sets } zijn.
nothing_fits = Met de cijfers die daar over zijn, lukt dat niet.
non_factor = { $left } is niet deelbaar door { $digits }, dus in { $cage } kan geen { $digits }.
non_factor_of_rest = { $left } is niet deelbaar door { $digits }, dus in de lege vakjes kan geen { $digits }.
would_repeat = Met { $set } zou hetzelfde cijfer twee keer in een rij of kolom staan.
no_repeats = Een cijfer mag maar één keer in een rij of kolom staan.
too_big =
    { $count ->
        [1] De andere lege vakjes van { $cage } geven samen minstens { $others }, dus { $squares } is hoogstens { $limit }.
       *[other] Neem een van { $squares }: de andere in { $cage } geven samen minstens { $others }. Elk is dus hoogstens { $limit }.
    }
too_small =
    { $count ->
        [1] De andere lege vakjes van { $cage } geven samen hoogstens { $others }, dus { $squares } is minstens { $limit }.
       *[other] Neem een van { $squares }: de andere in { $cage } geven samen hoogstens { $others }. Elk is dus minstens { $limit }.
    }
other_one_is =
    { $is_too_big ->
        [yes] In { $cage } is { $other } minstens { $others }. Dus { $square } is hoogstens { $limit }.
       *[no] In { $cage } is { $other } hoogstens { $others }. Dus { $square } is minstens { $limit }.
    }
partner = In { $cage } is { $other } een { $digits }. Dus in { $square } moet een { $partners } komen.
partner_by_lines = In { $cage } kan { $other } door zijn rij en kolom alleen { $digits } zijn. Dus in { $square } moet een { $partners } komen.
unpartnered = Stel dat { $square } { a_digit } is. Dan moet { $other } in { $cage } een { $partners } zijn.
no_partner = In { $cage } past geen enkel cijfer bij { a_digit }.
partner_too_big = In { $cage } zou naast { a_digit } een { $left } moeten staan.
would_have_to_make = Met { a_digit } in { $square } zou de rest van { $cage } moeten uitkomen op { $left }.
can_make_at_most =
    { $is_taken ->
        [yes] Zonder tweede { $digit } in dezelfde lijn geven de andere vakjes hoogstens { $most }.
       *[no] De andere vakjes geven hoogstens { $most }.
    }
can_make_at_least =
    { $is_taken ->
        [yes] Zonder tweede { $digit } in dezelfde lijn geven de andere vakjes minstens { $least }.
       *[no] De andere vakjes geven minstens { $least }.
    }
takes_lacking = De vakjes zouden { $sets } nodig hebben, maar er is geen plek voor { $digits }.
another = nog een { $digit }
no_set_makes = Met { digit_count } cijfers maak je dat getal niet zonder herhaling in een rij of kolom.
unmatched = Het ene vakje is een { $digits }, dus het andere zou { $needed } nodig hebben, en daar is geen plek voor.
needs_factor = { $left } is deelbaar door { $factor }, dus in { $cage } moet { copies } staan.
needs_another = { $left } is deelbaar door { $digit }, dus in { $cage } moet nog een { $digit } staan.
needs_in_square =
    { $count ->
        [1] De { $digit } van het blok komt dus in { $square }.
       *[other] De { $digit } mag maar één keer per rij en kolom, dus er komt er één in { $square }.
    }
needs_in_line = De { $digit } van het blok staat dus in { $line }, en in de rest van { $line } kan geen { $digit }.
fits_only_in_line = De { $digit } van het blok past alleen in { $line }, dus in de rest van { $line } kan geen { $digit }.
fits_only_in_square = De { $digit } van het blok past alleen in { $square }.
only_one_can_take =
    { $count ->
        [1] Die { $digit } kan alleen in { $square }.
       *[other] In elke combinatie zit { a_digit }, en die kan alleen in { $square }.
    }
repeats_in_line = De { $digit } mag maar één keer per lijn, dus het blok heeft er één in { $line }. In de rest van { $line } kan geen { $digit }.
repeats_in_lines = De { $digit } mag maar één keer per lijn, dus { $lines } krijgen er elk één van het blok. In hun andere vakjes kan geen { $digit }.
only_cage_supplies = In { $line } moet nog { a_digit }, en daarvoor is alleen plek in { $cage }.
only_cage_supplies_several = In { $line } moeten nog de { $digits }, en daarvoor is alleen plek in { $cage }.
only_cage_is_left = De { $digit } staat dus in { $cage }.
no_second =
    { $is_product ->
        [yes] De rest is dan { $left }, en dat is niet deelbaar door { $digit }. Dus in { $squares } kan geen { $digit }.
       *[no] De rest is dan { $left }, te weinig voor een tweede. Dus in { $squares } kan geen { $digit }.
    }
left_does_not_divide = { $left } is niet deelbaar door { $digits }, dus in het blok kan geen { $digits }.
too_little_for = Elk vakje is minstens 1, dus een { $digits } past nergens.
known_part = In { $cage } bevatten { $known } de cijfers { $digits }. Voor { $squares } blijft over: { $equation }.
known_part_of_rest = In { $known } staan { $digits }. Voor { $squares } blijft over: { $equation }.
lines_leave = Door zijn rij en kolom kan { $square } alleen { $digits } zijn.
note_first = Noteer wat in de rijen en kolommen nog kan.
line_already_has = { $line } heeft al een { $digits }.
line_rest = { $line } mist nog de { $digits }, en dat moet uit { $cage } komen. Voor { $squares } blijft over: { $equation }.
line_rest_beside = Naast de { $taken } in { $other } mist { $line } nog de { $digits }, en dat moet uit { $cage } komen. Voor { $squares } blijft over: { $equation }.
leaves_for_others =
    { $count ->
        [one] Voor het andere vakje blijft over: { $equation }.
       *[other] Voor de andere vakjes blijft over: { $equation }.
    }

hidden_sum =
    { $count ->
        [2] { $cage } is een som: { $target } is te groot voor een verschil of quotiënt, en geen product van twee verschillende cijfers.
       *[other] { $cage } is een som: { $target } is geen product van { digit_count } cijfers die hier passen.
    }
hidden_product =
    { $is_too_big ->
        [yes] { $cage } is een product: { $target } is te groot voor een som.
       *[no] { $cage } is een product: { $target } is te klein voor een som.
    }
hidden_difference = { $cage } is een verschil: anders kom je met twee ongelijke cijfers niet uit op { $target }.
hidden_as =
    { $sign ->
        [Add] { $target } alleen als som
        [Subtract] { $target } alleen als verschil
        [Multiply] { $target } alleen als product
       *[Divide] { $target } alleen als quotiënt
    }
hidden_signs = In deze blokken kan { $signs }.

ways_shown =
    { $count ->
        [1] Je kunt { $cage } maar op één manier vullen, zie hieronder.
       *[other] Je kunt { $cage } maar op { $count } manieren vullen, zie hieronder.
    }
ways_left_shown =
    { $count ->
        [1] Alleen de manier hieronder blijft over.
       *[other] Alleen de { $count } manieren hieronder blijven over.
    }
ways_listed = In de lege vakjes van { $cage } komt, in leesvolgorde: { $ways }.
every_way_leaves = Dus { $square } kan alleen { $digits } zijn.
every_way_puts = Bij elke manier krijg je { $digits } in { $line }, dus in de rest van { $line } is daar geen plek meer voor.
many_ways_lack = Je kunt { $cage } nog op { $count } manieren vullen, maar nooit met { $losses }.
many_ways_lack_these = Houd alleen de cijfers die voorkomen in de { $count } manieren om { $cage } te vullen.
many_ways_put = Bij alle { $count } manieren om { $cage } te vullen, krijg je { $digits } in { $line }.

line_total =
    { $is_product ->
        [yes] In { $line } staan 1 tot en met { $size }, met als product { $whole }.
       *[no] In { $line } staan 1 tot en met { $size }, samen { $whole }.
    }
line_comes_to =
    { $is_product ->
        [yes] Het product van { $line } is { $whole }.
       *[no] De som van { $line } is { $whole }.
    }
each_line_makes = De cijfers 1 tot en met { $size } zijn samen { $total }.
lines_total =
    { $is_product ->
        [yes] Het product van { $lines } is { $whole }.
       *[no] De som van { $lines } is { $whole }.
    }
missing_product = In { $line } moeten nog de { $digits }, met als product { $whole }.
gaps_multiply_to = Het product van de lege vakjes in { $line } is { $digits }.
gaps_add_up_to = De cijfers die in { $lines } ontbreken, zijn samen { $equation }.
cancel_out = Deel het totaal door { $equation }.
cage_holds = { $cage } kan alleen { $digits } bevatten.
rest_holds = Reken uit: { $equation }. De rest van { $cage } bevat dus { $digits }.
cage_as = { $cage } ({ $digits })
rest_of_cage = de rest van { $cage }
placed_digit = de { $digit }
placed_digits = de omcirkelde cijfers
spoken_placed_digits = de cijfers die er al staan
tinted_squares = de gekleurde vakjes
other_tinted_cages = de andere gekleurde blokken
tinted_and_circled = de gekleurde blokken en omcirkelde cijfers
parts_make =
    { $count ->
        [1] { $parts } komt uit op { $equation }.
       *[other] { $parts } komen uit op { $equation }.
    }
so_one_makes = Dus { $square } is { $equation }.
so_some_make = Dus { $squares } komen uit op { $equation }.
so_one_outside = { $square } valt erbuiten en is dus { $equation }.
so_some_outside = { $squares } vallen erbuiten en geven dus { $equation }.
so_part_makes = Voor de lege vakjes van { $cage } blijft daar over: { $equation }.
so_cage_makes = Voor { $cage } blijft over: { $equation }.
parity_needs = De lege vakjes van { $line } zijn samen { $left }.
parity_others =
    { $count ->
        [0] Alle andere blokken dragen een even getal bij.
        [one] Van de andere blokken draagt alleen { $cages } een oneven getal bij.
       *[other] Van de andere blokken dragen er { $count } een oneven getal bij.
    }
parity_so =
    { $is_odd ->
        [yes] De bijdrage van { $cage } is dus oneven.
       *[no] De bijdrage van { $cage } is dus even.
    }
beside = In { $line } gebruikt { $other } de cijfers { $groups }.
range =
    { $is_least ->
        [yes] De andere vakjes geven daar minstens { $equation }. Voor de lege vakjes van { $cage } blijft daar hoogstens { $limit } over.
       *[no] De andere vakjes geven daar hoogstens { $equation }. Voor de lege vakjes van { $cage } blijft daar minstens { $limit } over.
    }
cage_adds_up_by_cases = De lege vakjes van { $cage } hebben daar als som { $sums }.
known_squares_make = De andere bekende vakjes geven daar { $equation }.
cases_leave = Voor de lege vakjes van { $cage } blijft daar { $shares } over.

suppose = Stel dat { $square } { a_digit } is.
see_what_follows = Kijk wat daaruit volgt.
forces =
    { $count ->
        [one] Dan ligt het cijfer tussen haakjes vast.
       *[other] Dan liggen de { $count } cijfers tussen haakjes vast.
    }
spoken_forces = Daaruit volgt: { $list }.
then_no_digit = Voor { $square } blijft dan geen cijfer over.
the_crossed_square = het vakje met het kruis
then_no_place = In { $line } is dan geen plek voor { a_digit }.
then_no_way = Met de cijfers die over zijn, komt { $cage } dan niet meer uit.
then_every_way_fails = Hoe je dan ook verdergaat, vroeg of laat loop je vast.

something_is_wrong =
    { $count ->
        [one] Er klopt iets niet op het bord. Verbeter dat liever eerst.
       *[other] Er kloppen { $count } dingen niet op het bord. Verbeter die liever eerst.
    }
wrong_digit = De { $digit } in { $square } is fout.
first_wrong_digit = De eerste fout was de { $digit } in { $square }.
struck_right_note = Je hebt de notitie weggestreept die in { $square } hoort.
no_short_reason = Daar is geen korte reden voor gevonden.
as_it_was = De uitleg gaat uit van het bord zoals het toen was.
others_left_out = De andere fouten blijven buiten beschouwing.
left_out =
    { $count ->
        [1] Het cijfer in { $squares } is fout en blijft dus buiten beschouwing.
       *[other] De cijfers in { $squares } zijn fout en blijven dus buiten beschouwing.
    }
mistakes_found =
    { $count ->
        [0] Tot nu toe geen fouten.
        [one] Er zit een fout in { $squares }.
       *[other] Er zitten { $count } fouten in { $squares }.
    }
which_digit = Welk cijfer? Tik op de toets om te zien waarom het niet kan.
nothing_rules_out = Tot nu toe sluit niets { a_digit } in { $square } uit.
cage_is_done = { $cage } is af, en het klopt.
well_done = Goed zo! Je hebt de { $digit } gevonden.

### Each name has one form, so FORM is not used. Cage, case, ligne and colonne are all feminine.
### Never put "de" or "à" before a name that can start with "les" ($start, $lines, $bases, $crossing, or $line in a total),
### nor "de" or "que" before one that can start with "un" or "une" (a_digit, $copies, $reason, some_squares).
### After a negative, SWAP turns a list's "ou" into "ni": "pas de 2, de 3 ni de 6". It also gives each digit of a list its article.

this_square =
    { $count ->
        [1] cette case
       *[other] ces cases
    }
the_other_square = l’autre case
some_squares =
    { $count ->
        [1] une case
       *[other] { digit_count } cases
    }
marked_square = la case marquée « ? »
some_of_its_squares =
    { $count ->
        [1] une de ses cases
       *[other] { digit_count } de ses cases
    }
written_cage =
    { $which ->
        [Upper] la cage { $clue } du haut
        [Lower] la cage { $clue } du bas
        [Left] la cage { $clue } de gauche
        [Right] la cage { $clue } de droite
       *[Only] la cage { $clue }
    }
# SWAP drops the noun that square_in_a_list starts with.
spoken_cage_at = la cage en { SWAP($square, "la case ", "") } ({ $clue })
named_cage_at = la cage { $clue } en { $square }
line_called =
    { $is_row ->
        [yes] la ligne { $name }
       *[no] la colonne { $name }
    }
lines_called =
    { $is_row ->
        [yes] les lignes { $names }
       *[no] les colonnes { $names }
    }
first_to_last = { $first } à { $last }
line_label =
    { $is_row ->
        [yes] lig. { $number }
       *[no] col. { $number }
    }
a_digit = un { $digit }
copies =
    { $count ->
        [1] { a_digit }
       *[other] { digit_count } { $digit }
    }
or_else = { $first }, ou { $second }
spoken_arithmetic =
    { $sign ->
        [Add] { $first } plus { $second }
        [Subtract] { $first } moins { $second }
        [Multiply] { $first } fois { $second }
       *[Divide] { $first } divisé par { $second }
    }
spoken_equation = { $sum } égale { $result }
spoken_in_order = { $first } puis { $second }
digits_in_square = un { SWAP(SWAP($digits, ", ", ", un "), " ou ", " ou un ") } dans { $square }

ask_single = { $square } forme une cage à elle seule. Quel chiffre y mettre ?
ask_last = Que doit valoir la dernière case de { $cage } ?
ask_missing = Quel chiffre manque dans { $line } ?
ask_crossing = Parcourez { $line } et { $other }. Quel chiffre reste-t-il pour { $square } ?
ask_notes = Regardez les notes de { $square }. Quel chiffre reste-t-il ?
ask_place = Où peut aller le { $digit } dans { $line } ?
ask_cage = Quels chiffres { $cage } peut-elle contenir ? Lequel convient pour { $square } ?
ask_total =
    { $is_product ->
        [yes] Quel produit faut-il obtenir dans { $line }, et que reste-t-il alors pour { $square } ?
       *[no] Quelle somme faut-il obtenir dans { $line }, et que reste-t-il alors pour { $square } ?
    }
ask_making = Comment remplir { $cage } ?
ask_bounds = Quels chiffres sont trop grands ou trop petits pour { $cage } ?
ask_needed = Quel chiffre { $cage } doit-elle contenir ?
ask_taken = Quels chiffres { $cage } prend-elle dans { $line } ?
ask_naked_set = Quelles cases de { $line } se partagent les mêmes chiffres ?
ask_hidden_set = Quels chiffres de { $line } ne vont que dans les mêmes cases ?
ask_chain = Où mène une chaîne de cases à deux chiffres possibles ?
ask_trial = Quel chiffre enfreint une règle quand on l’essaie ?
ask_ruled_out = Quels chiffres pouvez-vous écarter dans { $square } ?
ask_what_follows = Qu’en déduisez-vous pour { $square } ?
ask_route = Il faut { $steps } étapes. Commencez par { $start }.
ask_route_from_few_sets = Il faut { $steps } étapes. Commencez par { $start }, qui a peu de combinaisons.
ask_route_by_another = Il faut { $steps } étapes, et une autre question vient d’abord.
ask_refusing_cages = Il faut un { $digit } dans { $line }. Quelles cages ne peuvent pas l’y accueillir ?
why_one_place = Pourquoi les notes ne laissent-elles qu’une place au { $digit } dans { $line } ?
why_one_note = Pourquoi { $square } n’a-t-elle qu’une note ?

leaves_fewer_places = Il reste ainsi moins de places pour le { $digit } dans { $line }.
why_no_note = Voilà pourquoi le { $digit } n’y est pas noté.
is_down_to = { $square } ne peut plus valoir que { $digits }.
helps_with = Cela servira ensuite pour { $start }.

look_at = Regardez { $start }.

so_it_is = Donc { $square } vaut { $digit }.
so_it_is_not = Donc { $square } ne vaut pas { $digit }.
line_has_the_rest = { $line } contient déjà le { SWAP(SWAP($digits, ", ", ", le "), " et ", " et le ") }, donc { $square } vaut { $digit }.
lines_have_the_rest = { $line } contient le { SWAP(SWAP($digits, ", ", ", le "), " et ", " et le ") }, et { $other } contient le { SWAP(SWAP($others, ", ", ", le "), " et ", " et le ") }. Donc { $square } vaut { $digit }.
only_noted_one = Parmi ces chiffres, seul le { $digit } est noté dans { $square }.
leaves_one_note = Il ne reste que le { $digit } dans { $square }.
only_that_will_do = Seul le { $digit } convient.
that_leaves = Il reste { $list }.
summary_of_digit = Regardez { $start } : { $square } vaut { $digit }.
summary_of_notes = Regardez { $start } pour barrer le { SWAP(SWAP($digits, ", ", ", le "), " et ", " et le ") } aux endroits marqués dans { $squares }.

line_lacks_one = Il ne manque que le { $digit } dans { $line }, donc { $square } vaut { $digit }.
line_lacks = Dans { $line }, il ne manque que le { SWAP(SWAP($digits, ", ", ", le "), " et ", " et le ") }.
lone_note = Le { $digit } est la seule note qui reste dans { $square }.
was_down_to = { $square } ne pouvait plus valoir que { $digits }.
already_in_line = { $line } contient déjà { a_digit }.
line_needs_digit = Il faut { a_digit } dans { $line }.
no_multiple = { $cage } ne peut pas en contenir, car { $target } n’est pas divisible par { $digit }.
spoken_no_multiples = Pour { $cages }, le résultat n’est pas divisible par { $digit }.
clues_no_multiple = Les résultats { $clues } ne sont pas divisibles par { $digit }.
refused_by_size =
    { $is_too_much ->
        [yes] Avec { a_digit } dans { $cage }, il resterait { $left } : trop pour { some_squares }.
       *[no] Avec { a_digit } dans { $cage }, il resterait { $left } : trop peu pour { some_squares }.
    }
refused_by_product = Le reste de { $cage } fait { $left }, qui n’est pas divisible par { $digit }.
refused_by_sum =
    { $is_started ->
        [yes] Il ne manque que { $left } à { $cage } : trop peu pour { a_digit }.
       *[no] La somme de { $cage } est trop petite pour { a_digit }.
    }
refused_by_partner = { $cage } contient { a_digit }, il lui faut donc un { SWAP(SWAP($partners, ", ", ", un "), " ou ", " ou un ") }.
lines_have_digit =
    { $count ->
        [one] { $lines } contient déjà { a_digit }.
       *[other] { $lines } contiennent déjà { a_digit }.
    }
notes_have_no =
    { $count ->
        [one] { $squares } n’a pas de { $digit } en note.
       *[other] { $squares } n’ont pas de { $digit } en note.
    }
notes_lack = Il n’y a pas de { SWAP(SWAP($digits, ", ", ", de "), " ou ", " ni de ") } dans ses notes.
notes_are_trimmed = Chaque case garde ce que sa ligne et sa colonne permettent.
refused_by_sets =
    { $is_started ->
        [yes] Le reste de { $cage } doit contenir { $sets }, donc pas de { $digit }.
       *[no] { $cage } doit contenir { $sets }, donc pas de { $digit }.
    }
other_empty_squares =
    { $count ->
        [one] l’autre case vide
       *[other] les autres cases vides
    }
circled_have_one =
    { $is_row ->
        [yes] Les { $digit } entourés bloquent leurs colonnes.
       *[no] Les { $digit } entourés bloquent leurs lignes.
    }
naked_set =
    { $is_by_lines ->
        [yes] Dans { $line }, vu les chiffres alignés avec elles, { $squares } ne peuvent valoir que { $digits }. Elles se les partagent.
       *[no] Dans { $line }, { $squares } ne peuvent valoir que { $digits }. Elles se partagent ces chiffres.
    }
claim_follows = Donc pas de { SWAP(SWAP($digits, ", ", ", de "), " ou ", " ni de ") } dans le reste de { $line }.
hidden_set = Dans { $line }, les chiffres { $digits } ne peuvent aller que dans { $squares }. Ces cases ne contiennent donc rien d’autre.
fish = Dans { $bases }, les { $digit } ne peuvent aller que dans { $crossing }. Chacune y trouve son { $digit }, donc pas de { $digit } ailleurs dans { $crossing }.
chain_start = Si { $square } ne vaut pas { $digit }, les maillons valent forcément { $digits }.
spoken_chain_start = Si { $square } ne vaut pas { $digit }, il y a forcément { $digits }.
chain_first = le premier maillon
chain_end = L’un des deux bouts vaut donc { $digit }. Toute case alignée avec les deux perd ce chiffre : c’est le cas de { $squares }.

single_square = Une case isolée donne directement son chiffre, donc { $square } vaut { $digit }.
last_of_total = { $cage } contient déjà un { SWAP(SWAP($digits, ", ", ", un "), " et ", " et un ") }. Or { $equation }.
last_of_pair = { $cage } contient { a_digit }, donc { $square } doit valoir { $digits }.
last_of_several = { $cage } contient un { SWAP(SWAP($digits, ", ", ", un "), " et ", " et un ") }, donc ses chiffres sont forcément { $sets }.
so_it_is_one_of = Donc { $square } vaut { $digits }.
rest_must_make = Le reste de { $cage } doit faire { $left }.
rest_must_still_make = Un 1 ne change pas un produit, donc le reste de { $cage } doit faire { $left }.
cage_must_be = { $cage } doit contenir { $sets }.
that_must_be = Les chiffres sont forcément { $sets }.
with_digit_must_be = Avec { a_digit }, { $cage } doit contenir { $sets }.
no_room_so_cage =
    { $seen_in ->
        [Circle] Vu le chiffre entouré, { $cage } n’a pas de place pour { SWAP($reason, " ou ", " ni ") } : elle contient donc { $sets }.
        [Circles] Vu les chiffres entourés, { $cage } n’a pas de place pour { SWAP($reason, " ou ", " ni ") } : elle contient donc { $sets }.
        [Notes] Vu ses notes, { $cage } n’a pas de place pour { SWAP($reason, " ou ", " ni ") } : elle contient donc { $sets }.
       *[Both] { $cage } n’a pas de place pour { SWAP($reason, " ou ", " ni ") } : elle contient donc { $sets }.
    }
no_room_so_that =
    { $seen_in ->
        [Circle] Vu le chiffre entouré, pas de place pour { SWAP($reason, " ou ", " ni ") } : les chiffres sont donc { $sets }.
        [Circles] Vu les chiffres entourés, pas de place pour { SWAP($reason, " ou ", " ni ") } : les chiffres sont donc { $sets }.
        [Notes] Vu les notes, pas de place pour { SWAP($reason, " ou ", " ni ") } : les chiffres sont donc { $sets }.
       *[Both] Il n’y a pas de place pour { SWAP($reason, " ou ", " ni ") } : les chiffres sont donc { $sets }.
    }
splits_into = Décomposé au maximum, { $number } s’écrit { $primes }.
every_set_has = Chaque combinaison contient { $copies }, donc pas de { SWAP(SWAP($digits, ", ", ", de "), " ou ", " ni de ") } dans le reste de { $line }.
each_set_has = Chaque combinaison contient { a_digit }.
barred = Mais { $square } ne peut pas valoir { SWAP($digits, " ou ", " ni ") } : il reste { $sets }.
clashing = Mais avec { $sets }, l’autre cage n’aurait plus aucune paire.
only_these_come_to =
    { $is_product ->
        [yes] On n’obtient un produit de { $share } qu’avec { $sets }.
       *[no] On n’obtient une somme de { $share } qu’avec { $sets }.
    }
only_pair_fits = Pour obtenir à la fois cette part et le résultat de la cage, il faut { $sets }.
line_has_cage_must_be = { $line } a déjà le { SWAP(SWAP($digits, ", ", ", le "), " et ", " et le ") }, donc { $cage } doit contenir { $sets }.
line_has_that_must_be = { $line } a déjà le { SWAP(SWAP($digits, ", ", ", le "), " et ", " et le ") }, donc les chiffres sont { $sets }.
nothing_fits = Aucun des chiffres qui y restent ne le permet.
non_factor = { $left } n’est pas divisible par { SWAP(SWAP($digits, ", ", ", par "), " ou ", " ni par ") }, donc pas de { SWAP(SWAP($digits, ", ", ", de "), " ou ", " ni de ") } dans { $cage }.
non_factor_of_rest = Or { $left } n’est pas divisible par { SWAP(SWAP($digits, ", ", ", par "), " ou ", " ni par ") }, donc pas de { SWAP(SWAP($digits, ", ", ", de "), " ou ", " ni de ") } dans ses cases vides.
would_repeat = { $set } mettrait deux fois le même chiffre dans une ligne ou une colonne.
no_repeats = Un chiffre ne se répète jamais dans une ligne ou une colonne.
too_big =
    { $count ->
        [1] Les autres cases vides de { $cage } font au moins { $others }, donc { $squares } vaut au plus { $limit }.
       *[other] Prenez une case parmi { $squares } : dans { $cage }, les autres font au moins { $others }. Chacune vaut donc au plus { $limit }.
    }
too_small =
    { $count ->
        [1] Les autres cases vides de { $cage } font au plus { $others }, donc { $squares } vaut au moins { $limit }.
       *[other] Prenez une case parmi { $squares } : dans { $cage }, les autres font au plus { $others }. Chacune vaut donc au moins { $limit }.
    }
other_one_is =
    { $is_too_big ->
        [yes] Dans { $cage }, { $other } vaut au moins { $others }. Donc { $square } vaut au plus { $limit }.
       *[no] Dans { $cage }, { $other } vaut au plus { $others }. Donc { $square } vaut au moins { $limit }.
    }
partner = Dans { $cage }, { $other } vaut { $digits }. Donc { $square } doit valoir { $partners }.
partner_by_lines = Dans { $cage }, vu sa ligne et sa colonne, { $other } ne peut valoir que { $digits }. Donc { $square } doit valoir { $partners }.
unpartnered = Dans { $cage }, si { $square } valait { $digit }, il faudrait un { SWAP(SWAP($partners, ", ", ", un "), " ou ", " ou un ") } dans { $other }.
no_partner = Dans { $cage }, aucun chiffre ne va avec { a_digit }.
partner_too_big = Dans { $cage }, { a_digit } devrait aller avec { $left }.
would_have_to_make = Avec { a_digit } dans { $square }, le reste de { $cage } devrait faire { $left }.
can_make_at_most =
    { $is_taken ->
        [yes] Sans second { $digit } aligné avec lui, les autres cases font au plus { $most }.
       *[no] Or les autres cases font au plus { $most }.
    }
can_make_at_least =
    { $is_taken ->
        [yes] Sans second { $digit } aligné avec lui, les autres cases font au moins { $least }.
       *[no] Or les autres cases font au moins { $least }.
    }
takes_lacking = Il faudrait { $sets }, mais il n’y a pas de place pour { SWAP($digits, " ou ", " ni ") }.
another = un autre { $digit }
no_set_makes = On n’obtient pas ce nombre en { digit_count } chiffres sans répétition dans une ligne ou colonne.
unmatched = L’une des deux cases vaut { $digits }, donc l’autre demanderait { $needed }, qui ne peut pas y aller.
needs_factor = { $left } est divisible par { $factor }, il faut donc { copies } dans { $cage }.
needs_another = { $left } est divisible par { $digit }, il faut donc un autre { $digit } dans { $cage }.
needs_in_square =
    { $count ->
        [1] Le { $digit } de la cage va donc dans { $square }.
       *[other] Les { $digit } de la cage ne peuvent pas être alignés, donc l’un d’eux va dans { $square }.
    }
needs_in_line = Le { $digit } de la cage est donc dans { $line } : pas de { $digit } dans le reste de { $line }.
fits_only_in_line = Le { $digit } de la cage ne peut aller que dans { $line }, donc pas de { $digit } dans le reste de { $line }.
fits_only_in_square = Le { $digit } de la cage ne peut aller que dans { $square }.
only_one_can_take =
    { $count ->
        [1] Seule { $square } peut recevoir ce { $digit }.
       *[other] Chaque combinaison contient { a_digit }, et seule { $square } peut le recevoir.
    }
repeats_in_line = Les { $digit } de la cage ne peuvent pas être alignés, donc l’un d’eux est dans { $line } : pas de { $digit } dans le reste de { $line }.
repeats_in_lines = Les { $digit } de la cage ne peuvent pas être alignés, donc { $lines } en reçoivent un chacune. Pas de { $digit } dans leurs autres cases.
only_cage_supplies = Il faut { a_digit } dans { $line }, et seule { $cage } peut le recevoir.
only_cage_supplies_several = Il faut le { SWAP(SWAP($digits, ", ", ", le "), " et ", " et le ") } dans { $line }, et seule { $cage } peut les recevoir.
only_cage_is_left = Le { $digit } est donc dans { $cage }.
no_second =
    { $is_product ->
        [yes] Il reste { $left }, qui n’est pas divisible par { $digit }. Donc pas de { $digit } dans { $squares }.
       *[no] Il reste { $left } : trop peu pour un deuxième. Donc pas de { $digit } dans { $squares }.
    }
left_does_not_divide = { $left } n’est pas divisible par { SWAP(SWAP($digits, ", ", ", par "), " ou ", " ni par ") }, donc pas de { SWAP(SWAP($digits, ", ", ", de "), " ou ", " ni de ") } dans la cage.
too_little_for = Chacune vaut au moins 1, donc aucune ne peut valoir { SWAP($digits, " ou ", " ni ") }.
known_part = Dans { $cage }, { $known } se partagent les chiffres { $digits }. Il reste { $equation } pour { $squares }.
known_part_of_rest = { $known } se partagent les chiffres { $digits }. Il reste { $equation } pour { $squares }.
lines_leave = Vu sa ligne et sa colonne, { $square } ne peut valoir que { $digits }.
note_first = Notez ce que les lignes et les colonnes permettent.
line_already_has = { $line } contient déjà le { SWAP(SWAP($digits, ", ", ", le "), " et ", " et le ") }.
line_rest = Il manque le { SWAP(SWAP($digits, ", ", ", le "), " et ", " et le ") } à { $line }, à placer forcément dans { $cage }. Il reste { $equation } pour { $squares }.
line_rest_beside = À part le { SWAP(SWAP($taken, ", ", ", le "), " et ", " et le ") } dans { $other }, il manque le { SWAP(SWAP($digits, ", ", ", le "), " et ", " et le ") } à { $line }, à placer forcément dans { $cage }. Il reste { $equation } pour { $squares }.
leaves_for_others =
    { $count ->
        [one] Il reste { $equation } pour son autre case.
       *[other] Il reste { $equation } pour ses autres cases.
    }

hidden_sum =
    { $count ->
        [2] { $cage } est une somme : { $target } est trop grand pour une différence ou un quotient, et n’est pas le produit de deux chiffres distincts.
       *[other] { $cage } est une somme : ici, { digit_count } chiffres ne peuvent pas avoir pour produit { $target }.
    }
hidden_product =
    { $is_too_big ->
        [yes] { $cage } est un produit : { $target } est trop grand pour une somme.
       *[no] { $cage } est un produit : { $target } est trop petit pour une somme.
    }
hidden_difference = { $cage } est une différence : c’est la seule façon d’obtenir { $target } avec deux chiffres distincts.
hidden_as =
    { $sign ->
        [Add] { $target } par une somme
        [Subtract] { $target } par une différence
        [Multiply] { $target } par un produit
       *[Divide] { $target } par un quotient
    }
hidden_signs = Dans ces cages, on obtient forcément { $signs }.

ways_shown =
    { $count ->
        [1] Il n’y a qu’une façon de remplir { $cage }, montrée ci-dessous.
       *[other] Il n’y a que { $count } façons de remplir { $cage }, montrées ci-dessous.
    }
ways_left_shown =
    { $count ->
        [1] Il ne reste que la façon ci-dessous.
       *[other] Il ne reste que les { $count } façons ci-dessous.
    }
ways_listed = Dans l’ordre de lecture, les cases vides de { $cage } valent forcément { $ways }.
every_way_leaves = Donc { $square } ne peut valoir que { $digits }.
every_way_puts = Chaque façon place { $digits } dans { $line }, il n’y en a donc pas dans le reste de { $line }.
many_ways_lack = Il reste { $count } façons de remplir { $cage }, et aucune ne met { SWAP($losses, " ou ", " ni ") }.
many_ways_lack_these = Ne gardez que les chiffres présents dans les { $count } façons de remplir { $cage }.
many_ways_put = Les { $count } façons de remplir { $cage } placent toutes { $digits } dans { $line }.

line_total =
    { $is_product ->
        [yes] { $line } contient les chiffres de 1 à { $size }, dont le produit est { $whole }.
       *[no] { $line } contient les chiffres de 1 à { $size }, dont la somme est { $whole }.
    }
line_comes_to =
    { $is_product ->
        [yes] { $line } a pour produit { $whole }.
       *[no] { $line } a pour somme { $whole }.
    }
each_line_makes = La somme des chiffres de 1 à { $size } est { $total }.
lines_total =
    { $is_product ->
        [yes] Ensemble, { $lines } ont pour produit { $whole }.
       *[no] { $lines } totalisent { $whole }.
    }
missing_product = Dans { $line }, il manque les chiffres { $digits }, dont le produit est { $whole }.
gaps_multiply_to = Dans { $line }, les cases vides ont pour produit { $digits }.
gaps_add_up_to = Dans { $lines }, les chiffres manquants totalisent { $equation }.
cancel_out = Simplifiez par { $equation }.
cage_holds = { $cage } ne peut contenir que { $digits }.
rest_holds = { $equation }, donc le reste de { $cage } contient { $digits }.
cage_as = { $cage } ({ $digits })
rest_of_cage = le reste de { $cage }
placed_digit = le { $digit }
placed_digits = les chiffres entourés
spoken_placed_digits = les chiffres déjà placés
tinted_squares = les cases colorées
other_tinted_cages = les autres cages colorées
tinted_and_circled = les cages colorées et les chiffres entourés
parts_make =
    { $count ->
        [1] { $parts } fait { $equation }.
       *[other] { $parts } font { $equation }.
    }
so_one_makes = Donc { $square } vaut { $equation }.
so_some_make = Donc { $squares } font { $equation }.
so_one_outside = Donc { $square }, qui dépasse, vaut { $equation }.
so_some_outside = Donc { $squares }, qui dépassent, font { $equation }.
so_part_makes = Il reste { $equation } pour les cases vides de { $cage } qui s’y trouvent.
so_cage_makes = Il reste { $equation } pour { $cage }.
parity_needs = Dans { $line }, les cases vides totalisent { $left }.
parity_others =
    { $count ->
        [0] Toutes les autres cages apportent une part paire.
        [one] Parmi les autres cages, seule { $cages } apporte une part impaire.
       *[other] Parmi les autres cages, { digit_count } apportent une part impaire.
    }
parity_so =
    { $is_odd ->
        [yes] La part de { $cage } est donc impaire.
       *[no] La part de { $cage } est donc paire.
    }
beside = Dans { $line }, { $other } prend { $groups }.
range =
    { $is_least ->
        [yes] Les autres cases y font au moins { $equation } : il y reste au plus { $limit } pour les cases vides de { $cage }.
       *[no] Les autres cases y font au plus { $equation } : il y reste au moins { $limit } pour les cases vides de { $cage }.
    }
cage_adds_up_by_cases = Les cases vides de { $cage } y totalisent { $sums }.
known_squares_make = Les autres cases connues y font { $equation }.
cases_leave = Il y reste donc { $shares } pour les cases vides de { $cage }.

suppose = Supposons que { $square } vaille { $digit }.
see_what_follows = Voyons ce qui en découle.
forces =
    { $count ->
        [one] Cela impose le chiffre entre parenthèses.
       *[other] Cela impose les { $count } chiffres entre parenthèses.
    }
spoken_forces = Cela impose { $list }.
then_no_digit = Il ne reste alors aucun chiffre pour { $square }.
the_crossed_square = la case marquée d’une croix
then_no_place = Il n’y a alors plus de place pour { a_digit } dans { $line }.
then_no_way = On ne peut alors plus compléter { $cage } avec les chiffres qui lui restent.
then_every_way_fails = Quoi qu’on fasse ensuite, on finit par enfreindre une règle.

something_is_wrong =
    { $count ->
        [one] Il y a une erreur dans la grille. Mieux vaut la corriger avant de continuer.
       *[other] Il y a { $count } erreurs dans la grille. Mieux vaut les corriger avant de continuer.
    }
wrong_digit = Le { $digit } de { $square } est faux.
first_wrong_digit = La première erreur est le { $digit } de { $square }.
struck_right_note = Vous avez barré la bonne note dans { $square }.
no_short_reason = Aucune explication courte n’a été trouvée.
as_it_was = L’explication part de la grille telle qu’elle était alors.
others_left_out = Les autres erreurs sont laissées de côté.
left_out =
    { $count ->
        [1] Le chiffre placé dans { $squares } est faux, il est donc laissé de côté.
       *[other] Les chiffres placés dans { $squares } sont faux, ils sont donc laissés de côté.
    }
mistakes_found =
    { $count ->
        [0] Aucune erreur pour l’instant.
        [one] Il y a une erreur dans { $squares }.
       *[other] Il y a { $count } erreurs, dans { $squares }.
    }
which_digit = Quel chiffre ? Appuyez sur sa touche pour voir ce qui l’exclut.
nothing_rules_out = Pour l’instant, rien n’exclut { a_digit } dans { $square }.
cage_is_done = { $cage } est terminée, et elle est juste.
well_done = C’est ça ! Vous avez trouvé le { $digit }.

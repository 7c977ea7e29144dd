hint = Hint
check_board = Bord nakijken
reveal_square = Vakje onthullen
show_me = Laat zien
fill_it_in = Vul in
this_cage = Dit blok
help_with_this_cage = Hulp bij dit blok
why_not = Waarom niet?
why_not_this_digit = Waarom dit cijfer niet?
why_not_title = Waarom geen { $digit }?
why_not_key = Waarom geen { $digit }?
mistakes_title =
    { $count ->
        [one] Een fout
       *[other] { $count } fouten
    }
fix_them =
    { $count ->
        [one] Verbeter
       *[other] Verbeter ze
    }
next_step = Verder
previous_step = Vorige
title_of_step = { $title } · { $number } van { $count }
lesson = Les
find_the_mistake = Zoek de fout
rewind =
    { $moves ->
        [one] { $moves } zet terug
       *[other] { $moves } zetten terug
    }
enter_digit = Vul { $digit } in
update_notes = Werk notities bij
technique_title =
    { $technique ->
        [LongListing] Alle manieren
        [InLine] Staat er al
        [Fish] Rijen en kolommen
        [TotalByCases] Som per geval
       *[other] Uitproberen
    }

learn = Leren
the_path = Het leerpad
chapter_title =
    { $chapter ->
        [FirstSteps] Eerste stappen
        [ToEasy] Naar niveau Simpel
        [BiggerGrids] Grotere roosters
        [ToMedium] Naar niveau Normaal
        [ToExpert] Lastig en Expert
       *[Beyond] Meester en verder
    }
chapter_summary =
    { $chapter ->
        [FirstSteps] De regels, en optellen in een 3×3
        [ToEasy] Wat een opgave je vertelt
        [BiggerGrids] Grote blokken en totalen
        [ToMedium] Redeneren met notities
        [ToExpert] Verborgen paren, producten en meer
       *[Beyond] De zwaarste op papier
    }
stops_done = { $done } van { $count } klaar
puzzle_title =
    { $puzzle ->
        [Sums] Een 3×3 met alleen +
        [SumsAndDifferences] Een 4×4 met + en −
        [Coached] Een spel met begeleiding
       *[other] Een puzzel van { dimensions }
    }
puzzle_summary =
    { $puzzle ->
        [Sums] Je eerste puzzel op eigen kracht
        [SumsAndDifferences] Bij − zoek je het verschil tussen twee cijfers
        [Coached] Waar je begint, en wanneer je notities maakt
       *[other] Groter, maar niets nieuws
    }
puzzle_needs = Je hebt ‘{ $technique }’ nodig
puzzle_prompt = Ergens in deze puzzel heb je ‘{ $technique }’ nodig.
skip_ahead = Spring verder
skip_ahead_body = Je hebt niveau { level_name } zonder hulp opgelost. Pak het leerpad daar op
level_stop = Los een puzzel op dit niveau op
onward_to =
    { $is_a_game ->
        [yes] Nu een puzzel
       *[no] Volgende les
    }
done = Klaar

tutorial = Introductie
tutorial_summary = Een eerste spel, in twee minuten
tutorial_badge = Go
skip = Sla over
tutorial_done_title = Het is je gelukt
tutorial_done_body = Dat waren alle regels. Loop je ooit vast, dan leert Hint je de volgende stap.
tutorial_task =
    { $task ->
        [Single] In elke rij en kolom staan 1 tot en met 4 elk één keer. Dikke randen vormen blokken. Bij een los vakje neem je het getal over: tik erop en dan op 3.
        [Row] ‘7+’ is een som: de cijfers zijn samen 7, dus 3 en 4. Geen cijfer mag twee keer in een rij staan. Welk komt in het gemarkeerde vakje?
        [Sum] Maak nu het blok af. De twee cijfers zijn samen 7.
        [Notes] ‘12×’ betekent keer: 3×4 is 12. Maar in welke volgorde? Zet Notities aan en noteer de 3 en de 4 in het gemarkeerde vakje.
        [AnotherSingle] Met notities onthoud je wat nog kan. Zet Notities uit en vul dit losse vakje in.
        [Column] Ook in een kolom mag geen cijfer dubbel staan. Welke van je twee notities is dus goed? Vul die in.
        [Product] Maak het blok af. Het product van de twee cijfers is 12.
        [Quotient] Het teken achter de 4 betekent delen: het ene cijfer gedeeld door het andere is 4. Dit zijn dus 4 en 1. Aan de rijen zie je welk waar komt.
        [Repeat] Een cijfer mag vaker in een blok staan, maar nooit in een rij of kolom. Deze drie zijn samen 5: zet 1 in de hoek en 2 aan beide kanten.
        [LastInRow] In elke rij staan 1, 2, 3 en 4. Welk cijfer ontbreekt hier?
        [Difference] ‘1−’ is een verschil: de cijfers schelen 1. Het andere is 3, dus dit is 2 of 4. Kijk naar de kolom.
       *[OnYourOwn] Nu ken je alle regels. De laatste drie vakjes zijn voor jou.
    }
go_to = Ga naar { $squares }.
tutorial_mistake = Net niet: tik op Herstel.
not_yet = Eerst deze stap.
tutorial_answer =
    { $count ->
        [1] Tik op het gemarkeerde vakje en dan op { $digits }.
       *[other] Van boven af zijn de gemarkeerde vakjes { $digits }.
    }
tutorial_notes_answer = Tik op het gemarkeerde vakje. Zet Notities aan en tik op 3 en 4.

your_turn = Nu jij
not_quite = Net niet
what_is = Wat is ‘{ $technique }’?
what_follows = Wat eruit volgt
practise = Oefenen
try_it = Probeer
another_exercise = Nog een
thats_it = Goed zo
so_many_of = Goed zo · { $streak } van { $count } op rij
so_many_in_a_row =
    { $streak ->
        [1] Goed zo
       *[other] Goed zo · { $streak } op rij
    }
done_with_help = Gelukt. Probeer er nu een alleen
lesson_done = Drie op rij: de les is af
find_the_place = Zoek waar ‘{ $technique }’ werkt.
practise_entering =
    { $is_outside ->
        [yes] Vul het cijfer in van het vakje dat uitsteekt.
       *[no] Vul het cijfer in dat je vindt.
    }
practise_dividing = Streep in het blok de notities weg waar je de uitkomst niet precies door kunt delen.
square_first = Tik eerst op een vakje.
practise_crossing_out =
    { $lesson ->
        [Bounds] Streep in het blok de notities weg die te groot of te klein zijn voor de opgave.
        [Arrangements] Streep in het blok de notities weg die geen partner hebben.
        [Shortfall] Streep een notitie weg die te veel of te weinig overlaat voor de rest van het blok.
        [NakedPair] Zoek het paar en streep die cijfers weg in de rest van de lijn.
        [NakedTriple] Zoek het drietal en streep die cijfers weg in de rest van de lijn.
        [CageClaim] Welk cijfer moet in het blok? Streep het weg in de rest van de lijn.
        [CageNeeds] Welk cijfer moet in het blok? Streep het weg in de rest van de lijn.
        [HiddenPair] Zoek het paar en streep de andere notities in die vakjes weg.
        [OnlyCage] Eén blok moet de lijn een cijfer leveren. Streep weg wat dan niet meer kan.
        [CagePair] Streep weg wat niets overlaat voor het andere blok in de lijn.
        [FourCorners] Zoek het cijfer en streep het weg in de kruisende lijnen.
        [Chain] Volg de ketting en streep het cijfer weg in vakjes op één lijn met beide uiteinden.
        [LargerSets] Zoek de groep en streep weg wat dan in de lijn niet meer kan.
       *[other] Bereken de bijdrage van het laatste blok en streep de notities weg waarmee dat niet lukt.
    }
partly_crossed_out =
    { $count ->
        [one] Goed: dat volgt uit { $start }. Streep nog één notitie weg.
       *[other] Goed: dat volgt uit { $start }. Streep nog { digit_count } notities weg.
    }
must_stay = Nog niets sluit die { $digit } uit, dus die blijft staan: { $cage } kan nog { $set } bevatten.
cannot_go_there = Daar kan geen { $digit }.
already_right = Dat cijfer is al goed.
also_true = Dat klopt ook.

quiz_set = Welke van deze past in { $cage }?
quiz_one_set = Welk blok kun je maar op één manier maken: { $cages }?
quiz_needs_one = Waar moet een 1 in: { $cages }?
quiz_unused = Welk van deze cijfers kan nooit in { $cage } staan?
quiz_rest = In { $cage } staat al { a_digit }. Wat moet het product van de andere twee vakjes zijn?
cage_can_hold =
    { $count ->
        [1] { $cage } kan alleen { $sets } bevatten.
       *[other] Volgens de opgave kan { $cage } { $sets } bevatten.
    }
misses_the_clue = { $equation }, niet { $target }.
no_sign_makes = Met geen enkel teken komen { $digits } uit op { $target }.
digits_stop_at = Op dit bord gaan de cijfers tot en met { $size }, dus er is geen { $digit }.

tactic =
    { $tactic ->
        [FindTheMistake] Er klopt iets niet op het bord. Tik op Herstel, of laat Hint de fout zoeken.
        [SingleSquares] Begin altijd met de losse vakjes.
        [FinishACage] Maak elk blok af dat nog één leeg vakje heeft.
        [CheckTheLines] Kijk waar de rijen en kolommen het volst zijn.
        [CheckTheNotes] Door nieuwe cijfers vallen oude notities af.
        [FollowADigit] Volg één cijfer, langs de lijnen en opgaven waar het niet in kan.
        [ReadAClue] Zoek een opgave met weinig combinaties.
        [WriteNotes] Nu helpen notities. Zet Notities aan en noteer het antwoord op deze vraag.
       *[CrossOut] Houd je notities bij: streep weg wat niet meer past.
    }

five_minutes = Vijf minuten oefenen
five_minutes_body = Voor vandaag samengesteld uit je eigen lessen en spellen.
practice_starts_with = Vandaag: { $technique }
exercises_done = Oefeningen: { $done } van { $count } klaar
second_try = Een tweede poging
second_try_body = Een moment waarop je laatst in een spel vastliep
next_on_the_path = De volgende stap op je leerpad
done_for_today = Klaar voor vandaag
tomorrow = Zoals het er nu uitziet, oefen je morgen ‘{ $technique }’.
tomorrow_then = Daarna komt ‘{ $stop }’.

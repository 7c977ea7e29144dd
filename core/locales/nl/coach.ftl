next_row = Hierna: { $title }
spoken_next = Hierna: { $title }. { $reason }
next_lesson_for_hints = Een les, want dit kostte laatst { count_of_hints }
next_practice_for_hints = Oefenen, want dit kostte laatst { count_of_hints }
count_of_hints =
    { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }
next_lesson_on_path = De volgende les op je leerpad
next_level_on_path = Het volgende niveau op je leerpad
next_harder = De laatste drie lukten zonder hulp
next_keep_sharp = Oefen wat je het minst hebt gebruikt
studying_title = Je spel bekijken…
studying_body = Om te zien wat je hierna kunt doen

your_skills = Wat je al kunt
skills_summary = Hoe het met elke techniek gaat
standing =
    { $standing ->
        [WithHelp] Onlangs met hulp
        [Alone] Zelf gedaan
        [Met] Gezien
       *[Unmet] Nog niet gezien
    }
tally_of_both = { $alone } zelf, { $helped } met hulp
tally_of_alone = { $alone } zelf
tally_of_helped = { $helped } met hulp
tally_of_met =
    { $met ->
        [one] Kwam één keer voor
       *[other] Kwam { $met } keer voor
    }
skills_footnote =
    { $unmet ->
        [0] Op basis van je laatste spellen en oefeningen.
        [one] Op basis van je laatste spellen en oefeningen. Er komt nog één techniek.
       *[other] Op basis van je laatste spellen en oefeningen. Er komen nog { $unmet } technieken.
    }
no_skills = Nog niets te zien
no_skills_body = Los een puzzel op of oefen een les. Elke techniek die daarvoor nodig was, komt hier te staan.

review = Terugblik
play_again = Nog eens spelen
no_review = Geen terugblik op dit spel
no_review_body = De zetten van je laatste { $count } opgeloste puzzels worden bewaard. Dit spel is ouder, of is van voordat de app een terugblik had.
nothing_to_review = Nog niets om op terug te kijken
nothing_to_review_body = In dit spel is nog geen cijfer ingevuld.
found_alone = Zelf
found_with_hints = Met hint
found_wrong = Fout
found_wrong_or_tried = Fout of geprobeerd
squares_given = Gegeven
squares_unrecorded = Onbekend
squares_empty = Leeg
whole_game = Het hele spel
whole_game_summary =
    { $is_cut ->
        [yes] Loop de eerste { $count } cijfers langs
       *[no]
            { $count ->
                [one] Bekijk het enige cijfer
               *[other] Loop alle { $count } cijfers langs
            }
    }
highlight_title =
    { $highlight ->
        [FirstMistake] Eerste fout
        [WrongOrTried] Fout of alleen geprobeerd
        [Tried] Geprobeerd en teruggenomen
        [LongPause] Lang nagedacht
        [Hinted] Een hint
        [BestFind] Je beste vondst
        [Find] Goed gezien
       *[Leap] Een denksprong
    }
judgement_title =
    { $judgement ->
        [Tried] Alleen geprobeerd
        [Wrong] Een fout
        [WrongOrTried] Fout of alleen geprobeerd
        [Hinted] Met een hint
        [Unrecorded] Misschien met een hint
        [Follows] Zelf gevonden
       *[Leap] Een denksprong
    }
title_at_time = { $title } · { $time }
mistake_summary = { $digit } in rij { $row }, kolom { $column }
pause_summary = { $time } · { $technique }
leap_summary = Goed, maar niet snel af te leiden
moment_place =
    { $is_key ->
        [yes] Moment { $number } van { $count }
       *[no] Cijfer { $number } van { $count }
    }
the_marked_square = dit vakje
it_was_wrong = Je zette { a_digit } in { $square }, maar die kan daar niet staan.
it_was_tried = Je probeerde { a_digit } in { $square } en ging daarna terug naar je checkpoint.
it_may_be_tried = De app hield toen nog niet bij of je die alleen probeerde.
it_may_be_hinted = Je vulde { $square } in nadat je hulp had gehad. De app hield toen nog niet bij voor welke vakjes.
it_was_hinted = Een hint bracht je bij { $square }.
it_was_found = Je vulde { $square } zonder hint in.
it_needed = Voor dat cijfer was ‘{ $technique }’ nodig.
it_was_a_leap = Je cijfer was goed, maar op dit bord was het niet in een paar stappen af te leiden.
it_took = Over je volgende cijfer deed je { $time }.
way_on_was = Het makkelijkst kwam je verder met ‘{ $technique }’.
explain = Uitleg
find_this_digit = Zoek het cijfer voor { $square }.
find_any_digit = Zoek een cijfer dat je zeker weet.
found_again =
    { $is_helped ->
        [yes] Het is { a_digit }. Let daar in je volgende spel eens op.
       *[no] Je hebt de { $digit } gevonden, zonder hulp.
    }

next_row = Weiter: { $title }
spoken_next = Als Nächstes: { $title }; { $reason }
next_lesson_for_hints = Eine Lektion, weil du zuletzt { count_of_hints } gebraucht hast
next_practice_for_hints = Eine Übung, weil du zuletzt { count_of_hints } gebraucht hast
count_of_hints =
    { $hints ->
        [one] einen Hinweis
       *[other] { $hints } Hinweise
    }
next_lesson_on_path = Die nächste Lektion auf deinem Lernpfad
next_level_on_path = Die nächste Stufe auf deinem Lernpfad
next_harder = Du hast die letzten drei ohne Hilfe gelöst
next_keep_sharp = Übe, was du am seltensten genutzt hast
studying_title = Dein Spiel wird analysiert …
studying_body = Gleich siehst du, wie es weitergeht

## Skills

your_skills = Dein Können
skills_summary = Wie gut jede Technik sitzt
standing =
    { $standing ->
        [WithHelp] Zuletzt mit Hilfe
        [Alone] Allein geschafft
        [Met] Kennengelernt
       *[Unmet] Noch unbekannt
    }
tally_of_both = { $alone }-mal allein, { $helped }-mal mit Hilfe
tally_of_alone = { $alone }-mal allein
tally_of_helped = { $helped }-mal mit Hilfe
tally_of_met =
    { $met ->
        [one] Kam einmal vor
       *[other] Kam { $met }-mal vor
    }
skills_footnote =
    { $unmet ->
        [0] Aus deinen letzten Spielen und Übungen.
        [one] Aus deinen letzten Spielen und Übungen. Eine Technik kommt noch.
       *[other] Aus deinen letzten Spielen und Übungen. { $unmet } Techniken kommen noch.
    }
no_skills = Noch nichts zu sehen
no_skills_body = Löse ein Rätsel oder übe eine Lektion. Dann steht hier jede Technik, die dafür nötig war.

## Review

review = Analyse
play_again = Noch einmal
no_review = Keine Analyse zu diesem Spiel
no_review_body = Die Züge deiner letzten { $count } gelösten Rätsel bleiben gespeichert. Dieses Spiel ist älter, oder die App hatte damals noch keine Analyse.
nothing_to_review = Noch nichts zu analysieren
nothing_to_review_body = In diesem Spiel wurde keine Zahl eingetragen.
found_alone = Allein
found_with_hints = Mit Hilfe
found_wrong = Falsch
found_wrong_or_tried = Falsch oder probiert
squares_given = Vorgegeben
squares_unrecorded = Unbekannt
squares_empty = Leer
whole_game = Das ganze Spiel
whole_game_summary =
    { $is_cut ->
        [yes] Die ersten { $count } Zahlen durchgehen
       *[no]
            { $count ->
                [one] Die einzige Zahl ansehen
               *[other] Alle { $count } Zahlen durchgehen
            }
    }
highlight_title =
    { $highlight ->
        [FirstMistake] Erster Fehler
        [WrongOrTried] Falsch oder nur probiert
        [Tried] Probiert und verworfen
        [LongPause] Lange überlegt
        [Hinted] Ein Hinweis
        [BestFind] Dein bester Zug
        [Find] Gut erkannt
       *[Leap] Gedankensprung
    }
judgement_title =
    { $judgement ->
        [Tried] Nur probiert
        [Wrong] Ein Fehler
        [WrongOrTried] Falsch oder nur probiert
        [Hinted] Mit Hinweis
        [Unrecorded] Vielleicht mit Hinweis
        [Follows] Allein gefunden
       *[Leap] Gedankensprung
    }
title_at_time = { $title } · { $time }
mistake_summary = { $digit } in Zeile { $row }, Spalte { $column }
pause_summary = { $time } · { $technique }
leap_summary = Richtig, aber nicht direkt herzuleiten
moment_place =
    { $is_key ->
        [yes] Moment { $number } von { $count }
       *[no] Zahl { $number } von { $count }
    }
# Always in the accusative.
the_marked_square = dieses Feld
it_was_wrong = Du hast { a_digit } in { $square } gesetzt. Dort passt sie nicht.
it_was_tried = Du hast probeweise { a_digit } in { $square } gesetzt und bist dann zum Merkpunkt zurückgekehrt.
it_may_be_tried = Ob du sie nur ausprobiert hast, hat die App damals nicht gespeichert.
it_may_be_hinted = Du hast { $square } ausgefüllt, nachdem du Hilfe hattest. Welche Felder sie betraf, hat die App damals nicht gespeichert.
it_was_hinted = Ein Hinweis hat dich auf { $square } gebracht.
it_was_found = Du hast { $square } ohne Hinweis ausgefüllt.
it_needed = Dafür war die Technik „{ $technique }“ nötig.
it_was_a_leap = Deine Zahl war richtig, aber sie ließ sich hier nicht in wenigen Schritten herleiten.
it_took = Für die nächste Zahl hast du { $time } gebraucht.
way_on_was = Am leichtesten ging es mit der Technik „{ $technique }“ weiter.
explain = Erklären
find_this_digit = Finde die Zahl für { $square }.
find_any_digit = Finde eine Zahl, die sicher feststeht.
found_again =
    { $is_helped ->
        [yes] Es ist { a_digit }. Achte im nächsten Spiel darauf.
       *[no] Du hast die { $digit } ohne Hilfe gefunden.
    }

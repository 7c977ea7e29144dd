learn = Lernen
the_path = Der Lernpfad
chapter_title =
    { $chapter ->
        [FirstSteps] Erste Schritte
        [ToEasy] Zur Stufe Leicht
        [BiggerGrids] Größere Gitter
        [ToMedium] Zur Stufe Mittel
        [ToExpert] Schwer und Experte
       *[Beyond] Meister und mehr
    }
chapter_summary =
    { $chapter ->
        [FirstSteps] Die Regeln und ein 3×3 mit Summen
        [ToEasy] Was eine Vorgabe verrät
        [BiggerGrids] Große Käfige und Reihensummen
        [ToMedium] Aus Notizen Schlüsse ziehen
        [ToExpert] Versteckte Zwillinge, Produkte und mehr
       *[Beyond] Die härtesten Nüsse
    }
stops_done = { $done } von { $count } geschafft
puzzle_title =
    { $puzzle ->
        [Sums] Ein 3×3 mit Summen
        [SumsAndDifferences] Ein 4×4 mit + und −
        [Coached] Ein Spiel mit Anleitung
       *[other] Ein { dimensions }-Rätsel
    }
puzzle_summary =
    { $puzzle ->
        [Sums] Dein erstes Rätsel ganz allein
        [SumsAndDifferences] „−“ steht für den Abstand zweier Zahlen
        [Coached] Wo du anfängst und wann Notizen helfen
       *[other] Größer, aber nichts Neues
    }
puzzle_needs = Mit der Technik „{ $technique }“
puzzle_prompt = Irgendwo brauchst du hier die Technik „{ $technique }“.
skip_ahead = Vorspringen
skip_ahead_body = Du hast die Stufe { level_name } ohne Hilfe gelöst. Setze den Lernpfad dort fort
level_stop = Löse ein Rätsel dieser Stufe
onward_to =
    { $is_a_game ->
        [yes] Zum Rätsel
       *[no] Nächste Lektion
    }
done = Fertig

## The tutorial

tutorial = Einführung
tutorial_summary = Ein erstes Spiel in zwei Minuten
tutorial_badge = Los
skip = Überspringen
tutorial_done_title = Geschafft!
tutorial_done_body = Das waren schon alle Regeln. Wenn du einmal nicht weiterkommst, erklärt dir „Hinweis“ den nächsten Schritt.
tutorial_task =
    { $task ->
        [Single] In jede Zeile und Spalte gehören 1 bis 4 je einmal. Dicke Linien umranden Käfige. Ein Einzelfeld verrät seine Zahl: Tippe darauf, dann auf 3.
        [Row] „7+“ ist eine Summe: Die Zahlen ergeben 7, sind also 3 und 4. Keine darf doppelt in einer Zeile stehen. Welche gehört ins markierte Feld?
        [Sum] Mach jetzt den Käfig fertig. Seine zwei Zahlen ergeben zusammen 7.
        [Notes] „12×“ heißt malnehmen: 3×4 ergibt 12. Aber wie herum? Schalte „Notizen“ ein und notiere 3 und 4 im markierten Feld.
        [AnotherSingle] Notizen halten Möglichkeiten für später fest. Schalte „Notizen“ aus und fülle dieses Einzelfeld.
        [Column] Auch in einer Spalte darf keine Zahl doppelt stehen. Welche deiner zwei Notizen stimmt also? Trag sie ein.
        [Product] Mach den Käfig fertig. Seine zwei Zahlen ergeben multipliziert 12.
        [Quotient] Das Zeichen hinter der 4 heißt „geteilt“: Eine Zahl geteilt durch die andere ergibt 4. Es sind also 4 und 1. Die Zeilen zeigen, welche wohin gehört.
        [Repeat] Im Käfig darf sich eine Zahl wiederholen, in Zeile oder Spalte nie. Diese drei ergeben 5: Setze 1 in die Ecke und 2 an beide Enden.
        [LastInRow] Jede Zeile enthält 1, 2, 3 und 4. Welche Zahl fehlt in dieser?
        [Difference] „1−“ ist eine Differenz: Die Zahlen liegen 1 auseinander. Zur 3 passt also eine 2 oder 4. Prüfe die Spalte.
       *[OnYourOwn] Jetzt kennst du alle Regeln. Die letzten drei Felder schaffst du allein.
    }
go_to = Geh zu { $squares }.
tutorial_mistake = Nicht ganz: Tippe auf „Zurück“.
not_yet = Zuerst dieser Schritt.
tutorial_answer =
    { $count ->
        [1] Tippe auf das markierte Feld, dann auf { $digits }.
       *[other] In die markierten Felder gehören, von oben gelesen, { $digits }.
    }
tutorial_notes_answer = Tippe auf das markierte Feld. Schalte „Notizen“ ein und tippe dann auf 3 und 4.

## Lessons and practice

your_turn = Du bist dran
not_quite = Nicht ganz
what_is = Was heißt „{ $technique }“?
what_follows = Was daraus folgt
practise = Üben
try_it = Probieren
another_exercise = Neue Übung
thats_it = Genau
so_many_of = Genau · { $streak } von { $count } in Folge
so_many_in_a_row =
    { $streak ->
        [1] Genau
       *[other] Genau · { $streak } in Folge
    }
done_with_help = Geschafft. Nun eine ganz allein
lesson_done = Drei in Folge: Lektion geschafft
find_the_place = Finde die Stelle für die Technik „{ $technique }“.
practise_entering =
    { $is_outside ->
        [yes] Trag die Zahl des Feldes ein, das herausragt.
       *[no] Trag die gefundene Zahl ein.
    }
practise_dividing = Streiche im Käfig die Notizen, durch die sich die Zielzahl nicht ohne Rest teilen lässt.
square_first = Tippe zuerst auf ein Feld.
practise_crossing_out =
    { $lesson ->
        [Bounds] Streiche im Käfig die Notizen, die für die Vorgabe zu groß oder zu klein sind.
        [Arrangements] Streiche im Käfig die Notizen, die keinen Partner haben.
        [Shortfall] Streiche eine Notiz, die dem Rest des Käfigs zu viel oder zu wenig lässt.
        [NakedPair] Finde die Zwillinge und streiche ihre Zahlen im Rest der Reihe.
        [NakedTriple] Finde die Drillinge und streiche ihre Zahlen im Rest der Reihe.
        [CageClaim] Welche Zahl muss in den Käfig? Streiche sie im Rest der Reihe.
        [CageNeeds] Welche Zahl muss in den Käfig? Streiche sie im Rest ihrer Reihe.
        [HiddenPair] Finde die Zwillinge und streiche die anderen Notizen in ihren Feldern.
        [OnlyCage] Ein Käfig muss der Reihe eine Zahl liefern. Streiche, was damit wegfällt.
        [CagePair] Streiche die Möglichkeiten, die dem anderen Käfig der Reihe nichts lassen.
        [FourCorners] Finde die Zahl und streiche sie in den kreuzenden Reihen.
        [Chain] Folge der Kette und streiche ihre Zahl dort, wo sich Reihen beider Enden treffen.
        [LargerSets] Finde die Gruppe und streiche, was sie in der Reihe ausschließt.
       *[other] Berechne den Anteil des letzten Käfigs und streiche dort, was nicht dazu passt.
    }
# $start can only be in the nominative here, and may be plural.
partly_crossed_out =
    { $count ->
        [one] Richtig! Ansatzpunkt: { $start }. Streiche noch eine Notiz.
       *[other] Richtig! Ansatzpunkt: { $start }. Streiche noch { digit_count } Notizen.
    }
must_stay = Noch spricht nichts gegen diese { $digit }, also bleibt sie: { $cage } könnte noch { $set } enthalten.
cannot_go_there = Die { $digit } passt dort nicht.
already_right = Diese Zahl stimmt schon.
also_true = Das stimmt auch.

## Quizzes

quiz_set = Was davon passt in { FORM($cage, 2) }?
quiz_one_set = Wo gibt es nur eine Kombination: { FORM($cages, 4) }?
quiz_needs_one = Wo muss eine 1 stehen: { FORM($cages, 4) }?
quiz_unused = Welche dieser Zahlen kann nie { FORM($cage, 4) } stehen?
quiz_rest = { $cage } enthält schon { a_digit }. Was müssen seine anderen zwei Felder malgenommen ergeben?
cage_can_hold =
    { $count ->
        [1] { $cage } kann nur { $sets } enthalten.
       *[other] Laut Vorgabe könnte { $cage } { $sets } enthalten.
    }
misses_the_clue = { $equation }, nicht { $target }.
no_sign_makes = Mit keinem Zeichen ergeben { $digits } die Zielzahl { $target }.
digits_stop_at = In diesem Gitter gehen die Zahlen nur bis { $size }, also gibt es keine { $digit }.

## The coached game

tactic =
    { $tactic ->
        [FindTheMistake] Im Gitter steckt ein Fehler. Tippe auf „Zurück“ oder lass „Hinweis“ ihn finden.
        [SingleSquares] Fang immer mit den Einzelfeldern an.
        [FinishACage] Mach jeden Käfig fertig, in dem nur ein Feld leer ist.
        [CheckTheLines] Suche dort, wo die Reihen am vollsten sind.
        [CheckTheNotes] Neue Zahlen schließen alte Notizen aus.
        [FollowADigit] Verfolge eine Zahl: Achte auf Reihen und Vorgaben, die sie ausschließen.
        [ReadAClue] Suche eine Vorgabe mit wenigen Kombinationen.
        [WriteNotes] Jetzt helfen Notizen. Schalte „Notizen“ ein und notiere die Antwort auf diese Frage.
       *[CrossOut] Halte deine Notizen aktuell: Streiche, was nicht mehr passt.
    }

## Five minutes of practice

five_minutes = Fünf Minuten üben
five_minutes_body = Für heute zusammengestellt, aus deinen Lektionen und Spielen.
practice_starts_with = Heute: { $technique }
exercises_done = Übungen: { $done } von { $count } geschafft
second_try = Zweiter Versuch
second_try_body = Eine Stelle, die dich neulich im Spiel aufgehalten hat
next_on_the_path = Die nächste Station auf deinem Lernpfad
done_for_today = Für heute geschafft
tomorrow = Morgen übst du voraussichtlich „{ $technique }“.
tomorrow_then = Danach kommt „{ $stop }“.

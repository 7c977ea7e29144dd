no_game = Es läuft noch kein Spiel. Starte ein neues.
no_such_square = Dieses Feld gibt es im { dimensions }-Gitter nicht.
no_such_digit = In dieses Gitter gehören die Zahlen 1 bis { $size }.
cannot_be_opened = Das lässt sich nicht öffnen: { $fault }.
bad_date = Das ist kein Datum. Schreibe es als JJJJ-MM-TT.
has_no_answer = Dieses Rätsel hat keine Lösung.
has_several_answers = Dieses Rätsel hat mehr als eine Lösung.
too_hard_to_check = Es ist zu aufwendig zu prüfen, ob dieses Rätsel genau eine Lösung hat.
could_not_generate = Diesmal ist kein Rätsel entstanden. Bitte versuche es noch einmal.
no_hint = Für dieses Rätsel ließ sich kein nächster Schritt finden.
no_notes_to_copy = Wähle zuerst ein Feld mit Notizen.
rule_is_broken = Nichts wurde eingetragen, denn am gewählten Feld ist eine Regel verletzt. Korrigiere das zuerst.
no_checkpoint = Es gibt keinen Merkpunkt.
nothing_selected = Wähle zuerst ein Feld.
is_paused = Das Spiel ist pausiert.
already_solved = Dieses Rätsel ist schon gelöst.

## The save

notice_title =
    { $is_about_the_puzzle ->
        [yes] Zu diesem Rätsel
       *[no] Zu deinen Spielständen
    }
hidden_sign_rule = Ein „?“ verdeckt das Rechenzeichen: Bei zwei Feldern sind alle vier möglich, bei mehr nur Plus oder Mal.
long_cage_rule = Bei Minus oder Geteilt mit drei oder mehr Feldern beginnst du mit der größten Zahl und ziehst alle anderen ab oder teilst durch sie.
won_before = Du hast dieses Rätsel schon einmal gelöst, also ist dies eine Wiederholung. Sie zählt weder als Rekord noch für dein Können.
helped_before = Du hattest bei diesem Rätsel schon Hilfe, daher zählt dieses Spiel als Spiel mit Hilfe.
game_cut_back = Ein Spielstand war beschädigt. Das Spiel geht beim letzten lesbaren Zug weiter. Die beschädigte Datei bleibt erhalten.
game_lost = Ein Spielstand fehlte oder war zu stark beschädigt, um ihn zu öffnen. Beschädigte Dateien bleiben erhalten.
results_damaged = Ein Teil deiner Ergebnisse war beschädigt oder fehlte. Was lesbar war, ist noch da, und beschädigte Dateien bleiben erhalten.
skills_damaged = Ein Teil der Daten zu deinem Können war beschädigt oder fehlte. Was lesbar war, ist noch da, und beschädigte Dateien bleiben erhalten.
help_damaged = Ein Teil der Daten dazu, bei welchen Rätseln du Hilfe hattest, war beschädigt oder fehlte. Beschädigte Dateien bleiben erhalten.
review_lost = Die Züge eines gelösten Rätsels waren beschädigt oder fehlten, daher gibt es keine Analyse. Beschädigte Dateien bleiben erhalten.
place_damaged = Der Vermerk, wo du aufgehört hast, war beschädigt. Die App öffnet sich daher vielleicht auf einer anderen Seite.
draft_damaged = Das Rätsel, das du gerade eingegeben hast, war beschädigt oder fehlte. Beschädigte Dateien bleiben erhalten.
settings_damaged = Deine Einstellungen waren beschädigt oder fehlten und wurden zurückgesetzt.
share_failed = Die Datei ließ sich nicht speichern oder senden. Versuche es noch einmal oder wähle ein anderes Ziel.
newer_save = Etwas wurde mit einer neueren Version von Calcudoku gespeichert. Es ist beiseitegelegt und kommt nach dem Update zurück.
taken_back = Was als zu neu beiseitegelegt war, ist wieder da, zusätzlich zu allem, was du seither gespielt hast.
unreadable_save = Ein Teil deiner gespeicherten Daten war nicht lesbar. Er bleibt unverändert.
cannot_save = Deine Züge lassen sich gerade nicht speichern. Vielleicht ist der Speicher voll oder schreibgeschützt. Du kannst weiterspielen, die App versucht es später wieder.
not_saved = Das ist nicht gespeichert. Solange der Speicher voll oder schreibgeschützt ist, geht das nicht. Wird die App vorher geschlossen, geht es verloren.

## Backups

backup_added = Das Backup hat { count_of_games } und { count_of_results } hinzugefügt.
backup_added_nothing = Das Backup wurde gelesen. Alle Spiele und Ergebnisse daraus waren schon da.
win_was_helped = Laut Backup hattest du Hilfe bei einem Rätsel, das du hier gelöst hast. Es zählt daher als mit Hilfe gelöst.
own_settings_kept = Es gelten weiter deine Einstellungen von hier, nicht die aus dem Backup.
draft_behind_own = Es enthielt auch den Entwurf eines Rätsels. Du erreichst ihn mit „Zurück“ in deinem eigenen Entwurf.
too_much_to_back_up = Es wurde kein Backup erstellt: Es hätte über 32 MB oder über 20.000 offene Spiele, zu viel für den Import.
backup_refused =
    { $fault ->
        [Unreadable] Die Datei ist leer oder nicht lesbar. Liegt sie in einer Cloud, lade sie zuerst herunter. Nichts wurde geändert.
        [NotABackup] Die Datei ist kein Backup von Calcudoku. Nichts wurde geändert.
        [TooLarge] Die Datei hat über 32 MB, zu viel für ein Backup. Nichts wurde geändert.
        [TooManyGames] Das Backup enthält über 20.000 offene Spiele, das sind zu viele. Nichts wurde geändert.
        [Newer] Das Backup stammt aus einer neueren Version von Calcudoku. Aktualisiere zuerst die App. Nichts wurde geändert.
        [Reformatted] Das Backup wurde nach dem Export verändert, wohl durch einen Editor. Nimm die Datei so, wie sie exportiert wurde. Nichts wurde importiert.
        [Altered] Das Backup wurde nach dem Export verändert oder ist beschädigt. Nichts wurde importiert.
       *[Damaged] Das Backup ist unvollständig oder beschädigt. Nichts wurde geändert.
    }

## Slow work

busy_with =
    { $work ->
        [NewPuzzle] Rätsel wird erstellt …
        [Help] Kurz nachdenken …
        [Review] Dein Spiel wird analysiert …
        [Checking] Rätsel wird geprüft …
        [Scanning] Bild wird gelesen …
        [Printout] Seiten werden erstellt …
        [Import] Backup wird eingelesen …
       *[Export] Backup wird erstellt …
    }
said_cancelled = Abgebrochen.

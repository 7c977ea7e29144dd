no_game = Er is nog geen spel. Begin een nieuw spel.
no_such_square = Dat vakje ligt niet op dit bord van { dimensions }.
no_such_digit = Op dit bord gebruik je de cijfers 1 tot en met { $size }.
cannot_be_opened = Dat kan niet worden geopend: { $fault }.
bad_date = Dat is geen datum. Schrijf die als JJJJ-MM-DD.
has_no_answer = Die puzzel heeft geen oplossing.
has_several_answers = Die puzzel heeft meer dan één oplossing.
too_hard_to_check = Het kost te veel rekenwerk om na te gaan of die puzzel één oplossing heeft.
could_not_generate = Het lukte deze keer niet om een puzzel te maken. Probeer het nog eens.
no_hint = Voor deze puzzel is geen volgende stap gevonden.
no_notes_to_copy = Kies eerst een vakje met notities.
rule_is_broken = Er is niets ingevuld, want bij het gekozen vakje wordt een regel overtreden. Verbeter dat eerst.
no_checkpoint = Er is geen checkpoint.
nothing_selected = Kies eerst een vakje.
is_paused = Het spel staat op pauze.
already_solved = Deze puzzel is al opgelost.

notice_title =
    { $is_about_the_puzzle ->
        [yes] Over deze puzzel
       *[no] Over je opgeslagen spellen
    }
hidden_sign_rule = Een ‘?’ verbergt het teken: bij twee vakjes kan elk teken, bij meer vakjes is het plus of keer.
long_cage_rule = Bij aftrekken of delen met drie of meer vakjes begin je met het grootste cijfer. Trek alle andere ervan af, of deel erdoor.
won_before = Je hebt deze puzzel al eens opgelost, dus dit is een herhaling. Die telt niet als record en ook niet voor wat je al kunt.
helped_before = Je hebt bij deze puzzel al eens hulp gehad, dus dit telt als een spel met hulp.
game_cut_back = Een opgeslagen spel was beschadigd en gaat verder vanaf de laatste leesbare zet. Het beschadigde bestand blijft bewaard.
game_lost = Een opgeslagen spel ontbrak of was te beschadigd om te openen. Beschadigde bestanden blijven bewaard.
results_damaged = Een deel van je resultaten was beschadigd of ontbrak. Wat te lezen was, is er nog, en beschadigde bestanden blijven bewaard.
skills_damaged = Het overzicht van wat je al kunt was deels beschadigd of ontbrak. Wat te lezen was, is er nog, en beschadigde bestanden blijven bewaard.
help_damaged = Het overzicht van puzzels waarbij je hulp had, was deels beschadigd of ontbrak. Beschadigde bestanden blijven bewaard.
review_lost = De zetten van een voltooid spel waren beschadigd of ontbraken, dus er is geen terugblik. Beschadigde bestanden blijven bewaard.
place_damaged = Waar je gebleven was, is niet goed opgeslagen. De app opent daarom misschien op een andere pagina.
draft_damaged = De puzzel die je aan het overnemen was, is beschadigd of ontbreekt. Beschadigde bestanden blijven bewaard.
settings_damaged = Je instellingen waren beschadigd of ontbraken en staan weer op standaard.
share_failed = Het bestand kon niet worden opgeslagen of verstuurd. Probeer het opnieuw of kies een andere plek.
newer_save = Er is iets opgeslagen door een nieuwere versie van Calcudoku. Het is apart gezet en komt terug als je de app bijwerkt.
taken_back = Wat als te nieuw apart was gezet, is terug, naast wat je sindsdien hebt gespeeld.
unreadable_save = Een deel van je opgeslagen gegevens was niet te lezen. Er is niets aan veranderd.
cannot_save = Je zetten kunnen nu niet worden opgeslagen: misschien is de opslag vol of alleen-lezen. Je kunt doorspelen, en de app probeert het later opnieuw.
not_saved = Dit is niet opgeslagen. Opslaan lukt niet zolang de opslag vol of alleen-lezen is. Als de app voor die tijd sluit, gaat het verloren.

backup_added = Uit de back-up toegevoegd: { count_of_games } en { count_of_results }.
backup_added_nothing = De back-up is gelezen. Alle spellen en resultaten stonden hier al.
win_was_helped = Uit de back-up blijkt dat je hulp had bij een puzzel die je hier hebt opgelost, dus die telt als opgelost met hulp.
own_settings_kept = Je hebt de instellingen gehouden die je hier koos, niet die van de back-up.
draft_behind_own = Er zat ook een half overgenomen puzzel in. Die vind je door in je eigen concept op Herstel te tikken.
too_much_to_back_up = Er is geen back-up gemaakt: die zou meer dan 32 MB of 20.000 lopende spellen bevatten, te veel om te importeren.
backup_refused =
    { $fault ->
        [Unreadable] Dat bestand is leeg of onleesbaar. Staat het in de cloud, download het dan eerst. Er is niets veranderd.
        [NotABackup] Dat bestand is geen back-up van Calcudoku. Er is niets veranderd.
        [TooLarge] Dat bestand is groter dan 32 MB, te groot voor een back-up. Er is niets veranderd.
        [TooManyGames] Die back-up bevat meer dan 20.000 lopende spellen, en dat is te veel. Er is niets veranderd.
        [Newer] Die back-up komt uit een nieuwere versie van Calcudoku. Werk de app eerst bij. Er is niets veranderd.
        [Reformatted] Die back-up is na het exporteren veranderd, waarschijnlijk door een editor. Gebruik het bestand zoals het is geëxporteerd. Er is niets geïmporteerd.
        [Altered] Die back-up is na het exporteren veranderd, of is beschadigd. Er is niets geïmporteerd.
       *[Damaged] Die back-up is onvolledig of beschadigd. Er is niets veranderd.
    }

busy_with =
    { $work ->
        [NewPuzzle] Puzzel maken…
        [Help] Even rekenen…
        [Review] Je spel bekijken…
        [Checking] Puzzel controleren…
        [Scanning] Afbeelding lezen…
        [Printout] Pagina’s maken…
        [Import] Back-up toevoegen…
       *[Export] Back-up maken…
    }
said_cancelled = Geannuleerd.

how_to_play = Speluitleg
how_to_play_summary = De regels en zes tips
goal_title = Vul het rooster
goal_body =
    Op een bord van 4×4 staan 1, 2, 3 en 4 precies één keer in elke rij en elke kolom. Op grotere borden tel je verder.

    Dikke randen verdelen het bord in blokken. De cijfers in een blok moeten kloppen met de opgave in de hoek. Er is altijd precies één oplossing, en je hoeft nooit te gokken.
spoken_example = Een ingevuld bord van 4 bij 4. Het eerste blok heeft som 5 en bevat 2, 1 en 2.
clues_heading = De opgaven
sign_title =
    { $sign ->
        [Add] Som
        [Subtract] Verschil
        [Multiply] Product
       *[Divide] Quotiënt
    }
sign_body =
    { $sign ->
        [Add] Tel de cijfers op en je krijgt het getal. ‘7+’ kan 3 en 4 zijn.
        [Subtract] Het getal is het verschil tussen twee cijfers, in welke volgorde ook. ‘3−’ kan 1 en 4 zijn.
        [Multiply] Vermenigvuldig de cijfers en je krijgt het getal. ‘6×’ kan 2 en 3 zijn.
       *[Divide] Deel het grootste van twee cijfers door het kleinste en je krijgt het getal. De opgave ‘2 gedeeld’ kan 4 en 2 zijn.
    }
no_sign_title = Geen teken
no_sign_body = Bij een blok van één vakje neem je het getal over. Dat kun je dus meteen invullen.
repeats_title = In een blok mag een cijfer vaker staan
repeats_body = Dat mag, zolang de twee vakjes niet in dezelfde rij of kolom liggen. In een L-vormig blok ‘5+’ kunnen 2, 1 en 2 staan.
playing_heading = Spelen
entering_title = Cijfers en notities
entering_body = Kies een vakje en dan een cijfer. Zet Notities aan om te noteren wat er in een vakje kan, en tik nog eens op een cijfer om het weg te strepen. Elke zet wordt opgeslagen, en met Herstel kun je terug tot het begin.
marks_title = Wat het bord je vertelt
marks_body = Een cijfer dat dubbel in een rij of kolom staat, wordt rood en onderstreept. Is een blok vol, dan vervaagt de opgave als de cijfers kloppen. Zo niet, dan wordt ze rood.
quick_notes_title = Sneller noteren
quick_notes_body = Houd een toets vast om dat cijfer te noteren, en houd Notities vast voor een tweede kleur. Dubbeltik op een vakje om het hele blok te selecteren, of sleep over vakjes: een toets noteert dan in al die vakjes. Tik op de regel onder het bord voor de combinaties van het blok. Houd een vakje vast om de notities naar een ander vakje te slepen. In Tools staan hier ook knoppen voor, en daar kun je de notities laten invullen.
guessing_title = Iets uitproberen
guessing_body = Zet een checkpoint in Tools. Cijfers die je daarna invult, staan tussen haakjes. Met Ga terug kom je weer bij het checkpoint, en met Houden maak je ze definitief. Dit telt niet als hulp.
zoom_title = Van dichtbij
zoom_body = Spreid twee vingers op het bord, of kies Inzoomen in Tools. Het beeld volgt het gekozen vakje. Is er geen vakje gekozen, dan laat een toets dat cijfer oplichten.
keyboard_title = Met een toetsenbord
keyboard_body = Met de pijltjes beweeg je, met Shift erbij selecteer je. A selecteert het blok. Cijfers vullen in, of noteren met Ctrl of ⌘, en Backspace wist. N zet Notities aan of uit, S wisselt de kleur, F vult de notities in en L maakt van elke enige notitie een cijfer. D opent de combinaties en E noteert ze. C zet een checkpoint, B gaat terug en K houdt je zetten. H geeft een hint, G hulp bij een blok en W zegt waarom een cijfer niet kan. Z zoomt en P pauzeert.
tips_heading = Zes tips

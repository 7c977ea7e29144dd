lesson_title =
    { $lesson ->
        [Singles] Los vakje
        [LastSquare] Laatste vakje van een blok
        [OnlyDigit] Eén cijfer over
        [Pairs] Paren voor een opgave
        [OneWay] Weinig combinaties
        [Ones] De enen vinden
        [Division] Deelbare paren
        [OnlyPlace] Eén plek over
        [Splitting] Een product splitsen
        [BigCages] Een groot blok vullen
        [Bounds] Cijfers die niet passen
        [LeftoverSquare] Som van een lijn
        [LineTotal] Deel van een som
        [Arrangements] Vakje voor vakje
        [Shortfall] Te veel of te weinig
        [NakedPair] Gelijk paar
        [CageClaim] Een blok eist een cijfer op
        [CageNeeds] Een onmisbaar cijfer
        [LineRest] De rest van een lijn
        [NakedTriple] Drietal
        [HiddenPair] Verborgen paar
        [OnlyCage] Maar één blok kan het
        [TwoLineTotal] Som van twee lijnen
        [LineProduct] Product van een lijn
        [CagePair] Twee blokken in een lijn
        [WideTotal] Som van meer lijnen
        [RegionBounds] Minstens en hoogstens
        [Parity] Even of oneven
        [LargerSets] Grotere groepen
        [FourCorners] Vier hoeken
        [HiddenSigns] Een verborgen teken
        [LongSigns] Vanaf het grootste cijfer
       *[Chain] Een ketting
    }
lesson_idea =
    { $lesson ->
        [Singles] Een blok van één vakje heeft een getal en geen teken. Dat getal is meteen het cijfer, dus vul deze vakjes eerst in.
        [LastSquare] Heeft een blok nog maar één leeg vakje, dan vertelt de opgave je wat er ontbreekt.
        [OnlyDigit] Kies een vakje en loop de cijfers in zijn rij en kolom langs. Vallen alle cijfers af op één na, dan komt dat ene erin.
        [Pairs] Zet de paren die op de opgave uitkomen op een rijtje. Schrap dan elk paar met een cijfer dat te groot is voor het bord, of met twee keer hetzelfde cijfer.
        [OneWay] Een heel grote of heel kleine opgave heeft vaak maar één combinatie. Zoek zulke opgaven eerst.
        [Ones] Sommige opgaven lukken niet zonder een 1: het grootste verschil, en een product dat je niet kunt splitsen, zoals ‘3×’ of ‘5×’.
        [Division] Weinig paren kun je precies delen, dus een deelblok (÷) heeft weinig combinaties. Je vindt ze zo: doe elk klein cijfer keer de uitkomst.
        [OnlyPlace] Kies een cijfer dat nog ontbreekt in een rij of kolom, en kijk waar het kan staan. Past het maar in één vakje, dan komt het daar.
        [Splitting] Splits een groot product stukje voor stukje. Deel het door een cijfer dat er precies in gaat, en splits dan wat overblijft.
        [BigCages] Ook een groot blok heeft soms weinig combinaties, vooral bij een product. Splits de uitkomst en kijk hoe de stukjes de vakjes vullen.
        [Bounds] Ook bij een opgave met veel combinaties kan een cijfer te groot of te klein zijn.
        [LeftoverSquare] Elke rij en kolom (kortweg: lijn) bevat dezelfde cijfers, en heeft dus dezelfde som. Ken je alle vakjes van een lijn op één na, dan geeft de som je het laatste.
        [LineTotal] De som helpt ook als een blok buiten een lijn uitsteekt. Tel de blokken op die de lijn bedekken. Wat je te veel hebt, ligt erbuiten.
        [Arrangements] Een notitie mag alleen blijven als het andere vakje van het blok er een partner voor heeft. Loop ze allemaal na.
        [Shortfall] Stel dat een notitie in een blok goed is. Bereken waar de andere vakjes dan op moeten uitkomen. Lukt dat niet, streep de notitie dan weg.
        [NakedPair] Hebben twee vakjes in een lijn dezelfde twee notities en verder geen, dan gebruiken ze beide cijfers. Streep die weg in de rest van de lijn.
        [CageClaim] Ligt een blok in één lijn, zoek dan een cijfer dat in al zijn combinaties zit. In de rest van de lijn kan dat cijfer niet staan.
        [CageNeeds] Sommige blokken kunnen niet zonder een bepaald cijfer. Een product dat eindigt op 0 of 5 heeft een 5 nodig. Zoek het cijfer en kijk waar het nog past.
        [LineRest] Liggen alle lege vakjes van een lijn in één blok, dan weet je welke cijfers erin komen. Dat zegt iets over de rest van het blok.
        [NakedTriple] Hebben drie vakjes in een lijn samen maar drie cijfers, streep die dan weg in de rest van de lijn. Niet elk vakje hoeft ze alle drie te hebben.
        [HiddenPair] Passen twee cijfers alleen in dezelfde twee vakjes van een lijn, streep dan alle andere notities in die vakjes weg.
        [OnlyCage] Past een cijfer in een lijn alleen binnen één blok, dan moet dat blok het bevatten. Vergeet de combinaties zonder dat cijfer.
        [TwoLineTotal] Blokken die buiten één lijn uitsteken, passen vaak precies in twee. Tel de blokken op in twee rijen of twee kolommen naast elkaar.
        [LineProduct] De cijfers van een lijn hebben altijd hetzelfde product. Gebruik dat net als de som, wanneer een lijn vol blokken met × zit.
        [CagePair] Twee blokken in één lijn moeten de cijfers verdelen. Schrap elke combinatie van het ene die niets overlaat voor het andere.
        [WideTotal] De som werkt voor elk aantal rijen of kolommen. Zoek een lange rand waar maar één blok overheen steekt.
        [RegionBounds] Weet je niet wat een paar blokken aan een lijn bijdragen, bereken dan wat het minstens of hoogstens is. Dat begrenst het laatste blok.
        [Parity] Soms weet je niet wat een blok aan een lijn bijdraagt, maar wel of het even of oneven is. Met de som van de lijn weet je dat dan ook van het laatste blok.
        [LargerSets] Wat met twee of drie vakjes werkt, werkt ook met vier. Hebben vier vakjes in een lijn samen maar vier cijfers, dan gebruiken ze die allemaal.
        [FourCorners] Zoek twee rijen waarin een cijfer alleen in dezelfde twee kolommen past. Streep het weg in de rest van die kolommen. Rijen en kolommen kunnen van rol wisselen.
        [HiddenSigns] Een ‘?’ verbergt het teken. Bij twee vakjes kunnen alle vier de tekens, bij meer alleen + of ×. Probeer ze een voor een.
        [LongSigns] Bij aftrekken of delen met drie of meer vakjes begin je met het grootste cijfer. Trek alle andere ervan af, of deel erdoor.
       *[Chain] Volg vakjes met twee notities, waarbij elk vakje het volgende vastlegt. Moet een cijfer in een van de uiteinden staan, dan kan het niet in een vakje op één lijn met allebei.
    }
lesson_here =
    { $lesson ->
        [Singles] Hier staat er een in rij 3.
        [LastSquare] Hier staan in blok ‘8+’ al een 1 en een 4.
        [OnlyDigit] Probeer het vakje in rij 2, kolom 2.
        [Pairs] Probeer blok ‘6+’.
        [OneWay] Meer dan in blok ‘7+’ kunnen twee vakjes hier samen niet zijn.
        [Ones] Kijk naar blok ‘5×’.
        [Division] Bij blok ‘2 gedeeld’ is dat verdubbelen.
        [OnlyPlace] Hier moet in rij 1 nog een 4.
        [Splitting] De uitkomst van blok ‘30×’ eindigt op 0, dus begin met een 5.
        [BigCages] Hier is 45 = 5×9, en 9 = 3×3.
        [Bounds] De kleine cijfers in blok ‘8+’ zijn notities van wat er in elk vakje zou kunnen. Kan er ergens een 6 staan?
        [LeftoverSquare] Kijk naar rij 5.
        [LineTotal] Hier bedekken twee blokken kolom 5.
        [Arrangements] Bekijk de notities in blok ‘2 gedeeld’.
        [Shortfall] Probeer de 1 in blok ‘13+’.
        [NakedPair] Rij 3 heeft zo’n paar.
        [CageClaim] Kijk naar blok ‘2 gedeeld’ in kolom 3.
        [CageNeeds] Kijk naar blok ‘30×’.
        [LineRest] Kijk naar rij 5 en blok ‘10+’.
        [NakedTriple] Kijk naar kolom 5.
        [HiddenPair] Tel in rij 6 de plekken voor elk cijfer.
        [OnlyCage] Volg de 1 in kolom 4.
        [TwoLineTotal] Hier vullen ze de kolommen 1 en 2 bijna.
        [LineProduct] Kolom 6 is zo’n lijn.
        [CagePair] Kijk naar de blokken ‘6×’ en ‘4−’ in rij 6.
        [WideTotal] Hier loopt die tussen kolom 3 en 4.
        [RegionBounds] Kijk naar rij 2.
        [Parity] Kijk naar rij 5.
        [LargerSets] Kijk naar kolom 6.
        [FourCorners] Volg de 6 in de rijen 1 en 3.
        [HiddenSigns] Kijk naar blok ‘15?’.
        [LongSigns] Kijk naar blok ‘1 gedeeld’ in rij 5.
       *[Chain] Begin in rij 5, kolom 3.
    }
lesson_question =
    { $lesson ->
        [Singles] Welk cijfer komt in het losse vakje in rij 3?
        [LastSquare] De 1 en de 4 zijn samen 5. Hoeveel heeft blok ‘8+’ nog nodig?
        [OnlyDigit] Door rij 2 vallen de 3 en de 4 af. Welk cijfer valt af door kolom 2?
        [Pairs] Deze paren komen alle drie uit op 6. Welk paar kan in blok ‘6+’?
        [OneWay] Je hebt alleen de cijfers 1 tot en met 4. Hoeveel paren zijn samen 7?
        [Ones] Bij welk paar komt er 5 uit als je vermenigvuldigt?
        [Division] In blok ‘2 gedeeld’ is het ene cijfer het dubbele van het andere. Welk cijfer heeft op dit bord geen partner?
        [OnlyPlace] Rij 1 heeft lege vakjes in de kolommen 1, 2 en 5. In welke van die kolommen staat nog geen 4?
        [Splitting] 5 keer hoeveel is 30?
        [BigCages] 3×3×5 is 45, maar blok ‘45×’ heeft vier vakjes. Welk cijfer komt in het vierde?
        [Bounds] Bij een 6 moeten nog twee cijfers, en die moeten verschillend zijn. Hoeveel zijn die twee samen minstens?
        [LeftoverSquare] In rij 5 komen 1, 2, 3, 4 en 5. Hoeveel is dat samen?
        [LineTotal] De twee blokken zijn samen 8+9 = 17, maar de som van kolom 5 is slechts 15. Hoeveel ligt er buiten de kolom?
        [Arrangements] Het linkervakje heeft een 4 in de notities. Welke partner heeft die 4 nodig voor ‘2 gedeeld’?
        [Shortfall] Met een 1 blijft er 12 over voor de andere twee vakjes. Die liggen in dezelfde rij. Hoeveel zijn ze samen hoogstens?
        [NakedPair] Twee vakjes in rij 3 kunnen alleen 1 of 2 zijn. Het eerste vakje van de rij heeft de notities 1, 2 en 5. Welke blijft daar over?
        [CageClaim] Blok ‘2 gedeeld’ bevat 1 en 2, of 2 en 4. Welk cijfer zit in beide combinaties?
        [CageNeeds] 30 is 2×3×5, of 1×5×6. Welk cijfer moet in blok ‘30×’ staan?
        [LineRest] Rij 5 mist nog een 2 en een 3, en die moeten allebei in blok ‘10+’. Hoeveel zijn ze samen?
        [NakedTriple] Eén vakje heeft 2 en 6, een ander 4 en 6, en een derde 2 en 4. Hoeveel verschillende cijfers zijn dat?
        [HiddenPair] De 3 past maar in twee vakjes van rij 6. Welk ander cijfer past ook alleen in die twee?
        [OnlyCage] De 1 van kolom 4 past alleen in blok ‘12+’. Hoeveel moeten de andere twee vakjes van het blok dan samen zijn?
        [TwoLineTotal] Elke kolom van dit bord heeft als som 21. Hoeveel zijn de kolommen 1 en 2 samen?
        [LineProduct] Kolom 6 mist nog de 1, 2, 3 en 6. Wat komt eruit als je die vermenigvuldigt?
        [CagePair] Blok ‘4−’ bevat 1 en 5, of 2 en 6. Welke combinatie van blok ‘6×’ zou ze allebei onmogelijk maken?
        [WideTotal] Elke kolom van dit bord heeft als som 21. Hoeveel zijn de kolommen 4 tot en met 6 samen?
        [RegionBounds] De som van rij 2 is 21. De blokken ‘9+’, ‘19+’ en ‘216×’ dragen daar minstens 1, 7 en 9 aan bij. Hoeveel is het eerste vakje van de rij hoogstens?
        [Parity] De lege vakjes van rij 5 zijn samen 18. Het tweede is even, net als de som van elk blok ‘2−’. Welke notitie mag in het eerste vakje blijven?
        [LargerSets] Neem in kolom 6 de vakjes van de rijen 1, 2, 4 en 5. Hoeveel verschillende cijfers staan er in hun notities?
        [FourCorners] Stel dat de 6 van rij 1 in kolom 3 staat. In welke kolom moet de 6 van rij 3 dan staan?
        [HiddenSigns] Welke van deze past in blok ‘15?’?
        [LongSigns] Welke van deze komt uit op 1?
       *[Chain] Is dat vakje geen 5, dan is het een 4. In rij 2, kolom 3 staat dan een 3. Wat moet er dan in rij 2, kolom 2 staan?
    }
lesson_answer =
    { $lesson ->
        [Singles] Daar komt de 1. In de rest van die rij en kolom kan dan geen 1 meer.
        [LastSquare] Er moet nog 3 bij, want 5+3 = 8.
        [OnlyDigit] In kolom 2 staat al een 2. Nu de 2, 3 en 4 afvallen, blijft alleen de 1 over.
        [Pairs] Alleen 2+4 kan. Dit bord heeft geen 5, en met 3+3 staan er twee drieën in één rij. Cijfers die een blok kunnen vullen, zoals hier 2 en 4, heten een combinatie.
        [OneWay] Maar één paar: 3+4. Je weet nog niet welk cijfer waar komt, dus noteer ze allebei in elk vakje.
        [Ones] Alleen bij 1×5, want 2×2 is 4 en 2×3 is 6.
        [Division] De 3 heeft er geen, want dit bord heeft geen 6. Het dubbele van 1 is 2, en het dubbele van 2 is 4. Dat zijn dus de twee combinaties.
        [OnlyPlace] In kolom 5. In de kolommen 1 en 2 staat al een 4, dus in rij 1 is er maar één plek voor de 4.
        [Splitting] 5×6 = 30, dus het product van de andere twee vakjes is 6. Dit bord heeft geen 6, dus het wordt 2×3.
        [BigCages] Een 1, want keer 1 verandert niets. De twee drieën passen omdat het blok een hoek maakt. Zo hoeven ze niet in dezelfde rij of kolom te staan.
        [Bounds] Ze zijn minstens 1+2 = 3. Met een 6 erbij is dat 9, te veel voor blok ‘8+’. Wil je een notitie wegstrepen, tik dan op het vakje en daarna op het cijfer.
        [LeftoverSquare] 1+2+3+4+5 = 15, in welke volgorde ook. In een 4×4 is de som van elke lijn 10, en in een 6×6 is die 21.
        [LineTotal] Er ligt 17−15 = 2 buiten de kolom, en daar is maar één vakje voor.
        [Arrangements] Die heeft een 2 nodig, want 4÷2 = 2. Het rechtervakje heeft geen 2, dus links kan de 4 weg. De 1 valt daar om dezelfde reden af.
        [Shortfall] Ze zijn hoogstens 6+5 = 11, want in één rij kunnen geen twee zessen staan. Dat is minder dan 12, dus de 1 kan weg.
        [NakedPair] Alleen de 5 blijft over. Het ene vakje van het paar is de 1 en het andere de 2. De volgorde hoef je niet te weten.
        [CageClaim] De 2 zit in allebei. Welke combinatie ook klopt, het blok gebruikt de enige 2 van kolom 3.
        [CageNeeds] Er moet een 5 in, want die zit in beide combinaties. Maar één vakje van het blok heeft nog een 5 in de notities.
        [LineRest] Ze zijn samen 2+3 = 5, in welke volgorde ook. Het derde vakje van het blok levert de rest.
        [NakedTriple] Het zijn er drie: 2, 4 en 6. Drie vakjes in een lijn hebben drie verschillende cijfers nodig, dus ze gebruiken ze allemaal.
        [HiddenPair] De 6. De rij heeft beide cijfers nodig. Zet je in die vakjes iets anders, dan kan een van de twee nergens meer heen.
        [OnlyCage] Ze zijn samen 12−1 = 11, en op dit bord haalt maar één paar zoveel.
        [TwoLineTotal] Ze zijn samen 21+21 = 42, hoe de cijfers ook verdeeld zijn.
        [LineProduct] 1×2×3×6 = 36. Deel dat door de blokken die je kent, en je hebt de bijdrage van het laatste.
        [CagePair] 1×6. Door de 1 valt de eerste combinatie af, en door de 6 de tweede.
        [WideTotal] Ze zijn samen 3×21 = 63. Hoe meer lijnen je neemt, hoe meer blokken er helemaal binnen vallen.
        [RegionBounds] Het is hoogstens 21−17 = 4. Van de twee notities is de 6 dus te groot.
        [Parity] De 4 blijft. De som en alle andere delen zijn even, dus het eerste vakje is ook even.
        [LargerSets] Het zijn er vier: 3, 5, 6 en 7. Andersom bekeken passen 1, 2 en 4 alleen in de andere drie vakjes.
        [FourCorners] In kolom 4. De twee rijen nemen elk één kolom, dus beide kolommen hebben dan hoe dan ook hun 6.
        [HiddenSigns] Alleen 3×5 komt uit op 15. Zelfs de grootste som, 5+6, is te klein. Zodra er nog maar één teken kan, zet het bord dat erbij.
        [LongSigns] 6÷3 is 2, en 2÷2 is 1. De andere twee komen allebei uit op 2. Net zo zou 5−3−2 passen bij de opgave ‘0−’.
       *[Chain] Daar moet een 5 staan. Dus het eerste vakje van de ketting is een 5, of anders het laatste.
    }

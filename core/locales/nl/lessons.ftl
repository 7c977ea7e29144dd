lesson_title =
    { $lesson ->
        [Singles] Los vakje
        [LastSquare] Laatste vakje van een blok
        [OnlyDigit] Eén cijfer over
        [OneWay] Weinig manieren
        [Ones] De enen vinden
        [Division] Deelbare paren
        [OnlyPlace] Eén plek over
        [LeftoverSquare] Som van een lijn
        [LineTotal] Deel van een som
        [Bounds] Cijfers die niet passen
        [BigCages] Een groot blok vullen
        [Arrangements] Vakje voor vakje
        [Shortfall] De rest komt niet uit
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
        [Singles] Een blok van één vakje heeft een getal en geen teken. Dat getal is meteen het cijfer, dus vul deze vakjes als eerste in.
        [LastSquare] Heeft een blok nog maar één leeg vakje, dan vertelt de opgave je wat er ontbreekt.
        [OnlyDigit] Kies een vakje en loop de cijfers in zijn rij en kolom langs. Ontbreekt er maar één, dan is dat het cijfer dat je zoekt.
        [OneWay] Sommige opgaven kun je maar op één of een paar manieren maken. Zoek die eerst en noteer de cijfers, ook als je nog niet weet welk waar komt.
        [Ones] Sommige opgaven lukken niet zonder een 1: het grootste verschil, en een product dat je niet kunt ontbinden, zoals ‘3×’ of ‘5×’. Noteer die cijfers meteen.
        [Division] De deling gaat maar bij weinig paren op, dus een blok met een deling heeft weinig mogelijkheden. Zet de paren op een rijtje en noteer hun cijfers.
        [OnlyPlace] Kies een cijfer dat nog ontbreekt in een rij of kolom, en kijk waar het kan staan. Past het maar in één vakje, dan komt het daar.
        [LeftoverSquare] Elke rij en kolom (kortweg: lijn) heeft dezelfde som. Ken je de som van alle vakjes op één na, trek die er dan af en je hebt het laatste.
        [LineTotal] De som helpt ook als een blok buiten zijn rij of kolom uitsteekt. Tel alle blokken daar op: wat je te veel hebt, moet erbuiten liggen.
        [Bounds] Ook als een opgave op veel manieren kan, zijn sommige cijfers er te groot of te klein voor. Bij × moet de uitkomst ook deelbaar zijn door elk cijfer.
        [BigCages] Ook een groot blok heeft soms weinig combinaties: als de uitkomst heel klein, heel groot of een product is. Zet ze op een rijtje en noteer hun cijfers.
        [Arrangements] Een notitie mag alleen blijven als de andere vakjes van het blok de opgave ermee kunnen afmaken. Leg elke notitie naast die van de andere vakjes.
        [Shortfall] Kies een notitie in een blok en stel dat die goed is. Bereken waar de andere vakjes dan op moeten uitkomen. Lukt dat niet, streep de notitie dan weg.
        [NakedPair] Hebben twee vakjes in een rij of kolom dezelfde twee notities en verder geen, streep die cijfers dan weg in de rest van die lijn.
        [CageClaim] Zet een blok altijd hetzelfde cijfer in een rij of kolom, hoe je het ook vult? Streep dat cijfer dan weg in de rest van die lijn.
        [CageNeeds] Sommige blokken kunnen niet zonder een bepaald cijfer. Kijk waar dat in het blok nog past: in één vakje, of alleen in één lijn.
        [LineRest] Liggen alle lege vakjes van een rij of kolom in één blok, dan weet je welke cijfers dat zijn. Reken uit wat er dan overblijft voor de rest van het blok.
        [NakedTriple] Hebben drie vakjes in een lijn samen maar drie cijfers, streep die dan weg in de rest van de lijn. Niet elk vakje hoeft ze alle drie te hebben.
        [HiddenPair] Passen twee cijfers alleen in dezelfde twee vakjes van een lijn, streep dan alle andere notities in die vakjes weg.
        [OnlyCage] Past een cijfer in een lijn alleen binnen één blok, dan moet dat blok het leveren. Vergeet de manieren waarop het blok het cijfer niet in die lijn zet.
        [TwoLineTotal] Blokken die buiten één lijn uitsteken, passen vaak precies in twee. Tel de blokken op in twee rijen of twee kolommen naast elkaar.
        [LineProduct] Elke lijn heeft ook hetzelfde product. Gebruik dat net als de som, wanneer een lijn vol blokken met × zit.
        [CagePair] Twee blokken in één lijn moeten de cijfers verdelen. Schrap elke combinatie van het ene blok die niets overlaat voor het andere.
        [WideTotal] De som werkt voor elk aantal rijen of kolommen. Zoek een lange rand waar maar één blok overheen steekt.
        [RegionBounds] Ken je de som van een paar blokken in een lijn niet, bereken dan wat die minstens of hoogstens is. Dat begrenst wat er overblijft voor het laatste blok.
        [Parity] Soms ken je de som van een blok niet, maar weet je wel of die even of oneven is. Met de som van de lijn weet je dat dan ook van het laatste blok.
        [LargerSets] Wat met twee cijfers werkt, werkt ook met drie of vier. Passen drie cijfers maar in drie vakjes van een lijn, dan kan daar niets anders staan. Een viertal werkt net als een drietal.
        [FourCorners] Zoek twee rijen waarin een cijfer alleen in dezelfde twee kolommen past. Streep het weg in de rest van die kolommen. Het kan ook met rijen en kolommen omgewisseld.
        [HiddenSigns] Een ‘?’ verbergt het teken: bij twee vakjes kan elk teken, bij meer alleen + of ×. Probeer ze een voor een. Vaak is de uitkomst te groot voor een teken, of kloppen de factoren niet. Noteer de cijfers van wat overblijft.
        [LongSigns] Bij aftrekken of delen met drie of meer vakjes begin je met het grootste cijfer. Trek alle andere ervan af, of deel erdoor. Probeer elk cijfer als grootste, en noteer de cijfers van de manieren die kloppen.
       *[Chain] Volg vakjes met elk twee notities, waarbij elk vakje het volgende vastlegt. Moet een van de uiteinden bijvoorbeeld een 5 zijn, dan kan er geen 5 in een vakje op één lijn met allebei.
    }
lesson_why =
    { $lesson ->
        [Singles] Geen ander vakje helpt mee aan dat getal. En elk cijfer dat je invult, valt af voor de rest van zijn rij en kolom.
        [LastSquare] Staat er in blok ‘7+’ een 3, dan mis je 7−3 = 4. Bij aftrekken en delen kunnen er twee cijfers passen: ‘1−’ naast een 3 is 2 of 4. De rij of kolom beslist dan.
        [OnlyDigit] In deze 4×4 staan 1, 2, 3 en 4 één keer in elke rij en elke kolom. Een vakje dat met drie ervan op één lijn ligt, kan alleen het vierde zijn.
        [OneWay] In een 4×4 moeten twee vakjes met ‘7+’ bijvoorbeeld 3 en 4 zijn, want met twee andere cijfers haal je geen 7. Zo is ‘12×’ ook 3 en 4, en is ‘6×’ 2 en 3.
        [Ones] In een 5×5 hebben bijvoorbeeld alleen 1 en 5 een verschil van 4. En bij twee vakjes met ‘3×’ of ‘5×’ kun je dat getal niet anders ontbinden.
        [Division] In een 4×4 is de deling ‘2÷’ bijvoorbeeld 1 en 2, of 2 en 4, dus nooit een 3. ‘3÷’ kan alleen 1 en 3 zijn, en ‘4÷’ alleen 1 en 4.
        [OnlyPlace] In deze 5×5 moeten 1 tot en met 5 ergens in elke rij en kolom staan. Misschien lijken er in het vakje ook andere cijfers te kunnen, maar de lijn heeft dit cijfer nodig.
        [LeftoverSquare] In elke lijn van deze 5×5 staan dezelfde cijfers, en 1+2+3+4+5 = 15. In een 4×4 is de som 10. In een 6×6 is die 1+2+3+4+5+6 = 21.
        [LineTotal] Elke lijn van deze 5×5 heeft als som 1+2+3+4+5 = 15. Zijn de blokken die de lijn bedekken samen 18, en steekt er maar één vakje uit, dan is dat vakje 18−15 = 3.
        [Bounds] In een 6×6 kan er bijvoorbeeld geen 6 in drie vakjes op één lijn met ‘8+’. De andere twee zijn minstens 1+2 = 3, en 6+3 is te veel.
        [BigCages] Ontbind een product in factoren. In een 5×5 kan ‘25×’ met vier vakjes bijvoorbeeld alleen 1×1×5×5 zijn. Een cijfer mag vaker in een blok staan, maar niet in één lijn.
        [Arrangements] Stel dat het ene vakje van blok ‘1−’ een 1 of 2 is. Dan moet het andere 1, 2 of 3 zijn. Een 4 of 5 zou daar geen partner hebben.
        [Shortfall] Zet je in een 6×6 een 1 in drie vakjes met ‘14+’, dan blijft er 13 over voor twee vakjes. Die zijn hoogstens 6+6 = 12, dus een 1 kan niet.
        [NakedPair] Zijn beide vakjes 2 of 5, dan is het ene de 2 en het andere de 5. De volgorde hoef je niet te weten: de lijn heeft geen tweede 2 of 5 voor een ander vakje.
        [CageClaim] In een 6×6 is de deling ‘2÷’ bijvoorbeeld 1 en 2, 2 en 4, of 3 en 6. Valt 3 en 6 af, dan zit er altijd een 2 bij. Een lijn heeft maar één 2, dus die staat in dit blok.
        [CageNeeds] In een 6×6 kan bijvoorbeeld alleen een 5 een product deelbaar maken door 5. In ‘30×’ zit dus een 5 en in ‘50×’ zitten er twee, wat de andere cijfers ook zijn.
        [LineRest] Stel dat een rij van deze 5×5 alleen nog de 2 en de 4 mist, allebei in een blok ‘9+’ van drie vakjes. Samen zijn ze hoe dan ook 6, dus het derde vakje is 9−6 = 3.
        [NakedTriple] Drie vakjes in een lijn hebben drie verschillende cijfers nodig. Kunnen ze maar uit drie kiezen, dan gebruiken ze die allemaal, en blijft er geen over voor de rest.
        [HiddenPair] De lijn heeft beide cijfers nodig, en heeft er alleen die twee vakjes voor. Zet je daar iets anders, dan kan een van de twee nergens meer heen.
        [OnlyCage] Stel dat de 6 van een rij alleen in een blok ‘1−’ past. De rij moet een 6 hebben, dus dat blok is 5 en 6, hoeveel andere paren er ook 1 schelen.
        [TwoLineTotal] Elke lijn van deze 6×6 heeft als som 1+2+3+4+5+6 = 21. Twee lijnen zijn dus samen 42, hoe de cijfers ook verdeeld zijn.
        [LineProduct] In elke lijn van deze 6×6 staan dezelfde cijfers, en 1×2×3×4×5×6 = 720. In een 4×4 is het product 24, en in een 5×5 is het 120.
        [CagePair] Stel dat een blok 1 en 2 is, of 3 en 4. Een ander blok in die lijn kan dan niet 2 en 3 zijn: dat neemt van beide combinaties een cijfer af.
        [WideTotal] Elke lijn van deze 6×6 heeft als som 21, dus drie lijnen zijn 63 en vier 84. Hoe meer lijnen je neemt, hoe meer blokken er helemaal binnen vallen.
        [RegionBounds] Een lijn van deze 6×6 heeft als som 21. Zijn de andere blokken minstens 16, dan is het laatste hoogstens 5. Combinaties die meer geven, vallen af.
        [Parity] Twee cijfers die 1, 3 of 5 schelen, hebben een oneven som. Schelen ze 2 of 4, dan is de som even. Een hele lijn van deze 6×6 is 21, en dat is oneven.
        [LargerSets] De lijn heeft alle drie de cijfers nodig, en die vullen de drie vakjes. Andersom werkt het ook: vier vakjes met samen maar vier cijfers gebruiken die allemaal.
        [FourCorners] De twee rijen kunnen niet dezelfde kolom gebruiken, dus ze nemen er elk één. Hoe je het ook wendt of keert, beide kolommen hebben dat cijfer dan al.
        [HiddenSigns] In een 6×6 zijn twee cijfers samen hoogstens 11, dus ‘30?’ moet 5×6 zijn. 11 is geen product van twee cijfers, dus ‘11?’ moet 5+6 zijn. Laten je notities of cijfers nog maar één teken toe, dan zet het bord dat erbij.
        [LongSigns] In een 6×6 moeten drie vakjes op één lijn met ‘3−’ wel 6−2−1 zijn, want de twee kleinste cijfers zijn samen minstens 3. Een opgave kan zelfs ‘0−’ zijn, zoals 5−3−2, of ‘1÷’, zoals 6÷3÷2.
       *[Chain] Het eerste vakje is dat cijfer, of het is het niet. Zo niet, dan legt elke schakel de volgende vast, tot het laatste vakje dat cijfer is.
    }

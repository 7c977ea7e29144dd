lesson_title =
    { $lesson ->
        [Singles] Einzelfeld
        [LastSquare] Letztes Feld im Käfig
        [OnlyDigit] Nur eine Zahl bleibt
        [OneWay] Wenige Möglichkeiten
        [Ones] Die Einsen finden
        [Division] Teilbare Paare
        [OnlyPlace] Nur ein Platz bleibt
        [LeftoverSquare] Reihensumme
        [LineTotal] Anteil an der Summe
        [Bounds] Unpassende Zahlen
        [BigCages] Große Käfige zerlegen
        [Arrangements] Feld für Feld
        [Shortfall] Der Rest geht nicht auf
        [NakedPair] Zwillinge
        [CageClaim] Käfig belegt eine Zahl
        [CageNeeds] Käfig braucht eine Zahl
        [LineRest] Der Rest der Reihe
        [NakedTriple] Drillinge
        [HiddenPair] Versteckte Zwillinge
        [OnlyCage] Nur ein Käfig bleibt
        [TwoLineTotal] Summe zweier Reihen
        [LineProduct] Reihenprodukt
        [CagePair] Zwei Käfige, eine Reihe
        [WideTotal] Summe mehrerer Reihen
        [RegionBounds] Minimum und Maximum
        [Parity] Gerade oder ungerade
        [LargerSets] Größere Gruppen
        [FourCorners] Vier Ecken
        [HiddenSigns] Verdecktes Zeichen
        [LongSigns] Größte Zahl zuerst
       *[Chain] Kette
    }
lesson_idea =
    { $lesson ->
        [Singles] Ein Käfig aus einem Feld hat eine Zielzahl, aber kein Zeichen. Genau diese Zahl gehört hinein. Fülle solche Felder zuerst.
        [LastSquare] Ist in einem Käfig nur noch ein Feld leer, verrät dir die Vorgabe, was fehlt.
        [OnlyDigit] Nimm ein Feld und geh die Zahlen in seiner Zeile und seiner Spalte durch. Fehlt dort nur eine einzige, hast du sie gefunden.
        [OneWay] Für manche Vorgaben gibt es nur eine Möglichkeit oder ganz wenige. Suche sie zuerst und notiere ihre Zahlen, auch wenn du noch nicht weißt, welche wohin gehört.
        [Ones] Manche Vorgaben kommen nicht ohne eine 1 aus: die größte Differenz und Produkte, die sich nicht zerlegen lassen, wie „3×“ oder „5×“. Notiere ihre Zahlen früh.
        [Division] Nur bei wenigen Zahlenpaaren geht die Division auf. Ein Geteilt-Käfig hat also wenige Möglichkeiten. Zähle die Paare auf und notiere ihre Zahlen.
        [OnlyPlace] Nimm eine Zahl, die in einer Zeile oder Spalte noch fehlt, und frage dich, wo sie Platz hat. Passt sie nur in ein Feld, gehört sie dorthin.
        [LeftoverSquare] Alle Reihen, also alle Zeilen und Spalten, haben dieselbe Summe. Weißt du, was alle Felder bis auf eines ergeben, zieh das ab: Der Rest gehört ins letzte Feld.
        [LineTotal] Die Summe hilft auch, wenn ein Käfig aus der Zeile oder Spalte herausragt. Addiere alle Käfige dort: Was zu viel ist, muss außerhalb liegen.
        [Bounds] Auch wenn eine Vorgabe viele Möglichkeiten hat, sind manche Zahlen zu groß oder zu klein für sie. Bei „×“ muss außerdem jede Zahl ein Teiler der Zielzahl sein.
        [BigCages] Auch ein großer Käfig kann wenige Kombinationen haben, wenn seine Zielzahl sehr klein, sehr groß oder ein Produkt ist. Zähle sie auf und notiere ihre Zahlen.
        [Arrangements] Eine Notiz darf nur bleiben, wenn die anderen Felder des Käfigs mit ihr die Vorgabe erfüllen können. Vergleiche jede Notiz mit denen der anderen Felder.
        [Shortfall] Nimm eine Notiz in einem Käfig und tu so, als wäre sie richtig. Rechne aus, was die anderen Felder dann ergeben müssten. Schaffen sie das nicht, streiche die Notiz.
        [NakedPair] Haben zwei Felder einer Zeile oder Spalte dieselben zwei Notizen und sonst keine, streiche diese Zahlen im Rest der Reihe.
        [CageClaim] Enthält ein Käfig in einer Zeile oder Spalte auf jeden Fall eine bestimmte Zahl, streiche sie im Rest der Reihe.
        [CageNeeds] Manche Käfige kommen ohne eine bestimmte Zahl nicht aus. Sieh nach, wo sie im Käfig noch Platz hat: in nur einem Feld oder in nur einer Reihe.
        [LineRest] Liegen alle leeren Felder einer Zeile oder Spalte im selben Käfig, kennst du ihre Zahlen. Rechne sie aus der Vorgabe heraus und sieh, was übrig bleibt.
        [NakedTriple] Haben drei Felder einer Reihe zusammen nur drei Zahlen zur Wahl, streiche diese im Rest der Reihe. Dabei müssen nicht in jedem Feld alle drei notiert sein.
        [HiddenPair] Passen zwei Zahlen in einer Reihe nur in dieselben zwei Felder, streiche dort alle anderen Notizen.
        [OnlyCage] Liegen in einer Reihe alle Plätze für eine Zahl im selben Käfig, muss er sie enthalten. Verwirf alle Möglichkeiten, bei denen sie nicht in dieser Reihe steht.
        [TwoLineTotal] Käfige, die aus einer Reihe herausragen, passen oft genau in zwei. Addiere die Käfige in zwei benachbarten Zeilen oder Spalten.
        [LineProduct] Alle Reihen haben auch dasselbe Produkt. Nutze es wie die Summe, wenn eine Reihe voller Käfige mit „×“ ist.
        [CagePair] Zwei Käfige in einer Reihe müssen sich deren Zahlen teilen. Verwirf jede Möglichkeit des einen, die dem anderen keine mehr lässt.
        [WideTotal] Die Summe hilft bei beliebig vielen Zeilen oder Spalten. Suche eine lange dicke Linie, die nur von einem Käfig durchbrochen wird.
        [RegionBounds] Kennst du die Summe einiger Käfige in einer Reihe nicht, rechne aus, was sie mindestens oder höchstens ergeben. Das grenzt ein, was für den letzten bleibt.
        [Parity] Auch wenn du die Summe eines Käfigs nicht kennst, weißt du oft, ob sie gerade oder ungerade ist. Die Reihensumme verrät es dann auch für den letzten Käfig.
        [LargerSets] Was mit zwei Zahlen klappt, klappt auch mit drei oder vier. Passen sie nur in ebenso viele Felder einer Reihe, kann dort nichts anderes stehen. Vierlinge funktionieren wie Drillinge.
        [FourCorners] Suche zwei Zeilen, in denen eine Zahl nur in dieselben zwei Spalten passt. Streiche sie im Rest dieser Spalten. Zeilen und Spalten können auch die Rollen tauschen.
        [HiddenSigns] Ein „?“ verdeckt das Zeichen: Bei zwei Feldern sind alle vier möglich, bei mehr nur „+“ oder „×“. Probiere sie nacheinander. Meist ist die Zielzahl für manche Zeichen zu groß oder hat die falschen Teiler. Notiere die Zahlen der übrigen Möglichkeiten.
        [LongSigns] Bei Minus oder Geteilt mit drei oder mehr Feldern beginnst du mit der größten Zahl und ziehst alle anderen ab oder teilst durch sie. Probiere jede Zahl als größte und notiere die Zahlen, mit denen es aufgeht.
       *[Chain] Folge Feldern mit je zwei Notizen, von denen jedes das nächste festlegt. Muss das eine oder das andere Ende etwa eine 5 sein, passt keine 5 in ein Feld, das mit beiden Enden je eine Reihe teilt.
    }
lesson_why =
    { $lesson ->
        [Singles] Kein anderes Feld trägt zur Zielzahl bei. Und jede Zahl, die du einträgst, scheidet im Rest ihrer Zeile und Spalte aus.
        [LastSquare] Steht in einem Käfig „7+“ eine 3, fehlt 7−3 = 4. Bei Minus und Geteilt können zwei Zahlen passen: Bei „1−“ passt zur 3 die 2 oder die 4. Dann entscheidet die Zeile oder Spalte.
        [OnlyDigit] In diesem 4×4 enthält jede Zeile und jede Spalte 1, 2, 3 und 4 genau einmal. Stehen drei davon schon in der Zeile oder Spalte eines Feldes, bleibt ihm nur die vierte.
        [OneWay] Im 4×4 geht „7+“ in zwei Feldern zum Beispiel nur mit 3 und 4, denn kein anderes Paar kommt auf 7. Ebenso geht „12×“ nur mit 3 und 4 und „6×“ nur mit 2 und 3.
        [Ones] Im 5×5 haben zum Beispiel nur 1 und 5 den Abstand 4. Und auch „3×“ oder „5×“ lässt sich auf zwei Felder nur mit einer 1 verteilen.
        [Division] Im 4×4 geht der Geteilt-Käfig „2÷“ zum Beispiel mit 1 und 2 oder mit 2 und 4, also nie mit einer 3. Der Käfig „3÷“ geht nur mit 1 und 3, der Käfig „4÷“ nur mit 1 und 4.
        [OnlyPlace] In diesem 5×5 muss jede Zahl von 1 bis 5 irgendwo in jeder Zeile und Spalte stehen. Vielleicht scheinen auch andere Zahlen in das Feld zu passen, aber die Reihe braucht diese.
        [LeftoverSquare] Jede Reihe dieses 5×5 enthält dieselben Zahlen, und 1+2+3+4+5 = 15. Im 4×4 ist die Summe 10, im 6×6 ist sie 1+2+3+4+5+6 = 21.
        [LineTotal] Jede Reihe dieses 5×5 hat die Summe 1+2+3+4+5 = 15. Ergeben die Käfige, die sie abdecken, 18 und ragt nur ein Feld heraus, steht dort 18−15 = 3.
        [Bounds] Im 6×6 können zum Beispiel drei Felder einer Reihe mit „8+“ keine 6 enthalten: Die anderen beiden ergeben mindestens 1+2 = 3, und 6+3 ist zu viel.
        [BigCages] Zerlege ein Produkt in seine Faktoren. Im 5×5 geht „25×“ mit vier Feldern zum Beispiel nur als 1×1×5×5. Im Käfig darf sich eine Zahl wiederholen, in einer Reihe nicht.
        [Arrangements] Angenommen, ein Feld im Käfig „1−“ ist 1 oder 2. Dann muss das andere 1, 2 oder 3 sein. Eine 4 oder 5 hätte dort keinen Partner.
        [Shortfall] Ein Beispiel im 6×6: Stünde in einem Käfig „14+“ aus drei Feldern eine 1, bliebe 13 für die anderen zwei. Die schaffen höchstens 6+6 = 12, also scheidet die 1 aus.
        [NakedPair] Sind beide Felder 2 oder 5, ist eines die 2 und das andere die 5. Wie herum, musst du nicht wissen: Eine zweite 2 oder 5 gibt es in der Reihe nicht.
        [CageClaim] Im 6×6 geht der Geteilt-Käfig „2÷“ zum Beispiel mit 1 und 2, mit 2 und 4 oder mit 3 und 6. Scheiden 3 und 6 aus, ist immer eine 2 dabei. Die Reihe hat nur eine 2, also steht sie in diesem Käfig.
        [CageNeeds] Im 6×6 macht zum Beispiel nur die 5 ein Produkt durch 5 teilbar. „30×“ enthält also eine 5 und „50×“ zwei, ganz gleich, welche Zahlen sonst dabei sind.
        [LineRest] Angenommen, einer Zeile dieses 5×5 fehlen nur 2 und 4, beide in einem Käfig „9+“ aus drei Feldern. Sie ergeben so oder so 6, also bleibt für das dritte Feld 9−6 = 3.
        [NakedTriple] Drei Felder einer Reihe brauchen drei verschiedene Zahlen. Stehen nur drei zur Wahl, brauchen sie alle auf, und für die anderen Felder bleibt keine davon.
        [HiddenPair] Die Reihe braucht beide Zahlen und hat nur diese zwei Felder für sie. Stünde dort eine andere Zahl, hätte eine der beiden keinen Platz mehr.
        [OnlyCage] Angenommen, die 6 einer Zeile passt nur in einen Käfig „1−“. Die Zeile braucht ihre 6, also enthält der Käfig 5 und 6, egal wie viele andere Paare den Abstand 1 haben.
        [TwoLineTotal] Jede Reihe dieses 6×6 hat die Summe 1+2+3+4+5+6 = 21. Zwei Reihen ergeben also 42, ganz gleich, wie die Zahlen darin verteilt sind.
        [LineProduct] Jede Reihe dieses 6×6 enthält dieselben Zahlen, und 1×2×3×4×5×6 = 720. Im 4×4 ist das Produkt 24, im 5×5 ist es 120.
        [CagePair] Angenommen, ein Käfig enthält entweder 1 und 2 oder 3 und 4. Dann kann ein anderer in derselben Reihe nicht 2 und 3 enthalten: Das nähme beiden Möglichkeiten des ersten eine Zahl weg.
        [WideTotal] Jede Reihe dieses 6×6 hat die Summe 21, drei ergeben also 63 und vier 84. Je mehr Reihen du nimmst, desto mehr Käfige liegen ganz darin.
        [RegionBounds] Eine Reihe dieses 6×6 hat die Summe 21. Ergeben ihre anderen Käfige mindestens 16, bleibt für den letzten höchstens 5. Seine Möglichkeiten mit größerer Summe fallen weg.
        [Parity] Zwei Zahlen mit dem Abstand 1, 3 oder 5 haben eine ungerade Summe. Beim Abstand 2 oder 4 ist sie gerade. Eine ganze Reihe dieses 6×6 ergibt 21, und das ist ungerade.
        [LargerSets] Die Reihe braucht alle drei Zahlen, und damit sind die drei Felder voll. Es geht auch umgekehrt: Vier Felder, die zusammen nur vier Zahlen zur Wahl haben, brauchen diese auf.
        [FourCorners] Die zwei Zeilen können nicht dieselbe Spalte nutzen, also nimmt jede eine. So oder so haben dann beide Spalten diese Zahl.
        [HiddenSigns] Im 6×6 ist die Summe zweier Zahlen zum Beispiel höchstens 11, also geht „30?“ nur mit 5×6. Kein Paar hat das Produkt 11, also geht „11?“ nur mit 5+6. Sobald deine Notizen oder Zahlen nur noch ein Zeichen zulassen, erscheint es im Gitter.
        [LongSigns] Im 6×6 geht „3−“ in drei Feldern einer Reihe zum Beispiel nur mit 6−2−1, denn die zwei kleineren Zahlen ergeben mindestens 3. Es gibt sogar „0−“, etwa 5−3−2, und „1÷“ (geteilt), etwa 6÷3÷2.
       *[Chain] Entweder steht die Zahl im ersten Feld oder nicht. Wenn nicht, legt jedes Glied das nächste fest, bis sie im letzten Feld steht.
    }

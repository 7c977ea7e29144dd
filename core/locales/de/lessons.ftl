lesson_title =
    { $lesson ->
        [Singles] Einzelfeld
        [LastSquare] Letztes Feld im Käfig
        [OnlyDigit] Nur eine Zahl bleibt
        [Pairs] Paare für eine Vorgabe
        [OneWay] Wenige Kombinationen
        [Ones] Die Einsen finden
        [Division] Teilbare Paare
        [OnlyPlace] Nur ein Platz bleibt
        [Splitting] Ein Produkt zerlegen
        [BigCages] Große Käfige zerlegen
        [Bounds] Unpassende Zahlen
        [LeftoverSquare] Reihensumme
        [LineTotal] Anteil an der Summe
        [Arrangements] Feld für Feld
        [Shortfall] Zu viel oder zu wenig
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
        [Singles] Ein Käfig aus einem Feld hat eine Zahl, aber kein Zeichen. Diese Zahl gehört hinein. Fülle solche Felder zuerst.
        [LastSquare] Ist in einem Käfig nur noch ein Feld leer, verrät dir die Vorgabe, was fehlt.
        [OnlyDigit] Nimm ein Feld und geh die Zahlen in seiner Zeile und Spalte durch. Schließen sie alle bis auf eine aus, gehört diese hinein.
        [Pairs] Zähle die Paare auf, die eine Vorgabe ergeben. Verwirf dann jedes, in dem eine Zahl zu groß für das Gitter ist oder doppelt vorkommt.
        [OneWay] Für eine sehr große oder sehr kleine Vorgabe gibt es oft nur eine Kombination. Suche solche Vorgaben zuerst.
        [Ones] Manche Vorgaben gehen nicht ohne eine 1: die größte Differenz und Produkte, die sich nicht zerlegen lassen, wie „3×“ oder „5×“.
        [Division] Ein Geteilt-Käfig (÷) hat wenige Kombinationen, denn Teilen geht selten auf. Du findest sie so: jede kleine Zahl mal die Zielzahl.
        [OnlyPlace] Nimm eine Zahl, die in einer Zeile oder Spalte noch fehlt. Wo hat sie Platz? Passt sie nur in ein Feld, gehört sie dorthin.
        [Splitting] Zerlege ein großes Produkt Stück für Stück. Teile es durch eine Zahl, bei der das glatt aufgeht, und zerlege dann das Ergebnis.
        [BigCages] Auch ein großer Käfig kann wenige Kombinationen haben, vor allem bei „×“. Zerlege die Zielzahl und verteile die Stücke auf seine Felder.
        [Bounds] Auch eine Vorgabe mit vielen Kombinationen kann zu große oder zu kleine Zahlen ausschließen.
        [LeftoverSquare] Jede Reihe, also jede Zeile und Spalte, enthält dieselben Zahlen und hat deshalb dieselbe Summe. Kennst du alle Felder bis auf eines, verrät die Summe das letzte.
        [LineTotal] Die Summe hilft auch, wenn ein Käfig aus der Reihe herausragt. Zähle die Käfige zusammen, die sie abdecken. Was zu viel ist, liegt außerhalb.
        [Arrangements] Eine Notiz darf nur bleiben, wenn sie im anderen Feld des Käfigs einen Partner hat. Prüfe jede einzeln.
        [Shortfall] Nimm an, eine Notiz im Käfig sei richtig. Rechne aus, was die anderen Felder dann ergeben müssen. Schaffen sie das nicht, streiche die Notiz.
        [NakedPair] Haben zwei Felder einer Reihe dieselben zwei Notizen und sonst keine, sind beide Zahlen vergeben. Streiche sie im Rest der Reihe.
        [CageClaim] Liegt ein Käfig ganz in einer Reihe, suche eine Zahl, die in jeder seiner Kombinationen vorkommt. Im Rest der Reihe kann sie nicht stehen.
        [CageNeeds] Manche Käfige brauchen eine bestimmte Zahl. Endet ein Produkt auf 0 oder 5, braucht es eine 5. Finde die Zahl und sieh nach, wo sie noch passt.
        [LineRest] Liegen alle leeren Felder einer Reihe im selben Käfig, kennst du ihre Zahlen. Das verrät dir etwas über den Rest des Käfigs.
        [NakedTriple] Haben drei Felder einer Reihe zusammen nur drei Zahlen zur Wahl, streiche diese im Rest der Reihe. Ein Feld darf auch nur zwei davon haben.
        [HiddenPair] Passen zwei Zahlen in einer Reihe nur in dieselben zwei Felder, streiche dort alle anderen Notizen.
        [OnlyCage] Liegen in einer Reihe alle Plätze für eine Zahl im selben Käfig, muss er sie enthalten. Verwirf die Kombinationen ohne sie.
        [TwoLineTotal] Käfige, die aus einer Reihe herausragen, passen oft genau in zwei. Zähle die Käfige in zwei benachbarten Zeilen oder Spalten zusammen.
        [LineProduct] Malgenommen ergeben die Zahlen einer Reihe immer dasselbe. Nutze das wie die Summe, wenn eine Reihe voller Käfige mit „×“ ist.
        [CagePair] Zwei Käfige in einer Reihe müssen sich deren Zahlen teilen. Verwirf jede Kombination, die dem anderen keine lässt.
        [WideTotal] Die Summe hilft bei beliebig vielen Zeilen oder Spalten. Suche eine lange dicke Linie, die nur ein einziger Käfig kreuzt.
        [RegionBounds] Weißt du nicht, was einige Käfige zu einer Reihe beitragen, rechne aus, wie viel es mindestens oder höchstens ist. Das grenzt den letzten Käfig ein.
        [Parity] Auch wenn du den Anteil eines Käfigs an einer Reihe nicht kennst, weißt du oft, ob er gerade oder ungerade ist. Die Reihensumme verrät es dann für den letzten Käfig.
        [LargerSets] Was mit zwei oder drei Feldern klappt, klappt auch mit vier. Haben vier Felder einer Reihe zusammen nur vier Zahlen zur Wahl, sind diese vergeben.
        [FourCorners] Suche zwei Zeilen, in denen eine Zahl nur in dieselben zwei Spalten passt. Streiche sie im Rest dieser Spalten. Zeilen und Spalten können die Rollen tauschen.
        [HiddenSigns] Ein „?“ verdeckt das Zeichen. Bei zwei Feldern sind alle vier möglich, bei mehr nur „+“ oder „×“. Probiere jedes aus.
        [LongSigns] Bei Minus oder Geteilt mit drei oder mehr Feldern beginnst du mit der größten Zahl. Zieh alle anderen ab oder teile durch sie.
       *[Chain] Folge Feldern mit je zwei Notizen, von denen jedes das nächste festlegt. Muss eine Zahl an einem der Enden stehen, passt sie in kein Feld, das mit beiden je eine Reihe teilt.
    }
lesson_here =
    { $lesson ->
        [Singles] Hier gibt es eines in Zeile 3.
        [LastSquare] Hier enthält der Käfig „8+“ schon eine 1 und eine 4.
        [OnlyDigit] Probiere das Feld in Zeile 2, Spalte 2.
        [Pairs] Probiere es mit dem Käfig „6+“.
        [OneWay] Mehr als im Käfig „7+“ können zwei Felder hier nicht ergeben.
        [Ones] Sieh dir den Käfig „5×“ an.
        [Division] Beim Käfig „2 geteilt“ heißt das: verdoppeln.
        [OnlyPlace] Hier fehlt in Zeile 1 noch eine 4.
        [Splitting] Im Käfig „30×“ endet die 30 auf 0, also beginne mit 5.
        [BigCages] Hier ist 45 = 5×9 und 9 = 3×3.
        [Bounds] Die kleinen Zahlen im Käfig „8+“ sind Notizen: Sie zeigen, was in jedem Feld stehen könnte. Passt irgendwo eine 6?
        [LeftoverSquare] Sieh dir Zeile 5 an.
        [LineTotal] Hier decken zwei Käfige Spalte 5 ab.
        [Arrangements] Sieh dir die Notizen im Käfig „2 geteilt“ an.
        [Shortfall] Probiere die 1 im Käfig „13+“.
        [NakedPair] Zeile 3 hat solche Zwillinge.
        [CageClaim] Sieh dir den Käfig „2 geteilt“ in Spalte 3 an.
        [CageNeeds] Sieh dir den Käfig „30×“ an.
        [LineRest] Sieh dir Zeile 5 und den Käfig „10+“ an.
        [NakedTriple] Sieh dir Spalte 5 an.
        [HiddenPair] Zähle in Zeile 6 die Plätze für jede Zahl.
        [OnlyCage] Verfolge die 1 in Spalte 4.
        [TwoLineTotal] Hier füllen sie die Spalten 1 und 2 fast aus.
        [LineProduct] Spalte 6 ist so eine Reihe.
        [CagePair] Sieh dir die Käfige „6×“ und „4−“ in Zeile 6 an.
        [WideTotal] Hier liegt sie zwischen Spalte 3 und 4.
        [RegionBounds] Sieh dir Zeile 2 an.
        [Parity] Sieh dir Zeile 5 an.
        [LargerSets] Sieh dir Spalte 6 an.
        [FourCorners] Verfolge die 6 in den Zeilen 1 und 3.
        [HiddenSigns] Sieh dir den Käfig „15?“ an.
        [LongSigns] Sieh dir den Käfig „1 geteilt“ in Zeile 5 an.
       *[Chain] Beginne in Zeile 5, Spalte 3.
    }
lesson_question =
    { $lesson ->
        [Singles] Welche Zahl gehört in das Einzelfeld in Zeile 3?
        [LastSquare] Die 1 und die 4 ergeben 5. Wie viel fehlt dem Käfig „8+“ noch?
        [OnlyDigit] Zeile 2 schließt 3 und 4 aus. Welche Zahl scheidet durch Spalte 2 aus?
        [Pairs] Alle drei Paare ergeben 6. Welches passt in den Käfig „6+“?
        [OneWay] Es gibt nur die Zahlen 1 bis 4. Wie viele Paare ergeben zusammen 7?
        [Ones] Welches Paar ergibt malgenommen 5?
        [Division] Im Käfig „2 geteilt“ ist eine Zahl das Doppelte der anderen. Welche Zahl hat in diesem Gitter keinen Partner?
        [OnlyPlace] Zeile 1 hat leere Felder in den Spalten 1, 2 und 5. Welche dieser Spalten hat noch keine 4?
        [Splitting] 5 mal wie viel ergibt 30?
        [BigCages] 3×3×5 ergibt 45, aber der Käfig „45×“ hat vier Felder. Welche Zahl gehört ins vierte?
        [Bounds] Zu einer 6 kämen noch zwei Zahlen, und die müssen verschieden sein. Wie viel ergeben die beiden zusammen mindestens?
        [LeftoverSquare] In Zeile 5 stehen am Ende 1, 2, 3, 4 und 5. Wie viel ist das zusammen?
        [LineTotal] Die zwei Käfige ergeben 8+9 = 17, aber Spalte 5 hat nur die Summe 15. Wie viel liegt außerhalb der Spalte?
        [Arrangements] Im linken Feld ist eine 4 notiert. Welchen Partner bräuchte diese 4 für „2 geteilt“?
        [Shortfall] Mit einer 1 bliebe 12 für die anderen zwei Felder. Sie liegen in derselben Zeile. Wie viel ergeben sie zusammen höchstens?
        [NakedPair] Zwei Felder in Zeile 3 können nur 1 oder 2 sein. Im ersten Feld der Zeile sind 1, 2 und 5 notiert. Welche Zahl bleibt ihm?
        [CageClaim] Der Käfig „2 geteilt“ enthält 1 und 2 oder 2 und 4. Welche Zahl kommt in beiden Kombinationen vor?
        [CageNeeds] 30 ist 2×3×5 oder 1×5×6. Welche Zahl muss der Käfig „30×“ enthalten?
        [LineRest] In Zeile 5 fehlen noch eine 2 und eine 3, und beide gehören in den Käfig „10+“. Wie viel ergeben sie zusammen?
        [NakedTriple] Ein Feld hat 2 und 6, ein anderes 4 und 6, ein drittes 2 und 4. Wie viele verschiedene Zahlen sind das?
        [HiddenPair] Die 3 passt in Zeile 6 nur in zwei Felder. Welche andere Zahl passt auch nur in diese beiden?
        [OnlyCage] In Spalte 4 passt die 1 nur in den Käfig „12+“. Wie viel müssen seine anderen zwei Felder dann zusammen ergeben?
        [TwoLineTotal] Jede Spalte dieses Gitters hat die Summe 21. Wie viel ergeben die Spalten 1 und 2 zusammen?
        [LineProduct] In Spalte 6 fehlen noch 1, 2, 3 und 6. Was ergeben sie malgenommen?
        [CagePair] Der Käfig „4−“ enthält 1 und 5 oder 2 und 6. Welche Kombination im Käfig „6×“ würde beides verhindern?
        [WideTotal] Jede Spalte dieses Gitters hat die Summe 21. Wie viel ergeben die Spalten 4 bis 6 zusammen?
        [RegionBounds] Zeile 2 hat die Summe 21. Die Käfige „9+“, „19+“ und „216×“ tragen dazu mindestens 1, 7 und 9 bei. Wie groß kann das erste Feld der Zeile höchstens sein?
        [Parity] Die leeren Felder in Zeile 5 ergeben zusammen 18. Das zweite ist gerade, ebenso die Summe in jedem Käfig „2−“. Welche Notiz darf im ersten Feld bleiben?
        [LargerSets] Nimm in Spalte 6 die Felder der Zeilen 1, 2, 4 und 5. Wie viele verschiedene Zahlen sind dort notiert?
        [FourCorners] Angenommen, die 6 von Zeile 1 steht in Spalte 3. In welcher Spalte muss dann die 6 von Zeile 3 stehen?
        [HiddenSigns] Was davon passt in den Käfig „15?“?
        [LongSigns] Was davon ergibt 1?
       *[Chain] Ist dieses Feld keine 5, ist es eine 4. Dann steht in Zeile 2, Spalte 3 eine 3. Was muss dann in Zeile 2, Spalte 2 stehen?
    }
lesson_answer =
    { $lesson ->
        [Singles] Dort gehört die 1 hin. Damit kann im Rest ihrer Zeile und ihrer Spalte keine 1 mehr stehen.
        [LastSquare] Es fehlt noch 3, denn 5+3 = 8.
        [OnlyDigit] In Spalte 2 steht schon eine 2. Damit scheiden 2, 3 und 4 aus, und nur die 1 bleibt übrig.
        [Pairs] Nur 2+4 passt. In diesem Gitter gibt es keine 5, und bei 3+3 stünden zwei Dreien in einer Zeile. Zahlen, die einen Käfig füllen können, wie hier 2 und 4, heißen Kombination.
        [OneWay] Nur ein Paar: 3+4. Welche Zahl wohin gehört, weißt du noch nicht. Notiere also in jedem Feld beide.
        [Ones] Nur 1×5, denn 2×2 ist 4, und 2×3 ist 6.
        [Division] Die 3 hat keinen, denn in diesem Gitter gibt es keine 6. Das Doppelte von 1 ist 2, das Doppelte von 2 ist 4. Das sind die zwei Kombinationen.
        [OnlyPlace] Spalte 5 hat noch keine. In den Spalten 1 und 2 steht schon je eine 4, also bleibt der 4 in Zeile 1 nur ein Platz.
        [Splitting] 5×6 = 30, also ergeben die anderen zwei Felder malgenommen 6. In diesem Gitter gibt es keine 6, also bleibt 2×3.
        [BigCages] Eine 1, denn mal 1 ändert nichts. Die zwei Dreien passen, weil der Käfig um die Ecke geht. So müssen sie nicht in derselben Zeile oder Spalte stehen.
        [Bounds] Sie ergeben mindestens 1+2 = 3. Mit der 6 macht das 9, zu viel für den Käfig „8+“. Um eine Notiz zu streichen, tippe auf ihr Feld und dann auf ihre Zahl.
        [LeftoverSquare] 1+2+3+4+5 = 15, egal in welcher Reihenfolge. Im 4×4 hat jede Reihe die Summe 10, im 6×6 die Summe 21.
        [LineTotal] Außerhalb liegt 17−15 = 2, und dafür gibt es dort nur ein Feld.
        [Arrangements] Sie bräuchte eine 2, denn 4÷2 = 2. Im rechten Feld ist keine 2 notiert, also fällt links die 4 weg. Die 1 fällt dort aus demselben Grund weg.
        [Shortfall] Sie ergeben höchstens 6+5 = 11, denn zwei Sechsen dürfen nicht in einer Zeile stehen. Das reicht nicht für 12, also fällt die 1 weg.
        [NakedPair] Nur die 5 bleibt. Ein Zwilling ist die 1, der andere die 2. Wie herum, musst du nicht wissen.
        [CageClaim] Die 2 kommt in beiden vor. Egal welche Kombination stimmt: Der Käfig belegt die einzige 2 von Spalte 3.
        [CageNeeds] Er muss eine 5 enthalten, denn sie kommt in beiden Kombinationen vor. Nur in einem seiner Felder ist noch eine 5 notiert.
        [LineRest] Sie ergeben 2+3 = 5, egal wie herum. Den Rest liefert das dritte Feld des Käfigs.
        [NakedTriple] Es sind drei: 2, 4 und 6. Drei Felder einer Reihe brauchen drei verschiedene Zahlen, also sind alle drei vergeben.
        [HiddenPair] Die 6. Die Zeile braucht beide Zahlen. Stünde in diesen Feldern etwas anderes, hätte eine der beiden keinen Platz mehr.
        [OnlyCage] Sie ergeben 12−1 = 11, und so viel schafft in diesem Gitter nur ein Paar.
        [TwoLineTotal] Sie ergeben 21+21 = 42, ganz gleich, wie die Zahlen darin verteilt sind.
        [LineProduct] 1×2×3×6 = 36. Teile das durch die Käfige, die du kennst. So bekommst du den Anteil des letzten.
        [CagePair] 1×6. Die 1 verhindert die erste Kombination, die 6 die zweite.
        [WideTotal] Sie ergeben 3×21 = 63. Je mehr Reihen du nimmst, desto mehr Käfige liegen ganz darin.
        [RegionBounds] Es ist höchstens 21−17 = 4. Von seinen zwei Notizen ist die 6 also zu groß.
        [Parity] Die 4 bleibt. Die Summe und alle anderen Anteile sind gerade, also ist auch das erste Feld gerade.
        [LargerSets] Es sind vier: 3, 5, 6 und 7. Andersherum gesehen passen 1, 2 und 4 nur in die anderen drei Felder.
        [FourCorners] Sie muss in Spalte 4 stehen. Jede der zwei Zeilen nimmt eine Spalte. So oder so haben dann beide Spalten ihre 6.
        [HiddenSigns] Nur 3×5 ergibt 15. Selbst die größte Summe, 5+6, ist zu klein. Sobald nur noch ein Zeichen möglich ist, erscheint es im Gitter.
        [LongSigns] 6÷3 ist 2, und 2÷2 ist 1. Die anderen beiden ergeben jeweils 2. Genauso würde 5−3−2 die Vorgabe „0−“ erfüllen.
       *[Chain] Dort muss eine 5 stehen. Also ist entweder das erste Feld der Kette eine 5 oder das letzte.
    }

lesson_title =
    { $lesson ->
        [Singles] Pojedyncze pole
        [LastSquare] Ostatnie pole klatki
        [OnlyDigit] Jedyna cyfra
        [OneWay] Mało możliwości
        [Ones] Szukanie jedynek
        [Division] Pary do dzielenia
        [OnlyPlace] Jedyne miejsce
        [LeftoverSquare] Suma linii
        [LineTotal] Część sumy
        [Bounds] Cyfry, które odpadają
        [BigCages] Zestawy dużej klatki
        [Arrangements] Pole po polu
        [Shortfall] Reszta nie da wyniku
        [NakedPair] Jawna para
        [CageClaim] Klatka zajmuje cyfrę
        [CageNeeds] Niezbędna cyfra
        [LineRest] Reszta linii
        [NakedTriple] Jawna trójka
        [HiddenPair] Ukryta para
        [OnlyCage] Jedyna klatka
        [TwoLineTotal] Suma dwóch linii
        [LineProduct] Iloczyn linii
        [CagePair] Dwie klatki w linii
        [WideTotal] Suma kilku linii
        [RegionBounds] Najmniej i najwięcej
        [Parity] Parzystość
        [LargerSets] Większe grupy
        [FourCorners] Cztery rogi
        [HiddenSigns] Ukryty znak
        [LongSigns] Od największej cyfry
       *[Chain] Łańcuch
    }
lesson_idea =
    { $lesson ->
        [Singles] Klatka z jednego pola ma liczbę bez znaku. To właśnie jej cyfra, więc od takich klatek zacznij.
        [LastSquare] Gdy w klatce zostało jedno puste pole, z jej warunku wynika, czego brakuje.
        [OnlyDigit] Wybierz pole i przejrzyj cyfry w jego wierszu i kolumnie. Jeśli są tam wszystkie oprócz jednej, wpisz właśnie tę.
        [OneWay] Niektóre wyniki da się uzyskać tylko na jeden sposób albo na kilka. Poszukaj ich najpierw i zanotuj cyfry, nawet jeśli jeszcze nie wiesz, która gdzie trafi.
        [Ones] Niektórych wyników nie da się uzyskać bez jedynki: największej różnicy ani iloczynu, który się nie rozkłada, jak „3×” czy „5×”. Zanotuj ich cyfry od razu.
        [Division] Rzadko jedna cyfra dzieli się przez drugą, więc klatka z dzieleniem ma mało możliwości. Wypisz jej pary i zanotuj ich cyfry.
        [OnlyPlace] Wybierz cyfrę, której brakuje w wierszu lub kolumnie, i sprawdź, gdzie może stać. Jeśli pasuje tylko do jednego pola, wpisz ją tam.
        [LeftoverSquare] Każdy wiersz i każda kolumna mają tę samą sumę. Jeśli wiesz, ile dają wszystkie pola oprócz jednego, odejmij to, a poznasz ostatnie.
        [LineTotal] Suma przydaje się też wtedy, gdy klatka wystaje poza wiersz lub kolumnę. Dodaj wszystkie leżące tam klatki: nadwyżka musi być na zewnątrz.
        [Bounds] Nawet gdy wynik da się uzyskać na wiele sposobów, niektóre cyfry są na niego za duże lub za małe. Przy mnożeniu każda cyfra musi też być dzielnikiem wyniku.
        [BigCages] Duża klatka też może mieć mało zestawów, gdy jej wynik jest bardzo mały, bardzo duży albo jest iloczynem. Wypisz je i zanotuj ich cyfry.
        [Arrangements] Notatka może zostać tylko wtedy, gdy pozostałe pola klatki mogą dać razem z nią wynik. Sprawdź to w ich notatkach.
        [Shortfall] Wybierz jedną notatkę w klatce i załóż, że jest właściwa. Oblicz, ile musiałyby wtedy dać pozostałe pola. Jeśli nie mogą, skreśl ją.
        [NakedPair] Gdy dwa pola w wierszu lub kolumnie mają te same dwie notatki i żadnych innych, skreśl te cyfry w reszcie tej linii.
        [CageClaim] Jeśli każdy układ klatki umieszcza tę samą cyfrę w danym wierszu lub danej kolumnie, skreśl ją w reszcie tej linii.
        [CageNeeds] Niektóre klatki nie obejdą się bez pewnej cyfry. Sprawdź, gdzie w klatce jeszcze się ona mieści: w jednym polu czy tylko w jednej linii.
        [LineRest] Gdy wszystkie puste pola wiersza lub kolumny leżą w jednej klatce, wiesz, jakie będą w nich cyfry. Oblicz, ile zostaje wtedy z wyniku na resztę klatki.
        [NakedTriple] Gdy trzy pola w linii mają łącznie tylko trzy cyfry, skreśl te cyfry w reszcie linii. Niektóre z tych pól mogą mieć tylko dwie z nich.
        [HiddenPair] Gdy dwie cyfry mieszczą się tylko w tych samych dwóch polach linii, skreśl w tych polach wszystkie inne notatki.
        [OnlyCage] Gdy wszystkie miejsca dla cyfry w linii leżą w jednej klatce, ta klatka musi ją zawierać. Odrzuć układy, które nie umieszczają jej w tej linii.
        [TwoLineTotal] Klatki, które wystają z jednej linii, często mieszczą się równo w dwóch. Dodaj klatki z dwóch sąsiednich wierszy lub kolumn.
        [LineProduct] Każda linia ma też ten sam iloczyn. Korzystaj z niego jak z sumy tam, gdzie w linii jest dużo klatek z mnożeniem.
        [CagePair] Dwie klatki w jednej linii muszą podzielić się jej cyframi. Odrzuć każdy układ jednej, który nic nie zostawiłby drugiej.
        [WideTotal] Sumować można dowolnie wiele wierszy lub kolumn. Szukaj długiej granicy, którą przecina tylko jedna klatka.
        [RegionBounds] Gdy nie wiesz, jaką sumę dają niektóre klatki w linii, oblicz, ile mogą dać najmniej lub najwięcej. To ogranicza, ile zostaje dla ostatniej.
        [Parity] Możesz nie znać sumy cyfr klatki, a mimo to wiedzieć, czy jest parzysta. Suma linii rozstrzyga to wtedy dla ostatniej klatki.
        [LargerSets] To, co działa dla dwóch cyfr, działa też dla trzech i czterech. Jeśli mieszczą się tylko w tylu polach linii, ile ich jest, nic innego tam nie wejdzie. Jawna czwórka działa jak jawna trójka.
        [FourCorners] Znajdź dwa wiersze, w których cyfra mieści się tylko w tych samych dwóch kolumnach. Skreśl ją w reszcie tych kolumn. Wiersze i kolumny mogą zamienić się rolami.
        [HiddenSigns] „?” ukrywa znak: przy dwóch polach dowolny z czterech, przy większej liczbie „+” lub „×”. Sprawdź je po kolei. Większość wyników jest dla niektórych znaków za duża albo ma złe dzielniki. Zanotuj cyfry z układów, które zostaną.
        [LongSigns] Przy odejmowaniu lub dzieleniu w trzech lub więcej polach zacznij od największej cyfry i odejmij od niej pozostałe albo podziel ją przez nie. Sprawdź po kolei każdą możliwą największą cyfrę i zanotuj cyfry z pasujących układów.
       *[Chain] Prześledź pola z dwiema notatkami, w których każda cyfra wymusza następną. Jeśli na jednym z końców musi stać na przykład 5, to nie ma jej w żadnym polu leżącym w linii z oboma końcami.
    }
lesson_why =
    { $lesson ->
        [Singles] W klatce nie ma innych pól, więc cyfra równa się wynikowi. Każda wpisana cyfra odpada w całym swoim wierszu i całej kolumnie.
        [LastSquare] Powiedzmy, że w klatce „7+” jest 3: brakuje 7−3 = 4. Przy odejmowaniu i dzieleniu mogą pasować dwie cyfry: w „1−” obok 3 stanie 2 lub 4. Rozstrzyga wtedy wiersz albo kolumna.
        [OnlyDigit] Na tej planszy 4×4 w każdym wierszu i każdej kolumnie są 1, 2, 3 i 4, każda raz. W polu, które ma w swoich liniach trzy z nich, może stać tylko czwarta.
        [OneWay] Na przykład na planszy 4×4 dwa pola z „7+” to na pewno 3 i 4, bo żadne dwie inne cyfry nie dadzą 7. Tak samo „12×” to 3 i 4, a „6×” to 2 i 3.
        [Ones] Na przykład na planszy 5×5 tylko 1 i 5 różnią się o 4. A w dwóch polach z „3×” lub „5×” nie da się inaczej rozłożyć wyniku.
        [Division] Na przykład na planszy 4×4 iloraz „2÷” to 1 i 2 albo 2 i 4, więc nigdy nie ma tam 3. „3÷” to tylko 1 i 3, a „4÷” to tylko 1 i 4.
        [OnlyPlace] Na tej planszy 5×5 w każdym wierszu i każdej kolumnie musi się znaleźć każda cyfra od 1 do 5. Do pola mogą na pozór pasować też inne, ale linia potrzebuje właśnie tej.
        [LeftoverSquare] Każda linia tej planszy 5×5 ma te same cyfry, a 1+2+3+4+5 = 15. Na planszy 4×4 suma to 10, a na 6×6 to 1+2+3+4+5+6 = 21.
        [LineTotal] Suma każdej linii tej planszy 5×5 to 1+2+3+4+5 = 15. Jeśli pokrywające ją klatki dają 18, a wystaje tylko jedno pole, jest w nim 18−15 = 3.
        [Bounds] Na przykład na planszy 6×6 w trzech polach „8+” w jednej linii nie ma 6: dwa pozostałe dają co najmniej 1+2 = 3, a 6+3 to za dużo.
        [BigCages] Rozłóż iloczyn na czynniki. Na przykład na planszy 5×5 „25×” w czterech polach to tylko 1×1×5×5. Cyfra może się powtórzyć w klatce, ale nie w jednej linii.
        [Arrangements] Powiedzmy, że w jednym polu klatki „1−” jest 1 lub 2. W drugim musi być wtedy 1, 2 lub 3. Ani 4, ani 5 nie miałyby pary.
        [Shortfall] Na przykład na planszy 6×6 jedynka w trzech polach „14+” zostawiłaby 13 na dwa pola. Te dają najwyżej 6+6 = 12, więc jedynki tam nie ma.
        [NakedPair] Jeśli w obu polach może być tylko 2 lub 5, to w jednym jest 2, a w drugim 5. Nie musisz wiedzieć, w którym: dla innych pól linii nie ma już ani 2, ani 5.
        [CageClaim] Na przykład na planszy 6×6 iloraz „2÷” to 1 i 2, 2 i 4 albo 3 i 6. Gdy odpadnie para 3 i 6, w obu pozostałych jest 2. Linia ma tylko jedną dwójkę, więc leży ona w tej klatce.
        [CageNeeds] Na przykład na planszy 6×6 iloczyn dzieli się przez 5 tylko dzięki piątce. W „30×” jest więc jedna, a w „50×” są dwie, bez względu na inne cyfry.
        [LineRest] Powiedzmy, że w wierszu tej planszy 5×5 brakuje tylko cyfr 2 i 4, a obie wypadają w klatce „9+” z trzech pól. W każdej kolejności dają 6, więc w trzecim polu jest 9−6 = 3.
        [NakedTriple] Trzy pola w linii potrzebują trzech różnych cyfr. Jeśli mają do wyboru tylko trzy, zajmą wszystkie i dla innych pól nie zostanie żadna z nich.
        [HiddenPair] Linia potrzebuje obu cyfr i ma dla nich tylko te dwa pola. Każda inna cyfra odebrałaby miejsce jednej z nich.
        [OnlyCage] Powiedzmy, że 6 mieści się w wierszu tylko w klatce „1−”. Wiersz musi mieć szóstkę, więc ta klatka to 5 i 6, choć wiele innych par też różni się o 1.
        [TwoLineTotal] Suma każdej linii tej planszy 6×6 to 1+2+3+4+5+6 = 21. Dwie linie dają więc 42, jakkolwiek ułożą się w nich cyfry.
        [LineProduct] Każda linia tej planszy 6×6 ma te same cyfry, a 1×2×3×4×5×6 = 720. Na planszy 4×4 iloczyn to 24, a na 5×5 to 120.
        [CagePair] Powiedzmy, że jedna klatka to 1 i 2 albo 3 i 4. W drugiej, w tej samej linii, nie mogą stać 2 i 3: zabrałyby po cyfrze z obu układów pierwszej.
        [WideTotal] Suma każdej linii tej planszy 6×6 to 21, więc trzy dają 63, a cztery 84. Im więcej linii weźmiesz, tym więcej klatek zmieści się w nich w całości.
        [RegionBounds] Suma linii tej planszy 6×6 to 21. Jeśli pozostałe klatki dają co najmniej 16, dla ostatniej zostaje najwyżej 5 i jej układy z większą sumą odpadają.
        [Parity] Dwie cyfry różniące się o 1, 3 lub 5 mają sumę nieparzystą, a różniące się o 2 lub 4 parzystą. Cała linia tej planszy 6×6 daje 21, czyli liczbę nieparzystą.
        [LargerSets] Linia potrzebuje wszystkich trzech cyfr, a one wypełniają te trzy pola. Działa to też odwrotnie: cztery pola, które mają łącznie tylko cztery cyfry, zajmują je wszystkie.
        [FourCorners] Cyfra nie może stać dwa razy w jednej kolumnie, więc w każdym z tych wierszy trafi do innej. Tak czy inaczej obie kolumny mają już tę cyfrę.
        [HiddenSigns] Na przykład na planszy 6×6 suma dwóch cyfr to najwyżej 11, więc „30?” to 5×6. Żadne dwie nie dają iloczynu 11, więc „11?” to 5+6. Gdy z twoich notatek lub cyfr wynika już tylko jeden znak, plansza sama go dopisze.
        [LongSigns] Na przykład na planszy 6×6 trzy pola „3−” w jednej linii to na pewno 6−2−1, bo dwie mniejsze cyfry dają co najmniej 3. Zdarza się nawet „0−”, jak w 5−3−2, albo „1÷”, jak w 6÷3÷2.
       *[Chain] W pierwszym polu ta cyfra albo jest, albo jej nie ma. Jeśli nie ma, każde ogniwo wymusza następne, aż cyfra trafia w ostatnie pole.
    }

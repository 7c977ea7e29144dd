lesson_title =
    { $lesson ->
        [Singles] Pojedyncze pole
        [LastSquare] Ostatnie pole klatki
        [OnlyDigit] Jedyna cyfra
        [Pairs] Pary dające wynik
        [OneWay] Mało zestawów
        [Ones] Szukanie jedynek
        [Division] Pary do dzielenia
        [OnlyPlace] Jedyne miejsce
        [Splitting] Rozkładanie iloczynu
        [BigCages] Zestawy dużej klatki
        [Bounds] Cyfry, które odpadają
        [LeftoverSquare] Suma linii
        [LineTotal] Część sumy
        [Arrangements] Pole po polu
        [Shortfall] Za dużo lub za mało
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
        [OnlyDigit] Wybierz pole i przejrzyj cyfry w jego wierszu i kolumnie. Jeśli wykluczają wszystkie oprócz jednej, wpisz właśnie tę.
        [Pairs] Aby odczytać warunek, wypisz pary, które dają jego wynik. Odrzuć te z cyfrą za dużą na tę planszę i te z dwiema takimi samymi cyframi.
        [OneWay] Bardzo duży lub bardzo mały wynik ma często tylko jeden zestaw cyfr. Takich klatek szukaj najpierw.
        [Ones] Niektórych wyników nie da się uzyskać bez jedynki: największej różnicy ani iloczynu, który się nie rozkłada, jak „3×” czy „5×”.
        [Division] Mało która para cyfr dzieli się bez reszty, więc klatka z dzieleniem ma mało zestawów. Znajdziesz je, mnożąc małe cyfry przez jej wynik.
        [OnlyPlace] Wybierz cyfrę, której brakuje w wierszu lub kolumnie, i sprawdź, gdzie może stać. Jeśli pasuje tylko do jednego pola, wpisz ją tam.
        [Splitting] Duży iloczyn rozkładaj po kawałku. Podziel go przez cyfrę, przez którą dzieli się bez reszty, a potem rozłóż to, co wyjdzie.
        [BigCages] Duża klatka też może mieć mało zestawów, zwłaszcza przy mnożeniu. Rozłóż wynik i zobacz, jak jego części wypełnią pola.
        [Bounds] Nawet warunek z wieloma zestawami może wykluczyć za dużą lub za małą cyfrę.
        [LeftoverSquare] W każdym wierszu i każdej kolumnie są te same cyfry, więc ich suma jest zawsze taka sama. Gdy znasz wszystkie pola linii oprócz jednego, ostatnie obliczysz z sumy.
        [LineTotal] Suma przydaje się też wtedy, gdy klatka wystaje poza linię. Dodaj klatki, które pokrywają tę linię. Nadwyżka leży poza nią.
        [Arrangements] Notatka może zostać tylko wtedy, gdy ma parę w drugim polu klatki. Sprawdź notatki po kolei.
        [Shortfall] Załóż, że jedna z notatek w klatce jest właściwa, i oblicz, ile muszą wtedy dać pozostałe pola. Jeśli nie mogą, skreśl ją.
        [NakedPair] Gdy dwa pola linii mają te same dwie notatki i żadnych innych, zajmują obie te cyfry. Skreśl je w reszcie linii.
        [CageClaim] Gdy klatka leży w jednej linii, poszukaj cyfry, która jest w każdym jej zestawie. W reszcie linii tej cyfry być nie może.
        [CageNeeds] Niektóre klatki nie obejdą się bez pewnej cyfry. Iloczyn zakończony na 0 lub 5 wymaga piątki. Znajdź taką cyfrę i sprawdź, gdzie jeszcze pasuje.
        [LineRest] Gdy wszystkie puste pola linii leżą w jednej klatce, wiesz, jakie będą w nich cyfry. To mówi ci coś o reszcie klatki.
        [NakedTriple] Gdy trzy pola w linii mają łącznie tylko trzy cyfry, skreśl te cyfry w reszcie linii. Niektóre z tych pól mogą mieć tylko dwie z nich.
        [HiddenPair] Gdy dwie cyfry mieszczą się tylko w tych samych dwóch polach linii, skreśl w tych polach wszystkie inne notatki.
        [OnlyCage] Gdy wszystkie miejsca dla cyfry w linii leżą w jednej klatce, ta klatka musi ją zawierać. Odrzuć zestawy bez tej cyfry.
        [TwoLineTotal] Klatki, które wystają z jednej linii, często mieszczą się równo w dwóch. Dodaj klatki z dwóch sąsiednich wierszy lub kolumn.
        [LineProduct] Cyfry linii po pomnożeniu dają zawsze tę samą liczbę. Korzystaj z niej jak z sumy, gdy linia jest pełna klatek z mnożeniem.
        [CagePair] Dwie klatki w jednej linii muszą podzielić się jej cyframi. Odrzuć każdy zestaw jednej, który nic nie zostawiłby drugiej.
        [WideTotal] Sumować można dowolnie wiele wierszy lub kolumn. Szukaj długiej granicy, którą przecina tylko jedna klatka.
        [RegionBounds] Gdy nie wiesz, jaką sumę dają niektóre klatki w linii, oblicz, ile mogą dać najmniej lub najwięcej. To ogranicza, ile zostaje dla ostatniej.
        [Parity] Możesz nie wiedzieć, ile klatka wnosi do linii, a mimo to wiedzieć, czy to liczba parzysta. Suma linii rozstrzyga to wtedy dla ostatniej klatki.
        [LargerSets] To, co działa dla dwóch lub trzech pól, działa też dla czterech. Jeśli cztery pola linii mają łącznie tylko cztery cyfry, zajmują je wszystkie.
        [FourCorners] Znajdź dwa wiersze, w których cyfra mieści się tylko w tych samych dwóch kolumnach. Skreśl ją w reszcie tych kolumn. Wiersze i kolumny mogą zamienić się rolami.
        [HiddenSigns] „?” ukrywa znak. Przy dwóch polach może to być dowolny z czterech, a przy większej liczbie „+” lub „×”. Sprawdź je po kolei.
        [LongSigns] Przy odejmowaniu lub dzieleniu w co najmniej trzech polach zacznij od największej cyfry. Odejmij od niej pozostałe albo podziel ją przez nie.
       *[Chain] Prześledź pola z dwiema notatkami, z których każde wymusza następne. Jeśli cyfra musi stać na jednym z końców, nie ma jej w polach leżących w linii z oboma.
    }
lesson_here =
    { $lesson ->
        [Singles] Tutaj jest taka w wierszu 3.
        [LastSquare] Tutaj klatka „8+” ma już 1 i 4.
        [OnlyDigit] Sprawdź pole w wierszu 2, w kolumnie 2.
        [Pairs] Sprawdź klatkę „6+”.
        [OneWay] Tutaj klatka „7+” ma największą sumę, jaką mogą dać dwa pola.
        [Ones] Spójrz na klatkę „5×”.
        [Division] W klatce „2÷” oznacza to podwajanie.
        [OnlyPlace] Tutaj w wierszu 1 brakuje cyfry 4.
        [Splitting] Wynik klatki „30×” kończy się na 0, więc zacznij od 5.
        [BigCages] Tutaj 45 to 5×9, a 9 to 3×3.
        [Bounds] Małe cyfry w klatce „8+” to notatki: pokazują, co może stać w każdym polu. Czy w którymś może być 6?
        [LeftoverSquare] Spójrz na wiersz 5.
        [LineTotal] Tutaj kolumnę 5 pokrywają dwie klatki.
        [Arrangements] Spójrz na notatki w klatce „2÷”.
        [Shortfall] Sprawdź cyfrę 1 w klatce „13+”.
        [NakedPair] Taka para jest w wierszu 3.
        [CageClaim] Spójrz na klatkę „2÷” w kolumnie 3.
        [CageNeeds] Spójrz na klatkę „30×”.
        [LineRest] Spójrz na wiersz 5 i klatkę „10+”.
        [NakedTriple] Spójrz na kolumnę 5.
        [HiddenPair] Policz miejsca dla każdej cyfry w wierszu 6.
        [OnlyCage] Poszukaj miejsc dla 1 w kolumnie 4.
        [TwoLineTotal] Tutaj prawie wypełniają kolumny 1 i 2.
        [LineProduct] Taką linią jest kolumna 6.
        [CagePair] Spójrz na klatki „6×” i „4−” w wierszu 6.
        [WideTotal] Tutaj biegnie ona między kolumnami 3 i 4.
        [RegionBounds] Spójrz na wiersz 2.
        [Parity] Spójrz na wiersz 5.
        [LargerSets] Spójrz na kolumnę 6.
        [FourCorners] Poszukaj miejsc dla 6 w wierszach 1 i 3.
        [HiddenSigns] Spójrz na klatkę „15?”.
        [LongSigns] Spójrz na klatkę „1÷” w wierszu 5.
       *[Chain] Zacznij w wierszu 5, w kolumnie 3.
    }
lesson_question =
    { $lesson ->
        [Singles] Jaką cyfrę wpiszesz w klatkę z jednego pola w wierszu 3?
        [LastSquare] 1 i 4 dają razem 5. Ile jeszcze brakuje w klatce „8+”?
        [OnlyDigit] Wiersz 2 wyklucza 3 i 4. Którą cyfrę wyklucza kolumna 2?
        [Pairs] Każda z tych trzech par daje 6. Którą można wpisać w klatkę „6+”?
        [OneWay] Masz tylko cyfry od 1 do 4. Ile par daje sumę 7?
        [Ones] Która para po pomnożeniu daje 5?
        [Division] W klatce „2÷” jedna cyfra jest dwa razy większa od drugiej. Która cyfra nie ma pary na tej planszy?
        [OnlyPlace] Wiersz 1 ma puste pola w kolumnach 1, 2 i 5. W której z tych kolumn nie ma jeszcze cyfry 4?
        [Splitting] 5 razy ile daje 30?
        [BigCages] 3×3×5 daje 45, ale klatka „45×” ma cztery pola. Jaka cyfra trafi w czwarte?
        [Bounds] Do cyfry 6 trzeba by dodać jeszcze dwie, i to różne. Jaka jest ich najmniejsza możliwa suma?
        [LeftoverSquare] W wierszu 5 będą cyfry 1, 2, 3, 4 i 5. Ile wynosi ich suma?
        [LineTotal] Te dwie klatki dają 8+9 = 17, ale suma kolumny 5 to tylko 15. Ile leży poza kolumną?
        [Arrangements] Lewe pole ma w notatkach 4. Jakiej cyfry do pary potrzebuje ta czwórka w klatce „2÷”?
        [Shortfall] Po wpisaniu 1 zostałoby 12 na dwa pozostałe pola. Leżą one w jednym wierszu. Jaka jest ich największa możliwa suma?
        [NakedPair] W dwóch polach wiersza 3 może być tylko 1 lub 2. Pierwsze pole wiersza ma notatki 1, 2 i 5. Która z nich mu zostaje?
        [CageClaim] W klatce „2÷” są 1 i 2 albo 2 i 4. Która cyfra jest w obu zestawach?
        [CageNeeds] 30 to 2×3×5 albo 1×5×6. Która cyfra musi być w klatce „30×”?
        [LineRest] W wierszu 5 brakuje cyfr 2 i 3, a obie muszą trafić do klatki „10+”. Ile razem do niej wnoszą?
        [NakedTriple] Jedno pole ma notatki 2 i 6, drugie 4 i 6, a trzecie 2 i 4. Ile to różnych cyfr?
        [HiddenPair] Cyfra 3 mieści się tylko w dwóch polach wiersza 6. Która inna cyfra mieści się tylko w tych samych dwóch?
        [OnlyCage] W kolumnie 4 cyfra 1 mieści się tylko w klatce „12+”. Jaką sumę muszą więc dać dwa pozostałe pola tej klatki?
        [TwoLineTotal] Suma każdej kolumny tej planszy to 21. Ile dają razem kolumny 1 i 2?
        [LineProduct] W kolumnie 6 brakuje cyfr 1, 2, 3 i 6. Ile dają po pomnożeniu?
        [CagePair] W klatce „4−” są 1 i 5 albo 2 i 6. Który zestaw klatki „6×” wykluczyłby obie te pary?
        [WideTotal] Suma każdej kolumny tej planszy to 21. Ile dają razem kolumny od 4 do 6?
        [RegionBounds] Klatki „9+”, „19+” i „216×” wnoszą do wiersza 2 co najmniej 1, 7 i 9, a jego suma to 21. Ile najwyżej może być w jego pierwszym polu?
        [Parity] Puste pola wiersza 5 dają razem 18. W drugim jest cyfra parzysta, a suma każdej klatki „2−” też jest parzysta. Która notatka może zostać w pierwszym polu?
        [LargerSets] Weź pola kolumny 6 z wierszy 1, 2, 4 i 5. Ile różnych cyfr jest w ich notatkach?
        [FourCorners] Załóżmy, że w wierszu 1 cyfra 6 stoi w kolumnie 3. W której kolumnie musi stać 6 w wierszu 3?
        [HiddenSigns] Który z tych zestawów pasuje do klatki „15?”?
        [LongSigns] Które z tych działań daje 1?
       *[Chain] Jeśli w tym polu nie ma 5, jest w nim 4. Wtedy w wierszu 2, w kolumnie 3 stoi 3. Co musi wtedy stać w wierszu 2, w kolumnie 2?
    }
lesson_answer =
    { $lesson ->
        [Singles] Trzeba tam wpisać 1. Przez to jedynki nie będzie już w reszcie tego wiersza ani tej kolumny.
        [LastSquare] Brakuje 3, bo 5+3 = 8.
        [OnlyDigit] W kolumnie 2 jest już dwójka. Skoro odpadły 2, 3 i 4, zostaje tylko 1.
        [Pairs] Tylko 2+4. Na tej planszy nie ma 5, a 3+3 to dwie trójki w jednym wierszu. Cyfry, którymi można wypełnić klatkę, jak tutaj 2 i 4, nazywamy zestawem.
        [OneWay] Tylko jedna: 3+4. Nie wiadomo jeszcze, która cyfra gdzie trafi, więc zanotuj obie w każdym z tych pól.
        [Ones] Tylko 1×5, bo 2×2 to 4, a 2×3 to już 6.
        [Division] Pary nie ma 3, bo na tej planszy nie ma 6. Podwojone 1 to 2, a podwojone 2 to 4. To właśnie są dwa zestawy tej klatki.
        [OnlyPlace] W kolumnie 5. Kolumny 1 i 2 mają już cyfrę 4, więc w wierszu 1 zostaje dla niej tylko jedno miejsce.
        [Splitting] 5×6 = 30, więc dwa pozostałe pola po pomnożeniu dają 6. Na tej planszy nie ma cyfry 6, więc będzie to 2×3.
        [BigCages] Będzie to 1, bo mnożenie przez 1 nic nie zmienia. Dwie trójki się zmieszczą, bo klatka zakręca, więc nie muszą stać w jednej linii.
        [Bounds] Dają co najmniej 1+2 = 3. Razem z 6 wychodzi 9, czyli za dużo na klatkę „8+”. Aby skreślić notatkę, dotknij jej pola, a potem naciśnij jej cyfrę.
        [LeftoverSquare] 1+2+3+4+5 = 15, w dowolnej kolejności. Na planszy 4×4 suma każdej linii to 10, a na 6×6 to 21.
        [LineTotal] Poza kolumną leży 17−15 = 2, a jest tam tylko jedno pole.
        [Arrangements] Potrzebuje cyfry 2, bo 4÷2 = 2. W prawym polu nie ma 2, więc w lewym można skreślić 4. Z tego samego powodu odpada tam 1.
        [Shortfall] Dają najwyżej 6+5 = 11, bo w jednym wierszu nie może być dwóch szóstek. To mniej niż 12, więc 1 można skreślić.
        [NakedPair] Zostaje tylko 5. W jednym polu pary jest 1, a w drugim 2. Nie musisz wiedzieć, która cyfra jest w którym.
        [CageClaim] W obu jest 2. Którykolwiek zestaw jest właściwy, klatka zajmuje jedyną dwójkę w kolumnie 3.
        [CageNeeds] Musi tam być 5, bo jest w obu zestawach. Tylko jedno pole klatki ma jeszcze 5 w notatkach.
        [LineRest] Wnoszą 2+3 = 5, w dowolnej kolejności. To, czego brakuje, daje trzecie pole klatki.
        [NakedTriple] Trzy: 2, 4 i 6. Trzy pola w linii potrzebują trzech różnych cyfr, więc zajmują je wszystkie.
        [HiddenPair] To cyfra 6. Wiersz potrzebuje obu, więc każda inna cyfra w tych polach odebrałaby miejsce jednej z nich.
        [OnlyCage] Dają 12−1 = 11, a na tej planszy tylko jedna para ma tak dużą sumę.
        [TwoLineTotal] Dają 21+21 = 42, jakkolwiek ułożą się w nich cyfry.
        [LineProduct] 1×2×3×6 = 36. Podziel to przez wyniki znanych klatek, a dowiesz się, ile przypada na ostatnią.
        [CagePair] Zestaw 1×6. Jego 1 wyklucza pierwszą parę, a jego 6 drugą.
        [WideTotal] Dają 3×21 = 63. Im więcej linii weźmiesz, tym więcej klatek zmieści się w nich w całości.
        [RegionBounds] Najwyżej 21−17 = 4. Z dwóch notatek tego pola 6 jest więc za duża.
        [Parity] Zostaje 4. Suma i wszystkie pozostałe części są parzyste, więc w pierwszym polu też jest cyfra parzysta.
        [LargerSets] Cztery: 3, 5, 6 i 7. Patrząc z drugiej strony, cyfry 1, 2 i 4 mieszczą się tylko w trzech pozostałych polach.
        [FourCorners] W kolumnie 4. Każdy z tych dwóch wierszy zajmuje jedną kolumnę, więc tak czy inaczej obie kolumny mają już cyfrę 6.
        [HiddenSigns] Tylko 3×5 daje 15. Nawet największa suma, 5+6, jest za mała. Gdy zostaje już tylko jeden znak, plansza sama go dopisuje.
        [LongSigns] 6÷3 to 2, a 2÷2 to 1. Oba pozostałe działania dają 2. Podobnie 5−3−2 pasowałoby do warunku „0−”.
       *[Chain] Musi tam stać 5. Zatem cyfra 5 jest w pierwszym polu łańcucha albo w ostatnim.
    }

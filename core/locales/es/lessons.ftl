lesson_title =
    { $lesson ->
        [Singles] Casilla suelta
        [LastSquare] La última de la jaula
        [OnlyDigit] Único número
        [OneWay] Pocas combinaciones
        [Ones] Buscar los unos
        [Division] Divisiones exactas
        [OnlyPlace] Único lugar
        [LeftoverSquare] Suma de una línea
        [LineTotal] Parte de una suma
        [Bounds] Números que no caben
        [BigCages] Jaulas grandes
        [Arrangements] Casilla a casilla
        [Shortfall] El resto no alcanza
        [NakedPair] Pareja a la vista
        [CageClaim] Número reservado
        [CageNeeds] Número obligado
        [LineRest] El resto de una línea
        [NakedTriple] Trío a la vista
        [HiddenPair] Pareja oculta
        [OnlyCage] Única jaula
        [TwoLineTotal] Suma de dos líneas
        [LineProduct] Producto de una línea
        [CagePair] Dos jaulas en línea
        [WideTotal] Suma de varias líneas
        [RegionBounds] Mínimo y máximo
        [Parity] Par o impar
        [LargerSets] Grupos mayores
        [FourCorners] Cuatro esquinas
        [HiddenSigns] Signo oculto
        [LongSigns] Empezar por el mayor
       *[Chain] Cadena
    }
lesson_idea =
    { $lesson ->
        [Singles] Una jaula de una sola casilla tiene un número sin signo. Ese es el que va en ella, así que empieza por ahí.
        [LastSquare] Cuando a una jaula le queda una sola casilla vacía, su objetivo te dice qué falta.
        [OnlyDigit] Elige una casilla y repasa los números de su fila y su columna. Si están todos menos uno, ese es el que buscas.
        [OneWay] Algunos objetivos solo se logran de una forma, o de muy pocas. Búscalos primero y anota sus números, aunque aún no sepas dónde va cada uno.
        [Ones] Algunos objetivos no se logran sin un 1: la diferencia más grande y los productos que no se descomponen, como 3× o 5×. Anota sus números cuanto antes.
        [Division] Pocas parejas de números dan una división exacta, así que una jaula ÷ tiene pocas opciones. Haz la lista de sus parejas y anota los números que usan.
        [OnlyPlace] Elige un número que falte en una fila o columna y pregúntate dónde podría ir. Si solo una casilla lo admite, va ahí.
        [LeftoverSquare] Todas las filas y columnas suman lo mismo. Si sabes cuánto suman todas sus casillas menos una, réstalo del total y tendrás la que falta.
        [LineTotal] El total también sirve cuando una jaula se sale de su fila o columna. Suma todas las jaulas que hay en ella: lo que sobre tiene que estar fuera.
        [Bounds] Aunque un objetivo se logre de muchas formas, algunos números son demasiado grandes o pequeños para él. En una jaula ×, además, cada número debe ser divisor del objetivo.
        [BigCages] Una jaula grande puede tener pocas combinaciones si su objetivo es muy bajo, muy alto o un producto. Haz la lista y anota los números que usan.
        [Arrangements] Una nota solo puede quedarse si las demás casillas de la jaula pueden completar el objetivo con ella. Prueba cada nota con las de las otras.
        [Shortfall] Elige una nota de una jaula y supón que es la correcta. Calcula cuánto tendrían que dar las demás casillas. Si no pueden, táchala.
        [NakedPair] Cuando dos casillas de una fila o columna tienen las mismas dos notas y ninguna más, tacha esos números en el resto de esa línea.
        [CageClaim] Si todas las formas de completar una jaula ponen el mismo número en una fila o columna, táchalo en el resto de esa línea.
        [CageNeeds] Algunas jaulas no pueden prescindir de cierto número. Mira en qué parte de la jaula cabe todavía: en una sola casilla o en una sola línea.
        [LineRest] Cuando todas las casillas vacías de una fila o columna están en una misma jaula, ya sabes qué números llevan. Calcula cuánto debe dar el resto de la jaula.
        [NakedTriple] Cuando entre tres casillas de una línea solo hay tres números posibles, táchalos en el resto de la línea. Puede que alguna tenga solo dos de ellos.
        [HiddenPair] Cuando dos números solo caben en las mismas dos casillas de una línea, tacha todas las demás notas de esas casillas.
        [OnlyCage] Cuando, en una línea, un número solo cabe dentro de una jaula, esa jaula debe llevarlo. Descarta las formas de completarla que no lo pongan en esa línea.
        [TwoLineTotal] Las jaulas que se salen de una línea suelen encajar bien en dos. Suma las jaulas de dos filas, o dos columnas, contiguas.
        [LineProduct] Todas las líneas tienen también el mismo producto. Úsalo igual que la suma cuando una línea esté llena de jaulas ×.
        [CagePair] Dos jaulas de una misma línea tienen que repartirse sus números. Descarta toda forma de completar una que deje a la otra sin opciones.
        [WideTotal] La suma sirve para cualquier cantidad de filas o columnas. Busca un borde largo atravesado por una sola jaula.
        [RegionBounds] Si no sabes cuánto suman algunas jaulas de una línea, calcula su mínimo o su máximo. Eso limita lo que queda para la última.
        [Parity] Aunque no sepas cuánto suma una jaula, quizá sepas si es par o impar. Con la suma de la línea, lo sabrás también de la última jaula.
        [LargerSets] Lo que vale para dos números vale para tres o cuatro. Si solo caben en otras tantas casillas de una línea, en ellas no va nada más. Un cuarteto a la vista funciona igual que un trío.
        [FourCorners] Busca dos filas en las que un número solo quepa en las mismas dos columnas. Táchalo en el resto de esas columnas. También vale cambiando filas por columnas.
        [HiddenSigns] Un «?» oculta el signo: cualquiera de los cuatro en dos casillas, y + o × en más. Pruébalos uno a uno. Casi todos los objetivos son demasiado grandes para algún signo, o no tienen los factores adecuados. Anota los números de las formas que queden.
        [LongSigns] Con − o ÷ en tres o más casillas, empieza por el número mayor y réstale todos los demás, o divídelo entre ellos. Prueba cada número que pueda ser el mayor y anota los números de las formas que sirvan.
       *[Chain] Sigue casillas con dos notas, en las que cada una decide la siguiente. Si uno de los dos extremos debe ser un 5, por ejemplo, ninguna casilla en línea con ambos puede ser 5.
    }
lesson_why =
    { $lesson ->
        [Singles] Ninguna otra casilla ayuda a formar ese número. Y cada número que pones queda descartado en toda su fila y su columna.
        [LastSquare] Si una jaula 7+ tiene un 3, necesita 7−3 = 4. Con − y ÷ pueden servir dos números: en 1−, junto a un 3 va un 2 o un 4. La fila o la columna decide cuál.
        [OnlyDigit] En este 4×4, cada fila y cada columna lleva 1, 2, 3 y 4, sin repetir. Una casilla que está en línea con tres de ellos solo puede ser el que falta.
        [OneWay] Por ejemplo, en un 4×4, dos casillas con 7+ deben ser 3 y 4, porque ninguna otra pareja llega a 7. Del mismo modo, 12× es 3 y 4, y 6× es 2 y 3.
        [Ones] Por ejemplo, en un 5×5, solo el 1 y el 5 se diferencian en 4. Y en dos casillas con 3× o 5× no hay otra forma de descomponer ese número.
        [Division] Por ejemplo, en un 4×4, 2÷ es 1 y 2, o 2 y 4, así que nunca lleva un 3. 3÷ solo puede ser 1 y 3, y 4÷ solo puede ser 1 y 4.
        [OnlyPlace] En este 5×5, cada fila y cada columna debe tener todos los números del 1 al 5. Puede parecer que la casilla admite otros, pero la línea necesita este.
        [LeftoverSquare] Cada línea de este 5×5 lleva los mismos números, y 1+2+3+4+5 = 15. En un 4×4, el total es 10. En un 6×6, es 1+2+3+4+5+6 = 21.
        [LineTotal] Cada línea de este 5×5 suma 1+2+3+4+5 = 15. Si las jaulas que la cubren suman 18 y solo una casilla queda fuera, esa casilla es 18−15 = 3.
        [Bounds] Por ejemplo, en un 6×6, tres casillas en línea con 8+ no pueden llevar un 6: las otras dos suman al menos 1+2 = 3, y 6+3 se pasa.
        [BigCages] Descompón el producto en factores. Por ejemplo, en un 5×5, 25× en cuatro casillas solo puede ser 1×1×5×5. Un número puede repetirse en una jaula, pero no en una línea.
        [Arrangements] Supón que una casilla de una jaula 1− es 1 o 2. Entonces la otra debe ser 1, 2 o 3. Un 4 o un 5 no tendrían pareja.
        [Shortfall] Por ejemplo, en un 6×6, un 1 en tres casillas con 14+ dejaría 13 para las otras dos. Como máximo suman 6+6 = 12, así que no hay ningún 1.
        [NakedPair] Si las dos casillas son 2 o 5, una es el 2 y la otra es el 5. No hace falta saber cuál: en la línea no queda otro 2 ni otro 5 para las demás.
        [CageClaim] Por ejemplo, en un 6×6, 2÷ es 1 y 2, 2 y 4, o 3 y 6. Si se descarta la última, las otras dos formas llevan un 2. La línea tiene un solo 2, así que está en esta jaula.
        [CageNeeds] Por ejemplo, en un 6×6, solo un 5 hace que un producto sea múltiplo de 5. Así que 30× lleva un 5 y 50× lleva dos, sean cuales sean los demás números.
        [LineRest] Supón que en una fila de este 5×5 solo faltan el 2 y el 4, ambos en una jaula 9+ de tres casillas. Suman 6 en cualquier orden, así que la tercera es 9−6 = 3.
        [NakedTriple] Tres casillas de una línea necesitan tres números distintos. Si solo tienen tres para elegir, los usan todos y no dejan ninguno para las demás.
        [HiddenPair] La línea necesita los dos números y solo tiene esas dos casillas para ellos. Cualquier otro número ahí dejaría a uno de los dos sin lugar.
        [OnlyCage] Supón que el 6 de una fila solo cabe en una jaula 1−. La fila necesita un 6, así que esa jaula es 5 y 6, aunque otras parejas también se diferencien en 1.
        [TwoLineTotal] Cada línea de este 6×6 suma 1+2+3+4+5+6 = 21. Así que dos suman 42, sin importar cómo estén colocados los números.
        [LineProduct] Cada línea de este 6×6 lleva los mismos números, y 1×2×3×4×5×6 = 720. En un 4×4, el producto es 24, y en un 5×5, 120.
        [CagePair] Supón que una jaula es 1 y 2, o 3 y 4. Otra de su línea no puede ser 2 y 3: le quitaría un número a cada opción de la primera.
        [WideTotal] Cada línea de este 6×6 suma 21, así que tres suman 63, y cuatro, 84. Cuantas más líneas tomes, más jaulas quedan enteras dentro.
        [RegionBounds] Una línea de este 6×6 suma 21. Si las demás jaulas suman al menos 16, a la última le quedan 5 como máximo, y puedes descartar las formas que sumen más.
        [Parity] Si dos números se diferencian en 1, 3 o 5, su suma es impar. Si se diferencian en 2 o 4, es par. Una línea entera de este 6×6 suma 21, que es impar.
        [LargerSets] La línea necesita los tres números, y con ellos se llenan las tres casillas. También vale al revés: cuatro casillas con solo cuatro números posibles los usan todos.
        [FourCorners] Las dos filas no pueden usar la misma columna, así que cada una usa una. Sea como sea, las dos columnas ya tienen ese número.
        [HiddenSigns] Por ejemplo, en un 6×6, dos números suman 11 como máximo, así que «30?» debe ser 5×6. No hay dos cuyo producto sea 11, así que «11?» debe ser 5+6. Cuando tus notas o números dejan un solo signo, el tablero lo anota.
        [LongSigns] Por ejemplo, en un 6×6, tres casillas en línea con 3− deben ser 6−2−1, porque los dos menores suman al menos 3. El objetivo puede ser incluso 0−, como en 5−3−2, o 1÷, como en 6÷3÷2.
       *[Chain] La primera casilla o es ese número o no lo es. Si no lo es, cada eslabón decide el siguiente, hasta que la última casilla resulta ser ese número.
    }

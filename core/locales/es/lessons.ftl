lesson_title =
    { $lesson ->
        [Singles] Casilla suelta
        [LastSquare] La última de la jaula
        [OnlyDigit] Único número
        [Pairs] Parejas de un objetivo
        [OneWay] Pocas combinaciones
        [Ones] Buscar los unos
        [Division] Divisiones exactas
        [OnlyPlace] Único lugar
        [Splitting] Descomponer un producto
        [BigCages] Jaulas grandes
        [Bounds] Números que no caben
        [LeftoverSquare] Suma de una línea
        [LineTotal] Parte de una suma
        [Arrangements] Casilla a casilla
        [Shortfall] Demasiado o muy poco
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
        [Pairs] Para leer un objetivo, busca las parejas que lo dan. Luego descarta las que tengan un número demasiado grande para el tablero, o el mismo dos veces.
        [OneWay] Un objetivo muy alto o muy bajo suele tener una sola combinación. Busca primero esos objetivos.
        [Ones] Algunos objetivos no se logran sin un 1: la diferencia más grande y los productos que no se descomponen, como 3× o 5×.
        [Division] Pocas divisiones son exactas: una jaula ÷ tiene pocas combinaciones. Para hallarlas, multiplica cada número pequeño por el objetivo.
        [OnlyPlace] Elige un número que falte en una fila o columna y pregúntate dónde podría ir. Si solo una casilla lo admite, va ahí.
        [Splitting] Descompón un producto grande poco a poco. Divídelo entre un número que dé una división exacta, y luego descompón el resultado.
        [BigCages] Una jaula grande también puede tener pocas combinaciones, sobre todo si es un producto. Descompón el objetivo y reparte las piezas entre sus casillas.
        [Bounds] Hasta un objetivo con muchas combinaciones puede descartar un número por grande o por pequeño.
        [LeftoverSquare] Todas las filas y columnas llevan los mismos números, así que suman lo mismo. Si conoces todas las casillas de una línea menos una, el total te da la última.
        [LineTotal] El total también sirve cuando una jaula se sale de una línea. Suma las jaulas que cubren la línea: lo que sobre está fuera de ella.
        [Arrangements] Una nota solo puede quedarse si tiene pareja en la otra casilla de la jaula. Prueba las notas una a una.
        [Shortfall] Supón que una nota de una jaula es la correcta y calcula cuánto tendrían que dar las demás casillas. Si no pueden, tacha la nota.
        [NakedPair] Cuando dos casillas de una línea tienen las mismas dos notas y ninguna más, se reparten esos dos números. Táchalos en el resto de la línea.
        [CageClaim] Cuando una jaula está entera en una línea, busca un número que esté en todas sus combinaciones. Ese número no puede ir en el resto de la línea.
        [CageNeeds] Algunas jaulas no pueden prescindir de cierto número. Un producto que termina en 0 o en 5 necesita un 5. Busca el número y mira dónde cabe todavía.
        [LineRest] Cuando todas las casillas vacías de una línea están en una misma jaula, ya sabes qué números llevan. Eso te ayuda con el resto de la jaula.
        [NakedTriple] Cuando entre tres casillas de una línea solo hay tres números posibles, táchalos en el resto de la línea. Puede que alguna tenga solo dos de ellos.
        [HiddenPair] Cuando dos números solo caben en las mismas dos casillas de una línea, tacha todas las demás notas de esas casillas.
        [OnlyCage] Si, en una línea, un número solo cabe en una jaula, esa jaula debe llevarlo. Descarta las combinaciones que no lo tengan.
        [TwoLineTotal] Las jaulas que se salen de una línea suelen encajar bien en dos. Suma las jaulas de dos filas, o dos columnas, contiguas.
        [LineProduct] Los números de una línea, multiplicados, siempre dan lo mismo. Usa ese producto como la suma si la línea está llena de jaulas ×.
        [CagePair] Dos jaulas de una misma línea se reparten sus números. Descarta toda combinación de una que deje a la otra sin opciones.
        [WideTotal] La suma sirve para cualquier cantidad de filas o columnas. Busca un borde largo atravesado por una sola jaula.
        [RegionBounds] Si no sabes cuánto aportan algunas jaulas a una línea, calcula lo mínimo o lo máximo que pueden aportar. Eso limita la última jaula.
        [Parity] Aunque no sepas cuánto aporta una jaula a una línea, quizá sepas si es par o impar. Con la suma de la línea, lo sabrás también de la última jaula.
        [LargerSets] Lo que vale para dos o tres casillas vale para cuatro. Si entre cuatro casillas de una línea solo hay cuatro números posibles, los usan todos.
        [FourCorners] Busca dos filas en las que un número solo quepa en las mismas dos columnas. Táchalo en el resto de esas columnas. También vale cambiando filas por columnas.
        [HiddenSigns] Un «?» oculta el signo. Con dos casillas puede ser cualquiera de los cuatro, y con más, es + o ×. Pruébalos uno a uno.
        [LongSigns] Con − o ÷ en tres o más casillas, empieza por el número mayor. Luego réstale todos los demás, o divídelo entre ellos.
       *[Chain] Sigue casillas con dos notas, en las que cada una decide la siguiente. Si uno de los dos extremos debe llevar un número, este se descarta en las casillas en línea con ambos.
    }
lesson_here =
    { $lesson ->
        [Singles] Aquí hay una en la fila 3.
        [LastSquare] Aquí, la jaula 8+ ya tiene un 1 y un 4.
        [OnlyDigit] Prueba con la casilla de la fila 2, columna 2.
        [Pairs] Prueba con la jaula 6+.
        [OneWay] Aquí, la jaula 7+ suma lo máximo posible con dos casillas.
        [Ones] Fíjate en la jaula 5×.
        [Division] En la jaula 2÷, basta con duplicar.
        [OnlyPlace] Aquí, a la fila 1 le falta un 4.
        [Splitting] La jaula 30× termina en 0: empieza por un 5.
        [BigCages] Aquí, 45 es 5×9, y 9 es 3×3.
        [Bounds] Los números pequeños de la jaula 8+ son notas de lo que podría ir en cada casilla. ¿Podría ir un 6 en alguna?
        [LeftoverSquare] Fíjate en la fila 5.
        [LineTotal] Aquí, dos jaulas cubren la columna 5.
        [Arrangements] Mira las notas de la jaula 2÷.
        [Shortfall] Prueba el 1 en la jaula 13+.
        [NakedPair] En la fila 3 hay una pareja así.
        [CageClaim] Fíjate en la jaula 2÷ de la columna 3.
        [CageNeeds] Fíjate en la jaula 30×.
        [LineRest] Fíjate en la fila 5 y en la jaula 10+.
        [NakedTriple] Fíjate en la columna 5.
        [HiddenPair] Cuenta los lugares de cada número en la fila 6.
        [OnlyCage] Sigue el 1 por la columna 4.
        [TwoLineTotal] Aquí casi llenan las columnas 1 y 2.
        [LineProduct] Así es la columna 6.
        [CagePair] Fíjate en las jaulas 6× y 4− de la fila 6.
        [WideTotal] Aquí pasa entre las columnas 3 y 4.
        [RegionBounds] Fíjate en la fila 2.
        [Parity] Fíjate en la fila 5.
        [LargerSets] Fíjate en la columna 6.
        [FourCorners] Sigue el 6 en las filas 1 y 3.
        [HiddenSigns] Fíjate en la jaula «15?».
        [LongSigns] Fíjate en la jaula 1÷ de la fila 5.
       *[Chain] Empieza en la fila 5, columna 3.
    }
lesson_question =
    { $lesson ->
        [Singles] ¿Qué número va en la casilla suelta de la fila 3?
        [LastSquare] El 1 y el 4 suman 5. ¿Cuánto le falta a la jaula 8+?
        [OnlyDigit] La fila 2 descarta el 3 y el 4. ¿Qué número descarta la columna 2?
        [Pairs] Las tres parejas dan 6. ¿Cuál puede ir en la jaula 6+?
        [OneWay] Solo con los números del 1 al 4, ¿cuántas parejas suman 7?
        [Ones] ¿Qué pareja da 5 al multiplicarla?
        [Division] En la jaula 2÷, un número es el doble del otro. ¿Qué número no tiene pareja en este tablero?
        [OnlyPlace] La fila 1 tiene casillas vacías en las columnas 1, 2 y 5. ¿Cuál de esas columnas aún no tiene un 4?
        [Splitting] ¿5 por cuánto da 30?
        [BigCages] 3×3×5 da 45, pero la jaula 45× tiene cuatro casillas. ¿Qué número va en la cuarta?
        [Bounds] Un 6 necesitaría al lado otros dos números, distintos entre sí. ¿Cuánto es lo mínimo que pueden sumar?
        [LeftoverSquare] La fila 5 llevará 1, 2, 3, 4 y 5. ¿Cuánto suman?
        [LineTotal] Las dos jaulas dan 8+9 = 17, pero la columna 5 solo suma 15. ¿Cuánto queda fuera de la columna?
        [Arrangements] La casilla de la izquierda tiene anotado un 4. ¿Qué pareja necesitaría ese 4 para dar 2÷?
        [Shortfall] Un 1 dejaría 12 para las otras dos casillas, que están en la misma fila. ¿Cuánto es lo máximo que pueden sumar?
        [NakedPair] Dos casillas de la fila 3 solo pueden ser 1 o 2. La primera casilla de la fila tiene las notas 1, 2 y 5. ¿Cuál le queda?
        [CageClaim] La jaula 2÷ lleva 1 y 2, o 2 y 4. ¿Qué número está en las dos combinaciones?
        [CageNeeds] 30 es 2×3×5 o 1×5×6. ¿Qué número debe llevar la jaula 30×?
        [LineRest] A la fila 5 le faltan un 2 y un 3, y los dos deben ir en la jaula 10+. ¿Cuánto le aportan?
        [NakedTriple] Una casilla tiene 2 y 6; otra, 4 y 6; y una tercera, 2 y 4. ¿Cuántos números distintos son?
        [HiddenPair] El 3 solo cabe en dos casillas de la fila 6. ¿Qué otro número cabe solo en esas dos?
        [OnlyCage] El 1 de la columna 4 solo cabe en la jaula 12+. ¿Cuánto deben sumar entonces las otras dos casillas de la jaula?
        [TwoLineTotal] Cada columna de este tablero suma 21. ¿Cuánto suman juntas las columnas 1 y 2?
        [LineProduct] En la columna 6 faltan los números 1, 2, 3 y 6. ¿Cuánto dan al multiplicarlos?
        [CagePair] La jaula 4− lleva 1 y 5, o 2 y 6. ¿Qué combinación de la jaula 6× impediría las dos?
        [WideTotal] Cada columna de este tablero suma 21. ¿Cuánto suman juntas las columnas 4 a 6?
        [RegionBounds] Las jaulas 9+, 19+ y 216× aportan al menos 1, 7 y 9 a la fila 2, que suma 21. ¿Cuánto puede valer como máximo su primera casilla?
        [Parity] Las casillas vacías de la fila 5 suman 18. La segunda es par, igual que la suma de cualquier jaula 2−. ¿Qué nota puede conservar la primera casilla?
        [LargerSets] Mira las casillas de la columna 6 en las filas 1, 2, 4 y 5. ¿Cuántos números distintos hay en sus notas?
        [FourCorners] Supón que la fila 1 tiene su 6 en la columna 3. ¿En qué columna debe ir el 6 de la fila 3?
        [HiddenSigns] ¿Qué combinación puede completar la jaula «15?»?
        [LongSigns] ¿Cuál de estas operaciones da 1?
       *[Chain] Si esa casilla no es 5, es 4. Entonces la de la fila 2, columna 3 es 3. ¿Qué número va en la fila 2, columna 2?
    }
lesson_answer =
    { $lesson ->
        [Singles] Ahí va el 1. Y ya no puede ir otro 1 en el resto de su fila ni de su columna.
        [LastSquare] Le faltan 3, porque 5+3 = 8.
        [OnlyDigit] La columna 2 ya tiene un 2. Descartados el 2, el 3 y el 4, solo queda el 1.
        [Pairs] Solo 2+4. En este tablero no hay 5, y 3+3 pondría dos treses en una fila. Los números que pueden completar una jaula, como aquí 2 y 4, forman una combinación.
        [OneWay] Solo una: 3+4. Aún no sabes dónde va cada número, así que anota los dos en cada casilla.
        [Ones] Solo 1×5, porque 2×2 es 4 y 2×3 es 6.
        [Division] El 3, porque en este tablero no hay 6. El doble de 1 es 2, y el doble de 2 es 4: esas son las dos combinaciones.
        [OnlyPlace] La columna 5. Las columnas 1 y 2 ya tienen un 4 cada una, así que la fila 1 solo tiene un lugar para el suyo.
        [Splitting] 5×6 = 30, así que las otras dos casillas, multiplicadas, dan 6. En este tablero no hay 6, así que son 2×3.
        [BigCages] Un 1, porque multiplicar por 1 no cambia nada. Los dos treses caben porque la jaula hace esquina, y no tienen por qué compartir línea.
        [Bounds] Suman al menos 1+2 = 3. Con un 6 serían 9, demasiado para la jaula 8+. Para tachar una nota, toca su casilla y luego su número.
        [LeftoverSquare] 1+2+3+4+5 = 15, en cualquier orden. En un 4×4, cada línea suma 10, y en un 6×6, 21.
        [LineTotal] Fuera quedan 17−15 = 2, y ahí solo hay una casilla para ese número.
        [Arrangements] Necesitaría un 2, porque 4÷2 = 2. La casilla de la derecha no tiene el 2, así que puedes tachar el 4 de la izquierda. Su 1 se tacha por lo mismo.
        [Shortfall] Suman como máximo 6+5 = 11, porque una fila no puede llevar dos seises. No llegan a 12, así que puedes tachar el 1.
        [NakedPair] Solo queda el 5. Una casilla de la pareja es el 1 y la otra es el 2, y no hace falta saber cuál es cuál.
        [CageClaim] El 2 está en las dos. Sea cual sea la correcta, la jaula se queda con el único 2 de la columna 3.
        [CageNeeds] Debe llevar un 5, que está en las dos combinaciones. Solo una de sus casillas tiene aún anotado el 5.
        [LineRest] Aportan 2+3 = 5, en cualquier orden. La tercera casilla de la jaula pone lo que falta.
        [NakedTriple] Son tres: 2, 4 y 6. Tres casillas de una línea necesitan tres números distintos, así que los usan todos.
        [HiddenPair] El 6. La fila necesita los dos números, así que cualquier otro en esas casillas dejaría a uno de los dos sin lugar.
        [OnlyCage] Suman 12−1 = 11, y en este tablero solo una pareja llega a tanto.
        [TwoLineTotal] Suman 21+21 = 42, sin importar cómo estén colocados los números.
        [LineProduct] 1×2×3×6 = 36. Divide 36 entre las jaulas que conoces y tendrás la parte de la última.
        [CagePair] 1×6. Su 1 impide la primera combinación, y su 6, la segunda.
        [WideTotal] Suman 3×21 = 63. Cuantas más líneas tomes, más jaulas quedan enteras dentro.
        [RegionBounds] Como máximo, 21−17 = 4. Así que, de sus dos notas, el 6 es demasiado grande.
        [Parity] Conserva el 4. El total y todas las demás partes son pares, así que la primera casilla también es par.
        [LargerSets] Hay cuatro: 3, 5, 6 y 7. Visto al revés, el 1, el 2 y el 4 solo caben en las otras tres casillas.
        [FourCorners] En la columna 4. Cada fila usa una de las dos columnas, así que, sea como sea, las dos columnas ya tienen su 6.
        [HiddenSigns] Solo 3×5 da 15. Hasta la suma más alta, 5+6, se queda corta. Cuando queda un solo signo, el tablero lo anota.
        [LongSigns] 6÷3 es 2, y 2÷2 es 1. Las otras dos dan 2. Del mismo modo, 5−3−2 daría un objetivo de 0−.
       *[Chain] Va un 5. Así que o la primera casilla de la cadena es un 5, o lo es la última.
    }

lesson_title =
    { $lesson ->
        [Singles] Case isolée
        [LastSquare] Dernière case d’une cage
        [OnlyDigit] Un seul chiffre possible
        [OneWay] Peu de combinaisons
        [Ones] Trouver les 1
        [Division] Divisions exactes
        [OnlyPlace] Une seule place possible
        [LeftoverSquare] Total constant
        [LineTotal] Part d’un total
        [Bounds] Chiffres impossibles
        [BigCages] Grandes cages
        [Arrangements] Case par case
        [Shortfall] Le compte n’y est pas
        [NakedPair] Paire nue
        [CageClaim] Chiffre réservé
        [CageNeeds] Chiffre obligatoire
        [LineRest] Chiffres manquants
        [NakedTriple] Triplet nu
        [HiddenPair] Paire cachée
        [OnlyCage] Une seule cage possible
        [TwoLineTotal] Double total
        [LineProduct] Produit constant
        [CagePair] Deux cages alignées
        [WideTotal] Total élargi
        [RegionBounds] Minimum et maximum
        [Parity] Pair ou impair
        [LargerSets] Groupes plus grands
        [FourCorners] Quatre coins
        [HiddenSigns] Signe caché
        [LongSigns] Partir du plus grand
       *[Chain] Chaîne
    }
lesson_idea =
    { $lesson ->
        [Singles] Une cage d’une seule case porte un nombre sans signe. Ce nombre est son chiffre : commencez par ces cases.
        [LastSquare] Quand une cage n’a plus qu’une case vide, son résultat vous dit ce qui manque.
        [OnlyDigit] Choisissez une case, et passez en revue les chiffres de sa ligne et de sa colonne. S’il n’en manque qu’un, c’est le bon.
        [OneWay] Certains résultats ne s’obtiennent que d’une façon, ou presque. Repérez-les d’abord et notez leurs chiffres, même sans savoir encore dans quel ordre.
        [Ones] Certains résultats exigent un 1 : la plus grande différence, et un produit qui ne se décompose pas, comme 3× ou 5×. Notez leurs chiffres dès le début.
        [Division] Peu de divisions tombent juste, donc une cage ÷ a peu de combinaisons. Cherchez ses paires, et notez leurs chiffres.
        [OnlyPlace] Choisissez un chiffre qui manque dans une ligne ou une colonne, et cherchez où il peut aller. Si une seule case l’accepte, c’est sa place.
        [LeftoverSquare] Toutes les lignes et les colonnes ont le même total. Si vous connaissez la somme de toutes les cases sauf une, une soustraction donne la dernière.
        [LineTotal] Le total sert aussi quand une cage dépasse de sa ligne ou de sa colonne. Additionnez toutes les cages qui s’y trouvent : le surplus est forcément à l’extérieur.
        [Bounds] Même quand un résultat s’obtient de bien des façons, certains chiffres sont trop grands ou trop petits. Dans une cage ×, chaque chiffre doit aussi diviser le résultat.
        [BigCages] Une grande cage peut avoir peu de combinaisons, si son résultat est très petit, très grand, ou si c’est un produit. Cherchez-les, et notez leurs chiffres.
        [Arrangements] Une note ne reste que si les autres cases de la cage peuvent compléter le résultat avec elle. Comparez chaque note à celles de ces cases.
        [Shortfall] Choisissez une note dans une cage, et supposez qu’elle est juste. Calculez ce que les autres cases devraient alors faire. Si c’est impossible, barrez-la.
        [NakedPair] Quand deux cases d’une ligne ou d’une colonne ont les deux mêmes notes, et aucune autre, barrez ces chiffres dans ses autres cases.
        [CageClaim] Si toutes les façons de remplir une cage placent un même chiffre dans une ligne ou une colonne, barrez-le dans le reste de celle-ci.
        [CageNeeds] Certaines cages ne peuvent pas se passer d’un chiffre. Regardez où il peut encore aller dans la cage : une seule case, ou une seule ligne ou colonne.
        [LineRest] Quand toutes les cases vides d’une ligne ou colonne sont dans la même cage, vous connaissez leurs chiffres. Calculez ce que le reste de la cage doit faire.
        [NakedTriple] Quand trois cases alignées n’ont que trois chiffres à se partager, barrez-les dans le reste de leur ligne ou colonne. Une case peut n’en avoir que deux.
        [HiddenPair] Quand deux chiffres ne peuvent aller que dans les deux mêmes cases d’une ligne ou colonne, barrez toutes les autres notes de ces cases.
        [OnlyCage] Si, dans une ligne ou une colonne, un chiffre ne peut aller que dans une cage, celle-ci le contient forcément. Écartez les façons de la remplir qui ne le mettent à aucune de ces places.
        [TwoLineTotal] Les cages qui dépassent d’une ligne ou colonne tiennent souvent dans deux. Additionnez les cages de deux lignes ou de deux colonnes voisines.
        [LineProduct] Toutes les lignes et les colonnes ont aussi le même produit. Utilisez-le comme un total, quand l’une d’elles est pleine de cages ×.
        [CagePair] Deux cages d’une même ligne ou colonne doivent se partager ses chiffres. Écartez toute combinaison de l’une qui ne laisserait rien à l’autre.
        [WideTotal] Le total fonctionne sur autant de lignes ou de colonnes qu’on veut. Cherchez une longue bordure qu’une seule cage traverse.
        [RegionBounds] Quand vous ignorez la somme de certaines cages d’une ligne ou colonne, calculez son minimum ou son maximum. Cela limite ce qui reste pour la dernière cage.
        [Parity] Sans connaître la somme d’une cage, on peut parfois savoir si elle est paire ou impaire. Le total de la ligne ou colonne tranche alors pour la dernière cage.
        [LargerSets] Ce qui vaut pour deux chiffres vaut pour trois ou quatre. S’ils ne vont que dans autant de cases d’une ligne ou colonne, celles-ci ne contiennent rien d’autre. Le triplet nu s’étend aussi à quatre cases.
        [FourCorners] Trouvez deux lignes où un chiffre ne peut aller que dans les deux mêmes colonnes. Barrez-le dans le reste de ces colonnes. Lignes et colonnes peuvent échanger leurs rôles.
        [HiddenSigns] Un « ? » cache le signe : l’un des quatre sur deux cases, + ou × au-delà. Essayez-les tour à tour. Souvent, le résultat est trop grand pour certains, ou n’a pas les bons diviseurs. Notez les chiffres des combinaisons qui restent.
        [LongSigns] Avec − ou ÷ sur trois cases ou plus, partez du plus grand chiffre, puis soustrayez tous les autres, ou divisez par eux. Essayez chaque chiffre de départ possible, et notez les combinaisons qui marchent.
       *[Chain] Suivez des cases à deux notes, dont chacune impose la suivante. Si l’un des deux bouts vaut forcément 5, par exemple, aucune case alignée avec les deux ne peut valoir 5.
    }
lesson_why =
    { $lesson ->
        [Singles] Aucune autre case n’entre dans le calcul. Et chaque chiffre placé est exclu du reste de sa ligne et de sa colonne.
        [LastSquare] Si une cage 7+ contient un 3, il lui manque 7−3 = 4. Avec − et ÷, deux chiffres peuvent convenir : pour 1−, un 3 va avec 2 ou 4. La ligne ou la colonne les départage.
        [OnlyDigit] Dans cette grille 4×4, chaque ligne et chaque colonne contient une fois 1, 2, 3 et 4. Une case alignée avec trois de ces chiffres ne peut valoir que le quatrième.
        [OneWay] Par exemple, en 4×4, 7+ sur deux cases, c’est forcément 3 et 4 : aucune autre paire n’atteint 7. De même, 12×, c’est 3 et 4, et 6×, c’est 2 et 3.
        [Ones] Par exemple, en 5×5, seuls 1 et 5 ont un écart de 4. Et sur deux cases, 3× et 5× ne se décomposent qu’avec un 1.
        [Division] Par exemple, en 4×4, 2÷, c’est 1 et 2, ou 2 et 4 : jamais de 3. Pour 3÷, il n’y a que 1 et 3, et pour 4÷, que 1 et 4.
        [OnlyPlace] Dans cette grille 5×5, chaque ligne ou colonne doit contenir tous les chiffres de 1 à 5. La case semble peut-être en accepter d’autres, mais sa ligne ou sa colonne a besoin de celui-là.
        [LeftoverSquare] Chaque ligne ou colonne de cette grille 5×5 contient les mêmes chiffres, et 1+2+3+4+5 = 15. En 4×4, le total est 10. En 6×6, c’est 1+2+3+4+5+6 = 21.
        [LineTotal] Chaque ligne ou colonne de cette grille 5×5 totalise 1+2+3+4+5 = 15. Si les cages qui la couvrent font 18 et qu’une seule case dépasse, cette case vaut 18−15 = 3.
        [Bounds] Par exemple, en 6×6, une cage 8+ de trois cases alignées ne peut pas contenir de 6 : les deux autres font au moins 1+2 = 3, et 6+3, c’est trop.
        [BigCages] Décomposez les produits en facteurs. Par exemple, en 5×5, 25× sur quatre cases ne peut être que 1×1×5×5. Un chiffre peut se répéter dans une cage, mais pas dans une ligne ou colonne.
        [Arrangements] Si une case d’une cage 1− vaut 1 ou 2, l’autre vaut forcément 1, 2 ou 3. Un 4 ou un 5 n’y aurait pas de partenaire.
        [Shortfall] Par exemple, en 6×6, un 1 dans une cage 14+ de trois cases laisserait 13 aux deux autres. Elles font au plus 6+6 = 12 : il n’y a donc pas de 1.
        [NakedPair] Si les deux cases valent 2 ou 5, l’une est le 2 et l’autre le 5. Peu importe laquelle : la ligne ou colonne n’a pas d’autre 2 ni d’autre 5 à placer.
        [CageClaim] Par exemple, en 6×6, 2÷, c’est 1 et 2, 2 et 4, ou 3 et 6. Si l’on écarte 3 et 6, les deux paires restantes ont un 2. La ligne ou colonne n’a qu’un 2 : il est donc dans cette cage.
        [CageNeeds] Par exemple, en 6×6, seul un 5 rend un produit divisible par 5. Donc 30× contient un 5 et 50× en contient deux, quels que soient les autres chiffres.
        [LineRest] Disons qu’il ne manque que le 2 et le 4 dans une ligne de cette grille 5×5, tous deux dans une cage 9+ de trois cases. Ils font 6 quel que soit l’ordre, donc la troisième case vaut 9−6 = 3.
        [NakedTriple] Trois cases alignées demandent trois chiffres différents. Si elles n’en ont que trois au choix, elles les prennent tous et n’en laissent aucun aux autres.
        [HiddenPair] La ligne ou colonne a besoin des deux chiffres, et n’a que ces deux cases pour eux. Y mettre un autre chiffre priverait l’un des deux de sa place.
        [OnlyCage] Disons que le 6 d’une ligne ne peut aller que dans une cage 1−. Il faut un 6 dans la ligne, donc cette cage contient 5 et 6, même si d’autres paires ont un écart de 1.
        [TwoLineTotal] Chaque ligne ou colonne de cette grille 6×6 totalise 1+2+3+4+5+6 = 21. Deux d’entre elles font donc 42, quelle que soit la place des chiffres.
        [LineProduct] Chaque ligne ou colonne de cette grille 6×6 contient les mêmes chiffres, et 1×2×3×4×5×6 = 720. Le produit est 24 en 4×4, et 120 en 5×5.
        [CagePair] Disons qu’une cage contient 1 et 2, ou 3 et 4. Une autre, dans sa ligne ou colonne, ne peut pas contenir 2 et 3 : elle prendrait un chiffre à chaque combinaison de la première.
        [WideTotal] Chaque ligne ou colonne de cette grille 6×6 totalise 21, donc trois font 63 et quatre font 84. Plus vous en prenez, plus elles contiennent de cages entières.
        [RegionBounds] Une ligne ou colonne de cette grille 6×6 totalise 21. Si ses autres cages font au moins 16, la dernière fait au plus 5, et on écarte ses combinaisons qui font davantage.
        [Parity] Deux chiffres dont l’écart est 1, 3 ou 5 ont une somme impaire. Si l’écart est 2 ou 4, elle est paire. Toute ligne ou colonne de cette grille 6×6 fait 21, qui est impair.
        [LargerSets] La ligne ou colonne a besoin des trois chiffres, et ils occupent les trois cases. L’inverse est vrai aussi : quatre cases qui n’ont que quatre chiffres à se partager les prennent tous.
        [FourCorners] Les deux lignes ne peuvent pas utiliser la même colonne, elles en prennent donc une chacune. Dans les deux cas, chaque colonne a reçu ce chiffre.
        [HiddenSigns] Par exemple, en 6×6, une somme de deux chiffres ne dépasse pas 11, donc 30? est 5×6. Aucun produit ne donne 11, donc 11? est 5+6. Dès que vos notes ou vos chiffres ne laissent qu’un signe, la grille l’inscrit.
        [LongSigns] Par exemple, en 6×6, 3− sur trois cases alignées est forcément 6−2−1, car les deux petits chiffres font au moins 3. On peut même trouver 0−, comme 5−3−2, ou 1÷, comme 6÷3÷2.
       *[Chain] Soit la première case vaut ce chiffre, soit elle ne le vaut pas. Dans le second cas, chaque maillon impose le suivant, et c’est la dernière case qui le reçoit.
    }

lesson_title =
    { $lesson ->
        [Singles] Case isolée
        [LastSquare] Dernière case d’une cage
        [OnlyDigit] Un seul chiffre possible
        [Pairs] Paires d’un résultat
        [OneWay] Peu de combinaisons
        [Ones] Trouver les 1
        [Division] Divisions exactes
        [OnlyPlace] Une seule place possible
        [Splitting] Décomposer un produit
        [BigCages] Grandes cages
        [Bounds] Chiffres impossibles
        [LeftoverSquare] Total constant
        [LineTotal] Part d’un total
        [Arrangements] Case par case
        [Shortfall] Trop ou trop peu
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
        [Pairs] Pour lire un résultat, cherchez les paires qui le donnent. Écartez ensuite celles qui ont un chiffre trop grand pour la grille, ou deux fois le même.
        [OneWay] Un résultat très grand ou très petit n’a souvent qu’une combinaison. Cherchez d’abord ces résultats.
        [Ones] Certains résultats exigent un 1 : la plus grande différence, et un produit qui ne se décompose pas, comme 3× ou 5×.
        [Division] Peu de divisions tombent juste, donc une cage ÷ a peu de combinaisons. Pour les trouver, multipliez chaque petit chiffre par le résultat.
        [OnlyPlace] Choisissez un chiffre qui manque dans une ligne ou une colonne, et cherchez où il peut aller. Si une seule case l’accepte, c’est sa place.
        [Splitting] Décomposez un grand produit petit à petit. Divisez-le par un chiffre qui tombe juste, puis décomposez le nombre obtenu.
        [BigCages] Une grande cage peut avoir peu de combinaisons, surtout si c’est un produit. Décomposez le résultat, et répartissez les morceaux dans ses cases.
        [Bounds] Même un résultat aux nombreuses combinaisons peut exclure un chiffre trop grand ou trop petit.
        [LeftoverSquare] Toutes les lignes et les colonnes ont les mêmes chiffres, donc le même total. S’il ne reste qu’une case inconnue dans l’une d’elles, le total la donne.
        [LineTotal] Le total sert aussi quand une cage dépasse d’une ligne ou colonne. Additionnez les cages qui la couvrent : ce qui est en trop se trouve à l’extérieur.
        [Arrangements] Une note ne reste que si elle a un partenaire dans l’autre case de la cage. Essayez les notes une à une.
        [Shortfall] Supposez qu’une note d’une cage est juste, et calculez ce que les autres cases doivent alors faire. Si c’est impossible, barrez la note.
        [NakedPair] Si deux cases d’une ligne ou colonne ont les deux mêmes notes, et aucune autre, elles prennent ces deux chiffres. Barrez-les dans ses autres cases.
        [CageClaim] Quand une cage tient dans une ligne ou colonne, cherchez un chiffre présent dans toutes ses combinaisons. Il est exclu du reste de la ligne ou colonne.
        [CageNeeds] Certaines cages exigent un chiffre précis. Un produit qui finit par 0 ou 5 demande un 5. Trouvez ce chiffre, et regardez où il peut encore aller.
        [LineRest] Quand toutes les cases vides d’une ligne ou colonne sont dans la même cage, vous connaissez leurs chiffres. Cela vous renseigne sur le reste de la cage.
        [NakedTriple] Quand trois cases alignées n’ont que trois chiffres à se partager, barrez-les dans le reste de leur ligne ou colonne. Une case peut n’en avoir que deux.
        [HiddenPair] Quand deux chiffres ne vont que dans les deux mêmes cases d’une ligne ou colonne, barrez les autres notes de ces cases.
        [OnlyCage] Si, dans une ligne ou colonne, un chiffre ne va que dans une cage, elle le contient forcément. Écartez les combinaisons sans lui.
        [TwoLineTotal] Les cages qui dépassent d’une ligne ou colonne tiennent souvent dans deux. Additionnez les cages de deux lignes ou colonnes voisines.
        [LineProduct] Les chiffres d’une ligne ou colonne ont toujours le même produit. Utilisez-le comme un total, quand elle est pleine de cages ×.
        [CagePair] Deux cages d’une même ligne ou colonne se partagent ses chiffres. Écartez toute combinaison qui ne laisse rien à l’autre cage.
        [WideTotal] Le total sert pour autant de lignes ou de colonnes qu’on veut. Cherchez une longue bordure traversée par une seule cage.
        [RegionBounds] Si vous ignorez ce que des cages apportent à une ligne ou colonne, calculez le minimum ou le maximum possible. Cela limite la dernière cage.
        [Parity] Sans connaître la part d’une cage dans une ligne ou colonne, on peut parfois savoir si elle est paire ou impaire. Le total tranche alors pour la dernière cage.
        [LargerSets] Ce qui vaut pour deux ou trois cases vaut pour quatre. Si quatre cases alignées n’ont que quatre chiffres à se partager, elles les prennent tous.
        [FourCorners] Trouvez deux lignes où un chiffre ne va que dans les deux mêmes colonnes. Barrez-le dans le reste de ces colonnes. Lignes et colonnes peuvent échanger leurs rôles.
        [HiddenSigns] Un « ? » cache le signe. Sur deux cases, les quatre sont possibles. Au-delà, c’est + ou ×. Essayez-les tour à tour.
        [LongSigns] Avec − ou ÷ sur trois cases ou plus, partez du plus grand chiffre. Retirez-lui ensuite tous les autres, ou divisez-le par eux.
       *[Chain] Suivez des cases à deux notes, dont chacune impose la suivante. Si l’un des deux bouts contient forcément un chiffre, il est exclu des cases alignées avec les deux.
    }
lesson_here =
    { $lesson ->
        [Singles] Ici, il y en a une dans la ligne 3.
        [LastSquare] Ici, la cage 8+ contient déjà un 1 et un 4.
        [OnlyDigit] Essayez la case en ligne 2, colonne 2.
        [Pairs] Essayez la cage 6+.
        [OneWay] Ici, la cage 7+ atteint le maximum pour deux cases.
        [Ones] Regardez la cage 5×.
        [Division] Pour la cage 2÷, il suffit de doubler.
        [OnlyPlace] Ici, il manque un 4 dans la ligne 1.
        [Splitting] Dans la cage 30×, 30 finit par 0 : commencez par un 5.
        [BigCages] Ici, 45, c’est 5×9, et 9, c’est 3×3.
        [Bounds] Les petits chiffres de la cage 8+ sont des notes : les valeurs possibles de chaque case. Un 6 peut-il y aller ?
        [LeftoverSquare] Regardez la ligne 5.
        [LineTotal] Ici, deux cages couvrent la colonne 5.
        [Arrangements] Regardez les notes de la cage 2÷.
        [Shortfall] Essayez le 1 dans la cage 13+.
        [NakedPair] La ligne 3 a une telle paire.
        [CageClaim] Regardez la cage 2÷ de la colonne 3.
        [CageNeeds] Regardez la cage 30×.
        [LineRest] Regardez la ligne 5 et la cage 10+.
        [NakedTriple] Regardez la colonne 5.
        [HiddenPair] Comptez les places de chaque chiffre dans la ligne 6.
        [OnlyCage] Suivez le 1 dans la colonne 4.
        [TwoLineTotal] Ici, elles remplissent presque les colonnes 1 et 2.
        [LineProduct] C’est le cas de la colonne 6.
        [CagePair] Regardez les cages 6× et 4− de la ligne 6.
        [WideTotal] Ici, elle passe entre les colonnes 3 et 4.
        [RegionBounds] Regardez la ligne 2.
        [Parity] Regardez la ligne 5.
        [LargerSets] Regardez la colonne 6.
        [FourCorners] Suivez le 6 dans les lignes 1 et 3.
        [HiddenSigns] Regardez la cage « 15? ».
        [LongSigns] Regardez la cage 1÷ de la ligne 5.
       *[Chain] Partez de la ligne 5, colonne 3.
    }
lesson_question =
    { $lesson ->
        [Singles] Quel chiffre va dans la case isolée de la ligne 3 ?
        [LastSquare] Le 1 et le 4 font 5. Combien manque-t-il à la cage 8+ ?
        [OnlyDigit] La ligne 2 exclut le 3 et le 4. Quel chiffre la colonne 2 exclut-elle ?
        [Pairs] Ces trois paires font 6. Laquelle peut aller dans la cage 6+ ?
        [OneWay] Avec seulement les chiffres de 1 à 4, combien de paires ont pour somme 7 ?
        [Ones] Quelle paire a pour produit 5 ?
        [Division] Dans la cage 2÷, un chiffre est le double de l’autre. Quel chiffre n’a pas de partenaire dans cette grille ?
        [OnlyPlace] La ligne 1 a des cases vides dans les colonnes 1, 2 et 5. Laquelle de ces colonnes n’a pas encore de 4 ?
        [Splitting] 5 fois combien font 30 ?
        [BigCages] 3×3×5 font 45, mais la cage 45× a quatre cases. Quel chiffre va dans la quatrième ?
        [Bounds] À côté d’un 6, il faudrait deux autres chiffres, différents l’un de l’autre. Quelle est leur plus petite somme possible ?
        [LeftoverSquare] La ligne 5 contiendra 1, 2, 3, 4 et 5. Quelle est leur somme ?
        [LineTotal] Les deux cages font 8+9 = 17, mais la colonne 5 ne totalise que 15. Combien y a-t-il hors de la colonne ?
        [Arrangements] La case de gauche a un 4 en note. Quel partenaire faudrait-il à ce 4 pour faire 2÷ ?
        [Shortfall] Un 1 laisserait 12 aux deux autres cases. Elles sont dans la même ligne. Quelle est leur plus grande somme possible ?
        [NakedPair] Deux cases de la ligne 3 ne peuvent valoir que 1 ou 2. La première case de la ligne a les notes 1, 2 et 5. Laquelle lui reste ?
        [CageClaim] La cage 2÷ contient 1 et 2, ou 2 et 4. Quel chiffre est dans les deux combinaisons ?
        [CageNeeds] 30, c’est 2×3×5 ou 1×5×6. Quel chiffre la cage 30× contient-elle forcément ?
        [LineRest] Il manque un 2 et un 3 dans la ligne 5, et tous deux vont dans la cage 10+. Combien lui apportent-ils ?
        [NakedTriple] Une case a les notes 2 et 6, une autre 4 et 6, et une troisième 2 et 4. Combien cela fait-il de chiffres différents ?
        [HiddenPair] Le 3 ne peut aller que dans deux cases de la ligne 6. Quel autre chiffre ne va que dans ces deux mêmes cases ?
        [OnlyCage] Le 1 de la colonne 4 ne peut aller que dans la cage 12+. Quelle est alors la somme des deux autres cases de la cage ?
        [TwoLineTotal] Chaque colonne de cette grille totalise 21. Combien font les colonnes 1 et 2 ensemble ?
        [LineProduct] Dans la colonne 6, il manque les chiffres 1, 2, 3 et 6. Quel est leur produit ?
        [CagePair] La cage 4− contient 1 et 5, ou 2 et 6. Quelle combinaison de la cage 6× empêcherait les deux ?
        [WideTotal] Chaque colonne de cette grille totalise 21. Combien font les colonnes 4 à 6 ensemble ?
        [RegionBounds] Les cages 9+, 19+ et 216× apportent au moins 1, 7 et 9 à la ligne 2, qui totalise 21. Combien vaut au plus sa première case ?
        [Parity] Les cases vides de la ligne 5 totalisent 18. La deuxième est paire, comme la somme de toute cage 2−. Quelle note la première case peut-elle garder ?
        [LargerSets] Prenez les cases de la colonne 6 dans les lignes 1, 2, 4 et 5. Combien de chiffres différents y a-t-il dans leurs notes ?
        [FourCorners] Supposons que le 6 de la ligne 1 soit dans la colonne 3. Dans quelle colonne est alors le 6 de la ligne 3 ?
        [HiddenSigns] Quelle combinaison peut remplir la cage « 15? » ?
        [LongSigns] Lequel de ces calculs donne 1 ?
       *[Chain] Si cette case ne vaut pas 5, elle vaut 4. La case en ligne 2, colonne 3 vaut alors 3. Que vaut celle en ligne 2, colonne 2 ?
    }
lesson_answer =
    { $lesson ->
        [Singles] C’est le 1. Il ne peut donc plus y avoir de 1 dans le reste de sa ligne ni de sa colonne.
        [LastSquare] Il lui manque 3, car 5+3 = 8.
        [OnlyDigit] La colonne 2 contient déjà un 2. Le 2, le 3 et le 4 sont exclus : il ne reste que le 1.
        [Pairs] Seulement 2+4. Cette grille n’a pas de 5, et 3+3 mettrait deux 3 dans une ligne. Des chiffres qui peuvent remplir une cage, comme 2 et 4 ici, forment une combinaison.
        [OneWay] Une seule : 3+4. Vous ne savez pas encore lequel va où, alors notez les deux dans chaque case.
        [Ones] Seulement 1×5, car 2×2 font 4 et 2×3 font 6.
        [Division] Le 3 n’en a pas, car cette grille n’a pas de 6. Le double de 1 est 2, et le double de 2 est 4 : voilà les deux combinaisons.
        [OnlyPlace] La colonne 5. Les colonnes 1 et 2 ont déjà chacune un 4, donc la ligne 1 n’a qu’une place pour le sien.
        [Splitting] 5×6 = 30, donc le produit des deux autres cases est 6. Cette grille n’a pas de 6 : c’est donc 2×3.
        [BigCages] Un 1, car multiplier par 1 ne change rien. Les deux 3 sont possibles parce que la cage fait un coude : ils ne sont pas forcément alignés.
        [Bounds] Ils font au moins 1+2 = 3. Avec un 6, cela fait 9 : c’est trop pour la cage 8+. Pour barrer une note, touchez sa case, puis son chiffre.
        [LeftoverSquare] 1+2+3+4+5 = 15, dans n’importe quel ordre. Chaque ligne ou colonne totalise 10 en 4×4, et 21 en 6×6.
        [LineTotal] Il y a 17−15 = 2 hors de la colonne, et une seule case s’y trouve pour le recevoir.
        [Arrangements] Il lui faudrait un 2, car 4÷2 = 2. La case de droite n’a pas de 2, donc on barre le 4 de gauche. On y barre le 1 pour la même raison.
        [Shortfall] Elles font au plus 6+5 = 11, car une ligne ne peut pas contenir deux 6. C’est moins que 12, donc on barre le 1.
        [NakedPair] Il ne reste que le 5. Une case de la paire est le 1 et l’autre le 2, peu importe laquelle.
        [CageClaim] Le 2 est dans les deux. Quelle que soit la bonne combinaison, la cage prend le seul 2 de la colonne 3.
        [CageNeeds] Un 5, car il est dans les deux combinaisons. Une seule case de la cage a encore un 5 en note.
        [LineRest] Ils apportent 2+3 = 5, quel que soit l’ordre. La troisième case de la cage fournit le reste.
        [NakedTriple] Trois : 2, 4 et 6. Trois cases alignées demandent trois chiffres différents, donc elles les prennent tous.
        [HiddenPair] Le 6. La ligne a besoin des deux chiffres : mettre autre chose dans ces cases priverait l’un des deux de sa place.
        [OnlyCage] Elles font 12−1 = 11, et une seule paire atteint cette somme dans cette grille.
        [TwoLineTotal] Elles font 21+21 = 42, quelle que soit la place des chiffres.
        [LineProduct] 1×2×3×6 = 36. Divisez 36 par les cages que vous connaissez, pour trouver la part de la dernière.
        [CagePair] 1×6. Son 1 empêche la première combinaison, et son 6 la seconde.
        [WideTotal] Elles font 3×21 = 63. Plus vous prenez de lignes ou de colonnes, plus elles contiennent de cages entières.
        [RegionBounds] Elle vaut au plus 21−17 = 4. De ses deux notes, le 6 est donc trop grand.
        [Parity] Elle garde le 4. Le total et toutes les autres parts sont pairs, donc la première case est paire aussi.
        [LargerSets] Quatre : 3, 5, 6 et 7. Autrement dit, le 1, le 2 et le 4 ne peuvent aller que dans les trois autres cases.
        [FourCorners] Dans la colonne 4. Les deux lignes prennent une colonne chacune : dans un sens comme dans l’autre, les deux colonnes ont leur 6.
        [HiddenSigns] Seul 3×5 donne 15. Même la plus grande somme, 5+6, est trop petite. Dès qu’il ne reste qu’un signe, la grille l’inscrit.
        [LongSigns] 6÷3 font 2, et 2÷2 font 1. Les deux autres calculs donnent 2. De même, 5−3−2 donnerait le résultat 0−.
       *[Chain] Elle vaut 5. Il y a donc un 5 soit dans la première case de la chaîne, soit dans la dernière.
    }

custom_title = A medida
custom_size = Tamaño
custom_signs = Signos
custom_variations = Variantes
variation_name =
    { $variation ->
        [HiddenSigns] Signo oculto
        [LongSigns] Jaulas − ÷ largas
        [PairsOnly] Solo parejas
       *[Symmetric] Simétrico
    }
spoken_variation =
    { $variation ->
        [HiddenSigns] Signos ocultos
        [LongSigns] Restas y divisiones en jaulas largas
        [PairsOnly] Solo jaulas de dos casillas
       *[Symmetric] Jaulas que quedan igual tras media vuelta
    }
with_variation =
    { $variation ->
        [HiddenSigns] { $game }, signos ocultos
        [LongSigns] { $game }, jaulas largas
        [PairsOnly] { $game }, solo parejas
       *[Symmetric] { $game }, simétrico
    }
spoken_preview =
    { $cages ->
        [one] Un calcudoku de { spoken_dimensions } con una jaula, listo para jugar
       *[other] Un calcudoku de { spoken_dimensions } con { $cages } jaulas, listo para jugar
    }
not_on_offer =
    { $reason ->
        [Size] Los tableros van de 3×3 a 9×9.
        [NoSigns] Hace falta al menos un signo.
        [DivisionAlone] Solo con ÷ no hay más que un 4×4 Fácil: en los demás, pocos números vecinos dan una división exacta.
        [TinyMedium] Un 3×3 solo llega al nivel Medio si tiene + y −.
        [LongNeedsSigns] Las jaulas largas necesitan − o ÷ entre los signos.
        [LongPairs] Las jaulas no pueden ser largas y parejas a la vez.
        [TinyVariation] Un 3×3 no tiene jaulas largas, y solo admite las otras variantes en Fácil, con + o ×.
        [PairsTooEasy] Sin −, un calcudoku de parejas siempre es Fácil.
        [SymmetryNeedsSigns] Las jaulas simétricas necesitan + o ×.
        [SmallMaster] Maestro necesita un 5×5 o mayor.
        [NarrowMaster] Maestro necesita los cuatro signos y algo más que parejas.
       *[TinyHard] Un 3×3 es demasiado pequeño para ser Difícil o Experto.
    }
sign_stays_on = No se puede quitar { $sign }, porque ÷ necesita otro signo que lo acompañe.
not_a_sign = { $found } no es un signo. Los signos son + - x y /.

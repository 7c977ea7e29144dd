//! The kinds of cage that Custom offers besides the usual ones.

/// Departures from the usual cages. By default there are none.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize, uniffi::Record,
)]
#[serde(default)]
pub struct Variations {
    /// Hides every sign but a long − or ÷, which cannot be hidden.
    #[uniffi(default = false)]
    pub hide_signs: bool,
    /// At least one − or ÷ is on three or more squares.
    #[uniffi(default = false)]
    pub long_signs: bool,
    /// No cage has more than two squares.
    #[uniffi(default = false)]
    pub pairs_only: bool,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, strum::IntoStaticStr, strum::VariantNames,
)]
pub enum Variation {
    HiddenSigns,
    LongSigns,
    PairsOnly,
}

impl Variation {
    pub const ALL: [Self; 3] = [Self::HiddenSigns, Self::LongSigns, Self::PairsOnly];
}

impl Variations {
    pub(crate) const NONE: Self = Self { hide_signs: false, long_signs: false, pairs_only: false };

    pub(crate) const fn has(self, variation: Variation) -> bool {
        match variation {
            Variation::HiddenSigns => self.hide_signs,
            Variation::LongSigns => self.long_signs,
            Variation::PairsOnly => self.pairs_only,
        }
    }

    /// Long cages and pairs alone give way to each other.
    pub(crate) const fn toggled(self, variation: Variation) -> Self {
        match variation {
            Variation::HiddenSigns => Self { hide_signs: !self.hide_signs, ..self },
            Variation::LongSigns => Self { long_signs: !self.long_signs, pairs_only: false, ..self },
            Variation::PairsOnly => Self { pairs_only: !self.pairs_only, long_signs: false, ..self },
        }
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Variation> {
        Variation::ALL.into_iter().filter(move |&variation| self.has(variation))
    }
}

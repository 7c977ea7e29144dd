//! What a player can ask for, and which of those requests can be met.

use super::level::Level;
use super::variations::Variations;
use crate::puzzle::{LARGEST_SIZE, SMALLEST_SIZE, Sign};

/// A set of the four signs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Signs(u8);

impl Signs {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b1111);

    pub const fn contains(self, sign: Sign) -> bool {
        self.0 & Self::bit(sign) != 0
    }

    pub const fn toggled(self, sign: Sign) -> Self {
        Self(self.0 ^ Self::bit(sign))
    }

    pub fn iter(self) -> impl Iterator<Item = Sign> {
        Sign::ALL.into_iter().filter(move |&sign| self.contains(sign))
    }

    /// Signs in any order and any usual spelling. The error is the first character that is not one.
    pub fn parse(text: &str) -> Result<Self, char> {
        let mut symbols = text.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != ',');
        symbols
            .try_fold(Self(0), |signs, symbol| Ok(Self(signs.0 | Self::bit(Sign::from_symbol(symbol).ok_or(symbol)?))))
    }

    /// As `parse` reads them, in ASCII.
    pub fn to_text(self) -> String {
        Sign::ALL
            .into_iter()
            .zip("+-x/".chars())
            .filter(|&(sign, _)| self.contains(sign))
            .map(|(_, symbol)| symbol)
            .collect()
    }

    const fn bit(sign: Sign) -> u8 {
        match sign {
            Sign::Add => 1,
            Sign::Subtract => 2,
            Sign::Multiply => 4,
            Sign::Divide => 8,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Order {
    pub level: Level,
    pub size: u8,
    pub signs: Signs,
    pub variations: Variations,
}

/// Why an order is not on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
pub enum OrderFault {
    Size,
    NoSigns,
    /// Too few neighbours divide, so much of the grid would be single squares.
    DivisionAlone,
    /// A 3×3 with one answer falls to the easiest techniques, unless it has + and −.
    TinyMedium,
    TinyHard,
    LongNeedsSigns,
    LongPairs,
    TinyVariation,
    /// Pairs of + and × have so few sets that the easiest techniques finish them.
    PairsTooEasy,
}

impl Order {
    pub const fn usual(level: Level) -> Self {
        Self { level, size: level.size(), signs: Signs::ALL, variations: Variations::NONE }
    }

    /// The table of what is on offer. The tests below hold it to what the generator can do.
    pub fn check(self) -> Result<(), OrderFault> {
        let Self { level, size, signs, variations } = self;
        let is_division_alone = signs.iter().eq([Sign::Divide]);
        match (size, level) {
            _ if !(SMALLEST_SIZE..=LARGEST_SIZE).contains(&size) => Err(OrderFault::Size),
            _ if signs.iter().next().is_none() => Err(OrderFault::NoSigns),
            _ if variations.long_signs && variations.pairs_only => Err(OrderFault::LongPairs),
            _ if variations.long_signs && signs.iter().all(Sign::is_total) => Err(OrderFault::LongNeedsSigns),
            (4, Level::Easy) if variations == Variations::NONE => Ok(()),
            _ if is_division_alone => Err(OrderFault::DivisionAlone),
            (3, Level::Medium) if !(signs.contains(Sign::Add) && signs.contains(Sign::Subtract)) => {
                Err(OrderFault::TinyMedium)
            }
            (3, Level::Hard | Level::Expert) => Err(OrderFault::TinyHard),
            _ if variations == Variations::NONE => Ok(()),
            (3, _) if level != Level::Easy || variations.long_signs || !signs.iter().any(Sign::is_total) => {
                Err(OrderFault::TinyVariation)
            }
            _ if variations.pairs_only && level != Level::Easy && !signs.contains(Sign::Subtract) => {
                Err(OrderFault::PairsTooEasy)
            }
            _ => Ok(()),
        }
    }

    /// Keeps the size, and gives up as little else as it can: first the level, then the signs and the variations.
    pub fn nearest_on_offer(self) -> Self {
        let easier = || Level::ALL.into_iter().rev().skip_while(|&level| level != self.level);
        let mut nearby = [self, Self { size: self.size, ..Self::usual(self.level) }]
            .into_iter()
            .flat_map(|order| easier().map(move |level| Self { level, ..order }));
        nearby.find(|order| order.check().is_ok()).unwrap_or(Self::usual(self.level))
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::generate::{MOST_CHANGES, Random, generate_within};

    fn every_order() -> impl Iterator<Item = Order> {
        let at_size = |size| {
            Level::ALL.into_iter().flat_map(move |level| {
                (1..16).map(move |bits| Order { size, signs: Signs(bits), ..Order::usual(level) })
            })
        };
        (SMALLEST_SIZE..=LARGEST_SIZE).flat_map(at_size)
    }

    #[test]
    fn all_that_is_on_offer_is_made_with_a_tenth_of_the_bounded_work() {
        let mut random = Random::seed_from_u64(1);
        for order in every_order().filter(|order| order.check().is_ok()) {
            assert!(generate_within(MOST_CHANGES / 10, order, &mut random).is_some(), "{order:?}");
        }
    }

    #[test]
    fn so_is_each_variation_with_a_quarter_of_it() {
        let (mut random, mut failed) = (Random::seed_from_u64(1), vec![]);
        for bits in 1..8 {
            let variations =
                Variations { hide_signs: bits & 1 > 0, long_signs: bits & 2 > 0, pairs_only: bits & 4 > 0 };
            let orders = every_order().map(|order| Order { variations, ..order }).filter(|order| order.check().is_ok());
            let unmade = orders.filter(|&order| generate_within(MOST_CHANGES / 4, order, &mut random).is_none());
            failed.extend(unmade.map(|order| (bits, order.size, order.level, order.signs.to_text())));
        }
        assert_eq!(failed, []);
    }

    #[test]
    fn nothing_that_is_refused_comes_readily() {
        let mut random = Random::seed_from_u64(1);
        for order in every_order().filter(|order| order.check().is_err()) {
            assert!((0..4).any(|_| generate_within(MOST_CHANGES / 100, order, &mut random).is_none()), "{order:?}");
        }
    }
}

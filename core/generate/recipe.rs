//! The rules that a new puzzle must meet. docs/puzzles.md has the levels' rules as a table.

use std::ops::RangeInclusive;

use super::level::Level;
use super::order::Order;
use super::signs::Signs;
use crate::puzzle::{Cage, Clue, Sign};
use crate::techniques::Technique;

/// The most squares in a cage of any recipe.
pub const LARGEST_CAGE: usize = 5;
/// A cage is large from this many squares.
const LARGE_CAGE: usize = 4;
const LARGEST_EASY_TARGET: u64 = 24;
/// A limit in [`Pacing`] that does not apply.
pub const UNLIMITED: usize = usize::MAX;

/// All that a new puzzle must meet.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub size: u8,
    pub cages: CageRules,
    pub pacing: Pacing,
}

/// The rules on the sizes and signs of cages, which can be checked without solving.
#[derive(Clone, Debug)]
pub struct CageRules {
    /// The signs that may be used.
    pub signs: Signs,
    /// How many of those signs may go unused.
    pub most_missing_signs: usize,
    /// How often the first cut aims for a cage of 1, 2, 3, 4 and 5 squares.
    pub size_weights: [u32; LARGEST_CAGE],
    /// The most squares in a cage.
    pub largest: usize,
    pub most_cages: usize,
    /// The fewest large cages.
    pub fewest_large: usize,
    /// How many cages may be single squares.
    pub singles: RangeInclusive<usize>,
    pub largest_target: u64,
    /// The fewest − and ÷ cages, counted together.
    pub fewest_pair_signs: usize,
    /// The most large + cages.
    pub most_large_sums: usize,
    pub most_squares_in_sums: usize,
    /// The largest share of the cages that may be × cages.
    pub most_products_percent: usize,
    pub hides_signs: bool,
    /// The fewest hidden signs that the target and the cage's shape do not give away.
    pub fewest_open_signs: usize,
    /// The least share of the signs that must be open in that way.
    pub fewest_open_percent: usize,
    /// The fewest − and ÷ cages of three or more squares. When this is 0, none is allowed.
    pub fewest_long: usize,
    /// Whether the cages look the same after half a turn of the grid.
    pub is_symmetric: bool,
    /// How many lines wide each band is.
    pub band_widths: &'static [u8],
}

/// The rules on how the solving must go. A top step is a step of the highest tier.
#[derive(Clone, Copy, Debug)]
pub struct Pacing {
    /// The highest tier of technique that may be used.
    pub tier: u8,
    pub fewest_top_steps: usize,
    /// How often the easier techniques must stall. Unlike a count of steps, that hardly depends on the route.
    pub fewest_stalls: usize,
    /// The last top step must be needed when no more than this share of the grid is empty, in hundredths.
    pub most_empty_percent: usize,
    /// The most steps that place nothing before the first digit, not counting the digits of single squares.
    pub longest_opening: usize,
    /// The most steps that place nothing between two later digits.
    pub longest_wait: usize,
}

impl Recipe {
    /// The loosest recipe for a custom order. Away from its usual size and signs, a level means only that its highest
    /// tier is needed.
    pub fn required(Order { level, size, signs, variations }: Order) -> Self {
        let usual = CageRules::of(level);
        let squares = usize::from(size).pow(2);
        let has_large_cages = !variations.pairs_only && (variations.long_signs || signs.iter().any(Sign::is_total));
        let largest = if has_large_cages { usual.largest.min(size.into()) } else { 2 };
        let mut size_weights = usual.size_weights;
        size_weights[largest..].fill(0);
        let singles = match level {
            // Symmetric singles come two at a time.
            Level::Easy => squares.div_ceil(10)..=squares / 5 + usize::from(variations.symmetric),
            Level::Master => usual.singles,
            _ => 0..=squares / 4,
        };
        // With × alone, the two largest digits must still be able to share a cage. Larger products also suit pairs, which
        // are for practising tables, and hidden signs, which a large product gives away most easily.
        let needs_large_products = !signs.contains(Sign::Add) || variations.hide_signs || variations.pairs_only;
        let largest_target = if needs_large_products {
            usual.largest_target.max(u64::from(size * (size - 1)))
        } else {
            usual.largest_target
        };
        let mut cages = CageRules {
            signs,
            most_missing_signs: Sign::ALL.len(),
            size_weights,
            largest,
            most_cages: squares,
            fewest_large: 0,
            singles,
            largest_target,
            fewest_pair_signs: 0,
            most_large_sums: squares,
            most_squares_in_sums: squares,
            most_products_percent: 100,
            hides_signs: variations.hide_signs,
            fewest_open_signs: usize::from(variations.hide_signs),
            fewest_open_percent: 0,
            fewest_long: usize::from(variations.long_signs),
            is_symmetric: variations.symmetric,
            band_widths: &[],
        };
        // With fewer signs that is not always possible, so it is only preferred.
        if signs == Signs::ALL {
            cages.make_hidden_signs_take_work(level);
        }
        let pacing = Pacing {
            tier: level.tier(),
            fewest_top_steps: usize::from(level != Level::Easy),
            fewest_stalls: usize::from(level != Level::Easy),
            most_empty_percent: 100,
            longest_opening: UNLIMITED,
            longest_wait: UNLIMITED,
        };
        Self { size, cages, pacing }
    }

    /// The recipe for a learner: the loosest one, but with few single squares above Easy.
    pub fn gentle(order: Order) -> Self {
        let mut recipe = Self::required(order);
        if order.level != Level::Easy {
            recipe.cages.singles = 0..=2;
        }
        recipe
    }

    /// The recipe that is tried first for a custom order. It keeps most of the level's usual pacing, uses every sign that
    /// was asked for, and has more than one cage that shows a variation. Not every order can meet it.
    pub fn preferred(order: Order) -> Self {
        let size = usize::from(order.size);
        let mut recipe = Self::required(order);
        let cages = &mut recipe.cages;
        if order.variations.hide_signs {
            cages.fewest_open_signs = size / 2;
        } else {
            cages.most_missing_signs = 0;
        }
        if order.variations.long_signs {
            cages.fewest_long = size / 3;
        }
        if order.level != Level::Easy {
            let few_singles = (size * size / 12).max(2);
            cages.singles = 0..=few_singles.min(*cages.singles.end());
        }
        cages.make_hidden_signs_take_work(order.level);
        recipe.pacing = Pacing { most_empty_percent: 100, ..Pacing::of(order.level) };
        recipe
    }

    /// The recipe of a level's own puzzle, or of its daily puzzle.
    pub fn in_full(Order { level, size, variations, .. }: Order) -> Self {
        let cages = CageRules { is_symmetric: variations.symmetric, ..CageRules::of(level) };
        Self { size, cages, pacing: Pacing::of(level) }
    }
}

impl Pacing {
    /// Whether a puzzle may need this technique. Some would be fair, but are too slow to look for, for all that they find.
    pub fn allows(&self, technique: Technique) -> bool {
        let is_slow = matches!(
            technique,
            Technique::Parity | Technique::RegionBounds | Technique::NakedQuad | Technique::HiddenSet
        );
        technique.tier() <= self.tier && technique.is_fair() && !is_slow
    }

    pub const fn wants_a_late_crux(&self) -> bool {
        self.most_empty_percent < 100
    }

    fn of(level: Level) -> Self {
        let easy = Self {
            tier: level.tier(),
            fewest_top_steps: 0,
            fewest_stalls: 0,
            most_empty_percent: 100,
            longest_opening: 2,
            longest_wait: UNLIMITED,
        };
        let late = |cruxes, most_empty_percent| Self {
            fewest_top_steps: cruxes,
            fewest_stalls: cruxes,
            most_empty_percent,
            ..easy
        };
        match level {
            Level::Easy => easy,
            Level::Medium => {
                Self { fewest_top_steps: 4, fewest_stalls: 2, longest_opening: 6, longest_wait: 10, ..easy }
            }
            Level::Hard => Self { longest_opening: 10, longest_wait: 12, ..late(2, 60) },
            Level::Expert => Self { longest_opening: 16, longest_wait: 20, ..late(3, 50) },
            Level::Master => Self { longest_opening: 20, longest_wait: 24, ..late(2, 52) },
        }
    }
}

impl CageRules {
    fn of(level: Level) -> Self {
        let squares = usize::from(level.size()).pow(2);
        // The number of cages at which their mean size is so many tenths of a square.
        let most_cages = |mean_tenths: usize| squares * 10 / mean_tenths;
        let hard = Self {
            signs: Signs::ALL,
            most_missing_signs: 0,
            size_weights: [0, 36, 38, 20, 6],
            largest: LARGEST_CAGE,
            most_cages: most_cages(28),
            fewest_large: 3,
            singles: 0..=2,
            largest_target: 999,
            fewest_pair_signs: 4,
            most_large_sums: 2,
            most_squares_in_sums: squares / 2,
            most_products_percent: 40,
            hides_signs: false,
            fewest_open_signs: 0,
            fewest_open_percent: 0,
            fewest_long: 0,
            is_symmetric: false,
            band_widths: &[],
        };
        match level {
            Level::Easy => Self {
                size_weights: [8, 62, 30, 0, 0],
                largest: 3,
                most_cages: squares,
                fewest_large: 0,
                singles: 1..=3,
                largest_target: LARGEST_EASY_TARGET,
                fewest_pair_signs: 2,
                most_large_sums: 0,
                most_squares_in_sums: squares,
                most_products_percent: 100,
                ..hard
            },
            Level::Medium => Self {
                size_weights: [3, 45, 40, 12, 0],
                largest: 4,
                most_cages: most_cages(24),
                fewest_large: 0,
                singles: 1..=2,
                fewest_pair_signs: 3,
                ..hard
            },
            Level::Hard => Self { band_widths: &[2], ..hard },
            Level::Expert => {
                Self { fewest_large: 0, fewest_pair_signs: 7, most_large_sums: 4, band_widths: &[2, 2], ..hard }
            }
            Level::Master => Self {
                fewest_large: 0,
                singles: 0..=0,
                fewest_pair_signs: 5,
                most_large_sums: 3,
                band_widths: &[3],
                ..hard
            },
        }
    }

    /// From Hard up, hidden signs bring no more single squares than the level's own, and half of them are open.
    fn make_hidden_signs_take_work(&mut self, level: Level) {
        if self.hides_signs && level >= Level::Hard {
            self.singles = Self::of(level).singles;
            self.fewest_open_percent = 50;
        }
    }

    pub const fn allows_long_cages(&self) -> bool {
        self.fewest_long > 0
    }

    /// How far these cages are from the rules: the sum of the amounts by which each limit is passed.
    pub fn faults(&self, cages: &[Cage]) -> usize {
        let mut by_sign = [0_usize; Sign::ALL.len()];
        let mut singles = 0;
        let mut open_signs = 0;
        let mut long = 0;
        let mut large = 0;
        let mut large_sums = 0;
        let mut squares_in_sums = 0;
        for cage in cages {
            let squares = cage.squares.len();
            match cage.clue.sign() {
                Some(sign) => by_sign[sign as usize] += 1,
                None if squares == 1 => singles += 1,
                None => open_signs += 1,
            }
            long += usize::from(self.allows_long_cages() && cage.is_long());
            large += usize::from(squares >= LARGE_CAGE);
            if matches!(cage.clue, Clue::Sum(_)) {
                large_sums += usize::from(squares >= LARGE_CAGE);
                squares_in_sums += squares;
            }
        }
        let with_sign = |sign: Sign| by_sign[sign as usize];
        let missing_signs = self.signs.iter().filter(|&sign| with_sign(sign) == 0).count();
        let over = |count: usize, most: usize| count.saturating_sub(most);
        let under = |count: usize, fewest: usize| fewest.saturating_sub(count);
        over(cages.len(), self.most_cages)
            + under(large, self.fewest_large)
            + over(singles, *self.singles.end())
            + under(singles, *self.singles.start())
            + under(with_sign(Sign::Subtract) + with_sign(Sign::Divide), self.fewest_pair_signs)
            + under(open_signs, self.fewest_open_signs)
            + under(open_signs, ((cages.len() - singles) * self.fewest_open_percent).div_ceil(100))
            + under(long, self.fewest_long)
            + over(large_sums, self.most_large_sums)
            + over(squares_in_sums, self.most_squares_in_sums)
            + over(with_sign(Sign::Multiply), cages.len() * self.most_products_percent / 100)
            + over(missing_signs, self.most_missing_signs)
    }
}

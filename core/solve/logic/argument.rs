//! A step spelt out, with all that its words and its marks need. It is made only for a step that is shown.

use super::effect::Effect;
use super::finding::{Depth, Limit, Reason, Side, Trial, Way};
use super::listing::{self, Arrangements};
use super::position::Position;
use super::techniques::totals::{self, Leftover};
use super::techniques::{Deduction, Technique};
use super::trial::{Break, follow};
use crate::puzzle::{Cage, Digits, Grid, Line, Lines, PerSquare, Square, Squares};
use crate::solve::filling::Slots;
use crate::solve::measure::Measure;
use crate::solve::{DigitSet, possible_sets};

#[derive(Clone, Debug)]
pub struct Argument {
    pub technique: Technique,
    pub grounds: Grounds,
    pub effect: Effect,
    /// The board before the step.
    pub grid: Grid,
    pub candidates: PerSquare<Digits>,
    /// It follows from the clues of the cages on these squares, these lines, and the candidates in `premise`.
    pub cages: Squares,
    pub lines: Lines,
    pub premise: Squares,
}

/// Techniques that differ only in how much they take in share a variant.
#[derive(Clone, Debug)]
pub enum Grounds {
    SingleSquare,
    LastSquare {
        cage: Cage,
        by_clue: Digits,
    },
    OnlyDigit,
    OnlyPlace {
        line: Line,
    },
    /// `by_clue` are the sets if nothing outside the cage mattered.
    DigitSets {
        cage: Cage,
        listing: Listing,
        by_clue: Vec<Vec<u8>>,
    },
    Bounds {
        cage: Cage,
        limit: Limit,
    },
    Total {
        cage: Cage,
        total: Total,
        listing: Listing,
    },
    Arrangements {
        cage: Cage,
        listing: Listing,
    },
    NakedSet {
        line: Line,
    },
    Claim {
        cage: Cage,
        line: Line,
        listing: Listing,
    },
    HiddenPair {
        line: Line,
        digits: Digits,
    },
    OnlyCage {
        cage: Cage,
        line: Line,
        digit: u8,
        listing: Listing,
    },
    XWing {
        bases: Lines,
        crossing: Lines,
    },
    Parity {
        cage: Cage,
        line: Line,
        is_odd: bool,
        odd_cages: Squares,
    },
    Trial(Supposition),
}

/// The ways to fill a cage's empty squares.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub sets: Vec<Vec<u8>>,
    /// In reading order.
    pub arrangements: Vec<Vec<u8>>,
    /// How many there are, when that is too many to show.
    pub unlisted: usize,
}

/// The arithmetic of a line total or product.
#[derive(Clone, Debug)]
pub struct Total {
    pub is_product: bool,
    pub way: Way,
    pub whole: u64,
    pub shares: Vec<Share>,
    /// Filled squares that are in none of the shares.
    pub loose_digits: Vec<u8>,
    /// The last cage's empty squares in the lines, and what they must make.
    pub inside: (Squares, u64),
    pub outside: (Squares, u64),
}

/// A cage whose part in a total is known.
#[derive(Clone, Debug)]
pub struct Share {
    pub cage: Cage,
    /// When it is not, the share is that of its empty squares.
    pub is_whole: bool,
    pub amount: u64,
    /// The one set that it can be, when its sign does not give the amount.
    pub digits: Vec<u8>,
}

#[derive(Clone, Debug)]
pub struct Supposition {
    /// The digits that the supposed one forces.
    pub forced: Vec<(Square, u8)>,
    /// `None` when it branches, and each branch breaks somewhere.
    pub broken: Option<Break>,
}

impl Argument {
    pub fn of(position: &Position, step: &Deduction) -> Self {
        let (puzzle, finding) = (position.puzzle, &step.finding);
        let (premise, lines) = (finding.premise.squares, finding.reason.lines());
        let (cages, lines) = match finding.reason {
            // A cage that is filled all along the lines has no part in it.
            Reason::Total { .. } | Reason::Parity { .. } => {
                (puzzle.whole_cages(lines.squares() & position.open()), lines)
            }
            // Any digit that it forces can reach along its row and column.
            Reason::Trial(_) => (puzzle.whole_cages(premise), premise.lines()),
            reason => (reason.cages(puzzle), lines),
        };
        let (technique, grounds, effect) = (step.technique, Grounds::of(position, step), finding.effect.clone());
        Self {
            technique,
            grounds,
            effect,
            grid: position.grid(),
            candidates: *position.candidates(),
            cages,
            lines,
            premise,
        }
    }

    /// The squares that the step is about, when it is not about a whole cage or line.
    pub fn subject(&self) -> Squares {
        let changed = self.effect.squares();
        match &self.grounds {
            Grounds::NakedSet { .. } => self.premise,
            Grounds::HiddenPair { digits, .. } => {
                self.premise.filter(|square| !(self.candidates[square] & *digits).is_empty())
            }
            Grounds::Bounds { limit: Limit::TooBig { .. } | Limit::TooSmall { .. }, .. } => changed,
            Grounds::Total { total: Total { way: Way::Sets(Side::Inside), inside, .. }, .. } => inside.0,
            Grounds::Total { total: Total { way: Way::Sets(Side::Outside), outside, .. }, .. } => outside.0,
            Grounds::DigitSets { .. } | Grounds::Bounds { .. } | Grounds::Claim { .. } => Squares::NONE,
            _ if changed.has_several() => Squares::NONE,
            _ => changed,
        }
    }

    /// Whether this is the board that it starts from.
    pub fn starts_at(&self, position: &Position) -> bool {
        let is_as_it_was = |square| self.candidates[square] == position.candidates()[square];
        self.grid == position.grid() && position.open().into_iter().all(is_as_it_was)
    }
}

impl Grounds {
    fn of(position: &Position, step: &Deduction) -> Self {
        let (at, digits) = (|cage| *position.cage(cage), step.finding.premise.digits);
        match step.finding.reason {
            Reason::SingleSquare { .. } => Self::SingleSquare,
            Reason::LastSquare { cage } => Self::LastSquare { cage: at(cage), by_clue: digits },
            Reason::OnlyDigit { .. } => Self::OnlyDigit,
            Reason::OnlyPlace { line } => Self::OnlyPlace { line },
            Reason::DigitSets { cage } => Self::DigitSets {
                cage: at(cage),
                listing: Listing::of_sets(position.sets(cage).into_iter().flatten()),
                by_clue: sets_by_clue_alone(position, &at(cage)),
            },
            Reason::Bounds { cage, limit } => Self::Bounds { cage: at(cage), limit },
            Reason::Total { cage, lines, for_inside, way } => {
                let leftover = Leftover::new(position, cage, lines, for_inside);
                let (total, listing) =
                    (Total::of(position, &leftover, way), Listing::of_total(position, &leftover, way));
                Self::Total { cage: at(cage), total, listing }
            }
            Reason::Arrangements { cage, is_long: true } => {
                Self::Arrangements { cage: at(cage), listing: Listing::counted(position, cage) }
            }
            Reason::Arrangements { cage, is_long: false } => {
                Self::Arrangements { cage: at(cage), listing: Listing::of(position.arrangements(cage)) }
            }
            Reason::NakedSet { line } => Self::NakedSet { line },
            Reason::Claim { cage, line, is_long } => {
                let listing =
                    if is_long { Listing::counted(position, cage) } else { Listing::of_claim(position, cage, line) };
                Self::Claim { cage: at(cage), line, listing }
            }
            Reason::HiddenPair { line } => Self::HiddenPair { line, digits },
            Reason::OnlyCage { cage, line, digit } => {
                let gives = |filling: Slots| filling.digits_in(position.open_in(cage), line.squares()).contains(digit);
                let listing = Listing::of(listing::arrangements(position, cage, gives).as_ref());
                Self::OnlyCage { cage: at(cage), line, digit, listing }
            }
            Reason::XWing { bases, crossing } => Self::XWing { bases, crossing },
            Reason::Parity { cage, line, is_odd, odd_cages } => {
                Self::Parity { cage: at(cage), line, is_odd, odd_cages }
            }
            Reason::Trial(trial) => Self::Trial(Supposition::of(position, trial)),
        }
    }

    pub const fn listing(&self) -> Option<&Listing> {
        match self {
            Self::DigitSets { listing, .. }
            | Self::Total { listing, .. }
            | Self::Arrangements { listing, .. }
            | Self::Claim { listing, .. }
            | Self::OnlyCage { listing, .. } => Some(listing),
            _ => None,
        }
    }
}

fn sets_by_clue_alone(position: &Position, cage: &Cage) -> Vec<Vec<u8>> {
    let mut alone = Grid::EMPTY;
    for square in cage.squares - position.open() {
        alone[square] = position.candidates()[square].largest();
    }
    let without_filled = |set| position.filled_digits(cage.squares).fold(set, DigitSet::without).digits().collect();
    possible_sets(position.puzzle, cage, &alone).into_iter().flatten().map(without_filled).collect()
}

impl Listing {
    fn of_sets<'a>(sets: impl IntoIterator<Item = &'a DigitSet>) -> Self {
        Self { sets: sets.into_iter().map(|set| set.digits().collect()).collect(), ..Self::default() }
    }

    fn of(listed: Option<&Arrangements>) -> Self {
        let fillings = listed.into_iter().flat_map(|listed| &listed.fillings);
        Self {
            arrangements: fillings.map(|filling| filling.digits().collect()).collect(),
            ..Self::of_sets(listed.into_iter().flat_map(|listed| &listed.sets))
        }
    }

    fn counted(position: &Position, cage: usize) -> Self {
        Self { unlisted: listing::survey(position, cage, |_| true).map_or(0, |survey| survey.count), ..Self::default() }
    }

    /// Wholly in the line, the sets alone say enough.
    fn of_claim(position: &Position, cage: usize, line: Line) -> Self {
        if !position.open_in(cage).is_within(line.squares()) {
            return Self::of(position.arrangements(cage));
        }
        let arranged = position.arrangements(cage).map(|listed| &listed.sets);
        Self::of_sets(arranged.or(position.sets(cage)).into_iter().flatten())
    }

    fn of_total(position: &Position, leftover: &Leftover, way: Way) -> Self {
        let part = leftover.parts().find(|&(side, ..)| way == Way::Sets(side));
        match part.and_then(|(_, squares, goal)| listing::sets_making(position, squares, goal)) {
            Some(sets) => Self::of_sets(&sets),
            None if way == Way::Arrangements => Self::of(leftover.arrangements(position).as_ref()),
            None => Self::default(),
        }
    }
}

impl Total {
    fn of(position: &Position, leftover: &Leftover, way: Way) -> Self {
        let measure = leftover.for_inside.measure;
        let region = leftover.lines.squares() & position.puzzle.squares();
        let (mut loose, mut shares) = (region, Vec::new());
        for (index, &cage) in position.puzzle.cages().iter().enumerate() {
            let is_known = position.open_in(index).touches(region) && index != leftover.cage;
            let Some((amount, read)) = is_known.then(|| totals::cage_share(position, index, measure)).flatten() else {
                continue;
            };
            let is_whole = cage.squares.is_within(region);
            let counted = if is_whole { cage.squares } else { Squares::NONE };
            loose = loose - counted;
            let filled = || position.filled_digits(counted);
            let only_set = position.sets(index).and_then(|sets| sets.first()).filter(|_| !read.is_empty());
            let mut digits: Vec<u8> = only_set.map_or(vec![], |set| set.digits().chain(filled()).collect());
            digits.sort_unstable();
            shares.push(Share { cage, is_whole, amount: measure.number(amount + measure.total(filled())), digits });
        }
        Self {
            is_product: measure == Measure::Product,
            way,
            whole: measure.number(totals::whole(position, leftover.lines, measure)),
            shares,
            loose_digits: position.filled_digits(loose).collect(),
            inside: (leftover.inside, measure.number(leftover.for_inside.amount)),
            outside: (leftover.outside, leftover.for_outside.map_or(0, |goal| measure.number(goal.amount))),
        }
    }
}

impl Supposition {
    fn of(position: &Position, trial: Trial) -> Self {
        let refutation = (trial.depth != Depth::Branching).then(|| follow(trial, position)).flatten();
        let steps = refutation.iter().flat_map(|refutation| &refutation.steps);
        let forced = steps.filter_map(|step| step.finding.effect.placed()).collect();
        Self { forced, broken: refutation.map(|found| found.broken) }
    }
}

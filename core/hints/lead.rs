//! Where to look for a step. A lead can be followed again on another position, and then gives the reason that holds there.

use strum::VariantArray;

use super::bounds::{find_bound, tightened};
use super::cages::{find_barred, find_known_part, find_need, find_partner, find_shortfall};
use super::lines::{Supply, find_in_line, find_line_rest, find_only_cage, find_only_place, supplier};
use super::patterns::{find_chain, find_fish, find_hidden_set, find_naked_quad};
use super::refusals::plainly_absent;
use super::regions::{cages_in, find_cage_pair, find_region_bounds, find_rival_pairs};
use super::spell::spell_out;
use super::totals::{find_overhang, find_set_by_total};
use super::trial::find_trial;
use crate::puzzle::{Digits, Line, Lines, PerSquare, Puzzle, Square, Squares};
use crate::solve::measure::Measure;
use crate::techniques::listing::{Arrangements, survey};
use crate::techniques::totals::find_total;
use crate::techniques::{Deduction, Position, Site, Step, Technique, Trial, easiest_trial, find_claim_on};

#[derive(Clone, Copy, Debug)]
pub enum Lead {
    /// One of the grading solver's.
    Graded(Technique, Site),
    InLine(Square, u8),
    OnlyPlace(Line, u8),
    Partner(Square),
    Barred {
        square: Square,
        claims: bool,
    },
    Shortfall(Square, u8),
    Bound {
        squares: Squares,
        is_too_big: bool,
    },
    Need(usize, u8),
    Claim(usize, Line),
    KnownPart(usize),
    LineRest(Line),
    OnlyCage(Line, u8, Supply),
    NakedQuad(Line),
    HiddenSet(Line),
    Fish(u8),
    Chain(Square, u8),
    RivalPairs(Line, usize, usize),
    CagePair(Line, usize, usize),
    Overhang(Lines, Measure),
    SetByTotal(Lines, Measure),
    WideTotal(Lines, Measure),
    RegionBounds(Lines),
    Trial(Trial),
}

/// Leads that are looked at together, the easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Reach {
    Glance,
    Simple,
    Medium,
    Hard,
    LongLists,
    Totals,
    Patterns,
    Pairs,
    Bounds,
    Trial,
}

impl Reach {
    pub const fn tier(self) -> u8 {
        match self {
            Self::Glance | Self::Simple => 1,
            Self::Medium => 2,
            Self::Hard => 3,
            Self::LongLists | Self::Totals | Self::Patterns | Self::Pairs | Self::Bounds | Self::Trial => 4,
        }
    }

    /// Short of a trial.
    pub const fn furthest_in(tier: u8) -> Self {
        match tier {
            ..=1 => Self::Simple,
            2 => Self::Medium,
            3 => Self::Hard,
            _ => Self::Bounds,
        }
    }

    pub fn leads(self, position: &Position) -> Vec<Lead> {
        use Technique as T;
        let (puzzle, candidates) = (position.puzzle, position.candidates());
        let graded = |techniques: &[T]| -> Vec<Lead> {
            techniques
                .iter()
                .flat_map(|&each| each.sites(position).into_iter().map(move |site| Lead::Graded(each, site)))
                .collect()
        };
        let lines = || Lines::board(puzzle.size()).iter();
        let needs = || {
            lines().flat_map(|line| {
                position.pool(line.squares() & position.open()).into_iter().map(move |digit| (line, digit))
            })
        };
        let cages = || cages_in(position, puzzle.squares());
        // Most leads come to nothing, so what the clues rule out is worked out once for them all.
        let absent = || (0..puzzle.cages().len()).map(|cage| plainly_absent(position, cage)).collect::<Vec<_>>();
        let totals = |count: usize, measure| {
            let runs = bands(puzzle.size()).filter(move |band| band.iter().count() == count);
            runs.flat_map(move |band| [Lead::Overhang(band, measure), Lead::SetByTotal(band, measure)])
        };
        let mut leads;
        match self {
            Self::Glance => leads = graded(&[T::SingleSquare, T::LastSquare, T::OnlyDigit]),
            Self::Simple => {
                leads = graded(&[T::DigitSets, T::Bounds]);
                let absent = absent();
                let is_found =
                    |&(line, digit): &(Line, u8)| find_only_place(position, line, digit, |cage| absent[cage]).is_some();
                leads.extend(needs().filter(is_found).map(|(line, digit)| Lead::OnlyPlace(line, digit)));
            }
            Self::Medium => {
                leads = graded(&[T::LineTotal, T::NakedPair, T::Arrangements]);
                leads.extend(position.open().into_iter().map(Lead::Partner).chain(lines().map(Lead::LineRest)));
                leads.extend(totals(1, Measure::Sum));
                for cage in cages() {
                    let open = position.open_in(cage);
                    let lines = open.lines().iter().filter(|line| (line.squares() & open).has_several());
                    leads.extend(lines.map(|line| Lead::Claim(cage, line)).chain([Lead::KnownPart(cage)]));
                    leads.extend(position.pool(open).into_iter().map(|digit| Lead::Need(cage, digit)));
                    for square in open.filter(|_| open.len() == 2) {
                        leads.extend([false, true].map(|claims| Lead::Barred { square, claims }));
                    }
                    let used = position.arrangements(cage).map(Arrangements::used);
                    let mut unused = PerSquare::<Digits>::default();
                    for (slot, square) in open.into_iter().enumerate() {
                        unused[square] = candidates[square] - used.map_or(Digits::NONE, |used| used.get(slot));
                        leads.extend(unused[square].into_iter().map(|digit| Lead::Shortfall(square, digit)));
                    }
                    for (is_too_big, end) in [(true, Digits::largest as fn(Digits) -> u8), (false, Digits::smallest)] {
                        let squares = open.filter(|square| unused[square].contains(end(candidates[square])));
                        leads.extend(
                            (open.len() > 2 && !squares.is_empty()).then_some(Lead::Bound { squares, is_too_big }),
                        );
                    }
                }
            }
            Self::Hard => {
                leads = graded(&[T::NakedTriple, T::HiddenPair, T::TwoLineTotal, T::LineProduct]);
                leads.extend(totals(2, Measure::Sum).chain(totals(1, Measure::Product)));
                let absent = absent();
                for (line, digit) in
                    needs().filter(|&(line, digit)| supplier(position, line, digit, |cage| absent[cage]).is_some())
                {
                    leads.extend(Supply::VARIANTS.iter().map(|&supply| Lead::OnlyCage(line, digit, supply)));
                }
                for line in lines() {
                    let is_a_pair = |open: Squares| open.len() == 2 && open.is_within(line.squares());
                    let pairs = cages_in(position, line.squares()).filter(|&cage| is_a_pair(position.open_in(cage)));
                    leads.extend(each_two(pairs.collect()).map(|(other, cage)| Lead::RivalPairs(line, other, cage)));
                }
            }
            Self::LongLists => leads = graded(&[T::LongListing, T::LongClaim]),
            Self::Totals => {
                let wide = bands(puzzle.size())
                    .flat_map(|band| [Lead::WideTotal(band, Measure::Sum), Lead::WideTotal(band, Measure::Product)]);
                leads = wide
                    .filter(|lead| !matches!(lead, Lead::WideTotal(band, Measure::Product) if band.iter().count() > 2))
                    .collect();
            }
            Self::Patterns => {
                leads = lines().flat_map(|line| [Lead::NakedQuad(line), Lead::HiddenSet(line)]).collect();
                leads.extend(puzzle.digits().into_iter().map(Lead::Fish));
                for square in position.open().filter(|square| candidates[square].len() == 2) {
                    leads.extend(candidates[square].into_iter().map(|digit| Lead::Chain(square, digit)));
                }
            }
            Self::Pairs => {
                leads = graded(&[T::Parity]);
                let is_short = |&cage: &usize| survey(position, cage, |_| true).is_some();
                for line in lines() {
                    let crossing = cages_in(position, line.squares()).filter(is_short).collect();
                    leads.extend(each_two(crossing).map(|(other, cage)| Lead::CagePair(line, other, cage)));
                }
            }
            Self::Bounds => leads = bands(puzzle.size()).map(Lead::RegionBounds).collect(),
            Self::Trial => leads = easiest_trial(position).map(Lead::Trial).into_iter().collect(),
        }
        leads
    }
}

/// In both orders.
fn each_two(cages: Vec<usize>) -> impl Iterator<Item = (usize, usize)> {
    let count = cages.len();
    (0..count * count)
        .map(move |index| (cages[index / count], cages[index % count]))
        .filter(|(one, other)| one != other)
}

/// Each run of rows, or of columns, short of the whole board.
fn bands(size: u8) -> impl Iterator<Item = Lines> {
    let runs = (1..size).flat_map(move |count| (0..=size - count).map(move |first| first..first + count));
    runs.flat_map(|run| [run.clone().map(Line::row).collect(), run.map(Line::column).collect()])
}

impl Lead {
    pub fn on_whole_cage(puzzle: &Puzzle, squares: Squares) -> impl Iterator<Item = Self> {
        let cage = puzzle.cage_index(squares.first().unwrap_or(Square::FIRST));
        let lists = [Technique::DigitSets, Technique::Arrangements].map(|each| Self::Graded(each, Site::Cage(cage)));
        let claims = squares.lines().iter().map(move |line| Self::Claim(cage, line));
        lists.into_iter().chain([Self::KnownPart(cage)]).chain(claims)
    }

    pub fn follow(self, position: &Position) -> Option<Step> {
        self.find(position).map(Step::keeping_to_its_sets)
    }

    fn find(self, position: &Position) -> Option<Step> {
        match self {
            Self::Claim(cage, line) => {
                let finding = find_claim_on(position, cage, line)?;
                let step = Deduction { technique: Technique::CageClaim, site: Site::Cage(cage), finding };
                Some(spell_out(position, &step)?.narrowing_its_cage())
            }
            Self::Graded(technique, site) => {
                Some(tightened(position, spell_out(position, &technique.try_at(position, site)?)?))
            }
            Self::InLine(square, digit) => find_in_line(position, square, digit),
            Self::OnlyPlace(line, digit) => {
                find_only_place(position, line, digit, |cage| plainly_absent(position, cage))
            }
            Self::Partner(square) => find_partner(position, square),
            Self::Barred { square, claims } => find_barred(position, square, claims),
            Self::Shortfall(square, digit) => find_shortfall(position, square, digit),
            Self::Bound { squares, is_too_big } => find_bound(position, squares, is_too_big),
            Self::Need(cage, digit) => find_need(position, cage, digit).map(Step::narrowing_its_cage),
            Self::KnownPart(cage) => find_known_part(position, cage),
            Self::LineRest(line) => find_line_rest(position, line),
            Self::OnlyCage(line, digit, supply) => find_only_cage(position, line, digit, supply),
            Self::NakedQuad(line) => find_naked_quad(position, line),
            Self::HiddenSet(line) => find_hidden_set(position, line),
            Self::Fish(digit) => find_fish(position, digit),
            Self::Chain(square, digit) => find_chain(position, square, digit),
            Self::RivalPairs(line, other, cage) => find_rival_pairs(position, line, other, cage),
            Self::CagePair(line, other, cage) => find_cage_pair(position, line, other, cage),
            Self::WideTotal(lines, measure) => spell_out(
                position,
                &Deduction {
                    technique: Technique::WideTotal,
                    site: Site::Board,
                    finding: find_total(position, lines, measure)?,
                },
            ),
            Self::Overhang(lines, measure) => find_overhang(position, lines, measure),
            Self::SetByTotal(lines, measure) => find_set_by_total(position, lines, measure),
            Self::RegionBounds(lines) => find_region_bounds(position, lines),
            Self::Trial(trial) => find_trial(position, trial),
        }
    }
}

//! Every finder that hints use, in groups from the easiest to the hardest.

use strum::VariantArray;

use super::extreme::End;
use super::finders::{
    arrangements, bounds, cage_claim, cage_needs, cage_pair, chain, digit_sets, fish, hidden_set, last_square,
    line_rest, line_total, naked_set, only_cage, only_digit, only_place, parity, region_bounds, shortfall,
    single_square, total_by_cases,
};
use super::lead::{Lead, Sweep, remembering};
use super::listing::ListLength;
use super::position::Position;
use super::step::Step;
use super::technique::Technique;
use super::trial::Trial;
use crate::puzzle::{Cage, Digits, Line, Lines, PerSquare, Puzzle};
use crate::solve::filling::Slots;
use crate::solve::measure::Measure;

/// Finders that the planner runs together. It runs a harder group only when it has a reason to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum TechniqueGroup {
    /// Digits that can be seen at a glance.
    Glance,
    /// The rest of tier 1.
    Simple,
    /// Tier 2.
    Medium,
    /// Tier 3.
    Hard,
    /// Lists of fillings that are too long for one's head. This group and the later ones are tier 4.
    LongLists,
    /// Totals over any number of lines.
    WideTotals,
    /// Patterns among the candidates alone.
    Patterns,
    /// What the cages in one line leave to each other.
    CagesInLine,
    /// What the cages in some lines can add up to.
    Regions,
    /// The easiest trial.
    Trial,
}

impl TechniqueGroup {
    /// The tier of the group's techniques.
    pub const fn tier(self) -> u8 {
        match self {
            Self::Glance | Self::Simple => 1,
            Self::Medium => 2,
            Self::Hard => 3,
            Self::LongLists | Self::WideTotals | Self::Patterns | Self::CagesInLine | Self::Regions | Self::Trial => 4,
        }
    }

    /// The hardest group in this tier, short of a trial.
    pub const fn hardest_in(tier: u8) -> Self {
        match tier {
            ..=1 => Self::Simple,
            2 => Self::Medium,
            3 => Self::Hard,
            _ => Self::Regions,
        }
    }

    /// The groups from the easiest up to this one.
    pub fn and_easier(self) -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(move |&group| group <= self)
    }

    /// Every step that the group's finders give in the position, each with its lead. Of two steps that take equal
    /// effort, the planner prefers the earlier.
    pub fn find_all(self, position: &Position) -> Vec<(Lead, Step)> {
        let mut sweep = Sweep { position, found: vec![] };
        match self {
            Self::Glance => glance(&mut sweep),
            Self::Simple => simple(&mut sweep),
            Self::Medium => medium(&mut sweep),
            Self::Hard => hard(&mut sweep),
            Self::LongLists => long_lists(&mut sweep),
            Self::WideTotals => wide_totals(&mut sweep),
            Self::Patterns => patterns(&mut sweep),
            Self::CagesInLine => cages_in_line(&mut sweep),
            Self::Regions => regions(&mut sweep),
            Self::Trial => easiest_trial(&mut sweep),
        }
        sweep.found
    }
}

/// The steps that follow one digit along a line, past every cage that refuses it. They are in no group, since only a hint
/// looks for them, in place of a route of several steps.
pub fn steps_along_lines(position: &Position) -> Vec<(Lead, Step)> {
    let mut sweep = Sweep { position, found: vec![] };
    for line in sweep.lines() {
        for digit in sweep.digits_needed_in(line) {
            sweep.run(move |position| only_place::find_along_the_line(position, line, digit));
        }
    }
    sweep.found
}

fn glance(sweep: &mut Sweep) {
    sweep.each_cage(single_square::find);
    sweep.each_cage(last_square::find);
    sweep.each_square(only_digit::find);
}

fn simple(sweep: &mut Sweep) {
    sweep.each_cage(digit_sets::find);
    sweep.each_cage(bounds::find_for_hint);
    for line in sweep.lines() {
        for digit in sweep.digits_needed_in(line) {
            sweep.run(move |position| only_place::find_by_clues(position, line, digit));
        }
    }
}

fn medium(sweep: &mut Sweep) {
    sweep.each_line(line_total::find_in_line);
    sweep.each_line(|position, line| naked_set::find(position, line, 2));
    sweep.each_cage(|position, cage| arrangements::find(position, cage, ListLength::Short));
    sweep.each_square(arrangements::find_partners);
    sweep.each_line(line_rest::find);
    other_uses_of_totals(sweep, 1, Measure::Sum, Technique::LineTotal);
    for cage in sweep.position.cages_in(sweep.position.open()) {
        medium_in_cage(sweep, cage);
    }
}

fn medium_in_cage(sweep: &mut Sweep, cage: usize) {
    let open = sweep.position.open_in(cage);
    for line in cage_claim::lines_along(open) {
        sweep.run(move |position| cage_claim::find_for_hint(position, cage, line));
    }
    sweep.run(move |position| arrangements::find_known_part(position, cage));
    for digit in sweep.position.pool(open) {
        sweep.run(move |position| cage_needs::find(position, cage, digit));
    }
    if open.len() == 2 {
        for square in open {
            sweep.run(move |position| arrangements::find_barred_pairs(position, square));
            sweep.run(move |position| cage_claim::find_by_barred_pairs(position, square));
        }
    }
    // No reason within the cage can rule out a candidate that one of its fillings has, so only the others are tried.
    let unused = unused_candidates(sweep.position, cage, ListLength::Long);
    if open.into_iter().all(|square| unused[square].is_empty()) {
        return;
    }
    for square in open {
        for digit in unused[square] {
            sweep.run(move |position| shortfall::find(position, square, digit));
        }
    }
    if open.len() > 2 {
        let unused = unused_candidates(sweep.position, cage, ListLength::Short);
        let candidates = sweep.position.candidates();
        for end in [End::Least, End::Most] {
            let squares = open.filter(|square| unused[square].contains(end.opposite().digit_of(candidates[square])));
            sweep.run(move |position| bounds::find_carefully(position, squares, end));
        }
    }
}

/// The candidates of a cage that none of its fillings has. If it has too many fillings to list, that is taken to be
/// all.
fn unused_candidates(position: &Position, cage: usize, length: ListLength) -> PerSquare<Digits> {
    let mut unused = *position.candidates();
    if let Some(fillings) = position.fillings(cage, length) {
        let used = Slots::union(fillings);
        for (slot, square) in position.open_in(cage).into_iter().enumerate() {
            unused[square] = unused[square] - used.get(slot);
        }
    }
    unused
}

fn hard(sweep: &mut Sweep) {
    sweep.each_line(|position, line| naked_set::find(position, line, 3));
    sweep.each_line(|position, line| hidden_set::find(position, line, 2));
    sweep.each_line(line_total::find_in_two_lines);
    sweep.each_line(line_total::find_by_product);
    other_uses_of_totals(sweep, 2, Measure::Sum, Technique::TwoLineTotal);
    other_uses_of_totals(sweep, 1, Measure::Product, Technique::LineProduct);
    let position = sweep.position;
    for line in sweep.lines() {
        for digit in sweep.digits_needed_in(line).filter(|digit| only_cage::has_supplier(position, line, digit)) {
            for &consequence in only_cage::Consequence::VARIANTS {
                sweep.run(move |position| only_cage::find_for_hint(position, line, digit, consequence));
            }
        }
    }
    // Rival pairs are of tier 4, but are so soon told that they are looked for a tier early.
    for line in sweep.lines() {
        let is_a_pair =
            |&cage: &usize| position.open_in(cage).len() == 2 && position.open_in(cage).is_within(line.squares());
        each_two_cages(sweep, line, is_a_pair, cage_pair::find_rival_pairs);
    }
}

fn long_lists(sweep: &mut Sweep) {
    sweep.each_cage(|position, cage| arrangements::find(position, cage, ListLength::Long));
    sweep.each_cage(|position, cage| cage_claim::find(position, cage, ListLength::Long));
}

fn wide_totals(sweep: &mut Sweep) {
    /// The product of more lines than this is too large to work with.
    const MOST_LINES_MULTIPLIED: u8 = 2;
    let size = sweep.position.puzzle.size();
    for count in 1..size {
        for lines in runs_of_lines(size, count) {
            sweep.run(move |position| line_total::find(position, lines, Measure::Sum, Technique::WideTotal));
            if count <= MOST_LINES_MULTIPLIED {
                sweep.run(move |position| line_total::find(position, lines, Measure::Product, Technique::WideTotal));
            }
        }
    }
}

fn patterns(sweep: &mut Sweep) {
    for line in sweep.lines() {
        sweep.run(move |position| naked_set::find(position, line, 4));
        sweep.run(move |position| (3..=4).find_map(|size| hidden_set::find(position, line, size)));
    }
    sweep.each_digit(|position, digit| (2..=4).find_map(|size| fish::find(position, digit, size)));
    for square in sweep.position.open() {
        for digit in sweep.position.candidates()[square] {
            sweep.run(move |position| chain::find(position, square, digit));
        }
    }
}

fn cages_in_line(sweep: &mut Sweep) {
    sweep.each_line(parity::find);
    for line in sweep.lines() {
        each_two_cages(sweep, line, |_| true, cage_pair::find);
    }
}

fn regions(sweep: &mut Sweep) {
    let size = sweep.position.puzzle.size();
    for lines in (1..size).flat_map(|count| runs_of_lines(size, count)) {
        sweep.run(move |position| region_bounds::find(position, lines));
        sweep.run(move |position| total_by_cases::find(position, lines));
    }
}

fn easiest_trial(sweep: &mut Sweep) {
    if let Some(trial) = Trial::easiest(sweep.position) {
        sweep.run(remembering(move |position| trial.find(position)));
    }
}

/// Runs the finders for totals that the grader does without, on each run of `count` lines.
fn other_uses_of_totals(sweep: &mut Sweep, count: u8, measure: Measure, technique: Technique) {
    for lines in runs_of_lines(sweep.position.puzzle.size(), count) {
        sweep.run(move |position| line_total::find_sticking_out(position, lines, measure, technique));
        sweep.run(move |position| line_total::find_matching_sets(position, lines, measure, technique));
    }
}

/// Runs a finder on each two of the `wanted` cages that cross the line, in both orders.
fn each_two_cages(
    sweep: &mut Sweep,
    line: Line,
    wanted: impl Fn(&usize) -> bool,
    find: fn(&Position, Line, usize, usize) -> Option<Step>,
) {
    let cages: Vec<usize> = sweep.position.cages_in(line.squares()).filter(wanted).collect();
    for &first in &cages {
        for &second in cages.iter().filter(|&&second| second != first) {
            sweep.run(move |position| find(position, line, first, second));
        }
    }
}

/// Each run of `count` neighbouring rows, or columns.
fn runs_of_lines(size: u8, count: u8) -> impl Iterator<Item = Lines> {
    let runs = (0..=size - count).map(move |first| first..first + count);
    runs.flat_map(|run| [run.clone().map(Line::row).collect(), run.map(Line::column).collect()])
}

/// The leads that take in a whole cage at one look.
pub fn leads_on_whole_cage(puzzle: &Puzzle, cage: &Cage) -> Vec<Lead> {
    let index = puzzle.cage_index(cage.first_square());
    let mut leads = vec![
        Lead::new(move |position| digit_sets::find(position, index)),
        Lead::new(move |position| arrangements::find(position, index, ListLength::Short)),
        Lead::new(move |position| arrangements::find_known_part(position, index)),
    ];
    for line in cage.squares.lines().iter() {
        leads.push(Lead::new(move |position| cage_claim::find_for_hint(position, index, line)));
    }
    leads
}

//! Uses the rules of the puzzle to choose among the ways to read a grid.
//!
//! A *reading* is a layout of cages with one option for each cage's clue, and its cost is the sum of theirs. A real
//! puzzle has exactly one answer, and a misreading seldom does. So readings are taken from a priority queue, cheapest
//! first, and solved until one has exactly one answer. Each reading that is taken puts back those that differ from it
//! by one cage moving on to its next option.
//!
//! The search then goes on a little further, because a misreading can have one answer too. Wherever a close rival with
//! one answer differs from the winner, the cages are marked as doubtful. If no reading has one answer, the likeliest is
//! returned for the player to put right.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::clue_options::{CageOptions, ClueOption, Mending};
use super::corner::Corners;
use super::walls::CageLayout;
use crate::puzzle::{Cage, Clue, Grid, Puzzle, Sign, Squares, WrittenCage};
use crate::solve::Progress;
use crate::solve::search::{Answers, count_answers_within};

/// The solver's units of work for all the readings of one grid, and for any one of them.
const BUDGET: u64 = 60_000_000;
const BUDGET_FOR_ONE: u64 = 15_000_000;
/// The work that each reading is charged for setting the solver up.
const WORK_TO_BEGIN: u64 = 12_000;
/// The queue holds costs as whole numbers, of which there are this many to the unit.
const COST_SCALE: f32 = 1000.0;

/// How much more than the likeliest reading another may cost, and still be tried.
const MOST_TO_MEND: f32 = 18.0;
/// The same limit when the likeliest reading has several answers, as some published puzzles do.
const MOST_TO_MEND_SEVERAL: f32 = 6.0;
/// How much more than the winner a rival may cost, and still put cages in doubt.
const CLOSE_RIVAL: f32 = 6.0;
/// The same limit when a clue was worked out. Many more misreadings then have one answer, and the picture is a hard one.
const CLOSE_RIVAL_OF_A_GUESS: f32 = 12.0;
/// A clue that was read at a greater cost than this is in doubt, though the solver agrees with it.
const MOST_FOR_A_SURE_CLUE: f32 = 0.6;
/// The same limit when no reading has one answer, so that the solver vouches for nothing.
const MOST_FOR_A_SURE_CLUE_UNCHECKED: f32 = 0.03;
/// A cage that the likeliest layout lacks needs more than this chance of a clue in its corner.
const FAINTEST_CLUE_OF_A_NEW_CAGE: f32 = 0.1;

/// The reading that was chosen for a grid.
pub struct ChosenReading {
    pub cages: Vec<WrittenCage>,
    pub answers: Answers,
    /// The squares of the cages that the player should check.
    pub doubtful: Squares,
    /// The squares of the cage whose clue was left for the answer to give.
    pub worked_out: Squares,
    pub mending: Mending,
}

/// A reading that is waiting to be tried. Readings are ordered by these fields in turn, so first by cost.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct QueuedReading {
    scaled_cost: u32,
    /// The index of its layout.
    layout: usize,
    /// The index of the option that each cage takes.
    picks: Vec<u8>,
    /// Only this cage and later ones may move on to their next options, so that no reading is queued twice.
    first_open_cage: usize,
}

/// A layout with the options of each of its cages.
struct LayoutOptions<'a> {
    layout: &'a CageLayout,
    cages: Vec<CageOptions>,
}

/// One cage of a reading, and the option that it takes there.
#[derive(Clone, Copy)]
struct PickedClue<'a> {
    of: &'a CageOptions,
    option: ClueOption,
}

/// What the solver made of one reading.
struct SolvedReading {
    cages: Vec<WrittenCage>,
    answers: Answers,
    work: u64,
}

/// Chooses the likeliest reading that has one answer, or else the likeliest of all. `layouts` go from the likeliest
/// down. Unless `may_mend` is set, only the readings that are close to the likeliest are tried.
pub fn choose_reading(
    layouts: &[CageLayout],
    corners: &Corners,
    may_mend: bool,
    progress: &Progress,
) -> Option<ChosenReading> {
    let layouts = with_options(layouts, corners);
    let mut queue = BinaryHeap::new();
    for (index, layout) in layouts.iter().enumerate() {
        queue.push(Reverse(layout.queued(index, layout.cheapest_picks(), 0)));
    }
    let Reverse(likeliest) = queue.peek()?;
    let least_cost = likeliest.scaled_cost;
    let likeliest_layout = &layouts[likeliest.layout];

    let mut winner: Option<ChosenReading> = None;
    let mut answers_of_likeliest: Option<Answers> = None;
    let mut most_extra_cost = if may_mend { MOST_TO_MEND } else { CLOSE_RIVAL };
    let mut budget = BUDGET;
    while let Some(Reverse(reading)) = queue.pop() {
        let extra_cost = (reading.scaled_cost - least_cost) as f32 / COST_SCALE;
        if extra_cost > most_extra_cost || (budget == 0 && winner.is_none()) || progress.is_cancelled() {
            break;
        }
        let layout = &layouts[reading.layout];
        let clues = layout.picked(&reading.picks);
        let solved = solve(&clues, corners.size, budget.min(BUDGET_FOR_ONE), progress);
        budget = budget.saturating_sub(solved.work + WORK_TO_BEGIN);
        if answers_of_likeliest.is_none() {
            answers_of_likeliest = Some(solved.answers);
            if matches!(solved.answers, Answers::Several(_) | Answers::Unknown) {
                most_extra_cost = MOST_TO_MEND_SEVERAL;
            }
        }
        match (solved.answers, &mut winner) {
            (Answers::One(_), None) => {
                let found = sound_reading(&clues, solved, layout.layout, &layouts[0]);
                let reach = if found.worked_out.is_empty() { CLOSE_RIVAL } else { CLOSE_RIVAL_OF_A_GUESS };
                most_extra_cost = extra_cost + reach;
                winner = Some(found);
            }
            // A rival whose answers could not be counted has not been ruled out.
            (Answers::One(_) | Answers::Unknown, Some(winner)) => {
                winner.doubtful |= squares_of(winner.cages.iter().filter(|cage| !solved.cages.contains(cage)));
            }
            _ => {}
        }
        if budget > 0 {
            queue.extend(layout.next_readings(&reading).into_iter().map(Reverse));
        }
    }
    let mut chosen = winner.unwrap_or_else(|| unsound_reading(likeliest_layout, answers_of_likeliest));
    chosen.doubtful = squares_of(chosen.cages.iter().filter(|cage| cage.squares.touches(chosen.doubtful)));
    Some(chosen)
}

/// The layouts that are worth trying, with their options. To move a wall and also make up the new cage's clue would be
/// to read a puzzle that is not there, so a cage that the likeliest layout lacks must have a clue that can be seen.
fn with_options<'a>(layouts: &'a [CageLayout], corners: &Corners) -> Vec<LayoutOptions<'a>> {
    let is_new = |cage: Squares| !layouts[0].cages.contains(&cage);
    let has_clue = |cage: Squares| corners.of_cage(cage).chance_of_a_clue() > FAINTEST_CLUE_OF_A_NEW_CAGE;
    let mut worth_trying = vec![];
    for layout in layouts {
        if layout.cages.iter().any(|&cage| is_new(cage) && !has_clue(cage)) {
            continue;
        }
        let mut cages = CageOptions::of_each(&layout.cages, corners);
        for cage in &mut cages {
            if is_new(cage.as_seen.squares) && cage.options.len() > 1 {
                cage.options.retain(|option| option.cage.is_some());
            }
        }
        worth_trying.push(LayoutOptions { layout, cages });
    }
    worth_trying
}

impl LayoutOptions<'_> {
    fn cheapest_picks(&self) -> Vec<u8> {
        vec![0; self.cages.len()]
    }

    fn picked(&self, picks: &[u8]) -> Vec<PickedClue<'_>> {
        self.cages
            .iter()
            .zip(picks)
            .map(|(of, &pick)| PickedClue { of, option: of.options[usize::from(pick)] })
            .collect()
    }

    /// A reading of this layout, which has the index `layout`.
    fn queued(&self, layout: usize, picks: Vec<u8>, first_open_cage: usize) -> QueuedReading {
        let clue_costs = self.cages.iter().zip(&picks).map(|(cage, &pick)| cage.options[usize::from(pick)].cost);
        let scaled_cost = (COST_SCALE * (self.layout.cost + clue_costs.sum::<f32>())) as u32;
        QueuedReading { scaled_cost, layout, picks, first_open_cage }
    }

    /// The readings in which one more cage has moved on to its next option.
    fn next_readings(&self, reading: &QueuedReading) -> Vec<QueuedReading> {
        let mut next = vec![];
        for cage in reading.first_open_cage..self.cages.len() {
            if usize::from(reading.picks[cage]) + 1 < self.cages[cage].options.len() {
                let mut picks = reading.picks.clone();
                picks[cage] += 1;
                next.push(self.queued(reading.layout, picks, cage));
            }
        }
        next
    }
}

impl PickedClue<'_> {
    const fn is_unread(&self) -> bool {
        self.option.cage.is_none()
    }
}

/// Counts the answers of a reading. One clue may be unread, and is then filled in from the answer.
fn solve(clues: &[PickedClue], size: u8, budget: u64, progress: &Progress) -> SolvedReading {
    let no_puzzle = SolvedReading { cages: vec![], answers: Answers::None, work: 0 };
    if clues.iter().filter(|clue| clue.is_unread()).count() > 1 {
        return no_puzzle;
    }
    // The solver is told to ignore the unread cage, so any clue will do for it.
    let unread = clues.iter().position(PickedClue::is_unread);
    let cage_of =
        |clue: &PickedClue| clue.option.cage.unwrap_or(Cage { squares: clue.of.as_seen.squares, clue: Clue::Sum(1) });
    let Ok(puzzle) = Puzzle::new(size, clues.iter().map(cage_of).collect()) else { return no_puzzle };
    let (answers, work) =
        if budget == 0 { (Answers::Unknown, 0) } else { count_answers_within(budget, &puzzle, unread, progress) };
    let mut cages: Vec<WrittenCage> = puzzle.cages().iter().map(Cage::as_written).collect();
    if let (Some(index), Answers::One(answer)) = (unread, answers) {
        cages[index] = with_clue_from(&answer, clues[index].of.as_seen);
    }
    SolvedReading { cages, answers, work }
}

/// Gives a cage the clue that its digits make: with the sign that was seen if that suits them, and otherwise with +.
fn with_clue_from(answer: &Grid, seen: WrittenCage) -> WrittenCage {
    let with_sign = |sign: Sign| {
        let target = sign.apply(seen.squares.into_iter().map(|square| answer[square]));
        WrittenCage { sign: Some(sign), target, ..seen }.checked().ok()
    };
    let cage = seen.sign.and_then(with_sign).or_else(|| with_sign(Sign::Add));
    cage.map_or(seen, |cage| cage.as_written())
}

/// Judges a reading that has one answer, before its rivals are known.
fn sound_reading(
    clues: &[PickedClue],
    solved: SolvedReading,
    layout: &CageLayout,
    likeliest: &LayoutOptions,
) -> ChosenReading {
    let SolvedReading { cages, answers, .. } = solved;
    let moved = squares_of(cages.iter().filter(|cage| !likeliest.layout.cages.contains(&cage.squares)));
    let worked_out = squares_of(clues.iter().filter(|clue| clue.is_unread()).map(|clue| &clue.of.as_seen));
    // When one clue cannot be seen at all, a clue that looks clear may be misread too.
    let is_hard_to_read = likeliest.cages.iter().any(|cage| cage.looks_blank);

    let mut mends: Vec<Mending> = clues.iter().map(|clue| clue.of.mending(clue.option)).collect();
    mends.retain(|&mend| mend > Mending::Slight);
    if !moved.is_empty() {
        mends.push(Mending::AgainstThePicture);
    }
    let mending =
        if is_hard_to_read { Mending::Guessed } else { mends.iter().copied().max().unwrap_or(Mending::Slight) };

    // With a clue made up or done away with, and something else changed, having one answer vouches for nothing.
    let is_made_up = (!worked_out.is_empty() && mends.len() > 1) || (is_hard_to_read && !moved.is_empty());
    let doubtful = if is_made_up {
        squares_of(&cages)
    } else {
        moved | layout.doubtful | squares_of(unsure_cages(clues, MOST_FOR_A_SURE_CLUE))
    };
    ChosenReading { cages, answers, doubtful, worked_out, mending }
}

/// The likeliest reading, when none has one answer, with doubts that help the player to put it right.
fn unsound_reading(layout: &LayoutOptions, answers: Option<Answers>) -> ChosenReading {
    let clues = layout.picked(&layout.cheapest_picks());
    let answers =
        if clues.iter().any(PickedClue::is_unread) { Answers::None } else { answers.unwrap_or(Answers::None) };
    let mut doubtful = squares_of(unsure_cages(&clues, MOST_FOR_A_SURE_CLUE_UNCHECKED)) | layout.layout.doubtful;
    if let Answers::Several(differing) = answers {
        doubtful |= differing;
    }
    // One bad clue would have been mended. Unless two can be pointed to, the fault could be anywhere.
    let is_unexplained = answers == Answers::None && unsure_cages(&clues, MOST_FOR_A_SURE_CLUE).len() < 2;
    if is_unexplained {
        doubtful = squares_of(clues.iter().map(|clue| &clue.of.as_seen));
    } else if doubtful.is_empty() {
        let least_sure = clues.iter().max_by(|one, other| one.option.cost.total_cmp(&other.option.cost));
        doubtful = least_sure.map_or(Squares::NONE, |clue| clue.of.as_seen.squares);
    }
    let as_written = |clue: &PickedClue| clue.option.cage.map_or(clue.of.as_seen, |cage| cage.as_written());
    let cages = clues.iter().map(as_written).collect();
    ChosenReading { cages, answers, doubtful, worked_out: Squares::NONE, mending: Mending::Slight }
}

/// The cages whose clues are faint, cost more than `most_cost`, or are not what they look most like.
fn unsure_cages<'a>(clues: &[PickedClue<'a>], most_cost: f32) -> Vec<&'a WrittenCage> {
    let is_unsure = |clue: &&PickedClue| {
        clue.of.looks_blank || clue.option.cost > most_cost || clue.option.cage != clue.of.as_seen.checked().ok()
    };
    clues.iter().filter(is_unsure).map(|clue| &clue.of.as_seen).collect()
}

fn squares_of<'a>(cages: impl IntoIterator<Item = &'a WrittenCage>) -> Squares {
    cages.into_iter().fold(Squares::NONE, |squares, cage| squares | cage.squares)
}

//! Makes exercises and the path's puzzles, by making puzzles until one will do.

use super::{Lesson, Practice};
use crate::generate::{
    Level, Order, PathPuzzle, PuzzleWithAnswer, Random, Variations, generate_gently, generate_ungraded,
};
use crate::hints::worked_solution;
use crate::puzzle::PerSquare;
use crate::solve::Progress;
use crate::techniques::{Evidence, Given, Grader, NeedReason, Obstacle, Position, Step, Technique};

/// So many puzzles are tried. Work is bounded by a count and not by time, so that a seed gives the same everywhere.
const MOST_PUZZLES: usize = 20_000;
/// An exercise takes at most so many keys when its notes are already there.
const MOST_KEYS_WITH_NOTES: usize = 5;
/// An exercise takes at most so many keys when the player has to write the notes.
const MOST_KEYS_WITHOUT_NOTES: usize = 12;
/// An exercise shows at most so many fillings, links of a chain, or squares of the cages that it compares.
const MOST_THINGS_TO_FOLLOW: usize = 4;
/// An exercise's total counts at most so many more cages than it has lines.
const MOST_EXTRA_CAGES: usize = 2;

/// Makes a puzzle for the path. Hints, which know more techniques than the grader does, must need its technique too.
pub fn make_path_puzzle(wanted: PathPuzzle, random: &mut Random, progress: &Progress) -> Option<PuzzleWithAnswer> {
    let is_in_hints = |made: &PuzzleWithAnswer, needed: Technique| {
        worked_solution(&made.puzzle).iter().filter_map(Step::lesson).any(|lesson| lesson.technique() == needed)
    };
    (0..MOST_PUZZLES)
        .take_while(|_| !progress.is_cancelled())
        .filter_map(|_| generate_gently(wanted.order(), random))
        .find(|made| wanted.suits(&made.puzzle) && wanted.needs().is_none_or(|needed| is_in_hints(made, needed)))
}

/// Makes an exercise for the lesson, quickly enough for a player who is waiting.
pub fn make_practice(lesson: Lesson, random: &mut Random, progress: &Progress) -> Option<Practice> {
    // A larger set is the only way on so seldom that finding one would take a second.
    let rigour = if lesson == Lesson::LargerSets { Rigour::NoSmallerSet } else { Rigour::NothingEasier };
    find_practice(lesson, rigour, random, progress)
}

/// How far an exercise must need its lesson's technique.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rigour {
    /// No easier technique makes progress.
    NothingEasier,
    /// No pair or triple, and nothing easier than those, makes progress.
    NoSmallerSet,
}

/// Makes an exercise for the lesson with this rigour.
pub fn find_practice(lesson: Lesson, rigour: Rigour, random: &mut Random, progress: &Progress) -> Option<Practice> {
    let mut tries = (0..MOST_PUZZLES).take_while(|_| !progress.is_cancelled());
    tries.find_map(|_| practice_in(lesson, rigour, &puzzle_for(lesson, rigour, random)?))
}

/// A puzzle of the kind that is likely to need the lesson.
fn puzzle_for(lesson: Lesson, rigour: Rigour, random: &mut Random) -> Option<PuzzleWithAnswer> {
    let level = match (lesson, lesson.technique().tier()) {
        (_, Technique::TOP_TIER) if rigour == Rigour::NothingEasier => return generate_ungraded(lesson.size(), random),
        (Lesson::BigCages | Lesson::Bounds, _) | (_, 2) => Level::Medium,
        (_, 1) => Level::Easy,
        _ => Level::Hard,
    };
    let variations = Variations {
        hide_signs: lesson == Lesson::HiddenSigns,
        long_signs: lesson == Lesson::LongSigns,
        ..Variations::NONE
    };
    generate_gently(Order { size: lesson.size(), variations, ..Order::usual(level) }, random)
}

/// Follows the grader through the puzzle, to the first position that makes a clear exercise. The grader takes the
/// easiest step each time, so nothing easier would do where it comes to the lesson's technique.
fn practice_in(lesson: Lesson, rigour: Rigour, made: &PuzzleWithAnswer) -> Option<Practice> {
    let PuzzleWithAnswer { puzzle, answer } = made;
    let mut grader = Grader::new(puzzle);
    let mut has_new_digit = true;
    // A board that is two thirds full can be finished in any way.
    while 3 * grader.position.open().len() >= puzzle.squares().len() {
        let step = grader.next_step(Technique::HARD_TIER);
        let mut practice = None;
        if lesson.has_notes() {
            if is_due(lesson, rigour, step.as_ref().map(|step| step.technique)) {
                practice = Practice::at(lesson, &grader.position, answer);
            }
        } else if has_new_digit {
            let bare = Position::of_board(puzzle, &grader.position.grid(), &PerSquare::filled(puzzle.digits()));
            if is_due_without_notes(lesson, &bare) {
                practice = Practice::at(lesson, &bare, answer);
            }
        }
        if practice.as_ref().is_some_and(is_clear) {
            return practice;
        }
        let conclusion = step?.finding.conclusion;
        has_new_digit = conclusion.placed().is_some();
        grader.apply(&conclusion);
    }
    None
}

/// Whether the lesson's technique may be the way on, where this is the grader's easiest.
fn is_due(lesson: Lesson, rigour: Rigour, easiest: Option<Technique>) -> bool {
    let own = lesson.technique();
    match (lesson, easiest) {
        // The grader does not run these two, so it is enough that it finds nothing of a lower tier.
        (Lesson::Shortfall | Lesson::CageNeeds, Some(easiest)) => easiest.tier() >= own.tier(),
        (_, Some(easiest)) if rigour == Rigour::NoSmallerSet => easiest > Technique::HiddenPair,
        (_, Some(easiest)) => easiest == own,
        (_, None) => own.tier() == Technique::TOP_TIER,
    }
}

/// Without notes some cage can always be listed, so for a line's techniques it is enough that no digit is plain to see.
fn is_due_without_notes(lesson: Lesson, bare: &Position) -> bool {
    let Some(easiest) = Grader::resume(bare.clone(), bare.puzzle.squares()).next_step(1) else { return true };
    let own = lesson.technique();
    easiest.technique == own || (own.tier() > 1 && easiest.finding.conclusion.placed().is_none())
}

/// Whether the exercise's step is typical, plain to see and soon done.
fn is_clear(practice: &Practice) -> bool {
    let most_keys = if practice.lesson.has_notes() { MOST_KEYS_WITH_NOTES } else { MOST_KEYS_WITHOUT_NOTES };
    is_typical(practice)
        && is_plain(&practice.step)
        && Practice::keys_left(&practice.step, &practice.start) <= most_keys
}

/// Some techniques have forms that look like another technique, or that their lesson does not teach.
fn is_typical(practice: &Practice) -> bool {
    let step = &practice.step;
    let is_whole_cage = !step.cages.touches(practice.start.filled());
    match practice.lesson {
        Lesson::OneWay | Lesson::Ones => is_whole_cage && step.lists_one_digit_set(),
        Lesson::Division | Lesson::BigCages | Lesson::Bounds | Lesson::HiddenSigns | Lesson::LongSigns => is_whole_cage,
        Lesson::LastSquare | Lesson::LineTotal | Lesson::LineRest => step.placed().is_some(),
        Lesson::LeftoverSquare => step.premise.is_empty(),
        Lesson::Shortfall => matches!(step.evidence, Evidence::Shortfall { obstacle: Obstacle::OutOfReach { .. }, .. }),
        Lesson::CageClaim => step.sets().len() > 1,
        Lesson::CageNeeds => matches!(step.evidence, Evidence::Needs { reason: NeedReason::Factor, .. }),
        Lesson::OnlyCage | Lesson::CagePair => {
            !step.sets().is_empty() && step.open(step.cages).len() <= MOST_THINGS_TO_FOLLOW
        }
        Lesson::WideTotal => step.lines.iter().count() > 2,
        _ => true,
    }
}

fn is_plain(step: &Step) -> bool {
    if step.is_uncheckable() || step.ways().len() > MOST_THINGS_TO_FOLLOW {
        return false;
    }
    match &step.evidence {
        Evidence::Total { arithmetic, .. } | Evidence::Listing { given: Given::Share(arithmetic), .. } => {
            let shares = &arithmetic.shares;
            shares.iter().all(|share| !share.is_hidden) && shares.len() <= step.lines.iter().count() + MOST_EXTRA_CAGES
        }
        Evidence::Chain { links, .. } => links.len() <= MOST_THINGS_TO_FOLLOW,
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::learn::Stop;

    #[test]
    fn a_puzzle_made_for_a_technique_stalls_without_it_and_needs_nothing_that_the_path_has_not_taught() {
        let mut random = Random::seed_from_u64(1);
        let mut taught = vec![];
        let mut made = 0;
        for stop in Stop::all() {
            if let Stop::Lesson(lesson) = stop {
                taught.push(lesson.technique());
            }
            let Stop::Puzzle(wanted) = stop else { continue };
            for needed in wanted.needs().into_iter().cycle().take(3) {
                let puzzle = make_path_puzzle(wanted, &mut random, Progress::unwatched()).unwrap().puzzle;
                let left_by = |allows: &dyn Fn(Technique) -> bool| {
                    let mut grader = Grader::new(&puzzle);
                    while let Some(step) = grader.next_step_among(allows) {
                        grader.apply(&step.finding.conclusion);
                    }
                    grader.position.open().len()
                };
                assert_eq!(left_by(&|technique| taught.contains(&technique)), 0, "{}", puzzle.code());
                assert!(
                    left_by(&|technique| technique != needed && technique.tier() <= needed.tier()) > 0,
                    "{}",
                    puzzle.code()
                );
                made += 1;
            }
        }
        assert_eq!(made, 30);
    }
}

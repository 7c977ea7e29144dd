//! Makes exercises and the path's puzzles, by making puzzles until one will do.

use super::{Lesson, Practice};
use crate::generate::{
    Level, Order, PathPuzzle, PuzzleWithAnswer, Random, Variations, generate_gently, generate_ungraded,
};
use crate::hints::worked_solution;
use crate::puzzle::PerSquare;
use crate::solve::Progress;
use crate::techniques::{Evidence, Given, Grader, Need, Position, Rest, Shown, Technique};

/// Work is bounded by a count, so that a seed gives the same everywhere.
const MOST_PUZZLES: usize = 20_000;

/// Hints, which know more ways than the grading solver, need its technique too.
pub fn make_path_puzzle(wanted: PathPuzzle, random: &mut Random, progress: &Progress) -> Option<PuzzleWithAnswer> {
    let is_in_hints = |made: &PuzzleWithAnswer, needed: Technique| {
        worked_solution(&made.puzzle)
            .iter()
            .any(|step| step.lesson().is_some_and(|lesson| lesson.technique() == needed))
    };
    (0..MOST_PUZZLES)
        .take_while(|_| !progress.is_cancelled())
        .filter_map(|_| generate_gently(wanted.order(), random))
        .find(|made| wanted.suits(&made.puzzle) && wanted.needs().is_none_or(|needed| is_in_hints(made, needed)))
}

pub fn make_practice(lesson: Lesson, random: &mut Random, progress: &Progress) -> Option<Practice> {
    // A larger set is the only way on so seldom that finding one would take a second.
    let rigour = if lesson == Lesson::LargerSets { Rigour::NoSmallerSet } else { Rigour::NothingEasier };
    find_practice(lesson, rigour, random, progress)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rigour {
    NothingEasier,
    NoSmallerSet,
}

pub fn find_practice(lesson: Lesson, rigour: Rigour, random: &mut Random, progress: &Progress) -> Option<Practice> {
    let mut tries = (0..MOST_PUZZLES).take_while(|_| !progress.is_cancelled());
    tries.find_map(|_| practice_in(lesson, rigour, &puzzle_for(lesson, rigour, random)?))
}

fn puzzle_for(lesson: Lesson, rigour: Rigour, random: &mut Random) -> Option<PuzzleWithAnswer> {
    let level = match (lesson, lesson.technique().tier()) {
        (_, 4) if rigour == Rigour::NothingEasier => return generate_ungraded(lesson.size(), random),
        (Lesson::BigCages | Lesson::Bounds, _) | (_, 2) => Level::Medium,
        (_, 1) => Level::Easy,
        _ => Level::Hard,
    };
    let (hide_signs, long_signs) = (lesson == Lesson::HiddenSigns, lesson == Lesson::LongSigns);
    let variations = Variations { hide_signs, long_signs, ..Variations::NONE };
    generate_gently(Order { size: lesson.size(), variations, ..Order::usual(level) }, random)
}

/// The solver takes the cheapest step each time, so nothing easier would do where it comes to the lesson's.
fn practice_in(
    lesson: Lesson,
    rigour: Rigour,
    PuzzleWithAnswer { puzzle, answer }: &PuzzleWithAnswer,
) -> Option<Practice> {
    let (mut solver, mut is_new_board) = (Grader::new(puzzle), true);
    // A board that is all but finished can be done in any way.
    while 3 * solver.position.open().len() >= puzzle.squares().len() {
        let step = solver.next_step(3);
        let found = if lesson.has_notes() {
            is_due(lesson, rigour, step.as_ref().map(|step| step.technique))
                .then(|| Practice::at(lesson, &solver.position, answer))
        } else {
            let bare = is_new_board
                .then(|| Position::of_board(puzzle, &solver.position.grid(), &PerSquare::filled(puzzle.digits())));
            bare.filter(|bare| is_due_without_notes(lesson, bare)).map(|bare| Practice::at(lesson, &bare, answer))
        };
        if let Some(practice) = found.flatten().filter(is_clear) {
            return Some(practice);
        }
        let effect = step?.finding.conclusion;
        is_new_board = effect.placed().is_some();
        solver.apply(&effect);
    }
    None
}

fn is_due(lesson: Lesson, rigour: Rigour, cheapest: Option<Technique>) -> bool {
    let own = lesson.technique();
    match (lesson, cheapest) {
        (Lesson::Shortfall | Lesson::CageNeeds, Some(cheapest)) => cheapest.tier() >= own.tier(),
        (_, Some(cheapest)) if rigour == Rigour::NoSmallerSet => cheapest > Technique::HiddenPair,
        (_, Some(cheapest)) => cheapest == own,
        (_, None) => own.tier() == 4,
    }
}

/// Without notes some cage can always be listed, so for a line's techniques it is enough that no digit is plain to see.
fn is_due_without_notes(lesson: Lesson, bare: &Position) -> bool {
    Grader::resume(bare.clone(), bare.puzzle.squares()).next_step(1).is_none_or(|step| {
        step.technique == lesson.technique()
            || lesson.technique().tier() > 1 && step.finding.conclusion.placed().is_none()
    })
}

/// The step is plain to see and soon done.
fn is_clear(practice: &Practice) -> bool {
    let (lesson, step, game) = (practice.lesson, &practice.step, &practice.start);
    let is_whole_cage = !step.cages.touches(game.filled());
    let suits_lesson = match lesson {
        Lesson::OneWay | Lesson::Ones => is_whole_cage && step.is_one_way(),
        Lesson::Division | Lesson::BigCages | Lesson::Bounds | Lesson::HiddenSigns | Lesson::LongSigns => is_whole_cage,
        Lesson::LastSquare | Lesson::LineTotal | Lesson::LineRest => step.placed().is_some(),
        Lesson::LeftoverSquare => step.premise.is_empty(),
        // Each of these has forms that look like another technique, or that its lesson does not teach.
        Lesson::Shortfall => {
            matches!(step.evidence, Evidence::Shortfall { rest: Rest::AtMost(_) | Rest::AtLeast(_), .. })
        }
        Lesson::CageClaim => step.sets().len() > 1,
        Lesson::CageNeeds => matches!(step.evidence, Evidence::Needs { need: Need::Factor, .. }),
        Lesson::OnlyCage | Lesson::CagePair => !step.sets().is_empty() && step.open(step.cages).len() <= 4,
        Lesson::WideTotal => step.lines.iter().count() > 2,
        _ => true,
    };
    let is_plain = step.ways().len() <= 4
        && match &step.evidence {
            Evidence::Listing { shown: Shown::Many(_), .. } => false,
            Evidence::Total { total, .. } | Evidence::Listing { given: Given::Share(total), .. } => {
                total.shares.iter().all(|share| !share.is_hidden) && total.shares.len() <= 2 + step.lines.iter().count()
            }
            Evidence::Chain { links, .. } => links.len() <= 4,
            _ => true,
        };
    suits_lesson && is_plain && Practice::keys_left(step, game) <= if lesson.has_notes() { 5 } else { 12 }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::learn::Stop;

    #[test]
    fn a_puzzle_made_for_a_technique_stalls_without_it_and_needs_nothing_that_the_path_has_not_taught() {
        let (mut random, mut taught, mut made) = (Random::seed_from_u64(1), vec![], 0);
        for stop in Stop::all() {
            taught.extend(if let Stop::Lesson(lesson) = stop { Some(lesson.technique()) } else { None });
            let Stop::Puzzle(wanted) = stop else { continue };
            for needed in wanted.needs().into_iter().cycle().take(3) {
                let puzzle = make_path_puzzle(wanted, &mut random, Progress::unwatched()).unwrap().puzzle;
                let left_by = |allows: &dyn Fn(Technique) -> bool| {
                    let mut solver = Grader::new(&puzzle);
                    while let Some(step) = solver.next_step_among(allows) {
                        solver.apply(&step.finding.conclusion);
                    }
                    solver.position.open().len()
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

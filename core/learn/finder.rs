//! Makes exercises and the path's puzzles, by making puzzles until one will do.

use std::mem::discriminant;

use super::quiz::LARGEST_FIRST_TARGET;
use super::{Example, Lesson, Practice, Quiz};
use crate::generate::{
    Level, Order, PathPuzzle, PuzzleWithAnswer, Random, Variations, generate_gently, generate_ungraded,
};
use crate::hints::worked_solution;
use crate::puzzle::{Clue, PerSquare};
use crate::solve::Progress;
use crate::techniques::{CagePart, Evidence, Given, Grader, NeedReason, Obstacle, Position, Step, Technique};

/// So many puzzles are tried. Work is bounded by a count and not by time, so that a seed gives the same everywhere.
const MOST_PUZZLES: usize = 20_000;
/// An exercise takes at most so many keys, or one more from Hard's techniques up.
const MOST_KEYS: usize = 3;
/// An exercise shows at most so many fillings, links of a chain, or squares of the cages that it compares.
const MOST_THINGS_TO_FOLLOW: usize = 4;
/// The first exercises in what a cage's other squares can make have a cage of at most so many.
const MOST_SQUARES_AT_FIRST: usize = 3;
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

/// One exercise of a lesson.
pub enum Exercise {
    OnTheBoard(Box<Practice>),
    Quiz(Box<Quiz>),
}

/// How much an exercise helps. That fades as the player succeeds, since finding the place is the skill.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Support {
    /// The exercise is the case that the lesson showed. Its squares are marked, and only they have notes.
    Marked,
    /// The same, but its row, column or cage is only named.
    Named,
    Unaided,
}

impl Support {
    /// The support for a player who has done so many of a lesson's exercises in a row without help.
    pub fn after(streak: usize, lesson: Lesson) -> Self {
        match streak {
            0 | 1 => Self::Marked,
            // A chain has no name but its marks.
            2 | 3 if lesson == Lesson::Chain => Self::Marked,
            2 | 3 => Self::Named,
            _ => Self::Unaided,
        }
    }
}

/// Makes an exercise for the lesson, quickly enough for a player who is waiting. It is not about the `last_clue` again.
pub fn make_exercise(
    lesson: Lesson,
    support: Support,
    last_clue: Option<Clue>,
    random: &mut Random,
    progress: &Progress,
) -> Option<Exercise> {
    let is_fresh = |clue: Option<Clue>| clue.is_none() || clue != last_clue;
    let mut tries = (0..MOST_PUZZLES).take_while(|_| !progress.is_cancelled());
    if lesson.has_quizzes() {
        let quiz = tries.find_map(|_| {
            Quiz::on(lesson, &puzzle_for(lesson, random)?, random).filter(|quiz| is_fresh(quiz.clue()))
        })?;
        return Some(Exercise::Quiz(Box::new(quiz)));
    }
    let example = Example::of(lesson)?.step;
    let suits = |practice: &Practice| {
        is_clear(practice)
            && is_fresh(practice.clue())
            && (support == Support::Unaided || is_like(&practice.step, &example))
    };
    let practice = tries.find_map(|_| practice_in(lesson, &puzzle_for(lesson, random)?, suits))?;
    let practice = if support == Support::Unaided { practice } else { practice.with_few_notes()? };
    Some(Exercise::OnTheBoard(Box::new(practice)))
}

/// Whether a step is the case that the example showed. Below Hard's techniques, its arithmetic must be no harder either.
fn is_like(step: &Step, example: &Step) -> bool {
    let is_told_alike = discriminant(&step.evidence) == discriminant(&example.evidence);
    if !is_told_alike || step.technique.tier() >= Technique::HARD_TIER {
        return is_told_alike;
    }
    let is_short_and_straight = step.cages.len() <= MOST_SQUARES_AT_FIRST && step.cages.common_line().is_some();
    let is_the_same_case = match (&step.evidence, &example.evidence) {
        (Evidence::Bounds { end, .. }, Evidence::Bounds { end: shown, .. }) => end == shown && is_short_and_straight,
        (Evidence::Shortfall { .. }, _) => is_short_and_straight,
        (Evidence::Needs { count, .. }, Evidence::Needs { count: shown, .. }) => {
            count == shown && step.lines.is_empty()
        }
        (Evidence::LineRest { settled, .. }, _) => settled.is_empty(),
        (Evidence::Total { cage, arithmetic, part, .. }, _) => {
            let has_a_digit_outside = *part == CagePart::Outside && step.is_started(cage);
            !has_a_digit_outside && arithmetic.shares.iter().all(|share| share.digits.is_empty())
        }
        _ => true,
    };
    // A lesson's first exercises all enter a digit, or all cross notes out.
    let is_the_same_job = step.placed().is_some() == example.placed().is_some();
    // A difference and a quotient are worked alike, by partners.
    let total_sign =
        |step: &Step| step.evidence.cage().and_then(|cage| cage.clue.sign()).filter(|sign| sign.is_total());
    let is_small = step.evidence.cage().is_none_or(|cage| cage.clue.target() <= LARGEST_FIRST_TARGET);
    is_the_same_case && is_the_same_job && is_small && total_sign(step) == total_sign(example)
}

/// A puzzle of the kind that is likely to need the lesson.
fn puzzle_for(lesson: Lesson, random: &mut Random) -> Option<PuzzleWithAnswer> {
    let level = match (lesson, lesson.technique().tier()) {
        (Lesson::LargerSets, _) => Level::Hard,
        (_, Technique::TOP_TIER) => return generate_ungraded(lesson.size(), random),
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
fn practice_in(lesson: Lesson, made: &PuzzleWithAnswer, suits: impl Fn(&Practice) -> bool) -> Option<Practice> {
    let PuzzleWithAnswer { puzzle, answer } = made;
    let mut grader = Grader::new(puzzle);
    let mut has_new_digit = true;
    // A board that is two thirds full can be finished in any way.
    while 3 * grader.position.open().len() >= puzzle.squares().len() {
        let step = grader.next_step(Technique::HARD_TIER);
        let mut practice = None;
        if lesson.has_notes() {
            if is_due(lesson, step.as_ref().map(|step| step.technique)) {
                practice = Practice::at(lesson, &grader.position, answer);
            }
        } else if has_new_digit {
            let bare = Position::of_board(puzzle, &grader.position.grid(), &PerSquare::filled(puzzle.digits()));
            if is_due_without_notes(lesson, &bare) {
                practice = Practice::at(lesson, &bare, answer);
            }
        }
        if practice.as_ref().is_some_and(&suits) {
            return practice;
        }
        let conclusion = step?.finding.conclusion;
        has_new_digit = conclusion.placed().is_some();
        grader.apply(&conclusion);
    }
    None
}

/// Whether the lesson's technique may be the way on, where this is the grader's easiest.
fn is_due(lesson: Lesson, easiest: Option<Technique>) -> bool {
    let own = lesson.technique();
    match (lesson, easiest) {
        // The grader does not run these two, so it is enough that it finds nothing of a lower tier.
        (Lesson::Shortfall | Lesson::CageNeeds, Some(easiest)) => easiest.tier() >= own.tier(),
        // A larger set is the only way on so seldom that finding one would take a second.
        (Lesson::LargerSets, Some(easiest)) => easiest > Technique::HiddenPair,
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
    let most_keys = MOST_KEYS + usize::from(practice.step.technique.tier() >= Technique::HARD_TIER);
    is_typical(practice)
        && is_plain(&practice.step)
        && Practice::keys_left(&practice.step, &practice.start) <= most_keys
}

/// Some techniques have forms that look like another technique, or that their lesson does not teach.
fn is_typical(practice: &Practice) -> bool {
    let step = &practice.step;
    let is_whole_cage = !step.cages.touches(practice.start.filled());
    match practice.lesson {
        _ if !practice.lesson.has_notes() && step.placed().is_none() => false,
        Lesson::Bounds => is_whole_cage && practice.leaves_no_more_in_its_cage(),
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

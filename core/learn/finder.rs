//! Makes exercises and the path's puzzles, by making puzzles until one will do.

use super::suitability::{is_clear, is_like};
use super::{Example, Lesson, Practice, Quiz};
use crate::generate::{
    Level, Order, PathPuzzle, PuzzleWithAnswer, Random, Variations, generate_gently, generate_ungraded,
};
use crate::hints::worked_solution;
use crate::puzzle::{Clue, PerSquare};
use crate::solve::Progress;
use crate::techniques::{Grader, Position, Step, Technique};

/// So many puzzles are tried. Work is bounded by a count and not by time, so that a seed gives the same everywhere.
const MOST_PUZZLES: usize = 20_000;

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

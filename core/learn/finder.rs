//! Finds the lessons' positions, by solving new puzzles and watching for a clear example of each.

use std::collections::BTreeMap;

use rand::SeedableRng;

use super::practice::Found;
use super::{Lesson, PRACTICES, Practice};
use crate::generate::{Level, Order, Random, generate};
use crate::puzzle::{PerSquare, Puzzle};
use crate::solve::logic::{Position, Solver};
use crate::teach::{Given, Grounds, Shown, spell_out};

/// The text of positions.jsonl.
#[cfg_attr(not(feature = "lesson-finder"), allow(dead_code))]
#[must_use]
pub fn find_lesson_positions() -> String {
    let mut random = Random::seed_from_u64(1);
    let mut found: BTreeMap<Lesson, Vec<Found>> = Lesson::all().map(|lesson| (lesson, vec![])).collect();
    // Small boards, where the pattern is easy to see.
    let orders = [(Level::Easy, 4), (Level::Easy, 5), (Level::Medium, 5), (Level::Medium, 6), (Level::Hard, 6)];
    for (level, size) in orders.into_iter().cycle().take(100_000) {
        let Some(made) = generate(Order { size, ..Order::usual(level) }, &mut random) else { continue };
        for example in examples_in(&made.puzzle) {
            let known = found.entry(example.lesson).or_default();
            if known.len() <= PRACTICES && known.iter().all(|other| other.code != example.code) {
                known.push(example);
            }
        }
        if found.values().all(|known| known.len() > PRACTICES) {
            break;
        }
    }
    found.values().flatten().map(|found| serde_json::to_string(found).unwrap_or_default() + "\n").collect()
}

/// The solver takes the cheapest step each time, so at each of them nothing easier would do.
fn examples_in(puzzle: &Puzzle) -> Vec<Found> {
    let mut solver = Solver::new(puzzle);
    let mut examples = Vec::new();
    while let Some(step) = solver.next_step(3) {
        let lesson = spell_out(&solver.position, &step).as_ref().and_then(Lesson::behind);
        let example = lesson.map(|lesson| describe(lesson, &solver.position));
        examples
            .extend(example.filter(|example| Practice::set_up(example, 0).is_some_and(|practice| is_clear(&practice))));
        solver.apply(&step.finding.effect);
    }
    examples
}

fn describe(lesson: Lesson, position: &Position) -> Found {
    let puzzle = position.puzzle;
    let text = |square| position.candidates()[square].into_iter().map(|digit| char::from(b'0' + digit)).collect();
    let candidates: Vec<String> = puzzle.squares().into_iter().filter(|_| lesson.has_notes()).map(text).collect();
    Found {
        lesson,
        code: puzzle.code().into(),
        digits: position.grid().to_text(puzzle.size()),
        candidates: candidates.join(" "),
    }
}

/// Nothing easier helps, the step is soon done, and the board is neither bare nor all but finished.
fn is_clear(practice: &Practice) -> bool {
    let (lesson, argument, game) = (practice.lesson, &practice.argument, &practice.start);
    let mut shown = PerSquare::filled(game.puzzle.digits());
    for square in game.puzzle.squares().filter(|square| !game.shown_notes(square).is_empty()) {
        shown[square] = game.shown_notes(square);
    }
    let mut solver = Solver::resume(Position::of_board(&game.puzzle, &game.grid(), &shown), game.puzzle.squares());
    // Without notes, any line total can be done the long way round too, so it is enough that no digit is plain to see.
    let is_cheapest = solver.next_step(3).is_some_and(|step| {
        step.technique == argument.technique
            || lesson == Lesson::LeftoverSquare && step.finding.effect.placed().is_none()
    });
    let removals = argument.effect.removals();
    let taps: usize = (removals.iter())
        .map(|&(square, removed)| {
            if lesson.has_notes() { removed } else { argument.candidates[square] - removed }.len()
        })
        .sum();
    let is_whole_cage = !argument.cages.touches(game.filled());
    let suits_lesson = match lesson {
        Lesson::OneWay | Lesson::Ones => is_whole_cage && argument.sets().len() == 1 && game.filled().len() <= 2,
        Lesson::Division => is_whole_cage && argument.sets().len() == 2,
        Lesson::BigCages | Lesson::Bounds => is_whole_cage,
        Lesson::LastSquare => removals.is_empty(),
        Lesson::LeftoverSquare => argument.premise.is_empty(),
        _ => true,
    };
    let is_plain = argument.ways().len() <= 4
        && !matches!(argument.grounds, Grounds::Listing { shown: Shown::Many(_), .. })
        && !matches!(&argument.grounds, Grounds::Total { total, .. } | Grounds::Listing { given: Given::Share(total), .. } if total.shares.len() > 3);
    let has_work_left = game.filled().len() * 2 <= game.puzzle.squares().len();
    is_cheapest && suits_lesson && is_plain && has_work_left && taps <= if lesson.has_notes() { 4 } else { 12 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_lesson_has_its_positions_and_each_is_still_a_clear_example() {
        for lesson in Lesson::all() {
            for number in 0..=PRACTICES {
                assert!(
                    Practice::of(lesson, number).is_some_and(|practice| is_clear(&practice)),
                    "{lesson:?} {number}"
                );
            }
        }
    }
}

//! Makes puzzles: fill a Latin square, cut it into cages, then change a cage at a time until the puzzle is right.
//!
//! A puzzle that sound reasoning finishes has exactly one answer, so the levels need no exact solver.

mod cutter;
mod grade;
mod latin;
mod level;
mod order;
mod path_puzzle;
mod recipe;
mod variations;

use rand::RngExt;

pub use grade::level_of;
pub use level::Level;
pub use order::{Order, OrderFault, Signs};
pub use path_puzzle::PathPuzzle;
pub use variations::{Variation, Variations};

use crate::puzzle::{Cage, Grid, Puzzle, Square, Squares};
use crate::solve::Progress;
use crate::solve::search::{Answers, count_answers};
use cutter::Cutter;
use grade::{Grade, grade};
use recipe::Recipe;

/// Named, and only ever asked for 32-bit ranges, so that a seed gives the same puzzle on every platform.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// Work is bounded by the number of changes tried, so that it too is the same everywhere.
const MOST_CHANGES: usize = 1_000_000;
/// The part of that for a recipe that is only a preference.
const MOST_CHANGES_FOR_A_PREFERENCE: usize = 6000;
// After this many changes with no gain, a new Latin square is the better bet.
const PATIENCE_WITH_SHAPE: usize = 300;
const PATIENCE_WITH_A_STALL: usize = 20;
const PATIENCE_WITH_PACING: usize = 30;

#[derive(Clone, Debug)]
pub struct PuzzleWithAnswer {
    pub puzzle: Puzzle,
    pub answer: Grid,
}

/// `None` when the bounded work runs out, which for an order on offer is not expected ever to happen.
pub fn generate(order: Order, random: &mut Random) -> Option<PuzzleWithAnswer> {
    generate_within(MOST_CHANGES, order, random)
}

fn generate_within(most_changes: usize, order: Order, random: &mut Random) -> Option<PuzzleWithAnswer> {
    follow_recipes(&Recipe::choices_for(order), most_changes, random)
}

/// For a learner: it may need its level's techniques only once.
pub fn generate_gently(order: Order, random: &mut Random) -> Option<PuzzleWithAnswer> {
    follow_recipes(&[Recipe::gentle(order)], MOST_CHANGES, random)
}

/// One try at a puzzle with one answer and no grade, which may need more than any level does.
pub fn generate_ungraded(size: u8, random: &mut Random) -> Option<PuzzleWithAnswer> {
    let recipe = Recipe::gentle(Order { size, ..Order::usual(Level::Hard) });
    let (answer, board) = (latin::random_square(size, random), Squares::board(size));
    let mut cutter =
        Cutter { answer, board, rules: &recipe.cages, random, changes_left: MOST_CHANGES_FOR_A_PREFERENCE };
    let puzzle = Puzzle::new(size, shape(&mut cutter)?).ok()?;
    matches!(count_answers(&puzzle, Progress::unwatched()), Answers::One(_))
        .then_some(PuzzleWithAnswer { puzzle, answer })
}

fn follow_recipes(recipes: &[Recipe], most_changes: usize, random: &mut Random) -> Option<PuzzleWithAnswer> {
    recipes.iter().enumerate().find_map(|(index, recipe)| {
        let changes_left = if index + 1 < recipes.len() { MOST_CHANGES_FOR_A_PREFERENCE } else { most_changes };
        let board = Squares::board(recipe.size);
        let mut cutter = Cutter { answer: Grid::EMPTY, board, rules: &recipe.cages, random, changes_left };
        while cutter.changes_left > 0 {
            cutter.changes_left -= 1;
            cutter.answer = latin::random_square(recipe.size, cutter.random);
            if let Some(puzzle) = shape(&mut cutter).and_then(|cages| repair(cages, recipe, &mut cutter)) {
                return Some(PuzzleWithAnswer { puzzle, answer: cutter.answer });
            }
        }
        None
    })
}

/// Cages that keep to the recipe's rules, which costs no solving.
fn shape(cutter: &mut Cutter) -> Option<Vec<Cage>> {
    let mut cages = cutter.first_cut();
    let mut faults = cutter.rules.faults(&cages);
    let mut without_gain = 0;
    while faults > 0 {
        without_gain += 1;
        if without_gain > PATIENCE_WITH_SHAPE.min(4 * cutter.board.len()) {
            return None;
        }
        let Some((changed, _)) = cutter.change(&cages, cutter.board) else { continue };
        let new_faults = cutter.rules.faults(&changed);
        if new_faults < faults {
            without_gain = 0;
        }
        if new_faults <= faults {
            (cages, faults) = (changed, new_faults);
        }
    }
    Some(cages)
}

/// Keeps each change that leaves the puzzle no further from its pacing.
fn repair(cages: Vec<Cage>, recipe: &Recipe, cutter: &mut Cutter) -> Option<Puzzle> {
    let mut puzzle = Puzzle::new(recipe.size, cages).ok()?;
    let mut current = grade(&puzzle, &recipe.pacing);
    let (mut without_gain, mut without_a_try) = (0, 0);
    loop {
        let (near, patience) = match current {
            Grade::Right => return Some(puzzle),
            Grade::TooHard { stuck, .. } => (stuck, PATIENCE_WITH_A_STALL),
            Grade::OffPace { near, .. } => (near, PATIENCE_WITH_PACING),
        };
        without_a_try += 1;
        if without_gain > patience || without_a_try > PATIENCE_WITH_SHAPE {
            return None;
        }
        let change = cutter.change(puzzle.cages(), near).filter(|(cages, _)| recipe.cages.faults(cages) == 0);
        let Some((cages, region)) = change else { continue };
        let changed = Puzzle::new(recipe.size, cages).ok()?;
        (without_gain, without_a_try) = (without_gain + 1, 0);
        if current.could_gain_from(&changed, region, &recipe.pacing) {
            let graded = grade(&changed, &recipe.pacing);
            if graded.distance() < current.distance() {
                without_gain = 0;
            }
            if graded.distance() <= current.distance() {
                (puzzle, current) = (changed, graded);
            }
        }
    }
}

fn pick<T>(items: impl IntoIterator<Item = T>, count: usize, random: &mut Random) -> Option<T> {
    let count = u32::try_from(count).ok().filter(|&count| count > 0)?;
    items.into_iter().nth(random.random_range(0..count) as usize)
}

fn pick_square(squares: Squares, random: &mut Random) -> Option<Square> {
    pick(squares, squares.len(), random)
}

//! Prints `tests/rust/support/corpus.txt`: puzzles that are harder or stranger than any that the game makes.
//!
//! For each style and size it cuts random Latin squares into random cages, with no recipe, and sorts the results by
//! what they need, until it has enough of each kind or runs out of tries. The tests' referee confirms each one's
//! answers. Everything is seeded, but the kinds come from `explain`, so a better planner picks other puzzles.

#[allow(dead_code, reason = "it is shared with the tests, which use more of it")]
#[path = "../../tests/rust/support/referee.rs"]
mod referee;

use std::ops::RangeInclusive;

use calcudoku::{PuzzleInfo, explain_puzzle, parse_puzzle, solve_puzzle};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

const HEADER: &str = "\
# Written by `make corpus`, which cuts seeded random Latin squares into random cages: see tools/generate/make_corpus.rs.
# A line has a kind, a style, a code and the answer, which the tests' referee has confirmed. The kinds are `graded`
# (tiers 1 to 3 finish it), `advanced` (it needs tier 4, but no trial), `trial`, `several` answers and `none`.";

/// How many puzzles of each kind are wanted, for each style and size.
const WANTED: [(&str, usize); 5] = [("graded", 2), ("advanced", 5), ("trial", 2), ("several", 1), ("none", 1)];
/// The search at one style and size ends after cutting this many grids, or after explaining this many.
const MOST_CUTS: usize = 4000;
const MOST_EXPLAINED: usize = 30;
/// The referee takes too long to rule out every answer of a larger grid.
const LARGEST_WITHOUT_ONE_ANSWER: usize = 7;

/// A way to cut a grid into cages and give them clues.
struct Style {
    name: &'static str,
    grid_sizes: RangeInclusive<usize>,
    /// Each cage aims for one of these sizes.
    cage_sizes: &'static [usize],
    /// Each cage takes one of these signs that suits its digits.
    signs: &'static str,
    /// Whether − and ÷ may go on three or more squares.
    has_long_cages: bool,
    hides_signs: bool,
}

const PLAIN: Style = Style {
    name: "plain",
    grid_sizes: 4..=9,
    cage_sizes: &[2, 2, 3, 3, 4],
    signs: "++x-/",
    has_long_cages: false,
    hides_signs: false,
};

const STYLES: [Style; 6] = [
    PLAIN,
    Style { name: "pairs", grid_sizes: 6..=9, cage_sizes: &[2, 2, 2, 3], signs: "+--x/", ..PLAIN },
    Style { name: "sums", grid_sizes: 5..=7, cage_sizes: &[2, 2, 3], signs: "+", ..PLAIN },
    Style { name: "large", grid_sizes: 5..=7, cage_sizes: &[2, 2, 3, 5, 6, 7], signs: "+xx-/", ..PLAIN },
    Style { name: "hidden", grid_sizes: 4..=8, hides_signs: true, ..PLAIN },
    Style { name: "long", grid_sizes: 4..=8, signs: "+x--//", has_long_cages: true, ..PLAIN },
];

fn main() {
    println!("{HEADER}");
    for (index, style) in STYLES.iter().enumerate() {
        for size in style.grid_sizes.clone() {
            print_puzzles(style, size, &mut Random::seed_from_u64((10 * index + size) as u64));
        }
    }
}

fn print_puzzles(style: &Style, size: usize, random: &mut Random) {
    let mut wanted = WANTED;
    let mut explained = 0;
    for _ in 0..MOST_CUTS {
        let Some(puzzle) = random_puzzle(style, size, random) else { continue };
        let solved = solve_puzzle(&puzzle.code).expect("a puzzle");
        let kind = match solved.solutions {
            Some(1) => {
                explained += 1;
                kind_of(&puzzle)
            }
            _ if size > LARGEST_WITHOUT_ONE_ANSWER => continue,
            Some(0) => "none",
            Some(_) => "several",
            None => continue,
        };
        if let Some((_, left)) = wanted.iter_mut().find(|(name, left)| *name == kind && *left > 0) {
            *left -= 1;
            let answers = referee::answers(&puzzle);
            assert_eq!(Some(answers.len() as i32), solved.solutions, "{}", puzzle.code);
            let answer = if let [only] = &answers[..] { only } else { "-" };
            println!("{kind} {} {} {answer}", style.name, puzzle.code);
        }
        if explained == MOST_EXPLAINED || wanted.iter().all(|(_, left)| *left == 0) {
            return;
        }
    }
}

/// The kind of a puzzle that has one answer.
fn kind_of(puzzle: &PuzzleInfo) -> &'static str {
    let steps = explain_puzzle(&puzzle.code).expect("a puzzle").steps;
    if steps.iter().any(|step| step.technique.name() == "trial") {
        "trial"
    } else if steps.iter().any(|step| step.tier == 4) {
        "advanced"
    } else {
        "graded"
    }
}

/// Cuts a new Latin square into cages. One time in ten, a cage takes its clue from another square, which usually leaves
/// no answer although each cage can be filled.
fn random_puzzle(style: &Style, size: usize, random: &mut Random) -> Option<PuzzleInfo> {
    let answer = latin_square(size, random);
    let other_answer = latin_square(size, random);
    let is_spoilt = random.random_ratio(1, 10);
    let mut lines = vec![];
    for (index, cage) in cut_into_cages(style, size, random).into_iter().enumerate() {
        let grid = if is_spoilt && index == 0 { &other_answer } else { &answer };
        let digits: Vec<i64> = cage.iter().map(|&square| grid[square]).collect();
        let name = |square: &usize| format!("r{}c{}", square / size + 1, square % size + 1);
        let squares: Vec<String> = cage.iter().map(name).collect();
        lines.push(format!("{} {}", clue(style, &digits, random), squares.join(" ")));
    }
    parse_puzzle(&lines.join("\n")).ok()
}

/// The digits of a random Latin square, row by row.
fn latin_square(size: usize, random: &mut Random) -> Vec<i64> {
    fn fill(grid: &mut Vec<i64>, size: usize, random: &mut Random) -> bool {
        let square = grid.len();
        if square == size * size {
            return true;
        }
        let mut digits: Vec<i64> = (1..=size as i64).collect();
        digits.shuffle(random);
        for digit in digits {
            let shares_a_line = |other: usize| referee::share_a_line(size as i32, square as i32, other as i32);
            if (0..square).all(|other| grid[other] != digit || !shares_a_line(other)) {
                grid.push(digit);
                if fill(grid, size, random) {
                    return true;
                }
                grid.pop();
            }
        }
        false
    }
    let mut grid = vec![];
    fill(&mut grid, size, random);
    grid
}

/// Grows each cage from the first free square, by random free neighbours.
fn cut_into_cages(style: &Style, size: usize, random: &mut Random) -> Vec<Vec<usize>> {
    let are_neighbours =
        |one: usize, other: usize| (one / size).abs_diff(other / size) + (one % size).abs_diff(other % size) == 1;
    let mut free: Vec<usize> = (0..size * size).collect();
    let mut cages = vec![];
    while !free.is_empty() {
        let wanted = *style.cage_sizes.choose(random).expect("a size");
        let mut cage = vec![free.remove(0)];
        while cage.len() < wanted {
            let touches_cage = |square: &usize| cage.iter().any(|&own| are_neighbours(own, *square));
            let neighbours: Vec<usize> = free.iter().copied().filter(touches_cage).collect();
            let Some(&next) = neighbours.choose(random) else { break };
            free.retain(|&square| square != next);
            cage.push(next);
        }
        cages.push(cage);
    }
    cages
}

/// A true clue for a cage with these digits, as it would be typed.
fn clue(style: &Style, digits: &[i64], random: &mut Random) -> String {
    if let [only] = digits {
        return only.to_string();
    }
    let largest = *digits.iter().max().expect("a digit");
    let sum: i64 = digits.iter().sum();
    let product: i64 = digits.iter().product();
    let takes_any_sign = digits.len() == 2 || style.has_long_cages;
    let with_target = |sign: char| match sign {
        '+' => Some((sum, sign)),
        'x' => Some((product, sign)),
        '-' if takes_any_sign && 2 * largest >= sum => Some((2 * largest - sum, sign)),
        '/' if takes_any_sign && largest * largest % product == 0 => Some((largest * largest / product, sign)),
        _ => None,
    };
    let clues: Vec<(i64, char)> = style.signs.chars().filter_map(with_target).collect();
    let (target, sign) = clues.choose(random).expect("every style has +");
    if style.hides_signs { format!("{target}?") } else { format!("{target}{sign}") }
}

//! The rules, written again in the plainest way, sharing no code with the solvers.

use calcudoku::{CageInfo, PuzzleInfo};

pub fn makes_target(cage: &CageInfo, digits: &[i64]) -> bool {
    let mut sorted = digits.to_vec();
    sorted.sort_unstable();
    let (&largest, rest) = sorted.split_last().unwrap();
    let (sum, product) = (rest.iter().sum::<i64>(), rest.iter().product::<i64>());
    let [adds, multiplies] = [largest + sum, largest * product].map(|made| made == cage.target);
    let (subtracts, divides) = (largest - sum == cage.target, largest == product * cage.target);
    match cage.sign.symbol() {
        "" | "+" => adds,
        "×" => multiplies,
        "−" => subtracts,
        "÷" => divides,
        "?" => adds || multiplies || digits.len() == 2 && (subtracts || divides),
        other => panic!("unknown sign {other}"),
    }
}

pub fn share_a_line(size: i32, one: i32, other: i32) -> bool {
    one != other && (one / size == other / size || one % size == other % size)
}

/// Every way to fill a cage, given the digits that each square may take.
pub fn fillings(size: i32, cage: &CageInfo, allowed: &dyn Fn(i32) -> Vec<i64>) -> Vec<Vec<i64>> {
    let mut partial = vec![vec![]];
    for &square in &cage.squares {
        let options = allowed(square);
        let extend = |start: Vec<i64>| {
            let clashes =
                |digit| start.iter().zip(&cage.squares).any(|(&d, &s)| d == digit && share_a_line(size, s, square));
            options
                .iter()
                .filter(|&&digit| !clashes(digit))
                .map(|&digit| [&start[..], &[digit]].concat())
                .collect::<Vec<_>>()
        };
        partial = partial.into_iter().flat_map(extend).collect();
    }
    partial.retain(|digits| makes_target(cage, digits));
    partial
}

/// Up to two answers.
pub fn answers(puzzle: &PuzzleInfo) -> Vec<String> {
    let size = puzzle.size;
    let every_digit = |_| (1..=i64::from(size)).collect();
    let option = |cage: &CageInfo, digits: Vec<i64>| {
        let placed: Vec<(i32, i64)> = cage.squares.iter().copied().zip(digits).collect();
        let taken =
            |line: fn(i32, i32) -> i32| placed.iter().map(|&(s, d)| 1 << (i64::from(line(s, size)) * 9 + d)).sum();
        Choice { rows: taken(|s, n| s / n), columns: taken(|s, n| s % n), placed }
    };
    let choices: Vec<Vec<Choice>> = (puzzle.cages.iter())
        .map(|cage| fillings(size, cage, &every_digit).into_iter().map(|digits| option(cage, digits)).collect())
        .collect();
    let mut found = vec![];
    search(
        choices.iter().map(|cage| cage.iter().collect()).collect(),
        &mut vec![b'0'; (size * size) as usize],
        &mut found,
    );
    found
}

struct Choice {
    placed: Vec<(i32, i64)>,
    rows: u128,
    columns: u128,
}

fn search(mut cages: Vec<Vec<&Choice>>, grid: &mut Vec<u8>, found: &mut Vec<String>) {
    cages.sort_by_key(|choices| std::cmp::Reverse(choices.len()));
    let Some(choices) = cages.pop() else { return found.push(String::from_utf8(grid.clone()).unwrap()) };
    for choice in choices {
        if found.len() > 1 {
            return;
        }
        for &(square, digit) in &choice.placed {
            grid[square as usize] = b'0' + digit as u8;
        }
        let fits = |other: &&Choice| other.rows & choice.rows == 0 && other.columns & choice.columns == 0;
        search(cages.iter().map(|others| others.iter().copied().filter(fits).collect()).collect(), grid, found);
    }
}

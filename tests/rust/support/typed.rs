//! Writes a puzzle out as people type it.

use calcudoku::{CageInfo, PuzzleInfo};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

#[derive(Clone, Copy, Debug)]
pub enum Labels {
    /// Capitals, then small letters.
    Letters,
    /// The same, with each single square's digit in the grid.
    LettersAndDigits,
    Numbers,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub labels: Labels,
    pub between_labels: &'static str,
    /// With L for the label, T for the target and S for the sign.
    pub clue: &'static str,
    pub between_clues: &'static str,
    /// Add, subtract, multiply, divide.
    pub signs: [&'static str; 4],
    pub has_clues_first: bool,
}

pub const PLAIN: Style = Style {
    labels: Labels::Letters,
    between_labels: " ",
    clue: "L TS",
    between_clues: "\n",
    signs: ["+", "-", "x", "/"],
    has_clues_first: false,
};

fn fill_in(pattern: &str, label: &str, cage: &CageInfo, signs: [&str; 4]) -> String {
    let sign =
        ["+", "−", "×", "÷"].iter().position(|&sign| sign == cage.sign.symbol()).map_or("", |index| signs[index]);
    let part = |part: char| match part {
        'L' => label.to_owned(),
        'T' => cage.target.to_string(),
        'S' => sign.to_owned(),
        other => other.into(),
    };
    pattern.chars().map(part).collect()
}

/// `None` when the style cannot hold this puzzle.
pub fn as_grid(puzzle: &PuzzleInfo, style: Style) -> Option<String> {
    // With no sign anywhere, a dash before each target could be a minus, and the reader rightly refuses to guess.
    if style.clue.contains('-') && puzzle.cages.iter().all(|cage| matches!(cage.sign.symbol(), "" | "?")) {
        return None;
    }
    let (mut grid, mut clues) = (vec![String::new(); puzzle.size.pow(2) as usize], vec![]);
    for cage in &puzzle.cages {
        let is_placed = matches!(style.labels, Labels::LettersAndDigits) && cage.sign.symbol().is_empty();
        let label = match style.labels {
            _ if is_placed => cage.target.to_string(),
            Labels::Numbers if style.between_labels.is_empty() => return None,
            Labels::Numbers => (clues.len() + 1).to_string(),
            _ => LETTERS.get(clues.len()..=clues.len())?.to_owned(),
        };
        for &square in &cage.squares {
            grid[square as usize].clone_from(&label);
        }
        clues.extend((!is_placed).then(|| fill_in(style.clue, &label, cage, style.signs)));
    }
    let rows: Vec<String> = grid.chunks(puzzle.size as usize).map(|row| row.join(style.between_labels)).collect();
    let (grid, clues) = (rows.join("\n"), clues.join(style.between_clues));
    Some(if style.has_clues_first { format!("{clues}\n{grid}\n") } else { format!("{grid}\n{clues}\n") })
}

/// One cage a line, with L for its squares.
pub fn as_list(puzzle: &PuzzleInfo, pattern: &str, between_squares: &str, signs: [&str; 4]) -> String {
    let name =
        |square: &i32| format!("{}{}", char::from(b'A' + (square % puzzle.size) as u8), square / puzzle.size + 1);
    let line = |cage: &CageInfo| {
        fill_in(pattern, &cage.squares.iter().map(name).collect::<Vec<_>>().join(between_squares), cage, signs) + "\n"
    };
    puzzle.cages.iter().map(line).collect()
}

//! The lines that reading a typed puzzle left out. Titles and greetings may be; a size or a cage may not, since the
//! puzzle that was read without it would not be the one that was meant.

use super::scanner::Scanner;
use super::{TextLine, is_gap, stated_size};
use crate::puzzle::{Fault, MOST_SQUARES, Puzzle, Sign, checked_size};

/// No label, square or count of cages is numbered higher than this. A date or a telephone number usually is.
const LARGEST_PLAIN_NUMBER: u64 = MOST_SQUARES as u64;
/// A word of this many letters is prose, unless it is a sign or one of [`WORDS_OF_A_CAGE`].
const SHORTEST_PROSE: usize = 3;
const WORDS_OF_A_CAGE: [&str; 3] = ["cage", "clue", "mod"];

/// A typed puzzle, and the lines of its text that are no part of it.
#[derive(Clone)]
pub(super) struct TypedPuzzle<'a> {
    pub puzzle: Puzzle,
    pub passed_over: Vec<TextLine<'a>>,
}

impl TypedPuzzle<'_> {
    /// The puzzle, unless a line that was passed over matters. `lines` is the whole text.
    pub fn checked(self, lines: &[TextLine]) -> Result<Puzzle, Fault> {
        if let Some(line) = self.passed_over.iter().find(|line| looks_like_a_cage(line.text)) {
            return Err(Fault::StrayCage.on_line(line.number));
        }
        let found = usize::from(self.puzzle.size());
        for (line, in_text) in self.passed_over.iter().zip(lines) {
            // A heading has only lines above it that were passed over too.
            let is_heading = line.number == in_text.number;
            let stated = if is_heading { self.size_in_heading(line.text) } else { size_alone(line.text) };
            if let Some(stated) = stated.filter(|&stated| stated != found as u64) {
                return Err(Fault::StatedSize { stated, found }.on_line(line.number));
            }
        }
        Ok(self.puzzle)
    }

    /// The size that a line above the puzzle states. There, a number that could be a size is one, unless it counts the
    /// cages. That count may also follow the size.
    fn size_in_heading(&self, text: &str) -> Option<u64> {
        let numbers: Option<Vec<u64>> = words(text).map(|word| word.parse().ok()).collect();
        let bare_size = match numbers.as_deref() {
            Some(&[size]) if size != self.puzzle.cages().len() as u64 => Some(size),
            Some(&[size, 1..=LARGEST_PLAIN_NUMBER]) => Some(size),
            _ => None,
        };
        stated_size(text).or(bare_size.filter(|&size| checked_size(size).is_ok()))
    }
}

/// The size that a line under the puzzle states. A sentence there may well mention another puzzle's size, so only a
/// line with no other words counts.
fn size_alone(text: &str) -> Option<u64> {
    if has_prose(&text.to_lowercase().replace("size", "")) { None } else { stated_size(text) }
}

/// Whether a line is a clue or a cage in some notation, though perhaps not in one that can be read.
pub(super) fn looks_like_a_cage(text: &str) -> bool {
    if has_prose(text) {
        return false;
    }
    let numbers: Vec<u64> =
        words(text).filter(|word| !word.starts_with('+')).filter_map(|word| word.parse().ok()).collect();
    let lone_signs: Vec<Sign> = words(text).filter_map(sign_alone).collect();
    if words(text).any(is_signed_target) {
        return numbers.iter().all(|&number| number <= LARGEST_PLAIN_NUMBER);
    }
    if words(text).any(is_square) {
        return !numbers.is_empty();
    }
    match (&lone_signs[..], numbers.len()) {
        // A dash beside one number, or any sign between two, is more often part of a title.
        ([sign], 1) => *sign != Sign::Subtract,
        ([_], count) => count > 2,
        _ => false,
    }
}

/// How many targets with signs, such as `12+`, a line has. One with prose has none.
pub(super) fn count_clues(text: &str) -> usize {
    if !looks_like_a_cage(text) {
        return 0;
    }
    words(text).filter(|word| is_signed_target(word) || sign_alone(word).is_some()).count()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|found| is_gap(found) || matches!(found, ':' | '=' | '→')).filter(|word| !word.is_empty())
}

/// Whether a line has a word that would not be in a cage.
fn has_prose(text: &str) -> bool {
    let is_of_a_cage =
        |word: &str| sign_alone(word).is_some() || WORDS_OF_A_CAGE.iter().any(|known| known.eq_ignore_ascii_case(word));
    text.split(|found: char| !found.is_alphabetic())
        .any(|word| word.chars().count() >= SHORTEST_PROSE && !is_of_a_cage(word))
}

/// The sign that a word is, if it has nothing else.
fn sign_alone(word: &str) -> Option<Sign> {
    let mut scanner = Scanner::new(word);
    let sign = scanner.sign()?;
    if scanner.is_done() { Some(sign) } else { None }
}

/// Whether a word is a target with a sign on one side, such as `12+`.
fn is_signed_target(word: &str) -> bool {
    let mut scanner = Scanner::new(word);
    let has_sign_before = scanner.sign().is_some();
    let has_target = scanner.target().is_some();
    let has_sign_after = scanner.sign().is_some();
    has_target && has_sign_before != has_sign_after && scanner.is_done()
}

/// Whether a word names a square, as `B3` and `r3c2` do.
fn is_square(word: &str) -> bool {
    matches!(word.to_ascii_lowercase().as_bytes(), [b'a'..=b'i', b'1'..=b'9'] | [b'r', b'0'..=b'9', b'c', b'0'..=b'9'])
}

//! The clues that go with a grid of labels: `A 3+`, `b: x 24`, `C = 4`, one a line or many.

use std::collections::BTreeMap;

use super::scanner::Scanner;
use super::{is_gap, is_in_label};
use crate::puzzle::{Sign, Squares};

/// The most characters in a label.
pub const LONGEST_LABEL: usize = 3;

/// The labels of a grid, which tell where one clue ends and the next begins.
#[derive(Default)]
pub struct CageLabels<'a> {
    /// The squares of each label, as the grid spells it.
    pub squares: BTreeMap<&'a str, Squares>,
}

/// A clue as it was typed, with the label of its cage.
pub struct LabelledClue<'a> {
    pub label: &'a str,
    pub sign: Option<Sign>,
    pub target: u64,
    pub dash: Dash,
}

/// What a dash between the label and the target was taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dash {
    /// The clue has no such dash.
    None,
    Minus,
    /// The clue has a sign besides.
    Separator,
}

impl<'a> CageLabels<'a> {
    /// The grid's own spelling of a label, and its squares. Letter case matters only where the grid has both.
    pub fn find(&self, written: &str) -> Option<(&'a str, Squares)> {
        let in_any_case = || self.squares.iter().find(|(label, _)| label.eq_ignore_ascii_case(written));
        let (&label, &squares) = self.squares.get_key_value(written).or_else(in_any_case)?;
        Some((label, squares))
    }

    fn has(&self, written: &str) -> bool {
        self.find(written).is_some()
    }

    /// Reads a line of clues. Returns `None` when it has anything else.
    pub fn clues_in<'text>(&self, text: &'text str) -> Option<Vec<LabelledClue<'text>>> {
        let starts_with_label = self.squares.keys().any(|label| text.starts_with(label));
        let mut scanner = if starts_with_label { Scanner::new(text) } else { Scanner::after_bullet(text) };
        scanner.take_if(|found| matches!(found, '-' | '*'));
        // Before a label of letters, a number only counts the lines.
        let mut after_number = scanner;
        if after_number.skip_list_number()
            && after_number.rest.starts_with(char::is_alphabetic)
            && self.squares.keys().any(|label| label.starts_with(char::is_alphabetic))
        {
            scanner = after_number;
        }
        let mut clues = Vec::new();
        while !scanner.is_done() {
            clues.push(self.read_clue(&mut scanner)?);
        }
        Some(clues)
    }

    /// Reads a label and its clue, whose sign may stand on either side of the target.
    fn read_clue<'text>(&self, scanner: &mut Scanner<'text>) -> Option<LabelledClue<'text>> {
        scanner.skip_gaps();
        skip_word_for_cage(scanner);
        let label = self.read_label(scanner)?;
        // A title such as 3.1 is no clue.
        if label.parse::<u8>().is_ok() && matches!(scanner.rest.as_bytes(), [b'.', b'0'..=b'9', ..]) {
            return None;
        }
        let is_single = self.find(label).is_some_and(|(_, squares)| !squares.has_several());
        skip_separators(scanner);
        let before = scanner.sign();
        skip_separators(scanner);
        let target = scanner.target()?;
        let after = scanner.attempt(|ahead| {
            // An x that stands apart is rather the next label, if this clue needs no sign or the x has a target of its own.
            let is_apart = ahead.skip_gaps();
            let needs_no_sign = is_single || before.is_some();
            if is_apart && self.could_start_a_clue(ahead.rest) && (needs_no_sign || self.has_own_target(*ahead)) {
                return None;
            }
            ahead.sign_after_target()
        });
        let (sign, dash) = match (before, after) {
            (Some(Sign::Subtract), None) if is_single => (None, Dash::Minus),
            (Some(Sign::Subtract), None) => (before, Dash::Minus),
            (Some(Sign::Subtract), Some(_)) => (after, Dash::Separator),
            (Some(_), Some(_)) => return None,
            (Some(sign), None) | (None, Some(sign)) => (Some(sign), Dash::None),
            (None, None) => {
                scanner.skip_mark_for_no_sign();
                (None, Dash::None)
            }
        };
        Some(LabelledClue { label, sign, target, dash })
    }

    /// Whether a text starts with a label of one character, and has more after that.
    fn could_start_a_clue(&self, text: &str) -> bool {
        text.split_at_checked(1).is_some_and(|(first, rest)| self.has(first) && !Scanner::new(rest).is_done())
    }

    /// Whether the next character is followed by a number that can only be a target, and not the label of another clue.
    fn has_own_target(&self, mut ahead: Scanner) -> bool {
        ahead.take_if(char::is_alphabetic);
        skip_separators(&mut ahead);
        let number = ahead.digits();
        skip_separators(&mut ahead);
        ahead.sign();
        skip_separators(&mut ahead);
        let starts_another_clue = self.has(number) && ahead.target().is_some();
        !number.is_empty() && !starts_another_clue
    }

    /// Reads a label, which need not be one of the grid's.
    fn read_label<'text>(&self, scanner: &mut Scanner<'text>) -> Option<&'text str> {
        let start = scanner.rest;
        let whole_word = scanner.take_while(is_in_label);
        if self.has(whole_word) {
            return Some(whole_word);
        }
        // The label may run on into its clue, as in A3+ and Bx24.
        let first = start.chars().next()?;
        let letters = Scanner::new(start).take_while(char::is_alphabetic);
        let label = if !first.is_alphanumeric() {
            Some(&start[..first.len_utf8()]).filter(|symbol| self.has(symbol))?
        } else if letters.is_empty() {
            Scanner::new(start).digits()
        } else {
            match letters.strip_suffix(['x', 'X']) {
                Some(without_sign) if !self.has(letters) && self.has(without_sign) => without_sign,
                _ => letters,
            }
        };
        scanner.rest = &start[label.len()..];
        if (1..=LONGEST_LABEL).contains(&label.chars().count()) { Some(label) } else { None }
    }
}

/// Skips what may stand between a label, its sign and its target.
fn skip_separators(scanner: &mut Scanner) {
    scanner.take_while(|found| is_gap(found) || matches!(found, ':' | '=' | '.' | '→'));
}

/// Skips the first word of "Cage A: 3+" or "Clues: A 3+".
fn skip_word_for_cage(scanner: &mut Scanner) {
    let mut ahead = *scanner;
    let word = ahead.take_while(char::is_alphabetic).to_lowercase();
    if matches!(word.as_str(), "cage" | "cages" | "clue" | "clues") {
        skip_separators(&mut ahead);
        *scanner = ahead;
    }
}

//! The clues that go with a grid of labels: `A 3+`, `b: x 24`, `C = 4`, one a line or many.

use std::collections::BTreeMap;

use super::scanner::Scanner;
use crate::puzzle::{Sign, Squares};

pub const LONGEST_LABEL: usize = 3;

/// The squares of each label, as the grid spells it.
pub struct Labels<'a>(pub BTreeMap<&'a str, Squares>);

pub struct TypedClue<'a> {
    pub label: &'a str,
    pub sign: Option<Sign>,
    pub target: u64,
    pub dash: Dash,
}

/// What a dash between the label and the target was taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dash {
    None,
    Minus,
    /// The clue has a sign besides.
    Separator,
}

impl<'a> Labels<'a> {
    /// Letter case matters only where the grid has both.
    pub fn find(&self, written: &str) -> Option<(&'a str, Squares)> {
        let in_any_case = || self.0.iter().find(|(label, _)| label.eq_ignore_ascii_case(written));
        self.0.get_key_value(written).or_else(in_any_case).map(|(&label, &squares)| (label, squares))
    }

    /// `None` unless the whole text is clues.
    pub fn clues_in<'text>(&self, text: &'text str) -> Option<Vec<TypedClue<'text>>> {
        let starts_with_label = self.0.keys().any(|label| text.starts_with(label));
        let mut scanner = if starts_with_label { Scanner(text) } else { Scanner::of_line(text) };
        scanner.character(|found| matches!(found, '-' | '*'));
        // Before a label of letters, a number only counts the lines.
        scanner.attempt(|ahead| {
            ahead.list_number().filter(|()| {
                self.0.keys().any(|label| label.starts_with(char::is_alphabetic))
                    && ahead.0.starts_with(char::is_alphabetic)
            })
        });
        let mut clues = Vec::new();
        while !scanner.is_done() {
            clues.push(self.clue(&mut scanner)?);
        }
        Some(clues)
    }

    fn clue<'text>(&self, scanner: &mut Scanner<'text>) -> Option<TypedClue<'text>> {
        let skip_marks = |scanner: &mut Scanner| {
            scanner.run(|found| super::is_gap(found) || matches!(found, ':' | '=' | '.' | '→'));
        };
        scanner.skip_gaps();
        scanner.attempt(|ahead| {
            let word = ahead.run(char::is_alphabetic).to_lowercase();
            matches!(word.as_str(), "cage" | "cages" | "clue" | "clues").then(|| skip_marks(ahead))
        });
        let label = self.label(scanner)?;
        // A title such as 3.1 is no clue.
        if label.parse::<u8>().is_ok() && matches!(scanner.0.as_bytes(), [b'.', b'0'..=b'9', ..]) {
            return None;
        }
        let is_single = self.find(label).is_some_and(|(_, squares)| !squares.has_several());
        skip_marks(scanner);
        let before = scanner.sign();
        skip_marks(scanner);
        let target = scanner.target()?;
        let after = scanner.attempt(|ahead| {
            let is_apart = ahead.skip_gaps();
            let could_be_label = ahead
                .0
                .split_at_checked(1)
                .is_some_and(|(next, rest)| self.find(next).is_some() && !Scanner(rest).is_done());
            if is_apart && could_be_label && (is_single || before.is_some()) {
                return None;
            }
            ahead.sign_after_target()
        });
        let sign = match (before, after) {
            // A dash may only stand between the label and its clue.
            (Some(Sign::Subtract), None) if is_single => None,
            (None | Some(Sign::Subtract), Some(sign)) | (Some(sign), None) => Some(sign),
            (Some(_), Some(_)) => return None,
            (None, None) => {
                scanner.character(|found| matches!(found, '=' | '?' | '!'));
                None
            }
        };
        let dash = match (before, after) {
            (Some(Sign::Subtract), Some(_)) => Dash::Separator,
            (Some(Sign::Subtract), None) => Dash::Minus,
            _ => Dash::None,
        };
        Some(TypedClue { label, sign, target, dash })
    }

    fn label<'text>(&self, scanner: &mut Scanner<'text>) -> Option<&'text str> {
        let whole = |ahead: &mut Scanner<'text>| Some(ahead.run(super::is_in_label));
        if let Some(known) = scanner.attempt(|ahead| whole(ahead).filter(|label| self.find(label).is_some())) {
            return Some(known);
        }
        // It may run on into its clue, as in A3+ and Bx24.
        let start = scanner.0;
        let letters = scanner.run(char::is_alphabetic);
        let symbol =
            start.chars().next().filter(|first| !first.is_alphanumeric()).map(|first| &start[..first.len_utf8()]);
        let label = match letters.strip_suffix(['x', 'X']) {
            _ if symbol.is_some() => symbol.filter(|symbol| self.find(symbol).is_some())?,
            _ if letters.is_empty() => scanner.run(|found| found.is_ascii_digit()),
            Some(shorter) if self.find(letters).is_none() && self.find(shorter).is_some() => shorter,
            _ => letters,
        };
        scanner.0 = &start[label.len()..];
        Some(label).filter(|label| (1..=LONGEST_LABEL).contains(&label.chars().count()))
    }
}

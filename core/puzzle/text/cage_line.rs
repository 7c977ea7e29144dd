//! One line of a list of cages, taken apart.

use super::is_gap;
use super::scanner::Scanner;
use crate::puzzle::Sign;

/// A square that a list names. It may lie off any board.
pub(super) type RowAndColumn = (u8, u8);

/// How a list names its squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SquareNaming {
    /// Squares are named as `B3` or `r3c2`. Their rows and columns are kept counting from 0.
    Letters,
    /// Squares are named as `3,2`. Their rows and columns are kept as they were written.
    Numbers,
}

/// The kinds of thing that a line is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LinePart {
    Target,
    Sign,
    Square,
    Colon,
    /// A `?`, for a hidden sign.
    Question,
    /// A `!`, for a single square.
    Exclamation,
}

/// All that was found on one line, which may or may not be a cage.
#[derive(Default)]
pub(super) struct CageLine {
    pub targets: Vec<u64>,
    pub signs: Vec<Sign>,
    /// The squares that the line names.
    pub places: Vec<RowAndColumn>,
    /// The line has words or marks that are no part of a cage.
    pub has_strays: bool,
    /// The line has a square such as `r3c2`, which says which number is the row.
    pub names_rows: bool,
    /// The kinds of the parts, from left to right.
    order: Vec<LinePart>,
}

impl CageLine {
    pub fn of(text: &str, naming: SquareNaming) -> Self {
        let mut line = Self::default();
        let mut scanner = Scanner::after_bullet(text);
        if !scanner.skip_list_number() {
            skip_cage_heading(&mut scanner);
        }
        while !scanner.is_done() {
            let marks = scanner.take_while(|found| is_gap(found) || matches!(found, ':' | '=' | '!' | '?' | '→'));
            line.order.extend(marks.chars().filter_map(|mark| match mark {
                ':' => Some(LinePart::Colon),
                '?' => Some(LinePart::Question),
                '!' => Some(LinePart::Exclamation),
                _ => None,
            }));
            line.take_part(&mut scanner, naming);
        }
        line
    }

    /// Reads the next square, target or sign, or skips whatever else comes next.
    fn take_part(&mut self, scanner: &mut Scanner, naming: SquareNaming) {
        let by_numbers = naming == SquareNaming::Numbers;
        let pair = if by_numbers { scanner.attempt(two_numbers) } else { None };
        if let Some(place) = pair {
            self.add_place(place);
        } else if let Some(target) = scanner.target() {
            self.targets.push(target);
            self.order.push(LinePart::Target);
            // A row of a spreadsheet is no cage.
            self.has_strays |= by_numbers && is_before_another_number(*scanner);
        } else if let Some(sign) = scanner.sign() {
            self.signs.push(sign);
            self.order.push(LinePart::Sign);
        } else if let Some(place) = scanner.attempt(row_and_column) {
            self.add_place(place);
            self.names_rows = true;
            self.has_strays |= by_numbers;
        } else if let Some(place) = scanner.attempt(letter_and_row) {
            self.add_place(place);
            self.has_strays |= by_numbers;
        } else if scanner.skip_stray() {
            self.has_strays = true;
        }
    }

    fn add_place(&mut self, place: RowAndColumn) {
        self.places.push(place);
        self.order.push(LinePart::Square);
    }

    /// Takes out the first of this sign, which was only a bullet or a separator.
    pub fn drop_sign(&mut self, mark: Sign) {
        let Some(index) = self.signs.iter().position(|&sign| sign == mark) else { return };
        self.signs.remove(index);
        let mut in_order = (0..self.order.len()).filter(|&at| self.order[at] == LinePart::Sign);
        if let Some(at) = in_order.nth(index) {
            self.order.remove(at);
        }
    }

    /// Whether the line has one target, at most one sign, some squares, and nothing else.
    pub fn is_cage(&self) -> bool {
        self.targets.len() == 1 && self.signs.len() <= 1 && !self.places.is_empty() && !self.has_strays
    }

    /// Whether the line has several squares, but neither a sign nor a `?`.
    pub fn lacks_sign(&self) -> bool {
        self.signs.is_empty() && self.places.len() > 1 && !self.order.contains(&LinePart::Question)
    }

    pub fn has_sign_after_target(&self) -> bool {
        self.after_target().any(|part| part == LinePart::Sign)
    }

    pub fn has_squares_before_target(&self) -> bool {
        self.before_target().any(|part| part == LinePart::Square)
    }

    /// Whether a sign stands before the target, or the `!` that takes its place.
    pub fn has_mark_before_target(&self) -> bool {
        self.before_target().any(|part| matches!(part, LinePart::Sign | LinePart::Exclamation))
    }

    pub fn ends_in_target_and_colon(&self) -> bool {
        self.order.ends_with(&[LinePart::Target, LinePart::Colon])
    }

    pub fn colons_before_target(&self) -> usize {
        colons_up_to_a_square(self.before_target())
    }

    pub fn colons_after_target(&self) -> usize {
        colons_up_to_a_square(self.after_target())
    }

    /// The parts from the target leftwards.
    fn before_target(&self) -> impl Iterator<Item = LinePart> {
        self.order.iter().copied().rev().skip_while(|&part| part != LinePart::Target)
    }

    /// The parts from the target rightwards.
    fn after_target(&self) -> impl Iterator<Item = LinePart> {
        self.order.iter().copied().skip_while(|&part| part != LinePart::Target)
    }
}

fn colons_up_to_a_square(parts: impl Iterator<Item = LinePart>) -> usize {
    parts.take_while(|&part| part != LinePart::Square).filter(|&part| part == LinePart::Colon).count()
}

/// Reads the number of a row or a column, which counts from 1, as an index that counts from 0.
fn line_index(scanner: &mut Scanner) -> Option<u8> {
    scanner.digits().parse::<u8>().ok()?.checked_sub(1)
}

/// Skips a heading such as "Cage 3:".
fn skip_cage_heading(scanner: &mut Scanner) {
    let mut ahead = *scanner;
    if !ahead.take_while(char::is_alphabetic).eq_ignore_ascii_case("cage") {
        return;
    }
    ahead.skip_gaps();
    ahead.take_while(char::is_alphanumeric);
    if ahead.take_if(|found| found == ':').is_some() {
        *scanner = ahead;
    }
}

/// Reads a square such as `2,3`. Whether the numbers count from 0 or from 1 shows only in the whole list.
fn two_numbers(scanner: &mut Scanner) -> Option<RowAndColumn> {
    let short_number = |scanner: &mut Scanner| {
        let digits = scanner.digits();
        if digits.len() <= 2 { digits.parse().ok() } else { None }
    };
    let row = short_number(scanner)?;
    scanner.take_if(|found| found == ',')?;
    scanner.take_while(|found| found == ' ');
    let column = short_number(scanner)?;
    if is_before_another_number(*scanner) { None } else { Some((row, column)) }
}

/// Whether a comma and a digit come next.
fn is_before_another_number(scanner: Scanner) -> bool {
    matches!(scanner.rest.as_bytes(), [b',', b'0'..=b'9', ..])
}

/// Reads a square such as `r2c3`.
fn row_and_column(scanner: &mut Scanner) -> Option<RowAndColumn> {
    scanner.take_if(|found| found.eq_ignore_ascii_case(&'r'))?;
    let row = line_index(scanner)?;
    scanner.take_if(|found| found.eq_ignore_ascii_case(&'c'))?;
    Some((row, line_index(scanner)?))
}

/// Reads a square such as `B3`, taking the letter for its column.
fn letter_and_row(scanner: &mut Scanner) -> Option<RowAndColumn> {
    let letter = scanner.take_if(|found| found.is_ascii_alphabetic())?;
    Some((line_index(scanner)?, letter.to_ascii_lowercase() as u8 - b'a'))
}

//! One line of a list of cages, taken apart.

use super::is_gap;
use super::scanner::Scanner;
use crate::puzzle::Sign;

/// A row and a column. It may lie off any board.
pub(super) type Place = (u8, u8);

/// How a list names its squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Naming {
    /// As `B3` or `r3c2`. These places count from 0.
    Letters,
    /// As `3,2`. These places are as they were written.
    Numbers,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Target,
    Sign,
    Place,
    Colon,
    /// A `?`, for a hidden sign.
    Question,
    /// A `!`, for a single square.
    Exclamation,
}

#[derive(Default)]
pub(super) struct CageLine {
    pub targets: Vec<u64>,
    pub signs: Vec<Sign>,
    pub places: Vec<Place>,
    /// It has words or marks that are no part of a cage.
    pub has_strays: bool,
    /// It has a square such as `r3c2`, which says which number is the row.
    pub names_rows: bool,
    order: Vec<Part>,
}

impl CageLine {
    pub fn of(text: &str, naming: Naming) -> Self {
        let (mut line, mut scanner) = (Self::default(), Scanner::of_line(text));
        scanner.attempt(Scanner::list_number).or_else(|| scanner.attempt(cage_number));
        while !scanner.is_done() {
            let marks = scanner.run(|found| is_gap(found) || matches!(found, ':' | '=' | '!' | '?' | '→'));
            line.order.extend(marks.chars().filter_map(|mark| match mark {
                ':' => Some(Part::Colon),
                '?' => Some(Part::Question),
                '!' => Some(Part::Exclamation),
                _ => None,
            }));
            line.take_part(&mut scanner, naming);
        }
        line
    }

    fn take_part(&mut self, scanner: &mut Scanner, naming: Naming) {
        let by_numbers = naming == Naming::Numbers;
        let pair = if by_numbers { scanner.attempt(two_numbers) } else { None };
        if let Some(place) = pair {
            self.add_place(place);
        } else if let Some(target) = scanner.target() {
            self.targets.push(target);
            self.order.push(Part::Target);
            // A row of a spreadsheet is no cage.
            self.has_strays |= by_numbers && runs_on(*scanner);
        } else if let Some(sign) = scanner.sign() {
            self.signs.push(sign);
            self.order.push(Part::Sign);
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

    fn add_place(&mut self, place: Place) {
        self.places.push(place);
        self.order.push(Part::Place);
    }

    /// Takes out the first of this sign, which was only a bullet or a separator.
    pub fn drop_sign(&mut self, mark: Sign) {
        let Some(index) = self.signs.iter().position(|&sign| sign == mark) else { return };
        self.signs.remove(index);
        let mut in_order = (0..self.order.len()).filter(|&at| self.order[at] == Part::Sign);
        if let Some(at) = in_order.nth(index) {
            self.order.remove(at);
        }
    }

    pub fn is_cage(&self) -> bool {
        self.targets.len() == 1 && self.signs.len() <= 1 && !self.places.is_empty() && !self.has_strays
    }

    /// A cage of several squares with neither a sign nor a `?`.
    pub fn lacks_sign(&self) -> bool {
        self.signs.is_empty() && self.places.len() > 1 && !self.order.contains(&Part::Question)
    }

    pub fn has_sign_after_target(&self) -> bool {
        self.after_target().any(|part| part == Part::Sign)
    }

    pub fn has_squares_before_target(&self) -> bool {
        self.before_target().any(|part| part == Part::Place)
    }

    /// A sign, or the `!` that takes its place.
    pub fn has_mark_before_target(&self) -> bool {
        self.before_target().any(|part| matches!(part, Part::Sign | Part::Exclamation))
    }

    pub fn ends_in_target_and_colon(&self) -> bool {
        self.order.ends_with(&[Part::Target, Part::Colon])
    }

    pub fn colons_before_target(&self) -> usize {
        colons_up_to_a_square(self.before_target())
    }

    pub fn colons_after_target(&self) -> usize {
        colons_up_to_a_square(self.after_target())
    }

    /// The nearest first.
    fn before_target(&self) -> impl Iterator<Item = Part> {
        self.order.iter().copied().rev().skip_while(|&part| part != Part::Target)
    }

    fn after_target(&self) -> impl Iterator<Item = Part> {
        self.order.iter().copied().skip_while(|&part| part != Part::Target)
    }
}

fn colons_up_to_a_square(parts: impl Iterator<Item = Part>) -> usize {
    parts.take_while(|&part| part != Part::Place).filter(|&part| part == Part::Colon).count()
}

fn index(scanner: &mut Scanner) -> Option<u8> {
    scanner.run(|found| found.is_ascii_digit()).parse::<u8>().ok()?.checked_sub(1)
}

/// As in "Cage 3:".
fn cage_number(scanner: &mut Scanner) -> Option<()> {
    scanner.run(char::is_alphabetic).eq_ignore_ascii_case("cage").then_some(())?;
    scanner.skip_gaps();
    scanner.run(char::is_alphanumeric);
    scanner.character(|found| found == ':').map(drop)
}

/// As in 2,3. Whether they count from 0 or from 1 shows only in the whole list.
fn two_numbers(scanner: &mut Scanner) -> Option<Place> {
    let number = |scanner: &mut Scanner| {
        Some(scanner.run(|found| found.is_ascii_digit())).filter(|run| run.len() <= 2)?.parse().ok()
    };
    let row = number(scanner)?;
    scanner.character(|found| found == ',')?;
    scanner.run(|found| found == ' ');
    Some((row, number(scanner)?)).filter(|_| !runs_on(*scanner))
}

fn runs_on(scanner: Scanner) -> bool {
    matches!(scanner.0.as_bytes(), [b',', b'0'..=b'9', ..])
}

/// As in r2c3.
fn row_and_column(scanner: &mut Scanner) -> Option<Place> {
    let mut after =
        |letter: char| scanner.character(|found| found.eq_ignore_ascii_case(&letter)).and_then(|_| index(scanner));
    after('r').zip(after('c'))
}

fn letter_and_row(scanner: &mut Scanner) -> Option<Place> {
    let letter = scanner.character(|found| found.is_ascii_alphabetic())?;
    Some((index(scanner)?, letter.to_ascii_lowercase() as u8 - b'a'))
}

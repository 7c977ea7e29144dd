//! One cage a line: `11 + A1 A2`, where the letter is the column.

use std::collections::BTreeSet;

use super::scanner::Scanner;
use super::{Line, is_gap, stated_size};
use crate::puzzle::{Fault, Puzzle, Sign, Square, Squares, WrittenCage, checked_size};

/// A row and a column, from 0. It may lie off any board.
type Place = (u8, u8);

#[derive(Default)]
struct Parts {
    targets: Vec<u64>,
    signs: Vec<Sign>,
    places: Vec<Place>,
    has_strays: bool,
}

impl Parts {
    fn of(line: &str) -> Self {
        let (mut parts, mut scanner) = (Self::default(), Scanner::of_line(line));
        scanner.attempt(Scanner::list_number).or_else(|| scanner.attempt(cage_number));
        while !scanner.is_done() {
            scanner.run(|found| is_gap(found) || matches!(found, ':' | '=' | '!' | '?' | '→'));
            if let Some(target) = scanner.target() {
                parts.targets.push(target);
                let colon = |ahead: &mut Scanner| ahead.character(|found| found == ':').map(|_| Sign::Divide);
                // In "2:: A1 A2" the first colon is the sign. One alone might as well stand for a hidden sign.
                parts.signs.extend(scanner.attempt(|ahead| colon(ahead).and(colon(ahead))));
            } else if let Some(sign) = scanner.sign() {
                parts.signs.push(sign);
            } else if let Some(place) = scanner.attempt(row_and_column).or_else(|| scanner.attempt(letter_and_row)) {
                parts.places.push(place);
            } else if scanner.skip_stray() {
                parts.has_strays = true;
            }
        }
        parts
    }

    fn is_cage(&self) -> bool {
        self.targets.len() == 1 && self.signs.len() <= 1 && !self.places.is_empty() && !self.has_strays
    }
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

/// `None` when the text is not in this form.
pub(super) fn read(lines: &[Line]) -> Option<Result<Puzzle, Fault>> {
    let mut lines: Vec<(&Line, Parts)> = lines.iter().map(|line| (line, Parts::of(line.text))).collect();
    // A dash or a star that every cage has, and some beside their sign, is a bullet or a separator.
    for mark in [Sign::Subtract, Sign::Multiply] {
        let cages =
            || lines.iter().map(|(_, parts)| parts).filter(|parts| !parts.places.is_empty() && !parts.has_strays);
        if cages().all(|parts| parts.signs.contains(&mark)) && cages().any(|parts| parts.signs.len() > 1) {
            for (_, parts) in &mut lines {
                parts.signs.iter().position(|&sign| sign == mark).map(|at| parts.signs.remove(at));
            }
        }
    }
    (lines.iter().filter(|(_, parts)| parts.is_cage()).count() >= 2).then(|| assemble(&lines))
}

fn assemble(lines: &[(&Line, Parts)]) -> Result<Puzzle, Fault> {
    let headings = lines.iter().take_while(|(_, parts)| !parts.is_cage());
    let places: BTreeSet<Place> = lines.iter().flat_map(|(_, parts)| &parts.places).copied().collect();
    let size = checked_size(
        headings.filter_map(|(line, _)| stated_size(line.text)).last().unwrap_or_else(|| likeliest_size(&places)),
    )?;
    let (mut cages, mut covered) = (Vec::new(), Squares::NONE);
    for (line, parts) in lines {
        let on_line = |fault: Fault| Fault::OnLine(line.number, fault.into());
        if !parts.is_cage() {
            // A title may well name one square, as in "Page B7".
            if parts.places.len() > usize::from(parts.has_strays) {
                return Err(on_line(Fault::UnreadableCage));
            }
            continue;
        }
        let mut squares = Squares::NONE;
        for &(row, column) in &parts.places {
            if row.max(column) >= size {
                return Err(on_line(Fault::OffTheGrid { row, column, size }));
            }
            let square = Square::at(row, column);
            if (covered | squares).contains(square) {
                return Err(on_line(Fault::ListedTwice(square)));
            }
            squares |= Squares::only(square);
        }
        covered |= squares;
        let cage = WrittenCage { squares, sign: parts.signs.first().copied(), target: parts.targets.first().copied() };
        cages.push(cage.checked().map_err(on_line)?);
    }
    Puzzle::new(size, cages)
}

/// The size with the fewest squares left out or off the grid, so that one slip is reported as that slip.
fn likeliest_size(places: &BTreeSet<Place>) -> u64 {
    let slips = |&size: &u8| {
        let inside = places.iter().filter(|&&(row, column)| row.max(column) < size).count();
        usize::from(size).pow(2).abs_diff(inside) + places.len() - inside
    };
    (1..=26).min_by_key(slips).unwrap_or_default().into()
}

//! One cage a line: `11 + A1 A2`, where the letter is the column, or `+ 11 1,1 2,1`, by row and column.
//!
//! Some of what a line means shows only in the whole list: where its numbers count from, whether its letters are rows, and
//! whether a dash or a colon is a sign.

use std::collections::BTreeSet;

use super::cage_line::{CageLine, RowAndColumn, SquareNaming};
use super::passed_over::{TypedPuzzle, looks_like_a_cage};
use super::{TextLine, is_gap, stated_size};
use crate::puzzle::{Cage, Fault, LARGEST_SIZE, Puzzle, Sign, Square, Squares, WrittenCage, checked_size};

/// The fewest repeated squares that make a second list. It is more than a cage or two that were typed twice would
/// repeat.
const FEWEST_REPEATS_OF_A_SECOND_LIST: usize = 7;
/// The largest grid whose columns the letters can name. A list for such a grid is refused for its size.
const LARGEST_NAMED_SIZE: u8 = 26;

/// Reads a list of cages. Returns `None` when the text is not in this form.
pub(super) fn read<'a>(lines: &[TextLine<'a>]) -> Option<Result<TypedPuzzle<'a>, Fault>> {
    let list = CageList::of(lines, SquareNaming::Letters).or_else(|| CageList::of(lines, SquareNaming::Numbers))?;
    Some(list.assemble())
}

/// A text that is read as a list of cages.
struct CageList<'a> {
    /// Every line of the text, with what was found on it.
    lines: Vec<(TextLine<'a>, CageLine)>,
    stated: Option<SizeOnLine>,
}

/// A size that the text states.
#[derive(Clone, Copy)]
struct SizeOnLine {
    line_number: usize,
    size: u64,
}

impl<'a> CageList<'a> {
    /// Takes each line apart, and then settles what only the whole list shows. Returns `None` unless at least two lines are cages.
    fn of(lines: &[TextLine<'a>], naming: SquareNaming) -> Option<Self> {
        let lines = lines.iter().map(|&line| (line, CageLine::of(line.text, naming))).collect();
        let mut list = Self { lines, stated: None };
        list.drop_bullets();
        if list.cages().count() < 2 {
            return None;
        }
        list.read_colons();
        list.stated = list.size_in_headings();
        if naming == SquareNaming::Numbers {
            let counts_from_zero = list.places().iter().any(|&(row, column)| row == 0 || column == 0);
            if !counts_from_zero {
                list.change_places(|(row, column)| (row - 1, column - 1));
            }
        } else if let Some(header) = list.solver_header() {
            list.change_places(|(row, column)| (column, row));
            list.stated = Some(header);
        }
        Some(list)
    }

    /// The last size that is stated above the first cage.
    fn size_in_headings(&self) -> Option<SizeOnLine> {
        let headings = self.lines.iter().take_while(|(_, parts)| !parts.is_cage());
        headings
            .filter_map(|(line, _)| Some(SizeOnLine { line_number: line.number, size: stated_size(line.text)? }))
            .last()
    }

    /// The lines that are cages.
    fn cages(&self) -> impl Iterator<Item = &CageLine> + Clone {
        self.lines.iter().map(|(_, parts)| parts).filter(|parts| parts.is_cage())
    }

    /// The squares that any line names, even a line that cannot be read.
    fn places(&self) -> BTreeSet<RowAndColumn> {
        self.lines.iter().flat_map(|(_, parts)| &parts.places).copied().collect()
    }

    fn change_places(&mut self, change: impl Fn(RowAndColumn) -> RowAndColumn) {
        for place in self.lines.iter_mut().flat_map(|(_, parts)| &mut parts.places) {
            *place = change(*place);
        }
    }

    /// Drops a dash or a star that every cage has, and some beside their sign, since that is a bullet or a separator.
    fn drop_bullets(&mut self) {
        for mark in [Sign::Subtract, Sign::Multiply] {
            let all = self.lines.iter().map(|(_, parts)| parts);
            let mut cages = all.filter(|parts| !parts.places.is_empty() && !parts.has_strays);
            if cages.clone().all(|parts| parts.signs.contains(&mark)) && cages.any(|parts| parts.signs.len() > 1) {
                for (_, parts) in &mut self.lines {
                    parts.drop_sign(mark);
                }
            }
        }
    }

    /// A colon where the sign should be is ÷. But a list may also have one between every clue and its squares, as in
    /// `3+: A1 B1`, so it is only a colon more than the cages with signs have.
    fn read_colons(&mut self) {
        let signed = self.cages().filter(|cage| !cage.signs.is_empty());
        let has_signs_first = !signed.clone().any(CageLine::has_sign_after_target);
        let usual_before = signed.clone().map(CageLine::colons_before_target).min();
        let all_have_one_after = self.cages().all(|cage| cage.colons_after_target() > 0);
        let usual_after = signed.map(CageLine::colons_after_target).min().unwrap_or(usize::from(all_have_one_after));
        for (_, cage) in self.lines.iter_mut().filter(|(_, parts)| parts.is_cage() && parts.lacks_sign()) {
            let has_one_before =
                has_signs_first && usual_before.is_some_and(|usual| cage.colons_before_target() > usual);
            if has_one_before || cage.colons_after_target() > usual_after || cage.ends_in_target_and_colon() {
                cage.signs.push(Sign::Divide);
            }
        }
    }

    /// Solvers' files share a form with a line such as `# 6`, and each cage's sign first. There the letter is the row.
    /// Returns the size in that line, if the list is in this form.
    fn solver_header(&self) -> Option<SizeOnLine> {
        let is_in_order = |cage: &CageLine| !cage.has_sign_after_target() && !cage.has_squares_before_target();
        let is_in_form = self.cages().all(|cage| is_in_order(cage) && !cage.names_rows);
        if !is_in_form || !self.cages().any(CageLine::has_mark_before_target) {
            return None;
        }
        let likeliest = likeliest_size(&self.places());
        let mut first_plausible = None;
        for (line, _) in &self.lines {
            let Some(after_hash) = line.text.strip_prefix('#') else { continue };
            let Ok(size) = after_hash.trim_start_matches(is_gap).parse::<u8>() else { continue };
            let header = SizeOnLine { line_number: line.number, size: size.into() };
            if header.size == likeliest {
                return Some(header);
            }
            // A title such as #7 has no space, and is no size unless it fits.
            if first_plausible.is_none() && after_hash.starts_with(is_gap) && checked_size(header.size).is_ok() {
                first_plausible = Some(header);
            }
        }
        first_plausible
    }

    /// Makes the puzzle of the list's cages.
    fn assemble(&self) -> Result<TypedPuzzle<'a>, Fault> {
        if let Some(line_number) = self.start_of_second_list() {
            return Err(Fault::SeveralPuzzles(line_number));
        }
        let size = self.size()?;
        let mut cages = Vec::new();
        let mut covered = Squares::NONE;
        let mut passed_over = Vec::new();
        for (line, parts) in &self.lines {
            if parts.is_cage() {
                let cage = cage_of(parts, size, covered).map_err(|fault| fault.on_line(line.number))?;
                covered |= cage.squares;
                cages.push(cage);
                continue;
            }
            // A title may well name one square, as in "Page B7".
            let could_be_a_title = parts.places.is_empty() || (parts.places.len() == 1 && parts.has_strays);
            if !could_be_a_title {
                return Err(Fault::UnreadableCage.on_line(line.number));
            }
            passed_over.push(*line);
        }
        if let Some(line_number) = self.line_meant_for(Squares::board(size) - covered) {
            return Err(Fault::UnreadableCage.on_line(line_number));
        }
        Ok(TypedPuzzle { puzzle: Puzzle::new(size, cages)?, passed_over })
    }

    /// The size that the text states, or else the one that best fits its squares.
    fn size(&self) -> Result<u8, Fault> {
        let places = self.places();
        let Some(stated) = self.stated else { return checked_size(likeliest_size(&places)) };
        match size_filled_by(&places) {
            Some(found) if stated.size != found as u64 => {
                Err(Fault::StatedSize { stated: stated.size, found }.on_line(stated.line_number))
            }
            _ => checked_size(stated.size),
        }
    }

    /// The number of the line after cages that fill a grid, when those that follow go over much of that grid again.
    fn start_of_second_list(&self) -> Option<usize> {
        let mut first_list = BTreeSet::new();
        let mut is_full = false;
        let mut after_last_cage = 0;
        for (index, (_, parts)) in self.lines.iter().enumerate() {
            if !parts.is_cage() {
                continue;
            }
            if parts.places.iter().any(|place| first_list.contains(place)) {
                let later = self.lines[index..].iter().flat_map(|(_, parts)| &parts.places);
                let repeats: BTreeSet<&RowAndColumn> = later.filter(|place| first_list.contains(*place)).collect();
                if !is_full || repeats.len() < FEWEST_REPEATS_OF_A_SECOND_LIST {
                    return None;
                }
                let (line, _) = self.lines[after_last_cage];
                return Some(line.number);
            }
            first_list.extend(parts.places.iter().copied());
            is_full |= size_filled_by(&first_list).is_some();
            after_last_cage = index + 1;
        }
        None
    }

    /// The number of the line that could not be read, and so left these squares in no cage. That is a line which names any
    /// of them, or else one that looks like a cage, or else one with a digit that stands among the cages.
    fn line_meant_for(&self, missing: Squares) -> Option<usize> {
        if missing.is_empty() {
            return None;
        }
        let is_missing =
            |&(row, column): &RowAndColumn| row.max(column) < LARGEST_SIZE && missing.contains(Square::at(row, column));
        let naming_one = self.lines.iter().find(|(_, parts)| parts.places.iter().any(is_missing));
        let first = self.lines.iter().position(|(_, parts)| parts.is_cage())?;
        let last = self.lines.iter().rposition(|(_, parts)| parts.is_cage())?;
        let is_unread =
            |(line, parts): &&(TextLine, CageLine)| !parts.is_cage() && line.text.contains(char::is_numeric);
        let like_a_cage = || self.lines.iter().filter(is_unread).find(|(line, _)| looks_like_a_cage(line.text));
        let among_the_cages = || self.lines[first..last].iter().find(is_unread);
        let (line, _) = naming_one.or_else(like_a_cage).or_else(among_the_cages)?;
        Some(line.number)
    }
}

/// The cage on one line. Its squares must be on the board, and not `covered` by an earlier cage.
fn cage_of(parts: &CageLine, size: u8, covered: Squares) -> Result<Cage, Fault> {
    let mut squares = Squares::NONE;
    for &(row, column) in &parts.places {
        if row >= size || column >= size {
            return Err(Fault::OffTheGrid { row, column, size });
        }
        let square = Square::at(row, column);
        if (covered | squares).contains(square) {
            return Err(Fault::ListedTwice(square));
        }
        squares |= Squares::only(square);
    }
    WrittenCage { squares, sign: parts.signs.first().copied(), target: parts.targets.first().copied() }.checked()
}

/// The size of the grid whose squares are exactly these.
fn size_filled_by(places: &BTreeSet<RowAndColumn>) -> Option<usize> {
    let size = places.len().isqrt();
    let is_a_size = size * size == places.len() && checked_size(size as u64).is_ok();
    let are_all_inside = || places.iter().all(|&(row, column)| usize::from(row.max(column)) < size);
    if is_a_size && are_all_inside() { Some(size) } else { None }
}

/// The size with the fewest squares left out or off the grid, so that one slip is reported as that slip.
fn likeliest_size(places: &BTreeSet<RowAndColumn>) -> u64 {
    let slips = |&size: &u8| {
        let inside = places.iter().filter(|&&(row, column)| row.max(column) < size).count();
        usize::from(size).pow(2).abs_diff(inside) + places.len() - inside
    };
    (1..=LARGEST_NAMED_SIZE).min_by_key(slips).unwrap_or_default().into()
}

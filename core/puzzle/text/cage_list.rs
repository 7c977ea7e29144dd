//! One cage a line: `11 + A1 A2`, where the letter is the column, or `+ 11 1,1 2,1`, by row and column.
//!
//! Some of what a line means shows only in the whole list: where its numbers count from, whether its letters are rows, and
//! whether a dash or a colon is a sign.

use std::collections::BTreeSet;

use super::cage_line::{CageLine, Naming, Place};
use super::passed_over::{Typed, looks_like_a_cage};
use super::{Line, is_gap, stated_size};
use crate::puzzle::{Fault, LARGEST_SIZE, Puzzle, SMALLEST_SIZE, Sign, Square, Squares, WrittenCage, checked_size};

/// More squares than a cage or two that were typed twice would repeat.
const FEWEST_REPEATS_OF_A_SECOND_LIST: usize = 7;

/// `None` when the text is not in this form.
pub(super) fn read<'a>(lines: &[Line<'a>]) -> Option<Result<Typed<'a>, Fault>> {
    let list = List::of(lines, Naming::Letters).or_else(|| List::of(lines, Naming::Numbers))?;
    Some(list.assemble())
}

struct List<'a> {
    lines: Vec<(Line<'a>, CageLine)>,
    /// The size that the text gives, after the number of its line.
    stated: Option<(usize, u64)>,
}

impl<'a> List<'a> {
    /// `None` unless at least two lines are cages.
    fn of(lines: &[Line<'a>], naming: Naming) -> Option<Self> {
        let lines = lines.iter().map(|&line| (line, CageLine::of(line.text, naming))).collect();
        let mut list = Self { lines, stated: None };
        list.drop_bullets();
        list.cages().nth(1)?;
        list.read_colons();
        let headings = list.lines.iter().take_while(|(_, parts)| !parts.is_cage());
        list.stated = headings.filter_map(|(line, _)| Some((line.number, stated_size(line.text)?))).last();
        if naming == Naming::Numbers {
            if !list.places().iter().any(|&(row, column)| row.min(column) == 0) {
                list.change_places(|(row, column)| (row - 1, column - 1));
            }
        } else if let Some(header) = list.solver_header() {
            list.change_places(|(row, column)| (column, row));
            list.stated = Some(header);
        }
        Some(list)
    }

    fn cages(&self) -> impl Iterator<Item = &CageLine> + Clone {
        self.lines.iter().map(|(_, parts)| parts).filter(|parts| parts.is_cage())
    }

    /// Those of every line, even one that cannot be read.
    fn places(&self) -> BTreeSet<Place> {
        self.lines.iter().flat_map(|(_, parts)| &parts.places).copied().collect()
    }

    fn change_places(&mut self, change: impl Fn(Place) -> Place) {
        for place in self.lines.iter_mut().flat_map(|(_, parts)| &mut parts.places) {
            *place = change(*place);
        }
    }

    /// A dash or a star that every cage has, and some beside their sign, is a bullet or a separator.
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
        let of_every_cage = self.cages().all(|cage| cage.colons_after_target() > 0);
        let usual_after = signed.map(CageLine::colons_after_target).min().unwrap_or(of_every_cage.into());
        for (_, cage) in self.lines.iter_mut().filter(|(_, parts)| parts.is_cage() && parts.lacks_sign()) {
            let has_one_before =
                has_signs_first && usual_before.is_some_and(|usual| cage.colons_before_target() > usual);
            if has_one_before || cage.colons_after_target() > usual_after || cage.ends_in_target_and_colon() {
                cage.signs.push(Sign::Divide);
            }
        }
    }

    /// Solvers' files share a form with a line such as `# 6`, and each cage's sign first. There the letter is the row.
    /// Returns that line's number and its size.
    fn solver_header(&self) -> Option<(usize, u64)> {
        let is_in_order = |cage: &CageLine| !cage.has_sign_after_target() && !cage.has_squares_before_target();
        let is_in_form = self.cages().all(|cage| is_in_order(cage) && !cage.names_rows);
        if !is_in_form || !self.cages().any(CageLine::has_mark_before_target) {
            return None;
        }
        let headers = self.lines.iter().filter_map(|(line, _)| {
            let after_hash = line.text.strip_prefix('#')?;
            let size: u8 = after_hash.trim_start_matches(is_gap).parse().ok()?;
            Some((line.number, size, after_hash.starts_with(is_gap)))
        });
        let likeliest = likeliest_size(&self.places());
        let fitting = headers.clone().find(|&(_, size, _)| u64::from(size) == likeliest);
        // A title such as #7 has no space, and is no size unless it fits.
        let spaced = || {
            headers.clone().find(|&(_, size, has_space)| has_space && (SMALLEST_SIZE..=LARGEST_SIZE).contains(&size))
        };
        fitting.or_else(spaced).map(|(line, size, _)| (line, size.into()))
    }

    fn assemble(&self) -> Result<Typed<'a>, Fault> {
        if let Some(line) = self.start_of_second_list() {
            return Err(Fault::SeveralPuzzles(line));
        }
        let size = self.size()?;
        let (mut cages, mut covered, mut passed_over) = (Vec::new(), Squares::NONE, Vec::new());
        for (line, parts) in &self.lines {
            let on_line = |fault: Fault| Fault::OnLine(line.number, fault.into());
            if !parts.is_cage() {
                // A title may well name one square, as in "Page B7".
                if parts.places.len() > usize::from(parts.has_strays) {
                    return Err(on_line(Fault::UnreadableCage));
                }
                passed_over.push(*line);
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
            let cage =
                WrittenCage { squares, sign: parts.signs.first().copied(), target: parts.targets.first().copied() };
            cages.push(cage.checked().map_err(on_line)?);
        }
        if let Some(line) = self.line_meant_for(Squares::board(size) - covered) {
            return Err(Fault::OnLine(line, Fault::UnreadableCage.into()));
        }
        Ok(Typed { puzzle: Puzzle::new(size, cages)?, passed_over })
    }

    fn size(&self) -> Result<u8, Fault> {
        let places = self.places();
        match (self.stated, size_filled_by(&places)) {
            (Some((line, stated)), Some(found)) if stated != found as u64 => {
                Err(Fault::OnLine(line, Fault::StatedSize { stated, found }.into()))
            }
            (Some((_, stated)), _) => checked_size(stated),
            (None, _) => checked_size(likeliest_size(&places)),
        }
    }

    /// The line after cages that fill a grid, when those that follow go over much of it again.
    fn start_of_second_list(&self) -> Option<usize> {
        let (mut first, mut is_full) = (BTreeSet::new(), false);
        for (index, (_, parts)) in self.lines.iter().enumerate().filter(|(_, (_, parts))| parts.is_cage()) {
            if parts.places.iter().any(|place| first.contains(place)) {
                let later = self.lines[index..].iter().flat_map(|(_, parts)| &parts.places);
                let repeats: BTreeSet<&Place> = later.filter(|place| first.contains(*place)).collect();
                let last_cage = self.lines[..index].iter().rposition(|(_, parts)| parts.is_cage())?;
                let is_a_list = is_full && repeats.len() >= FEWEST_REPEATS_OF_A_SECOND_LIST;
                return is_a_list.then_some(self.lines[last_cage + 1].0.number);
            }
            first.extend(parts.places.iter().copied());
            is_full |= size_filled_by(&first).is_some();
        }
        None
    }

    /// The line that could not be read and so left these squares in no cage: one that names any of them, or else one with
    /// a digit that stands among the cages.
    fn line_meant_for(&self, missing: Squares) -> Option<usize> {
        missing.first()?;
        let is_missing =
            |&(row, column): &Place| row.max(column) < LARGEST_SIZE && missing.contains(Square::at(row, column));
        let naming_one = self.lines.iter().find(|(_, parts)| parts.places.iter().any(is_missing));
        let first = self.lines.iter().position(|(_, parts)| parts.is_cage())?;
        let last = self.lines.iter().rposition(|(_, parts)| parts.is_cage())?;
        let is_unread = |(line, parts): &&(Line, CageLine)| !parts.is_cage() && line.text.contains(char::is_numeric);
        let like_a_cage = || self.lines.iter().filter(is_unread).find(|(line, _)| looks_like_a_cage(line.text));
        let among_the_cages = || self.lines[first..last].iter().find(is_unread);
        naming_one.or_else(like_a_cage).or_else(among_the_cages).map(|(line, _)| line.number)
    }
}

/// The size of the grid whose squares are exactly these.
fn size_filled_by(places: &BTreeSet<Place>) -> Option<usize> {
    let size = places.len().isqrt();
    let is_a_size =
        size * size == places.len() && (usize::from(SMALLEST_SIZE)..=usize::from(LARGEST_SIZE)).contains(&size);
    (is_a_size && places.iter().all(|&(row, column)| usize::from(row.max(column)) < size)).then_some(size)
}

/// The size with the fewest squares left out or off the grid, so that one slip is reported as that slip.
fn likeliest_size(places: &BTreeSet<Place>) -> u64 {
    let slips = |&size: &u8| {
        let inside = places.iter().filter(|&&(row, column)| row.max(column) < size).count();
        usize::from(size).pow(2).abs_diff(inside) + places.len() - inside
    };
    (1..=26).min_by_key(slips).unwrap_or_default().into()
}

//! A grid of labels, and a clue for each label.
//!
//! A title can look like a row, and so can a clue. So each run of lines that could be the grid is tried, and the text
//! is a puzzle only if those that work agree.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::bare::{self, PlacedClue};
use super::clues::{Dash, LONGEST_LABEL, Labels, TypedClue};
use super::passed_over::Typed;
use super::scanner::Scanner;
use super::{Line, is_gap, is_in_label, stated_size};
use crate::puzzle::{Cage, Clue, Fault, LARGEST_SIZE, Puzzle, SMALLEST_SIZE, Square, Squares, WrittenCage};

/// The true grid has the most equal neighbours, or nearly. The limit keeps a long text quick.
const MOST_GRIDS_TRIED: usize = 6;

struct Row<'a> {
    labels: Vec<&'a str>,
    /// What stands to the right of them.
    beside: &'a str,
}

impl<'a> Row<'a> {
    /// Up to `most` labels from the start of a line: with gaps between them, or else a character each.
    fn of(line: &'a str, most: usize) -> Self {
        let mut scanner = Scanner(line);
        let mut labels = Vec::new();
        while let Some(label) = scanner.attempt(|ahead| {
            ahead.skip_gaps();
            let label = ahead.run(|found| !is_gap(found));
            (labels.len() < most && !label.is_empty() && label.chars().all(is_in_label)).then_some(label)
        }) {
            labels.push(label);
        }
        let length = |label: &str| label.chars().count();
        match labels[..] {
            [word, ..] if length(word) > LONGEST_LABEL || length(word) == most || labels.len() == 1 => {
                let labels = word.split_inclusive(|_| true).collect();
                Self { labels, beside: line.split_once(word).map_or("", |(_, rest)| rest) }
            }
            _ if labels.iter().any(|label| length(label) > LONGEST_LABEL) => Self { labels: vec![], beside: line },
            _ => Self { labels, beside: scanner.0 },
        }
    }

    /// Its labels, when it has nothing else.
    fn alone(line: &'a str) -> Vec<&'a str> {
        let row = Self::of(line, usize::MAX);
        if row.beside.is_empty() { row.labels } else { vec![] }
    }
}

struct Grid<'a> {
    /// The index of its first line.
    start: usize,
    rows: Vec<Row<'a>>,
    labels: Labels<'a>,
}

pub(super) fn read<'a>(lines: &[Line<'a>]) -> Result<Typed<'a>, Fault> {
    let sizes = usize::from(SMALLEST_SIZE)..=usize::from(LARGEST_SIZE);
    let places = sizes.flat_map(|size| (0..lines.len()).map(move |start| (start, size)));
    let mut places: Vec<_> = places
        .filter_map(|(start, size)| Some((Reverse(Grid::at(lines, start, size)?.joins()), start, size)))
        .collect();
    places.sort_unstable();
    let grids = places.into_iter().take(MOST_GRIDS_TRIED).filter_map(|(_, start, size)| Grid::at(lines, start, size));
    let readings: Vec<(Grid, Result<Typed, Fault>)> = grids
        .map(|grid| {
            let reading = grid.read(lines);
            (grid, reading)
        })
        .collect();

    let sound = readings.iter().filter_map(|(grid, reading)| Some((grid, reading.as_ref().ok()?)));
    // Almost any two numbers could be a clue with a hidden sign, so a reading that needs none comes first.
    let fewest_hidden = sound.clone().map(|(_, typed)| typed.puzzle.hidden_cages().count().min(1)).min();
    let mut sound = sound.filter(|(_, typed)| Some(typed.puzzle.hidden_cages().count().min(1)) == fewest_hidden);
    if let Some((grid, typed)) = sound.next() {
        return match sound.find(|(_, other)| other.puzzle.code() != typed.puzzle.code()) {
            Some((other, _)) => Err(Fault::TwoGrids(lines[grid.start].number, lines[other.start].number)),
            None => Ok(typed.clone()),
        };
    }
    let likeliest = readings.into_iter().next();
    match (likeliest, misshapen(lines)) {
        (Some((grid, reading)), Some((squares, _))) if grid.rows.len().pow(2) >= squares => reading,
        (_, Some((_, fault))) => Err(fault),
        (Some((_, reading)), None) => reading,
        (None, None) => Err(Fault::NoPuzzle),
    }
}

/// What is wrong with the largest block of rows, with the number of labels in it. `None` when there is no such block.
fn misshapen(lines: &[Line]) -> Option<(usize, Fault)> {
    let is_clue = |text| Labels(BTreeMap::new()).clues_in(text).is_some_and(|clues| clues[0].sign.is_some());
    let widths: Vec<(usize, usize)> = lines
        .iter()
        .map(|line| (line.number, if is_clue(line.text) { 0 } else { Row::alone(line.text).len() }))
        .collect();
    let count = |block: &[(usize, usize)]| block.iter().map(|&(_, width)| width).sum::<usize>();
    let block = widths.split(|&(_, width)| width < SMALLEST_SIZE.into()).max_by_key(|block| count(block))?;
    let mut tally = BTreeMap::<usize, usize>::new();
    for &(_, width) in block {
        *tally.entry(width).or_default() += 1;
    }
    let (usual, rows) = tally.into_iter().max_by_key(|&(_, rows)| rows).filter(|&(_, rows)| rows >= 2)?;
    // With enough rows besides, an odd first line is a title.
    let block = if block[0].1 != usual && block.len() > usual { &block[1..] } else { block };
    let fault = match block.iter().find(|&&(_, width)| width != usual) {
        _ if usual > LARGEST_SIZE.into() => Fault::Size(usual as u64),
        Some(&(line, found)) if rows < usual => Fault::OnLine(line, Fault::RowLength { found, usual }.into()),
        _ if rows == usual => return None,
        _ => Fault::OnLine(block[0].0, Fault::NotSquare { rows, columns: usual }.into()),
    };
    // A grid with a row too many holds a square one, which is not what was meant.
    Some((count(block), fault))
}

impl<'a> Grid<'a> {
    fn at(lines: &[Line<'a>], start: usize, size: usize) -> Option<Self> {
        let row = |line: &Line<'a>| Some(Row::of(line.text, size)).filter(|row| row.labels.len() == size);
        let rows: Vec<Row> = lines.get(start..start + size)?.iter().map(row).collect::<Option<_>>()?;
        let mut labels = Labels(BTreeMap::new());
        let squares = Squares::board(size as u8).into_iter();
        for (square, &label) in squares.zip(rows.iter().flat_map(|row| &row.labels)) {
            *labels.0.entry(label).or_default() |= Squares::only(square);
        }
        rows.iter().all(|row| labels.clues_in(row.beside).is_some()).then_some(Self { start, rows, labels })
    }

    /// How many squares touch another with their label.
    fn joins(&self) -> usize {
        let joined = |squares: &Squares| squares.filter(|square| Squares::only(square).neighbours().touches(*squares));
        self.labels.0.values().map(|squares| joined(squares).len()).sum()
    }

    fn read(&self, lines: &[Line<'a>]) -> Result<Typed<'a>, Fault> {
        let size = self.rows.len();
        let (clues, unread) = match self.bare_clues(lines) {
            Some(clues) => (clues?, lines[..self.start].to_vec()),
            None => self.gather_clues(lines)?,
        };
        if let Some(line) = self.row_too_many(&unread) {
            return Err(Fault::OnLine(line, Fault::RowTooMany(size).into()));
        }
        let is_number = |label: &str| label.bytes().all(|byte| byte.is_ascii_digit());
        // Where any number is a label, one with no clue has lost it. It is not a digit placed in the grid.
        let can_place_digits = !clues.keys().any(|label| is_number(label)) && !clues.is_empty();
        let mut cages = Vec::new();
        for (&label, &squares) in &self.labels.0 {
            let in_cage = |fault: Fault| fault.in_cage_called(label);
            let placed =
                label.parse::<u64>().ok().filter(|&digit| can_place_digits && (1..=size as u64).contains(&digit));
            match (clues.get(label), placed) {
                (Some(&(line, sign, target)), _) => {
                    let cage = WrittenCage { squares, sign, target: Some(target) };
                    cages.push(cage.checked().map_err(|fault| Fault::OnLine(line, in_cage(fault).into()))?);
                }
                (None, Some(target)) => {
                    let single = |square: Square| Cage { squares: Squares::only(square), clue: Clue::Given(target) };
                    cages.extend(squares.into_iter().map(single));
                }
                (None, None) => {
                    let names_it = |line: &&Line| {
                        let is_label = |word| self.labels.find(word).is_some_and(|(found, _)| found == label);
                        line.text.split(|found: char| !is_in_label(found)).any(is_label)
                            && line.text.contains(|found: char| found.is_ascii_digit())
                    };
                    let attempt = unread.iter().rfind(names_it);
                    return Err(attempt.map_or_else(
                        || match clues.keys().find(|other| other.eq_ignore_ascii_case(label)) {
                            Some(other) => Fault::NoClueInThisCase(label.into(), (*other).into()),
                            None => Fault::NoClue(label.into()),
                        },
                        |line| Fault::OnLine(line.number, Fault::UnreadableClue(label.into()).into()),
                    ));
                }
            }
        }
        Ok(Typed { puzzle: Puzzle::new(size as u8, cages)?, passed_over: unread })
    }

    /// `None` unless the clues come without labels.
    fn bare_clues(&self, lines: &[Line<'a>]) -> Option<Result<BTreeMap<&'a str, PlacedClue>, Fault>> {
        let (above, below) = (&lines[..self.start], &lines[self.start + self.rows.len()..]);
        let has_signed_clue = |text| self.labels.clues_in(text).into_iter().flatten().any(|clue| clue.sign.is_some());
        let is_labelled = above.iter().any(|line| stated_size(line.text).is_none() && has_signed_clue(line.text))
            || self.rows.iter().any(|row| !row.beside.is_empty());
        let mut labels: Vec<&str> = self.labels.0.keys().copied().collect();
        // Symbols have no order for the clues to follow.
        if !labels.iter().all(|label| label.chars().all(char::is_alphanumeric)) {
            return None;
        }
        let clues =
            bare::clues(below).filter(|clues| !is_labelled && (below.len() > 1 || clues.len() == labels.len()))?;
        labels.sort_by_key(|label| label.len());
        Some(if clues.len() == labels.len() {
            Ok(labels.into_iter().zip(clues).collect())
        } else {
            Err(Fault::BareClueCount { cages: labels.len(), clues: clues.len() })
        })
    }

    /// Each label's clue, and the lines that are neither grid nor clues.
    fn gather_clues(&self, lines: &[Line<'a>]) -> Result<(BTreeMap<&'a str, PlacedClue>, Vec<Line<'a>>), Fault> {
        let (size, mut found, mut unread) = (self.rows.len(), BTreeMap::new(), Vec::new());
        // Where some dashes only separate, one that stands alone is not a minus: that clue has lost its sign.
        let every_clue: Vec<TypedClue> =
            lines.iter().filter_map(|line| self.labels.clues_in(line.text)).flatten().collect();
        let has_separators = every_clue.iter().any(|clue| clue.dash == Dash::Separator);
        let dashed =
            every_clue.iter().filter(|clue| clue.dash == Dash::Minus).filter_map(|clue| self.labels.find(clue.label));
        let dashed: Vec<Squares> = dashed.map(|(_, squares)| squares).collect();
        if dashed.len() == self.labels.0.len() && dashed.iter().any(|squares| squares.len() > 2) {
            return Err(Fault::DashOrMinus);
        }
        let size_and_count = [size.to_string(), self.labels.0.len().to_string()];
        for (index, line) in lines.iter().enumerate() {
            let on_line = |fault: Fault| Fault::OnLine(line.number, fault.into());
            let row = index.checked_sub(self.start).and_then(|row| self.rows.get(row));
            let is_heading = index < self.start && found.is_empty();
            if is_heading && line.text.split(is_gap).filter(|word| !word.is_empty()).eq(&size_and_count) {
                continue;
            }
            let stated = stated_size(line.text).filter(|_| is_heading);
            let is_meant = |clue: &TypedClue| self.labels.find(clue.label).is_some() || clue.sign.is_some();
            let clues = self.labels.clues_in(row.map_or(line.text, |row| row.beside));
            // Where labels are numbers, "4 x 4" could be a clue too.
            let is_size = |clues: &[TypedClue]| matches!(clues, [only] if stated == Some(size as u64) || stated.is_some() && self.labels.find(only.label).is_none());
            let Some(clues) = clues.filter(|clues| clues.iter().any(is_meant) && !is_size(clues)) else {
                if let Some(stated) = stated.filter(|&stated| stated != size as u64) {
                    return Err(on_line(Fault::StatedSize { stated, found: size }));
                }
                unread.extend(row.is_none().then_some(*line));
                continue;
            };
            for TypedClue { label, sign, target, dash } in clues {
                let sign = if dash == Dash::Minus && has_separators { None } else { sign };
                let (label, _) = self.labels.find(label).ok_or_else(|| on_line(Fault::NoSuchCage(label.into())))?;
                let earlier = found.insert(label, (line.number, sign, target));
                if earlier
                    .is_some_and(|(_, earlier_sign, earlier_target)| (earlier_sign, earlier_target) != (sign, target))
                {
                    return Err(on_line(Fault::TwoClues(label.into())));
                }
            }
        }
        Ok((found, unread))
    }

    /// A line outside the grid that is more like one of its rows than like a title.
    fn row_too_many(&self, unread: &[Line<'a>]) -> Option<usize> {
        // A row that was pushed out takes its single squares with it, and leaves their clues unread.
        let clues = unread.iter().filter_map(|line| self.labels.clues_in(line.text)).flatten();
        let orphans: BTreeSet<&str> = clues.map(|clue| clue.label).collect();
        let is_digit = |label: &str| label.parse().is_ok_and(|digit| (1..=self.rows.len()).contains(&digit));
        let is_known = |label: &&str| self.labels.0.contains_key(label) || orphans.contains(label) || is_digit(label);
        let is_row = |labels: Vec<&str>| labels.len() == self.rows.len() && labels.iter().all(is_known);
        let rows: Vec<&Line> = unread.iter().filter(|line| is_row(Row::alone(line.text))).collect();
        let is_the_answer =
            rows.len() == self.rows.len() && rows.iter().all(|row| Row::alone(row.text).into_iter().all(is_digit));
        rows.first().filter(|_| !is_the_answer).map(|line| line.number)
    }
}

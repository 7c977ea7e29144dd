//! One run of lines that is taken for the grid of labels, and the puzzle that the text's clues make of it.

use std::collections::{BTreeMap, BTreeSet};

use super::bare_clues::{self, ClueOnLine};
use super::label_rows::LabelRow;
use super::labelled_clues::{CageLabels, Dash, LabelledClue};
use super::passed_over::TypedPuzzle;
use super::{TextLine, is_gap, is_in_label, stated_size};
use crate::puzzle::{Cage, Clue, Fault, Puzzle, Square, Squares, WrittenCage};

/// A square of labels, a row a line.
pub(super) struct LabelGrid<'a> {
    /// The index of the first row among the text's lines.
    pub start: usize,
    rows: Vec<LabelRow<'a>>,
    labels: CageLabels<'a>,
}

/// The clues that a text has for one grid.
#[derive(Default)]
struct GridClues<'a> {
    by_label: BTreeMap<&'a str, ClueOnLine>,
    /// The lines that are neither grid nor clues.
    unread: Vec<TextLine<'a>>,
}

impl<'a> LabelGrid<'a> {
    /// Reads `size` lines from `start` on. Returns `None` unless each has that many labels, with only clues beside them.
    pub fn at(lines: &[TextLine<'a>], start: usize, size: usize) -> Option<Self> {
        let mut rows = Vec::new();
        for line in lines.get(start..start + size)? {
            let row = LabelRow::of(line.text, size);
            if row.labels.len() != size {
                return None;
            }
            rows.push(row);
        }
        let mut labels = CageLabels::default();
        let squares = Squares::board(size as u8).into_iter();
        for (square, &label) in squares.zip(rows.iter().flat_map(|row| &row.labels)) {
            *labels.squares.entry(label).or_default() |= Squares::only(square);
        }
        if rows.iter().any(|row| labels.clues_in(row.beside).is_none()) {
            return None;
        }
        Some(Self { start, rows, labels })
    }

    pub fn size(&self) -> usize {
        self.rows.len()
    }

    /// Whether all of this grid's lines are rows of the other.
    pub fn lies_within(&self, other: &Self) -> bool {
        self.start >= other.start && self.start + self.size() <= other.start + other.size()
    }

    /// How many squares touch another with their label. The more do, the likelier it is that these lines are the grid.
    pub fn squares_with_an_equal_neighbour(&self) -> usize {
        let joined = |cage: &Squares| cage.filter(|square| Squares::only(square).neighbours().touches(*cage));
        self.labels.squares.values().map(|cage| joined(cage).len()).sum()
    }

    /// Reads the puzzle that has this grid. `lines` is the whole text.
    pub fn read(&self, lines: &[TextLine<'a>]) -> Result<TypedPuzzle<'a>, Fault> {
        let clues = match self.read_bare_clues(lines) {
            Some(clues) => clues?,
            None => self.read_labelled_clues(lines)?,
        };
        if let Some(line_number) = self.row_too_many(&clues.unread) {
            return Err(Fault::RowTooMany(self.size()).on_line(line_number));
        }
        // Where any number is a label, one with no clue has lost it. It is not a digit placed in the grid.
        let is_number = |label: &&str| label.bytes().all(|byte| byte.is_ascii_digit());
        let can_place_digits = !clues.by_label.is_empty() && !clues.by_label.keys().any(is_number);
        let mut cages = Vec::new();
        for (&label, &squares) in &self.labels.squares {
            if let Some(clue) = clues.by_label.get(label) {
                let cage = WrittenCage { squares, sign: clue.sign, target: Some(clue.target) };
                cages.push(cage.checked().map_err(|fault| fault.in_cage_called(label).on_line(clue.line_number))?);
            } else if let (Some(digit), true) = (self.as_digit(label), can_place_digits) {
                let single = |square: Square| Cage { squares: Squares::only(square), clue: Clue::Given(digit) };
                cages.extend(squares.into_iter().map(single));
            } else {
                return Err(self.why_no_clue(label, &clues));
            }
        }
        Ok(TypedPuzzle { puzzle: Puzzle::new(self.size() as u8, cages)?, passed_over: clues.unread })
    }

    /// The digit of the puzzle that a label spells, if it is one.
    fn as_digit(&self, label: &str) -> Option<u64> {
        label.parse().ok().filter(|digit| (1..=self.size() as u64).contains(digit))
    }

    /// The likeliest reason why a label has no clue.
    fn why_no_clue(&self, label: &str, clues: &GridClues) -> Fault {
        let is_the_label = |word: &str| self.labels.find(word).is_some_and(|(found, _)| found == label);
        let was_meant_for_it = |line: &&TextLine| {
            line.text.split(|found: char| !is_in_label(found)).any(is_the_label)
                && line.text.contains(|found: char| found.is_ascii_digit())
        };
        if let Some(line) = clues.unread.iter().rfind(was_meant_for_it) {
            Fault::UnreadableClue(label.into()).on_line(line.number)
        } else if let Some(&other) = clues.by_label.keys().find(|other| other.eq_ignore_ascii_case(label)) {
            Fault::NoClueInThisCase(label.into(), other.into())
        } else {
            Fault::NoClue(label.into())
        }
    }

    /// Reads clues that follow the grid without labels. Returns `None` when the clues are not in that form.
    fn read_bare_clues(&self, lines: &[TextLine<'a>]) -> Option<Result<GridClues<'a>, Fault>> {
        let above = &lines[..self.start];
        let below = &lines[self.start + self.size()..];
        let has_signed_clue = |text| self.labels.clues_in(text).into_iter().flatten().any(|clue| clue.sign.is_some());
        let has_clues_above = above.iter().any(|line| stated_size(line.text).is_none() && has_signed_clue(line.text));
        let has_clues_beside = self.rows.iter().any(|row| !row.beside.is_empty());
        let mut labels: Vec<&str> = self.labels.squares.keys().copied().collect();
        // Symbols have no order for the clues to follow.
        let have_an_order = labels.iter().all(|label| label.chars().all(char::is_alphanumeric));
        if has_clues_above || has_clues_beside || !have_an_order {
            return None;
        }
        let clues = bare_clues::read(below)?;
        if clues.len() == labels.len() {
            // So 9 comes before 10, and Z before AA.
            labels.sort_by_key(|label| label.len());
            Some(Ok(GridClues { by_label: labels.into_iter().zip(clues).collect(), unread: above.to_vec() }))
        } else if below.len() > 1 {
            Some(Err(Fault::BareClueCount { cages: labels.len(), clues: clues.len() }))
        } else {
            None
        }
    }

    /// Gathers the clues that name their labels, from above, beside and below the grid.
    fn read_labelled_clues(&self, lines: &[TextLine<'a>]) -> Result<GridClues<'a>, Fault> {
        let dashes_separate = self.do_dashes_separate(lines)?;
        let size = self.size() as u64;
        let mut found = GridClues::default();
        for (index, line) in lines.iter().enumerate() {
            let row = index.checked_sub(self.start).and_then(|row| self.rows.get(row));
            let is_heading = index < self.start && found.by_label.is_empty();
            if is_heading && self.is_size_and_cage_count(line.text) {
                continue;
            }
            let stated = if is_heading { stated_size(line.text) } else { None };
            let clues = self.labels.clues_in(row.map_or(line.text, |row| row.beside)).unwrap_or_default();
            if self.are_meant_as_clues(&clues, stated) {
                for clue in clues {
                    self.add_clue(&mut found, &clue, line.number, dashes_separate)?;
                }
            } else if let Some(stated) = stated.filter(|&stated| stated != size) {
                return Err(Fault::StatedSize { stated, found: self.size() }.on_line(line.number));
            } else if row.is_none() {
                found.unread.push(*line);
            }
        }
        Ok(found)
    }

    /// Whether the text puts dashes between labels and clues, as in `A - 3+`. If so, a dash that stands alone is not a minus:
    /// that clue has lost its sign. Fails when every cage has just a dash, and some are unlikely to be differences.
    fn do_dashes_separate(&self, lines: &[TextLine]) -> Result<bool, Fault> {
        let clues: Vec<LabelledClue> =
            lines.iter().filter_map(|line| self.labels.clues_in(line.text)).flatten().collect();
        let cages_with_a_minus: Vec<Squares> = clues
            .iter()
            .filter(|clue| clue.dash == Dash::Minus)
            .filter_map(|clue| self.labels.find(clue.label))
            .map(|(_, squares)| squares)
            .collect();
        let is_every_cage = cages_with_a_minus.len() == self.labels.squares.len();
        if is_every_cage && cages_with_a_minus.iter().any(|squares| squares.len() > 2) {
            return Err(Fault::DashOrMinus);
        }
        Ok(clues.iter().any(|clue| clue.dash == Dash::Separator))
    }

    /// Whether a line is just the grid's size and its number of cages, as at the top of some solvers' files.
    fn is_size_and_cage_count(&self, text: &str) -> bool {
        let words = text.split(is_gap).filter(|word| !word.is_empty());
        words.eq(&[self.size().to_string(), self.labels.squares.len().to_string()])
    }

    /// Whether a line that can be read as these clues was meant so. It may also be a heading that states a size.
    fn are_meant_as_clues(&self, clues: &[LabelledClue], stated_size: Option<u64>) -> bool {
        let has_known_label = |clue: &LabelledClue| self.labels.find(clue.label).is_some();
        // Where labels are numbers, "4 x 4" could be a clue too.
        if let ([only], Some(stated)) = (clues, stated_size) {
            return stated != self.size() as u64 && has_known_label(only);
        }
        clues.iter().any(|clue| has_known_label(clue) || clue.sign.is_some())
    }

    /// Gives a label its clue. The same clue may be repeated, but not contradicted.
    fn add_clue(
        &self,
        found: &mut GridClues<'a>,
        clue: &LabelledClue,
        line_number: usize,
        dashes_separate: bool,
    ) -> Result<(), Fault> {
        let Some((label, _)) = self.labels.find(clue.label) else {
            return Err(Fault::NoSuchCage(clue.label.into()).on_line(line_number));
        };
        let sign = if clue.dash == Dash::Minus && dashes_separate { None } else { clue.sign };
        let earlier = found.by_label.insert(label, ClueOnLine { line_number, sign, target: clue.target });
        if earlier.is_some_and(|earlier| earlier.sign != sign || earlier.target != clue.target) {
            return Err(Fault::TwoClues(label.into()).on_line(line_number));
        }
        Ok(())
    }

    /// The number of a line outside the grid that is more like one of its rows than like a title.
    fn row_too_many(&self, unread: &[TextLine<'a>]) -> Option<usize> {
        // A row that was pushed out takes its single squares with it, and leaves their clues unread.
        let clues = unread.iter().filter_map(|line| self.labels.clues_in(line.text)).flatten();
        let orphans: BTreeSet<&str> = clues.map(|clue| clue.label).collect();
        let is_digit = |label: &str| self.as_digit(label).is_some();
        let is_known =
            |label: &str| self.labels.squares.contains_key(label) || orphans.contains(label) || is_digit(label);
        let is_row = |line: &&TextLine| {
            let labels = LabelRow::labels_alone_in(line.text);
            labels.len() == self.size() && labels.into_iter().all(is_known)
        };
        let rows: Vec<&TextLine> = unread.iter().filter(is_row).collect();
        let has_only_digits = |row: &&TextLine| LabelRow::labels_alone_in(row.text).into_iter().all(is_digit);
        let is_the_answer = rows.len() == self.size() && rows.iter().all(has_only_digits);
        if is_the_answer { None } else { rows.first().map(|line| line.number) }
    }
}

//! Names squares, cages, lines and digits, and keeps track of which it has named, so that the board marks just those.

use std::cell::Cell;

use crate::puzzle::{Cage, Digits, Line, Lines, Puzzle, Sign, Square, Squares};
use crate::techniques::Step;
use crate::words::{Voice, Which, Words, in_form};

/// Private-use characters that go round a name while its sentence is formatted.
const TINTS: [char; 3] = ['\u{e000}', '\u{e001}', '\u{e002}'];
const END_OF_TINT: char = '\u{e00f}';

/// What a colour on the board, and behind a name, stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    /// What the step rests on.
    First,
    /// A second cage.
    Second,
    /// What it changes.
    Subject,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Citations {
    /// By `Tint`.
    pub tinted: [Squares; 3],
    pub lines: Lines,
    /// Named only for a digit that they hold.
    pub side_lines: Lines,
    /// Filled squares whose digits it relies on.
    pub digits: Squares,
    /// Empty squares whose candidates it relies on.
    pub read: Squares,
    /// Where a trial breaks.
    pub broken: Squares,
}

#[derive(Clone, Debug, Default)]
pub struct Narration {
    pub parts: Vec<(String, Option<Tint>)>,
    pub cited: Citations,
}

impl Narration {
    pub fn text(&self) -> String {
        self.parts.iter().map(|(text, _)| text.as_str()).collect()
    }
}

pub struct Narrator<'a> {
    pub(super) words: Words,
    pub(super) puzzle: &'a Puzzle,
    pub(super) voice: Voice,
    cited: Cell<Citations>,
    /// The squares of all the cages that the hint names.
    in_play: Cell<Squares>,
}

impl<'a> Narrator<'a> {
    pub fn new(words: Words, puzzle: &'a Puzzle, voice: Voice) -> Self {
        Self { words, puzzle, voice, cited: Cell::default(), in_play: Cell::default() }
    }

    pub(super) fn tell(&self, sentences: impl IntoIterator<Item = String>) -> Narration {
        let text = self.words.sentences(sentences.into_iter().map(|sentence| capital(&in_form(&sentence, 0))));
        let mut parts = vec![(String::new(), None)];
        for found in text.chars() {
            match (TINTS.iter().position(|&mark| mark == found), parts.last_mut()) {
                (Some(index), _) => {
                    parts.push((String::new(), Some([Tint::First, Tint::Second, Tint::Subject][index])))
                }
                (None, Some((part, _))) if found != END_OF_TINT => part.push(found),
                (None, _) => parts.push((String::new(), None)),
            }
        }
        parts.retain(|(text, _)| !text.is_empty());
        Narration { parts, cited: self.cited.take() }
    }

    pub(super) fn cite(&self, change: impl FnOnce(&mut Citations)) {
        let mut cited = self.cited.get();
        change(&mut cited);
        self.cited.set(cited);
    }

    pub(super) fn circled(&self) -> Squares {
        self.cited.get().digits
    }

    pub(super) fn is_written(&self) -> bool {
        self.voice == Voice::Written
    }

    pub(super) fn tinted(&self, name: &str, squares: Squares, tint: Tint) -> String {
        self.cite(|cited| cited.tinted[tint as usize] |= squares);
        format!("{}{name}{END_OF_TINT}", TINTS[tint as usize])
    }

    pub(super) fn place(&self, square: Square) -> String {
        if self.voice == Voice::Named { square.to_string() } else { self.words.spoken_squares(Squares::only(square)) }
    }

    /// Beside the board they are called `written`.
    pub(super) fn squares_as(&self, written: &str, squares: Squares, tint: Tint) -> String {
        let named = self.words.all_of(squares.into_iter().map(|square| self.place(square)));
        self.tinted(if self.is_written() { written } else { &named }, squares, tint)
    }

    pub(super) fn squares(&self, squares: Squares) -> String {
        self.squares_as(&self.words.this_square(squares.len()), squares, Tint::Subject)
    }

    /// Those that a step narrows. When it goes on to a digit in one of them, that one alone is its subject.
    pub(super) fn changed(&self, step: &Step, squares: Squares) -> String {
        let tint = if step.then.is_some() && squares.has_several() { Tint::Second } else { Tint::Subject };
        self.squares_as(&self.words.this_square(squares.len()), squares, tint)
    }

    pub(super) fn square(&self, square: Square) -> String {
        self.squares(Squares::only(square))
    }

    /// From now on, two of these cages with one clue get different names.
    pub(super) fn tell_apart(&self, cages: Squares) {
        self.in_play.set(self.in_play.get() | cages);
    }

    fn which(&self, cage: &Cage) -> Which {
        let is_twin = |other: &&Cage| {
            other.clue.to_string() == cage.clue.to_string()
                && other.squares != cage.squares
                && other.squares.touches(self.in_play.get())
        };
        let twins: Vec<Square> = self.puzzle.cages().iter().filter(is_twin).map(Cage::first_square).collect();
        let (own, [twin]) = (cage.first_square(), &twins[..]) else { return Which::Only };
        match own.row().abs_diff(twin.row()) >= own.column().abs_diff(twin.column()) {
            true if own.row() < twin.row() => Which::Upper,
            true => Which::Lower,
            false if own.column() < twin.column() => Which::Left,
            false => Which::Right,
        }
    }

    pub(super) fn cage_as(&self, cage: &Cage, tint: Tint) -> String {
        let (words, first) = (self.words, self.place(cage.first_square()));
        let name = match self.voice {
            Voice::Written => words.written_cage(self.which(cage), &cage.clue.to_string()),
            Voice::Spoken => words.spoken_cage_at(&first, &words.spoken_clue_within(cage.clue)),
            Voice::Named => words.named_cage_at(&cage.clue.to_string(), &first),
        };
        self.tinted(&name, cage.squares, tint)
    }

    /// One that has been named as the second keeps its tint.
    pub(super) fn cage(&self, cage: &Cage) -> String {
        let is_second = cage.squares.is_within(self.cited.get().tinted[Tint::Second as usize]);
        self.cage_as(cage, if is_second { Tint::Second } else { Tint::First })
    }

    pub(super) fn line(&self, line: Line) -> String {
        self.lines(Lines::only(line))
    }

    pub(super) fn lines(&self, lines: Lines) -> String {
        self.cite(|cited| cited.lines |= lines);
        self.name_of_lines(lines)
    }

    pub(super) fn side_lines(&self, lines: Lines) -> String {
        self.cite(|cited| cited.side_lines |= lines);
        self.name_of_lines(lines)
    }

    /// They must be parallel.
    fn name_of_lines(&self, lines: Lines) -> String {
        let (words, lines): (_, Vec<Line>) = (self.words, lines.iter().collect());
        let name = |line: &Line| match self.voice {
            Voice::Named if !line.is_row() => char::from(b'a' + line.index()).to_string(),
            _ => (line.index() + 1).to_string(),
        };
        match &lines[..] {
            [] => String::new(),
            [line] => words.line_called(line.is_row(), &name(line)),
            [first, _, .., last] if usize::from(last.index() - first.index()) + 1 == lines.len() => {
                words.lines_called(first.is_row(), &words.first_to_last(&name(first), &name(last)))
            }
            [first, ..] => words.lines_called(first.is_row(), &words.all_of(lines.iter().map(name))),
        }
    }

    /// Has the squares' candidates drawn.
    pub(super) fn read(&self, squares: Squares) {
        self.cite(|cited| cited.read |= squares);
    }

    /// Circles those of the digits that stand among `squares`.
    pub(super) fn circle(&self, step: &Step, squares: Squares, digits: Digits) {
        let holding = (squares & self.puzzle.squares())
            .filter(|square| !(Digits::of_number(step.grid[square].into()) & digits).is_empty());
        self.cite(|cited| cited.digits |= holding);
    }

    /// "3×4", or aloud "3 times 4".
    pub(super) fn arithmetic(&self, terms: impl IntoIterator<Item = impl ToString>, sign: Sign) -> String {
        let join = |first: String, second: String| match self.voice {
            Voice::Spoken => self.words.spoken_arithmetic(sign, &first, &second),
            Voice::Written | Voice::Named => format!("{first}{}{second}", sign.symbol()),
        };
        terms.into_iter().map(|term| term.to_string()).reduce(join).unwrap_or_default()
    }

    /// "3+4 = 7". With one term it is just that.
    pub(super) fn equation(&self, terms: &[u64], sign: Sign, result: u64) -> String {
        match (terms, self.voice) {
            ([] | [_], _) => result.to_string(),
            (_, Voice::Spoken) => self.words.spoken_equation(&self.arithmetic(terms, sign), result),
            _ => format!("{}\u{a0}=\u{a0}{result}", self.arithmetic(terms, sign)),
        }
    }

    /// "1 and 2, or 2 and 4".
    pub(super) fn alternatives(&self, each: impl IntoIterator<Item = String>) -> String {
        each.into_iter().reduce(|first, second| self.words.or_else(&first, &second)).unwrap_or_default()
    }
}

fn capital(sentence: &str) -> String {
    let (marks, text) = sentence.split_at(sentence.len() - sentence.trim_start_matches(TINTS).len());
    // A square such as b3 keeps its name.
    let is_a_square = text.chars().nth(1).is_some_and(|second| second.is_ascii_digit());
    let mut characters = text.chars();
    let first =
        characters.next().map(|first| if is_a_square { first.to_string() } else { first.to_uppercase().collect() });
    format!("{marks}{}{}", first.unwrap_or_default(), characters.as_str())
}

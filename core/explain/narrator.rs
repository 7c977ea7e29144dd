//! Names squares, cages, lines and digits, and keeps track of which it has named, so that the board marks just those.

use std::cell::Cell;

use strum::VariantArray;

use crate::puzzle::{Cage, Digits, Line, Lines, Puzzle, Sign, Square, Squares};
use crate::techniques::Step;
use crate::words::{Voice, Which, Words, in_form};

/// Private-use characters that go round a name while its sentence is formatted: one for each [`Tint`], and one to
/// close.
const TINTS: [char; 3] = ['\u{e000}', '\u{e001}', '\u{e002}'];
const END_OF_TINT: char = '\u{e00f}';

/// What a colour on the board, and behind a name, stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Tint {
    /// What the step rests on.
    First,
    /// A second cage.
    Second,
    /// What the step changes.
    Subject,
}

/// What some sentences name or rely on, which the board then marks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Citations {
    /// The squares that have each [`Tint`].
    pub tinted: [Squares; 3],
    /// The lines that the step is about.
    pub lines: Lines,
    /// The lines that are named only for a digit that they hold.
    pub side_lines: Lines,
    /// The filled squares whose digits the step relies on. These are circled.
    pub digits: Squares,
    /// The empty squares whose candidates the step relies on. These are drawn.
    pub read: Squares,
    /// The square that a trial leaves with no digit.
    pub broken: Squares,
}

/// Some sentences, with the marks that go with them.
#[derive(Clone, Debug, Default)]
pub struct Narration {
    /// The text in pieces, each with the tint of the squares that it names.
    pub parts: Vec<(String, Option<Tint>)>,
    pub cited: Citations,
}

impl Narration {
    /// The text without its tints.
    pub fn text(&self) -> String {
        self.parts.iter().map(|(text, _)| text.as_str()).collect()
    }

    /// Adds a sentence that has no tints.
    pub(super) fn add(&mut self, sentence: String, words: Words) {
        let text = self.text();
        let longer = words.sentences([text.clone(), sentence]);
        self.parts.push((longer.strip_prefix(&text).unwrap_or_default().to_owned(), None));
    }
}

/// Puts steps into words, in one voice. Its other methods are in the files beside this one.
pub struct Narrator<'a> {
    pub(super) words: Words,
    pub(super) puzzle: &'a Puzzle,
    pub(super) voice: Voice,
    /// What has been named since the last narration was finished.
    cited: Cell<Citations>,
    /// The squares of all the cages that the hint names.
    in_play: Cell<Squares>,
}

impl<'a> Narrator<'a> {
    /// A narrator that has named nothing yet.
    pub fn new(words: Words, puzzle: &'a Puzzle, voice: Voice) -> Self {
        Self { words, puzzle, voice, cited: Cell::default(), in_play: Cell::default() }
    }

    /// A narrator for words whose names the board is not to mark.
    pub(super) fn aside(&self) -> Self {
        Self { cited: Cell::default(), in_play: self.in_play.clone(), ..*self }
    }

    /// Joins sentences, each with its capital letter.
    pub(super) fn as_one(&self, sentences: impl IntoIterator<Item = String>) -> String {
        self.words.sentences(sentences.into_iter().map(|sentence| capitalised(&in_form(&sentence, 0))))
    }

    /// Joins the sentences into a narration, with all that has been cited for them.
    pub(super) fn tell(&self, sentences: impl IntoIterator<Item = String>) -> Narration {
        let text = self.as_one(sentences);
        let mut parts = vec![(String::new(), None)];
        for character in text.chars() {
            if let Some(index) = TINTS.iter().position(|&mark| mark == character) {
                parts.push((String::new(), Some(Tint::VARIANTS[index])));
            } else if character == END_OF_TINT {
                parts.push((String::new(), None));
            } else if let Some((part, _)) = parts.last_mut() {
                part.push(character);
            }
        }
        parts.retain(|(text, _)| !text.is_empty());
        Narration { parts, cited: self.cited.take() }
    }

    /// Adds to what has been cited.
    pub(super) fn cite(&self, change: impl FnOnce(&mut Citations)) {
        let mut cited = self.cited.get();
        change(&mut cited);
        self.cited.set(cited);
    }

    /// The digits that have been circled so far.
    pub(super) fn circled(&self) -> Squares {
        self.cited.get().digits
    }

    /// Whether the words will stand beside a board that has marks.
    pub(super) fn is_written(&self) -> bool {
        self.voice == Voice::Written
    }

    /// The empty squares of a line, before the step.
    pub(super) fn open_in(&self, step: &Step, line: Line) -> Squares {
        step.open(line.squares() & self.puzzle.squares())
    }

    /// Tints the squares on the board.
    pub(super) fn tint(&self, squares: Squares, tint: Tint) {
        self.cite(|cited| cited.tinted[tint as usize] |= squares);
    }

    /// Tints the squares, and returns their name with the same tint.
    pub(super) fn tinted(&self, name: &str, squares: Squares, tint: Tint) -> String {
        self.tint(squares, tint);
        format!("{}{name}{END_OF_TINT}", TINTS[tint as usize])
    }

    /// A square by its row and column.
    pub(super) fn place(&self, square: Square) -> String {
        if self.voice == Voice::Named { square.to_string() } else { self.words.spoken_squares(Squares::only(square)) }
    }

    /// Names the squares: as `written` beside the board, and otherwise by their rows and columns.
    pub(super) fn squares_as(&self, written: &str, squares: Squares, tint: Tint) -> String {
        let named = self.words.all_of(squares.into_iter().map(|square| self.place(square)));
        self.tinted(if self.is_written() { written } else { &named }, squares, tint)
    }

    /// "This square" or "these squares", as the subject of the step.
    pub(super) fn squares(&self, squares: Squares) -> String {
        self.squares_as(&self.words.this_square(squares.len()), squares, Tint::Subject)
    }

    /// Names squares that a step narrows. When it goes on to a digit in one of them, that one alone is its subject.
    pub(super) fn changed(&self, step: &Step, squares: Squares) -> String {
        let tint = if step.then_placed.is_some() && squares.has_several() { Tint::Second } else { Tint::Subject };
        self.squares_as(&self.words.this_square(squares.len()), squares, tint)
    }

    /// "This square", as the subject of the step.
    pub(super) fn square(&self, square: Square) -> String {
        self.squares(Squares::only(square))
    }

    /// "The other square" of a cage with two.
    pub(super) fn the_other(&self, squares: Squares) -> String {
        self.squares_as(&self.words.the_other_square(), squares, Tint::First)
    }

    /// "These two squares" or the like, whose candidates are drawn.
    pub(super) fn group(&self, squares: Squares) -> String {
        self.read(squares);
        self.squares_as(&self.words.some_squares(squares.len()), squares, Tint::First)
    }

    /// From now on, two of these cages with one clue get different names.
    pub(super) fn tell_apart(&self, cages: Squares) {
        self.in_play.set(self.in_play.get() | cages);
    }

    /// Where the cage lies from the one other cage in play that has the same clue.
    fn which(&self, cage: &Cage) -> Which {
        let is_twin = |other: &&Cage| {
            other.clue.to_string() == cage.clue.to_string()
                && other.squares != cage.squares
                && other.squares.touches(self.in_play.get())
        };
        let twins: Vec<Square> = self.puzzle.cages().iter().filter(is_twin).map(Cage::first_square).collect();
        let [twin] = twins[..] else { return Which::Only };
        let own = cage.first_square();
        match own.row().abs_diff(twin.row()) >= own.column().abs_diff(twin.column()) {
            true if own.row() < twin.row() => Which::Upper,
            true => Which::Lower,
            false if own.column() < twin.column() => Which::Left,
            false => Which::Right,
        }
    }

    /// Names a cage, with this tint.
    pub(super) fn cage_as(&self, cage: &Cage, tint: Tint) -> String {
        let words = self.words;
        let first = self.place(cage.first_square());
        let name = match self.voice {
            Voice::Written => words.written_cage(self.which(cage), &cage.clue.to_string()),
            Voice::Spoken => words.spoken_cage_at(&first, &words.spoken_clue_within(cage.clue)),
            Voice::Named => words.named_cage_at(&cage.clue.to_string(), &first),
        };
        self.tinted(&name, cage.squares, tint)
    }

    /// Names a cage with the first tint, unless it has already been named with the second.
    pub(super) fn cage(&self, cage: &Cage) -> String {
        let is_second = cage.squares.is_within(self.cited.get().tinted[Tint::Second as usize]);
        self.cage_as(cage, if is_second { Tint::Second } else { Tint::First })
    }

    /// Names a line that the step is about.
    pub(super) fn line(&self, line: Line) -> String {
        self.lines(Lines::only(line))
    }

    /// Names parallel lines that the step is about.
    pub(super) fn lines(&self, lines: Lines) -> String {
        self.cite(|cited| cited.lines |= lines);
        self.name_of_lines(lines)
    }

    /// Names parallel lines that matter only for a digit that they hold.
    pub(super) fn side_lines(&self, lines: Lines) -> String {
        self.cite(|cited| cited.side_lines |= lines);
        self.name_of_lines(lines)
    }

    fn name_of_lines(&self, lines: Lines) -> String {
        let words = self.words;
        let lines: Vec<Line> = lines.iter().collect();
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

    /// "3+4 = 7". With fewer than two terms it is just the result.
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

/// The sentence with a capital letter, after any marks of tint.
fn capitalised(sentence: &str) -> String {
    let (marks, text) = sentence.split_at(sentence.len() - sentence.trim_start_matches(TINTS).len());
    // A square such as b3 keeps its name.
    let is_a_square = text.chars().nth(1).is_some_and(|second| second.is_ascii_digit());
    let mut characters = text.chars();
    let first =
        characters.next().map(|first| if is_a_square { first.to_string() } else { first.to_uppercase().collect() });
    format!("{marks}{}{}", first.unwrap_or_default(), characters.as_str())
}

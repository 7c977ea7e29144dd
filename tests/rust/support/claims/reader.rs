//! Reads one screen of a hint, sentence by sentence, and remembers what words such as "that" and "those" refer to.

use std::rc::Rc;

use super::board::{Aim, Board, Line, Options, Square, except, is_within};
use super::patterns::{Said, Sum, matching};
use super::picture::Picture;
use super::{about_cages, about_lines, about_mistakes, about_quizzes, about_sets, about_totals, about_trials};

/// A pattern for a sentence, and whether such a sentence is true.
pub type Claim = (&'static str, fn(&mut Reader, &Said) -> bool);

/// Something that has been said of the way in which a cage is filled. It is given each empty square with its digit.
type Condition = Rc<dyn Fn(&[(Square, i64)]) -> bool>;

/// The empty squares under discussion.
#[derive(Clone)]
pub struct Part {
    pub squares: Vec<Square>,
    pub aim: Aim,
    /// They are known to hold these digits, which a list of their sets leaves out.
    pub held: Vec<i64>,
}

/// What the written hint leaves to its pictures, and the spoken one lists.
#[derive(Clone, Default)]
pub struct Listed {
    pub cage: usize,
    pub ways: Vec<Vec<i64>>,
    /// The digits that a chain or a trial forces.
    pub forced: Vec<(Square, i64)>,
}

#[derive(Clone)]
pub struct Reader {
    /// As the hint shows it.
    pub board: Board,
    /// The player's digits, mistakes and all.
    pub own_digits: Vec<i64>,
    /// The screen, when the written hint is being read.
    pub picture: Option<Picture>,
    /// What the notes, rows and columns allow. Each premise is checked against this.
    pub seen: Options,
    /// The same, less what the sentences so far have ruled out.
    pub possible: Options,
    /// A digit has been supposed, so what follows need not agree with the answer.
    pub is_supposing: bool,
    pub supposed: Square,
    /// Each move of the trial has been on the screen, so the rule that it breaks can be checked.
    pub has_seen_trial: bool,
    pub listed: Listed,
    /// Those that the spoken hint gives in place of drawing them.
    pub new_notes: Vec<(Square, Vec<i64>)>,
    pub cage: usize,
    pub part: Part,
    pub lines: Vec<Line>,
    pub digit: i64,
    pub squares: Vec<Square>,
    pub sets: Vec<Vec<i64>>,
    /// Whether the lines are being added up or multiplied.
    pub line_sign: Option<char>,
    /// The cages that are said to give a line an odd part, and how many there are.
    pub odd_cages: (Vec<usize>, usize),
    /// The cages that are said to give some lines one of several amounts, and what the other squares there are said to make.
    pub cases: (Vec<(usize, Vec<i64>)>, i64),
    /// The groups of digits of which another cage in the line takes one.
    pub rival_groups: Vec<Vec<i64>>,
    /// Conclusions may rest on their clues.
    pub named_cages: Vec<usize>,
    conditions: Vec<(usize, Condition)>,
}

impl Reader {
    pub fn new(board: Board, seen: Options) -> Self {
        Self {
            own_digits: board.digits.clone(),
            board,
            picture: None,
            possible: seen.clone(),
            seen,
            is_supposing: false,
            supposed: 0,
            has_seen_trial: false,
            listed: Listed::default(),
            new_notes: vec![],
            cage: 0,
            part: Part { squares: vec![], aim: Aim::Anything, held: vec![] },
            lines: vec![],
            digit: 0,
            squares: vec![],
            sets: vec![],
            line_sign: None,
            odd_cages: (vec![], 0),
            cases: (vec![], 0),
            rival_groups: vec![],
            named_cages: vec![],
            conditions: vec![],
        }
    }

    /// Returns the pattern of each sentence, or else the first sentence that is not true.
    pub fn read(&mut self, text: &str) -> Result<Vec<&'static str>, String> {
        // The question mark of a hidden sign ends no sentence.
        let text = text.replace("? cage", "?\u{a0}cage");
        let sentences = text.trim_end_matches(['.', '?']).split(". ").flat_map(|part| part.split("? "));
        sentences.map(|sentence| self.read_sentence(sentence)).collect()
    }

    fn read_sentence(&mut self, sentence: &str) -> Result<&'static str, String> {
        let sums = sentence.split([' ', ',', '(', ')']).filter(|word| word.contains('='));
        if !sums.map(Sum::read).all(|sum| sum.is_some_and(|sum| sum.worked_out() == Some(sum.value))) {
            return Err(format!("wrong arithmetic: {sentence}"));
        }
        let found =
            claims().find_map(|&(pattern, check)| Some((pattern, check, matching(pattern, sentence, &self.board)?)));
        let (pattern, check, said) = found.ok_or_else(|| format!("no pattern for: {sentence}"))?;
        for &cage in &said.cages {
            self.name_cage(cage);
        }
        if !check(self, &said) {
            return Err(format!("not true: {sentence}"));
        }
        if let Some(squares) = said.squares.last() {
            self.squares.clone_from(squares);
        }
        Ok(pattern)
    }

    /// From now on, conclusions may rest on its clue.
    pub fn name_cage(&mut self, cage: usize) {
        self.named_cages.push(cage);
        self.turn_to(cage);
    }

    pub fn turn_to(&mut self, cage: usize) {
        self.cage = cage;
        self.part = Part { squares: self.board.empty_in(cage), aim: Aim::Clue(cage), held: vec![] };
    }

    /// From now on, the cage under discussion counts as filled only in ways that pass this test.
    pub fn require(&mut self, condition: impl Fn(&[(Square, i64)]) -> bool + 'static) {
        self.conditions.push((self.cage, Rc::new(condition)));
    }

    pub fn has_conditions(&self) -> bool {
        !self.conditions.is_empty()
    }

    /// The ways to fill a cage's empty squares from `options`, given what has been said of it.
    pub fn cage_fillings(&self, cage: usize, options: &Options) -> Vec<Vec<i64>> {
        let squares = self.board.empty_in(cage);
        let mut fillings = self.board.fillings(&squares, Aim::Clue(cage), options);
        for (_, condition) in self.conditions.iter().filter(|(about, _)| *about == cage) {
            fillings
                .retain(|digits| condition(&squares.iter().copied().zip(digits.iter().copied()).collect::<Vec<_>>()));
        }
        fillings
    }

    pub fn part_fillings(&self, options: &Options) -> Vec<Vec<i64>> {
        match self.part.aim {
            Aim::Clue(cage) => self.cage_fillings(cage, options),
            aim => self.board.fillings(&self.part.squares, aim, options),
        }
    }

    /// What a square can still be, by the sentences so far and the clue of its cage if that has been named.
    pub fn left_in(&self, square: Square) -> Vec<i64> {
        let cage = self.board.cage_at(square);
        let slot = self.board.empty_in(cage).iter().position(|&empty| empty == square);
        let mut left = self.possible[square].clone();
        if let Some(slot) = slot.filter(|_| self.named_cages.contains(&cage)) {
            let fillings = self.cage_fillings(cage, &self.possible);
            left.retain(|&digit| fillings.iter().any(|digits| digits[slot] == digit));
        }
        left
    }

    /// Whether it follows that the square is one of these digits.
    pub fn is_one_of(&mut self, square: Square, digits: &[i64]) -> bool {
        let follows = is_within(&self.left_in(square), digits);
        self.possible[square].retain(|digit| digits.contains(digit));
        follows && self.board.digits[square] == 0 && (self.is_supposing || digits.contains(&self.board.answer[square]))
    }

    /// Whether it follows that the square is this digit, which may be because its line has no other place for it.
    pub fn is(&mut self, square: Square, digit: i64) -> bool {
        if let [line] = self.lines[..] {
            let empty = self.board.empty_among(&self.board.in_lines(&[line]));
            let has_no_other_place =
                || except(&empty, &[square]).iter().all(|&other| !self.left_in(other).contains(&digit));
            if self.digit == digit && empty.contains(&square) && has_no_other_place() {
                self.possible[square].retain(|&each| each == digit);
            }
        }
        self.is_one_of(square, &[digit])
    }

    /// Whether it follows that none of these squares is any of these digits.
    pub fn are_not(&mut self, squares: &[Square], digits: &[i64]) -> bool {
        let others = except(&self.board.every_digit(), digits);
        squares.iter().all(|&square| self.is_one_of(square, &others))
    }

    pub fn rule_out(&mut self, squares: &[Square], digits: &[i64]) {
        for &square in squares {
            self.possible[square].retain(|digit| !digits.contains(digit));
        }
    }

    /// Whether the squares under discussion always put these digits in the line, which takes them from the rest of it.
    pub fn claims(&mut self, line: Line, digits: &[i64]) -> bool {
        let (in_line, own) = (self.board.in_lines(&[line]), self.part.squares.clone());
        let puts_them_there = |filling: &Vec<i64>| {
            digits
                .iter()
                .all(|digit| own.iter().zip(filling).any(|(square, each)| each == digit && in_line.contains(square)))
        };
        let is_true = self.part_fillings(&self.seen).iter().all(puts_them_there);
        self.rule_out(&except(&in_line, &own), digits);
        is_true && !own.is_empty()
    }

    /// Whether the player can see notes in this square, and none of them is one of these digits.
    pub fn notes_lack(&self, square: Square, digits: &[i64]) -> bool {
        let lacks_them = |notes: &Vec<i64>| !notes.is_empty() && digits.iter().all(|digit| !notes.contains(digit));
        lacks_them(&self.board.notes[square])
    }
}

/// A sentence takes the first pattern that it matches.
pub fn claims() -> impl Iterator<Item = &'static Claim> {
    let tables = [
        about_mistakes::CLAIMS,
        about_lines::CLAIMS,
        about_cages::CLAIMS,
        about_sets::CLAIMS,
        about_quizzes::CLAIMS,
        about_trials::CLAIMS,
        about_totals::CLAIMS,
    ];
    tables.into_iter().flatten()
}

/// For a question or an instruction, which is neither true nor false.
pub fn claims_nothing(_: &mut Reader, _: &Said) -> bool {
    true
}

//! A board, and what the rules of the game say about it, by trying everything.

use calcudoku::terminal::parse_signs;
use calcudoku::{CageInfo, CageSign, PuzzleInfo, parse_puzzle, solve_puzzle};

use crate::support::referee::{makes_target, share_a_line};

/// Squares are numbered from 0, row by row.
pub type Square = usize;
/// The digits that each square may hold.
pub type Options = Vec<Vec<i64>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row(usize),
    Column(usize),
}

#[derive(Clone)]
pub struct Board {
    pub puzzle: PuzzleInfo,
    pub size: usize,
    pub answer: Vec<i64>,
    /// 0 for an empty square.
    pub digits: Vec<i64>,
    pub notes: Options,
}

/// What some squares must make.
#[derive(Clone, Copy, Debug)]
pub enum Aim {
    /// The clue of this cage, along with the digits that it already has.
    Clue(usize),
    Total(char, i64),
    Anything,
}

pub fn digits_of(text: &str) -> Vec<i64> {
    text.chars().filter_map(|digit| digit.to_digit(10)).map(i64::from).collect()
}

/// `sign` is + or ×.
pub fn total(sign: char, digits: impl IntoIterator<Item = i64>) -> i64 {
    if sign == '×' { digits.into_iter().product() } else { digits.into_iter().sum() }
}

/// What is left of a sum or a product without one part of it, if that comes out whole.
pub fn without(sign: char, whole: i64, part: i64) -> Option<i64> {
    if sign == '×' { (part != 0 && whole % part == 0).then(|| whole / part) } else { Some(whole - part) }
}

pub fn sorted(mut digits: Vec<i64>) -> Vec<i64> {
    digits.sort_unstable();
    digits
}

pub fn is_within<T: PartialEq>(some: &[T], all: &[T]) -> bool {
    some.iter().all(|each| all.contains(each))
}

pub fn overlap<T: PartialEq>(some: &[T], others: &[T]) -> bool {
    some.iter().any(|each| others.contains(each))
}

pub fn except<T: PartialEq + Copy>(all: &[T], some: &[T]) -> Vec<T> {
    all.iter().copied().filter(|each| !some.contains(each)).collect()
}

pub fn shared<T: PartialEq + Copy>(some: &[T], others: &[T]) -> Vec<T> {
    some.iter().copied().filter(|each| others.contains(each)).collect()
}

impl Board {
    pub fn empty(code: &str) -> Self {
        let puzzle = parse_puzzle(code).unwrap();
        let size = puzzle.size as usize;
        let answer = digits_of(&solve_puzzle(code).unwrap().solution.unwrap());
        Self { puzzle, size, answer, digits: vec![0; size * size], notes: vec![vec![]; size * size] }
    }

    /// For the message of a failed test.
    pub fn described(&self) -> String {
        let entry = |square: Square| match self.digits[square] {
            0 => format!("·{:<10}", self.notes[square].iter().map(i64::to_string).collect::<String>()),
            digit => format!("{digit:<11}"),
        };
        let rows: Vec<String> =
            self.squares().chunks(self.size).map(|row| row.iter().copied().map(entry).collect()).collect();
        format!("{}\n{}", self.puzzle.code, rows.join("\n"))
    }

    pub fn squares(&self) -> Vec<Square> {
        (0..self.size * self.size).collect()
    }

    pub fn name(&self, square: Square) -> String {
        format!("{}{}", char::from(b'a' + (square % self.size) as u8), square / self.size + 1)
    }

    pub fn every_digit(&self) -> Vec<i64> {
        (1..=self.size as i64).collect()
    }

    /// Every digit for every square, as on an empty board.
    pub fn any_digits(&self) -> Options {
        vec![self.every_digit(); self.size * self.size]
    }

    pub fn in_lines(&self, lines: &[Line]) -> Vec<Square> {
        let is_in = |square: &Square| {
            lines.contains(&Line::Row(square / self.size)) || lines.contains(&Line::Column(square % self.size))
        };
        self.squares().into_iter().filter(is_in).collect()
    }

    pub fn are_in_line(&self, one: Square, other: Square) -> bool {
        share_a_line(self.puzzle.size, one as i32, other as i32)
    }

    pub fn empty_among(&self, squares: &[Square]) -> Vec<Square> {
        squares.iter().copied().filter(|&square| self.digits[square] == 0).collect()
    }

    pub fn digits_in(&self, squares: &[Square]) -> Vec<i64> {
        squares.iter().map(|&square| self.digits[square]).filter(|&digit| digit != 0).collect()
    }

    pub fn missing_from(&self, line: Line) -> Vec<i64> {
        except(&self.every_digit(), &self.digits_in(&self.in_lines(&[line])))
    }

    /// The digits that are in neither the square's row nor its column.
    pub fn left_by_lines(&self, square: Square) -> Vec<i64> {
        let in_line: Vec<Square> =
            self.squares().into_iter().filter(|&other| self.are_in_line(square, other)).collect();
        except(&self.every_digit(), &self.digits_in(&in_line))
    }

    /// For each square, every digit but those that its own cage has in line with it.
    pub fn left_by_own_cages(&self) -> Options {
        let left = |square: Square| {
            let mut in_line = self.in_cage(self.cage_at(square));
            in_line.retain(|&other| self.are_in_line(square, other));
            except(&self.every_digit(), &self.digits_in(&in_line))
        };
        self.squares().into_iter().map(left).collect()
    }

    pub fn cage(&self, cage: usize) -> &CageInfo {
        &self.puzzle.cages[cage]
    }

    pub fn cage_at(&self, square: Square) -> usize {
        self.puzzle.cages.iter().position(|cage| cage.squares.contains(&(square as i32))).unwrap()
    }

    pub fn in_cage(&self, cage: usize) -> Vec<Square> {
        self.cage(cage).squares.iter().map(|&square| square as usize).collect()
    }

    pub fn empty_in(&self, cage: usize) -> Vec<Square> {
        self.empty_among(&self.in_cage(cage))
    }

    /// The signs that a cage could have, going by its clue and its shape alone.
    pub fn signs_of(&self, cage: usize) -> Vec<char> {
        let (clue, squares) = (self.cage(cage), self.in_cage(cage));
        if clue.sign.symbol() != "?" {
            return vec![clue.sign.symbol().chars().next().unwrap_or('+')];
        }
        let can_make_it = |sign: &char| {
            let mut signed = clue.clone();
            signed.sign = CageSign::Shown { sign: parse_signs(&sign.to_string()).unwrap()[0] };
            let aim = if "+×".contains(*sign) { Aim::Total(*sign, clue.target) } else { Aim::Anything };
            self.fillings(&squares, aim, &self.any_digits()).iter().any(|digits| makes_target(&signed, digits))
        };
        let signs = if squares.len() == 2 { "+×−÷" } else { "+×" };
        signs.chars().filter(can_make_it).collect()
    }

    /// For a cage that is certain to be a sum or a product: its sign, and what is left to make after its digits and `more`.
    pub fn left_to_make(&self, cage: usize, more: &[i64]) -> Option<(char, i64)> {
        let [sign @ ('+' | '×')] = self.signs_of(cage)[..] else { return None };
        let taken = total(sign, [&self.digits_in(&self.in_cage(cage)), more].concat());
        Some((sign, without(sign, self.cage(cage).target, taken)?))
    }

    pub fn meets(&self, aim: Aim, digits: &[i64]) -> bool {
        match aim {
            Aim::Clue(cage) => makes_target(self.cage(cage), &[digits, &self.digits_in(&self.in_cage(cage))].concat()),
            Aim::Total(sign, number) => total(sign, digits.iter().copied()) == number,
            Aim::Anything => true,
        }
    }

    /// Every way to give these squares digits from `options`, with no repeat in a line among them.
    pub fn fillings(&self, squares: &[Square], aim: Aim, options: &Options) -> Vec<Vec<i64>> {
        let mut found = vec![];
        self.extend(squares, aim, options, &mut vec![], &mut found);
        found
    }

    fn extend(
        &self,
        squares: &[Square],
        aim: Aim,
        options: &Options,
        so_far: &mut Vec<i64>,
        found: &mut Vec<Vec<i64>>,
    ) {
        let Some(&square) = squares.get(so_far.len()) else {
            found.extend(self.meets(aim, so_far).then(|| so_far.clone()));
            return;
        };
        for &digit in &options[square] {
            if so_far.iter().zip(squares).any(|(&other, &at)| other == digit && self.are_in_line(at, square)) {
                continue;
            }
            so_far.push(digit);
            if !self.is_past(aim, so_far) {
                self.extend(squares, aim, options, so_far, found);
            }
            so_far.pop();
        }
    }

    /// No more digits could bring these to the aim. It only saves time.
    fn is_past(&self, aim: Aim, digits: &[i64]) -> bool {
        let (sign, number) = match aim {
            Aim::Clue(cage) => (self.cage(cage).sign.symbol().chars().next().unwrap_or('+'), self.cage(cage).target),
            Aim::Total(sign, number) => (sign, number),
            Aim::Anything => return false,
        };
        let is_past_sum = || digits.iter().sum::<i64>() > number;
        let is_past_product = || number % digits.iter().product::<i64>() != 0;
        match sign {
            '+' => is_past_sum(),
            '×' => is_past_product(),
            '?' => digits.len() > 2 && is_past_sum() && is_past_product(),
            _ => false,
        }
    }
}

//! Matches a sentence against a pattern such as `"{line} already has {digits}"`, and reads what fills the gaps.

use super::board::{Board, Line, Square};
use super::names::square_called;

/// What filled a pattern's gaps, in order, by kind.
#[derive(Clone, Default)]
pub struct Said {
    /// `{line}`: one or more rows, or columns.
    pub lines: Vec<Vec<Line>>,
    /// `{squares}`: one or more.
    pub squares: Vec<Vec<Square>>,
    /// `{cage}`: one or more.
    pub cages: Vec<usize>,
    /// `{digits}`: "3", "a 3 or a 4", "1, 2 and 5".
    pub digits: Vec<Vec<i64>>,
    /// `{n}`: "12", "two", "an 8".
    pub numbers: Vec<i64>,
    /// `{sum}`: "3+4=7", or just "7".
    pub sums: Vec<Sum>,
    /// `{sets}`: "3+4 or 2+5", "1 and 2, or 2 and 4".
    pub sets: Vec<Vec<Sum>>,
    /// `{text}`: anything.
    pub texts: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Sum {
    pub terms: Vec<i64>,
    pub sign: Option<char>,
    /// What it is said to come to.
    pub value: i64,
}

const SIGNS: [char; 4] = ['+', '−', '×', '÷'];

impl Said {
    pub fn line(&self) -> Line {
        self.lines[0][0]
    }

    pub fn square(&self) -> Square {
        self.squares[0][0]
    }

    pub fn cage(&self) -> usize {
        self.cages[0]
    }

    pub fn number(&self) -> i64 {
        self.numbers[0]
    }

    pub fn value(&self) -> i64 {
        self.sums[0].value
    }

    fn with(mut self, kind: &str, text: &str, board: &Board) -> Option<Self> {
        let square = |name: &str| square_called(name, board);
        let cage = |name: &str| Some(board.cage_at(square(name.strip_prefix('[')?.strip_suffix(']')?)?));
        match kind {
            "line" => self.lines.push(lines(text)?),
            "squares" => self.squares.push(list(text, square)?),
            "cage" => self.cages.extend(list(text, cage)?),
            "digits" => self.digits.push(digits(text)?),
            "n" => self.numbers.push(number(text)?),
            "sum" => self.sums.push(Sum::read(text)?),
            "sets" => self.sets.push(sets(text)?),
            "text" => self.texts.push(text.to_owned()),
            _ => panic!("no gap is called {kind}"),
        }
        Some(self)
    }
}

impl Sum {
    pub fn read(text: &str) -> Option<Self> {
        let (working, result) = text.split_once('=').map_or((text, None), |(working, result)| (working, Some(result)));
        let terms: Vec<i64> = working.split(SIGNS).map(|term| term.parse().ok()).collect::<Option<_>>()?;
        let mut sum = Self { terms, sign: working.chars().find(|sign| SIGNS.contains(sign)), value: 0 };
        sum.value = result.map_or(sum.worked_out(), |result| result.parse().ok())?;
        Some(sum)
    }

    /// From left to right. `None` when a division leaves something over.
    pub fn worked_out(&self) -> Option<i64> {
        self.terms[1..].iter().try_fold(self.terms[0], |so_far, &term| match self.sign? {
            '+' => Some(so_far + term),
            '−' => Some(so_far - term),
            '×' => Some(so_far * term),
            _ => (term != 0 && so_far % term == 0).then(|| so_far / term),
        })
    }
}

/// A pattern may offer a choice of words, as in `(has|have)`.
pub fn matching(pattern: &str, sentence: &str, board: &Board) -> Option<Said> {
    match_rest(pattern, sentence, board, &Said::default())
}

fn match_rest(pattern: &str, text: &str, board: &Board, said: &Said) -> Option<Said> {
    let Some(start) = pattern.find(['{', '(']) else { return (pattern == text).then(|| said.clone()) };
    let text = text.strip_prefix(&pattern[..start])?;
    let (inside, rest) = pattern[start + 1..].split_once(['}', ')']).unwrap();
    if pattern[start..].starts_with('(') {
        return inside.split('|').find_map(|words| match_rest(rest, text.strip_prefix(words)?, board, said));
    }
    let next_words = rest.split(['{', '(']).next().unwrap();
    let ends =
        if rest.is_empty() { vec![text.len()] } else { text.match_indices(next_words).map(|(at, _)| at).collect() };
    ends.into_iter()
        .find_map(|end| match_rest(rest, &text[end..], board, &said.clone().with(inside, &text[..end], board)?))
}

/// The items of "x, y and z" or "x, y or z".
pub fn items(text: &str) -> Vec<&str> {
    text.split(", or ")
        .flat_map(|part| part.split(", "))
        .flat_map(|part| part.split(" and "))
        .flat_map(|part| part.split(" or "))
        .collect()
}

fn list<T>(text: &str, item: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
    items(text).into_iter().map(item).collect()
}

pub fn number(text: &str) -> Option<i64> {
    let text = ["a ", "an ", "another "].iter().find_map(|article| text.strip_prefix(article)).unwrap_or(text);
    let words = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    text.parse().ok().or_else(|| Some(words.iter().position(|&word| word == text)? as i64 + 1))
}

pub fn digits(text: &str) -> Option<Vec<i64>> {
    list(text, |item| number(item).filter(|digit| (1..=9).contains(digit)))
}

fn lines(text: &str) -> Option<Vec<Line>> {
    let (kind, names) = text.split_once(' ')?;
    let line = match kind {
        "row" | "rows" => Line::Row,
        "column" | "columns" => Line::Column,
        _ => return None,
    };
    let index = |name: &str| match *name.as_bytes() {
        [digit @ b'1'..=b'9'] => Some(usize::from(digit - b'1')),
        [letter @ b'a'..=b'i'] => Some(usize::from(letter - b'a')),
        _ => None,
    };
    let indexes = match names.split_once(" to ") {
        Some((first, last)) => (index(first)?..=index(last)?).collect(),
        None => list(names, index)?,
    };
    (kind.ends_with('s') == (indexes.len() > 1)).then(|| indexes.into_iter().map(line).collect())
}

fn sets(text: &str) -> Option<Vec<Sum>> {
    if text.contains(SIGNS) || !text.contains(" and ") {
        return list(text, Sum::read);
    }
    text.split(", or ").map(|pair| Some(Sum { terms: digits(pair)?, sign: None, value: 0 })).collect()
}

/// "2 or 3 in a1, 4 in b1 and 1, 2 or 5 in c1".
pub fn digits_in_squares(text: &str, board: &Board) -> Option<Vec<(Square, Vec<i64>)>> {
    let mut found = vec![];
    let mut rest = text;
    while !rest.is_empty() {
        let (listed, after) = rest.split_once(" in ")?;
        found.push((square_called(after.get(..2)?, board)?, digits(listed)?));
        rest = after[2..].trim_start_matches(", ").trim_start_matches(" and ");
    }
    Some(found)
}

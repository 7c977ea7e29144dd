//! The one-line code, `SIZE:WALLS,CLUES`, which with ordinary clues is also Keen's game ID. docs/formats.md describes it.
//!
//! The walls are the edges between neighbours, first along each row and then down each column, with one last wall to end
//! them. Each letter stands for a wall and the open edges before it: `_` for none, `a` for one, and so on. Each clue is a
//! letter for its sign and then its target, in the order of the cages' first squares.

use std::fmt::Write;

use crate::puzzle::{Clue, CodePart, Fault, PerSquare, Puzzle, Sign, Square, Squares, WrittenCage, checked_size};

/// The one letter that stands for open edges with no wall after them.
const UNBROKEN: char = 'y';
/// How many open edges that letter stands for.
const UNBROKEN_EDGES: usize = 25;
/// A letter that repeats at least this many times is written once, with its count.
const SHORTEST_COUNTED_RUN: usize = 3;

/// The pairs of neighbours, in the order in which a code gives their edges.
fn edges(size: u8) -> impl Iterator<Item = (Square, Square)> {
    let steps = move || (0..size).flat_map(move |line| (1..size).map(move |step| (line, step)));
    let across = steps().map(|(row, column)| (Square::at(row, column - 1), Square::at(row, column)));
    let down = steps().map(|(column, row)| (Square::at(row - 1, column), Square::at(row, column)));
    across.chain(down)
}

/// Writes a puzzle's code.
pub fn write(puzzle: &Puzzle) -> String {
    let walls = edges(puzzle.size()).map(|(one, other)| puzzle.cage_index(one) != puzzle.cage_index(other));
    let mut letters = Vec::new();
    let mut open = 0;
    for is_wall in walls.chain([true]) {
        if is_wall {
            letters.push(if open == 0 { '_' } else { char::from(b'a' + open as u8 - 1) });
            open = 0;
        } else {
            open += 1;
            if open == UNBROKEN_EDGES {
                letters.push(UNBROKEN);
                open = 0;
            }
        }
    }

    // Writing to a String cannot fail.
    let mut code = format!("{}:", puzzle.size());
    for run in letters.chunk_by(char::eq) {
        if run.len() < SHORTEST_COUNTED_RUN {
            code.extend(run);
        } else {
            let _ = write!(code, "{}{}", run[0], run.len());
        }
    }
    code.push(',');
    for cage in puzzle.cages() {
        let letter = match cage.clue {
            Clue::Given(_) | Clue::Sum(_) => 'a',
            Clue::Difference(_) => 's',
            Clue::Product(_) => 'm',
            Clue::Quotient(_) => 'd',
            Clue::Hidden(..) => 'h',
        };
        let _ = write!(code, "{letter}{}", cage.clue.target());
    }
    code
}

/// Whether a code that [`write`] wrote has any hidden sign. This is quicker than reading it.
pub fn hides_signs(code: &str) -> bool {
    code.split_once(',').is_some_and(|(_, clues)| clues.contains('h'))
}

/// Reads a text that is just a code.
pub fn read(text: &str) -> Result<Puzzle, Fault> {
    let mut reader = CodeReader { rest: text.trim(), position: 1 };
    let size = read_size(&mut reader)?;
    let regions = regions(size, &read_walls(&mut reader, size)?);
    let clues = read_clues(&mut reader)?;
    if clues.len() != regions.len() {
        return Err(Fault::ClueCount { cages: regions.len(), clues: clues.len() });
    }
    let cages = regions.into_iter().zip(clues).map(|(squares, (sign, target))| WrittenCage {
        squares,
        sign,
        target: Some(target),
    });
    Puzzle::new(size, cages.map(WrittenCage::checked).collect::<Result<_, _>>()?)
}

/// Reads up to the colon.
fn read_size(reader: &mut CodeReader) -> Result<u8, Fault> {
    let size = reader.number()?.ok_or(Fault::NotACode)?;
    // Keen's grade and its multiplication-only flag say nothing about the cages.
    if reader.take(|next| next == 'd').is_some() {
        reader.take(|next| next.is_ascii_lowercase());
    }
    reader.take(|next| next == 'm');
    match reader.take(|_| true) {
        Some(':') => checked_size(size),
        Some('#') => Err(Fault::KeenSeed),
        _ => Err(Fault::NotACode),
    }
}

/// Reads up to the comma, and returns whether each edge is a wall.
fn read_walls(reader: &mut CodeReader, size: u8) -> Result<Vec<bool>, Fault> {
    let needed = edges(size).count() + 1;
    let mut walls = Vec::with_capacity(needed);
    while reader.take(|next| next == ',').is_none() {
        let letter = reader.take(|next| next == '_' || next.is_ascii_lowercase());
        let letter = letter.ok_or_else(|| reader.missing(CodePart::Wall))?;
        let open = if letter == '_' { 0 } else { usize::from(letter as u8 - b'a') + 1 };
        if reader.rest.starts_with('0') {
            return Err(reader.missing(CodePart::Count));
        }
        for _ in 0..reader.number()?.unwrap_or(1) {
            walls.extend(std::iter::repeat_n(false, open));
            if letter != UNBROKEN {
                walls.push(true);
            }
            if walls.len() > needed {
                return Err(Fault::TooManyEdges { size, needed });
            }
        }
    }
    match walls.last() {
        _ if walls.len() < needed => Err(Fault::TooFewEdges { size, found: walls.len(), needed }),
        Some(true) => Ok(walls),
        _ => Err(Fault::TooManyEdges { size, needed }),
    }
}

/// The groups of squares that open edges join, in the order of their first squares.
fn regions(size: u8, walls: &[bool]) -> Vec<Squares> {
    let board = Squares::board(size);
    let mut region_of = PerSquare::filled(Squares::NONE);
    for square in board {
        region_of[square] = Squares::only(square);
    }
    for ((one, other), _) in edges(size).zip(walls).filter(|&(_, is_wall)| !is_wall) {
        let joined = region_of[one] | region_of[other];
        for square in joined {
            region_of[square] = joined;
        }
    }
    let firsts = board.filter(|square| region_of[square].first() == Some(square));
    firsts.into_iter().map(|square| region_of[square]).collect()
}

/// Reads the sign and the target of each clue. A hidden sign is `None`.
fn read_clues(reader: &mut CodeReader) -> Result<Vec<(Option<Sign>, u64)>, Fault> {
    let mut clues = Vec::new();
    while !reader.rest.is_empty() {
        let sign = match reader.take(|next| "asmdh".contains(next)) {
            Some('a') => Some(Sign::Add),
            Some('s') => Some(Sign::Subtract),
            Some('m') => Some(Sign::Multiply),
            Some('d') => Some(Sign::Divide),
            Some('h') => None,
            _ => return Err(reader.missing(CodePart::Letter)),
        };
        clues.push((sign, reader.number()?.ok_or_else(|| reader.missing(CodePart::Target))?));
    }
    Ok(clues)
}

/// A place in a code, which knows its position so that a fault can point to it.
struct CodeReader<'a> {
    rest: &'a str,
    /// The position of the next character, counting from 1.
    position: usize,
}

impl CodeReader<'_> {
    /// Reads the next character, if it is a wanted one.
    fn take(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let mut characters = self.rest.chars();
        let next = characters.next().filter(|&next| wanted(next))?;
        self.rest = characters.as_str();
        self.position += 1;
        Some(next)
    }

    /// Reads a number, if one comes next.
    fn number(&mut self) -> Result<Option<u64>, Fault> {
        let text = self.rest;
        let start = self.position;
        while self.take(|next| next.is_ascii_digit()).is_some() {}
        let digits = &text[..self.position - start];
        if digits.is_empty() {
            return Ok(None);
        }
        // A target must fit the signed numbers of Kotlin and Swift.
        digits.parse::<i64>().map(|number| Some(number.unsigned_abs())).map_err(|_| Fault::HugeNumber(start))
    }

    /// The fault for when this part should come next, and does not.
    fn missing(&self, expected: CodePart) -> Fault {
        match self.rest.chars().next() {
            Some(found) => Fault::Character { position: self.position, found, expected },
            None => Fault::CutShort(expected),
        }
    }
}

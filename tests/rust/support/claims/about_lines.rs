//! What is said of rows, columns and notes, and the conclusions that any step may draw.

use super::board::{Aim, Line, Square, except, is_within, overlap, shared};
use super::patterns::{Said, digits_in_squares};
use super::reader::{Claim, Part, Reader, claims_nothing};

pub const CLAIMS: &[Claim] = &[
    ("{line} already (has|have) {digits}", |r, s| have(r, &s.lines[0], &s.digits[0])),
    ("{line} already has {digits}, so {squares} is {n}", |r, s| {
        let is_in_the_line = r.board.in_lines(&s.lines[0]).contains(&s.square());
        is_in_the_line && have(r, &s.lines[0], &s.digits[0]) && r.is(s.square(), s.number())
    }),
    ("{line} has {digits}, and {line} has {digits}", |r, s| {
        have(r, &s.lines[0], &s.digits[0]) && have(r, &s.lines[1], &s.digits[1])
    }),
    ("{line} has every digit but {n}, so {squares} is {n}", |r, s| {
        r.board.missing_from(s.line()) == [s.number()] && r.is(s.square(), s.numbers[1])
    }),
    ("{line} lacks only {digits}", |r, s| r.board.missing_from(s.line()) == s.digits[0]),
    ("{line} needs {n}", |r, s| needs(r, s.line(), s.number())),
    ("the circled {n}s keep it out of their (rows|columns)", circled_digits_cross_the_line),
    ("of these digits, {squares} has only {n} in its notes", only_one_of_those_is_noted),
    ("{n} is the only note left in {squares}", |r, s| {
        r.board.notes[s.square()] == [s.number()] && r.is(s.square(), s.number())
    }),
    ("{squares} was down to {digits}", |r, s| {
        !r.board.notes[s.square()].is_empty() && is_within(&r.board.notes[s.square()], &s.digits[0])
    }),
    ("{squares} (has|have) no {n} in (its|their) notes", |r, s| {
        s.squares[0].iter().all(|&square| r.notes_lack(square, &[s.number()]))
    }),
    ("now {text} can only be {digits}", |r, s| {
        r.board
            .squares()
            .into_iter()
            .any(|square| is_within(&r.left_in(square), &s.digits[0]) && s.digits[0].contains(&r.board.answer[square]))
    }),
    ("that leaves {line} fewer places for its {n}", |r, s| {
        let in_line = r.board.empty_among(&r.board.in_lines(&s.lines[0]));
        let is_crossed = |square| {
            r.board
                .squares()
                .into_iter()
                .any(|other| r.board.are_in_line(square, other) && r.possible[other] == [s.number()])
        };
        r.board.missing_from(s.line()).contains(&s.number())
            && in_line.iter().any(|&square| !r.left_in(square).contains(&s.number()) || is_crossed(square))
    }),
    ("that is why the notes there have no {n}", |r, s| {
        r.board.empty_in(r.cage).iter().any(|&square| r.notes_lack(square, &[s.number()]))
    }),
    ("this will help with {text}", |_, _| true),
    ("its notes have no {digits}", |r, s| r.notes_lack(r.squares[0], &s.digits[0])),
    ("its row and column leave {squares} only {digits}", |r, s| r.board.left_by_lines(s.square()) == s.digits[0]),
    ("pencil in what rows and columns allow", claims_nothing),
    ("no digit can repeat in a line", claims_nothing),
    ("each square keeps what its row and column allow", keeps_what_its_lines_allow),
    ("in {line}, {squares} can only be {digits}", |r, s| {
        s.squares[0].iter().all(|&square| is_within(&r.seen[square], &s.digits[0])) && match_in_number(r, s)
    }),
    ("in {line}, the digits in line with {squares} leave them only {digits}", |r, s| {
        s.squares[0].iter().all(|&square| is_within(&r.board.left_by_lines(square), &s.digits[0]))
            && match_in_number(r, s)
    }),
    ("between them, they use up these digits", claims_nothing),
    ("so the rest of {line} cannot be {digits}", |r, s| r.claims(s.line(), &s.digits[0])),
    ("{line} has room for {digits} in only {squares}", has_room_only_there),
    ("so no other digit can go there", claims_nothing),
    ("in {line}, the {n}s fit only in {line}", fit_only_where_lines_cross),
    ("that uses up the {n}s there, so no other square of {line} can be {n}", |r, s| {
        s.numbers == [r.digit; 2] && s.lines[0] == r.lines
    }),
    ("so {squares} is not {n}", |r, s| r.are_not(&s.squares[0], &[s.number()])),
    ("so {squares} (must be|can only be) {digits}", |r, s| {
        r.sets.clone_from(&s.digits);
        r.is_one_of(s.square(), &s.digits[0])
    }),
    ("that leaves only {n} in {squares}", |r, s| r.is(s.square(), s.number())),
    ("only {n} will do", |r, s| r.is(r.squares[0], s.number())),
];

/// Tried after the other sentences that begin so.
pub fn leaves_these_notes(reader: &mut Reader, said: &Said) -> bool {
    let Some(left) = digits_in_squares(&said.texts[0], &reader.board) else { return false };
    reader.new_notes.clone_from(&left);
    left.iter().all(|(square, digits)| reader.is_one_of(*square, digits))
}

fn have(reader: &Reader, lines: &[Line], digits: &[i64]) -> bool {
    lines.iter().all(|&line| !overlap(&reader.board.missing_from(line), digits))
}

pub fn needs(reader: &mut Reader, line: Line, digit: i64) -> bool {
    (reader.lines, reader.digit) = (vec![line], digit);
    reader.board.missing_from(line).contains(&digit)
}

/// There are several, and each is in line with an empty square of the line that needs the digit.
fn circled_digits_cross_the_line(reader: &mut Reader, said: &Said) -> bool {
    let (board, Some(picture)) = (&reader.board, &reader.picture) else { return false };
    let empty = board.empty_among(&board.in_lines(&reader.lines));
    let crosses = |&&circled: &&Square| {
        board.digits[circled] == said.number() && empty.iter().any(|&square| board.are_in_line(square, circled))
    };
    said.number() == reader.digit && picture.circled.iter().filter(crosses).count() > 1
}

/// "Those" are the digits that the sentences before have left for the square, whatever its row and column.
fn only_one_of_those_is_noted(reader: &mut Reader, said: &Said) -> bool {
    let (square, digit) = (said.square(), said.number());
    let mut those = reader.sets.concat();
    // A digit that the cage must give to one line is not offered to its squares outside that line.
    if !reader.board.in_lines(&reader.lines).contains(&square) {
        those = except(&those, &reader.part.held);
    }
    let notes = &reader.board.notes[square];
    notes.contains(&digit) && is_within(&shared(notes, &those), &[digit]) && reader.is(square, digit)
}

/// Each square that gets new notes has every listed digit that is not in its row or column.
fn keeps_what_its_lines_allow(reader: &mut Reader, _: &Said) -> bool {
    let (board, Some(picture)) = (&reader.board, &reader.picture) else { return false };
    let is_new = |square: &&Square| board.notes[**square].is_empty() && !picture.notes[**square].is_empty();
    let keeps_them = |&square: &Square| {
        let listed = except(&reader.sets.concat(), &reader.part.held);
        is_within(&shared(&listed, &board.left_by_lines(square)), &picture.notes[square])
    };
    reader.part.squares.iter().filter(is_new).all(keeps_them)
}

/// As many squares of the line as digits.
fn match_in_number(reader: &mut Reader, said: &Said) -> bool {
    let squares = &said.squares[0];
    reader.part = Part { squares: squares.clone(), aim: Aim::Anything, held: vec![] };
    squares.len() == said.digits[0].len()
        && is_within(squares, &reader.board.empty_among(&reader.board.in_lines(&said.lines[0])))
}

fn has_room_only_there(reader: &mut Reader, said: &Said) -> bool {
    let (squares, digits) = (&said.squares[0], &said.digits[0]);
    let others = except(&reader.board.empty_among(&reader.board.in_lines(&said.lines[0])), squares);
    reader.rule_out(squares, &except(&reader.board.every_digit(), digits));
    reader.sets = vec![digits.clone()];
    is_within(digits, &reader.board.missing_from(said.line()))
        && others.iter().all(|&square| !overlap(&reader.seen[square], digits))
        && match_in_number(reader, said)
}

fn fit_only_where_lines_cross(reader: &mut Reader, said: &Said) -> bool {
    let (bases, crossing, digit) = (&said.lines[0], &said.lines[1], said.number());
    let (in_bases, in_crossing) = (reader.board.in_lines(bases), reader.board.in_lines(crossing));
    let elsewhere = reader.board.empty_among(&except(&in_bases, &in_crossing));
    (reader.lines, reader.digit) = (crossing.clone(), digit);
    reader.rule_out(&except(&in_crossing, &in_bases), &[digit]);
    bases.len() >= crossing.len()
        && bases.iter().all(|&line| reader.board.missing_from(line).contains(&digit))
        && elsewhere.iter().all(|&square| !reader.seen[square].contains(&digit))
}

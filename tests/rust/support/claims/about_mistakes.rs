//! A hint's opening question, and what is said of mistakes.

use std::collections::BTreeSet;

use super::board::{Square, except, overlap, sorted};
use super::patterns::Said;
use super::reader::{Claim, Reader, claims_nothing};

pub const CLAIMS: &[Claim] = &[
    ("{squares} is a cage by itself", |r, s| r.board.in_cage(r.board.cage_at(s.square())).len() == 1),
    ("what does the last square of {cage} have to be", |r, s| r.board.empty_in(s.cage()).len() == 1),
    ("which digit is {line} missing", |r, s| r.board.missing_from(s.line()).len() == 1),
    ("look along {line} and {line}", claims_nothing),
    ("which digit is left for {squares}", |r, s| r.board.left_by_lines(s.square()).len() == 1),
    ("look at the notes in {squares}", |r, s| !r.board.notes[s.square()].is_empty() && r.seen[s.square()].len() == 1),
    ("where can the {n} go in {line}", |r, s| r.board.missing_from(s.line()).contains(&s.number())),
    ("which digits can {cage} hold", |r, s| !r.board.empty_in(s.cage()).is_empty()),
    ("which of them fits {squares}", |r, s| r.board.empty_in(r.cage).contains(&s.square())),
    ("what must {line} (add up|multiply) to, and what does that leave for {squares}", is_about_empty_squares),
    ("what must {line} (add up|multiply) to, and what does that leave for {cage}", crosses_the_lines),
    ("which digits does {cage} take from {line}", crosses_the_lines),
    ("how can {cage} be made", is_unfinished),
    ("which digits are too big or too small for {cage}", is_unfinished),
    ("which digit must {cage} contain", is_unfinished),
    ("which squares of {line} share the same few digits", |r, s| r.board.missing_from(s.line()).len() > 2),
    ("which digits of {line} fit only in the same few squares", |r, s| r.board.missing_from(s.line()).len() > 2),
    ("where does a chain of squares with two digits left lead", claims_nothing),
    ("which digit breaks a rule when you try it", claims_nothing),
    ("(which digits can you rule out in|what follows for) {squares}", is_about_empty_squares),
    ("it takes {n} steps, starting with {cage}", is_unfinished),
    ("it takes {n} steps, starting with {line}", claims_nothing),
    ("it takes {n} steps, starting with {squares}", is_about_empty_squares),
    ("look at {cage}", claims_nothing),
    ("look at {line}", claims_nothing),
    ("look at {squares}", claims_nothing),
    ("(what goes in it|which digit is left|which digit|press its key to see why not)", claims_nothing),
    ("it takes {n} steps(, and another question comes first|)", claims_nothing),
    ("which of its cages cannot hold one there", claims_nothing),
    ("why do the notes leave {line} only one place for its {n}", |r, s| {
        let empty = r.board.empty_among(&r.board.in_lines(&s.lines[0]));
        empty.iter().filter(|&&square| r.seen[square].contains(&s.number())).count() == 1
    }),
    ("start with {cage}, since it has few sets", |r, s| {
        // A hint does without notes that it cannot account for, so any tighter count will do.
        r.cage_fillings(s.cage(), &r.seen).into_iter().map(sorted).collect::<BTreeSet<_>>().len() <= 2
    }),
    ("why has {squares} only one note", |r, s| r.board.notes[s.square()].len() == 1),
    ("something on the board is wrong", |r, _| could_have_mistakes(r, 1)),
    ("{n} things on the board are wrong", |r, s| could_have_mistakes(r, s.number() as usize)),
    ("(it is|they are) best put right before going on", claims_nothing),
    ("the {n} in {squares} is wrong", is_a_wrong_digit),
    ("the first to go wrong was the {n} in {squares}", is_a_wrong_digit),
    ("you crossed out the note that belongs in {squares}", |r, s| has_lost_its_note(r, s.square())),
    ("no short reason for that was found", claims_nothing),
    ("the reason uses the board as it was then", claims_nothing),
    ("the other mistakes are left out", claims_nothing),
    ("the (digit|digits) in {squares} (is a mistake, so it is|are mistakes, so they are) left out", |r, s| {
        except(&s.squares[0], &wrong_digits(r)).is_empty()
    }),
    ("nothing rules out {n} in {squares} yet", nothing_plain_rules_it_out),
    ("{cage} is finished, and it is right", |r, s| {
        r.board.in_cage(s.cage()).iter().all(|&square| r.own_digits[square] == r.board.answer[square])
    }),
];

fn is_about_empty_squares(reader: &mut Reader, said: &Said) -> bool {
    reader.board.empty_among(&said.squares[0]) == said.squares[0]
}

fn wrong_digits(reader: &Reader) -> Vec<Square> {
    let is_wrong = |&square: &Square| ![0, reader.board.answer[square]].contains(&reader.own_digits[square]);
    reader.board.squares().into_iter().filter(is_wrong).collect()
}

fn has_lost_its_note(reader: &Reader, square: Square) -> bool {
    reader.own_digits[square] == 0 && reader.notes_lack(square, &[reader.board.answer[square]])
}

/// Notes without the right digit are a mistake only if they once had it, which the board does not show.
fn could_have_mistakes(reader: &Reader, count: usize) -> bool {
    let (certain, squares) = (wrong_digits(reader).len(), reader.board.squares());
    let perhaps = squares.into_iter().filter(|&square| has_lost_its_note(reader, square)).count();
    (certain..=certain + perhaps).contains(&count)
}

fn is_a_wrong_digit(reader: &mut Reader, said: &Said) -> bool {
    let (square, digit) = (said.square(), said.number());
    reader.board.answer[square] != digit && [0, digit].contains(&reader.own_digits[square])
}

/// The digit is in neither of the square's lines, and the cage can be finished with it there.
fn nothing_plain_rules_it_out(reader: &mut Reader, said: &Said) -> bool {
    let (square, digit) = (said.square(), said.number());
    reader.board.digits[square] = 0;
    let mut options: Vec<_> = reader.board.squares().iter().map(|&each| reader.board.left_by_lines(each)).collect();
    options[square].retain(|&each| each == digit);
    !reader.cage_fillings(reader.board.cage_at(square), &options).is_empty()
}

fn is_unfinished(reader: &mut Reader, said: &Said) -> bool {
    !reader.board.empty_in(said.cage()).is_empty()
}

fn crosses_the_lines(reader: &mut Reader, said: &Said) -> bool {
    overlap(&reader.board.empty_in(said.cage()), &reader.board.in_lines(&said.lines[0]))
}

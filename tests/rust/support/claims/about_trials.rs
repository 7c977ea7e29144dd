//! Chains and trials, which suppose a digit and follow it.

use super::board::{Square, except, is_within};
use super::patterns::{Said, digits_in_squares};
use super::reader::{Claim, Reader, claims_nothing};

pub const CLAIMS: &[Claim] = &[
    ("if {squares} is not {n}, there must be {text}", |r, s| {
        r.listed.forced = placings(r, s);
        is_a_chain(r, s)
    }),
    ("if {squares} is not {n}, the links must be {digits}", |r, s| {
        r.listed.forced.iter().map(|&(_, digit)| digit).eq(s.digits[0].iter().copied()) && is_a_chain(r, s)
    }),
    ("so one end is {n}, and {squares}, in line with both, cannot be", |r, s| {
        let ends = [r.listed.forced[0].0, r.listed.forced[r.listed.forced.len() - 1].0];
        r.rule_out(&s.squares[0], &[s.number()]);
        s.number() == r.digit
            && s.squares[0].iter().all(|&square| ends.iter().all(|&end| r.board.are_in_line(square, end)))
    }),
    ("suppose {squares} is {n}", |r, s| {
        (r.is_supposing, r.digit) = (true, s.number());
        r.supposed = s.square();
        r.board.answer[s.square()] != s.number()
    }),
    ("see what follows", claims_nothing),
    ("that forces the digit in brackets", |r, _| are_in_brackets(r, 1)),
    ("that forces the {n} digits in brackets", |r, s| are_in_brackets(r, s.number())),
    ("that forces {text}", |r, s| {
        r.listed.forced = placings(r, s);
        !r.listed.forced.is_empty()
    }),
    ("then no digit is left for {squares}", |r, s| breaks(r, r.seen[s.square()].is_empty())),
    ("then {line} has no place for {n}", |r, s| {
        let empty = r.board.empty_among(&r.board.in_lines(&s.lines[0]));
        let has_no_place = empty.iter().all(|&square| !r.seen[square].contains(&s.number()));
        breaks(r, has_no_place && r.board.missing_from(s.line()).contains(&s.number()))
    }),
    ("then {cage} cannot be made from the digits left to it", |r, _| breaks(r, r.part_fillings(&r.seen).is_empty())),
    ("then every way of going on breaks a rule sooner or later", |r, _| breaks(r, true)),
];

fn placings(reader: &Reader, said: &Said) -> Vec<(Square, i64)> {
    let listed = digits_in_squares(&said.texts[0], &reader.board).unwrap_or_default();
    listed.into_iter().map(|(square, digits)| (square, digits[0])).collect()
}

/// Each link is left with its digit by the one before, and the last is the digit that the first is not.
fn is_a_chain(reader: &mut Reader, said: &Said) -> bool {
    let (links, mut gone) = (&reader.listed.forced, said.number());
    reader.digit = gone;
    for &(square, digit) in links {
        if !is_within(&except(&reader.seen[square], &[gone]), &[digit]) {
            return false;
        }
        gone = digit;
    }
    links.first().is_some_and(|&(first, _)| first == said.square())
        && gone == said.number()
        && links.windows(2).all(|pair| reader.board.are_in_line(pair[0].0, pair[1].0))
}

fn are_in_brackets(reader: &Reader, count: i64) -> bool {
    let Some(picture) = &reader.picture else { return false };
    reader.listed.forced.len() as i64 == count
        && reader.listed.forced.iter().all(|&(square, digit)| picture.bracketed[square] == digit)
}

/// Ends the trial. Where only its summary is given, all that can be checked is that the supposed digit is not the answer.
fn breaks(reader: &mut Reader, is_broken: bool) -> bool {
    if reader.digit != 0 && reader.is_supposing {
        reader.board.digits[reader.supposed] = 0;
        reader.possible[reader.supposed].retain(|&digit| digit != reader.digit);
    }
    is_broken || reader.is_supposing && !reader.has_seen_trial
}

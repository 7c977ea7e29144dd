//! What is said of one cage's clue, short of listing its sets.

use super::about_lines::needs;
use super::board::{Aim, Line, Square, except, is_within, overlap, shared, sorted, total, without};
use super::patterns::{Said, Sum, items, number};
use super::reader::{Claim, Part, Reader};

pub const CLAIMS: &[Claim] = &[
    ("a cage of one square holds its own number, so {squares} is {n}", |r, s| {
        r.name_cage(r.board.cage_at(s.square()));
        r.board.in_cage(r.cage).len() == 1 && r.is(s.square(), s.number())
    }),
    ("{cage} has {digits} so far, and {sum}", |r, s| {
        let sum = &s.sums[0];
        let target = r.board.cage(r.cage).target;
        let makes_the_clue = sum.terms.starts_with(&s.digits[0])
            && sum.terms.len() == r.board.in_cage(r.cage).len()
            && sum.value == target
            && r.board.signs_of(r.cage) == Vec::from_iter(sum.sign);
        let takes_them_off = sum.terms[0] == target
            && is_within(&sum.terms[1..], &s.digits[0])
            && r.board.left_to_make(r.cage, &[]).is_some_and(|(_, left)| left == sum.value);
        has_just(r, &s.digits[0]) && (makes_the_clue || takes_them_off)
    }),
    ("{cage} has {n}, so {squares} must be {digits}", |r, s| {
        has_just(r, &[s.number()]) && r.part.squares == s.squares[0] && is_finished_by(r, &s.digits[0])
    }),
    ("{cage} has {n}, so it needs {digits}", |r, s| has_just(r, &[s.number()]) && is_finished_by(r, &s.digits[0])),
    ("the rest of {cage} must make {sum}", |r, s| leaves(r, &[], s.value())),
    ("a 1 changes no product, so the rest of {cage} must make {sum}", |r, s| {
        r.board.digits_in(&r.board.in_cage(r.cage)).contains(&1) && leaves(r, &[], s.value())
    }),
    // Why a cage has no use for the digit that a line needs.
    ("{cage} cannot have one, as {n} does not divide by {n}", |r, s| {
        s.numbers == [r.board.cage(r.cage).target, r.digit] && do_not_divide(r, &s.cages, r.digit)
    }),
    ("(the clues |){cage} do not divide by {n}", |r, s| do_not_divide(r, &s.cages, s.number())),
    ("the rest of {cage} makes {sum}, which does not divide by {n}", |r, s| {
        r.board.left_to_make(r.cage, &[]) == Some(('×', s.value())) && s.value() % s.number() != 0
    }),
    ("{n} in {cage} would leave {sum}, too much for {n} (square|squares)", |r, s| would_leave(r, s, true)),
    ("{n} in {cage} would leave {sum}, too little for {n} (square|squares)", |r, s| would_leave(r, s, false)),
    ("{cage} needs only {n} more, too little for {n}", |r, s| {
        leaves(r, &[], s.number()) && is_too_small_for(r, s.numbers[1])
    }),
    ("{cage} is too small for {n}", |r, s| is_too_small_for(r, s.number())),
    ("in {cage}, no digit goes with {n}", |r, s| r.part.squares.len() == 2 && has_no_use_for(r, s.number())),
    ("in {cage}, {n} would need {digits} beside it", |r, s| {
        let mut options = r.board.any_digits();
        options[r.part.squares[0]] = vec![s.number()];
        let partners: Vec<i64> = r.cage_fillings(r.cage, &options).iter().map(|pair| pair[1]).collect();
        partners == s.digits[0] || leaves(r, &[s.number()], s.digits[0][0]) && has_no_use_for(r, s.number())
    }),
    ("in {cage}, {n} would need {n} beside it", |r, s| {
        leaves(r, &[s.number()], s.numbers[1]) && has_no_use_for(r, s.number())
    }),
    // Digits that cannot fit.
    ("{n} does not divide by {digits}, so {cage} has no {digits}", |r, s| {
        leaves(r, &[], s.number()) && has_no_factor(r, s)
    }),
    ("{n} does not divide by {digits}, so its empty squares have no {digits}", |r, s| {
        leaves(r, &[], s.number()) && has_no_factor(r, s)
    }),
    ("the other empty squares of {cage} make at least {sum}, so {squares} is {n} at most", |r, s| {
        others_make(r, &s.squares[0], &s.sums[0], true) && are_at_most(r, &s.squares[0], s.number())
    }),
    ("the other empty squares of {cage} make at most {sum}, so {squares} is at least {n}", |r, s| {
        others_make(r, &s.squares[0], &s.sums[0], false) && are_at_least(r, &s.squares[0], s.number())
    }),
    ("take any of {squares}: the others in {cage} make at least {sum}", |r, s| {
        others_make(r, &s.squares[0], &s.sums[0], true)
    }),
    ("take any of {squares}: the others in {cage} make at most {sum}", |r, s| {
        others_make(r, &s.squares[0], &s.sums[0], false)
    }),
    ("so each is {n} at most", |r, s| are_at_most(r, &r.squares.clone(), s.number())),
    ("so each is at least {n}", |r, s| are_at_least(r, &r.squares.clone(), s.number())),
    ("in {cage}, {squares} is at least {n}", |r, s| r.seen[s.square()].iter().all(|&digit| digit >= s.number())),
    ("in {cage}, {squares} is {n} at most", |r, s| r.seen[s.square()].iter().all(|&digit| digit <= s.number())),
    ("so {squares} is {n} at most", |r, s| are_at_most(r, &s.squares[0], s.number())),
    ("so {squares} is at least {n}", |r, s| are_at_least(r, &s.squares[0], s.number())),
    // Two squares.
    ("in {cage}, {squares} is {digits}", |r, s| {
        r.part.squares.contains(&s.square()) && is_within(&r.seen[s.square()], &s.digits[0])
    }),
    ("in {cage}, the row and column of {squares} leave it only {digits}", |r, s| {
        r.board.left_by_lines(s.square()) == s.digits[0]
    }),
    ("in {cage}, {n} in {squares} would need {digits} in {squares}", |r, s| {
        let mut options = r.board.any_digits();
        options[s.square()] = vec![s.number()];
        let partners = r.board.fillings(&s.squares.concat(), Aim::Clue(r.cage), &options);
        is_within(&r.part.squares, &s.squares.concat())
            && partners.iter().map(|pair| pair[1]).eq(s.digits[0].iter().copied())
    }),
    // Trying one digit.
    ("with {n} in {squares}, the rest of {cage} would have to make {sum}", tries_a_digit),
    ("the other squares make at most {sum}", |r, s| falls_short(r, &s.sums[0], false)),
    ("the other squares make at least {sum}", |r, s| falls_short(r, &s.sums[0], true)),
    ("with no second {n} in line with it, the other squares make at most {sum}", |r, s| {
        s.number() == r.digit && falls_short(r, &s.sums[0], false)
    }),
    ("with no second {n} in line with it, the other squares make at least {sum}", |r, s| {
        s.number() == r.digit && falls_short(r, &s.sums[0], true)
    }),
    ("no {n} digits make that number without a repeat in a line", |r, s| {
        r.part.squares.len() as i64 == s.number() && r.part_fillings(&r.board.any_digits()).is_empty()
    }),
    ("one of the two would have to be {digits}, and the other has no room for {digits} to match", has_no_match),
    // A digit that a cage needs.
    ("{n} divides by {n}, so {cage} needs {n}", |r, s| needs_copies(r, s, 1, s.numbers[2])),
    ("{n} divides by {n}, so {cage} needs {n} {n}s", |r, s| needs_copies(r, s, s.numbers[2], s.numbers[3])),
    ("(so the cage’s|the cage’s) {n} (goes in|fits only in) {squares}", |r, s| r.is(s.square(), s.number())),
    ("the cage’s {n}s cannot share a row or column, so one is in {squares}", |r, s| r.is(s.square(), s.number())),
    (
        "(so the cage’s|the cage’s) {n} (is in|fits only in) {line}, (and|so) the rest of {line} cannot be {n}",
        takes_a_digit_from_lines,
    ),
    (
        "the cage’s {n}s cannot share a line, so one is in {line}, and the rest of {line} cannot be {n}",
        takes_a_digit_from_lines,
    ),
    ("the cage’s {n}s cannot share a line, so {line} get one each", takes_a_digit_from_lines),
    ("their other squares cannot be {n}", |r, s| s.number() == r.digit),
    // A digit that a line needs.
    ("{line} needs {digits}, and only {cage} has (a place for it|places for them)", |r, s| {
        let others = except(&r.board.empty_among(&r.board.in_lines(&s.lines[0])), &r.part.squares);
        others.iter().all(|&square| !overlap(&r.seen[square], &s.digits[0])) && supplies(r, s.line(), &s.digits[0])
    }),
    ("so the {n} is in {cage}", |r, s| {
        let others = except(&r.board.empty_among(&r.board.in_lines(&r.lines)), &r.part.squares);
        s.number() == r.digit && r.are_not(&others, &[r.digit]) && supplies(r, r.lines[0], &[r.digit])
    }),
    ("that leaves {sum} for its other (square|squares)", |r, s| leaves(r, &r.part.held, s.value())),
    ("that leaves {sum}, which does not divide by {n}", |r, s| {
        leaves(r, &r.part.held, s.value()) && s.value() % s.number() != 0
    }),
    ("that leaves {sum}, too little for another", |r, s| leaves(r, &r.part.held, s.value()) && s.value() < r.digit),
    ("so {squares} cannot be {n}", |r, s| r.are_not(&s.squares[0], &[s.number()])),
    ("{n} does not divide by {digits}, so the cage has no {digits}", |r, s| {
        leaves(r, &r.part.held, s.number()) && has_no_factor(r, s)
    }),
    ("each is at least 1, so none can be {digits}", |r, s| r.are_not(&r.part.squares.clone(), &s.digits[0])),
    // Part of a cage is known.
    ("in {cage}, {squares} are {digits}", are_known),
    ("{squares} are {digits}", are_known),
    ("{line} still needs {digits}, which must be in {cage}", |r, s| has_the_rest_of(r, s.line(), &s.digits[0], &[])),
    ("besides the {digits} in {cage}, {line} needs {digits}, which must be in {cage}", |r, s| {
        let (taken, settled) = (&s.digits[0], r.board.empty_in(s.cages[0]));
        settled.len() == taken.len()
            && settled.iter().all(|&square| is_within(&r.seen[square], taken))
            && sorted([&taken[..], &s.digits[1]].concat()) == r.board.missing_from(s.line())
            && has_the_rest_of(r, s.line(), &s.digits[1], &settled)
    }),
    ("that leaves {sum} for {squares}", |r, s| {
        let Aim::Total(_, left) = r.part.aim else { return false };
        left == s.value() && r.part.squares == s.squares[0]
    }),
    // Hidden signs.
    (
        "{cage} is a sum: {n} is too big for a difference or a quotient, and no two different digits multiply to it",
        |r, s| s.number() > r.board.size as i64 && has_sign(r, r.cage, '+', s.number()),
    ),
    ("{cage} is a sum: no {n} digits that fit multiply to {n}", |r, s| {
        r.board.in_cage(r.cage).len() as i64 == s.number() && has_sign(r, r.cage, '+', s.numbers[1])
    }),
    ("{cage} is a product: {n} is too big for a sum", |r, s| is_beyond_a_sum(r, s.number(), true)),
    ("{cage} is a product: {n} is too small for a sum", |r, s| is_beyond_a_sum(r, s.number(), false)),
    ("{cage} is a difference: two different digits make {n} in no other way", |r, s| {
        has_sign(r, r.cage, '−', s.number())
    }),
    ("these cages can make {text}", each_has_one_sign),
];

pub fn has_just(reader: &Reader, digits: &[i64]) -> bool {
    reader.board.digits_in(&reader.board.in_cage(reader.cage)) == digits
}

/// These are all the digits that would make the clue in the cage's last square.
fn is_finished_by(reader: &mut Reader, digits: &[i64]) -> bool {
    reader.sets = vec![digits.to_vec()];
    let finishing = |options| reader.part_fillings(&options).concat();
    reader.part.squares.len() == 1
        && is_within(digits, &finishing(reader.board.any_digits()))
        && is_within(&finishing(reader.board.left_by_own_cages()), digits)
}

/// What the cage has left to make, after its own digits and `more`.
fn leaves(reader: &Reader, more: &[i64], left: i64) -> bool {
    reader.board.left_to_make(reader.cage, more).is_some_and(|(_, to_make)| to_make == left)
}

fn do_not_divide(reader: &Reader, cages: &[usize], digit: i64) -> bool {
    cages.iter().all(|&cage| reader.board.signs_of(cage) == ['×'] && reader.board.cage(cage).target % digit != 0)
}

/// Even on an empty board.
fn has_no_use_for(reader: &Reader, digit: i64) -> bool {
    !reader.part_fillings(&reader.board.any_digits()).concat().contains(&digit)
}

fn is_too_small_for(reader: &Reader, digit: i64) -> bool {
    let others = reader.part.squares.len() as i64 - 1;
    matches!(reader.board.left_to_make(reader.cage, &[digit]), Some(('+', left)) if left < others)
}

/// What these squares could come to, with digits from `options`.
fn totals(reader: &Reader, squares: &[Square], sign: char, options: &Vec<Vec<i64>>) -> Vec<i64> {
    reader.board.fillings(squares, Aim::Anything, options).into_iter().map(|digits| total(sign, digits)).collect()
}

fn would_leave(reader: &Reader, said: &Said, is_too_much: bool) -> bool {
    let Some((sign, left)) = reader.board.left_to_make(reader.cage, &[said.number()]) else { return false };
    let empty = &reader.part.squares;
    let is_out_of_reach = |&square: &Square| {
        let made = totals(reader, &except(empty, &[square]), sign, &reader.board.any_digits());
        made.iter().all(|&made| if is_too_much { left > made } else { left < made })
    };
    left == said.value() && empty.len() as i64 == said.numbers[1] + 1 && empty.iter().all(is_out_of_reach)
}

fn has_no_factor(reader: &mut Reader, said: &Said) -> bool {
    let digits = &said.digits[0];
    reader.board.signs_of(reader.cage) == ['×']
        && *digits == said.digits[1]
        && digits.iter().all(|digit| said.number() % digit != 0)
}

/// The sum has a digit for each square, and they can make no less, or no more.
fn is_the_extreme(reader: &Reader, squares: &[Square], sum: &Sum, is_least: bool) -> bool {
    let Some((sign, _)) = reader.board.left_to_make(reader.cage, &[]) else { return false };
    let made = totals(reader, squares, sign, &reader.seen);
    sum.terms.len() == squares.len()
        && sum.sign.is_none_or(|own| own == sign)
        && is_within(&sum.terms, &reader.board.every_digit())
        && made.iter().all(|&made| if is_least { made >= sum.value } else { made <= sum.value })
}

fn others_make(reader: &Reader, each_of: &[Square], sum: &Sum, is_least: bool) -> bool {
    let empty = &reader.part.squares;
    is_within(each_of, empty)
        && each_of.iter().all(|&square| is_the_extreme(reader, &except(empty, &[square]), sum, is_least))
}

fn are_at_most(reader: &mut Reader, squares: &[Square], limit: i64) -> bool {
    reader.are_not(squares, &(limit + 1..=9).collect::<Vec<_>>())
}

fn are_at_least(reader: &mut Reader, squares: &[Square], limit: i64) -> bool {
    reader.are_not(squares, &(1..limit.min(10)).collect::<Vec<_>>())
}

fn tries_a_digit(reader: &mut Reader, said: &Said) -> bool {
    let (square, digit) = (said.square(), said.number());
    let Some((sign, left)) = reader.board.left_to_make(reader.cage, &[digit]) else { return false };
    let others = except(&reader.part.squares, &[square]);
    for &other in others.iter().filter(|&&other| reader.board.are_in_line(square, other)) {
        reader.seen[other].retain(|&each| each != digit);
    }
    reader.digit = digit;
    reader.part = Part { squares: others, aim: Aim::Total(sign, left), held: vec![] };
    left == said.value() && reader.board.cage_at(square) == reader.cage
}

fn falls_short(reader: &Reader, sum: &Sum, is_least: bool) -> bool {
    let Aim::Total(_, left) = reader.part.aim else { return false };
    is_the_extreme(reader, &reader.part.squares, sum, is_least)
        && if is_least { left < sum.value } else { left > sum.value }
}

fn has_no_match(reader: &mut Reader, said: &Said) -> bool {
    let (&[one, other], Aim::Total(sign, left)) = (&reader.part.squares[..], reader.part.aim) else { return false };
    let (digits, needed) = (&said.digits[0], &said.digits[1]);
    let matches: Vec<i64> = digits.iter().filter_map(|&digit| without(sign, left, digit)).collect();
    let is_so =
        |(one, other): (Square, Square)| is_within(&reader.seen[one], digits) && !overlap(&reader.seen[other], needed);
    sorted(shared(&matches, &reader.board.every_digit())) == sorted(needed.clone())
        && [(one, other), (other, one)].into_iter().any(is_so)
}

fn needs_copies(reader: &Reader, said: &Said, count: i64, digit: i64) -> bool {
    let (number, factor) = (said.numbers[0], said.numbers[1]);
    let has_them = |digits: &Vec<i64>| digits.iter().filter(|&&each| each == digit).count() as i64 >= count;
    (number == reader.board.cage(reader.cage).target || leaves(reader, &[], number))
        && number % factor == 0
        && factor == digit.pow(count as u32)
        && reader.part_fillings(&reader.board.any_digits()).iter().all(has_them)
}

fn takes_a_digit_from_lines(reader: &mut Reader, said: &Said) -> bool {
    reader.digit = said.number();
    said.numbers.iter().all(|&digit| digit == said.number())
        && said.lines.concat().into_iter().all(|line| reader.claims(line, &[said.number()]))
}

fn supplies(reader: &mut Reader, line: Line, digits: &[i64]) -> bool {
    let (in_line, wanted) = (reader.board.in_lines(&[line]), digits.to_vec());
    reader.require(move |filling| {
        wanted.iter().all(|&digit| filling.iter().any(|&(square, each)| each == digit && in_line.contains(&square)))
    });
    reader.part.held = digits.to_vec();
    digits.iter().all(|&digit| needs(reader, line, digit))
}

/// These squares of the cage hold these digits in some order, and the discussion moves on to its other squares.
fn takes_out(reader: &mut Reader, squares: &[Square], digits: &[i64]) -> bool {
    let Some((sign, left)) = reader.board.left_to_make(reader.cage, digits) else { return false };
    let is_in_the_cage = is_within(squares, &reader.part.squares);
    reader.rule_out(squares, &except(&reader.board.every_digit(), digits));
    reader.part = Part { squares: except(&reader.part.squares, squares), aim: Aim::Total(sign, left), held: vec![] };
    is_in_the_cage && squares.len() == digits.len()
}

fn are_known(reader: &mut Reader, said: &Said) -> bool {
    let (squares, digits) = (&said.squares[0], &said.digits[0]);
    let fillings = reader.board.fillings(squares, Aim::Anything, &reader.seen);
    fillings.into_iter().all(|filling| sorted(filling) == *digits) && takes_out(reader, squares, digits)
}

fn has_the_rest_of(reader: &mut Reader, line: Line, digits: &[i64], settled: &[Square]) -> bool {
    let rest = except(&reader.board.empty_among(&reader.board.in_lines(&[line])), settled);
    is_within(digits, &reader.board.missing_from(line)) && takes_out(reader, &rest, digits)
}

fn has_sign(reader: &Reader, cage: usize, sign: char, target: i64) -> bool {
    let clue = reader.board.cage(cage);
    clue.sign.symbol() == "?" && clue.target == target && reader.board.signs_of(cage) == [sign]
}

fn is_beyond_a_sum(reader: &Reader, target: i64, is_too_big: bool) -> bool {
    let sums = totals(reader, &reader.board.in_cage(reader.cage), '+', &reader.board.any_digits());
    has_sign(reader, reader.cage, '×', target)
        && sums.iter().all(|&sum| if is_too_big { target > sum } else { target < sum })
}

/// "7 only as a sum and 30 only as a product".
fn each_has_one_sign(reader: &mut Reader, said: &Said) -> bool {
    items(&said.texts[0]).into_iter().all(|item| {
        let Some((target, kind)) = item.split_once(" only as a ") else { return false };
        let signs = [("sum", '+'), ("difference", '−'), ("product", '×'), ("quotient", '÷')];
        let (Some(target), Some((_, sign))) = (number(target), signs.into_iter().find(|&(name, _)| name == kind))
        else {
            return false;
        };
        (0..reader.board.puzzle.cages.len()).any(|cage| has_sign(reader, cage, sign, target))
    })
}

//! What is said of the sum or the product of some lines.

use super::about_lines::leaves_these_notes;
use super::board::{Aim, Square, except, is_within, overlap, shared, sorted, total, without};
use super::names::square_called;
use super::patterns::{Said, Sum};
use super::reader::{Claim, Part, Reader};

pub const CLAIMS: &[Claim] = &[
    ("{line} holds 1 to {n}, which add up to {sum}", |r, s| s.number() == r.board.size as i64 && come_to(r, s, '+')),
    ("{line} holds 1 to {n}, which multiply to {sum}", |r, s| s.number() == r.board.size as i64 && come_to(r, s, '×')),
    ("the digits 1 to {n} add up to {n}", |r, s| {
        s.numbers == [r.board.size as i64, r.board.every_digit().iter().sum()]
    }),
    ("{line} (adds|add) up to {sum}", |r, s| come_to(r, s, '+')),
    ("{line} (multiplies|multiply) to {sum}", |r, s| come_to(r, s, '×')),
    ("{line} still needs {digits}, and their product is {sum}", |r, s| {
        s.digits[0] == r.board.missing_from(s.line()) && gaps_come_to(r, s, '×')
    }),
    ("the empty squares of {line} multiply to {sum}", |r, s| {
        s.sums[0].terms == r.board.missing_from(s.line()) && gaps_come_to(r, s, '×')
    }),
    ("the digits missing from {line} add up to {sum}", |r, s| {
        s.sums[0].terms == missing(r, s) && gaps_come_to(r, s, '+')
    }),
    ("the empty squares of {line} add up to {sum}", |r, s| gaps_come_to(r, s, '+')),
    ("cancel out {sum}", |r, s| is_within(&s.sums[0].terms, &r.board.missing_from(r.lines[0]))),
    ("so {squares} is {sum}", |r, s| {
        (r.line_sign.is_none() || r.has_conditions() || are_inside(r, s)) && r.is(s.square(), s.value())
    }),
    ("so {squares} is {digits}", |r, s| {
        r.sets.clone_from(&s.digits);
        r.is_one_of(s.square(), &s.digits[0])
    }),
    ("so {squares} make {sum}", are_inside),
    ("so {squares}, which sticks out, is {sum}", |r, s| stick_out(r, s) && r.is(s.square(), s.value())),
    ("so {squares}, which stick out, make {sum}", stick_out),
    ("{cage} still adds {text} there", |r, s| {
        r.cases.0.push((s.cage(), numbers_in(&s.texts[0])));
        is_within(&amounts(r, s.cage(), &inside(r, s.cage())), &numbers_in(&s.texts[0]))
    }),
    ("the other known squares there make {sum}", |r, s| {
        r.cases.1 = s.value();
        true
    }),
    ("that leaves {sum} for the empty squares of {cage} there", |r, s| {
        if r.cases.0.is_empty() { has_this_share(r, s.value()) } else { has_one_of_these_shares(r, vec![s.value()]) }
    }),
    ("that leaves {text} for the empty squares of {cage} there", |r, s| {
        has_one_of_these_shares(r, numbers_in(&s.texts[0]))
    }),
    ("that leaves {sum} for {cage}", |r, s| {
        inside(r, r.cage) == r.board.in_cage(r.cage) && has_this_share(r, s.value())
    }),
    ("that leaves {text}", leaves_these_notes),
    ("all the other cages give even parts", |_, _| true),
    ("of the other cages, only {cage} gives an odd part", |r, s| {
        r.odd_cages = (s.cages.clone(), 1);
        true
    }),
    ("of the other cages, {n} give an odd part", |r, s| {
        r.odd_cages = (vec![], s.number() as usize);
        true
    }),
    ("so the part from {cage} is odd", |r, _| has_parity(r, 1)),
    ("so the part from {cage} is even", |r, _| has_parity(r, 0)),
    (
        "the other squares there make at least {sum}, which leaves {n} at most for the empty squares of {cage} there",
        |r, s| is_limited(r, s, true),
    ),
    (
        "the other squares there make at most {sum}, which leaves at least {n} for the empty squares of {cage} there",
        |r, s| is_limited(r, s, false),
    ),
    ("{text} (makes|make) {sum}", parts_make),
];

fn missing(reader: &Reader, said: &Said) -> Vec<i64> {
    said.lines[0].iter().flat_map(|&line| reader.board.missing_from(line)).collect()
}

fn come_to(reader: &mut Reader, said: &Said, sign: char) -> bool {
    (reader.lines, reader.line_sign) = (said.lines[0].clone(), Some(sign));
    total(sign, reader.board.every_digit().repeat(reader.lines.len())) == said.value()
}

fn gaps_come_to(reader: &mut Reader, said: &Said, sign: char) -> bool {
    (reader.lines, reader.line_sign) = (said.lines[0].clone(), Some(sign));
    total(sign, missing(reader, said)) == said.value()
}

fn sign(reader: &Reader) -> char {
    reader.line_sign.unwrap_or('+')
}

/// What the lines' empty squares come to.
fn gaps(reader: &Reader) -> i64 {
    total(sign(reader), reader.lines.iter().flat_map(|&line| reader.board.missing_from(line)))
}

/// A cage's empty squares in the lines.
fn inside(reader: &Reader, cage: usize) -> Vec<Square> {
    shared(&reader.board.empty_in(cage), &reader.board.in_lines(&reader.lines))
}

/// The cages with empty squares in the lines, but for the one under discussion.
fn other_cages(reader: &Reader) -> Vec<usize> {
    (0..reader.board.puzzle.cages.len())
        .filter(|&cage| cage != reader.cage && !inside(reader, cage).is_empty())
        .collect()
}

/// All that some of a cage's empty squares can come to, in order.
fn amounts(reader: &Reader, cage: usize, squares: &[Square]) -> Vec<i64> {
    let empty = reader.board.empty_in(cage);
    let amount = |filling: Vec<i64>| {
        total(
            sign(reader),
            empty.iter().zip(filling).filter(|(square, _)| squares.contains(square)).map(|(_, digit)| digit),
        )
    };
    let mut amounts =
        sorted(reader.board.fillings(&empty, Aim::Clue(cage), &reader.seen).into_iter().map(amount).collect());
    amounts.dedup();
    amounts
}

/// The one amount that a cage's empty squares among `squares` come to. A sum's or a product's may be read from its clue.
fn only_amount(reader: &Reader, cage: usize, squares: &[Square]) -> Option<i64> {
    match reader.board.left_to_make(cage, &[]) {
        Some((own, left)) if own == sign(reader) && is_within(&reader.board.empty_in(cage), squares) => Some(left),
        _ => <[i64; 1]>::try_from(amounts(reader, cage, squares)).ok().map(|[amount]| amount),
    }
}

/// What the other cages leave for the one under discussion.
fn share(reader: &Reader) -> Option<i64> {
    let others: Option<Vec<i64>> =
        other_cages(reader).into_iter().map(|cage| only_amount(reader, cage, &inside(reader, cage))).collect();
    without(sign(reader), gaps(reader), total(sign(reader), others?))
}

fn require_share(reader: &mut Reader, test: impl Fn(i64) -> bool + 'static) {
    let (squares, sign) = (inside(reader, reader.cage), sign(reader));
    reader.require(move |filling| {
        test(total(sign, filling.iter().filter(|(square, _)| squares.contains(square)).map(|&(_, digit)| digit)))
    });
}

fn has_this_share(reader: &mut Reader, amount: i64) -> bool {
    require_share(reader, move |made| made == amount);
    share(reader) == Some(amount)
}

fn numbers_in(list: &str) -> Vec<i64> {
    list.split([',', ' ']).filter_map(|word| word.parse().ok()).collect()
}

/// Also checks what the sentence before has said of the known squares, now that it is known which they are.
fn has_one_of_these_shares(reader: &mut Reader, shares: Vec<i64>) -> bool {
    let (cases, known) = reader.cases.clone();
    let filled: i64 = reader.board.digits_in(&reader.board.in_lines(&reader.lines)).iter().sum();
    let plain = other_cages(reader).into_iter().filter(|cage| cases.iter().all(|(with_cases, _)| with_cases != cage));
    let in_plain: Option<i64> = plain.map(|cage| only_amount(reader, cage, &inside(reader, cage))).sum();
    let mut left = vec![gaps(reader) + filled - known];
    for (_, sums) in &cases {
        left = left.iter().flat_map(|left| sums.iter().map(move |sum| left - sum)).filter(|&left| left > 0).collect();
    }
    let is_true = in_plain == Some(known - filled) && is_within(&left, &shares) && is_within(&shares, &left);
    require_share(reader, move |made| shares.contains(&made));
    is_true
}

fn turn_to_squares(reader: &mut Reader, said: &Said) {
    reader.part = Part { squares: said.squares[0].clone(), aim: Aim::Total(sign(reader), said.value()), held: vec![] };
}

fn are_inside(reader: &mut Reader, said: &Said) -> bool {
    reader.name_cage(reader.board.cage_at(said.square()));
    turn_to_squares(reader, said);
    inside(reader, reader.cage) == said.squares[0] && has_this_share(reader, said.value())
}

fn stick_out(reader: &mut Reader, said: &Said) -> bool {
    reader.name_cage(reader.board.cage_at(said.square()));
    let outside = except(&reader.part.squares, &inside(reader, reader.cage));
    turn_to_squares(reader, said);
    let (Some(share), Some((own, left))) = (share(reader), reader.board.left_to_make(reader.cage, &[])) else {
        return false;
    };
    outside == said.squares[0]
        && own == sign(reader)
        && without(own, left, share) == Some(said.value())
        && has_this_share(reader, share)
}

/// Also checks what the sentence before has said of the other cages, now that it is known which they are.
fn has_parity(reader: &mut Reader, parity: i64) -> bool {
    let mut odd = vec![];
    for cage in other_cages(reader) {
        let amounts = amounts(reader, cage, &inside(reader, cage));
        if amounts.iter().any(|amount| amount % 2 != amounts[0] % 2) {
            return false;
        }
        odd.extend(amounts.first().filter(|&amount| amount % 2 == 1).map(|_| cage));
    }
    require_share(reader, move |made| made % 2 == parity);
    let (named, count) = &reader.odd_cages;
    is_within(named, &odd) && odd.len() == *count && (gaps(reader) + *count as i64) % 2 == parity
}

fn is_limited(reader: &mut Reader, said: &Said, is_least: bool) -> bool {
    let filled: i64 = reader.board.digits_in(&reader.board.in_lines(&reader.lines)).iter().sum();
    let extreme = |cage| {
        let amounts = amounts(reader, cage, &inside(reader, cage));
        if is_least { amounts.first() } else { amounts.last() }.copied()
    };
    let Some(others) = other_cages(reader).into_iter().map(extreme).sum::<Option<i64>>() else { return false };
    let limit = said.number();
    require_share(reader, move |made| if is_least { made <= limit } else { made >= limit });
    limit == gaps(reader) + filled - said.value()
        && if is_least { others + filled >= said.value() } else { others + filled <= said.value() }
}

/// "[a1], the rest of [b2] (9−4=5) and the 3 make 7+5+3=15". Where the parts are named, the terms are theirs, in order.
fn parts_make(reader: &mut Reader, said: &Said) -> bool {
    let (text, sum, sign) = (&said.texts[0], &said.sums[0], sign(reader));
    let mut named = vec![];
    for (before, after) in text.split('[').zip(text.split('[').skip(1)) {
        let Some(cage) = square_called(&after[..2], &reader.board).map(|first| reader.board.cage_at(first)) else {
            return false;
        };
        let counted =
            if before.ends_with("the rest of ") { reader.board.empty_in(cage) } else { reader.board.in_cage(cage) };
        let Some(amount) = amount_of(reader, cage, &counted) else { return false };
        let working =
            after.strip_prefix(&format!("{}] (", &after[..2])).and_then(|rest| Sum::read(rest.split(')').next()?));
        if working.is_some_and(|working| working.value != amount) || inside(reader, cage).is_empty() {
            return false;
        }
        named.push(amount);
        reader.named_cages.push(cage);
    }
    let is_one_cage = named.len() == 1 && text.ends_with(']');
    if is_one_cage {
        return named == [sum.value];
    }
    let is_all_named = !text.contains("tinted");
    if is_all_named && !sum.terms.starts_with(&named) || sum.sign.is_some_and(|own| own != sign) {
        return false;
    }
    let rest = if is_all_named { &sum.terms[named.len()..] } else { &sum.terms[..] };
    is_within(&named, &sum.terms) && are_on_the_board(reader, rest, !is_all_named)
}

/// What these squares of a cage come to, with the digits that they have.
fn amount_of(reader: &Reader, cage: usize, squares: &[Square]) -> Option<i64> {
    let empty = only_amount(reader, cage, &reader.board.empty_among(squares))?;
    Some(total(sign(reader), reader.board.digits_in(squares).into_iter().chain([empty])))
}

/// Each term is a digit in the lines, or all the circled ones together, or with `may_be_cages` what a cage there comes to.
fn are_on_the_board(reader: &Reader, terms: &[i64], may_be_cages: bool) -> bool {
    let (board, in_lines) = (&reader.board, reader.board.in_lines(&reader.lines));
    let mut numbers = board.digits_in(&in_lines);
    let cages = (0..board.puzzle.cages.len()).filter(|&cage| overlap(&board.empty_in(cage), &in_lines));
    let mut loose = in_lines.clone();
    for cage in cages {
        if is_within(&board.in_cage(cage), &in_lines) && amount_of(reader, cage, &board.in_cage(cage)).is_some() {
            loose = except(&loose, &board.in_cage(cage));
        }
        if may_be_cages {
            numbers.extend(
                [board.in_cage(cage), board.empty_in(cage)]
                    .iter()
                    .filter_map(|squares| amount_of(reader, cage, squares)),
            );
        }
    }
    // Many digits are given as one number. The last cage's own are among them, even if it lies within the lines.
    let together = total(sign(reader), board.digits_in(&loose));
    let with_one_cage = |cage| {
        total(
            sign(reader),
            board.digits_in(&shared(&except(&board.in_cage(cage), &loose), &in_lines)).into_iter().chain([together]),
        )
    };
    numbers.extend((0..board.puzzle.cages.len()).map(with_one_cage));
    is_within(terms, &numbers)
}

//! Lists of a cage's digit sets, and of the ways to fill it.

use super::about_cages::has_just;
use super::board::{Aim, Options, Square, digits_of, except, is_within, overlap, shared, sorted, total};
use super::patterns::{Said, Sum, digits_in_squares, items, number};
use super::reader::{Claim, Reader};

pub const CLAIMS: &[Claim] = &[
    ("{cage} can only hold {digits}", |r, s| {
        let filled = r.board.digits_in(&r.board.in_cage(s.cage()));
        let whole = |set: Vec<i64>| sorted([set, filled.clone()].concat());
        sets_from(r, &r.seen).into_iter().map(whole).eq([sorted(s.digits[0].clone())])
    }),
    ("{sum}, so the rest of {cage} holds {digits}", holds_just),
    ("{sum} would put the same digit twice in one line", |_, s| {
        s.sums[0].terms.windows(2).any(|pair| pair[0] == pair[1])
    }),
    ("(the rest of |){cage} must hold {sets}, with no {n}", |r, s| {
        must_be(r, &s.sets[0], &[]) && r.sets.iter().all(|set| !set.contains(&s.number()))
    }),
    ("(the rest of |){cage} must hold {sets}", |r, s| must_be(r, &s.sets[0], &[])),
    ("the digits must be {sets}", |r, s| must_be(r, &s.sets[0], &[])),
    ("with {n} in it, {cage} must hold {sets}", |r, s| s.number() == r.digit && must_be(r, &s.sets[0], &[])),
    ("{cage} has {digits}, so its digits can only be {sets}", |r, s| {
        has_just(r, &s.digits[0]) && must_be(r, &s.sets[0], &[])
    }),
    ("{line} already has {digits}, so {cage} must hold {sets}", line_leaves_these_sets),
    ("{line} already has {digits}, so the digits must be {sets}", line_leaves_these_sets),
    ("the circled (digit leaves|digits leave) {cage} no room for {text}, so it must hold {sets}", |r, s| {
        has_no_room(r, s, &by_circles(r))
    }),
    ("the circled (digit leaves|digits leave) no room for {text}, so the digits must be {sets}", |r, s| {
        has_no_room(r, s, &by_circles(r))
    }),
    ("the notes in {cage} leave no room for {text}, so it must hold {sets}", |r, s| has_no_room(r, s, &by_notes(r))),
    ("the notes leave no room for {text}, so the digits must be {sets}", |r, s| has_no_room(r, s, &by_notes(r))),
    ("{cage} has no room for {text}, so it must hold {sets}", |r, s| has_no_room(r, s, &r.seen.clone())),
    ("there is no room for {text}, so the digits must be {sets}", |r, s| has_no_room(r, s, &r.seen.clone())),
    ("split as far as it goes, {n} is {sum}", |_, s| {
        s.value() == s.number() && is_within(&s.sums[0].terms, &[2, 3, 5, 7])
    }),
    ("but {squares} cannot be {digits}, which leaves {sets}", |r, s| {
        let has_another = |set: &Vec<i64>| !is_within(set, &s.digits[0]);
        !overlap(&r.seen[s.square()], &s.digits[0]) && keeps_only(r, &s.sets[0], has_another)
    }),
    ("but {sets} would leave the other cage no pair", |r, s| {
        let Some(clashing) = sets_of(r, &s.sets[0]) else { return false };
        r.sets.retain(|set| !clashing.contains(set));
        clashing.iter().all(|set| r.rival_groups.iter().all(|group| overlap(set, group)))
    }),
    ("only {text} (adds|add) up to {n}", |r, s| only_these_come_to(r, s, '+')),
    ("only {text} has a product of {n}", |r, s| only_these_come_to(r, s, '×')),
    ("only {sets} can make both that share and the clue", |r, s| must_be(r, &s.sets[0], &[])),
    ("none of the digits left there can make it", |r, _| r.part_fillings(&r.seen).is_empty()),
    ("they would need {sets}, but cannot hold {digits}", |r, s| {
        must_be(r, &s.sets[0], &[])
            && r.sets.iter().all(|set| overlap(set, &s.digits[0]))
            && r.part.squares.iter().all(|&square| !overlap(&r.seen[square], &s.digits[0]))
    }),
    ("each set has {digits}, so the rest of {line} cannot be {digits}", |r, s| {
        let is_in_each = r.sets.iter().all(|set| is_within(&s.digits[0], &[set, &r.part.held[..]].concat()));
        is_in_each && r.claims(s.line(), &s.digits[1])
    }),
    ("each set has {n}, and only {squares} can take it", only_one_square_can_take_it),
    ("each set has {n}", |r, s| r.sets.iter().all(|set| set.contains(&s.number()))),
    ("only {squares} can take that {n}", only_one_square_can_take_it),
    ("in {line}, {cage} takes {text}", takes_one_group),
    ("in reading order, the empty squares of {cage} must be {text}", lists_every_way),
    ("there (is|are) just {n} (way|ways) to fill {cage}, shown below", |r, s| shows_every_way(r, s.number())),
    ("only the way below fits that", |r, _| shows_every_way(r, 1)),
    ("only the {n} ways below fit that", |r, s| shows_every_way(r, s.number())),
    ("each way puts {digits} in {line}, which leaves none for the rest of {line}", |r, s| {
        r.claims(s.line(), &s.digits[0])
    }),
    ("of the {n} ways left to fill {cage}, none has {text}", |r, s| {
        let Some(absent) = digits_in_squares(&s.texts[0], &r.board) else { return false };
        has_so_many_ways(r, s.number()) && absent.iter().all(|(square, digits)| r.are_not(&[*square], digits))
    }),
    ("keep only the digits that the {n} ways to fill {cage} use", |r, s| has_so_many_ways(r, s.number())),
    ("all {n} ways to fill {cage} put {digits} in {line}", |r, s| {
        has_so_many_ways(r, s.number()) && r.claims(s.line(), &s.digits[0])
    }),
];

/// The digits that each listed set gives the squares under discussion. `None` if one of them does not make its number.
fn sets_of(reader: &Reader, listed: &[Sum]) -> Option<Vec<Vec<i64>>> {
    let (board, part) = (&reader.board, &reader.part);
    let own_digits = |sum: &Sum| {
        let mut digits = sum.terms.clone();
        if digits.len() < part.squares.len() {
            digits.extend(&part.held);
        } else if digits.len() > part.squares.len() {
            // It is written with the digits that the cage already has.
            for filled in board.digits_in(&board.in_cage(reader.cage)) {
                digits.remove(digits.iter().position(|&digit| digit == filled)?);
            }
        }
        let is_whole_clue = matches!(part.aim, Aim::Clue(cage) if sum.terms.len() == board.in_cage(cage).len());
        let has_its_sign = sum.sign.is_none_or(|sign| match part.aim {
            Aim::Clue(cage) => {
                board.signs_of(cage).contains(&sign) && (!is_whole_clue || sum.value == board.cage(cage).target)
            }
            Aim::Total(own, _) => sign == own,
            Aim::Anything => false,
        });
        (has_its_sign && digits.len() == part.squares.len() && board.meets(part.aim, &digits)).then(|| sorted(digits))
    };
    listed.iter().map(own_digits).collect()
}

pub fn sets_from(reader: &Reader, options: &Options) -> Vec<Vec<i64>> {
    let mut sets: Vec<Vec<i64>> = reader.part_fillings(options).into_iter().map(sorted).collect();
    sets.sort();
    sets.dedup();
    sets
}

/// Each listed set makes the number and fits the squares' shape, and none that the board allows is missing. Any other set that
/// is left off has so many of a digit as `no_room_for` says, unless the notes are there to show why.
pub fn must_be(reader: &mut Reader, listed: &[Sum], no_room_for: &[(i64, usize)]) -> bool {
    let Some(sets) = sets_of(reader, listed) else { return false };
    let (board, part) = (&reader.board, &reader.part);
    let fits_the_shape = |set: &Vec<i64>| {
        let options = vec![shared(&board.every_digit(), set); board.squares().len()];
        board.fillings(&part.squares, part.aim, &options).into_iter().any(|filling| sorted(filling) == *set)
    };
    let is_explained =
        |set: &Vec<i64>| sets.contains(set) || no_room_for.iter().any(|&(digit, count)| copies(set, digit) >= count);
    let is_noted = part.squares.iter().all(|&square| !board.notes[square].is_empty());
    let is_true = sets.iter().all(fits_the_shape)
        && is_within(&sets_from(reader, &reader.seen), &sets)
        && (is_noted || sets_from(reader, &board.left_by_own_cages()).iter().all(is_explained));
    reader.sets = sets;
    is_true
}

fn holds_just(reader: &mut Reader, said: &Said) -> bool {
    sets_from(reader, &reader.seen) == [sorted(said.digits[0].clone())]
}

fn copies(digits: &[i64], digit: i64) -> usize {
    digits.iter().filter(|&&each| each == digit).count()
}

fn line_leaves_these_sets(reader: &mut Reader, said: &Said) -> bool {
    let no_room_for: Vec<_> = said.digits[0].iter().map(|&digit| (digit, 1)).collect();
    is_within(&reader.part.squares, &reader.board.in_lines(&said.lines[0]))
        && !overlap(&reader.board.missing_from(said.line()), &said.digits[0])
        && must_be(reader, &said.sets[0], &no_room_for)
}

fn by_circles(reader: &Reader) -> Options {
    let mut board = reader.board.clone();
    let circled = reader.picture.as_ref().map_or(&[][..], |picture| &picture.circled);
    for square in except(&board.squares(), circled) {
        board.digits[square] = 0;
    }
    board.squares().into_iter().map(|square| board.left_by_lines(square)).collect()
}

fn by_notes(reader: &Reader) -> Options {
    let or_any = |notes: &Vec<i64>| if notes.is_empty() { reader.board.every_digit() } else { notes.clone() };
    reader.board.notes.iter().map(or_any).collect()
}

/// "No room for a 4, another 5 or two 3s", going by `options` alone.
fn has_no_room(reader: &mut Reader, said: &Said, options: &Options) -> bool {
    let read = |item: &str| {
        let (count, digit) = match item.strip_suffix('s').and_then(|item| item.split_once(' ')) {
            Some((count, digit)) => (number(count)? as usize, number(digit)?),
            None => (1, number(item)?),
        };
        // A digit that the cage is known to hold is not counted in its list, unless the list gives whole sets.
        let is_listed_without = said.sets[0][0].terms.len() < reader.part.squares.len();
        Some((digit, count + usize::from(is_listed_without && reader.part.held.contains(&digit))))
    };
    let Some(no_room_for) = items(&said.texts[0]).into_iter().map(read).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let has_no_room = |&(digit, count): &(i64, usize)| {
        let places: Vec<Square> =
            reader.part.squares.iter().copied().filter(|&square| options[square].contains(&digit)).collect();
        most_apart(reader, &places) < count
    };
    no_room_for.iter().all(has_no_room) && must_be(reader, &said.sets[0], &no_room_for)
}

/// How many of these squares can be chosen with no two in a line.
fn most_apart(reader: &Reader, squares: &[Square]) -> usize {
    let Some((&first, rest)) = squares.split_first() else { return 0 };
    let apart: Vec<Square> = rest.iter().copied().filter(|&other| !reader.board.are_in_line(first, other)).collect();
    most_apart(reader, rest).max(1 + most_apart(reader, &apart))
}

/// Of the sets just listed, these are the ones that pass the test.
fn keeps_only(reader: &mut Reader, listed: &[Sum], test: impl Fn(&Vec<i64>) -> bool) -> bool {
    reader.sets.retain(test);
    sets_of(reader, listed).is_some_and(|sets| is_within(&sets, &reader.sets) && sets.len() == reader.sets.len())
}

fn only_these_come_to(reader: &mut Reader, said: &Said, sign: char) -> bool {
    let listed: Vec<Vec<i64>> = items(&said.texts[0]).into_iter().map(|set| sorted(digits_of(set))).collect();
    reader.sets.retain(|set| total(sign, set.iter().copied()) == said.number());
    is_within(&listed, &reader.sets) && listed.len() == reader.sets.len()
}

fn only_one_square_can_take_it(reader: &mut Reader, said: &Said) -> bool {
    let (square, digit) = (said.square(), said.number());
    reader.sets.iter().all(|set| set.contains(&digit))
        && reader.are_not(&except(&reader.part.squares, &[square]), &[digit])
        && reader.is(square, digit)
}

/// "1 and 2, or 3 and 4": whichever it is, the other cages in the line must leave room for it.
fn takes_one_group(reader: &mut Reader, said: &Said) -> bool {
    let groups: Vec<Vec<i64>> = said.texts[0].split(", or ").map(digits_of).collect();
    let (in_line, rival) = (reader.board.in_lines(&said.lines[0]), reader.cage);
    let own = reader.part.squares.clone();
    let group_of = |filling: &Vec<i64>| {
        sorted(
            own.iter().zip(filling).filter(|(square, _)| in_line.contains(square)).map(|(_, &digit)| digit).collect(),
        )
    };
    let is_true = reader.part_fillings(&reader.seen).iter().all(|filling| groups.contains(&group_of(filling)));
    for cage in (0..reader.board.puzzle.cages.len()).filter(|&cage| cage != rival) {
        let (in_line, groups) = (in_line.clone(), groups.clone());
        reader.turn_to(cage);
        reader.require(move |filling| {
            let takes_from = |group: &Vec<i64>| {
                filling.iter().any(|(square, digit)| in_line.contains(square) && group.contains(digit))
            };
            !groups.iter().all(takes_from)
        });
    }
    reader.rival_groups = groups;
    is_true
}

fn lists_every_way(reader: &mut Reader, said: &Said) -> bool {
    let by_lines: Options =
        reader.board.squares().into_iter().map(|square| reader.board.left_by_lines(square)).collect();
    reader.listed.cage = reader.cage;
    reader.listed.ways = said.texts[0].split(", or ").map(digits_of).collect();
    is_within(&reader.part_fillings(&reader.seen), &reader.listed.ways)
        && is_within(&reader.listed.ways, &reader.part_fillings(&by_lines))
}

/// The picture is compared with the spoken list elsewhere.
fn shows_every_way(reader: &mut Reader, count: i64) -> bool {
    reader.name_cage(reader.listed.cage);
    reader.listed.ways.len() as i64 == count
}

/// A hint may treat any square as if it had no notes, so it counts at least the ways that the notes allow, and at most those
/// that the rows and columns allow. With no notes in the cage, these are the same.
fn has_so_many_ways(reader: &Reader, count: i64) -> bool {
    let by_lines: Options =
        reader.board.squares().into_iter().map(|square| reader.board.left_by_lines(square)).collect();
    (reader.part_fillings(&reader.seen).len()..=reader.part_fillings(&by_lines).len()).contains(&(count as usize))
}

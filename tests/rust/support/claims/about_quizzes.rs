//! What a quiz asks, and what it says of a choice.

use super::about_sets::{must_be, sets_from};
use super::reader::{Claim, Reader, claims_nothing};

pub const CLAIMS: &[Claim] = &[
    ("which of these can fill {cage}", claims_nothing),
    ("which (can be made in only one way|must hold a 1): {cage}", claims_nothing),
    ("which of these digits can never be in {cage}", claims_nothing),
    ("{cage} already holds {n}", |r, s| r.board.digits_in(&r.board.in_cage(s.cage())) == [s.number()]),
    ("what must its other two squares multiply to", |r, _| r.part.squares.len() == 2),
    ("{cage} can only hold {sets}", |r, s| must_be(r, &s.sets[0], &[]) && sets_from(r, &r.seen).len() == 1),
    ("by its clue, {cage} could hold {sets}", |r, s| must_be(r, &s.sets[0], &[])),
    ("{sum}, not {n}", |r, s| s.value() != s.number() && is_a_target(r, s.number())),
    ("this board’s digits stop at {n}, so it has no {n}", |r, s| {
        s.numbers[0] == r.board.size as i64 && s.numbers[1] > s.numbers[0]
    }),
    ("no sign makes {n} from {digits}", |_, s| {
        let [low, high] = s.digits[0][..] else { return false };
        ![low + high, high - low, low * high].contains(&s.number()) && high != low * s.number()
    }),
];

fn is_a_target(reader: &Reader, number: i64) -> bool {
    reader.board.puzzle.cages.iter().any(|cage| cage.target == number)
}

//! A tiny position for each technique.

use super::{Site, Technique};
use crate::puzzle::{Cage, Clue, Digits, Line, PerSquare, Puzzle, Sign, Square, Squares, WrittenCage};
use crate::techniques::conclusion::Conclusion;
use crate::techniques::position::Position;

fn squares(names: &str) -> Squares {
    names.split(' ').map(|name| Square::at(name.as_bytes()[1] - b'1', name.as_bytes()[0] - b'a')).collect()
}

/// What a technique finds at the first cage or in the first row, as `a1=4` or `a1-12 b1-3`.
///
/// Squares outside `cages` are singles that nothing looks at. In `marks`, `a1=4` is filled and `a1:12` has two candidates.
fn finds(technique: Technique, size: u8, cages: &[(&str, &str)], marks: &str) -> String {
    let cage = |&(clue, names): &(&str, &str)| {
        let sign = clue.chars().last().and_then(Sign::from_symbol);
        WrittenCage { squares: squares(names), sign, target: clue.trim_end_matches(['+', '-', 'x', '/']).parse().ok() }
            .checked()
            .unwrap()
    };
    let mut all: Vec<Cage> = cages.iter().map(cage).collect();
    let rest = all.iter().fold(Squares::board(size), |rest, cage| rest - cage.squares);
    all.extend(rest.into_iter().map(|square| Cage { squares: Squares::only(square), clue: Clue::Given(1) }));
    let puzzle = Puzzle::new(size, all).unwrap();

    let mut candidates = PerSquare::filled(puzzle.digits());
    let mut placements = vec![];
    for mark in marks.split_whitespace() {
        let (square, digits) = (squares(&mark[..2]).first().unwrap(), mark[3..].bytes().map(|digit| digit - b'0'));
        candidates[square] = digits.collect();
        placements.extend(mark.contains('=').then(|| Conclusion::Place(square, candidates[square].largest())));
    }
    let mut position = Position::restored(&puzzle, &candidates, puzzle.squares());
    for placement in &placements {
        position.apply(placement);
    }

    let sites = [Site::Cage(0), Site::Line(Line::row(0)), Site::Square(Square::FIRST), Site::Board];
    let text = |digits: Digits| digits.into_iter().map(|digit| digit.to_string()).collect::<String>();
    match sites.into_iter().find_map(|site| technique.try_at(&position, site)).map(|found| found.finding.conclusion) {
        None => "nothing".into(),
        Some(Conclusion::Place(square, digit)) => format!("{square}={digit}"),
        Some(Conclusion::Remove(removals)) => {
            removals.iter().map(|&(square, digits)| format!("{square}-{}", text(digits))).collect::<Vec<_>>().join(" ")
        }
    }
}

#[test]
fn a_single_square_is_its_clue() {
    assert_eq!(finds(Technique::SingleSquare, 4, &[("3", "a1")], ""), "a1=3");
}

#[test]
fn the_last_square_of_a_cage_makes_up_the_rest() {
    assert_eq!(finds(Technique::LastSquare, 4, &[("12x", "a1 b1 b2")], "a1=1 b1=4"), "b2=3");
    assert_eq!(finds(Technique::LastSquare, 4, &[("1-", "a1 b1")], "a1=2"), "b1-4");
}

#[test]
fn one_digit_is_left_for_a_square() {
    assert_eq!(finds(Technique::OnlyDigit, 4, &[], "b1=1 c1=2 a4=3"), "a1=4");
}

#[test]
fn one_place_is_left_for_a_digit() {
    assert_eq!(finds(Technique::OnlyPlace, 4, &[], "a2=4 b3=4 d1=1"), "c1=4");
}

#[test]
fn few_sets_make_the_target() {
    assert_eq!(finds(Technique::DigitSets, 6, &[("30x", "a1 b1")], ""), "a1-1234 b1-1234");
    // 2, 1, 2 and 1, 3, 1 fit round a corner.
    assert_eq!(finds(Technique::DigitSets, 4, &[("5+", "a1 b1 a2")], ""), "a1-4 b1-4 a2-4");
}

#[test]
fn five_sets_are_too_many_to_list_but_the_bounds_still_tell() {
    let cage = [("11+", "a1 b1 c1")];
    assert_eq!(finds(Technique::DigitSets, 9, &cage, ""), "nothing");
    assert_eq!(finds(Technique::Bounds, 9, &cage, ""), "a1-9 b1-9 c1-9");
    assert_eq!(finds(Technique::Bounds, 6, &[("14+", "a1 b1 c1")], ""), "a1-12 b1-12 c1-12");
    assert_eq!(finds(Technique::Bounds, 6, &[("24x", "a1 b1 c1")], ""), "a1-5 b1-5 c1-5");
}

#[test]
fn a_line_total_gives_the_square_left_over_or_sticking_out() {
    let known = [("7+", "b1 c1"), ("10+", "d1 e1 f1")];
    assert_eq!(finds(Technique::LineTotal, 6, &[known[0], known[1], ("1-", "a1 a2")], ""), "a1=4");
    assert_eq!(finds(Technique::LineTotal, 6, &[("14+", "a1 b1 c1 a2"), known[1]], ""), "a2=3");
}

#[test]
fn a_line_total_narrows_part_of_a_cage() {
    assert_eq!(finds(Technique::LineTotal, 4, &[("12x", "a1 b1 a2"), ("3+", "c1 d1")], ""), "a1-12 b1-12");
}

#[test]
fn arrangements_go_square_by_square() {
    assert_eq!(finds(Technique::Arrangements, 4, &[("4x", "a1 b1 a2")], "a1:14"), "b1-34 a2-34");
}

#[test]
fn thirteen_arrangements_are_too_many_to_list() {
    assert_eq!(finds(Technique::Arrangements, 6, &[("10+", "a1 b1 c1 d1")], ""), "nothing");
}

#[test]
fn a_naked_pair_keeps_its_digits() {
    assert_eq!(finds(Technique::NakedPair, 4, &[], "a1:12 c1:12"), "b1-12 d1-12");
}

#[test]
fn a_cage_claims_a_digit_in_its_line() {
    assert_eq!(finds(Technique::CageClaim, 4, &[("2/", "a1 b1")], ""), "c1-2 d1-2");
}

#[test]
fn a_naked_triple_keeps_its_digits() {
    assert_eq!(finds(Technique::NakedTriple, 5, &[], "a1:12 b1:23 c1:13"), "d1-123 e1-123");
}

#[test]
fn a_hidden_pair_holds_nothing_else() {
    assert_eq!(finds(Technique::HiddenPair, 5, &[], "c1:345 d1:345 e1:345"), "a1-345 b1-345");
}

#[test]
fn the_only_cage_that_can_give_a_digit_must() {
    assert_eq!(finds(Technique::OnlyCage, 4, &[("1-", "a1 b1")], "c1:123 d1:123"), "a1-12 b1-12");
}

#[test]
fn two_lines_have_twice_the_total() {
    let cages = [("10+", "a1 b1 a2 b2"), ("6+", "c1 d1 c2"), ("1-", "d2 d3")];
    assert_eq!(finds(Technique::TwoLineTotal, 4, &cages, ""), "d2=4");
}

#[test]
fn a_line_has_a_product_too() {
    assert_eq!(finds(Technique::LineProduct, 6, &[("12x", "a1 b1 c1"), ("12x", "d1 e1"), ("1-", "f1 f2")], ""), "f1=5");
}

#[test]
fn a_long_listing_goes_past_four_sets() {
    let cage = [("1-", "a1 b1")];
    assert_eq!(finds(Technique::Arrangements, 9, &cage, "a1:2468"), "nothing");
    assert_eq!(finds(Technique::LongListing, 9, &cage, "a1:2468"), "b1-2468");
}

#[test]
fn a_long_listing_can_claim_a_digit() {
    assert_eq!(finds(Technique::LongClaim, 4, &[("6x", "a1 b1 c1 c2")], ""), "d1-123");
}

#[test]
fn an_x_wing_uses_up_two_crossing_lines() {
    assert_eq!(finds(Technique::XWing, 4, &[], "b1:234 d1:234 b3:234 d3:234"), "a2-1 c2-1 a4-1 c4-1");
}

#[test]
fn parity_leaves_a_square_odd_or_even() {
    assert_eq!(finds(Technique::Parity, 5, &[("1-", "a1 b1"), ("1-", "c1 d1"), ("6+", "e1 e2")], ""), "e1-234 e2-234");
}

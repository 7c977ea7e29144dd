//! The one-line code.

use calcudoku::{check_grid, parse_puzzle, solve_puzzle};
use proptest::prelude::*;

use crate::support::{SMALL_ANSWER, code, corpus, seeded, small};

const KEEN: &str = "4:a_7a__a_aaba,d2s2m8m3d2a6a4s1";

#[test]
fn a_code_gives_its_cages_in_reading_order() {
    let puzzle = parse_puzzle(&small()).unwrap();
    let cages: Vec<String> =
        puzzle.cages.iter().map(|cage| format!("{}{} {:?}", cage.target, cage.sign.symbol(), cage.squares)).collect();
    assert_eq!(cages[..3], ["5+ [0, 1, 4]", "12× [2, 3]", "4÷ [5, 9]"]);
    assert_eq!(cages[6..], ["2× [10, 14, 15]", "3 [13]"]);
}

#[test]
fn other_spellings_give_the_usual_code() {
    for spelling in
        [KEEN.replace("4:", "4dx:"), KEEN.replace("4:", "4dem:"), KEEN.replace("_7", "_______"), format!(" {KEEN}\r\n")]
    {
        assert_eq!(parse_puzzle(&spelling).unwrap().code, KEEN);
    }
    assert_eq!(parse_puzzle(&small().replace("m2a3", "m2m3")), parse_puzzle(&small()));
}

#[test]
fn twenty_five_open_edges_are_a_y_with_no_wall() {
    assert_eq!(parse_puzzle(&code(&"AAAAA ".repeat(5), "a75")).unwrap().code, "5:yo,a75");
    let exactly = code("AAAAAA AAAAAA AAAAAA AAAAAA AAAAAA ABBBBB", "a1a1");
    assert!(parse_puzzle(&exactly).unwrap().code.starts_with("6:y_"));
    assert_eq!(parse_puzzle(&exactly).unwrap().cages[1].squares, [31, 32, 33, 34, 35]);
}

#[test]
fn the_corpus_codes_are_written_back_as_they_came() {
    for puzzle in corpus() {
        assert_eq!(parse_puzzle(&puzzle.code).unwrap().code, puzzle.code);
    }
}

#[test]
fn a_bad_code_is_refused_with_its_cause_and_place() {
    for (text, reason) in [
        ("4".into(), "starts with its size and a colon"),
        ("4#1234".into(), "random seeds"),
        ("10:a,a1".into(), "this one is 10×10"),
        ("4:a_7".into(), "ends where a wall letter or the comma"),
        ("4:a_7,a1".into(), "describe 9 edges, and a 4×4 grid has 25"),
        ("4:_999999999999,a1".into(), "do not end with the 25 edges"),
        (KEEN.replace("m8", "x8"), "character 20 of the code is 'x'"),
        (KEEN.replace("s1", ""), "8 cages and 7 clues"),
        (KEEN.replace("s1", "s"), "ends where a clue's target should be"),
        (KEEN.replace("m8", "m99999999999999999999"), "number at character 21 of the code is too large"),
        (KEEN.replace("m8", "m0"), "the cage at d1 has a target of 0"),
        (small().replace("a4", "s4"), "has one square, but − and ÷ need two or more"),
    ] {
        let error = parse_puzzle(&text).unwrap_err().to_string();
        assert!(error.contains(reason), "{text}: {error}");
    }
}

#[test]
fn a_grid_is_checked_by_the_rules() {
    assert!(check_grid(&small(), SMALL_ANSWER).unwrap().solved);
    let check = check_grid(&small(), "1224200000000000").unwrap();
    assert_eq!(
        (check.solved, check.repeated, check.wrong_cages, check.done_cages),
        (false, vec![1, 2], vec![2], vec![0])
    );
    assert!(check_grid(&small(), "12").unwrap_err().to_string().contains("16 squares, and this one has 2"));
    assert!(check_grid(&small(), "0500000000000000").unwrap_err().to_string().contains("square b1"));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_mangled_code_is_refused_or_read_for_good(at in 0..KEEN.len(), cut in 0..3_usize, insert in "[a-z_,:0-9é]{0,3}|[0-9]{18}") {
        let text = format!("{}{insert}{}", &KEEN[..at], &KEEN[(at + cut).min(KEEN.len())..]);
        if let Ok(puzzle) = parse_puzzle(&text) {
            prop_assert!(solve_puzzle(&text).unwrap().solutions.is_some());
            prop_assert_eq!(parse_puzzle(&puzzle.code), Ok(puzzle));
        }
    }
}

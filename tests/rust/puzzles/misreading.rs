//! Texts that could be taken for another puzzle than the one that was meant.

use calcudoku::{parse_puzzle, solve_puzzle};

use crate::support::corpus;

const GRID: &str = "AAB\nCDB\nCDD\nA 3+\nB 3/\nC 1-\nD 6x\n";
const LIST: &str = "3+ A1 B1\n3/ C1 C2\n1- A2 A3\n6x B2 B3 C3\n";
const BY_NUMBERS: &str = "add 3 (0,0) (0,1)\ndiv 3 (0,2) (1,2)\nsub 1 (1,0) (2,0)\nmul 6 (1,1) (2,1) (2,2)\n";
/// The same puzzle in the form of solvers' files, where the letter is the row.
const BY_ROWS: &str = "+ 3 A1 A2\n/ 3 A3 B3\n- 1 B1 C1\n* 6 B2 C2 C3\n";
const ROWS_OF_SIX: &str = "6+ A1 B1 C1\n6+ A2 B2 C2\n6+ A3 B3 C3\n";

fn code_of(text: &str) -> String {
    parse_puzzle(text).unwrap_or_else(|error| panic!("{error}\n{text}")).code
}

fn assert_refused(text: &str, reason: &str) {
    let error = parse_puzzle(text).map(|puzzle| puzzle.code).expect_err(text).to_string();
    assert!(error.contains(reason), "{text}\n{error}");
}

#[test]
fn a_solvers_list_is_read_by_rows_whatever_stands_around_its_size() {
    for heading in ["# 3", "My puzzle\n# 3", "#12\n\n# 3\nBy Ann", "#3", "#,3,,", "\"#\",\"3\"", "3x3\n#\t3"] {
        assert_eq!(code_of(&format!("{heading}\n{BY_ROWS}")), code_of(GRID), "{heading}");
    }
    let bulleted: Vec<String> = BY_ROWS.lines().map(|line| format!("- {line}")).collect();
    assert_eq!(code_of(&format!("# 3\n{}", bulleted.join("\n"))), code_of(GRID));
    for single in ["!", "=", ""] {
        let text = "Monday\n# 3\n! 2 A1\n! 1 A2\n! 3 A3\n! 1 B1\n! 3 B2\n! 2 B3\n+ 6 C1 C2 C3".replace('!', single);
        assert_eq!(solve_puzzle(&text).unwrap().solution.unwrap(), "213132321", "{text}");
    }
    assert_refused(&format!("# 7\n{BY_ROWS}"), "line 1: the size is given as 7×7, but the grid is 3×3");
}

#[test]
fn a_line_that_looks_like_a_size_or_a_cage_is_never_passed_over() {
    let by_pairs = "2 2 3 2 :2/\n2 3 3 3 :2/\n2 4 3 4 :12+\n";
    assert_refused(&format!("7\n{by_pairs}"), "line 1: the size is given as 7×7");
    assert_refused(&format!("{by_pairs}1 1 1 2 1 3 :30x\n"), "line 4");
    for puzzle in [GRID, LIST, BY_NUMBERS, "AAB\nCDB\nCDD\n3+\n3/\n1-\n6x\n"] {
        for size in ["7", "7 12", "n = 7", "7x7", "Size: 7\nMonday"] {
            assert_refused(&format!("{size}\n{puzzle}"), "line 1: the size is given as 7×7, but the grid is 3×3");
        }
        for title in
            ["3", "3\n4", "12", "21/12/2026", "2026-12-21", "No. 7 - Hard", "Page 3/4", "Ages 8+", "+44 20 7946"]
        {
            assert_eq!(code_of(&format!("{title}\n{puzzle}")), code_of(GRID), "{title}");
        }
    }
    for puzzle in [GRID, LIST] {
        for cage in ["1 4 2 4 : 12+", "+ 12 1 4 2 4", "12+ 41 42", "eq 4 D1"] {
            assert_refused(&format!("{puzzle}{cage}"), &format!("line {}: ", puzzle.lines().count() + 1));
        }
    }
}

#[test]
fn a_colon_where_the_sign_should_be_is_division() {
    for list in [
        "A1 B1 3+\nC1 C2 3:\nA2 A3 1-\nB2 B3 C3 6x",
        "A1 B1: 3+\nC1 C2: 3:\nA2 A3: 1-\nB2 B3 C3: 6x",
        "3+ A1 B1\n3: C1 C2\n1- A2 A3\n6x B2 B3 C3",
        "3 + A1 B1\n3 : C1 C2\n1 - A2 A3\n6 x B2 B3 C3",
        "+ 3 A1 B1\n: 3 C1 C2\n- 1 A2 A3\nx 6 B2 B3 C3",
        "3+: A1 B1\n3:: C1 C2\n1-: A2 A3\n6x: B2 B3 C3",
    ] {
        assert_eq!(code_of(list), code_of(GRID), "{list}");
    }
    let hidden = code_of(&GRID.replace("3/", "3?"));
    for list in [
        "3+: A1 B1\n3: C1 C2\n1-: A2 A3\n6x: B2 B3 C3",
        "A1 B1: 3+\nC1 C2: 3\nA2 A3: 1-\nB2 B3 C3: 6x",
        "3+ A1 B1\n3?: C1 C2\n1- A2 A3\n6x B2 B3 C3",
    ] {
        assert_eq!(code_of(list), hidden, "this colon only separates: {list}");
    }
}

#[test]
fn a_code_may_be_broken_anywhere() {
    for code in corpus().iter().map(|puzzle| code_of(&puzzle.code)).step_by(4).chain(["4:l_12,a10a10a10m24".into()]) {
        for cut in 1..code.len() {
            let (start, end) = code.split_at(cut);
            for text in [format!("{start}\n{end}"), format!("Try {start}\r\n> {end}!\nAnn"), format!("{start} {end}")] {
                // After a space, a number could be anything.
                let is_in_doubt = !text.contains('\n') && parse_puzzle(start).is_ok();
                assert!(is_in_doubt || code_of(&text) == code, "{text}");
            }
        }
        for width in [1, 2, 3, 7, 20] {
            let pieces: Vec<_> = code.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
            assert_eq!(code_of(&pieces.join("\n")), code, "{width}");
        }
    }
}

#[test]
fn a_number_that_starts_a_sentence_is_no_part_of_the_code_above_it() {
    let code = "3:f_6,a6a6a6";
    for below in ["2 minutes, it took me", "2. Try another", "10:42"] {
        assert_eq!(code_of(&format!("{code}\n{below}")), code);
    }
}

#[test]
fn any_symbol_that_is_no_sign_or_separator_may_be_a_label() {
    for symbols in ["$#%&", "!^_~", "<>{}", "'`\\•", "■●▲§", "🟥🟦🟩🟨"] {
        for grid in
            [GRID, "A A B\nC D B\nC D D\nA3+ B3/ C1- D6x", "~~~\nA: 3+\nB: 3/\nC: 1-\nD: 6x\nA,A,B\nC,D,B\nC,D,D"]
        {
            let grid = if symbols.contains('~') { grid.replace('~', "-") } else { grid.to_owned() };
            let label = |found: char| "ABCD".find(found).map_or(found, |index| symbols.chars().nth(index).unwrap());
            assert_eq!(code_of(&grid.chars().map(label).collect::<String>()), code_of(GRID), "{symbols}");
        }
    }
    assert_eq!(code_of("%%%\n___\n$$$\n___\n&&&\n% 6+\n$ 6+\n& 6+"), code_of(ROWS_OF_SIX), "a rule is no row");
    assert_refused("$$#\n%&#\n%&&\n3+\n3/\n1-\n6x", "has no clue");
}

#[test]
fn the_line_that_left_a_square_in_no_cage_is_named() {
    let rest = "add 5 (0,1) (0,2)\nadd 6 (1,0) (1,1) (1,2)\nadd 6 (2,0) (2,1) (2,2)\n";
    for line in ["eq 3 (0,0)", "constant 3 (0,0)", "(0,0)"] {
        assert_refused(&format!("Monday\n{line}\n{rest}"), "line 2: this cage cannot be read");
        assert_refused(&format!("{rest}{line}"), "line 4: this cage cannot be read");
    }
    assert_refused("5+ B1 C1\ngiven 1 top left\n6+ A2 B2 C2\n6+ A3 B3 C3", "line 2: this cage cannot be read");
    assert_refused("Puzzle 12\n5+ B1 C1\n6+ A2 B2 C2\n6+ A3 B3 C3", "square a1 is in no cage");
}

#[test]
fn two_puzzles_in_any_two_forms_are_refused_as_two() {
    let by_rows = format!("# 3\n{BY_ROWS}");
    let others = [
        ROWS_OF_SIX,
        "10+ A1 B1 C1 D1\n10+ A2 B2 C2 D2\n10+ A3 B3 C3 D3\n10+ A4 B4 C4 D4\n",
        "PPP\nQQQ\nRRR\nP 6+\nQ 6+\nR 6+\n",
        "AAA\nBBB\nCCC\nA 6+, B 6+, C 6+\n",
        "# 3\n+ 6 A1 A2 A3\n+ 6 B1 B2 B3\n+ 6 C1 C2 C3\n",
        "3:f_6,a6a6a6\n",
    ];
    for one in [GRID, LIST, BY_NUMBERS, &by_rows] {
        for other in others {
            assert_refused(&format!("{one}\n{other}"), "two puzzles or more");
            assert_refused(&format!("First\n{other}\nSecond\n{one}"), "two puzzles or more");
        }
        assert_eq!(code_of(&format!("{one}Its code is {}", code_of(GRID))), code_of(GRID), "the same one twice is one");
    }
    assert_refused(&format!("{LIST}{}", ROWS_OF_SIX.replace("6+ A3", "6% A3")), "with the second from line 5");
    assert_refused(&format!("3:f_6,a6a6a6\n{}", GRID.replace("CDB", "CD")), "with the second from line 2");
    assert_refused("AAB\nCD\nCDD\nA 3+, B 3/, C 1-, D 6x\n3:f_6,a6a6a6", "with the second from line 5");
    assert_eq!(code_of("3:f_6,a6a6a6\nI am stuck on the 6+\na1 3\nb1 2\nc1 1\na2 1"), "3:f_6,a6a6a6");
}

#[test]
fn a_line_that_is_only_a_bullet_does_not_hide_what_is_wrong() {
    for bullet in ['>', '•'] {
        assert_refused(&format!("{bullet}\nAAB\nCDB\nCDD\nA 3+\nB 3/\nC 1-\n{bullet} 6x\n"), "cage D has no clue");
    }
}

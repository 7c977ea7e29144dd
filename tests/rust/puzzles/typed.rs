//! Puzzles as people type and save them.

use calcudoku::{Level, PuzzleInfo, Variations, parse_puzzle};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::puzzle_to_order;
use crate::support::typed::{Labels, PLAIN, Style, as_grid, as_list};
use crate::support::{corpus, seeded, small};

const GRID: &str = "A A B B\nA C D E\nF C H E\nF G H H\nA 5+\nB 12x\nC 4/\nD 4\nE 1-\nF 7+\nG 3\nH 2x\n";
const LIST: &str = "5 + A1 B1 A2\n12 x C1 D1\n4 / B2 B3\n4 C2\n1 - D2 D3\n7 + A3 A4\n2 x C3 C4 D4\n3 B4\n";
const SIGNS: [[&str; 4]; 4] = [["+", "-", "x", "/"], ["+", "−", "×", "÷"], ["+", "–", "*", "/"], ["+", "-", "X", "/"]];

fn code_of(text: &str) -> String {
    parse_puzzle(text).unwrap_or_else(|error| panic!("{error}\n{text}")).code
}

fn styles() -> Vec<Style> {
    let mut styles = vec![];
    for labels in [Labels::Letters, Labels::LettersAndDigits, Labels::Numbers] {
        for between_labels in [" ", "", ",", ";", "\t", "  ", " | "] {
            for clue in ["L TS", "L: TS", "L S T", "L T S", "L=TS", "L,T,S", "L ST", "L - TS"] {
                for between_clues in ["\n", " ", ", ", "\n\n"] {
                    let (signs, has_clues_first) =
                        (SIGNS[styles.len() / 4 % 3 + styles.len() / 32 % 2], styles.len() % 3 == 0);
                    styles.push(Style { labels, between_labels, clue, between_clues, signs, has_clues_first });
                }
            }
        }
    }
    styles
}

fn ours() -> Vec<PuzzleInfo> {
    let made =
        |size| puzzle_to_order(Level::Easy, Some(size), "+-x/", Variations::default(), Some(size.into())).unwrap().code;
    (3..=9).map(|size| parse_puzzle(&made(size)).unwrap()).collect()
}

#[test]
fn every_style_of_grid_gives_the_same_puzzle_at_every_size() {
    for puzzle in ours() {
        for text in styles().into_iter().filter_map(|style| as_grid(&puzzle, style)) {
            assert_eq!(code_of(&text), puzzle.code, "{text}");
        }
    }
}

#[test]
fn puzzles_come_back_whole_from_every_form() {
    let styles = styles();
    let mut misread = vec![];
    let harder = corpus().into_iter().map(|puzzle| parse_puzzle(&puzzle.code).unwrap());
    for (index, puzzle) in ours().into_iter().chain(harder).enumerate() {
        let grids =
            styles.iter().skip(index % 97).step_by(97).chain([&PLAIN]).filter_map(|&style| as_grid(&puzzle, style));
        let lists = [("T S L", " "), ("TS L", ","), ("S T L", " "), ("L = TS", " "), ("T;S;L", ";"), ("TSL", "")]
            .map(|(pattern, between)| as_list(&puzzle, pattern, between, SIGNS[index % 4]));
        for text in grids.chain(lists).chain([format!("Try {}!", puzzle.code)]) {
            let read = parse_puzzle(&text).map(|read| read.code);
            if read.as_ref() != Ok(&puzzle.code) {
                misread.push(format!("{read:?}\n{text}"));
            }
        }
    }
    assert!(misread.is_empty(), "{} were misread:\n{}", misread.len(), misread.join("\n"));
}

#[test]
fn a_corner_of_a_grid_of_numbers_with_hidden_signs_is_not_taken_for_a_second_grid() {
    let grid = "1 2 2 2 3\n1 1 4 2 3\n5 6 4 7 3\n5 6 6 7 7\n8 8 8 9 9\n";
    let puzzle = parse_puzzle(&format!("{grid}1: 9\n2: 75\n3: 8\n4: 6\n5: 2\n6: 8\n7: 48\n8: 20\n9: 1")).unwrap();
    assert_eq!(puzzle.cages.iter().map(|cage| cage.target).collect::<Vec<_>>(), [9, 75, 8, 6, 2, 8, 48, 20, 1]);
}

#[test]
fn the_way_a_text_was_saved_makes_no_difference() {
    let changes: [fn(&str) -> String; 13] = [
        |text| format!("\u{feff}{text}"),
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.replace('\n', "\n\n \n"),
        |text| text.replace(' ', "\u{a0}"),
        |text| text.replace(' ', "\t"),
        |text| text.replace(' ', ";").replace('\n', ";;\n"),
        |text| format!("\"{}\"", text.replace(' ', "\",\"").replace('\n', "\"\n\"")),
        |text| text.to_lowercase(),
        |text| text.to_uppercase(),
        |text| format!("A puzzle from Monday, 21/12/2026\nPuzzle 12\n4 x 4\nHard\n{text}\nSent from my phone"),
        |text| format!("Size: 4\n----\n{text}"),
        |text| text.replace('\n', "\u{200b}\n"),
    ];
    for text in [GRID, LIST, &small()] {
        for change in changes {
            assert_eq!(code_of(&change(text)), small(), "{}", change(text));
        }
    }
}

#[test]
fn other_ways_of_writing_a_grid_are_understood() {
    for text in [
        "aabb\nacde\nfche\nfghh\nClues: A5+ Bx12 C4÷ D=4 E1- F7+ G3 H2×",
        "A A B B    A 5+   B 12×\nA C D E    C 4÷   D 4   E 1−\nF C H E    F 7+   H 2×\nF G H H    G 3",
        "|A|A|B|B|\n|-|-|-|-|\n|A|C|4|E|\n|F|C|H|E|\n|F|3|H|H|\n- Cage A: 5 plus\n- B: times 12\n- C) 4:\n- E. 1-\n- F (7+)\n- H 2✖️",
        "A A a a\nA X x E\nF X H E\nF G H H\nA 5 + a 12 x X 4 / x 4 E 1 - F 7 + G 3 H 2 x",
        "5+ r1c1 r1c2 r2c1\n12* r1c3 r1c4\n4/ r2c2 r3c2\n= 4 r2c3\n1- r2c4 r3c4\n7+ r3c1 r4c1\n2* r3c3 r4c3 r4c4\n! 3 r4c2",
        "3.1\nA A B B\nA C 4 E\nF C X E\nF 3 X X\n1. A - 5 +\n2. B - 12 x\n3. C -> 4/\n4. E - 1-\n5. F - 7+\n6. X - 2 x",
        &format!("#7\n{GRID}Solution:\n1234\n2143\n3412\n4321"),
        "5+:A1,B1,A2\n12x:C1,D1\n4/:B2,B3\n4:C2\n1-:D2,D3\n7+:A3,A4\n2x:C3,C4,D4\n3:B4",
    ] {
        assert_eq!(code_of(text), small(), "{text}");
    }
    for prefix in ["- ", "* ", "12. ", "Cage 3: "] {
        let lines: Vec<String> = LIST.lines().map(|line| format!("{prefix}{line}")).collect();
        assert_eq!(code_of(&format!("#7\n{}", lines.join("\n"))), small(), "{prefix}");
    }
    assert_eq!(parse_puzzle("AAA\nAAA\nAAA\nA 1,296x").unwrap().cages[0].target, 1296);
}

const TINY: &str = "AAB\nCDB\nCDD\nA 3+\nB 3/\nC 1-\nD 6x\n";

#[test]
fn the_forms_of_peoples_own_files_are_read() {
    for text in [
        "3 4\n0 0 1\n2 3 1\n2 3 3\n0 + 3\n1 / 3\n2 - 1\n3 * 6",
        "$$#\nCD#\nCDD\n$ 3+\n# 3/\nC 1-\nD 6x",
        "$ $ #\n@ & #\n@ & &\n$3+ #3/ @1- &6x",
        "3\nAAB\nCDB\nCDD\n3+\n3/\n1-\n6*",
        "1 1 2\n3 4 2\n3 4 4\n+3 /3 -1 x6",
        "+ 3 1,1 1,2\n/ 3 1,3 2,3\n- 1 2,1 3,1\n* 6 2,2 3,2 3,3",
        "3\n[(0,0),(0,1)] add 3\n[(0,2),(1,2)] div 3\n[(1, 0), (2, 0)] sub 1\n[(1,1),(2,1),(2,2)] mult 6",
        "#\t3\n+\t3\tA1 A2\n/\t3\tA3 B3\n-\t1\tB1 C1\n*\t6\tB2 C2 C3",
    ] {
        assert_eq!(code_of(text), code_of(TINY), "{text}");
    }
    let by_rows = "# 3\n! 1 A1\n! 2 A2\n! 3 A3\n! 3 B1\n+ 3 B2 B3\n+ 5 C1 C2\n! 1 C3";
    assert_eq!(calcudoku::solve_puzzle(by_rows).unwrap().solution.unwrap(), "123312231");
}

#[test]
fn hidden_signs_and_long_cages_are_read_in_every_form() {
    let hidden = small().replace(",a5", ",h5");
    for text in [GRID.replace("A 5+", "A 5"), GRID.replace("A 5+", "A 5?"), format!("Try {hidden}!")] {
        assert_eq!(code_of(&text), hidden, "{text}");
    }
    assert_eq!(code_of(&LIST.replace("12 x", "12 ?")), small().replace("m12", "h12"));
    assert!(code_of("AAB\nCDB\nCDD\nA - 3+\nB - 2\nC - 1-\nD - 6x").ends_with("a3h2s1m6"));
    assert_eq!(code_of(&GRID.replace("A 5+", "A 0-")), small().replace(",a5", ",s0"));
    assert_eq!(parse_puzzle(&hidden).unwrap().cages[0].sign.symbol(), "?");
}

#[test]
fn a_code_is_found_in_a_message() {
    let code = small();
    for text in [
        format!("[10:42] Ann: stuck on this one: {code}. Any idea?"),
        format!("Can you solve it?\n\n> {code}\n\nYes! “{code}” took 3:05"),
        format!("https://example.org/keen.html#{code}"),
        format!("_{code}_"),
        format!("{{\"code\":\"{code}\",\"solution\":\"1234\"}}"),
        code.replace(',', ", "),
        format!("Try {}\n> {}\n> {}. Good luck", &code[..9], &code[9..20], &code[20..]),
    ] {
        assert_eq!(code_of(&text), code, "{text}");
    }
}

#[test]
fn what_is_wrong_or_not_played_is_named_with_its_place() {
    let ten = "A A A A A A A A A A\n".repeat(10) + "A 550+";
    for (text, reason) in [
        (GRID.replace("A 5+", "A 0+"), "digits from zero are not played here"),
        (GRID.replace("A 5+", "A 5 mod"), "line 5: the clue for cage A cannot be read"),
        ("AAB\nCDB\nCDD\nA - 3\nB - 3\nC - 1\nD - 6".into(), "could be a minus or not"),
        ("3\nAAB\nCDB\nCDD\n3+\n3/\n6*".into(), "the grid has 4 cages, and is followed by 3 clues"),
        (format!("{GRID}\n3x3\n{TINY}"), "two puzzles or more, with the second from line 14"),
        (format!("{TINY}\n{LIST}"), "two puzzles or more"),
        (format!("{LIST}{LIST}"), "two puzzles or more"),
        (r#"{"size": 3, "cages": [{"op": "+", "target": 3}]}"#.into(), "only those forms are read"),
        ("{\n\"grid\": [\n[0,0,1],\n[2,3,1],\n[2,3,3]\n],\n\"ops\": [\"+\"]\n}".into(), "only those forms are read"),
        ("size: 3\ncages:\n- cells: [A1, B1]\n  target: 3\n- cells: [C1, C2]\n  target: 3".into(), "only those forms"),
        ("word\n".repeat(5000), "only those forms are read"),
        (ten, "grids go from 3×3 to 9×9, and this one is 10×10"),
        (GRID.replace("B 12x\n", ""), "cage B has no clue"),
        (GRID.replace("A C D E", "a C D E"), "a and A are different cages"),
        (GRID.replace("B 12x", "B 12^"), "line 6: the clue for cage B cannot be read"),
        (GRID.replace("B 12x", "B 1.5x"), "line 6"),
        (GRID.replace("B 12x", "Z 12x"), "line 6: there is a clue for Z, but no Z in the grid"),
        (format!("{GRID}B 7+"), "line 13: cage B has two different clues"),
        (GRID.replace("F G H H", "F G H A"), "line 5: cage A at a1 is not in one piece"),
        (GRID.replace("A C D E", "A C D"), "line 2: this row has 3 labels, and the others have 4"),
        (GRID.replace("A A B B", "A A B B B"), "line 1: this row has 5 labels, and the others have 4"),
        (GRID.replace("A C D E\n", ""), "line 1: the grid that starts here has 3 rows of 4 labels"),
        (GRID.replace("F G H H\n", "F G H H\nF G H H\n"), "has 5 rows of 4 labels"),
        (format!("5x5\n{GRID}"), "line 1: the size is given as 5×5, but the grid is 4×4"),
        ("1 1 2\n3 4 2\n3 4 4\n1 3+\n2 3/\n4 6x".into(), "cage 3 has no clue"),
        (LIST.replace(" D4", ""), "square d4 is in no cage"),
        (LIST.replace("3 B4", "3 A4"), "line 8: square a4 is listed twice"),
        (LIST.replace("3 B4", "3 B7"), "line 8: there is no square in row 7, column 2 of a 4×4 grid"),
        (LIST.replace("7 + A3", "7 % A3"), "line 6: this cage cannot be read"),
        (format!("Here:\n{}", &small()[..20]), "line 2: the code has"),
        ("3:f_6,a6a6a6\n2".into(), "line 2: this number may be the end of the code"),
        (format!("{}\n3:f_6,a6a6a6", small()), "more than one puzzle code"),
        ("Dear Ann,\nsee you at six.".into(), "no puzzle code, no grid of labels and no list of cages"),
        (" \n".into(), "no text"),
        ("PK\0\0\nA".into(), "not plain text"),
        (GRID.repeat(2000), "longer than 64 KB"),
    ] {
        let error = parse_puzzle(&text).map(|puzzle| puzzle.code).unwrap_err().to_string();
        assert!(error.contains(reason), "{reason}\n{error}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_lost_or_doubled_line_never_gives_another_puzzle(size in 0..7_usize, style in select(styles()), line: Index, times in select(vec![0, 2]), is_list: bool) {
        static OURS: std::sync::LazyLock<Vec<PuzzleInfo>> = std::sync::LazyLock::new(ours);
        let puzzle = &OURS[size];
        let text = as_grid(puzzle, style).filter(|_| !is_list).unwrap_or_else(|| as_list(puzzle, "T S L", " ", style.signs));
        let mut lines: Vec<String> = text.split_inclusive('\n').map(Into::into).collect();
        let spoilt = line.get_mut(&mut lines);
        *spoilt = spoilt.repeat(times);
        if let Ok(read) = parse_puzzle(&lines.concat()) {
            prop_assert_eq!(&read.code, &puzzle.code, "{}", lines.concat());
        }
    }

    #[test]
    fn mangled_text_is_refused_or_read_for_good(text in select(vec![GRID, LIST]), at: Index, cut in 0..4_usize, insert in "[A-Ea-cx0-9+×/ ,:=\n-]{0,4}|\\PC{1,2}|[0-9]{19}") {
        let at = at.index(text.len());
        if let Ok(puzzle) = parse_puzzle(&format!("{}{insert}{}", &text[..at], &text[(at + cut).min(text.len())..])) {
            prop_assert_eq!(parse_puzzle(&puzzle.code), Ok(puzzle));
        }
    }
}

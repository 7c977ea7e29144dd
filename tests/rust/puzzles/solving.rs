//! The exact solver.

use calcudoku::{Level, generate_puzzle, parse_puzzle, solve_puzzle};
use proptest::prelude::*;

use crate::support::corpus::without_one_answer;
use crate::support::{SMALL_ANSWER, code, corpus, referee, seeded, small};

#[test]
fn every_corpus_puzzle_gets_its_answer() {
    for puzzle in corpus() {
        assert_eq!(solve_puzzle(&puzzle.code).unwrap().solution, Some(puzzle.solution), "{}", puzzle.code);
    }
}

#[test]
fn corpus_puzzles_with_no_answer_or_several_are_counted_as_the_referee_counts_them() {
    for (code, count) in without_one_answer() {
        assert_eq!(solve_puzzle(code).unwrap().solutions, Some(count), "{code}");
        assert_eq!(referee::answers(&parse_puzzle(code).unwrap()).len(), count as usize, "{code}");
    }
}

#[test]
fn one_answer_none_and_several_are_told_apart() {
    let ambiguous = code("AABB AABB CCDD CCDD", "a6a14a14a6");
    for (text, count) in [(small(), 1), (small().replace("m12", "m11"), 0), (ambiguous, 2)] {
        assert_eq!(solve_puzzle(&text).unwrap().solutions, Some(count));
        assert_eq!(referee::answers(&parse_puzzle(&text).unwrap()).len(), count as usize);
    }
    assert_eq!(solve_puzzle(&small()).unwrap().solution.as_deref(), Some(SMALL_ANSWER));
}

/// Random walls over a Latin square, with true clues or now and then one that is off by one.
pub fn any_puzzle(size: usize) -> impl Strategy<Value = String> {
    // A third have no hidden signs, and a third have some.
    (any::<bool>(), 0..3_u8).prop_flat_map(move |(has_long, hiding)| puzzle_with(size, has_long, hiding))
}

fn puzzle_with(size: usize, has_long: bool, hiding: u8) -> impl Strategy<Value = String> {
    let order = move || Just((0..size).collect::<Vec<_>>()).prop_shuffle();
    let per_square = prop::collection::vec((0..5_u8, 0..4_u8, 0..40_u8), size * size);
    (order(), order(), per_square).prop_map(move |(rows, columns, choices)| {
        let digit = |square: usize| ((rows[square / size] + columns[square % size]) % size + 1) as u64;
        let mut labels: Vec<usize> = vec![];
        for (square, &(join, ..)) in choices.iter().enumerate() {
            let joined = match join {
                0 | 1 if square % size > 0 => labels[square - 1],
                2 | 3 if square >= size => labels[square - size],
                _ => square,
            };
            labels.push(if labels.iter().filter(|&&label| label == joined).count() < 5 { joined } else { square });
        }
        let clue = |first: usize| {
            let digits: Vec<u64> = (0..size * size).filter(|&square| labels[square] == first).map(digit).collect();
            let (high, count) = (*digits.iter().max().unwrap(), digits.len());
            let (sum, product) = (digits.iter().sum::<u64>(), digits.iter().product::<u64>());
            let takes_any_sign = count == 2 || count > 2 && has_long;
            let (sign, target) = match choices[first].1 {
                0 | 3 if takes_any_sign && high % (product / high) == 0 => ('d', high * high / product),
                0 | 1 if takes_any_sign && 2 * high >= sum => ('s', 2 * high - sum),
                2 => ('m', product),
                _ => ('a', sum),
            };
            let is_hidden = (count == 2 || "am".contains(sign)) && hiding > choices[first].2 % 2;
            let sign = if is_hidden { 'h' } else { sign };
            format!("{sign}{}", target + u64::from(choices[first].2 == 0))
        };
        let row =
            |row: &[usize]| row.iter().map(|&label| char::from(b'0' + label as u8)).chain([' ']).collect::<String>();
        let clues: String = (0..size * size).filter(|&square| labels[square] == square).map(clue).collect();
        code(&labels.chunks(size).map(row).collect::<String>(), &clues)
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn it_agrees_with_a_plain_search(text in (3..=6_usize).prop_flat_map(any_puzzle)) {
        let (solved, answers) = (solve_puzzle(&text).unwrap(), referee::answers(&parse_puzzle(&text).unwrap()));
        prop_assert_eq!(solved.solutions, Some(answers.len() as i32));
        prop_assert_eq!(solved.solution.as_ref(), answers.first().filter(|_| answers.len() == 1));
    }
}

/// A 9×9 of single squares, but for one cage of the first `count`. Its target is off by `error`.
pub fn one_big_cage(count: usize, sign: char, error: u64) -> (String, String) {
    let answer = generate_puzzle(Level::Expert, Some(1)).unwrap().solution;
    let digits = || answer.bytes().map(|digit| u64::from(digit - b'0'));
    let label = |square: usize| char::from(b'0' + if square < count { 0 } else { square as u8 - 8 });
    let labels: String =
        (0..81).flat_map(|square| [Some(label(square)), (square % 9 == 8).then_some(' ')]).flatten().collect();
    let target: u64 = if sign == 'a' { digits().take(count).sum() } else { digits().take(count).product() };
    let singles: Vec<String> = digits().skip(count).map(|digit| format!("a{digit}")).collect();
    (code(&labels, &format!("{sign}{}{}", target + error, singles.concat())), answer)
}

#[test]
fn a_cage_of_a_whole_row_or_twenty_squares_is_no_trouble() {
    for sign in ['a', 'm'] {
        let (row, answer) = one_big_cage(9, sign, 0);
        assert_eq!(solve_puzzle(&row).unwrap().solution, Some(answer));
        // Two whole rows in one cage can change places.
        assert_eq!(solve_puzzle(&one_big_cage(20, sign, 0).0).unwrap().solutions, Some(2));
        assert_eq!(solve_puzzle(&one_big_cage(20, sign, 1).0).unwrap().solutions, Some(0));
    }
    for (target, count) in [("a405", 2), ("a404", 0), ("m9223372036854775807", 0)] {
        assert_eq!(solve_puzzle(&code(&"AAAAAAAAA ".repeat(9), target)).unwrap().solutions, Some(count));
    }
}

#[test]
fn a_hidden_sign_or_a_long_cage_too_big_to_list_is_solved_too() {
    let (row, answer) = one_big_cage(9, 'a', 0);
    assert_eq!(solve_puzzle(&row.replace(",a45", ",h45")).unwrap().solution, Some(answer));
    // Nine squares down the diagonal of a 5×5: five 1s and four 2s.
    let stairs = "ABCDE AAFGH IAAJK LMAAN OPQAA";
    for (clue, count) in [("h13", 1), ("h16", 1), ("h14", 0), ("s0", 0), ("d1", 0)] {
        let singles = "a5a4a3a2a5a4a3a3a5a4a4a3a5a5a4a3";
        let text = code(stairs, &format!("{clue}{singles}"));
        assert_eq!(solve_puzzle(&text).unwrap().solutions, Some(count), "{clue}");
    }
}

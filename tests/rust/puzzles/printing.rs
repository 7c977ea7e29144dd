//! Puzzles on paper.

use calcudoku::{AnswerPages, Level, Paper, Variations, print_puzzles};

use crate::support::printout::Printout;
use crate::support::puzzle_to_order;
use crate::support::{SMALL_ANSWER, small};

const MM: f32 = 72.0 / 25.4;

#[test]
fn squares_are_12_mm_or_more_and_boards_keep_clear_of_the_edges_and_each_other() {
    let mut most_that_fit = vec![];
    for paper in [Paper::A4, Paper::Letter] {
        for size in 3..=9 {
            let codes =
                vec![puzzle_to_order(Level::Easy, Some(size), "+-x/", Variations::default(), Some(1)).unwrap().code; 6];
            let print = |per_page| print_puzzles(&codes, paper, AnswerPages::Omitted, Some(per_page));
            let fitting: Vec<Printout> =
                [1, 2, 4, 6].into_iter().flat_map(print).map(|pdf| Printout::read(&pdf)).collect();
            for Printout { paper: (width, height), pages } in &fitting {
                for (index, &(left, bottom, side)) in pages[0].boards.iter().enumerate() {
                    assert!(side / size as f32 >= 12.0 * MM);
                    assert!(left.min(bottom).min(width - left - side).min(height - bottom - side) >= 9.9 * MM);
                    let is_clear = |other: &(f32, f32, f32)| {
                        (other.0 - left).abs().max((other.1 - bottom).abs()) >= side + 6.0 * MM
                    };
                    assert!(pages[0].boards[..index].iter().all(is_clear));
                }
            }
            most_that_fit.push(fitting.last().unwrap().pages[0].boards.len());
        }
    }
    assert_eq!(most_that_fit, [6, 6, 6, 6, 6, 2, 2, 6, 6, 6, 6, 4, 2, 2]);
}

#[test]
fn puzzles_are_numbered_and_only_the_answer_pages_hold_answers() {
    let printout =
        Printout::read(&print_puzzles(&vec![small(); 3], Paper::Letter, AnswerPages::AtTheBack, Some(2)).unwrap());
    assert_eq!(printout.paper, (612.0, 792.0));
    assert_eq!(
        printout.headings(),
        [&["Puzzle 1", "Puzzle 2"][..], &["Puzzle 3"], &["Answer 1", "Answer 2"], &["Answer 3"]]
    );
    assert_eq!(
        printout.pages[1].texts,
        ["5", "+", "12", "×", "4", "÷", "4", "1", "−", "7", "+", "2", "×", "3", "Puzzle 3", "Calcudoku · Easy 4×4"]
    );
    assert!(printout.pages[3].texts.concat().contains(SMALL_ANSWER));
}

#[test]
fn what_cannot_be_printed_is_refused_with_the_reason() {
    let nine = puzzle_to_order(Level::Easy, Some(9), "+", Variations::default(), Some(1)).unwrap().code;
    for (codes, per_page, reason) in [
        (vec![small(), nine], 4, "at most 2 puzzles of 9×9 fit on a page of A4"),
        (vec![small()], 3, "1, 2, 4 or 6"),
        (vec![small(), "3:f_6,a6a6a6".into()], 1, "puzzle 2: That puzzle has more than one answer"),
        (vec![], 1, "no puzzles"),
        (vec![small(); 1001], 1, "at most 1000"),
    ] {
        let error = print_puzzles(&codes, Paper::A4, AnswerPages::AtTheBack, Some(per_page)).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn each_font_is_described_by_its_own_bounds() {
    let pdf = print_puzzles(&[crate::support::small()], Paper::A4, AnswerPages::Omitted, None).unwrap();
    for font in
        [&include_bytes!("../../../fonts/Inter-Medium.ttf")[..], include_bytes!("../../../fonts/Inter-Bold.ttf")]
    {
        let face = ttf_parser::Face::parse(font, 0).unwrap();
        let ttf_parser::Rect { x_min, y_min, x_max, y_max } = face.global_bounding_box();
        let [left, bottom, right, top] = [x_min, y_min, x_max, y_max]
            .map(|units| (1000.0 * f64::from(units) / f64::from(face.units_per_em())).round());
        assert!(String::from_utf8_lossy(&pdf).contains(&format!("/FontBBox [{left} {bottom} {right} {top}]")));
    }
}

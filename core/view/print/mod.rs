//! Draws puzzles on sheets of paper.

mod outlines;
mod pdf;

use super::board::BoardPainter;
use super::draw::Pen;
use super::font::text_width;
use super::theme::Theme;
use crate::app::Locale;
use crate::frame::Drawing;
use crate::paper::{AnswerPages, Printable, Sheet};
use crate::puzzle::Grid;
use crate::words::Words;

const HEADING_SIZE: f32 = 10.0;
const RULE_SIZE: f32 = 7.0;
/// Just under the lowest board, and within what printers reach.
const RULE_ABOVE_THE_EDGE: f32 = 22.0;

pub fn printout(puzzles: &[Printable], sheet: Sheet, answers: AnswerPages, locale: &Locale) -> Vec<u8> {
    let words = Words::of(locale);
    pdf::write(&words.app_name(), sheets(words, puzzles, sheet, answers))
}

pub(super) fn sheets(
    words: Words,
    puzzles: &[Printable],
    sheet: Sheet,
    answers: AnswerPages,
) -> impl Iterator<Item = Drawing> {
    let per_page = usize::from(sheet.per_page);
    let parts = [false, true].into_iter().filter(move |&is_answers| match answers {
        AnswerPages::AtTheBack => true,
        AnswerPages::Omitted => !is_answers,
        AnswerPages::Alone => is_answers,
    });
    parts.flat_map(move |is_answers| {
        let numbered = (1..).step_by(per_page).zip(puzzles.chunks(per_page));
        numbered.map(move |(first, puzzles)| draw_sheet(words, puzzles, first, sheet, is_answers))
    })
}

fn draw_sheet(words: Words, puzzles: &[Printable], first: usize, sheet: Sheet, is_answers: bool) -> Drawing {
    let (theme, (width, height)) = (&Theme::PAPER.with_signs_of(words), sheet.paper.size());
    let mut page = Drawing::sized(width, height);
    for (place, Printable { puzzle, answer, level }) in (0..).zip(puzzles) {
        let (left, top, extent) = sheet.board(place, puzzle.size());
        let board = BoardPainter::new(puzzle, theme, extent).plain(if is_answers { answer } else { &Grid::EMPTY });
        page.place(board, (left, top), 1.0);
        // One starts at the board's left edge, and the other ends at its right.
        let headings = [
            (words.sheet_heading(first + usize::from(place), is_answers), true),
            (words.sheet_byline(*level, puzzle.size()), false),
        ];
        for (heading, bold) in headings {
            let size = if bold { HEADING_SIZE } else { 0.85 * HEADING_SIZE };
            let half = size * text_width(&heading, bold) / 2.0;
            let middle = if bold { left + half } else { left + extent - half };
            page.text(heading, (middle, top - 4.0 - 0.36 * size), Pen { size, bold, color: theme.clue });
        }
    }
    let rules = [
        puzzles.iter().any(|each| each.puzzle.hidden_cages().next().is_some()).then(|| words.printed_hidden_rule()),
        puzzles.iter().any(|each| each.puzzle.has_long_cage()).then(|| words.printed_long_rule()),
    ];
    if !is_answers && rules.iter().any(Option::is_some) {
        let text = words.sentences(rules.into_iter().flatten());
        let pen = Pen { size: RULE_SIZE.min(0.9 * width / text_width(&text, false)), bold: false, color: theme.clue };
        page.text(text, (width / 2.0, height - RULE_ABOVE_THE_EDGE), pen);
    }
    page
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Level;
    use crate::paper::Paper;
    use crate::puzzle::text;
    use crate::view::font::face;

    #[test]
    fn every_character_that_is_printed_is_in_the_font_and_on_the_page() {
        let puzzle = text::read("4:aa_7baa__aa_,a5h12d4a4s1a7s0a3").unwrap();
        let puzzles = Level::ALL.map(|level| Printable { puzzle: puzzle.clone(), answer: Grid::EMPTY, level });
        for tag in crate::words::tags().filter(|tag| !tag.contains("-X")) {
            let sheet = Sheet { paper: Paper::A4, per_page: 6 };
            for page in sheets(Words::nearest(&[tag]), &puzzles, sheet, AnswerPages::AtTheBack) {
                for caption in page.captions {
                    let has = |character| face(caption.bold).unwrap().glyph_index(character).is_some();
                    let half = caption.size * text_width(&caption.text, caption.bold) / 2.0;
                    assert!(
                        caption.text.chars().all(has) && (half..page.width - half).contains(&caption.x),
                        "{tag}: {}",
                        caption.text
                    );
                }
            }
        }
    }
}

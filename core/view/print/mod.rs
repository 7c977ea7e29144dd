//! Draws puzzles on sheets of paper.

mod fonts;
mod pdf;

use super::board::BoardPainter;
use super::draw::Pen;
use super::font::text_width;
use super::theme::Theme;
use crate::app::Locale;
use crate::frame::Drawing;
use crate::paper::{AnswerPages, BoardPlace, Printable, Sheet};
use crate::puzzle::Grid;
use crate::words::Words;

const HEADING_SIZE: f32 = 10.0;
const BYLINE_SIZE: f32 = 0.85 * HEADING_SIZE;
/// The gap between a board and the words over it.
const HEADING_GAP: f32 = 4.0;
const RULE_SIZE: f32 = 7.0;
/// The height of the rules above the foot of the page: just under the lowest board, and within what printers reach.
const RULE_ABOVE_THE_EDGE: f32 = 22.0;

/// A PDF of these puzzles, in the locale's language.
pub fn printout(puzzles: &[Printable], sheet: Sheet, answers: AnswerPages, locale: &Locale) -> Vec<u8> {
    let words = Words::of(locale);
    pdf::write(&words.app_name(), sheets(words, puzzles, sheet, answers))
}

/// A drawing of each page of a printout. A page is drawn only when it is asked for.
pub(super) fn sheets(
    words: Words,
    puzzles: &[Printable],
    sheet: Sheet,
    answers: AnswerPages,
) -> impl Iterator<Item = Drawing> {
    let per_page = usize::from(sheet.per_page);
    let pages = move |shows_answers| {
        let first_numbers = (1..).step_by(per_page);
        let numbered = first_numbers.zip(puzzles.chunks(per_page));
        numbered.map(move |(first_number, puzzles)| draw_sheet(words, puzzles, first_number, sheet, shows_answers))
    };
    let parts_show_answers: &[bool] = match answers {
        AnswerPages::AtTheBack => &[false, true],
        AnswerPages::Omitted => &[false],
        AnswerPages::Alone => &[true],
    };
    parts_show_answers.iter().copied().flat_map(pages)
}

fn draw_sheet(words: Words, puzzles: &[Printable], first_number: usize, sheet: Sheet, shows_answers: bool) -> Drawing {
    let theme = &Theme::PAPER.with_signs_of(words);
    let (width, height) = sheet.paper.size();
    let mut page = Drawing::sized(width, height);
    for (place, Printable { puzzle, answer, level }) in (0..).zip(puzzles) {
        let BoardPlace { left, top, side } = sheet.board(place, puzzle.size());
        let digits = if shows_answers { answer } else { &Grid::EMPTY };
        page.place(BoardPainter::new(puzzle, theme, side).plain(digits), (left, top), 1.0);

        // The heading starts at the board's left edge, and the byline ends at its right edge.
        let middle_of_line = |size: f32| top - HEADING_GAP - 0.36 * size;
        let heading = words.sheet_heading(first_number + usize::from(place), shows_answers);
        let x = left + HEADING_SIZE * text_width(&heading, true) / 2.0;
        page.text(heading, (x, middle_of_line(HEADING_SIZE)), Pen::bold(HEADING_SIZE, theme.clue));
        let byline = words.sheet_byline(*level, puzzle.size());
        let x = left + side - BYLINE_SIZE * text_width(&byline, false) / 2.0;
        page.text(byline, (x, middle_of_line(BYLINE_SIZE)), Pen::medium(BYLINE_SIZE, theme.clue));
    }
    let rules = unusual_rules(words, puzzles);
    if !shows_answers && !rules.is_empty() {
        let size = RULE_SIZE.min(0.9 * width / text_width(&rules, false));
        page.text(rules, (width / 2.0, height - RULE_ABOVE_THE_EDGE), Pen::medium(size, theme.clue));
    }
    page
}

/// The rules for hidden signs and for long cages, as far as these puzzles have any.
fn unusual_rules(words: Words, puzzles: &[Printable]) -> String {
    let mut rules = vec![];
    if puzzles.iter().any(|printable| printable.puzzle.hidden_cages().next().is_some()) {
        rules.push(words.printed_hidden_rule());
    }
    if puzzles.iter().any(|printable| printable.puzzle.has_long_cage()) {
        rules.push(words.printed_long_rule());
    }
    words.sentences(rules)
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

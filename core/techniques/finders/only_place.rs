//! Only place: a line needs every digit, so a digit with one place left in a line goes there.

use crate::puzzle::{Digits, Line, Lines, Square, Squares};
use crate::techniques::conclusion::Conclusion;
use crate::techniques::evidence::Evidence;
use crate::techniques::finding::{FinderOutput, Finding, Premise};
use crate::techniques::position::Position;
use crate::techniques::refusals::{by_taken_partners, refusals};
use crate::techniques::step::Step;
use crate::techniques::technique::Technique;

/// A step can set aside cages that plainly refuse the digit, if saying why takes at most so many sentences.
const MOST_SENTENCES_OF_REFUSAL: usize = 2;
/// Following a digit along its line may take so many.
const MOST_SENTENCES_ALONG_A_LINE: usize = 3;

/// Finds the smallest digit that just one square of the line has as a candidate.
pub fn find_by_candidates<Output: FinderOutput>(position: &Position, line: Line) -> Option<Output> {
    let mut seen = Digits::NONE;
    let mut seen_again = Digits::NONE;
    for square in line.squares() & position.open() {
        seen_again |= seen & position.candidates()[square];
        seen |= position.candidates()[square];
    }
    find(position, line, (seen - seen_again).into_iter().next()?, Squares::NONE)
}

/// Finds the digit's one place in the line, setting aside a cage or two whose clues plainly have no use for it.
pub fn find_by_clues(position: &Position, line: Line, digit: u8) -> Option<Step> {
    find(position, line, digit, position.refusing(position.places(digit) & line.squares(), digit))
}

/// Finds the digit's one place by asking each cage along the line, also those whose partner for it is on the board
/// already. That is one step, where listing each of those cages would be several.
pub fn find_along_the_line(position: &Position, line: Line, digit: u8) -> Option<Step> {
    let places = position.places(digit) & line.squares();
    let plainly = position.refusing(places, digit);
    let mut refused = vec![];
    let mut refusing = plainly;
    for cage in position.cages_in(places - plainly) {
        if let Some(refusal) = by_taken_partners(position, cage, line, digit) {
            refused.push((*position.cage(cage), refusal));
            refusing |= position.cage(cage).squares & places;
        }
    }
    let square = (places - refusing).single()?;
    refused.splice(0..0, refusals(position, plainly, digit, MOST_SENTENCES_ALONG_A_LINE.checked_sub(refused.len())?)?);
    let finding = finding(position, line, square, digit, refusing);
    Some(finding.because(position, Technique::OnlyPlace, || Evidence::OnlyPlace { line, refusals: refused }))
}

fn finding(position: &Position, line: Line, square: Square, digit: u8, refusing: Squares) -> Finding {
    let premise = Premise { squares: line.squares() & position.open(), digits: Digits::only(digit) };
    Finding::in_lines(Lines::only(line), premise, Conclusion::Place(square, digit))
        .and_cages(position.puzzle.whole_cages(refusing))
}

fn find<Output: FinderOutput>(position: &Position, line: Line, digit: u8, refusing: Squares) -> Option<Output> {
    let square = ((position.places(digit) & line.squares()) - refusing).single()?;
    let refusals = refusals(position, refusing, digit, MOST_SENTENCES_OF_REFUSAL)?;
    let finding = finding(position, line, square, digit, refusing);
    Some(finding.because(position, Technique::OnlyPlace, || Evidence::OnlyPlace { line, refusals }))
}

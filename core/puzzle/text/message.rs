//! Finds a code among other words, as in a chat message.

use super::{Line, code};
use crate::puzzle::{Fault, Puzzle, Sign};

/// The most digits that a line end is likely to have cut from a code's last target.
const LONGEST_STRAY_NUMBER: usize = 3;

/// `None` when there is nothing like a code. Codes that were broken across lines have already been joined.
pub(super) fn read(lines: &[Line]) -> Option<Result<Puzzle, Fault>> {
    let mut found: Option<Puzzle> = None;
    for (index, line) in lines.iter().enumerate() {
        for text in codes_in(line.text) {
            let puzzle = match read_in_line(&text, line) {
                Ok(puzzle) => puzzle,
                Err(fault) if lines.len() == 1 => return Some(Err(fault)),
                Err(fault) => return Some(Err(Fault::OnLine(line.number, fault.into()))),
            };
            let ends_the_line = line.text.to_ascii_lowercase().ends_with(&text);
            if let Some(next) = lines.get(index + 1).filter(|next| ends_the_line && could_end_a_code(next.text)) {
                return Some(Err(Fault::OnLine(next.number, Fault::MaybeWrapped.into())));
            }
            // A reply may quote the same one again.
            if found.as_ref().is_some_and(|first| first.code() != puzzle.code()) {
                return Some(Err(Fault::SeveralCodes));
            }
            found = Some(puzzle);
        }
    }
    found.map(Ok)
}

/// Pasting can turn the breaks in a code into spaces, so that `code` is only a part of it.
fn read_in_line(code: &str, line: &Line) -> Result<Puzzle, Fault> {
    code::read(code).or_else(|fault| code::read(&line.text.replace(' ', "").to_ascii_lowercase()).or(Err(fault)))
}

/// Whether a line is only a short number.
#[must_use]
pub fn could_end_a_code(line: &str) -> bool {
    (1..=LONGEST_STRAY_NUMBER).contains(&line.len()) && line.bytes().all(|byte| byte.is_ascii_digit())
}

/// Broken ones too, so that the player hears what is wrong with them.
pub(super) fn codes_in(line: &str) -> impl Iterator<Item = String> {
    let line = line.to_ascii_lowercase();
    let words: Vec<&str> = line.split(' ').filter(|word| !word.is_empty()).collect();
    let mut codes = Vec::new();
    let mut rest = words.iter().peekable();
    while let Some(word) = rest.next() {
        // A keyboard may put a space after the comma, and a spreadsheet may make two cells of it.
        let clues = rest.next_if(|next| starts_with_clue(next) && word.contains(':') && !has_clues(word));
        let word = clues.map_or(word.to_string(), |clues| format!("{},{clues}", word.trim_end_matches([',', ';'])));
        let word = word.replace(';', ",").replace("\",\"", ",");
        let starts = word.match_indices(':').filter_map(|(colon, _)| start_of_size(&word[..colon]).zip(Some(colon)));
        let before = codes.len();
        for (start, colon) in starts.take(4) {
            let walls = &word[colon + 1..];
            // As in 4:12x for the label 4, or 4:a1 for a single square.
            let could_be_typed = walls
                .starts_with(|first: char| first.is_ascii_digit() || Sign::from_symbol(first).is_some())
                || matches!(walls.as_bytes(), [b'a'..=b'i', b'1'..=b'9']);
            let stands_alone = words.len() == 1 && start == 0 && !walls.is_empty() && !walls.starts_with('=');
            let has_walls = walls.starts_with(|first: char| first == '_' || first.is_ascii_lowercase());
            if has_walls && (has_clues(walls) || walls.contains('_')) || stands_alone && !could_be_typed {
                codes.push(without_what_follows(&word[start..]).to_owned());
            }
        }
        if codes.len() == before && (word.contains('_') && has_clues(&word) || word.split(',').any(is_run_of_clues)) {
            codes.push(word);
        }
    }
    codes.into_iter()
}

fn starts_with_clue(text: &str) -> bool {
    matches!(text.as_bytes(), [b'a' | b's' | b'm' | b'd' | b'h', b'0'..=b'9', ..])
}

fn has_clues(text: &str) -> bool {
    text.split([',', ';']).skip(1).any(starts_with_clue)
}

/// Squares that run together, as in a1a2a3, are never in columns m or s.
fn is_run_of_clues(text: &str) -> bool {
    let letters: Vec<&str> = text.split(|found: char| found.is_ascii_digit()).filter(|run| !run.is_empty()).collect();
    let is_code = letters.iter().all(|letter| ["a", "s", "m", "d", "h"].contains(letter));
    is_code && letters.len() > 3 && text.contains(['m', 's']) && starts_with_clue(text)
}

/// Where a size, with any of Keen's suffixes, starts at the end of this text.
fn start_of_size(text: &str) -> Option<usize> {
    let start = text.trim_end_matches(|found: char| found.is_ascii_alphanumeric()).len();
    let suffix = text[start..].trim_start_matches(|found: char| found.is_ascii_digit());
    (suffix.len() < text.len() - start && matches!(suffix.as_bytes(), [] | [b'm'] | [b'd', _] | [b'd', _, b'm']))
        .then_some(start)
}

/// Drops closing punctuation and any later field. A stray character inside the code stays, to be pointed at.
pub(super) fn without_what_follows(text: &str) -> &str {
    let text = text.split(['"', '<']).next().unwrap_or(text);
    let end = text.match_indices(',').map(|(comma, _)| comma).nth(1).filter(|&comma| !has_clues(&text[comma..]));
    let code = text[..end.unwrap_or(text.len())].trim_end_matches(|found: char| !found.is_ascii_alphanumeric());
    if code.contains(',') { code } else { text }
}

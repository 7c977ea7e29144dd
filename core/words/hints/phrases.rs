//! How a hint names squares, cages, lines and digits.

use super::{HintText, Voice};
use crate::puzzle::{Cage, Digits, Line, Lines, Sign, Square, Squares};
use crate::solve::logic::{Effect, Listing};
use crate::words::Words;

pub fn capital(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

pub const fn line_kind(line: Line) -> &'static str {
    if line.is_row() { "row" } else { "column" }
}

pub fn line_name(line: Line) -> String {
    format!("{} {}", line_kind(line), line.index() + 1)
}

/// "rows 4 and 5", for parallel lines.
pub fn lines_name(lines: Lines) -> String {
    match lines.iter().collect::<Vec<Line>>().as_slice() {
        [one, other] => format!("{}s {} and {}", line_kind(*one), one.index() + 1, other.index() + 1),
        _ => list(lines.iter().map(line_name)),
    }
}

pub fn place(square: Square) -> String {
    format!("row {} column {}", square.row() + 1, square.column() + 1)
}

pub fn squares_name(squares: Squares, voice: Voice) -> String {
    match (voice, squares.has_several()) {
        (Voice::Written, false) => "this square".into(),
        (Voice::Written, true) => "these squares".into(),
        (Voice::Spoken, _) => list(squares.into_iter().map(place)),
    }
}

/// "1, 2 or 5".
pub fn any_of(items: impl IntoIterator<Item = impl ToString>) -> String {
    Words::english().any_of(items)
}

pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    Words::english().all_of(items)
}

/// "a 4", "an 8".
pub fn a(digit: u8) -> String {
    format!("{} {digit}", if digit == 8 { "an" } else { "a" })
}

impl HintText<'_> {
    pub(super) fn cage_name(&self, cage: &Cage) -> String {
        match self.voice {
            Voice::Written => format!("the {} cage", cage.clue),
            Voice::Spoken => {
                format!("the cage at {} ({})", place(cage.first_square()), self.words.spoken_clue_within(cage.clue))
            }
        }
    }

    pub(super) fn subject_name(&self) -> String {
        squares_name(self.argument.subject(), self.voice)
    }

    pub(super) fn placed_digit(&self) -> u8 {
        self.argument.effect.placed().map_or(0, |(_, digit)| digit)
    }

    pub(super) fn removed(&self) -> Digits {
        self.argument.effect.removals().iter().fold(Digits::NONE, |all, &(_, digits)| all | digits)
    }

    pub(super) fn empty(&self, squares: Squares) -> Squares {
        (squares & self.puzzle.squares()).filter(|square| self.argument.grid[square] == 0)
    }

    /// "1+4", or aloud "1 plus 4".
    pub(super) fn sum(&self, digits: &[u8], joined_by: Sign) -> String {
        let mut digits: Vec<String> = digits.iter().map(u8::to_string).collect();
        if matches!(joined_by, Sign::Subtract | Sign::Divide) {
            digits.reverse();
        }
        digits.join(match (self.voice, joined_by) {
            (Voice::Written, _) => joined_by.symbol(),
            (_, Sign::Subtract) => " minus ",
            (_, Sign::Multiply) => " times ",
            (_, Sign::Divide) => " divided by ",
            _ => " plus ",
        })
    }

    pub(super) fn sets(&self, listing: &Listing, joined_by: Sign) -> String {
        any_of(listing.sets.iter().map(|set| self.sum(set, joined_by)))
    }

    /// "(1, 3) or (3, 1)", or aloud "1 then 3, or 3 then 1".
    pub(super) fn listed_arrangements(&self, listing: &Listing) -> String {
        let each = listing.arrangements.iter().map(|digits| digits.iter().map(u8::to_string).collect::<Vec<_>>());
        match self.voice {
            Voice::Written => any_of(each.map(|digits| format!("({})", digits.join(", ")))),
            Voice::Spoken => each.map(|digits| digits.join(" then ")).collect::<Vec<_>>().join(", or "),
        }
    }

    /// "a 3 or a 4 in this square", "any of the marked notes".
    pub(super) fn lost_notes(&self) -> String {
        let removals = self.argument.effect.removals();
        if self.voice == Voice::Written && removals.len() > 1 {
            return "any of the marked notes".into();
        }
        let loss = |&(square, digits): &(Square, Digits)| {
            format!("{} in {}", any_of(digits.into_iter().map(a)), squares_name(Squares::only(square), self.voice))
        };
        removals.iter().map(loss).collect::<Vec<_>>().join(", or ")
    }

    /// What follows when the squares lose different digits, as a clause.
    pub(super) fn losses(&self) -> String {
        let removals = self.argument.effect.removals();
        match (&self.argument.effect, self.voice) {
            (Effect::Remove(_), Voice::Written) if removals.len() > 1 => "the marked notes can go".into(),
            _ => {
                let loss = |&(square, digits): &(Square, Digits)| {
                    format!("{} cannot be {}", squares_name(Squares::only(square), self.voice), any_of(digits))
                };
                list(removals.iter().map(loss))
            }
        }
    }
}

/// What joins the digits of a cage in a sum.
pub fn sign_of(cage: &Cage) -> Sign {
    cage.clue.sign().unwrap_or(Sign::Add)
}

//! Reasons that rest on a cage's clue.

use super::HintText;
use super::phrases::{a, any_of, capital, line_kind, line_name, list, sign_of};
use crate::puzzle::{Cage, Digits, Line, Sign, Squares};
use crate::solve::logic::{Limit, Listing};

impl HintText<'_> {
    fn filled_digits(&self, cage: &Cage) -> Vec<u8> {
        cage.squares.into_iter().map(|square| self.argument.grid[square]).filter(|&digit| digit != 0).collect()
    }

    /// What the empty squares of a + or × cage still have to make.
    fn target_left(&self, cage: &Cage) -> u64 {
        let made = sign_of(cage).apply(self.filled_digits(cage)).unwrap_or(0);
        if sign_of(cage) == Sign::Multiply {
            cage.clue.target() / made.max(1)
        } else {
            cage.clue.target().saturating_sub(made)
        }
    }

    pub(super) fn single_square(&self) -> String {
        format!("A cage of one square holds its own number, so {} is {}.", self.subject_name(), self.placed_digit())
    }

    pub(super) fn last_square(&self, cage: &Cage, options: Digits) -> String {
        let (name, square, digit, target) =
            (self.cage_name(cage), self.subject_name(), self.placed_digit(), cage.clue.target());
        let mut filled = self.filled_digits(cage);
        if matches!(sign_of(cage), Sign::Add | Sign::Multiply) {
            let so_far = list(&filled);
            filled.push(digit);
            return format!(
                "{name} has {so_far} so far. Since {} is {target}, {square} is {digit}.",
                self.sum(&filled, sign_of(cage))
            );
        }
        let has = a(filled.first().copied().unwrap_or(0));
        let other = options - Digits::of_number(digit.into());
        match (digit, other.is_empty()) {
            (0, _) => format!("{name} has {has}, so {square} can only be {}.", any_of(options)),
            (_, true) => {
                filled.push(digit);
                filled.sort_unstable();
                format!(
                    "{name} has {has}, and only {digit} goes with it: {} is {target}. So {square} is {digit}.",
                    self.sum(&filled, sign_of(cage))
                )
            }
            _ => format!(
                "{name} has {has}, so {square} is {}. {}, which leaves {digit}.",
                any_of(options),
                self.why_not(other.largest())
            ),
        }
    }

    /// Why the subject cannot hold a digit.
    fn why_not(&self, digit: u8) -> String {
        let lines = self.argument.subject().lines();
        match lines.iter().find(|line| self.argument.grid.digits_in(line.squares()).contains(digit)) {
            Some(line) => format!("Its {} already has {}", line_kind(line), a(digit)),
            None => format!("Its notes rule out {digit}"),
        }
    }

    pub(super) fn digit_sets(&self, cage: &Cage, listing: &Listing, by_clue: &[Vec<u8>]) -> String {
        let (name, sets, removed) = (self.cage_name(cage), self.sets(listing, sign_of(cage)), any_of(self.removed()));
        let open = self.empty(cage.squares);
        let pool = open.into_iter().fold(Digits::NONE, |pool, square| pool | self.argument.candidates[square]);
        // Say why any set that the clue allows is not on the list.
        let lacking = by_clue.iter().flatten().copied().collect::<Digits>() - pool;
        let from_pool = by_clue.iter().filter(|set| set.iter().all(|&digit| pool.contains(digit))).count();
        let given = match lacking.len() {
            _ if from_pool > listing.sets.len() => "from the digits still possible in each square, ".into(),
            0 => String::new(),
            1..=3 => format!("with {} ruled out, ", list(lacking)),
            _ => format!("with only {} to choose from, ", list(pool)),
        };
        if open == cage.squares {
            format!("{given}{name} can only be {sets}. So none of its squares is {removed}.")
        } else {
            format!("{given}{} can only be {sets}. So none of its empty squares is {removed}.", self.still_needed(cage))
        }
    }

    /// "the 60 that the 240× cage still needs".
    fn still_needed(&self, cage: &Cage) -> String {
        format!("the {} that {} still needs", self.target_left(cage), self.cage_name(cage))
    }

    pub(super) fn bounds(&self, cage: &Cage, limit: Limit) -> String {
        let (name, removed) = (self.cage_name(cage), self.removed());
        let (verb, is_started) =
            (if sign_of(cage) == Sign::Add { "add up" } else { "multiply" }, self.empty(cage.squares) != cage.squares);
        let with_filled = |others: u64| {
            let made = sign_of(cage).apply(self.filled_digits(cage)).unwrap_or(0);
            if sign_of(cage) == Sign::Add { others.saturating_add(made) } else { others.saturating_mul(made) }
        };
        let (limit, others, fault) = match limit {
            Limit::TooBig { others } => ("at least", with_filled(others), "too big"),
            Limit::TooSmall { others } => ("at most", with_filled(others), "too small"),
            Limit::NonFactor => {
                let (left, removed) = (self.target_left(cage), any_of(removed));
                let squares = if is_started { "empty squares" } else { "squares" };
                return format!(
                    "the {squares} of {name} must multiply to {left}. As {left} cannot be divided by {removed}, none of them is {removed}."
                );
            }
        };
        let (subject, is) = (self.subject_name(), if removed.len() == 1 { "is" } else { "are" });
        let rest = if cage.squares.len() == 2 {
            format!("the other square of {name} is")
        } else {
            format!("the other squares of {name} {verb} to")
        };
        if self.argument.subject().has_several() {
            format!(
                "Whichever of {subject} you pick, {rest} {limit} {others}. So {} {is} {fault} for any of them.",
                list(removed)
            )
        } else {
            format!("{rest} {limit} {others}. So {} {is} {fault} for {subject}.", list(removed))
        }
    }

    /// "its squares, in reading order, can only be (1, 3) or (3, 1)".
    fn ways_to_fill(&self, cage: &Cage, listing: &Listing, briefly: bool) -> String {
        let (name, open) = (self.cage_name(cage), self.empty(cage.squares));
        let squares = if open == cage.squares { name } else { format!("the rest of {name}") };
        match listing.arrangements.len().max(listing.unlisted) {
            1 if listing.unlisted == 1 => format!("there is one way to fill {squares}"),
            count if briefly || is_long(listing) => {
                format!("there are {count} ways to fill {squares} from the digits still possible")
            }
            _ => format!("{}, {squares} can only be {}", order(open), self.listed_arrangements(listing)),
        }
    }

    pub(super) fn arrangements(&self, cage: &Cage, listing: &Listing, briefly: bool) -> String {
        if briefly || is_long(listing) {
            format!("{}. None of them has {}.", self.ways_to_fill(cage, listing, true), self.lost_notes())
        } else {
            format!("{}. So {}.", self.ways_to_fill(cage, listing, false), self.losses())
        }
    }

    pub(super) fn claim(&self, cage: &Cage, line: Line, listing: &Listing, briefly: bool) -> String {
        let removed = self.removed();
        let (ways, count) = if listing.arrangements.is_empty() && !listing.sets.is_empty() {
            let what =
                if self.empty(cage.squares) == cage.squares { self.cage_name(cage) } else { self.still_needed(cage) };
            (format!("{what} can only be {}", self.sets(listing, sign_of(cage))), listing.sets.len())
        } else {
            (self.ways_to_fill(cage, listing, briefly), listing.arrangements.len().max(listing.unlisted))
        };
        let always = match count {
            1 => "That puts",
            2 => "Either way puts",
            _ => "Each way puts",
        };
        let (name, kind) = (line_name(line), line_kind(line));
        format!(
            "{ways}. {always} {} in {name}, so the rest of that {kind} cannot be {}.",
            list(removed.into_iter().map(a)),
            any_of(removed)
        )
    }

    pub(super) fn only_cage(&self, cage: &Cage, line: Line, digit: u8, listing: &Listing, briefly: bool) -> String {
        let open = self.empty(cage.squares);
        let only = format!("Only {} can give {} its {digit}.", self.cage_name(cage), line_name(line));
        if briefly || is_long(listing) {
            return format!("{only} No way to fill it with {} there has {}.", a(digit), self.lost_notes());
        }
        let squares = if open == cage.squares { "its squares" } else { "its empty squares" };
        format!(
            "{only} {}, {squares} must then be {}, so {}.",
            capital(order(open)),
            self.listed_arrangements(listing),
            self.losses()
        )
    }
}

/// Past this, a list of arrangements is harder to read than to work out.
fn is_long(listing: &Listing) -> bool {
    !(1..=4).contains(&listing.arrangements.len())
}

/// How the squares of an arrangement are read.
fn order(squares: Squares) -> &'static str {
    match squares.common_line() {
        Some(line) if line.is_row() => "left to right",
        Some(_) => "top to bottom",
        None => "in reading order",
    }
}

//! Reasons that rest on a line's total.

use super::HintText;
use super::phrases::{any_of, capital, line_kind, line_name, lines_name, list};
use crate::puzzle::{Cage, Line, Sign, Squares};
use crate::solve::logic::{Listing, Share, Side, Total, Way};

impl HintText<'_> {
    pub(super) fn total(&self, cage: &Cage, total: &Total, listing: &Listing, briefly: bool) -> String {
        let (whole, is_one_line) = (total.whole, self.argument.lines.iter().count() == 1);
        let kind = self.argument.lines.iter().next().map_or("", line_kind);
        let (sign, verb) = if total.is_product { (Sign::Multiply, "multiply to") } else { (Sign::Add, "add up to") };
        let lines = lines_name(self.argument.lines);
        let rule = match (is_one_line, total.is_product) {
            (true, false) => format!("{lines} adds up to {whole}, like every {kind}"),
            (true, true) => format!("{lines} multiplies to {whole}, like every {kind}"),
            _ => format!("{lines} add up to {} each, or {whole} together", whole / 2),
        };
        let (subject, digit, inside) = (self.subject_name(), self.placed_digit(), total.inside.1);
        let is_started = self.empty(cage.squares) != cage.squares;
        let part = format!("the {} of {} there", if is_started { "empty part" } else { "part" }, self.cage_name(cage));
        let share = format!("{part} must {verb} {inside}");
        let options = format!("as {}, and cannot be {}", self.sets(listing, sign), any_of(self.removed()));
        let conclusion = match total.way {
            Way::Alone(Side::Inside) => format!("so {subject} is {digit}"),
            Way::Alone(Side::Outside) => format!("so {share}, which leaves {digit} for {subject}"),
            Way::Sets(Side::Inside) => format!("so {subject} {verb} {inside}, {options}"),
            Way::Sets(Side::Outside) => format!("so {share}; then {subject} make {}, {options}", total.outside.1),
            Way::Arrangements => format!("so {share}, which it cannot do with {}", self.lost_notes()),
        };
        match self.known_part(total, sign, briefly) {
            Some(known) => format!("{rule}. {}, {conclusion}.", capital(&known)),
            None => format!("{rule}, {conclusion}."),
        }
    }

    /// "The 7+ cage, the 30× cage (5+6) and the 3 make 21". `None` when the last cage has the lines to itself.
    fn known_part(&self, total: &Total, sign: Sign, briefly: bool) -> Option<String> {
        let known = if total.is_product {
            total.whole / total.inside.1.max(1)
        } else {
            total.whole.saturating_sub(total.inside.1)
        };
        let share = |share: &Share| {
            let name = self.cage_name(&share.cage);
            let name = if share.is_whole { name } else { format!("the rest of {name}") };
            match (share.digits.is_empty(), share.is_whole) {
                (true, true) => name,
                (true, false) => format!("{name} ({})", share.amount),
                _ => format!("{name} ({})", self.sum(&share.digits, sign)),
            }
        };
        let loose = match total.loose_digits.as_slice() {
            [] => None,
            [digit] => Some(format!("the {digit}")),
            digits if digits.len() <= 4 => Some(format!("the placed digits ({})", self.sum(digits, sign))),
            digits => Some(format!("the placed digits ({} in all)", sign.apply(digits.iter().copied()).unwrap_or(0))),
        };
        let parts: Vec<String> = total.shares.iter().map(share).chain(loose).collect();
        match parts.as_slice() {
            [] => None,
            _ if briefly => Some(format!("what is known makes {known}")),
            [_] if total.shares.is_empty() && total.loose_digits.len() > 1 => {
                Some(format!("the placed digits make {known}"))
            }
            [_] if total.shares.is_empty() => Some(format!("it has {known} so far")),
            [part] => Some(format!("{part} makes {known}")),
            _ => Some(format!("{} make {known}", list(&parts))),
        }
    }

    pub(super) fn parity(&self, cage: &Cage, line: Line, is_odd: bool, odd_cages: Squares, briefly: bool) -> String {
        let whole: u8 = self.puzzle.digits().into_iter().sum();
        let placed: u8 = (line.squares() & self.puzzle.squares()).into_iter().map(|at| self.argument.grid[at]).sum();
        let (name, left) = (line_name(line), whole.saturating_sub(placed));
        let total = if placed == 0 {
            format!("{name} adds up to {whole}")
        } else {
            format!("{name} needs {left} more to make {whole}")
        };
        let amount = |is_odd| if is_odd { "an odd" } else { "an even" };
        let givers = |give_odd: bool| {
            let cages = self.puzzle.cages().iter().filter(|&other| {
                let is_other = self.argument.cages.contains(other.first_square()) && other != cage;
                is_other && (other.squares & odd_cages).is_empty() != give_odd
            });
            let names: Vec<String> = cages.map(|cage| self.cage_name(cage)).collect();
            let verb = if names.len() > 1 { "will each give" } else { "will give" };
            (!names.is_empty()).then(|| format!("{} {verb} it {} amount", list(&names), amount(give_odd)))
        };
        let conclusion =
            format!("{} must give it {} amount, and {}", self.cage_name(cage), amount(is_odd), self.losses());
        let others: Vec<String> = [true, false].into_iter().filter_map(givers).collect();
        let others = match others.as_slice() {
            [] => return format!("{total}, so {conclusion}."),
            _ if briefly => {
                format!("the other cages together will give it {} amount", amount(is_odd != (left % 2 == 1)))
            }
            _ => others.join(" and "),
        };
        format!("{total}. {}, so {conclusion}.", capital(&others))
    }
}

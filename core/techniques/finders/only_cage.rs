//! Only cage: when all of a digit's places in a line are in one cage, that cage must supply the digit, which rules out
//! the ways to fill it that do not.

use strum::VariantArray;

use super::arrangements;
use crate::puzzle::{Digits, Line, Squares};
use crate::solve::filling::Slots;
use crate::solve::measure::Target;
use crate::solve::rule::Rule;
use crate::techniques::conclusion::Conclusion;
use crate::techniques::evidence::{Evidence, Given, Shown};
use crate::techniques::finding::{FinderOutput, Finding};
use crate::techniques::listing::short_fillings;
use crate::techniques::position::Position;
use crate::techniques::refusals::refusals;
use crate::techniques::set_list::SetList;
use crate::techniques::step::Step;
use crate::techniques::technique::Technique;

/// A step can set aside cages that plainly refuse the digit, if saying why takes at most so many sentences.
const MOST_SENTENCES_OF_REFUSAL: usize = 1;
/// The sets of a cage with more empty squares than this are not listed.
const MOST_SQUARES_IN_A_SET: usize = 5;

/// What a hint makes of a cage having to supply a digit.
#[derive(Clone, Copy, Debug, VariantArray)]
pub enum Consequence {
    /// The hint lists what else the cage holds.
    Sets,
    /// The hint lists that, and takes what all the sets have from the rest of the line.
    Claim,
    /// The hint lists what else the cage holds, when it must supply other digits too.
    Several,
    /// The cage has no room for a second copy, outside the line.
    NoSecond,
    /// What the digit leaves has no room for some other digits.
    NoRoom,
}

/// Finds the first digit that one cage must supply to the line, with few fillings that do.
pub fn find<Output: FinderOutput>(position: &Position, line: Line) -> Option<Output> {
    position.puzzle.digits().into_iter().find_map(|digit| {
        let cage = cage_holding(position, position.places(digit) & line.squares())?;
        let supplier = Supplier { position, cage, line, digit, refusing: Squares::NONE };
        supplier.by_fillings(&short_fillings(position, cage, |filling| supplier.is_met_by(filling))?)
    })
}

/// Finds one consequence of a cage having to supply this digit to the line.
pub fn find_for_hint(position: &Position, line: Line, digit: u8, consequence: Consequence) -> Option<Step> {
    let supplier = Supplier::find(position, line, digit)?;
    let only = Digits::only(digit);
    match consequence {
        Consequence::Sets => supplier.by_sets(only, None).or_else(|| {
            let wanted = |filling| supplier.is_met_by(filling);
            supplier.by_fillings(&arrangements::fillings_where(position, supplier.cage, wanted)?)
        }),
        Consequence::Claim if supplier.open().is_within(line.squares()) => supplier.by_sets(only, Some(line)),
        Consequence::Claim => None,
        Consequence::Several => supplier.by_sets(supplier.several_digits()?, None),
        Consequence::NoSecond => supplier.with_no_second(),
        Consequence::NoRoom => supplier.with_no_room(),
    }
}

/// Whether one cage must supply the digit to the line, so that [`find_for_hint`] is worth trying.
pub fn has_supplier(position: &Position, line: Line, digit: u8) -> bool {
    Supplier::find(position, line, digit).is_some()
}

/// The cage that holds all these places, if one does.
fn cage_holding(position: &Position, places: Squares) -> Option<usize> {
    let cage = position.puzzle.cage_index(places.first()?);
    if places.is_within(position.cage(cage).squares) { Some(cage) } else { None }
}

/// A cage that must supply a digit to a line.
struct Supplier<'a> {
    position: &'a Position<'a>,
    cage: usize,
    line: Line,
    digit: u8,
    /// The digit's other places in the line, which are in cages that plainly refuse it.
    refusing: Squares,
}

impl<'a> Supplier<'a> {
    /// Other cages are set aside only if they have to be. A digit with one place has a plainer technique of its own.
    fn find(position: &'a Position<'a>, line: Line, digit: u8) -> Option<Self> {
        let places = position.places(digit) & line.squares();
        let setting_aside = |refusing: Squares| {
            if !(places - refusing).has_several() {
                return None;
            }
            Some(Self { position, cage: cage_holding(position, places - refusing)?, line, digit, refusing })
        };
        setting_aside(Squares::NONE).or_else(|| setting_aside(position.refusing(places, digit)))
    }

    fn open(&self) -> Squares {
        self.position.open_in(self.cage)
    }

    /// Whether this filling of the cage puts the digit in the line.
    fn is_met_by(&self, filling: Slots) -> bool {
        filling.digits_in(self.open(), self.line.squares()).contains(self.digit)
    }

    /// All the digits that the cage must supply, if there are several, this is the smallest, and they leave a square
    /// over.
    fn several_digits(&self) -> Option<Digits> {
        let in_line = self.open() & self.line.squares();
        let is_supplied = |digit| (self.position.places(digit) & self.line.squares()).is_within(in_line);
        let supplied = self.position.pool(in_line).filter(is_supplied);
        let is_worth_telling = (2..self.open().len()).contains(&supplied.len()) && supplied.smallest() == self.digit;
        if is_worth_telling { Some(supplied) } else { None }
    }

    fn by_fillings<Output: FinderOutput>(&self, fillings: &[Slots]) -> Option<Output> {
        let conclusion = self.position.keeping_to_fillings(self.cage, fillings)?;
        self.finish(Digits::only(self.digit), conclusion, None, || Shown::fillings(fillings))
    }

    fn by_sets(&self, supplied: Digits, claim: Option<Line>) -> Option<Step> {
        let position = self.position;
        if self.open().len() > MOST_SQUARES_IN_A_SET {
            return None;
        }
        let list = SetList::with_digits(position, self.cage, supplied)?;
        let claimed = list.in_every_set();
        let rest_of_line = claim.map_or(Squares::NONE, |line| (line.squares() & position.open()) - self.open());
        let claims_more = !(position.pool(rest_of_line) & (claimed - supplied)).is_empty();
        if claim.is_some() && !claims_more {
            return None;
        }
        let not_in_line = position.puzzle.digits() - list.digits();
        let not_outside = position.puzzle.digits() - list.besides(supplied).digits();
        let conclusion = position.removing(self.open() | rest_of_line, |square| {
            if rest_of_line.contains(square) {
                claimed
            } else if self.line.squares().contains(square) {
                not_in_line
            } else {
                not_outside
            }
        })?;
        self.finish(supplied, conclusion, claim, || Shown::Sets { left: position.target_left(self.cage), list })
    }

    /// What a sum or a product has left to make once it has the digit.
    fn target_after_digit(&self) -> Option<Target> {
        let Rule::Total(target) = self.position.rule(self.cage) else { return None };
        target.after(self.digit)
    }

    fn with_no_second(&self) -> Option<Step> {
        let left = self.target_after_digit()?;
        if left.after(self.digit).is_some() {
            return None;
        }
        let only = Digits::only(self.digit);
        let conclusion = self.position.removing(self.open() - self.line.squares(), |_| only)?;
        self.finish(only, conclusion, None, || Shown::NoSecond { left: left.number() })
    }

    fn with_no_room(&self) -> Option<Step> {
        let left = self.target_after_digit()?;
        // One square has the supplied digit and one has the digit in question. Each of the others is at least 1.
        let others = self.open().len().saturating_sub(2);
        if others == 0 {
            return None;
        }
        let least = left.measure.total(std::iter::repeat_n(1, others));
        let has_room = |digit| left.after(digit).is_some_and(|rest| least.fits_in(rest.amount));
        let only = Digits::only(self.digit);
        let conclusion = self.position.keeping(self.open(), self.position.puzzle.digits().filter(has_room) | only)?;
        self.finish(only, conclusion, None, || Shown::NoRoom { left: left.number() })
    }

    /// `None` when it would take too long to say why the other cages refuse the digit.
    fn finish<Output: FinderOutput>(
        &self,
        digits: Digits,
        conclusion: Conclusion,
        claim: Option<Line>,
        shown: impl FnOnce() -> Shown,
    ) -> Option<Output> {
        let Self { position, cage, line, digit, refusing } = *self;
        let refusals = refusals(position, refusing, digit, MOST_SENTENCES_OF_REFUSAL)?;
        let finding = Finding::in_cage(position, cage, conclusion)
            .and_line(line)
            .and_cages(position.puzzle.whole_cages(refusing))
            .reading(self.open() | (line.squares() & position.open()));
        let evidence = || {
            let given = Given::Supplies { line, digits, refusals };
            Evidence::Listing { cage: *position.cage(cage), given, shown: shown(), claim }
        };
        Some(finding.because(position, Technique::OnlyCage, evidence))
    }
}

//! Every line adds up to the same total and multiplies to the same product. When all but one cage's share of that is
//! known, so is the last share.

use super::cages::{keep_to_sets, keep_to_slots};
use crate::puzzle::{Line, Lines, Squares};
use crate::solve::filling::Slots;
use crate::solve::measure::{Amount, Goal, Measure};
use crate::solve::rule::Rule;
use crate::techniques::conclusion::Conclusion;
use crate::techniques::finding::{Finding, Premise, Reason, Side, Way};
use crate::techniques::listing::{self, sets_making};
use crate::techniques::position::Position;

pub fn find_line_total(position: &Position, line: Line) -> Option<Finding> {
    find_total(position, Lines::only(line), Measure::Sum)
}

pub fn find_two_line_total(position: &Position, line: Line) -> Option<Finding> {
    let lines = Lines::only(line) | Lines::only(line.following(position.puzzle.size())?);
    find_total(position, lines, Measure::Sum)
}

pub fn find_line_product(position: &Position, line: Line) -> Option<Finding> {
    find_total(position, Lines::only(line), Measure::Product)
}

pub fn find_total(position: &Position, lines: Lines, measure: Measure) -> Option<Finding> {
    Leftover::find(position, lines, measure)?.deduce(position)
}

/// As `find_total`, but only for the squares that stick out, which it comes to last.
pub fn find_overhang(position: &Position, lines: Lines, measure: Measure) -> Option<Finding> {
    let leftover = Leftover::find(position, lines, measure)?;
    let (outside, goal) = (leftover.outside, leftover.for_outside?);
    let conclusion = keep_to_sets(position, outside, &sets_making(position, outside, goal)?)?;
    outside.has_several().then(|| leftover.finding(Way::Sets(Side::Outside), conclusion, leftover.read | outside))
}

/// The one cage whose share of some lines is not known.
pub struct Leftover {
    pub cage: usize,
    pub lines: Lines,
    /// Its open squares in the lines, and out of them.
    pub inside: Squares,
    pub outside: Squares,
    pub for_inside: Goal,
    /// Known when the cage's own sign is the measure's.
    pub for_outside: Option<Goal>,
    /// The squares whose candidates gave the other shares.
    pub read: Squares,
}

impl Leftover {
    pub fn find(position: &Position, lines: Lines, measure: Measure) -> Option<Self> {
        let region = lines.squares() & position.puzzle.squares();
        let mut unvisited = region & position.open();
        let (mut leftover, mut known, mut read) = (None, Amount::NOTHING, Squares::NONE);
        while let Some(square) = unvisited.first() {
            let cage = position.puzzle.cage_index(square);
            let open = position.open_in(cage);
            unvisited = unvisited - open;
            if let Some((share, premise)) =
                open.is_within(region).then(|| cage_share(position, cage, measure)).flatten()
            {
                (known, read) = (known + share, read | premise);
            } else if leftover.replace(cage).is_some() {
                return None;
            }
        }
        let cage = leftover?;
        let open = position.open_in(cage);
        // With no other cage to count on, this is just the digits that the line still lacks.
        if lines.iter().count() == 1 && open == region & position.open() {
            return None;
        }
        let filled = position.filled_digits(region);
        let for_inside = Goal { measure, amount: whole(position, lines, measure).less(known + measure.total(filled))? };
        Some(Self { read, ..Self::new(position, cage, lines, for_inside) })
    }

    pub fn new(position: &Position, cage: usize, lines: Lines, for_inside: Goal) -> Self {
        let open = position.open_in(cage);
        let (inside, outside) = (open & lines.squares(), open - lines.squares());
        let for_outside = match position.rule(cage) {
            Rule::Total(own) if own.measure == for_inside.measure && !outside.is_empty() => {
                own.amount.less(for_inside.amount).map(|amount| Goal { amount, ..own })
            }
            Rule::Total(_) | Rule::Pair(_) | Rule::Whole(_) => None,
        };
        Self { cage, lines, inside, outside, for_inside, for_outside, read: Squares::NONE }
    }

    pub fn parts(&self) -> impl Iterator<Item = (Side, Squares, Goal)> {
        let outside = self.for_outside.map(|goal| (Side::Outside, self.outside, goal));
        [(Side::Inside, self.inside, self.for_inside)].into_iter().chain(outside)
    }

    /// Whether a filling of the cage also makes its share.
    pub fn is_made_by(&self, filling: Slots) -> bool {
        self.for_inside.measure.total(filling.each_in(self.inside | self.outside, self.inside))
            == self.for_inside.amount
    }

    fn deduce(&self, position: &Position) -> Option<Finding> {
        let open = self.inside | self.outside;
        let alone = |(side, part, goal): (Side, Squares, Goal)| {
            let square = part.single()?;
            let digit = (goal.measure.as_digit(goal.amount) & position.candidates()[square]).single()?;
            Some((Way::Alone(side), Conclusion::Place(square, digit), self.read))
        };
        let by_sets = |(side, part, goal)| {
            Some((
                Way::Sets(side),
                keep_to_sets(position, part, &sets_making(position, part, goal)?)?,
                self.read | part,
            ))
        };
        let by_arrangements = || {
            Some((
                Way::Arrangements,
                keep_to_slots(
                    position,
                    open,
                    listing::arrangements(position, self.cage, |filling| self.is_made_by(filling))?.used(),
                )?,
                self.read | open,
            ))
        };
        let (way, conclusion, read) =
            self.parts().find_map(alone).or_else(|| self.parts().find_map(by_sets)).or_else(by_arrangements)?;
        Some(self.finding(way, conclusion, read))
    }

    fn finding(&self, way: Way, conclusion: Conclusion, read: Squares) -> Finding {
        let reason = Reason::Total { cage: self.cage, lines: self.lines, for_inside: self.for_inside, way };
        Finding::new(reason, Premise::all_of(read), conclusion)
    }
}

pub fn whole(position: &Position, lines: Lines, measure: Measure) -> Amount {
    lines.iter().fold(Amount::NOTHING, |whole, _| whole + measure.total(position.puzzle.digits()))
}

/// What a cage's open squares come to, and the squares whose candidates say so.
pub fn cage_share(position: &Position, cage: usize, measure: Measure) -> Option<(Amount, Squares)> {
    match position.rule(cage) {
        Rule::Total(goal) if goal.measure == measure => Some((goal.amount, Squares::NONE)),
        _ => match position.sets(cage)?.as_slice() {
            [only] => Some((measure.total(only.digits()), position.open_in(cage))),
            _ => None,
        },
    }
}

//! Gives the reason that Fill notes used.
//!
//! Fill notes works out every filling of each cage, and shows only the result. A hint that then read a digit off those
//! notes would hide the whole reason. So the reason is found again, on the board without them.

use super::notes::with_notes;
use super::planner::tier_of;
use crate::puzzle::{Digits, PerSquare, Square, Squares};
use crate::techniques::{Evidence, Position, Step, Technique, TechniqueGroup, steps_along_lines};

/// A step that does more than read a lone note gives way only to one that takes at most so many more points.
const MOST_EXTRA_EFFORT: usize = 10;
/// So many steps may say why a digit is missing from the notes of a line.
const MOST_REASONS: usize = 3;

/// The steps to tell in place of a route of one step, if that leans on the notes which a tool wrote in the `filled` squares.
pub fn retraced(route: &[Step], start: &Position, notes: &PerSquare<Digits>, filled: Squares) -> Option<Vec<Step>> {
    let [step] = route else { return None };
    let (square, digit) = step.placed()?;
    let set_aside = filled.filter(|each| !notes[each].is_empty());
    if !(step.premise | Squares::only(square)).touches(set_aside) {
        return None;
    }
    let bare = BareBoard::of(start, notes, set_aside);
    let own_cage = start.puzzle.cage_at(square);
    if matches!(step.evidence, Evidence::OnlyDigit) {
        let is_by_its_cage = |reason: &Step| reason.is_obvious() || reason.cages == own_cage.squares;
        let reasons = bare.steps_that_fill(Squares::only(square), TechniqueGroup::LongLists);
        let reason = reasons
            .into_iter()
            .min_by_key(|reason| (reason.is_uncheckable(), !is_by_its_cage(reason), reason.effort()))?;
        return Some(vec![bare.told(reason)?]);
    }
    let hardest = TechniqueGroup::hardest_in(tier_of(start.puzzle).min(Technique::HARD_TIER));
    let plainest = bare.steps_that_fill(Squares::only(square), hardest).into_iter().min_by_key(Step::effort);
    if let Some(reason) = plainest.filter(|reason| reason.effort() <= step.effort() + MOST_EXTRA_EFFORT) {
        return Some(vec![bare.told(reason)?]);
    }
    if !step.is_about_finding_a_place() {
        return None;
    }
    let others =
        ((step.premise & set_aside) - step.cages).filter(|other| other != square && !notes[other].contains(digit));
    let mut steps = bare.reasons_against(digit, others)?;
    steps.extend(with_notes(vec![step.clone()], &mut notes.clone()));
    Some(steps)
}

/// A board as it would be without the notes that a tool wrote.
struct BareBoard<'a> {
    position: Position<'a>,
    set_aside: Squares,
    /// All the notes on show.
    notes: &'a PerSquare<Digits>,
}

impl<'a> BareBoard<'a> {
    fn of(start: &Position<'a>, notes: &'a PerSquare<Digits>, set_aside: Squares) -> Self {
        let mut allowed = *start.candidates();
        for square in set_aside {
            allowed[square] = start.puzzle.digits();
        }
        Self { position: Position::of_board(start.puzzle, &start.grid(), &allowed), set_aside, notes }
    }

    fn steps(&self, hardest: TechniqueGroup) -> Vec<Step> {
        hardest.and_easier().flat_map(|group| group.find_all(&self.position)).map(|(_, step)| step).collect()
    }

    fn steps_that_fill(&self, squares: Squares, hardest: TechniqueGroup) -> Vec<Step> {
        let mut steps = self.steps(hardest);
        steps.extend(steps_along_lines(&self.position).into_iter().map(|(_, step)| step));
        for step in &mut steps {
            step.go_on_to_a_digit_among(squares);
        }
        steps.retain(|step| step.placed_squares().touches(squares));
        steps
    }

    /// A few steps, each within one cage, that between them take the digit from these squares.
    fn reasons_against(&self, digit: u8, squares: Squares) -> Option<Vec<Step>> {
        let mut steps = self.steps(TechniqueGroup::LongLists);
        steps.retain(|step| step.evidence.cage().is_some() && step.lines.is_empty() && !step.is_uncheckable());
        let mut left = squares & self.position.places(digit);
        let mut reasons = vec![];
        while let Some(square) = left.first() {
            let rules_out = |step: &Step, square: Square| step.removed_from(square).contains(digit);
            let covered = |step: &Step| left.filter(|each| rules_out(step, each));
            let candidates = steps.iter().filter(|step| rules_out(step, square));
            let reason = candidates.min_by_key(|step| step.effort() / covered(step).len())?;
            left = left - covered(reason);
            reasons.push(self.told(reason.clone())?);
        }
        Some(reasons).filter(|reasons| reasons.len() <= MOST_REASONS)
    }

    /// The step as a hint shows it. The notes on show stay, since they are tighter than those that it would leave.
    fn told(&self, step: Step) -> Option<Step> {
        let (mut kept, mut retraced) = (*self.notes, PerSquare::default());
        for square in self.set_aside {
            retraced[square] = std::mem::take(&mut kept[square]);
        }
        let step = with_notes(vec![step], &mut kept).pop()?;
        Some(Step { retraced, passed_over: step.passed_over | (self.set_aside - step.placed_squares()), ..step })
    }
}

//! Chooses a hint: of the digits that the easiest techniques can reach, the one that is quickest and nearest.

use strum::VariantArray;

use super::argument::Argument;
use super::position::Position;
use super::techniques::{Deduction, Site, Technique};
use super::trial::{easiest_trial, try_again};
use super::walkthrough::without_detours;
use crate::puzzle::Square;

/// The steps to one more digit, that digit's last. `None` when the board is full or has no single answer.
pub fn best_route(start: &Position, near: Option<Square>) -> Option<Vec<Argument>> {
    let mut position = start.clone();
    let spell_out = |step: Deduction| {
        let argument = Argument::of(&position, &step);
        position.apply(&step.finding.effect);
        argument
    };
    Some(plan(start, near)?.into_iter().map(spell_out).collect())
}

fn plan(start: &Position, near: Option<Square>) -> Option<Vec<Deduction>> {
    let mut scout = start.clone();
    let mut trail = Vec::new();
    while !start.progress.is_cancelled() {
        let found = (1..=4).map(|tier| findings_in(tier, &scout)).find(|found| !found.is_empty())?;
        let endings = found.iter().filter(|step| step.finding.effect.placed().is_some());
        let routes = endings.map(|last| without_detours(start, trail.iter().chain([last]).cloned().collect()));
        if let Some(route) = routes.min_by_key(|route| effort(start, route, near)) {
            return Some(route);
        }
        // The cheapest technique goes everywhere before the next look, so that there are routes to choose from.
        for step in found.iter().take_while(|step| step.technique == found[0].technique) {
            let again = try_again(step, &scout).filter(|again| again.finding.effect.placed().is_none());
            if let Some(again) = again {
                scout.apply(&again.finding.effect);
                trail.push(again);
            }
        }
    }
    None
}

fn findings_in(tier: u8, position: &Position) -> Vec<Deduction> {
    let techniques = Technique::VARIANTS.iter().filter(|technique| technique.tier() == tier);
    let mut found = Vec::new();
    for technique in techniques {
        // Nothing in tier 4 places a digit, and its dearer techniques are slow.
        if tier < 4 || found.is_empty() {
            found.extend(technique.try_everywhere(position));
        }
    }
    if tier == Technique::Trial.tier() && found.is_empty() {
        found.extend(easiest_trial(position));
    }
    found
}

/// In squares of distance: one more step is worth a long way.
fn effort(start: &Position, route: &[Deduction], near: Option<Square>) -> usize {
    let step_effort = |step: &Deduction| match step.technique {
        Technique::SingleSquare => 4,
        Technique::LastSquare => 8,
        Technique::OnlyDigit => 9,
        technique => 8 + 4 * usize::from(technique.tier()),
    };
    let distance = |step: &Deduction| {
        let (near, square) = (near?, step.finding.effect.squares().first()?);
        let is_same_cage = step.site == Site::Cage(start.puzzle.cage_index(near));
        (!is_same_cage).then(|| near.row().abs_diff(square.row()) + near.column().abs_diff(square.column()))
    };
    route.iter().map(step_effort).sum::<usize>() + usize::from(route.first().and_then(distance).unwrap_or(0))
}

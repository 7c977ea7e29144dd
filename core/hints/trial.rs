//! A trial, move by move.

use super::spell::spell_out;
use crate::puzzle::{Cage, Digits, Squares};
use crate::techniques::{
    Break, Conclusion, Depth, Evidence, Position, Shown, Step, Technique, Trial, follow, has_no_answer,
};

pub fn find_trial(start: &Position, trial: Trial) -> Option<Step> {
    let conclusion = start.removing(Squares::only(trial.square), |_| Digits::only(trial.digit))?;
    let supposed = Step::new(start, Technique::Trial, Evidence::Suppose, Conclusion::Place(trial.square, trial.digit));
    let mut position = start.clone();
    position.apply(&supposed.conclusion);

    let mut moves = vec![supposed];
    let (broken, premise) = if trial.depth == Depth::Branching {
        (start.candidate_count() <= trial.effort && has_no_answer(trial, start)).then_some((None, start.open()))?
    } else {
        let mut refutation = follow(trial, start)?;
        for (index, (step, is_needed)) in refutation.taken.iter().enumerate() {
            // The step that finds a cage impossible is the break itself.
            if index + 1 == refutation.taken.len()
                && matches!(refutation.broken, Break::ImpossibleCage(_))
                && step.finding.conclusion.placed().is_none()
            {
                break;
            }
            // A move that plays no part is never shown, so the others must not build on it.
            if *is_needed {
                let argument = spell_out(&position, step);
                if let Some(cage) = argument.as_ref().and_then(cage_with_no_set) {
                    refutation.broken = Break::ImpossibleCage(start.puzzle.cage_index(cage.first_square()));
                    break;
                }
                moves.extend(argument);
                position.apply(&step.finding.conclusion);
            }
        }
        (Some(refutation.broken), refutation.premise)
    };
    let evidence = Evidence::Trial { broken, end: Box::new((position.grid(), *position.candidates())) };
    // Any digit that it forces can reach along its row and column.
    let (cages, lines) = (start.puzzle.whole_cages(premise), premise.lines());
    Some(Step { cages, lines, premise, moves, ..Step::new(start, Technique::Trial, evidence, conclusion) })
}

/// The grading solver can go on with sets that do not fit a cage's shape. When it has no others, the trial ends there.
fn cage_with_no_set(step: &Step) -> Option<&Cage> {
    match &step.evidence {
        Evidence::Listing { cage, shown: Shown::Sets { list, .. }, .. } if list.sets.is_empty() => Some(cage),
        _ => None,
    }
}

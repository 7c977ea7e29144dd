//! Tries whole readings, likeliest first, until one has exactly one answer, and then looks for rivals to it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::corner::Corners;
use super::options::{Choice, Mending, Options, options};
use super::walls::Layout;
use crate::puzzle::{Cage, Clue, Puzzle, Sign, Squares, WrittenCage};
use crate::solve::Progress;
use crate::solve::search::{Answers, count_answers_within};

/// In the solver's units, for all the readings of one grid and for any one of them.
const BUDGET: u64 = 60_000_000;
const BUDGET_FOR_ONE: u64 = 15_000_000;
const WORK_TO_BEGIN: u64 = 12_000;
/// Costs are minus the logs of chances, over that of the likeliest reading.
const MOST_TO_MEND: f32 = 18.0;
/// Some published puzzles do have several answers.
const MOST_TO_MEND_SEVERAL: f32 = 6.0;
/// A misreading can have one answer too. One this close behind puts the cages in which it differs in doubt.
const CLOSE_RIVAL: f32 = 6.0;
/// With a clue left free, many more misreadings have one answer, and the picture is one that the network finds hard.
const CLOSE_RIVAL_OF_A_GUESS: f32 = 12.0;
/// A clue that was read at a greater cost than this is in doubt, though the solver agrees with it.
const MOST_FOR_A_SURE_CLUE: f32 = 0.6;
const MOST_FOR_A_SURE_CLUE_UNCHECKED: f32 = 0.03;

pub struct Verdict {
    pub cages: Vec<WrittenCage>,
    pub answers: Answers,
    /// Whole cages.
    pub doubtful: Squares,
    /// The cage whose clue was left for the answer to give.
    pub worked_out: Squares,
    pub mending: Mending,
}

/// Its cost in thousandths, its layout, a choice for each cage, and the first cage whose choice may still be raised.
type Reading = Reverse<(u32, usize, Vec<u8>, usize)>;

/// Unless it `may_mend`, only the readings that are close to the likeliest are tried.
pub fn judge(layouts: &[Layout], corners: &Corners, may_mend: bool, progress: &Progress) -> Option<Verdict> {
    let layouts = &with_clues_in_sight(layouts, corners);
    let mut options: Vec<Vec<Options>> = layouts.iter().map(|layout| options(&layout.cages, corners)).collect();
    // To move a wall and also make up the new cage's clue would be to read a puzzle that is not there.
    for cage in options.iter_mut().flatten().filter(|cage| !layouts[0].cages.contains(&cage.as_seen.squares)) {
        if cage.choices.len() > 1 {
            cage.choices.retain(|choice| choice.cage.is_some());
        }
    }
    let is_hard_to_read = options.first()?.iter().any(|cage| cage.is_faint);
    let reading = |layout: usize, choices: Vec<u8>, from: usize| {
        let costs = options[layout].iter().zip(&choices).map(|(cage, &choice)| cage.choices[usize::from(choice)].cost);
        Reverse(((1000.0 * (layouts[layout].cost + costs.sum::<f32>())) as u32, layout, choices, from))
    };
    let mut queue: BinaryHeap<Reading> =
        (0..layouts.len()).map(|index| reading(index, vec![0; options[index].len()], 0)).collect();
    let Reverse((least, likeliest, ..)) = *queue.peek()?;
    let (mut found, mut first_answers): (Option<Verdict>, Option<Answers>) = (None, None);
    let mut limit = if may_mend { MOST_TO_MEND } else { CLOSE_RIVAL };
    let mut budget = BUDGET;
    while let Some(Reverse((cost, layout, choices, from))) = queue.pop() {
        let over = (cost - least) as f32 / 1000.0;
        if over > limit || (budget == 0 && found.is_none()) || progress.is_cancelled() {
            break;
        }
        let (cages, answers, work) =
            attempt(&options[layout], &choices, corners.size, budget.min(BUDGET_FOR_ONE), progress);
        budget = budget.saturating_sub(work + WORK_TO_BEGIN);
        if first_answers.is_none() && matches!(*first_answers.insert(answers), Answers::Several(_) | Answers::Unknown) {
            limit = MOST_TO_MEND_SEVERAL;
        }
        match (answers, &mut found) {
            // A rival that could not be counted has not been ruled out.
            (Answers::One(_) | Answers::Unknown, Some(found)) => {
                found.doubtful |= squares_of(found.cages.iter().filter(|cage| !cages.contains(cage)));
            }
            (Answers::One(_), None) => {
                let chosen = chosen(&options[layout], &choices);
                let moved = squares_of(cages.iter().filter(|cage| !layouts[0].cages.contains(&cage.squares)));
                let mut verdict = mended(&chosen, moved, is_hard_to_read, cages, answers);
                verdict.doubtful |= layouts[layout].doubtful;
                limit = over + if verdict.worked_out.is_empty() { CLOSE_RIVAL } else { CLOSE_RIVAL_OF_A_GUESS };
                found = Some(verdict);
            }
            _ => {}
        }
        if budget == 0 {
            continue;
        }
        for index in (from..choices.len())
            .filter(|&index| usize::from(choices[index]) + 1 < options[layout][index].choices.len())
        {
            let mut raised = choices.clone();
            raised[index] += 1;
            queue.push(reading(layout, raised, index));
        }
    }
    let mut verdict = found.unwrap_or_else(|| unmended(&options[likeliest], &layouts[likeliest], first_answers));
    verdict.doubtful = squares_of(verdict.cages.iter().filter(|cage| cage.squares.touches(verdict.doubtful)));
    Some(verdict)
}

/// The likeliest layout, and those others in which every new cage has a clue that can be seen.
fn with_clues_in_sight(layouts: &[Layout], corners: &Corners) -> Vec<Layout> {
    let is_founded =
        |cage: &Squares| layouts[0].cages.contains(cage) || corners.of_cage(*cage).chance_of_a_clue() > 0.1;
    layouts.iter().filter(|layout| layout.cages.iter().all(is_founded)).cloned().collect()
}

fn squares_of<'a>(cages: impl Iterator<Item = &'a WrittenCage>) -> Squares {
    cages.fold(Squares::NONE, |squares, cage| squares | cage.squares)
}

/// Each cage's options, and the one that a reading takes.
type Chosen<'a> = Vec<(&'a Options, Choice)>;

fn chosen<'a>(options: &'a [Options], choices: &[u8]) -> Chosen<'a> {
    options.iter().zip(choices).map(|(cage, &choice)| (cage, cage.choices[usize::from(choice)])).collect()
}

/// The cages that are not plainly what they look like.
fn unsure<'a>(chosen: &'a Chosen, most_cost: f32) -> impl Iterator<Item = &'a WrittenCage> {
    let is_unsure = move |(cage, choice): &&(&Options, Choice)| {
        cage.is_faint || choice.cost > most_cost || choice.cage != cage.as_seen.checked().ok()
    };
    chosen.iter().filter(is_unsure).map(|(cage, _)| &cage.as_seen)
}

/// A reading with one answer, before its rivals are known. `moved` has the cages that are not in the likeliest layout.
/// A grid `is_hard_to_read` when one of its clues cannot be seen, and then a clue that looks clear may be misread too.
fn mended(
    chosen: &Chosen,
    moved: Squares,
    is_hard_to_read: bool,
    cages: Vec<WrittenCage>,
    answers: Answers,
) -> Verdict {
    let unread = chosen.iter().filter(|(_, choice)| choice.cage.is_none());
    let worked_out = squares_of(unread.map(|(cage, _)| &cage.as_seen));
    let mut mends: Vec<Mending> = chosen.iter().map(|(cage, choice)| cage.mending(*choice)).collect();
    mends.retain(|&mend| mend > Mending::Slight);
    if !moved.is_empty() {
        mends.push(Mending::AgainstThePicture);
    }
    let mending =
        if is_hard_to_read { Mending::Guessed } else { mends.iter().copied().max().unwrap_or(Mending::Slight) };

    // With a clue made up or done away with, and something else changed, having one answer vouches for nothing.
    let is_made_up = (!worked_out.is_empty() && mends.len() > 1) || (is_hard_to_read && !moved.is_empty());
    let doubtful =
        if is_made_up { squares_of(cages.iter()) } else { moved | squares_of(unsure(chosen, MOST_FOR_A_SURE_CLUE)) };
    Verdict { cages, answers, doubtful, worked_out, mending }
}

/// The likeliest reading, for the player to put right.
fn unmended(options: &[Options], layout: &Layout, answers: Option<Answers>) -> Verdict {
    let likeliest = |cage: &Options| cage.choices[0].cage.map_or(cage.as_seen, |cage| cage.as_written());
    let is_whole = options.iter().all(|cage| cage.choices[0].cage.is_some());
    let answers = answers.filter(|_| is_whole).unwrap_or(Answers::None);
    let chosen = chosen(options, &vec![0; options.len()]);
    let mut doubtful = squares_of(unsure(&chosen, MOST_FOR_A_SURE_CLUE_UNCHECKED)) | layout.doubtful;
    if let Answers::Several(differing) = answers {
        doubtful |= differing;
    }
    // One bad clue would have been mended. Unless two can be pointed to, the fault could be anywhere.
    let is_unexplained = answers == Answers::None && unsure(&chosen, MOST_FOR_A_SURE_CLUE).count() < 2;
    if is_unexplained {
        doubtful = squares_of(options.iter().map(|cage| &cage.as_seen));
    } else if doubtful.is_empty() {
        let least_sure = options.iter().max_by(|one, other| one.choices[0].cost.total_cmp(&other.choices[0].cost));
        doubtful = squares_of(least_sure.map(|cage| &cage.as_seen).into_iter());
    }
    Verdict {
        cages: options.iter().map(likeliest).collect(),
        answers,
        doubtful,
        worked_out: Squares::NONE,
        mending: Mending::Slight,
    }
}

/// Returns the cages, their answers and the work that it took. One clue may be left for the answer to give.
fn attempt(
    options: &[Options],
    choices: &[u8],
    size: u8,
    budget: u64,
    progress: &Progress,
) -> (Vec<WrittenCage>, Answers, u64) {
    let chosen = || options.iter().zip(choices).map(|(cage, &choice)| (cage, cage.choices[usize::from(choice)].cage));
    let stand_in = |cage: &Options| Cage { squares: cage.as_seen.squares, clue: Clue::Sum(1) };
    let (unread, cages) = (
        chosen().position(|(_, cage)| cage.is_none()),
        chosen().map(|(own, cage)| cage.unwrap_or_else(|| stand_in(own))),
    );
    let puzzle =
        Puzzle::new(size, cages.collect()).ok().filter(|_| chosen().filter(|(_, cage)| cage.is_none()).count() <= 1);
    let Some(puzzle) = puzzle else { return (vec![], Answers::None, 0) };
    let (answers, work) =
        if budget == 0 { (Answers::Unknown, 0) } else { count_answers_within(budget, &puzzle, unread, progress) };
    let mut cages: Vec<WrittenCage> = puzzle.cages().iter().map(Cage::as_written).collect();
    if let (Some(index), Answers::One(answer)) = (unread, answers) {
        let seen = options[index].as_seen;
        let made_by = |sign: Sign| {
            let target = sign.apply(seen.squares.into_iter().map(|square| answer[square]));
            WrittenCage { sign: Some(sign), target, ..seen }.checked().ok()
        };
        cages[index] =
            seen.sign.and_then(made_by).or_else(|| made_by(Sign::Add)).map_or(seen, |cage| cage.as_written());
    }
    (cages, answers, work)
}

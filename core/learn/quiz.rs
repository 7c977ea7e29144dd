//! An exercise in a clue's arithmetic, which is answered with one tap.

use rand::seq::{IndexedRandom, SliceRandom};

use super::Lesson;
use crate::generate::{PuzzleWithAnswer, Random};
use crate::play::{GameInProgress, SquareContents};
use crate::puzzle::{Cage, Clue, Digits, Grid, PerSquare, Puzzle, Sign, hideable_signs};
use crate::solve::{DigitSet, possible_sets};
use crate::techniques::Technique;

/// How many answers a question offers.
const CHOICES: usize = 3;
/// A cage that a question is about has at most so many squares, and at most so many sets.
const MOST_SQUARES: usize = 4;
const MOST_SETS: usize = 4;
/// A learner meets no larger target than this, in a quiz or in a lesson's first exercises.
pub const LARGEST_FIRST_TARGET: u64 = 60;
/// A set that misses the clue is one of so many that come nearest, so that it cannot be dismissed at a glance.
const NEAREST_MISSES: usize = 6;

/// A question about the clues of a board, with one right answer among its choices.
pub struct Quiz {
    pub lesson: Lesson,
    pub start: GameInProgress,
    pub question: QuizQuestion,
    pub choices: Vec<Choice>,
    /// The index of the right choice.
    pub right: usize,
}

#[derive(Clone, Copy)]
pub enum QuizQuestion {
    /// Which set can fill this cage?
    SetFor(Cage),
    /// Which of the cages has only one set?
    CageWithOneSet,
    /// Which of the cages must hold a 1?
    CageWithAOne,
    /// Which digit is in none of this cage's sets?
    DigitNotIn(Cage),
    /// This product holds this digit. What must its other squares make?
    RestOf(Cage, u8),
}

#[derive(Clone, Copy)]
pub enum Choice {
    /// Some digits for a cage, and what is wrong with them, if anything.
    Set(DigitSet, Option<SetFlaw>),
    Cage(Cage),
    Number(u8),
}

/// Why some digits cannot fill a cage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SetFlaw {
    MissesTheClue,
    /// One of them is larger than the board allows.
    TooBig,
    /// Two that are alike would have to share a line.
    Repeats,
}

/// A question and its choices, with the right one first.
type Draft = (QuizQuestion, Vec<Choice>);

impl Lesson {
    /// Whether the lesson's exercises are quizzes. They are when it is about a clue's sets, which take too many keys to note.
    pub const fn has_quizzes(self) -> bool {
        matches!(self.technique(), Technique::DigitSets)
    }
}

impl Quiz {
    /// Makes a quiz about this puzzle, if it has the cages that the lesson needs.
    pub fn on(lesson: Lesson, made: &PuzzleWithAnswer, random: &mut Random) -> Option<Self> {
        let PuzzleWithAnswer { puzzle, answer } = made;
        let mut cages: Vec<Cage> = puzzle.cages().iter().copied().filter(|cage| suits(lesson, cage, puzzle)).collect();
        cages.shuffle(random);
        let cage = *cages.first()?;
        let mut board = PerSquare::default();
        let (question, mut choices) = match lesson {
            Lesson::OneWay => {
                (QuizQuestion::CageWithOneSet, odd_one_out(&cages, |cage| sets_of(puzzle, cage).len() == 1)?)
            }
            Lesson::Ones => {
                let needs_a_one = |cage: &Cage| sets_of(puzzle, cage).iter().all(|set| set.count(1) > 0);
                (QuizQuestion::CageWithAOne, odd_one_out(&cages, needs_a_one)?)
            }
            Lesson::Division => digit_not_in(cage, puzzle, random)?,
            Lesson::Splitting => {
                let square = cage.squares.into_iter().max_by_key(|&square| answer[square])?;
                board[square] = SquareContents::of_digit(answer[square]);
                rest_of(cage, answer[square])?
            }
            _ => set_for(cage, made, random),
        };
        if choices.len() < CHOICES {
            return None;
        }
        let right = *[0, 1, 2].choose(random)?;
        choices.swap(0, right);
        let start = GameInProgress::exercise_from(puzzle.clone(), answer, &board);
        Some(Self { lesson, start, question, choices, right })
    }

    /// The clue that the question is about, if it is about one.
    pub const fn clue(&self) -> Option<Clue> {
        match self.question {
            QuizQuestion::SetFor(cage) | QuizQuestion::DigitNotIn(cage) | QuizQuestion::RestOf(cage, _) => {
                Some(cage.clue)
            }
            QuizQuestion::CageWithOneSet | QuizQuestion::CageWithAOne => None,
        }
    }

    /// The sets that a cage could hold on the quiz's board.
    pub fn sets_of(&self, cage: &Cage) -> Vec<Vec<u8>> {
        sets_of(&self.start.puzzle, cage).into_iter().map(|set| set.digits().collect()).collect()
    }
}

fn sets_of(puzzle: &Puzzle, cage: &Cage) -> Vec<DigitSet> {
    possible_sets(puzzle, cage, &Grid::EMPTY, &PerSquare::filled(puzzle.digits())).unwrap_or_default()
}

/// Whether a lesson can ask about this cage. Its clue must be the only one like it, so that the clue names it.
fn suits(lesson: Lesson, cage: &Cage, puzzle: &Puzzle) -> bool {
    let squares = cage.squares.len();
    let is_of_the_kind = match lesson {
        Lesson::Division => matches!(cage.clue, Clue::Quotient(_)),
        Lesson::Splitting => squares == 3 && matches!(cage.clue, Clue::Product(_)),
        Lesson::BigCages => squares == MOST_SQUARES,
        Lesson::HiddenSigns => squares == 2 && cage.clue.is_hidden(),
        Lesson::LongSigns => squares == 3 && cage.is_long(),
        _ => squares == 2,
    };
    let alike = puzzle.cages().iter().filter(|other| other.clue.to_string() == cage.clue.to_string());
    is_of_the_kind
        && cage.clue.target() <= LARGEST_FIRST_TARGET
        && alike.count() == 1
        && sets_of(puzzle, cage).len() <= MOST_SETS
}

/// One cage that passes the test, and then others that do not.
fn odd_one_out(cages: &[Cage], test: impl Fn(&Cage) -> bool) -> Option<Vec<Choice>> {
    let (passing, failing): (Vec<Cage>, Vec<Cage>) = cages.iter().partition(|cage| test(cage));
    Some([*passing.first()?].into_iter().chain(failing).take(CHOICES).map(Choice::Cage).collect())
}

fn digit_not_in(cage: Cage, puzzle: &Puzzle, random: &mut Random) -> Option<Draft> {
    let used = DigitSet::union(&sets_of(puzzle, &cage));
    let [mut used, unused] = [used, puzzle.digits() - used].map(|digits: Digits| Vec::from_iter(digits));
    used.shuffle(random);
    let digits = [*unused.choose(random)?].into_iter().chain(used);
    Some((QuizQuestion::DigitNotIn(cage), digits.take(CHOICES).map(Choice::Number).collect()))
}

/// The wrong choices are what taking the digit away would give, and a near miss.
fn rest_of(cage: Cage, digit: u8) -> Option<Draft> {
    let target = u8::try_from(cage.clue.target()).ok()?;
    let rest = target / digit;
    let numbers = [rest, target - digit, rest + 1];
    let are_distinct = rest > 1 && numbers[1] > numbers[2];
    are_distinct.then(|| (QuizQuestion::RestOf(cage, digit), numbers.map(Choice::Number).into()))
}

/// The answer's own set, one that makes the clue but cannot go on the board, and one that misses the clue.
fn set_for(cage: Cage, made: &PuzzleWithAnswer, random: &mut Random) -> Draft {
    let PuzzleWithAnswer { puzzle, answer } = made;
    let fitting = sets_of(puzzle, &cage);
    let (count, target) = (cage.squares.len(), cage.clue.target());
    let signs: Vec<Sign> = cage.clue.shown_sign().map_or_else(|| hideable_signs(count).collect(), |sign| vec![sign]);
    let miss_of = |set: &DigitSet| {
        signs.iter().filter_map(|sign| sign.apply(set.digits())).map(|made| made.abs_diff(target)).min()
    };
    let is_too_big = |set: &DigitSet| set.distinct().largest() > puzzle.size();

    let (mut unfit, mut misses): (Vec<DigitSet>, Vec<DigitSet>) = DigitSet::every_one_of(count)
        .into_iter()
        .filter(|set| !fitting.contains(set))
        .partition(|set| miss_of(set) == Some(0));
    unfit.shuffle(random);
    misses.retain(|set| miss_of(set).is_some() && !is_too_big(set) && (count > 3 || !set.has_a_repeat()));
    misses.sort_by_key(miss_of);
    misses.truncate(NEAREST_MISSES);
    misses.shuffle(random);

    let mut choices = vec![Choice::Set(cage.squares.into_iter().map(|square| answer[square]).collect(), None)];
    choices.extend(
        unfit
            .first()
            .map(|set| Choice::Set(*set, Some(if is_too_big(set) { SetFlaw::TooBig } else { SetFlaw::Repeats }))),
    );
    choices.extend(misses.into_iter().map(|set| Choice::Set(set, Some(SetFlaw::MissesTheClue))));
    choices.truncate(CHOICES);
    (QuizQuestion::SetFor(cage), choices)
}

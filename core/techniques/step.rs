//! A step spelt out, with all that its words and its marks need.

use super::evidence::{Evidence, Given, Need, Rest, Shown};
use super::set_list::SetList;
use crate::puzzle::{Cage, Digits, Grid, Joining, Lines, PerSquare, Sign, Square, Squares};
use crate::techniques::{Conclusion, Position, Technique};

#[derive(Clone, Debug)]
pub struct Step {
    pub technique: Technique,
    pub evidence: Evidence,
    pub conclusion: Conclusion,
    /// The one candidate that the conclusion leaves in a square. A person takes that in the same breath.
    pub then: Option<(Square, u8)>,
    /// `then` is the one square that can take its digit, which may have other candidates.
    pub is_housed: bool,
    pub size: u8,
    /// The board before the step.
    pub grid: Grid,
    pub candidates: PerSquare<Digits>,
    /// It follows from the clues of the cages on these squares, these lines, and the candidates in `premise`.
    pub cages: Squares,
    pub lines: Lines,
    pub premise: Squares,
    /// Those on show before the step: the player's, and what earlier steps of its route have left.
    pub notes: PerSquare<Digits>,
    /// Squares that it narrows, but whose notes would only be clutter on the way to the digit.
    pub passed_over: Squares,
    /// Those of a trial, from its supposing on.
    pub moves: Vec<Self>,
}

impl Step {
    /// It cites nothing yet.
    pub fn new(position: &Position, technique: Technique, evidence: Evidence, conclusion: Conclusion) -> Self {
        let (grid, candidates, none) = (position.grid(), *position.candidates(), Squares::NONE);
        Self {
            technique,
            evidence,
            conclusion,
            then: None,
            is_housed: false,
            size: position.puzzle.size(),
            grid,
            candidates,
            cages: none,
            lines: Lines::NONE,
            premise: none,
            notes: PerSquare::default(),
            passed_over: none,
            moves: vec![],
        }
    }

    /// One that rests on a cage's clue and candidates.
    pub fn in_cage(
        position: &Position,
        cage: usize,
        technique: Technique,
        evidence: Evidence,
        conclusion: Conclusion,
    ) -> Self {
        Self {
            cages: position.cage(cage).squares,
            premise: position.open_in(cage),
            ..Self::new(position, technique, evidence, conclusion)
        }
    }

    /// A claim on a line says what its cage must be, so it narrows the cage too.
    pub fn narrowing_its_cage(mut self) -> Self {
        let unlisted =
            self.open(self.cages).into_iter().map(|square| (square, self.candidates[square] - self.listed_in(square)));
        let unlisted: Vec<(Square, Digits)> = unlisted.filter(|(_, digits)| !digits.is_empty()).collect();
        if let Conclusion::Remove(removals) = &mut self.conclusion {
            if removals.len() + unlisted.len() <= removals.capacity() {
                removals.extend(unlisted);
            }
        }
        self
    }

    /// Also removes any candidate that none of its listed sets has. The grading solver may have kept one for the sake of a set
    /// that does not fit the cage's shape.
    pub fn keeping_to_its_sets(mut self) -> Self {
        let Some((squares, listed)) = self.list().map(|(list, _)| (list.squares, list.digits())) else { return self };
        let Conclusion::Remove(removals) = &mut self.conclusion else { return self };
        for square in squares {
            let unlisted = self.candidates[square] - listed;
            if let Some((_, removed)) = removals.iter_mut().find(|(at, _)| *at == square) {
                *removed |= unlisted;
            } else if !unlisted.is_empty() && !removals.is_full() {
                removals.push((square, unlisted));
            }
        }
        self
    }

    /// The digits that it takes from squares outside its own cage.
    pub fn claimed(&self) -> Digits {
        let own = self.evidence.cage().map_or(self.cages, |cage| cage.squares);
        (self.conclusion.squares() - own).into_iter().fold(Digits::NONE, |all, square| all | self.removed_from(square))
    }

    /// Goes on to the digit, if it leaves just one in any of these squares.
    pub fn with_digit_among(self, squares: Squares) -> Self {
        let lone = |square| Some((square, self.left_in(square).single()?));
        let narrowed: Squares = self.conclusion.removals().iter().map(|&(square, _)| square).collect();
        // One that the digits on the board single out is the easiest to see.
        let is_by_notes = |&(square, _): &(Square, u8)| !self.is_settled_by_lines(square);
        match (narrowed & squares).into_iter().filter_map(lone).min_by_key(is_by_notes) {
            None => self.with_housed_digit(squares),
            then => Self { then, ..self },
        }
    }

    /// Goes on to a digit that all its sets have, and that only one of their squares can take.
    fn with_housed_digit(mut self, squares: Squares) -> Self {
        // A cage's own sets have a step of their own for that, and a total has said enough already.
        let has_room = matches!(
            self.evidence,
            Evidence::Listing { given: Given::Supplies(..), claim: None, .. }
                | Evidence::LineRest { .. }
                | Evidence::KnownPart { .. }
        );
        let Some((list, _)) = self.list().filter(|_| has_room) else { return self };
        let home = |digit| Some((list.squares.filter(|at| self.left_in(at).contains(digit)).single()?, digit));
        let housed = list.in_every_set().into_iter().filter_map(home).find(|&(square, _)| squares.contains(square));
        let (Some((square, digit)), Conclusion::Remove(removals)) = (housed, &mut self.conclusion) else { return self };
        removals.retain(|(at, _)| *at != square);
        let others = self.candidates[square] - Digits::only(digit);
        if others.is_empty() || removals.try_push((square, others)).is_ok() {
            (self.then, self.is_housed) = (housed, true);
        }
        self
    }

    pub fn placed(&self) -> Option<(Square, u8)> {
        self.conclusion.placed().or(self.then)
    }

    pub fn removed(&self) -> Digits {
        self.conclusion.removals().iter().fold(Digits::NONE, |all, &(_, digits)| all | digits)
    }

    pub fn removed_from(&self, square: Square) -> Digits {
        self.conclusion.removals().iter().find(|&&(at, _)| at == square).map_or(Digits::NONE, |&(_, digits)| digits)
    }

    pub fn left_in(&self, square: Square) -> Digits {
        self.candidates[square] - self.removed_from(square)
    }

    pub fn open(&self, squares: Squares) -> Squares {
        squares.filter(|square| self.grid[square] == 0)
    }

    /// The digits that its sentence offers a square, where it names them.
    pub fn offered(&self, square: Square) -> Option<Digits> {
        match &self.evidence {
            Evidence::Listing { shown: Shown::Sets { .. }, .. } | Evidence::Needs { .. } => self.in_cage_sets(square),
            Evidence::LastSquare { by_clue: digits, .. }
            | Evidence::Partner { partners: digits, .. }
            | Evidence::HiddenSet { digits, .. } => Some(*digits),
            Evidence::Total { sets: Some(list), .. }
            | Evidence::LineRest { sets: list, .. }
            | Evidence::KnownPart { sets: list, .. } => Some(list.digits()),
            Evidence::Listing { shown: Shown::Ways(_) | Shown::Many(_), claim: None, .. } => Some(self.left_in(square)),
            _ => None,
        }
    }

    /// The digits that its cage's sets have for a square of that cage.
    fn in_cage_sets(&self, square: Square) -> Option<Digits> {
        match &self.evidence {
            Evidence::Listing { given: Given::Supplies(line, digits, _), shown: Shown::Sets { list, .. }, .. }
                if !line.squares().contains(square) =>
            {
                list.squares.contains(square).then(|| list.besides(*digits).digits())
            }
            Evidence::Listing { shown: Shown::Sets { list, .. }, .. }
            | Evidence::Needs { need: Need::InEverySet(list), .. } => {
                list.squares.contains(square).then(|| list.digits())
            }
            _ => None,
        }
    }

    /// The squares whose candidates it writes out, whether or not it narrows them.
    pub fn pencilled(&self) -> Squares {
        let narrowed =
            self.conclusion.removals().iter().map(|&(square, _)| square).collect::<Squares>() - self.passed_over;
        match &self.evidence {
            _ if self.placed().is_some() => narrowed,
            Evidence::Listing { shown: Shown::Sets { list, .. }, .. }
            | Evidence::Total { sets: Some(list), .. }
            | Evidence::LineRest { sets: list, .. }
            | Evidence::KnownPart { sets: list, .. } => narrowed | list.squares,
            Evidence::Partner { from, .. } => narrowed | Squares::only(*from),
            Evidence::Shortfall { rest: Rest::Unpartnered(_), .. } => narrowed,
            Evidence::Shortfall { .. } | Evidence::Bounds { .. } => narrowed | self.premise,
            Evidence::NakedSet { squares, .. } => narrowed | *squares,
            _ => narrowed,
        }
    }

    /// The squares that get new notes when the step is carried out. The notes of any other square stay as they are.
    pub fn rewritten(&self) -> Squares {
        self.pencilled().filter(|square| self.notes[square].is_empty() || !self.removed_from(square).is_empty())
    }

    /// Those of these squares whose notes are on show and lack the digit.
    pub fn noted_without(&self, squares: Squares, digit: u8) -> Squares {
        squares.filter(|square| !self.notes[square].is_empty() && !self.notes[square].contains(digit))
    }

    /// Notes that are still on show although their digit stands in the square's row or column.
    pub fn stale_notes(&self, square: Square) -> Digits {
        self.notes[square] & self.grid.digits_in(square.peers())
    }

    fn is_settled_by_lines(&self, square: Square) -> bool {
        self.offered(square).is_some_and(|offered| (offered - self.grid.digits_in(square.peers())).len() == 1)
    }

    pub fn apply_to(&self, position: &mut Position) {
        position.apply(&self.conclusion);
        if let Some((square, digit)) = self.then {
            position.apply(&Conclusion::Place(square, digit));
        }
    }

    /// A cage that can be made only one way, whatever else is on the board.
    pub fn is_one_way(&self) -> bool {
        matches!(&self.evidence, Evidence::Listing { given: Given::Nothing, shown: Shown::Sets { list, .. }, .. } if list.sets.len() == 1 && list.dropped.is_empty())
    }

    /// It only counts a cage's fillings, so it cannot be checked from the screen.
    pub const fn is_uncheckable(&self) -> bool {
        matches!(self.evidence, Evidence::Listing { shown: Shown::Many(_), .. })
    }

    /// Its question is all the explanation that it needs.
    pub fn is_obvious(&self) -> bool {
        match (&self.evidence, self.conclusion.placed()) {
            (Evidence::SingleSquare | Evidence::OnlyDigit, _) => true,
            (Evidence::LastSquare { .. }, placed) => placed.is_some(),
            _ => false,
        }
    }

    /// As a player walks through it: a trial has each of its moves first.
    pub fn screens(&self) -> impl Iterator<Item = &Self> {
        // Supposing needs no screen of its own when a rule breaks at once.
        let moves = if self.moves.len() > 1 { &self.moves[..] } else { &[] };
        moves.iter().chain([self])
    }

    /// Its list of digit sets, and what joins their digits.
    pub fn list(&self) -> Option<(&SetList, Joining)> {
        match &self.evidence {
            Evidence::Total { sets: Some(list), total, .. } => {
                Some((list, Joining::By(if total.is_product { Sign::Multiply } else { Sign::Add })))
            }
            Evidence::Listing { cage, shown: Shown::Sets { list, .. }, .. }
            | Evidence::LineRest { cage, sets: list, .. }
            | Evidence::KnownPart { cage, sets: list, .. }
            | Evidence::Needs { cage, need: Need::InEverySet(list), .. } => Some((list, self.joining(cage))),
            _ => None,
        }
    }

    pub fn joining(&self, cage: &Cage) -> Joining {
        Joining::in_cage(cage, (cage.squares - self.open(cage.squares)).into_iter().map(|square| self.grid[square]))
    }

    /// The digit sets that it lists.
    pub fn sets(&self) -> &[Vec<u8>] {
        self.list().map_or(&[], |(list, _)| &list.sets)
    }

    /// Whether the notes on show already hold just the digits of its list, which is then reason enough.
    pub fn is_noted(&self, list: &SetList) -> bool {
        let pool = list.squares.into_iter().fold(Digits::NONE, |pool, square| pool | self.candidates[square]);
        pool == list.digits()
            && list.crowded.is_empty()
            && list.barred.is_none()
            && list.clashing.is_empty()
            && list.squares.into_iter().all(|square| !self.notes[square].is_empty())
    }

    /// A square's candidates, less those that its list of sets has no use for.
    pub fn listed_in(&self, square: Square) -> Digits {
        let as_a_share = || {
            let (Evidence::Total { total, .. } | Evidence::Listing { given: Given::Share(total), .. }) = &self.evidence
            else {
                return None;
            };
            let share =
                total.shares.iter().find(|share| share.cage.squares.contains(square) && !share.digits.is_empty())?;
            Some(share.digits.iter().copied().collect())
        };
        self.in_cage_sets(square)
            .or_else(as_a_share)
            .map_or(self.candidates[square], |digits| self.candidates[square] & digits)
    }

    /// The fillings that it shows.
    pub fn ways(&self) -> &[Vec<u8>] {
        if let Evidence::Listing { shown: Shown::Ways(ways), .. } = &self.evidence { ways } else { &[] }
    }
}

//! A step, with all that its sentences and its marks need.

use super::conclusion::Conclusion;
use super::evidence::{Evidence, Given, NeedReason, Obstacle, Shown};
use super::position::Position;
use super::set_list::SetList;
use super::technique::Technique;
use crate::puzzle::{Cage, Digits, Grid, Joining, Lines, PerSquare, Square, Squares};

/// One step of reasoning, as a hint tells it.
#[derive(Clone, Debug)]
pub struct Step {
    pub technique: Technique,
    pub evidence: Evidence,
    pub conclusion: Conclusion,
    /// A digit that follows at once from the candidates that go. A person takes that in the same breath.
    pub then_placed: Option<(Square, u8)>,
    /// Whether `then_placed` is the one square that can take its digit, and not a square with one candidate left.
    pub is_only_place_left: bool,
    /// The size of the board.
    pub size: u8,
    /// The digits on the board before the step.
    pub grid: Grid,
    /// The candidates before the step.
    pub candidates: PerSquare<Digits>,
    /// The squares of the cages whose clues the step uses.
    pub cages: Squares,
    /// The lines whose rule the step uses.
    pub lines: Lines,
    /// The squares whose candidates the step reads.
    pub premise: Squares,
    /// The notes on show before the step: the player's, and those that earlier steps of its route have left.
    pub notes: PerSquare<Digits>,
    /// Notes that a tool wrote, and that the step does without in order to give their reason. They stay on show.
    pub retraced: PerSquare<Digits>,
    /// Squares that the step narrows, but whose notes would only be clutter on the way to the digit.
    pub passed_over: Squares,
    /// The moves of a trial, starting with the supposed digit. Other steps have none.
    pub moves: Vec<Self>,
}

/// What the step does.
impl Step {
    /// The square that the step fills, with its digit.
    pub fn placed(&self) -> Option<(Square, u8)> {
        self.conclusion.placed().or(self.then_placed)
    }

    /// The square that the step fills, as a set that is empty when it fills none.
    pub fn placed_squares(&self) -> Squares {
        self.placed().map_or(Squares::NONE, |(square, _)| Squares::only(square))
    }

    /// The digits that the step takes from any square.
    pub fn removed(&self) -> Digits {
        self.conclusion.removals().iter().fold(Digits::NONE, |all, &(_, digits)| all | digits)
    }

    /// The candidates that the step takes from this square.
    pub fn removed_from(&self, square: Square) -> Digits {
        let removal = self.conclusion.removals().iter().find(|&&(at, _)| at == square);
        removal.map_or(Digits::NONE, |&(_, digits)| digits)
    }

    /// The candidates that the step leaves in this square.
    pub fn left_in(&self, square: Square) -> Digits {
        self.candidates[square] - self.removed_from(square)
    }

    /// The digits that the step takes from squares outside its own cage.
    pub fn claimed(&self) -> Digits {
        let own = self.evidence.cage().map_or(self.cages, |cage| cage.squares);
        (self.conclusion.squares() - own).into_iter().fold(Digits::NONE, |all, square| all | self.removed_from(square))
    }

    /// Carries the step out.
    pub fn apply_to(&self, position: &mut Position) {
        position.apply(&self.conclusion);
        if let Some((square, digit)) = self.then_placed {
            position.apply(&Conclusion::Place(square, digit));
        }
    }

    /// The squares that the step takes candidates from.
    fn narrowed(&self) -> Squares {
        self.conclusion.removals().iter().map(|&(square, _)| square).collect()
    }
}

/// The board before the step.
impl Step {
    /// Those of the squares that are empty.
    pub fn open(&self, squares: Squares) -> Squares {
        squares.filter(|square| self.grid[square] == 0)
    }

    /// Every digit that one of these squares might hold.
    pub fn pool(&self, squares: Squares) -> Digits {
        squares.into_iter().fold(Digits::NONE, |pool, square| pool | self.candidates[square])
    }

    /// The digits that the cage already has, in reading order.
    pub fn filled_in(&self, cage: &Cage) -> impl Iterator<Item = u8> {
        (cage.squares - self.open(cage.squares)).into_iter().map(|square| self.grid[square])
    }

    /// Whether the cage already has a digit.
    pub fn is_started(&self, cage: &Cage) -> bool {
        self.open(cage.squares) != cage.squares
    }

    /// Those of the squares that have no notes on show.
    pub fn unnoted(&self, squares: Squares) -> Squares {
        squares.filter(|square| self.notes[square].is_empty())
    }

    /// Those of the squares whose notes are on show and lack the digit.
    pub fn noted_without(&self, squares: Squares, digit: u8) -> Squares {
        (squares - self.unnoted(squares)).filter(|square| !self.notes[square].contains(digit))
    }

    /// The notes that are still on show in a square, although their digits stand in its row or column.
    pub fn stale_notes(&self, square: Square) -> Digits {
        self.notes[square] & self.grid.digits_in(square.peers())
    }
}

/// What the step shows.
impl Step {
    /// The step's list of digit sets, if it has one.
    pub fn set_list(&self) -> Option<&SetList> {
        match &self.evidence {
            Evidence::Total { sets: Some(list), .. }
            | Evidence::Listing { shown: Shown::Sets { list, .. }, .. }
            | Evidence::LineRest { sets: list, .. }
            | Evidence::KnownPart { sets: list, .. }
            | Evidence::Needs { reason: NeedReason::InEverySet(list), .. } => Some(list),
            _ => None,
        }
    }

    /// The step's list of digit sets, with what joins the digits of each.
    pub fn list(&self) -> Option<(&SetList, Joining)> {
        let list = self.set_list()?;
        match &self.evidence {
            Evidence::Total { arithmetic, .. } => Some((list, Joining::By(arithmetic.sign()))),
            evidence => Some((list, self.joining(evidence.cage()?))),
        }
    }

    /// What joins the digits of the cage's empty squares.
    pub fn joining(&self, cage: &Cage) -> Joining {
        Joining::in_cage(cage, self.filled_in(cage))
    }

    /// The digit sets that the step lists.
    pub fn sets(&self) -> &[Vec<u8>] {
        self.set_list().map_or(&[], |list| &list.sets)
    }

    /// The fillings that the step shows.
    pub fn ways(&self) -> &[Vec<u8>] {
        if let Evidence::Listing { shown: Shown::Ways(ways), .. } = &self.evidence { ways } else { &[] }
    }

    /// The digits that the step's cage must give to a line.
    pub const fn supplied_digits(&self) -> Digits {
        match self.evidence {
            Evidence::Listing { given: Given::Supplies { digits, .. }, .. } => digits,
            _ => Digits::NONE,
        }
    }

    /// The digits that the step's sentence offers a square, if it names them.
    pub fn offered(&self, square: Square) -> Option<Digits> {
        match &self.evidence {
            Evidence::Listing { shown: Shown::Sets { .. }, .. } | Evidence::Needs { .. } => self.in_cage_sets(square),
            Evidence::LastSquare { by_clue: digits, .. }
            | Evidence::Partner { partners: digits, .. }
            | Evidence::HiddenSet { digits, .. } => Some(*digits),
            Evidence::Total { sets: Some(list), .. }
            | Evidence::LineRest { sets: list, .. }
            | Evidence::KnownPart { sets: list, .. } => Some(list.digits()),
            Evidence::Listing { shown: Shown::Ways(_) | Shown::TooManyWays { .. }, claim: None, .. } => {
                Some(self.left_in(square))
            }
            _ => None,
        }
    }

    /// The digits that the step's list of a whole cage's sets has for a square of that cage.
    fn in_cage_sets(&self, square: Square) -> Option<Digits> {
        let list = self.set_list()?;
        if !list.squares.contains(square) {
            return None;
        }
        match &self.evidence {
            // The digits that go in the line are not for a square outside it.
            Evidence::Listing { given: Given::Supplies { line, digits, .. }, .. }
                if !line.squares().contains(square) =>
            {
                Some(list.besides(*digits).digits())
            }
            Evidence::Listing { .. } | Evidence::Needs { .. } => Some(list.digits()),
            _ => None,
        }
    }

    /// The digits of the one set that the step's total takes the square's cage to be.
    fn in_known_share(&self, square: Square) -> Option<Digits> {
        let (Evidence::Total { arithmetic, .. } | Evidence::Listing { given: Given::Share(arithmetic), .. }) =
            &self.evidence
        else {
            return None;
        };
        let share = arithmetic.shares.iter().find(|share| share.cage.squares.contains(square))?;
        if share.digits.is_empty() { None } else { Some(share.digits.iter().copied().collect()) }
    }

    /// A square's candidates, less those that the step's digit sets have no use for.
    pub fn listed_in(&self, square: Square) -> Digits {
        match self.in_cage_sets(square).or_else(|| self.in_known_share(square)) {
            Some(listed) => self.candidates[square] & listed,
            None => self.candidates[square],
        }
    }

    /// Whether the notes on show already hold just the digits of the list, which is then reason enough.
    pub fn is_noted(&self, list: &SetList) -> bool {
        self.pool(list.squares) == list.digits()
            && list.crowded.is_empty()
            && list.barred.is_none()
            && list.clashing.is_empty()
            && self.unnoted(list.squares).is_empty()
    }

    /// The squares whose candidates the step writes out, whether or not it narrows them.
    pub fn pencilled(&self) -> Squares {
        let written_out = match &self.evidence {
            _ if self.placed().is_some() => Squares::NONE,
            Evidence::Listing { shown: Shown::Sets { list, .. }, .. }
            | Evidence::Total { sets: Some(list), .. }
            | Evidence::LineRest { sets: list, .. }
            | Evidence::KnownPart { sets: list, .. } => list.squares,
            Evidence::Partner { from, .. } => Squares::only(*from),
            Evidence::Shortfall { obstacle: Obstacle::NoPartner { .. }, .. } => Squares::NONE,
            Evidence::Shortfall { .. } | Evidence::Bounds { .. } => self.premise,
            Evidence::NakedSet { squares, .. } => *squares,
            _ => Squares::NONE,
        };
        (self.narrowed() - self.passed_over) | written_out
    }

    /// The squares that get new notes when the step is carried out. The notes of any other square stay as they are.
    pub fn rewritten(&self) -> Squares {
        let pencilled = self.pencilled().filter(|square| self.retraced[square].is_empty());
        pencilled.filter(|square| self.notes[square].is_empty() || !self.removed_from(square).is_empty())
    }

    /// The steps that a player pages through: a trial's moves, and then the step itself.
    pub fn screens(&self) -> impl Iterator<Item = &Self> {
        // Supposing needs no screen of its own when a rule breaks at once.
        let moves = if self.moves.len() > 1 { &self.moves[..] } else { &[] };
        moves.iter().chain([self])
    }
}

/// What kind of step it is.
impl Step {
    /// Whether the step lists a cage that has just one digit set, whatever else is on the board.
    pub fn lists_one_digit_set(&self) -> bool {
        match &self.evidence {
            Evidence::Listing { given: Given::Nothing, shown: Shown::Sets { list, .. }, .. } => {
                list.sets.len() == 1 && list.dropped.is_empty()
            }
            _ => false,
        }
    }

    /// Whether the step only counts a cage's fillings, so that it cannot be checked from the screen.
    pub const fn is_uncheckable(&self) -> bool {
        matches!(self.evidence, Evidence::Listing { shown: Shown::TooManyWays { .. }, .. })
    }

    /// Whether a new puzzle may need the step: a lesson teaches its technique, and it can be checked from the screen.
    pub const fn is_fair(&self) -> bool {
        self.technique.is_fair() && !self.is_uncheckable()
    }

    /// Whether the step compares two cages that each have two empty squares. Its tier is high, but it is soon told.
    pub const fn is_rival_pairs(&self) -> bool {
        matches!(self.evidence, Evidence::Listing { given: Given::Beside { .. }, shown: Shown::Sets { .. }, .. })
    }

    /// Whether the step rests on what some lines add up to, or multiply to.
    pub const fn is_about_a_total(&self) -> bool {
        match &self.evidence {
            Evidence::Listing { given, .. } => {
                matches!(given, Given::Share(_) | Given::Parity { .. } | Given::Range { .. } | Given::Cases { .. })
            }
            evidence => matches!(evidence, Evidence::Total { .. }),
        }
    }

    /// Whether the step only gives the reason for notes that are on show already.
    pub fn is_retraced(&self) -> bool {
        self.conclusion.squares().into_iter().any(|square| !self.retraced[square].is_empty())
    }

    /// Whether finding the square is what the step is for, so that a question must not point at it.
    pub const fn is_about_finding_a_place(&self) -> bool {
        matches!(self.evidence, Evidence::OnlyPlace { .. })
    }

    /// Whether the hint's question is all the explanation that the step needs.
    pub fn is_obvious(&self) -> bool {
        match self.evidence {
            Evidence::SingleSquare | Evidence::OnlyDigit => true,
            Evidence::LastSquare { .. } => self.conclusion.placed().is_some(),
            _ => false,
        }
    }
}

/// Taking a step as far as its own sentence goes.
impl Step {
    /// A claim on a line says what its cage must be, so this narrows the cage too.
    pub(super) fn narrowing_its_cage(mut self) -> Self {
        let unlisted = |square| (square, self.candidates[square] - self.listed_in(square));
        let more: Vec<(Square, Digits)> =
            self.open(self.cages).into_iter().map(unlisted).filter(|(_, digits)| !digits.is_empty()).collect();
        if let Conclusion::Remove(removals) = &mut self.conclusion {
            if more.len() <= removals.remaining_capacity() {
                removals.extend(more);
            }
        }
        self
    }

    /// Also removes any candidate that none of the listed sets has. A quick finder may have kept one for the sake of a
    /// set that does not fit the cage's shape, which the list leaves out.
    pub(super) fn keep_to_its_sets(&mut self) {
        let Some(list) = self.set_list() else { return };
        let squares = list.squares;
        let listed = list.digits();
        let Conclusion::Remove(removals) = &mut self.conclusion else { return };
        for square in squares {
            let unlisted = self.candidates[square] - listed;
            if let Some((_, removed)) = removals.iter_mut().find(|(at, _)| *at == square) {
                *removed |= unlisted;
            } else if !unlisted.is_empty() && !removals.is_full() {
                removals.push((square, unlisted));
            }
        }
    }

    /// Goes on to a digit, if one follows at once in any of these squares.
    pub fn go_on_to_a_digit_among(&mut self, squares: Squares) {
        let lone_digit = |square| Some((square, self.left_in(square).single()?));
        let lone_digits = (self.narrowed() & squares).into_iter().filter_map(lone_digit);
        // A digit that the board singles out is easier to see than one that the notes do.
        self.then_placed = lone_digits.min_by_key(|&(square, _)| !self.is_settled_by_lines(square));
        if self.then_placed.is_none() {
            self.go_on_to_an_only_place_among(squares);
        }
    }

    /// Whether the square's row and column leave just one of the digits that the step offers it.
    fn is_settled_by_lines(&self, square: Square) -> bool {
        self.offered(square).is_some_and(|offered| (offered - self.grid.digits_in(square.peers())).len() == 1)
    }

    /// Goes on to a digit that all the listed sets have, and that only one of their squares can take.
    fn go_on_to_an_only_place_among(&mut self, squares: Squares) {
        // A cage's own sets have a technique of their own for that, and a total has said enough already.
        let (Evidence::Listing { given: Given::Supplies { .. }, shown: Shown::Sets { list, .. }, claim: None, .. }
        | Evidence::LineRest { sets: list, .. }
        | Evidence::KnownPart { sets: list, .. }) = &self.evidence
        else {
            return;
        };
        let only_place = |digit| Some((list.squares.filter(|at| self.left_in(at).contains(digit)).single()?, digit));
        let mut only_places = list.in_every_set().into_iter().filter_map(only_place);
        let Some((square, digit)) = only_places.find(|&(square, _)| squares.contains(square)) else { return };
        let Conclusion::Remove(removals) = &mut self.conclusion else { return };
        removals.retain(|(at, _)| *at != square);
        let others = self.candidates[square] - Digits::only(digit);
        if others.is_empty() || removals.try_push((square, others)).is_ok() {
            self.then_placed = Some((square, digit));
            self.is_only_place_left = true;
        }
    }
}

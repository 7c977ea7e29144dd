//! Cuts a filled grid into cages and gives them clues: all at once, or a small change at a time.

use arrayvec::ArrayVec;
use rand::RngExt;

use super::latin::random_latin_square;
use super::random::{Random, pick_by_weight, pick_square};
use super::recipe::{CageRules, LARGEST_CAGE, Recipe};
use crate::puzzle::{Cage, Clue, Grid, Sign, Square, Squares, plain_sign};

/// The ways to change a cage.
#[derive(Clone, Copy)]
enum CageChange {
    /// The cage keeps its squares and gets another sign.
    NewSign,
    /// The cage is cut in two.
    Split,
    /// The cage is joined to a neighbour.
    Merge,
    /// The cage and a neighbour are joined, and cut in two anew.
    MoveWall,
}

/// Each change, with how often in a hundred it is tried.
const CAGE_CHANGES: [(CageChange, u32); 4] =
    [(CageChange::NewSign, 8), (CageChange::Split, 4), (CageChange::Merge, 12), (CageChange::MoveWall, 76)];

/// How often a pair gets each of + − × ÷, where its digits allow. Few digits suit − and ÷, so those are favoured.
const SIGN_WEIGHTS_FOR_A_PAIR: [u32; 4] = [2, 4, 2, 8];
/// The weights for a pair whose sign is hidden. The small target of a − or ÷ could then be almost anything.
const SIGN_WEIGHTS_FOR_A_HIDDEN_PAIR: [u32; 4] = [3, 2, 4, 3];
/// The weights for a cage of three or more squares.
const SIGN_WEIGHTS_FOR_A_LARGER_CAGE: [u32; 4] = [1, 2, 1, 3];

/// Makes cages whose clues are true of one answer, and counts the work that is spent on them.
pub struct Cutter<'a> {
    pub answer: Grid,
    /// All the squares of the grid.
    pub board: Squares,
    pub rules: &'a CageRules,
    size: u8,
    random: &'a mut Random,
    changes_left: usize,
}

/// The cages after one change.
pub struct Recut {
    /// All of the puzzle's cages.
    pub cages: Vec<Cage>,
    /// The squares of the cages that changed.
    pub region: Squares,
}

impl<'a> Cutter<'a> {
    /// A cutter that has no answer yet.
    pub fn new(recipe: &'a Recipe, most_changes: usize, random: &'a mut Random) -> Self {
        Self {
            answer: Grid::EMPTY,
            board: Squares::board(recipe.size),
            rules: &recipe.cages,
            size: recipe.size,
            random,
            changes_left: most_changes,
        }
    }

    pub fn draw_new_answer(&mut self) {
        self.answer = random_latin_square(self.size, self.random);
    }

    /// Counts one change against the bound on work. Returns false when none is left.
    pub fn spend_a_change(&mut self) -> bool {
        if self.changes_left == 0 {
            return false;
        }
        self.changes_left -= 1;
        true
    }

    /// Covers the grid with cages, growing one after another to a random size.
    pub fn first_cut(&mut self) -> Vec<Cage> {
        let mut cages = Vec::with_capacity(self.board.len());
        let mut free = self.board;
        // Starting where there is least room leaves few squares stranded on their own.
        while let Some(start) = self.pick_dead_end(free) {
            let size = pick_by_weight(self.rules.size_weights, self.random).unwrap_or(0) + 1;
            let mut squares = self.grow(start, size, free);
            let has_no_free_neighbour = |square| !Squares::only(square).neighbours().touches(free - squares);
            let stranded = (squares.neighbours() & free).filter(has_no_free_neighbour);
            if squares.len() + stranded.len() <= self.rules.largest {
                squares |= stranded;
            }
            let cage = self.cage_on(squares, None).unwrap_or_else(|| self.single_square(start));
            free = free - cage.squares;
            cages.push(cage);
        }
        cages
    }

    /// Makes a random change to the cage at a random square of `near`. Returns `None` when the change that was drawn
    /// cannot be made or makes no difference, and when the work has run out.
    pub fn change(&mut self, cages: &[Cage], near: Squares) -> Option<Recut> {
        if !self.spend_a_change() {
            return None;
        }
        let cage_at = |square: Square| cages.iter().find(|cage| cage.squares.contains(square));
        let cage = cage_at(pick_square(near, self.random)?)?;
        let neighbour = cage_at(pick_square(cage.squares.neighbours() & self.board, self.random)?)?;
        let (change, _) = CAGE_CHANGES[pick_by_weight(CAGE_CHANGES.map(|(_, weight)| weight), self.random)?];
        let region = match change {
            CageChange::NewSign | CageChange::Split => cage.squares,
            CageChange::Merge | CageChange::MoveWall => cage.squares | neighbour.squares,
        };
        let mut changed = Vec::with_capacity(cages.len() + 1);
        match change {
            CageChange::NewSign => changed.push(self.cage_on(region, cage.clue.sign())?),
            CageChange::Merge => changed.push(self.cage_on(region, None)?),
            CageChange::Split | CageChange::MoveWall => {
                for piece in self.cut_in_two(region)? {
                    changed.push(self.cage_on(piece, None)?);
                }
            }
        }
        if changed.iter().all(|new| new == cage || new == neighbour) {
            return None;
        }
        changed.extend(cages.iter().filter(|cage| !cage.squares.touches(region)));
        Some(Recut { cages: changed, region })
    }

    /// Picks a free square that has at most one free neighbour, or else any free square.
    fn pick_dead_end(&mut self, free: Squares) -> Option<Square> {
        let dead_ends = free.filter(|square| (Squares::only(square).neighbours() & free).len() <= 1);
        pick_square(if dead_ends.is_empty() { free } else { dead_ends }, self.random)
    }

    /// Adds random free neighbours to `start` until there are `size` squares, or no neighbour is left.
    fn grow(&mut self, start: Square, size: usize, free: Squares) -> Squares {
        let mut squares = Squares::only(start);
        while squares.len() < size {
            let Some(next) = pick_square(squares.neighbours() & free, self.random) else { break };
            squares |= Squares::only(next);
        }
        squares
    }

    /// Cuts a region into two pieces of random sizes. Returns `None` when one of them would fall apart.
    fn cut_in_two(&mut self, region: Squares) -> Option<[Squares; 2]> {
        if !region.has_several() {
            return None;
        }
        let size = self.random.random_range(1..region.len() as u32) as usize;
        let start = pick_square(region, self.random)?;
        let piece = self.grow(start, size, region);
        let rest = region - piece;
        if rest.is_connected() { Some([piece, rest]) } else { None }
    }

    fn single_square(&self, square: Square) -> Cage {
        Cage { squares: Squares::only(square), clue: Clue::Given(self.answer[square].into()) }
    }

    /// Makes a cage on these squares, with a random sign that suits their digits and is not `avoided`.
    fn cage_on(&mut self, squares: Squares, avoided: Option<Sign>) -> Option<Cage> {
        if let Some(square) = squares.single() {
            return Some(self.single_square(square));
        }
        if squares.len() > self.rules.largest {
            return None;
        }
        let digits: ArrayVec<u8, LARGEST_CAGE> = squares.into_iter().map(|square| self.answer[square]).collect();
        let targets = Sign::ALL.map(|sign| if Some(sign) == avoided { None } else { self.target_of(sign, &digits) });
        let mut weights = match (digits.len(), self.rules.hides_signs) {
            (2, false) => SIGN_WEIGHTS_FOR_A_PAIR,
            (2, true) => SIGN_WEIGHTS_FOR_A_HIDDEN_PAIR,
            _ => SIGN_WEIGHTS_FOR_A_LARGER_CAGE,
        };
        for (weight, target) in weights.iter_mut().zip(targets) {
            if target.is_none() {
                *weight = 0;
            }
        }
        let chosen = pick_by_weight(weights, self.random)?;
        let target = targets[chosen]?;
        let mut cage = Cage { squares, clue: Clue::signed(Sign::ALL[chosen], target) };
        if self.rules.hides_signs && !cage.is_long() {
            cage.clue = Clue::Hidden(target, plain_sign(target, squares, self.size));
        }
        Some(cage)
    }

    /// What these digits make with this sign, if the rules allow such a clue.
    fn target_of(&self, sign: Sign, digits: &[u8]) -> Option<u64> {
        let suits_the_size = digits.len() == 2 || sign.is_total() || self.rules.allows_long_cages();
        if !self.rules.signs.contains(sign) || !suits_the_size {
            return None;
        }
        sign.apply(digits.iter().copied()).filter(|&target| target <= self.rules.largest_target)
    }
}

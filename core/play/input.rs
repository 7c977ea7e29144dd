//! The move that each key or tool stands for. A move that would change nothing is dropped when it is applied.

use super::{Change, GameInProgress, Move, SquareContents};
use crate::puzzle::{Cage, Digits, Grid, PerSquare, Puzzle, RuleCheck, Square, Squares};
use crate::solve::{possible_digits, possible_digits_within};

/// A copy of the squares to work on, so that one move can be made of many small edits.
pub(super) struct Scratch {
    pub entries: PerSquare<SquareContents>,
    board: Squares,
}

impl Scratch {
    /// 0 erases. Notes that the old digit had tidied away come back, unless another of it still sees them.
    pub fn write(&mut self, square: Square, digit: u8, tidies: bool) {
        let old = std::mem::replace(&mut self.entries[square].digit, digit);
        if old == digit {
            return;
        }
        for peer in square.peers() & self.board {
            let returning = self.entries[peer].tidied & Digits::of_number(old.into());
            let is_seen = || peer.peers().into_iter().any(|other| self.entries[other].digit == old);
            let returning = if returning.is_empty() || is_seen() { Digits::NONE } else { returning };
            let entry = &mut self.entries[peer];
            let leaving = if tidies { entry.notes & Digits::of_number(digit.into()) } else { Digits::NONE };
            (entry.notes, entry.tidied) = ((entry.notes | returning) - leaving, (entry.tidied | leaving) - returning);
        }
    }

    fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for square in self.board {
            grid[square] = self.entries[square].digit;
        }
        grid
    }

    /// Once a digit has gone, the notes that Fill notes left out on its account come back, in any cage that it reached.
    fn restore_notes(&mut self, puzzle: &Puzzle) {
        let grid = self.grid();
        for cage in puzzle.cages() {
            let unblocked = |square: Square| self.entries[square].tidied - grid.digits_in(square.peers());
            let waiting: Vec<(Square, Digits)> = cage
                .squares
                .filter(|square| grid[square] == 0)
                .into_iter()
                .map(|square| (square, unblocked(square)))
                .collect();
            if waiting.iter().any(|(_, digits)| !digits.is_empty()) {
                let possible = possible_digits(puzzle, cage, &grid);
                for (square, digits) in waiting {
                    self.set_notes(
                        square,
                        self.entries[square].notes | possible.map_or(digits, |possible| possible[square] & digits),
                    );
                }
            }
        }
    }

    pub fn set_notes(&mut self, square: Square, notes: Digits) {
        let entry = &mut self.entries[square];
        (entry.notes, entry.tidied) = (notes, entry.tidied - notes);
        entry.second = entry.second & (entry.notes | entry.tidied);
    }

    /// What was tidied away goes too, since the player has finished with these notes.
    fn replace_notes(&mut self, square: Square, notes: Digits, second: Digits) {
        let entry = &mut self.entries[square];
        if (entry.notes, entry.second & entry.notes) != (notes, second) {
            *entry = SquareContents { notes, tidied: Digits::NONE, second, ..*entry };
        }
    }

    fn lone_notes(&self) -> Vec<(Square, u8)> {
        let lone = |square| Some((square, self.entries[square].notes.single()?));
        self.board.filter(|square| self.entries[square].digit == 0).into_iter().filter_map(lone).collect()
    }
}

impl GameInProgress {
    pub(super) fn move_from_edits(&self, edit: impl FnOnce(&mut Scratch)) -> Move {
        let mut scratch = Scratch { entries: self.history.entries, board: self.puzzle.squares() };
        edit(&mut scratch);
        let erased = self.filled().filter(|square| scratch.entries[square].digit != self.entry(square).digit);
        for square in erased {
            self.restore_notes_written_beside_their_digit(&mut scratch, square);
        }
        if !erased.is_empty() {
            scratch.restore_notes(&self.puzzle);
        }
        let changed = scratch.board.filter(|square| scratch.entries[square] != self.entry(square));
        Move::Set(changed.into_iter().map(|square| Change::Square(square, scratch.entries[square])).collect())
    }

    /// A player may note a 4 in a line that already has one. If another 4 then tidies that note away and is erased, the
    /// note must come back: only a digit that was entered since it was last on show can keep it out.
    fn restore_notes_written_beside_their_digit(&self, scratch: &mut Scratch, erased: Square) {
        let digit = self.entry(erased).digit;
        for peer in erased.peers() & scratch.board {
            if !scratch.entries[peer].tidied.contains(digit) {
                continue;
            }
            let Some(tidied_age) = self.steps_since_tidied(peer, digit) else { continue };
            let holders = peer.peers().filter(|other| scratch.entries[other].digit == digit);
            let is_older = |holder| self.entry(holder).digit == digit && self.steps_since_entered(holder) > tidied_age;
            if holders.into_iter().all(is_older) {
                scratch.set_notes(peer, scratch.entries[peer].notes | Digits::only(digit));
            }
        }
    }

    /// `None` for a note that was never on show, because Fill notes left it out.
    fn steps_since_tidied(&self, square: Square, note: u8) -> Option<usize> {
        let (steps, before) = self.history.past_of(square).find(|(_, entry)| !entry.tidied.contains(note))?;
        before.notes.contains(note).then_some(steps)
    }

    fn steps_since_entered(&self, square: Square) -> usize {
        let digit = self.entry(square).digit;
        let entering = self.history.past_of(square).find(|(_, entry)| entry.digit != digit);
        entering.map_or(usize::MAX, |(steps, _)| steps)
    }

    pub fn move_to_enter(&self, square: Square, digit: u8, tidies: bool) -> Move {
        self.move_from_edits(|scratch| scratch.write(square, digit, tidies))
    }

    /// Adds the note to all the empty ones, or removes it when all have it. The second colour takes over a note in the first.
    pub fn move_to_toggle_note(&self, squares: Squares, digit: u8, is_second: bool) -> Move {
        let (note, all_have_it) = (Digits::only(digit), self.all_have_note(squares, digit, is_second));
        self.move_from_edits(|scratch| {
            for square in squares - self.filled() {
                let SquareContents { notes, second, .. } = self.entry(square);
                scratch.entries[square].second = if is_second { second | note } else { second - (note - notes) };
                scratch.set_notes(square, if all_have_it { notes - note } else { notes | note });
            }
        })
    }

    /// Those of the squares that a note key is meant for. Where all have notes already, the player is narrowing them down,
    /// so it is those that have this one, which then lose it.
    pub fn meant_by_key(&self, squares: Squares, digit: u8, is_second: bool) -> Squares {
        let holders = squares.filter(|square| self.shown_notes(square).contains(digit));
        if is_second || holders.is_empty() || squares.touches(self.bare()) { squares } else { holders }
    }

    /// Gives the note the second colour, or the first when all have it in the second. It takes none out.
    pub fn move_to_recolour_note(&self, squares: Squares, digit: u8) -> Move {
        if !self.all_have_note(squares, digit, true) {
            return self.move_to_toggle_note(squares, digit, true);
        }
        self.move_from_edits(|scratch| {
            for square in squares - self.filled() {
                scratch.entries[square].second = self.entry(square).second - Digits::only(digit);
            }
        })
    }

    /// In any colour, unless it must be the second.
    pub fn all_have_note(&self, squares: Squares, digit: u8, is_second: bool) -> bool {
        let has_it =
            |entry: SquareContents| entry.notes.contains(digit) && (!is_second || entry.second.contains(digit));
        let empty = squares - self.filled();
        !empty.is_empty() && empty.into_iter().all(|square| has_it(self.entry(square)))
    }

    /// A digit goes first, which shows the notes again; then the notes.
    pub fn move_to_erase(&self, squares: Squares) -> Move {
        self.move_from_edits(|scratch| {
            (squares - self.filled())
                .into_iter()
                .for_each(|square| scratch.replace_notes(square, Digits::NONE, Digits::NONE));
            (squares & self.filled()).into_iter().for_each(|square| scratch.write(square, 0, false));
        })
    }

    /// For the empty squares with no notes. `by_cages` keeps to the digits that some filling of the cage uses. A cage with
    /// sets struck out always keeps to the others.
    pub fn move_to_fill_notes(&self, squares: Squares, by_cages: bool) -> Move {
        let bare = squares & self.bare();
        self.move_from_edits(|scratch| {
            for cage in self.puzzle.cages().iter().filter(|cage| cage.squares.touches(bare)) {
                self.fill_cage(scratch, cage, cage.squares & bare, by_cages);
            }
        })
    }

    pub(super) fn fill_cage(&self, scratch: &mut Scratch, cage: &Cage, squares: Squares, by_clue: bool) {
        let (grid, digits, struck) = (self.grid(), self.puzzle.digits(), self.struck_in(cage));
        let possible_on = |grid| possible_digits_within(&self.puzzle, cage, grid, &PerSquare::filled(digits), &struck);
        let [possible, on_a_bare_board] =
            [&grid, &Grid::EMPTY].map(|grid| (by_clue || !struck.is_empty()).then(|| possible_on(grid)).flatten());
        for square in squares {
            scratch.entries[square].tidied = on_a_bare_board.map_or(digits, |possible| possible[square]);
            scratch.entries[square].second = Digits::NONE;
            let by_lines = || digits - grid.digits_in(square.peers());
            scratch.set_notes(square, possible.as_ref().map_or_else(by_lines, |possible| possible[square]));
        }
    }

    /// Hidden notes go too, but only with some that are on show: a step must be seen to do something.
    pub fn move_to_clear_notes(&self, squares: Squares) -> Move {
        let has_shown = squares.into_iter().any(|square| !self.shown_notes(square).is_empty());
        self.move_from_edits(|scratch| {
            for square in squares.filter(|_| has_shown) {
                scratch.entries[square] =
                    SquareContents { digit: self.entry(square).digit, ..SquareContents::default() };
            }
        })
    }

    pub fn move_to_copy_notes(&self, from: Square, to: Square) -> Move {
        self.move_from_edits(|scratch| {
            (Squares::only(to) - self.filled()).into_iter().for_each(|to| {
                scratch.replace_notes(to, self.shown_notes(from), self.entry(from).second & self.shown_notes(from))
            })
        })
    }

    pub fn lone_notes(&self) -> impl Iterator<Item = (Square, u8)> {
        self.puzzle.squares().into_iter().filter_map(|square| Some((square, self.shown_notes(square).single()?)))
    }

    /// Enters the lone notes, and then those that tidying leaves alone. It stops at the first digit that breaks a rule,
    /// which stays on the board to show where the notes went wrong.
    pub fn move_to_enter_lone_notes(&self, tidies: bool) -> Move {
        self.move_from_edits(|scratch| {
            while let lone @ [_, ..] = &scratch.lone_notes()[..] {
                for &(square, digit) in lone {
                    scratch.write(square, digit, tidies);
                    if !RuleCheck::of(&scratch.grid(), &self.puzzle).broken().is_empty() {
                        return;
                    }
                }
            }
        })
    }

    /// `None` unless every empty square has a lone note, and they solve the puzzle.
    pub fn move_to_finish(&self) -> Option<Move> {
        let mut grid = self.grid();
        for square in self.verdict.empty {
            grid[square] = self.shown_notes(square).single()?;
        }
        RuleCheck::of(&grid, &self.puzzle).is_solved().then(|| self.move_to_enter_lone_notes(false))
    }

    /// As its first move, unless that would leave nothing to play.
    pub fn prefill(&mut self) {
        if self.singles().count() < self.puzzle.cages().len() {
            let filling =
                self.move_from_edits(|scratch| self.singles().for_each(|(at, digit)| scratch.write(at, digit, false)));
            self.is_prefilled = !self.apply(&filling).is_empty();
        }
    }

    fn singles(&self) -> impl Iterator<Item = (Square, u8)> {
        let digit = |cage: &Cage| (Digits::of_number(cage.clue.target()) & self.puzzle.digits()).single();
        self.puzzle.cages().iter().filter_map(move |cage| Some((cage.squares.single()?, digit(cage)?)))
    }

    /// Back to how it began.
    pub fn move_to_restart(&self) -> Move {
        let mut start = PerSquare::filled(SquareContents::default());
        self.singles()
            .filter(|_| self.is_prefilled)
            .for_each(|(square, digit)| start[square] = SquareContents::of_digit(digit));
        let changed = self.puzzle.squares().filter(|square| self.entry(square) != start[square]);
        let squares = changed.into_iter().map(|square| Change::Square(square, start[square]));
        let strikes = self.history.struck.iter().map(|&(cage, set)| Change::Strike(cage, set, false));
        Move::Set(squares.chain(strikes).chain(self.has_checkpoint().then_some(Change::Checkpoint(None))).collect())
    }
}

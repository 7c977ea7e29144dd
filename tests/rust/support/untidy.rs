//! A seeded player who guesses, writes careless notes and asks for every kind of help, while each sentence is checked.

use std::collections::BTreeMap;

use calcudoku::Action;
use calcudoku::terminal::Command;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::claims::{Board, Watcher, check_text};
use super::player::Player;

pub struct UntidyPlayer<'a> {
    pub player: Player,
    watcher: &'a mut Watcher,
    random: Xoshiro256PlusPlus,
    empty_board: Board,
    /// For each square with a wrong digit, the board just before it went wrong.
    before_mistakes: BTreeMap<usize, Board>,
}

impl<'a> UntidyPlayer<'a> {
    /// One in three plays with notes that are never tidied.
    pub fn on(code: &str, seed: u64, watcher: &'a mut Watcher) -> Self {
        let mut player = Player::new();
        if seed % 3 == 0 {
            player.set("Tidy notes");
        }
        player.send(Action::OpenText { text: code.into() });
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { player, watcher, random, empty_board: Board::empty(code), before_mistakes: BTreeMap::new() }
    }

    pub fn play_to_the_end(&mut self) {
        while !self.player.facts().solved {
            match self.random.random_range(0..40) {
                0..3 => self.enter_a_digit(true),
                3..5 => self.enter_a_digit(false),
                5..13 => self.write_notes(),
                13 if self.random.random_bool(0.4) => _ = self.player.send(Command::FillNotes),
                13 if self.random.random_bool(0.3) => _ = self.player.send(Command::ClearNotes),
                13..20 => self.ask_why_not(),
                20..23 => self.ask_about_a_cage(),
                23..29 => self.take_one_step_as_in_a_terminal(),
                _ => self.take_a_hint(),
            }
        }
    }

    /// Asks the review to explain so many of the game's digits.
    pub fn review(&mut self, count: usize) {
        self.player.see_the_win().press("Review").press("The whole game");
        let digits: usize = self.player.page().bar.title.rsplit(' ').next().unwrap().parse().unwrap();
        for _ in 0..digits {
            if self.random.random_range(0..digits) < count {
                let mut board = self.empty_board.clone().filled_in_as_on_screen(&self.player);
                let account = self.player.panel().spoken.clone();
                // Try it shows the board that Explain starts from, with no step drawn over it. The review's own text has
                // already said which digits are wrong, and they are taken off that board.
                self.player.press("Try it");
                for square in board.squares().into_iter().filter(|&square| self.player.is_empty(square)) {
                    board.digits[square] = 0;
                }
                board.notes = self.player.notes_read_out();
                self.player.press("Done").press("Explain");
                self.watcher.read_to_the_end(&mut self.player, &board, &|_| panic!("no mistake is left: {account}"));
                self.player.press("Close");
            }
            self.player.press("Next");
        }
    }

    fn board(&self) -> Board {
        let facts = self.player.facts();
        let mut board = self.empty_board.clone();
        board.digits = facts.digits.bytes().map(|digit| i64::from(digit - b'0')).collect();
        board.notes = facts.notes.iter().map(|notes| notes.iter().copied().map(i64::from).collect()).collect();
        board
    }

    fn some_empty_square(&mut self) -> Option<usize> {
        let board = self.board();
        board.empty_among(&board.squares()).choose(&mut self.random).copied()
    }

    fn some_digit(&mut self) -> i32 {
        self.random.random_range(1..=self.empty_board.puzzle.size)
    }

    fn press_keys(&mut self, square: usize, digits: &[i32], are_notes: bool) {
        self.player.send(Command::Select(square as i32));
        if self.player.facts().notes_mode != are_notes {
            self.player.send(Command::ToggleNotes);
        }
        for &digit in digits {
            self.player.send(Command::Digit(digit));
        }
    }

    fn enter_a_digit(&mut self, is_right: bool) {
        let Some(square) = self.some_empty_square() else { return };
        let digit = if is_right { self.empty_board.answer[square] as i32 } else { self.some_digit() };
        self.before_mistakes.insert(square, self.board());
        self.press_keys(square, &[digit], false);
    }

    /// A few at random, which may be impossible, unfinished or lucky. One that is there already is crossed out.
    fn write_notes(&mut self) {
        let Some(square) = self.some_empty_square() else { return };
        let mut digits: Vec<i32> = (0..self.random.random_range(1..4)).map(|_| self.some_digit()).collect();
        if self.player.facts().notes[square].is_empty() && self.random.random_bool(0.6) {
            digits.push(self.empty_board.answer[square] as i32);
        }
        self.press_keys(square, &digits, true);
    }

    fn read_to_the_end(&mut self, board: &Board) {
        let before_mistakes = &self.before_mistakes;
        self.watcher.read_to_the_end(&mut self.player, board, &|square| before_mistakes[&square].clone());
    }

    /// Presses the button that carries out the open hint, or else closes it.
    fn carry_out(&mut self) {
        let id = self.player.panel().buttons.last().unwrap().id.clone();
        self.player.send(Action::Press { id });
    }

    fn take_a_hint(&mut self) {
        let board = self.board();
        self.player.send(Command::Hint);
        self.watcher.check_line(&self.player.open_question(), &board);
        if self.player.controls().iter().any(|control| control.spoken == "Fill it in") {
            self.player.press("Fill it in");
            if !self.player.facts().solved {
                self.watcher.check_line(&self.player.stage().spoken_line, &board);
            }
            return;
        }
        self.player.press("Show me");
        self.read_to_the_end(&board);
        self.carry_out();
    }

    /// Each step changes the real board, so the next must be true of that.
    fn take_one_step_as_in_a_terminal(&mut self) {
        if !self.has_no_mistake() {
            return;
        }
        let mut possible = self.empty_board.any_digits();
        loop {
            let board = self.board();
            let steps_left = self.player.send(Command::Hint).send(Command::Hint).facts().hint_steps;
            self.watcher.read_page(&self.player, &board, &mut possible);
            self.player.send(Command::Hint);
            if steps_left == 1 {
                return;
            }
        }
    }

    fn has_no_mistake(&mut self) -> bool {
        let is_clean = self.player.press("Check my board").panel().body == "No mistakes so far.";
        self.player.press("Close");
        is_clean
    }

    fn ask_why_not(&mut self) {
        let (Some(square), digit, board) = (self.some_empty_square(), self.some_digit(), self.board()) else { return };
        let facts = self.player.send(Command::WhyNot { square: square as i32, digit }).facts();
        assert!(facts.proof.len() <= 8, "{}", facts.whole_hint);
        let wrong =
            board.squares().into_iter().filter(|&square| ![0, board.answer[square]].contains(&board.digits[square]));
        let opening = facts.whole_hint.split(" left out.").next().unwrap();
        assert!(wrong.map(|square| board.name(square)).all(|name| opening.contains(&name)), "{}", facts.whole_hint);
        self.read_to_the_end(&board);
        self.player.press("Close");
    }

    fn ask_about_a_cage(&mut self) {
        let (square, board) = (self.random.random_range(0..self.empty_board.answer.len()), self.board());
        self.player.send(Command::Select(square as i32)).key("g");
        self.read_to_the_end(&board);
        self.carry_out();
    }
}

impl Player {
    /// What a hint's first stage says aloud.
    fn open_question(&self) -> String {
        self.stage().panel.as_ref().map_or(&self.stage().spoken_line, |panel| &panel.spoken).clone()
    }

    fn is_empty(&self, square: usize) -> bool {
        self.contents()[square].parse::<u8>().is_err()
    }

    /// Those of each square, as a screen reader gives them.
    fn notes_read_out(&self) -> Vec<Vec<i64>> {
        let notes = |content: &String| content.chars().filter_map(|digit| digit.to_digit(10)).map(i64::from).collect();
        self.contents()
            .iter()
            .map(|content| if content.parse::<u8>().is_ok() { vec![] } else { notes(content) })
            .collect()
    }
}

/// Checks a worked solution in both of the voices that name their squares. Its notes are the candidates so far.
pub fn check_worked_solution(code: &str, watcher: &mut Watcher) {
    let mut board = Board::empty(code);
    board.notes = board.any_digits();
    for step in calcudoku::explain_puzzle(code).unwrap().steps {
        for text in [&step.spoken, &step.worked] {
            watcher.count(
                check_text(text, &board).unwrap_or_else(|fault| panic!("{fault}\n{text}\n{}", board.described())),
            );
        }
        for removal in &step.removes {
            board.notes[removal.square as usize].retain(|&digit| digit != i64::from(removal.digit));
        }
        for place in &step.places {
            board.digits[place.square as usize] = place.digit.into();
        }
        for square in board.squares() {
            let by_lines = board.left_by_lines(square);
            board.notes[square].retain(|digit| by_lines.contains(digit));
        }
    }
}

//! Watches a player's screen, and checks each page of a hint as it is shown.

use std::collections::BTreeMap;

use calcudoku::Panel;

use super::about_mistakes;
use super::board::{Board, Options, Square, digits_of, is_within, shared};
use super::names::{plain, readings};
use super::picture::Picture;
use super::reader::{Reader, claims};
use crate::support::player::Player;

/// Checks text that names its squares against a board whose notes are all that is known. Returns each sentence's pattern.
pub fn check_text(text: &str, board: &Board) -> Result<Vec<&'static str>, String> {
    let seen = board.squares().into_iter().map(|square| options(board, square, true)).collect();
    Reader::new(board.clone(), seen).read(&plain(text, board))
}

/// What a square's row and column allow, and its notes if they are to be relied on.
fn options(board: &Board, square: Square, relies_on_notes: bool) -> Vec<i64> {
    let by_lines = board.left_by_lines(square);
    if relies_on_notes && !board.notes[square].is_empty() { shared(&by_lines, &board.notes[square]) } else { by_lines }
}

#[derive(Default)]
pub struct Watcher {
    /// How many sentences of each pattern have been checked.
    pub tally: BTreeMap<&'static str, usize>,
}

/// What the pages of a hint have shown so far.
struct Walk {
    /// With the notes as the last page left them.
    board: Board,
    own_digits: Vec<i64>,
    own_notes: Options,
    /// The squares whose notes the player or a step has written. A page may draw the candidates of others.
    written: Vec<Square>,
    trial: Option<Trial>,
    /// What the pages so far have left possible. Not all of that is drawn, so only a conclusion may rest on it.
    possible: Options,
    /// A trial's moves are not shown, so it can only be summed up.
    skips_trials: bool,
}

/// A trial that is under way.
struct Trial {
    /// The notes go back to these when it ends.
    notes_before: Options,
    written_before: Vec<Square>,
    /// What its moves have left possible.
    possible: Options,
}

impl Watcher {
    /// Prints how many sentences have been checked.
    pub fn report(&self, what: &str) {
        let sentences: usize = self.tally.values().sum();
        println!("{what}: {sentences} true sentences, of {} of the {} patterns", self.tally.len(), claims().count());
        assert!(self.tally.len() > 30, "too few kinds of sentence were heard");
    }

    pub fn count(&mut self, patterns: Vec<&'static str>) {
        for pattern in patterns {
            *self.tally.entry(pattern).or_default() += 1;
        }
    }

    /// Checks text that is about the player's own board, such as a hint's question.
    pub fn check_line(&mut self, text: &str, own: &Board) {
        let walk = Walk::from(own);
        let checked = walk.reader(None).read(&plain(text, own));
        self.count(checked.unwrap_or_else(|fault| panic!("{fault}\n{text}\n{}", own.described())));
    }

    /// Checks the open page of a hint and each one after it, and stops on the last. `own` is the player's board, and
    /// `board_before` gives it as it stood before the mistake in a square.
    pub fn read_to_the_end(&mut self, player: &mut Player, own: &Board, board_before: &dyn Fn(Square) -> Board) {
        let mut walk = Walk::from(own);
        let mut pages = String::new();
        loop {
            let (panel, picture) = (player.panel(), Picture::of(player.stage(), own.size));
            pages = format!("{pages}\n{}\n  {}", panel.body, plain(&panel.spoken, own));
            if panel.body.contains(" wrong") || panel.body.starts_with("You crossed out") {
                let has_gone_back = panel.body.contains("the board as it was then");
                walk = Walk {
                    own_digits: own.digits.clone(),
                    ..Walk::from(&if has_gone_back { board_before(picture.subject()[0]) } else { own.clone() })
                };
            }
            let checked = walk.read_page(panel, &picture);
            self.count(
                checked.unwrap_or_else(|fault| {
                    panic!("{fault}\n{pages}\n{}\n{}", own.described(), walk.board.described())
                }),
            );
            if !player.controls().iter().any(|control| control.spoken == "Next") {
                return;
            }
            player.press("Next");
        }
    }

    /// Checks just the open page, after its hint's earlier steps have been carried out. They have left `possible`, which this
    /// narrows further.
    pub fn read_page(&mut self, player: &Player, own: &Board, possible: &mut Options) {
        let panel = player.panel();
        let mut walk = Walk { skips_trials: true, possible: possible.clone(), ..Walk::from(own) };
        let checked = walk.read_page(panel, &Picture::of(player.stage(), own.size));
        *possible = walk.possible;
        self.count(checked.unwrap_or_else(|fault| {
            panic!("{fault}\n{}\n{}\n{}", panel.body, plain(&panel.spoken, own), own.described())
        }));
    }
}

impl Walk {
    fn from(own: &Board) -> Self {
        let mut board = own.clone();
        for square in own.squares().into_iter().filter(|&square| own.digits[square] != own.answer[square]) {
            board.digits[square] = 0;
        }
        Self {
            board,
            own_digits: own.digits.clone(),
            own_notes: own.notes.clone(),
            written: own.squares().into_iter().filter(|&square| !own.notes[square].is_empty()).collect(),
            trial: None,
            possible: own.any_digits(),
            skips_trials: false,
        }
    }

    fn reader(&self, listed: Option<&Reader>) -> Reader {
        let board = &self.board;
        let seen_in = |square: Square| match &self.trial {
            Some(trial) => shared(&board.left_by_lines(square), &trial.possible[square]),
            // Nothing sound can rest on notes that lack the answer.
            None => options(board, square, board.notes[square].contains(&board.answer[square])),
        };
        let mut reader = Reader::new(board.clone(), board.squares().into_iter().map(seen_in).collect());
        reader.own_digits.clone_from(&self.own_digits);
        for (possible, so_far) in reader.possible.iter_mut().zip(&self.possible) {
            possible.retain(|digit| so_far.contains(digit));
        }
        (reader.is_supposing, reader.has_seen_trial) = (self.trial.is_some(), self.trial.is_some());
        if let Some(spoken) = listed {
            reader.listed = spoken.listed.clone();
        }
        reader
    }

    fn read_page(&mut self, panel: &Panel, picture: &Picture) -> Result<Vec<&'static str>, String> {
        let spoken = plain(&panel.spoken, &self.board);
        let is_supposing = self.trial.is_some() || spoken.contains("suppose ");
        let before_the_trial = self.reader(None).seen;
        for square in self.board.squares() {
            // A wrong digit is only on show to be crossed out, or marked as a mistake.
            let drawn = picture.digits[square].max(picture.bracketed[square]);
            let counts = drawn == self.board.answer[square] || is_supposing && picture.bracketed[square] != 0;
            self.board.digits[square] = if counts { drawn } else { 0 };
        }
        if is_supposing && self.trial.is_none() && !self.skips_trials {
            let (notes_before, written_before) = (self.board.notes.clone(), self.written.clone());
            self.trial = Some(Trial { notes_before, written_before, possible: before_the_trial });
        }
        let mut heard = self.reader(None);
        let mut patterns = heard.read(&spoken)?;
        patterns.extend(self.read_written(panel, &spoken, picture, &heard)?);
        check_ways(panel, &heard)?;
        let has_a_step = !patterns.iter().all(|pattern| about_mistakes::CLAIMS.iter().any(|(own, _)| own == pattern));
        if has_a_step {
            self.take_in(picture, &heard, spoken.contains("then ") && spoken.contains("suppose "))?;
        }
        Ok(patterns)
    }

    fn read_written(
        &self,
        panel: &Panel,
        spoken: &str,
        picture: &Picture,
        heard: &Reader,
    ) -> Result<Vec<&'static str>, String> {
        let mut outcome = Err("a name does not match the squares of its colour".to_owned());
        for reading in readings(&panel.parts, spoken, &self.board, picture) {
            let mut reader = self.reader(Some(heard));
            reader.picture = Some(picture.clone());
            outcome = reader.read(&reading);
            if outcome.is_ok() {
                break;
            }
        }
        outcome
    }

    /// Checks that the picture rules out no more than the words have, and keeps its notes for the next page.
    fn take_in(&mut self, picture: &Picture, heard: &Reader, ends_a_trial: bool) -> Result<(), String> {
        if ends_a_trial {
            if let Some(trial) = self.trial.take() {
                self.board.notes = trial.notes_before;
                self.written = trial.written_before;
            }
            self.take_in_spoken_notes(heard);
            return Ok(());
        }
        let mut possible = heard.seen.clone();
        for square in self.board.empty_among(&self.board.squares()) {
            let (drawn, before) = (&picture.notes[square], &self.board.notes[square]);
            let is_rewritten = picture.rewritten.contains(&square) || !picture.struck[square].is_empty();
            // Written notes are drawn without those that are in line with their digit, but still have them.
            let is_written = self.written.contains(&square);
            let is_as_before = *drawn == *before || is_written && *drawn == options(&self.board, square, true);
            let is_the_players_own = *drawn == self.own_notes[square] && !is_rewritten;
            if self.trial.is_some() {
                possible[square] = heard.left_in(square);
            }
            if drawn.is_empty() || is_as_before && !is_rewritten {
                continue;
            }
            if !is_the_players_own && !is_within(&heard.left_in(square), drawn) {
                return Err(format!(
                    "the notes drawn in {} lack a digit that nothing has ruled out",
                    self.board.name(square)
                ));
            }
            self.board.notes[square].clone_from(drawn);
        }
        if let Some((square, digit)) =
            picture.found.filter(|&(square, digit)| !is_within(&heard.left_in(square), &[digit]))
        {
            return Err(format!("nothing has shown the {digit} that is drawn in {}", self.board.name(square)));
        }
        self.take_in_spoken_notes(heard);
        match &mut self.trial {
            Some(trial) => trial.possible = possible,
            None => self.possible.clone_from(&heard.possible),
        }
        Ok(())
    }

    fn take_in_spoken_notes(&mut self, heard: &Reader) {
        for (square, notes) in &heard.new_notes {
            self.board.notes[*square].clone_from(notes);
            self.written.push(*square);
        }
    }
}

/// The small pictures of a cage's fillings are those that are read out.
fn check_ways(panel: &Panel, heard: &Reader) -> Result<(), String> {
    let captions = panel.picture.iter().flat_map(|picture| &picture.captions);
    let pictured: Vec<i64> =
        captions.filter(|caption| caption.bold).flat_map(|caption| digits_of(&caption.text)).collect();
    let are_the_same = heard.listed.ways.is_empty() || pictured == heard.listed.ways.concat();
    if are_the_same { Ok(()) } else { Err("the pictures are not the ways that are read out".to_owned()) }
}

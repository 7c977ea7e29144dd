//! Plays untidy games, keeps its own record of what the player did, and holds every line of the review to that.

use std::collections::BTreeSet;

use calcudoku::terminal::Verdict;
use calcudoku::terminal::{Command, ReviewedDigit};
use calcudoku::{Action, Level, Variations, parse_puzzle};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::player::Player;
use crate::support::puzzle_to_order;
use crate::support::readers::{ReadBlock, ReadPage};
use crate::support::saves::files_in;
use crate::support::seeded;

#[derive(Clone, Debug)]
enum Deed {
    Right(Index),
    Any(Index, Index),
    Note(Index, Index),
    /// Notes all over the board, a few seconds apart, for longer than any pause.
    SlowNotes(Index),
    Think,
    Erase(Index),
    FillNotes,
    LoneNotes {
        is_undone: bool,
    },
    Undo,
    Redo,
    Checkpoint,
    GoBack,
    Keep,
    Restart,
    Reveal(Index),
    Hint,
    /// Erases every wrong digit, and clears the notes.
    Tidy,
    Relaunch,
}

fn any_deed() -> impl Strategy<Value = Deed> {
    let index = any::<Index>;
    prop_oneof![
        10 => index().prop_map(Deed::Right),
        6 => (index(), index()).prop_map(|(square, digit)| Deed::Any(square, digit)),
        5 => (index(), index()).prop_map(|(square, digit)| Deed::Note(square, digit)),
        1 => index().prop_map(Deed::SlowNotes),
        2 => Just(Deed::Think),
        2 => index().prop_map(Deed::Erase),
        2 => Just(Deed::FillNotes),
        3 => any::<bool>().prop_map(|is_undone| Deed::LoneNotes { is_undone }),
        5 => Just(Deed::Undo),
        2 => Just(Deed::Redo),
        3 => Just(Deed::Checkpoint),
        4 => Just(Deed::GoBack),
        1 => Just(Deed::Keep),
        1 => Just(Deed::Restart),
        1 => index().prop_map(Deed::Reveal),
        1 => Just(Deed::Hint),
        1 => Just(Deed::Tidy),
        1 => Just(Deed::Relaunch),
    ]
}

/// A press that put digits on the board.
struct Press {
    /// The digits as they stood before it, with 0 for none.
    board: Vec<i32>,
    digits: Vec<(usize, i32)>,
    hinted: BTreeSet<usize>,
    second: i64,
    /// Since the move before.
    waited: i64,
}

/// All that Undo takes back. Presses go by their places in the record.
#[derive(Clone, Default)]
struct Standing {
    presses: BTreeSet<usize>,
    taken_back: BTreeSet<usize>,
    first_press_since_checkpoint: Option<usize>,
}

/// The player, and the record of what they did.
struct Watched {
    player: Player,
    answer: Vec<i32>,
    presses: Vec<Press>,
    hinted: BTreeSet<usize>,
    ever_taken_back: BTreeSet<usize>,
    standing: Standing,
    earlier: Vec<Standing>,
    undone: Vec<Standing>,
    last_move_second: i64,
}

/// One digit of the review, beside what really happened.
struct Line<'a> {
    press: &'a Press,
    square: usize,
    digit: i32,
    verdict: Verdict,
    technique: Option<String>,
    is_first_of_press: bool,
}

fn numbers(grid: &str) -> Vec<i32> {
    grid.bytes().map(|digit| i32::from(digit - b'0')).collect()
}

fn clock(seconds: i64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Watched {
    fn on(code: &str) -> Self {
        let player = Player::on(code);
        Self {
            answer: numbers(&player.answer()),
            player,
            presses: vec![],
            hinted: BTreeSet::new(),
            ever_taken_back: BTreeSet::new(),
            standing: Standing::default(),
            earlier: vec![],
            undone: vec![],
            last_move_second: 0,
        }
    }

    fn size(&self) -> usize {
        self.answer.len().isqrt()
    }

    fn board(&self) -> Vec<i32> {
        numbers(&self.player.digits())
    }

    /// A move can change only notes that are hidden, so the screen does not always tell whether one was made.
    fn moves_made(&self) -> usize {
        let files = files_in(&self.player.folder());
        let log = files.iter().find(|file| file.to_string_lossy().contains("game-")).unwrap();
        std::fs::read_to_string(log).unwrap().lines().filter(|line| !line.contains("\"rest\"")).count()
    }

    /// Does one thing a few seconds later, and records it.
    fn act(&mut self, deed: &Deed, act: impl FnOnce(&mut Player) -> &mut Player) {
        if self.player.facts().solved {
            return;
        }
        let (board, moves) = (self.board(), self.moves_made());
        act(self.player.wait(3));
        if self.moves_made() == moves {
            return;
        }
        let second = self.player.facts().elapsed_ms / 1000;
        let waited = second - std::mem::replace(&mut self.last_move_second, second);
        match deed {
            Deed::Undo => self.undone.push(std::mem::replace(&mut self.standing, self.earlier.pop().unwrap())),
            Deed::Redo => self.earlier.push(std::mem::replace(&mut self.standing, self.undone.pop().unwrap())),
            _ => {
                self.earlier.push(self.standing.clone());
                self.undone.clear();
            }
        }
        match deed {
            Deed::Undo | Deed::Redo => {}
            Deed::Checkpoint => self.standing.first_press_since_checkpoint = Some(self.presses.len()),
            Deed::Keep | Deed::Restart => self.standing.first_press_since_checkpoint = None,
            Deed::GoBack => {
                let trial = self.standing.first_press_since_checkpoint.unwrap()..self.presses.len();
                self.standing.taken_back.extend(trial.clone());
                self.ever_taken_back.extend(trial);
            }
            _ => {
                let is_new = |&(square, digit): &(usize, i32)| digit != 0 && digit != board[square];
                let digits: Vec<(usize, i32)> = self.board().into_iter().enumerate().filter(is_new).collect();
                if matches!(deed, Deed::Hint) {
                    self.hinted.extend(digits.iter().map(|&(square, _)| square));
                }
                self.standing.presses.insert(self.presses.len());
                self.presses.push(Press { board, digits, hinted: self.hinted.clone(), second, waited });
            }
        }
    }

    fn send(&mut self, deed: &Deed, command: Command) {
        self.act(deed, |player| player.send(command));
    }

    fn on_square(&mut self, deed: &Deed, square: usize, command: Command) {
        self.act(deed, |player| player.send(Command::Select(square as i32)).send(command));
    }

    fn note(&mut self, deed: &Deed, square: usize, digit: usize) {
        self.player.send(Command::ToggleNotes);
        self.on_square(deed, square, Command::Digit(digit as i32));
        self.player.send(Command::ToggleNotes);
    }

    fn unsolved_squares(&self) -> Vec<usize> {
        let board = self.board();
        (0..board.len()).filter(|&square| board[square] != self.answer[square]).collect()
    }

    fn play(&mut self, deed: &Deed) {
        let (size, squares) = (self.size(), self.answer.len());
        if self.player.facts().solved {
            return;
        }
        match deed {
            Deed::Right(square) => {
                let square = *square.get(&self.unsolved_squares());
                self.on_square(deed, square, Command::Digit(self.answer[square]));
            }
            Deed::Any(square, digit) => {
                self.on_square(deed, square.index(squares), Command::Digit(digit.index(size) as i32 + 1))
            }
            Deed::Note(square, digit) => self.note(deed, square.index(squares), digit.index(size) + 1),
            Deed::SlowNotes(first) => {
                for square in self.unsolved_squares().into_iter().cycle().skip(first.index(squares)).take(12) {
                    self.note(deed, square, square % size + 1);
                }
            }
            Deed::Think => _ = self.player.wait(70),
            Deed::Erase(square) => self.on_square(deed, square.index(squares), Command::Erase),
            Deed::FillNotes => self.send(deed, Command::FillNotes),
            Deed::LoneNotes { is_undone } => {
                if self.player.facts().notes.iter().any(|notes| notes.len() == 1) {
                    self.act(deed, |player| player.press("Tools").press("Enter lone notes"));
                }
                if *is_undone {
                    self.play(&Deed::Undo);
                }
            }
            Deed::Undo => self.send(deed, Command::Undo),
            Deed::Redo => self.send(deed, Command::Redo),
            Deed::Checkpoint => self.send(deed, Command::Checkpoint),
            Deed::GoBack => self.send(deed, Command::GoBack),
            Deed::Keep => self.send(deed, Command::Keep),
            Deed::Restart => self.send(deed, Command::Restart),
            Deed::Reveal(square) => {
                let square = square.index(squares);
                self.hinted.insert(square);
                self.act(deed, |player| player.send(Command::Select(square as i32)).press("Reveal square"));
            }
            Deed::Hint => self.follow_a_hint(),
            Deed::Tidy => self.tidy(),
            // The time is safe once the timer has stopped.
            Deed::Relaunch => _ = self.player.adapt(|phone| phone.active = false).relaunch(),
        }
    }

    fn tidy(&mut self) {
        for square in self.unsolved_squares() {
            if self.board()[square] != 0 {
                self.on_square(&Deed::Tidy, square, Command::Erase);
            }
        }
        self.send(&Deed::Tidy, Command::ClearNotes);
    }

    /// To its very end, on a board with no mistake for it to talk about.
    fn follow_a_hint(&mut self) {
        self.tidy();
        loop {
            let steps_left = self.player.send(Command::Hint).send(Command::Hint).facts().hint_steps;
            self.send(&Deed::Hint, Command::Hint);
            if steps_left <= 1 || self.player.facts().solved {
                return;
            }
        }
    }

    fn is_tried(&self, press: usize) -> bool {
        let is_undone = !self.standing.presses.contains(&press);
        self.standing.taken_back.contains(&press) || is_undone && self.ever_taken_back.contains(&press)
    }

    /// Checks that the review lists just the digits that were entered, each with a true verdict.
    fn check_digits(&self, review: &[ReviewedDigit]) -> Vec<Line<'_>> {
        let mut review = review.iter();
        let mut lines = vec![];
        for (number, press) in self.presses.iter().enumerate() {
            let mut digits = press.digits.clone();
            let mut count = digits.len();
            if count > 1 && !self.standing.presses.contains(&number) {
                digits.retain(|&(square, digit)| digit != self.answer[square]);
                count = digits.len().min(1);
            }
            for place in 0..count {
                let listed = review.next().expect("a digit is missing");
                let (square, digit) = (listed.square as usize, listed.digit);
                let found = digits.iter().position(|&entered| entered == (square, digit));
                digits.remove(found.unwrap_or_else(|| panic!("{listed:?} is not among {:?}", press.digits)));
                let verdicts: &[Verdict] = if self.is_tried(number) {
                    &[Verdict::Tried]
                } else if digit != self.answer[square] {
                    &[Verdict::Wrong]
                } else if press.hinted.contains(&square) {
                    &[Verdict::Hinted]
                } else if self.is_last_in_its_row(press, square) {
                    &[Verdict::Follows]
                } else {
                    &[Verdict::Follows, Verdict::Leap]
                };
                assert!(verdicts.contains(&listed.verdict), "{listed:?} at {} is not {verdicts:?}", press.second);
                assert_eq!(listed.technique.is_some(), listed.verdict == Verdict::Follows);
                let (verdict, technique) = (listed.verdict, listed.technique.clone());
                lines.push(Line { press, square, digit, verdict, technique, is_first_of_press: place == 0 });
            }
        }
        assert_eq!(review.next(), None);
        lines
    }

    fn is_last_in_its_row(&self, press: &Press, square: usize) -> bool {
        let start = square - square % self.size();
        (start..start + self.size()).all(|other| other == square || press.board[other] == self.answer[other])
    }

    fn check_totals(&self, lines: &[Line]) {
        let board = self.board();
        let kind = |square: usize| {
            let own = || lines.iter().filter(move |line| line.square == square);
            if own().any(|line| line.verdict == Verdict::Wrong) {
                "Wrong"
            } else if board[square] == 0 {
                "Empty"
            } else if own().any(|line| line.press.hinted.contains(&square)) {
                "Hinted"
            } else {
                "Alone"
            }
        };
        let count = |label: &str| (0..board.len()).filter(|&square| kind(square) == label).count();
        let labels =
            ["Alone", "Hinted", "Wrong", "Empty"].into_iter().filter(|&label| label != "Empty" || count(label) > 0);
        let expected: Vec<String> = labels.map(|label| format!("{label}: {}", count(label))).collect();
        assert_eq!(self.player.figures(), expected);
    }

    /// The title, the body and the time of each key moment. The time is on the moment's own page.
    fn moments(&mut self) -> Vec<(String, String, String)> {
        let mut rows: Vec<_> = self.player.page().blocks().iter().filter_map(|block| block.row().cloned()).collect();
        rows.pop();
        let mut moments = vec![];
        for row in rows {
            let heading = self.player.send(Action::Press { id: row.control.id }).panel().title.clone();
            moments.push((row.control.text, row.body, heading.rsplit(' ').next().unwrap().to_owned()));
            self.player.back();
        }
        moments
    }

    fn check_moments(&self, moments: &[(String, String, String)], lines: &[Line]) {
        let place = |line: &Line| {
            format!("{} in row {}, column {}", line.digit, line.square / self.size() + 1, line.square % self.size() + 1)
        };
        let first = |verdict: Verdict| lines.iter().find(|line| line.verdict == verdict);
        let titled = |title: &str| moments.iter().find(|moment| moment.0 == title).map(|moment| moment.1.clone());
        assert_eq!(titled("First mistake"), first(Verdict::Wrong).map(place));
        for (title, body, time) in moments {
            let is_true_of = |(index, line): (usize, &Line)| match title.as_str() {
                "First mistake" => first(Verdict::Wrong).is_some_and(|first| std::ptr::eq(first, line)),
                "Tried and taken back" => line.verdict == Verdict::Tried && *body == place(line),
                "A hint" => line.verdict == Verdict::Hinted,
                "A leap" => line.verdict == Verdict::Leap,
                "A long pause" => line.press.waited >= 20 && body.starts_with(&clock(line.press.waited)),
                "Your best find" | "Well found" => {
                    let is_first_try = lines[..index].iter().all(|earlier| earlier.square != line.square);
                    line.verdict == Verdict::Follows
                        && is_first_try
                        && line.is_first_of_press
                        && self.could_be_easiest(line)
                }
                other => panic!("no moment is called {other}"),
            };
            let mut at_that_time = lines.iter().enumerate().filter(|(_, line)| clock(line.press.second) == *time);
            assert!(at_that_time.any(is_true_of), "{title}: {body}, at {time}");
        }

        let waits: Vec<i64> =
            lines.iter().filter(|line| line.is_first_of_press).map(|line| line.press.waited).collect();
        let longest = waits.iter().copied().max().unwrap_or(0);
        if longest >= 70 && 3 * waits.iter().filter(|&&wait| wait >= 20).count() < waits.len() {
            let is_shown = |line: &Line| moments.iter().any(|moment| moment.2 == clock(line.press.second));
            assert!(lines.iter().any(|line| line.press.waited == longest && is_shown(line)), "{moments:?}");
        }
    }

    /// While a single square is still open, nothing that takes more than a glance is the easiest way forward.
    fn could_be_easiest(&self, line: &Line) -> bool {
        let cages = parse_puzzle(&self.player.facts().code.unwrap()).unwrap().cages;
        let mut singles = cages.iter().filter(|cage| cage.squares.len() == 1).map(|cage| cage.squares[0] as usize);
        let is_a_glance = matches!(line.technique.as_deref(), Some("single_square" | "last_square" | "only_digit"));
        is_a_glance || singles.all(|square| line.press.board[square] == self.answer[square])
    }

    /// With the review open.
    fn check_review(&mut self) {
        let review = self.player.facts().review;
        let moments = self.moments();
        let lines = self.check_digits(&review);
        if !lines.is_empty() {
            self.check_totals(&lines);
            self.check_moments(&moments, &lines);
            assert!(
                lines.len() == 1
                    || self.player.rows().last().unwrap().ends_with(&format!("all {} digits", lines.len()))
            );
        }
        self.player.back();
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 200, ..seeded(48) })]

    #[test]
    fn every_line_of_a_review_is_true(
        (seed, size, hides_signs) in (0..1000_i64, 4..=5_i32, prop::bool::weighted(0.25)),
        deeds in prop::collection::vec(any_deed(), 10..70),
        ending in prop::collection::vec(any::<Index>(), 25),
    ) {
        let mut variations = Variations::default();
        variations.hide_signs = hides_signs;
        let level = if size == 4 { Level::Easy } else { Level::Medium };
        let mut game = Watched::on(&puzzle_to_order(level, Some(size), "+-x/", variations, Some(seed)).unwrap().code);
        for deed in &deeds {
            game.play(deed);
        }
        game.player.send(Command::Review);
        game.check_review();

        for square in ending {
            game.play(&Deed::Right(square));
        }
        game.player.send(Command::Review);
        game.check_review();
        // This one is read from the file of the win's moves.
        game.player.relaunch().press("Review");
        game.check_review();
    }
}

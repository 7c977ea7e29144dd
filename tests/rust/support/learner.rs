//! Someone working through Learn.

use calcudoku::terminal::Command;
use calcudoku::{Action, Block, explain_puzzle};

use super::player::Player;
use super::readers::{ReadBlock, ReadPage, ReadStage};

pub const CHAPTERS: [&str; 6] =
    ["First steps", "On to Easy", "Bigger grids", "On to Medium", "Hard and Expert", "Master and beyond"];

/// In place of a key's square, this makes its digit the index of a quiz's choice.
const A_CHOICE: i32 = -1;

impl Player {
    /// From any page.
    pub fn open_chapter(&mut self, chapter: &str) -> &mut Self {
        while self.page().id != "home" {
            self.back();
        }
        self.press("Learn").press(chapter)
    }

    /// Each stop of the open chapter, as its spoken label.
    pub fn stops(&self) -> Vec<String> {
        self.page().blocks().iter().filter_map(|block| Some(block.row()?.control.spoken.clone())).collect()
    }

    /// The Skills page, with its headings. From any page.
    pub fn skills(&mut self) -> Vec<String> {
        let blocks = self.open_chapter("First steps").back().press("Your skills").page().blocks();
        let line =
            |block: &Block| block.heading().map(str::to_owned).or_else(|| Some(block.row()?.control.spoken.clone()));
        blocks.iter().filter_map(line).collect()
    }

    /// Each figure on the page, as it is spoken.
    pub fn figures(&self) -> Vec<String> {
        let rows = self.page().blocks().iter().filter_map(ReadBlock::figures);
        rows.flatten().map(|figure| figure.spoken.clone()).collect()
    }

    pub fn next_thing(&self) -> String {
        self.controls().iter().find_map(|control| control.spoken.strip_prefix("Next: ")).unwrap().to_owned()
    }

    /// Enters the digits in the order that `explain` finds them, with no hint.
    pub fn reason_it_out(&mut self) -> &mut Self {
        self.enter_digits_by_reason().see_the_win()
    }

    /// The same, but it stops on the solved board.
    pub fn enter_digits_by_reason(&mut self) -> &mut Self {
        for place in explain_puzzle(&self.facts().code.unwrap()).unwrap().steps.iter().flat_map(|step| &step.places) {
            self.send(Command::Select(place.square)).play(&place.digit.to_string());
        }
        self
    }

    pub fn win_by_hints(&mut self) -> &mut Self {
        while !self.facts().solved {
            self.send(Command::Hint);
        }
        self
    }

    pub fn is_on_a_quiz(&self) -> bool {
        self.page().id == "quiz"
    }

    /// Presses the panel's button with this index.
    pub fn choose(&mut self, index: usize) -> &mut Self {
        self.send(Action::Press { id: self.panel().buttons[index].id.clone() })
    }

    /// Tries a quiz's choices in turn, and returns the index of the right one.
    pub fn find_right_choice(&mut self) -> usize {
        (0..3).find(|&index| self.choose(index).panel().title != "Not quite").unwrap()
    }

    /// By Hint, or in a quiz by trying each choice.
    pub fn finish_exercise_by_hint(&mut self) -> &mut Self {
        if self.is_on_a_quiz() {
            self.find_right_choice();
            return self;
        }
        let apply = self.press("Hint").panel().buttons.last().unwrap().id.clone();
        self.send(Action::Press { id: apply })
    }

    /// What each square of a page's own board says first: its digit, its notes or that it is empty.
    pub fn contents(&self) -> Vec<String> {
        self.stage().squares().iter().map(|tile| tile.control.spoken.split('.').next().unwrap().to_owned()).collect()
    }

    /// The keys that do the open exercise, which are read off a twin that does it by Hint. `way_in` opens the same one there.
    pub fn keys_for(way_in: &dyn Fn(&mut Self)) -> Vec<(i32, i32)> {
        let mut twin = Self::new();
        way_in(&mut twin);
        if twin.is_on_a_quiz() {
            return vec![(A_CHOICE, twin.find_right_choice() as i32)];
        }
        let digits = |text: &String| {
            text.chars().filter_map(|digit| digit.to_digit(10)).map(|digit| digit as i32).collect::<Vec<_>>()
        };
        let wants_a_digit = twin.stage().line.contains("Enter the digit");
        let (before, after) = (twin.contents(), twin.finish_exercise_by_hint().contents());
        let mut keys = vec![];
        for (square, (old, new)) in (0..).zip(before.iter().zip(&after)) {
            if wants_a_digit {
                keys.extend(new.parse::<i32>().ok().filter(|_| old != new).map(|digit| (square, digit)));
            } else {
                keys.extend(
                    (1..=9)
                        .filter(|digit| digits(old).contains(digit) != digits(new).contains(digit))
                        .map(|digit| (square, digit)),
                );
            }
        }
        keys
    }

    pub fn press_keys(&mut self, keys: &[(i32, i32)]) -> &mut Self {
        for &(square, digit) in keys {
            if square == A_CHOICE {
                self.choose(digit as usize);
            } else {
                self.send(Command::Select(square)).send(Command::Digit(digit));
            }
        }
        self
    }

    /// A new player who has taken `way_in` to practice, and done so many exercises alone.
    pub fn having_practised(way_in: &dyn Fn(&mut Self), count: usize) -> Self {
        let mut done: Vec<Vec<(i32, i32)>> = vec![];
        let replay = |player: &mut Self, done: &[Vec<(i32, i32)>]| {
            way_in(player);
            for keys in done {
                player.press_keys(keys).press("Another");
            }
        };
        for _ in 0..count {
            done.push(Self::keys_for(&|twin| replay(twin, &done)));
        }
        let (mut player, last) = (Self::new(), done.pop().unwrap());
        replay(&mut player, &done);
        player.press_keys(&last);
        player
    }
}

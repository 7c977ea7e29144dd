//! Holds the digits, the totals and the key moments of a review to the record.

use calcudoku::Technique;
use calcudoku::terminal::{ReviewedDigit, Verdict};
use calcudoku::{Action, parse_puzzle};

use super::record::{Press, WatchedGame};
use crate::support::readers::{ReadBlock, ReadPage};

/// One digit of the review, beside what really happened.
struct Line<'a> {
    press: &'a Press,
    square: usize,
    digit: i32,
    verdict: Verdict,
    technique: Option<Technique>,
    is_first_of_press: bool,
}

/// A key moment, as the review shows it.
#[derive(Debug)]
struct ShownMoment {
    title: String,
    body: String,
    /// The time on the timer, which is on the moment's own page.
    time: String,
}

fn clock(seconds: i64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl WatchedGame {
    /// Checks that the review lists just the digits that were entered, each with a true verdict.
    fn check_digits(&self, review: &[ReviewedDigit]) -> Vec<Line<'_>> {
        let mut review = review.iter();
        let mut lines = vec![];
        for (number, press) in self.presses.iter().enumerate() {
            let mut digits = press.digits.clone();
            let mut count = digits.len();
            if count > 1 && self.is_undone(number) {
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
                let (verdict, technique) = (listed.verdict, listed.technique);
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

    /// Opens each key moment, and notes what it says.
    fn moments(&mut self) -> Vec<ShownMoment> {
        let mut rows: Vec<_> = self.player.page().blocks().iter().filter_map(|block| block.row().cloned()).collect();
        rows.pop();
        let mut moments = vec![];
        for row in rows {
            let heading = self.player.send(Action::Press { id: row.control.id }).panel().title.clone();
            let time = heading.rsplit(' ').next().unwrap().to_owned();
            moments.push(ShownMoment { title: row.control.text, body: row.body, time });
            self.player.back();
        }
        moments
    }

    fn check_moments(&self, moments: &[ShownMoment], lines: &[Line]) {
        let place = |line: &Line| {
            format!("{} in row {}, column {}", line.digit, line.square / self.size() + 1, line.square % self.size() + 1)
        };
        let first = |verdict: Verdict| lines.iter().find(|line| line.verdict == verdict);
        let titled =
            |title: &str| moments.iter().find(|moment| moment.title == title).map(|moment| moment.body.clone());
        assert_eq!(titled("First mistake"), first(Verdict::Wrong).map(place));
        for ShownMoment { title, body, time } in moments {
            let is_true_of = |(index, line): (usize, &Line)| match title.as_str() {
                "First mistake" => first(Verdict::Wrong).is_some_and(|first| std::ptr::eq(first, line)),
                "Tried and taken back" => line.verdict == Verdict::Tried && *body == place(line),
                "A hint" => line.verdict == Verdict::Hinted,
                "A jump ahead" => line.verdict == Verdict::Leap,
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
            let is_shown = |line: &Line| moments.iter().any(|moment| moment.time == clock(line.press.second));
            assert!(lines.iter().any(|line| line.press.waited == longest && is_shown(line)), "{moments:?}");
        }
    }

    /// While a single square is still open, nothing that takes more than a glance is the easiest way forward.
    fn could_be_easiest(&self, line: &Line) -> bool {
        let cages = parse_puzzle(&self.player.facts().code.unwrap()).unwrap().cages;
        let mut singles = cages.iter().filter(|cage| cage.squares.len() == 1).map(|cage| cage.squares[0] as usize);
        let is_a_glance =
            matches!(line.technique, Some(Technique::SingleSquare | Technique::LastSquare | Technique::OnlyDigit));
        is_a_glance || singles.all(|square| line.press.board[square] == self.answer[square])
    }

    /// Checks all of the review, which must be open, and then closes it.
    pub fn check_review(&mut self) {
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

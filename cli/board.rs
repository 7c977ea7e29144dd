//! A board in box-drawing characters. Every state has a mark as well as a colour, since colours are dropped in a pipe.

use anstyle::{AnsiColor, Style};
use calcudoku::PuzzleInfo;
use calcudoku::terminal::GameFacts;

const RED: Style = AnsiColor::Red.on_default().bold();
const BLUE: Style = AnsiColor::Cyan.on_default().bold();
const BOLD: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();

/// A square's name, such as "b3".
pub fn square_name(square: i32, size: i32) -> String {
    format!("{}{}", char::from(b'a' + (square % size) as u8), square / size + 1)
}

/// Draws a puzzle with these digits in it. With no digits, it draws the puzzle alone.
pub fn of_digits(puzzle: &PuzzleInfo, digits: &str) -> String {
    of_game(puzzle, &GameFacts { digits: digits.into(), ..GameFacts::default() })
}

/// Draws a game as it stands, with its notes, its selection and its marks.
pub fn of_game(puzzle: &PuzzleInfo, facts: &GameFacts) -> String {
    let size = puzzle.size;
    let longest_clue = puzzle.cages.iter().map(|cage| cage.target.to_string().len() + 2).max().unwrap_or(0);
    let most_notes = facts.notes.iter().map(Vec::len).max().unwrap_or(0);
    // The width is odd, so that a digit sits in the middle.
    let board = Board { puzzle, facts, width: longest_clue.max(most_notes + 2).max(5) | 1 };

    let mut lines = vec![board.column_labels('a')];
    for row in 0..size {
        lines.push(board.rule(row));
        lines.push(board.cells(" ", row, |square| board.clue(square)));
        lines.push(board.cells(&(row + 1).to_string(), row, |square| board.content(square)));
    }
    // Squares are typed by their letters, but hints count the columns.
    lines.extend([board.rule(size), board.column_labels('1')]);
    lines.join("\n") + "\n"
}

struct Board<'a> {
    puzzle: &'a PuzzleInfo,
    facts: &'a GameFacts,
    width: usize,
}

impl Board<'_> {
    /// The index of the cage at a place, or `None` off the board.
    fn cage(&self, row: i32, column: i32) -> Option<usize> {
        let size = self.puzzle.size;
        if !(0..size).contains(&row) || !(0..size).contains(&column) {
            return None;
        }
        let square = row * size + column;
        self.puzzle.cages.iter().position(|cage| cage.squares.contains(&square))
    }

    fn is_wall_above(&self, row: i32, column: i32) -> bool {
        self.cage(row - 1, column) != self.cage(row, column)
    }

    fn is_wall_left_of(&self, row: i32, column: i32) -> bool {
        self.cage(row, column - 1) != self.cage(row, column)
    }

    fn column_labels(&self, first: char) -> String {
        let labels = (first..).take(self.puzzle.size as usize).map(|label| format!(" {label:^0$}", self.width));
        format!("  {}", labels.collect::<String>().trim_end())
    }

    /// The line above a row. Inside a cage it is left blank, which shows the cages best.
    fn rule(&self, row: i32) -> String {
        // Indexed by the walls that meet, as bits from the lowest: up, right, down and left.
        const JOINTS: [char; 16] = ['·', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];
        let mut rule = String::from("  ");
        for column in 0..=self.puzzle.size {
            let right = self.is_wall_above(row, column);
            let arms = [
                self.is_wall_left_of(row - 1, column),
                right,
                self.is_wall_left_of(row, column),
                self.is_wall_above(row, column - 1),
            ];
            rule.push(JOINTS[arms.iter().rev().fold(0, |index, &arm| 2 * index + usize::from(arm))]);
            rule += &if right { "━" } else { " " }.repeat(self.width);
        }
        rule.trim_end().into()
    }

    /// One line of text across a row, with `cell` giving what each square has on it.
    fn cells(&self, label: &str, row: i32, cell: impl Fn(i32) -> (Style, String)) -> String {
        let mut line = vec![format!("{label} ")];
        for column in 0..self.puzzle.size {
            let square = row * self.puzzle.size + column;
            let (style, text) = cell(square);
            let style = if self.is_bracketed(square) { style.invert() } else { style };
            let edge = if self.is_wall_left_of(row, column) { "┃".into() } else { format!("{FAINT}┊{FAINT:#}") };
            line.push(format!("{edge}{style}{text:0$}{style:#}", self.width));
        }
        line.concat() + "┃"
    }

    /// Whether a square is in brackets: it is selected or, while a hint is open, it is what the hint is about.
    fn is_bracketed(&self, square: i32) -> bool {
        if self.facts.hint_stage > 0 {
            self.facts.hint_subject.contains(&square)
        } else {
            self.facts.selected.contains(&square)
        }
    }

    fn clue(&self, square: i32) -> (Style, String) {
        let Some(cage) = self.puzzle.cages.iter().find(|cage| cage.squares.first() == Some(&square)) else {
            return (Style::new(), String::new());
        };
        let (style, mark) = match (self.facts.wrong_cages.contains(&square), self.facts.done_cages.contains(&square)) {
            (true, _) => (RED, "!"),
            (_, true) => (FAINT, ""),
            _ => (BOLD, ""),
        };
        (style, crate::words().with_own_signs(format!("{}{}{mark}", cage.target, cage.sign.symbol())))
    }

    fn content(&self, square: i32) -> (Style, String) {
        const SMALL: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];
        let notes = self.facts.notes.get(square as usize).into_iter().flatten();
        let (style, text) = match self.facts.digits.chars().nth(square as usize) {
            Some('0') | None => (Style::new(), notes.filter_map(|&note| SMALL.get(note as usize)).collect()),
            Some(digit) if self.facts.repeated.contains(&square) => (RED, format!(" {digit}!")),
            Some(digit) => (BLUE, digit.to_string()),
        };
        let (open, close) = if self.is_bracketed(square) {
            ('[', ']')
        } else if self.facts.hint_cites.contains(&square) {
            ('‹', '›')
        } else {
            (' ', ' ')
        };
        (style, format!("{open}{text:^0$}{close}", self.width - 2))
    }
}

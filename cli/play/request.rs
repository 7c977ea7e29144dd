//! Reads what a player types.

use calcudoku::Level;
use calcudoku::terminal::Command;
use clap::ValueEnum;

use crate::{LevelName, words};

/// What is left of a line. It gives its words one at a time.
pub struct Rest<'a>(pub &'a str);

impl<'a> Iterator for Rest<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let text = self.0.trim_start();
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        self.0 = rest;
        Some(word).filter(|word| !word.is_empty())
    }
}

impl Rest<'_> {
    /// Takes all the rest as a file's name, with its spaces and its case.
    fn file(&mut self, verb: &str) -> Result<String, String> {
        let file = std::mem::take(&mut self.0).trim();
        if file.is_empty() { Err(words().needs_a_file(verb)) } else { Ok(file.into()) }
    }
}

/// What one word, with what follows it, asks for.
pub enum Request {
    Run(Command),
    Export(String),
    Import(String),
    Quit,
}

/// Reads the request that starts with `word`, taking from `rest` what it needs. `size` is that of the current board.
pub fn read(word: &str, rest: &mut Rest, size: Option<i32>) -> Result<Request, String> {
    let word = word.to_lowercase();
    Ok(Request::Run(match word.as_str() {
        "quit" => return Ok(Request::Quit),
        "new" => Command::NewGame(level(&word, rest.next())?),
        "export" => return rest.file(&word).map(Request::Export),
        "import" => return rest.file(&word).map(Request::Import),
        "daily" => Command::Daily { level: level(&word, rest.next())?, date: rest.next().unwrap_or_default().into() },
        "resume" => Command::Resume(level(&word, rest.next())?),
        "load" => Command::Load(rest.next().ok_or_else(|| words().needs_a_code())?.into()),
        "notes" => Command::ToggleNotes,
        "erase" => Command::Erase,
        "undo" => Command::Undo,
        "redo" => Command::Redo,
        "restart" => Command::Restart,
        "fill" => Command::FillNotes,
        "clear" => Command::ClearNotes,
        "drag" => match rest.map(|name| square(&name.to_lowercase(), size)).collect::<Result<Vec<i32>, String>>()? {
            squares if squares.is_empty() => return Err(words().needs_squares()),
            squares => Command::Drag(squares),
        },
        "hint" => Command::Hint,
        "why" => {
            let (name, digit) = rest
                .next()
                .zip(rest.next().and_then(|digit| digit.parse().ok()))
                .ok_or_else(|| words().needs_a_square_and_digit())?;
            Command::WhyNot { square: square(&name.to_lowercase(), size)?, digit }
        }
        "review" => Command::Review,
        "checkpoint" => Command::Checkpoint,
        "back" => Command::GoBack,
        "keep" => Command::Keep,
        "pause" => Command::Pause,
        "continue" => Command::Unpause,
        "help" => Command::Help,
        _ if word.bytes().all(|byte| byte.is_ascii_digit()) => Command::Digit(word.parse().unwrap_or(i32::MAX)),
        _ => Command::Select(square(&word, size)?),
    }))
}

fn level(verb: &str, word: Option<&str>) -> Result<Level, String> {
    let word = word.ok_or_else(|| words().needs_a_level(verb))?;
    let name = LevelName::from_str(word, true);
    name.map(Level::from).map_err(|_| words().not_a_level(word))
}

/// The number of the square with a name such as `b3`.
fn square(word: &str, size: Option<i32>) -> Result<i32, String> {
    let (column, row) = match word.as_bytes() {
        [letter @ b'a'..=b'z', digits @ ..] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) => {
            (i32::from(letter - b'a'), word[1..].parse::<i32>().unwrap_or(0) - 1)
        }
        _ => return Err(words().unknown_word(word)),
    };
    // With no board any square will do: the game says that there is none.
    let Some(size) = size else { return Ok(0) };
    let last = char::from(b'a' + size as u8 - 1);
    let is_on_board = column < size && (0..size).contains(&row);
    if is_on_board { Ok(row * size + column) } else { Err(words().off_the_board(word, &format!("{last}{size}"))) }
}

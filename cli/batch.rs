//! Works through the puzzles given to `solve`, `explain` or `print`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use calcudoku::terminal::{JoinedLine, Joiner, LARGEST_TEXT, could_end_a_code, holds_code};
use calcudoku::{PuzzleError, parse_puzzle};
use same_file::Handle;

use crate::failure::{BAD_INPUT, Failure, OUT_OF_BUDGET, complain};
use crate::input::{Lines, decoded};
use crate::words;

/// How many lines above a list may be its title. More could be a typed puzzle, which must not be passed over in silence.
const MOST_TITLE_LINES: usize = 2;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[arg(help = words().about_input())]
    input: Option<PathBuf>,
}

impl Options {
    fn path(&self) -> Option<&Path> {
        self.input.as_deref().filter(|&path| path != Path::new("-"))
    }

    /// Whether a file is the input, under any name or as standard input.
    pub fn reads(&self, file: &Path) -> bool {
        let input = || match self.path() {
            Some(path) if path.is_file() => Handle::from_path(path).ok(),
            Some(_) => None,
            None => Handle::stdin().ok(),
        };
        file.is_file() && Handle::from_path(file).is_ok_and(|file| Some(file) == input())
    }
}

/// Does `work` on each puzzle of the input, shows each result, and returns the exit status. `show` returns how many answers
/// there are, with `None` for a puzzle that ran out of budget.
pub fn run<T>(
    options: &Options,
    work: impl Fn(&str) -> Result<T, PuzzleError>,
    mut show: impl FnMut(T) -> Result<Option<i32>, Failure>,
) -> Result<u8, Failure> {
    let mut do_puzzle = |text: &str| match work(text) {
        Ok(result) => Ok(Ok(if show(result)?.is_none() { OUT_OF_BUDGET } else { 0 })),
        Err(error) => Ok(Err(error.to_string())),
    };
    match options.path() {
        None => Batch::new(&words().standard_input(), &mut do_puzzle).read(io::stdin(), true),
        Some(path) if path.exists() => {
            let name = path.display().to_string();
            let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
            Batch::new(&name, &mut do_puzzle).read(file, !path.is_file())
        }
        Some(code) => {
            let code = code.to_string_lossy();
            let status = do_puzzle(&code)?;
            if let Some(remark) = words().remark_on(&code) {
                complain(&remark);
            }
            status.map_err(|reason| Failure::BadInput(words().neither_file_nor_puzzle(&code, &reason)))
        }
    }
}

fn unreadable(name: &str, error: &io::Error) -> Failure {
    Failure::BadInput(words().cannot_read(name, &error.to_string()))
}

/// Works on one puzzle's text, and returns its exit status or why it is not a puzzle.
type PuzzleJob<'a> = dyn FnMut(&str) -> Result<Result<u8, String>, Failure> + 'a;

/// One input, as it is read.
///
/// What the input is shows only as it comes. With no code it is a typed puzzle, and with one it is a message, so its lines
/// are held back until a second code makes it a list. From then on each line is done as it comes.
struct Batch<'a> {
    name: &'a str,
    do_puzzle: &'a mut PuzzleJob<'a>,
    /// `None` once this is known to be a list.
    held: Option<HeldLines>,
    follows_a_code: bool,
    status: u8,
    has_bad_line: bool,
}

/// The lines of an input that may yet turn out to be one puzzle.
#[derive(Default)]
struct HeldLines {
    /// The lines so far. A code that was broken is on its first line, and the rest of its lines are blank.
    text: String,
    lines: usize,
    code: Option<JoinedLine>,
    /// The code has had its answer already.
    is_answered: bool,
}

impl<'a> Batch<'a> {
    fn new(name: &'a str, do_puzzle: &'a mut PuzzleJob<'a>) -> Self {
        Self {
            name,
            do_puzzle,
            held: Some(HeldLines::default()),
            follows_a_code: false,
            status: 0,
            has_bad_line: false,
        }
    }

    /// Works through the whole input. `is_live` says that a person or a program may be waiting for one answer before sending more.
    fn read(mut self, source: impl Read, is_live: bool) -> Result<u8, Failure> {
        let name = self.name;
        let mut lines = Lines::of(decoded(source).map_err(|error| unreadable(name, &error))?);
        let mut joiner = Joiner::default();
        for number in 1.. {
            match lines.read().map_err(|error| unreadable(name, &error))? {
                None => break,
                Some(Ok(line)) => self.take_all(joiner.push(number, line))?,
                Some(Err(too_long)) => {
                    self.take_all(joiner.finish())?;
                    self.become_list()?;
                    self.refuse(number, &too_long.to_string());
                }
            }
            if is_live && lines.has_caught_up() {
                if joiner.holds_whole_code() {
                    self.take_all(joiner.finish())?;
                }
                self.answer_the_message_so_far()?;
            }
        }
        self.take_all(joiner.finish())?;
        match self.held.take() {
            Some(HeldLines { text, code: None, .. }) => return self.work_on_typed(&text),
            Some(HeldLines { text, code: Some(code), is_answered, .. }) => {
                self.work_on_message(&text, &code, is_answered)?
            }
            None => {}
        }
        // A bad line outranks a puzzle that ran out of budget.
        Ok(if self.has_bad_line { BAD_INPUT } else { self.status })
    }

    fn take_all(&mut self, lines: Vec<JoinedLine>) -> Result<(), Failure> {
        lines.into_iter().try_for_each(|line| self.take(line))
    }

    /// Holds a line back, or works on it if the input is a list.
    fn take(&mut self, line: JoinedLine) -> Result<(), Failure> {
        if let Some(held) = &mut self.held {
            let is_code = holds_code(&line.text);
            let is_too_long = held.text.len() > LARGEST_TEXT;
            if is_too_long && held.code.is_none() && !is_code {
                return Err(Failure::BadInput(words().in_file(self.name, &words().no_puzzle())));
            }
            let is_second_code = is_code && held.code.is_some();
            if !is_too_long && !is_second_code {
                held.text.extend((held.lines + 1..line.number).map(|_| '\n'));
                held.text.extend([&line.text, "\n"]);
                held.lines = line.number;
                if is_code {
                    held.code = Some(line);
                }
                return Ok(());
            }
            self.become_list()?;
        }
        self.work_on(line.number, &line.text)
    }

    /// Answers the one code so far, since whoever sent it may be waiting.
    fn answer_the_message_so_far(&mut self) -> Result<(), Failure> {
        let Some(held) = self.held.as_mut().filter(|held| !held.is_answered) else { return Ok(()) };
        let Some(code) = held.code.clone().filter(|code| fault_beside(code, &held.text).is_none()) else {
            return Ok(());
        };
        held.is_answered = true;
        self.work_on(code.number, &code.text)
    }

    fn work_on_message(&mut self, text: &str, code: &JoinedLine, is_answered: bool) -> Result<(), Failure> {
        match fault_beside(code, text) {
            Some(fault) => Err(Failure::BadInput(words().in_file(self.name, &fault.to_string()))),
            None if is_answered => Ok(()),
            None => self.work_on(code.number, &code.text),
        }
    }

    fn work_on_typed(&mut self, text: &str) -> Result<u8, Failure> {
        let name = self.name;
        if text.trim().is_empty() {
            return Err(Failure::BadInput(words().in_file(name, &words().file_is_empty())));
        }
        let status = (self.do_puzzle)(text)?.map_err(|reason| {
            Failure::BadInput(if text.trim().contains('\n') {
                words().in_file(name, &reason)
            } else {
                words().on_line_of_file(name, text.trim_end().lines().count() as u64, &reason)
            })
        });
        if let Some(remark) = words().remark_on(text) {
            complain(&words().in_file(name, &remark));
        }
        status
    }

    /// Does the lines that were held back, except a title.
    fn become_list(&mut self) -> Result<(), Failure> {
        let Some(held) = self.held.take() else { return Ok(()) };
        let first_code = held.code.map_or(0, |code| code.number);
        let above = (1..first_code).zip(held.text.lines()).filter(|(_, line)| !line.is_empty()).count();
        let start = if above <= MOST_TITLE_LINES { first_code } else { 0 };
        for (number, line) in (1..).zip(held.text.lines()) {
            if number == first_code && held.is_answered {
                self.follows_a_code = true;
            } else if number >= start {
                self.work_on(number, line)?;
            }
        }
        Ok(())
    }

    fn work_on(&mut self, number: usize, line: &str) -> Result<(), Failure> {
        // Such as a rule, or the separators that a spreadsheet saves for an empty row.
        if !line.contains(char::is_alphanumeric) {
            return Ok(());
        }
        let follows_a_code = std::mem::replace(&mut self.follows_a_code, holds_code(line));
        if follows_a_code && could_end_a_code(line) {
            self.refuse(number, &words().maybe_wrapped());
            return Ok(());
        }
        match (self.do_puzzle)(line)? {
            Ok(status) => self.status = self.status.max(status),
            Err(reason) => self.refuse(number, &reason),
        }
        Ok(())
    }

    fn refuse(&mut self, number: usize, reason: &str) {
        complain(&words().on_line_of_file(self.name, number as u64, reason));
        self.has_bad_line = true;
    }
}

/// What is wrong with a message whose code is sound, such as a second puzzle.
fn fault_beside(code: &JoinedLine, message: &str) -> Option<PuzzleError> {
    parse_puzzle(&code.text).ok()?;
    parse_puzzle(message).err()
}

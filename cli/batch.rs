//! Works through the puzzles given to `solve`, `explain` or `print`.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use calcudoku::PuzzleError;
use calcudoku::unstable::{LARGEST_TEXT, holds_code};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::{BAD_INPUT, Failure, OUT_OF_BUDGET, complain};
use crate::input::Lines;
use crate::words;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[arg(help = words().about_input())]
    input: Option<PathBuf>,
}

/// Returns the exit status. `show` returns how many answers there are, with `None` for a puzzle that ran out of budget.
pub fn run<T>(
    options: &Options,
    work: impl Fn(&str) -> Result<T, PuzzleError>,
    mut show: impl FnMut(T) -> Result<Option<i32>, Failure>,
) -> Result<u8, Failure> {
    let mut attempt = |text: &str| match work(text) {
        Ok(result) => Ok(Ok(if show(result)?.is_none() { OUT_OF_BUDGET } else { 0 })),
        Err(error) => Ok(Err(error.to_string())),
    };
    match options.input.as_deref().filter(|&path| path != Path::new("-")) {
        None => Batch::new(&words().standard_input(), &mut attempt).read(io::stdin()),
        Some(path) if path.exists() => {
            let name = path.display().to_string();
            let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
            Batch::new(&name, &mut attempt).read(file)
        }
        Some(code) => {
            let code = code.to_string_lossy();
            attempt(&code)?.map_err(|reason| Failure::BadInput(words().neither_file_nor_puzzle(&code, &reason)))
        }
    }
}

fn unreadable(name: &str, error: &io::Error) -> Failure {
    Failure::BadInput(words().cannot_read(name, &error.to_string()))
}

/// Works on one puzzle's text, and returns its exit status or why it is not a puzzle.
type Attempt<'a> = dyn FnMut(&str) -> Result<Result<u8, String>, Failure> + 'a;

/// Each code is done as soon as it is read. What the other lines are shows only later: with no code they are a typed
/// puzzle, with one they are the message around it, and with more they are the bad lines of a list.
struct Batch<'a> {
    name: &'a str,
    attempt: &'a mut Attempt<'a>,
    /// The lines so far, with those of codes left blank. `None` once this is known to be a list.
    held: Option<String>,
    codes: u64,
    status: u8,
    has_bad_line: bool,
}

impl<'a> Batch<'a> {
    fn new(name: &'a str, attempt: &'a mut Attempt<'a>) -> Self {
        Self { name, attempt, held: Some(String::new()), codes: 0, status: 0, has_bad_line: false }
    }

    fn read(mut self, source: impl Read) -> Result<u8, Failure> {
        let mut decoder = DecodeReaderBytesBuilder::new();
        let mut lines = Lines::of(BufReader::new(decoder.utf8_passthru(true).strip_bom(true).build(source)));
        for number in 1_u64.. {
            let Some(line) = lines.read().map_err(|error| unreadable(self.name, &error))? else { break };
            let is_code = line.as_deref().is_ok_and(holds_code);
            self.codes += u64::from(is_code);
            if self.codes > 1 || line.is_err() || self.held.as_ref().is_some_and(|held| held.len() > LARGEST_TEXT) {
                self.become_list()?;
            }
            match (line, &mut self.held) {
                (Err(too_long), _) => self.refuse(number, &too_long.to_string()),
                (Ok(line), None) => self.work_on(number, &line)?,
                (Ok(line), Some(held)) if !is_code => held.extend([&line, "\n"]),
                (Ok(line), Some(held)) => {
                    held.push('\n');
                    self.work_on(number, &line)?;
                }
            }
        }
        match self.held.take().filter(|held| self.codes == 0 && !held.trim().is_empty()) {
            Some(typed) => (self.attempt)(&typed)?.map_err(|reason| {
                Failure::BadInput(if typed.trim().contains('\n') {
                    words().in_file(self.name, &reason)
                } else {
                    words().on_line_of_file(self.name, typed.trim_end().lines().count() as u64, &reason)
                })
            }),
            // A bad line outranks a puzzle that ran out of budget.
            None => Ok(if self.has_bad_line { BAD_INPUT } else { self.status }),
        }
    }

    fn become_list(&mut self) -> Result<(), Failure> {
        let held = self.held.take().unwrap_or_default();
        (1..).zip(held.lines()).try_for_each(|(number, line)| self.work_on(number, line))
    }

    fn work_on(&mut self, number: u64, line: &str) -> Result<(), Failure> {
        // A spreadsheet saves an empty row as its separators.
        if !line.chars().all(|found| ",;\t ".contains(found)) {
            match (self.attempt)(line)? {
                Ok(status) => self.status = self.status.max(status),
                Err(reason) => self.refuse(number, &reason),
            }
        }
        Ok(())
    }

    fn refuse(&mut self, number: u64, reason: &str) {
        complain(&words().on_line_of_file(self.name, number, reason));
        self.has_bad_line = true;
    }
}

//! `calcudoku play`: the same game as on the phones, played by typing words.

mod files;
mod request;
mod show;

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use calcudoku::terminal::Command;
use calcudoku::{Action, Frame, Game, Host, Level, Surroundings, Update};
use fs4::{FileExt, TryLockError};

use crate::failure::Failure;
use crate::input::{Lines, TooLong};
use crate::words;
use request::{Request, Rest};

/// How long leaving waits for the study of a game just won. Most take far less, and a longer one is done at a later run.
const WAIT_FOR_STUDIES: Duration = Duration::from_millis(500);

/// A hint that would have more characters than this with its squares named is given in its shorter, written form.
const LONGEST_HINT_IN_JSON: usize = 200;

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = words().about_dir())]
    #[arg(long)]
    dir: Option<PathBuf>,
}

impl Options {
    pub fn or(self, other: Self) -> Self {
        Self { dir: self.dir.or(other.dir) }
    }
}

pub fn run(options: Options, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let folder = options.dir.or_else(|| Some(dirs::data_dir()?.join("calcudoku")));
    let folder = folder.ok_or_else(|| Failure::BadInput(words().no_data_folder()))?;
    if folder.to_str().is_none() {
        return Err(Failure::BadInput(words().name_not_utf_8(&folder.to_string_lossy())));
    }
    let _lock = lock(&folder)?;

    let mut terminal = Terminal {
        game: Game::open_on(Host::of_system(folder)),
        frame: Frame::default(),
        time: String::new(),
        messages: vec![],
        has_aside: false,
    };
    let wins_before = terminal.game.facts().games_solved;
    let utc_offset_minutes = jiff::ZonedDateTime::now().offset().seconds() / 60;
    let surroundings = Surroundings { utc_offset_minutes, ..Surroundings::default() };
    terminal.send(Action::Adapt { surroundings });
    terminal.run(Command::Unpause);
    let played = terminal.play(json, out);
    // Leaving, even by a closed pipe, stops the timer and flushes the save.
    terminal.send(Action::Adapt { surroundings: Surroundings { active: false, ..surroundings } });
    if terminal.game.facts().games_solved > wins_before {
        let _ = out.flush();
        terminal.game.finish_studies(WAIT_FOR_STUDIES);
    }
    played
}

/// Keeps a second `play` out of the folder until the lock is dropped. The folder itself is locked, so this works on a read-only disk and leaves no file behind.
/// Where there can be no lock, play goes on without one.
fn lock(folder: &Path) -> Result<Option<File>, Failure> {
    let _ = fs::create_dir_all(folder);
    let Ok(file) = File::open(folder).or_else(|_| File::create(folder.join("lock"))) else { return Ok(None) };
    match FileExt::try_lock(&file) {
        Err(TryLockError::WouldBlock) => Err(Failure::BadInput(words().already_playing(&folder.to_string_lossy()))),
        _ => Ok(Some(file)),
    }
}

/// Reads standard input on another thread, so that the game can tick while the player thinks. `None` is the end of the input.
fn read_in_background() -> mpsc::Receiver<io::Result<Option<Result<String, TooLong>>>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    std::thread::spawn(move || {
        let mut lines = Lines::of(io::stdin().lock());
        loop {
            let line = lines.read();
            let is_last = !matches!(line, Ok(Some(_)));
            if sender.send(line).is_err() || is_last {
                return;
            }
        }
    });
    receiver
}

/// The game, and what the terminal shows of it.
struct Terminal {
    game: Arc<Game>,
    frame: Frame,
    /// The timer's text.
    time: String,
    /// What there is to tell the player about the line being read.
    messages: Vec<String>,
    /// Whether How to play or a review is open. Either closes at the next word.
    has_aside: bool,
}

impl Terminal {
    fn play(&mut self, json: bool, out: &mut impl Write) -> Result<(), Failure> {
        if !json {
            if self.game.facts().code.is_none() {
                self.run(Command::NewGame(Level::Easy));
            }
            self.messages.push(words().known_words());
            self.show(json, out)?;
        }
        let lines = read_in_background();
        loop {
            if !json && io::stdin().is_terminal() {
                write!(out, "> ")?;
            }
            out.flush()?;
            // The game notes the time as it ticks, so that a kill during a long think loses none of it.
            let line = loop {
                match lines.recv_timeout(Duration::from_secs(1)) {
                    Err(RecvTimeoutError::Timeout) => self.send(Action::Tick),
                    received => break received.unwrap_or(Ok(None)),
                }
            };
            let line = line.map_err(|error| {
                Failure::BadInput(words().cannot_read(&words().standard_input(), &error.to_string()))
            })?;
            self.close_aside();
            self.send(Action::Tick);
            match line {
                None => return Ok(()),
                Some(Ok(line)) if self.obey(&line) => return Ok(()),
                Some(Ok(_)) => {}
                Some(Err(error)) => self.messages.push(words().nothing_was_done(&error.to_string())),
            }
            self.show(json, out)?;
        }
    }

    /// Carries out a line's words, up to the first that is wrong. Returns whether the line says to quit.
    fn obey(&mut self, line: &str) -> bool {
        let mut rest = Rest(line);
        while let Some(word) = rest.next() {
            self.close_aside();
            let squares = self.game.facts().digits.len();
            let size = if squares > 0 { Some(squares.isqrt() as i32) } else { None };
            let is_accepted = match request::read(word, &mut rest, size) {
                Ok(Request::Quit) => return true,
                Ok(Request::Export(file)) => self.export(&file).map(|()| true),
                Ok(Request::Import(file)) => self.import(&file),
                Ok(Request::Run(command)) => Ok(self.run_typed(command)),
                Err(message) => Err(message),
            };
            match is_accepted {
                Ok(true) => {}
                Ok(false) => break,
                Err(message) => {
                    self.messages.push(message);
                    break;
                }
            }
        }
        false
    }

    /// Runs a command that the player typed, and notes whether it opened a page to be closed at the next word.
    fn run_typed(&mut self, command: Command) -> bool {
        let opens_an_aside = matches!(command, Command::Help | Command::Review);
        let pages_before = self.frame.pages.len();
        if command == Command::Help {
            self.messages.push(words().known_words());
        }
        let is_accepted = self.run(command);
        self.has_aside = opens_an_aside && self.frame.pages.len() > pages_before;
        is_accepted
    }

    fn close_aside(&mut self) {
        if !self.has_aside {
            return;
        }
        self.has_aside = false;
        if let Some(page) = self.frame.pages.last() {
            self.send(Action::Back { page: page.id.clone() });
        }
    }

    /// Returns whether the command was accepted.
    fn run(&mut self, command: Command) -> bool {
        let reply = self.game.run(command);
        self.messages.extend(reply.complaint);
        self.follow(reply.update);
        !reply.is_rejected
    }

    fn send(&mut self, action: Action) {
        self.follow(self.game.send(action));
    }

    /// Keeps what an update shows. Printing a notice is as good as the player's OK, so that is pressed too.
    fn follow(&mut self, update: Update) {
        self.time = update.timer.map(|timer| timer.text).unwrap_or_default();
        if let Some(frame) = update.frame {
            self.frame = frame;
        }
        if let Some(notice) = self.frame.notice.take() {
            self.messages.push(notice.body);
            if let Some(button) = notice.buttons.into_iter().next() {
                self.game.send(Action::Press { id: button.id });
            }
        }
    }

    fn show(&mut self, json: bool, out: &mut impl Write) -> io::Result<()> {
        self.messages.dedup();
        let message = std::mem::take(&mut self.messages).join(" ");
        let facts = self.game.facts();
        match self.frame.pages.last() {
            Some(page) if !json => show::for_people(page, &facts, &self.time, &message, out),
            Some(page) if message.is_empty() => {
                let hint = page.stage().and_then(|stage| show::hint_message(stage, &facts, LONGEST_HINT_IN_JSON));
                show::as_json(&facts, &hint.unwrap_or_default(), out)
            }
            _ => show::as_json(&facts, &message, out),
        }
    }
}

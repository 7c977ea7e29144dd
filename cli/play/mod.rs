//! `calcudoku play`: the game through `Game.send`, as on the phones.

mod files;
mod request;
mod show;

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use calcudoku::{Action, Frame, Game, Level, Surroundings};
use fs4::{FileExt, TryLockError};

use crate::failure::Failure;
use crate::input::{Lines, TooLong};
use crate::words;
use request::{Request, Rest};

/// How long leaving waits for the study of a game just won. Most take far less, and a longer one is done at a later run.
const WAIT_FOR_STUDIES: Duration = Duration::from_millis(500);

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
    let name = folder.to_str().ok_or_else(|| Failure::BadInput(words().name_not_utf_8(&folder.to_string_lossy())))?;
    let _lock = lock(&folder)?;

    let mut terminal = Terminal {
        game: Game::open(name.into()),
        frame: Frame::default(),
        time: String::new(),
        messages: vec![],
        has_aside: false,
    };
    terminal.game.study_in_background();
    let wins_before = terminal.game.facts().games_solved;
    let mut surroundings = Surroundings::default();
    surroundings.utc_offset_minutes = jiff::ZonedDateTime::now().offset().seconds() / 60;
    terminal.send(Action::Adapt { surroundings });
    terminal.send(Action::Unpause);
    let played = terminal.play(json, out);
    // Leaving, even by a closed pipe, stops the timer and flushes the save.
    surroundings.active = false;
    terminal.send(Action::Adapt { surroundings });
    if terminal.game.facts().games_solved > wins_before {
        let _ = out.flush();
        terminal.game.finish_studies(Some(WAIT_FOR_STUDIES));
    }
    played
}

/// Held until it is dropped. The folder itself is locked, so this works on a read-only disk and leaves no file behind.
/// Where there can be no lock, play goes on without one.
fn lock(folder: &Path) -> Result<Option<File>, Failure> {
    let _ = fs::create_dir_all(folder);
    let Ok(file) = File::open(folder).or_else(|_| File::create(folder.join("lock"))) else { return Ok(None) };
    match FileExt::try_lock(&file) {
        Err(TryLockError::WouldBlock) => Err(Failure::BadInput(words().already_playing(&folder.to_string_lossy()))),
        _ => Ok(Some(file)),
    }
}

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

struct Terminal {
    game: Arc<Game>,
    frame: Frame,
    time: String,
    /// For the line being read.
    messages: Vec<String>,
    /// The help or a review, which closes at the next word.
    has_aside: bool,
}

impl Terminal {
    fn play(&mut self, json: bool, out: &mut impl Write) -> Result<(), Failure> {
        if !json {
            if self.game.facts().code.is_none() {
                self.send(Action::NewGame { level: Level::Easy });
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
                    Err(RecvTimeoutError::Timeout) => _ = self.send(Action::Tick),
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

    /// Returns whether the line says to quit.
    fn obey(&mut self, line: &str) -> bool {
        let mut rest = Rest(line);
        while let Some(word) = rest.next() {
            self.close_aside();
            let size = Some(self.game.facts().digits.len().isqrt() as i32).filter(|&size| size > 0);
            let accepted = request::read(word, &mut rest, size).and_then(|request| match request {
                Request::Quit => Ok(None),
                Request::Export(file) => self.export(&file).map(|()| Some(true)),
                Request::Import(file) => self.import(&file).map(Some),
                Request::Send(action) => {
                    let (opens_an_aside, pages) =
                        (matches!(action, Action::Help | Action::Review), self.frame.pages.len());
                    self.messages.extend((action == Action::Help).then(|| words().known_words()));
                    let is_accepted = self.send(action);
                    self.start_anyway();
                    self.has_aside = opens_an_aside && self.frame.pages.len() > pages;
                    Ok(Some(is_accepted))
                }
            });
            match accepted {
                Ok(None) => return true,
                Ok(Some(true)) => {}
                refused => {
                    self.messages.extend(refused.err());
                    break;
                }
            }
        }
        false
    }

    /// The app offers to continue a half-done game of a puzzle that is loaded. The command asks no questions, and `load` starts one.
    fn start_anyway(&mut self) {
        let offer = self.frame.sheet.as_ref().filter(|sheet| sheet.id == "begun");
        let start =
            offer.and_then(|sheet| sheet.list()?.buttons.iter().find(|button| button.text == words().start_another()));
        if let Some(id) = start.map(|button| button.id.clone()) {
            self.send(Action::Press { id });
        }
    }

    fn close_aside(&mut self) {
        if let (true, Some(page)) = (std::mem::take(&mut self.has_aside), self.frame.pages.last()) {
            self.send(Action::Back { page: page.id.clone() });
        }
    }

    /// Returns whether the action was accepted.
    fn send(&mut self, action: Action) -> bool {
        let update = self.game.send(action);
        self.time = update.timer.map(|timer| timer.text).unwrap_or_default();
        self.messages.extend(update.complaint);
        self.follow(update.frame);
        !update.rejected
    }

    fn follow(&mut self, frame: Option<Frame>) {
        if let Some(frame) = frame {
            self.frame = frame;
        }
        // Printing a notice is as good as the player's OK.
        if let Some(notice) = self.frame.notice.take() {
            self.messages.push(notice.body);
            if let Some(button) = notice.buttons.into_iter().next() {
                self.game.send(Action::Press { id: button.id });
            }
        }
    }

    fn show(&mut self, json: bool, out: &mut impl Write) -> io::Result<()> {
        self.messages.dedup();
        let (facts, message) = (self.game.facts(), std::mem::take(&mut self.messages).join(" "));
        match self.frame.pages.last() {
            Some(page) if !json => show::for_people(page, &facts, &self.time, &message, out),
            page => {
                let hint =
                    page.and_then(|page| show::hint_message(page.stage()?, &facts, 200)).filter(|_| message.is_empty());
                show::as_json(&facts, &hint.unwrap_or(message), out)
            }
        }
    }
}

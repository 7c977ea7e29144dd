//! What must hold for any bytes at all. `make fuzz` searches for bytes that break it; the tests try seeded ones.

use std::fs;

use super::host::{HostedGame, Input};
use super::readers::ReadUpdate;
use calcudoku::terminal::Command;
use calcudoku::{
    Action, ClockTime, FilePurpose, Frame, Game, KeyStroke, Level, Surroundings, TouchPhase, parse_puzzle,
};
use tempfile::TempDir;

pub struct Target {
    pub name: &'static str,
    pub run: fn(&[u8]),
    /// The inputs that a search starts from.
    pub seeds: &'static [&'static [u8]],
}

pub const TARGETS: [Target; 5] = [
    Target { name: "text", run: text, seeds: &TEXTS },
    Target { name: "backup", run: backup, seeds: &[include_bytes!("../saves/1/backup.json")] },
    Target { name: "save", run: save, seeds: &SAVE },
    Target { name: "actions", run: actions, seeds: &[b"0123456789 any bytes are a sequence of actions 9876543210"] },
    Target { name: "pixels", run: pixels, seeds: &[include_bytes!("../pictures/small.generated.pgm")] },
];

const TEXTS: [&[u8]; 3] = [
    b"Try 4:a_7a__a_aaba,d2s2m8m3d2a6a4s1!",
    b"3x3\nA A B\nC D B\nC D D\nA 3+, B 3/\nC: 1-\nD x 6",
    b"3+ A1 B1\n3/ C1 C2\n1- A2 A3\n6x B2 B3 C3",
];

const SAVE: [&[u8]; 5] = [
    include_bytes!("../saves/1/save/game-930c86202d4ce4bd.jsonl"),
    include_bytes!("../saves/1/save/results.jsonl"),
    include_bytes!("../saves/1/save/place.json"),
    include_bytes!("../saves/1/save/settings.json"),
    include_bytes!("../saves/1/save/draft.json"),
];

fn text(bytes: &[u8]) {
    let text = calcudoku::terminal::decode(bytes);
    let _ = calcudoku::terminal::holds_code(&text);
    if let Ok(puzzle) = parse_puzzle(&text) {
        assert_eq!(parse_puzzle(&puzzle.code), Ok(puzzle));
    }
}

/// Like a PGM file, whose header gives the sides. Too few greys go round again.
fn pixels(bytes: &[u8]) {
    let (header, greys) = bytes.split_at(bytes.len().min(15));
    let side =
        |at: usize| header.iter().skip(at).take(3).fold(0, |side, &byte| 10 * side + usize::from(byte % 16)) % 400;
    let (width, height) = (side(3), side(7));
    let greys = greys.iter().copied().cycle().take(width * height).collect();
    for puzzle in calcudoku::scan_picture(width as i32, height as i32, greys).unwrap_or_default() {
        assert!(puzzle.solutions == Some(1) || !puzzle.doubtful.is_empty());
        assert!(puzzle.code.is_none_or(|code| parse_puzzle(&code).is_ok()));
    }
}

/// Gives each line a true checksum, or no change would get past it.
fn resealed(bytes: &[u8], is_game: bool) -> Vec<u8> {
    let mut file = Vec::new();
    for line in bytes.split(|&byte| byte == b'\n').filter(|line| !line.is_empty()) {
        let body = &line[..line.len().saturating_sub(r#","sum":"00000000"}"#.len())];
        let mut hasher = crc32fast::Hasher::new_with_initial(if is_game { file.len() as u32 } else { 0 });
        hasher.update(body);
        file.extend(body);
        file.extend(format!(",\"sum\":\"{:08x}\"}}\n", hasher.finalize()).bytes());
    }
    file
}

fn backup(bytes: &[u8]) {
    let mut phone = Phone::new(tempfile::tempdir().unwrap());
    let import = Action::OpenFile { purpose: FilePurpose::Backup, bytes: resealed(bytes, false) };
    phone.send(import.clone());
    let once = phone.export();
    phone.send(import);
    assert!(phone.export() == once, "a second import added something");
    phone.look_around();
    phone.reopen();
}

fn save(bytes: &[u8]) {
    let folder = tempfile::tempdir().unwrap();
    // Every reader gets the bytes, and refuses those that are another's.
    for name in ["game-930c86202d4ce4bd.jsonl", "results.jsonl", "place.json", "settings.json", "draft.json"] {
        fs::write(folder.path().join(name), resealed(bytes, name.starts_with("game"))).unwrap();
    }
    let mut phone = Phone::new(folder);
    phone.look_around();
    phone.reopen();
}

fn actions(bytes: &[u8]) {
    let mut phone = Phone::new(tempfile::tempdir().unwrap());
    for pair in bytes.chunks_exact(2).take(300) {
        let (value, controls) = (pair[1], controls(&phone.frame));
        let keys = &phone.frame.pages[phone.frame.pages.len() - 1].keys;
        let phase =
            [TouchPhase::Held, TouchPhase::Held, TouchPhase::Lifted, TouchPhase::Cancelled][usize::from(pair[0] >> 6)];
        let input: Input = match pair[0] % 16 {
            0..=6 => Action::Press { id: controls[usize::from(value) % controls.len()].1.clone() }.into(),
            7..=9 => Action::Touch { phase, x: f32::from(value % 16) / 14.0, y: f32::from(value / 16) / 14.0 }.into(),
            10 | 11 => Action::Key {
                stroke: keys.get(usize::from(value) % keys.len().max(1)).cloned().unwrap_or(KeyStroke::of('?')),
            }
            .into(),
            12 if value % 4 == 0 => Command::WhyNot { square: (value / 8).into(), digit: (pair[0] >> 4).into() }.into(),
            12 => Command::Hint.into(),
            13 if value % 2 == 0 => {
                let (factor, at) = (f32::from(value) / 64.0, f32::from(pair[0]) / 200.0);
                Action::Pinch { factor, from_x: at, from_y: 0.5, to_x: 0.5, to_y: at }.into()
            }
            13 => Command::Resume(Level::Easy).into(),
            14 => {
                let surroundings = Surroundings {
                    width: f32::from(value % 16) * 70.0,
                    height: f32::from(value / 16) * 70.0,
                    text_scale: f32::from(pair[0] >> 6),
                    screen_reader: value % 2 == 0,
                    ..Surroundings::default()
                };
                Action::Adapt { surroundings }.into()
            }
            _ => {
                phone.now.steady_ms += i64::from(value) * 4;
                phone.now.unix_ms += (i64::from(value) - 64) * 3_600_000;
                Action::Tick.into()
            }
        };
        phone.send(input);
    }
    phone.reopen();
}

struct Phone {
    folder: TempDir,
    host: HostedGame,
    frame: Frame,
    now: ClockTime,
}

impl Phone {
    fn new(folder: TempDir) -> Self {
        let host = HostedGame::open(folder.path(), 1);
        let mut phone =
            Self { folder, host, frame: Frame::default(), now: ClockTime { steady_ms: 0, unix_ms: 1_800_000_000_000 } };
        phone.send(Action::Adapt { surroundings: Surroundings::default() });
        phone
    }

    fn send(&mut self, input: impl Into<Input>) {
        self.now.steady_ms += 100;
        if let Some(frame) = self.host.send_at(input, self.now).update.frame {
            self.frame = frame;
        }
        assert_eq!(self.frame.pages[0].id, "home");
    }

    fn export(&self) -> Vec<u8> {
        self.host.send_at(Command::Export, self.now).update.shared_file().unwrap().bytes
    }

    /// Draws the pages that show what was read.
    fn look_around(&mut self) {
        for path in [
            &["Statistics", "History"][..],
            &["Today"],
            &["Custom"],
            &["Your own", "Continue your draft"],
            &["Continue"],
        ] {
            self.send(Action::Back { page: "home".into() });
            for label in path {
                let found = controls(&self.frame).into_iter().find(|(text, _)| text.starts_with(label));
                self.send(Action::Press { id: found.unwrap_or_default().1 });
            }
        }
        self.send(Command::Undo);
    }

    /// What the app has written, it reads back whole.
    fn reopen(self) {
        let again = Self::new(self.folder);
        let kept =
            |game: &Game| Some(game.facts()).map(|facts| (facts.code, facts.digits, facts.notes, facts.games_solved));
        assert_eq!((again.frame.notice, kept(&again.host.game)), (None, kept(&self.host.game)));
    }
}

/// The text and the id of each control on the top page.
fn controls(frame: &Frame) -> Vec<(String, String)> {
    crate::controls::on_top(frame).into_iter().map(|control| (control.text.clone(), control.id.clone())).collect()
}

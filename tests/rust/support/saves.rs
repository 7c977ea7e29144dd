//! Saves and backups, as files.

use std::fs;
use std::path::{Path, PathBuf};

use super::host::HostedGame;
use super::readers::ReadUpdate;
use calcudoku::ClockTime;
use calcudoku::terminal::Command;
use serde_json::Value;

pub fn released(format: u8, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/saves/{format}/{name}"))
}

pub fn release_1(name: &str) -> PathBuf {
    released(1, name)
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = paths.filter(|path| !path.is_dir()).collect();
    files.sort();
    files
}

pub fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for path in files_in(from) {
        fs::copy(&path, to.join(path.file_name().unwrap())).unwrap();
    }
}

/// A JSON object with its checksum, from the text before its closing brace.
pub fn sealed(body: &str) -> String {
    format!("{body},\"sum\":\"{:08x}\"}}\n", crc32fast::hash(body.as_bytes()))
}

/// A backup that has been edited, as if that format had written it.
pub fn resealed_as(format: u8, backup: &str) -> Vec<u8> {
    let body = backup.rsplit_once(",\"sum\":").unwrap().0;
    sealed(&body.replace("\"version\":3", &format!("\"version\":{format}"))).into()
}

/// Opens the folder, and returns any notice and all that a backup then holds, less the order of play and the timers.
pub fn holdings(folder: &Path) -> (String, Value) {
    let update = HostedGame::open(folder, 1).send_at(Command::Export, ClockTime::default()).update;
    let mut backup: Value = serde_json::from_slice(&update.shared_file().unwrap().bytes).unwrap();
    backup["sum"].take();
    let games = backup["games"].as_array_mut().unwrap();
    games.sort_by_key(|game| game["header"]["id"].to_string());
    for game in games {
        game["moves"].as_array_mut().unwrap().retain(|line| line["do"] != "rest");
    }
    (update.frame.unwrap().notice.map(|notice| notice.body).unwrap_or_default(), backup)
}

/// A backup of so many unfinished games of one puzzle, each with a move.
pub fn backup_of_games(count: u64) -> Vec<u8> {
    let mut player = super::player::Player::on_small();
    let mut backup: Value =
        serde_json::from_slice(&player.play("a1 1").send(Command::Export).update.shared_file().unwrap().bytes).unwrap();
    let copy = |number: u64| {
        let mut game = backup["games"][0].clone();
        (game["header"]["id"], game["header"]["started"][0]) = (format!("{:016x}", number << 33).into(), number.into());
        game
    };
    backup["games"] = (1..=count).map(copy).collect();
    let parts =
        ["format", "version", "settings", "results", "games"].map(|name| format!("\"{name}\":{}", backup[name]));
    sealed(&format!("{{{}", parts.join(","))).into()
}

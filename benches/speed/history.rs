//! The save of a player who has won a great many games.

use calcudoku::{Game, Level, generate_puzzle};
use tempfile::TempDir;

use crate::phone::temporary_folder;

pub const MANY_WINS: i64 = 50_000;
const FIRST_WIN_UNIX_MS: i64 = 1_000_000_000_000;
const DAY_MS: i64 = 86_400_000;
/// One of each day's wins is its daily puzzle.
const WINS_PER_DAY: i64 = 4;

/// A save with this many results. It is written as docs/formats.md describes, since winning so many would take minutes.
pub fn folder_of_wins(count: i64) -> TempDir {
    let code = generate_puzzle(Level::Hard, Some(1)).expect("a puzzle").code;
    let results: String = (0..count).map(|index| result_line(&code, index)).collect();
    let folder = temporary_folder();
    std::fs::write(folder.path().join("results.jsonl"), results).expect("room on the disk");
    assert_eq!(Game::open(folder.path().to_string_lossy().into()).facts().games_solved, count);
    folder
}

/// The line for one win. Its index is added to the code's last clue, which is enough for no win to be a replay.
fn result_line(code: &str, index: i64) -> String {
    let id = index + 1;
    let now = FIRST_WIN_UNIX_MS + index * DAY_MS / WINS_PER_DAY;
    let date = jiff::civil::date(1970, 1, 1) + jiff::SignedDuration::from_hours(now / DAY_MS * 24);
    let kind = if index % WINS_PER_DAY == 0 { format!(r#""daily","date":"{date}""#) } else { r#""level""#.into() };
    // A prime scatters the times between 1 and 16 minutes.
    let elapsed = 60_000 + index * 7919 % 900_000;
    let body = format!(
        r#"{{"version":2,"id":"{id:016x}","origin":{{"kind":{kind},"level":"hard"}},"code":"{code}{index}","elapsed":{elapsed},"started":[{now},0],"won":[{now},0],"helped":false"#
    );
    format!("{body},\"sum\":\"{:08x}\"}}\n", crc32fast::hash(body.as_bytes()))
}

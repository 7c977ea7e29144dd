//! A player of many years' standing.

use calcudoku::terminal::Command;
use calcudoku::{Action, Game, Level, generate_puzzle};
use tempfile::TempDir;

use crate::readers::ReadBlock;
use crate::{Times, temporary_folder, time};

/// Written as docs/formats.md describes, since winning so many would take minutes. Every day's puzzle is won on its day.
/// The codes differ only in their last clue, which is enough for none to be a replay.
pub fn folder_of_wins(count: i64) -> TempDir {
    let code = generate_puzzle(Level::Hard, Some(1)).expect("a puzzle").code;
    let line = |index: i64| {
        let now = 1_000_000_000_000 + index * 86_400_000 / 4;
        let date = jiff::civil::date(1970, 1, 1) + jiff::SignedDuration::from_hours(now / 86_400_000 * 24);
        let origin = if index % 4 == 0 { format!(r#""daily","date":"{date}""#) } else { r#""level""#.into() };
        let body = format!(
            r#"{{"version":2,"id":"{:016x}","origin":{{"kind":{origin},"level":"hard"}},"code":"{code}{index}","elapsed":{},"started":[{now},0],"won":[{now},0],"helped":false"#,
            index + 1,
            60_000 + index * 7919 % 900_000
        );
        format!("{body},\"sum\":\"{:08x}\"}}\n", crc32fast::hash(body.as_bytes()))
    };
    let folder = temporary_folder();
    std::fs::write(folder.path().join("results.jsonl"), (0..count).map(line).collect::<String>())
        .expect("room on the disk");
    assert_eq!(Game::open(folder.path().to_string_lossy().into()).facts().games_solved, count);
    folder
}

pub fn open_statistics(game: &Game) -> Times {
    let home = game.run(Command::Unpause).update.frame.expect("a frame").pages.remove(0);
    let links = &home.list().and_then(|list| list.footer.as_ref()?.tiles()).expect("the links").tiles;
    let button = links.iter().map(|tile| &tile.control).find(|link| link.text == "Statistics").expect("its button");
    let visit = |_| {
        game.send(Action::Back { page: "statistics".into() });
        time(|| game.send(Action::Press { id: button.id.clone() }))
    };
    (0..100).map(visit).collect()
}

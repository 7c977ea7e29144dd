//! Times generating, solving and tapping, beside Keen when it is installed. docs/performance.md has the method.

#[path = "../../tests/rust/support/camera.rs"]
mod camera;
mod coach;
#[path = "../../tests/rust/support/controls.rs"]
mod controls;
mod felt;
mod history;
#[allow(dead_code, reason = "it is shared with the tests, which also draw screens")]
#[path = "../../tests/rust/support/ink.rs"]
mod ink;
mod keen;
#[allow(dead_code, reason = "it is shared with the tests, which read more")]
#[path = "../../tests/rust/support/readers.rs"]
mod readers;
mod scanning;
mod variations;

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use calcudoku::terminal::Command;
use calcudoku::{Game, Level, generate_puzzle, solve_puzzle};

use tempfile::TempDir;

use keen::Keen;

/// In milliseconds.
type Times = Vec<f64>;

fn main() {
    // `cargo bench -- coach` prints that table alone.
    let tables: [(&str, fn()); 5] = [
        ("work", report_work),
        ("variations", variations::report),
        ("felt", felt::report),
        ("coach", coach::report),
        ("scanning", scanning::report),
    ];
    let asked: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, report) in tables {
        if asked.is_empty() || asked.iter().any(|asked| asked == name) {
            report();
        }
    }
}

fn report_work() {
    let keen = Keen::find();
    if keen.is_none() {
        println!("Keen is not installed, so there are no ratios. On Debian: sudo apt-get install sgt-puzzles\n");
    }
    println!("| Work | Count | Mean, ms | 99th percentile | ÷ mean | Keen | Its mean | Its 99th | Ratio of means |");
    println!("| --- | --- | --- | --- | --- | --- | --- | --- | --- |");
    for (level, peer, count, peer_count) in [
        (Level::Easy, "4de", 20_000, 5000),
        (Level::Medium, "6dn", 5000, 2000),
        (Level::Hard, "7dx", 2000, 500),
        (Level::Expert, "9dx", 1000, 300),
    ] {
        let ours = (0..count).map(|seed| time(|| generate_puzzle(level, Some(seed)))).collect();
        report(&format!("New {level:?}"), ours, keen.as_ref().map(|keen| (peer, keen.generate(peer, peer_count))));
    }
    for size in [7, 9] {
        let codes = outside_codes(size);
        if codes.is_empty() {
            println!("| Solve {size}×{size}: ../shared/corpus is not here |");
            continue;
        }
        // Each once: a loop over one puzzle trains the branch predictor, and reads several times too fast.
        let ours = codes.iter().map(|code| time(|| solve_puzzle(code))).collect();
        let theirs = keen.as_ref().map(|keen| ("solver", codes.iter().map(|code| keen.solve(code)).collect()));
        report(&format!("Solve {size}×{size}"), ours, theirs);
    }
    report("Tap, from Rust", taps(&temporary_folder(), 0), None);
    report("Tap, after 10,000 moves", taps(&temporary_folder(), 10_000), None);

    let folder = history::folder_of_wins(50_000);
    let open = || Game::open(folder.path().to_string_lossy().into());
    report("Open the app, with 50,000 results", (0..20).map(|_| time(|| open().run(Command::Unpause))).collect(), None);
    report("Open the statistics, with 50,000 results", history::open_statistics(&open()), None);
    report("Tap, with 50,000 results", taps(&folder, 0), None);
}

fn temporary_folder() -> TempDir {
    tempfile::tempdir().expect("a temporary folder")
}

fn time<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

fn mean_and_tail(mut times: Times) -> (f64, f64) {
    times.sort_by(f64::total_cmp);
    (times.iter().sum::<f64>() / times.len() as f64, times[(times.len() * 99).div_ceil(100) - 1])
}

fn report(work: &str, ours: Times, theirs: Option<(&str, Times)>) {
    let count = ours.len();
    let (mean, tail) = mean_and_tail(ours);
    let beside = theirs.map_or(" | | |".into(), |(name, times)| {
        let (their_mean, their_tail) = mean_and_tail(times);
        format!("{name} | {their_mean:.3} | {their_tail:.3} | {:.1}×", their_mean / mean)
    });
    println!("| {work} | {count} | {mean:.3} | {tail:.3} | {:.1} | {beside} |", tail / mean);
}

fn outside_codes(size: u8) -> Vec<String> {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus/keen.jsonl");
    let text = std::fs::read_to_string(corpus).unwrap_or_default();
    let code = |line| Some(serde_json::from_str::<serde_json::Value>(line).ok()?["keen_id"].as_str()?.to_owned());
    text.lines().filter_map(code).filter(|code| code.starts_with(&format!("{size}:"))).collect()
}

/// A note goes and comes back on a 9×9 with every note in every square: update, frame and save.
fn taps(folder: &TempDir, untimed: usize) -> Times {
    let game = Game::open_seeded(folder.path().to_string_lossy().into(), 1, None);
    game.run(Command::NewGame(Level::Expert));
    game.run(Command::ToggleNotes);
    for square in 0..81 {
        game.run(Command::Select(square));
        for digit in 1..=9 {
            game.run(Command::Digit(digit));
        }
    }
    let mut times: Times = (0..untimed + 5000).map(|_| time(|| game.run(Command::Digit(5)))).collect();
    times.split_off(untimed)
}

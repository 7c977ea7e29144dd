pub mod camera;
pub mod checker;
pub mod claims;
pub mod controls;
pub mod host;
pub mod ink;
pub mod learner;
pub mod pictures;
pub mod player;
pub mod printout;
pub mod readers;
pub mod referee;
pub mod saves;
pub mod typed;
pub mod untidy;

use calcudoku::terminal::parse_signs;
use calcudoku::{Level, NewPuzzle, PuzzleError, PuzzleOrder, Variations, generate_ordered_puzzle};
use proptest::test_runner::{Config, RngSeed};

/// Answer: 1234 2143 3412 4321.
/// ```text
/// A A B B    A 5+   B 12×
/// A C D E    C 4÷   D 4   E 1−
/// F C H E    F 7+   H 2×
/// F G H H    G 3
/// ```
pub fn small() -> String {
    "4:aa_7baa__aa_,a5m12d4a4s1a7m2a3".into()
}

pub const SMALL_ANSWER: &str = "1234214334124321";

/// The code for a grid of cage labels, with the clues in the order of the cages' first squares.
pub fn code(labels: &str, clues: &str) -> String {
    let grid: Vec<Vec<char>> = labels.split_whitespace().map(|row| row.chars().collect()).collect();
    let size = grid.len();
    let steps = || (0..size).flat_map(|line| (1..size).map(move |step| (line, step)));
    let across = steps().map(|(row, column)| grid[row][column - 1] != grid[row][column]);
    let down = steps().map(|(column, row)| grid[row - 1][column] != grid[row][column]);
    let edges: String = across.chain(down).map(|wall| if wall { '|' } else { ' ' }).collect();
    let letters = |open: &str| "y".repeat(open.len() / 25) + &"_abcdefghijklmnopqrstuvwx"[open.len() % 25..][..1];
    format!("{size}:{},{clues}", edges.split('|').map(letters).collect::<String>())
}

/// Makes a puzzle to order, with its signs given as text such as `+-x/`.
pub fn puzzle_to_order(
    level: Level,
    size: Option<i32>,
    signs: &str,
    variations: Variations,
    seed: Option<i64>,
) -> Result<NewPuzzle, PuzzleError> {
    generate_ordered_puzzle(PuzzleOrder { level, size, signs: parse_signs(signs).unwrap(), variations }, seed)
}

/// `PROPTEST_CASES` asks for a longer run.
pub fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |asked| asked.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// It needs many trials, each of which takes long to find.
pub const DEEP: &str = "9:aaba_4a_a_5aab_3aa__a_b_a__abba3_a_3aa_aa__a3ca_4a_4aa_6a_a_a_b__ba_a3b_a,a9a17m160m162m40s2m24a10a23m378s5a23a15a15d2s3s1d2m270a14d3m360a21a21m12a18a11a3a7";

/// Nine 3×3 sums that come to one more than a board holds. No single cage gives that away, so counting takes seconds.
pub fn loose() -> String {
    code(&("AAABBBCCC ".repeat(3) + &"DDDEEEFFF ".repeat(3) + &"GGGHHHIII ".repeat(3)), &("a45".repeat(8) + "a46"))
}

pub struct Sample {
    pub code: String,
    pub solution: String,
    /// Keen's grade: e, n, h, x or u. Ours are h when tiers 1 to 3 finish them, and otherwise u.
    pub tier: String,
}

/// The puzzles in corpus.txt, and then any outside ones.
pub fn corpus() -> Vec<Sample> {
    own_corpus().into_iter().chain(outside_corpus()).collect()
}

/// The puzzles in corpus.txt.
pub fn own_corpus() -> Vec<Sample> {
    let own = include_str!("corpus.txt").lines().filter(|line| !line.starts_with('#')).map(|line| {
        let [tier, code, solution] = line.split(' ').map(str::to_owned).collect::<Vec<_>>().try_into().unwrap();
        Sample { code, solution, tier }
    });
    own.collect()
}

/// Those beside the checkout, or none when they are not there.
pub fn outside_corpus() -> Vec<Sample> {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus");
    if !folder.exists() {
        return vec![];
    }
    let text = ["keen.jsonl", "others.jsonl"].map(|name| std::fs::read_to_string(folder.join(name)).unwrap()).concat();
    let rows = text.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let field = |row: &serde_json::Value, name: &str| row[name].as_str().unwrap().to_owned();
    let sample = |row| Sample {
        code: field(&row, "keen_id"),
        solution: field(&row, "solution"),
        tier: field(&row, "keen_tier"),
    };
    let puzzles: Vec<_> = rows.map(sample).collect();
    assert_eq!(puzzles.len(), 1052);
    puzzles
}

//! Hard and strange puzzles of our own, which `make corpus` writes to `corpus.txt`.

/// What it took to explain a puzzle when the corpus was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    /// Tiers 1 to 3, as the game's own puzzles do.
    GradedTechniques,
    /// Tier 4, but no trial.
    AdvancedTechniques,
    Trial,
}

/// A puzzle of the corpus that has one answer.
pub struct Sample {
    pub code: String,
    pub solution: String,
    pub needs: Needs,
}

/// The kind, style, code and answer on each line.
fn rows() -> impl Iterator<Item = [&'static str; 4]> {
    let lines = include_str!("corpus.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split(' ').collect::<Vec<_>>().try_into().unwrap())
}

/// The puzzles that have one answer, by style and then by size. Take every nth for a smaller mix.
pub fn corpus() -> Vec<Sample> {
    let sample = |[kind, _, code, solution]: [&str; 4]| {
        let needs = match kind {
            "graded" => Needs::GradedTechniques,
            "advanced" => Needs::AdvancedTechniques,
            "trial" => Needs::Trial,
            "several" | "none" => return None,
            _ => panic!("unknown kind {kind}"),
        };
        Some(Sample { code: code.into(), solution: solution.into(), needs })
    };
    rows().filter_map(sample).collect()
}

/// The codes of the puzzles that need more than any level does, up to this size.
pub fn hardest(largest_size: usize) -> Vec<String> {
    let is_wanted =
        |puzzle: &Sample| puzzle.needs != Needs::GradedTechniques && puzzle.solution.len() <= largest_size.pow(2);
    corpus().into_iter().filter(is_wanted).map(|puzzle| puzzle.code).collect()
}

/// The codes of the puzzles that do not have one answer, each with 0 for none or 2 for several.
pub fn without_one_answer() -> Vec<(&'static str, i32)> {
    let with_count = |[kind, _, code, _]: [&'static str; 4]| match kind {
        "none" => Some((code, 0)),
        "several" => Some((code, 2)),
        _ => None,
    };
    rows().filter_map(with_count).collect()
}

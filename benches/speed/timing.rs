//! Times work, and prints the times as rows of a Markdown table.

use std::hint::black_box;
use std::time::Instant;

/// Does the work once, and returns the milliseconds that it took.
pub fn time<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

/// The figures for a list of times, in milliseconds.
pub struct Summary {
    pub count: usize,
    pub mean: f64,
    pub percentile_99: f64,
    pub slowest: f64,
}

impl FromIterator<f64> for Summary {
    fn from_iter<Times: IntoIterator<Item = f64>>(times: Times) -> Self {
        let mut times = Vec::from_iter(times);
        times.sort_by(f64::total_cmp);
        let count = times.len();
        Self {
            count,
            mean: times.iter().sum::<f64>() / count as f64,
            percentile_99: times[(count * 99).div_ceil(100) - 1],
            slowest: times[count - 1],
        }
    }
}

impl Summary {
    /// The headings of the columns that `cells` fills.
    pub const HEADINGS: &str = "Count | Mean, ms | 99th percentile | ÷ mean";

    pub fn cells(&self) -> String {
        let Self { count, mean, percentile_99, .. } = self;
        format!("{count} | {mean:.3} | {percentile_99:.3} | {:.1}", percentile_99 / mean)
    }
}

/// Starts a table, given its headings with ` | ` between them.
pub fn print_headings(headings: &str) {
    println!("\n| {headings} |\n|{}", " --- |".repeat(headings.split('|').count()));
}

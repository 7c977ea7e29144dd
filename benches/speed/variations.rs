//! Puzzles with hidden signs or long cages, beside the plain puzzle of their size and level.

use calcudoku::{Level, PuzzleOrder, Sign, Variations, generate_ordered_puzzle};

use crate::{mean_and_tail, time};

const COUNT: i64 = 200;

pub fn report() {
    println!("\n| Level | Plain, ms | ÷ plain: hidden | long | both | pairs | Worst at another size |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for (level, usual) in [(Level::Easy, 4), (Level::Medium, 6), (Level::Hard, 7), (Level::Expert, 9)] {
        let (mut row, mut worst) = (String::new(), (0.0, String::new()));
        for size in 3..=9 {
            let Some(plain) = mean(level, size, [false; 3]) else { continue };
            let mut cells = vec![format!("{plain:.2}")];
            for (name, choice) in [
                ("hidden", [true, false, false]),
                ("long", [false, true, false]),
                ("both", [true, true, false]),
                ("pairs", [false, false, true]),
            ] {
                let ratio = mean(level, size, choice).unwrap_or(0.0) / plain;
                cells.push(format!("{ratio:.1}"));
                if size != usual && ratio > worst.0 {
                    worst = (ratio, format!("{name}, {size}×{size}"));
                }
            }
            if size == usual {
                row = cells.join(" | ");
            }
        }
        println!("| {level:?} | {row} | {:.1} ({}) |", worst.0, worst.1);
    }
}

/// `None` for what is not on offer.
fn mean(level: Level, size: i32, choice: [bool; 3]) -> Option<f64> {
    let mut variations = Variations::default();
    [variations.hide_signs, variations.long_signs, variations.pairs_only] = choice;
    let make = |seed| {
        generate_ordered_puzzle(
            PuzzleOrder { level, size: Some(size), signs: Sign::ALL.into(), variations },
            Some(seed),
        )
    };
    make(0).ok()?;
    Some(mean_and_tail((0..COUNT).map(|seed| time(|| make(seed))).collect()).0)
}

//! `calcudoku scan`.

use std::io::Write;
use std::path::{Path, PathBuf};

use calcudoku::{ScannedPuzzle, parse_puzzle, scan_picture};
use serde_json::json;

use crate::failure::{BAD_INPUT, Failure, OUT_OF_BUDGET, complain, printable, printable_json};
use crate::picture::Picture;
use crate::{board, picture, solve, words};

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[arg(required = true, value_name = "IMAGE", help = words().about_images())]
    images: Vec<PathBuf>,
}

/// Returns the exit status. A picture that cannot be read is reported, and the rest are done.
pub fn run(options: &Options, json: bool, out: &mut impl Write) -> Result<u8, Failure> {
    let mut is_bad = false;
    let mut is_uncounted = false;
    for path in &options.images {
        let name = path.to_string_lossy();
        match scan_file(path) {
            Ok((puzzles, warnings)) => {
                is_uncounted |= puzzles.iter().any(|puzzle| puzzle.solutions.is_none());
                for puzzle in &puzzles {
                    show(&name, puzzle, json, out)?;
                }
                for warning in warnings {
                    complain(&words().in_file(&name, &warning));
                }
            }
            Err(reason) => {
                complain(&words().in_file(&name, &reason));
                is_bad = true;
            }
        }
    }
    Ok(if is_bad {
        BAD_INPUT
    } else if is_uncounted {
        OUT_OF_BUDGET
    } else {
        0
    })
}

/// The puzzles in a file, and warnings about what else may be in it.
fn scan_file(path: &Path) -> Result<(Vec<ScannedPuzzle>, Vec<String>), String> {
    let Picture { greys, is_cut_short } = picture::read(path)?;
    let damage = if is_cut_short { Some(words().picture_damaged()) } else { None };
    match scan_picture(greys.width() as i32, greys.height() as i32, greys.into_raw()) {
        Ok(puzzles) => {
            let other_grids = puzzles.first().and_then(|puzzle| puzzle.warning.clone());
            Ok((puzzles, damage.into_iter().chain(other_grids).collect()))
        }
        Err(refusal) => Err(damage.unwrap_or_else(|| refusal.to_string())),
    }
}

fn show(file: &str, puzzle: &ScannedPuzzle, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let ScannedPuzzle { code, solutions, doubtful, size, unread_grids, .. } = puzzle;
    if json {
        let mut object = json!({ "file": file, "code": code, "solutions": solutions, "doubtful": doubtful });
        if *unread_grids > 0 {
            object["unread_grids"] = json!(unread_grids);
        }
        return Ok(writeln!(out, "{}", printable_json(&object.to_string()))?);
    }
    writeln!(out, "{}", printable(file))?;
    if let Some(code) = code {
        writeln!(out, "{}{code}\n{}", board::of_digits(&parse_puzzle(code)?, ""), solve::verdict(*solutions))?;
    } else {
        writeln!(out, "{}", words().clues_unread())?;
    }
    if !doubtful.is_empty() {
        let names: Vec<String> = doubtful.iter().map(|&square| board::square_name(square, *size)).collect();
        writeln!(out, "{}", words().check_cages_at(names.len(), &names.join(", ")))?;
    }
    Ok(writeln!(out)?)
}

//! Scans outside pictures, and compares what is read with their labels.

use std::collections::BTreeMap;
use std::path::Path;

use calcudoku::{parse_puzzle, scan_picture};
use image::{DynamicImage, GrayImage, ImageDecoder, ImageReader, Luma};

use crate::Fallible;

/// The file that says which puzzles are in each picture.
pub const LABELS: &str = "truth.tsv";

/// Prints the figures, and returns how many puzzles were read wrongly with no doubt.
pub fn measure(folder: &Path, every: usize) -> Fallible<usize> {
    let mut puzzles = 0;
    let mut exact = 0;
    let mut exact_with_a_doubt = 0;
    let mut wrong_with_no_doubt = 0;
    for (file, codes) in codes_by_file(folder)?.into_iter().step_by(every) {
        let greys = read_greys(&folder.join(&file)).map_err(|error| format!("{file}: {error}"))?;
        let read = scan_picture(greys.width() as i32, greys.height() as i32, greys.into_raw()).unwrap_or_default();
        puzzles += codes.len();
        for code in &codes {
            if let Some(found) = read.iter().find(|found| found.code.as_ref() == Some(code)) {
                exact += 1;
                exact_with_a_doubt += usize::from(!found.doubtful.is_empty());
            } else {
                eprintln!("Not read exactly: {file}");
            }
        }
        for found in &read {
            if found.doubtful.is_empty() && !codes.iter().any(|code| found.code.as_ref() == Some(code)) {
                eprintln!("Wrong with no doubt: {file}");
                wrong_with_no_doubt += 1;
            }
        }
    }
    println!("| Puzzles | Read exactly | Wrong with no doubt | Exact, but with a doubt |\n| --- | --- | --- | --- |");
    println!("| {puzzles} | {exact} | {wrong_with_no_doubt} | {exact_with_a_doubt} |");
    Ok(wrong_with_no_doubt)
}

/// Reads the labels: a table with a heading row, whose columns include `file` and `code`.
fn codes_by_file(folder: &Path) -> Fallible<BTreeMap<String, Vec<String>>> {
    let text = std::fs::read_to_string(folder.join(LABELS))?;
    let mut rows = text.lines().filter(|line| !line.is_empty()).map(|line| line.split('\t').collect::<Vec<_>>());
    let headings = rows.next().unwrap_or_default();
    let mut codes: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for row in rows {
        let cell = |name: &str| {
            let column = headings.iter().position(|&heading| heading == name);
            column.and_then(|column| row.get(column)).ok_or(format!("A row of {LABELS} has no `{name}`."))
        };
        let file = *cell("file")?;
        let puzzle = parse_puzzle(cell("code")?).map_err(|error| format!("The code for {file}: {error}"))?;
        codes.entry(file.to_owned()).or_default().push(puzzle.code);
    }
    Ok(codes)
}

/// Decodes a picture as a phone would: the right way up, and on white where it is transparent.
fn read_greys(path: &Path) -> Fallible<GrayImage> {
    let mut decoder = ImageReader::open(path)?.with_guessed_format()?.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    let picture = picture.into_luma_alpha8();
    Ok(GrayImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [grey, opacity] = picture[(x, y)].0.map(u32::from);
        Luma([(255 - (255 - grey) * opacity / 255) as u8])
    }))
}

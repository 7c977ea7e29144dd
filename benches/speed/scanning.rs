//! Reading a 12-megapixel photo. Each is read in a process of its own, so that its memory can be measured.

use std::process::Command;

use calcudoku::{Level, generate_puzzle, scan_picture};

use crate::phone::temporary_folder;
use crate::timing::{print_headings, time};
use crate::{camera, ink};

/// The environment variable that tells a child process which file of greys to read.
const PHOTO_VARIABLE: &str = "CALCUDOKU_BENCH_PHOTO";
const WIDTH: i32 = 3000;
const HEIGHT: i32 = WIDTH * 4 / 3;
const PIXELS_PER_PRINTED_POINT: f32 = 4.0;

pub fn print_table() {
    if let Ok(path) = std::env::var(PHOTO_VARIABLE) {
        return print_cells_for_photo(&path);
    }
    print_headings("A 12-megapixel photo of | Puzzles read | Time, ms | Most memory, MB");
    let folder = temporary_folder();
    let path = folder.path().join("greys");
    let this_program = std::env::current_exe().expect("a path");
    for (name, level, count) in
        [("An Easy", Level::Easy, 1), ("An Expert", Level::Expert, 1), ("Six Mediums", Level::Medium, 6)]
    {
        let codes: Vec<String> =
            (0..count).map(|seed| generate_puzzle(level, Some(seed)).expect("a puzzle").code).collect();
        let photo = camera::photograph(&ink::printed(&codes, PIXELS_PER_PRINTED_POINT), WIDTH as u32, 1);
        std::fs::write(&path, photo.as_raw()).expect("room on the disk");
        let child = Command::new(&this_program).arg("scanning").env(PHOTO_VARIABLE, &path).output().expect("it runs");
        println!("| {name} | {} |", String::from_utf8_lossy(&child.stdout).trim());
    }
}

/// This is all that a child process does.
fn print_cells_for_photo(path: &str) {
    let greys = std::fs::read(path).expect("the photo");
    let mut puzzles = 0;
    let milliseconds = time(|| puzzles = scan_picture(WIDTH, HEIGHT, greys).map_or(0, |found| found.len()));
    let memory = peak_megabytes().map_or("Only on Linux".into(), |megabytes| megabytes.to_string());
    println!("{puzzles} | {milliseconds:.0} | {memory}");
}

/// The most memory that this process has held.
fn peak_megabytes() -> Option<u32> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kilobytes: u32 = peak.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1000)
}

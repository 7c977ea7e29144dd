//! The rules of docs/architecture.md, held against the source.

use std::fs;
use std::path::Path;

/// A layer may use those on later lines, and no others.
const LAYERS: [&[&str]; 8] = [
    &["api"],
    &["view", "save"],
    &["app"],
    &["edit", "learn", "paper"],
    &["play"],
    &["generate"],
    &["solve"],
    &["puzzle"],
];

/// Ways to reach outside, and the one place that may use each.
const OUTSIDE: [(&str, &str); 5] = [
    ("std::fs", "save/disk.rs"),
    ("std::time", "api/"),
    ("SysRng", "api/"),
    ("::now(", "api/"),
    ("std::env", "nowhere"),
];

fn sources(folder: &Path, prefix: &str) -> Vec<(String, String)> {
    let entry = |entry: std::io::Result<fs::DirEntry>| {
        let path = entry.unwrap().path();
        let name = format!("{prefix}{}", path.file_name().unwrap().to_str().unwrap());
        match path.extension().and_then(|extension| extension.to_str()) {
            None => sources(&path, &format!("{name}/")),
            Some("rs") if name != "lib.rs" => vec![(name, fs::read_to_string(path).unwrap())],
            Some(_) => vec![],
        }
    };
    fs::read_dir(folder).unwrap().flat_map(entry).collect()
}

fn faults_in(file: &str, source: &str) -> Vec<String> {
    let depth = |layer: &str| LAYERS.iter().position(|row| row.contains(&layer));
    let own = file.split(['/', '.']).next().unwrap();
    let used =
        source.split("crate::").skip(1).map(|path| path.split(|next: char| !next.is_alphanumeric()).next().unwrap());
    // The crate's root re-exports from every layer, so going through it counts as going up.
    let mut faults: Vec<String> = used
        .filter(|&used| used != own && (depth(own).is_none() || depth(used) <= depth(own)))
        .map(|used| format!("{file} uses crate::{used}"))
        .collect();
    let levels_below_root = file.matches('/').count() + usize::from(!file.ends_with("mod.rs"));
    let outside_tests = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    faults.extend(
        outside_tests.contains(&"super::".repeat(levels_below_root)).then(|| format!("{file} climbs out of its layer")),
    );
    let reaches = OUTSIDE.iter().filter(|(way, place)| source.contains(way) && !file.starts_with(place));
    faults.extend(reaches.map(|(way, _)| format!("{file} uses {way}")));
    faults
}

#[test]
fn imports_point_one_way_and_only_the_edges_reach_outside() {
    let sources = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("core"), "");
    assert!(sources.len() > 50);
    assert_eq!(sources.iter().flat_map(|(file, source)| faults_in(file, source)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn each_planted_fault_is_found() {
    for (file, source) in [
        ("solve/mod.rs", "use crate::app::App;"),
        ("save/line.rs", "crate::view::words::OK"),
        ("play/day.rs", "use crate::{Game, app};"),
        ("play/day.rs", "use super::super::app;"),
        ("app/games.rs", "std::fs::read(path)"),
        ("extra/mod.rs", "use crate::puzzle::Puzzle;"),
    ] {
        assert_eq!(faults_in(file, source).len(), 1, "{source}");
    }
}

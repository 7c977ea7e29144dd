//! The rules of docs/architecture.md, held against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A layer may use those on later lines, and no others.
const LAYERS: [&[&str]; 11] = [
    &["api"],
    &["view", "save"],
    &["explain"],
    &["frame", "words"],
    &["app"],
    &["edit", "learn", "paper"],
    &["play"],
    &["generate", "hints", "scan"],
    &["techniques"],
    &["solve"],
    &["puzzle"],
];

/// Ways to reach outside, and the places that may use each.
const OUTSIDE: [(&str, &[&str]); 6] = [
    ("std::fs", &["save/folder.rs"]),
    ("std::thread", &["api/host/workers.rs", "save/folder.rs"]),
    ("std::time", &["api/"]),
    ("SysRng", &["api/host/"]),
    ("::now(", &["api/host/"]),
    ("std::env", &[]),
];

/// The one import that closes a loop. A page acts through its turn, and a turn can open any page.
const ALLOWED_LOOP: (&[&str], &[&str]) = (&["app", "turn"], &["app", "pages"]);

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
    let reaches = OUTSIDE
        .iter()
        .filter(|(way, places)| source.contains(way) && !places.iter().any(|place| file.starts_with(place)));
    faults.extend(reaches.map(|(way, _)| format!("{file} uses {way}")));
    faults
}

fn module_of(file: &str) -> Vec<&str> {
    file.trim_end_matches(".rs").split('/').filter(|&part| part != "mod").collect()
}

/// The paths in a file's `use` lines, with any braces opened out.
fn imports(source: &str) -> Vec<Vec<&str>> {
    let mut paths = vec![];
    for statement in source.split("use ").skip(1).filter_map(|rest| Some(rest.split_once(';')?.0)) {
        let (stem, leaves) = statement.split_once('{').unwrap_or((statement, ""));
        for leaf in leaves.split([',', '{', '}']) {
            paths.push(
                stem.split("::").chain(leaf.split("::")).map(str::trim).filter(|part| !part.is_empty()).collect(),
            );
        }
    }
    paths
}

/// A module that leads back to itself through those beside it. A folder counts as one module to its neighbours.
fn circle_in(sources: &[(String, String)]) -> Option<String> {
    let modules: BTreeMap<Vec<&str>, &str> =
        sources.iter().map(|(file, source)| (module_of(file), source.as_str())).collect();
    let mut uses: BTreeMap<Vec<&str>, BTreeSet<Vec<&str>>> = BTreeMap::new();
    for (own, source) in &modules {
        for path in imports(source) {
            let ups = path.iter().take_while(|&&part| part == "super").count();
            let start = if path.first() == Some(&"crate") { 0 } else { own.len().saturating_sub(ups) };
            let mut whole: Vec<&str> = own[..start]
                .iter()
                .chain(path.iter().filter(|part| !["super", "crate"].contains(part)))
                .copied()
                .collect();
            let depth = own.iter().zip(&whole).take_while(|(own, other)| own == other).count();
            if depth == 0 || depth == own.len() || depth == whole.len() {
                continue;
            }
            whole.truncate(depth + 1);
            // A name that the folder passes on belongs to the file that it came from.
            let passed_on = imports(modules[&whole[..depth]]).into_iter().find(|from| from.last() == whole.last());
            whole[depth] = passed_on.filter(|_| !modules.contains_key(&whole)).map_or(whole[depth], |from| from[0]);
            if (&own[..=depth], &whole[..]) == ALLOWED_LOOP {
                continue;
            }
            uses.entry(own[..=depth].to_vec()).or_default().insert(whole);
        }
    }
    while let Some(leaf) =
        uses.iter().find(|(own, used)| used.iter().all(|other| other == *own || !uses.contains_key(other)))
    {
        uses.remove(&leaf.0.clone());
    }
    (!uses.is_empty()).then(|| uses.keys().map(|module| module.join("/")).collect::<Vec<_>>().join(", "))
}

#[test]
fn imports_point_one_way_and_only_the_edges_reach_outside() {
    let sources = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("core"), "");
    assert!(sources.len() > 50);
    assert_eq!(sources.iter().flat_map(|(file, source)| faults_in(file, source)).collect::<Vec<_>>(), [""; 0]);
    assert_eq!(circle_in(&sources), None);
}

#[test]
fn each_planted_fault_is_found() {
    for (file, source) in [
        ("solve/mod.rs", "use crate::app::App;"),
        ("save/line.rs", "crate::view::Frame"),
        ("play/day.rs", "use crate::{Game, app};"),
        ("play/day.rs", "use super::super::app;"),
        ("app/games.rs", "std::fs::read(path)"),
        ("extra/mod.rs", "use crate::puzzle::Puzzle;"),
    ] {
        assert_eq!(faults_in(file, source).len(), 1, "{source}");
    }
}

#[test]
fn a_planted_circle_is_found() {
    let folder = |in_hand: &str| {
        [("play/mod.rs", "pub use day::Day;"), ("play/day.rs", "use super::hand::{Hand};"), ("play/hand.rs", in_hand)]
            .map(|(file, source)| (file.to_owned(), source.to_owned()))
    };
    assert_eq!(circle_in(&folder("use super::Attempt;")), None);
    for back in ["use super::day::Day;", "use super::{Attempt, Day};", "use crate::play::Day;"] {
        assert_eq!(circle_in(&folder(back)).as_deref(), Some("play/day, play/hand"), "{back}");
    }
}

//! The puzzles that seeds and dates give. They change with the generator's order of random draws, and with any step
//! that the grading solver takes differently.

use serde_json::Value;

use super::{json_of, play};
use crate::support::learner::CHAPTERS;
use crate::support::player::Player;

/// The two sides of each `REQUEST -> CODES` line of a file.
fn rows_of(file: &str) -> Vec<(&str, &str)> {
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_once(" -> ").unwrap()).collect()
}

fn codes_in(objects: &[Value]) -> Vec<&str> {
    objects.iter().map(|object| object["code"].as_str().unwrap()).collect()
}

#[test]
fn each_seed_gives_the_same_puzzles() {
    for (arguments, codes) in rows_of(include_str!("seeded_puzzles.txt")) {
        let command = format!("new {arguments}");
        let made = json_of(&command.split(' ').collect::<Vec<_>>(), "");
        assert_eq!(codes_in(&made).join(" "), codes, "{command}");
    }
}

#[test]
fn each_date_gives_the_same_puzzles() {
    for (level_and_date, code) in rows_of(include_str!("daily_puzzles.txt")) {
        assert_eq!(codes_in(&play(&[&format!("daily {level_and_date}")])), [code], "{level_and_date}");
    }
}

/// The command has no path, so a new player, who always has the same seed, opens each stop.
#[test]
fn each_stop_on_the_path_gives_the_same_puzzle() {
    for (stop, code) in rows_of(include_str!("path_puzzles.txt")) {
        let (chapter, place) = stop.split_once(' ').unwrap();
        let mut player = Player::new();
        let stops = player.open_chapter(CHAPTERS[chapter.parse::<usize>().unwrap()]).stops();
        player.press(&stops[place.parse::<usize>().unwrap()]);
        assert_eq!(player.facts().code.unwrap(), code, "{stop}");
    }
}

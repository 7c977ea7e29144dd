//! Whether one backup can take the place of another without anything being lost.

use std::collections::{BTreeMap, BTreeSet};

use super::backup::read_backup;
use crate::app::{MOST_DIGIT_LOGS, StoredData};
use crate::learn::Skills;
use crate::play::{GameInProgress, PuzzleHelp};

/// Whether the newer backup has all that the older one has.
///
/// It is false when either cannot be read as a backup, since then nothing is known of what that holds.
#[must_use]
pub fn holds_all_of(newer: &[u8], older: &[u8]) -> bool {
    let (Ok(newer), Ok(older)) = (read_backup(newer), read_backup(older)) else { return false };
    let mut merged_settings = newer.settings.clone();
    merged_settings.merge(&older.settings);
    has_the_wins(&newer, &older)
        && has_the_games(&newer, &older)
        && has_the_help(&newer, &older)
        && has_the_skills(&newer, &older)
        && merged_settings == newer.settings
        && older.drafts.iter().all(|draft| newer.drafts.contains(draft))
}

fn has_the_wins(newer: &StoredData, older: &StoredData) -> bool {
    let results: BTreeSet<_> = newer.results.iter().map(|result| result.id).collect();
    let digit_logs: BTreeSet<_> = newer.digit_logs.iter().map(|digit_log| digit_log.id).collect();
    // Only the latest wins keep their reviews.
    let has_the_reviews = digit_logs.len() == MOST_DIGIT_LOGS
        || older.digit_logs.iter().all(|digit_log| digit_logs.contains(&digit_log.id));
    has_the_reviews && older.results.iter().all(|result| results.contains(&result.id))
}

/// Each older game that holds any work must have been won, or be there with at least the same moves.
fn has_the_games(newer: &StoredData, older: &StoredData) -> bool {
    let won: BTreeSet<_> = newer.results.iter().map(|result| (result.id.family(), result.started)).collect();
    let mut copies: BTreeMap<_, Vec<&GameInProgress>> = BTreeMap::new();
    for game in &newer.games {
        copies.entry((game.id.family(), game.started)).or_default().push(game);
    }
    older.games.iter().filter(|game| game.holds_work()).all(|game| {
        let key = (game.id.family(), game.started);
        let is_as_far_on = |copy: &&GameInProgress| copy.moves().starts_with(game.moves());
        won.contains(&key) || copies.get(&key).is_some_and(|copies| copies.iter().any(is_as_far_on))
    })
}

fn has_the_help(newer: &StoredData, older: &StoredData) -> bool {
    let known: BTreeMap<_, &PuzzleHelp> = newer.helps.iter().map(|help| (&help.code, help)).collect();
    older.helps.iter().all(|help| known.get(&help.code).is_some_and(|own| help.hinted.is_within(own.hinted)))
}

/// A game's skills come with its win, so only exercises are compared.
fn has_the_skills(newer: &StoredData, older: &StoredData) -> bool {
    let mut skills = Skills::default();
    skills.merge(newer.skill_records.clone());
    skills.merge(older.skill_records.clone()).iter().all(|added| !added.is_practice)
}

//! What games and practice have lately shown of each technique.

use std::collections::{BTreeMap, BTreeSet};

use super::Lesson;

/// For each technique, this many of the latest games and exercises that had it are kept. What is older says little of today.
const RECORDS_KEPT_PER_LESSON: usize = 20;
/// This many of the latest games are kept whatever they showed, which is how a win that has a review is known to be studied.
const GAMES_KEPT: usize = 50;
/// This many of the latest records of a technique say how it is going. As many exercises in a row finish a lesson.
pub const RUN_LENGTH: usize = 3;

/// A technique went well if it was used alone at least this many times for each time that it took help.
const ALONE_FOR_EACH_HELP: u16 = 3;

/// How often one technique came up, counted in digits or in exercises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SkillTally {
    /// The times that say nothing either way.
    pub met: u16,
    /// The times that it took a hint.
    pub helped: u16,
    /// The times that the player used it without one.
    pub alone: u16,
}

impl SkillTally {
    fn plus(self, other: Self) -> Self {
        Self {
            met: self.met.saturating_add(other.met),
            helped: self.helped.saturating_add(other.helped),
            alone: self.alone.saturating_add(other.alone),
        }
    }

    /// Whether the player used the technique at all, with help or without.
    const fn was_used(self) -> bool {
        self.helped > 0 || self.alone > 0
    }

    /// One hint among many digits found alone is no weakness.
    const fn went_well(self) -> bool {
        self.alone / ALONE_FOR_EACH_HELP >= self.helped
    }
}

/// What one game, or one exercise, showed of the player's skills.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SkillRecord {
    /// When the record was made. This field comes first, since records are sorted by it.
    pub unix_ms: i64,
    /// The id is the same for every copy of a game, so that no merge counts it twice.
    pub id: u64,
    pub is_practice: bool,
    pub tallies: BTreeMap<Lesson, SkillTally>,
    /// `None` for an exercise, and for a game that an earlier release studied.
    pub win: Option<StudiedWin>,
}

/// What was known of a win when it was studied. An import can make that out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct StudiedWin {
    pub won_ms: i64,
    /// How many squares hints had led to, in all the games of its puzzle.
    pub hinted: usize,
}

/// How a technique is going, in the order in which the skills are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::VariantNames)]
pub enum Standing {
    /// The technique has lately needed help.
    WithHelp,
    /// The technique has come up, but shown nothing.
    Met,
    /// The player has lately used the technique without help.
    Alone,
    Unmet,
}

/// The latest records of the player's games and exercises.
#[derive(Clone, Debug, Default)]
pub struct Skills {
    /// Newest first.
    records: Vec<SkillRecord>,
}

impl Skills {
    /// The records that are kept, newest first.
    pub fn skill_records(&self) -> &[SkillRecord] {
        &self.records
    }

    /// Whether there is a record with this id.
    pub fn has(&self, id: u64) -> bool {
        self.records.iter().any(|record| record.id == id)
    }

    /// The time for a new record, which is later than all the others, even if the clock has been set back.
    pub fn next_time(&self, unix_ms: i64) -> i64 {
        self.records.first().map_or(unix_ms, |latest| unix_ms.max(latest.unix_ms.saturating_add(1)))
    }

    /// Adds records, and returns those that are new and recent enough to keep. The order of merges makes no difference.
    pub fn merge(&mut self, others: Vec<SkillRecord>) -> Vec<SkillRecord> {
        let known: BTreeSet<(i64, u64)> = self.records.iter().map(|record| (record.unix_ms, record.id)).collect();
        self.records.extend(others);
        self.records.sort_unstable_by(|one, other| other.cmp(one));
        // Of two records with one id, the later counts.
        let mut ids = BTreeSet::new();
        self.records.retain(|record| ids.insert(record.id));
        self.drop_old_records();
        self.records.iter().filter(|record| !known.contains(&(record.unix_ms, record.id))).cloned().collect()
    }

    /// Keeps a record while it is one of the latest games, or one of the latest records of any of its techniques.
    fn drop_old_records(&mut self) {
        let mut games = 0;
        let mut counts = BTreeMap::<Lesson, usize>::new();
        self.records.retain(|record| {
            let mut is_kept = false;
            if !record.is_practice {
                games += 1;
                is_kept = games <= GAMES_KEPT;
            }
            for &lesson in record.tallies.keys() {
                let count = counts.entry(lesson).or_default();
                *count += 1;
                is_kept |= *count <= RECORDS_KEPT_PER_LESSON;
            }
            is_kept
        });
    }

    /// Drops the records that are not wanted, and returns whether there were any.
    pub fn keep_only(&mut self, is_wanted: impl Fn(&SkillRecord) -> bool) -> bool {
        let count = self.records.len();
        self.records.retain(is_wanted);
        self.records.len() < count
    }

    /// The latest records that have this technique, newest first, each after its tally for it.
    fn tallies(&self, lesson: Lesson) -> impl Iterator<Item = (SkillTally, &SkillRecord)> {
        self.records
            .iter()
            .filter_map(move |record| Some((*record.tallies.get(&lesson)?, record)))
            .take(RECORDS_KEPT_PER_LESSON)
    }

    /// The latest few tallies in which the technique was used.
    fn latest_run(&self, lesson: Lesson) -> impl Iterator<Item = SkillTally> {
        self.tallies(lesson).map(|(tally, _)| tally).filter(|tally| tally.was_used()).take(RUN_LENGTH)
    }

    /// The sum of the tallies that are kept for a technique.
    pub fn total(&self, lesson: Lesson) -> SkillTally {
        self.tallies(lesson).map(|(tally, _)| tally).fold(SkillTally::default(), SkillTally::plus)
    }

    pub fn standing(&self, lesson: Lesson) -> Standing {
        if self.latest_run(lesson).any(|tally| !tally.went_well()) {
            Standing::WithHelp
        } else if self.latest_run(lesson).next().is_some() {
            Standing::Alone
        } else if self.tallies(lesson).next().is_some() {
            Standing::Met
        } else {
            Standing::Unmet
        }
    }

    /// How often a technique took help, in those of the latest games and exercises where it went badly.
    pub fn help_lately(&self, lesson: Lesson) -> usize {
        self.latest_run(lesson).filter(|tally| !tally.went_well()).map(|tally| usize::from(tally.helped)).sum()
    }

    /// How many of the latest exercises in a row were done alone.
    pub fn streak(&self, lesson: Lesson) -> usize {
        let exercises = self.tallies(lesson).filter(|(_, record)| record.is_practice);
        exercises.take_while(|(tally, _)| tally.went_well()).count()
    }
}

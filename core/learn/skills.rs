//! What games and practice have lately shown of each technique.

use std::collections::{BTreeMap, BTreeSet};

use super::Lesson;

/// For each technique, so many of the latest games and exercises that had it are kept. What is older says little of today.
const KEPT: usize = 20;
/// The latest so many games are kept whatever they showed, which is how a win that has a review is known to be studied.
const GAMES_KEPT: usize = 50;
/// So many of the latest say how it is going. As many exercises in a row finish a lesson.
pub const RUN_LENGTH: usize = 3;

/// In digits, or in exercises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SkillTally {
    /// It came up, and says nothing either way.
    pub met: u16,
    pub helped: u16,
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

    const fn is_done(self) -> bool {
        self.helped > 0 || self.alone > 0
    }

    /// One hint among many digits found alone is no weakness.
    const fn went_well(self) -> bool {
        self.alone / 3 >= self.helped
    }
}

/// One game, or one exercise.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SkillRecord {
    pub unix_ms: i64,
    /// The same for every copy of a game, so that no merge counts it twice.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::VariantNames)]
pub enum Standing {
    WithHelp,
    Met,
    Alone,
    Unmet,
}

#[derive(Clone, Debug, Default)]
pub struct Skills {
    /// Newest first.
    skill_records: Vec<SkillRecord>,
}

impl Skills {
    pub fn skill_records(&self) -> &[SkillRecord] {
        &self.skill_records
    }

    pub fn has(&self, id: u64) -> bool {
        self.skill_records.iter().any(|showing| showing.id == id)
    }

    /// Later than all the others, even if the clock has been set back.
    pub fn next_time(&self, unix_ms: i64) -> i64 {
        self.skill_records.first().map_or(unix_ms, |latest| unix_ms.max(latest.unix_ms.saturating_add(1)))
    }

    /// Returns those that are new, and recent enough to keep. The order of merges makes no difference.
    pub fn merge(&mut self, others: Vec<SkillRecord>) -> Vec<SkillRecord> {
        let own: BTreeSet<(i64, u64)> =
            self.skill_records.iter().map(|showing| (showing.unix_ms, showing.id)).collect();
        self.skill_records.extend(others);
        self.skill_records.sort_unstable_by(|one, other| other.cmp(one));
        let mut ids = BTreeSet::new();
        self.skill_records.retain(|showing| ids.insert(showing.id));
        let mut games = 0;
        let mut counts = BTreeMap::<Lesson, usize>::new();
        self.skill_records.retain(|showing| {
            games += usize::from(!showing.is_practice);
            let mut is_kept = !showing.is_practice && games <= GAMES_KEPT;
            for &lesson in showing.tallies.keys() {
                let count = counts.entry(lesson).or_default();
                *count += 1;
                is_kept |= *count <= KEPT;
            }
            is_kept
        });
        self.skill_records.iter().filter(|showing| !own.contains(&(showing.unix_ms, showing.id))).cloned().collect()
    }

    /// Returns whether any went.
    pub fn keep_only(&mut self, is_wanted: impl Fn(&SkillRecord) -> bool) -> bool {
        let count = self.skill_records.len();
        self.skill_records.retain(is_wanted);
        self.skill_records.len() < count
    }

    fn tallies(&self, lesson: Lesson) -> impl Iterator<Item = (SkillTally, &SkillRecord)> {
        self.skill_records.iter().filter_map(move |showing| Some((*showing.tallies.get(&lesson)?, showing))).take(KEPT)
    }

    fn latest_run(&self, lesson: Lesson) -> impl Iterator<Item = SkillTally> {
        self.tallies(lesson).map(|(tally, _)| tally).filter(|tally| tally.is_done()).take(RUN_LENGTH)
    }

    pub fn total(&self, lesson: Lesson) -> SkillTally {
        self.tallies(lesson).map(|(tally, _)| tally).fold(SkillTally::default(), SkillTally::plus)
    }

    pub fn standing(&self, lesson: Lesson) -> Standing {
        match self.latest_run(lesson).map(SkillTally::went_well).min() {
            Some(true) => Standing::Alone,
            Some(false) => Standing::WithHelp,
            None if self.tallies(lesson).next().is_some() => Standing::Met,
            None => Standing::Unmet,
        }
    }

    /// How often it took help, in those of the latest games and exercises where it went badly.
    pub fn help_lately(&self, lesson: Lesson) -> usize {
        self.latest_run(lesson).filter(|tally| !tally.went_well()).map(|tally| usize::from(tally.helped)).sum()
    }

    /// The latest exercises in a row that were done alone.
    pub fn streak(&self, lesson: Lesson) -> usize {
        let exercises = self.tallies(lesson).filter(|(_, showing)| showing.is_practice);
        exercises.take_while(|(tally, _)| tally.went_well()).count()
    }
}

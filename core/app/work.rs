//! Work that may take longer than a frame: which is under way, and which is no longer wanted. `api` runs it.

use std::sync::Arc;

use crate::solve::Progress;

/// Quicker work is over before a card could be read.
const SHOWN_AFTER_MS: i64 = 150;

/// Work that the player is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
pub enum ShownWork {
    NewPuzzle,
    Help,
    Review,
    Checking,
    Scanning,
    Printout,
    Import,
    Export,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub enum Purpose {
    Shown(ShownWork),
    /// Part of an import, which must not be left half done.
    Merging,
    /// Learning the player's skills from a win.
    Studying,
    /// Something that the top page will show when it has it.
    Preparing,
}

impl Purpose {
    /// All other work is dropped when its page leaves the top, or when newer work has the same purpose.
    const fn is_lasting(self) -> bool {
        matches!(self, Self::Merging | Self::Studying | Self::Shown(ShownWork::Import | ShownWork::Export))
    }
}

/// What the progress card says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Busy {
    pub work: ShownWork,
    pub percent: Option<u8>,
    pub can_cancel: bool,
}

/// It holds its own inputs, so it can run on any thread.
pub struct Job<T> {
    pub run: Box<dyn FnOnce() -> Finished<T> + Send>,
    /// The player asked for its result. Otherwise it is work that the app does by itself.
    pub is_asked_for: bool,
}

pub struct Finished<T> {
    progress: Arc<Progress>,
    result: T,
}

struct Task {
    purpose: Purpose,
    progress: Arc<Progress>,
    /// The serial number of the page that was on top once it had been asked for.
    page: Option<u64>,
}

impl Drop for Task {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

pub struct Tasks<T> {
    running: Vec<Task>,
    unstarted: Vec<Job<T>>,
    /// Since when the player has been waiting, through any chain of tasks.
    waiting_since_ms: Option<i64>,
    busy: Option<Busy>,
}

impl<T: 'static> Tasks<T> {
    pub const fn new() -> Self {
        Self { running: vec![], unstarted: vec![], waiting_since_ms: None, busy: None }
    }

    pub fn start(&mut self, purpose: Purpose, work: impl FnOnce(&Progress) -> T + Send + 'static) {
        if !purpose.is_lasting() {
            self.cancel(purpose);
        }
        let progress = Arc::<Progress>::default();
        self.running.push(Task { purpose, progress: progress.clone(), page: None });
        let run = Box::new(move || Finished { result: work(&progress), progress });
        self.unstarted.push(Job { run, is_asked_for: matches!(purpose, Purpose::Shown(_) | Purpose::Merging) });
    }

    pub fn take_jobs(&mut self) -> Vec<Job<T>> {
        std::mem::take(&mut self.unstarted)
    }

    /// `None` when it is no longer wanted.
    pub fn claim(&mut self, Finished { progress, result }: Finished<T>) -> Option<T> {
        let index = self.running.iter().position(|task| Arc::ptr_eq(&task.progress, &progress))?;
        self.running.remove(index);
        Some(result)
    }

    pub fn is_working(&self) -> bool {
        !self.running.is_empty()
    }

    pub fn has(&self, purpose: Purpose) -> bool {
        self.running.iter().any(|task| task.purpose == purpose)
    }

    pub fn cancel(&mut self, purpose: Purpose) {
        self.running.retain(|task| task.purpose != purpose);
    }

    pub fn keep_to_page(&mut self, top: u64) {
        self.running.retain_mut(|task| task.purpose.is_lasting() || *task.page.get_or_insert(top) == top);
    }

    pub const fn busy(&self) -> Option<Busy> {
        self.busy
    }

    /// Brings `busy` up to date.
    pub fn look(&mut self, steady_ms: i64) {
        let latest = self.running.iter().rev().find_map(|task| {
            let (work, can_cancel) = match task.purpose {
                Purpose::Shown(work) => (work, true),
                Purpose::Merging => (ShownWork::Import, false),
                Purpose::Studying | Purpose::Preparing => return None,
            };
            let so_far = self.busy.filter(|busy| busy.work == work).and_then(|busy| busy.percent);
            Some(Busy { work, percent: task.progress.percent().or(so_far), can_cancel })
        });
        self.waiting_since_ms = latest.map(|_| self.waiting_since_ms.unwrap_or(steady_ms));
        let waited_ms = self.waiting_since_ms.map_or(0, |since_ms| steady_ms.saturating_sub(since_ms));
        self.busy = latest.filter(|_| waited_ms >= SHOWN_AFTER_MS);
    }
}

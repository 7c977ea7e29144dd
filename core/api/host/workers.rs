//! Where slow work runs.

use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use crate::app::{FinishedJob, Job};

/// A place to run slow work, such as making a puzzle or reading a picture.
///
/// The game starts jobs, and asks for their results at each action. While any are outstanding, its updates ask for ticks.
pub trait Workers: Send {
    /// Sees to it that [`Job::run`] is called, now or later.
    fn start(&mut self, job: Job);

    /// Returns the result of a job that has finished, if there is one. It may wait for one for up to `longest`.
    fn take_finished(&mut self, longest: Duration) -> Option<FinishedJob>;
}

/// Runs each job on a thread of its own, so that no action waits for it.
pub struct Threads {
    sender: Sender<thread::Result<FinishedJob>>,
    receiver: Receiver<thread::Result<FinishedJob>>,
    /// Runs the jobs for which the system had no thread. A wait is better than work that never ends.
    fallback: SameThread,
}

impl Default for Threads {
    fn default() -> Self {
        let (sender, receiver) = channel();
        Self { sender, receiver, fallback: SameThread::default() }
    }
}

impl Workers for Threads {
    fn start(&mut self, job: Job) {
        // The job is handed over only once the thread exists, so that it is not lost if there is none.
        let (hand_over, handed) = channel::<Job>();
        let results = self.sender.clone();
        let spawned = thread::Builder::new().spawn(move || {
            if let Ok(job) = handed.recv() {
                // Nobody is listening once the game has been dropped.
                let _ = results.send(panic::catch_unwind(AssertUnwindSafe(|| job.run())));
            }
        });
        match spawned {
            Ok(_) => _ = hand_over.send(job),
            Err(_) => self.fallback.start(job),
        }
    }

    fn take_finished(&mut self, longest: Duration) -> Option<FinishedJob> {
        if let Some(finished) = self.fallback.take_finished(longest) {
            return Some(finished);
        }
        // A job's panic is passed on, or the game would wait for its result for ever.
        Some(self.receiver.recv_timeout(longest).ok()?.unwrap_or_else(|cause| panic::resume_unwind(cause)))
    }
}

/// Runs each job on the game's own thread, within the action that asked for it. It is for hosts that have no threads.
#[derive(Default)]
pub struct SameThread {
    waiting: VecDeque<Job>,
}

impl Workers for SameThread {
    fn start(&mut self, job: Job) {
        self.waiting.push_back(job);
    }

    fn take_finished(&mut self, _longest: Duration) -> Option<FinishedJob> {
        self.waiting.pop_front().map(Job::run)
    }
}

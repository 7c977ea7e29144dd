//! Runs slow work on threads of its own, outside the game's lock.

use crate::app::{Finished, Job, Sequel};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

pub struct Workers {
    sender: Sender<Finished<Sequel>>,
    receiver: Receiver<Finished<Sequel>>,
}

impl Workers {
    pub fn new() -> Self {
        let (sender, receiver) = channel();
        Self { sender, receiver }
    }

    /// Starts the jobs, and returns a result if there is one before the deadline. Only new jobs are waited for.
    pub fn exchange(&mut self, jobs: Vec<Job<Sequel>>, deadline: Option<Instant>) -> Option<Finished<Sequel>> {
        let waits = !jobs.is_empty();
        for job in jobs {
            self.start(job);
        }
        if waits {
            self.receiver.recv_timeout(deadline?.checked_duration_since(Instant::now())?).ok()
        } else {
            self.receiver.try_recv().ok()
        }
    }

    /// Waits for the next result, for ever if there is no deadline.
    pub fn wait(&self, deadline: Option<Instant>) -> Option<Finished<Sequel>> {
        match deadline {
            Some(deadline) => self.receiver.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok(),
            None => self.receiver.recv().ok(),
        }
    }

    fn start(&self, job: Job<Sequel>) {
        let (job, sender) = (Arc::new(Mutex::new(Some(job))), self.sender.clone());
        let run = move || {
            if let Some(job) = job.lock().ok().and_then(|mut job| job.take()) {
                // Nobody is listening once the game has been dropped.
                let _ = sender.send((job.run)());
            }
        };
        // With no thread to be had, a wait is better than work that never ends.
        if thread::Builder::new().spawn(run.clone()).is_err() {
            run();
        }
    }
}

//! What a caller can ask of a search by constraint programming, and see of it while it runs.
//!
//! A search can take minutes, so the command line shows its steps and stops it on an interrupt. The solver's threads
//! add to the counters of a [`Progress`], and poll its flag. Nothing else passes between them and the watcher, so the
//! counters need no ordering, and a search that is not stopped gives the same code whoever watches.
//!
//! These types exist without the feature `cp` too, so that the options of a compilation do not depend on it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

/// What the `cp` engine minimises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Objective {
    /// Each block's cycles, times how often it is expected to run in one call.
    #[default]
    Cycles,
    /// Bytes of code.
    Size,
}

/// Lets another thread watch the `cp` engine and stop it. Clones share their state.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    stop: Arc<AtomicBool>,
    steps: Arc<AtomicU64>,
    improvements: Arc<AtomicU64>,
}

impl Progress {
    /// Once `stop` is set, each function keeps the best schedule that it has.
    pub fn stopped_by(stop: Arc<AtomicBool>) -> Progress {
        Progress { stop, ..Progress::default() }
    }

    /// Whether the search has been told to stop.
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// The steps spent so far, over all functions.
    pub fn steps(&self) -> u64 {
        self.steps.load(Ordering::Relaxed)
    }

    /// How often a function's cost has fallen.
    pub fn improvements(&self) -> u64 {
        self.improvements.load(Ordering::Relaxed)
    }

    #[cfg(feature = "cp")]
    pub(crate) fn count_steps(&self, steps: u64) {
        self.steps.fetch_add(steps, Ordering::Relaxed);
    }

    #[cfg(feature = "cp")]
    pub(crate) fn count_improvement(&self) {
        self.improvements.fetch_add(1, Ordering::Relaxed);
    }
}

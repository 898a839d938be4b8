//! Why a sweep cannot go on, and how its messages list things.

use crate::tuning::MAX_LISTED;
use std::fmt::Display;

/// Each variant holds the whole message.
#[derive(Clone, Debug)]
pub enum SweepError {
    /// The sweep is badly posed, its journal or shards do not fit it, or its results are wrong.
    Refused(String),
    /// A program cannot serve as a workload.
    Program(String),
    /// The host cannot give the memory that some point needs.
    HostMemory(String),
}

pub(crate) fn refusal(cause: impl Display) -> SweepError {
    SweepError::Refused(cause.to_string())
}

/// The first few items, and the number of the rest.
pub(crate) fn abridged(items: &[String], separator: &str) -> String {
    if items.len() <= MAX_LISTED {
        return items.join(separator);
    }
    format!("{}{separator}and {} more", items[..MAX_LISTED].join(separator), items.len() - MAX_LISTED)
}

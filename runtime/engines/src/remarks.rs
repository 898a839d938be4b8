//! What an engine tells the user of its decisions, for `--remarks` and for reports.

use mdl_ir::{Block, Location};

#[derive(Clone, Debug)]
pub struct Remark {
    pub location: Location,
    pub topic: Topic,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// A value is computed in another way, computed again, reloaded, or read from a hot-spot.
    Mutation,
    /// The pipeliner refused a loop.
    Refusal,
    /// What the pipeliner made of a loop.
    Kernel(Kernel),
    Other,
}

/// A loop that the pipeliner worked on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel {
    /// In the function that the schedule carries out.
    pub header: Block,
    /// How many times it is written out. Each copy ends in a test.
    pub copies: usize,
    /// 1 if iterations do not overlap.
    pub stages: i32,
    /// It counts the order of accesses and the wait for the loop's test, as well as values.
    pub recurrence_bound: i32,
    /// A shorter kernel would need more.
    pub lacks_registers: bool,
}

//! What is known at one point of one path through a loop's parts.
//!
//! A state gives each new value a tag, counts how far each instruction of the body has got, and bounds the source's
//! trip count by the tests that the path has passed. In a kernel whose load is one iteration ahead of its store, the
//! states at the start of two successive rounds might be:
//!
//! ```text
//! v22 = v4 of iteration 1      loads: 2      stores: 1      at least 3 iterations
//! v22 = v4 of iteration 2      loads: 3      stores: 2      at least 4 iterations
//! ```
//!
//! The second is the first, one iteration later. Whatever was verified from the first therefore holds from the second
//! too, and the execution can stop there. A kernel that passed a stale value round would never repeat in this way.

use super::count::CountFunction;
use mdl_ir::{Operand, Value};
use rustc_hash::FxHashMap;
use std::fmt;
use std::ops::RangeInclusive;

/// What a value of the result holds, in the source's terms. Iterations count from 0.
#[derive(Clone, PartialEq)]
pub enum ValueTag {
    /// A result of one of the body's instructions.
    Computed { value: Value, iteration: u32 },
    /// What a parameter of the body is in the first iteration, where that depends on the way in.
    Entering(Value),
    /// Something that the loop does not change.
    Invariant(Operand),
    /// Something computed from a hardware loop's count.
    OfCount(CountFunction),
    /// The start of a hardware loop, as its set-up gives it.
    LoopToken,
    /// What the source's hardware counter is in an iteration.
    Counter { iteration: u32 },
}

impl ValueTag {
    /// The tag that stands in this one's place when everything is `shift` iterations later.
    fn shifted(&self, shift: u32) -> ValueTag {
        let mut tag = self.clone();
        if let ValueTag::Computed { iteration, .. } | ValueTag::Counter { iteration } = &mut tag {
            *iteration = iteration.saturating_add(shift);
        }
        tag
    }

    pub fn is_of_one_iteration(&self) -> bool {
        matches!(self, ValueTag::Computed { .. } | ValueTag::Counter { .. })
    }
}

impl fmt::Display for ValueTag {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            ValueTag::Computed { value, iteration } => write!(out, "v{} of iteration {iteration}", value.index()),
            ValueTag::Entering(value) => write!(out, "the first v{}", value.index()),
            ValueTag::Invariant(Operand::Value(value)) => write!(out, "v{}", value.index()),
            ValueTag::Invariant(Operand::Const(bits)) => write!(out, "{bits:#x}"),
            ValueTag::Invariant(Operand::Register(_)) => write!(out, "a fixed register"),
            ValueTag::Invariant(Operand::Address(_)) => write!(out, "an address"),
            ValueTag::OfCount(_) => write!(out, "a function of the count"),
            ValueTag::LoopToken => write!(out, "the loop's start"),
            ValueTag::Counter { iteration } => write!(out, "the counter of iteration {iteration}"),
        }
    }
}

#[derive(Clone)]
pub struct PathState {
    /// For the values that the parts define. Nothing is known of one that is absent.
    pub tags: FxHashMap<Value, ValueTag>,
    /// For each instruction of the body, the oldest iteration that lacks it.
    pub next_iteration: Vec<u32>,
    /// On this path the source runs at least this many iterations.
    pub admitted: u32,
    /// On this path the source runs no more than those.
    pub has_ended: bool,
    /// The counts of a hardware loop that lead here. It is `None` once the hardware has taken over the counting, and
    /// in a loop that software counts.
    pub possible_counts: Option<RangeInclusive<u32>>,
    /// The length of the path.
    pub blocks_run: usize,
}

impl PathState {
    /// Gives each value its tag, all at once, as an edge does to its target's parameters.
    pub fn assign(&mut self, values: &[Value], tags: Vec<Option<ValueTag>>) {
        for (&value, tag) in values.iter().zip(tags) {
            match tag {
                Some(tag) => self.tags.insert(value, tag),
                None => self.tags.remove(&value),
            };
        }
    }

    /// Takes `counts` as the possible counts of the hardware loop. A count of 0 runs once.
    pub fn restrict_counts(&mut self, counts: RangeInclusive<u32>) {
        debug_assert!(!counts.is_empty());
        self.admitted = (*counts.start()).max(1);
        self.has_ended = self.admitted >= *counts.end();
        self.possible_counts = Some(counts);
    }

    /// Whether nothing but the loop's own test can end it from here.
    fn is_open_ended(&self) -> bool {
        !self.has_ended && self.possible_counts.is_none()
    }

    /// Whether this is `earlier` some iterations later, so that all that follows `earlier` also follows this.
    ///
    /// What an operand means moves with the iteration only once the body's parameters have lost the values that they
    /// entered with. That takes `warm_up` iterations.
    pub fn repeats(&self, earlier: &PathState, warm_up: u32) -> bool {
        if self.admitted <= earlier.admitted || !self.is_open_ended() || !earlier.is_open_ended() {
            return false;
        }
        let shift = self.admitted - earlier.admitted;
        let mut progress = earlier.next_iteration.iter().zip(&self.next_iteration);
        let all_have_advanced = progress.all(|(&then, &now)| then >= warm_up && then.checked_add(shift) == Some(now));
        all_have_advanced && earlier.tags.iter().all(|(value, tag)| self.tags.get(value) == Some(&tag.shifted(shift)))
    }
}

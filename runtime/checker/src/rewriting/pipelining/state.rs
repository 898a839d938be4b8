//! What is known at one point of one path through a loop's parts.

use super::count::OfCount;
use mdl_ir::{Operand, Value};
use rustc_hash::FxHashMap;
use std::fmt;
use std::ops::RangeInclusive;

/// What a value of the result holds. Iterations count from 0.
#[derive(Clone, PartialEq)]
pub enum Label {
    /// A result of the body, in this iteration.
    Made(Value, u32),
    /// What a parameter of the body is in the first iteration.
    Entering(Value),
    /// Something that the loop does not change.
    Outside(Operand),
    OfCount(OfCount),
    /// The start of a hardware loop.
    Token,
    /// What the source's hardware counter is in this iteration.
    Counter(u32),
}

impl Label {
    /// The label that stands here when all is `by` iterations later.
    fn later(&self, by: u32) -> Label {
        match *self {
            Label::Made(value, iteration) => Label::Made(value, iteration.saturating_add(by)),
            Label::Counter(iteration) => Label::Counter(iteration.saturating_add(by)),
            _ => self.clone(),
        }
    }

    pub fn is_of_one_iteration(&self) -> bool {
        matches!(self, Label::Made(..) | Label::Counter(_))
    }
}

impl fmt::Display for Label {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Label::Made(value, iteration) => write!(out, "v{} of iteration {iteration}", value.index()),
            Label::Entering(value) => write!(out, "the first v{}", value.index()),
            Label::Outside(Operand::Value(value)) => write!(out, "v{}", value.index()),
            Label::Outside(Operand::Const(bits)) => write!(out, "{bits:#x}"),
            Label::Outside(Operand::Register(_)) => write!(out, "a fixed register"),
            Label::Outside(Operand::Address(_)) => write!(out, "an address"),
            Label::OfCount(_) => write!(out, "a function of the count"),
            Label::Token => write!(out, "the loop's start"),
            Label::Counter(iteration) => write!(out, "the counter of iteration {iteration}"),
        }
    }
}

#[derive(Clone)]
pub struct State {
    /// For the values that the parts define. Nothing is known of one that is absent.
    pub labels: FxHashMap<Value, Label>,
    /// For each instruction of the body, the oldest iteration that lacks it.
    pub next: Vec<u32>,
    /// The source runs at least this many iterations.
    pub admitted: u32,
    /// The source runs no more than those.
    pub has_ended: bool,
    /// The counts of a hardware loop that lead here, until the hardware takes over.
    pub counts: Option<RangeInclusive<u32>>,
    pub blocks_run: usize,
}

impl State {
    pub fn assign(&mut self, values: &[Value], labels: Vec<Option<Label>>) {
        for (&value, label) in values.iter().zip(labels) {
            match label {
                Some(label) => self.labels.insert(value, label),
                None => self.labels.remove(&value),
            };
        }
    }

    /// Takes `counts` as the possible ones. A count of 0 runs once.
    pub fn narrow(&mut self, counts: RangeInclusive<u32>) {
        self.admitted = (*counts.start()).max(1);
        self.has_ended = self.admitted >= *counts.end();
        self.counts = Some(counts);
    }

    /// Whether all that follows `earlier` also follows this, some iterations later. The meaning of an operand
    /// moves with the iteration only once the parameters have lost their first values, after `warm_up`.
    pub fn repeats(&self, earlier: &State, warm_up: u32) -> bool {
        let by = self.admitted.saturating_sub(earlier.admitted);
        let is_running = |state: &State| !state.has_ended && state.counts.is_none();
        by != 0
            && is_running(self)
            && is_running(earlier)
            && earlier
                .next
                .iter()
                .zip(&self.next)
                .all(|(&old, &new)| old >= warm_up && old.checked_add(by) == Some(new))
            && earlier.labels.iter().all(|(value, old)| self.labels.get(value) == Some(&old.later(by)))
    }
}

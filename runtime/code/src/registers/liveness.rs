//! Liveness of real registers: the usual backward data-flow analysis, iterated until nothing changes.
//!
//! [`Liveness::solve`] takes any flow graph, so its nodes may be runs, segments or single bundles. The caller says what
//! is live before a node, given what is live after it. A [`LiveEffect`] sums that up for a whole node, so that each
//! round costs two operations on sets.

use super::effects::{self, Handover};
use index_vec::{Idx, IndexVec, index_vec};
use mdl_core::{Description, RegisterSet};
use mdl_ir::Function;
use mdl_ir::schedule::{Label, Operation, Schedule};

/// A set of places that can hold a value.
pub trait LiveSet: Clone + Default + PartialEq {
    fn add_all(&mut self, other: &Self);
}

impl LiveSet for RegisterSet {
    fn add_all(&mut self, other: &Self) {
        *self = *self | *other;
    }
}

pub struct Liveness<N: Idx, S = RegisterSet> {
    /// What is live before each node.
    pub live_in: IndexVec<N, S>,
    /// What is live before any of each node's successors.
    pub live_out: IndexVec<N, S>,
}

impl<N: Idx, S: LiveSet> Liveness<N, S> {
    /// `order` names every node. The nearer it is to the order in which they run, the fewer rounds this takes.
    pub fn solve<'g>(
        order: impl DoubleEndedIterator<Item = N> + ExactSizeIterator + Clone,
        successors: impl Fn(N) -> &'g [N],
        live_before: impl Fn(N, &S) -> S,
    ) -> Self {
        let nothing = index_vec![S::default(); order.len()];
        let mut liveness = Liveness { live_in: nothing.clone(), live_out: nothing };
        let mut has_changed = true;
        while has_changed {
            has_changed = false;
            for node in order.clone().rev() {
                for &next in successors(node) {
                    liveness.live_out[node].add_all(&liveness.live_in[next]);
                }
                let before = live_before(node, &liveness.live_out[node]);
                if before != liveness.live_in[node] {
                    liveness.live_in[node] = before;
                    has_changed = true;
                }
            }
        }
        liveness
    }
}

impl Liveness<Label> {
    /// For the segments of a schedule that carries out `function`. The stack pointer is live everywhere.
    pub fn of_schedule(schedule: &Schedule, function: &Function, machine: &Description) -> Self {
        let summaries = schedule.segments.iter().map(|segment| {
            let mut effect = LiveEffect::default();
            for bundle in &segment.bundles {
                effect = effect.then(LiveEffect::of_bundle(bundle, function, machine));
            }
            effect.read.insert(machine.abi.stack_pointer);
            effect
        });
        let summaries: IndexVec<Label, LiveEffect> = summaries.collect();
        let labels = (0..schedule.segments.len()).map(Label::new);
        let successors = |label: Label| &schedule.segments[label].successors[..];
        Liveness::solve(labels, successors, |label, &after| summaries[label].live_before(after))
    }
}

/// What a piece of straight code does to liveness.
#[derive(Clone, Copy, Default)]
pub struct LiveEffect {
    /// The registers that it reads before it writes them.
    pub read: RegisterSet,
    /// The registers whose old values do not survive it.
    pub killed: RegisterSet,
}

impl LiveEffect {
    /// Of a bundle by itself, and of the call or return that it may start. The convention is applied at once, so this
    /// holds only on a machine without delay slots.
    fn of_bundle(bundle: &[Operation], function: &Function, machine: &Description) -> LiveEffect {
        let mut effect = LiveEffect::default();
        for operation in bundle {
            effect.read = effect.read | effects::read_before_bundle(operation, machine);
            effect.killed = effect.killed | effects::written(operation, machine);
        }
        match bundle.iter().find_map(|operation| Handover::of(operation, function, machine)) {
            Some(handover) => effect.then(LiveEffect::of_handover(handover, machine)),
            None => effect,
        }
    }

    pub fn of_handover(handover: Handover, machine: &Description) -> LiveEffect {
        let all: RegisterSet = machine.registers.indices().collect();
        LiveEffect {
            read: handover.live_before(RegisterSet::default(), machine),
            killed: all - handover.survivors(machine),
        }
    }

    /// This code, followed by `later`.
    pub fn then(self, later: LiveEffect) -> LiveEffect {
        LiveEffect { read: self.live_before(later.read), killed: self.killed | later.killed }
    }

    pub fn live_before(self, after: RegisterSet) -> RegisterSet {
        self.read | (after - self.killed)
    }
}

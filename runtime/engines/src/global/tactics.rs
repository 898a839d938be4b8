//! Compacts a run again in other ways, where the first shows that one might help, and keeps the best.

use super::compact::{Compactor, Outcome, Tactic};
use super::graph::{Graph, RunId};
use super::trial::Snapshot;

/// What a value too many is taken to cost, in cycles.
const SPILL_CYCLES: u32 = 2;

impl Outcome {
    pub fn cost(&self) -> u32 {
        self.length + (SPILL_CYCLES * self.excess).max(if self.excess > 0 { self.forced / 2 } else { 0 })
    }
}

struct Search<'g, 'a> {
    graph: &'g mut Graph<'a>,
    run: RunId,
    start: Snapshot,
    tactic: Tactic,
    best: Outcome,
    /// The graph holds the best attempt.
    is_current: bool,
}

impl Search<'_, '_> {
    fn attempt(&mut self, tactic: Tactic) -> bool {
        self.graph.restore(&self.start);
        let outcome = Compactor::compact(self.graph, self.run, tactic.clone());
        self.is_current = (outcome.cost(), outcome.operations) < (self.best.cost(), self.best.operations);
        if self.is_current {
            (self.tactic, self.best) = (tactic, outcome);
        }
        self.is_current
    }

    fn can_improve(&self) -> bool {
        self.best.cost() > self.best.resource_bound
    }
}

impl Graph<'_> {
    pub fn compact(&mut self, run: RunId) -> Outcome {
        let (start, mutates) = (self.snapshot(&[run]), self.method.mutates);
        let tactic = Tactic { allowance: mutates.then_some(0), ..Tactic::default() };
        let best = Compactor::compact(self, run, tactic.clone());
        let mut search = Search { graph: self, run, start, tactic, best, is_current: true };
        if best.lacked_registers && search.can_improve() {
            search.attempt(Tactic { keeps_order: true, ..search.tactic.clone() });
            if best.forced > 0 && search.can_improve() {
                search.attempt(Tactic { keeps_order: false, reserves: true, ..search.tactic.clone() });
            }
            if mutates && search.best.lacked_registers {
                search.attempt(Tactic { regenerates: true, ..search.tactic.clone() });
            }
        }
        if search.best.lacked_allowance && search.can_improve() {
            // The bound is from before any mutation, so the run may already be below it.
            let slack = search.best.length.saturating_sub(search.best.resource_bound);
            let allowance = search.best.operations as u32 * slack / search.best.length;
            search.attempt(Tactic { allowance: Some(allowance.max(1)), ..search.tactic.clone() });
        }
        if best.mutations > 0 && search.can_improve() && search.tactic.allowance == Some(0) {
            search.attempt(Tactic { allowance: None, ..search.tactic.clone() });
        }
        if search.can_improve() && search.graph.renaming_may_help(run) {
            search.attempt(Tactic { renames: true, ..search.tactic.clone() });
        }
        // On a narrow machine the other operations leave no room for the jump ahead of its delay slots.
        let end = search.graph.runs[run].end.and_then(|end| search.graph.ops[end].form);
        let delay = end.map_or(0, |form| u32::from(search.graph.context.timing.forms[form].jump));
        let least = search.best.length_with_free_jump.max(search.best.resource_bound).max(delay);
        for length in (least..search.best.length).take(2).filter(|_| delay > 1) {
            if search.attempt(Tactic { jump_at: Some(length - delay), ..search.tactic.clone() }) {
                break;
            }
        }
        if !search.is_current {
            search.graph.restore(&search.start);
            Compactor::compact(search.graph, run, search.tactic);
        }
        search.best
    }
}

//! Compacts a run in several ways, and keeps the best.
//!
//! The first attempt ranks by height, and allows only mutations that add no operation. Its result tells what held it
//! back, and only the tactics that address that are tried. Each starts from the best so far, and changes one thing.

use super::compactor::{Compaction, Compactor, Tactic};
use super::rename;
use crate::graph::{ProgramGraph, RunId, Snapshot};
use crate::tuning::{FORCED_FOR_EACH_CYCLE, MAX_KEPT_JUMP_CYCLES, SPILL_CYCLES};
use mdl_ir::narrate;

impl Compaction {
    /// The cycles that the allocator's spills are expected to add.
    pub fn spill_cycles(&self) -> u32 {
        if self.excess == 0 { 0 } else { (SPILL_CYCLES * self.excess).max(self.forced / FORCED_FOR_EACH_CYCLE) }
    }

    fn cost(&self) -> u32 {
        self.length + self.spill_cycles()
    }
}

/// Leaves the run compacted by the best tactic.
pub(crate) fn compact(graph: &mut ProgramGraph, run: RunId) -> Compaction {
    let start = Snapshot::take(graph, &[run]);
    let tactic = Tactic { allowance: graph.method.mutates.then_some(0), ..Tactic::default() };
    let first = Compactor::compact(graph, run, &tactic);
    let mut trials = Trials { graph, run, start, tactic, best: first, is_in_graph: true };
    if first.excess > 0 && trials.graph.method.crowded_in_turn {
        trials.start.restore(trials.graph);
        return Compactor::compact(trials.graph, run, &Tactic { keeps_order: true, in_turn: true, ..trials.tactic });
    }
    if first.lacked_registers {
        trials.try_with_fewer_registers(first);
    }
    trials.try_other_allowances(first);
    if trials.can_improve() && rename::may_help(trials.graph, run) {
        trials.attempt(Tactic { renames: true, ..trials.tactic.clone() });
    }
    trials.try_jump_first();
    trials.finish(first)
}

struct Trials<'g, 'a> {
    graph: &'g mut ProgramGraph<'a>,
    run: RunId,
    start: Snapshot,
    /// The best so far, and its result.
    tactic: Tactic,
    best: Compaction,
    /// The graph holds the best attempt, and not a later one.
    is_in_graph: bool,
}

impl Trials<'_, '_> {
    /// Returns whether the tactic is the new best.
    fn attempt(&mut self, tactic: Tactic) -> bool {
        self.start.restore(self.graph);
        let result = Compactor::compact(self.graph, self.run, &tactic);
        self.is_in_graph = (result.cost(), result.operations) < (self.best.cost(), self.best.operations);
        if self.is_in_graph {
            self.tactic = tactic;
            self.best = result;
        }
        self.is_in_graph
    }

    fn can_improve(&self) -> bool {
        self.best.cost() > self.best.resource_bound
    }

    fn try_with_fewer_registers(&mut self, first: Compaction) {
        if !self.can_improve() {
            return;
        }
        self.attempt(Tactic { keeps_order: true, ..self.tactic.clone() });
        if first.forced > 0 && self.can_improve() {
            self.attempt(Tactic { keeps_order: false, reserves: true, ..self.tactic.clone() });
        }
        if self.graph.method.mutates && self.best.lacked_registers {
            self.attempt(Tactic { regenerates: true, ..self.tactic.clone() });
        }
    }

    fn try_other_allowances(&mut self, first: Compaction) {
        if self.best.lacked_allowance && self.can_improve() {
            // As many operations as the idle cycles could hold. The bound is from before any mutation, so the run may
            // already be below it.
            let idle = self.best.length.saturating_sub(self.best.resource_bound);
            let allowance = self.best.operations as u32 * idle / self.best.length;
            self.attempt(Tactic { allowance: Some(allowance.max(1)), ..self.tactic.clone() });
        }
        // Even a mutation that adds nothing can take a unit that a later operation needed more.
        if first.mutations > 0 && self.can_improve() && self.tactic.allowance == Some(0) {
            self.attempt(Tactic { allowance: None, ..self.tactic.clone() });
        }
    }

    /// On a narrow machine the other operations may have left no room for the jump ahead of its delay slots.
    fn try_jump_first(&mut self) {
        let end_form = self.graph.runs[self.run].end.and_then(|end| self.graph.ops[end].form);
        let latency = end_form.map_or(0, |form| u32::from(self.graph.timing(form).jump));
        if latency <= 1 {
            return;
        }
        let least = self.best.length_with_free_jump.max(self.best.resource_bound).max(latency);
        for length in (least..self.best.length).take(MAX_KEPT_JUMP_CYCLES) {
            if self.attempt(Tactic { jump_at: Some(length - latency), ..self.tactic.clone() }) {
                return;
            }
        }
    }

    fn finish(self, first: Compaction) -> Compaction {
        if !self.is_in_graph {
            self.start.restore(self.graph);
            Compactor::compact(self.graph, self.run, &self.tactic);
        }
        let Compaction { operations, length, resource_bound, forced, .. } = self.best;
        narrate!(
            Percolation,
            "block {}: {operations} operations take {length} cycles (at first {}; the units need {resource_bound}), and \
             {forced} found no register",
            self.graph.runs[self.run].block.index(),
            first.length,
        );
        self.best
    }
}

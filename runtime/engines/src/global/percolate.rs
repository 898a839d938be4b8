//! Schedules a function's runs from the top down, the likelier first, so that they have first choice of free cycles.

use super::graph::{Graph, Place, RunId};
use super::trace::Tracer;
use super::{Cycles, Motion};
use index_vec::{IndexVec, index_vec};
use mdl_ir::{Block, Function};
use std::collections::BinaryHeap;

/// More cycles than any result is in flight for.
const LONG_WAIT: u32 = mdl_core::MAX_LATENCY as u32;

impl Graph<'_> {
    /// `kernels` has the cycles of each pipelined loop's instructions, and nothing for other blocks.
    pub fn percolate(&mut self, kernels: &Cycles, mut tracer: Option<Tracer>) {
        for (block, cycles) in kernels.iter_enumerated().filter(|(_, cycles)| !cycles.is_empty()) {
            self.freeze(block, cycles);
        }
        for run in self.runs.indices() {
            if !self.runs[run].is_kernel {
                self.untie(run);
            }
        }
        self.sweep(self.users.indices().filter(|&value| self.users[value].is_empty()).collect(), None);
        tracer.iter().for_each(|tracer| tracer.rank(self));
        for block in self.likeliest_first() {
            let [first, last] = self.runs_of[block];
            for run in (first.index()..=last.index()).map(RunId::new) {
                self.runs[run].start = self.start_of(run);
                if !self.runs[run].is_kernel {
                    if run == first && self.method.motion == Motion::Percolation {
                        self.hoist(run);
                    }
                    let read = self.runs[run].ops.iter().flat_map(|&op| self.ops[op].inst.uses()).collect();
                    self.compact(run);
                    self.sweep(read, None);
                }
                self.runs[run].is_scheduled = true;
                if let Some(tracer) = tracer.as_mut().filter(|_| run == last && !self.runs[run].is_kernel) {
                    tracer.fill(self, run);
                }
            }
        }
    }

    fn freeze(&mut self, block: Block, cycles: &[u32]) {
        let [first, last] = self.runs_of[block];
        let ops: Vec<_> = (first.index()..=last.index()).flat_map(|run| self.all_ops(RunId::new(run))).collect();
        for (op, &cycle) in ops.into_iter().zip(cycles) {
            let (Some(form), Some(run)) = (self.ops[op].form, self.ops[op].run) else { continue };
            self.ops[op].place = Some(Place { cycle, form });
            self.runs[run].is_kernel = true;
            if run == last {
                self.runs[run].length = cycle + u32::from(self.context.timing.forms[form].jump);
            }
        }
    }

    /// A topological order of the forward edges.
    fn likeliest_first(&self) -> Vec<Block> {
        let (flow, function) = (&self.selected.flow, &self.selected.function);
        let mut waiting: IndexVec<Block, u32> = index_vec![0; function.blocks.len()];
        let forward = |from: Block| {
            function.blocks[from]
                .edges
                .iter()
                .map(|edge| edge.to)
                .filter(move |&to| self.positions[to] > self.positions[from])
        };
        flow.order.iter().flat_map(|&from| forward(from)).for_each(|to| waiting[to] += 1);
        // The bits of positive floats are in the order of their values.
        let rank = |block: Block| (self.selected.frequencies[block].to_bits(), std::cmp::Reverse(block));
        let (mut ready, mut order) = (BinaryHeap::from([rank(Function::ENTRY)]), Vec::new());
        while let Some((_, std::cmp::Reverse(block))) = ready.pop() {
            order.push(block);
            for to in forward(block) {
                waiting[to] -= 1;
                ready.extend((waiting[to] == 0).then(|| rank(to)));
            }
        }
        order
    }

    /// Nothing is in flight after a call, and what comes before a loop waits for its own results.
    fn start_of(&self, run: RunId) -> u32 {
        let (block, end) = (self.runs[run].block, |run: RunId| self.runs[run].start + self.runs[run].length);
        if run != self.runs_of[block][0] {
            return end(run - 1) + if self.runs[run - 1].end.is_some() { LONG_WAIT } else { 0 };
        }
        let sources = self.selected.flow.predecessors[block].iter().map(|&(from, _)| self.runs_of[from][1]);
        let is_header = sources.clone().any(|from| !self.runs[from].is_scheduled);
        sources.filter(|&from| self.runs[from].is_scheduled).map(end).min().unwrap_or(0)
            + u32::from(is_header) * LONG_WAIT
    }
}

//! Writes the program graph back as a function, in the order of its cycles.

use super::graph::{Graph, Node, OpId, RunId};
use super::{Cycles, Remark};
use index_vec::IndexVec;
use mdl_ir::witness::Motion;
use mdl_ir::{Inst, Kind, Value};
use mdl_select::Selected;
use rustc_hash::FxHashMap;

pub(super) struct Finished {
    pub selected: Selected,
    pub cycles: Cycles,
    pub motion: Motion,
    pub remarks: Vec<Remark>,
}

impl Graph<'_> {
    pub fn finish(mut self) -> Finished {
        let orders: IndexVec<RunId, Vec<OpId>> = self.runs.indices().map(|run| self.order(run)).collect();
        let blocks = &mut self.selected.function.blocks;
        let mut cycles: Cycles = blocks.iter().map(|_| Vec::new()).collect();
        let mut origins: IndexVec<_, _> = blocks.iter().map(|_| Vec::new()).collect();
        let mut start = 0;
        for (id, run) in self.runs.iter_enumerated() {
            start = if self.runs_of[run.block][0] == id { 0 } else { start + self.runs[id - 1].length };
            for op in orders[id].iter().copied().chain(run.end) {
                let op = &mut self.ops[op];
                let blank = Inst::new(Kind::Unreachable, &[], &[], op.inst.location);
                blocks[run.block].insts.push(std::mem::replace(&mut op.inst, blank));
                cycles[run.block].push(start + op.place.map_or(run.length, |place| place.cycle));
                origins[run.block].push(op.origin);
            }
        }
        let motion = Motion { blocks: blocks.indices().map(Some).collect(), origins, steps: self.steps };
        Finished { selected: self.selected, cycles, motion, remarks: self.remarks }
    }

    fn order(&self, run: RunId) -> Vec<OpId> {
        let mut ops = self.runs[run].ops.clone();
        if !self.runs[run].is_scheduled {
            return ops;
        }
        let cycle = |op: &OpId| self.ops[*op].place.map_or(0, |place| place.cycle);
        ops.sort_by_key(cycle);
        let last_reads: FxHashMap<Value, u32> =
            ops.iter().flat_map(|op| self.ops[*op].inst.uses().map(move |value| (value, cycle(op)))).collect();
        for bundle in ops.chunk_by_mut(|a, b| cycle(a) == cycle(b)).filter(|bundle| bundle.len() > 1) {
            let now = cycle(&bundle[0]);
            let is_local = |user: &Node| matches!(user, &Node::Op(op) if self.ops[op].run == Some(run));
            self.order_bundle(bundle, &|value| last_reads[&value] == now && self.users[value].iter().all(is_local));
        }
        // A hardware loop's set-up stays next to the loop.
        ops.sort_by_key(|&op| {
            self.ops[op].form.is_some_and(|form| self.context.timing.forms[form].label_reach.is_some())
        });
        ops
    }

    /// The allocator sees one operation at a time. So those that free registers go first, and a value's readers go
    /// before its replacement.
    fn order_bundle(&self, bundle: &mut [OpId], dies: &dyn Fn(Value) -> bool) {
        let growth = |op: OpId| {
            self.ops[op].inst.results.len() as i32
                - self.ops[op].inst.uses().filter(|&value| dies(value)).count() as i32
        };
        let mut pending: Vec<_> =
            bundle.iter().map(|&op| (&self.ops[op].inst, op, self.replaced_by(op), growth(op))).collect();
        for slot in bundle {
            let is_free = |&index: &usize| {
                let later = pending[index].0;
                let holds_back = |earlier: &Inst| {
                    later.uses().any(|value| earlier.results.contains(&value))
                        || self.access_order(earlier, later).is_some()
                };
                !pending[..index].iter().any(|earlier| holds_back(earlier.0))
            };
            let cost = |&index: &usize| {
                let (_, op, replaced, growth) = &pending[index];
                (
                    pending.iter().any(|other| other.1 != *op && other.0.uses().any(|value| replaced.contains(&value))),
                    *growth,
                )
            };
            *slot = pending.remove((0..pending.len()).filter(is_free).min_by_key(cost).unwrap_or(0)).1;
        }
    }
}

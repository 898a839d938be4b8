//! Writes the program graph back as a function, with each run's instructions in the order of their cycles.

use super::{OpId, ProgramGraph, RunId};
use crate::remarks::Remark;
use index_vec::{IndexVec, index_vec};
use mdl_code::Selected;
use mdl_code::values::Cycles;
use mdl_ir::witness::Motion;
use mdl_ir::{Inst, Kind, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub(crate) struct Finished {
    pub selected: Selected,
    pub cycles: Cycles,
    /// What the checker needs to compare this function with the one that the graph was made from.
    pub motion: Motion,
    pub remarks: Vec<Remark>,
}

pub(crate) fn finish(mut graph: ProgramGraph) -> Finished {
    let orders: IndexVec<RunId, Vec<OpId>> = graph.runs.indices().map(|run| order(&graph, run)).collect();
    let blocks = graph.selected.function.blocks.indices();
    let mut cycles: Cycles = index_vec![Vec::new(); graph.selected.function.blocks.len()];
    let mut origins = index_vec![Vec::new(); cycles.len()];
    for block in blocks.clone() {
        let mut start = 0;
        for id in graph.runs_in(block) {
            let run = &graph.runs[id];
            for op in orders[id].iter().copied().chain(run.end) {
                let op = &mut graph.ops[op];
                let blank = Inst::new(Kind::Unreachable, &[], &[], op.inst.location);
                graph.selected.function.blocks[block].insts.push(std::mem::replace(&mut op.inst, blank));
                // A jump that falls through has no placement.
                cycles[block].push(start + op.placement.map_or(run.length, |placement| placement.cycle));
                origins[block].push(op.origin);
            }
            start += run.length;
        }
    }
    let motion = Motion { blocks: blocks.map(Some).collect(), origins, steps: graph.steps };
    Finished { selected: graph.selected, cycles, motion, remarks: graph.remarks }
}

fn order(graph: &ProgramGraph, run: RunId) -> Vec<OpId> {
    let mut ops = graph.runs[run].ops.clone();
    if !graph.runs[run].is_scheduled {
        return ops;
    }
    let cycle_of = |op: &OpId| graph.ops[*op].placement.expect("a scheduled run's operations are placed").cycle;
    ops.sort_by_key(cycle_of);
    let mut last_reads: FxHashMap<Value, u32> = FxHashMap::default();
    for op in &ops {
        last_reads.extend(graph.ops[*op].inst.uses().map(|value| (value, cycle_of(op))));
    }
    for bundle in ops.chunk_by_mut(|a, b| cycle_of(a) == cycle_of(b)).filter(|bundle| bundle.len() > 1) {
        let now = cycle_of(&bundle[0]);
        let dies = |value: Value| {
            last_reads[&value] == now && graph.users[value].iter().all(|&user| graph.is_op_in(user, run))
        };
        order_bundle(graph, bundle, dies);
    }
    // A hardware loop's set-up stays next to the loop, which its label must reach.
    ops.sort_by_key(|&op| graph.ops[op].form.is_some_and(|form| graph.timing(form).label_reach.is_some()));
    ops
}

/// An operation of a bundle that has no position yet.
struct Unordered<'g> {
    op: OpId,
    inst: &'g Inst,
    /// The values whose registers its results take.
    replaced: SmallVec<[Value; 2]>,
    /// How many more values are live after it than before.
    growth: i32,
}

/// The allocator sees one operation at a time, though a bundle reads before it writes. So those that free registers go
/// first, and a value's readers go before the operation that takes its register.
fn order_bundle(graph: &ProgramGraph, bundle: &mut [OpId], dies: impl Fn(Value) -> bool) {
    let describe = |&op: &OpId| {
        let inst = &graph.ops[op].inst;
        let growth = inst.results.len() as i32 - inst.uses().filter(|&value| dies(value)).count() as i32;
        Unordered { op, inst, replaced: graph.replaced_by(op), growth }
    };
    let mut pending: SmallVec<[Unordered; 8]> = bundle.iter().map(describe).collect();
    for slot in bundle {
        let is_free = |&position: &usize| {
            let later = pending[position].inst;
            pending[..position].iter().all(|earlier| {
                !later.uses().any(|value| earlier.inst.results.contains(&value))
                    && graph.access_order(earlier.inst, later).is_none()
            })
        };
        let cost = |&position: &usize| {
            let candidate = &pending[position];
            let mut others = pending.iter().filter(|other| other.op != candidate.op);
            let needs_copy = others.any(|other| other.inst.uses().any(|value| candidate.replaced.contains(&value)));
            (needs_copy, candidate.growth)
        };
        let best = (0..pending.len()).filter(is_free).min_by_key(cost).expect("the first waits for nothing");
        *slot = pending.remove(best).op;
    }
}

//! Chooses how far to unroll a loop of one block.
//!
//! [`Unrolling`] gives the policy. For a loop that will be pipelined, this describes one iteration to the shared model,
//! [`UnrolledLoop`], and takes its best factor. The nest oracle predicts the factor with the same [`decide`].

use super::counted::CountedLoop;
use super::iteration::IterationGraph;
use super::strides::LoopStrides;
use super::trips::expected_trips;
use crate::Target;
use crate::constant_data::table_at;
use crate::legalise::routines::needs_call;
use crate::tuning::loops::*;
use index_vec::{IndexVec, index_vec};
use mdl_code::bounds::{IterationNeeds, LoopTrips, UnrolledLoop};
use mdl_code::dependences::TaskId;
use mdl_core::Op;
use mdl_ir::{BlockData, Function, Inst, Kind, Operand, Value};
use rustc_hash::{FxHashMap, FxHashSet};

/// How far counted loops of one block are unrolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrolling {
    None,
    /// Only loops that go away by it.
    Whole,
    ByTwo,
    /// Until the body fills the machine by itself.
    ToFill,
    /// Until a pipelined kernel wastes little on its own upkeep.
    ForPipelining,
}

/// A factor above 1, or the reason why the loop stays as it is.
pub(super) fn choose(function: &Function, counted: &CountedLoop, target: &Target) -> Result<usize, &'static str> {
    if target.tuning.unrolling == Unrolling::None {
        return Err("unrolling is off");
    }
    let block = &function.blocks[counted.latch];
    let body = &block.insts[..block.insts.len() - 1];
    let is_plain = |inst: &Inst| match inst.kind {
        Kind::Op(opcode) => !needs_call(opcode, target),
        _ => inst.is_pure() || matches!(inst.kind, Kind::Guarded(_) | Kind::Intrinsic(_)),
    };
    if !body.iter().all(|inst| is_plain(inst) || matches!(inst.kind, Kind::Call(_))) {
        return Err("it needs a support routine, or moves the stack");
    }
    if !body.iter().all(is_plain) {
        return factor_with_call(body.len(), counted, target);
    }
    if let Some(trips) = counted.trips
        && folds_when_whole(function, counted, trips, target)
    {
        return Ok(trips as usize);
    }
    let trips = LoopTrips { expected: expected_trips(block, counted), constant: counted.trips };
    decide(target, trips, body.len(), || describe(block, counted, target))
}

/// Nothing overlaps a call, so the copies only save the loop's own test. That pays for a short body that runs often.
fn factor_with_call(instructions: usize, counted: &CountedLoop, target: &Target) -> Result<usize, &'static str> {
    let is_wanted = matches!(target.tuning.unrolling, Unrolling::ForPipelining | Unrolling::ToFill);
    let Some(trips) = counted.trips.filter(|&trips| is_wanted && trips >= LEAST_TRIPS_WITH_CALL) else {
        return Err("it has a call, and is not known to run often");
    };
    let leaves_no_remainder = |factor: &usize| trips.is_multiple_of(*factor as u64);
    let mut factors = FACTORS_WITH_CALL.into_iter().filter(leaves_no_remainder);
    factors.find(|factor| factor * instructions <= MAX_SIZE_WITH_CALL).ok_or("it has a call, and no factor suits it")
}

/// Whether the loop reads constant tables by its counter, and is short once it is written out and those have folded.
fn folds_when_whole(function: &Function, counted: &CountedLoop, trips: u64, target: &Target) -> bool {
    let block = &function.blocks[counted.latch];
    let mut constants = FxHashSet::from_iter([block.params[counted.counter]]);
    let mut in_tables = FxHashSet::default();
    let mut folded_loads = 0;
    let mut left = 0;
    for inst in &block.insts[..block.insts.len() - 1] {
        let is_in_table = |&arg: &Operand| {
            table_at(arg, target.module).is_some() || arg.value().is_some_and(|value| in_tables.contains(&value))
        };
        let names_table = inst.args.iter().any(is_in_table);
        let is_load = inst.opcode().is_some_and(|opcode| opcode.op.is_load());
        if !inst.uses().all(|value| constants.contains(&value)) || !(inst.is_pure() || is_load && names_table) {
            left += 1;
            continue;
        }
        constants.insert(inst.results[0]);
        if is_load {
            folded_loads += 1;
        } else if names_table {
            in_tables.insert(inst.results[0]);
        }
    }
    let loads_matter = folded_loads > 0 && left <= folded_loads * OPERATIONS_FOR_EACH_FOLDED_LOAD;
    loads_matter && trips <= target.loop_resources().copies_that_fit(left) as u64
}

/// The factor for a body of so many `instructions`, counters and addresses included. A factor is a power of two, or
/// the loop's constant trips.
pub(crate) fn decide(
    target: &Target,
    trips: LoopTrips,
    instructions: usize,
    describe: impl FnOnce() -> IterationNeeds,
) -> Result<usize, &'static str> {
    let policy = target.tuning.unrolling;
    let resources = target.loop_resources();
    let model = match policy {
        Unrolling::None => return Err("unrolling is off"),
        Unrolling::ToFill => None,
        _ => Some(UnrolledLoop { resources, iteration: describe(), trips }),
    };
    let size = model.map_or(instructions, |model| model.iteration.operations);
    if resources.copies_that_fit(size) < 2 {
        return Err("two copies of it would be too long");
    }
    if let Some(trips) = trips.constant
        && resources.can_unroll_whole(size, trips)
    {
        return Ok(trips as usize);
    }
    let factor = match (policy, model) {
        (Unrolling::Whole, _) => return Err("it cannot be unrolled whole"),
        (Unrolling::ByTwo, _) => 2,
        (_, Some(model)) => model.best_factor(),
        (_, None) => resources.largest_factor(size),
    };
    if factor > 1 { Ok(factor) } else { Err("no factor would gain enough") }
}

/// Leaves out the loop's test and all that moves by a constant, since the copies will share those.
fn describe(block: &BlockData, counted: &CountedLoop, target: &Target) -> IterationNeeds {
    let strides = LoopStrides::of(counted.latch, block).expect("a counted loop has one back edge");
    let has_stride = |value: Value| strides.get(value.into()).is_some();
    let mut graph = IterationGraph::new(target);
    let mut tasks: FxHashMap<Value, TaskId> = FxHashMap::default();
    for &param in block.params.iter().filter(|&&param| !has_stride(param)) {
        tasks.insert(param, graph.add_free([]));
    }
    let carried = tasks.len();
    let mut pointers = Vec::new();
    for inst in &block.insts[..block.insts.len() - 1] {
        let is_test = inst.results.first().is_some_and(|&result| block.terminator().args[0] == result.into());
        if is_test || inst.is_pure() && has_stride(inst.results[0]) {
            continue;
        }
        let mut opcode = inst.opcode();
        if let Some((access, address_at)) = inst.addressing() {
            opcode = Some(access);
            pointers.push((strides.get(inst.args[address_at]), inst.access.as_ref().map(|access| access.object)));
        }
        let inputs = inst.uses().filter_map(|value| tasks.get(&value).copied());
        let task = match inst.kind {
            Kind::Intrinsic(form) => graph.add_form(form, inputs),
            _ => graph.add(opcode.map_or(Op::Add, |opcode| opcode.op), inputs),
        };
        tasks.extend(inst.results.iter().map(|&result| (result, task)));
    }
    // Neighbouring accesses with one stride in one object are taken to share a pointer.
    pointers.dedup();

    let next_values = || block.edges[counted.back_edge].args.iter().filter_map(|arg| arg.value());
    let ends = graph.ends();
    IterationNeeds {
        operations: graph.operations,
        slots: graph.operations as f64,
        busy_cycles: graph.busy_cycles(),
        recurrence: longest_carried_path(&graph, carried, next_values().filter_map(|next| tasks.get(&next).copied())),
        // Nothing waits for a store, so only values count.
        length: tasks.values().map(|&task| ends[task]).max().unwrap_or(1).into(),
        pointers: pointers.len().min(MAX_COUNTED_POINTERS),
        handed_on: next_values().filter(|next| block.params.contains(next)).count(),
        updates_in_place: updates_in_place(block, &strides),
    }
}

/// Whether the block loads and stores at one address that moves.
fn updates_in_place(block: &BlockData, strides: &LoopStrides) -> bool {
    let mut loaded = FxHashSet::default();
    for inst in &block.insts {
        let Some((access, address_at)) = inst.addressing() else { continue };
        let address = inst.args[address_at];
        if access.op.is_load() {
            loaded.insert(address);
        } else if loaded.contains(&address) && strides.get(address).is_some_and(|stride| stride != 0) {
            return true;
        }
    }
    false
}

/// The longest path from any of the first `carried` tasks to the end of any of `nexts`. No recurrence is longer, and
/// unrolled copies are chained by such paths even where those form no cycle.
fn longest_carried_path(graph: &IterationGraph, carried: usize, nexts: impl Iterator<Item = TaskId>) -> f64 {
    const UNREACHED: i32 = i32::MIN / 2;
    let mut starts: IndexVec<TaskId, i32> = index_vec![UNREACHED; graph.dependences.task_count()];
    starts.raw[..carried].fill(0);
    let has_settled = graph.dependences.settle(&mut starts, 0, |_| true);
    debug_assert!(has_settled, "the graph has no cycle");
    nexts.map(|next| starts[next] + graph.latency(next)).fold(0, i32::max).into()
}

//! Runs the methods that move operations between blocks, in turn, on one function.
//!
//! Loops are pipelined first, and their kernels are then left alone. The other blocks are scheduled from the top down,
//! the likelier first, so that those have first choice of the free cycles above. Percolation sends a block's operations
//! up before it is compacted, and a trace scheduler fills it from below afterwards.
//!
//! Each of the two phases rewrites the function, and leaves a witness from which the checker verifies that.

use crate::context::Context;
use crate::graph::{ProgramGraph, RunId, copies, edges, finish};
use crate::method::{Method, Motion};
use crate::modulo::{self, KernelSolver, LoopReport};
use crate::remarks::Remark;
use crate::trace::Tracer;
use crate::{mutation, percolation};
use index_vec::{IndexVec, index_vec};
use mdl_code::table::Placement;
use mdl_code::values::{Cycles, Scheduled, Timetable};
use mdl_code::{Failure, MachineModel, Selected};
use mdl_ir::schedule::Schedule;
use mdl_ir::witness::{Rewriting, Witness};
use mdl_ir::{Block, Function};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

/// More cycles than any result is in flight for.
const LONG_WAIT: u32 = mdl_core::MAX_LATENCY as u32;

/// What an engine makes of a function.
pub struct Scheduling {
    pub scheduled: Scheduled,
    /// The steps from the function that the engine was given to the one that it scheduled.
    pub rewritings: Vec<Rewriting>,
    /// `None` unless remarks are wanted, and the engine has any to make.
    pub findings: Option<Findings>,
}

impl Scheduling {
    /// For an engine that only orders the instructions.
    pub fn unchanged(scheduled: Scheduled) -> Scheduling {
        Scheduling { scheduled, rewritings: Vec::new(), findings: None }
    }
}

/// What an engine has to tell. Some of it can be put into words only once the final bundles are known.
#[derive(Clone)]
pub struct Findings {
    remarks: Vec<Remark>,
    loops: Vec<LoopReport>,
}

impl Findings {
    /// In the order of the source's lines. `scheduled` is the function that the last of the rewritings gave.
    pub fn into_remarks(
        self,
        scheduled: &Selected,
        rewritings: &[Rewriting],
        schedule: &Schedule,
        model: MachineModel,
    ) -> Vec<Remark> {
        let mut remarks = self.remarks;
        remarks.extend(modulo::remarks(&self.loops, scheduled, rewritings, schedule, model));
        remarks.extend(mutation::on_hot_spots(schedule, model.description));
        remarks.sort_by_key(|remark| (remark.location.source, remark.location.line));
        remarks
    }
}

/// With a `solver`, each loop also gets an exact search for a shorter kernel.
pub(crate) fn schedule(
    source: &Selected,
    method: Method,
    solver: Option<&mut dyn KernelSolver>,
    context: Context,
) -> Result<Scheduling, Failure> {
    let modulo::Pipelined { mut selected, kernels, mut rewritings, mut remarks, loops } =
        modulo::pipeline(source, method, solver, context)?;

    let mut split_edges = Vec::new();
    let mut tracer = None;
    if let Motion::Trace(tracing) = method.motion {
        split_edges = edges::split(&mut selected, context.model);
        tracer = Some(Tracer::new(&selected, tracing));
    }
    let mut graph = ProgramGraph::new(selected, &split_edges, method, context);
    schedule_blocks(&mut graph, &kernels, tracer);
    let mut finished = finish(graph);
    edges::rejoin(&mut finished, &split_edges);

    let is_kernel = finished.motion.blocks.iter().map(|source| source.is_some_and(|block| !kernels[block].is_empty()));
    let timetable = Timetable { is_kernel: is_kernel.collect(), cycles: finished.cycles };
    rewritings
        .push(Rewriting { result: finished.selected.function.clone(), witness: Witness::Motion(finished.motion) });
    remarks.extend(finished.remarks);
    Ok(Scheduling {
        scheduled: Scheduled::as_written(Arc::new(finished.selected), Some(timetable)),
        rewritings,
        findings: method.wants_remarks.then_some(Findings { remarks, loops }),
    })
}

/// `kernels` has the cycles of each pipelined loop's instructions, and nothing for other blocks.
fn schedule_blocks(graph: &mut ProgramGraph, kernels: &Cycles, mut tracer: Option<Tracer>) {
    prepare(graph, kernels);
    if let Some(tracer) = &tracer {
        tracer.rank_clusters(graph);
    }
    for block in likeliest_first(graph) {
        for run in graph.runs_in(block) {
            graph.runs[run].start = start_of(graph, run);
            if graph.runs[run].is_kernel {
                graph.runs[run].is_scheduled = true;
                continue;
            }
            if graph.method.motion == Motion::Percolation && run == graph.first_run(block) {
                percolation::hoist(graph, run);
            }
            // A mutation may leave an operation of an earlier run unread.
            let read = graph.runs[run].ops.iter().flat_map(|&op| graph.ops[op].inst.uses()).collect();
            percolation::compact(graph, run);
            graph.sweep(read, None);
            graph.runs[run].is_scheduled = true;
            if let Some(tracer) = &mut tracer
                && run == graph.last_run(block)
            {
                tracer.fill(graph, run);
            }
        }
    }
}

/// Fixes the kernels' cycles, writes out the copies that tied inputs need, and deletes dead code.
fn prepare(graph: &mut ProgramGraph, kernels: &Cycles) {
    for (block, cycles) in kernels.iter_enumerated().filter(|(_, cycles)| !cycles.is_empty()) {
        freeze(graph, block, cycles);
    }
    for run in graph.runs.indices() {
        if !graph.runs[run].is_kernel {
            copies::untie(graph, run);
        }
    }
    let unread = graph.users.indices().filter(|&value| graph.users[value].is_empty()).collect();
    graph.sweep(unread, None);
}

/// Nothing will enter a kernel, so its table is not filled.
fn freeze(graph: &mut ProgramGraph, block: Block, cycles: &[u32]) {
    let ops: Vec<_> = graph.runs_in(block).flat_map(|run| graph.all_ops(run)).collect();
    debug_assert_eq!(ops.len(), cycles.len());
    for (op, &cycle) in ops.into_iter().zip(cycles) {
        let form = graph.ops[op].form.expect("a kernel is made of forms");
        let run = graph.home(op);
        graph.ops[op].placement = Some(Placement { cycle, form });
        graph.runs[run].is_kernel = true;
        if graph.runs[run].end == Some(op) {
            graph.runs[run].length = cycle + u32::from(graph.timing(form).jump);
        }
    }
}

/// A topological order of the forward edges. Of the blocks whose predecessors are done, the most frequent is next.
fn likeliest_first(graph: &ProgramGraph) -> Vec<Block> {
    let forward_targets = |from: Block| {
        graph
            .block(from)
            .edges
            .iter()
            .map(|edge| edge.to)
            .filter(move |&to| graph.positions[to] > graph.positions[from])
    };
    let mut edges_left: IndexVec<Block, u32> = index_vec![0; graph.positions.len()];
    for to in graph.selected.flow.order.iter().flat_map(|&from| forward_targets(from)) {
        edges_left[to] += 1;
    }
    // The bits of positive floats are in the order of their values.
    let priority = |block: Block| (graph.selected.frequencies[block].to_bits(), Reverse(block));
    let mut ready = BinaryHeap::from([priority(Function::ENTRY)]);
    let mut order = Vec::new();
    while let Some((_, Reverse(block))) = ready.pop() {
        order.push(block);
        for to in forward_targets(block) {
            edges_left[to] -= 1;
            if edges_left[to] == 0 {
                ready.push(priority(to));
            }
        }
    }
    order
}

/// The cycles before a run, on the shortest path from the entry. They tell which earlier results are still in flight.
/// None is after a call. And the code before a loop waits for its own results, so that the loop need not.
fn start_of(graph: &ProgramGraph, run: RunId) -> u32 {
    let end_of = |run: RunId| graph.runs[run].start + graph.runs[run].length;
    let block = graph.runs[run].block;
    if run != graph.first_run(block) {
        let follows_call = graph.runs[run - 1].end.is_some();
        return end_of(run - 1) + if follows_call { LONG_WAIT } else { 0 };
    }
    let predecessors = graph.predecessors(block).iter().map(|&(from, _)| graph.last_run(from));
    let is_header = predecessors.clone().any(|from| !graph.runs[from].is_scheduled);
    let soonest = predecessors.filter(|&from| graph.runs[from].is_scheduled).map(end_of).min().unwrap_or(0);
    soonest + if is_header { LONG_WAIT } else { 0 }
}

//! Scheduling across blocks, on SSA values and under the limits of resources and registers.
//!
//! Percolation, with `Mutate` for Mutation Scheduling, follows Novack and Nicolau. The trace schedulers make the same
//! moves in another order. Each pass rewrites the function and leaves a witness for the checker.

mod build;
mod compact;
mod edges;
mod finish;
mod graph;
mod hoist;
mod isolate;
mod ladder;
mod loops;
mod mutate;
mod percolate;
mod profile;
mod rank;
mod regenerate;
mod remarks;
mod rename;
mod table;
mod tactics;
mod trace;
mod trial;

use crate::list::Style;
use crate::{Context, Estimate, Failure, Rewriting, Scheduled};
use graph::Graph;
use index_vec::IndexVec;
use mdl_ir::schedule::Schedule;
use mdl_ir::witness::Witness;
use mdl_ir::{Block, Location};
use mdl_select::Selected;
use trace::Tracer;
pub use trace::Tracing;

const MAX_SPARE_EIGHTHS: i32 = 3;
/// Spills and reloads in inner loops, for each cycle of the function.
const TOLERATED_SPILLS: f32 = 0.03;

/// How operations move between blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    None,
    /// Each block in turn sends its operations up into the cycles that others left free.
    Percolation,
    /// Each block in turn takes operations from those below it.
    Trace(Tracing),
}

/// How the iterations of a loop overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlap {
    None,
    /// Operations are shifted round the back edge, and never taken back.
    Shifting,
    Modulo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    pub motion: Motion,
    pub overlap: Overlap,
    pub mutates: bool,
    pub may_reassociate: bool,
    pub wants_remarks: bool,
    /// The share of each file's registers that is left for the allocator's own needs. The engine raises it.
    pub spare_eighths: i32,
}

/// A decision that a user may want to know of.
#[derive(Clone, Debug)]
pub struct Remark {
    pub location: Location,
    pub topic: Topic,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// A value is computed in another way, computed again, reloaded, or read from a hot-spot.
    Mutation,
    /// The pipeliner refused a loop.
    Refusal,
    /// What the pipeliner made of a loop.
    Kernel(Kernel),
    Other,
}

/// A loop that the pipeliner worked on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel {
    /// In the function that the schedule carries out.
    pub header: Block,
    /// How many times it is written out. Each copy ends in a test.
    pub copies: usize,
    /// 1 if iterations do not overlap.
    pub stages: i32,
    /// It counts the order of accesses and the wait for the loop's test, as well as values.
    pub recurrence_bound: i32,
    /// A shorter kernel would need more.
    pub lacks_registers: bool,
}

/// The cycle that is planned for each instruction, from its block's start.
pub(crate) type Cycles = IndexVec<Block, Vec<u32>>;

#[derive(Default)]
pub(crate) struct Plan {
    pub cycles: Cycles,
    pub is_kernel: IndexVec<Block, bool>,
}

/// The steps so far.
#[derive(Default)]
pub(crate) struct Trail {
    pub rewritings: Vec<Rewriting>,
    pub remarks: Vec<Remark>,
    loops: Vec<loops::LoopReport>,
    /// The solver for exact modulo schedules, if they are wanted.
    #[cfg(feature = "cp")]
    pub pipeliner: Option<crate::cp::modulo::Pipeliner>,
}

impl Trail {
    fn record(&mut self, result: &Selected, witness: Witness) {
        self.rewritings.push(Rewriting { result: result.function.clone(), witness });
    }

    pub fn finish(mut self, moved: &Selected, schedule: Schedule, method: Method, context: Context) -> Scheduled {
        if method.wants_remarks {
            self.report_loops(moved, &schedule, context.timing.has_interlocks);
            self.remarks.extend(remarks::on_bypasses(&schedule, context.selector.machine));
            self.remarks.sort_by_key(|remark| (remark.location.source, remark.location.line));
        }
        Scheduled { rewritings: self.rewritings, remarks: self.remarks, ..Scheduled::of(moved, schedule, context) }
    }
}

/// Counting live values cannot foresee all that the allocator needs. So if that spills in inner loops, which costs
/// more than the motion gained, the function is scheduled again with fewer registers. Also gives the method
/// that did best.
pub(crate) fn schedule(selected: &Selected, method: Method, context: Context) -> Result<(Scheduled, Method), Failure> {
    let attempt = |spare_eighths: i32| {
        let (mut trail, method) = (Trail::default(), Method { spare_eighths, ..method });
        let (moved, plan) = rewrite(selected, method, context, &mut trail)?;
        let schedule = crate::complete(&moved, Some(&plan), Style::Parallel { hot_spots: method.mutates }, context)?;
        Ok((trail.finish(&moved, schedule, method, context), method))
    };
    let mut best = attempt(0)?;
    for spare_eighths in 1..=MAX_SPARE_EIGHTHS {
        let Estimate { cycles, spills_in_loops } = best.0.estimate;
        if spills_in_loops < cycles * TOLERATED_SPILLS {
            break;
        }
        match attempt(spare_eighths) {
            Ok(other) if other.0.estimate.cycles < cycles => best = other,
            _ => break,
        }
    }
    Ok(best)
}

/// Gives the function with its instructions in the order of their cycles.
pub(crate) fn rewrite(
    selected: &Selected,
    method: Method,
    context: Context,
    trail: &mut Trail,
) -> Result<(Selected, Plan), Failure> {
    let (mut pipelined, kernels) = loops::pipeline(selected, method, context, trail)?;
    let (split_edges, tracer) = match method.motion {
        Motion::Trace(tracing) => {
            (edges::split(&mut pipelined, context.selector), Some(Tracer::new(&pipelined, tracing)))
        }
        Motion::None | Motion::Percolation => (Vec::new(), None),
    };
    let mut graph = Graph::new(pipelined, method, context);
    graph.set_split_edges(&split_edges);
    graph.percolate(&kernels, tracer);
    let mut finished = graph.finish();
    if !split_edges.is_empty() {
        finished.join_edges(&split_edges);
    }
    trail.remarks.extend(finished.remarks);
    let is_kernel =
        finished.motion.blocks.iter().map(|source| source.is_some_and(|block| !kernels[block].is_empty())).collect();
    trail.record(&finished.selected, Witness::Motion(finished.motion));
    Ok((finished.selected, Plan { cycles: finished.cycles, is_kernel }))
}

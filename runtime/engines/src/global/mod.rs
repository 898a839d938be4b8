//! Scheduling across blocks, on SSA values and under the limits of resources and registers.
//!
//! Percolation, with `Mutate` for Mutation Scheduling, follows Novack and Nicolau. The trace schedulers make the same
//! moves in another order. Each pass rewrites the function and leaves a witness for the checker.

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

use crate::{Context, Failure, Rewriting};
use graph::Graph;
use index_vec::IndexVec;
use mdl_ir::witness::Witness;
use mdl_ir::{Block, Location};
use mdl_select::Selected;
use trace::Tracer;
pub use trace::Tracing;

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
}

/// A decision that a user may want to know of.
#[derive(Clone, Debug)]
pub struct Remark {
    pub location: Location,
    pub text: String,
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
}

/// Gives the function with its instructions in the order of their cycles.
pub(crate) fn schedule(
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

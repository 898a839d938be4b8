//! Scheduling across blocks, on SSA values and under the limits of resources and registers.
//!
//! This is Global Resource-constrained Percolation, and with `Mutate` it is Mutation Scheduling, both after Novack
//! and Nicolau. Each pass rewrites the function and leaves a witness for the checker.

mod compact;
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
mod trial;

use crate::{Context, Failure, Rewriting};
use graph::Graph;
use index_vec::IndexVec;
use mdl_ir::witness::Witness;
use mdl_ir::{Block, Location};
use mdl_select::Selected;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Method {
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

/// The steps so far.
#[derive(Default)]
pub(crate) struct Trail {
    pub rewritings: Vec<Rewriting>,
    pub remarks: Vec<Remark>,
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
) -> Result<(Selected, Cycles), Failure> {
    let (pipelined, kernels) = loops::pipeline(selected, method, context, trail)?;
    let mut graph = Graph::new(pipelined, method, context);
    graph.percolate(&kernels);
    let finished = graph.finish();
    trail.remarks.extend(finished.remarks);
    trail.record(&finished.selected, Witness::Motion(finished.motion));
    Ok((finished.selected, finished.cycles))
}

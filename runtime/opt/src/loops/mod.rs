//! Passes over single loops, and the analyses that they share. Whole nests are the business of [`crate::nests`].
//!
//! A loop's *header* is the block by which it is entered, and its *preheader* is the one block outside that leads
//! there. Its *latch* is the block whose *back edge* returns to the header. Its *trips* are how many iterations it runs
//! each time that it is entered.

pub(crate) mod bases;
pub(crate) mod body_copy;
pub(crate) mod counted;
pub(crate) mod counters;
pub(crate) mod exact;
pub(crate) mod exit_tests;
pub(crate) mod factor;
pub(crate) mod hardware;
pub(crate) mod inductions;
pub(crate) mod iteration;
pub(crate) mod strength;
pub(crate) mod strides;
pub(crate) mod sums;
pub(crate) mod trips;
pub(crate) mod unroll;
pub(crate) mod unswitch;

use crate::builder::{IrBuilder, add_forwarding_block};
use mdl_core::Op;
use mdl_ir::flow::{Flow, LoopId};
use mdl_ir::{Block, Function, Value};

/// Gives every loop a preheader, and returns the flow that results.
pub(crate) fn with_preheaders(function: &mut Function) -> Flow {
    let flow = Flow::of(function);
    let lacking: Vec<_> = flow.loops.indices().filter(|&id| flow.preheader(function, id).is_none()).collect();
    if lacking.is_empty() {
        return flow;
    }
    for id in lacking {
        let header = flow.loops[id].header;
        let entries: Vec<_> =
            flow.predecessors[header].iter().filter(|(from, _)| !flow.loop_contains(id, *from)).collect();
        if let [&(from, edge)] = entries[..] {
            function.split_edge(from, edge as usize);
            continue;
        }
        let location = function.blocks[header].insts[0].location;
        let preheader = add_forwarding_block(function, header, location);
        for &(from, edge) in entries {
            function.blocks[from].edges[edge as usize].to = preheader;
        }
    }
    Flow::of(function)
}

/// Makes the access at `index` go to `base + offset`. The addition goes just before it.
fn rebase_access(function: &mut Function, block: Block, index: usize, base: Value, offset: i32) {
    let location = function.blocks[block].insts[index].location;
    let mut builder = IrBuilder::new(function, location);
    let address = if offset == 0 { base.into() } else { builder.with_word(Op::Add, base.into(), offset) };
    let insts = &mut builder.function.blocks[block].insts;
    let (_, address_at) = insts[index].addressing().expect("the instruction is a load or a store");
    insts[index].args[address_at] = address;
    insts.splice(index..index, builder.insts.drain(..));
}

/// The latch and the number of its back edge, if the loop has just one.
pub(crate) fn only_back_edge(flow: &Flow, id: LoopId) -> Option<(Block, usize)> {
    let incoming = flow.predecessors[flow.loops[id].header].iter();
    let mut back_edges = incoming.filter(|(from, _)| flow.loop_contains(id, *from));
    match (back_edges.next(), back_edges.next()) {
        (Some(&(latch, edge)), None) => Some((latch, edge as usize)),
        _ => None,
    }
}

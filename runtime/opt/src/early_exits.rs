//! Gives the paths that leave before a function needs its frame a return of their own.
//!
//! clang merges all returns into one block. That block would have to undo the prologue, so every path to it would need
//! one. With a copy of it for each early exit, the allocator can put the prologue off.

use crate::tuning::early_exits::{MAX_COPIES, MAX_RETURN_SIZE};
use crate::{Target, ssa};
use mdl_ir::flow::{Flow, reverse_post_order};
use mdl_ir::{Block, Function, Kind, narrate};

pub(crate) fn separate(function: &mut Function, target: &Target) -> bool {
    if !target.tuning.shrink_wraps || !function.insts().any(|inst| matches!(inst.kind, Kind::Call(_))) {
        return false;
    }
    let flow = Flow::of(function);
    let gate = function.gate_to_frame(&flow);
    let has_frame = |block: Block| flow.dominates(gate, block);
    let mut early_edges = Vec::new();
    for &join in flow.order.iter().filter(|&&block| !has_frame(block)) {
        let (late, early): (Vec<_>, Vec<_>) = flow.predecessors[join].iter().partition(|&&(from, _)| has_frame(from));
        if late.is_empty() {
            continue;
        }
        let block = &function.blocks[join];
        let is_named_by_table = early.iter().any(|&&(from, _)| function.blocks[from].terminator().kind == Kind::JumpTo);
        if !block.edges.is_empty() || block.insts.len() > MAX_RETURN_SIZE || is_named_by_table {
            return false;
        }
        early_edges.extend(early.into_iter().map(|&(from, edge)| (from, edge as usize, join)));
    }
    if early_edges.is_empty() || early_edges.len() > MAX_COPIES {
        return false;
    }
    for (from, edge, join) in early_edges {
        narrate!(Regions, "block {} gets its own return, which needs no frame", from.index());
        function.blocks[from].edges[edge].to = function.blocks.push(function.blocks[join].clone());
    }
    function.reorder(&reverse_post_order(function));
    ssa::repair(function);
    true
}

//! Renaming: a copy stays where an operation was, so that the operation can pass the readers of the value it replaces.
//!
//! In a loop, `next = i + 1` is meant to share a register with `i`, so it waits for every reader of `i`. If the back edge
//! passes a copy of `next` instead, only that copy has to wait.

use crate::graph::{Endpoint, Nature, OpId, ProgramGraph, RunId, copies};
use mdl_ir::Value;

/// Makes the edges that pass the result of `op` pass a copy, which is last in its run. Returns whether it could.
pub(super) fn leave_copy(graph: &mut ProgramGraph, op: OpId) -> bool {
    let &[result] = &graph.ops[op].inst.results[..] else { return false };
    let run = graph.home(op);
    let edges = Endpoint::Block(graph.runs[run].block);
    if !graph.users[result].contains(&edges) {
        return false;
    }
    let Some((copy, renamed)) = copies::add(graph, result, run, graph.ops[op].inst.location) else { return false };
    graph.ops[copy].nature = Nature::Pinned;
    graph.runs[run].ops.push(copy);
    graph.redirect(edges, result, renamed);
    true
}

/// Whether the operation waits for another reader of the parameter that it replaces, while its own readers wait for it.
fn is_held_back(graph: &ProgramGraph, op: OpId, run: RunId) -> bool {
    let &[result] = &graph.ops[op].inst.results[..] else { return false };
    let has_other_reader =
        |value: Value| graph.users[value].iter().any(|&user| user != Endpoint::Op(op) && graph.is_op_in(user, run));
    has_other_reader(result) && graph.receiving_params(result).any(has_other_reader)
}

pub(super) fn may_help(graph: &ProgramGraph, run: RunId) -> bool {
    graph.runs[run].ops.iter().any(|&op| is_held_back(graph, op, run))
}

pub(super) fn rename_held_back(graph: &mut ProgramGraph, run: RunId) {
    for op in graph.runs[run].ops.clone() {
        if is_held_back(graph, op, run) {
            leave_copy(graph, op);
        }
    }
}

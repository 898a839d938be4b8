//! Keeps the `restrict` scopes of accesses true while loops go away.
//!
//! When a function with `restrict` parameters is inlined, its accesses get scopes that say which of them never meet.
//! The engines trust those across the iterations of an innermost loop. But an outer loop may make the inlined call anew
//! in each iteration, with other pointers. So if a pass removes an inner loop, and the loop around it becomes
//! innermost, the accesses in that loop must lose their scopes.

use mdl_ir::flow::{Flow, Loop};
use mdl_ir::{Block, Function};

/// Runs a change of edges, which may add blocks but must not renumber them.
pub(crate) fn keep_true<T>(function: &mut Function, change: impl FnOnce(&mut Function) -> T) -> T {
    let mut accesses = function.blocks.iter().flat_map(|block| &block.insts).filter_map(|inst| inst.access.as_deref());
    if accesses.all(|access| access.scopes == 0) {
        return change(function);
    }
    let before = Flow::of(function);
    let outcome = change(function);
    for innermost in Flow::of(function).loops.iter().filter(|candidate| candidate.is_innermost) {
        if innermost.blocks.iter().all(|&block| was_in_such_a_loop(&before, block, innermost)) {
            continue;
        }
        for &block in &innermost.blocks {
            for access in function.blocks[block].insts.iter_mut().filter_map(|inst| inst.access.as_mut()) {
                access.forget_scopes();
            }
        }
    }
    outcome
}

/// Whether the block is new, or was already in an innermost loop as deep as `now`. A loop that has merged with the one
/// around it shows that only by its depth.
fn was_in_such_a_loop(before: &Flow, block: Block, now: &Loop) -> bool {
    match before.loop_of.get(block) {
        None => true,
        Some(None) => false,
        Some(&Some(id)) => before.loops[id].is_innermost && before.loops[id].depth == now.depth,
    }
}

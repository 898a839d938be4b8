//! Keeps the `restrict` scopes of accesses true while loops go away.
//!
//! Scopes hold across the iterations of an innermost loop. Any other loop may renew them in each iteration, so one
//! that becomes innermost must lose them.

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
    // A loop that has merged with the one around it shows that only by its depth.
    let was_alike = |block: Block, now: &Loop| {
        before.loop_of.get(block).is_none_or(|around| {
            around.is_some_and(|id| before.loops[id].is_innermost && before.loops[id].depth == now.depth)
        })
    };
    for found in Flow::of(function).loops.iter().filter(|found| found.is_innermost) {
        if found.blocks.iter().all(|&block| was_alike(block, found)) {
            continue;
        }
        for &block in &found.blocks {
            let accesses = function.blocks[block].insts.iter_mut().filter_map(|inst| inst.access.as_mut());
            accesses.for_each(|access| access.forget_scopes());
        }
    }
    outcome
}

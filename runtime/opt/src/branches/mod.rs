//! Trades computing for branching, where a branch is the cheaper of the two.
//!
//! clang prefers straight code. It turns a short `if` into a choice, and joins two tests with `and` or `or`. These passes
//! give back what the source said, and move the work that only one side needs to that side.
//!
//! - [`skip_costly_work`] serves any machine. It makes a branch of a choice whose side needs a support routine.
//! - [`introduce`] serves one that issues one operation at a time, and so has no idle slots for straight code. It runs
//!   after the loop passes, which want loops of one block. Where two jumps share a bundle it also parts joined tests,
//!   since the `and` would wait a cycle for them.

mod choices;
mod conditions;

use crate::Target;
use crate::tuning::branches::{MAX_BRANCH_COST, MAX_SEARCHED};
use index_vec::IndexVec;
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::reverse_post_order;
use mdl_ir::{Block, Function, Inst, Operand, Value};
use rustc_hash::FxHashMap;

pub(crate) use choices::skip_costly_work;

/// How often each value is read. A count may be too high, but never too low.
type UseCounts = IndexVec<Value, u32>;

pub(crate) fn introduce(function: &mut Function, target: &Target) -> bool {
    let is_scalar = target.parallelism == 1 && target.branch_cost <= MAX_BRANCH_COST;
    if !is_scalar && !target.pairs_jumps {
        return false;
    }
    let blocks_before = function.blocks.len();
    if is_scalar {
        choices::expand_extremes(function, target);
    }
    let known = KnownBits::of(function, &reverse_post_order(function));
    let uses = function.use_counts();
    if is_scalar {
        choices::branch_where(function, &uses, |group, _| group.is_slower_than_a_branch(target));
    }
    // A wide machine pipelines a loop of one block.
    let stays_whole = |block: Block| !is_scalar && function.blocks[block].edges.iter().any(|edge| edge.to == block);
    let mut pending: Vec<Block> = function.blocks.indices().filter(|&block| !stays_whole(block)).collect();
    while let Some(block) = pending.pop() {
        if let Some(second) = conditions::split(function, block, &uses, &known) {
            pending.extend([block, second]);
        }
    }
    function.blocks.len() > blocks_before
}

/// The positions, descending, of the pure instructions among the last few that serve only to compute `wanted`.
fn private_work(insts: &[Inst], wanted: &[Operand], uses: &UseCounts) -> Vec<usize> {
    let mut private_uses: FxHashMap<Value, u32> = FxHashMap::default();
    for value in wanted.iter().filter_map(|operand| operand.value()) {
        *private_uses.entry(value).or_default() += 1;
    }
    let mut positions = Vec::new();
    for (position, inst) in insts.iter().enumerate().rev().take(MAX_SEARCHED) {
        if inst.is_pure() && private_uses.get(&inst.results[0]) == Some(&uses[inst.results[0]]) {
            for value in inst.uses() {
                *private_uses.entry(value).or_default() += 1;
            }
            positions.push(position);
        }
    }
    positions
}

/// Removes the instructions at these descending positions, and returns them in their old order.
fn take_out(insts: &mut Vec<Inst>, positions: &[usize]) -> Vec<Inst> {
    let mut taken: Vec<Inst> = positions.iter().map(|&position| insts.remove(position)).collect();
    taken.reverse();
    taken
}

//! Verifies that the blocks outside the pipelined loops are unchanged.
//!
//! Each is compared with the source's, instruction by instruction and edge by edge. Only two things may differ. Its
//! edges lead to the images of their old targets. And the set-up of a pipelined hardware loop is gone, with the
//! counter that it passed, because the loop's parts set it up anew with what remains after the prologue.
//!
//! This also covers what enters each loop. For example, if the source enters with `jump b1(v0, v1)`:
//!
//! ```text
//! jump prologue(v0, v0)      edge 0 does not pass what the source's does
//! ```

use super::PipelinedFunction;
use crate::rewriting::functions::FunctionPair;
use crate::rewriting::ssa::ProgramPoint;
use crate::violation::{Checked, require};
use crate::{Rule, Violation};
use mdl_ir::witness::Part;
use mdl_ir::{Block, Inst};
use rustc_hash::FxHashSet;

pub fn check(function: &PipelinedFunction) -> Checked {
    let hardware_loops = function.loops.values().filter_map(|source_loop| source_loop.hardware.as_ref());
    let removed_set_ups = hardware_loops.map(|hardware| hardware.set_up).collect();
    for &image in &function.ssa.flow.order {
        if let Part::Kept(block) = function.parts[image] {
            check_block(function, &removed_set_ups, block, image).map_err(|fault| fault.in_block(image))?;
        }
    }
    Ok(())
}

/// Compares the source's `block` with the result's `image`.
fn check_block(
    function: &PipelinedFunction,
    removed_set_ups: &FxHashSet<ProgramPoint>,
    block: Block,
    image: Block,
) -> Checked {
    let pair = function.pair;
    let old = &pair.source.blocks[block];
    let new = &pair.result.blocks[image];
    require!(!function.loops.contains_key(&block), Structure, "a pipelined loop is also kept");
    require!(old.params == new.params, Structure, "it does not keep the source's parameters");

    // Each list ends at its only terminator, so neither can be a mere prefix of the other.
    let mut old_indices =
        (0..old.insts.len()).filter(|&index| !removed_set_ups.contains(&ProgramPoint { block, index }));
    for (index, new_inst) in new.insts.iter().enumerate() {
        let is_same = old_indices.next().is_some_and(|old_index| is_unchanged(pair, &old.insts[old_index], new_inst));
        if !is_same {
            let fault = Violation::new(Rule::Structure, "it differs from the source's, in a block that is kept");
            return Err(pair.locate(image, index, fault));
        }
    }

    require!(old.edges.len() == new.edges.len(), Control, "it does not have the source's edges");
    for (number, (old_edge, new_edge)) in old.edges.iter().zip(&new.edges).enumerate() {
        let passes_same = function.match_edge(old_edge, new_edge)?.iter().all(|args| args.old == args.new);
        require!(passes_same, Value, "edge {number} does not pass what the source's does");
    }
    Ok(())
}

fn is_unchanged(pair: FunctionPair, old: &Inst, new: &Inst) -> bool {
    pair.are_like(old, new) && old.args == new.args && old.results == new.results && old.access == new.access
}

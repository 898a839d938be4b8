//! The blocks outside the pipelined loops are unchanged.

use super::Outline;
use crate::violation::{Checked, require};
use crate::{Rule, Violation};
use mdl_ir::Block;
use mdl_ir::witness::Part;
use rustc_hash::FxHashSet;

pub fn check(outline: &Outline) -> Checked {
    let set_ups = outline.bodies.values().filter_map(|body| body.hardware.as_ref());
    let removed = set_ups.map(|hardware| (hardware.set_up.block, hardware.set_up.index as usize)).collect();
    for &block in &outline.ssa.flow.order {
        if let Part::Kept(old) = outline.parts[block] {
            check_block(outline, &removed, old, block).map_err(|fault| fault.in_block(block))?;
        }
    }
    Ok(())
}

fn check_block(outline: &Outline, removed: &FxHashSet<(Block, usize)>, block: Block, image: Block) -> Checked {
    let change = outline.change;
    let (old, new) = (&change.source.blocks[block], &change.result.blocks[image]);
    require!(!outline.bodies.contains_key(&block), Structure, "a pipelined loop is also kept");
    require!(old.params == new.params, Structure, "it does not keep the source's parameters");
    let mut kept = old.insts.iter().enumerate().filter(|&(index, _)| !removed.contains(&(block, index)));
    // Each list ends at its only terminator, so neither can be a mere prefix of the other.
    for (index, new) in new.insts.iter().enumerate() {
        let is_same = kept.next().is_some_and(|(_, old)| {
            change.are_like(old, new)
                && (&old.args, &old.results, &old.access) == (&new.args, &new.results, &new.access)
        });
        if !is_same {
            let fault = Violation::new(Rule::Structure, "it differs from the source's, in a block that is kept");
            return Err(change.locate(image, index, fault));
        }
    }
    require!(old.edges.len() == new.edges.len(), Control, "it does not have the source's edges");
    for (number, (old, new)) in old.edges.iter().zip(&new.edges).enumerate() {
        let passes_same = outline.match_edge(old, new)?.iter().all(|(old, new)| old == new);
        require!(passes_same, Value, "edge {number} does not pass what the source's does");
    }
    Ok(())
}

//! Verifies that tables keep their contents, and that jump tables lead where the edges of their jumps lead.
//!
//! A rewriting renumbers blocks, and may put a new block on an edge. The machine follows the table and not the edge,
//! so the table must name that new block. The pass works out from the result's edges what each table should hold.
//!
//! For example, this table would skip the code that was moved onto the edge:
//!
//! ```text
//! table t = [b1]            table 0 does not hold what the source's does
//! b0:  jr v0 -> b2
//! b2:  ...; jump b1
//! ```

use super::functions::FunctionPair;
use crate::forms::jumps_indirectly;
use crate::violation::{Checked, require};
use index_vec::IndexVec;
use mdl_ir::{Block, Table};
use rustc_hash::FxHashMap;

/// For each block of the source, its *image*: the result's block at which it starts.
pub type BlockImages = IndexVec<Block, Option<Block>>;

/// `source_order` has the source's reachable blocks. Each of those that ends in an indirect jump must be known to
/// have as many edges as its image.
pub fn check(pair: FunctionPair, source_order: &[Block], images: &BlockImages) -> Checked {
    let FunctionPair { source, result, .. } = pair;
    require!(result.tables.len() == source.tables.len(), Structure, "the number of tables has changed");
    let landings = find_landings(pair, source_order, images)?;
    for ((id, old), new) in source.tables.iter_enumerated().zip(&result.tables) {
        let is_kept = match (old, new) {
            (Table::Blocks(old_targets), Table::Blocks(new_targets)) => {
                let wanted = old_targets.iter().map(|target| landings.get(target).copied().or(images[*target]));
                wanted.eq(new_targets.iter().map(|&target| Some(target)))
            }
            _ => old == new,
        };
        require!(is_kept, Control, "table {} does not hold what the source's does", id.index());
    }
    Ok(())
}

/// For each target of the source's indirect jumps, the block to which the same edge leads in the result. A table has
/// one entry for that target, so all such jumps must agree on it.
fn find_landings(pair: FunctionPair, source_order: &[Block], images: &BlockImages) -> Checked<FxHashMap<Block, Block>> {
    let mut landings = FxHashMap::default();
    for &block in source_order {
        let data = &pair.source.blocks[block];
        let Some(image) = images[block] else { continue };
        if !pair.form(data.terminator()).is_some_and(jumps_indirectly) {
            continue;
        }
        for (old, new) in data.edges.iter().zip(&pair.result.blocks[image].edges) {
            let landing = *landings.entry(old.to).or_insert(new.to);
            require!(landing == new.to, Control, "indirect jumps to the source's block {} land apart", old.to.index());
        }
    }
    Ok(landings)
}

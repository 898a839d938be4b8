//! Tables keep their contents, and lead where the edges of their jumps lead.

use super::change::{Change, jumps_indirectly};
use crate::violation::{Checked, require};
use index_vec::IndexVec;
use mdl_ir::{Block, Table};
use rustc_hash::FxHashMap;

/// For each block of the source, the result's block at which it starts.
pub type Images = IndexVec<Block, Option<Block>>;

/// Each block that ends in an indirect jump must be known to have as many edges as its image.
pub fn check(change: Change, order: &[Block], images: &Images) -> Checked {
    let Change { source, result, .. } = change;
    require!(result.tables.len() == source.tables.len(), Structure, "the number of tables has changed");
    // A table that went straight to the image would bypass a new block on the edge.
    let mut landings = FxHashMap::default();
    for &block in order {
        let data = &source.blocks[block];
        let Some(image) = images[block].filter(|_| change.form(data.terminator()).is_some_and(jumps_indirectly)) else {
            continue;
        };
        for (old, new) in data.edges.iter().zip(&result.blocks[image].edges) {
            let is_only = *landings.entry(old.to).or_insert(new.to) == new.to;
            require!(is_only, Control, "indirect jumps to the source's block {} land apart", old.to.index());
        }
    }
    for ((id, old), new) in source.tables.iter_enumerated().zip(&result.tables) {
        let is_kept = match (old, new) {
            (Table::Blocks(old), Table::Blocks(new)) => {
                let expected = old.iter().map(|block| landings.get(block).copied().or(images[*block]));
                expected.eq(new.iter().copied().map(Some))
            }
            _ => old == new,
        };
        require!(is_kept, Control, "table {} does not hold what the source's does", id.index());
    }
    Ok(())
}

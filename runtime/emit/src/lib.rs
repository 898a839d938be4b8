//! Writes scheduled functions and their data as assembly text, or links them into a memory image.

mod assembly;
mod image;
mod names;
mod padding;
mod sections;
mod spelling;

pub use assembly::assembly;
pub use image::{image, image_with_entries, relocate};
pub use names::{Spelling, push_escaped, quoted_name};
pub use padding::{MAX_PADDING_BYTES, nops_to_align};
pub use spelling::{operation_text, push_bundle};

use index_vec::{IndexVec, index_vec};
use mdl_core::Description;
use mdl_ir::schedule::Schedule;
use mdl_ir::{Data, Definition, Module, SymbolId};

/// What to emit. A symbol counts as defined only if it is in `functions` or `uncompiled`.
#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub machine: &'a Description,
    /// Gives names, linkage, sections and data. The bodies of its functions are not read.
    pub module: &'a Module,
    pub functions: &'a [(SymbolId, Schedule)],
    /// Data, aliases and code from assembly.
    pub uncompiled: &'a [SymbolId],
}

impl<'a> Program<'a> {
    fn data(&self) -> impl Iterator<Item = (SymbolId, &'a Data)> {
        self.uncompiled.iter().filter_map(|&id| match &self.module.symbols[id].definition {
            Definition::Data(data) => Some((id, data)),
            _ => None,
        })
    }

    fn defined(&self) -> IndexVec<SymbolId, bool> {
        let mut defined = index_vec![false; self.module.symbols.len()];
        self.functions.iter().map(|(id, _)| id).chain(self.uncompiled).for_each(|&id| defined[id] = true);
        defined
    }
}

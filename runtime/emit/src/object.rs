//! Assembled code and data, which have yet to be given addresses.

use index_vec::IndexVec;
use mdl_ir::schedule::Bundle;
use mdl_ir::{Linkage, SymbolId};

mdl_core::index!(pub SectionId: u32);

/// One file of assembly. Its addresses name its own symbols, and the locations of its operations its own lines.
#[derive(Clone, Debug, Default)]
pub struct Object {
    pub file: String,
    pub symbols: IndexVec<SymbolId, ObjectSymbol>,
    pub code: Vec<Bundle>,
    pub sections: IndexVec<SectionId, Section>,
}

#[derive(Clone, Debug)]
pub struct ObjectSymbol {
    pub name: String,
    pub linkage: Linkage,
    /// `None` if another file must define it.
    pub value: Option<Value>,
    /// Of its definition, or else of its first use.
    pub line: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// The position of a bundle, or the end of the code.
    Code(usize),
    Data(SectionId, u32),
    Number(u32),
}

#[derive(Clone, Debug, Default)]
pub struct Section {
    pub size: u32,
    pub align: u32,
    /// Runs of bytes, by ascending offset. All else is zero.
    pub runs: Vec<(u32, Vec<u8>)>,
    /// At this offset, the 32-bit address of this symbol plus this addend.
    pub addresses: Vec<(u32, SymbolId, i32)>,
}

impl ObjectSymbol {
    /// Whether other files see its definition.
    pub fn is_exported(&self) -> bool {
        self.value.is_some() && self.linkage != Linkage::Local
    }
}

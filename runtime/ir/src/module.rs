//! Modules: the named functions and data of one file, or of several after linking.

use crate::{Error, Function, TagTree};
use index_vec::IndexVec;
use mdl_core::index;
use rustc_hash::FxHashMap;

index!(pub SymbolId: u32);
index!(pub SourceId: u32);

/// A line of source. Line 0 is no place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub source: SourceId,
    pub line: u32,
}

impl Default for Location {
    fn default() -> Location {
        Location { source: SourceId::new(0), line: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linkage {
    /// Seen only by its own file.
    Local,
    External,
    /// Gives way to an external definition. If there is no definition at all, its address is 0.
    Weak,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Data {
    pub size: u32,
    pub align: u32,
    pub read_only: bool,
    /// The first bytes; the rest are zero.
    pub bytes: Vec<u8>,
    /// In ascending order: at this offset, the 32-bit address of this symbol plus this addend.
    pub addresses: Vec<(u32, SymbolId, i32)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Definition {
    Undefined,
    Function(Box<Function>),
    Data(Data),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Symbol {
    pub name: String,
    pub linkage: Linkage,
    pub definition: Definition,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Module {
    /// Add to it with [`Module::declare`], which keeps names unique.
    pub symbols: IndexVec<SymbolId, Symbol>,
    pub sources: IndexVec<SourceId, String>,
    pub tags: TagTree,
    pub(crate) by_name: FxHashMap<String, SymbolId>,
}

impl Module {
    pub fn find(&self, name: &str) -> Option<SymbolId> {
        self.by_name.get(name).copied()
    }

    /// The symbol called `name`, added as undefined and external if it is new.
    pub fn declare(&mut self, name: &str) -> SymbolId {
        self.find(name).unwrap_or_else(|| {
            let symbol =
                Symbol { name: name.to_owned(), linkage: Linkage::External, definition: Definition::Undefined };
            let id = self.symbols.push(symbol);
            self.by_name.insert(name.to_owned(), id);
            id
        })
    }

    pub fn source(&mut self, path: &str) -> SourceId {
        self.sources.position(|known| known == path).unwrap_or_else(|| self.sources.push(path.to_owned()))
    }

    /// `file:line`, if the location is one.
    pub fn place(&self, location: Location) -> Option<String> {
        (location.line != 0).then(|| format!("{}:{}", self.sources[location.source], location.line))
    }

    pub fn error(&self, location: Location, cause: impl Into<String>) -> Error {
        Error { place: self.place(location), cause: cause.into() }
    }
}

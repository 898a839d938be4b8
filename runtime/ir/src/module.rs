//! Modules: the named functions and data of one file, or of several after linking.
//!
//! A module is mdlc's object file. Files of C, IR and assembly all become modules, so one linker serves them all.

use crate::schedule::PlacedCode;
use crate::{Error, Function, InlinedCalls, InlinedId, TagTree};
use index_vec::IndexVec;
use mdl_core::{DataLayout, index};
use rustc_hash::FxHashMap;

index!(pub SymbolId: u32);
index!(pub SourceId: u32);

/// A line of source. Line 0 is no place.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Location {
    pub source: SourceId,
    pub line: u32,
    /// The inlined call whose copy of that line this is.
    pub inlined: Option<InlinedId>,
}

impl Location {
    pub fn new(source: SourceId, line: u32) -> Location {
        Location { source, line, inlined: None }
    }
}

/// All copies of a line are equal, so that what is kept for call stacks cannot sway a compile.
impl PartialEq for Location {
    fn eq(&self, other: &Location) -> bool {
        (self.source, self.line) == (other.source, other.line)
    }
}

impl Default for Location {
    fn default() -> Location {
        Location::new(SourceId::new(0), 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linkage {
    /// Seen only by its own file.
    Local,
    External,
    /// Gives way to an external or a common definition. If there is no definition at all, its address is 0.
    Weak,
    /// Zeroed data that gives way to an external definition. Several become one, as large as the largest.
    Common,
}

impl Linkage {
    /// Whether another file's definition can take the place of this one.
    pub fn is_replaceable(self) -> bool {
        matches!(self, Linkage::Weak | Linkage::Common)
    }
}

/// How far outside a shared object a symbol is seen, from the widest to the narrowest. An image has no outside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Visibility {
    #[default]
    Default,
    Protected,
    Hidden,
}

/// Who must keep a definition that nothing refers to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Retention {
    #[default]
    IfReached,
    /// C's attribute `used`: it is in mdlc's output.
    Used,
    /// C's attribute `retain`: another linker's garbage collection keeps it too.
    Retained,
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

impl Data {
    pub fn is_zeroed(&self) -> bool {
        self.addresses.is_empty() && self.bytes.iter().all(|&byte| byte == 0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Definition {
    Undefined,
    Function(Box<Function>),
    Data(Data),
    /// Machine code from a file of assembly. It has no labels: its jumps name addresses.
    Code(PlacedCode),
    /// Another name for a place in a function, in data or in code. `target` is never itself an alias.
    Alias {
        target: SymbolId,
        offset: i32,
    },
    /// A number that assembly exports.
    Absolute(u32),
    /// A function or data that uses something unsupported. That is an error only once the program reaches it.
    Refused {
        is_code: bool,
        error: Error,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Symbol {
    pub name: String,
    pub linkage: Linkage,
    pub visibility: Visibility,
    pub definition: Definition,
    pub retention: Retention,
    /// The address of a function or of code is a multiple of this.
    pub code_align: u32,
    /// Where assembly defines it, or else first names it.
    pub location: Location,
}

impl Symbol {
    pub fn is_defined(&self) -> bool {
        !matches!(self.definition, Definition::Undefined)
    }

    /// Whether it is a function, or code from assembly.
    pub fn is_code(&self) -> bool {
        matches!(
            self.definition,
            Definition::Function(_) | Definition::Code(_) | Definition::Refused { is_code: true, .. }
        )
    }
}

/// Definitions that lie side by side.
#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    pub name: String,
    /// Functions, data or code, in the order of their files and then of their definitions.
    pub members: Vec<SymbolId>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Module {
    /// Add to it with [`Module::declare`], which keeps names unique.
    pub symbols: IndexVec<SymbolId, Symbol>,
    pub sources: IndexVec<SourceId, String>,
    pub inlined: InlinedCalls,
    pub tags: TagTree,
    /// How its data lies in memory. Only modules with the same can be linked.
    pub layout: DataLayout,
    pub(crate) by_name: FxHashMap<String, SymbolId>,
    pub(crate) sections: Vec<Section>,
    section_positions: FxHashMap<String, usize>,
}

impl Module {
    pub fn new(layout: DataLayout) -> Module {
        Module { layout, ..Module::default() }
    }

    /// Routines of mdlc's own, whose IR text holds no number as bytes and so suits any layout.
    pub fn of_routines(file_name: &str, text: &str, layout: DataLayout) -> Module {
        Module { layout, ..crate::text::parse(file_name, text, None).expect("mdlc's own routines are valid") }
    }

    pub fn find(&self, name: &str) -> Option<SymbolId> {
        self.by_name.get(name).copied()
    }

    /// The symbol called `name`, added as undefined and external if it is new.
    pub fn declare(&mut self, name: &str) -> SymbolId {
        if let Some(id) = self.find(name) {
            return id;
        }
        let id = self.symbols.push(Symbol {
            name: name.to_owned(),
            linkage: Linkage::External,
            visibility: Visibility::Default,
            definition: Definition::Undefined,
            retention: Retention::IfReached,
            code_align: 1,
            location: Location::default(),
        });
        self.by_name.insert(name.to_owned(), id);
        id
    }

    /// As [`Module::declare`], but a local symbol of that name is first renamed out of the way.
    pub fn declare_external(&mut self, name: &str) -> SymbolId {
        if let Some(local) = self.find(name).filter(|&id| self.symbols[id].linkage == Linkage::Local) {
            let renamed = self.unused_name(name);
            self.by_name.remove(name);
            self.by_name.insert(renamed.clone(), local);
            self.symbols[local].name = renamed;
        }
        self.declare(name)
    }

    /// A new local symbol, called `name` or, if that is taken, `name.1` and so on.
    pub fn declare_local(&mut self, name: &str) -> SymbolId {
        let id = self.declare(&self.unused_name(name));
        self.symbols[id].linkage = Linkage::Local;
        id
    }

    fn unused_name(&self, name: &str) -> String {
        let mut candidate = name.to_owned();
        let mut suffix = 0;
        while self.find(&candidate).is_some() {
            suffix += 1;
            candidate = format!("{name}.{suffix}");
        }
        candidate
    }

    /// The sections that have names, in the order in which they first appeared.
    pub fn sections(&self) -> &[Section] {
        &self.sections
    }

    pub fn section(&self, name: &str) -> Option<&Section> {
        self.section_positions.get(name).map(|&position| &self.sections[position])
    }

    /// Puts a definition at the end of a section.
    pub fn add_to_section(&mut self, name: &str, member: SymbolId) {
        let position = *self.section_positions.entry(name.to_owned()).or_insert(self.sections.len());
        if position == self.sections.len() {
            self.sections.push(Section { name: name.to_owned(), members: Vec::new() });
        }
        self.sections[position].members.push(member);
    }

    /// For each symbol, the named section that holds it.
    pub fn sections_by_member(&self) -> IndexVec<SymbolId, Option<&Section>> {
        let mut holders = index_vec::index_vec![None; self.symbols.len()];
        for section in &self.sections {
            for &member in &section.members {
                holders[member] = Some(section);
            }
        }
        holders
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

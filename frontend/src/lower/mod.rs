//! Lowers LLVM IR to the machine-independent form of `mdl_ir`, checking it on the way.

mod alias;
mod assembly;
mod atomic;
mod bits;
mod block;
mod builder;
mod call;
mod control;
mod data;
mod fixed_point;
mod float;
mod function;
mod integer;
mod intrinsic;
mod lifetimes;
mod memory;
mod operation;
mod quad;
mod symbols;
mod vector;
mod wide;

use crate::fault::{Fault, Result, malformed};
use crate::llvm::metadata::Metadata;
use crate::llvm::outline::{Outline, Statement};
use crate::llvm::syntax::{Call, GlobalId, Notes, Placed};
use crate::llvm::{Entity, Header, Linkage, Reader};
use crate::target::Target;
use index_vec::IndexVec;
use mdl_core::ClangTarget;
use mdl_ir::{Definition, Error, Location, Manner, Module, SymbolId};

/// What a global name stands for.
#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    /// The address of a symbol, plus an offset.
    Address(SymbolId, i32),
    /// A name that starts with `llvm.`.
    Intrinsic,
    /// An alias whose target has not been read yet.
    Pending,
}

/// One file on its way to being a module.
struct Unit<'a> {
    file_name: &'a str,
    target: &'a Target,
    reader: Reader<'a>,
    metadata: Metadata<'a>,
    headers: &'a [Header<'a>],
    meanings: IndexVec<GlobalId, Meaning>,
    /// The symbol of each name. That of an alias is its own, whatever the name means.
    symbols: IndexVec<GlobalId, Option<SymbolId>>,
    module: Module,
    /// The bytes that initialisers have filled so far.
    data_bytes: usize,
}

/// A file of LLVM IR that has been read.
pub struct Imported {
    pub module: Module,
    /// One for each attribute or other word that mdlc does not know, and has ignored.
    pub warnings: Vec<Error>,
}

/// As [`import`], for text that can have no warnings or whose warnings nobody would see.
pub fn read_llvm(file_name: &str, text: &str, target: ClangTarget) -> Result<Module, Error> {
    import(file_name, text, target).map(|imported| imported.module)
}

/// Reads textual LLVM IR from clang 14 or newer. What it returns is well formed, whatever the text.
pub fn import(file_name: &str, text: &str, target: ClangTarget) -> Result<Imported, Error> {
    let layout = target.layout();
    let target = Target::of(target);
    let outline = Outline::of(text).map_err(|(line, cause)| Error::at(format!("{file_name}:{line}"), cause))?;
    if outline.is_empty() {
        return Err(Error::at(file_name, "the file has no LLVM IR in it"));
    }
    let statements = outline.statements();
    let wrong_target = |what: &str, found: &str, wanted: &str| {
        malformed(format!("the {what} is {found}, not {wanted}; make the file with: {}", target.command()))
    };
    let check_triple = |triple: &str| match target.accepts(triple) {
        true => Ok(()),
        false => wrong_target("target", triple, target.architecture),
    };
    let mut reader = Reader::default();
    let (headers, failure) = match reader.headers(&statements, check_triple) {
        Ok(headers) => (headers, None),
        Err(failure) => (Vec::new(), Some(failure)),
    };
    let mut unit = Unit {
        file_name,
        target: &target,
        reader,
        metadata: Metadata::new(&outline.nodes),
        headers: &headers,
        meanings: IndexVec::new(),
        symbols: IndexVec::new(),
        module: Module::new(layout),
        data_bytes: 0,
    };
    let wrong_abi = outline.module_flags.and_then(|flags| {
        let wanted = target.abi?;
        // rustc has no bare target with floats in registers. It leaves a lone float to the back end, as clang does.
        if outline.nodes.values().any(|node| node.contains("\"rustc version ")) {
            return None;
        }
        let abi = unit.metadata.module_flag(flags.text, "target-abi").filter(|abi| abi != wanted)?;
        Some((wrong_target("ABI", &abi, wanted).err()?, Notes { line: flags.line, ..Notes::default() }))
    });
    let wrong_order = outline.byte_order.filter(|&(order, _)| order != layout.byte_order).and_then(|(order, line)| {
        let [found, wanted] = [order, layout.byte_order].map(|order| format!("{}-endian", order.name()));
        Some((wrong_target("data layout", &found, &wanted).err()?, Notes { line, ..Notes::default() }))
    });
    match failure.or(wrong_abi).or(wrong_order).map_or_else(|| unit.lower(), Err) {
        Ok(()) => Ok(Imported { warnings: unit.warnings(), module: unit.module }),
        Err(failure) => Err(unit.error(failure)),
    }
}

fn section_named<'h>(header: &'h Header) -> Option<&'h str> {
    header.properties.section.as_deref().filter(|&name| !name.is_empty() && name != data::METADATA_SECTION)
}

impl<'a> Unit<'a> {
    fn lower(&mut self) -> Result<(), Placed> {
        let headers = self.headers;
        for header in headers {
            self.declare(header).map_err(|fault| (fault, header.notes))?;
        }
        self.resolve_aliases()?;
        let defined = || headers.iter().filter(|header| matches!(header.linkage, Linkage::Defined(_)));
        for header in defined() {
            if let (Entity::Function(statements), Some(symbol)) = (header.entity, self.symbols[header.id]) {
                self.define_function(header, statements, symbol).or_else(|failure| self.postpone(header, failure))?;
            }
        }
        for header in defined().filter(|header| matches!(header.entity, Entity::Variable)) {
            self.define_variable(header).or_else(|fault| self.postpone(header, (fault, header.notes)))?;
        }
        Ok(())
    }

    fn define_function(
        &mut self,
        header: &Header<'a>,
        statements: &[Statement<'a>],
        symbol: SymbolId,
    ) -> Result<(), Placed> {
        header.properties.supported().map_err(|fault| (fault, header.notes))?;
        let body = self.reader.body(header, statements)?;
        let mut function = function::lower(self, &body)?;
        function.is_inlinable = !header.properties.forbids_inlining;
        self.module.symbols[symbol].definition = Definition::Function(Box::new(function));
        self.module.symbols[symbol].code_align = header.properties.align.unwrap_or(1);
        if let Some(section) = section_named(header) {
            self.module.add_to_section(section, symbol);
        }
        Ok(())
    }

    /// Makes a refusal the symbol's definition, so that it is an error only if the program reaches it.
    fn postpone(&mut self, header: &Header, failure: Placed) -> Result<(), Placed> {
        let (Fault::Refused(_), Some(id)) = (&failure.0, self.symbols[header.id]) else { return Err(failure) };
        let error = self.error(failure);
        let symbol = &mut self.module.symbols[id];
        symbol.definition = Definition::Refused { is_code: matches!(header.entity, Entity::Function(_)), error };
        // Only data can be merged with its namesakes.
        if symbol.linkage == mdl_ir::Linkage::Common {
            symbol.linkage = mdl_ir::Linkage::Weak;
        }
        // The program may reach it as an entry of a table.
        if let Some(section) = section_named(header) {
            self.module.add_to_section(section, id);
        }
        Ok(())
    }

    fn declare(&mut self, header: &Header) -> Result<()> {
        let (meaning, symbol) = match (header.entity, header.linkage) {
            _ if header.name.starts_with("llvm.") => (Meaning::Intrinsic, None),
            (Entity::Function(_) | Entity::Alias, Linkage::Defined(mdl_ir::Linkage::Common)) => {
                return malformed("only a variable can be common");
            }
            (Entity::Alias, Linkage::Defined(_)) => (Meaning::Pending, Some(self.add_symbol(header)?)),
            _ => {
                let symbol = self.add_symbol(header)?;
                (Meaning::Address(symbol, 0), Some(symbol))
            }
        };
        self.meanings.push(meaning);
        self.symbols.push(symbol);
        Ok(())
    }

    fn add_symbol(&mut self, header: &Header) -> Result<SymbolId> {
        // LLVM puts a byte 1 before a name that must not be mangled, and nothing here is.
        let name = header.name.trim_start_matches('\u{1}');
        if name.is_empty() || self.module.find(name).is_some() {
            return malformed(format!("the name `{name}` is empty or taken"));
        }
        let symbol = self.module.declare(name);
        let (Linkage::Defined(linkage) | Linkage::Declared(linkage)) = header.linkage;
        self.module.symbols[symbol].linkage = linkage;
        self.module.symbols[symbol].visibility = header.visibility;
        Ok(symbol)
    }

    fn header(&self, id: GlobalId) -> &'a Header<'a> {
        &self.headers[id.index()]
    }

    fn source_location(&mut self, notes: &Notes) -> Option<Location> {
        self.metadata.location(notes.debug?, &mut self.module)
    }

    fn may_return_twice(&self, call: &Call) -> bool {
        let is_declared_so = call.callee.base_global().is_some_and(|id| self.header(id).properties.returns_twice);
        call.manner == Manner::ReturnsTwice || is_declared_so
    }

    fn is_from_c(&self) -> bool {
        self.file_name.rsplit_once('.').is_some_and(|(_, extension)| matches!(extension, "c" | "C" | "i" | "I"))
    }

    fn warnings(&self) -> Vec<Error> {
        let warning = |(word, line): (&String, &u32)| {
            let place = if self.is_from_c() { self.file_name.to_owned() } else { format!("{}:{line}", self.file_name) };
            Error::at(place, format!("mdlc does not know `{word}` in LLVM IR, and ignores it"))
        };
        self.reader.unknown_words.iter().map(warning).collect()
    }

    fn error(&mut self, (fault, notes): Placed) -> Error {
        match (fault, self.source_location(&notes)) {
            (Fault::Refused(cause), Some(location)) => self.module.error(location, cause),
            // The text is then clang's, whose lines the user has never seen.
            (Fault::Refused(cause), None) if self.is_from_c() => Error::at(self.file_name, cause),
            (Fault::Malformed(cause), _) if self.is_from_c() => {
                Error::at(self.file_name, format!("mdlc cannot read line {} of clang's IR: {cause}", notes.line))
            }
            (Fault::Refused(cause) | Fault::Malformed(cause), _) => {
                Error::at(format!("{}:{}", self.file_name, notes.line), cause)
            }
        }
    }
}

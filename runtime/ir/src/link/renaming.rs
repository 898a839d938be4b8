//! What the ids of one module become in another that it is merged into.

use crate::schedule::Field;
use crate::{
    AccessTag, Address, Definition, Function, InlinedId, Linkage, Location, Module, Object, Operand, SourceId, Symbol,
    SymbolId, Target,
};
use index_vec::IndexVec;

pub(super) struct Renaming {
    pub symbols: IndexVec<SymbolId, SymbolId>,
    sources: IndexVec<SourceId, SourceId>,
    inlined: IndexVec<InlinedId, InlinedId>,
    tags: IndexVec<AccessTag, AccessTag>,
}

impl Renaming {
    /// Gives `into` a counterpart of each symbol, source, inlined call and tag of `from`.
    pub fn between(from: &Module, into: &mut Module) -> Renaming {
        let sources = from.sources.iter().map(|path| into.source(path)).collect();
        let mut tags: IndexVec<AccessTag, AccessTag> = IndexVec::new();
        for (name, parent) in &from.tags.0 {
            let tag = into.tags.intern(name, parent.map(|parent| tags[parent]));
            tags.push(tag);
        }
        let mut renaming = Renaming { symbols: IndexVec::new(), sources, inlined: IndexVec::new(), tags };
        for call in from.inlined.all() {
            let id = into.inlined.intern(&call.callee, renaming.location(call.site));
            renaming.inlined.push(id);
        }
        renaming.with_new_symbols(from, into)
    }

    /// Covers the symbols that `from` has gained. A counterpart that is new starts with the same linkage.
    pub fn with_new_symbols(mut self, from: &Module, into: &mut Module) -> Renaming {
        for symbol in from.symbols.iter().skip(self.symbols.len()) {
            let first_new = into.symbols.next_idx();
            let id = match symbol.linkage {
                Linkage::Local => into.declare_local(&symbol.name),
                _ => into.declare_external(&symbol.name),
            };
            if id == first_new {
                into.symbols[id].linkage = symbol.linkage;
            }
            self.symbols.push(id);
        }
        self
    }

    pub fn apply(&self, symbol: &mut Symbol) {
        symbol.location = self.location(symbol.location);
        match &mut symbol.definition {
            Definition::Undefined | Definition::Absolute(_) | Definition::Refused { .. } => {}
            Definition::Alias { target, .. } => *target = self.symbols[*target],
            Definition::Data(data) => data.addresses.iter_mut().for_each(|(_, id, _)| *id = self.symbols[*id]),
            Definition::Function(function) => self.function(function),
            Definition::Code(code) => {
                for operation in code.operations_mut() {
                    operation.location = self.location(operation.location);
                    for field in &mut operation.fields {
                        if let Field::Address(address) = field {
                            self.address(address);
                        }
                    }
                }
            }
        }
    }

    fn function(&self, function: &mut Function) {
        function.location = self.location(function.location);
        for block in &mut function.blocks {
            for operand in block.operands_mut() {
                if let Operand::Address(address) = operand {
                    self.address(address);
                }
            }
            for inst in &mut block.insts {
                inst.location = self.location(inst.location);
                if let Some(access) = &mut inst.access {
                    access.tag = access.tag.map(|tag| self.tags[tag]);
                    if let Object::Global(id) = &mut access.object {
                        *id = self.symbols[*id];
                    }
                }
            }
        }
    }

    fn address(&self, address: &mut Address) {
        if let Target::Symbol(id) = &mut address.target {
            *id = self.symbols[*id];
        }
    }

    pub fn location(&self, location: Location) -> Location {
        let source = if location.line == 0 { location.source } else { self.sources[location.source] };
        Location { source, line: location.line, inlined: location.inlined.map(|id| self.inlined[id]) }
    }
}

//! Merging modules.

use crate::{
    AccessTag, Address, Definition, Error, Function, Linkage, Location, Module, Object, Operand, SourceId, Symbol,
    SymbolId, Target,
};
use index_vec::IndexVec;

impl Module {
    /// Adds the symbols of `other`. Existing ids keep their meaning, and after an error nothing has changed.
    pub fn link(&mut self, other: Module) -> Result<(), Error> {
        for incoming in other.symbols.iter().filter(|symbol| symbol.is_strong_definition()) {
            let existing = self.find(&incoming.name).map(|id| &self.symbols[id]);
            if let Some(existing) = existing.filter(|symbol| symbol.is_strong_definition()) {
                let first = self.place_of(existing).unwrap_or_else(|| "an earlier file".to_owned());
                let cause = format!("`{}` is already defined in {first}", incoming.name);
                return Err(Error { place: other.place_of(incoming), cause });
            }
        }
        self.merge(other, |existing, incoming| existing == Linkage::Weak && incoming == Linkage::External);
        Ok(())
    }

    /// As [`Module::link`], but an existing definition always wins.
    pub fn link_library(&mut self, other: Module) {
        self.merge(other, |_, _| false);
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

    fn unused_name(&self, name: &str) -> String {
        let (mut candidate, mut suffix) = (name.to_owned(), 0);
        while self.find(&candidate).is_some() {
            suffix += 1;
            candidate = format!("{name}.{suffix}");
        }
        candidate
    }

    /// Data has no location, so its place is known only in a module of one source.
    fn place_of(&self, symbol: &Symbol) -> Option<String> {
        let exact = match &symbol.definition {
            Definition::Function(function) => self.place(function.location),
            Definition::Data(_) | Definition::Undefined => None,
        };
        exact.or_else(|| self.sources.first().filter(|_| self.sources.len() == 1).cloned())
    }

    /// `replaces` decides between two definitions, by the existing and the incoming linkage.
    fn merge(&mut self, other: Module, replaces: fn(Linkage, Linkage) -> bool) {
        let mut renaming = Renaming {
            symbols: other.symbols.iter().map(|symbol| self.counterpart(symbol)).collect(),
            sources: other.sources.iter().map(|path| self.source(path)).collect(),
            tags: IndexVec::new(),
        };
        for (name, parent) in &other.tags.0 {
            let tag = self.tags.intern(name, parent.map(|parent| renaming.tags[parent]));
            renaming.tags.push(tag);
        }
        for (mut incoming, &id) in other.symbols.into_iter().zip(&renaming.symbols) {
            let existing = &mut self.symbols[id];
            let takes_over = match (existing.is_defined(), incoming.is_defined()) {
                (true, true) => replaces(existing.linkage, incoming.linkage),
                (false, false) => incoming.linkage == Linkage::External,
                (_, incoming_is_defined) => incoming_is_defined,
            };
            if takes_over {
                renaming.apply(&mut incoming.definition);
                existing.linkage = incoming.linkage;
                existing.definition = incoming.definition;
            }
        }
    }

    /// The symbol here that stands for one of another module. A new one starts with the same linkage.
    fn counterpart(&mut self, incoming: &Symbol) -> SymbolId {
        let first_new = self.symbols.next_idx();
        let id = match incoming.linkage {
            Linkage::Local => self.declare(&self.unused_name(&incoming.name)),
            Linkage::External | Linkage::Weak => self.declare_external(&incoming.name),
        };
        if id == first_new {
            self.symbols[id].linkage = incoming.linkage;
        }
        id
    }
}

impl Symbol {
    fn is_defined(&self) -> bool {
        !matches!(self.definition, Definition::Undefined)
    }

    fn is_strong_definition(&self) -> bool {
        self.linkage == Linkage::External && self.is_defined()
    }
}

impl Definition {
    /// Each use of a symbol's address, in order. Those in data have no location.
    pub fn references(&self) -> Vec<(SymbolId, Location)> {
        let mut found = Vec::new();
        match self {
            Definition::Undefined => {}
            Definition::Data(data) => found.extend(data.addresses.iter().map(|&(_, id, _)| (id, Location::default()))),
            Definition::Function(function) => {
                for block in &function.blocks {
                    let at_end = block.insts.last().map_or(function.location, |inst| inst.location);
                    let of_insts = block.insts.iter().map(|inst| (&inst.args[..], inst.location));
                    for (args, location) in of_insts.chain(block.edges.iter().map(|edge| (&edge.args[..], at_end))) {
                        found.extend(args.iter().filter_map(|arg| match arg {
                            Operand::Address(Address { target: Target::Symbol(id), .. }) => Some((*id, location)),
                            _ => None,
                        }));
                    }
                }
            }
        }
        found
    }
}

/// What each id of the incoming module has become.
struct Renaming {
    symbols: IndexVec<SymbolId, SymbolId>,
    sources: IndexVec<SourceId, SourceId>,
    tags: IndexVec<AccessTag, AccessTag>,
}

impl Renaming {
    fn apply(&self, definition: &mut Definition) {
        match definition {
            Definition::Undefined => {}
            Definition::Data(data) => data.addresses.iter_mut().for_each(|(_, id, _)| *id = self.symbols[*id]),
            Definition::Function(function) => self.function(function),
        }
    }

    fn function(&self, function: &mut Function) {
        self.location(&mut function.location);
        for block in &mut function.blocks {
            for operand in block.operands_mut() {
                if let Operand::Address(Address { target: Target::Symbol(id), .. }) = operand {
                    *id = self.symbols[*id];
                }
            }
            for inst in &mut block.insts {
                self.location(&mut inst.location);
                if let Some(access) = &mut inst.access {
                    access.tag = access.tag.map(|tag| self.tags[tag]);
                    if let Object::Global(id) = &mut access.object {
                        *id = self.symbols[*id];
                    }
                }
            }
        }
    }

    fn location(&self, location: &mut Location) {
        if location.line != 0 {
            location.source = self.sources[location.source];
        }
    }
}

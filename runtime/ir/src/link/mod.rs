//! The linker's first half: merging modules by ELF's rules. Addresses come later, once the code is scheduled.
//!
//! Of two definitions of one name, an external one beats a common one, which beats a weak one. Two external ones
//! clash, two common ones merge, and of two weak ones the first stays.
//!
//! As in ELF, only the name changes hands. A beaten definition that has an alias, or a place in a named section,
//! lives on as a local symbol. So with these files, `handler` is still the first file's function:
//!
//! ```c
//! __attribute__((weak)) void fallback(void) {}                 // first.c
//! void handler(void) __attribute__((alias("fallback")));
//! void fallback(void) { puts("mine"); }                        // second.c
//! ```

pub mod placement;
mod references;
mod renaming;
pub mod sections;
pub mod start_up;

use crate::{Definition, Error, Linkage, Module, Symbol, SymbolId};
use renaming::Renaming;
use rustc_hash::FxHashMap;

/// Which of two definitions of one name stays.
#[derive(Clone, Copy, PartialEq)]
enum Precedence {
    ByLinkage,
    /// That of a library only fills a gap.
    Existing,
}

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
        self.merge(other, Precedence::ByLinkage);
        Ok(())
    }

    /// As [`Module::link`], but an existing definition always wins.
    pub fn link_library(&mut self, other: Module) {
        self.merge(other, Precedence::Existing);
    }

    /// Data from C has no location, so its place is known only in a module of one source.
    fn place_of(&self, symbol: &Symbol) -> Option<String> {
        let location = match &symbol.definition {
            Definition::Function(function) => function.location,
            _ => symbol.location,
        };
        self.place(location).or_else(|| self.sources.first().filter(|_| self.sources.len() == 1).cloned())
    }

    fn merge(&mut self, mut other: Module, precedence: Precedence) {
        debug_assert_eq!(self.layout, other.layout, "both were read for one machine");
        let renaming = Renaming::between(&other, self);
        let mut beaten_here = Vec::new();
        let mut beaten_there = Vec::new();
        for (theirs, incoming) in other.symbols.iter_enumerated() {
            let ours = renaming.symbols[theirs];
            if self.symbols[ours].is_defined() && incoming.is_defined() {
                let wins = precedence == Precedence::ByLinkage && incoming.rank() > self.symbols[ours].rank();
                if wins { beaten_here.push(ours) } else { beaten_there.push(theirs) }
            }
        }
        for (theirs, incoming) in other.symbols.iter_enumerated() {
            self.symbols[renaming.symbols[theirs]].absorb(incoming);
        }
        self.withdraw(&beaten_here);
        other.withdraw(&beaten_there);
        let renaming = renaming.with_new_symbols(&other, self);

        for (mut incoming, &id) in other.symbols.into_iter().zip(&renaming.symbols) {
            let existing = &mut self.symbols[id];
            if incoming.is_defined() {
                assert!(!existing.is_defined(), "one of two definitions of `{}` was withdrawn", existing.name);
                renaming.apply(&mut incoming);
                *existing = Symbol { name: existing.name.clone(), visibility: existing.visibility, ..incoming };
            } else if !existing.is_defined() && existing.location.line == 0 {
                existing.location = renaming.location(incoming.location);
            }
        }
        for section in &other.sections {
            for &member in &section.members {
                self.add_to_section(&section.name, renaming.symbols[member]);
            }
        }
    }

    /// Makes these symbols undefined. A definition that an alias or a section needs moves to a new local symbol.
    fn withdraw(&mut self, beaten: &[SymbolId]) {
        if beaten.is_empty() {
            return;
        }
        let mut is_needed = index_vec::index_vec![false; self.symbols.len()];
        for &member in self.sections.iter().flat_map(|section| &section.members) {
            is_needed[member] = true;
        }
        for symbol in &self.symbols {
            if let Definition::Alias { target, .. } = symbol.definition {
                is_needed[target] = true;
            }
        }
        let mut heirs: FxHashMap<SymbolId, SymbolId> = FxHashMap::default();
        for &id in beaten {
            let definition = std::mem::replace(&mut self.symbols[id].definition, Definition::Undefined);
            if is_needed[id] {
                let old = self.symbols[id].clone();
                let heir = self.declare_local(&old.name);
                let name = self.symbols[heir].name.clone();
                self.symbols[heir] =
                    Symbol { name, linkage: Linkage::Local, visibility: Default::default(), definition, ..old };
                heirs.insert(id, heir);
            }
        }
        let targets = self.symbols.iter_mut().filter_map(|symbol| match &mut symbol.definition {
            Definition::Alias { target, .. } => Some(target),
            _ => None,
        });
        for id in targets.chain(self.sections.iter_mut().flat_map(|section| &mut section.members)) {
            *id = heirs.get(id).copied().unwrap_or(*id);
        }
    }
}

impl Symbol {
    fn is_strong_definition(&self) -> bool {
        self.linkage == Linkage::External && self.is_defined()
    }

    /// The higher of two definitions wins.
    fn rank(&self) -> u8 {
        match self.linkage {
            Linkage::Weak => 0,
            Linkage::Common => 1,
            Linkage::External | Linkage::Local => 2,
        }
    }

    /// Takes on what a namesake adds to it, whichever of their definitions wins.
    fn absorb(&mut self, namesake: &Symbol) {
        self.visibility = self.visibility.max(namesake.visibility);
        let are_common = self.linkage == Linkage::Common && namesake.linkage == Linkage::Common;
        match (&mut self.definition, &namesake.definition) {
            (Definition::Data(own), Definition::Data(other)) if are_common => {
                own.size = own.size.max(other.size);
                own.align = own.align.max(other.align);
            }
            // A reference is weak only if all are.
            (Definition::Undefined, Definition::Undefined) if namesake.linkage == Linkage::External => {
                self.linkage = Linkage::External;
            }
            _ => {}
        }
    }
}

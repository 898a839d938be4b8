//! How definitions refer to symbols.

use super::sections::bound_named;
use crate::schedule::Field;
use crate::{Address, Definition, Location, Module, Object, Operand, SymbolId, Target};
use index_vec::IndexVec;

impl Definition {
    /// Each use of a symbol's address, in order. Those in data and aliases have no location.
    pub fn references(&self) -> Vec<(SymbolId, Location)> {
        let mut found = Vec::new();
        let mut note = |address: &Address, location: Location| {
            if let Target::Symbol(id) = address.target {
                found.push((id, location));
            }
        };
        match self {
            Definition::Undefined | Definition::Absolute(_) | Definition::Refused { .. } => {}
            Definition::Alias { target, .. } => found.push((*target, Location::default())),
            Definition::Data(data) => found.extend(data.addresses.iter().map(|&(_, id, _)| (id, Location::default()))),
            Definition::Code(code) => {
                for operation in code.operations() {
                    for field in &operation.fields {
                        if let Field::Address(address) = field {
                            note(address, operation.location);
                        }
                    }
                }
            }
            Definition::Function(function) => {
                for block in &function.blocks {
                    let at_end = block.insts.last().map_or(function.location, |inst| inst.location);
                    let of_insts = block.insts.iter().map(|inst| (&inst.args[..], inst.location));
                    for (args, location) in of_insts.chain(block.edges.iter().map(|edge| (&edge.args[..], at_end))) {
                        for arg in args {
                            if let Operand::Address(address) = arg {
                                note(address, location);
                            }
                        }
                    }
                }
            }
        }
        found
    }
}

impl Module {
    /// Scheduling takes accesses to two different globals as independent. That is false of an alias and its target,
    /// and of a section's bound and its members, which only linking reveals. So an access through an alias or a bound
    /// becomes one to an unknown object.
    pub fn forget_shared_objects(&mut self) {
        let sections = self.sections_by_member();
        let is_shared = self.symbols.iter_enumerated().map(|(id, symbol)| match symbol.definition {
            Definition::Alias { .. } | Definition::Absolute(_) => true,
            Definition::Undefined => bound_named(&symbol.name).is_some(),
            // A member may be a marker, from which the program walks over those that follow.
            _ => sections[id].is_some(),
        });
        let is_shared: IndexVec<SymbolId, bool> = is_shared.collect();
        if !is_shared.contains(&true) {
            return;
        }
        for symbol in &mut self.symbols {
            let Definition::Function(function) = &mut symbol.definition else { continue };
            let insts = function.blocks.iter_mut().flat_map(|block| &mut block.insts);
            for access in insts.filter_map(|inst| inst.access.as_deref_mut()) {
                if matches!(access.object, Object::Global(id) if is_shared[id]) {
                    access.object = Object::Unknown;
                }
            }
        }
    }
}

//! The part of linking that concerns files of assembly.

use super::Linker;
use crate::object::{Object, SectionId, Value};
use index_vec::IndexVec;
use mdl_core::{Description, OperandKind};
use mdl_ir::schedule::{Field, bundle_bytes};
use mdl_ir::{Address, Error, Linkage, Location, SourceId, SymbolId, Target};

/// The prefix of labels that stay out of the image's symbols.
const PRIVATE: &str = ".L";

pub(super) struct PlacedObject<'a> {
    object: &'a Object,
    source: SourceId,
    /// The address of each bundle, and of their end.
    bundles: Vec<u32>,
    sections: IndexVec<SectionId, u32>,
}

impl PlacedObject<'_> {
    /// The labels of code that are exported, or whose addresses are taken.
    pub(super) fn entries(&self, machine: &Description) -> Vec<u32> {
        let object = self.object;
        let operands =
            object.code.iter().flatten().flat_map(|own| own.fields.iter().zip(&machine.forms[own.form].operands));
        let in_code = operands.filter_map(|(field, operand)| match (*field, operand.kind) {
            (Field::Address(Address { target: Target::Symbol(id), .. }), OperandKind::Immediate(_)) => Some(id),
            _ => None,
        });
        let in_data = object.sections.iter().flat_map(|section| &section.addresses).map(|&(_, id, _)| id);
        let exported = object.symbols.indices().filter(|&id| object.symbols[id].is_exported());
        let values = in_code.chain(in_data).chain(exported).filter_map(|id| object.symbols[id].value);
        values.filter(|value| matches!(value, Value::Code(_))).map(|value| self.address_of(value)).collect()
    }

    fn address_of(&self, value: Value) -> u32 {
        match value {
            Value::Code(bundle) => self.bundles[bundle],
            Value::Data(section, offset) => self.sections[section].wrapping_add(offset),
            Value::Number(number) => number,
        }
    }
}

impl<'a> Linker<'a> {
    /// Gives the object its addresses, and the program's symbols those that it exports.
    pub(super) fn place_object(&mut self, object: &'a Object) -> PlacedObject<'a> {
        let mut bundles = vec![self.code_end];
        for bundle in &object.code {
            self.code_end += bundle_bytes(bundle, self.program.machine);
            bundles.push(self.code_end);
        }
        let sections = object.sections.iter().map(|section| self.reserve(section.size, section.align)).collect();
        let placed = PlacedObject { object, source: self.image.sources.push(object.file.clone()), bundles, sections };
        for symbol in &object.symbols {
            let Some((value, address)) = symbol.value.map(|value| (value, placed.address_of(value))) else { continue };
            if let Some(id) = self.program.module.find(&symbol.name).filter(|_| symbol.is_exported())
                && (symbol.linkage == Linkage::External || self.addresses[id].is_none())
            {
                self.addresses[id] = Some(address);
            }
            match value {
                _ if symbol.name.starts_with(PRIVATE) => {}
                Value::Code(_) => self.image.functions.push((address, symbol.name.clone())),
                Value::Data(..) => self.image.objects.push((address, symbol.name.clone())),
                Value::Number(_) => {}
            }
        }
        placed
    }

    pub(super) fn add_assembled(&mut self, placed: &PlacedObject) -> Result<(), Error> {
        let object = placed.object;
        let place = |line: u32| format!("{}:{line}", object.file);
        let address_of = |symbol: &crate::object::ObjectSymbol| {
            let shared = self.program.module.find(&symbol.name).and_then(|id| self.addresses[id]);
            match (symbol.value, symbol.linkage) {
                (Some(value), Linkage::Local) => Ok(placed.address_of(value)),
                (None, Linkage::Weak) => Ok(shared.unwrap_or(0)),
                _ => shared.ok_or_else(|| Error::at(place(symbol.line), format!("`{}` is not defined", symbol.name))),
            }
        };
        let symbols: IndexVec<SymbolId, u32> = object.symbols.iter().map(address_of).collect::<Result<_, _>>()?;
        for (bundle, &start) in object.code.iter().zip(&placed.bundles) {
            let mut resolved = bundle.clone();
            for operation in &mut resolved {
                let line = operation.location.line;
                operation.location = Location { source: placed.source, line };
                let word_of = |field| match field {
                    Field::Address(address) if let Target::Symbol(id) = address.target => {
                        Ok(self.part_of(symbols[id], address))
                    }
                    _ => unreachable!("assembly has only symbols"),
                };
                self.resolve(operation, start, word_of, |cause| Error::at(place(line), cause))?;
            }
            self.image.code.push((start, resolved));
        }
        for (section, &start) in object.sections.iter().zip(&placed.sections) {
            let words = section.addresses.iter().map(|&(offset, symbol, addend)| {
                (offset, symbols[symbol].wrapping_add_signed(addend).to_le_bytes().to_vec())
            });
            self.image.data.extend(section.runs.iter().cloned().chain(words).map(|(at, bytes)| (start + at, bytes)));
        }
        Ok(())
    }
}

//! The linker's second half: gives a whole program its addresses, and writes them into a memory image.
//!
//! The stack is lowest in data memory. Then come the data, the named sections and the heap. Code starts at
//! [`Image::CODE_BASE`], with the named sections last.

mod layout;

use crate::Program;
use layout::{Layout, PlacedFunction};
use mdl_core::{OperandKind, Relocation};
use mdl_ir::image::{Image, Service};
use mdl_ir::schedule::{Bundle, Field, Operation, bundle_bytes};
use mdl_ir::{Address, Data, Definition, Error, Linkage, Location, SymbolId, Table, Target};

/// The prefix of labels that stay out of the image's symbols.
const PRIVATE: &str = ".L";

pub fn image(program: &Program) -> Result<Image, Error> {
    image_with_entries(program).map(|(image, _)| image)
}

/// Also returns the addresses at which code from assembly may be entered from elsewhere, or through a register.
pub fn image_with_entries(program: &Program) -> Result<(Image, Vec<u32>), Error> {
    let layout = Layout::of(program)?;
    let image = Image { sources: program.module.sources.clone(), ..Image::default() };
    let mut writer = Writer { program, layout: &layout, image, entries: Vec::new() };
    writer.add_entry()?;
    writer.add_names();
    for function in &layout.functions {
        writer.add_function(function)?;
    }
    for &id in program.uncompiled {
        writer.add_uncompiled(id)?;
    }
    let Writer { mut image, mut entries, .. } = writer;
    image.code.extend(layout.nops.iter().map(|&address| (address, Bundle::new())));
    image.code.sort_by_key(|&(address, _)| address);
    image.data.sort_by_key(|&(address, _)| address);
    entries.retain(|&address| layout.is_assembled(address));
    Ok((image, entries))
}

struct Writer<'a> {
    program: &'a Program<'a>,
    layout: &'a Layout<'a>,
    image: Image,
    /// The addresses that are exported, or are taken as values.
    entries: Vec<u32>,
}

impl Writer<'_> {
    fn function_named(&self, name: &str) -> Option<u32> {
        self.layout.addresses[self.program.module.find(name)?].filter(|&address| address >= Image::CODE_BASE)
    }

    /// `argv` and its one string lie above the first frame, so that the data is the program's alone.
    fn add_entry(&mut self) -> Result<(), Error> {
        let entry = self.function_named(self.program.module.entry_name());
        self.image.entry = entry.ok_or_else(|| Error::new("the program has no `main`"))?;
        self.image.at_exit = self.function_named(Image::AT_EXIT);
        let map = &self.program.machine.memory;
        let argv = map.base + map.stack_bytes - 16;
        let bytes = [argv + 8, 0].into_iter().flat_map(u32::to_le_bytes).chain(*b"main\0");
        self.image.data.push((argv, bytes.collect()));
        self.image.arguments = vec![1, argv];
        Ok(())
    }

    fn add_names(&mut self) {
        let symbols = &self.program.module.symbols;
        // An address is shown by the last of its names, so a function's own comes after its aliases.
        for id in self.program.uncompiled.iter().copied().chain(self.program.functions.iter().map(|(id, _)| *id)) {
            let symbol = &symbols[id];
            let Some(address) = self.layout.addresses[id] else { continue };
            let holder = match symbol.definition {
                _ if symbol.name.starts_with(PRIVATE) && symbol.linkage == Linkage::Local => continue,
                Definition::Absolute(_) => continue,
                Definition::Alias { target, .. } => &symbols[target],
                _ => symbol,
            };
            let is_data = matches!(holder.definition, Definition::Data(_));
            let names = if is_data { &mut self.image.objects } else { &mut self.image.functions };
            names.push((address, symbol.name.clone()));
            if symbol.linkage != Linkage::Local {
                self.entries.push(address);
            }
        }
        self.image.functions.sort_by_key(|&(address, _)| address);
        self.image.objects.sort_by_key(|&(address, _)| address);
    }

    fn symbol(&self, id: SymbolId, user: SymbolId, location: Location) -> Result<u32, Error> {
        let module = self.program.module;
        self.layout.addresses[id].ok_or_else(|| {
            let cause =
                format!("`{}` is not defined, but `{}` uses it", module.symbols[id].name, module.symbols[user].name);
            module.error(location, cause)
        })
    }

    fn add_function(&mut self, function: &PlacedFunction) -> Result<(), Error> {
        for (segment, &start) in function.schedule.segments.iter().zip(&function.segments) {
            self.add_bundles(&segment.bundles, start, function.id, Some(function))?;
        }
        for (table, &start) in function.schedule.tables.iter().zip(&function.tables) {
            let bytes = match table {
                Table::Constant(bits) => bits.to_le_bytes().to_vec(),
                Table::Blocks(to) => to.iter().flat_map(|&to| function.address_of(to).to_le_bytes()).collect(),
            };
            self.image.data.push((start, bytes));
        }
        Ok(())
    }

    fn add_uncompiled(&mut self, id: SymbolId) -> Result<(), Error> {
        let start = self.symbol(id, id, Location::default())?;
        match &self.program.module.symbols[id].definition {
            Definition::Data(data) => self.add_data(data, start, id),
            Definition::Code(bundles) => self.add_bundles(bundles, start, id, None),
            _ => Ok(()),
        }
    }

    /// `function` is absent for code from assembly, which has neither labels nor tables.
    fn add_bundles(
        &mut self,
        bundles: &[Bundle],
        mut address: u32,
        owner: SymbolId,
        function: Option<&PlacedFunction>,
    ) -> Result<(), Error> {
        for bundle in bundles {
            let mut resolved = bundle.clone();
            for operation in &mut resolved {
                self.resolve(operation, address, owner, function)?;
            }
            self.image.code.push((address, resolved));
            address += bundle_bytes(bundle, self.program.machine);
        }
        Ok(())
    }

    /// Turns each address and label into a word, and checks that each label reaches from `bundle`.
    fn resolve(
        &mut self,
        operation: &mut Operation,
        bundle: u32,
        owner: SymbolId,
        function: Option<&PlacedFunction>,
    ) -> Result<(), Error> {
        let Program { machine, module, .. } = *self.program;
        let form = &machine.forms[operation.form];
        let compiled = || function.expect("only compiled code has labels and tables");
        for (field, operand) in operation.fields.iter_mut().zip(&form.operands) {
            let mut word = match *field {
                Field::Register(_) | Field::HotSpot(..) => continue,
                Field::Word(word) => word,
                Field::Label(label) => compiled().address_of(label),
                Field::Address(Address { target, offset, part }) => {
                    let start = match target {
                        Target::Symbol(id) => self.symbol(id, owner, operation.location)?,
                        Target::Table(id) => compiled().tables[id],
                    };
                    let sum = start.wrapping_add_signed(offset);
                    if !matches!(operand.kind, OperandKind::Label(_)) {
                        self.entries.push(sum);
                    }
                    part.map_or(sum, |part| relocate(&machine.relocations[part], sum))
                }
            };
            if let OperandKind::Label(range) = operand.kind {
                // A call to an absent weak function is never made, but it needs a target that its field can hold.
                if word == 0 && !range.contains(word.wrapping_sub(bundle)) {
                    let trap = Service::Trap.address();
                    word = if range.contains(trap.wrapping_sub(bundle)) { trap } else { bundle };
                }
                let distance = word.wrapping_sub(bundle);
                if !range.contains(distance) {
                    let mut cause = format!("`{}` cannot reach its target, {} bytes away", form.name, distance as i32);
                    if function.is_some() {
                        cause = format!("in `{}`: {cause}", module.symbols[owner].name);
                    }
                    return Err(module.error(operation.location, cause));
                }
            }
            *field = Field::Word(word);
        }
        Ok(())
    }

    fn add_data(&mut self, data: &Data, start: u32, owner: SymbolId) -> Result<(), Error> {
        let extent = data.addresses.iter().map(|&(offset, ..)| offset as usize + 4).fold(data.bytes.len(), usize::max);
        let mut bytes = mdl_ir::host_memory::zeroed(extent)
            .map_err(|shortage| Error::new(format!("{shortage} for `{}`", self.program.module.symbols[owner].name)))?;
        bytes[..data.bytes.len()].copy_from_slice(&data.bytes);
        for &(offset, target, addend) in &data.addresses {
            let address = self.symbol(target, owner, Location::default())?.wrapping_add_signed(addend);
            let place = offset as usize..offset as usize + 4;
            bytes[place].copy_from_slice(&address.to_le_bytes());
            self.entries.push(address);
        }
        if !bytes.is_empty() {
            self.image.data.push((start, bytes));
        }
        Ok(())
    }
}

/// The relocation's part of an address.
pub fn relocate(relocation: &Relocation, address: u32) -> u32 {
    relocation.value.evaluate(&|_| Some(address.into())).expect("a relocation depends only on its address") as u32
}

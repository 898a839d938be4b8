//! The linker's second half: gives a whole program its addresses, and writes them into a memory image.
//!
//! [`layout`] says in which order each region is filled.

mod debug_info;
mod layout;
mod space;

use crate::Program;
use crate::encode::encode;
use layout::{Layout, PlacedFunction};
use mdl_core::label::LabelField;
use mdl_core::memory::{DeviceKind, Space};
use mdl_core::{OperandKind, Relocation};
use mdl_ir::image::{Image, Service};
use mdl_ir::schedule::{Bundle, Field, Label, Operation, bundle_bytes};
use mdl_ir::{Address, Data, Definition, Error, Linkage, Location, SymbolId, Table, Target};
use std::ops::Range;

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
    match program.machine.memory.reset {
        Some(reset) => writer.start_at_reset(reset),
        None => writer.start_at_main()?,
    }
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
    image.code_spans = joined(&layout.code);
    image.data_areas = layout.data_areas();
    image.debug = debug_info::gather(program, &layout, &image);
    add_readable_code(&mut image, program)?;
    image.data.sort_by_key(|&(address, _)| address);
    entries.retain(|&address| layout.is_assembled(address));
    Ok((image, entries))
}

/// The same addresses in the fewest ranges, ascending.
pub(crate) fn joined(ranges: &[Range<u32>]) -> Vec<Range<u32>> {
    let mut spans: Vec<Range<u32>> = ranges.iter().filter(|range| !range.is_empty()).cloned().collect();
    spans.sort_by_key(|span| span.start);
    spans.dedup_by(|later, earlier| {
        let follows = later.start == earlier.end;
        if follows {
            earlier.end = later.end;
        }
        follows
    });
    spans
}

/// Code that shares its addresses with data can be loaded, as for a checksum of the ROM.
fn add_readable_code(image: &mut Image, Program { machine, .. }: &Program) -> Result<(), Error> {
    let Some(encoding) = &machine.encoding else { return Ok(()) };
    for region in machine.memory.regions.iter().filter(|region| region.space == Space::Shared) {
        let runs = encode(machine, encoding, image, region)?;
        image.data.extend(runs);
    }
    Ok(())
}

/// A compiled function, and one of its segments.
type InSegment<'a> = (&'a PlacedFunction<'a>, Label);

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

    /// The host takes over in those of mdlc's own routines that have no device to do their work.
    fn start_at_reset(&mut self, reset: u32) {
        let Program { machine, module, .. } = *self.program;
        self.image.entry = reset;
        self.image.stack = self.layout.stack.clone();
        for service in Service::ALL {
            let device = match service {
                Service::Write => machine.memory.device(DeviceKind::Output),
                Service::Exit => machine.memory.device(DeviceKind::Exit),
                Service::Abort | Service::Trap | Service::Finish | Service::Request => None,
            };
            let own = module.find(service.symbol()).filter(|&id| module.symbols[id].linkage == Linkage::Local);
            if let (None, Some(address)) = (device, own.and_then(|id| self.layout.addresses[id])) {
                self.image.services.push((address, service));
            }
        }
    }

    fn start_at_main(&mut self) -> Result<(), Error> {
        let entry = self.function_named(self.program.module.entry_name());
        self.image.entry = entry.ok_or_else(|| Error::new("the program has no `main`"))?;
        self.image.at_exit = self.function_named(Image::AT_EXIT);
        self.image.give_arguments(self.program.machine);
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
        let segments = function.schedule.segments.iter_enumerated();
        let bundles = segments.flat_map(|(label, segment)| segment.bundles.iter().map(move |bundle| (label, bundle)));
        for ((label, bundle), &address) in bundles.zip(&function.bundles) {
            self.add_bundle(bundle, address, function.id, Some((function, label)))?;
        }
        let layout = self.program.machine.layout;
        for (table, &start) in function.schedule.tables.iter().zip(&function.tables) {
            let bytes = match table {
                Table::Constant(bits) => layout.byte_order.bytes(*bits, 8),
                Table::Blocks(to) => to.iter().flat_map(|&to| layout.pointer_bytes(function.address_of(to))).collect(),
            };
            self.add_bytes(start, bytes);
        }
        Ok(())
    }

    fn add_uncompiled(&mut self, id: SymbolId) -> Result<(), Error> {
        let start = self.symbol(id, id, Location::default())?;
        match &self.program.module.symbols[id].definition {
            Definition::Data(data) => self.add_data(data, start, id),
            Definition::Code(code) => {
                code.bundles.iter().try_for_each(|(offset, bundle)| self.add_bundle(bundle, start + offset, id, None))
            }
            _ => Ok(()),
        }
    }

    /// `function` is absent for code from assembly, which has neither labels nor tables.
    fn add_bundle(
        &mut self,
        bundle: &Bundle,
        address: u32,
        owner: SymbolId,
        function: Option<InSegment>,
    ) -> Result<(), Error> {
        let machine = self.program.machine;
        let extent = address..address.wrapping_add(bundle_bytes(bundle, machine).div_ceil(machine.memory.code_unit));
        let mut resolved = bundle.clone();
        for operation in &mut resolved {
            self.resolve(operation, &extent, owner, function)?;
        }
        self.image.code.push((address, resolved));
        Ok(())
    }

    /// Turns each address and label into a word, and checks that its field holds that in the `bundle`.
    fn resolve(
        &mut self,
        operation: &mut Operation,
        bundle: &Range<u32>,
        owner: SymbolId,
        function: Option<InSegment>,
    ) -> Result<(), Error> {
        let Program { machine, module, .. } = *self.program;
        let form = &machine.forms[operation.form];
        let compiled = || function.expect("only compiled code has labels and tables");
        for (field, operand) in operation.fields.iter_mut().zip(&form.operands) {
            let mut word = match *field {
                Field::Register(_) | Field::HotSpot(..) => continue,
                Field::Word(word) => word,
                Field::Label(label) => compiled().0.address_of(label),
                Field::Address(Address { target, offset, part }) => {
                    let start = match target {
                        Target::Symbol(id) => self.symbol(id, owner, operation.location)?,
                        Target::Table(id) => compiled().0.tables[id],
                        Target::Return => {
                            let (function, segment) = compiled();
                            function.address_of(function.schedule.return_point(segment, machine))
                        }
                    };
                    let sum = start.wrapping_add_signed(offset);
                    if !matches!(operand.kind, OperandKind::Label(_)) {
                        self.entries.push(sum);
                    }
                    part.map_or(sum, |part| relocate(&machine.relocations[part], sum))
                }
            };
            let mut misfit = None;
            if let Some(label) = operand.label {
                let is_absent = matches!(*field, Field::Address(Address { target: Target::Symbol(id), .. })
                    if word == 0 && !module.symbols[id].is_defined());
                if is_absent {
                    word = self.stand_in(label, bundle, self.layout.addresses[owner]);
                }
                if !label.may_reach(word, bundle.start, bundle.end) {
                    let bytes = i64::from(word.wrapping_sub(bundle.start) as i32) * i64::from(machine.memory.code_unit);
                    misfit = Some(format!("`{}` cannot reach its target, {bytes} bytes away", form.name));
                }
            } else if let (OperandKind::Immediate(range), Field::Address(_)) = (operand.kind, *field)
                && !range.contains(word)
            {
                misfit = Some(format!("`{}` of `{}` cannot hold the address {word:#x}", operand.name, form.name));
            }
            if let Some(cause) = misfit {
                let within = function.map_or(String::new(), |_| format!("in `{}`: ", module.symbols[owner].name));
                return Err(module.error(operation.location, within + &cause));
            }
            *field = Field::Word(word);
        }
        Ok(())
    }

    /// A call to an absent weak function is never made, but it needs a target that its field can hold. Its `caller`'s start
    /// is one that any jump may go to.
    fn stand_in(&self, label: LabelField, bundle: &Range<u32>, caller: Option<u32>) -> u32 {
        let hosted = [0, Service::Trap.address()].into_iter().filter(|_| self.program.machine.memory.is_hosted());
        hosted.chain(caller).find(|&target| label.may_reach(target, bundle.start, bundle.end)).unwrap_or(bundle.start)
    }

    fn add_data(&mut self, data: &Data, start: u32, owner: SymbolId) -> Result<(), Error> {
        let machine = self.program.machine;
        let pointer_bytes = machine.layout.pointer.bytes() as usize;
        let ends = data.addresses.iter().map(|&(offset, ..)| offset as usize + pointer_bytes);
        // Real memory does not start as zeros, so its image has those too.
        let least = if machine.memory.is_hosted() { data.bytes.len() } else { data.size as usize };
        let mut bytes = mdl_ir::host_memory::zeroed(ends.fold(least, usize::max))
            .map_err(|shortage| Error::new(format!("{shortage} for `{}`", self.program.module.symbols[owner].name)))?;
        bytes[..data.bytes.len()].copy_from_slice(&data.bytes);
        for &(offset, target, addend) in &data.addresses {
            let address = self.symbol(target, owner, Location::default())?.wrapping_add_signed(addend);
            machine.layout.byte_order.write(&mut bytes[offset as usize..][..pointer_bytes], address.into());
            self.entries.push(address);
        }
        self.add_bytes(start, bytes);
        Ok(())
    }

    /// `start` is where the running program finds them.
    fn add_bytes(&mut self, start: u32, bytes: Vec<u8>) {
        if let Some(address) = self.layout.load_address(start).filter(|_| !bytes.is_empty()) {
            self.image.data.push((address, bytes));
        }
    }
}

/// The relocation's part of an address.
pub fn relocate(relocation: &Relocation, address: u32) -> u32 {
    relocation.value.evaluate(&|_| Some(address.into())).expect("a relocation depends only on its address") as u32
}

//! Linking a whole program into a memory image.

mod objects;

use crate::Program;
use crate::object::Object;
use index_vec::{IndexVec, index_vec};
use mdl_core::{OperandKind, Relocation};
use mdl_ir::image::{Image, Service};
use mdl_ir::schedule::{Field, Label, Operation, Schedule, bundle_bytes};
use mdl_ir::{Address, Data, Error, Linkage, Location, SymbolId, Table, TableId, Target};

/// The stack is lowest in memory, then come the data and the heap. Code starts at [`Image::CODE_BASE`].
pub fn image(program: &Program) -> Result<Image, Error> {
    image_with(program, &[]).map(|(image, _)| image)
}

/// The module must declare each symbol that the objects export or leave undefined. Also returns the addresses at
/// which the objects' code may be entered from elsewhere, or through a register.
pub fn image_with(program: &Program, objects: &[Object]) -> Result<(Image, Vec<u32>), Error> {
    let map = &program.machine.memory;
    let mut linker = Linker {
        program,
        addresses: index_vec![None; program.module.symbols.len()],
        data_end: u64::from(map.base) + u64::from(map.stack_bytes),
        code_end: Image::CODE_BASE,
        image: Image { sources: program.module.sources.clone(), ..Image::default() },
    };
    for (id, data) in program.objects() {
        // Even an empty object has an address of its own.
        let address = linker.reserve(data.size.max(1), data.align);
        linker.addresses[id] = Some(address);
        linker.image.objects.push((address, program.module.symbols[id].name.clone()));
    }
    let functions = linker.place_functions();
    let objects: Vec<_> = objects.iter().map(|object| linker.place_object(object)).collect();
    linker.image.entry = linker.function_named("main").ok_or_else(|| Error::new("the program has no `main`"))?;
    linker.image.at_exit = linker.function_named(Image::AT_EXIT);
    linker.add_arguments();
    linker.place_platform_symbols()?;
    functions.iter().try_for_each(|function| linker.add_function(function))?;
    program.objects().try_for_each(|(id, data)| linker.add_object(id, data))?;
    objects.iter().try_for_each(|object| linker.add_assembled(object))?;
    linker.image.data.sort_by_key(|&(address, _)| address);
    linker.image.functions.sort_by_key(|&(address, _)| address);
    linker.image.objects.sort_by_key(|&(address, _)| address);
    Ok((linker.image, objects.iter().flat_map(|object| object.entries(program.machine)).collect()))
}

struct PlacedFunction<'a> {
    id: SymbolId,
    schedule: &'a Schedule,
    segments: IndexVec<Label, u32>,
    tables: IndexVec<TableId, u32>,
}

impl PlacedFunction<'_> {
    fn address_of(&self, label: Label) -> u32 {
        self.segments[self.schedule.resolve(label)]
    }
}

struct Linker<'a> {
    program: &'a Program<'a>,
    addresses: IndexVec<SymbolId, Option<u32>>,
    /// It may pass the end of memory, which is checked once everything has a place.
    data_end: u64,
    code_end: u32,
    image: Image,
}

impl<'a> Linker<'a> {
    fn reserve(&mut self, bytes: u32, align: u32) -> u32 {
        let start = self.data_end.next_multiple_of(align.max(1).into());
        self.data_end = start + u64::from(bytes);
        start as u32
    }

    fn add_data(&mut self, bytes: Vec<u8>, align: u32) -> u32 {
        let address = self.reserve(bytes.len() as u32, align);
        self.image.data.push((address, bytes));
        address
    }

    fn place_functions(&mut self) -> Vec<PlacedFunction<'a>> {
        let mut placed = Vec::new();
        for &(id, ref schedule) in self.program.functions {
            let (start, (offsets, size)) = (self.code_end, schedule.offsets(self.program.machine));
            let segments = offsets.iter().map(|offset| start + offset).collect();
            let mut function = PlacedFunction { id, schedule, segments, tables: IndexVec::new() };
            for table in &schedule.tables {
                let bytes = match table {
                    Table::Constant(bits) => bits.to_le_bytes().to_vec(),
                    Table::Blocks(to) => to.iter().flat_map(|&to| function.address_of(to).to_le_bytes()).collect(),
                };
                function.tables.push(self.add_data(bytes, 8));
            }
            self.addresses[id] = Some(start);
            self.image.functions.push((start, self.program.module.symbols[id].name.clone()));
            placed.push(function);
            self.code_end += size;
        }
        placed
    }

    fn function_named(&self, name: &str) -> Option<u32> {
        self.addresses[self.program.module.find(name)?].filter(|&address| address >= Image::CODE_BASE)
    }

    /// `argv` and its one string lie above the first frame, so that the data is the program's alone.
    fn add_arguments(&mut self) {
        let map = &self.program.machine.memory;
        let argv = map.base + map.stack_bytes - 16;
        let bytes = [argv + 8, 0].into_iter().flat_map(u32::to_le_bytes).chain(*b"main\0");
        self.image.data.push((argv, bytes.collect()));
        self.image.arguments = vec![1, argv];
    }

    /// The services, and the heap, which is whatever memory the data leaves.
    fn place_platform_symbols(&mut self) -> Result<(), Error> {
        let map = &self.program.machine.memory;
        let (heap_start, heap_end) = (self.reserve(0, 16), map.base + map.bytes);
        if self.data_end > heap_end.into() {
            let needed = self.data_end - u64::from(map.base + map.stack_bytes);
            let room = map.bytes - map.stack_bytes;
            return Err(Error::new(format!(
                "the data takes {needed} bytes, but the memory has {room} beside the stack"
            )));
        }
        for (symbol, address) in self.program.module.symbols.iter().zip(&mut self.addresses) {
            *address = match (Service::named(&symbol.name), symbol.name.as_str()) {
                (Some(Service::Trap), _) => Some(Service::Trap.address()),
                _ if address.is_some() => *address,
                (Some(service), _) => Some(service.address()),
                (_, Image::HEAP_START) => Some(heap_start),
                (_, Image::HEAP_END) => Some(heap_end),
                _ => (symbol.linkage == Linkage::Weak).then_some(0),
            };
        }
        Ok(())
    }

    fn symbol(&self, id: SymbolId, user: SymbolId, location: Location) -> Result<u32, Error> {
        let module = self.program.module;
        self.addresses[id].ok_or_else(|| {
            let (name, user) = (&module.symbols[id].name, &module.symbols[user].name);
            module.error(location, format!("`{name}` is not defined, but `{user}` uses it"))
        })
    }

    fn add_function(&mut self, function: &PlacedFunction) -> Result<(), Error> {
        for (segment, &start) in function.schedule.segments.iter().zip(&function.segments) {
            let mut address = start;
            for bundle in &segment.bundles {
                let mut resolved = bundle.clone();
                for operation in &mut resolved {
                    let (module, location) = (self.program.module, operation.location);
                    let word_of = |field| match field {
                        Field::Address(address) => self.address(address, function, location),
                        Field::Label(label) => Ok(function.address_of(label)),
                        _ => unreachable!("the others need no resolving"),
                    };
                    let user = &module.symbols[function.id].name;
                    self.resolve(operation, address, word_of, |cause| {
                        module.error(location, format!("in `{user}`: {cause}"))
                    })?;
                }
                self.image.code.push((address, resolved));
                address += bundle_bytes(bundle, self.program.machine);
            }
        }
        Ok(())
    }

    /// Turns each address and label into a word, and checks that each label reaches from `bundle`.
    fn resolve(
        &self,
        operation: &mut Operation,
        bundle: u32,
        word_of: impl Fn(Field) -> Result<u32, Error>,
        error: impl Fn(String) -> Error,
    ) -> Result<(), Error> {
        let form = &self.program.machine.forms[operation.form];
        for (field, operand) in operation.fields.iter_mut().zip(&form.operands) {
            let mut word = match *field {
                Field::Label(_) | Field::Address(_) => word_of(*field)?,
                Field::Word(word) => word,
                Field::Register(_) | Field::HotSpot(..) => continue,
            };
            if let OperandKind::Label(range) = operand.kind {
                // A call to an absent weak function is never made, but it needs a target that its field can hold.
                if word == 0 && !range.contains(word.wrapping_sub(bundle)) {
                    let trap = Service::Trap.address();
                    word = if range.contains(trap.wrapping_sub(bundle)) { trap } else { bundle };
                }
                let distance = word.wrapping_sub(bundle);
                if !range.contains(distance) {
                    return Err(error(format!(
                        "`{}` cannot reach its target, {} bytes away",
                        form.name, distance as i32
                    )));
                }
            }
            *field = Field::Word(word);
        }
        Ok(())
    }

    fn address(&self, address: Address, function: &PlacedFunction, location: Location) -> Result<u32, Error> {
        let start = match address.target {
            Target::Symbol(id) => self.symbol(id, function.id, location)?,
            Target::Table(id) => function.tables[id],
        };
        Ok(self.part_of(start, address))
    }

    /// The value of `address`, whose target lies at `start`.
    fn part_of(&self, start: u32, address: Address) -> u32 {
        let sum = start.wrapping_add_signed(address.offset);
        address.part.map_or(sum, |part| relocate(&self.program.machine.relocations[part], sum))
    }

    fn add_object(&mut self, id: SymbolId, data: &Data) -> Result<(), Error> {
        let mut bytes = data.bytes.clone();
        for &(offset, target, addend) in &data.addresses {
            let address = self.symbol(target, id, Location::default())?.wrapping_add_signed(addend);
            let place = offset as usize..offset as usize + 4;
            bytes.resize(bytes.len().max(place.end), 0);
            bytes[place].copy_from_slice(&address.to_le_bytes());
        }
        if !bytes.is_empty() {
            self.image.data.push((self.symbol(id, id, Location::default())?, bytes));
        }
        Ok(())
    }
}

/// The relocation's part of an address.
pub fn relocate(relocation: &Relocation, address: u32) -> u32 {
    relocation.value.evaluate(&|_| Some(address.into())).expect("a relocation depends only on its address") as u32
}

//! Decides the address of everything in a program.
//!
//! Data and functions without a section come first, in their order, and then each named section with its members
//! together. The platform's symbols and the aliases follow from those addresses.

use crate::Program;
use crate::padding::{MAX_PADDING_BYTES, nops_to_align};
use index_vec::{IndexVec, index_vec};
use mdl_ir::image::{Image, Service};
use mdl_ir::link::sections::{OutputSection, SECTION_ALIGNMENT, bound_address};
use mdl_ir::schedule::{Label, Schedule, bundle_bytes};
use mdl_ir::{Definition, Error, Linkage, SymbolId, Table, TableId};
use rustc_hash::FxHashMap;
use std::ops::Range;

const TABLE_ALIGNMENT: u32 = 8;
const HEAP_ALIGNMENT: u32 = 16;

pub(super) struct PlacedFunction<'a> {
    pub id: SymbolId,
    pub schedule: &'a Schedule,
    pub segments: IndexVec<Label, u32>,
    pub tables: IndexVec<TableId, u32>,
}

impl PlacedFunction<'_> {
    pub fn address_of(&self, label: Label) -> u32 {
        self.segments[self.schedule.resolve(label)]
    }
}

pub(super) struct Layout<'a> {
    program: &'a Program<'a>,
    schedules: FxHashMap<SymbolId, &'a Schedule>,
    /// `None` for a symbol that is undefined.
    pub addresses: IndexVec<SymbolId, Option<u32>>,
    pub functions: Vec<PlacedFunction<'a>>,
    /// The addresses of the nops that lie before aligned code.
    pub nops: Vec<u32>,
    /// The code that came from assembly, ascending.
    assembled: Vec<Range<u32>>,
    sections: FxHashMap<&'a str, Range<u32>>,
    /// It may pass the end of memory, which is checked once everything has a place.
    data_end: u64,
    code_end: u32,
}

impl<'a> Layout<'a> {
    pub fn of(program: &'a Program<'a>) -> Result<Layout<'a>, Error> {
        let Program { machine, module, .. } = *program;
        let mut layout = Layout {
            program,
            schedules: program.functions.iter().map(|(id, schedule)| (*id, schedule)).collect(),
            addresses: index_vec![None; module.symbols.len()],
            functions: Vec::new(),
            nops: Vec::new(),
            assembled: Vec::new(),
            sections: FxHashMap::default(),
            data_end: u64::from(machine.memory.base) + u64::from(machine.memory.stack_bytes),
            code_end: Image::CODE_BASE,
        };
        let holders = module.sections_by_member();
        for (id, data) in program.data().filter(|&(id, _)| holders[id].is_none()) {
            // Even an empty object has an address of its own.
            layout.addresses[id] = Some(layout.reserve(data.size.max(1), data.align));
        }
        for &(id, _) in program.functions.iter().filter(|&&(id, _)| holders[id].is_none()) {
            layout.place_code(id)?;
        }
        let is_defined = program.defined();
        for mut section in module.output_sections() {
            section.members.retain(|&id| is_defined[id]);
            layout.place_section(&section)?;
        }
        layout.place_platform_symbols()?;
        layout.place_aliases();
        Ok(layout)
    }

    pub fn is_assembled(&self, address: u32) -> bool {
        let first_after = self.assembled.partition_point(|range| range.end <= address);
        self.assembled.get(first_after).is_some_and(|range| range.contains(&address))
    }

    fn reserve(&mut self, bytes: u32, align: u32) -> u32 {
        let start = self.data_end.next_multiple_of(align.max(1).into());
        self.data_end = start + u64::from(bytes);
        start as u32
    }

    fn place_section(&mut self, section: &OutputSection<'a>) -> Result<(), Error> {
        let symbols = &self.program.module.symbols;
        let data_of = |&id: &SymbolId| match &symbols[id].definition {
            Definition::Data(data) => Some((id, data)),
            _ => None,
        };
        let data: Vec<_> = section.members.iter().filter_map(data_of).collect();
        let extent = if data.len() == section.members.len() {
            let start = self.reserve(0, data.iter().map(|(_, data)| data.align).fold(SECTION_ALIGNMENT, u32::max));
            for (id, data) in data {
                self.addresses[id] = Some(self.reserve(data.size, data.align));
            }
            start..self.data_end as u32
        } else if data.is_empty() {
            let start = self.place_code(section.members[0])?;
            for &id in &section.members[1..] {
                self.place_code(id)?;
            }
            start..self.code_end
        } else {
            let cause = format!("the section `{}` has both code and data, which lie in two memories", section.name);
            return Err(Error::new(cause));
        };
        self.sections.insert(section.name, extent);
        Ok(())
    }

    /// Places a function or code from assembly, and returns its address.
    fn place_code(&mut self, id: SymbolId) -> Result<u32, Error> {
        let machine = self.program.machine;
        self.align_code(id)?;
        let start = self.code_end;
        self.addresses[id] = Some(start);
        if let Definition::Code(bundles) = &self.program.module.symbols[id].definition {
            self.code_end += bundles.iter().map(|bundle| bundle_bytes(bundle, machine)).sum::<u32>();
            self.assembled.push(start..self.code_end);
            return Ok(start);
        }
        let schedule = self.schedules[&id];
        let (offsets, size) = schedule.offsets(machine);
        let table_bytes = |table: &Table<Label>| match table {
            Table::Constant(_) => 8,
            Table::Blocks(labels) => 4 * labels.len() as u32,
        };
        let tables = schedule.tables.iter().map(|table| self.reserve(table_bytes(table), TABLE_ALIGNMENT)).collect();
        let segments = offsets.iter().map(|offset| start + offset).collect();
        self.functions.push(PlacedFunction { id, schedule, segments, tables });
        self.code_end += size;
        Ok(start)
    }

    fn align_code(&mut self, id: SymbolId) -> Result<(), Error> {
        let Program { machine, module, .. } = *self.program;
        let symbol = &module.symbols[id];
        let fail = |cause: &str| module.error(symbol.location, format!("`{}` cannot be aligned: {cause}", symbol.name));
        let count = nops_to_align(machine, self.code_end, symbol.code_align).map_err(|cause| fail(&cause))?;
        let nop_bytes = bundle_bytes(&[], machine);
        if (self.nops.len() + count) as u64 * u64::from(nop_bytes) > MAX_PADDING_BYTES.into() {
            return Err(fail(&format!("the code would have more than {} MiB of padding", MAX_PADDING_BYTES >> 20)));
        }
        for _ in 0..count {
            self.nops.push(self.code_end);
            self.code_end += nop_bytes;
        }
        Ok(())
    }

    /// The services, the bounds of sections, and the heap, which is whatever memory the data leaves.
    fn place_platform_symbols(&mut self) -> Result<(), Error> {
        let map = &self.program.machine.memory;
        let heap_start = self.reserve(0, HEAP_ALIGNMENT);
        let heap_end = map.base + map.bytes;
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
                (_, name) => bound_address(name, |section| self.sections.get(section).cloned())
                    .or((symbol.linkage == Linkage::Weak).then_some(0)),
            };
        }
        Ok(())
    }

    fn place_aliases(&mut self) {
        for &id in self.program.uncompiled {
            self.addresses[id] = match self.program.module.symbols[id].definition {
                Definition::Absolute(number) => Some(number),
                Definition::Alias { target, offset } => {
                    Some(self.addresses[target].expect("an alias keeps its target").wrapping_add_signed(offset))
                }
                _ => continue,
            };
        }
    }
}

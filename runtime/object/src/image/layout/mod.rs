//! Decides the address of everything in a program.
//!
//! Each region is filled from its base upwards, in this order:
//!
//! 1. Code. `_start` lies at the reset address. Functions without a section follow, and then each named section.
//! 2. The stack. Nothing that a program can write lies below it, so an overflow faults.
//! 3. Initialised data: objects without a section, the compiler's tables, and then each named section.
//! 4. Zeroed data, and then data that is not initialised at all.
//! 5. The initial contents of regions that start-up code fills.
//! 6. The heap, which is whatever is left.
//!
//! The linker's own symbols and the aliases follow from those addresses.

mod code;

use super::space::RegionSpace;
use crate::Program;
use crate::padding::CodeCursor;
use index_vec::{IndexVec, index_vec};
use mdl_core::memory::{Content, RegionId, Space};
use mdl_ir::image::{DataArea, Service};
use mdl_ir::link::placement::{LinkerSymbol, Placement, UNINITIALISED_FAMILY, fixed_address};
use mdl_ir::link::sections::{OutputSection, SECTION_ALIGNMENT, bound_address, is_in_family};
use mdl_ir::schedule::{Label, Schedule};
use mdl_ir::{Data, Definition, Error, Linkage, SymbolId, Table, TableId};
use rustc_hash::FxHashMap;
use std::ops::Range;

const TABLE_ALIGNMENT: u32 = 8;
const HEAP_ALIGNMENT: u32 = 16;
/// Start-up code copies and clears whole words.
const WORD_BYTES: u32 = 4;

pub(super) struct PlacedFunction<'a> {
    pub id: SymbolId,
    pub schedule: &'a Schedule,
    /// The address of each bundle, in the order of the segments.
    pub bundles: Vec<u32>,
    segments: IndexVec<Label, u32>,
    pub tables: IndexVec<TableId, u32>,
}

impl PlacedFunction<'_> {
    pub fn address_of(&self, label: Label) -> u32 {
        self.segments[self.schedule.resolve(label)]
    }
}

/// The initialised data of one region.
#[derive(Clone, Default)]
struct Initialised {
    extent: Range<u32>,
    /// Where the image has it. That is its own start, unless start-up code copies it.
    load: u32,
}

pub(super) struct Layout<'a> {
    program: &'a Program<'a>,
    schedules: FxHashMap<SymbolId, &'a Schedule>,
    spaces: IndexVec<RegionId, RegionSpace<'a>>,
    /// `None` for a symbol that is undefined.
    pub addresses: IndexVec<SymbolId, Option<u32>>,
    pub functions: Vec<PlacedFunction<'a>>,
    /// The addresses of the empty bundles that lie between functions.
    pub nops: Vec<u32>,
    /// What each function, each piece of assembly and each of those nops takes.
    pub code: Vec<Range<u32>>,
    /// The code that came from assembly.
    assembled: Vec<Range<u32>>,
    sections: FxHashMap<&'a str, Range<u32>>,
    initialised: IndexVec<RegionId, Initialised>,
    /// All that has no place in the image. The first is what start-up code clears.
    uninitialised: Vec<Range<u32>>,
    pub stack: Range<u32>,
    heap: Range<u32>,
}

type PlacedSection<'a> = (OutputSection<'a>, Placement);

impl<'a> Layout<'a> {
    pub fn of(program: &'a Program<'a>) -> Result<Layout<'a>, Error> {
        let Program { machine, module, .. } = *program;
        let memory = &machine.memory;
        let mut layout = Layout {
            program,
            schedules: program.functions.iter().map(|(id, schedule)| (*id, schedule)).collect(),
            spaces: memory.regions.iter().map(RegionSpace::new).collect(),
            addresses: index_vec![None; module.symbols.len()],
            functions: Vec::new(),
            nops: Vec::new(),
            code: Vec::new(),
            assembled: Vec::new(),
            sections: FxHashMap::default(),
            initialised: index_vec![Initialised::default(); memory.regions.len()],
            uninitialised: Vec::new(),
            stack: 0..0,
            heap: 0..0,
        };
        let holders = module.sections_by_member();
        let loose_functions = program.functions.iter().map(|&(id, _)| id).filter(|&id| holders[id].is_none());
        let loose_data: Vec<_> = program.data().filter(|&(id, _)| holders[id].is_none()).collect();
        let (fixed, sections): (Vec<_>, Vec<_>) = layout
            .placed_sections()?
            .into_iter()
            .partition(|(section, _)| fixed_address(section.name, memory).is_some());

        layout.place_all_code(loose_functions, &sections)?;
        layout.place_fixed(&fixed, |content| content == Content::Code)?;
        layout.place_stack();
        for region in memory.regions.indices() {
            layout.place_initialised(region, &loose_data, &sections);
        }
        layout.place_fixed(&fixed, |content| content != Content::Code)?;
        layout.place_zeros(&loose_data, &sections);
        layout.place_initial_contents();
        layout.place_heap();
        layout.check_room()?;
        layout.place_platform_symbols();
        layout.place_aliases();
        layout.assembled.sort_by_key(|range| range.start);
        Ok(layout)
    }

    pub fn is_assembled(&self, address: u32) -> bool {
        let first_after = self.assembled.partition_point(|range| range.end <= address);
        self.assembled.get(first_after).is_some_and(|range| range.contains(&address))
    }

    /// Where the image holds the data that runs at `address`. `None` if it holds none of it.
    pub fn load_address(&self, address: u32) -> Option<u32> {
        if self.uninitialised.iter().any(|range| range.contains(&address)) {
            return None;
        }
        let copied = self.initialised.iter().find(|data| data.extent.contains(&address));
        Some(copied.map_or(address, |data| address - data.extent.start + data.load))
    }

    pub fn data_areas(&self) -> Vec<DataArea> {
        let initialised =
            self.initialised.iter().map(|data| DataArea { extent: data.extent.clone(), load: Some(data.load) });
        let others = self.uninitialised.iter().map(|extent| DataArea { extent: extent.clone(), load: None });
        initialised.chain(others).filter(|area| !area.extent.is_empty()).collect()
    }

    fn placed_sections(&self) -> Result<Vec<PlacedSection<'a>>, Error> {
        let Program { machine, module, .. } = *self.program;
        let is_defined = self.program.defined();
        let mut placed = Vec::new();
        for mut section in module.output_sections() {
            section.members.retain(|&id| is_defined[id]);
            let fail = |cause: &str| Error::new(format!("the section `{}` {cause}", section.name));
            let placement = Placement::of_section(section.name, &section.members, module, &machine.memory)
                .ok_or_else(|| fail("has an address that is in no region for it"))?;
            let region = &machine.memory.regions[placement.region];
            let has_data = section.members.iter().any(|&id| !module.symbols[id].is_code());
            let is_fixed = fixed_address(section.name, &machine.memory).is_some();
            let obstacle = match placement.content {
                _ if section.members.is_empty() => None,
                Content::Code if has_data => return Err(fail("has both code and data, which lie in two memories")),
                Content::Code if region.space == Space::Data => Some("no code is fetched from"),
                Content::Code if region.source.is_some() => Some("has no image for code"),
                Content::Code => None,
                _ if region.space == Space::Code => Some("loads cannot reach"),
                _ if is_fixed && region.source.is_some() => Some("has no image for data at a fixed address"),
                Content::Data | Content::Zeros if region.read_only && !is_fixed => Some("is read-only"),
                _ => None,
            };
            if let Some(obstacle) = obstacle {
                return Err(fail(&format!("cannot lie in `{}`, a region that {obstacle}", region.name)));
            }
            placed.push((section, placement));
        }
        Ok(placed)
    }

    fn name_of(&self, id: SymbolId) -> String {
        let module = self.program.module;
        let symbol = &module.symbols[id];
        match module.sources.get(symbol.location.source) {
            Some(file) if symbol.name.starts_with(super::PRIVATE) => format!("a section of {file}"),
            _ => format!("`{}`", symbol.name),
        }
    }

    fn place_fixed(&mut self, sections: &[PlacedSection<'a>], is_wanted: fn(Content) -> bool) -> Result<(), Error> {
        let Program { machine, module, .. } = *self.program;
        for (section, placement) in sections.iter().filter(|(_, placement)| is_wanted(placement.content)) {
            let start = fixed_address(section.name, &machine.memory).expect("only such sections are given");
            let mut end = u64::from(start);
            for &id in &section.members {
                if let Definition::Data(data) = &module.symbols[id].definition {
                    end = end.next_multiple_of(data.align.max(1).into());
                    self.addresses[id] = Some(end as u32);
                    end += u64::from(data.size);
                } else if self.addresses[id].is_none() {
                    end = self.place_code(id, CodeCursor::new(machine, end as u32))?;
                }
            }
            self.sections.insert(section.name, start..end as u32);
            self.spaces[placement.region].fix(format!("the section `{}`", section.name), start.into()..end);
        }
        Ok(())
    }

    fn place_stack(&mut self) {
        let machine = self.program.machine;
        let alignment = machine.abi.stack_alignment;
        let bytes = (machine.memory.stack_bytes / alignment * alignment).max(alignment);
        let bottom =
            self.spaces[machine.memory.home_id(Content::Stack)].take("the stack".to_owned(), bytes.into(), alignment);
        self.stack = bottom..bottom.wrapping_add(bytes);
    }

    fn place_data(&mut self, id: SymbolId, size: u32, align: u32, region: RegionId) {
        let name = self.name_of(id);
        self.addresses[id] = Some(self.spaces[region].take(name, size.into(), align));
    }

    fn place_loose(&mut self, data: &[(SymbolId, &Data)], is_wanted: impl Fn(Placement) -> bool) {
        for &(id, data) in data {
            let placement = Placement::of_data(data, &self.program.machine.memory);
            if is_wanted(placement) {
                // Even an empty object has an address of its own.
                self.place_data(id, data.size.max(1), data.align, placement.region);
            }
        }
    }

    fn place_section(&mut self, (section, placement): &PlacedSection<'a>) {
        let symbols = &self.program.module.symbols;
        let data_of = |&id: &SymbolId| match &symbols[id].definition {
            Definition::Data(data) => (id, data),
            _ => unreachable!("a section of data has no code"),
        };
        let members = section.members.iter().map(data_of);
        let region = placement.region;
        let start =
            self.spaces[region].align(members.clone().map(|(_, data)| data.align).fold(SECTION_ALIGNMENT, u32::max));
        for (id, data) in members {
            self.place_data(id, data.size, data.align, region);
        }
        self.sections.insert(section.name, start..self.spaces[region].next as u32);
    }

    fn place_initialised(&mut self, region: RegionId, loose: &[(SymbolId, &Data)], sections: &[PlacedSection<'a>]) {
        let memory = &self.program.machine.memory;
        let is_wanted = |placement: Placement| {
            placement.region == region && matches!(placement.content, Content::Constants | Content::Data)
        };
        let is_home = |content| memory.home_id(content) == region;
        if !is_home(Content::Constants)
            && !is_home(Content::Data)
            && !sections.iter().any(|section| is_wanted(section.1))
        {
            let base = memory.regions[region].base;
            self.initialised[region] = Initialised { extent: base..base, load: base };
            return;
        }
        self.spaces[region].avoid_null();
        let start = self.spaces[region].align(WORD_BYTES);
        self.place_loose(loose, is_wanted);
        if is_home(Content::Constants) {
            self.place_tables(region);
        }
        for section in sections.iter().filter(|section| is_wanted(section.1)) {
            self.place_section(section);
        }
        self.initialised[region] = Initialised { extent: start..self.spaces[region].align(WORD_BYTES), load: start };
    }

    fn place_tables(&mut self, region: RegionId) {
        let pointer_bytes = self.program.machine.layout.pointer.bytes();
        for function in &mut self.functions {
            for table in &function.schedule.tables {
                let bytes = match table {
                    Table::Constant(_) => 8,
                    Table::Blocks(labels) => u64::from(pointer_bytes) * labels.len() as u64,
                };
                let what = format!("a table of `{}`", self.program.module.symbols[function.id].name);
                function.tables.push(self.spaces[region].take(what, bytes, TABLE_ALIGNMENT));
            }
        }
    }

    fn place_zeros(&mut self, loose: &[(SymbolId, &Data)], sections: &[PlacedSection<'a>]) {
        let region = self.program.machine.memory.home_id(Content::Zeros);
        let zeroed = sections.iter().filter(|(_, placement)| placement.content == Content::Zeros);
        let (kept, cleared): (Vec<_>, Vec<_>) =
            zeroed.partition(|(section, _)| is_in_family(section.name, UNINITIALISED_FAMILY));
        self.spaces[region].avoid_null();
        let start = self.spaces[region].align(WORD_BYTES);
        self.place_loose(loose, |placement| placement.content == Content::Zeros);
        for section in cleared {
            self.place_section(section);
        }
        self.uninitialised.push(start..self.spaces[region].align(WORD_BYTES));
        for section in kept {
            self.spaces[section.1.region].avoid_null();
            self.place_section(section);
            self.uninitialised.push(self.sections[section.0.name].clone());
        }
    }

    fn place_initial_contents(&mut self) {
        for (id, region) in self.program.machine.memory.regions.iter_enumerated() {
            let Some(source) = region.source else { continue };
            let data = &mut self.initialised[id];
            let bytes = data.extent.end.wrapping_sub(data.extent.start);
            data.load = self.spaces[source].take(
                format!("the initial contents of `{}`", region.name),
                bytes.into(),
                WORD_BYTES,
            );
        }
    }

    fn place_heap(&mut self) {
        let memory = &self.program.machine.memory;
        let end = memory.home(Content::Heap).end().min(u64::from(HEAP_ALIGNMENT.wrapping_neg()));
        let start =
            self.spaces[memory.home_id(Content::Heap)].end_of_all().max(1).next_multiple_of(HEAP_ALIGNMENT.into());
        self.heap = start.min(end) as u32..end as u32;
    }

    fn check_room(&self) -> Result<(), Error> {
        let machine = self.program.machine;
        let memory = &machine.memory;
        let data = memory.home(Content::Data);
        let data_end = self.spaces[memory.home_id(Content::Data)].next;
        if memory.is_hosted() && data_end > data.end() {
            let needed = data_end - u64::from(data.base + memory.stack_bytes);
            let room = data.size - memory.stack_bytes;
            return Err(Error::new(format!(
                "the data takes {needed} bytes, but the memory has {room} beside the stack"
            )));
        }
        for (space, region) in self.spaces.iter().zip(&memory.regions) {
            let unit = match memory.code_unit {
                bytes if bytes == 1 || region.space != Space::Code => "bytes",
                bytes if Some(bytes) == machine.fixed_bundle_bytes() => "bundles",
                _ => "words",
            };
            space.check(unit).map_err(Error::new)?;
        }
        Ok(())
    }

    /// The services, the bounds of sections, and the linker's own symbols.
    fn place_platform_symbols(&mut self) {
        let memory = &self.program.machine.memory;
        for (id, symbol) in self.program.module.symbols.iter_enumerated() {
            let service = Service::named(&symbol.name).filter(|_| memory.is_hosted());
            self.addresses[id] = match (service, LinkerSymbol::named(&symbol.name, memory)) {
                (Some(Service::Trap), _) => Some(Service::Trap.address()),
                _ if self.addresses[id].is_some() => continue,
                (Some(service), _) => Some(service.address()),
                (_, Some(own)) => Some(self.value_of(own)),
                (None, None) => bound_address(&symbol.name, |section| self.sections.get(section).cloned())
                    .or((symbol.linkage == Linkage::Weak).then_some(0)),
            };
        }
    }

    fn value_of(&self, symbol: LinkerSymbol) -> u32 {
        let memory = &self.program.machine.memory;
        let home = memory.home(Content::Code);
        let code = self.code.iter().filter(|range| home.contains(range.start));
        match symbol {
            LinkerSymbol::HeapStart => self.heap.start,
            LinkerSymbol::HeapEnd => self.heap.end,
            LinkerSymbol::StackBottom => self.stack.start,
            LinkerSymbol::StackTop => self.stack.end,
            LinkerSymbol::CodeStart => code.map(|range| range.start).min().unwrap_or(home.base),
            LinkerSymbol::CodeEnd => code.map(|range| range.end).max().unwrap_or(home.base),
            LinkerSymbol::ZerosStart => self.uninitialised[0].start,
            LinkerSymbol::ZerosEnd => self.uninitialised[0].end,
            LinkerSymbol::RegionStart(region) => memory.regions[region].base,
            LinkerSymbol::RegionEnd(region) => memory.regions[region].end() as u32,
            LinkerSymbol::DataStart(region) => self.initialised[region].extent.start,
            LinkerSymbol::DataEnd(region) => self.initialised[region].extent.end,
            LinkerSymbol::DataLoad(region) => self.initialised[region].load,
        }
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

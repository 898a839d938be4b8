//! Giving every symbol, block and table an address, and filling the memory.

use super::memory::{Memory, Step, fault};
use crate::image::{Image, Service};
use crate::link::sections::{SECTION_ALIGNMENT, bound_address};
use crate::{Block, Data, Definition, Function, Linkage, Module, Slot, SymbolId, Table, TableId};
use index_vec::IndexVec;
use mdl_core::MemoryMap;
use mdl_core::memory::Content;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// Each undefined symbol has a stretch of unmapped addresses, so that a fault there can name it.
const UNDEFINED_BASE: u32 = 0xc000_0000;
const UNDEFINED_BYTES: u32 = 0x1000;

pub(super) struct Routine<'a> {
    pub name: &'a str,
    pub function: &'a Function,
    address: u32,
    pub tables: IndexVec<TableId, u32>,
    /// Each slot's distance from the lowest, with their total size and largest alignment.
    pub slots: IndexVec<Slot, u32>,
    pub slot_bytes: u64,
    pub slot_align: u32,
}

impl<'a> Routine<'a> {
    fn new(name: &'a str, function: &'a Function, address: u32) -> Routine<'a> {
        let mut slot_bytes = 0u64;
        let offsets = function.slots.iter().map(|slot| {
            let offset = slot_bytes.next_multiple_of(slot.align.into());
            slot_bytes = offset + u64::from(slot.bytes);
            offset as u32
        });
        let slots = offsets.collect();
        let slot_align = function.slots.iter().map(|slot| slot.align).max().unwrap_or(1);
        Routine { name, function, address, tables: IndexVec::new(), slots, slot_bytes, slot_align }
    }

    pub fn block_address(&self, block: Block) -> u32 {
        self.address + 4 * block.raw()
    }
}

pub(super) struct Layout<'a> {
    pub addresses: IndexVec<SymbolId, u32>,
    /// By address.
    pub routines: FxHashMap<u32, Routine<'a>>,
    undefined: Vec<&'a str>,
}

/// The addresses of each output section.
type Bounds<'a> = FxHashMap<&'a str, Range<u32>>;

/// The memory that is not yet given out.
struct Free {
    start: u32,
    end: u32,
}

impl Free {
    fn take(&mut self, bytes: u32, align: u32) -> Step<u32> {
        let address = u64::from(self.start).next_multiple_of(align.max(1).into());
        if address + u64::from(bytes) > self.end.into() {
            return fault("the program does not fit in memory");
        }
        self.start = address as u32 + bytes;
        Ok(address as u32)
    }
}

/// The interpreter has one memory, with the stack at its bottom. Where a machine has several, this one has the room of
/// them all, at addresses that no device has.
pub(super) fn extent_of_memory(map: &MemoryMap) -> Range<u32> {
    let room: u64 = map.data_regions().map(|region| u64::from(region.size)).sum();
    let home = map.home(Content::Data);
    if let Ok(end) = u32::try_from(home.end())
        && room == u64::from(home.size)
    {
        return home.base..end;
    }
    let (start, unused) = map.unused_addresses();
    start..start + room.min(unused.into()) as u32
}

impl<'a> Layout<'a> {
    pub fn load(module: &'a Module, map: &MemoryMap) -> Step<(Layout<'a>, Memory)> {
        let addresses = index_vec::index_vec![0; module.symbols.len()];
        let mut layout = Layout { addresses, routines: FxHashMap::default(), undefined: Vec::new() };
        let extent = extent_of_memory(map);
        let mut memory = Memory::new(extent.start, extent.end - extent.start, module.layout.byte_order)?;
        let mut free = Free { start: extent.start, end: extent.end };
        free.take(map.stack_bytes, 1)?;
        let data_of = |id: SymbolId| match &module.symbols[id].definition {
            Definition::Data(data) => Some((id, data)),
            _ => None,
        };
        let sections = module.sections_by_member();
        let loose = module.symbols.indices().filter(|&id| sections[id].is_none()).filter_map(data_of);
        for (id, data) in loose.clone().filter(|(_, data)| !data.read_only) {
            layout.addresses[id] = free.take(data.size.max(1), data.align)?;
        }
        let mut bounds = Bounds::default();
        for section in module.output_sections() {
            let members: Vec<_> = section.members.iter().filter_map(|&id| data_of(id)).collect();
            let start = free.take(0, members.iter().map(|(_, data)| data.align).fold(SECTION_ALIGNMENT, u32::max))?;
            for (id, data) in members {
                layout.addresses[id] = free.take(data.size, data.align)?;
            }
            bounds.insert(section.name, start..free.start);
        }
        // A narrow store may be made by one of its whole word.
        let read_only_start = free.take(0, 4)?;
        for (id, data) in loose.filter(|(_, data)| data.read_only) {
            layout.addresses[id] = free.take(data.size.max(1), data.align)?;
        }
        let mut code_end = Image::CODE_BASE;
        for id in module.symbols.indices().filter(|&id| sections[id].is_none()) {
            layout.place_function(module, id, &mut code_end, &mut free, &mut memory)?;
        }
        for section in module.output_sections().iter().filter(|section| module.symbols[section.members[0]].is_code()) {
            for &id in &section.members {
                layout.place_function(module, id, &mut code_end, &mut free, &mut memory)?;
            }
            bounds.insert(section.name, layout.addresses[section.members[0]]..code_end);
        }
        let read_only = read_only_start..free.start;
        layout.place_others(module, &bounds, free.take(0, 16)?..free.end);
        for (id, data) in module.symbols.indices().filter_map(data_of) {
            layout.initialise(id, data, &mut memory)?;
        }
        memory.read_only = read_only;
        Ok((layout, memory))
    }

    /// Does nothing if the symbol is not a function.
    fn place_function(
        &mut self,
        module: &'a Module,
        id: SymbolId,
        code_end: &mut u32,
        free: &mut Free,
        memory: &mut Memory,
    ) -> Step<()> {
        let symbol = &module.symbols[id];
        let Definition::Function(function) = &symbol.definition else { return Ok(()) };
        let mut code = Free { start: *code_end, end: UNDEFINED_BASE };
        let address = code.take(4 * function.blocks.len() as u32, symbol.code_align)?;
        *code_end = code.start;
        let mut routine = Routine::new(&symbol.name, function, address);
        for table in &function.tables {
            let bytes = match table {
                Table::Constant(bits) => module.layout.byte_order.bytes(*bits, 8),
                Table::Blocks(to) => {
                    to.iter().flat_map(|&to| module.layout.pointer_bytes(routine.block_address(to))).collect()
                }
            };
            let start = free.take(bytes.len() as u32, 8)?;
            memory.writable(start, bytes.len() as u32, 8)?.copy_from_slice(&bytes);
            routine.tables.push(start);
        }
        self.addresses[id] = address;
        self.routines.insert(address, routine);
        Ok(())
    }

    /// Gives an address to each symbol that takes no room.
    fn place_others(&mut self, module: &'a Module, bounds: &Bounds, heap: Range<u32>) {
        for (id, symbol) in module.symbols.iter_enumerated() {
            self.addresses[id] = match (&symbol.definition, Service::named(&symbol.name), symbol.name.as_str()) {
                (_, Some(service @ Service::Trap), _) | (Definition::Undefined, Some(service), _) => service.address(),
                (Definition::Absolute(number), ..) => *number,
                (Definition::Function(_) | Definition::Data(_) | Definition::Alias { .. }, ..) => continue,
                (.., Image::HEAP_START) => heap.start,
                (.., Image::HEAP_END) => heap.end,
                (.., name) if let Some(address) = bound_address(name, |section| bounds.get(section).cloned()) => {
                    address
                }
                _ if symbol.linkage == Linkage::Weak && !matches!(symbol.definition, Definition::Refused { .. }) => 0,
                (.., name) => {
                    self.undefined.push(name);
                    UNDEFINED_BASE.saturating_add(UNDEFINED_BYTES.saturating_mul(self.undefined.len() as u32 - 1))
                }
            };
        }
        for (id, symbol) in module.symbols.iter_enumerated() {
            if let Definition::Alias { target, offset } = symbol.definition {
                self.addresses[id] = self.addresses[target].wrapping_add_signed(offset);
            }
        }
    }

    fn initialise(&self, id: SymbolId, data: &Data, memory: &mut Memory) -> Step<()> {
        let start = self.addresses[id];
        memory.writable(start, data.bytes.len() as u32, 1)?.copy_from_slice(&data.bytes);
        data.addresses.iter().try_for_each(|&(offset, target, addend)| {
            memory.store(start + offset, 4, 1, self.addresses[target].wrapping_add_signed(addend).into())
        })
    }

    pub fn undefined_at(&self, address: u32) -> Option<&'a str> {
        self.undefined.get((address.checked_sub(UNDEFINED_BASE)? / UNDEFINED_BYTES) as usize).copied()
    }
}

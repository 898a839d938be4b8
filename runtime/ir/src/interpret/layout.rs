//! Giving every symbol, block and table an address, and filling the memory.

use super::memory::{Memory, Step, fault};
use crate::image::{Image, Service};
use crate::{Block, Data, Definition, Function, Linkage, Module, Slot, SymbolId, Table, TableId};
use index_vec::IndexVec;
use mdl_core::MemoryMap;
use rustc_hash::FxHashMap;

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

/// The memory that is not yet given out.
struct Free {
    start: u32,
    end: u32,
}

impl Free {
    fn take(&mut self, bytes: u32, align: u32) -> Step<u32> {
        let address = u64::from(self.start).next_multiple_of(align.max(1).into());
        if address + u64::from(bytes) > self.end.into() {
            return fault("the program's data does not fit in memory");
        }
        self.start = address as u32 + bytes;
        Ok(address as u32)
    }
}

impl<'a> Layout<'a> {
    pub fn load(module: &'a Module, map: &MemoryMap) -> Step<(Layout<'a>, Memory)> {
        let addresses = index_vec::index_vec![0; module.symbols.len()];
        let mut layout = Layout { addresses, routines: FxHashMap::default(), undefined: Vec::new() };
        let mut memory = Memory::new(map.base, map.bytes);
        let mut free = Free { start: map.base + map.stack_bytes, end: map.base + map.bytes };
        let data = module.symbols.iter_enumerated().filter_map(|(id, symbol)| match &symbol.definition {
            Definition::Data(data) => Some((id, data)),
            _ => None,
        });
        for (id, data) in data.clone().filter(|(_, data)| !data.read_only) {
            layout.addresses[id] = free.take(data.size.max(1), data.align)?;
        }
        let read_only_start = free.start;
        for (id, data) in data.clone().filter(|(_, data)| data.read_only) {
            layout.addresses[id] = free.take(data.size.max(1), data.align)?;
        }
        layout.place_code(module, &mut free, &mut memory)?;
        let read_only = read_only_start..free.start;
        layout.place_others(module, free.take(0, 16)?, free.end);
        for (id, data) in data {
            layout.initialise(id, data, &mut memory)?;
        }
        memory.read_only = read_only;
        Ok((layout, memory))
    }

    fn place_code(&mut self, module: &'a Module, free: &mut Free, memory: &mut Memory) -> Step<()> {
        let mut address = Image::CODE_BASE;
        for (id, symbol) in module.symbols.iter_enumerated() {
            let Definition::Function(function) = &symbol.definition else { continue };
            let mut routine = Routine::new(&symbol.name, function, address);
            for table in &function.tables {
                let bytes = match table {
                    Table::Constant(bits) => bits.to_le_bytes().to_vec(),
                    Table::Blocks(to) => to.iter().flat_map(|&to| routine.block_address(to).to_le_bytes()).collect(),
                };
                let start = free.take(bytes.len() as u32, 8)?;
                memory.writable(start, bytes.len() as u32, 8)?.copy_from_slice(&bytes);
                routine.tables.push(start);
            }
            self.addresses[id] = address;
            self.routines.insert(address, routine);
            address += 4 * function.blocks.len() as u32;
        }
        Ok(())
    }

    fn place_others(&mut self, module: &'a Module, heap_start: u32, heap_end: u32) {
        for (id, symbol) in module.symbols.iter_enumerated() {
            let is_defined = !matches!(symbol.definition, Definition::Undefined);
            self.addresses[id] = match (Service::named(&symbol.name), symbol.name.as_str()) {
                (Some(service), _) if !is_defined || service == Service::Trap => service.address(),
                _ if is_defined => continue,
                (_, Image::HEAP_START) => heap_start,
                (_, Image::HEAP_END) => heap_end,
                _ if symbol.linkage == Linkage::Weak => 0,
                (_, name) => {
                    self.undefined.push(name);
                    UNDEFINED_BASE.saturating_add(UNDEFINED_BYTES.saturating_mul(self.undefined.len() as u32 - 1))
                }
            };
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

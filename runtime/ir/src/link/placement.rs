//! Which region each definition goes to, and the symbols by which a program learns where the linker put things.

use super::sections::is_in_family;
use crate::image::Image;
use crate::{Data, Definition, Module, Section, SymbolId};
use mdl_core::MemoryMap;
use mdl_core::memory::{Content, RegionId, Space};

/// Starts the name of a section that lies at the address which follows, as `.at.0x100` does.
pub const FIXED_SECTION: &str = ".at.";
const CONSTANT_FAMILIES: [&str; 2] = [".rodata", ".srodata"];
const ZEROED_FAMILIES: [&str; 2] = [".bss", ".sbss"];
/// Start-up code neither fills nor clears this, so it keeps its contents over a reset.
pub const UNINITIALISED_FAMILY: &str = ".noinit";

/// Where something lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub region: RegionId,
    pub content: Content,
}

/// The address that a section's name gives it.
pub fn fixed_address(section: &str, memory: &MemoryMap) -> Option<u32> {
    let digits = section.strip_prefix(FIXED_SECTION)?.strip_prefix("0x").filter(|_| !memory.is_hosted())?;
    u32::from_str_radix(digits, 16).ok()
}

impl Placement {
    pub fn at_home(content: Content, memory: &MemoryMap) -> Placement {
        Placement { region: memory.home_id(content), content }
    }

    /// For data that has no section. On a hosted machine, which clears nothing itself, all data is alike.
    pub fn of_data(data: &Data, memory: &MemoryMap) -> Placement {
        let content = match data {
            _ if memory.is_hosted() => Content::Data,
            Data { read_only: true, .. } => Content::Constants,
            _ if data.is_zeroed() => Content::Zeros,
            _ => Content::Data,
        };
        Placement::at_home(content, memory)
    }

    /// `None` for a fixed address that no region has.
    pub fn of_section(name: &str, members: &[SymbolId], module: &Module, memory: &MemoryMap) -> Option<Placement> {
        let all_data = |test: fn(&Data) -> bool| {
            members.iter().all(|&id| matches!(&module.symbols[id].definition, Definition::Data(data) if test(data)))
        };
        let is_in = |families: &[&str]| families.iter().any(|family| is_in_family(name, family));
        let named = memory.region_of_section(name);
        let is_with_zeros = named.is_none_or(|region| region == memory.home_id(Content::Zeros));
        let content = if !all_data(|_| true) {
            Content::Code
        } else if memory.is_hosted() {
            Content::Data
        } else if is_in(&CONSTANT_FAMILIES) || all_data(|data| data.read_only) {
            Content::Constants
        } else if all_data(Data::is_zeroed)
            && (is_in(&ZEROED_FAMILIES) && is_with_zeros || is_in(&[UNINITIALISED_FAMILY]))
        {
            Content::Zeros
        } else {
            Content::Data
        };
        let region = match fixed_address(name, memory) {
            Some(address) => {
                memory.region_at(if content == Content::Code { Space::Code } else { Space::Data }, address)?
            }
            None => named.unwrap_or(memory.home_id(content)),
        };
        Some(Placement { region, content })
    }

    /// For a function or data that the module defines, and that is in no named section.
    pub fn of_loose(id: SymbolId, module: &Module, memory: &MemoryMap) -> Option<Placement> {
        match &module.symbols[id].definition {
            Definition::Data(data) => Some(Placement::of_data(data, memory)),
            Definition::Function(_) | Definition::Code(_) => Some(Placement::at_home(Content::Code, memory)),
            Definition::Undefined | Definition::Alias { .. } | Definition::Absolute(_) | Definition::Refused { .. } => {
                None
            }
        }
    }
}

/// Whether a linker may put the section in another region than the home of its contents.
pub fn is_placed_apart(section: &Section, memory: &MemoryMap) -> bool {
    memory.region_of_section(&section.name).is_some() || fixed_address(&section.name, memory).is_some()
}

/// A symbol that the linker defines, unless the program does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkerSymbol {
    HeapStart,
    HeapEnd,
    StackBottom,
    StackTop,
    CodeStart,
    CodeEnd,
    ZerosStart,
    ZerosEnd,
    RegionStart(RegionId),
    RegionEnd(RegionId),
    /// The bounds of a region's initialised data, and where its image has that.
    DataStart(RegionId),
    DataEnd(RegionId),
    DataLoad(RegionId),
}

impl LinkerSymbol {
    pub fn named(name: &str, memory: &MemoryMap) -> Option<LinkerSymbol> {
        let data = memory.home_id(Content::Data);
        Some(match name {
            Image::HEAP_START => LinkerSymbol::HeapStart,
            Image::HEAP_END => LinkerSymbol::HeapEnd,
            _ if memory.is_hosted() => return None,
            "__heap_start" | "_end" | "end" => LinkerSymbol::HeapStart,
            "__heap_end" => LinkerSymbol::HeapEnd,
            "__stack_bottom" | "_sstack" => LinkerSymbol::StackBottom,
            "__stack_top" | "__stack" | "_estack" => LinkerSymbol::StackTop,
            "__text_start" | "_stext" => LinkerSymbol::CodeStart,
            "__text_end" | "_etext" => LinkerSymbol::CodeEnd,
            "__bss_start" | "_sbss" => LinkerSymbol::ZerosStart,
            "__bss_end" | "_ebss" => LinkerSymbol::ZerosEnd,
            "__data_start" | "_sdata" => LinkerSymbol::DataStart(data),
            "__data_end" | "_edata" => LinkerSymbol::DataEnd(data),
            "__data_load" | "_sidata" => LinkerSymbol::DataLoad(data),
            _ => return LinkerSymbol::of_region(name.strip_prefix("__region_")?, memory),
        })
    }

    /// The region in which it lies, or at whose end.
    pub fn region(self, memory: &MemoryMap) -> RegionId {
        match self {
            LinkerSymbol::HeapStart | LinkerSymbol::HeapEnd => memory.home_id(Content::Heap),
            LinkerSymbol::StackBottom | LinkerSymbol::StackTop => memory.home_id(Content::Stack),
            LinkerSymbol::CodeStart | LinkerSymbol::CodeEnd => memory.home_id(Content::Code),
            LinkerSymbol::ZerosStart | LinkerSymbol::ZerosEnd => memory.home_id(Content::Zeros),
            LinkerSymbol::DataLoad(region) => memory.regions[region].source.unwrap_or(region),
            LinkerSymbol::RegionStart(region)
            | LinkerSymbol::RegionEnd(region)
            | LinkerSymbol::DataStart(region)
            | LinkerSymbol::DataEnd(region) => region,
        }
    }

    fn of_region(name: &str, memory: &MemoryMap) -> Option<LinkerSymbol> {
        memory.regions.iter_enumerated().find_map(|(id, region)| match name.strip_prefix(&region.name)? {
            "_start" => Some(LinkerSymbol::RegionStart(id)),
            "_end" => Some(LinkerSymbol::RegionEnd(id)),
            "__data_start" => Some(LinkerSymbol::DataStart(id)),
            "__data_end" => Some(LinkerSymbol::DataEnd(id)),
            "__data_load" => Some(LinkerSymbol::DataLoad(id)),
            _ => None,
        })
    }
}

//! Marks each address that is known to fit a short immediate, so that selection can use one.
//!
//! The linker has not run yet, but the description says in which region each definition will lie. With 1 KiB of data
//! at 0, `@counter` becomes `%short.u10(@counter)`: the same number, with a range. That holds only in a program that
//! mdlc links itself.
//!
//! This pass runs last, since the others know only whole addresses.

use crate::Target;
use index_vec::IndexVec;
use mdl_core::memory::{Content, Region, RegionId};
use mdl_core::{Description, MemoryMap, RelocationId};
use mdl_ir::image::Image;
use mdl_ir::link::placement::{LinkerSymbol, Placement};
use mdl_ir::{Address, Definition, Function, Kind, Module, Operand, SymbolId, narrate};

/// The region of each symbol, where that is known.
pub(crate) type SymbolRegions = IndexVec<SymbolId, Option<RegionId>>;

pub(crate) fn regions_of_symbols(module: &Module, memory: &MemoryMap) -> SymbolRegions {
    let of_loose = |id: SymbolId| match module.symbols[id].definition {
        Definition::Undefined => Some(LinkerSymbol::named(&module.symbols[id].name, memory)?.region(memory)),
        // It lies at the reset address, wherever that is.
        _ if module.symbols[id].name == Image::RESET => None,
        _ => Some(Placement::of_loose(id, module, memory)?.region),
    };
    let mut regions: SymbolRegions = module.symbols.indices().map(of_loose).collect();
    // Where a section goes depends on which of its members are kept.
    for &member in module.sections().iter().flat_map(|section| &section.members) {
        regions[member] = None;
    }
    regions
}

pub(crate) fn mark(function: &mut Function, target: &Target) -> bool {
    if target.symbol_regions.is_empty() {
        return false;
    }
    let mut marked = 0;
    let mut mark_one = |operand: &mut Operand| {
        if let Operand::Address(address @ Address { part: None, .. }) = operand {
            address.part = shortest_range(*address, target);
            marked += usize::from(address.part.is_some());
        }
    };
    for block in &mut function.blocks {
        for inst in &mut block.insts {
            // A callee is named by a label.
            let skipped = usize::from(matches!(inst.kind, Kind::Call(_) | Kind::TailCall(_)));
            inst.args.iter_mut().skip(skipped).for_each(&mut mark_one);
        }
        block.edges.iter_mut().flat_map(|edge| &mut edge.args).for_each(&mut mark_one);
    }
    narrate!(Legalise, "{marked} addresses are short");
    marked > 0
}

fn shortest_range(address: Address, target: &Target) -> Option<RelocationId> {
    let Description { memory, relocations, .. } = target.machine;
    let (region, size): (&Region, u32) = match address.target {
        mdl_ir::Target::Table(_) => (memory.home(Content::Constants), 1),
        mdl_ir::Target::Return => return None,
        mdl_ir::Target::Symbol(id) => {
            let size = match &target.module.symbols[id].definition {
                Definition::Data(data) => data.size,
                // A linker's symbol may be its region's end.
                Definition::Undefined => 0,
                _ => 1,
            };
            (&memory.regions[target.symbol_regions[id]?], size)
        }
    };
    let first = region.base.wrapping_add_signed(address.offset);
    let spread = i64::from(region.size.saturating_sub(size));
    let short = relocations.iter_enumerated().filter(|(_, relocation)| relocation.is_short_address());
    let holding = short.filter(|(_, relocation)| {
        relocation.range.number(first).is_some_and(|first| first + spread <= relocation.range.greatest())
    });
    holding.min_by_key(|(_, relocation)| relocation.range.bits).map(|(id, _)| id)
}

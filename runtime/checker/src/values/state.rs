//! What the registers and the spill slots hold at one point: the lattice of the dataflow analysis.
//!
//! A state is a set of *holdings*, each of the form "this place holds this symbol". Fewer holdings mean less
//! knowledge, and the meet of two states is their intersection. A state is copied and met at each end of each
//! segment, so its holdings are packed into sorted flat lists, on which both are linear scans.
//!
//! Spill slots are addressed by bytes, so a store also ends the holdings of the slots that it overlaps. Here the
//! reload gives the empty set, and a later use of the register is rejected:
//!
//! ```text
//! sw r12, [sp + 12]      the slot at 12 holds what r12 does
//! sb r0, [sp + 15]       the slot at 12 holds nothing
//! r12 = lw [sp + 12]
//! ```

use super::symbols::{ParameterBinding, SymbolSet, SymbolicId, SymbolicTable};
use mdl_core::{Register, Width};
use std::ops::Range;

/// A place and one symbol that it holds, packed so that holdings sort by place. The place is a register's number or
/// a slot's offset.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Holding(i64);

impl Holding {
    fn new(place: i32, symbol: SymbolicId) -> Holding {
        Holding((i64::from(place) << 32) | i64::from(symbol.raw()))
    }

    fn place(self) -> i32 {
        (self.0 >> 32) as i32
    }

    fn symbol(self) -> SymbolicId {
        SymbolicId::from_raw_unchecked(self.0 as u32)
    }
}

/// The holdings of all places of one kind.
#[derive(Clone, Default)]
struct Holdings {
    sorted: Vec<Holding>,
}

impl Holdings {
    /// Where the holdings of `place` are in the list, or would be.
    fn range_of(&self, place: i32) -> Range<usize> {
        let start = self.sorted.partition_point(|holding| holding.place() < place);
        let count = self.sorted[start..].iter().take_while(|holding| holding.place() == place).count();
        start..start + count
    }

    fn get(&self, place: i32) -> SymbolSet {
        self.sorted[self.range_of(place)].iter().map(|holding| holding.symbol()).collect()
    }

    fn set(&mut self, place: i32, held: &[SymbolicId]) {
        let range = self.range_of(place);
        let start = range.start;
        // Most writes replace one symbol by another, and need move nothing.
        if range.len() == 1 && held.len() == 1 {
            self.sorted[start] = Holding::new(place, held[0]);
            return;
        }
        self.sorted.splice(range, held.iter().map(|&symbol| Holding::new(place, symbol)));
        self.sorted[start..start + held.len()].sort_unstable();
    }

    fn insert(&mut self, new: Holding) {
        let position = self.sorted.partition_point(|&holding| holding < new);
        self.sorted.insert(position, new);
    }

    /// Keeps the holdings that `other` has too, and tells whether any was lost.
    fn intersect(&mut self, other: &Holdings) -> bool {
        if self.sorted == other.sorted {
            return false;
        }
        let old_count = self.sorted.len();
        // Both lists are sorted, so one cursor moves through the other's.
        let mut cursor = 0;
        self.sorted.retain(|holding| {
            while other.sorted.get(cursor).is_some_and(|candidate| candidate < holding) {
                cursor += 1;
            }
            other.sorted.get(cursor) == Some(holding)
        });
        self.sorted.len() < old_count
    }

    fn set_renamed(&mut self, from: &Holdings, bindings: &[ParameterBinding], keeps: &impl Fn(SymbolicId) -> bool) {
        self.sorted.clone_from(&from.sorted);
        self.sorted.retain(|holding| keeps(holding.symbol()));

        // Few holdings are of an argument. A Bloom filter of one word spares most of the others a search.
        let filter_bit = |symbol: SymbolicId| 1u64 << (symbol.raw() % u64::BITS);
        let argument_filter = bindings.iter().fold(0, |filter, binding| filter | filter_bit(binding.argument));
        for holding in &from.sorted {
            let symbol = holding.symbol();
            if argument_filter & filter_bit(symbol) == 0 {
                continue;
            }
            let first = bindings.partition_point(|binding| binding.argument < symbol);
            for binding in bindings[first..].iter().take_while(|binding| binding.argument == symbol) {
                self.insert(Holding::new(holding.place(), binding.parameter));
            }
        }
    }
}

#[derive(Clone, Default)]
pub struct SymbolicState {
    registers: Holdings,
    /// By offset from the stack pointer at entry. A symbol's width says how many bytes it covers.
    slots: Holdings,
    /// On some path here, the function's own instructions have set the stack pointer.
    pub has_moved_stack: bool,
}

impl SymbolicState {
    pub fn register(&self, register: Register) -> SymbolSet {
        self.registers.get(register.raw().into())
    }

    pub fn set_register(&mut self, register: Register, held: &[SymbolicId]) {
        self.registers.set(register.raw().into(), held);
    }

    pub fn retain_registers(&mut self, keeps: impl Fn(Register, SymbolicId) -> bool) {
        self.registers.sorted.retain(|holding| keeps(Register::new(holding.place() as usize), holding.symbol()));
    }

    pub fn slot(&self, offset: i32) -> SymbolSet {
        self.slots.get(offset)
    }

    /// Makes the slot at `offset` hold `held`, and forgets all else that reaches into its `bytes` bytes.
    pub fn store(&mut self, symbols: &SymbolicTable, offset: i32, bytes: i32, held: &[SymbolicId]) {
        let holdings = &mut self.slots.sorted;
        // What starts here or below ends before the store, however wide it is.
        let out_of_reach = offset.saturating_sub(Width::W512.bytes() as i32);
        let mut position = holdings.partition_point(|holding| holding.place() <= out_of_reach);
        while let Some(&holding) = holdings.get(position)
            && holding.place() < offset + bytes
        {
            let end = holding.place() + symbols.width(holding.symbol()).bytes() as i32;
            // Those at `offset` itself are replaced below, which is cheaper than removing them.
            if holding.place() != offset && end > offset {
                holdings.remove(position);
            } else {
                position += 1;
            }
        }
        self.slots.set(offset, held);
    }

    pub fn forget_slots_below(&mut self, offset: i32) {
        self.slots.sorted.retain(|holding| holding.place() >= offset);
    }

    /// Becomes a copy of `other`, and keeps its own allocations.
    pub fn set_to(&mut self, other: &SymbolicState) {
        self.registers.sorted.clone_from(&other.registers.sorted);
        self.slots.sorted.clone_from(&other.slots.sorted);
        self.has_moved_stack = other.has_moved_stack;
    }

    /// Becomes `from` as the target of an edge sees it: with the symbols that it `keeps`, and with each parameter
    /// wherever its argument is. The bindings are in ascending order.
    pub fn set_renamed(
        &mut self,
        from: &SymbolicState,
        bindings: &[ParameterBinding],
        keeps: impl Fn(SymbolicId) -> bool,
    ) {
        debug_assert!(bindings.is_sorted());
        self.registers.set_renamed(&from.registers, bindings, &keeps);
        self.slots.set_renamed(&from.slots, bindings, &keeps);
        self.has_moved_stack = from.has_moved_stack;
    }

    /// Keeps what is true of both states, and tells whether this one changed.
    pub fn intersect(&mut self, other: &SymbolicState) -> bool {
        let is_newly_moved = other.has_moved_stack && !self.has_moved_stack;
        self.has_moved_stack |= other.has_moved_stack;
        let registers_changed = self.registers.intersect(&other.registers);
        let slots_changed = self.slots.intersect(&other.slots);
        is_newly_moved || registers_changed || slots_changed
    }
}

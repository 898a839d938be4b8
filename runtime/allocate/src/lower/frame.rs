//! The layout of the finished frame.
//!
//! From the stack pointer upwards, it holds:
//!
//! ```text
//! outgoing arguments and small locals     Selection has already folded their offsets into accesses.
//! spill slots
//! saved pairs, the link, other saved registers
//! large locals                            They cannot push the spill slots beyond the reach of an immediate.
//! ```

use super::pairs::{PAIR_BYTES, WORD_BYTES, pair_access};
use crate::forms::saving_bank;
use crate::registers::Allocation;
use mdl_code::{Keeping, Selected};
use mdl_core::plan::{BankId, Catalog};
use mdl_core::{Description, Op, Register, RegisterSet};
use mdl_ir::Kind;
use mdl_ir::schedule::Operation;
use mdl_select::{Glue, Selector};

pub(super) struct FrameLayout {
    pub bytes: u32,
    /// The register from which the body addresses slots. The prologue and the epilogues use the stack pointer.
    pub base: Register,
    pub saved_pairs: Vec<SavedPair>,
    pub saved_singly: Vec<SavedRegister>,
}

pub(super) struct SavedRegister {
    pub register: Register,
    pub bank: BankId,
    pub offset: u32,
}

/// Two registers that one operation saves and one restores.
pub(super) struct SavedPair {
    pub offset: u32,
    pub store: Operation,
    pub load: Operation,
}

/// With [`Keeping::AllRegisters`], the saved registers, and no spill slot, lie in this many bytes at the frame's top.
pub fn context_bytes(machine: &Description) -> u32 {
    const LINK_AND_PADDING: u32 = 32;
    let bytes_of = |register: Register| {
        let is_wide = machine.files[machine.registers[register].file].bits > 32;
        if is_wide { PAIR_BYTES } else { WORD_BYTES }
    };
    let preserved: u32 = machine.abi.preserved.iter().map(bytes_of).sum();
    (preserved + LINK_AND_PADDING).next_multiple_of(machine.abi.stack_alignment)
}

impl FrameLayout {
    pub fn of(selected: &Selected, allocation: &Allocation, glue: &mut Glue, selector: Selector) -> FrameLayout {
        let machine = selector.machine;
        let abi = &machine.abi;
        let locals = selected.function.frame.expect("the calling convention has been applied");
        let mut registers = allocation.saved;
        let has = |is_wanted: fn(&Kind) -> bool| selected.function.insts().any(|inst| is_wanted(&inst.kind));
        // Only the code at reset moves the stack without a frame pointer. It has no caller, and no stack to save on.
        let starts_stack = locals.base == abi.stack_pointer && has(|kind| *kind == Kind::StackRestore);
        if starts_stack {
            registers = RegisterSet::default();
        } else if has(|kind| matches!(kind, Kind::Call(_))) {
            registers.insert(abi.link);
        }

        let mut area = SaveArea { end: allocation.spills_end, pairs: Vec::new(), singles: Vec::new() };
        let mut least_end = 0;
        if selected.keeping == Keeping::AllRegisters {
            area.end = area.end.next_multiple_of(abi.stack_alignment);
            least_end = area.end + context_bytes(machine);
        }
        let mut halves_apart = Vec::new();
        if selector.abilities.has_pairs() && abi.stack_alignment >= PAIR_BYTES {
            halves_apart = area.add_pairs(&mut registers, glue, machine);
        }
        area.add_singles(registers, selector);
        area.singles.extend(halves_apart);
        FrameLayout {
            bytes: (area.end.max(least_end) + locals.far).next_multiple_of(abi.stack_alignment),
            base: locals.base,
            saved_pairs: area.pairs,
            saved_singly: area.singles,
        }
    }
}

/// The slots of the saved registers, as they are handed out.
struct SaveArea {
    end: u32,
    pairs: Vec<SavedPair>,
    singles: Vec<SavedRegister>,
}

impl SaveArea {
    fn take_slot(&mut self, bytes: u32) -> u32 {
        let offset = self.end.next_multiple_of(bytes);
        self.end = offset + bytes;
        offset
    }

    /// Takes each whole pair out of `registers` and gives it one slot. Returns the halves of those that must still be
    /// saved one by one.
    fn add_pairs(&mut self, registers: &mut RegisterSet, glue: &mut Glue, machine: &Description) -> Vec<SavedRegister> {
        let mut halves_apart = Vec::new();
        for pair in &machine.pairs {
            let [low, high] = pair.halves;
            if !registers.contains(low) || !registers.contains(high) {
                continue;
            }
            registers.remove(low);
            registers.remove(high);
            let offset = self.take_slot(PAIR_BYTES);
            let base = machine.abi.stack_pointer;
            if let Some(load) = pair_access(Op::Load, pair.halves, base, offset, glue, machine)
                && let Some(store) = pair_access(Op::Store, pair.halves, base, offset, glue, machine)
            {
                self.pairs.push(SavedPair { offset, store, load });
            } else {
                halves_apart.push(SavedRegister { register: low, bank: Catalog::INTEGERS, offset });
                halves_apart.push(SavedRegister {
                    register: high,
                    bank: Catalog::INTEGERS,
                    offset: offset + WORD_BYTES,
                });
            }
        }
        halves_apart
    }

    /// The link goes first, since the return waits for its reload.
    fn add_singles(&mut self, registers: RegisterSet, selector: Selector) {
        let link = selector.machine.abi.link;
        let others = registers.iter().filter(|&register| register != link);
        for register in registers.iter().filter(|&register| register == link).chain(others) {
            // No value is given a register that cannot be saved.
            let Some(bank) = saving_bank(selector, register) else { continue };
            let offset = self.take_slot(selector.abilities.catalog.banks[bank].width.bytes());
            self.singles.push(SavedRegister { register, bank, offset });
        }
    }
}

//! The registers that moves, spills and the frame's upkeep may borrow after allocation.

use super::Writer;
use crate::registers::positions::Span;
use mdl_code::Failure;
use mdl_core::plan::BankId;
use mdl_core::{Register, RegisterSet};

/// Says which registers can be borrowed at one place in the code.
#[derive(Clone, Copy)]
pub(super) struct Spare {
    /// What is allocated before and after the place. In the prologue and the epilogue, nothing is.
    spans: Option<[Span; 2]>,
    /// These hold something that is still needed, whatever is allocated.
    busy: RegisterSet,
    /// These are allocated to values that have not arrived yet.
    vacant: RegisterSet,
    /// How many operations are waiting for the copies that bring their operands.
    pub nesting: u8,
}

impl Spare {
    pub fn around(spans: [Span; 2]) -> Spare {
        Spare { spans: Some(spans), ..Spare::outside_body(RegisterSet::default()) }
    }

    pub fn outside_body(busy: RegisterSet) -> Spare {
        Spare { spans: None, busy, vacant: RegisterSet::default(), nesting: 0 }
    }

    pub fn reserve(&mut self, register: Register) {
        self.busy.insert(register);
    }

    /// Notes that the register is about to be overwritten, so that it can be borrowed unless it is also reserved.
    pub fn expect_write(&mut self, register: Register) {
        self.vacant.insert(register);
    }

    pub fn release(&mut self, register: Register) {
        self.busy.remove(register);
        self.vacant.insert(register);
    }
}

impl Writer<'_, '_> {
    pub(super) fn allocatable(&self, bank: BankId) -> RegisterSet {
        self.selector.abilities.catalog.banks[bank].allocatable
    }

    /// Those of `registers` that this function may write.
    pub(super) fn writable(&self, registers: RegisterSet) -> RegisterSet {
        let unsaved = self.selector.machine.abi.preserved - self.allocation.saved;
        let mut writable = registers - unsaved;
        writable.remove(self.frame.base);
        writable
    }

    pub(super) fn borrow(&self, bank: BankId, spare: &mut Spare) -> Result<Register, Failure> {
        let registers = self.allocatable(bank);
        self.borrow_among(registers, spare).ok_or(Failure::NoScratch(registers))
    }

    /// Prefers a register that is idle on both sides of the place, since no other operation then waits for it.
    pub(super) fn borrow_among(&self, registers: RegisterSet, spare: &mut Spare) -> Option<Register> {
        let candidates = self.writable(registers) - spare.busy;
        let register = match spare.spans {
            None => candidates.first()?,
            Some([before, after]) => {
                let is_idle = |&register: &Register| self.allocation.is_free(register, &[before, after]);
                let is_unused = |&register: &Register| {
                    spare.vacant.contains(register) || self.allocation.is_free(register, &[after])
                };
                candidates.iter().find(is_idle).or_else(|| candidates.iter().find(is_unused))?
            }
        };
        spare.reserve(register);
        Some(register)
    }
}

//! The registers that moves, spill code and the frame's upkeep may borrow.
//!
//! The allocator sets no register aside for them at first. A register can be borrowed where it holds no value, provided
//! that the function may write it. A [`Spare`] is passed down by value, so a loan ends when its borrower returns.

use crate::registers::Allocation;
use crate::registers::positions::{LiveSpan, Position};
use mdl_code::Failure;
use mdl_core::plan::{BankId, Catalog};
use mdl_core::{Register, RegisterSet};
use mdl_select::Selector;

/// The positions on either side of the code that borrows.
#[derive(Clone, Copy)]
struct BorrowingSite {
    before: LiveSpan,
    after: LiveSpan,
}

/// Says which registers can be borrowed at one point of the code.
#[derive(Clone, Copy)]
pub(super) struct Spare {
    /// `None` in the prologue and the epilogues, where no value has a register.
    site: Option<BorrowingSite>,
    /// These hold something that is still needed, whatever the allocation says.
    busy: RegisterSet,
    /// The allocation gives these to values that have not arrived yet.
    vacant: RegisterSet,
    /// How many operations are waiting for the copies that bring their operands to stand-ins.
    pub nesting: u8,
}

impl Spare {
    /// For moves that take values from their places at one position to their places at another.
    pub fn between(before: Position, after: Position) -> Spare {
        Spare::at(BorrowingSite { before: LiveSpan::at(before), after: LiveSpan::at(after) })
    }

    /// For the operations that carry out the instruction with this gap.
    pub fn during_instruction(gap: Position) -> Spare {
        let instruction = LiveSpan::instruction_at(gap);
        Spare::at(BorrowingSite { before: instruction, after: instruction })
    }

    fn at(site: BorrowingSite) -> Spare {
        Spare { site: Some(site), busy: RegisterSet::default(), vacant: RegisterSet::default(), nesting: 0 }
    }

    /// For the prologue or an epilogue.
    pub fn outside_body(busy: RegisterSet) -> Spare {
        Spare { site: None, busy, vacant: RegisterSet::default(), nesting: 0 }
    }

    pub fn reserve(&mut self, register: Register) {
        self.busy.insert(register);
    }

    /// Notes that the register is about to be overwritten, so that it can be borrowed unless it is also reserved.
    pub fn expect_write(&mut self, register: Register) {
        self.vacant.insert(register);
    }

    /// Lets the register be borrowed, even if it was reserved or the allocation gives it to a value.
    pub fn release(&mut self, register: Register) {
        self.busy.remove(register);
        self.vacant.insert(register);
    }
}

/// Picks the registers that are borrowed in one function.
pub(super) struct Lender<'a> {
    allocation: &'a Allocation,
    catalog: &'a Catalog,
    /// The frame's base, and the preserved registers that the prologue does not save.
    untouchable: RegisterSet,
    /// More that cannot be borrowed, before the prologue has saved them.
    pub not_yet_saved: RegisterSet,
}

impl<'a> Lender<'a> {
    pub fn new(allocation: &'a Allocation, frame_base: Register, selector: Selector<'a>) -> Self {
        let mut untouchable = selector.machine.abi.preserved - allocation.saved;
        untouchable.insert(frame_base);
        Lender { allocation, catalog: &selector.abilities.catalog, untouchable, not_yet_saved: RegisterSet::default() }
    }

    /// Those of `registers` that this function may write.
    pub fn writable(&self, registers: RegisterSet) -> RegisterSet {
        registers - self.untouchable - self.not_yet_saved
    }

    /// Any register of the bank. It is reserved in `spare`.
    pub fn borrow(&self, bank: BankId, spare: &mut Spare) -> Result<Register, Failure> {
        let registers = self.catalog.banks[bank].allocatable;
        self.borrow_among(registers, spare).ok_or(Failure::NoScratch(registers))
    }

    /// Prefers a register that is idle on both sides, since no other operation then has to wait for the borrower.
    pub fn borrow_among(&self, registers: RegisterSet, spare: &mut Spare) -> Option<Register> {
        let candidates = self.writable(registers) - spare.busy;
        let register = match spare.site {
            None => candidates.first()?,
            Some(BorrowingSite { before, after }) => {
                let is_idle = |&register: &Register| self.allocation.is_free(register, &[before, after]);
                let is_dead = |&register: &Register| {
                    spare.vacant.contains(register) || self.allocation.is_free(register, &[after])
                };
                candidates.iter().find(is_idle).or_else(|| candidates.iter().find(is_dead))?
            }
        };
        spare.reserve(register);
        Some(register)
    }
}

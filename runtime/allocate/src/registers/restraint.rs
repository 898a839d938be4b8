//! What the allocator gives up, step by step, until a function fits a machine that is short of registers.
//!
//! The first attempt gives up nothing. If moves then find no register to borrow, some are withheld from all values,
//! and more after each failure. With all of them withheld, values live in memory and have registers only around the
//! operations that use them. If an operation's own operands cannot be placed, each gets a copy that no other operation
//! constrains. So the last attempt fails only where the machine cannot hold one operation or one move.

use mdl_code::Failure;
use mdl_core::plan::Catalog;
use mdl_core::{Register, RegisterSet};
use mdl_select::Selector;

/// Up to this many, registers are withheld one at a time. After that their number doubles.
const FINE_STEPS: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct Restraint {
    /// No value gets these.
    pub(super) forbidden: RegisterSet,
    /// A value gets these only around an operation that can name no other.
    pub(super) for_moves: RegisterSet,
    /// Each operand is read from a copy of its own, and no two values are coalesced.
    pub(super) isolates_operands: bool,
}

impl Restraint {
    pub fn least(frame_base: Register, selector: Selector) -> Restraint {
        let preserved = selector.machine.abi.preserved.iter();
        let unsavable = preserved.filter(|&register| crate::lower::saving_bank(selector, register).is_none());
        let forbidden = unsavable.chain([frame_base]).collect();
        Restraint { forbidden, for_moves: RegisterSet::default(), isolates_operands: false }
    }

    /// Gives up more, unless nothing that is left would help.
    pub fn tighten(&mut self, failure: Failure, selector: Selector) -> Result<(), Failure> {
        match failure {
            Failure::TooFewRegisters if !self.isolates_operands => self.isolates_operands = true,
            Failure::NoScratch(wanted) => {
                let integers = selector.abilities.catalog.banks[Catalog::INTEGERS].allocatable;
                let mut choices = [wanted, integers].into_iter().map(|registers| registers - self.withheld());
                let candidates = choices.find(|candidates| !candidates.is_empty()).ok_or(failure)?;
                let count = if self.for_moves.len() < FINE_STEPS { 1 } else { self.for_moves.len() };
                self.for_moves = self.for_moves | least_missed(candidates, count, selector);
            }
            _ => return Err(failure),
        }
        Ok(())
    }

    pub(super) fn withheld(self) -> RegisterSet {
        self.forbidden | self.for_moves
    }
}

/// Operands would take scarce registers back, calls fill those that pass values, and preserved ones must be saved.
fn least_missed(candidates: RegisterSet, count: usize, selector: Selector) -> RegisterSet {
    let abi = &selector.machine.abi;
    let passing = [&abi.arguments, &abi.results, &abi.float_arguments, &abi.float_results];
    let mut ranked: Vec<Register> = candidates.iter().collect();
    ranked.sort_by_key(|&register| {
        let is_scarce = selector.abilities.scarce_registers().contains(register);
        let is_passing = passing.iter().any(|role| role.contains(&register));
        (is_scarce, is_passing, abi.preserved.contains(register), std::cmp::Reverse(register))
    });
    ranked.into_iter().take(count).collect()
}

//! What the allocator gives up, step by step, until a function fits a machine that is short of registers.
//!
//! The first attempt gives up nothing. If moves then find no register to borrow, some are withheld from all values,
//! and more after each failure. With all of them withheld, values live in memory and have registers only around the
//! operations that use them. If an operation's own operands cannot be placed, each gets a copy that no other operation
//! constrains. So the last attempt fails only where the machine cannot hold one operation or one move.

use crate::forms::saving_bank;
use crate::tuning::WITHHELD_ONE_BY_ONE;
use mdl_code::Failure;
use mdl_core::plan::Catalog;
use mdl_core::{Register, RegisterSet};
use mdl_ir::narrate;
use mdl_select::Selector;

#[derive(Clone, Copy)]
pub(crate) struct Restraint {
    /// No value gets these: the frame's base, and the preserved registers that the machine cannot save.
    pub(super) forbidden: RegisterSet,
    /// These are kept for moves to borrow. A value gets one only around an operation that can name no other.
    pub(super) for_moves: RegisterSet,
    /// Each operand is read from a copy of its own, and no two values are coalesced.
    pub(super) isolates_operands: bool,
}

impl Restraint {
    /// That of the first attempt.
    pub fn least(frame_base: Register, selector: Selector) -> Restraint {
        let preserved = selector.machine.abi.preserved.iter();
        let mut forbidden: RegisterSet =
            preserved.filter(|&register| saving_bank(selector, register).is_none()).collect();
        forbidden.insert(frame_base);
        Restraint { forbidden, for_moves: RegisterSet::default(), isolates_operands: false }
    }

    /// Gives up more after a failed attempt. Returns the failure if nothing that is left would help.
    pub fn tighten(&mut self, failure: Failure, selector: Selector) -> Result<(), Failure> {
        match failure {
            Failure::TooFewRegisters if !self.isolates_operands => {
                narrate!(Allocate, "an operation's operands do not fit, so it starts again with a copy for each");
                self.isolates_operands = true;
                return Ok(());
            }
            Failure::NoScratch(wanted) => {
                let candidates = self.candidates_to_withhold(wanted, selector);
                if !candidates.is_empty() {
                    let so_far = self.for_moves.len();
                    let count = if so_far < WITHHELD_ONE_BY_ONE { 1 } else { so_far };
                    self.for_moves = self.for_moves | least_missed(candidates, count, selector);
                    let withheld = self.for_moves.len();
                    narrate!(Allocate, "a move found no free register, so it starts again with {withheld} withheld");
                    return Ok(());
                }
            }
            _ => {}
        }
        narrate!(Allocate, "it gives up, since the machine has {failure}");
        Err(failure)
    }

    /// Once all the wanted registers are withheld, integer ones may still help: a value can wait in one meanwhile.
    fn candidates_to_withhold(self, wanted: RegisterSet, selector: Selector) -> RegisterSet {
        let candidates = wanted - self.withheld();
        if !candidates.is_empty() {
            return candidates;
        }
        selector.abilities.catalog.banks[Catalog::INTEGERS].allocatable - self.withheld()
    }

    pub(super) fn withheld(self) -> RegisterSet {
        self.forbidden | self.for_moves
    }
}

/// The `count` candidates that are best to withhold. The worst are scarce ones, which operands would take back. Then
/// come those that calls fill with arguments and results, and then the preserved ones, which would have to be saved.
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

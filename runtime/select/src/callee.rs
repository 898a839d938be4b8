//! Chooses the register that holds the address of a callee.
//!
//! If the ABI names one, that is used. Otherwise it is the first temporary that the call's form can read and that
//! passes no argument. Selection and allocation both ask here, so that they agree.

use crate::Selector;
use crate::tuning::EPILOGUE_SCRATCH;
use mdl_core::plan::{Catalog, Transfer};
use mdl_core::{Register, RegisterSet};

impl Selector<'_> {
    /// The temporary register through which an indirect call goes.
    pub fn indirect_call_register(self) -> Option<Register> {
        let call = self.abilities.catalog.call_register?;
        match self.machine.abi.callee {
            _ if call.goes_through_link() => Some(self.machine.abi.link),
            Some(fixed) => Some(fixed),
            None => (self.targets_of(call)? & self.unused_by_calls()).first(),
        }
    }

    /// The temporary register through which a tail call jumps.
    pub fn tail_call_register(self) -> Option<Register> {
        let targets = self.targets_of(self.abilities.catalog.jump_register?)?;
        match self.machine.abi.callee {
            Some(fixed) if targets.contains(fixed) => Some(fixed),
            _ => (targets & self.unused_by_tail_calls()).first(),
        }
    }

    /// A register reaches any callee, so it is used where a jump's label is shorter than a call's.
    pub(crate) fn prefers_register_for_tail_calls(self) -> bool {
        let label_of =
            |transfer: Transfer| self.machine.forms[transfer.form].operands[usize::from(transfer.target)].kind;
        let catalog = &self.abilities.catalog;
        let jumps_as_it_calls =
            self.machine.abi.callee.is_none() && catalog.jump.map(label_of) == catalog.call.map(label_of);
        self.can_spare_tail_call_register() && !jumps_as_it_calls
    }

    /// That register is taken throughout the epilogue, which a small machine cannot afford.
    pub(crate) fn can_spare_tail_call_register(self) -> bool {
        self.tail_call_register().is_some() && self.unused_by_tail_calls().len() > EPILOGUE_SCRATCH
    }

    /// The registers through which the form of a jump or a call can go.
    fn targets_of(self, transfer: Transfer) -> Option<RegisterSet> {
        let class = self.machine.forms[transfer.form].class_of(transfer.target)?;
        Some(self.machine.classes[class].registers)
    }

    /// The temporaries that pass no argument.
    fn unused_by_calls(self) -> RegisterSet {
        let abi = &self.machine.abi;
        let integers = self.abilities.catalog.banks[Catalog::INTEGERS].allocatable;
        integers - abi.preserved - abi.arguments.iter().copied().collect()
    }

    /// A tail call hands on the link too.
    fn unused_by_tail_calls(self) -> RegisterSet {
        let mut unused = self.unused_by_calls();
        unused.remove(self.machine.abi.link);
        unused
    }
}

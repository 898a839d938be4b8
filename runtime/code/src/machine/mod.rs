//! A machine, as schedulers see it.
//!
//! [`MachineModel`] is the handle that they pass round. Questions that are asked once for an operation are answered
//! from tables. Those that are asked for each pair of operations, or for each cycle that is tried, go to
//! [`Hardware`], which `machine!` generates and the loader interprets.

mod hardware;
mod variants;

#[cfg(feature = "interpret")]
pub use hardware::InterpretedHardware;
pub use hardware::{Hardware, InnerLoops};
pub use variants::{RegisterGuard, admits, forwarded_operands};

use crate::bounds::UnitGroups;
use mdl_core::plan::{Catalog, FormTiming, OperandRef, Timing};
use mdl_core::{Description, Form, FormId, RegisterSet};
use std::sync::OnceLock;
use variants::Variants;

/// What follows from a description, and is kept for as long as its back end.
pub struct MachineTables {
    timing: Timing,
    groups: UnitGroups,
    /// Derived when first needed, which most functions never do.
    variants: OnceLock<Variants>,
}

impl MachineTables {
    pub fn derive(description: &Description) -> MachineTables {
        MachineTables {
            timing: Timing::derive(description),
            groups: UnitGroups::derive(description),
            variants: OnceLock::new(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct MachineModel<'a> {
    pub description: &'a Description,
    pub catalog: &'a Catalog,
    pub timing: &'a Timing,
    pub hardware: &'a dyn InnerLoops,
    tables: &'a MachineTables,
}

impl<'a> MachineModel<'a> {
    pub fn new(
        description: &'a Description,
        catalog: &'a Catalog,
        tables: &'a MachineTables,
        hardware: &'a dyn InnerLoops,
    ) -> Self {
        MachineModel { description, catalog, timing: &tables.timing, hardware, tables }
    }

    #[inline]
    pub fn form(&self, form: FormId) -> &'a Form {
        &self.description.forms[form]
    }

    #[inline]
    pub fn timing_of(&self, form: FormId) -> &'a FormTiming {
        &self.timing.forms[form]
    }

    pub fn groups(&self) -> &'a UnitGroups {
        &self.tables.groups
    }

    /// The operand of `form` that takes its result number `output`.
    #[inline]
    pub fn output(&self, form: FormId, output: usize) -> OperandRef {
        OperandRef::new(form, self.form(form).outputs[output])
    }

    /// The cycles from an operation that writes an operand to the first in which another can issue and read it.
    #[inline]
    pub fn latency(&self, write: OperandRef, read: OperandRef) -> u32 {
        self.hardware.latency(write, read)
    }
}

/// Whether more operands are confined to some set of registers than it has members. `choices` has, for each operand,
/// the registers that it can take.
pub fn outnumber_registers(choices: &[RegisterSet]) -> bool {
    let confined_to = |set: RegisterSet| choices.iter().filter(|&&other| (other - set).is_empty()).count();
    choices.iter().any(|&set| set.len() < confined_to(set))
}

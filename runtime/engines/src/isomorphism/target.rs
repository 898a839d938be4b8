//! The machine, as the runs of one function may use it.

use super::base::BaseGraph;
use super::lift::OperationVertex;
use crate::context::Context;
use mdl_code::MachineModel;
use mdl_core::plan::FormTiming;
use mdl_core::{Description, Form, Register, RegisterSet};
use mdl_ir::Function;

#[derive(Clone, Copy)]
pub(super) struct MatchTarget<'a> {
    pub context: Context<'a>,
    pub base: &'a BaseGraph,
    /// The registers that a match may hand out.
    pub allocatable: &'a RegisterSet,
    /// The register from which spill slots are addressed.
    pub frame_base: Register,
}

impl<'a> MatchTarget<'a> {
    pub fn new(function: &Function, base: &'a BaseGraph, allocatable: &'a RegisterSet, context: Context<'a>) -> Self {
        MatchTarget { context, base, allocatable, frame_base: frame_base(function, context.model) }
    }

    pub fn model(self) -> MachineModel<'a> {
        self.context.model
    }

    pub fn machine(self) -> &'a Description {
        self.context.model.description
    }

    pub fn form(self, operation: &OperationVertex) -> &'a Form {
        self.context.model.form(operation.form())
    }

    pub fn timing(self, operation: &OperationVertex) -> &'a FormTiming {
        self.context.model.timing_of(operation.form())
    }
}

pub(super) fn allocatable(function: &Function, model: MachineModel) -> RegisterSet {
    let mut registers = model.catalog.banks.iter().fold(RegisterSet::default(), |all, bank| all | bank.allocatable);
    registers.remove(frame_base(function, model));
    registers
}

fn frame_base(function: &Function, model: MachineModel) -> Register {
    function.frame.map_or(model.description.abi.stack_pointer, |frame| frame.base)
}

//! A run's operations over operands in place of registers.

use super::Target;
use index_vec::{IndexVec, index_vec};
use mdl_code::registers::effects::variables;
use mdl_code::registers::{Run, RunExit, RunStep};
use mdl_core::{MAX_OPERANDS, Register, RegisterSet};

mdl_core::index!(pub(super) OperationId: u32);
mdl_core::index!(pub(super) OperandId: u32);

#[derive(Clone)]
pub(super) struct Operation {
    pub step: RunStep,
    /// For each field that names a register which can change.
    pub operands: [Option<OperandId>; MAX_OPERANDS],
}

/// A value, with those that tied and guarded writes make of it in the same register.
#[derive(Clone, Copy, Default)]
pub(super) struct Operand {
    /// Its register, where the match has no choice.
    pub fixed: Option<Register>,
    pub is_live_in: bool,
    pub is_live_out: bool,
}

#[derive(Clone)]
pub(super) struct Block {
    /// In a correct order. Only the last may jump.
    pub operations: IndexVec<OperationId, Operation>,
    pub operands: IndexVec<OperandId, Operand>,
    /// The registers that operands may take: all but those whose values pass through untouched.
    pub usable: RegisterSet,
}

impl Operation {
    /// Those of `fields` that have operands.
    pub fn named<'a>(&'a self, fields: &'a [u8]) -> impl Iterator<Item = (u8, OperandId)> + 'a {
        fields.iter().filter_map(|&field| Some((field, self.operands[field as usize]?)))
    }

    pub fn touches(&self) -> impl Iterator<Item = (u8, OperandId)> {
        (0..).zip(self.operands).filter_map(|(field, operand)| Some((field, operand?)))
    }
}

impl Block {
    /// Forgets the register of each value that begins and ends in the run.
    pub fn lift(run: &Run, live_out: RegisterSet, target: Target) -> Block {
        let machine = target.machine();
        let mut block = Block { operations: IndexVec::new(), operands: IndexVec::new(), usable: *target.allocatable };
        let mut current: IndexVec<Register, Option<OperandId>> = index_vec![None; machine.registers.len()];
        for step in &run.steps {
            let form = &machine.forms[step.operation.form];

            let mut operands = [None; MAX_OPERANDS];
            for (field, register) in variables(&step.operation, &form.inputs, machine) {
                let live_in = Operand { fixed: Some(register), is_live_in: true, is_live_out: false };
                operands[field as usize] = Some(*current[register].get_or_insert_with(|| block.operands.push(live_in)));
            }
            for (field, register) in variables(&step.operation, &form.outputs, machine) {
                let operand = operands[field as usize].get_or_insert_with(|| block.operands.push(Operand::default()));
                current[register] = Some(*operand);
            }
            let is_convention = form.jump().is_some() && matches!(run.exit, RunExit::Call | RunExit::Return);
            for (field, register) in variables(&step.operation, form.inputs.iter().chain(&form.outputs), machine) {
                let is_fixed = is_convention
                    || !target.allocatable.contains(register)
                    || target.base.reached_by(form, field).len() == 1
                    || form.pairs.iter().any(|halves| halves.contains(&field));
                if let Some(operand) = operands[field as usize].filter(|_| is_fixed) {
                    block.operands[operand].fixed = Some(register);
                }
            }
            block.operations.push(Operation { step: step.clone(), operands });
        }
        for (register, &last) in current.iter_enumerated() {
            if live_out.contains(register) || !target.allocatable.contains(register) {
                match last.map(|last| &mut block.operands[last]) {
                    Some(operand) => (operand.fixed, operand.is_live_out) = (Some(register), true),
                    None => block.usable.remove(register),
                }
            }
        }
        block
    }

    /// For each operand, the registers that have a connection to every operation that touches it.
    pub fn domains(&self, target: Target) -> IndexVec<OperandId, RegisterSet> {
        let whole = |operand: &Operand| operand.fixed.map_or(self.usable, |register| [register].into_iter().collect());
        let mut domains: IndexVec<OperandId, RegisterSet> = self.operands.iter().map(whole).collect();
        for operation in &self.operations {
            for (field, operand) in operation.touches() {
                domains[operand] = domains[operand] & target.base.reached_by(target.form(operation), field);
            }
        }
        domains
    }
}

//! Turns a run on real registers back into operation and operand vertices.
//!
//! Each write starts a new operand, and a read names the operand that its register holds then:
//!
//! ```text
//! r3 = r1 + r2              v2 = v0 + v1        v0 and v1 are live-in, so they are fixed to r1 and r2.
//! r3 = r3 * r3      =>      v3 = v2 * v2        v2 and v3 are free: the match chooses their registers.
//! r1 = r3 - r1              v4 = v3 - v0        v4 is live-out, so it is fixed to r1.
//! ```
//!
//! The paper uses "operand" for such a vertex. So this engine calls the numbered operands of a form its *fields*.

use super::target::MatchTarget;
use index_vec::{IndexVec, index_vec};
use mdl_code::dependences::TaskId;
use mdl_code::registers::effects::variables;
use mdl_code::registers::{Run, RunStep};
use mdl_core::{FormId, MAX_OPERANDS, Register, RegisterSet};

mdl_core::index!(pub(super) OperandId: u32);

#[derive(Clone)]
pub(super) struct OperationVertex {
    pub step: RunStep,
    /// The operand in each field that names a register, unless that register is a constant.
    pub operands: [Option<OperandId>; MAX_OPERANDS],
}

/// A value. A tied or guarded write must stay in the register that it reads, so it continues the same operand.
#[derive(Clone, Copy, Default)]
pub(super) struct OperandVertex {
    /// Its register, where the match has no choice. An operand without one is *free*.
    pub fixed: Option<Register>,
    pub is_live_in: bool,
    pub is_live_out: bool,
}

#[derive(Clone)]
pub(super) struct LiftedRun {
    /// In a correct order. Only the last may jump.
    pub operations: IndexVec<TaskId, OperationVertex>,
    pub operands: IndexVec<OperandId, OperandVertex>,
    /// The registers that free operands may take: the allocatable ones, but for those whose values pass through
    /// untouched.
    pub usable: RegisterSet,
}

/// The operand that each register holds at some point of a run.
type HeldOperands = IndexVec<Register, Option<OperandId>>;

impl OperationVertex {
    pub fn form(&self) -> FormId {
        self.step.operation.form
    }

    /// Those of `fields` that have an operand, each with it.
    pub fn named<'a>(&'a self, fields: &'a [u8]) -> impl Iterator<Item = (u8, OperandId)> + 'a {
        fields.iter().filter_map(|&field| Some((field, self.operands[usize::from(field)]?)))
    }

    /// Every field that has an operand, with it, whether it is read or written.
    pub fn touches(&self) -> impl Iterator<Item = (u8, OperandId)> {
        (0..).zip(self.operands).filter_map(|(field, operand)| Some((field, operand?)))
    }
}

impl LiftedRun {
    /// Forgets the register of each value that begins and ends in the run.
    pub fn lift(run: &Run, live_out: RegisterSet, target: MatchTarget) -> LiftedRun {
        let mut lifted =
            LiftedRun { operations: IndexVec::new(), operands: IndexVec::new(), usable: *target.allocatable };
        let mut held: HeldOperands = index_vec![None; target.machine().registers.len()];
        for step in &run.steps {
            let operation = lifted.name_operands(step, &mut held, target);
            lifted.fix_operands(&operation, run, target);
            lifted.operations.push(operation);
        }
        for (register, &last) in held.iter_enumerated() {
            let outlives_run = live_out.contains(register) || !target.allocatable.contains(register);
            if !outlives_run {
                continue;
            }
            match last {
                Some(operand) => {
                    lifted.operands[operand].fixed = Some(register);
                    lifted.operands[operand].is_live_out = true;
                }
                None => lifted.usable.remove(register),
            }
        }
        lifted
    }

    fn name_operands(&mut self, step: &RunStep, held: &mut HeldOperands, target: MatchTarget) -> OperationVertex {
        let machine = target.machine();
        let form = &machine.forms[step.operation.form];
        let mut operands = [None; MAX_OPERANDS];
        for (field, register) in variables(&step.operation, &form.inputs, machine) {
            if held[register].is_none() {
                let live_in = OperandVertex { fixed: Some(register), is_live_in: true, is_live_out: false };
                held[register] = Some(self.operands.push(live_in));
            }
            operands[usize::from(field)] = held[register];
        }
        for (field, register) in variables(&step.operation, &form.outputs, machine) {
            let operand = &mut operands[usize::from(field)];
            if operand.is_none() {
                *operand = Some(self.operands.push(OperandVertex::default()));
            }
            held[register] = *operand;
        }
        OperationVertex { step: step.clone(), operands }
    }

    /// Keeps the allocator's register where the calling convention, the form or a register pair asks for it.
    fn fix_operands(&mut self, operation: &OperationVertex, run: &Run, target: MatchTarget) {
        let form = target.form(operation);
        let is_call_or_return = form.jump().is_some() && run.leaves_function();
        let fields = form.inputs.iter().chain(&form.outputs);
        for (field, register) in variables(&operation.step.operation, fields, target.machine()) {
            let is_fixed = is_call_or_return
                || !target.allocatable.contains(register)
                || target.base.reached_by(form, field).len() == 1
                || form.pairs.iter().any(|halves| halves.contains(&field));
            if is_fixed {
                let operand = operation.operands[usize::from(field)].expect("each variable register has an operand");
                self.operands[operand].fixed = Some(register);
            }
        }
    }

    /// For each operand, the registers that have a connection to every operation that touches it.
    pub fn domains(&self, target: MatchTarget) -> IndexVec<OperandId, RegisterSet> {
        let widest = |operand: &OperandVertex| match operand.fixed {
            Some(register) => RegisterSet::from_iter([register]),
            None => self.usable,
        };
        let mut domains: IndexVec<OperandId, RegisterSet> = self.operands.iter().map(widest).collect();
        for operation in &self.operations {
            for (field, operand) in operation.touches() {
                domains[operand] = domains[operand] & target.base.reached_by(target.form(operation), field);
            }
        }
        domains
    }
}

//! Finds the control registers: those that hold the machine's state, and never a value of C.
//!
//! They are the reserved registers, and the files that compiled code has no use for. A file is of use if values are
//! computed in it or from it, or if it takes a by-product of some other work, such as the carry of an addition. So
//! `csr0 = a`, `csr0 = csr0 | a` and `d = csr0` leave `csr` a control file, and `acc0 = acc0 + a * b` does not.

use crate::{Action, Description, Effect, Expr, FileId, Form, Op, RegisterSet};

/// Sets [`Description::control`], and marks the operands that can name only those registers.
pub(super) fn mark_control_registers(machine: &mut Description) {
    let mut control = machine.abi.reserved;
    for (id, file) in machine.files.iter_enumerated() {
        if is_control_file(machine, id) {
            control = control | file.registers;
        }
    }
    let constants = machine.registers.indices().filter(|&register| machine.registers[register].constant.is_some());
    machine.control = control - constants.collect();
    for form in &mut machine.forms {
        for at in 0..form.operands.len() {
            let registers = form.class_of(at as u8).map(|class| machine.classes[class].registers);
            form.operands[at].is_control = registers.is_some_and(|registers| (registers - machine.control).is_empty());
        }
    }
}

fn is_control_file(machine: &Description, file: FileId) -> bool {
    let abi = &machine.abi;
    let passing: RegisterSet = abi.float_arguments.iter().chain(&abi.float_results).copied().collect();
    let has_role = !((passing | abi.preserved) & machine.files[file].registers).is_empty();
    if file == machine.integer_file() || has_role {
        return false;
    }
    if !machine.can_hold_values(file) {
        return true;
    }
    if machine.files[file].width().is_vector() {
        return false;
    }
    let uses = || machine.forms.iter().map(|form| Use { machine, form, file });
    let is_written = uses().any(|usage| usage.form.effects.iter().any(|effect| usage.writes_file(effect)));
    let is_read = uses().any(|usage| usage.form.effects.iter().any(|effect| usage.reads_file(effect)));
    let is_computed_with = is_written && is_read && !uses().all(Use::only_transfers);
    !is_computed_with && !uses().any(Use::writes_as_by_product)
}

/// What one form does with one file.
#[derive(Clone, Copy)]
struct Use<'a> {
    machine: &'a Description,
    form: &'a Form,
    file: FileId,
}

impl Use<'_> {
    fn is_in_file(self, operand: u8) -> bool {
        self.form.class_of(operand).is_some_and(|class| self.machine.classes[class].file == self.file)
    }

    fn mentions_file(self, expression: &Expr) -> bool {
        expression.any(|part| matches!(*part, Expr::Operand(operand) if self.is_in_file(operand)))
    }

    fn reads_file(self, effect: &Effect) -> bool {
        effect.expressions().any(|expression| self.mentions_file(expression))
    }

    fn writes_file(self, effect: &Effect) -> bool {
        matches!(effect.action, Action::Write { operand, .. } if self.is_in_file(operand))
    }

    fn touches_file(self, effect: &Effect) -> bool {
        self.writes_file(effect) || self.reads_file(effect)
    }

    /// A jump with such a by-product is never selected, so it does not count.
    fn writes_as_by_product(self) -> bool {
        let effects = &self.form.effects;
        let does_other_work = !effects.iter().all(|effect| self.touches_file(effect));
        self.form.jump().is_none() && does_other_work && effects.iter().any(|effect| self.writes_file(effect))
    }

    /// Whether all that it does with the file is to set bits there, and to copy bits out.
    fn only_transfers(self) -> bool {
        self.form.effects.iter().filter(|effect| self.touches_file(effect)).all(|effect| {
            let Action::Write { value, .. } = &effect.action else { return false };
            let is_guarded_by_file = effect.guard.as_ref().is_some_and(|guard| self.mentions_file(guard));
            let most_outside_inputs = usize::from(self.writes_file(effect));
            !is_guarded_by_file && only_moves_bits(value) && self.outside_inputs(value) <= most_outside_inputs
        })
    }

    /// How many registers of other files `value` reads.
    fn outside_inputs(self, value: &Expr) -> usize {
        let is_outside = |operand: u8| self.form.class_of(operand).is_some() && !self.is_in_file(operand);
        let is_read = |operand: u8| value.any(|part| *part == Expr::Operand(operand));
        self.form.inputs.iter().filter(|&&operand| is_outside(operand) && is_read(operand)).count()
    }
}

/// Whether `value` only masks, shifts, joins and tests bits, or counts by a constant.
fn only_moves_bits(value: &Expr) -> bool {
    !value.any(|part| match part {
        Expr::Operand(_) | Expr::Const(_) => false,
        Expr::Apply(opcode, inputs) => match opcode.op {
            Op::And | Op::Or | Op::Xor | Op::Shl | Op::ShrU | Op::ShrS | Op::Rotl => false,
            Op::Sext8 | Op::Sext16 | Op::Sext | Op::Zext | Op::Low | Op::High | Op::Pair => false,
            Op::Add | Op::Eq | Op::Ne => !matches!(inputs[1], Expr::Const(_)),
            _ => true,
        },
        Expr::Next | Expr::Pc | Expr::Relocate(..) => true,
    })
}

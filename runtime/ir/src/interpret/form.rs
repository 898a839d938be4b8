//! Executing a machine's form by its effects.

use super::Interpreter;
use super::memory::{Step, fault};
use crate::shape::jumps_to_label;
use crate::{Inst, Operand};
use mdl_core::pieces::{NO_PIECES, OperandPiece, PieceValues};
use mdl_core::{Action, Description, Expr, Form, FormId, Register};

/// What a form's expressions read.
struct Inputs<'a> {
    machine: &'a Description,
    form: &'a Form,
    operands: PieceValues,
    align: u32,
}

impl Interpreter<'_> {
    pub(super) fn form(&mut self, id: FormId, inst: &Inst) -> Step<()> {
        let machine = self.machine.expect("the verifier admits a form only with a machine");
        let form = &machine.forms[id];
        let align = inst.access.as_ref().map_or(1, |access| access.align);
        let mut inputs = Inputs { machine, form, operands: NO_PIECES, align: align.min(8) };
        let mut controls = Vec::new();
        for (operand, arg) in form.arguments().zip(&inst.args) {
            if form.is_control(operand) {
                let register = self.control_register(&inputs, operand, arg)?;
                controls.push((operand, register));
                let bits = self.control.get(&register).copied().unwrap_or(0);
                inputs.operands[usize::from(operand)] = machine.read_operand(form, operand, bits);
            } else {
                for (piece, bits) in self.pieces(arg)?.into_iter().enumerate() {
                    inputs.operands[OperandPiece { operand, piece }.number()] = bits;
                }
            }
        }
        // An output whose guard fails keeps the value of its tied input.
        let (mut outputs, mut stores, mut target) = (inputs.operands, Vec::new(), None);
        for effect in form.effects_in_pieces() {
            let evaluate = |expression| self.evaluate(expression, &inputs);
            if effect.guard.as_ref().map_or(Ok(1), evaluate)? == 0 {
                continue;
            }
            match &effect.action {
                Action::Write { operand, value } => outputs[usize::from(*operand)] = evaluate(value)?,
                Action::Store { opcode, address, value } => {
                    stores.extend(opcode.access_bytes().zip(Some((evaluate(address)?, evaluate(value)?))));
                }
                Action::Jump { target: address } => target = Some(evaluate(address)?),
            }
        }
        for (bytes, (address, value)) in stores {
            self.store(address as u32, bytes, inputs.align, value)?;
        }
        for (operand, register) in controls.into_iter().filter(|(operand, _)| form.outputs.contains(operand)) {
            let filling = form.class_of(operand).map_or(0, |class| machine.filling(class));
            self.control.insert(register, outputs[usize::from(operand)] | filling);
        }
        for (operand, &result) in form.results().zip(&inst.results) {
            let pieces = OperandPiece::each(operand, machine.operand_width(form, operand));
            self.set_pieces(result, pieces.map(|own| outputs[own.number()]).collect());
        }
        match (form.jump(), target) {
            (None, _) => Ok(()),
            (Some(jump), Some(address)) if jump.guard.is_none() && !jumps_to_label(form) => {
                self.jump_to(address as u32)
            }
            // A label is only a placeholder here, even in a register, so the edges say where it leads.
            (Some(_), _) => self.take_edge(usize::from(target.is_none())),
        }
    }

    /// Before selection the argument is the register's number.
    fn control_register(&self, Inputs { machine, form, .. }: &Inputs, operand: u8, arg: &Operand) -> Step<Register> {
        if let Operand::Register(register) = *arg {
            return Ok(register);
        }
        let number = self.read(arg)?;
        match machine.register_numbered(form, operand, number) {
            Some(register) => Ok(register),
            None => fault(format!("`{}` has no register number {number}", form.name)),
        }
    }

    fn evaluate(&self, expression: &Expr, inputs: &Inputs) -> Step<u64> {
        match expression {
            Expr::Operand(index) => Ok(inputs.operands[usize::from(*index)]),
            Expr::Const(bits) => Ok(*bits),
            Expr::Apply(opcode, parts) => {
                let mut values = [0; 3];
                for (value, part) in values.iter_mut().zip(parts) {
                    *value = self.evaluate(part, inputs)?;
                }
                if let Some(bytes) = opcode.access_bytes() {
                    let loaded = self.load(values[0] as u32, bytes, inputs.align);
                    values[0] = if inputs.form.dismissible { loaded.unwrap_or(0) } else { loaded? };
                }
                Ok(inputs.machine.nans.apply(*opcode, values))
            }
            Expr::Next | Expr::Pc | Expr::Relocate(..) => {
                fault(format!("`{}` needs the address of code, which only a schedule has", inputs.form.name))
            }
        }
    }
}

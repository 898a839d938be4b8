//! Executing a machine's form by its effects.

use super::Interpreter;
use super::memory::{Step, fault};
use crate::Inst;
use crate::shape::jumps_to_label;
use mdl_core::{Action, Expr, Form, FormId, MAX_OPERANDS, eval};

/// What a form's expressions read.
struct Inputs<'a> {
    form: &'a Form,
    operands: [u64; MAX_OPERANDS],
    align: u32,
}

impl Interpreter<'_> {
    pub(super) fn form(&mut self, id: FormId, inst: &Inst) -> Step<()> {
        let form = &self.machine.expect("the verifier admits a form only with a machine").forms[id];
        let align = inst.access.as_ref().map_or(1, |access| access.align);
        let mut inputs = Inputs { form, operands: [0; MAX_OPERANDS], align };
        for (&operand, arg) in form.inputs.iter().zip(&inst.args) {
            inputs.operands[usize::from(operand)] = self.read(arg)?;
        }
        // An output whose guard fails keeps the value of its tied input.
        let (mut outputs, mut store, mut target) = (inputs.operands, None, None);
        for effect in &form.effects {
            let evaluate = |expression| self.evaluate(expression, &inputs);
            if effect.guard.as_ref().map_or(Ok(1), evaluate)? == 0 {
                continue;
            }
            match &effect.action {
                Action::Write { operand, value } => outputs[usize::from(*operand)] = evaluate(value)?,
                Action::Store { opcode, address, value } => {
                    store = opcode.access_bytes().zip(Some((evaluate(address)?, evaluate(value)?)));
                }
                Action::Jump { target: address } => target = Some(evaluate(address)?),
            }
        }
        if let Some((bytes, (address, value))) = store {
            self.memory.store(address as u32, bytes, align, value)?;
        }
        for (&operand, &result) in form.outputs.iter().zip(&inst.results) {
            self.set(result, outputs[usize::from(operand)]);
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
                    let loaded = self.memory.load(values[0] as u32, bytes, inputs.align);
                    values[0] = if inputs.form.dismissible { loaded.unwrap_or(0) } else { loaded? };
                }
                Ok(eval::apply_to(*opcode, values))
            }
            Expr::Next | Expr::Relocate(..) => {
                fault(format!("`{}` needs the address of code, which only a schedule has", inputs.form.name))
            }
        }
    }
}

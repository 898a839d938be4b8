//! Selects an operation that the program calls by name.
//!
//! The program has chosen the operation, so no pattern is matched and no rule applies. What is left is to choose among
//! its forms. If `mac` has one form with a register and one with an immediate of 8 bits, a call with the constant 5
//! takes the second, and a call with 500 takes the first and puts the constant in a register.

use super::plan::{ArgumentNeeds, FunctionPlanner, InstPlan};
use crate::sets::arbitrary_bits;
use mdl_core::plan::BankId;
use mdl_core::{FileId, Form, FormId, OperandKind, Register, Width};
use mdl_ir::{Inst, Kind, Operand};

fn register_input_count(form: &Form) -> usize {
    form.inputs.iter().filter(|&&input| form.class_of(input).is_some()).count()
}

impl FunctionPlanner<'_> {
    /// Takes the smallest of the operation's forms that can hold the arguments, with immediates where they fit.
    pub(super) fn plan_named_operation(&mut self, first_form: FormId, inst: &Inst) -> Option<InstPlan> {
        let forms = &self.selector.machine.forms;
        let named = &forms[first_form];
        let candidates = forms
            .iter_enumerated()
            .filter(|(_, form)| self.stands_for(form, named) && self.takes_arguments(form, inst));
        let (id, form) = candidates.min_by_key(|(_, form)| (form.bytes, register_input_count(form)))?;

        for (&result, output) in inst.results.iter().zip(form.results()) {
            let bank = self.value_bank(form, output)?;
            if self.catalog().banks[bank].is_flag {
                self.known_bits.0[result] = arbitrary_bits(Width::W32, true);
            }
            self.give(result, bank);
        }
        let mut selected = Inst { kind: Kind::Form(id), ..inst.clone() };
        let mut needs = ArgumentNeeds::new();
        for (operand, arg) in form.arguments().zip(&mut selected.args) {
            if form.is_control(operand) {
                *arg = Operand::Register(self.control_register(form, operand, *arg)?);
            }
            needs.push(self.value_bank(form, operand).map(|bank| self.need(*arg, bank)));
        }
        Some(InstPlan::Replace(Box::new(selected), needs))
    }

    /// Whether `form` is of the operation `named`, and does the same with the same arguments.
    fn stands_for(&self, form: &Form, named: &Form) -> bool {
        form.name == named.name
            && form.effects.len() == named.effects.len()
            && form.effects.iter().zip(&named.effects).all(|(effect, wanted)| effect.is_like(wanted))
            && form.pairs == named.pairs
            && form.arguments().eq(named.arguments())
            && form.arguments().all(|operand| self.control_file(form, operand) == self.control_file(named, operand))
            && form.results().all(|output| self.value_bank(form, output) == self.value_bank(named, output))
    }

    fn takes_arguments(&self, form: &Form, inst: &Inst) -> bool {
        form.arguments().zip(&inst.args).all(|(operand, &arg)| self.takes_argument(form, operand, arg))
    }

    fn takes_argument(&self, form: &Form, operand: u8, arg: Operand) -> bool {
        let described = &form.operands[usize::from(operand)];
        // Only a scheduler knows whether an operand can be forwarded.
        if described.forwarded.is_some() {
            return false;
        }
        if described.is_control {
            return self.control_register(form, operand, arg).is_some();
        }
        match described.kind {
            OperandKind::Immediate(range) => arg.constant().is_some_and(|word| range.contains(word as u32)),
            OperandKind::Register(_) | OperandKind::Label(_) => self.value_bank(form, operand).is_some(),
        }
    }

    /// The bank of an operand that holds a value.
    fn value_bank(&self, form: &Form, operand: u8) -> Option<BankId> {
        if form.is_control(operand) {
            return None;
        }
        let bank = self.catalog().bank_of[form.class_of(operand)?]?;
        if self.selector.abilities.is_usable(bank) { Some(bank) } else { None }
    }

    /// The file of an operand that names a control register.
    fn control_file(&self, form: &Form, operand: u8) -> Option<FileId> {
        if !form.is_control(operand) {
            return None;
        }
        Some(self.selector.machine.classes[form.class_of(operand)?].file)
    }

    /// The control register that the program names by its number in its file.
    fn control_register(&self, form: &Form, operand: u8, number: Operand) -> Option<Register> {
        self.selector.machine.register_numbered(form, operand, number.constant()?)
    }
}

//! Selects an operation that the program calls by name.

use super::{Need, Selection, Step};
use mdl_core::plan::BankId;
use mdl_core::{Form, FormId, OperandKind, Register, Width};
use mdl_ir::bits::Bits;
use mdl_ir::{Inst, Kind, Operand};
use smallvec::SmallVec;

impl Selection<'_> {
    /// Takes the smallest of the operation's forms that can hold the arguments, with immediates where they fit.
    pub(super) fn intrinsic(&mut self, first: FormId, inst: &Inst) -> Option<Step> {
        let machine = self.selector.machine;
        let named = &machine.forms[first];
        let takes_arguments =
            |form: &Form| form.arguments().zip(&inst.args).all(|(operand, &arg)| self.takes(form, operand, arg));
        let candidates =
            machine.forms.iter_enumerated().filter(|(_, form)| self.stands_for(form, named) && takes_arguments(form));
        let registers = |form: &Form| form.inputs.iter().filter(|&&input| form.class_of(input).is_some()).count();
        let (id, form) = candidates.min_by_key(|(_, form)| (form.bytes, registers(form)))?;

        for (&result, output) in inst.results.iter().zip(form.results()) {
            let bank = self.value_bank(form, output)?;
            if self.selector.abilities.catalog.banks[bank].is_flag {
                self.known.0[result] = Bits::of_const(1, Width::W32);
            }
            self.give(result, bank);
        }
        let mut selected = Inst { kind: Kind::Form(id), ..inst.clone() };
        let mut needs: SmallVec<[Need; 2]> = SmallVec::new();
        for (operand, arg) in form.arguments().zip(&mut selected.args) {
            if form.is_control(operand) {
                *arg = Operand::Register(self.control_register(form, operand, *arg)?);
            }
            needs.push(self.value_bank(form, operand).map(|bank| self.need(*arg, bank)));
        }
        Some(Step::Keep(Some(Box::new(selected)), needs))
    }

    /// Whether `form` is of the operation `named`, and does the same with the same arguments.
    fn stands_for(&self, form: &Form, named: &Form) -> bool {
        let classes = &self.selector.machine.classes;
        let control_file = |form: &Form, operand: u8| {
            form.class_of(operand).filter(|_| form.is_control(operand)).map(|class| classes[class].file)
        };
        form.name == named.name
            && form.effects.len() == named.effects.len()
            && form.effects.iter().zip(&named.effects).all(|(own, wanted)| own.is_like(wanted))
            && form.pairs == named.pairs
            && form.arguments().eq(named.arguments())
            && form.arguments().all(|operand| control_file(form, operand) == control_file(named, operand))
            && form.results().all(|output| self.value_bank(form, output) == self.value_bank(named, output))
    }

    fn takes(&self, form: &Form, operand: u8, arg: Operand) -> bool {
        let described = &form.operands[usize::from(operand)];
        match described.kind {
            _ if described.forwarded.is_some() => false,
            _ if described.is_control => self.control_register(form, operand, arg).is_some(),
            OperandKind::Immediate(range) => arg.constant().is_some_and(|word| range.contains(word as u32)),
            OperandKind::Register(_) | OperandKind::Label(_) => self.value_bank(form, operand).is_some(),
        }
    }

    /// The bank of an operand that holds a value.
    fn value_bank(&self, form: &Form, operand: u8) -> Option<BankId> {
        let abilities = self.selector.abilities;
        let class = form.class_of(operand).filter(|_| !form.is_control(operand))?;
        abilities.catalog.bank_of[class].filter(|&bank| abilities.is_usable(bank))
    }

    fn control_register(&self, form: &Form, operand: u8, number: Operand) -> Option<Register> {
        self.selector.machine.register_numbered(form, operand, number.constant()?)
    }
}

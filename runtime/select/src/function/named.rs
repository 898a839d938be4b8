//! Selects an operation that the program calls by name.

use super::{Need, Selection, Step};
use mdl_core::{Effect, Form, FormId, OperandKind, Width};
use mdl_ir::bits::Bits;
use mdl_ir::{Inst, Kind};
use smallvec::SmallVec;

impl Selection<'_> {
    /// Takes the smallest of the operation's forms that can hold the arguments, with immediates where they fit.
    pub(super) fn intrinsic(&mut self, first: FormId, inst: &Inst) -> Option<Step> {
        let (machine, abilities) = (self.selector.machine, self.selector.abilities);
        let bank_of = |form: &Form, operand: u8| {
            abilities.catalog.bank_of[form.class_of(operand)?].filter(|&bank| abilities.is_usable(bank))
        };
        let named = &machine.forms[first];
        let same_effect = |(a, b): (&Effect, &Effect)| (&a.guard, &a.action) == (&b.guard, &b.action);
        let takes = |form: &Form| {
            form.inputs.iter().zip(&inst.args).all(|(&input, arg)| match form.operands[input as usize] {
                ref operand if operand.forwarded.is_some() => false,
                mdl_core::FormOperand { kind: OperandKind::Immediate(range), .. } => {
                    arg.constant().is_some_and(|word| range.contains(word as u32))
                }
                _ => bank_of(form, input).is_some(),
            })
        };
        let candidates = machine.forms.iter_enumerated().filter(|(_, form)| {
            let is_same = form.name == named.name
                && form.effects.len() == named.effects.len()
                && form.effects.iter().zip(&named.effects).all(same_effect);
            is_same && form.outputs.iter().all(|&output| bank_of(form, output) == bank_of(named, output)) && takes(form)
        });
        let registers = |form: &Form| form.inputs.iter().filter(|&&input| form.class_of(input).is_some()).count();
        let (id, form) = candidates.min_by_key(|(_, form)| (form.bytes, registers(form)))?;
        for (&result, &output) in inst.results.iter().zip(&form.outputs) {
            let bank = bank_of(form, output)?;
            if abilities.catalog.banks[bank].is_flag {
                self.known.0[result] = Bits::of_const(1, Width::W32);
            }
            self.give(result, bank);
        }
        let needs =
            form.inputs.iter().zip(&inst.args).map(|(&input, &arg)| Some(self.need(arg, bank_of(form, input)?)));
        let needs: SmallVec<[Need; 2]> = needs.collect();
        Some(Step::Keep(Some(Box::new(Inst { kind: Kind::Form(id), ..inst.clone() })), needs))
    }
}

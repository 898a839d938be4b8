//! Turns the choices of a cover into operations.

use super::{Choice, Cover};
use crate::{Match, MutationSets, Selector, SetId};
use mdl_core::plan::{BankId, Pattern, Source};
use mdl_core::{FormId, Register, Width};
use mdl_ir::{Operand, Value};
use smallvec::SmallVec;

/// Takes the operations of a cover, inputs first.
pub(crate) trait Sink {
    fn known(&self, set: SetId, bank: BankId) -> Option<Value>;
    /// Returns the value of the pattern's result, which is `set` if one is given.
    fn emit(&mut self, set: Option<SetId>, pattern: &Pattern, args: SmallVec<[Operand; 3]>) -> Value;
}

impl Selector<'_> {
    /// The register that always holds the set's value.
    pub(crate) fn fixed_register(self, sets: &MutationSets, set: SetId) -> Option<Register> {
        match sets.sets[set].leaf? {
            Operand::Register(register) => Some(register),
            Operand::Const(value) if sets.sets[set].width == Width::W32 => self.abilities.register_holding(value),
            _ => None,
        }
    }

    /// The fixed register that the form can take for this input, in place of a value.
    pub(crate) fn stand_in(self, sets: &MutationSets, id: FormId, operand: u8, set: SetId) -> Option<Register> {
        let (register, form) = (self.fixed_register(sets, set)?, &self.machine.forms[id]);
        let is_accepted = self.abilities.catalog.accepted(self.machine, id, operand).contains(register);
        let is_plain = !form.outputs.contains(&operand) && !form.pairs.as_flattened().contains(&operand);
        (is_accepted && is_plain).then_some(register)
    }
}

impl Cover<'_> {
    pub(super) fn stand_in(&self, form: FormId, operand: u8, set: SetId) -> Option<Register> {
        self.selector.stand_in(&self.sets, form, operand, set)
    }

    /// The values that a match needs in registers.
    pub fn needs(&self, found: &Match) -> impl Iterator<Item = (SetId, BankId)> {
        let pattern = self.pattern(found);
        self.form(pattern.form).inputs.iter().zip(&pattern.sources).filter_map(move |(&operand, source)| {
            let (Source::Value(bank) | Source::Old(bank), set) = (*source, found.1[operand as usize]) else {
                return None;
            };
            (set != SetId::NONE && self.stand_in(pattern.form, operand, set).is_none()).then_some((set, bank))
        })
    }

    /// Emits what is still missing of the set's cover. `None` if there is no cover.
    pub fn realize(&self, set: SetId, bank: BankId, sink: &mut impl Sink) -> Option<Value> {
        if let Some(value) = sink.known(set, bank) {
            return Some(value);
        }
        match self.choice(set, bank)? {
            Choice::Given(value) => Some(value),
            Choice::SameAs(other) => self.realize(other, bank, sink),
            Choice::Form(found) => {
                let args = self.arguments(&found, sink)?;
                Some(sink.emit(Some(set), self.pattern(&found), args))
            }
        }
    }

    /// Emits a match's inputs, and returns them.
    pub fn arguments(&self, found: &Match, sink: &mut impl Sink) -> Option<SmallVec<[Operand; 3]>> {
        let pattern = self.pattern(found);
        let form = self.form(pattern.form);
        let mut args = SmallVec::new();
        for (&operand, &source) in form.inputs.iter().zip(&pattern.sources) {
            let set = found.1[operand as usize];
            args.push(match source {
                Source::ZeroImmediate => Operand::Const(0),
                Source::ZeroRegister(register) => Operand::Register(register),
                Source::Immediate => self.sets.sets[set].leaf?,
                Source::Fixed => Operand::Register(self.stand_in(pattern.form, operand, set)?),
                Source::Old(_) if set == SetId::NONE => Operand::Const(0),
                Source::Value(bank) | Source::Old(bank) => match self.stand_in(pattern.form, operand, set) {
                    Some(register) => Operand::Register(register),
                    None => {
                        let value = self.realize(set, bank, sink)?.into();
                        // No one register may suit two restricted operands, or be both halves of a pair.
                        let is_exclusive = if form.pairs.is_empty() {
                            !pattern.is_general && args.contains(&value)
                        } else {
                            form.pairs.iter().any(|pair| pair[1] == operand) && args.last() == Some(&value)
                        };
                        if is_exclusive { self.copy(value, bank, sink) } else { value }
                    }
                },
            });
        }
        Some(args)
    }

    fn copy(&self, value: Operand, bank: BankId, sink: &mut impl Sink) -> Operand {
        let Some(copy) = self.catalog.banks[bank].copy else { return value };
        let pattern = &self.catalog.patterns[copy];
        sink.emit(None, pattern, copy_arguments(pattern, value)).into()
    }
}

/// The inputs with which a copying pattern copies `value`.
pub fn copy_arguments(pattern: &Pattern, value: Operand) -> SmallVec<[Operand; 3]> {
    let argument = |source: &Source| match *source {
        Source::Value(_) | Source::Fixed | Source::Old(_) | Source::Immediate => value,
        Source::ZeroImmediate => Operand::Const(0),
        Source::ZeroRegister(register) => Operand::Register(register),
    };
    pattern.sources.iter().map(argument).collect()
}

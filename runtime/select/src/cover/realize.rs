//! Turns the choices of a cover into operations.
//!
//! To *realize* a set in a bank is to follow its choice, realize the inputs of the chosen form, and emit that. An
//! [`OperationSink`] takes the operations and says which sets it has already, so a whole function and a short
//! sequence of spill code are emitted by the same walk.
//!
//! A fixed register can *stand in* for a set that it always holds. With a zero register, `sub(0, a)` needs no
//! operation for the 0.

use super::{Cover, CoverChoice, SetInBank};
use crate::{Match, MutationSets, Selector, SetId};
use mdl_core::plan::{BankId, Pattern, Source};
use mdl_core::{FormId, Register, Width};
use mdl_ir::{Operand, Value};
use smallvec::SmallVec;

/// Takes the operations of a cover, inputs first.
pub(crate) trait OperationSink {
    /// The value that has the set in the bank already, if one can be read here.
    fn available(&self, set: SetId, bank: BankId) -> Option<Value>;
    /// Emits the pattern's form, and gives the value of its result. That is the value of `set`, if one is given.
    fn emit(&mut self, set: Option<SetId>, pattern: &Pattern, args: SmallVec<[Operand; 3]>) -> Value;
}

impl Selector<'_> {
    /// The register that always holds the set's value.
    #[inline]
    pub(crate) fn fixed_register(self, sets: &MutationSets, set: SetId) -> Option<Register> {
        match sets.leaf(set)? {
            Operand::Register(register) => Some(register),
            Operand::Const(value) if sets.width(set) == Width::W32 => self.abilities.register_holding(value),
            _ => None,
        }
    }

    /// The fixed register that the form can take for this input, in place of a value.
    pub(crate) fn stand_in(self, sets: &MutationSets, id: FormId, operand: u8, set: SetId) -> Option<Register> {
        let register = self.fixed_register(sets, set)?;
        let form = &self.machine.forms[id];
        let is_written = form.outputs.contains(&operand);
        let is_half_of_pair = form.pairs.as_flattened().contains(&operand);
        if is_written || is_half_of_pair {
            return None;
        }
        let accepted = self.abilities.catalog.accepted(self.machine, id, operand);
        if accepted.contains(register) { Some(register) } else { None }
    }
}

impl Cover<'_> {
    #[inline]
    pub fn stand_in(&self, form: FormId, operand: u8, set: SetId) -> Option<Register> {
        self.selector.stand_in(&self.sets, form, operand, set)
    }

    /// The values that a match needs in registers.
    pub fn register_inputs(&self, matched: &Match) -> impl Iterator<Item = SetInBank> {
        let pattern = self.pattern(matched);
        self.form(pattern.form).inputs.iter().zip(&pattern.sources).filter_map(move |(&operand, source)| {
            let (Source::Value(bank) | Source::Old(bank)) = *source else { return None };
            let set = matched.set_of(operand);
            // The old value of a guarded load is unbound if nothing reads it.
            if set == SetId::NONE || self.stand_in(pattern.form, operand, set).is_some() {
                return None;
            }
            Some(SetInBank { set, bank })
        })
    }

    /// Emits what is still missing of the set's cover, and gives its value. `None` if there is no cover.
    pub fn realize(&self, set: SetId, bank: BankId, sink: &mut impl OperationSink) -> Option<Value> {
        if let Some(value) = sink.available(set, bank) {
            return Some(value);
        }
        match self.choice(set, bank)? {
            CoverChoice::Given(value) => Some(value),
            CoverChoice::SameAs(other) => self.realize(other, bank, sink),
            CoverChoice::Form(matched) => {
                let args = self.realize_arguments(&matched, sink)?;
                Some(sink.emit(Some(set), self.pattern(&matched), args))
            }
        }
    }

    /// Emits what a match reads, and gives the arguments for its form.
    pub fn realize_arguments(&self, matched: &Match, sink: &mut impl OperationSink) -> Option<SmallVec<[Operand; 3]>> {
        let pattern = self.pattern(matched);
        let mut args: SmallVec<[Operand; 3]> = SmallVec::new();
        for (&operand, &source) in self.form(pattern.form).inputs.iter().zip(&pattern.sources) {
            let set = matched.set_of(operand);
            let arg = match source {
                Source::Number(number) => Operand::Const(number.into()),
                Source::ZeroRegister(register) => Operand::Register(register),
                Source::Immediate => self.sets.leaf(set).expect("an immediate matches only a constant"),
                Source::Fixed => Operand::Register(self.stand_in(pattern.form, operand, set)?),
                // A constant as the old value of a guarded write means that any value will do.
                Source::Old(_) if set == SetId::NONE => Operand::Const(0),
                Source::Value(bank) | Source::Old(bank) => match self.stand_in(pattern.form, operand, set) {
                    Some(register) => Operand::Register(register),
                    None => {
                        let value = self.realize(set, bank, sink)?.into();
                        let needs_copy = self.needs_own_register(pattern, operand, value, &args);
                        if needs_copy { self.copy(value, bank, sink) } else { value }
                    }
                },
            };
            args.push(arg);
        }
        Some(args)
    }

    /// Whether `operand` cannot share the register of `value` with one of the `earlier` arguments.
    fn needs_own_register(&self, pattern: &Pattern, operand: u8, value: Operand, earlier: &[Operand]) -> bool {
        let form = self.form(pattern.form);
        if form.pairs.is_empty() {
            // Two operands that each take only some registers may have none in common.
            !pattern.is_general && earlier.contains(&value)
        } else {
            // No register is both halves of a pair.
            let is_high_half = form.pairs.iter().any(|&[_, high]| high == operand);
            is_high_half && earlier.last() == Some(&value)
        }
    }

    /// A copy of `value`. In a bank that has no general copy, the value itself has to do.
    fn copy(&self, value: Operand, bank: BankId, sink: &mut impl OperationSink) -> Operand {
        let Some(copy) = self.catalog.banks[bank].copy else { return value };
        let pattern = &self.catalog.patterns[copy];
        sink.emit(None, pattern, copy_arguments(pattern, value)).into()
    }
}

/// The inputs with which a copying pattern copies `value`, such as `value, 0` for an addition.
pub fn copy_arguments(pattern: &Pattern, value: Operand) -> SmallVec<[Operand; 3]> {
    let argument = |source: &Source| match *source {
        Source::Value(_) | Source::Fixed | Source::Old(_) | Source::Immediate => value,
        Source::Number(number) => Operand::Const(number.into()),
        Source::ZeroRegister(register) => Operand::Register(register),
    };
    pattern.sources.iter().map(argument).collect()
}

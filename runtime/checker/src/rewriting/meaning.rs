//! Turns an instruction into terms that say what it computes and what else it does.
//!
//! The terms are its form's semantics with its arguments put in. Two instructions with different forms can then be
//! compared in a [`CongruenceClosure`], and no check needs to know a mnemonic:
//!
//! ```text
//! v2 = addi v1, 4      result: add(v1, 4)
//! sw v3, v1, 8         store guard: 1      address of 4 bytes: add(v1, 8)      stored value: v3
//! ```
//!
//! This is how the checker proves mutations, and recognises copies, spills and reloads however a machine spells them.
//! The instructions must have passed `shape`.

use super::congruence::{CongruenceClosure, TermId, TermNode};
use super::functions::FunctionPair;
use crate::forms::{argument_position, is_label, operand_width};
use mdl_core::{Action, Effect, Expr, Form, MAX_OPERANDS, Op, Width};
use mdl_ir::{Inst, Kind, Operand, Value};
use smallvec::{SmallVec, smallvec};

/// What is known of a value without looking at its definition.
pub struct KnownValue {
    /// The one value that stands for all that are known to equal it.
    pub representative: Value,
    pub is_boolean: bool,
}

/// One part of what an instruction does besides giving results. An effect without a guard has the guard 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aspect {
    LoadGuard,
    LoadAddress { bytes: u32 },
    StoreGuard,
    StoreAddress { bytes: u32 },
    StoredValue,
    JumpGuard,
    JumpTarget,
}

impl Aspect {
    /// What a message calls it.
    pub fn name(self) -> &'static str {
        match self {
            Aspect::LoadGuard | Aspect::StoreGuard => "guard",
            Aspect::LoadAddress { .. } | Aspect::StoreAddress { .. } => "address",
            Aspect::StoredValue => "stored value",
            Aspect::JumpGuard => "test",
            Aspect::JumpTarget => "target",
        }
    }
}

#[derive(Default)]
pub struct InstMeaning {
    /// The term of each result.
    pub results: SmallVec<[TermId; 2]>,
    /// Each aspect with its term, in the order of [`Aspect`].
    pub aspects: SmallVec<[(Aspect, TermId); 4]>,
}

/// Builds the terms of one small proof.
pub struct TermBuilder<'a> {
    pair: FunctionPair<'a>,
    knowledge: &'a dyn Fn(Value) -> KnownValue,
    pub terms: CongruenceClosure<'a>,
}

impl<'a> TermBuilder<'a> {
    pub fn new(pair: FunctionPair<'a>, knowledge: &'a dyn Fn(Value) -> KnownValue) -> TermBuilder<'a> {
        TermBuilder { pair, knowledge, terms: CongruenceClosure::new(pair.machine) }
    }

    pub fn value(&mut self, value: Value) -> TermId {
        let known = (self.knowledge)(value);
        let term = self.terms.add(TermNode::Value(known.representative));
        if known.is_boolean {
            self.terms.set_boolean(term);
        }
        term
    }

    pub fn operand(&mut self, operand: Operand, width: Width) -> TermId {
        let node = match operand {
            Operand::Value(value) => return self.value(value),
            Operand::Const(bits) => TermNode::Number(bits, width),
            Operand::Address(address) => TermNode::Address(address),
            Operand::Register(register) => match self.pair.machine.registers[register].constant {
                Some(bits) => TermNode::Number(bits & width.mask(), width),
                None => TermNode::Register(register),
            },
        };
        self.terms.add(node)
    }

    /// `operands` has a term for each operand of the form, or each variable of the rule, that `expression` is from.
    pub fn expression(&mut self, expression: &Expr, width: Width, operands: &[TermId]) -> TermId {
        match expression {
            Expr::Operand(operand) => operands[*operand as usize],
            Expr::Const(bits) => self.terms.add(TermNode::Number(*bits, width)),
            // No engine rewrites an instruction that has either.
            Expr::Next | Expr::Pc => self.terms.add(TermNode::Next),
            Expr::Apply(opcode, parts) => {
                let mut inputs: SmallVec<[TermId; 3]> = SmallVec::new();
                for (position, part) in parts.iter().enumerate() {
                    inputs.push(self.expression(part, opcode.input_width(position), operands));
                }
                self.terms.apply(*opcode, &inputs)
            }
            Expr::Relocate(part, whole) => {
                let whole = self.expression(whole, Width::W32, operands);
                self.terms.add(TermNode::Relocate(*part, whole))
            }
        }
    }

    /// The meaning of a form or an entry address. Other instructions have no semantics, and theirs is empty.
    pub fn inst(&mut self, inst: &Inst) -> InstMeaning {
        if let Some(form) = self.pair.form(inst) {
            return self.form(form, inst);
        }
        let Kind::EntryAddress(offset) = inst.kind else { return InstMeaning::default() };
        let stack = self.terms.add(TermNode::StackAtEntry);
        let offset = self.terms.word(offset as u32);
        let address = self.terms.apply(Op::Add.w32(), &[stack, offset]);
        InstMeaning { results: smallvec![address], aspects: SmallVec::new() }
    }

    fn form(&mut self, form: &Form, inst: &Inst) -> InstMeaning {
        // Labels keep this term, since their arguments are placeholders. So do operands that are only written.
        let mut operands = [self.terms.add(TermNode::Label); MAX_OPERANDS];
        for (&input, &arg) in form.inputs.iter().zip(&inst.args) {
            if !is_label(form, input) {
                operands[input as usize] = self.operand(arg, operand_width(self.pair.machine, form, input));
            }
        }
        let mut meaning = InstMeaning::default();
        for (&output, &result) in form.outputs.iter().zip(&inst.results) {
            meaning.results.push(self.result(form, inst, output, result, &operands));
        }
        for effect in &form.effects {
            self.add_aspects(effect, &operands, &mut meaning);
        }
        // A form may mention its one load in several effects.
        meaning.aspects.sort_unstable();
        meaning.aspects.dedup();
        meaning
    }

    /// The term of `result`, which `inst` gives in its form's `output`.
    fn result(&mut self, form: &Form, inst: &Inst, output: u8, result: Value, operands: &[TermId]) -> TermId {
        let Some(Effect { guard, action: Action::Write { value, .. }, .. }) = form.write_of(output) else {
            return self.unspecified(result);
        };
        let width = operand_width(self.pair.machine, form, output);
        let value = self.pair.machine.moved_whole(form, output, value).unwrap_or(value);
        let written = self.expression(value, width, operands);
        let Some(guard) = guard else { return written };

        let old_value = argument_position(form, output).map(|position| inst.args[position]);
        let kept = match old_value {
            // A constant as the old value of a guarded write means that any value will do.
            Some(Operand::Const(_)) | None => self.unspecified(result),
            Some(_) => operands[output as usize],
        };
        let condition = self.expression(guard, Width::W32, operands);
        self.terms.apply(Op::Select.at(width), &[condition, written, kept])
    }

    fn unspecified(&mut self, result: Value) -> TermId {
        let known = (self.knowledge)(result);
        self.terms.add(TermNode::Unspecified(known.representative))
    }

    fn add_aspects(&mut self, effect: &Effect, operands: &[TermId], meaning: &mut InstMeaning) {
        let always = Expr::Const(1);
        let guard = effect.guard.as_ref().unwrap_or(&always);
        let mut add = |aspect, expression: &Expr, width| {
            let term = self.expression(expression, width, operands);
            meaning.aspects.push((aspect, term));
        };
        for expression in effect.expressions() {
            // A load in the guard itself happens whether or not the guard holds.
            let load_guard = if std::ptr::eq(expression, guard) { &always } else { guard };
            expression.visit(&mut |part| {
                if let Expr::Apply(opcode, inputs) = part
                    && let Some(bytes) = opcode.access_bytes()
                {
                    add(Aspect::LoadGuard, load_guard, Width::W32);
                    add(Aspect::LoadAddress { bytes }, &inputs[0], Width::W32);
                }
            });
        }
        match &effect.action {
            Action::Write { .. } => {}
            Action::Store { opcode, address, value } => {
                let bytes = opcode.access_bytes().expect("a store has a size");
                add(Aspect::StoreGuard, guard, Width::W32);
                add(Aspect::StoreAddress { bytes }, address, Width::W32);
                add(Aspect::StoredValue, value, opcode.input_width(1));
            }
            Action::Jump { target } => {
                add(Aspect::JumpGuard, guard, Width::W32);
                add(Aspect::JumpTarget, target, Width::W32);
            }
        }
    }

    /// The argument of `inst` that `term` is known to equal.
    pub fn argument_equal_to(&mut self, inst: &Inst, term: TermId) -> Option<Value> {
        inst.uses().find(|&value| {
            let argument = self.value(value);
            self.terms.are_equal(argument, term)
        })
    }

    /// For each result of a pure instruction, the argument that it is a plain copy of, if there is one.
    pub fn copied_arguments(mut self, inst: &Inst) -> SmallVec<[Option<Value>; 2]> {
        let results = self.inst(inst).results;
        self.terms.settle();
        results.iter().map(|&result| self.argument_equal_to(inst, result)).collect()
    }
}

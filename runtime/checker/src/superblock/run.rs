//! Runs straight bundles on symbols, as if no jump were taken.

use super::terms::{Term, TermId, Terms};
use crate::guards::are_opposite;
use crate::subject::Subject;
use crate::violation::{Checked, reject, require};
use mdl_core::{Action, Expr, Form, Op, Register};
use mdl_ir::schedule::{Bundle, Field, Operation};
use mdl_ir::{Inst, Kind};
use rustc_hash::FxHashMap;

/// A term, and whether the effect happens when that is not zero.
type Condition = Option<(TermId, bool)>;

/// The state after a jump's bundle, or after the last bundle.
pub struct Exit {
    /// Its test, sense and target, as one term.
    pub jump: Option<TermId>,
    pub condition: Condition,
    pub registers: FxHashMap<Register, TermId>,
    pub memory: TermId,
    /// How many of the trace's loads have been made.
    pub loads: usize,
    pub is_last: bool,
}

#[derive(Default)]
pub struct Trace {
    pub exits: Vec<Exit>,
    /// Those that can fault.
    pub loads: Vec<TermId>,
    /// For each store, whether it shares its bundle with the one before.
    pub stores_together: Vec<bool>,
}

struct Runner<'a, 't> {
    subject: Subject<'a>,
    terms: &'t mut Terms,
    /// The registers and the memory before this bundle, and with its effects so far.
    old: (FxHashMap<Register, TermId>, TermId),
    new: (FxHashMap<Register, TermId>, TermId),
    trace: Trace,
    jumps: Vec<(TermId, Condition)>,
    has_stored: bool,
}

impl Trace {
    pub fn run<'a>(subject: Subject<'a>, bundles: Vec<&'a Bundle>, terms: &mut Terms) -> Checked<Trace> {
        let start = (FxHashMap::default(), terms.id(Term::Nothing));
        let (old, new, trace) = (start.clone(), start, Trace::default());
        let mut runner = Runner { subject, terms, old, new, trace, jumps: Vec::new(), has_stored: false };
        for (number, bundle) in bundles.iter().enumerate() {
            for (slot, operation) in bundle.iter().enumerate() {
                check_writes(subject, &bundle[..slot], operation)?;
                check_jumps(subject, &bundle[..slot], operation)?;
                runner.issue(operation)?;
            }
            let is_last = number + 1 == bundles.len();
            let jumps = runner.jumps.drain(..).map(|(jump, condition)| (Some(jump), condition));
            let (registers, memory) = &runner.new;
            let (loads, memory) = (runner.trace.loads.len(), *memory);
            let exit =
                |(jump, condition)| Exit { jump, condition, registers: registers.clone(), memory, loads, is_last };
            runner.trace.exits.extend(jumps.chain(is_last.then_some((None, None))).map(exit));
            runner.old.clone_from(&runner.new);
            runner.has_stored = false;
        }
        Ok(runner.trace)
    }
}

fn check_writes(subject: Subject, earlier: &[Operation], operation: &Operation) -> Checked {
    let written = |operation: &Operation| {
        let outputs = subject.form(operation).outputs.iter();
        outputs.filter_map(|&output| subject.variable_register(operation, output)).collect::<mdl_core::RegisterSet>()
    };
    let is_apart = |other: &Operation| {
        (written(other) & written(operation)).is_empty() || are_opposite(subject.guard(other), subject.guard(operation))
    };
    require!(earlier.iter().all(is_apart), Timing, "two operations of a bundle write one register");
    Ok(())
}

/// A marker has no place in the order of its bundle, so nothing would say which of the two jumps wins.
fn check_jumps(subject: Subject, earlier: &[Operation], operation: &Operation) -> Checked {
    let form = subject.form(operation);
    let clashes = |other: &Form| other.jump().is_some() && (other.marker.is_some() || form.marker.is_some());
    let is_clear = form.jump().is_none() || !earlier.iter().any(|other| clashes(subject.form(other)));
    require!(is_clear, Resource, "a marker that jumps shares its bundle with another jump");
    Ok(())
}

impl Runner<'_, '_> {
    fn held(&mut self, register: Register, is_new: bool) -> TermId {
        let known = if is_new { &self.new.0 } else { &self.old.0 }.get(&register).copied();
        known.unwrap_or_else(|| self.terms.id(Term::Initial(register)))
    }

    /// Adds each load to `loads`.
    fn evaluate(&mut self, expression: &Expr, operands: &[TermId], loads: &mut Vec<TermId>) -> TermId {
        match expression {
            Expr::Operand(operand) => operands[*operand as usize],
            Expr::Const(bits) => self.terms.id(Term::Const(*bits)),
            Expr::Next | Expr::Relocate(..) => self.terms.id(Term::Next),
            Expr::Apply(opcode, parts) => {
                let memory = opcode.op.is_load().then_some(self.old.1);
                let inputs = memory.into_iter().chain(parts.iter().map(|part| self.evaluate(part, operands, loads)));
                let term = Term::Apply(Some(*opcode), inputs.collect());
                let id = self.terms.id(term);
                loads.extend(memory.map(|_| id));
                id
            }
        }
    }

    /// Tests against zero are taken off, so that a guard and its opposite name one term.
    fn condition(&mut self, guard: &Expr, operands: &[TermId], loads: &mut Vec<TermId>) -> (TermId, bool) {
        let (mut tested, mut sense) = (self.evaluate(guard, operands, loads), true);
        while let Term::Apply(Some(opcode), inputs) = self.terms.get(tested)
            && matches!(opcode.op, Op::Eq | Op::Ne)
            && *self.terms.get(inputs[1]) == Term::Const(0)
        {
            (tested, sense) = (inputs[0], sense == (opcode.op == Op::Ne));
        }
        (tested, sense)
    }

    fn under(&mut self, condition: Condition, new: TermId, old: TermId) -> TermId {
        let choice = |(tested, sense)| Term::Choice(if sense { [tested, new, old] } else { [tested, old, new] });
        condition.map_or(new, |condition| self.terms.id(choice(condition)))
    }

    fn store(&mut self, condition: Condition, opcode: Option<mdl_core::Opcode>, parts: &[TermId]) {
        let changed = self.terms.id(Term::Apply(opcode, [self.new.1].iter().chain(parts).copied().collect()));
        self.new.1 = self.under(condition, changed, self.new.1);
        self.trace.stores_together.push(std::mem::replace(&mut self.has_stored, true));
    }

    fn write(&mut self, condition: Condition, register: Register, value: TermId) {
        let kept = self.held(register, true);
        let held = self.under(condition, value, kept);
        self.new.0.insert(register, held);
        // What the stack holds depends on where it ends.
        if register == self.subject.machine.abi.stack_pointer {
            self.store(condition, None, &[value]);
        }
    }

    fn issue(&mut self, operation: &Operation) -> Checked {
        let (subject, form) = (self.subject, self.subject.form(operation));
        let mut operands = Vec::new();
        for (operand, &field) in form.operands.iter().zip(&operation.fields) {
            operands.push(match field {
                Field::Register(register) => self.held(register, operand.forwarded.is_some()),
                Field::Word(word) => self.terms.id(Term::Const(word.into())),
                Field::Address(address) => self.terms.id(Term::Address(address)),
                Field::Label(label) => self.terms.id(Term::Label(label)),
                Field::HotSpot(..) => reject!(Timing, "it reads a latch"),
            });
        }
        let access = subject.witness(operation).and_then(|inst| inst.access.as_deref());
        let (nothing, mut volatile) = (self.terms.id(Term::Nothing), None);
        // What a call by name keeps without touching memory takes its turn among the stores all the same.
        let is_kept = access.is_some() && !form.loads() && form.store().is_none();
        if let Some(Inst { kind: Kind::Form(called), .. }) = subject.witness(operation)
            && form.effects.is_empty()
        {
            let name = self.terms.id(Term::Const(called.raw().into()));
            self.store(None, None, &[&[name], &operands[..]].concat());
        }
        for effect in &form.effects {
            let mut loads = Vec::new();
            let condition = effect.guard.as_ref().map(|guard| self.condition(guard, &operands, &mut loads));
            let loads_in_guard = loads.len();
            match &effect.action {
                Action::Write { operand, value } => {
                    let value = self.evaluate(value, &operands, &mut loads);
                    if is_kept {
                        volatile = Some((condition, value));
                    }
                    if let Some(register) = subject.variable_register(operation, *operand) {
                        self.write(condition, register, value);
                    }
                }
                Action::Store { opcode, address, value } => {
                    let parts = [address, value].map(|part| self.evaluate(part, &operands, &mut loads));
                    self.store(condition, Some(*opcode), &parts);
                }
                Action::Jump { target } => {
                    let target = self.evaluate(target, &operands, &mut loads);
                    let test = condition.map(|(tested, sense)| [tested, self.terms.id(Term::Const(sense.into()))]);
                    let jump = self.terms.id(Term::Apply(None, test.into_iter().flatten().chain([target]).collect()));
                    self.jumps.push((jump, condition));
                }
            }
            for (number, load) in loads.into_iter().enumerate() {
                let condition = condition.filter(|_| number >= loads_in_guard);
                match access {
                    Some(access) if access.volatile => volatile = Some((condition, load)),
                    Some(access) if access.cannot_fault => {}
                    _ => {
                        let made = self.under(condition, load, nothing);
                        self.trace.loads.push(made);
                    }
                }
            }
        }
        volatile.into_iter().for_each(|(condition, load)| self.store(condition, None, &[load]));
        Ok(())
    }
}

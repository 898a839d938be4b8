//! Executes a straight run of bundles on symbols, as if no jump were taken, and records the state at each jump.
//!
//! Each register holds a term over the registers' initial values. Memory is one term too: each store wraps the memory
//! before it, and each load has the memory before its bundle as an input. Two runs therefore agree on memory only if
//! they make the same stores in the same order. A guarded effect gives a choice between the new term and the old:
//!
//! ```text
//! r4 = addi r3, 1         r4 = add(r3, 1)
//! if b0: sw r4, [r5]      memory = b0 ? store(memory, r5, add(r3, 1)) : memory
//! ```
//!
//! Whatever else must keep its place among the stores is recorded as one: a volatile load, a move of the stack
//! pointer, and an operation that touches a control register or whose effects the description does not tell.
//!
//! The run also rejects a bundle whose result would not be defined, such as one that writes a register twice.

use super::terms::{PackingTerm, PackingTermId, PackingTerms, TermTest};
use crate::guards::are_opposite;
use crate::subject::CheckSubject;
use crate::violation::{Checked, reject, require};
use mdl_core::{Action, Effect, Expr, Op, Opcode, Register, RegisterSet};
use mdl_ir::schedule::{Field, Label, Operation};
use mdl_ir::{Access, Inst, Kind};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

/// What the registers and memory hold at one point of a run.
#[derive(Clone)]
pub struct TermState {
    /// The registers that the run has written.
    written: FxHashMap<Register, PackingTermId>,
    pub memory: PackingTermId,
}

impl TermState {
    pub fn register(&self, register: Register, terms: &mut PackingTerms) -> PackingTermId {
        match self.written.get(&register) {
            Some(&term) => term,
            None => terms.intern(PackingTerm::Initial(register)),
        }
    }
}

/// The state after a jump's bundle, or after the last bundle.
pub struct ExitState {
    /// The jump's test and target as one term, or `None` for running off the end.
    pub jump: Option<PackingTermId>,
    /// When a conditional jump is taken.
    pub condition: Option<TermTest>,
    pub state: TermState,
    /// How many of the run's faulting loads have been made.
    pub faulting_load_count: usize,
    pub is_after_last_bundle: bool,
}

/// All that a run has recorded.
#[derive(Default)]
pub struct SymbolicRun {
    /// One for each jump in order, and a last one for the end.
    pub exits: Vec<ExitState>,
    /// The loads that can fault, in order.
    pub faulting_loads: Vec<PackingTermId>,
    /// For each store, whether it shares its bundle with earlier ones that the machine need not make first.
    pub store_shares_bundle: Vec<bool>,
}

impl SymbolicRun {
    /// Executes the bundles of `segments`, one after another.
    pub fn of(subject: CheckSubject, segments: &[Label], terms: &mut PackingTerms) -> Checked<SymbolicRun> {
        let start = TermState { written: FxHashMap::default(), memory: terms.intern(PackingTerm::Nothing) };
        let mut executor = TermExecutor {
            subject,
            terms,
            before_bundle: start.clone(),
            current: start,
            run: SymbolicRun::default(),
            bundle_jumps: Vec::new(),
            bundle_has_stored: false,
            bundle_is_in_order: true,
        };
        let mut bundles = segments.iter().flat_map(|&label| &subject.schedule.segments[label].bundles).peekable();
        while let Some(bundle) = bundles.next() {
            for (slot, operation) in bundle.iter().enumerate() {
                check_writes(subject, &bundle[..slot], operation)?;
                check_jumps(subject, &bundle[..slot], operation)?;
                executor.issue(operation)?;
            }
            let is_last = bundles.peek().is_none();
            executor.end_bundle(is_last);
        }
        Ok(executor.run)
    }
}

/// Checks `operation` against those that are `earlier` in its bundle.
fn check_writes(subject: CheckSubject, earlier: &[Operation], operation: &Operation) -> Checked {
    let written: RegisterSet = subject.written_registers(operation).collect();
    for other in earlier {
        if subject.written_registers(other).any(|register| written.contains(register)) {
            let only_one_happens = are_opposite(subject.guard(other), subject.guard(operation));
            require!(only_one_happens, Timing, "two operations of a bundle write one register");
        }
    }
    Ok(())
}

/// Of two jumps in a bundle the first wins. A marker has no place in that order, so it must be the only one.
fn check_jumps(subject: CheckSubject, earlier: &[Operation], operation: &Operation) -> Checked {
    let form = subject.form(operation);
    if form.jump().is_none() {
        return Ok(());
    }
    for other in earlier {
        let other_form = subject.form(other);
        let clashes = other_form.jump().is_some() && (other_form.marker.is_some() || form.marker.is_some());
        require!(!clashes, Resource, "a marker that jumps shares its bundle with another jump");
    }
    Ok(())
}

/// A term that counts only if its condition, when it has one, holds.
#[derive(Clone, Copy)]
struct GuardedTerm {
    condition: Option<TermTest>,
    term: PackingTermId,
}

/// The operation that is being executed.
struct IssuingOperation<'a> {
    operation: &'a Operation,
    /// The term of each of its operands.
    operands: Vec<PackingTermId>,
    /// The access of its instruction.
    access: Option<&'a Access>,
    /// What it does that is no store, but must keep its place among the stores.
    ordered_event: Option<GuardedTerm>,
}

struct TermExecutor<'a, 't> {
    subject: CheckSubject<'a>,
    terms: &'t mut PackingTerms,
    before_bundle: TermState,
    /// With the effects of the current bundle so far.
    current: TermState,
    run: SymbolicRun,
    bundle_jumps: Vec<GuardedTerm>,
    bundle_has_stored: bool,
    /// The machine makes all of the current bundle's stores so far in their order.
    bundle_is_in_order: bool,
}

impl<'a> TermExecutor<'a, '_> {
    /// All of a bundle's effects happen even if one of its jumps is taken, so its exits are recorded only now.
    fn end_bundle(&mut self, is_last: bool) {
        let faulting_load_count = self.run.faulting_loads.len();
        let exit = |jump, condition| ExitState {
            jump,
            condition,
            state: self.current.clone(),
            faulting_load_count,
            is_after_last_bundle: is_last,
        };
        for jump in self.bundle_jumps.drain(..) {
            self.run.exits.push(exit(Some(jump.term), jump.condition));
        }
        if is_last {
            self.run.exits.push(exit(None, None));
        }
        self.before_bundle.clone_from(&self.current);
        self.bundle_has_stored = false;
        self.bundle_is_in_order = true;
    }

    fn issue(&mut self, operation: &'a Operation) -> Checked {
        let form = self.subject.form(operation);
        let witness = self.subject.witness(operation);
        let mut issuing = IssuingOperation {
            operation,
            operands: self.read_operands(operation)?,
            access: witness.and_then(|inst| inst.access.as_deref()),
            ordered_event: None,
        };
        let is_volatile = issuing.access.is_some_and(|access| access.volatile);
        let is_event = form.acts_as_store() || is_volatile || issuing.access.is_some() && !form.loads();
        self.bundle_is_in_order &= !is_event || self.subject.machine.stores_in_order(form) && !is_volatile;
        // Only its name and its operands say what an operation without effects does.
        if form.effects.is_empty()
            && let Some(Inst { kind: Kind::Form(selected), .. }) = witness
        {
            let mut parts = vec![self.terms.intern(PackingTerm::Const(selected.raw().into()))];
            parts.extend_from_slice(&issuing.operands);
            self.store(None, None, &parts);
        }
        for effect in &form.effects {
            self.apply_effect(effect, &mut issuing);
        }
        if let Some(event) = issuing.ordered_event {
            self.store(event.condition, None, &[event.term]);
        }
        Ok(())
    }

    fn read_operands(&mut self, operation: &Operation) -> Checked<Vec<PackingTermId>> {
        let mut terms = Vec::with_capacity(operation.fields.len());
        for (operand, &field) in self.subject.form(operation).operands.iter().zip(&operation.fields) {
            terms.push(match field {
                Field::Register(register) if operand.forwarded.is_some() => self.current.register(register, self.terms),
                Field::Register(register) => self.before_bundle.register(register, self.terms),
                Field::Word(word) => self.terms.intern(PackingTerm::Const(word.into())),
                Field::Address(address) => self.terms.intern(PackingTerm::Address(address)),
                Field::Label(label) => self.terms.intern(PackingTerm::Label(label)),
                Field::HotSpot(..) => reject!(Timing, "it reads a latch"),
            });
        }
        Ok(terms)
    }

    fn apply_effect(&mut self, effect: &Effect, issuing: &mut IssuingOperation) {
        let operands = &issuing.operands;
        let mut guard_loads = Vec::new();
        let condition = effect.guard.as_ref().map(|guard| self.evaluate_test(guard, operands, &mut guard_loads));
        let mut loads = Vec::new();
        match &effect.action {
            Action::Write { operand, value } => {
                let value = self.evaluate(value, operands, &mut loads);
                // An instruction that has an access and touches no memory reads or writes a control register.
                let form = self.subject.form(issuing.operation);
                if issuing.access.is_some() && !form.loads() && form.store().is_none() {
                    issuing.ordered_event = Some(GuardedTerm { condition, term: value });
                }
                if let Some(register) = self.subject.variable_register(issuing.operation, *operand) {
                    self.write(condition, register, value);
                }
            }
            Action::Store { opcode, address, value } => {
                let address = self.evaluate(address, operands, &mut loads);
                let value = self.evaluate(value, operands, &mut loads);
                self.store(condition, Some(*opcode), &[address, value]);
            }
            Action::Jump { target } => {
                let target = self.evaluate(target, operands, &mut loads);
                self.jump(condition, target);
            }
        }
        // A load in the guard itself happens whether or not the guard holds.
        for load in guard_loads {
            self.record_load(GuardedTerm { condition: None, term: load }, issuing);
        }
        for load in loads {
            self.record_load(GuardedTerm { condition, term: load }, issuing);
        }
    }

    fn record_load(&mut self, load: GuardedTerm, issuing: &mut IssuingOperation) {
        match issuing.access {
            Some(access) if access.volatile => issuing.ordered_event = Some(load),
            Some(access) if access.cannot_fault => {}
            _ => {
                let nothing = self.terms.intern(PackingTerm::Nothing);
                let made = self.terms.choice(load.condition, load.term, nothing);
                self.run.faulting_loads.push(made);
            }
        }
    }

    /// The term of `expression`. Each load in it is added to `loads`.
    fn evaluate(
        &mut self,
        expression: &Expr,
        operands: &[PackingTermId],
        loads: &mut Vec<PackingTermId>,
    ) -> PackingTermId {
        match expression {
            Expr::Operand(operand) => operands[*operand as usize],
            Expr::Const(bits) => self.terms.intern(PackingTerm::Const(*bits)),
            Expr::Next | Expr::Pc | Expr::Relocate(..) => self.terms.intern(PackingTerm::Next),
            Expr::Apply(opcode, parts) => {
                let is_load = opcode.op.is_load();
                let mut inputs = SmallVec::new();
                if is_load {
                    inputs.push(self.before_bundle.memory);
                }
                for part in parts {
                    inputs.push(self.evaluate(part, operands, loads));
                }
                let term = self.terms.intern(PackingTerm::Apply(Some(*opcode), inputs));
                if is_load {
                    loads.push(term);
                }
                term
            }
        }
    }

    /// The test that `guard` makes. Comparisons with zero are taken off, so that a guard and its opposite test one
    /// term.
    fn evaluate_test(&mut self, guard: &Expr, operands: &[PackingTermId], loads: &mut Vec<PackingTermId>) -> TermTest {
        let mut test = TermTest { term: self.evaluate(guard, operands, loads), is_nonzero: true };
        while let PackingTerm::Apply(Some(opcode), inputs) = self.terms.get(test.term)
            && matches!(opcode.op, Op::Eq | Op::Ne)
            && *self.terms.get(inputs[1]) == PackingTerm::Const(0)
        {
            test.term = inputs[0];
            if opcode.op == Op::Eq {
                test = test.negated();
            }
        }
        test
    }

    /// Wraps memory in a store of `parts`, or without an opcode in another event that must keep its order.
    fn store(&mut self, condition: Option<TermTest>, opcode: Option<Opcode>, parts: &[PackingTermId]) {
        let unchanged = self.current.memory;
        let mut inputs: SmallVec<[PackingTermId; 3]> = smallvec![unchanged];
        inputs.extend_from_slice(parts);
        let changed = self.terms.intern(PackingTerm::Apply(opcode, inputs));
        self.current.memory = self.terms.choice(condition, changed, unchanged);
        self.run.store_shares_bundle.push(self.bundle_has_stored && !self.bundle_is_in_order);
        self.bundle_has_stored = true;
    }

    fn write(&mut self, condition: Option<TermTest>, register: Register, value: PackingTermId) {
        let kept = self.current.register(register, self.terms);
        let held = self.terms.choice(condition, value, kept);
        self.current.written.insert(register, held);
        // What the stack holds depends on where it ends.
        if register == self.subject.machine.abi.stack_pointer {
            self.store(condition, None, &[value]);
        }
    }

    fn jump(&mut self, condition: Option<TermTest>, target: PackingTermId) {
        let mut parts = SmallVec::new();
        if let Some(test) = condition {
            parts.push(test.term);
            parts.push(self.terms.intern(PackingTerm::Const(test.is_nonzero.into())));
        }
        parts.push(target);
        let term = self.terms.intern(PackingTerm::Apply(None, parts));
        self.bundle_jumps.push(GuardedTerm { condition, term });
    }
}

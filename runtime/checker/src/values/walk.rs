//! Carries a state through one segment, and verifies the operations that carry out the function's instructions.
//!
//! `origins` has shown that such an operation computes what its instruction does. So if its inputs hold the
//! instruction's arguments, its outputs hold the instruction's results, and its semantics need not be read. For
//! `v2 = add v0, v1`, with r3 = {v0} and r4 = {v1}:
//!
//! ```text
//! r5 = add r3, r4      r5 = {v2}
//! r5 = add r3, r3      `x` should hold v1, but holds v0
//! ```
//!
//! All other operations are for [`glue`](super::glue). A bundle reads before it writes, so the writes of its
//! operations wait in a list, and reach the state together when the bundle ends.

use super::evaluate::evaluate;
use super::frame::FrameShape;
use super::glue::PendingSpill;
use super::operands::{LatchedResult, PendingWrite};
use super::state::SymbolicState;
use super::symbols::{SymbolSet, SymbolicId, SymbolicTable};
use crate::forms::{copied_operand, operand_width};
use crate::subject::{CheckSubject, OperationSite};
use crate::violation::Checked;
use crate::{Rule, Violation};
use mdl_core::{Action, Effect, Expr, Form, RegisterSet, Width};
use mdl_ir::schedule::{Label, Operation};
use mdl_ir::{Block, Inst, Kind, Object, Operand, Value};
use smallvec::smallvec;

/// A call, a tail call or a return that has issued, and acts when its delay slots are over.
pub struct PendingTransfer<'a> {
    pub site: OperationSite,
    pub inst: &'a Inst,
}

/// The transfer function of the dataflow analysis. One walker serves all the segments of a function.
pub struct SegmentWalker<'a> {
    pub subject: CheckSubject<'a>,
    pub symbols: SymbolicTable<'a>,
    pub frame: FrameShape<'a>,
    /// What holds before the current bundle. After a walk, what holds at the segment's end.
    pub state: SymbolicState,
    pub kept_by_calls: RegisterSet,
    /// The writes of the current bundle so far.
    pub writes: Vec<PendingWrite>,
    /// The stores to the spill area of the current bundle, and earlier ones that have not landed.
    pub spills: Vec<PendingSpill>,
    /// Those of the current bundle that lie below the stack pointer, each with its offset.
    pub early_saves: Vec<(OperationSite, i32)>,
    /// If the machine has hot-spots, the first result of each operation of the segment so far, in order.
    pub latches: Vec<LatchedResult>,
    pub transfer: Option<PendingTransfer<'a>>,
}

impl<'a> SegmentWalker<'a> {
    /// `blocks` are the reachable ones, in reverse post-order.
    pub fn new(subject: CheckSubject<'a>, blocks: &'a [Block]) -> Checked<Self> {
        let abi = &subject.machine.abi;
        let mut kept_by_calls = abi.preserved | abi.reserved;
        kept_by_calls.insert(abi.stack_pointer);
        Ok(SegmentWalker {
            subject,
            symbols: SymbolicTable::new(subject, blocks),
            frame: FrameShape::new(subject)?,
            state: SymbolicState::default(),
            kept_by_calls,
            writes: Vec::new(),
            spills: Vec::new(),
            early_saves: Vec::new(),
            latches: Vec::new(),
            transfer: None,
        })
    }

    /// Checks a segment that begins in the state `start`.
    pub fn walk(&mut self, label: Label, start: &SymbolicState) -> Checked {
        debug_assert!(self.writes.is_empty() && self.transfer.is_none(), "the previous walk has finished");
        let subject = self.subject;
        self.state.set_to(start);
        self.spills.clear();
        self.latches.clear();
        for bundle in 0..subject.schedule.segments[label].bundles.len() {
            subject.check_bundle(label, bundle, |site, operation| self.issue(site, operation))?;
            self.commit_spills(bundle);
            self.commit_writes(bundle);
            self.require_room_for_early_saves()?;
        }
        if let Some(PendingTransfer { site, inst }) = self.transfer.take() {
            let verdict = match &inst.kind {
                Kind::Call(signature) => self.make_call(inst, signature),
                _ => self.leave_function(inst),
            };
            verdict.map_err(|fault| subject.locate(site, fault))?;
        }
        // All calls share the symbols for their return addresses, so those last only until the next jump.
        let mut operations = subject.schedule.segments[label].bundles.iter().rev().flatten();
        if operations.any(|operation| subject.form(operation).jump().is_some()) {
            self.state.retain_registers(|_, symbol| !self.symbols.is_of_return_address(symbol));
        }
        Ok(())
    }

    fn issue(&mut self, site: OperationSite, operation: &Operation) -> Checked {
        match self.subject.witness(operation) {
            Some(inst @ Inst { kind: Kind::Form(_), .. }) => self.carry_out(site, operation, inst),
            witness => self.interpret(site, operation, witness),
        }
    }

    /// Checks an operation that has its instruction's form, and writes the instruction's results.
    fn carry_out(&mut self, site: OperationSite, operation: &Operation, inst: &Inst) -> Checked {
        let form = self.subject.form(operation);
        for (&input, &arg) in form.inputs.iter().zip(&inst.args) {
            // `origins` has compared the constants. What a control register holds follows from `order`.
            let is_in_register = matches!(arg, Operand::Value(_) | Operand::Register(_));
            if is_in_register && !form.is_control(input) {
                let held = self.read(site, operation, input)?;
                self.require_argument(&held, arg, form, input)?;
            }
        }
        if let Some(Effect { guard: Some(_), action: Action::Jump { target }, .. }) = form.jump() {
            self.require_first_successor(site, operation, target)?;
        }
        if self.may_touch_frame(form, inst) {
            self.require_frame()?;
        }
        for (&output, &result) in form.outputs.iter().zip(&inst.results) {
            let held = self.symbols_of_result(site, operation, output, result)?;
            self.write(site, operation, output, held);
        }
        Ok(())
    }

    /// What `output` holds once the operation has computed `result` in it.
    fn symbols_of_result(
        &mut self,
        site: OperationSite,
        operation: &Operation,
        output: u8,
        result: Value,
    ) -> Checked<SymbolSet> {
        let machine = self.subject.machine;
        let form = self.subject.form(operation);
        let mut held: SymbolSet = smallvec![self.symbols.of_value(result)];
        // The result of a copy also holds its source, so that the two may share a register from here on.
        if let Some(source) = copied_operand(form, output)
            && !form.is_control(source)
        {
            let width = operand_width(machine, form, source).min(operand_width(machine, form, output));
            let held_by_source = self.read(site, operation, source)?;
            held.extend(self.symbols.truncated(&held_by_source, width));
            self.symbols.forget_stack_top(&mut held);
            held.sort_unstable();
            held.dedup();
        }
        Ok(held)
    }

    /// Requires the form's `input`, which holds `held`, to be the instruction's argument `arg`.
    fn require_argument(&mut self, held: &[SymbolicId], arg: Operand, form: &Form, input: u8) -> Checked {
        let width = operand_width(self.subject.machine, form, input);
        if let Some(wanted) = self.symbols.of_operand(arg, width) {
            if held.contains(&wanted) {
                return Ok(());
            }
            let place = format!("`{}`", form.operands[input as usize].name);
            return Err(self.mismatch(Rule::Value, &place, held, wanted));
        }
        // The argument is the frame's base or a stack pointer that moves. Either needs the prologue to have run.
        let offset = if arg == Operand::Register(self.frame.base()) {
            self.symbols.stack_offset(held)
        } else {
            self.symbols.stack_top_offset(held)
        };
        self.frame.require_body_offset(offset)?;
        Ok(())
    }

    /// Checks the target of a conditional jump. At the end of a hardware loop that is in a register.
    fn require_first_successor(&mut self, site: OperationSite, operation: &Operation, target: &Expr) -> Checked {
        let leaves = self.read_inputs(site, operation)?;
        let held = evaluate(&mut self.symbols, &leaves, target, Width::W32);
        // `control` has shown that the segment of a conditional jump has two successors.
        let taken = self.subject.schedule.segments[site.segment].successors[0];
        let wanted = self.symbols.of_label(taken);
        self.require_held(Rule::Control, "its target", &held, wanted)
    }

    /// Whether `inst` may load or store one of the function's own objects, even through a pointer.
    fn may_touch_frame(&self, form: &Form, inst: &Inst) -> bool {
        let Some(access) = &inst.access else { return false };
        let may_be_local = !matches!(access.object, Object::Global(_) | Object::ReadOnly);
        may_be_local && self.frame.has_objects() && (form.loads() || form.store().is_some())
    }

    /// Requires the stack pointer to be between the prologue's move and the epilogue's. Gives the body's offset.
    pub fn require_frame(&mut self) -> Checked<i32> {
        let held = self.state.register(self.subject.machine.abi.stack_pointer);
        self.frame.require_body_offset(self.symbols.stack_top_offset(&held))
    }

    /// Requires `wanted` to be among `held`. `place` names the holder in a message.
    pub fn require_held(&self, rule: Rule, place: &str, held: &[SymbolicId], wanted: SymbolicId) -> Checked {
        if held.contains(&wanted) { Ok(()) } else { Err(self.mismatch(rule, place, held, wanted)) }
    }

    #[cold]
    fn mismatch(&self, rule: Rule, place: &str, held: &[SymbolicId], wanted: SymbolicId) -> Violation {
        let held = self.symbols.describe(held);
        let wanted = self.symbols.describe(&[wanted]);
        Violation::new(rule, format!("{place} should hold {wanted}, but holds {held}"))
    }
}

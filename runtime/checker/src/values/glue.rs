//! Follows the operations whose forms the engine chose, and verifies their accesses to memory.
//!
//! These are copies, spills, reloads, jumps, the prologue and the epilogue, and also calls, returns and moves of the
//! stack. The engine's word for what they do is not taken. Each effect is [evaluated](super::evaluate) on the symbols
//! that the inputs hold.
//!
//! Such an operation may touch no memory but the spill area, so its address must evaluate to a known place on the
//! stack. That also tells which of these accesses overlap, so their timing is checked here:
//!
//! ```text
//! sw r12, [r3 + 12]                           its address is not a known place on the stack
//! sw r2, [sp + 8]  ||  sw r12, [sp + 8]       it does not land after another store to its slot
//! ```

use super::evaluate::{LeafSymbols, WhichWord, evaluate, evaluate_choice, evaluate_word, is_two_words};
use super::symbols::{SymbolSet, Symbolic};
use super::walk::{PendingTransfer, SegmentWalker};
use crate::Rule;
use crate::forms::operand_width;
use crate::subject::OperationSite;
use crate::violation::{Checked, reject, require};
use mdl_core::{Action, ByteOrder, Effect, Expr, Form, Op, Opcode, Width};
use mdl_ir::schedule::{Field, Operation};
use mdl_ir::{Inst, Kind, Operand};

const WORD_BYTES: i32 = 4;
const PAIR_BYTES: i32 = 8;

/// Some bytes of the spill area. The offset is from the stack pointer at entry, as on a little-endian machine.
///
/// On a big-endian machine, the bytes of each aligned 8 are numbered backwards. Then on any machine the low word of a
/// pair has the pair's own offset, and the high word follows.
#[derive(Clone, Copy)]
struct StackBytes {
    offset: i32,
    count: i32,
}

impl StackBytes {
    fn overlaps(self, other: StackBytes) -> bool {
        self.offset < other.offset + other.count && other.offset < self.offset + self.count
    }
}

/// A store to the spill area that has not landed. Times are bundles of the current segment.
pub struct PendingSpill {
    bytes: StackBytes,
    held: SymbolSet,
    issued: usize,
    lands: usize,
}

impl<'a> SegmentWalker<'a> {
    /// Follows an operation by its semantics. It has a witness if it is a call, a return or a move of the stack.
    pub fn interpret(&mut self, site: OperationSite, operation: &Operation, witness: Option<&'a Inst>) -> Checked {
        let form = self.subject.form(operation);
        let mut leaves = self.read_inputs(site, operation)?;
        if witness.is_some_and(|inst| matches!(inst.kind, Kind::Call(_))) {
            leaves.return_address.push(self.symbols.intern(Symbolic::RETURN_ADDRESS));
        }
        if let Some((opcode, address)) = load_of(form) {
            self.reload(site, &mut leaves, opcode, address)?;
        }
        for effect in &form.effects {
            match &effect.action {
                Action::Write { operand, value } => {
                    let mut held = self.evaluate_write(form, &leaves, effect, *operand, value);
                    self.track_stack_pointer(operation.fields[*operand as usize], &mut held, witness)?;
                    self.write(site, operation, *operand, held);
                }
                Action::Store { opcode, address, value } => {
                    let bytes = self.accessed_bytes(site, &leaves, *opcode, address)?;
                    self.spill(site, &leaves, effect, bytes, *opcode, value)?;
                }
                Action::Jump { target } => {
                    // `control` has checked the jumps that the engine added.
                    let Some(inst) = witness else { continue };
                    let held = evaluate(&mut self.symbols, &leaves, target, Width::W32);
                    self.require_destination(&held, inst)?;
                    self.transfer = Some(PendingTransfer { site, inst });
                }
            }
        }
        Ok(())
    }

    /// What `output` holds after `effect`, which writes `value` to it.
    fn evaluate_write(
        &mut self,
        form: &Form,
        leaves: &LeafSymbols,
        effect: &Effect,
        output: u8,
        value: &Expr,
    ) -> SymbolSet {
        let width = operand_width(self.subject.machine, form, output);
        match &effect.guard {
            None => evaluate(&mut self.symbols, leaves, value, width),
            Some(guard) => evaluate_choice(&mut self.symbols, leaves, guard, value, &Expr::Operand(output), width),
        }
    }

    /// Adjusts what a write to `destination` gives, where it saves, restores or sets up the stack pointer. These are
    /// the only ways in which a register comes to hold [`Symbolic::StackTop`]. A copy of the link is named here too.
    fn track_stack_pointer(&mut self, destination: Field, held: &mut SymbolSet, witness: Option<&Inst>) -> Checked {
        let sets_stack_pointer = destination == Field::Register(self.subject.machine.abi.stack_pointer);
        let top_offset = self.symbols.stack_top_offset(held);
        self.symbols.forget_stack_top(held);

        if let Some(Inst { kind: Kind::StackSave, results, .. }) = witness
            && let [result] = results[..]
        {
            self.frame.require_body_offset(top_offset)?;
            held.push(self.symbols.of_value(result));
        } else if let Some(Inst { kind: Kind::ReturnAddress, results, .. }) = witness
            && let [result] = results[..]
        {
            let link = self.symbols.intern(Symbolic::AtEntry(self.subject.machine.abi.link));
            self.require_held(Rule::Value, "its source", held, link)?;
            held.push(self.symbols.of_value(result));
        } else if let Some(Inst { kind: Kind::StackRestore, args, .. }) = witness
            && let [Operand::Value(restored)] = args[..]
        {
            require!(sets_stack_pointer, Frame, "it does not write the stack pointer");
            self.require_held(Rule::Value, "its source", held, self.symbols.of_value(restored))?;
            let body_offset = self.require_frame()?;
            held.push(self.symbols.intern(Symbolic::StackTop(body_offset)));
            self.state.has_moved_stack = true;
        } else if sets_stack_pointer
            && !self.state.has_moved_stack
            && let Some(offset) = self.symbols.stack_offset(held)
        {
            // The prologue or the epilogue. Once the function has moved the stack itself, no fixed offset is its top.
            held.push(self.symbols.intern(Symbolic::StackTop(offset)));
        }
        Ok(())
    }

    /// Checks a load from the spill area, and puts what it finds in `leaves`.
    fn reload(&mut self, site: OperationSite, leaves: &mut LeafSymbols, load: Opcode, address: &Expr) -> Checked {
        let bytes = self.accessed_bytes(site, leaves, load, address)?;
        // A store in the same bundle comes after the load, which reads the old contents.
        let is_too_early = self.spills_overlapping(bytes).any(|spill| spill.issued < site.bundle);
        require!(!is_too_early, Timing, "it is too early for the store to its slot");
        leaves.loaded = self.state.slot(bytes.offset);
        if bytes.count == PAIR_BYTES {
            leaves.loaded_high = self.state.slot(bytes.offset + WORD_BYTES);
        }
        Ok(())
    }

    /// Checks `effect`, which stores `value` to `bytes`, and notes what those will hold.
    fn spill(
        &mut self,
        site: OperationSite,
        leaves: &LeafSymbols,
        effect: &Effect,
        bytes: StackBytes,
        store: Opcode,
        value: &Expr,
    ) -> Checked {
        let issued = site.bundle;
        let lands = issued + usize::from(effect.latency);
        let is_last = self.spills_overlapping(bytes).all(|earlier| earlier.issued < issued && earlier.lands < lands);
        require!(is_last, Timing, "it does not land after another store to its slot");

        let stores_whole_value = store.op == Op::Store && effect.guard.is_none();
        if !stores_whole_value {
            // A narrow or guarded store only destroys what was there.
            self.add_spill(PendingSpill { bytes, held: SymbolSet::new(), issued, lands });
        } else if bytes.count == PAIR_BYTES && is_two_words(value) {
            for (word, offset) in [(WhichWord::Low, bytes.offset), (WhichWord::High, bytes.offset + WORD_BYTES)] {
                let held = evaluate_word(&mut self.symbols, leaves, value, word);
                self.add_spill(PendingSpill { bytes: StackBytes { offset, count: WORD_BYTES }, held, issued, lands });
            }
        } else {
            let held = evaluate(&mut self.symbols, leaves, value, store.width);
            self.add_spill(PendingSpill { bytes, held, issued, lands });
        }
        Ok(())
    }

    fn add_spill(&mut self, mut spill: PendingSpill) {
        // These two symbols change their meanings, at a move of the stack and at a call. A slot would outlast that.
        self.symbols.forget_stack_top(&mut spill.held);
        spill.held.retain(|symbol| !self.symbols.is_of_return_address(*symbol));
        self.spills.push(spill);
    }

    /// Applies the stores of the bundle that has just issued. Each stays pending until it lands, and no reload may
    /// see it before that.
    pub fn commit_spills(&mut self, bundle: usize) {
        for spill in &self.spills {
            if spill.issued == bundle {
                self.state.store(&self.symbols, spill.bytes.offset, spill.bytes.count, &spill.held);
            }
        }
        let next_bundle = bundle + 1;
        self.spills.retain(|spill| spill.lands > next_bundle);
    }

    /// A store below the stack pointer is safe only if its own bundle has made room for it.
    pub fn require_room_for_early_saves(&mut self) -> Checked {
        while let Some((site, offset)) = self.early_saves.pop() {
            let stack_pointer = self.state.register(self.subject.machine.abi.stack_pointer);
            if self.symbols.stack_floor(&stack_pointer).is_none_or(|floor| offset < floor) {
                let cause = format!("its slot at {offset:+} is below the stack pointer");
                return Err(self.subject.locate(site, crate::Violation::new(Rule::Frame, cause)));
            }
        }
        Ok(())
    }

    /// The bytes that a load or a store touches, which must lie in the spill area.
    fn accessed_bytes(
        &mut self,
        site: OperationSite,
        leaves: &LeafSymbols,
        access: Opcode,
        address: &Expr,
    ) -> Checked<StackBytes> {
        let count = access.access_bytes().expect("a load or a store has a size") as i32;
        let address = evaluate(&mut self.symbols, leaves, address, Width::W32);
        let Some(offset) = self.symbols.stack_offset(&address) else {
            reject!(Frame, "its address is not a known place on the stack")
        };
        let stack_pointer = self.state.register(self.subject.machine.abi.stack_pointer);
        if self.symbols.stack_floor(&stack_pointer).is_none_or(|floor| offset < floor) {
            require!(access.op.is_store(), Frame, "its slot at {offset:+} is below the stack pointer");
            self.early_saves.push((site, offset));
        }
        self.frame.check_spill(site, offset, count)?;
        if self.subject.machine.layout.byte_order == ByteOrder::Little || count > PAIR_BYTES {
            return Ok(StackBytes { offset, count });
        }
        require!(offset % count == 0, Frame, "its slot at {offset:+} is not aligned");
        Ok(StackBytes { offset: offset ^ (PAIR_BYTES - count), count })
    }

    fn spills_overlapping(&self, bytes: StackBytes) -> impl Iterator<Item = &PendingSpill> {
        self.spills.iter().filter(move |spill| spill.bytes.overlaps(bytes))
    }
}

/// The primitive and the address of the form's load. A form has at most one, though it may mention that twice.
fn load_of(form: &Form) -> Option<(Opcode, &Expr)> {
    let mut load = None;
    for expression in form.effects.iter().flat_map(Effect::expressions) {
        expression.visit(&mut |part| {
            if let Expr::Apply(opcode, inputs) = part
                && opcode.op.is_load()
            {
                load = Some((*opcode, &inputs[0]));
            }
        });
    }
    load
}

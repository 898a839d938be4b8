//! Reads and writes the operands of an operation, and verifies reads of hot-spots.
//!
//! An ordinary operand reads the state from before its bundle. A forwarded one reads an earlier write of the same
//! bundle. An operand may also name a hot-spot: the latch at the output of a unit, which holds a result for just the
//! bundle a fixed distance after its producer's. The checker looks that far back for the operation that issued on
//! the unit.
//!
//! For example, with a hot-spot `mul.out` at distance 1:
//!
//! ```text
//! r4 = mul r3, r3
//! r5 = add mul0.out, r3      reads what the `mul` writes to r4
//! r6 = add mul0.out, r3      no result is in `mul0.out` at this time
//! ```

use super::evaluate::LeafSymbols;
use super::symbols::SymbolSet;
use super::walk::SegmentWalker;
use crate::forms::{is_forwarded, is_guarded_output, operand_width, unguarded_value};
use crate::subject::OperationSite;
use crate::violation::{Checked, reject, require};
use mdl_core::{FileId, Form, HotSpot, HotSpotId, Register};
use mdl_ir::Operand;
use mdl_ir::schedule::{Field, Operation};
use smallvec::smallvec;

/// A write that waits until all of its bundle has read.
pub struct PendingWrite {
    slot: usize,
    register: Register,
    held: SymbolSet,
}

/// The first result of an operation, which a hot-spot may deliver to a later one.
pub struct LatchedResult {
    bundle: usize,
    slot: usize,
    held: SymbolSet,
}

impl<'a> SegmentWalker<'a> {
    /// What each input of the operation holds.
    pub fn read_inputs(&mut self, site: OperationSite, operation: &Operation) -> Checked<LeafSymbols> {
        let mut leaves = LeafSymbols::default();
        for &input in &self.subject.form(operation).inputs {
            leaves.operands[input as usize] = self.read(site, operation, input)?;
        }
        Ok(leaves)
    }

    /// What one input of the operation holds.
    pub fn read(&mut self, site: OperationSite, operation: &Operation, operand: u8) -> Checked<SymbolSet> {
        let machine = self.subject.machine;
        let form = self.subject.form(operation);
        let constant = match operation.fields[operand as usize] {
            Field::Register(register) if machine.registers[register].constant.is_none() => {
                return Ok(self.read_register(site, form, operand, register));
            }
            Field::HotSpot(hot_spot, instance) => return self.read_latch(site, form, operand, hot_spot, instance),
            Field::Label(label) => return Ok(smallvec![self.symbols.of_label(label)]),
            Field::Register(register) => Operand::Register(register),
            Field::Word(word) => Operand::Const(word.into()),
            Field::Address(address) => Operand::Address(address),
        };
        let symbol = self.symbols.of_operand(constant, operand_width(machine, form, operand));
        Ok(smallvec![symbol.expect("only a register that changes has no symbol")])
    }

    fn read_register(&self, site: OperationSite, form: &Form, operand: u8, register: Register) -> SymbolSet {
        let earlier_write = self.writes.iter().rfind(|write| write.register == register && write.slot < site.slot);
        // A guarded write whose guard is false leaves what an earlier write of its bundle gave. `timing` has shown
        // that such an earlier write has the opposite guard.
        if let Some(write) = earlier_write
            && (is_forwarded(form, operand) || is_guarded_output(form, operand))
        {
            return write.held.clone();
        }
        self.state.register(register)
    }

    fn read_latch(
        &self,
        site: OperationSite,
        form: &Form,
        operand: u8,
        hot_spot: HotSpotId,
        instance: u8,
    ) -> Checked<SymbolSet> {
        let machine = self.subject.machine;
        let name = || machine.latch_name(hot_spot, instance);
        let Some((producer, result)) = self.latch_contents(site, &machine.hot_spots[hot_spot], instance) else {
            reject!(Timing, "no result is in `{}` at this time", name())
        };
        let first_output = producer.outputs[0];
        let is_always_written = unguarded_value(producer, first_output).is_some();
        require!(is_always_written, Timing, "the producer of `{}` has a guard, which may be false", name());

        let is_same_file = self.file_of(producer, first_output) == self.file_of(form, operand);
        require!(is_same_file, Operand, "`{}` holds a result for another register file", name());
        Ok(result.held.clone())
    }

    /// The form and the result of the operation that has filled a latch for the bundle of `site`. A latch is never
    /// read across the start of a segment.
    fn latch_contents(
        &self,
        site: OperationSite,
        hot_spot: &HotSpot,
        instance: u8,
    ) -> Option<(&'a Form, &LatchedResult)> {
        let bundle = site.bundle.checked_sub(hot_spot.distance.into())?;
        let forms = self.subject.bundle(site.segment, bundle).iter().map(|operation| self.subject.form(operation));
        // Operations take a unit's instances in the order of their bundle.
        let mut on_unit = forms.enumerate().filter(|(_, form)| form.issues_on(hot_spot.unit));
        let (slot, producer) = on_unit.nth(instance.into())?;
        let position = self.latches.binary_search_by_key(&(bundle, slot), |latch| (latch.bundle, latch.slot)).ok()?;
        Some((producer, &self.latches[position]))
    }

    fn file_of(&self, form: &Form, operand: u8) -> Option<FileId> {
        form.class_of(operand).map(|class| self.subject.machine.classes[class].file)
    }

    /// Notes that an output of the operation will hold `held`.
    pub fn write(&mut self, site: OperationSite, operation: &Operation, output: u8, held: SymbolSet) {
        let has_hot_spots = !self.subject.machine.hot_spots.is_empty();
        if has_hot_spots && self.subject.form(operation).outputs[0] == output {
            self.latches.push(LatchedResult { bundle: site.bundle, slot: site.slot, held: held.clone() });
        }
        if let Some(register) = self.subject.variable_register(operation, output) {
            self.writes.push(PendingWrite { slot: site.slot, register, held });
        }
    }

    /// Applies the writes of the bundle that has just issued.
    pub fn commit_writes(&mut self, bundle: usize) {
        for PendingWrite { register, held, .. } in self.writes.drain(..) {
            if register == self.subject.machine.abi.stack_pointer {
                // What lies below the stack pointer may be overwritten at any time. If nothing is known of the new
                // pointer, that may be the whole frame.
                let floor = self.symbols.stack_floor(&held).unwrap_or(0);
                self.state.forget_slots_below(floor);
                // A latch may still hold an earlier stack pointer, which is now no longer the top.
                for latch in self.latches.iter_mut().filter(|latch| latch.bundle < bundle) {
                    self.symbols.forget_stack_top(&mut latch.held);
                }
            }
            self.state.set_register(register, &held);
        }
    }
}

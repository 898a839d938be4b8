//! The registers and spill slots whose values outlive each run.

use index_vec::{IndexVec, index_vec};
use mdl_code::dependences::Memory;
use mdl_code::registers::effects::{Handover, registers};
use mdl_code::registers::{RegisterCode, Run, RunExit, RunStep};
use mdl_core::{Description, RegisterSet};
use mdl_ir::schedule::Label;
use mdl_ir::{Access, Function, Object};
use std::collections::BTreeSet;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Live {
    pub registers: RegisterSet,
    /// By offset.
    pub slots: BTreeSet<u32>,
}

/// The offset of the spill slot that a step loads or stores.
pub(super) fn slot_of(step: &RunStep) -> Option<u32> {
    if let Memory::Access(Access { object: Object::Spill(offset), .. }) = step.memory { Some(offset) } else { None }
}

pub(super) fn live_out(code: &RegisterCode, function: &Function, machine: &Description) -> IndexVec<Label, Live> {
    let mut entering = index_vec![Live::default(); code.runs.len()];
    let mut leaving = entering.clone();
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for &label in code.layout.iter().rev() {
            let (run, mut live) = (&code.runs[label], Live::default());
            for &next in &run.successors {
                live.registers = live.registers | entering[next].registers;
                live.slots.extend(&entering[next].slots);
            }
            live.registers = match run.exit {
                RunExit::Call => live.registers & machine.abi.preserved | read_elsewhere(run, function, machine),
                RunExit::Return => machine.abi.preserved | read_elsewhere(run, function, machine),
                _ => live.registers,
            };
            leaving[label] = live.clone();
            run.steps.iter().rev().for_each(|step| live.step_back(step, machine));
            has_changed |= live != entering[label];
            entering[label] = live;
        }
    }
    leaving
}

/// What the callee or the caller reads, if the run ends by passing control to one.
fn read_elsewhere(run: &Run, function: &Function, machine: &Description) -> RegisterSet {
    let handover = run.steps.last().and_then(|step| Handover::of(&step.operation, function, machine));
    handover.map(Handover::read).unwrap_or_default()
}

impl Live {
    fn step_back(&mut self, step: &RunStep, machine: &Description) {
        let form = &machine.forms[step.operation.form];
        let [read, written] = [&form.inputs, &form.outputs].map(|operands| registers(&step.operation, operands));
        self.registers = (self.registers - written) | read;
        match slot_of(step) {
            Some(slot) if form.store().is_some() => _ = self.slots.remove(&slot),
            Some(slot) => _ = self.slots.insert(slot),
            None => {}
        }
    }
}

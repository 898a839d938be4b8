//! The registers and spill slots whose values outlive each run.

use crate::lower::{Code, Exit, Ordering, Run, Step};
use crate::operands::{handed_on, instruction, read_by_callee, registers};
use index_vec::{IndexVec, index_vec};
use mdl_core::{Description, RegisterSet};
use mdl_ir::schedule::Label;
use mdl_ir::{Access, Function, Kind, Object};
use std::collections::BTreeSet;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Live {
    pub registers: RegisterSet,
    /// By offset.
    pub slots: BTreeSet<u32>,
}

/// The offset of the spill slot that a step loads or stores.
pub(super) fn slot_of(step: &Step) -> Option<u32> {
    if let Ordering::Access(Access { object: Object::Spill(offset), .. }) = step.ordering { Some(offset) } else { None }
}

pub(super) fn live_out(code: &Code, function: &Function, machine: &Description) -> IndexVec<Label, Live> {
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
                Exit::Call => live.registers & machine.abi.preserved | read_elsewhere(run, function, machine),
                Exit::Return => machine.abi.preserved | read_elsewhere(run, function, machine),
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
    let Some(inst) = run.steps.last().and_then(|step| instruction(&step.operation, function)) else {
        return RegisterSet::default();
    };
    match &inst.kind {
        Kind::Call(signature) => read_by_callee(inst, signature, machine),
        _ => handed_on(inst, function, machine).unwrap_or_default(),
    }
}

impl Live {
    fn step_back(&mut self, step: &Step, machine: &Description) {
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

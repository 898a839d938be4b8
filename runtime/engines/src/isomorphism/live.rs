//! The registers and spill slots whose values outlive each run.
//!
//! A match must leave those values where they are. Every other register is its own to hand out, and every other slot
//! can serve its spill vertices.

use index_vec::IndexVec;
use mdl_code::registers::effects::{self, Handover};
use mdl_code::registers::liveness::{LiveEffect, LiveSet, Liveness};
use mdl_code::registers::{RegisterCode, Run};
use mdl_core::{Description, RegisterSet};
use mdl_ir::Function;
use mdl_ir::schedule::Label;
use std::collections::BTreeSet;

#[derive(Clone, Default, PartialEq)]
pub(super) struct LiveStorage {
    pub registers: RegisterSet,
    /// By offset.
    pub slots: BTreeSet<u32>,
}

impl LiveSet for LiveStorage {
    fn add_all(&mut self, other: &Self) {
        self.registers.add_all(&other.registers);
        self.slots.extend(&other.slots);
    }
}

/// What is live after each run's last operation. If that is a call or a return, it is what is live as control passes.
pub(super) fn live_out(
    code: &RegisterCode,
    function: &Function,
    machine: &Description,
) -> IndexVec<Label, LiveStorage> {
    let effects: IndexVec<Label, StorageEffect> =
        code.runs.iter().map(|run| StorageEffect::of(run, function, machine)).collect();
    let liveness = Liveness::solve(
        code.layout.iter().copied(),
        |label| &code.runs[label].successors[..],
        |label, after| effects[label].live_before(after, machine),
    );
    let mut live_out = liveness.live_out;
    for (live, effect) in live_out.iter_mut().zip(&effects) {
        live.registers = effect.registers_at_end(live.registers, machine);
    }
    live_out
}

/// What a run does to liveness.
#[derive(Default)]
struct StorageEffect {
    registers: LiveEffect,
    /// The slots that it loads before it stores to them.
    loaded: BTreeSet<u32>,
    stored: BTreeSet<u32>,
    handover: Option<Handover>,
}

impl StorageEffect {
    fn of(run: &Run, function: &Function, machine: &Description) -> StorageEffect {
        let mut effect = StorageEffect { handover: handover(run, function, machine), ..StorageEffect::default() };
        for step in &run.steps {
            let read = effects::read(&step.operation, machine);
            let killed = effects::written(&step.operation, machine);
            effect.registers = effect.registers.then(LiveEffect { read, killed });

            for slot in step.spill_slots(machine) {
                if machine.forms[step.operation.form].store().is_some() {
                    effect.stored.insert(slot);
                } else if !effect.stored.contains(&slot) {
                    effect.loaded.insert(slot);
                }
            }
        }
        effect
    }

    /// `after` are the registers that are live in the run's successors.
    fn registers_at_end(&self, after: RegisterSet, machine: &Description) -> RegisterSet {
        match self.handover {
            Some(handover) => handover.live_before(after, machine),
            None => after,
        }
    }

    fn live_before(&self, after: &LiveStorage, machine: &Description) -> LiveStorage {
        LiveStorage {
            registers: self.registers.live_before(self.registers_at_end(after.registers, machine)),
            slots: after.slots.difference(&self.stored).chain(&self.loaded).copied().collect(),
        }
    }
}

fn handover(run: &Run, function: &Function, machine: &Description) -> Option<Handover> {
    Handover::of(&run.steps.last()?.operation, function, machine)
}

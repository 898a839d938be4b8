//! What each run's neighbours expect of its timing, as read from `list`'s schedule.
//!
//! A match waits for all that may arrive in flight, and leaves nothing in flight for longer than `list` did. So it
//! fits its neighbours whichever engine schedules them, and never holds them up.

use crate::context::Context;
use index_vec::IndexVec;
use mdl_code::registers::effects::named;
use mdl_core::{FormId, Register};
use mdl_ir::schedule::{Label, Schedule, Segment};
use std::collections::BTreeMap;

/// For each register, when its write lands.
#[derive(Default)]
pub(super) struct Flights {
    exposed: BTreeMap<Register, u32>,
    interlocked: BTreeMap<Register, u32>,
}

#[derive(Default)]
pub(super) struct Boundary {
    /// The cycles that `list` takes, with stalls.
    pub length: u32,
    /// Counted from the run's start.
    pub arriving: Flights,
    /// Counted from its end.
    pub leaving: Flights,
    first_touches: BTreeMap<Register, u32>,
}

impl Flights {
    pub fn exposed(&self, register: Register) -> u32 {
        self.exposed.get(&register).copied().unwrap_or(0)
    }

    pub fn any(&self, register: Register) -> u32 {
        self.interlocked.get(&register).copied().unwrap_or(0).max(self.exposed(register))
    }

    pub fn all_exposed(&self) -> impl Iterator<Item = (Register, u32)> {
        self.exposed.iter().map(|(&register, &lands)| (register, lands))
    }
}

/// Returns whether that is later than was known.
fn delay(flights: &mut BTreeMap<Register, u32>, register: Register, lands: u32) -> bool {
    let is_later = lands > flights.get(&register).copied().unwrap_or(0);
    if is_later {
        flights.insert(register, lands);
    }
    is_later
}

pub(super) fn boundaries(schedule: &Schedule, context: Context) -> IndexVec<Label, Boundary> {
    let mut all: IndexVec<Label, Boundary> = schedule.segments.iter().map(|own| Boundary::of(own, context)).collect();
    let mut stale: Vec<Label> = schedule.segments.indices().collect();
    while let Some(label) = stale.pop() {
        let (exposed, interlocked) = (all[label].leaving.exposed.clone(), all[label].leaving.interlocked.clone());
        for next in schedule.segments[label].successors.iter().map(|&next| schedule.resolve(next)) {
            let (boundary, bundles) = (&mut all[next], schedule.segments[next].bundles.len() as u32);
            for (&register, &lands) in &exposed {
                delay(&mut boundary.arriving.exposed, register, lands);
                if delay(&mut boundary.leaving.exposed, register, lands.saturating_sub(bundles)) {
                    stale.push(next);
                }
            }
            // To wait longer than `list` does would slow the paths on which the write is not in flight.
            for (&register, &lands) in &interlocked {
                let touched = boundary.first_touches.get(&register).copied().unwrap_or(0);
                delay(&mut boundary.arriving.interlocked, register, lands.min(touched));
            }
        }
    }
    all
}

impl Boundary {
    fn of(segment: &Segment, context: Context) -> Boundary {
        let (machine, timing) = (context.selector.machine, &context.model.timing.forms);
        let mut boundary = Boundary::default();
        // The writer, cycle of issue and latency of each interlocked result.
        let mut pending: BTreeMap<Register, (FormId, u32, u8)> = BTreeMap::new();
        for (bundles_left, bundle) in (1..=segment.bundles.len() as u32).rev().zip(&segment.bundles) {
            let mut cycle = boundary.length;
            for operation in bundle {
                for (operand, register) in named(operation, &machine.forms[operation.form].inputs) {
                    let Some(&(writer, issued, latency)) = pending.get(&register) else { continue };
                    let latency = latency.min(context.model.hardware.bypass(writer, operation.form));
                    cycle = cycle
                        .max(issued + u32::from(latency.saturating_sub(timing[operation.form].read[operand as usize])));
                }
            }
            for operation in bundle {
                let (form, timing) = (&machine.forms[operation.form], &timing[operation.form]);
                for (_, register) in named(operation, &form.inputs).chain(named(operation, &form.outputs)) {
                    boundary.first_touches.entry(register).or_insert(cycle);
                }
                for (operand, register) in named(operation, &form.outputs) {
                    let latency = timing.write[operand as usize];
                    pending.remove(&register);
                    if timing.is_interlocked[operand as usize] {
                        pending.insert(register, (operation.form, cycle, latency));
                    } else if machine.registers[register].constant.is_none() {
                        delay(&mut boundary.leaving.exposed, register, u32::from(latency).saturating_sub(bundles_left));
                    }
                }
            }
            boundary.length = cycle + 1;
        }
        for (register, (_, issued, latency)) in pending {
            let late = (issued + u32::from(latency)).saturating_sub(boundary.length);
            delay(&mut boundary.leaving.interlocked, register, late);
        }
        boundary
    }
}

//! Counts the cycles that bundles take on a machine with interlocks, where a reader waits for a late result.
//!
//! An interlocked load of 3 cycles, with its reader in the next bundle, is two bundles. They issue in cycles 0 and 3.

use crate::MachineModel;
use crate::registers::effects::named;
use crate::registers::in_flight::Flight;
use index_vec::{IndexVec, index_vec};
use mdl_core::{FormId, Register};
use mdl_ir::schedule::Bundle;

/// What a [`StallClock`] knows of the writes that a reader may wait for.
#[derive(Clone, Copy, PartialEq)]
pub enum WriteTracking {
    /// When each register's last interlocked write can first be read, by any bypass. That is enough for an estimate.
    ByRegister,
    /// Which form wrote each register last. A bypass then helps only the readers that it leads to, and nothing waits
    /// for a write that an exposed one has replaced.
    ByWriter,
}

#[derive(Clone, Copy)]
struct InterlockedWrite {
    form: FormId,
    issued: u32,
    latency: u8,
}

pub struct StallClock<'a> {
    model: MachineModel<'a>,
    tracking: WriteTracking,
    /// The first cycle in which the next bundle could issue.
    pub now: u32,
    last_writes: IndexVec<Register, Option<InterlockedWrite>>,
}

impl<'a> StallClock<'a> {
    pub fn new(tracking: WriteTracking, model: MachineModel<'a>) -> Self {
        StallClock { model, tracking, now: 0, last_writes: index_vec![None; model.description.registers.len()] }
    }

    /// Waits for the bundle's operands and issues it. Returns the cycle of issue. A form's fixed stall is left to the
    /// caller, who may add it to [`StallClock::now`].
    pub fn issue(&mut self, bundle: &Bundle) -> u32 {
        if self.model.timing.has_interlocks {
            self.wait_for_operands(bundle);
            self.start_writes(bundle);
        }
        let cycle = self.now;
        self.now += 1;
        cycle
    }

    /// The interlocked writes that have not landed, counted from now.
    pub fn in_flight(&self) -> impl Iterator<Item = Flight> {
        self.last_writes.iter_enumerated().filter_map(|(register, &write)| {
            let InterlockedWrite { issued, latency, .. } = write?;
            Flight { register, lands: issued + u32::from(latency), is_exposed: false }.after(self.now)
        })
    }

    fn wait_for_operands(&mut self, bundle: &Bundle) {
        for operation in bundle {
            let timing = self.model.timing_of(operation.form);
            for (input, register) in named(operation, &self.model.form(operation.form).inputs) {
                let Some(write) = self.last_writes[register] else { continue };
                let bypass = match self.tracking {
                    WriteTracking::ByRegister => self.model.timing_of(write.form).soonest_bypass,
                    WriteTracking::ByWriter => self.model.hardware.bypass(write.form, operation.form),
                };
                let readable = write.issued + u32::from(write.latency.min(bypass));
                let read_cycle = timing.read[usize::from(input)];
                self.now = self.now.max(readable.saturating_sub(read_cycle.into()));
            }
        }
    }

    fn start_writes(&mut self, bundle: &Bundle) {
        for operation in bundle {
            let timing = self.model.timing_of(operation.form);
            for (output, register) in named(operation, &self.model.form(operation.form).outputs) {
                let latency = timing.write[usize::from(output)];
                if timing.is_interlocked[usize::from(output)] {
                    self.last_writes[register] =
                        Some(InterlockedWrite { form: operation.form, issued: self.now, latency });
                } else if self.tracking == WriteTracking::ByWriter {
                    self.last_writes[register] = None;
                }
            }
        }
    }
}

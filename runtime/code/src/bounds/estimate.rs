//! What a finished schedule is expected to cost for one call.
//!
//! Each segment costs its bundles and its stalls, times how often its block is expected to run. Stalls are found by
//! running the segments in the order of their addresses, which is the likeliest path, and a loop of one segment twice.

use crate::registers::effects::named;
use crate::{MachineModel, Selected};
use index_vec::{IndexVec, index_vec};
use mdl_core::Register;
use mdl_ir::schedule::{Bundle, Label, Origin, Schedule, Segment};

#[derive(Clone, Copy, Default)]
pub struct Estimate {
    pub cycles: f32,
    /// How many of the allocator's spills and reloads run in innermost loops.
    pub spills_in_loops: f32,
}

impl Estimate {
    /// `selected` has the blocks that the schedule's segments name.
    pub fn of(selected: &Selected, schedule: &Schedule, model: MachineModel) -> Estimate {
        let flow = &selected.flow;
        let mut estimate = Estimate::default();
        let mut clock = Clock { model, now: 0, ready: index_vec![0; model.description.registers.len()] };
        for (label, segment) in schedule.segments.iter_enumerated() {
            let Some(block) = segment.source else { continue };
            let frequency = selected.frequencies[block];
            estimate.cycles += frequency * clock.cycles(label, schedule);

            let probabilities = match segment.successors.len() {
                1 => smallvec::smallvec![1.0],
                _ => flow.probabilities(&selected.function, block),
            };
            let taken = if probabilities.len() == 2 { probabilities[0] } else { 1.0 };
            estimate.cycles += frequency * taken_stall(segment, model) * taken;

            // A segment on an edge has no block of its own to give it a frequency.
            for (&next, probability) in segment.successors.iter().zip(probabilities) {
                if schedule.segments[next].source.is_none() {
                    let cycles = clock.cycles(next, schedule) + taken_stall(&schedule.segments[next], model);
                    estimate.cycles += frequency * probability * cycles;
                }
            }

            if flow.loop_of[block].is_some_and(|id| flow.loops[id].is_innermost) {
                let spills = segment.bundles.iter().flatten().filter(|operation| operation.origin == Origin::Spill);
                estimate.spills_in_loops += frequency * spills.count() as f32;
            }
        }
        estimate
    }
}

fn taken_stall(segment: &Segment, model: MachineModel) -> f32 {
    let stalls = segment.bundles.iter().flatten().map(|operation| model.form(operation.form).taken_stall);
    stalls.max().unwrap_or(0).into()
}

/// Runs segments one after another, and waits where the hardware would.
struct Clock<'a> {
    model: MachineModel<'a>,
    now: u32,
    /// When each register's last interlocked write can be read.
    ready: IndexVec<Register, u32>,
}

impl Clock<'_> {
    /// A segment that repeats also waits for its own last pass.
    fn cycles(&mut self, label: Label, schedule: &Schedule) -> f32 {
        let segment = &schedule.segments[label];
        let repeats = || segment.successors.iter().any(|&next| schedule.resolve(next) == label);
        if self.model.timing.has_interlocks && repeats() {
            self.run(segment);
        }
        let start = self.now;
        self.run(segment);
        (self.now - start) as f32
    }

    fn run(&mut self, segment: &Segment) {
        for bundle in &segment.bundles {
            if self.model.timing.has_interlocks {
                self.wait_for_operands(bundle);
                self.start_writes(bundle);
            }
            let stall = bundle.iter().map(|operation| self.model.form(operation.form).stall).max().unwrap_or(0);
            self.now += 1 + u32::from(stall);
        }
    }

    fn wait_for_operands(&mut self, bundle: &Bundle) {
        for operation in bundle {
            let timing = self.model.timing_of(operation.form);
            for (input, register) in named(operation, &self.model.form(operation.form).inputs) {
                let read_cycle = timing.read[usize::from(input)];
                self.now = self.now.max(self.ready[register].saturating_sub(read_cycle.into()));
            }
        }
    }

    fn start_writes(&mut self, bundle: &Bundle) {
        for operation in bundle {
            let timing = self.model.timing_of(operation.form);
            for (output, register) in named(operation, &self.model.form(operation.form).outputs) {
                if timing.is_interlocked[usize::from(output)] {
                    let latency = timing.write[usize::from(output)].min(timing.soonest_bypass);
                    self.ready[register] = self.now + u32::from(latency);
                }
            }
        }
    }
}

//! What a finished schedule is expected to cost for one call.
//!
//! Each segment costs its bundles and its stalls, times how often its block is expected to run. Stalls are found by
//! running the segments in the order of their addresses, which is the likeliest path, and a loop of one segment twice.

use super::clock::{StallClock, WriteTracking};
use crate::{MachineModel, Selected};
use mdl_ir::Function;
use mdl_ir::schedule::{Label, Origin, Schedule, Segment};

#[derive(Clone, Copy, Default)]
pub struct Estimate {
    pub cycles: f32,
    /// How many of the allocator's spills and reloads run in innermost loops.
    pub spills_in_loops: f32,
    /// The same with those that an engine made.
    pub all_spills_in_loops: f32,
}

impl Estimate {
    /// `selected` has the blocks that the schedule's segments name, and `function` the instructions that it carries out.
    pub fn of(selected: &Selected, function: &Function, schedule: &Schedule, model: MachineModel) -> Estimate {
        let flow = &selected.flow;
        let mut estimate = Estimate::default();
        let mut clock = StallClock::new(WriteTracking::ByRegister, model);
        for (label, segment) in schedule.segments.iter_enumerated() {
            let Some(block) = segment.source else { continue };
            let frequency = selected.frequencies[block];
            estimate.cycles += frequency * cycles_of(label, schedule, &mut clock, model);

            let probabilities = match segment.successors.len() {
                1 => smallvec::smallvec![1.0],
                _ => flow.probabilities(&selected.function, block),
            };
            let taken = if probabilities.len() == 2 { probabilities[0] } else { 1.0 };
            estimate.cycles += frequency * taken_stall(segment, model) * taken;

            // A segment on an edge has no block of its own to give it a frequency.
            for (&next, probability) in segment.successors.iter().zip(probabilities) {
                if schedule.segments[next].source.is_none() {
                    let cycles =
                        cycles_of(next, schedule, &mut clock, model) + taken_stall(&schedule.segments[next], model);
                    estimate.cycles += frequency * probability * cycles;
                }
            }

            if flow.loop_of[block].is_some_and(|id| flow.loops[id].is_innermost) {
                for spill in segment.bundles.iter().flatten().filter(|operation| operation.is_spill(function)) {
                    estimate.all_spills_in_loops += frequency;
                    if spill.origin == Origin::Spill {
                        estimate.spills_in_loops += frequency;
                    }
                }
            }
        }
        estimate
    }
}

fn taken_stall(segment: &Segment, model: MachineModel) -> f32 {
    let stalls = segment.bundles.iter().flatten().map(|operation| model.form(operation.form).taken_stall);
    stalls.max().unwrap_or(0).into()
}

/// Runs a segment on the clock. One that repeats also waits for its own last pass.
fn cycles_of(label: Label, schedule: &Schedule, clock: &mut StallClock, model: MachineModel) -> f32 {
    let segment = &schedule.segments[label];
    let repeats = || segment.successors.iter().any(|&next| schedule.resolve(next) == label);
    if model.timing.has_interlocks && repeats() {
        run(segment, clock, model);
    }
    let start = clock.now;
    run(segment, clock, model);
    (clock.now - start) as f32
}

fn run(segment: &Segment, clock: &mut StallClock, model: MachineModel) {
    for bundle in &segment.bundles {
        clock.issue(bundle);
        let stall = bundle.iter().map(|operation| model.form(operation.form).stall).max().unwrap_or(0);
        clock.now += u32::from(stall);
    }
}

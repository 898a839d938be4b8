//! What a finished schedule is expected to cost for one call.

use crate::Context;
use crate::operands::named;
use index_vec::{IndexVec, index_vec};
use mdl_core::Register;
use mdl_ir::schedule::{Label, Origin, Schedule, Segment};
use mdl_select::Selected;

#[derive(Clone, Default)]
pub struct Estimate {
    /// With stalls, as far as a segment shows them by itself.
    pub cycles: f32,
    /// The allocator's stores and reloads in innermost loops.
    pub(crate) spills_in_loops: f32,
}

impl Estimate {
    pub(crate) fn of(selected: &Selected, schedule: &Schedule, context: Context) -> Estimate {
        let (flow, mut estimate) = (&selected.flow, Estimate::default());
        let mut clock = Clock { context, now: 0, ready: index_vec![0; context.selector.machine.registers.len()] };
        for (label, segment) in schedule.segments.iter_enumerated() {
            let Some(block) = segment.source else { continue };
            let frequency = selected.frequencies[block];
            estimate.cycles += frequency * clock.cycles(label, schedule);
            let probabilities = match segment.successors.len() {
                1 => smallvec::smallvec![1.0],
                _ => flow.probabilities(&selected.function, block),
            };
            estimate.cycles += frequency
                * taken_stall(segment, context)
                * if probabilities.len() == 2 { probabilities[0] } else { 1.0 };
            for (&next, probability) in segment.successors.iter().zip(probabilities) {
                if schedule.segments[next].source.is_none() {
                    let cycles = clock.cycles(next, schedule) + taken_stall(&schedule.segments[next], context);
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

fn taken_stall(segment: &Segment, context: Context) -> f32 {
    let forms = segment.bundles.iter().flatten().map(|operation| &context.selector.machine.forms[operation.form]);
    forms.map(|form| form.taken_stall).max().unwrap_or(0).into()
}

/// Runs segments one after another, waiting for interlocks.
struct Clock<'a> {
    context: Context<'a>,
    now: u32,
    ready: IndexVec<Register, u32>,
}

impl Clock<'_> {
    /// A segment that repeats also waits for its own last pass.
    fn cycles(&mut self, label: Label, schedule: &Schedule) -> f32 {
        let segment = &schedule.segments[label];
        if self.context.timing.has_interlocks && segment.successors.iter().any(|&next| schedule.resolve(next) == label)
        {
            self.run(segment);
        }
        let start = self.now;
        self.run(segment);
        (self.now - start) as f32
    }

    fn run(&mut self, segment: &Segment) {
        let (machine, timing) = (self.context.selector.machine, self.context.timing);
        for bundle in &segment.bundles {
            for operation in bundle.iter().filter(|_| timing.has_interlocks) {
                for (input, register) in named(operation, &machine.forms[operation.form].inputs) {
                    let ready = self.ready[register];
                    self.now =
                        self.now.max(ready.saturating_sub(timing.forms[operation.form].read[input as usize].into()));
                }
            }
            for operation in bundle.iter().filter(|_| timing.has_interlocks) {
                let own = &timing.forms[operation.form];
                let outputs =
                    machine.forms[operation.form].outputs.iter().filter(|&&it| own.is_interlocked[it as usize]);
                for (output, register) in named(operation, outputs) {
                    self.ready[register] = self.now + u32::from(own.write[output as usize].min(own.soonest_bypass));
                }
            }
            self.now += 1 + bundle.iter().map(|it| u32::from(machine.forms[it.form].stall)).max().unwrap_or(0);
        }
    }
}

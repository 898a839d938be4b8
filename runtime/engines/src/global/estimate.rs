//! What a finished schedule is expected to cost for one call.

use mdl_ir::schedule::{Origin, Schedule};
use mdl_select::Selected;

#[derive(Default)]
pub(crate) struct Estimate {
    pub cycles: f32,
    /// The allocator's stores and reloads in innermost loops.
    pub spills_in_loops: f32,
}

impl Estimate {
    pub fn of(selected: &Selected, schedule: &Schedule) -> Estimate {
        let (flow, mut estimate) = (&selected.flow, Estimate::default());
        for segment in &schedule.segments {
            let Some(block) = segment.source else { continue };
            let frequency = selected.frequencies[block];
            estimate.cycles += frequency * segment.bundles.len() as f32;
            for (next, probability) in segment.successors.iter().zip(flow.probabilities(&selected.function, block)) {
                let on_edge = Some(&schedule.segments[*next]).filter(|next| next.source.is_none());
                estimate.cycles += on_edge.map_or(0.0, |next| frequency * probability * next.bundles.len() as f32);
            }
            if flow.loop_of[block].is_some_and(|id| flow.loops[id].is_innermost) {
                let spills = segment.bundles.iter().flatten().filter(|operation| operation.origin == Origin::Spill);
                estimate.spills_in_loops += frequency * spills.count() as f32;
            }
        }
        estimate
    }
}

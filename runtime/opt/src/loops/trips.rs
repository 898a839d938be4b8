//! Estimates how many times loops run, for the weights of their edges. No result of a program depends on these.

use super::counted::CountedLoop;
use crate::definitions::ValueDefinitions;
use crate::tuning::loops::GROUP_ENTRY_ODDS;
use mdl_core::Op;
use mdl_ir::flow::Flow;
use mdl_ir::{BlockData, Function};

/// Each loop that counts between constants, with its trips.
pub(crate) fn constant_trips(function: &Function, flow: &Flow) -> Vec<(CountedLoop, u64)> {
    if flow.loops.is_empty() {
        return Vec::new();
    }
    let definitions = ValueDefinitions::of(function);
    let counted_loops = flow.loops.indices().filter_map(|id| CountedLoop::recognise(function, flow, &definitions, id));
    counted_loops.filter_map(|counted| trips_between_constants(&counted).map(|trips| (counted, trips))).collect()
}

/// Disregards a counter that wraps, so it serves only as an estimate.
fn trips_between_constants(counted: &CountedLoop) -> Option<u64> {
    let Some(order) = counted.order else { return counted.trips };
    let number = |bits: u64| if order == Op::LtS { i64::from(bits as i32) } else { i64::from(bits as u32) };
    let first = number(counted.start.constant()?) + i64::from(counted.lead);
    let mut distance = (number(counted.limit.constant()?) - first) * i64::from(counted.step.signum());
    if counted.is_inclusive {
        distance += 1;
    }
    let steps = (distance.max(0) as u64).div_ceil(counted.step.unsigned_abs().into());
    Some(steps + 1)
}

/// The mean trips, by the weights of the latch's edges. Edges without weights are equally likely.
pub(crate) fn expected_trips(latch: &BlockData, counted: &CountedLoop) -> f64 {
    let weight = |edge: usize| f64::from(latch.edges[edge].weight.unwrap_or(1).max(1));
    1.0 + weight(counted.back_edge) / weight(counted.exit_edge())
}

/// How the iterations of a loop of one block divide between its unrolled copy and the original.
pub(super) struct TripSplit {
    /// The odds that the unrolled loop is entered, and not skipped.
    pub odds_of_entering: f64,
    /// The trips of the unrolled loop, when it is entered.
    pub groups: f64,
    /// The same for the original.
    pub remainder: f64,
}

impl TripSplit {
    pub fn of(latch: &BlockData, counted: &CountedLoop, factor: usize) -> TripSplit {
        let new = |groups: f64, remainder: f64| TripSplit {
            odds_of_entering: GROUP_ENTRY_ODDS * groups * groups,
            groups,
            remainder,
        };
        if let Some(trips) = trips_between_constants(counted) {
            return new((trips / factor as u64) as f64, (trips % factor as u64) as f64);
        }
        let mean = expected_trips(latch, counted);
        new(mean / factor as f64, mean.min(factor as f64 / 2.0))
    }
}

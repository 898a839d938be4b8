//! How many times loops run, for the weights of their edges.

use super::counted::{Counted, Definitions};
use mdl_core::Op;
use mdl_ir::flow::Flow;
use mdl_ir::{Block, BlockData, Function};

/// The latch, the number of its back edge and the trips of each loop that counts between constants.
pub(crate) fn constant_trips(function: &Function, flow: &Flow) -> Vec<(Block, usize, u64)> {
    if flow.loops.is_empty() {
        return Vec::new();
    }
    let definitions = Definitions::of(function);
    let counted = flow.loops.indices().filter_map(|id| Counted::recognise(function, flow, &definitions, id));
    counted.filter_map(|counted| Some((counted.latch, counted.back_edge, trips(&counted)?))).collect()
}

/// Disregards a counter that wraps, so it serves only as an estimate.
fn trips(counted: &Counted) -> Option<u64> {
    let Some(order) = counted.order else { return counted.trips };
    let number = |bits: u64| if order == Op::LtS { i64::from(bits as i32) } else { i64::from(bits as u32) };
    let first = number(counted.start.constant()?) + i64::from(counted.lead);
    let distance = (number(counted.limit.constant()?) - first) * i64::from(counted.step.signum());
    let distance = (distance + i64::from(counted.is_inclusive)).max(0) as u64;
    Some(distance.div_ceil(counted.step.unsigned_abs().into()) + 1)
}

pub(super) fn expected_trips(latch: &BlockData, counted: &Counted) -> f64 {
    let weight = |edge: usize| f64::from(latch.edges[edge].weight.unwrap_or(1).max(1));
    1.0 + weight(counted.back_edge) / weight(1 - counted.back_edge)
}

/// How the iterations of a loop of one block divide between its unrolled copy and the original.
pub(super) struct Division {
    /// The odds that the unrolled loop is entered.
    pub enters: f64,
    /// The trips of each loop, when it is entered.
    pub groups: f64,
    pub remainder: f64,
}

impl Division {
    pub fn of(latch: &BlockData, counted: &Counted, factor: usize) -> Division {
        let mean = expected_trips(latch, counted);
        let (groups, remainder) = match trips(counted) {
            Some(trips) => ((trips / factor as u64) as f64, (trips % factor as u64) as f64),
            None => (mean / factor as f64, mean.min(factor as f64 / 2.0)),
        };
        // Trips scatter around their mean, so some entries fall short of a group even where the mean does not.
        Division { enters: 2.0 * groups * groups, groups, remainder }
    }
}

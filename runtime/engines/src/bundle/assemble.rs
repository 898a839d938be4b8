//! Turns a run and the cycles that the list scheduler chose for it into bundles.

use crate::list::Workspace;
use mdl_code::dependences::TaskId;
use mdl_code::registers::Run;
use mdl_core::plan::Timing;
use mdl_core::{Description, UnitId};
use mdl_ir::schedule::{Bundle, Field, Operation};
use std::ops::Range;

/// Each bundle keeps its operations in the run's order, which puts readers before writers. Also gives the cycles for
/// which each value that is read from a hot-spot is on its way there.
pub(super) fn bundles(run: &Run, placed: &Workspace, machine: &Description) -> (Vec<Bundle>, Vec<Range<u32>>) {
    let mut bundles = vec![Bundle::new(); placed.length as usize];
    let mut latched = Vec::new();
    for (task, step) in placed.cycles.indices().zip(&run.steps) {
        let mut operation = Operation { form: placed.forms[task], ..step.operation.clone() };
        for read in placed.hot_reads.iter().filter(|read| read.consumer == task) {
            let instance = instance_of(read.producer, machine.hot_spots[read.hot_spot].unit, run, placed, machine);
            operation.fields[usize::from(read.operand)] = Field::HotSpot(read.hot_spot, instance);
            latched.push(placed.cycles[read.producer]..placed.cycles[task]);
        }
        bundles[placed.cycles[task] as usize].push(operation);
    }
    (bundles, latched)
}

/// The operations of a bundle take a unit's instances in their order.
fn instance_of(task: TaskId, unit: UnitId, run: &Run, placed: &Workspace, machine: &Description) -> u8 {
    let earlier = run.steps.iter().zip(&placed.cycles[..task]);
    let in_bundle = earlier.filter(|(_, cycle)| **cycle == placed.cycles[task]);
    in_bundle.filter(|(step, _)| machine.forms[step.operation.form].issues_on(unit)).count() as u8
}

/// Drops the empty bundles in which the hardware would wait by itself. One stays if something exposed counts it: an
/// operation of these bundles, or one of `counted`, which are the cycles of arriving writes and of values in hot-spots.
pub(crate) fn drop_waits(bundles: &mut Vec<Bundle>, counted: impl Iterator<Item = Range<u32>>, timing: &Timing) {
    if !timing.has_interlocks {
        return;
    }
    // For each cycle, the end of the longest count that starts in it.
    let mut counted_until = vec![0; bundles.len()];
    for cycles in counted {
        if let Some(until) = counted_until.get_mut(cycles.start as usize) {
            *until = cycles.end.max(*until);
        }
    }
    let mut cycle = 0;
    let mut needed_until = 0;
    bundles.retain(|bundle| {
        needed_until = needed_until.max(counted_until[cycle as usize]);
        for operation in bundle {
            needed_until = needed_until.max(cycle + u32::from(timing.forms[operation.form].exposed));
        }
        let is_counted = cycle < needed_until;
        cycle += 1;
        !bundle.is_empty() || is_counted
    });
}

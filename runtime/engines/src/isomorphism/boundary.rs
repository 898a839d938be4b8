//! What each run's neighbours expect of its timing, as read from the list schedule.
//!
//! A match waits for all that may arrive in flight, and leaves nothing in flight for longer than the list schedule did.
//! So it fits its neighbours whether they are matched or not, and never holds them up.

use index_vec::IndexVec;
use mdl_code::MachineModel;
use mdl_code::bounds::{StallClock, WriteTracking};
use mdl_code::registers::effects::{named, variables};
use mdl_code::registers::in_flight::{EdgeFlights, Flight, Flights};
use mdl_core::Register;
use mdl_ir::schedule::{Label, Schedule, Segment};
use rustc_hash::FxHashMap;

pub(super) struct Boundary {
    /// The cycles that the list schedule takes, with its waits for interlocks.
    pub length: u32,
    /// Counted from the run's start.
    pub arriving: Flights,
    /// Counted from its end.
    pub leaving: Flights,
}

/// How a segment of the list schedule runs when nothing arrives in flight.
struct SegmentTiming {
    length: u32,
    /// The segment's own writes that land after its end.
    leaving: Flights,
    /// The cycle in which each register is first read or written.
    first_touches: FxHashMap<Register, u32>,
}

pub(super) fn boundaries(schedule: &Schedule, model: MachineModel) -> IndexVec<Label, Boundary> {
    let timings: IndexVec<Label, SegmentTiming> =
        schedule.segments.iter().map(|segment| SegmentTiming::of(segment, model)).collect();
    let successors = |label: Label| schedule.segments[label].successors.iter().map(|&next| schedule.resolve(next));
    // An exposed write can pass through a short segment, and must then be expected by the next.
    let leaving = |label: Label, arriving: &Flights| {
        let bundles = schedule.segments[label].bundles.len() as u32;
        let mut leaving = timings[label].leaving.clone();
        for passing in arriving.all_exposed().filter_map(|write| write.after(bundles)) {
            leaving.add(passing);
        }
        leaving
    };
    let edges = EdgeFlights::propagate(schedule.segments.len(), successors, leaving);

    let mut boundaries = IndexVec::new();
    for (label, leaving) in edges.leaving.into_iter_enumerated() {
        let timing = &timings[label];
        boundaries.push(Boundary { length: timing.length, arriving: timing.awaited(&edges.arriving[label]), leaving });
    }
    boundaries
}

impl SegmentTiming {
    fn of(segment: &Segment, model: MachineModel) -> SegmentTiming {
        let mut clock = StallClock::new(WriteTracking::ByWriter, model);
        let mut leaving = Flights::default();
        let mut first_touches = FxHashMap::default();
        for (position, bundle) in (0..).zip(&segment.bundles) {
            let cycle = clock.issue(bundle);
            for operation in bundle {
                let form = model.form(operation.form);
                for (_, register) in named(operation, form.inputs.iter().chain(&form.outputs)) {
                    first_touches.entry(register).or_insert(cycle);
                }
                // A stall may not happen, so an exposed write can count only on the bundles that follow it.
                for (field, register) in variables(operation, &form.outputs, model.description) {
                    let write = Flight::of_write(model.timing_of(operation.form), field, register, position);
                    if write.is_exposed
                        && let Some(late) = write.after(segment.bundles.len() as u32)
                    {
                        leaving.add(late);
                    }
                }
            }
        }
        for interlocked in clock.in_flight() {
            leaving.add(interlocked);
        }
        SegmentTiming { length: clock.now, leaving, first_touches }
    }

    /// The writes that a match must wait for. For an interlocked one it waits no longer than the list schedule does,
    /// since that would slow the paths on which the write is not in flight.
    fn awaited(&self, arriving: &Flights) -> Flights {
        let mut awaited = Flights::default();
        for write in arriving.iter() {
            if write.is_exposed {
                awaited.add(write);
            } else if let Some(&touched) = self.first_touches.get(&write.register) {
                awaited.add(Flight { lands: write.lands.min(touched), ..write });
            }
        }
        awaited
    }
}

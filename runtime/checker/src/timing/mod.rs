//! Verifies that latencies hold on every path.
//!
//! On a machine with an exposed pipeline, nothing waits for a result. An operation that issues too early silently
//! reads the old value. This pass shows that no operation can tell: the code behaves as if each bundle's effects
//! were immediate. `values` relies on that, and ignores the latencies of registers.
//!
//! # Method
//!
//! An effect that outlasts its bundle is *in flight* until it *lands*. Each operation is compared with all that is in
//! flight when it issues, by the rules in [`hazards`]. Each rule concerns just one flight and one operation, so
//! flights can be followed separately, and need no join where paths meet.
//!
//! A segment is therefore walked once, for the flights that it launches itself. Those that have not landed at its end
//! are handed to each successor, which is walked again only until they have. A segment takes each distinct flight
//! once, and every flight lands within a bounded number of bundles, so this ends even in loops.
//!
//! # Example
//!
//! With a latency of 3 for `mul`, this loop is wrong only on its back edge:
//!
//! ```text
//! segment 1:  r3 = mul r3, r3      it is 1 bundles too early for the write of r3 by `mul`
//!             j segment 1
//! ```
//!
//! The first walk launches the write of r3, which lands at time 3. The segment has two bundles, so its successor gets
//! a write that lands at time 1. The second walk finds the `mul` at time 0 reading r3.

mod hazards;

use crate::guards::{GuardSource, OperationGuard, are_opposite};
use crate::subject::{CheckSubject, OperationSite};
use crate::violation::{Checked, require, require_in_segment};
use hazards::{BundleSlot, DelayedEffect, Flight, check_against, needs_register_ready};
use mdl_core::{Action, Readiness, Register};
use mdl_ir::Kind;
use mdl_ir::schedule::{Label, Operation};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

/// A write by an operation of the current bundle.
struct BundleWrite {
    register: Register,
    guard: Option<OperationGuard>,
}

type BundleWrites = SmallVec<[BundleWrite; 16]>;

/// Flights that enter a segment from one of its predecessors.
struct IncomingFlights {
    segment: Label,
    flights: SmallVec<[Flight; 4]>,
}

struct TimingCheck<'a> {
    subject: CheckSubject<'a>,
    /// What is in flight at the current point of a walk. It is empty between walks.
    flights: Vec<Flight>,
    /// Each flight that has ever been handed to a segment.
    handed_over: FxHashSet<(Label, Flight)>,
    worklist: Vec<IncomingFlights>,
}

pub fn check(subject: CheckSubject) -> Checked {
    let mut timing =
        TimingCheck { subject, flights: Vec::new(), handed_over: FxHashSet::default(), worklist: Vec::new() };
    for label in subject.schedule.segments.indices() {
        timing.walk_launching(label)?;
        while let Some(incoming) = timing.worklist.pop() {
            timing.walk_incoming(incoming)?;
        }
    }
    Ok(())
}

impl TimingCheck<'_> {
    /// Checks a segment against the flights that it launches itself.
    fn walk_launching(&mut self, label: Label) -> Checked {
        debug_assert!(self.flights.is_empty(), "each walk lands or hands over all of its flights");
        let subject = self.subject;
        let mut writes = BundleWrites::new();
        for now in 0..subject.schedule.segments[label].bundles.len() {
            self.drop_landed(now);
            self.check_bundle(label, now)?;
            writes.clear();
            subject.check_bundle(label, now, |site, operation| {
                self.launch_effects(site, operation, &mut writes)?;
                self.launch_late_reads(site, operation)
            })?;
            self.forget_overwritten_guards(label, now);
        }
        self.hand_over(label)
    }

    /// Checks a segment against flights from a predecessor, for as long as they last.
    fn walk_incoming(&mut self, incoming: IncomingFlights) -> Checked {
        debug_assert!(self.flights.is_empty(), "each walk lands or hands over all of its flights");
        let label = incoming.segment;
        self.flights.extend(incoming.flights);
        for now in 0..self.subject.schedule.segments[label].bundles.len() {
            self.drop_landed(now);
            if self.flights.is_empty() {
                return Ok(());
            }
            self.check_bundle(label, now)?;
            self.forget_overwritten_guards(label, now);
        }
        self.hand_over(label)
    }

    fn drop_landed(&mut self, now: usize) {
        self.flights.retain(|flight| flight.lands > now as isize);
    }

    /// Checks each operation of a bundle against what earlier bundles have left in flight.
    fn check_bundle(&self, label: Label, now: usize) -> Checked {
        if self.flights.is_empty() {
            return Ok(());
        }
        self.subject.check_bundle(label, now, |site, operation| {
            for flight in &self.flights {
                check_against(self.subject, flight, site, operation)?;
            }
            Ok(())
        })
    }

    /// Launches the operation's slow writes and stores, and checks that its bundle writes no register twice.
    fn launch_effects(&mut self, site: OperationSite, operation: &Operation, writes: &mut BundleWrites) -> Checked {
        let subject = self.subject;
        let guard = subject.guard(operation);
        for effect in &subject.form(operation).effects {
            let delayed = match effect.action {
                Action::Write { operand, .. } => {
                    let Some(register) = subject.variable_register(operation, operand) else { continue };
                    let clashes =
                        writes.iter().any(|other| other.register == register && !are_opposite(other.guard, guard));
                    require!(!clashes, Timing, "its bundle writes {} twice", subject.register_name(register));
                    writes.push(BundleWrite { register, guard });
                    DelayedEffect::Write(register)
                }
                Action::Store { .. } => DelayedEffect::Store(Some(BundleSlot { bundle: site.bundle, slot: site.slot })),
                // `control` has checked the delay slots.
                Action::Jump { .. } => continue,
            };
            // The machine stalls for an interlocked result, so no operation can come too early for it.
            if effect.latency > 1 && effect.readiness != Readiness::Interlocked {
                self.flights.push(Flight::launch(delayed, site, operation, guard, effect.latency));
            }
        }
        Ok(())
    }

    /// Launches the reads that the operation makes after its cycle of issue.
    fn launch_late_reads(&mut self, site: OperationSite, operation: &Operation) -> Checked {
        let subject = self.subject;
        let form = subject.form(operation);
        for &input in &form.inputs {
            let delay = form.operands[input as usize].read_cycle;
            if delay == 0 || !needs_register_ready(form, input) {
                continue;
            }
            let Some(register) = subject.variable_register(operation, input) else { continue };
            let guard = subject.guard(operation);
            let read = Flight::launch(DelayedEffect::LateRead(register), site, operation, guard, delay);
            // Even a write in the same bundle can land before a late read.
            for (slot, other) in subject.bundle(site.segment, site.bundle).iter().enumerate() {
                if slot != site.slot {
                    check_against(subject, &read, site, other)?;
                }
            }
            self.flights.push(read);
        }
        Ok(())
    }

    /// Once a guard's register is written, a flight under that guard no longer excludes an operation under the
    /// opposite one. A forwarded guard is always forgotten at once, since its own bundle writes it, and so is a latch.
    fn forget_overwritten_guards(&mut self, label: Label, now: usize) {
        let subject = self.subject;
        let bundle = subject.bundle(label, now);
        for flight in &mut self.flights {
            flight.guard = flight.guard.filter(|guard| match guard.source {
                GuardSource::Register(tested) => {
                    bundle.iter().flat_map(|operation| subject.written_registers(operation)).all(|own| own != tested)
                }
                GuardSource::Latch(..) => false,
            });
        }
    }

    /// Hands what is still in flight at the end of a segment to its successors.
    fn hand_over(&mut self, label: Label) -> Checked {
        let segment = &self.subject.schedule.segments[label];
        let length = segment.bundles.len();
        self.drop_landed(length);
        let Some(first) = self.flights.first() else { return Ok(()) };

        // A callee or a caller may touch any register in its first bundle.
        require_in_segment!(
            label,
            !self.calls_or_returns(label),
            Timing,
            "{} is in flight when control leaves the function",
            first.describe(self.subject)
        );
        for &successor in &segment.successors {
            let mut new_flights = SmallVec::new();
            for flight in &self.flights {
                let flight = flight.after_segment(length);
                if self.handed_over.insert((successor, flight)) {
                    new_flights.push(flight);
                }
            }
            if !new_flights.is_empty() {
                self.worklist.push(IncomingFlights { segment: successor, flights: new_flights });
            }
        }
        self.flights.clear();
        Ok(())
    }

    fn calls_or_returns(&self, label: Label) -> bool {
        let operations = self.subject.schedule.segments[label].bundles.iter().flatten();
        let mut witnesses = operations.filter_map(|operation| self.subject.witness(operation));
        witnesses.any(|inst| matches!(inst.kind, Kind::Call(_)) || inst.kind.leaves_function())
    }
}

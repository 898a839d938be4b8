//! Latencies on every path. Once they hold, the code behaves as if each bundle's effects were immediate.
//!
//! Each rule concerns two operations. So a segment is walked once for its own, and after that only as far as
//! something from a predecessor is still in flight.

use crate::guards::{Guard, are_opposite, is_only_kept};
use crate::subject::{Site, Subject};
use crate::violation::{Checked, require};
use crate::{Rule, Violation};
use mdl_core::{Action, Form, FormId, Readiness, Register};
use mdl_ir::Kind;
use mdl_ir::schedule::{Field, Label, Operation};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Event {
    Write(Register),
    LateRead(Register),
    /// With its bundle and slot, while in its own segment.
    Store(Option<(usize, usize)>),
}

/// Something that has issued and not yet happened. Times count bundles from the segment's start.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Flight {
    event: Event,
    form: FormId,
    issued: isize,
    lands: isize,
    /// Its operation's guard, until that register is written.
    guard: Option<Guard>,
}

/// The registers that a bundle writes, each with its writer's guard.
type Written = SmallVec<[(Register, Option<Guard>); 16]>;

struct Timing<'a> {
    subject: Subject<'a>,
    flights: Vec<Flight>,
    /// What enters each segment, and the part of that which is still to be checked.
    entered: FxHashSet<(Label, Flight)>,
    unchecked: Vec<(Label, SmallVec<[Flight; 4]>)>,
}

pub fn check(subject: Subject) -> Checked {
    let mut timing = Timing { subject, flights: Vec::new(), entered: FxHashSet::default(), unchecked: Vec::new() };
    for label in subject.schedule.segments.indices() {
        timing.walk_own(label)?;
        while let Some((label, flights)) = timing.unchecked.pop() {
            timing.flights.extend(flights);
            timing.walk_incoming(label)?;
        }
    }
    Ok(())
}

impl Timing<'_> {
    fn walk_own(&mut self, label: Label) -> Checked {
        let subject = self.subject;
        let mut written = Written::new();
        for now in 0..subject.schedule.segments[label].bundles.len() {
            self.flights.retain(|flight| flight.lands > now as isize);
            self.check_bundle(label, now)?;
            written.clear();
            subject.check_bundle(label, now, |site, operation| self.issue(site, operation, &mut written))?;
            self.forget_guards(label, now);
        }
        self.leave(label)
    }

    fn walk_incoming(&mut self, label: Label) -> Checked {
        for now in 0..self.subject.schedule.segments[label].bundles.len() {
            self.flights.retain(|flight| flight.lands > now as isize);
            if self.flights.is_empty() {
                return Ok(());
            }
            self.check_bundle(label, now)?;
            self.forget_guards(label, now);
        }
        self.leave(label)
    }

    /// A guard that this bundle writes no longer excludes its opposite. A forwarded one is always among them.
    fn forget_guards(&mut self, label: Label, now: usize) {
        let subject = self.subject;
        let writes = |operation: &Operation, register| {
            let mut outputs = subject.form(operation).outputs.iter();
            outputs.any(|&output| subject.variable_register(operation, output) == Some(register))
        };
        let bundle = &subject.schedule.segments[label].bundles[now];
        for flight in &mut self.flights {
            flight.guard.take_if(|guard| bundle.iter().any(|operation| writes(operation, guard.register)));
        }
    }

    /// Hands what is still in flight to the successors.
    fn leave(&mut self, label: Label) -> Checked {
        let subject = self.subject;
        let segment = &subject.schedule.segments[label];
        let end = segment.bundles.len() as isize;
        self.flights.retain_mut(|flight| {
            (flight.issued, flight.lands) = (flight.issued - end, flight.lands - end);
            if let Event::Store(origin) = &mut flight.event {
                *origin = None;
            }
            flight.lands > 0
        });
        let Some(first) = self.flights.first() else { return Ok(()) };
        let mut insts = segment.bundles.iter().flatten().filter_map(|operation| subject.witness(operation));
        if insts.any(|inst| matches!(inst.kind, Kind::Call(_)) || inst.kind.leaves_function()) {
            let cause = format!("{} is in flight when control leaves the function", self.describe(first));
            return Err(Violation::new(Rule::Timing, cause).in_segment(label));
        }
        for &next in &segment.successors {
            let new = self.flights.iter().copied().filter(|&flight| self.entered.insert((next, flight)));
            let new: SmallVec<_> = new.collect();
            if !new.is_empty() {
                self.unchecked.push((next, new));
            }
        }
        self.flights.clear();
        Ok(())
    }

    /// Checks an operation against the rest of its bundle, and launches what takes it longer than a cycle.
    fn issue(&mut self, site: Site, operation: &Operation, written: &mut Written) -> Checked {
        let subject = self.subject;
        let form = subject.form(operation);
        let (issued, guard) = (site.bundle as isize, subject.guard(operation));
        let flight =
            |event, delay: u8| Flight { event, form: operation.form, issued, lands: issued + delay as isize, guard };
        for effect in &form.effects {
            let event = match effect.action {
                Action::Write { operand, .. } => {
                    let Some(register) = subject.variable_register(operation, operand) else { continue };
                    let clashes = written.iter().any(|&(other, its)| other == register && !are_opposite(its, guard));
                    require!(!clashes, Timing, "its bundle writes {} twice", subject.name(register));
                    written.push((register, guard));
                    Event::Write(register)
                }
                Action::Store { .. } => Event::Store(Some((site.bundle, site.slot))),
                Action::Jump { .. } => continue,
            };
            if effect.latency > 1 && effect.readiness != Readiness::Interlocked {
                self.flights.push(flight(event, effect.latency));
            }
        }
        for &input in &form.inputs {
            let delay = form.operands[input as usize].read_cycle;
            if delay > 0
                && reads_register(form, input)
                && let Some(register) = subject.variable_register(operation, input)
            {
                let read = flight(Event::LateRead(register), delay);
                let bundle = &subject.schedule.segments[site.segment].bundles[site.bundle];
                for (_, other) in bundle.iter().enumerate().filter(|&(slot, _)| slot != site.slot) {
                    self.check_pair(&read, site, other)?;
                }
                self.flights.push(read);
            }
        }
        Ok(())
    }

    fn check_bundle(&self, label: Label, now: usize) -> Checked {
        if self.flights.is_empty() {
            return Ok(());
        }
        self.subject.check_bundle(label, now, |site, operation| {
            self.flights.iter().try_for_each(|flight| self.check_pair(flight, site, operation))
        })
    }

    /// Checks an operation in the bundle of `site` against something in flight.
    fn check_pair(&self, flight: &Flight, site: Site, operation: &Operation) -> Checked {
        let subject = self.subject;
        let now = site.bundle as isize;
        let names = |register| operation.fields.contains(&Field::Register(register));
        let form = subject.form(operation);
        let write_latencies = |register| {
            let outputs = form.outputs.iter().copied();
            let outputs = outputs.filter(move |&output| subject.variable_register(operation, output) == Some(register));
            outputs.filter_map(|output| form.write_of(output)).map(|effect| effect.latency as isize)
        };
        match flight.event {
            Event::Write(register) if names(register) => {
                for &input in &form.inputs {
                    if subject.variable_register(operation, input) == Some(register) && reads_register(form, input) {
                        let latency = self.forwarded(flight.form, operation.form, flight.lands - flight.issued);
                        let early = flight.issued + latency - now - form.operands[input as usize].read_cycle as isize;
                        require!(early <= 0, Timing, "it is {early} bundles too early for {}", self.describe(flight));
                    }
                }
                let may_coincide = are_opposite(flight.guard, subject.guard(operation));
                let is_later =
                    write_latencies(register).all(|latency| now + latency + isize::from(may_coincide) > flight.lands);
                require!(is_later, Timing, "its write does not land after {}", self.describe(flight));
            }
            Event::LateRead(register) if names(register) => {
                let seen = |latency| now + self.forwarded(operation.form, flight.form, latency);
                let is_later = write_latencies(register).all(|latency| seen(latency) > flight.lands);
                require!(is_later, Timing, "a write overtakes {}", self.describe(flight));
            }
            Event::Store(origin) => {
                let overtakes = form.store().is_some_and(|store| now + store.latency as isize <= flight.lands);
                let clashes =
                    (overtakes || form.loads() || form.is_barrier()) && self.may_alias(origin, site, operation);
                require!(!clashes, Timing, "it is too early for {}", self.describe(flight));
            }
            Event::Write(_) | Event::LateRead(_) => {}
        }
        Ok(())
    }

    fn may_alias(&self, store: Option<(usize, usize)>, site: Site, operation: &Operation) -> bool {
        let Some((bundle, slot)) = store else { return true };
        let store = &self.subject.schedule.segments[site.segment].bundles[bundle][slot];
        let access = |operation| self.subject.witness(operation).and_then(|inst| inst.access.as_deref());
        // The program never touches spill slots, and the pass that knows their addresses compares them.
        access(store).zip(access(operation)).is_some_and(|(a, b)| a.may_alias(b, self.subject.tags))
    }

    /// `latency`, or a bypass's if that is sooner.
    fn forwarded(&self, producer: FormId, consumer: FormId, latency: isize) -> isize {
        let bypasses = self.subject.machine.bypasses.iter();
        let usable =
            bypasses.filter(|bypass| bypass.producers.contains(producer) && bypass.consumers.contains(consumer));
        usable.map(|bypass| bypass.latency as isize).fold(latency, isize::min)
    }

    fn describe(&self, flight: &Flight) -> String {
        let by = &self.subject.machine.forms[flight.form].name;
        match flight.event {
            Event::Write(register) => format!("the write of {} by `{by}`", self.subject.name(register)),
            Event::LateRead(register) => format!("the late read of {} by `{by}`", self.subject.name(register)),
            Event::Store(_) => format!("the store by `{by}`"),
        }
    }
}

/// Whether `input` needs its register to be ready. A value that a guarded write only keeps need not be, since the
/// order of the two writes is checked.
fn reads_register(form: &Form, input: u8) -> bool {
    form.operands[input as usize].forwarded.is_none() && !is_only_kept(form, input)
}

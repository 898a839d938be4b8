//! Issues bundles on the pipeline model, once, and records what they compute as a block of micro-ops.

use crate::block::{Departure, Notes, Site, Translation};
use crate::fault::{Blame, FaultKind, Place, Problem};
use crate::jumps::{self, Jump};
use crate::lower::Lowering;
use crate::observe::Timed;
use crate::slots::{Sequence, Slot, Step};
use crate::timing::{Condition, InFlight, Latch, Read, Store, Write, reads};
use crate::{MicroOp, builtins, bundle, clock, dead_ends, probe};
use index_vec::IndexVec;
use mdl_core::{Description, Effect, Expr, Form, Readiness, Register};
use mdl_ir::image::Image;
use mdl_ir::schedule::{Field, Operation};
use smallvec::SmallVec;

/// Translates from the bundle at position `first` to the last delay slot of the next jump. The image has code.
///
/// Straight code is cut after `limit` micro-ops and bundles, which must be far short of the temporaries that there are.
pub(crate) fn translate(
    lowering: Lowering,
    machine: &Description,
    image: &Image,
    first: u32,
    in_flight: InFlight,
    limit: usize,
) -> Translation {
    let mut translator = Translator {
        machine,
        image,
        in_flight,
        registers: machine.registers.indices().map(Slot::of).collect(),
        sequence: Sequence::default(),
        bundle: first,
        cycle: 0,
        operations: 0,
        jumps: SmallVec::new(),
        timed: lowering.is_observed.then(Vec::new),
        is_clocked: lowering.is_clocked,
    };
    let failure = translator.issue_block(limit, lowering.is_stepped).err();
    translator.finish(lowering, first, failure)
}

struct Translator<'a> {
    machine: &'a Description,
    image: &'a Image,
    in_flight: InFlight,
    /// The slot that holds each register's value at this point.
    registers: IndexVec<Register, Slot>,
    sequence: Sequence,
    /// The position of the bundle that issues next.
    bundle: u32,
    cycle: u32,
    operations: u32,
    /// They are of one bundle.
    jumps: SmallVec<[Jump<'a>; 2]>,
    /// The bundles that have issued, if the run is observed.
    timed: Option<Vec<Timed>>,
    /// The clock counts the interlocks, so they are left out here.
    is_clocked: bool,
}

/// A register write of the bundle that is issuing.
struct Output<'a> {
    position: usize,
    register: Register,
    effect: &'a Effect,
    value: Slot,
    guard: Option<Guard>,
}

/// What decides whether an operation does anything.
#[derive(Clone, Copy)]
struct Guard {
    value: Slot,
    sense: bool,
    /// The register, if a later bundle can read the same value there.
    register: Option<Register>,
}

impl Output<'_> {
    fn opposes(&self, other: &Output) -> bool {
        self.guard.zip(other.guard).is_some_and(|(a, b)| a.value == b.value && a.sense != b.sense)
    }
}

type Outputs<'a> = SmallVec<[Output<'a>; 16]>;

impl<'a> Translator<'a> {
    fn issue_block(&mut self, limit: usize, is_stepped: bool) -> Result<(), (Site, Problem)> {
        let first = self.bundle;
        let has_room = |this: &Self| this.sequence.steps.len() + ((this.bundle - first) as usize) < limit;
        while self.jumps.first().map_or(has_room(self), |jump| self.bundle < jump.end) {
            let is_reached = |_: &_| self.bundle == first || !self.image.follows_gap(self.bundle as usize);
            let Some((_, bundle)) = self.image.code.get(self.bundle as usize).filter(is_reached) else {
                return Err((self.end(), Problem::runs_off_the_end()));
            };
            let earlier_steps = self.sequence.steps.len();
            if let Err((position, problem)) = self.issue(bundle) {
                self.sequence.steps.truncate(earlier_steps);
                let failed = self.bundle;
                self.jumps.retain(|jump| jump.site.place.bundle < failed);
                return Err((self.site(Some(position)), problem));
            }
            // The driver reports a dead end when the block falls through.
            if is_stepped || self.jumps.is_empty() && dead_ends::before(self.bundle as usize, self.image).is_some() {
                break;
            }
        }
        Ok(())
    }

    fn site(&self, position: Option<usize>) -> Site {
        let place = Place { bundle: self.bundle, operation: position.map(|position| position as u16) };
        Site {
            place,
            cycle: self.cycle,
            stack_pointer: self.newest_value(self.machine.abi.stack_pointer),
            has_moved_stack: false,
        }
    }

    /// The point just after the last bundle that issued.
    fn end(&self) -> Site {
        Site { place: Place { bundle: self.bundle.saturating_sub(1), operation: None }, ..self.site(None) }
    }

    fn newest_value(&self, register: Register) -> Slot {
        self.in_flight.newest_write(register).and_then(|write| write.value).unwrap_or(self.registers[register])
    }

    fn issue(&mut self, bundle: &'a [Operation]) -> Result<(), Blame> {
        let machine = self.machine;
        bundle::check(bundle, machine)?;
        let mut interlock = self.in_flight.interlock(bundle, machine);
        if self.is_clocked {
            self.in_flight.stall(interlock.take().map_or(0, |wait| wait.cycles));
            self.sequence.steps.push(Step::new(clock::begin(self.bundle, self.cycle, self.fetched()), self.site(None)));
        }
        self.stall(interlock.map_or(0, |wait| wait.cycles));
        self.in_flight.reservations.reserve(bundle, machine)?;

        let mut outputs = Outputs::new();
        let earlier_stores = self.in_flight.stores.len();
        for position in bundle::sequence(bundle, machine)? {
            let blame = |problem| (position, problem);
            self.note_jump(&machine.forms[bundle[position].form], position).map_err(blame)?;
            self.execute(bundle, position, &mut outputs).map_err(blame)?;
            self.watch_memory(&machine.forms[bundle[position].form], position, earlier_stores);
        }
        self.issue_writes(bundle, outputs)?;

        let site = self.site(None);
        if self.is_clocked {
            self.sequence.steps.push(Step::new(clock::end(self.bundle), site));
        }
        self.in_flight.next_bundle(|register, value| {
            // Copying now, and not at the block's end, frees the slot for the next value to be carried.
            self.registers[register] = if value.is_carried() { self.sequence.copy(value, site) } else { value };
        });
        let fixed_stall = bundle::fixed_stall(bundle, machine);
        if let Some(timed) = &mut self.timed {
            timed.push(Timed { bundle: self.bundle, cycle: self.cycle, interlock, fixed_stall });
        }
        self.bundle += 1;
        self.cycle += 1;
        self.operations += bundle::operation_count(bundle, machine);
        self.stall(fixed_stall);
        Ok(())
    }

    fn stall(&mut self, cycles: u8) {
        self.in_flight.stall(cycles);
        self.cycle += u32::from(cycles);
    }

    /// How many addresses are fetched for the bundle that is issuing. A counted nop is fetched once.
    fn fetched(&self) -> u32 {
        let position = self.bundle as usize;
        let (address, _) = self.image.code[position];
        if self.image.bundle_at(address) == Some(position) {
            self.image.end_of(position, self.machine).wrapping_sub(address)
        } else {
            0
        }
    }

    fn note_jump(&mut self, form: &'a Form, position: usize) -> Result<(), Problem> {
        let Some(effect) = form.jump() else { return Ok(()) };
        if let Some(jump) = self.jumps.first().filter(|jump| jump.site.place.bundle < self.bundle) {
            return Err(Problem::jump_in_delay_slot(jump.form));
        }
        let (site, end) = (self.site(Some(position)), self.bundle + u32::from(effect.latency));
        self.jumps.push(Jump { site, form, end, outcome: self.sequence.temporary() });
        Ok(())
    }

    /// What the operation reads as `pc` or as `next`.
    fn code_address(&self, form: &Form) -> u32 {
        let position = self.bundle as usize;
        let Some(jump) = form.jump().filter(|_| !form.reads_pc()) else { return self.image.code[position].0 };
        let last = (position + usize::from(jump.latency)).min(self.image.code.len()) - 1;
        let (address, bundle) = &self.image.code[last];
        let is_known = last + 1 < self.image.code.len() || bundle::check(bundle, self.machine).is_ok();
        if is_known { self.image.end_of(last, self.machine) } else { *address }
    }

    /// Adds the micro-op of one operation. Its results are not yet visible, except to forwarded operands.
    fn execute(&mut self, bundle: &[Operation], position: usize, outputs: &mut Outputs<'a>) -> Result<(), Problem> {
        let (machine, operation) = (self.machine, &bundle[position]);
        let form = &machine.forms[operation.form];
        let op = MicroOp { next: self.code_address(form), ..MicroOp::new(builtins::copy) };
        let mut step = Step::new(op, self.site(Some(position)));
        step.form = Some(operation.form);
        for (operand, field) in operation.fields.iter().enumerate() {
            match *field {
                Field::Word(word) => step.op.operands[operand] = word,
                _ if !form.inputs.contains(&(operand as u8)) => {}
                Field::Register(register) if form.operands[operand].forwarded.is_some() => {
                    let producer = bundle::producer(bundle, position, operand, machine);
                    step.read(operand, self.read_forwarded(producer, register, outputs)?)
                }
                Field::Register(register) => {
                    step.read(operand, self.read(operation, operand as u8, register, outputs)?)
                }
                Field::HotSpot(hot_spot, instance) => {
                    step.read(operand, self.in_flight.read_hot_spot((hot_spot, instance), operation.form, machine)?)
                }
                Field::Address(_) | Field::Label(_) => unreachable!("the bundle has been checked"),
            }
        }
        let guard = form.guard().and_then(|(operand, sense)| {
            let value = step.op.source(operand.into());
            let register = match operation.fields[usize::from(operand)] {
                Field::Register(register) => (value == self.newest_value(register)).then_some(register),
                Field::HotSpot(..) => None,
                _ => return None,
            };
            Some(Guard { value, sense, register })
        });
        for (operand, register) in bundle::registers(operation, &form.outputs) {
            let Some(effect) = form.write_of(operand) else { continue };
            let value = self.sequence.temporary();
            step.write(operand.into(), value);
            if machine.registers[register].constant.is_none() {
                outputs.push(Output { position, register, effect, value, guard });
            }
            if operand == form.outputs[0] {
                let latches = machine.hot_spots.iter_enumerated().filter(|(_, spot)| spot.distance > 0).filter_map(
                    |(hot_spot, spot)| {
                        let instance = bundle::instance(bundle, position, hot_spot, machine)?;
                        Some(Latch {
                            hot_spot,
                            instance,
                            remaining: spot.distance,
                            guarded: effect.guard.is_some(),
                            value,
                        })
                    },
                );
                self.in_flight.latches.extend(latches);
            }
        }
        if self.timed.is_some() {
            self.sequence.steps.push(step.reading_alike(probe::probe));
        }
        if self.is_clocked && (form.loads() || form.store().is_some() || form.varying_latency.is_some()) {
            self.sequence.steps.push(step.reading_alike(clock::meter));
        }
        self.sequence.steps.push(step);
        Ok(())
    }

    fn read_forwarded(&self, producer: Option<usize>, register: Register, outputs: &Outputs) -> Result<Slot, Problem> {
        let name = &self.machine.registers[register].name;
        let hazard = |rule: &str| Err(Problem::hazard(format!("it reads the new value of {name}, {rule}")));
        match outputs.iter().find(|output| Some(output.position) == producer && output.register == register) {
            Some(output) if output.effect.guard.is_some() => hazard("whose producer has a guard that may be false"),
            Some(output) => Ok(output.value),
            None => hazard("but nothing before it in its bundle forwards that"),
        }
    }

    fn read(&self, operation: &Operation, operand: u8, register: Register, outputs: &Outputs) -> Result<Slot, Problem> {
        let form = &self.machine.forms[operation.form];
        let read = Read { register, consumer: Some(operation.form), cycle: form.operands[operand as usize].read_cycle };
        let seen = || Ok(self.in_flight.read(read, self.machine)?.unwrap_or(self.registers[register]));
        if form.write_of(operand).is_none_or(|write| write.guard.is_none()) {
            return seen();
        }
        // A write whose guard is false passes its input on, so it must not bring back a value that is being replaced.
        let mut expressions = form.effects.iter().flat_map(Effect::expressions);
        let computes = expressions.any(|expression| expression.any(|part| *part == Expr::Operand(operand)));
        if computes && seen()? != self.newest_value(register) {
            let name = &self.machine.registers[register].name;
            return Err(Problem::hazard(format!("it updates {name} under a guard while a write of it is in flight")));
        }
        // Another write in this bundle is a hazard unless its guard is the opposite, so its result serves both ways.
        let opposite = outputs.iter().find(|output| output.register == register);
        Ok(opposite.map_or_else(|| self.newest_value(register), |output| output.value))
    }

    /// Addresses are known only at run time, so accesses near a slow store are compared with it then.
    fn watch_memory(&mut self, form: &Form, position: usize, earlier_stores: usize) {
        let latency = form.store().map(|store| store.latency);
        if earlier_stores == 0 && latency.is_none_or(|latency| latency == 1) {
            return;
        }
        let site = self.site(Some(position));
        for store in &self.in_flight.stores[..earlier_stores] {
            if form.loads() || latency.is_some_and(|latency| latency <= store.remaining) {
                let mut check = Step::new(MicroOp::new(builtins::check_access), site);
                check.read(0, store.access);
                self.sequence.steps.push(check);
            }
        }
        if let Some(remaining @ 2..) = latency {
            let access = self.sequence.temporary();
            let mut record = Step::new(MicroOp::new(builtins::record_access), site);
            record.write(0, access);
            self.sequence.steps.push(record);
            self.in_flight.stores.push(Store { remaining, access });
        }
    }

    fn issue_writes(&mut self, bundle: &[Operation], mut outputs: Outputs) -> Result<(), Blame> {
        let machine = self.machine;
        let mut late_reads = Vec::new();
        for (position, operation) in bundle.iter().enumerate() {
            let late = reads(operation, &machine.forms[operation.form]).filter(|read| read.cycle > 0);
            late_reads.extend(late.map(|read| (position, read)));
        }
        outputs.sort_by_key(|output| (output.effect.latency, output.position));
        for (index, output) in outputs.iter().enumerate() {
            let Output { position, register, effect, value, guard } = *output;
            let mut rivals = outputs[..index].iter().filter(|other| other.register == register);
            let condition = match (rivals.next(), rivals.next()) {
                (Some(rival), None) if rival.opposes(output) => Condition::Opposite,
                _ if effect.guard.is_some() => Condition::Guarded,
                _ => Condition::Always,
            };
            let guard = guard.and_then(|guard| Some((guard.register?, guard.sense)));
            let (producer, readiness, latency) = (bundle[position].form, effect.readiness, effect.latency);
            let waiting = (readiness == Readiness::Exact).then_some(value);
            let write = Write { register, producer, readiness, latency, age: 0, value: waiting, guard };
            let blame = |problem| (position, problem);
            for (_, read) in late_reads.iter().filter(|(reader, _)| *reader != position) {
                read.check_overtaking(&write, machine).map_err(blame)?;
            }
            self.in_flight.write(write, condition, machine).map_err(blame)?;
            if waiting.is_none() {
                self.registers[register] = value;
            }
        }
        outputs.iter().for_each(|output| self.in_flight.forget_guard(output.register));
        self.in_flight.late_reads.extend(late_reads.into_iter().map(|(_, read)| read));
        Ok(())
    }

    /// Puts each register's value, and each value in flight, where the next block looks for it.
    fn leave(&mut self, end: Site) {
        for (register, &value) in self.registers.iter_enumerated() {
            if value != Slot::of(register) {
                self.sequence.leave_in(Slot::of(register), value, end);
            }
        }
        for value in self.in_flight.values() {
            *value = self.sequence.carry(*value, &self.registers.raw, end);
        }
    }

    fn finish(mut self, lowering: Lowering, first_bundle: u32, mut failure: Option<(Site, Problem)>) -> Translation {
        let end = self.end();
        if failure.is_none() {
            self.leave(end);
        }
        if self.sequence.overflowed {
            self.sequence = Sequence::default();
            self.jumps.clear();
            self.timed = None;
            failure = Some((end, Problem::new(FaultKind::BadImage, "more results are in flight than can be modelled")));
        }
        let mut steps = self.sequence.finish(end);
        self.jumps.sort_by_key(|jump| jump.site.place.operation);
        let mut last_steps = jumps::sink(&mut steps, &self.jumps);
        last_steps.resize_with(self.jumps.len().max(1), || None);
        let code = lowering.lower(&steps, &last_steps, end);
        let (failed_at, problem) = failure.unzip();
        let departure = |(rank, &position)| {
            let jump: Option<&Jump> = self.jumps.get(rank);
            let site = failed_at.or(jump.map(|jump| jump.site)).unwrap_or(end);
            Departure { position, site, taken_stall: jump.map_or(0, |jump| jump.form.taken_stall) }
        };
        Translation {
            ops: code.ops,
            exits: code.exits.iter().enumerate().map(departure).collect(),
            operations: self.operations,
            cycles: self.cycle,
            in_flight: problem.is_none().then_some(self.in_flight),
            notes: Notes {
                sites: code.sites.into(),
                timed: self.timed.unwrap_or_default().into(),
                first_bundle,
                next_bundle: self.bundle,
                problem,
            },
        }
    }
}

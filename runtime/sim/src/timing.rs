//! The pipeline: what is in flight between two bundles, and which value an operand sees.

use crate::bundle;
use crate::fault::{Problem, count};
use crate::observe::{self, Interlock};
use crate::slots::Slot;
use crate::units::Reservations;
use mdl_core::{Description, Form, FormId, HotSpotId, Readiness, Register};
use mdl_ir::schedule::Operation;
use std::cmp::Ordering;

/// A write of a register that has issued and not yet landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Write {
    pub(crate) register: Register,
    pub(crate) producer: FormId,
    pub(crate) readiness: Readiness,
    pub(crate) latency: u8,
    /// In cycles if it is interlocked, and else in bundles.
    pub(crate) age: u8,
    /// Only an exact write waits outside its register, since no reader sees the value that the others replace.
    pub(crate) value: Option<Slot>,
    /// The register that guards it and the sense, for as long as that holds the value that was tested.
    pub(crate) guard: Option<(Register, bool)>,
}

/// How a write stands to the others of its register in its bundle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Condition {
    Always,
    Guarded,
    /// It has the opposite guard to the only write before it.
    Opposite,
}

impl Write {
    fn remaining(&self) -> u8 {
        self.latency.saturating_sub(self.age)
    }

    /// How much later `reader` would have to issue to see it.
    fn wait(&self, reader: Read, machine: &Description) -> u8 {
        self.latency_for(reader.consumer, machine).saturating_sub(self.age + reader.cycle)
    }

    fn latency_for(&self, consumer: Option<FormId>, machine: &Description) -> u8 {
        let bypasses = machine.bypasses.iter().filter(|bypass| {
            bypass.producers.contains(self.producer) && consumer.is_some_and(|form| bypass.consumers.contains(form))
        });
        bypasses.map(|bypass| bypass.latency).fold(self.latency, u8::min)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Read {
    pub(crate) register: Register,
    /// `None` for a service.
    pub(crate) consumer: Option<FormId>,
    /// How many bundles from now the register is read.
    pub(crate) cycle: u8,
}

impl Read {
    /// Checks that `write`, which issues now and so is not meant for this read, lands after it.
    pub(crate) fn check_overtaking(&self, write: &Write, machine: &Description) -> Result<(), Problem> {
        if self.register != write.register || write.wait(*self, machine) > 0 {
            return Ok(());
        }
        let register = &machine.registers[self.register].name;
        let reader = self.consumer.map_or("", |form| &machine.forms[form].name);
        Err(Problem::hazard(format!("its write of {register} lands before `{reader}` has read the old value")))
    }
}

/// A result on its way to a hot-spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Latch {
    pub(crate) hot_spot: HotSpotId,
    pub(crate) instance: u8,
    /// Bundles until it can be read.
    pub(crate) remaining: u8,
    pub(crate) guarded: bool,
    pub(crate) value: Slot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Store {
    /// Bundles until a load sees it.
    pub(crate) remaining: u8,
    /// Holds its address and size.
    pub(crate) access: Slot,
}

/// All that earlier bundles leave for later ones to heed. A block is translated once for each such state.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct InFlight {
    /// Those of one register are in the order in which they land.
    pub(crate) writes: Vec<Write>,
    pub(crate) late_reads: Vec<Read>,
    pub(crate) latches: Vec<Latch>,
    pub(crate) stores: Vec<Store>,
    pub(crate) reservations: Reservations,
}

impl InFlight {
    pub(crate) fn newest_write(&self, register: Register) -> Option<&Write> {
        self.writes.iter().rfind(|write| write.register == register)
    }

    /// The write in flight that decides what `read` gets: the newest, but for exact ones that it is too early for.
    fn deciding_write(&self, read: Read, machine: &Description) -> Option<&Write> {
        self.writes.iter().rfind(|write| {
            write.register == read.register && (write.readiness != Readiness::Exact || write.wait(read, machine) == 0)
        })
    }

    pub(crate) fn stall_to_read(&self, read: Read, machine: &Description) -> u8 {
        let write = self.deciding_write(read, machine).filter(|write| write.readiness == Readiness::Interlocked);
        write.map_or(0, |write| write.wait(read, machine))
    }

    /// The stall after which a write with `latency` lands after the interlocked writes before it.
    pub(crate) fn stall_to_write(&self, register: Register, latency: u8) -> u8 {
        let earlier = self.interlocked().filter(|write| write.register == register);
        earlier.map(|write| (write.remaining() + 1).saturating_sub(latency)).max().unwrap_or(0)
    }

    /// What holds up `bundle`.
    pub(crate) fn interlock(&self, bundle: &[Operation], machine: &Description) -> Option<Interlock> {
        if self.stall_to_drain() == 0 {
            return None;
        }
        observe::longest(bundle.iter().flat_map(|operation| {
            let form = &machine.forms[operation.form];
            let reads = reads(operation, form).map(|read| (self.stall_to_read(read, machine), read.register));
            let writes = bundle::registers(operation, &form.outputs).filter_map(|(operand, register)| {
                Some((self.stall_to_write(register, form.write_of(operand)?.latency), register))
            });
            reads.chain(writes)
        }))
    }

    pub(crate) fn stall_to_drain(&self) -> u8 {
        self.interlocked().map(Write::remaining).max().unwrap_or(0)
    }

    fn interlocked(&self) -> impl Iterator<Item = &Write> {
        self.writes.iter().filter(|write| write.readiness == Readiness::Interlocked)
    }

    /// The value in flight that `read` sees once any stall is over, or `None` if it sees the register's.
    pub(crate) fn read(&self, read: Read, machine: &Description) -> Result<Option<Slot>, Problem> {
        let Some(write) = self.deciding_write(read, machine) else { return Ok(None) };
        match write.wait(read, machine) {
            0 => Ok(write.value),
            wait => Err(Problem::hazard(format!(
                "{} is read {} after `{}` issued, but is undefined until {} after",
                machine.registers[read.register].name,
                count(write.age, "bundle"),
                machine.forms[write.producer].name,
                write.age + wait,
            ))),
        }
    }

    /// Issues `write`. Those of one bundle must come in the order of their latencies.
    pub(crate) fn write(&mut self, write: Write, condition: Condition, machine: &Description) -> Result<(), Problem> {
        self.late_reads.iter().try_for_each(|read| read.check_overtaking(&write, machine))?;
        for earlier in self.writes.iter().rev().filter(|earlier| earlier.register == write.register) {
            let is_opposite = earlier.guard.is_some_and(|(guard, sense)| write.guard == Some((guard, !sense)));
            let clash = match earlier.remaining().cmp(&write.latency) {
                _ if earlier.age == 0 && condition == Condition::Opposite => None,
                Ordering::Greater => Some("lands before"),
                Ordering::Equal => (!is_opposite).then_some("lands together with"),
                Ordering::Less => {
                    (condition != Condition::Always && earlier.age == 0).then_some("is guarded, and issues with")
                }
            };
            if let Some(clash) = clash {
                let (register, other) =
                    (&machine.registers[write.register].name, &machine.forms[earlier.producer].name);
                return Err(Problem::hazard(format!("its write of {register} {clash} that of `{other}`")));
            }
        }
        if write.value.is_none() {
            self.writes.retain(|earlier| earlier.register != write.register);
        }
        self.writes.push(write);
        Ok(())
    }

    /// Call it for each register that a bundle writes, once all its writes have issued.
    pub(crate) fn forget_guard(&mut self, register: Register) {
        for write in &mut self.writes {
            write.guard.take_if(|(guard, _)| *guard == register);
        }
    }

    pub(crate) fn read_hot_spot(
        &self,
        (hot_spot, instance): (HotSpotId, u8),
        consumer: FormId,
        machine: &Description,
    ) -> Result<Slot, Problem> {
        let spot = &machine.hot_spots[hot_spot];
        let hazard = |rule: &str| {
            let unit = &machine.units[spot.unit].name;
            Err(Problem::hazard(format!("it reads the hot-spot `{unit}{instance}.{}`, {rule}", spot.name)))
        };
        if !spot.consumers.contains(consumer) {
            return hazard("which does not reach this operation");
        }
        let wanted = |latch: &&Latch| (latch.hot_spot, latch.instance, latch.remaining) == (hot_spot, instance, 0);
        let unguarded = || machine.forms[consumer].effects.iter().any(|effect| effect.guard.is_none());
        match self.latches.iter().find(wanted) {
            Some(latch) if latch.guarded && unguarded() => hazard("whose producer has a guard that may be false"),
            Some(latch) => Ok(latch.value),
            None => hazard(&format!("but no result issued there {} earlier", count(spot.distance, "bundle"))),
        }
    }

    /// Lets `cycles` pass without a bundle. All but the interlocked writes are frozen.
    pub(crate) fn stall(&mut self, cycles: u8) {
        if cycles > 0 {
            let interlocked = self.writes.iter_mut().filter(|write| write.readiness == Readiness::Interlocked);
            interlocked.for_each(|write| write.age = write.age.saturating_add(cycles));
            self.writes.retain(|write| write.remaining() > 0);
        }
    }

    /// Moves on by one bundle, and tells `land` of each exact write that reaches its register.
    pub(crate) fn next_bundle(&mut self, mut land: impl FnMut(Register, Slot)) {
        self.writes.retain_mut(|write| {
            write.age += 1;
            if let (0, Some(value)) = (write.remaining(), write.value) {
                land(write.register, value);
            }
            write.remaining() > 0
        });
        self.late_reads.retain(|read| read.cycle > 1);
        self.late_reads.iter_mut().for_each(|read| read.cycle -= 1);
        self.latches.retain(|latch| latch.remaining > 0);
        self.latches.iter_mut().for_each(|latch| latch.remaining -= 1);
        self.stores.retain(|store| store.remaining > 1);
        self.stores.iter_mut().for_each(|store| store.remaining -= 1);
        self.reservations.next_bundle();
    }

    pub(crate) fn values(&mut self) -> impl Iterator<Item = &mut Slot> {
        let writes = self.writes.iter_mut().filter_map(|write| write.value.as_mut());
        let latches = self.latches.iter_mut().map(|latch| &mut latch.value);
        writes.chain(latches).chain(self.stores.iter_mut().map(|store| &mut store.access))
    }

    pub(crate) fn len(&self) -> usize {
        self.writes.len() + self.late_reads.len() + self.latches.len() + self.stores.len() + self.reservations.len()
    }
}

pub(crate) fn reads<'a>(operation: &'a Operation, form: &'a Form) -> impl Iterator<Item = Read> {
    bundle::sources(operation, form).map(|(operand, register)| Read {
        register,
        consumer: Some(operation.form),
        cycle: form.operands[usize::from(operand)].read_cycle,
    })
}

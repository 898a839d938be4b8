//! A naive reference: one cycle at a time, with a log of all that has issued. It stops at the first service.

use crate::MACHINE;
use crate::assemble::address;
use mdl_core::eval::apply_to;
use mdl_core::{Action, Expr, Form, FormId, Readiness, Register, UnitId};
use mdl_ir::image::{Image, Service};
use mdl_ir::schedule::{Field, Operation};
use mdl_sim::Outcome;
use std::collections::HashMap;

#[derive(Clone, Copy)]
struct Write {
    register: Register,
    value: u64,
    form: FormId,
    readiness: Readiness,
    latency: u64,
    bundle: u64,
    cycle: u64,
}

#[derive(Default)]
struct Model {
    registers: HashMap<Register, u64>,
    memory: HashMap<u64, u8>,
    /// For each byte, the bundle from which its last store is seen.
    settled: HashMap<u64, u64>,
    cycle: u64,
    bundle: u64,
    writes: Vec<Write>,
    /// The register, the reader, and the bundle in which it reads.
    reads: Vec<(Register, FormId, u64)>,
    held: HashMap<u64, Vec<&'static [UnitId]>>,
    /// First results and whether they are guarded, by bundle, unit and instance.
    results: HashMap<(u64, UnitId, u8), (u64, bool)>,
}

fn latency(write: &Write, reader: FormId) -> u64 {
    let bypasses = MACHINE.bypasses.iter().filter(|b| b.producers.contains(write.form) && b.consumers.contains(reader));
    bypasses.map(|bypass| bypass.latency.into()).fold(write.latency, u64::min)
}

fn fits(wanted: &[&[UnitId]], taken: &[UnitId]) -> bool {
    let Some((first, rest)) = wanted.split_first() else { return true };
    first.iter().any(|&unit| {
        taken.iter().filter(|&&other| other == unit).count() < usize::from(MACHINE.units[unit].count)
            && fits(rest, &[taken, &[unit]].concat())
    })
}

fn form(operation: &Operation) -> &'static Form {
    &MACHINE.forms[operation.form]
}

fn registers<'a>(operation: &'a Operation, operands: &'a [u8]) -> impl Iterator<Item = (u8, Register)> {
    operands.iter().filter_map(|&operand| match operation.fields[operand as usize] {
        Field::Register(register) => Some((operand, register)),
        _ => None,
    })
}

fn require(legal: bool) -> Option<()> {
    legal.then_some(())
}

impl Model {
    fn age(&self, write: &Write) -> u64 {
        if write.readiness == Readiness::Interlocked { self.cycle - write.cycle } else { self.bundle - write.bundle }
    }

    fn tick(&mut self) {
        self.cycle += 1;
        while let Some(at) = self.writes.iter().position(|write| self.age(write) >= write.latency) {
            let landed = self.writes.remove(at);
            self.registers.insert(landed.register, landed.value);
            let mut positions = 0..;
            self.writes.retain(|write| positions.next() >= Some(at) || write.register != landed.register);
        }
    }

    /// The value, or the readiness of the write that is in the way.
    fn read(&self, operation: &Operation, operand: u8, register: Register) -> Result<u64, Readiness> {
        let read_cycle = u64::from(form(operation).operands[operand as usize].read_cycle);
        for write in self.writes.iter().rev().filter(|write| write.register == register) {
            if self.age(write) + read_cycle >= latency(write, operation.form) {
                return Ok(write.value);
            } else if write.readiness != Readiness::Exact {
                return Err(write.readiness);
            }
        }
        Ok(self.registers.get(&register).copied().unwrap_or(0))
    }

    fn must_stall(&self, operation: &Operation) -> bool {
        let mut inputs = registers(operation, &form(operation).inputs);
        inputs.any(|(operand, register)| self.read(operation, operand, register) == Err(Readiness::Interlocked))
            || registers(operation, &form(operation).outputs).any(|(operand, register)| {
                let latency = u64::from(form(operation).write_of(operand).unwrap().latency);
                let mut earlier = self.writes.iter().filter(|write| write.register == register);
                earlier.any(|w| w.readiness == Readiness::Interlocked && w.latency - self.age(w) >= latency)
            })
    }

    fn value(&self, expression: &Expr, operation: &Operation) -> Option<u64> {
        match expression {
            Expr::Const(bits) => Some(*bits),
            Expr::Operand(operand) => match operation.fields[*operand as usize] {
                Field::Register(register) => self.read(operation, *operand, register).ok(),
                Field::HotSpot(spot, instance) => {
                    let spot = &MACHINE.hot_spots[spot];
                    let issued = self.bundle.checked_sub(spot.distance.into())?;
                    let (value, guarded) = *self.results.get(&(issued, spot.unit, instance))?;
                    require(spot.consumers.contains(operation.form) && !guarded).map(|()| value)
                }
                Field::Word(word) => Some(word.into()),
                _ => unreachable!(),
            },
            Expr::Apply(opcode, inputs) => {
                let mut values = [0; 3];
                for (value, input) in values.iter_mut().zip(inputs) {
                    *value = self.value(input, operation)?;
                }
                if let Some(bytes) = opcode.access_bytes() {
                    let mut bytes = values[0]..values[0] + u64::from(bytes);
                    require(bytes.clone().all(|byte| self.settled.get(&byte) <= Some(&self.bundle)))?;
                    let byte = |address| u64::from(self.memory.get(&address).copied().unwrap_or(0));
                    values[0] = bytes.by_ref().rfold(0, |word, address| word << 8 | byte(address));
                }
                Some(apply_to(*opcode, values))
            }
            _ => unreachable!(),
        }
    }

    fn reserve(&mut self, bundle: &[Operation]) -> Option<()> {
        for held in bundle.iter().flat_map(|operation| &form(operation).reservations) {
            let wanted = self.held.entry(self.bundle + u64::from(held.cycle)).or_default();
            wanted.push(&held.units);
            require(fits(wanted, &[]))?;
        }
        Some(())
    }

    /// Issues a bundle, and gives the target and the stall of its first jump that is taken.
    fn issue(&mut self, bundle: &[Operation]) -> Option<Option<(u64, u8)>> {
        while bundle.iter().any(|operation| self.must_stall(operation)) {
            self.tick();
        }
        self.reserve(bundle)?;
        let (mut writes, mut stores, mut jump) = (Vec::new(), Vec::new(), None);
        for (position, operation) in bundle.iter().enumerate() {
            for &operand in &form(operation).inputs {
                if form(operation).write_of(operand).is_none_or(|effect| effect.guard.is_none()) {
                    self.value(&Expr::Operand(operand), operation)?;
                }
            }
            for effect in &form(operation).effects {
                let happens = effect.guard.as_ref().map_or(Some(1), |guard| self.value(guard, operation))? != 0;
                let (readiness, latency) = (effect.readiness, u64::from(effect.latency));
                match &effect.action {
                    Action::Write { operand, value } => {
                        let Field::Register(register) = operation.fields[*operand as usize] else { unreachable!() };
                        let issuing = writes.iter().map(|(_, write, _)| write);
                        let newest = self.writes.iter().chain(issuing).rfind(|write| write.register == register);
                        let kept = newest.map(|write| write.value).or(self.registers.get(&register).copied());
                        let value = if happens { self.value(value, operation)? } else { kept.unwrap_or(0) };
                        for unit in MACHINE.units.indices().filter(|&unit| form(operation).issues_on(unit)) {
                            let instance =
                                bundle[..position].iter().filter(|other| form(other).issues_on(unit)).count();
                            self.results.insert((self.bundle, unit, instance as u8), (value, effect.guard.is_some()));
                        }
                        let (form, bundle, cycle) = (operation.form, self.bundle, self.cycle);
                        let write = Write { register, value, form, readiness, latency, bundle, cycle };
                        writes.push((position, write, effect.guard.is_some()));
                    }
                    Action::Store { opcode, address, value } if happens => {
                        let (address, value) = (self.value(address, operation)?, self.value(value, operation)?);
                        let bytes = value.to_le_bytes().into_iter().take(opcode.access_bytes()? as usize);
                        stores.extend((address..).zip(bytes).map(|(address, byte)| (address, byte, latency)));
                    }
                    Action::Jump { target } if happens => {
                        jump = jump.or(Some((self.value(target, operation)?, form(operation).taken_stall)));
                    }
                    _ => {}
                }
            }
        }
        require(stores.iter().all(|(address, _, latency)| self.settled.get(address) < Some(&(self.bundle + latency))))?;
        for (address, byte, latency) in stores {
            self.memory.insert(address, byte);
            let settled = self.settled.entry(address).or_default();
            *settled = (*settled).max(self.bundle + latency);
        }
        self.commit(bundle, writes)?;
        self.bundle += 1;
        (0..=bundle.iter().map(|operation| form(operation).stall).max().unwrap_or(0)).for_each(|_| self.tick());
        Some(jump)
    }

    fn commit(&mut self, bundle: &[Operation], mut writes: Vec<(usize, Write, bool)>) -> Option<()> {
        let now = self.bundle;
        let reads = |operation: &Operation| -> Vec<_> {
            let when = |operand: u8| now + u64::from(form(operation).operands[operand as usize].read_cycle);
            let inputs = registers(operation, &form(operation).inputs);
            inputs.map(|(operand, register)| (register, operation.form, when(operand))).collect()
        };
        writes.retain(|(_, write, _)| MACHINE.registers[write.register].constant.is_none());
        writes.sort_by_key(|(_, write, _)| write.latency);
        let guard = |position: usize| {
            let (operand, sense) = form(&bundle[position]).guard()?;
            Some((bundle[position].fields[operand as usize], sense))
        };
        let writers: Vec<_> = writes.iter().map(|(position, write, _)| (*position, write.register)).collect();
        for (position, write, guarded) in writes {
            let opposite = guard(position).map(|(field, sense)| (field, !sense));
            let mut rivals = writers.iter().filter(|other| other.0 != position && other.1 == write.register);
            let is_exclusive = opposite.is_some() && rivals.all(|rival| guard(rival.0) == opposite);
            let others = (0..bundle.len()).filter(|&other| other != position).flat_map(|other| reads(&bundle[other]));
            let mut readers = others.chain(self.reads.iter().copied()).filter(|read| read.0 == write.register);
            require(readers.all(|(_, reader, when)| now + latency(&write, reader) > when))?;
            if let Some(last) = self.writes.iter().rfind(|earlier| earlier.register == write.register) {
                let is_later = last.latency - self.age(last) < write.latency && !(guarded && last.bundle == now);
                require(is_later || is_exclusive && last.bundle == now)?;
            }
            self.writes.push(write);
        }
        self.reads.extend(bundle.iter().flat_map(reads).filter(|read| read.2 > now));
        Some(())
    }
}

/// The outcome, or `None` after a hazard. The program must stay within memory and code, and must end.
pub fn run(image: &Image) -> Option<Outcome> {
    let mut model = Model::default();
    model.registers.insert(MACHINE.abi.stack_pointer, 0x1fc0);
    model.registers.insert(MACHINE.abi.link, Service::Finish.address().into());
    let (mut position, mut operations) = (0, 0);
    // The jump that has issued: the bundle count at which it acts, and its target and stall if taken.
    let mut jump = None;
    loop {
        let bundle = &image.code[position].1;
        let target = model.issue(bundle)?;
        let latencies: Vec<_> = bundle.iter().filter_map(|operation| Some(form(operation).jump()?.latency)).collect();
        require(latencies.len() < 2 || latencies.iter().all(|&latency| latency == 1))?;
        if let Some(&latency) = latencies.first() {
            require(jump.replace((model.bundle - 1 + u64::from(latency), target)).is_none())?;
        }
        operations += bundle.len() as u64;
        position += 1;
        if let Some((_, Some((target, stall)))) = jump.take_if(|(due, ..)| *due == model.bundle) {
            (0..stall).for_each(|_| model.tick());
            if target == Service::Finish.address().into() {
                let result = model.registers[&MACHINE.abi.results[0]] as u32;
                return Some(Outcome { result, cycles: model.cycle, operations, memory: None });
            }
            position = (0..image.code.len()).find(|&bundle| u64::from(address(bundle)) == target).unwrap();
        }
    }
}

//! Counts the cycles that depend on values: those of memory, and those of latencies that vary.
//!
//! Translation settles all other timing, once. On a machine that has such cycles, it also puts three kinds of micro-op
//! round each bundle, so that no other machine pays for them:
//!
//! ```text
//! begin     fetches the bundle, and waits for its interlocked operands
//! meter     notes the address or the latency of the operation after it
//! end       carries out the bundle's accesses, and starts the latencies of its results
//! ```
//!
//! A stall of memory freezes the whole machine, so it just adds to the count. An interlocked result goes on arriving
//! during other stalls, so the clock takes over all interlocks from translation.

use crate::caches::{Access, MemoryStalls, MemoryTiming};
use crate::fault::Place;
use crate::observe::{self, Interlock};
use crate::probe::{Commit, OperandValues};
use crate::timing::{InFlight, Write};
use crate::{Cpu, MicroOp, Outputs, Rest, Slots, Stopped, bundle};
use mdl_core::{Action, Description, Expr, Readiness};
use mdl_ir::schedule::Operation;

// The operands of `begin` and `end`.
const BUNDLE: usize = 0;
const CYCLE: usize = 1;
const SIZE: usize = 2;

pub(crate) struct Clock<'a> {
    machine: &'a Description,
    memory: MemoryTiming<'a>,
    /// Only the interlocked writes, as of the cycle `now` of the pipeline, which leaves out the stalls of memory.
    in_flight: InFlight,
    now: u64,
    interlock_cycles: u64,
    pub stalls: MemoryStalls,
    /// Of the bundle that is issuing.
    accesses: Vec<Access>,
    latencies: Vec<(u16, u8)>,
}

impl<'a> Clock<'a> {
    pub fn new(machine: &'a Description) -> Self {
        Clock {
            machine,
            memory: MemoryTiming::new(&machine.memory),
            in_flight: InFlight::default(),
            now: 0,
            interlock_cycles: 0,
            stalls: MemoryStalls::default(),
            accesses: Vec::new(),
            latencies: Vec::new(),
        }
    }

    /// All that it has added to the cycles that translation counted.
    pub fn added(&self) -> u64 {
        self.interlock_cycles + self.stalls.cycles()
    }

    fn advance_to(&mut self, translated_cycle: u64) {
        let now = translated_cycle + self.interlock_cycles;
        self.in_flight.stall(u8::try_from(now - self.now).unwrap_or(u8::MAX));
        self.now = now;
    }

    fn wait(&mut self, wait: Option<Interlock>) -> Option<Interlock> {
        let cycles = wait?.cycles;
        self.in_flight.stall(cycles);
        self.now += u64::from(cycles);
        self.interlock_cycles += u64::from(cycles);
        wait
    }

    /// Waits for all results, as a service does.
    pub fn drain(&mut self, translated_cycle: u64) -> Option<Interlock> {
        self.advance_to(translated_cycle);
        self.wait(observe::drain(&self.in_flight))
    }

    fn start_results(&mut self, bundle: &[Operation]) {
        for (position, operation) in (0..).zip(bundle) {
            let form = &self.machine.forms[operation.form];
            let varied = self.latencies.iter().find(|&&(own, _)| own == position).map(|&(_, latency)| latency);
            for (operand, register) in bundle::registers(operation, &form.outputs) {
                let effect = form.write_of(operand).expect("each output is written");
                if effect.readiness == Readiness::Exact || self.machine.registers[register].constant.is_some() {
                    continue;
                }
                let latency = varied.map_or(effect.latency, |varied| varied.min(effect.latency));
                // Of two writes under opposite guards, the later to land counts.
                self.in_flight
                    .writes
                    .retain(|earlier| earlier.register != register || earlier.age == 0 && earlier.latency > latency);
                if effect.readiness == Readiness::Interlocked && self.in_flight.newest_write(register).is_none() {
                    let readiness = effect.readiness;
                    let write = Write {
                        register,
                        producer: operation.form,
                        readiness,
                        latency,
                        age: 0,
                        value: None,
                        guard: None,
                    };
                    self.in_flight.writes.push(write);
                }
            }
        }
        self.latencies.clear();
    }
}

/// `cycle` counts from the block's start. `size` is the number of addresses to fetch, which may be none.
pub(crate) fn begin(bundle: u32, cycle: u32, size: u32) -> MicroOp {
    let mut op = MicroOp::new(begin_bundle);
    (op.operands[BUNDLE], op.operands[CYCLE], op.operands[SIZE]) = (bundle, cycle, size);
    op
}

pub(crate) fn end(bundle: u32) -> MicroOp {
    let mut op = MicroOp::new(end_bundle);
    op.operands[BUNDLE] = bundle;
    op
}

fn begin_bundle(ops: &[MicroOp], _: Outputs, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
    let (op, rest) = Rest::split(ops)?;
    let (address, bundle) = &cpu.cache.image.code[op.operands[BUNDLE] as usize];
    let cycle = cpu.translated_cycle(op.operands[CYCLE]);
    if let Some(clock) = cpu.running_clock() {
        let size = op.operands[SIZE];
        let stalls = if size == 0 { MemoryStalls::default() } else { clock.memory.fetch(*address, size) };
        clock.stalls += stalls;
        clock.advance_to(cycle);
        let interlock = clock.wait(clock.in_flight.interlock(bundle, clock.machine));
        cpu.log_timing(Place { bundle: op.operands[BUNDLE], operation: None }, Commit::Stalls(stalls, interlock));
    }
    rest.dispatch(slots, cpu)
}

pub(crate) fn meter(ops: &[MicroOp], _: Outputs, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
    let (op, rest) = Rest::split(ops)?;
    let values = OperandValues::before(op, slots, cpu);
    let position = values.position();
    let mut accesses = smallvec::SmallVec::<[Access; 2]>::new();
    for effect in &values.form.effects {
        if effect.guard.as_ref().is_some_and(|guard| values.evaluate(guard, cpu) == 0) {
            continue;
        }
        accesses.extend(values.load_of(effect, cpu).map(|(address, bytes)| Access {
            position,
            is_store: false,
            address,
            bytes,
        }));
        if let Action::Store { opcode, address, .. } = &effect.action {
            let bytes = opcode.access_bytes().expect("a store has a size");
            accesses.push(Access { position, is_store: true, address: values.evaluate(address, cpu) as u32, bytes });
        }
    }
    let latency = |written: &Expr| (values.evaluate(written, cpu) as i32).clamp(1, u8::MAX.into()) as u8;
    let latency = values.form.varying_latency.as_ref().map(latency);
    if let Some(clock) = cpu.running_clock() {
        clock.accesses.extend(accesses);
        clock.latencies.extend(latency.map(|latency| (position, latency)));
    }
    rest.dispatch(slots, cpu)
}

fn end_bundle(ops: &[MicroOp], _: Outputs, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
    let (op, rest) = Rest::split(ops)?;
    let (_, bundle) = &cpu.cache.image.code[op.operands[BUNDLE] as usize];
    if let Some(clock) = cpu.running_clock() {
        // Each effect of an operation repeats its load.
        clock.accesses.sort_unstable();
        clock.accesses.dedup();
        let stalls = clock.memory.access(&clock.accesses);
        clock.accesses.clear();
        clock.stalls += stalls;
        clock.start_results(bundle);
        cpu.log_timing(Place { bundle: op.operands[BUNDLE], operation: None }, Commit::Stalls(stalls, None));
    }
    rest.dispatch(slots, cpu)
}

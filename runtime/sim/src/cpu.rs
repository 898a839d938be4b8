//! The state of a running program, and what handlers see of it beside the slots.

use crate::cache::{BlockId, Cache, ExitId};
use crate::clock::Clock;
use crate::devices::{Host, Moment};
use crate::exit::Tally;
use crate::fault::Place;
use crate::memory::{self, Memory, Protection, Spans};
use crate::probe::{Commit, Logged};
use crate::slots::Slot;
use crate::vectors::UpperPieces;
use crate::{MicroOp, Slots, Stored, World};
use mdl_core::{ByteOrder, Description, Register};
use mdl_ir::host_memory::Shortage;
use mdl_ir::image::Image;

/// Returns to the driver. The reason stays in the [`Cpu`], so that handlers pass nothing back.
#[derive(Clone, Copy, Debug)]
pub struct Stop(pub(crate) ());

/// Why a block needs attention. Its cycles and operations are not yet counted.
pub(crate) enum Pause {
    /// It ran to its end, but its successor is not known or the allowance is spent.
    Ended {
        exit: ExitId,
        target: Option<u32>,
    },
    /// It is to go on at this position.
    Breathing(u32),
    Failed(Failure),
}

/// A memory access that could not be made.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Failure {
    /// Of its micro-op in the translated code.
    pub(crate) position: u32,
    pub(crate) cause: Cause,
    pub(crate) address: u32,
    pub(crate) bytes: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// Nothing has the address.
    Load,
    Store,
    MisalignedLoad,
    MisalignedStore,
    Protected(Protection),
    /// The host has the reason.
    Device,
    /// An earlier store has yet to write these bytes.
    UnfinishedStore,
}

/// All that a running program changes.
pub(crate) struct Core<'m, 'w> {
    slots: Box<Slots>,
    window: Vec<u8>,
    base: u32,
    pub(crate) periphery: Periphery<'m, 'w>,
    /// The cycles left until the limit.
    pub(crate) fuel: u64,
    pub(crate) operations: u64,
    /// What probes have seen of the block that is running.
    pub(crate) log: Vec<Logged>,
}

/// What most runs never touch.
pub(crate) struct Periphery<'m, 'w> {
    spans: Spans,
    upper_pieces: UpperPieces,
    pub(crate) host: Host<'w>,
    pub(crate) clock: Option<Clock<'m>>,
    /// The cycles that translation has counted before the first of the blocks that are running.
    pub(crate) start: u64,
}

impl<'m, 'w> Core<'m, 'w> {
    pub(crate) fn new(
        machine: &'m Description,
        image: &Image,
        cycle_limit: u64,
        world: World<'w>,
    ) -> Result<Self, Shortage> {
        let slots = vec![0; 1 << 16].into_boxed_slice().try_into().expect("the length is that of `Slots`");
        let (window, spans) = memory::allocate(machine, image, world.annex.len())?;
        let host = Host::new(world, &machine.memory, cycle_limit);
        let clock = machine.has_dynamic_timing().then(|| Clock::new(machine));
        let mut core = Core {
            slots,
            window,
            base: memory::window_base(machine, image),
            periphery: Periphery { spans, upper_pieces: UpperPieces::new(machine), host, clock, start: 0 },
            fuel: cycle_limit,
            operations: 0,
            log: Vec::new(),
        };
        for (register, info) in machine.registers.iter_enumerated() {
            core.set(register, info.constant.unwrap_or(0));
        }
        Ok(core)
    }

    pub(crate) fn get(&self, slot: Slot) -> u64 {
        self.slots[slot.index()]
    }

    /// The lowest comes first.
    pub(crate) fn pieces(&self, slot: Slot, count: usize) -> Vec<u64> {
        (0..count).map(|piece| self.periphery.upper_pieces.get(&self.slots, slot, piece)).collect()
    }

    pub(crate) fn set(&mut self, register: Register, value: u64) {
        self.slots[Slot::of(register).index()] = value;
    }

    pub(crate) fn memory(&mut self) -> Memory<'_> {
        Memory { window: &mut self.window, base: self.base, spans: &mut self.periphery.spans }
    }

    /// Runs linked blocks from `first`, until one of them ends or fails.
    pub(crate) fn run(&mut self, cache: &Cache, first: BlockId) -> Result<(ExitId, Option<u32>), Failure> {
        let mut cpu = Cpu {
            window: &mut self.window,
            base: self.base,
            unaligned: cache.machine.memory.unaligned,
            periphery: &mut self.periphery,
            code: &cache.code,
            cache,
            tally: Tally::start(self.fuel),
            target: None,
            log: &mut self.log,
            pause: Pause::Breathing(cache.blocks[first].start),
        };
        let end = loop {
            match cpu.pause {
                Pause::Ended { exit, target } => break Ok((exit, target)),
                Pause::Failed(failure) => break Err(failure),
                Pause::Breathing(position) => {
                    let ops = &cache.code[position as usize..];
                    let Err(Stop(())) = (ops[0].handler)(ops, ops[0].outputs, &mut self.slots, &mut cpu);
                }
            }
        };
        self.fuel -= cpu.tally.cycles();
        self.operations += cpu.tally.operations();
        end
    }
}

/// The handlers' view of memory and of the translated code.
pub struct Cpu<'a, 'm, 'w> {
    window: &'a mut [u8],
    base: u32,
    unaligned: bool,
    periphery: &'a mut Periphery<'m, 'w>,
    pub(crate) code: &'a [MicroOp],
    pub(crate) cache: &'a Cache<'a>,
    /// Of the blocks that have ended.
    pub(crate) tally: Tally,
    /// Of a jump that was taken, until its block ends.
    pub(crate) target: Option<u32>,
    pub(crate) log: &'a mut Vec<Logged>,
    pause: Pause,
}

impl<'m> Cpu<'_, 'm, '_> {
    pub(crate) fn pause(&mut self, pause: Pause) -> Stop {
        self.pause = pause;
        Stop(())
    }

    pub(crate) fn position_of(&self, op: &MicroOp) -> u32 {
        ((std::ptr::from_ref(op).addr() - self.code.as_ptr().addr()) / size_of::<MicroOp>()) as u32
    }

    #[cold]
    #[inline(never)]
    pub(crate) fn fail(&mut self, op: &MicroOp, cause: Cause, address: u32, bytes: u8) -> Stop {
        self.pause(Pause::Failed(Failure { position: self.position_of(op), cause, address, bytes }))
    }

    /// The cycle, as translation counts them, that lies so far into the running block.
    pub(crate) fn translated_cycle(&self, within_block: u32) -> u64 {
        self.periphery.start + self.tally.cycles() + u64::from(within_block)
    }

    /// It stops when the program exits.
    pub(crate) fn running_clock(&mut self) -> Option<&mut Clock<'m>> {
        self.periphery.clock.as_mut().filter(|_| self.periphery.host.exit.is_none())
    }

    pub(crate) fn log_timing(&mut self, place: Place, commit: Commit) {
        if self.cache.is_observed() {
            self.log.push((place, commit));
        }
    }

    /// The distance of an address from the window's base, which is what accesses take.
    #[inline(always)]
    pub fn offset(&self, address: u32) -> u32 {
        address.wrapping_sub(self.base)
    }

    #[inline(always)]
    fn in_window<const BYTES: usize>(&mut self, offset: u32) -> Option<&mut [u8]> {
        if offset & (BYTES as u32 - 1) != 0 {
            std::hint::cold_path();
            if !self.unaligned {
                return None;
            }
        }
        self.window.get_mut(offset as usize..(offset as usize).wrapping_add(BYTES))
    }

    /// The bytes at `offset`, with the first as the lowest. Unless it `FAULTS`, a load that cannot be made gives 0.
    #[inline(always)]
    pub fn load<const BYTES: usize, const FAULTS: bool>(&mut self, op: &MicroOp, offset: u32) -> Result<u64, Stop> {
        let Some(bytes) = self.in_window::<BYTES>(offset) else {
            return self.load_outside(op, offset, BYTES as u8, FAULTS);
        };
        let mut value = [0; 8];
        value[..BYTES].copy_from_slice(bytes);
        Ok(u64::from_le_bytes(value))
    }

    /// The lowest byte of `value` goes first.
    #[inline(always)]
    pub fn store<const BYTES: usize>(&mut self, op: &MicroOp, offset: u32, value: u64) -> Result<(), Stop> {
        let Some(bytes) = self.in_window::<BYTES>(offset) else {
            return self.store_outside(op, offset, BYTES as u8, value);
        };
        bytes.copy_from_slice(&value.to_le_bytes()[..BYTES]);
        Ok(())
    }

    #[cold]
    #[inline(never)]
    fn load_outside(&mut self, op: &MicroOp, offset: u32, bytes: u8, faults: bool) -> Result<u64, Stop> {
        let address = offset.wrapping_add(self.base);
        match self.load_slowly(op, address, bytes.into()) {
            Ok(number) => Ok(self.lowest_first(number, bytes)),
            Err(cause) if faults || cause == Cause::Device => Err(self.fail(op, cause, address, bytes)),
            Err(_) => Ok(0),
        }
    }

    #[cold]
    #[inline(never)]
    fn store_outside(&mut self, op: &MicroOp, offset: u32, bytes: u8, value: u64) -> Result<(), Stop> {
        let stored = Stored { address: offset.wrapping_add(self.base), bytes, value: self.lowest_first(value, bytes) };
        self.store_slowly(op, stored).map_err(|cause| self.fail(op, cause, stored.address, bytes))
    }

    /// Turns a number into its bytes with the first as the lowest, and back.
    fn lowest_first(&self, value: u64, bytes: u8) -> u64 {
        match self.cache.machine.layout.byte_order {
            ByteOrder::Little => value & u64::MAX >> (64 - 8 * bytes),
            ByteOrder::Big => value.swap_bytes() >> (64 - 8 * bytes),
        }
    }

    fn memory(&mut self) -> Memory<'_> {
        Memory { window: self.window, base: self.base, spans: &mut self.periphery.spans }
    }

    pub(crate) fn is_memory(&mut self, address: u32, bytes: u32) -> bool {
        self.memory().protection(address, bytes as usize).is_some()
    }

    pub(crate) fn upper_pieces(&mut self) -> &mut UpperPieces {
        &mut self.periphery.upper_pieces
    }

    fn moment(&self, op: &MicroOp) -> Moment {
        let (_, site) = self.cache.site(self.position_of(op));
        let added = self.periphery.clock.as_ref().map_or(0, Clock::added);
        Moment { cycle: self.translated_cycle(site.cycle) + added, operation: site.place.operation }
    }

    /// The number at any address.
    pub(crate) fn load_slowly(&mut self, op: &MicroOp, address: u32, bytes: u32) -> Result<u64, Cause> {
        let machine = self.cache.machine;
        let mut buffer = [0; 8];
        let buffer = &mut buffer[..bytes as usize];
        if self.memory().read(address, buffer).is_some() {
            let is_allowed = self.unaligned || address.is_multiple_of(bytes);
            return if is_allowed { Ok(machine.layout.byte_order.read(buffer)) } else { Err(Cause::MisalignedLoad) };
        }
        // A probe may have met the failure first, and a device is asked only once.
        if self.periphery.host.problem.is_some() {
            return Err(Cause::Device);
        }
        let moment = self.moment(op);
        let answer = self.periphery.host.load(&machine.memory, address, bytes, moment).ok_or(Cause::Load)?;
        answer.map_err(|problem| self.note_device_failure(problem))
    }

    pub(crate) fn store_slowly(&mut self, op: &MicroOp, stored: Stored) -> Result<(), Cause> {
        let machine = self.cache.machine;
        let size = usize::from(stored.bytes);
        match self.memory().protection(stored.address, size) {
            Some(_) if !self.unaligned && !stored.address.is_multiple_of(size as u32) => Err(Cause::MisalignedStore),
            Some(Protection::None) => {
                let mut buffer = [0; 8];
                machine.layout.byte_order.write(&mut buffer[..size], stored.value);
                self.memory().write(stored.address, &buffer[..size]).ok_or(Cause::Store)
            }
            Some(protection) => Err(Cause::Protected(protection)),
            None => {
                let moment = self.moment(op);
                let position = self.position_of(op);
                let answer =
                    self.periphery.host.store(&machine.memory, stored, moment, position).ok_or(Cause::Store)?;
                if self.periphery.host.exit.is_some() {
                    self.tally.exhaust();
                }
                answer.map_err(|problem| self.note_device_failure(problem))
            }
        }
    }

    fn note_device_failure(&mut self, problem: crate::fault::Problem) -> Cause {
        self.periphery.host.problem = Some(problem);
        Cause::Device
    }
}

/// The low `BYTES` of `value` in the opposite order, for a big-endian machine.
#[inline(always)]
pub fn swapped<const BYTES: usize>(value: u64) -> u64 {
    value.swap_bytes() >> (64 - 8 * BYTES)
}

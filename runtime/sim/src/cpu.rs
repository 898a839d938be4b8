//! The state of a running program, and what handlers see of it beside the slots.

use crate::cache::{BlockId, Cache, ExitId};
use crate::exit::Tally;
use crate::probe::Logged;
use crate::slots::Slot;
use crate::{MicroOp, Slots};
use mdl_core::{Description, Register};
use mdl_ir::host_memory::{self, Shortage};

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
    Load,
    Store,
    /// An earlier store has yet to write these bytes.
    UnfinishedStore,
}

/// All that a running program changes.
pub(crate) struct Core {
    slots: Box<Slots>,
    memory: Vec<u8>,
    base: u32,
    unaligned: bool,
    /// The cycles left until the limit.
    pub(crate) fuel: u64,
    pub(crate) operations: u64,
    /// What probes have seen of the block that is running.
    pub(crate) log: Vec<Logged>,
}

impl Core {
    pub(crate) fn new(machine: &Description, cycle_limit: u64, annex_bytes: usize) -> Result<Core, Shortage> {
        let slots = vec![0; 1 << 16].into_boxed_slice().try_into().expect("the length is that of `Slots`");
        let map = &machine.memory;
        let memory = host_memory::zeroed(map.bytes as usize + annex_bytes)?;
        let mut core = Core {
            slots,
            memory,
            base: map.base,
            unaligned: map.unaligned,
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

    pub(crate) fn set(&mut self, register: Register, value: u64) {
        self.slots[Slot::of(register).index()] = value;
    }

    pub(crate) fn last_bytes(&self, size: usize) -> &[u8] {
        &self.memory[self.memory.len() - size..]
    }

    pub(crate) fn bytes(&mut self, address: u32, size: usize) -> Option<&mut [u8]> {
        self.memory.get_mut(address.checked_sub(self.base)? as usize..)?.get_mut(..size)
    }

    /// Runs linked blocks from `first`, until one of them ends or fails.
    pub(crate) fn run(&mut self, cache: &Cache, first: BlockId) -> Result<(ExitId, Option<u32>), Failure> {
        let mut cpu = Cpu {
            memory: &mut self.memory,
            base: self.base,
            unaligned: self.unaligned,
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
pub struct Cpu<'a> {
    memory: &'a mut [u8],
    base: u32,
    unaligned: bool,
    pub(crate) code: &'a [MicroOp],
    pub(crate) cache: &'a Cache<'a>,
    /// Of the blocks that have ended.
    pub(crate) tally: Tally,
    /// Of a jump that was taken, until its block ends.
    pub(crate) target: Option<u32>,
    pub(crate) log: &'a mut Vec<Logged>,
    pause: Pause,
}

impl Cpu<'_> {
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

    /// Memory's base is aligned, so an offset from it is aligned as its address is.
    #[inline(always)]
    fn bytes<const BYTES: usize>(&mut self, offset: u32) -> Option<&mut [u8]> {
        if offset & (BYTES as u32 - 1) != 0 {
            std::hint::cold_path();
            if !self.unaligned {
                return None;
            }
        }
        self.memory.get_mut(offset as usize..(offset as usize).wrapping_add(BYTES))
    }

    /// The bytes at `offset` from the base of memory, extended with zeros, if they can be loaded.
    #[inline(always)]
    pub fn try_load<const BYTES: usize>(&mut self, offset: u32) -> Option<u64> {
        let mut value = [0; 8];
        value[..BYTES].copy_from_slice(self.bytes::<BYTES>(offset)?);
        Some(u64::from_le_bytes(value))
    }

    #[inline(always)]
    pub fn load<const BYTES: usize>(&mut self, op: &MicroOp, offset: u32) -> Result<u64, Stop> {
        match self.try_load::<BYTES>(offset) {
            Some(value) => Ok(value),
            None => Err(self.fail(op, Cause::Load, offset.wrapping_add(self.base), BYTES as u8)),
        }
    }

    #[inline(always)]
    pub fn store<const BYTES: usize>(&mut self, op: &MicroOp, offset: u32, value: u64) -> Result<(), Stop> {
        let Some(bytes) = self.bytes::<BYTES>(offset) else {
            return Err(self.fail(op, Cause::Store, offset.wrapping_add(self.base), BYTES as u8));
        };
        bytes.copy_from_slice(&value.to_le_bytes()[..BYTES]);
        Ok(())
    }
}

//! The micro-op that ends each block. It counts the block's cycles and goes straight on to the next block.

use crate::cache::BlockId;
use crate::cpu::Pause;
use crate::{Cpu, MicroOp, Rest, Slots, Stop, Stopped};

/// The most that handlers run before they return to the driver, in micro-ops and in cycles alike.
pub(crate) const ALLOWANCE: u32 = 1024;

// The operands of an exit.
/// Where the code of the next block starts, for each way out.
const FALL_LINK: usize = 0;
const TAKEN_LINK: usize = 1;
/// The address that `TAKEN_LINK` is for: the first to which the jump went.
const TARGET: usize = 2;
const FALL_COUNTS: usize = 3;
const TAKEN_COUNTS: usize = 4;
/// What the block takes from the allowance.
const WEIGHT: usize = 5;
const BLOCK: usize = 6;

/// No code is this long, so the bounds check also finds the links that are missing.
const UNLINKED: u32 = u32::MAX;

/// Cycles and operations in one word, so that one addition counts both. Within an allowance neither overflows.
#[derive(Clone, Copy, Default)]
pub(crate) struct Counts(u32);

impl Counts {
    fn new(cycles: u32, operations: u32) -> Counts {
        const { assert!(ALLOWANCE < 1 << 16) };
        Counts(cycles << 16 | operations)
    }

    pub(crate) fn cycles(self) -> u64 {
        (self.0 >> 16).into()
    }

    pub(crate) fn operations(self) -> u64 {
        (self.0 & 0xffff).into()
    }
}

/// What running a block costs.
#[derive(Clone, Copy)]
pub(crate) struct Cost {
    pub(crate) operations: u32,
    pub(crate) cycles: u32,
    pub(crate) taken_cycles: u32,
}

/// The exit of a block that has `length` other micro-ops.
pub(crate) fn new(block: BlockId, cost: Cost, length: usize) -> MicroOp {
    let mut exit = MicroOp::new(|ops, _, slots, cpu| take(ops.first().ok_or(Stop(()))?, cpu.target.take(), slots, cpu));
    exit.operands[FALL_LINK] = UNLINKED;
    exit.operands[TAKEN_LINK] = UNLINKED;
    exit.operands[FALL_COUNTS] = Counts::new(cost.cycles, cost.operations).0;
    exit.operands[TAKEN_COUNTS] = Counts::new(cost.taken_cycles, cost.operations).0;
    exit.operands[WEIGHT] = cost.taken_cycles.max(cost.operations).max(length as u32 + 1);
    exit.operands[BLOCK] = block.raw();
    exit
}

/// Sends `exit` to the code at `start`, when it falls through or jumps to `target`. Each way keeps its first link.
pub(crate) fn link(exit: &mut MicroOp, target: Option<u32>, start: u32) {
    match target {
        None => exit.operands[FALL_LINK] = start,
        Some(target) if exit.operands[TAKEN_LINK] == UNLINKED => {
            (exit.operands[TARGET], exit.operands[TAKEN_LINK]) = (target, start);
        }
        Some(_) => {}
    }
}

/// A micro-op that returns to the driver within a block that is longer than the allowance.
pub(crate) fn breather() -> MicroOp {
    MicroOp::new(|ops, _, _, cpu| Err(cpu.pause(Pause::Breathing(cpu.position_of(&ops[0]) + 1))))
}

/// Each way out has its own dispatch, so that the host predicts the machine's branch as a branch.
#[inline(always)]
pub(crate) fn take(exit: &MicroOp, target: Option<u32>, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
    match target {
        None => follow(exit, exit.operands[FALL_LINK], None, slots, cpu),
        Some(address) if address == exit.operands[TARGET] => {
            follow(exit, exit.operands[TAKEN_LINK], target, slots, cpu)
        }
        Some(address) => look_up(exit, address, slots, cpu),
    }
}

#[inline(always)]
fn follow(exit: &MicroOp, link: u32, target: Option<u32>, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
    let (Some(next), Some(allowance)) =
        (cpu.code.get(link as usize..).and_then(Rest::new), cpu.allowance.checked_sub(exit.operands[WEIGHT]))
    else {
        return end(exit, target, cpu);
    };
    cpu.allowance = allowance;
    cpu.counts.0 += exit.operands[if target.is_some() { TAKEN_COUNTS } else { FALL_COUNTS }];
    next.dispatch(slots, cpu)
}

/// For a jump that has several targets, such as a return.
#[inline(never)]
fn look_up(exit: &MicroOp, address: u32, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
    let (cache, is_linked) = (cpu.cache, exit.operands[TAKEN_LINK] != UNLINKED);
    let next = cache.known_target(address, cache.blocks[block_of(exit)].taken_state).filter(|_| is_linked);
    follow(exit, next.map_or(UNLINKED, |next| cache.blocks[next].start), Some(address), slots, cpu)
}

#[cold]
#[inline(never)]
fn end(exit: &MicroOp, target: Option<u32>, cpu: &mut Cpu) -> Stopped {
    Err(cpu.pause(Pause::Ended { block: block_of(exit), target }))
}

fn block_of(exit: &MicroOp) -> BlockId {
    BlockId::from_raw_unchecked(exit.operands[BLOCK])
}

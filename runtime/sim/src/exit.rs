//! The micro-op by which control leaves a block. It counts the block's cycles and goes straight on to the next block.

use crate::cache::ExitId;
use crate::cpu::Pause;
use crate::{Cpu, MicroOp, Outputs, Slots, Stop, Stopped};

/// The most that whole blocks run before they return to the driver, in micro-ops and in cycles alike.
pub(crate) const ALLOWANCE: u32 = (1 << Tally::BITS) - 1;

// An exit has three operands for each way out, and its own number in place of the next address.
const FALL: usize = 0;
const TAKEN: usize = 3;
/// Where the code of the next block starts, and the outputs of the micro-op there.
const LINK: usize = 0;
const OUTPUTS: usize = 1;
const TALLY: usize = 2;
/// The address that the taken link is for: the first to which the jump went.
const TARGET: usize = 6;

/// No code is this long, so the bounds check also finds the links that are missing.
const UNLINKED: u32 = u32::MAX;

/// Operations, cycles and a weight in one word, so that one addition counts them all. The weight is at least either
/// of the others, and carries out of the word when the allowance is spent. So their fields never overflow.
#[derive(Clone, Copy)]
pub(crate) struct Tally(u32);

impl Tally {
    const BITS: u32 = 10;
    pub(crate) const NOTHING: Tally = Tally(0);

    /// Nothing yet, with room for no more than `fuel` cycles.
    pub(crate) fn start(fuel: u64) -> Tally {
        Tally(!(fuel.min(ALLOWANCE.into()) as u32) << (2 * Tally::BITS))
    }

    pub(crate) fn of_block(operations: u32, cycles: u32, length: usize) -> Tally {
        let weight = cycles.max(operations).max(length as u32);
        Tally(if weight > ALLOWANCE { u32::MAX } else { (weight << Tally::BITS | cycles) << Tally::BITS | operations })
    }

    /// Makes the running block return to the driver at its end.
    pub(crate) fn exhaust(&mut self) {
        self.0 |= u32::MAX << (2 * Tally::BITS);
    }

    pub(crate) fn cycles(self) -> u64 {
        (self.0 >> Tally::BITS & ALLOWANCE).into()
    }

    pub(crate) fn operations(self) -> u64 {
        (self.0 & ALLOWANCE).into()
    }
}

pub(crate) fn unlinked() -> MicroOp {
    let mut exit = MicroOp::new(|ops, _, slots, cpu| take(ops.first().ok_or(Stop(()))?, cpu.target.take(), slots, cpu));
    (exit.operands[FALL + LINK], exit.operands[TAKEN + LINK]) = (UNLINKED, UNLINKED);
    exit
}

/// Gives an exit its number, and what it counts when it falls through and when it jumps.
pub(crate) fn set_up(exit: &mut MicroOp, id: ExitId, [fall, taken]: [Tally; 2]) {
    (exit.next, exit.operands[FALL + TALLY], exit.operands[TAKEN + TALLY]) = (id.raw(), fall.0, taken.0);
}

/// Sends the exit at position `from` on to `to`, when it falls through or jumps to `target`. Each way keeps its
/// first link.
pub(crate) fn link(code: &mut [MicroOp], from: u32, target: Option<u32>, to: u32) {
    let (way, outputs) = (way(target), code[to as usize].outputs);
    let exit = &mut code[from as usize].operands;
    if exit[way + LINK] == UNLINKED {
        (exit[way + LINK], exit[way + OUTPUTS]) = (to, outputs.0);
        exit[TARGET] = target.unwrap_or(exit[TARGET]);
    }
}

#[inline(always)]
fn way(target: Option<u32>) -> usize {
    if target.is_some() { TAKEN } else { FALL }
}

/// A micro-op that returns to the driver within a long block.
pub(crate) fn breather() -> MicroOp {
    MicroOp::new(|ops, _, _, cpu| Err(cpu.pause(Pause::Breathing(cpu.position_of(&ops[0]) + 1))))
}

/// Each way out has its own dispatch, so that the host predicts the machine's branch as a branch.
#[inline(always)]
pub(crate) fn take(exit: &MicroOp, target: Option<u32>, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
    let linked = |way: usize| (exit.operands[way + LINK], Outputs(exit.operands[way + OUTPUTS]));
    match target {
        None => follow(exit, linked(FALL), None, slots, cpu),
        Some(address) if address == exit.operands[TARGET] => follow(exit, linked(TAKEN), target, slots, cpu),
        Some(address) => look_up(exit, address, slots, cpu),
    }
}

#[inline(always)]
fn follow(
    exit: &MicroOp,
    (link, outputs): (u32, Outputs),
    target: Option<u32>,
    slots: &mut Slots,
    cpu: &mut Cpu,
) -> Stopped {
    let code = cpu.code;
    let (Some(next), Some(tally)) =
        (code.get(link as usize), cpu.tally.0.checked_add(exit.operands[way(target) + TALLY]))
    else {
        return end(exit, target, cpu);
    };
    cpu.tally = Tally(tally);
    (next.handler)(&code[link as usize..], outputs, slots, cpu)
}

/// For a jump that has several targets, such as a return.
#[inline(never)]
fn look_up(exit: &MicroOp, address: u32, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
    let (cache, is_linked) = (cpu.cache, exit.operands[TAKEN + LINK] != UNLINKED);
    let Some(next) = cache.known_target(address, cache.exits[id_of(exit)].taken_state).filter(|_| is_linked) else {
        return end(exit, Some(address), cpu);
    };
    let start = cache.blocks[next].start;
    follow(exit, (start, cpu.code[start as usize].outputs), Some(address), slots, cpu)
}

#[cold]
#[inline(never)]
fn end(exit: &MicroOp, target: Option<u32>, cpu: &mut Cpu) -> Stopped {
    Err(cpu.pause(Pause::Ended { exit: id_of(exit), target }))
}

fn id_of(exit: &MicroOp) -> ExitId {
    ExitId::from_raw_unchecked(exit.next)
}

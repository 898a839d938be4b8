//! Runs blocks for as long as they are linked. This alone is compiled for each machine.

use crate::cache::{BlockId, Cache};
use crate::cpu::{Core, Failure, NOT_TAKEN};
use crate::handlers::{Handlers, Ops};

/// Why a block needs attention. Its cycles and operations are not yet counted.
pub(crate) enum Pause {
    /// It ran to its end, but its successor is not known or the cycle limit is near.
    Ended {
        target: Option<u32>,
    },
    Failed(Failure),
}

pub(crate) type HotLoop<'a> = dyn Fn(&Cache, &mut Core, BlockId) -> (BlockId, Pause) + 'a;

#[inline(never)]
pub(crate) fn run_blocks<H: Handlers>(
    handlers: &H,
    cache: &Cache,
    core: &mut Core,
    first: BlockId,
) -> (BlockId, Pause) {
    let (mut fuel, mut operations) = (core.fuel, core.operations);
    let mut cpu = core.cpu();
    let blocks = cache.blocks.as_slice();
    let mut block = &blocks[first];
    let pause = loop {
        if handlers.execute(Ops(block.ops.iter()), &mut cpu).is_err() {
            break Pause::Failed(cpu.failure.expect("only a failure makes a `Stop`"));
        }
        let target = std::mem::replace(&mut cpu.target, NOT_TAKEN);
        let (next, cycles) = if target == NOT_TAKEN {
            (blocks.get(block.fall_through), block.cycles)
        } else if target == block.last_target.get() {
            (blocks.get(block.last_taken.get()), block.taken_cycles)
        } else {
            let next = cache.known_target(target as u32, block.taken_state);
            if let Some(next) = next {
                block.last_target.set(target);
                block.last_taken.set(next.id);
            }
            (next, block.taken_cycles)
        };
        let (Some(next), Some(left)) = (next, fuel.checked_sub(cycles.into())) else {
            break Pause::Ended { target: u32::try_from(target).ok() };
        };
        fuel = left;
        operations += u64::from(block.operations);
        block = next;
    };
    (core.fuel, core.operations) = (fuel, operations);
    (block.id, pause)
}

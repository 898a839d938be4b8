//! A cheap bound on where each value is live, so that states need not carry dead ones.
//!
//! The blocks are numbered in reverse post-order, and each value gets one interval of those numbers, as in linear
//! scan. It runs from the definition to the last use, and is stretched to the end of each loop that the value is live
//! into. A value that is defined in block 1 and last read in block 3 of a loop from 2 to 5 is kept on entry to blocks
//! 2 to 5.
//!
//! Dropping a value too soon could only make the checker reject right code. In one case dropping is needed for
//! soundness: a block never keeps its own parameters on entry. A register that still holds a parameter's value of the
//! previous iteration would otherwise pass for holding the new one.

use super::symbols::SymbolicId;
use crate::subject::CheckSubject;
use index_vec::{IndexVec, index_vec};
use mdl_ir::{Block, Value};

/// A value can be live on entry only to the blocks after `defined` and up to `last`. Both are positions in reverse
/// post-order.
#[derive(Clone, Copy, Default)]
struct LiveInterval {
    defined: u32,
    last: u32,
}

impl LiveInterval {
    /// No edge leads to the block at position 0, so this covers the target of every edge.
    const EVERYWHERE: LiveInterval = LiveInterval { defined: 0, last: u32::MAX };

    /// A value that is live into a loop is live all the way round it. `loops` is in ascending order.
    fn stretch_over(&mut self, loops: &[LoopExtent]) {
        let first_later = loops.partition_point(|extent| extent.header <= self.defined);
        for extent in &loops[first_later..] {
            if extent.header > self.last {
                break;
            }
            self.last = self.last.max(extent.latch);
        }
    }
}

/// The positions of the target and the source of an edge that leads backwards.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct LoopExtent {
    header: u32,
    latch: u32,
}

pub struct LiveBounds {
    /// The position of each reachable block in reverse post-order.
    positions: IndexVec<Block, u32>,
    intervals: IndexVec<Value, LiveInterval>,
}

impl LiveBounds {
    /// `blocks` are the reachable ones, in reverse post-order.
    pub fn of(subject: CheckSubject, blocks: &[Block]) -> LiveBounds {
        let function = subject.function;
        let mut bounds = LiveBounds {
            positions: index_vec![0; function.blocks.len()],
            intervals: index_vec![LiveInterval::default(); function.values.len()],
        };
        for (position, &block) in (0..).zip(blocks) {
            bounds.positions[block] = position;
        }

        let mut loops = Vec::new();
        for (position, &block) in (0..).zip(blocks) {
            bounds.add_block(subject, block);
            for edge in &function.blocks[block].edges {
                let target = bounds.positions[edge.to];
                if target <= position {
                    loops.push(LoopExtent { header: target, latch: position });
                }
            }
        }
        loops.sort_unstable();

        for interval in &mut bounds.intervals {
            let leaves_its_block = interval.last > interval.defined;
            if leaves_its_block && interval.last != LiveInterval::EVERYWHERE.last {
                interval.stretch_over(&loops);
            }
        }
        bounds
    }

    /// Notes the uses and the definitions of one block.
    fn add_block(&mut self, subject: CheckSubject, block: Block) {
        let data = &subject.function.blocks[block];
        let position = self.positions[block];
        for value in data.operands().filter_map(|operand| operand.value()) {
            let interval = &mut self.intervals[value];
            interval.last = interval.last.max(position);
        }
        for &param in &data.params {
            self.intervals[param].defined = position;
        }
        for inst in &data.insts {
            // An invariant result may be computed anywhere, even before its instruction.
            let interval = if subject.is_invariant(inst) {
                LiveInterval::EVERYWHERE
            } else {
                LiveInterval { defined: position, last: position }
            };
            for &result in &inst.results {
                self.intervals[result] = interval;
            }
        }
    }

    /// A test of whether a symbol is worth keeping on entry to `block`. One that is not a value always is.
    pub fn may_be_live_into(&self, block: Block) -> impl Fn(SymbolicId) -> bool {
        let position = self.positions[block];
        let intervals = &self.intervals.raw[..];
        move |symbol| match intervals.get(symbol.index()) {
            Some(interval) => interval.defined < position && position <= interval.last,
            None => true,
        }
    }
}

//! Decides how many values each loop can keep in registers besides its own.
//!
//! Selection makes loop invariants that the optimiser never saw, such as a constant that fits no immediate. Hoisting
//! one saves an operation in each iteration, and takes a register throughout the loop. Too many would cause spills, so
//! each loop gets a budget for each bank, which the emitter spends in the order of the code.
//!
//! For example, with 30 integer registers an innermost loop may hoist 10 values. If 23 of its own are live at once, it
//! may hoist 7.

use crate::tuning::{HOISTED_SHARE, HOISTED_SHARE_ACROSS_CALLS, LEAST_HOISTED_SHARE, RARE_CALLS};
use crate::{Aim, Selector};
use index_vec::IndexVec;
use mdl_core::plan::{BankId, Catalog};
use mdl_ir::flow::{Flow, Loop, LoopId};
use mdl_ir::{Block, BlockData, Function, Kind, Value};
use rustc_hash::FxHashSet;

pub(super) struct HoistingRoom {
    /// Nothing is hoisted from a loop that has none.
    pub preheader: Option<Block>,
    /// How many more values of each bank may stay in registers throughout the loop.
    pub free_registers: IndexVec<BankId, usize>,
}

pub(super) fn find_room(
    source: &Function,
    flow: &Flow,
    frequencies: &IndexVec<Block, f32>,
    selector: Selector,
    aim: Aim,
) -> IndexVec<LoopId, HoistingRoom> {
    let makes_call = |block: &BlockData| block.insts.iter().any(|inst| matches!(inst.kind, Kind::Call(_)));
    let has_call: IndexVec<Block, bool> = source.blocks.iter().map(makes_call).collect();

    let mut rooms = IndexVec::with_capacity(flow.loops.len());
    for (id, natural_loop) in flow.loops.iter_enumerated() {
        let is_frequent = |block: Block| frequencies[block] * RARE_CALLS > frequencies[natural_loop.header];
        let often_calls = natural_loop.blocks.iter().any(|&block| has_call[block] && is_frequent(block));
        let mut free_registers = IndexVec::new();
        for (bank, data) in selector.abilities.catalog.banks.iter_enumerated() {
            let register_count = data.allocatable.len();
            let budget = if aim == Aim::Size {
                // Hoisting saves no bytes.
                0
            } else if often_calls {
                (data.allocatable & selector.machine.abi.preserved).len() / HOISTED_SHARE_ACROSS_CALLS
            } else if bank == Catalog::INTEGERS && natural_loop.is_innermost {
                let unused = register_count.saturating_sub(loop_pressure(source, natural_loop));
                unused.clamp(register_count / LEAST_HOISTED_SHARE, register_count / HOISTED_SHARE)
            } else {
                register_count / HOISTED_SHARE
            };
            free_registers.push(budget);
        }
        rooms.push(HoistingRoom { preheader: flow.preheader(source, id), free_registers });
    }
    rooms
}

/// The most values that are live at once in any block of the loop.
fn loop_pressure(source: &Function, natural_loop: &Loop) -> usize {
    let pressures = natural_loop.blocks.iter().map(|&block| block_pressure(&source.blocks[block]));
    pressures.max().expect("a loop has its header")
}

/// The most values that are live at once in a block of a loop, as far as that block shows.
fn block_pressure(block: &BlockData) -> usize {
    let defined: FxHashSet<Value> = block.definitions().collect();
    // What the block reads from outside is taken to be needed again in the next iteration.
    let from_outside = block.insts.iter().flat_map(|inst| inst.uses()).filter(|value| !defined.contains(value));
    let passed_on = block.edges.iter().flat_map(|edge| &edge.args).filter_map(|arg| arg.value());
    let mut live: FxHashSet<Value> = passed_on.chain(from_outside).collect();
    let mut peak = 0;
    for inst in block.insts.iter().rev() {
        for result in &inst.results {
            live.remove(result);
        }
        live.extend(inst.uses());
        peak = peak.max(live.len());
    }
    peak
}

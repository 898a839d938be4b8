//! How many values each loop can keep in registers besides its own.

use crate::{Aim, Selector};
use index_vec::IndexVec;
use mdl_core::plan::{BankId, Catalog};
use mdl_ir::flow::{Flow, Loop, LoopId};
use mdl_ir::{Block, BlockData, Function, Kind, Value};
use rustc_hash::FxHashSet;

/// One in this many registers may hold what is hoisted, and of the preserved ones where the loop makes calls.
const SHARE: usize = 3;
const SHARE_ACROSS_CALLS: usize = 8;
/// Calls in fewer iterations than one in this many do not count.
const RARE_CALLS: f32 = 8.0;

/// Each loop's preheader, and how many more values of each bank may stay in registers throughout it.
pub(super) type Room = IndexVec<LoopId, (Option<Block>, IndexVec<BankId, usize>)>;

pub(super) fn room(
    source: &Function,
    flow: &Flow,
    frequencies: &IndexVec<Block, f32>,
    selector: Selector,
    aim: Aim,
) -> Room {
    let calls = |block: &BlockData| block.insts.iter().any(|inst| matches!(inst.kind, Kind::Call(_)));
    let calls: IndexVec<Block, bool> = source.blocks.iter().map(calls).collect();
    let rooms = flow.loops.iter_enumerated().map(|(id, found)| {
        let often_calls = found
            .blocks
            .iter()
            .any(|&block| calls[block] && frequencies[block] * RARE_CALLS > frequencies[found.header]);
        let shares = selector.abilities.catalog.banks.iter_enumerated().map(|(id, bank)| match bank.allocatable {
            _ if aim == Aim::Size => 0,
            all if often_calls => (all & selector.machine.abi.preserved).len() / SHARE_ACROSS_CALLS,
            all if id == Catalog::INTEGERS && found.is_innermost => {
                (all.len() / SHARE).min(all.len().saturating_sub(pressure(source, found)).max(all.len() / (2 * SHARE)))
            }
            all => all.len() / SHARE,
        });
        (flow.preheader(source, id), shares.collect())
    });
    rooms.collect()
}

/// The most values that are live at once in any of its blocks, as far as that block shows.
fn pressure(source: &Function, found: &Loop) -> usize {
    let peak = |block: &BlockData| {
        let defined: FxHashSet<Value> = block.definitions().collect();
        let passed = block.edges.iter().flat_map(|edge| &edge.args).filter_map(|arg| arg.value());
        let outer = block.insts.iter().flat_map(|inst| inst.uses()).filter(|value| !defined.contains(value));
        let mut live: FxHashSet<Value> = passed.chain(outer).collect();
        let counts = block.insts.iter().rev().map(|inst| {
            inst.results.iter().for_each(|result| _ = live.remove(result));
            live.extend(inst.uses());
            live.len()
        });
        counts.max().unwrap_or(0)
    };
    found.blocks.iter().map(|&block| peak(&source.blocks[block])).max().unwrap_or(0)
}

//! The values that are live at the start and the end of each basic block.
//!
//! In SSA form this needs no iteration. From each use, a walk goes up the flow graph until it meets the definition or
//! a block that already has the value, so the work is the size of the answer. Reordering within blocks changes nothing.

use super::Selected;
use index_vec::{IndexVec, index_vec};
use mdl_ir::{Block, Function, Value};

/// Each list is in ascending order.
#[derive(Clone)]
pub struct ValueLiveness {
    /// Without the block's own parameters.
    pub live_in: IndexVec<Block, Vec<Value>>,
    /// With the arguments of its edges.
    pub live_out: IndexVec<Block, Vec<Value>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    Start,
    End,
}

impl ValueLiveness {
    pub fn of(selected: &Selected) -> ValueLiveness {
        let function = &selected.function;
        let mut defined_in: IndexVec<Value, Block> = index_vec![Function::ENTRY; function.values.len()];
        for (id, block) in function.blocks.iter_enumerated() {
            for value in block.definitions() {
                defined_in[value] = id;
            }
        }
        let empty = index_vec![Vec::new(); function.blocks.len()];
        let mut liveness = ValueLiveness { live_in: empty.clone(), live_out: empty };
        let mut pending = Vec::new();
        for (value, block, side) in demands(function, &defined_in) {
            pending.push((block, side));
            while let Some((block, side)) = pending.pop() {
                if side == Side::End && !add(&mut liveness.live_out[block], value) {
                    continue;
                }
                if block != defined_in[value] && add(&mut liveness.live_in[block], value) {
                    pending.extend(selected.flow.predecessors[block].iter().map(|&(from, _)| (from, Side::End)));
                }
            }
        }
        liveness
    }
}

/// Where uses need each value to be live, in the order of the values.
fn demands(function: &Function, defined_in: &IndexVec<Value, Block>) -> Vec<(Value, Block, Side)> {
    let mut demands = Vec::new();
    for (id, block) in function.blocks.iter_enumerated() {
        let read = block.insts.iter().flat_map(|inst| inst.uses());
        demands.extend(read.filter(|&value| defined_in[value] != id).map(|value| (value, id, Side::Start)));
        let passed = block.edges.iter().flat_map(|edge| &edge.args).filter_map(|arg| arg.value());
        demands.extend(passed.map(|value| (value, id, Side::End)));
    }
    demands.sort_unstable();
    demands
}

/// Returns whether the value is new. Values come in ascending order, so a known one is last.
fn add(live: &mut Vec<Value>, value: Value) -> bool {
    let is_new = live.last() != Some(&value);
    if is_new {
        live.push(value);
    }
    is_new
}

//! Selects a load, an operation on what it gives, and a store of the result to the same place, as one operation.
//!
//! ```text
//! v1 = load v0
//! v2 = add v1, 1          =>        mem[v0] += 1
//! store v0, v2
//! ```
//!
//! The one operation stands where the store does. So nothing between the load and the store may write memory, and nothing
//! else may read the two values.

use super::plan::{FunctionPlanner, InstPlan};
use crate::Node;
use mdl_core::plan::Root;
use mdl_core::{Op, Opcode, Width};
use mdl_ir::{Access, BlockData, Inst, Value};
use rustc_hash::FxHashMap;

/// The positions of its three instructions in their block.
#[derive(Clone, Copy)]
pub(super) struct MemoryUpdate {
    pub load: usize,
    pub change: usize,
    pub store: usize,
}

/// The low bits of these results depend only on the low bits of the inputs, so a narrow load may extend either way.
const CHANGES: [Op; 5] = [Op::Add, Op::Sub, Op::And, Op::Or, Op::Xor];

fn load_for(store: Opcode) -> Option<Opcode> {
    let load = match store.op {
        Op::Store if store.width == Width::W32 => Op::Load,
        Op::Store8 => Op::Load8U,
        Op::Store16 => Op::Load16U,
        _ => return None,
    };
    Some(load.w32())
}

/// Whether the store's facts about aliases can stand for both, and neither is volatile.
fn are_alike(load: &Inst, store: &Inst) -> bool {
    let facts = |access: &Access| (access.object, access.tag, access.scopes, access.avoided_scopes, access.volatile);
    match (&load.access, &store.access) {
        (Some(loaded), Some(stored)) => facts(loaded) == facts(stored) && !stored.volatile,
        _ => false,
    }
}

impl FunctionPlanner<'_> {
    /// In the order of their stores.
    pub(super) fn memory_updates(&self, block: &BlockData) -> Vec<MemoryUpdate> {
        if !self.selector.abilities.updates_memory() {
            return Vec::new();
        }
        // The instructions with one reader, since the last that may have written memory.
        let mut recent: FxHashMap<Value, usize> = FxHashMap::default();
        let mut updates = Vec::new();
        for (index, inst) in block.insts.iter().enumerate() {
            let is_load = inst.opcode().is_some_and(|opcode| opcode.op.is_load());
            if !is_load && !inst.is_pure() {
                updates.extend(update_ending_at(block, index, &recent));
                recent.clear();
            } else if self.use_counts[inst.results[0]] == 1 {
                recent.insert(inst.results[0], index);
            }
        }
        updates
    }

    /// `None` if the machine has no form for it. Nothing has then been planned.
    pub(super) fn plan_update(&mut self, block: &BlockData, update: MemoryUpdate) -> Option<InstPlan> {
        let [load, change, store] = [update.load, update.change, update.store].map(|index| &block.insts[index]);
        let opcodes = [load_for(store.opcode()?)?, change.opcode()?, store.opcode()?];
        let operand = *change.args.iter().find(|&&arg| arg != load.results[0].into())?;
        let inputs = [store.args[0], operand].map(|input| self.set_of_operand(input, Width::W32));
        let best = [inputs[0], self.cover.with_zero_offset(inputs[0])].into_iter().find_map(|address| {
            let updating = self.cover.updating(opcodes, address, inputs[1]);
            self.cover.best_at(updating, &inputs, Root::Effect)
        })?;
        // Its address may be less than a plain access can have, and what is saved must not go into computing that.
        let plain = self.cover.best_at(Node::new(opcodes[0], &inputs[..1]), &inputs, self.root_for(load))?;
        if best.cost > plain.cost + crate::tuning::MAX_EXTRA_FOR_UPDATE {
            return None;
        }
        self.finish_access(best.matched, Node::new(opcodes[2], &inputs), store, None)
    }
}

fn update_ending_at(block: &BlockData, index: usize, recent: &FxHashMap<Value, usize>) -> Option<MemoryUpdate> {
    let store = &block.insts[index];
    let bytes = load_for(store.opcode()?)?.access_bytes();
    let change = *recent.get(&store.args[1].value()?)?;
    let op = CHANGES.into_iter().find(|op| block.insts[change].opcode() == Some(op.w32()))?;
    let inputs = &block.insts[change].args[..if op.is_commutative() { 2 } else { 1 }];
    let load = inputs.iter().filter_map(|input| recent.get(&input.value()?).copied()).find(|&position| {
        let load = &block.insts[position];
        load.opcode().is_some_and(|opcode| opcode.access_bytes() == bytes)
            && load.args[0] == store.args[0]
            && are_alike(load, store)
    })?;
    Some(MemoryUpdate { load, change, store: index })
}

//! Finds the additions that step a loop's pointers, which are best not emitted where they stand.
//!
//! ```text
//! b1(v0):
//!     v1 = add v0, 4
//!     v2 = load v0
//!     branch ... -> b1(v1)
//! ```
//!
//! Emitted in place, `v1` would be live beside `v0`, and the back edge would need a copy. If the machine has a load
//! with post-increment, the addition *joins* the pointer's last access. Otherwise it is made *late*, after the
//! accesses, where the new pointer can take the register of the old.

use super::plan::FunctionPlanner;
use mdl_core::Op;
use mdl_ir::{BlockData, Inst, Value};
use rustc_hash::FxHashMap;

/// The positions in a block of a pointer's last access, and of the addition that makes its next value.
pub(super) struct JoinableIncrement {
    pub access: usize,
    pub addition: usize,
}

/// The value to which `inst` adds a constant, if that is what it does.
fn incremented_value(inst: &Inst) -> Option<Value> {
    let adds_constant = inst.opcode() == Some(Op::Add.w32()) && inst.args[1].constant().is_some();
    if adds_constant { inst.args[0].value() } else { None }
}

/// Whether `inst` loads or stores at exactly `pointer`, and does not also store that.
fn is_plain_access_at(inst: &Inst, pointer: Value) -> bool {
    let is_access = inst.opcode().is_some_and(|opcode| opcode.access_bytes().is_some());
    is_access && inst.args[0] == pointer.into() && !inst.args[1..].contains(&pointer.into())
}

impl FunctionPlanner<'_> {
    /// The increments that an edge passes on, and whose old pointers die at an access.
    pub(super) fn joinable_increments(&self, block: &BlockData) -> Vec<JoinableIncrement> {
        let abilities = self.selector.abilities;
        if !abilities.can_step(Op::Load) && !abilities.can_step(Op::Store) {
            return Vec::new();
        }
        let is_passed_on = |value: Value| block.edges.iter().any(|edge| edge.args.contains(&value.into()));
        // An offset from a pointer folds into its users, which then count as reading the pointer itself.
        let mut pointer_behind: FxHashMap<Value, Value> = FxHashMap::default();
        let mut first_use: FxHashMap<Value, usize> = FxHashMap::default();
        let mut last_use: FxHashMap<Value, usize> = FxHashMap::default();
        let mut additions = Vec::new();
        for (index, inst) in block.insts.iter().enumerate() {
            for value in inst.uses() {
                first_use.entry(value).or_insert(index);
            }
            match incremented_value(inst) {
                Some(pointer) if is_passed_on(inst.results[0]) => additions.push((pointer, index)),
                Some(pointer) => {
                    pointer_behind.insert(inst.results[0], pointer);
                }
                None => {
                    for value in inst.uses() {
                        let read = pointer_behind.get(&value).copied().unwrap_or(value);
                        last_use.insert(read, index);
                    }
                }
            }
        }

        let mut increments = Vec::new();
        for (pointer, addition) in additions {
            // Removing the entry keeps a second increment of the pointer from joining the same access.
            let Some(access) = last_use.remove(&pointer) else { continue };
            let next_pointer = block.insts[addition].results[0];
            let is_in_time = first_use.get(&next_pointer).is_none_or(|&first| first > access);
            if is_plain_access_at(&block.insts[access], pointer) && is_in_time && !is_passed_on(pointer) {
                increments.push(JoinableIncrement { access, addition });
            }
        }
        increments
    }

    /// The positions of the increments that an edge passes on, and that otherwise serve only as addresses in this
    /// block. They are made when first needed, which is at the block's end if the accesses fold them.
    pub(super) fn late_increments(&self, block: &BlockData) -> Vec<usize> {
        // For each value that is passed on, its uses on the edges and as an address.
        let mut harmless_uses: FxHashMap<Value, u32> = FxHashMap::default();
        for value in block.edges.iter().flat_map(|edge| &edge.args).filter_map(|arg| arg.value()) {
            *harmless_uses.entry(value).or_default() += 1;
        }
        for inst in &block.insts {
            if let Some((_, address_position)) = inst.addressing()
                && let Some(address) = inst.args[address_position].value()
                && let Some(count) = harmless_uses.get_mut(&address)
            {
                *count += 1;
            }
        }
        let is_late = |inst: &Inst| {
            incremented_value(inst).is_some()
                && harmless_uses.get(&inst.results[0]) == Some(&self.use_counts[inst.results[0]])
        };
        (0..block.insts.len()).filter(|&index| is_late(&block.insts[index])).collect()
    }
}

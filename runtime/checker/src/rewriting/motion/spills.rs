//! Verifies the accesses that have no origin: they spill values to the new part of the frame, and reload them.
//!
//! A global engine may spill while the function is still in SSA form. It grows the frame's near part, and gives each
//! spill a slot of its own there. A slot then behaves like an SSA value, so no dataflow analysis is needed. A reload is
//! right if the one store to its slot dominates it, and its result is known to equal the value that was stored.
//!
//! Each access names its slot in its alias facts. Its semantics must show that it really touches just that slot, that
//! it has no guard, and that it moves the whole of one value.
//!
//! For example, if the witness says that `v10` is another name for `v0`:
//!
//! ```text
//! sw v0, $sp, 8         [spill 8]
//! sw v1, $sp, 12        [spill 12]
//! v10 = lw $sp, 12      [spill 12]      its slot at 12 holds v1, not v10
//! ```

use super::facts::FactBase;
use crate::rewriting::congruence::TermId;
use crate::rewriting::functions::FunctionPair;
use crate::rewriting::meaning::{Aspect, TermBuilder};
use crate::rewriting::ssa::{ProgramPoint, SsaInfo};
use crate::violation::{Checked, reject, require};
use mdl_core::{Op, Width};
use mdl_ir::{Access, Function, Inst, Object, Operand, Value};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// For the result of each reload, the value that was stored.
pub type Reloads = FxHashMap<Value, Value>;

/// The one store to a slot.
struct SlotStore {
    at: ProgramPoint,
    value: Value,
    width: Width,
}

/// The slot that an access claims to touch.
#[derive(Clone, Copy)]
struct ClaimedSlot {
    /// From the frame's base.
    offset: u32,
    address: TermId,
}

struct SpillCheck<'a, 'f> {
    pair: FunctionPair<'a>,
    ssa: &'a SsaInfo,
    facts: &'a FactBase<'f>,
    /// By the offsets of their slots.
    stores: BTreeMap<u32, SlotStore>,
    reloads: Reloads,
}

pub fn check(pair: FunctionPair, ssa: &SsaInfo, facts: &FactBase, spill_code: &[ProgramPoint]) -> Checked<Reloads> {
    let mut check = SpillCheck { pair, ssa, facts, stores: BTreeMap::new(), reloads: Reloads::default() };
    let (stores, loads): (Vec<ProgramPoint>, Vec<ProgramPoint>) =
        spill_code.iter().partition(|&&at| pair.stores(pair.result_inst(at)));
    for at in stores {
        check.add_spill(at).map_err(|fault| pair.locate(at.block, at.index, fault))?;
    }
    for at in loads {
        check.add_reload(at).map_err(|fault| pair.locate(at.block, at.index, fault))?;
    }
    Ok(check.reloads)
}

impl SpillCheck<'_, '_> {
    fn add_spill(&mut self, at: ProgramPoint) -> Checked {
        let SpillCheck { pair, facts, .. } = *self;
        let inst = pair.result_inst(at);
        let knowledge = |value| facts.knowledge_of(value);
        let mut builder = TermBuilder::new(pair, &knowledge);
        let slot = self.claimed_slot(&mut builder, inst)?;
        let meaning = builder.inst(inst);
        builder.terms.settle();

        require!(meaning.results.is_empty(), Frame, "a spill must only store");
        let [(Aspect::StoreGuard, guard), (Aspect::StoreAddress { bytes }, address), (Aspect::StoredValue, stored)] =
            meaning.aspects[..]
        else {
            reject!(Frame, "a spill must only store")
        };
        require_touches_slot(&builder, guard, address, slot)?;
        let value = match builder.argument_equal_to(inst, stored) {
            Some(value) if pair.result.values[value].width().bytes() == bytes => value,
            _ => reject!(Frame, "a spill must store the whole of a value"),
        };
        self.require_free_slot(slot.offset, bytes)?;
        self.stores.insert(slot.offset, SlotStore { at, value, width: pair.result.values[value].width() });
        Ok(())
    }

    /// Requires these bytes to be in the new part of the frame, and to belong to no other spill.
    fn require_free_slot(&self, offset: u32, bytes: u32) -> Checked {
        let FunctionPair { machine, source, result, .. } = self.pair;
        let near_bytes = |function: &Function| function.frame.expect("a function that spills has a frame").near;
        let is_in_new_part =
            offset >= near_bytes(source) && offset.checked_add(bytes).is_some_and(|end| end <= near_bytes(result));
        require!(is_in_new_part, Frame, "its slot at {offset} is outside the new part of the frame");

        let is_aligned = machine.memory.unaligned || offset.is_multiple_of(bytes);
        require!(is_aligned, Frame, "its slot at {offset} is not aligned");

        // Slots do not overlap, so of those that start before this one's end only the last can reach it.
        let nearest = self.stores.range(..offset + bytes).next_back();
        let is_free = nearest.is_none_or(|(start, other)| start + other.width.bytes() <= offset);
        require!(is_free, Frame, "another spill also writes its slot at {offset}");
        Ok(())
    }

    fn add_reload(&mut self, at: ProgramPoint) -> Checked {
        let SpillCheck { pair, facts, .. } = *self;
        let inst = pair.result_inst(at);
        let knowledge = |value| facts.knowledge_of(value);
        let mut builder = TermBuilder::new(pair, &knowledge);
        let slot = self.claimed_slot(&mut builder, inst)?;
        let offset = slot.offset;
        let store = match self.stores.get(&offset) {
            Some(store) if self.ssa.dominates(store.at, at) => store,
            _ => reject!(Frame, "its slot at {offset} is not written on every path to it"),
        };

        // Given that a whole load from the slot finds the stored value, the instruction must give that value.
        let meaning = builder.inst(inst);
        let slot_contents = builder.terms.apply(Op::Load.at(store.width), &[slot.address]);
        let stored = builder.value(store.value);
        builder.terms.equate(slot_contents, stored);
        builder.terms.settle();

        require!(inst.results.len() == 1 && meaning.results.len() == 1, Frame, "a reload must only load one value");
        let [(Aspect::LoadGuard, guard), (Aspect::LoadAddress { .. }, address)] = meaning.aspects[..] else {
            reject!(Frame, "a reload must only load one value")
        };
        require_touches_slot(&builder, guard, address, slot)?;
        let loads_whole = builder.terms.are_equal(meaning.results[0], stored);
        require!(loads_whole, Frame, "it does not load the whole of its slot at {offset}");

        let result = inst.results[0];
        let is_same = facts.are_equal(result.into(), store.value.into());
        require!(is_same, Value, "its slot at {offset} holds v{}, not v{}", store.value.index(), result.index());
        self.reloads.insert(result, store.value);
        Ok(())
    }

    /// Checks the alias facts of spill code, and gives the slot that they name.
    fn claimed_slot(&self, builder: &mut TermBuilder, inst: &Inst) -> Checked<ClaimedSlot> {
        let access = inst.access.as_deref().expect("spill code has an access");
        let (Object::Spill(offset), Some(frame)) = (access.object, self.pair.result.frame) else {
            reject!(Structure, "an access needs an origin, unless it is to a spill slot of the frame")
        };
        // The result is the source of the next check, which will trust these facts. A slot never moves.
        let true_facts = Access {
            cannot_fault: access.cannot_fault,
            stride: access.stride.filter(|&stride| stride == 0),
            ..Access::to(access.object, access.align)
        };
        require!(*access == true_facts, Frame, "its access claims more than its slot");
        let is_aligned = offset.is_multiple_of(access.align.max(1));
        require!(is_aligned, Frame, "its slot at {offset} is not aligned to {}", access.align);

        let base = builder.operand(Operand::Register(frame.base), Width::W32);
        let displacement = builder.terms.word(offset);
        let address = builder.terms.apply(Op::Add.w32(), &[base, displacement]);
        Ok(ClaimedSlot { offset, address })
    }
}

/// Requires an access with these terms for its guard and its address always to touch `slot`.
fn require_touches_slot(builder: &TermBuilder, guard: TermId, address: TermId, slot: ClaimedSlot) -> Checked {
    require!(builder.terms.number(guard) == Some(1), Frame, "spill code may not be guarded");
    let is_at_slot = builder.terms.are_equal(address, slot.address);
    require!(is_at_slot, Frame, "its address is not that of its slot at {}", slot.offset);
    Ok(())
}

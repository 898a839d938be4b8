//! Gives each split web a *home*, where it is while it has no register.
//!
//! A constant needs no memory, since it can be computed again. Any other web gets a spill slot for its whole live
//! range, so that it never moves from one slot to another. Webs of one size that never overlap share a slot.

use super::allocation::{Allocation, ValuePlace};
use super::positions::{LiveSpan, Timeline, total_length};
use super::webs::Webs;
use crate::tuning::SLOTS_TO_TRY;
use mdl_code::{Keeping, Selected};
use mdl_core::Width;
use mdl_ir::narrate;

pub(super) fn give_homes(allocation: &mut Allocation, webs: &Webs, selected: &Selected) {
    if allocation.is_short_of_scratch || !allocation.split_webs.is_empty() {
        allocation.cycle_slot = Some(allocation.spills_end);
        allocation.spills_end += Width::W64.bytes();
    }
    let shares_slots = selected.keeping != Keeping::DeadValues;
    let mut area = SpillArea { slots: Vec::new(), end: allocation.spills_end, shares_slots };
    for split in &mut allocation.split_webs {
        let web = &webs.webs[split.web];
        let name = split.web.index();
        let in_registers: u32 = split.registers.spans().map(LiveSpan::length).sum();
        if in_registers == total_length(&web.spans) {
            narrate!(Allocate, "value {name} moves between registers");
        } else if let Some(inst) = web.recomputation {
            narrate!(Allocate, "value {name} is a constant, and is computed again where it is needed");
            split.home = Some(ValuePlace::Recomputed(inst));
        } else {
            let bytes = match selected.function.values.get(split.web) {
                Some(ty) => ty.width().bytes(),
                // The leader is an operand copy, and only those of the halves of pairs join other values.
                None => Width::W32.bytes(),
            };
            let offset = area.take_slot(bytes, &web.spans);
            narrate!(Allocate, "value {name} is spilled to the slot at {offset}");
            split.home = Some(ValuePlace::Slot(offset));
        }
    }
    allocation.spills_end = area.end;
}

struct SharedSlot {
    offset: u32,
    bytes: u32,
    in_use: Timeline<()>,
}

struct SpillArea {
    slots: Vec<SharedSlot>,
    /// From the frame's base.
    end: u32,
    shares_slots: bool,
}

impl SpillArea {
    /// Reserves a slot during the spans, and returns its offset.
    fn take_slot(&mut self, bytes: u32, spans: &[LiveSpan]) -> u32 {
        if self.shares_slots {
            let mut recent = self.slots.iter_mut().rev().take(SLOTS_TO_TRY);
            if let Some(slot) = recent.find(|slot| slot.bytes == bytes && slot.in_use.is_free(spans)) {
                slot.in_use.insert(spans, ());
                return slot.offset;
            }
        }
        let offset = self.end.next_multiple_of(bytes);
        self.end = offset + bytes;
        let mut in_use = Timeline::default();
        in_use.insert(spans, ());
        self.slots.push(SharedSlot { offset, bytes, in_use });
        offset
    }
}

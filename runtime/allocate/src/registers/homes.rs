//! Gives each split web a *home*, where it is while it has no register.
//!
//! A constant needs no memory, since it can be computed again. Any other web gets a spill slot for its whole live
//! range, so that it never moves from one slot to another. Webs of one size that never overlap share a slot. The
//! halves of a pair get neighbouring slots, so that one access can spill or reload both.

use super::allocation::{Allocation, SplitWeb, ValuePlace};
use super::positions::{LiveSpan, Timeline, total_length};
use super::webs::Webs;
use crate::tuning::SLOTS_TO_TRY;
use mdl_code::{Keeping, Selected};
use mdl_core::{ByteOrder, Width};
use mdl_ir::{Value, narrate};
use rustc_hash::{FxHashMap, FxHashSet};

pub(super) fn give_homes(allocation: &mut Allocation, webs: &Webs, selected: &Selected, order: ByteOrder) {
    if allocation.is_short_of_scratch || !allocation.split_webs.is_empty() {
        let widest = selected.function.values.iter().map(|ty| ty.width()).fold(Width::W64, Width::max).bytes();
        let offset = allocation.spills_end.next_multiple_of(widest);
        allocation.cycle_slot = Some(offset);
        allocation.spills_end = offset + widest;
    }
    let shares_slots = selected.keeping != Keeping::DeadValues;
    let mut area = SpillArea { slots: Vec::new(), end: allocation.spills_end, shares_slots };
    let is_spilled =
        |split: &&SplitWeb| !split.has_registers_throughout(webs) && webs.webs[split.web].recomputation.is_none();
    let spilled: FxHashSet<Value> = allocation.split_webs.iter().filter(is_spilled).map(|split| split.web).collect();
    let mut other_halves: FxHashMap<Value, u32> = FxHashMap::default();
    for split in &mut allocation.split_webs {
        let web = &webs.webs[split.web];
        let name = split.web.index();
        if split.has_registers_throughout(webs) {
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
            let offset = if let Some(offset) = other_halves.remove(&split.web) {
                offset
            } else if let Some(twin) = web.twin.filter(|twin| spilled.contains(&twin.web)) {
                let start = area.take_slot(2 * bytes, &either(&web.spans, &webs.webs[twin.web].spans));
                let [low, high] = [0, bytes].map(|below| start + order.offset_of(2 * bytes, bytes, below));
                let [own, others] = if twin.is_high { [low, high] } else { [high, low] };
                other_halves.insert(twin.web, others);
                own
            } else {
                area.take_slot(bytes, &web.spans)
            };
            narrate!(Allocate, "value {name} is spilled to the slot at {offset}");
            split.home = Some(ValuePlace::Slot(offset));
        }
    }
    allocation.spills_end = area.end;
}

impl SplitWeb {
    fn has_registers_throughout(&self, webs: &Webs) -> bool {
        self.registers.spans().map(LiveSpan::length).sum::<u32>() == total_length(&webs.webs[self.web].spans)
    }
}

/// The positions that are in either list of spans.
fn either(first: &[LiveSpan], second: &[LiveSpan]) -> Vec<LiveSpan> {
    let mut spans = [first, second].concat();
    spans.sort_unstable_by_key(|span| span.start);
    spans.dedup_by(|later, kept| {
        let meet = later.start <= kept.end;
        if meet {
            kept.end = kept.end.max(later.end);
        }
        meet
    });
    spans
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

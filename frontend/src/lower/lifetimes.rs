//! Lets locals whose lifetimes do not meet share one slot of the frame.
//!
//! clang marks where each local's block of C starts and ends, with `llvm.lifetime.start` and `llvm.lifetime.end`. Two
//! locals interfere if one may be live where the other starts. The largest are placed first, each in the first slot
//! whose locals it does not interfere with:
//!
//! ```c
//! { char line[128]; use(line); }     // slot 0
//! { float sums[8]; use(sums); }      // slot 0 again
//! ```
//!
//! C's types no longer tell such locals apart: a store to `sums` must stay below a load from `line`. So an access
//! that may touch a shared slot loses its type and its `restrict` scopes. One through a pointer of unknown origin may
//! do so only while a local whose address has escaped is live.

use super::Unit;
use crate::llvm::syntax::{Body, Call, Cast, LocalId, Operation, Typed, Value};
use crate::llvm::types::TypeId;
use fixedbitset::FixedBitSet;
use index_vec::{IndexVec, index_vec};
use mdl_ir::flow::Flow;
use mdl_ir::{Block, Slot, SlotData};
use rustc_hash::FxHashMap;

/// Interference takes a bit for each pair, so only this many of a function's locals are candidates: the largest.
const MAX_CANDIDATES: usize = 4096;

/// A set of candidates, by their positions in [`Lifetimes::candidates`].
type Candidates = FixedBitSet;

#[derive(Clone, Copy, PartialEq)]
enum Edge {
    Start,
    End,
}

/// An instruction that starts or ends a lifetime.
#[derive(Clone, Copy)]
struct Marker {
    /// Its position among its block's operations.
    position: usize,
    edge: Edge,
    slot: Slot,
}

#[derive(Default)]
pub struct Sharing {
    /// What each local's own slot has become.
    pub renamed: IndexVec<Slot, Slot>,
    /// The new slots, and whether each has several locals.
    pub slots: IndexVec<Slot, SlotData>,
    pub is_shared: IndexVec<Slot, bool>,
    /// For each operation, whether a pointer of unknown origin may then point into a shared slot.
    pub is_exposed: IndexVec<Block, Vec<bool>>,
}

/// The local whose slot a pointer points into, if that is known.
type SlotOf<'f> = &'f dyn Fn(LocalId) -> Option<Slot>;

/// `None` if no two locals share.
pub(super) fn share(
    unit: &Unit,
    body: &Body,
    flow: &Flow,
    slots: &IndexVec<Slot, SlotData>,
    slot_of: SlotOf,
) -> Option<Sharing> {
    if slots.len() < 2 {
        return None;
    }
    let lifetimes = Lifetimes::of(markers(unit, body, flow, slot_of)?, slots, body, flow);
    let groups = lifetimes.groups();
    if groups.is_empty() {
        return None;
    }
    let mut leaders: IndexVec<Slot, Slot> = slots.indices().collect();
    let escaping = escaping_slots(unit, body, slots.len(), slot_of);
    let mut exposed = lifetimes.no_candidates();
    for group in &groups {
        for &member in group {
            let slot = lifetimes.candidates[member];
            leaders[slot] = lifetimes.candidates[group[0]];
            exposed.set(member, escaping[slot]);
        }
    }
    let mut sharing = Sharing { is_exposed: lifetimes.where_any_is_live(&exposed, body), ..Sharing::default() };
    let mut slots_by_leader: FxHashMap<Slot, Slot> = FxHashMap::default();
    for (own, &leader) in slots.iter().zip(&leaders) {
        let slot = *slots_by_leader.entry(leader).or_insert(sharing.slots.next_idx());
        if slot == sharing.slots.next_idx() {
            sharing.slots.push(*own);
            sharing.is_shared.push(false);
        } else {
            let merged = &mut sharing.slots[slot];
            merged.bytes = merged.bytes.max(own.bytes);
            merged.align = merged.align.max(own.align);
            sharing.is_shared[slot] = true;
        }
        sharing.renamed.push(slot);
    }
    Some(sharing)
}

fn callee_name<'u>(unit: &'u Unit, call: &Call) -> &'u str {
    if let Value::Global(id) = call.callee { &unit.header(id).name } else { "" }
}

/// Each block's markers. `None` if the lifetimes cannot be trusted: a marker's local is unclear, or `longjmp` may
/// come back along a path that the flow graph lacks.
fn markers(unit: &Unit, body: &Body, flow: &Flow, slot_of: SlotOf) -> Option<IndexVec<Block, Vec<Marker>>> {
    let mut markers = index_vec![Vec::new(); body.blocks.len()];
    // The pointers to the first byte of a local. A local of variable size has no slot.
    let mut starts: FxHashMap<LocalId, Option<Slot>> = FxHashMap::default();
    let is_zero = |index: &Typed| matches!(index.value, Value::Bits(0) | Value::Zero);
    for &block in &flow.order {
        for (position, instruction) in body.blocks[block].operations.iter().enumerate() {
            let start_of = |pointer: &Typed| starts.get(&pointer.value.local()?).copied();
            let start = match &instruction.action {
                Operation::Alloca { .. } => instruction.result.map(slot_of),
                Operation::Cast(Cast::Bits, base, _) => start_of(base),
                Operation::Address { base, indices, .. } if indices.iter().all(is_zero) => start_of(base),
                Operation::Call(call) if unit.may_return_twice(call) => return None,
                Operation::Call(call) => {
                    let Some(name) = callee_name(unit, call).strip_prefix("llvm.lifetime.") else { continue };
                    let edge = if name.starts_with("start") { Edge::Start } else { Edge::End };
                    let (pointer, _) = call.args.last()?;
                    if !matches!(pointer.value, Value::Zero) {
                        markers[block].extend(start_of(pointer)?.map(|slot| Marker { position, edge, slot }));
                    }
                    None
                }
                _ => None,
            };
            starts.extend(instruction.result.zip(start));
        }
    }
    Some(markers)
}

/// The locals that a pointer of unknown origin could point into.
fn escaping_slots(unit: &Unit, body: &Body, count: usize, slot_of: SlotOf) -> IndexVec<Slot, bool> {
    let mut escaping = index_vec![false; count];
    // `result` is what is made from the pointer, if that may be another pointer into the same local.
    let mut lose = |pointer: &Value, result: Option<LocalId>| {
        if let Some(slot) = pointer.local().and_then(slot_of) {
            escaping[slot] |= result.and_then(slot_of) != Some(slot);
        }
    };
    for block in &body.blocks {
        for phi in &block.phis {
            phi.action.incoming.iter().for_each(|(_, value)| lose(value, phi.result));
        }
        for instruction in &block.operations {
            match &instruction.action {
                Operation::Cast(Cast::Bits, _, TypeId::POINTER) => {}
                Operation::Store { value, .. } | Operation::Cast(_, value, _) => lose(&value.value, None),
                Operation::Update { value, .. } => lose(&value.value, None),
                Operation::CompareExchange(operands, _) => lose(&operands[2].value, None),
                Operation::Insert { element, .. } => lose(&element.value, None),
                Operation::Select(operands) | Operation::InsertLane(operands) => {
                    operands.iter().for_each(|operand| lose(&operand.value, instruction.result));
                }
                Operation::Call(call) => {
                    for (position, (argument, _)) in call.args.iter().enumerate() {
                        if !matches!(call.callee, Value::Global(id) if unit.header(id).never_captures(position)) {
                            lose(&argument.value, None);
                        }
                    }
                }
                _ => {}
            }
        }
    }
    escaping
}

struct Lifetimes {
    /// The locals that have a start, the largest first. Any other is live throughout.
    candidates: Vec<Slot>,
    positions: IndexVec<Slot, Option<usize>>,
    markers: IndexVec<Block, Vec<Marker>>,
    /// Those that are live on some path into each block.
    live_in: IndexVec<Block, Candidates>,
}

impl Lifetimes {
    fn of(markers: IndexVec<Block, Vec<Marker>>, slots: &IndexVec<Slot, SlotData>, body: &Body, flow: &Flow) -> Self {
        let starts = markers.iter().flatten().filter(|marker| marker.edge == Edge::Start);
        let mut candidates: Vec<Slot> = starts.map(|marker| marker.slot).collect();
        candidates.sort_unstable_by_key(|&slot| (std::cmp::Reverse(slots[slot].bytes), slot));
        candidates.dedup();
        candidates.truncate(MAX_CANDIDATES);
        let mut positions = index_vec![None; slots.len()];
        for (position, &slot) in candidates.iter().enumerate() {
            positions[slot] = Some(position);
        }
        let live_in = index_vec![Candidates::with_capacity(candidates.len()); body.blocks.len()];
        let mut lifetimes = Lifetimes { candidates, positions, markers, live_in };
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for &block in &flow.order {
                let live_out = lifetimes.walk(block, |_, _| {});
                for &next in &body.blocks[block].successors {
                    has_changed |= !live_out.is_subset(&lifetimes.live_in[next]);
                    lifetimes.live_in[next].union_with(&live_out);
                }
            }
        }
        lifetimes
    }

    fn no_candidates(&self) -> Candidates {
        Candidates::with_capacity(self.candidates.len())
    }

    /// Shows `visit` what is live after each marker of a candidate, and returns what is at the block's end.
    fn walk(&self, block: Block, mut visit: impl FnMut(Marker, &Candidates)) -> Candidates {
        let mut live = self.live_in[block].clone();
        for &marker in &self.markers[block] {
            if let Some(candidate) = self.positions[marker.slot] {
                live.set(candidate, marker.edge == Edge::Start);
                visit(marker, &live);
            }
        }
        live
    }

    /// The sets of two or more candidates that share a slot.
    fn groups(&self) -> Vec<Vec<usize>> {
        let mut live_at_start = vec![self.no_candidates(); self.candidates.len()];
        for block in self.markers.indices() {
            self.walk(block, |marker, live| {
                if let (Edge::Start, Some(candidate)) = (marker.edge, self.positions[marker.slot]) {
                    live_at_start[candidate].union_with(live);
                }
            });
        }
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for (candidate, live) in live_at_start.iter().enumerate() {
            let interferes = |&other: &usize| live[other] || live_at_start[other][candidate];
            match groups.iter_mut().find(|group| !group.iter().any(interferes)) {
                Some(group) => group.push(candidate),
                None => groups.push(vec![candidate]),
            }
        }
        groups.retain(|group| group.len() > 1);
        groups
    }

    fn where_any_is_live(&self, wanted: &Candidates, body: &Body) -> IndexVec<Block, Vec<bool>> {
        let in_block = |block: Block| {
            let mut flags = Vec::new();
            let mut is_live = !self.live_in[block].is_disjoint(wanted);
            self.walk(block, |marker, live| {
                flags.resize(marker.position, is_live);
                is_live = !live.is_disjoint(wanted);
            });
            flags.resize(body.blocks[block].operations.len(), is_live);
            flags
        };
        self.markers.indices().map(in_block).collect()
    }
}

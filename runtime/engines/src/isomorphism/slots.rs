//! Takes the allocator's spills of local values out of a run, which frees their slots for spill vertices.
//!
//! ```text
//! store v1 to slot 8
//! ...                       =>       ...
//! v2 = load slot 8
//! v3 = v2 + 1                        v3 = v1 + 1
//! ```
//!
//! The frame is laid out by now and cannot grow, so these are the only slots that a match has. The store and the load
//! that were taken out serve as the patterns for new ones.

use super::lift::{LiftedRun, OperandId, OperationVertex};
use super::live::LiveStorage;
use super::target::MatchTarget;
use index_vec::{IndexVec, index_vec};
use mdl_code::dependences::TaskId;
use mdl_core::{RegisterSet, Width};
use mdl_ir::schedule::Origin;
use std::collections::BTreeMap;

/// A store to a slot, or a load from it.
#[derive(Clone)]
pub(super) struct SlotTransfer {
    operation: OperationVertex,
    /// The field that has the value.
    field: u8,
    value: OperandId,
}

/// A slot of the frame that nothing outside the run needs.
pub(super) struct FreedSlot {
    pub store: SlotTransfer,
    pub load: SlotTransfer,
}

#[derive(Default)]
pub(super) struct FreedSlots {
    pub all: Vec<FreedSlot>,
    /// How many operations came before the first spill. A move of the frame among them sets it up, and any later one
    /// takes it down.
    pub before_body: usize,
}

impl SlotTransfer {
    /// `None` unless it is a spill or a reload of a free operand, addressed from `frame` in one operation.
    fn of(operation: &OperationVertex, run: &LiftedRun, frame: OperandId) -> Option<SlotTransfer> {
        let mut values = operation.touches().filter(|&(_, operand)| operand != frame);
        let (field, value) = values.next()?;
        let is_plain = values.next().is_none() && operation.touches().count() == 2;
        if !is_plain || !is_spill(operation) || run.operands[value].fixed.is_some() {
            return None;
        }
        Some(SlotTransfer { operation: operation.clone(), field, value })
    }

    /// The same transfer, of another operand.
    pub fn with(&self, value: OperandId) -> OperationVertex {
        let mut operation = self.operation.clone();
        operation.operands[usize::from(self.field)] = Some(value);
        operation
    }

    /// Whether it can move an operand of this width that must be in one of the registers of `domain`.
    pub fn suits(&self, domain: RegisterSet, width: Width, target: MatchTarget) -> bool {
        let reached = target.base.reached_by(target.form(&self.operation), self.field);
        width_of(&self.operation, self.field, target) == Some(width) && !(reached & domain).is_empty()
    }
}

fn is_spill(operation: &OperationVertex) -> bool {
    operation.step.operation.origin == Origin::Spill
}

fn width_of(operation: &OperationVertex, field: u8, target: MatchTarget) -> Option<Width> {
    let class = target.form(operation).class_of(field)?;
    Some(target.machine().classes[class].width)
}

/// The width of each operand that is written just once in the run. No other can be spilled.
pub(super) fn widths(run: &LiftedRun, target: MatchTarget) -> IndexVec<OperandId, Option<Width>> {
    let mut widths = index_vec![None; run.operands.len()];
    for operation in &run.operations {
        let form = target.form(operation);
        for (field, operand) in operation.named(&form.outputs) {
            let is_rewritten = form.inputs.contains(&field);
            widths[operand] = if is_rewritten { None } else { width_of(operation, field, target) };
        }
    }
    widths
}

/// The frame's base, as the first spill finds it.
fn frame_operand(run: &LiftedRun, target: MatchTarget) -> Option<OperandId> {
    let spills = run.operations.iter().filter(|operation| is_spill(operation));
    let mut operands = spills.flat_map(OperationVertex::touches).map(|(_, operand)| operand);
    operands.find(|&operand| run.operands[operand].fixed == Some(target.frame_base))
}

impl FreedSlots {
    /// The run without the accesses to each slot that it can do without, and those slots. `None` if there is none.
    pub fn reclaim(run: &LiftedRun, live_out: &LiveStorage, target: MatchTarget) -> Option<(LiftedRun, FreedSlots)> {
        let frame = frame_operand(run, target)?;
        let mut accesses_by_slot: BTreeMap<u32, Vec<TaskId>> = BTreeMap::new();
        for (id, operation) in run.operations.iter_enumerated() {
            for offset in operation.step.spill_slots(target.machine()).filter(|slot| !live_out.slots.contains(slot)) {
                accesses_by_slot.entry(offset).or_default().push(id);
            }
        }

        let mut run = run.clone();
        let mut all = Vec::new();
        let mut is_removed: IndexVec<TaskId, bool> = index_vec![false; run.operations.len()];
        for accesses in accesses_by_slot.values() {
            let Some((forwarded, slot)) = forward_stores(&run, accesses, frame, target) else { continue };
            run = forwarded;
            all.push(slot);
            for &id in accesses {
                is_removed[id] = true;
            }
        }
        let first_removed = is_removed.position(|&is_removed| is_removed)?;
        let kept = run.operations.into_iter_enumerated().filter(|(id, _)| !is_removed[*id]);
        run.operations = kept.map(|(_, operation)| operation).collect();
        Some((run, FreedSlots { all, before_body: first_removed.index() }))
    }
}

/// Hands the readers of each load among one slot's `accesses` the value of the store before it. `None` unless that
/// works for all of the loads, and there is one.
fn forward_stores(
    run: &LiftedRun,
    accesses: &[TaskId],
    frame: OperandId,
    target: MatchTarget,
) -> Option<(LiftedRun, FreedSlot)> {
    let widths = widths(run, target);
    let mut domains = run.domains(target);
    let mut run = run.clone();
    let mut last_store = None;
    let mut slot = None;
    for &id in accesses {
        let transfer = SlotTransfer::of(&run.operations[id], &run, frame)?;
        let width = widths[transfer.value]?;
        if target.form(&transfer.operation).store().is_some() {
            last_store = Some(transfer);
            continue;
        }
        let store = last_store.clone()?;
        let load = transfer;
        // One register must now serve the readers of both.
        domains[store.value] = domains[store.value] & domains[load.value];
        if domains[store.value].is_empty() || widths[store.value] != Some(width) {
            return None;
        }
        for later in run.operations.iter_mut().skip(id.index() + 1) {
            for operand in later.operands.iter_mut().flatten().filter(|operand| **operand == load.value) {
                *operand = store.value;
            }
        }
        slot = Some(FreedSlot { store, load });
    }
    Some((run, slot?))
}

//! Takes the allocator's spills of local values out of a block, which frees their slots for spill vertices.

use super::Target;
use super::block::{Block, OperandId, Operation, OperationId};
use super::live::{Live, slot_of};
use index_vec::{IndexVec, index_vec};
use mdl_core::{RegisterSet, Width};
use mdl_ir::schedule::Origin;
use std::collections::BTreeMap;

/// A store to a slot or a load from it, and the field of the value.
#[derive(Clone)]
pub(super) struct Transfer {
    operation: Operation,
    field: u8,
}

/// A slot of the frame that nothing outside the block needs.
pub(super) struct Slot {
    pub store: Transfer,
    pub load: Transfer,
}

#[derive(Default)]
pub(super) struct Slots {
    pub all: Vec<Slot>,
    /// How many operations came before a spill. Those among them that move the frame set it up.
    pub before_body: usize,
}

impl Transfer {
    /// `None` unless it is a spill of a free operand, addressed from the body's frame in one operation.
    fn of(operation: &Operation, block: &Block, frame: OperandId) -> Option<Transfer> {
        let mut others = operation.touches().filter(|&(_, operand)| operand != frame);
        let (field, value) = others.next()?;
        let is_plain = others.next().is_none() && operation.touches().count() == 2;
        (is_plain && operation.step.operation.origin == Origin::Spill && block.operands[value].fixed.is_none())
            .then(|| Transfer { operation: operation.clone(), field })
    }

    fn value(&self) -> Option<OperandId> {
        self.operation.operands[self.field as usize]
    }

    pub fn with(&self, value: OperandId) -> Operation {
        let mut operation = self.operation.clone();
        operation.operands[self.field as usize] = Some(value);
        operation
    }

    pub fn reaches(&self, domain: RegisterSet, width: Option<Width>, target: Target) -> bool {
        let reached = target.base.reached_by(target.form(&self.operation), self.field);
        width == width_of(&self.operation, self.field, target) && !(reached & domain).is_empty()
    }
}

fn width_of(operation: &Operation, field: u8, target: Target) -> Option<Width> {
    target.form(operation).class_of(field).map(|class| target.machine().classes[class].width)
}

/// The width of each operand that is written just once.
pub(super) fn widths(block: &Block, target: Target) -> IndexVec<OperandId, Option<Width>> {
    let mut widths = index_vec![None; block.operands.len()];
    for operation in &block.operations {
        let form = target.form(operation);
        for (field, operand) in operation.named(&form.outputs) {
            widths[operand] = width_of(operation, field, target).filter(|_| !form.inputs.contains(&field));
        }
    }
    widths
}

/// The frame's base as the first spill finds it.
fn frame_operand(block: &Block, target: Target) -> Option<OperandId> {
    let spills = block.operations.iter().filter(|own| own.step.operation.origin == Origin::Spill);
    let mut operands = spills.flat_map(Operation::touches).map(|(_, operand)| operand);
    operands.find(|&operand| block.operands[operand].fixed == Some(target.frame_base))
}

impl Slots {
    /// The block with each reload replaced by the value that was stored, wherever that frees a slot.
    pub fn reclaim(block: &Block, live: &Live, target: Target) -> Option<(Block, Slots)> {
        let frame = frame_operand(block, target)?;
        let mut accesses: BTreeMap<u32, Vec<OperationId>> = BTreeMap::new();
        for (id, operation) in block.operations.iter_enumerated() {
            if let Some(slot) = slot_of(&operation.step).filter(|slot| !live.slots.contains(slot)) {
                accesses.entry(slot).or_default().push(id);
            }
        }
        let (mut block, mut slots) = (block.clone(), Slots::default());
        let mut is_removed: IndexVec<OperationId, bool> = index_vec![false; block.operations.len()];
        for ids in accesses.values() {
            if let Some((slot, bypassed)) = bypass(&block, ids, frame, target) {
                ids.iter().for_each(|&id| is_removed[id] = true);
                block = bypassed;
                slots.all.push(slot);
            }
        }
        slots.before_body = is_removed.iter().take_while(|&&is_removed| !is_removed).count();
        let mut is_removed = is_removed.into_iter();
        block.operations.retain(|_| is_removed.next() == Some(false));
        (!slots.all.is_empty()).then_some((block, slots))
    }
}

/// Hands the readers of each load among `accesses` the value of the store before it.
fn bypass(block: &Block, accesses: &[OperationId], frame: OperandId, target: Target) -> Option<(Slot, Block)> {
    let (widths, mut domains) = (widths(block, target), block.domains(target));
    let (mut block, mut store, mut slot) = (block.clone(), None, None);
    for &id in accesses {
        let transfer = Transfer::of(&block.operations[id], &block, frame)?;
        let value = transfer.value().filter(|&value| widths[value].is_some())?;
        if target.form(&transfer.operation).store().is_some() {
            store = Some(transfer);
            continue;
        }
        let stored = store.as_ref()?.value()?;
        domains[stored] = domains[stored] & domains[value];
        if domains[stored].is_empty() || widths[stored] != widths[value] {
            return None;
        }
        let later = block.operations.iter_mut().skip(id.index() + 1).flat_map(|own| own.operands.iter_mut().flatten());
        later.filter(|read| **read == value).for_each(|read| *read = stored);
        slot = Some(Slot { store: store.clone()?, load: transfer });
    }
    Some((slot?, block))
}

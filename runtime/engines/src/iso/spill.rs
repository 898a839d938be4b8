//! Spill vertices: takes the allocator's spills of local values out of a block, and adds those that an order needs.

use super::Target;
use super::block::{Block, Operand, OperandId, Operation, OperationId};
use super::graph::BlockGraph;
use super::live::{Live, slot_of};
use index_vec::{IndexVec, index_vec};
use mdl_core::{FileId, RegisterSet, Width};
use mdl_ir::schedule::Origin;
use std::collections::BTreeMap;

/// A store to a slot or a load from it, and the field of the value.
#[derive(Clone)]
struct Transfer {
    operation: Operation,
    field: u8,
}

/// A slot of the frame that nothing outside the block needs.
struct Slot {
    store: Transfer,
    load: Transfer,
}

#[derive(Default)]
pub(super) struct Slots(Vec<Slot>);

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

    fn with(&self, value: OperandId) -> Operation {
        let mut operation = self.operation.clone();
        operation.operands[self.field as usize] = Some(value);
        operation
    }

    fn reaches(&self, domain: RegisterSet, width: Option<Width>, target: Target) -> bool {
        let reached = target.base.reached_by(target.form(&self.operation), self.field);
        width == width_of(&self.operation, self.field, target) && !(reached & domain).is_empty()
    }
}

fn width_of(operation: &Operation, field: u8, target: Target) -> Option<Width> {
    target.form(operation).class_of(field).map(|class| target.machine().classes[class].width)
}

/// The width of each operand that is written just once.
fn widths(block: &Block, target: Target) -> IndexVec<OperandId, Option<Width>> {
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
                slots.0.push(slot);
            }
        }
        let mut is_removed = is_removed.into_iter();
        block.operations.retain(|_| is_removed.next() == Some(false));
        (!slots.0.is_empty()).then_some((block, slots))
    }

    /// The block in `order`, with a store and a load around each gap that an operand must leave its register for.
    /// The operand that is needed last leaves first. `None` if the slots do not suffice.
    pub fn insert_vertices(
        &self,
        graph: &BlockGraph,
        order: &[OperationId],
        spare: i32,
        target: Target,
    ) -> Option<Block> {
        let mut spiller = Spiller::new(self, graph, order, spare, target)?;
        order.iter().enumerate().try_for_each(|(place, &id)| spiller.add(place, id))?;
        Some(spiller.block)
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

/// Walks an order, and keeps count of the operands that are in registers.
struct Spiller<'a> {
    slots: &'a [Slot],
    graph: &'a BlockGraph,
    target: Target<'a>,
    /// The places at which the frame can be reached.
    framed: std::ops::RangeInclusive<usize>,
    capacity: IndexVec<FileId, usize>,
    widths: IndexVec<OperandId, Option<Width>>,
    /// The places of each operand's touches to come, the next one last.
    touches: IndexVec<OperandId, Vec<usize>>,
    /// Each operand that is in a register, with the vertex that stands for it now.
    held: BTreeMap<OperandId, OperandId>,
    occupants: Vec<Option<OperandId>>,
    block: Block,
}

impl<'a> Spiller<'a> {
    fn new(
        slots: &'a Slots,
        graph: &'a BlockGraph,
        order: &[OperationId],
        spare: i32,
        target: Target<'a>,
    ) -> Option<Self> {
        let (block, first) = (&graph.block, &slots.0.first()?.store);
        let frame = first.operation.touches().find(|&(field, _)| field != first.field)?.1;
        let mut touches = index_vec![Vec::new(); block.operands.len()];
        let (mut start, mut end) = (0, order.len());
        for (place, &id) in order.iter().enumerate().rev() {
            let operation = &block.operations[id];
            operation.touches().for_each(|(_, operand)| touches[operand].push(place));
            for (_, made) in operation.named(&target.form(operation).outputs) {
                let moves_frame = [target.frame_base, target.machine().abi.stack_pointer].map(Some);
                if moves_frame.contains(&block.operands[made].fixed) {
                    (start, end) = if made <= frame { (start.max(place + 1), end) } else { (start, place) };
                }
            }
        }
        let room = |registers: RegisterSet| (registers & block.usable).len() as i32;
        let files = target.machine().files.iter().map(|file| room(file.registers));
        let live_in = block.operands.indices().filter(|&id| block.operands[id].is_live_in);
        Some(Spiller {
            slots: &slots.0,
            graph,
            target,
            framed: start..=end,
            capacity: files.map(|room| (room - spare).max(0) as usize).collect(),
            widths: widths(block, target),
            touches,
            held: live_in.map(|id| (id, id)).collect(),
            occupants: vec![None; slots.0.len()],
            block: Block { operations: IndexVec::new(), ..block.clone() },
        })
    }

    fn file(&self, operand: OperandId) -> Option<FileId> {
        Some(self.target.machine().registers[(self.graph.domains[operand] & self.block.usable).first()?].file)
    }

    fn add(&mut self, place: usize, id: OperationId) -> Option<()> {
        let original = &self.graph.block.operations[id];
        let mut operation = original.clone();
        for (field, read) in original.named(&self.target.form(original).inputs) {
            if !self.held.contains_key(&read) {
                self.make_room(read, place);
                let slot = self.occupants.iter().position(|&occupant| occupant == Some(read))?;
                let reloaded = self.block.operands.push(Operand::default());
                self.block.operations.push(self.slots[slot].load.with(reloaded));
                self.held.insert(read, reloaded);
            }
            operation.operands[field as usize] = Some(self.held[&read]);
        }
        let results: Vec<OperandId> =
            original.touches().map(|own| own.1).filter(|own| !self.held.contains_key(own)).collect();
        original.touches().for_each(|(_, operand)| self.retire(operand, place));
        for result in results {
            self.make_room(result, place);
            self.held.insert(result, result);
        }
        original.touches().for_each(|(_, operand)| self.retire(operand, place));
        for occupant in &mut self.occupants {
            occupant.take_if(|operand| self.touches[*operand].is_empty());
        }
        self.block.operations.push(operation);
        Some(())
    }

    fn retire(&mut self, operand: OperandId, place: usize) {
        self.touches[operand].retain(|&touch| touch > place);
        if self.touches[operand].is_empty() && !self.block.operands[operand].is_live_out {
            self.held.remove(&operand);
        }
    }

    /// Frees a register for `operand`, if it can, from an operand that is next touched after `place`.
    fn make_room(&mut self, operand: OperandId, place: usize) {
        let Some(file) = self.file(operand).filter(|_| self.framed.contains(&place)) else { return };
        let rivals = || self.held.keys().copied().filter(|&other| self.file(other) == Some(file));
        if rivals().count() < self.capacity[file] {
            return;
        }
        let choices = rivals().filter(|&other| self.block.operands[other].fixed.is_none()).filter_map(|other| {
            let (&last, &next) = self.touches[other].first().zip(self.touches[other].last())?;
            let may_leave = next > place && self.framed.contains(&last);
            Some((next, other, self.slot_for(other).filter(|_| may_leave)?))
        });
        let Some((_, victim, slot)) = choices.max() else { return };
        if let (Some(vertex), None) = (self.held.remove(&victim), self.occupants[slot].replace(victim)) {
            self.block.operations.push(self.slots[slot].store.with(vertex));
        }
    }

    /// The slot that already holds an operand, or else a free one that can.
    fn slot_for(&self, operand: OperandId) -> Option<usize> {
        let (domain, width) = (self.graph.domains[operand], Some(self.widths[operand]?));
        let suits = |&slot: &usize| {
            let Slot { store, load } = &self.slots[slot];
            self.occupants[slot].is_none() && [store, load].iter().all(|own| own.reaches(domain, width, self.target))
        };
        let own = self.occupants.iter().position(|&occupant| occupant == Some(operand));
        own.or_else(|| (0..self.slots.len()).find(suits))
    }
}

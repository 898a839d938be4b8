//! Adds the spill vertices that an order of a block's operations needs.

use super::Target;
use super::block::{Block, Operand, OperandId, OperationId};
use super::graph::BlockGraph;
use super::slots::{Slot, Slots, widths};
use index_vec::{IndexVec, index_vec};
use mdl_core::{FileId, Width};
use std::collections::BTreeMap;

/// The block in `order`, with a store and a load around each gap for which an operand must leave its register, so
/// that `spare` registers of each file stay free as far as the slots allow. The operand that is needed last leaves
/// first.
pub(super) fn insert_vertices(
    graph: &BlockGraph,
    order: &[OperationId],
    slots: &Slots,
    spare: usize,
    target: Target,
) -> Option<Block> {
    let mut spiller = Spiller::new(slots, graph, order, spare, target);
    order.iter().enumerate().try_for_each(|(place, &id)| spiller.add(place, id))?;
    Some(spiller.block)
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
    fn new(slots: &'a Slots, graph: &'a BlockGraph, order: &[OperationId], spare: usize, target: Target<'a>) -> Self {
        let block = &graph.block;
        let mut touches = index_vec![Vec::new(); block.operands.len()];
        let (mut start, mut end) = (0, order.len());
        for (place, &id) in order.iter().enumerate().rev() {
            let operation = &block.operations[id];
            operation.touches().for_each(|(_, operand)| touches[operand].push(place));
            for (_, made) in operation.named(&target.form(operation).outputs) {
                let moves_frame = [target.frame_base, target.machine().abi.stack_pointer].map(Some);
                if moves_frame.contains(&block.operands[made].fixed) {
                    (start, end) =
                        if id.index() < slots.before_body { (start.max(place + 1), end) } else { (start, place) };
                }
            }
        }
        let files = target.machine().files.iter().map(|file| (file.registers & block.usable).len());
        let live_in = block.operands.indices().filter(|&id| block.operands[id].is_live_in);
        Spiller {
            slots: &slots.all,
            graph,
            target,
            framed: start..=end,
            capacity: files.map(|room| room.saturating_sub(spare)).collect(),
            widths: widths(block, target),
            touches,
            held: live_in.map(|id| (id, id)).collect(),
            occupants: vec![None; slots.all.len()],
            block: Block { operations: IndexVec::new(), ..block.clone() },
        }
    }

    fn file(&self, operand: OperandId) -> Option<FileId> {
        Some(self.target.machine().registers[(self.graph.domains[operand] & self.block.usable).first()?].file)
    }

    fn add(&mut self, place: usize, id: OperationId) -> Option<()> {
        let original = &self.graph.block.operations[id];
        let mut operation = original.clone();
        for (field, read) in original.named(&self.target.form(original).inputs) {
            if !self.held.contains_key(&read) {
                self.make_room(read, place, &[]);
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
        for &result in &results {
            self.make_room(result, place, &results);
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
    fn make_room(&mut self, operand: OperandId, place: usize, unwritten: &[OperandId]) {
        let Some(file) = self.file(operand).filter(|_| self.framed.contains(&place)) else { return };
        let rivals = || self.held.keys().copied().filter(|&other| self.file(other) == Some(file));
        if rivals().count() < self.capacity[file] {
            return;
        }
        let choices = rivals().filter(|&other| self.block.operands[other].fixed.is_none()).filter_map(|other| {
            let (&last, &next) = self.touches[other].first().zip(self.touches[other].last())?;
            let may_leave = next > place && !unwritten.contains(&other) && self.framed.contains(&last);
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

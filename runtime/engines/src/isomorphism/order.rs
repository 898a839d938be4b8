//! The topological order in which the matcher takes operations, and the splitting of a graph into parts.

use super::Target;
use super::block::{OperandId, OperationId};
use super::graph::BlockGraph;
use index_vec::{IndexVec, index_vec};
use mdl_core::FileId;
use std::cmp::Reverse;

/// Counts the free registers of each file along an order.
struct Room {
    files: IndexVec<OperandId, Option<FileId>>,
    /// One more than the operations that remain to touch it, if it is live-out.
    touches_left: IndexVec<OperandId, u32>,
    is_live: IndexVec<OperandId, bool>,
    free: IndexVec<FileId, i32>,
}

impl Room {
    fn new(graph: &BlockGraph, target: Target) -> Room {
        let (machine, block) = (target.machine(), &graph.block);
        let file = |domain: &mdl_core::RegisterSet| Some(machine.registers[(*domain & block.usable).first()?].file);
        let mut room = Room {
            files: graph.domains.iter().map(file).collect(),
            touches_left: block.operands.iter().map(|operand| operand.is_live_out.into()).collect(),
            is_live: index_vec![false; block.operands.len()],
            free: machine.files.iter().map(|file| (file.registers & block.usable).len() as i32).collect(),
        };
        block.operations.iter().flat_map(|own| own.touches()).for_each(|(_, id)| room.touches_left[id] += 1);
        block.operands.indices().filter(|&id| block.operands[id].is_live_in).for_each(|id| room.set_live(id, true));
        room
    }

    fn set_live(&mut self, operand: OperandId, is_live: bool) {
        let was_live = std::mem::replace(&mut self.is_live[operand], is_live);
        if let Some(file) = self.files[operand] {
            self.free[file] += i32::from(was_live) - i32::from(is_live);
        }
    }

    fn pass(&mut self, graph: &BlockGraph, id: OperationId) {
        for (_, operand) in graph.block.operations[id].touches() {
            self.touches_left[operand] -= 1;
            self.set_live(operand, self.touches_left[operand] > 0);
        }
    }

    /// Whether each result leaves a register to spare, or takes the place of an operand that ends.
    fn admits(&self, graph: &BlockGraph, id: OperationId) -> bool {
        let operands = || graph.block.operations[id].touches().map(|(_, operand)| operand);
        operands().filter(|&made| !self.is_live[made]).filter_map(|made| self.files[made]).all(|file| {
            let ends = |read| self.is_live[read] && self.touches_left[read] == 1 && self.files[read] == Some(file);
            self.free[file] > 1 || operands().any(ends)
        })
    }
}

/// Cuts the operations into parts of `part_size`, and orders each by `urgency` as far as dependences and the number
/// of registers allow. The jump comes last.
pub(super) fn topological(
    graph: &BlockGraph,
    urgency: &IndexVec<OperationId, u32>,
    part_size: usize,
    target: Target,
) -> Vec<OperationId> {
    let all: Vec<OperationId> = graph.block.operations.indices().filter(|&id| Some(id) != graph.jump).collect();
    let mut waiting_for: IndexVec<OperationId, usize> = urgency.indices().map(|id| graph.before(id).count()).collect();
    let (mut room, mut order) = (Room::new(graph, target), Vec::with_capacity(urgency.len()));
    for part in all.chunks(part_size) {
        let mut left = part.to_vec();
        left.sort_by_key(|&id| (Reverse(urgency[id]), graph.heads[id]));
        while let Some(oldest) = (0..left.len()).min_by_key(|&place| left[place]) {
            let place = left.iter().position(|&id| waiting_for[id] == 0 && room.admits(graph, id));
            let id = left.remove(place.unwrap_or(oldest));
            graph.after(id).for_each(|(next, _)| waiting_for[next] -= 1);
            room.pass(graph, id);
            order.push(id);
        }
    }
    order.extend(graph.jump);
    order
}

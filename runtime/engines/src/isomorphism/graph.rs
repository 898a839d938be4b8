//! A block's graph of operation and operand vertices, with its height and width.

use super::Target;
use super::block::{Block, OperandId, Operation, OperationId};
use super::boundary::Boundary;
use index_vec::{IndexVec, index_vec};
use mdl_code::dependences::{
    DependenceBuilder, DependenceGraph, Holder, Reading, Sequence, Shortcut, Task, TaskId, Touch,
};
use mdl_core::plan::unit_set;
use mdl_core::{RegisterSet, UnitId};
use petgraph::Direction;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::EdgeRef;
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub(super) enum Vertex {
    Operation(OperationId),
    Operand(OperandId),
}

#[derive(Clone, Copy)]
pub(super) enum Edge {
    /// From an operand to its reader, or from a writer to its operand.
    Data,
    Dependence(Distance),
}

/// The cycles by which one operation must follow another.
#[derive(Clone, Copy)]
pub(super) struct Distance {
    pub latency: u32,
    /// They have opposite guards, so they may also share a bundle.
    pub is_exclusive: bool,
}

impl Distance {
    pub fn least(self) -> u32 {
        if self.is_exclusive { 0 } else { self.latency }
    }
}

pub(super) struct BlockGraph {
    pub block: Block,
    /// The operations come first, under their own numbers.
    pub graph: DiGraph<Vertex, Edge>,
    pub domains: IndexVec<OperandId, RegisterSet>,
    /// The least cycles before each operation's issue, and from its issue to the end.
    pub heads: IndexVec<OperationId, u32>,
    pub tails: IndexVec<OperationId, u32>,
    pub jump: Option<OperationId>,
}

impl BlockGraph {
    pub fn new(block: Block, boundary: &Boundary, target: Target) -> BlockGraph {
        let mut graph = DiGraph::new();
        for id in block.operations.indices() {
            graph.add_node(Vertex::Operation(id));
        }
        for edge in dependences(&block, target).edges() {
            let distance =
                Distance { latency: edge.latency as u32, is_exclusive: edge.shortcut == Some(Shortcut::Exclusive) };
            graph.add_edge(
                NodeIndex::new(edge.from.index()),
                NodeIndex::new(edge.to.index()),
                Edge::Dependence(distance),
            );
        }
        let operands: IndexVec<OperandId, NodeIndex> =
            block.operands.indices().map(|operand| graph.add_node(Vertex::Operand(operand))).collect();
        for (id, operation) in block.operations.iter_enumerated() {
            let (form, own) = (target.form(operation), NodeIndex::new(id.index()));
            operation.named(&form.inputs).for_each(|(_, read)| _ = graph.add_edge(operands[read], own, Edge::Data));
            operation.named(&form.outputs).for_each(|(_, made)| _ = graph.add_edge(own, operands[made], Edge::Data));
        }
        let limits = block.operations.iter().map(|operation| own_limits(&block, operation, boundary, target));
        let (heads, tails) = limits.unzip();
        let jump = block.operations.indices().next_back().filter(|&id| target.timing(&block.operations[id]).jump > 0);
        let mut new = BlockGraph { domains: block.domains(target), block, graph, heads, tails, jump };
        for id in new.block.operations.indices() {
            let after = new.before(id).map(|(other, distance)| new.heads[other] + distance.least());
            new.heads[id] = after.fold(new.heads[id], u32::max);
        }
        new.tails = new.lengthened(new.tails.clone());
        new
    }

    /// Makes each operation's tail cover those of its successors.
    pub fn lengthened(&self, mut tails: IndexVec<OperationId, u32>) -> IndexVec<OperationId, u32> {
        for id in tails.indices().rev() {
            tails[id] = self.after(id).map(|(next, distance)| tails[next] + distance.least()).fold(tails[id], u32::max);
        }
        tails
    }

    pub fn before(&self, id: OperationId) -> impl Iterator<Item = (OperationId, Distance)> {
        self.dependences(id, Direction::Incoming)
    }

    pub fn after(&self, id: OperationId) -> impl Iterator<Item = (OperationId, Distance)> {
        self.dependences(id, Direction::Outgoing)
    }

    fn dependences(&self, id: OperationId, direction: Direction) -> impl Iterator<Item = (OperationId, Distance)> {
        self.graph.edges_directed(NodeIndex::new(id.index()), direction).filter_map(move |edge| {
            let other = if direction == Direction::Incoming { edge.source() } else { edge.target() };
            let Edge::Dependence(distance) = *edge.weight() else { return None };
            Some((OperationId::new(other.index()), distance))
        })
    }

    /// No base graph of fewer cycles has a match: it is too short for the graph's height, or for its width on
    /// some set of units, or for a result that only passes through.
    pub fn least_unrolling(&self, boundary: &Boundary, target: Target) -> u32 {
        let height = self.heads.iter().zip(&self.tails).map(|(head, tail)| head + tail);
        let passing = boundary.arriving.all_exposed();
        let passing = passing.map(|(register, lands)| lands.saturating_sub(boundary.leaving.exposed(register)));
        // For each choice of units, the cycles before and after each use.
        let mut uses: BTreeMap<u64, Vec<(u32, u32)>> = BTreeMap::new();
        for (id, operation) in self.block.operations.iter_enumerated() {
            for held in &target.form(operation).reservations {
                let offset = u32::from(held.cycle);
                let around = (self.heads[id] + offset, self.tails[id].saturating_sub(offset + 1));
                uses.entry(unit_set(held)).or_default().push(around);
            }
        }
        let width = uses.keys().map(|&set| {
            let units = (0..u64::BITS as usize).filter(|unit| set >> unit & 1 != 0);
            let capacity = units.map(|unit| target.base.instances(UnitId::new(unit)).len() as u32).sum();
            let within = || uses.iter().filter(|(other, _)| **other & !set == 0).flat_map(|(_, all)| all);
            let backwards = within().map(|&(before, after)| (after, before));
            crowded_length(within().copied().collect(), capacity).max(crowded_length(backwards.collect(), capacity))
        });
        height.chain(passing).chain(width).fold(1, u32::max)
    }

    /// Each operand's first and last place in an order. A live-in has no first, and a live-out ends after all.
    pub fn ranges(&self, order: &[OperationId]) -> IndexVec<OperandId, (Option<usize>, usize)> {
        let mut ranges = index_vec![(None, 0); self.block.operands.len()];
        for (place, &id) in order.iter().enumerate() {
            for (_, operand) in self.block.operations[id].touches() {
                let data = self.block.operands[operand];
                let first = ranges[operand].0.or((!data.is_live_in).then_some(place));
                ranges[operand] = (first, if data.is_live_out { order.len() } else { place });
            }
        }
        ranges
    }
}

/// The uses that can start no sooner than some cycle all need room after it.
fn crowded_length(mut uses: Vec<(u32, u32)>, capacity: u32) -> u32 {
    uses.sort_unstable_by_key(|&(before, _)| std::cmp::Reverse(before));
    let mut least_after = u32::MAX;
    let lengths = (1u32..).zip(uses).map(|(count, (before, after))| {
        least_after = least_after.min(after);
        before + count.div_ceil(capacity.max(1)) + least_after
    });
    lengths.max().unwrap_or(0)
}

/// The operands that are fixed to one register share its location, which keeps them in their order.
fn dependences(block: &Block, target: Target) -> DependenceGraph {
    let registers = target.machine().registers.len();
    let location = |(field, operand): (u8, OperandId)| {
        Touch::new(field, block.operands[operand].fixed.map_or(Holder::new(registers + operand.index()), Holder::from))
    };
    let tasks = block.operations.iter().map(|operation| Task {
        form: operation.step.operation.form,
        reads: operation.named(&target.form(operation).inputs).map(location).collect(),
        writes: operation.named(&target.form(operation).outputs).map(location).collect(),
        memory: operation.step.memory.as_ref(),
    });
    let mut builder = DependenceBuilder::default();
    builder.build(&Sequence {
        tasks: &tasks.collect::<IndexVec<TaskId, _>>(),
        reading: Reading::Registers,
        holders: registers + block.operands.len(),
        uses_hot_spots: false,
        tags: target.context.tags,
        model: target.context.model,
    });
    builder.graph
}

/// The head and the tail that the boundary gives an operation.
fn own_limits(block: &Block, operation: &Operation, boundary: &Boundary, target: Target) -> (u32, u32) {
    let (form, timing) = (target.form(operation), target.timing(operation));
    let fixed = |(field, operand): (u8, OperandId)| Some((field as usize, operand, block.operands[operand].fixed?));
    let (mut head, mut tail) = (0, u32::from(timing.busy));
    for (field, operand, register) in operation.named(&form.inputs).filter_map(fixed) {
        if block.operands[operand].is_live_in {
            head = head.max(boundary.arriving.any(register).saturating_sub(timing.read[field].into()));
        }
    }
    for (field, operand, register) in operation.named(&form.outputs).filter_map(fixed) {
        let latency = timing.write[field];
        head =
            head.max((boundary.arriving.any(register) + 1).saturating_sub(latency.min(timing.soonest_bypass).into()));
        let may_overhang = match timing.is_interlocked[field] {
            false => boundary.leaving.exposed(register),
            true if block.operands[operand].is_live_out => boundary.leaving.any(register),
            true => u32::MAX,
        };
        tail = tail.max(u32::from(latency).saturating_sub(may_overhang));
    }
    // A free operand's register is chosen at its first write, so a later one cannot count on any overhang.
    for (field, operand) in operation.named(&form.outputs).filter(|(field, _)| form.inputs.contains(field)) {
        if block.operands[operand].fixed.is_none() && !timing.is_interlocked[field as usize] {
            tail = tail.max(timing.write[field as usize].into());
        }
    }
    (head, if timing.jump > 0 { timing.jump.into() } else { tail })
}

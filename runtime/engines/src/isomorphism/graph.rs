//! A block's graph, which is the paper's DAG, with its height and width.
//!
//! Its vertices are those of a [`LiftedRun`], and its edges are the shared dependence graph's. Each free operand counts
//! as a register of its own there, so the anti-dependences that the allocator's choices made are gone.
//!
//! An operation's *head* is the fewest cycles before its issue, and its *tail* the fewest from its issue to the run's
//! end. In a base graph of `length` cycles it can issue only from `head` to `length - tail`.

use super::boundary::Boundary;
use super::lift::{LiftedRun, OperandId, OperationVertex};
use super::target::MatchTarget;
use index_vec::{IndexVec, index_vec};
use mdl_code::bounds::UnitSet;
use mdl_code::dependences::{
    Dependence, DependenceBuilder, DependenceGraph, Holder, Reading, Sequence, Task, TaskId, Touch,
};
use mdl_core::{FileId, RegisterSet};
use std::cmp::Reverse;

pub(super) struct BlockGraph {
    pub run: LiftedRun,
    /// An edge's only shortcut is that two operations under opposite guards may share a bundle.
    pub dependences: DependenceGraph,
    /// The registers that each operand can take.
    pub domains: IndexVec<OperandId, RegisterSet>,
    pub heads: IndexVec<TaskId, u32>,
    pub tails: IndexVec<TaskId, u32>,
    pub jump: Option<TaskId>,
}

/// Where an operand lives, as positions in an order of the operations.
#[derive(Clone, Copy, Default)]
pub(super) struct OperandRange {
    /// `None` if it is live-in.
    pub first: Option<usize>,
    /// After all positions if it is live-out.
    pub last: usize,
}

/// The fewest cycles of the run before and after a cycle in which an operation holds a unit.
#[derive(Clone, Copy)]
struct UnitUse {
    before: u32,
    after: u32,
}

/// The fewest cycles from the issue of an edge's source to that of its target.
pub(super) fn least_distance(edge: &Dependence) -> u32 {
    edge.soonest() as u32
}

impl BlockGraph {
    pub fn new(run: LiftedRun, boundary: &Boundary, target: MatchTarget) -> BlockGraph {
        let dependences = dependences(&run, target);
        let mut heads: IndexVec<TaskId, u32> =
            run.operations.iter().map(|operation| head_at_boundary(operation, &run, boundary, target)).collect();
        let mut tails: IndexVec<TaskId, u32> =
            run.operations.iter().map(|operation| tail_at_boundary(operation, &run, boundary, target)).collect();
        dependences.raise_depths(&mut heads, least_distance);
        dependences.raise_heights(&mut tails, least_distance);
        let last = run.operations.indices().next_back();
        let jump = last.filter(|&id| target.timing(&run.operations[id]).jump > 0);
        BlockGraph { domains: run.domains(target), run, dependences, heads, tails, jump }
    }

    /// The register file in which an operand competes with the free ones. `None` if it is fixed to a register that they
    /// cannot take.
    pub fn file_of(&self, operand: OperandId, target: MatchTarget) -> Option<FileId> {
        let register = (self.domains[operand] & self.run.usable).first()?;
        Some(target.machine().registers[register].file)
    }

    /// The longest path through the graph.
    pub fn height(&self) -> u32 {
        self.heads.iter().zip(&self.tails).map(|(head, tail)| head + tail).max().unwrap_or(0)
    }

    /// No base graph of fewer cycles has a match. It would be too short for the graph's height, or for its width on
    /// some units, or for a write that only passes through the run to land in time.
    pub fn least_unrolling(&self, boundary: &Boundary, target: MatchTarget) -> u32 {
        let mut least = self.height().max(1);
        for write in boundary.arriving.all_exposed() {
            least = least.max(write.lands.saturating_sub(boundary.leaving.exposed(write.register)));
        }
        for &units in &target.model().groups().members {
            let mut reservations =
                self.run.operations.iter().flat_map(|operation| &target.form(operation).reservations);
            if reservations.any(|held| units.is_choice_of(held)) {
                least = least.max(self.width_on(units, target));
            }
        }
        least
    }

    /// The cycles that the operations need for their turns on these units.
    fn width_on(&self, units: UnitSet, target: MatchTarget) -> u32 {
        let mut uses = Vec::new();
        for (id, operation) in self.run.operations.iter_enumerated() {
            for held in target.form(operation).reservations.iter().filter(|held| units.serves(held)) {
                let offset = u32::from(held.cycle);
                uses.push(UnitUse {
                    before: self.heads[id] + offset,
                    after: self.tails[id].saturating_sub(offset + 1),
                });
            }
        }
        let mirrored = uses.iter().map(|used| UnitUse { before: used.after, after: used.before }).collect();
        crowded_length(uses, units.instances).max(crowded_length(mirrored, units.instances))
    }

    pub fn ranges(&self, order: &[TaskId]) -> IndexVec<OperandId, OperandRange> {
        let mut ranges = index_vec![OperandRange::default(); self.run.operands.len()];
        for (position, &id) in order.iter().enumerate() {
            for (_, operand) in self.run.operations[id].touches() {
                let vertex = self.run.operands[operand];
                let range = &mut ranges[operand];
                if range.first.is_none() && !vertex.is_live_in {
                    range.first = Some(position);
                }
                range.last = if vertex.is_live_out { order.len() } else { position };
            }
        }
        ranges
    }
}

/// The uses that can start no sooner than some cycle must all take their turns after it, and the last still needs its
/// cycles to the end. Returns the longest that this makes the run, over all such cycles.
fn crowded_length(mut uses: Vec<UnitUse>, instances: u32) -> u32 {
    uses.sort_unstable_by_key(|used| Reverse(used.before));
    let mut least_after = u32::MAX;
    let mut length = 0;
    for (count, used) in (1u32..).zip(uses) {
        least_after = least_after.min(used.after);
        length = length.max(used.before + count.div_ceil(instances.max(1)) + least_after);
    }
    length
}

/// The operands that are fixed to one register have it as their holder, which keeps them in their order. The holders of
/// free operands are numbered after the registers.
fn dependences(run: &LiftedRun, target: MatchTarget) -> DependenceGraph {
    let registers = target.machine().registers.len();
    let touch = |(field, operand): (u8, OperandId)| match run.operands[operand].fixed {
        Some(register) => Touch::new(field, register),
        None => Touch::new(field, Holder::new(registers + operand.index())),
    };
    let tasks = run.operations.iter().map(|operation| Task {
        form: operation.form(),
        reads: operation.named(&target.form(operation).inputs).map(touch).collect(),
        writes: operation.named(&target.form(operation).outputs).map(touch).collect(),
        memory: operation.step.memory.as_ref(),
    });
    let tasks: IndexVec<TaskId, Task> = tasks.collect();
    let mut builder = DependenceBuilder::default();
    builder.build(&Sequence {
        tasks: &tasks,
        reading: Reading::Registers,
        holders: registers + run.operands.len(),
        uses_hot_spots: false,
        tags: target.context.tags,
        model: target.model(),
    });
    builder.graph
}

/// The first cycle that the writes which arrive in flight allow an operation, as far as its registers are known.
fn head_at_boundary(operation: &OperationVertex, run: &LiftedRun, boundary: &Boundary, target: MatchTarget) -> u32 {
    let form = target.form(operation);
    let timing = target.timing(operation);
    let mut head = 0;
    for (field, operand) in operation.named(&form.inputs) {
        if run.operands[operand].is_live_in {
            let register = run.operands[operand].fixed.expect("a live-in operand is fixed");
            head = head.max(boundary.arriving.first_read(register, timing, field));
        }
    }
    for (field, operand) in operation.named(&form.outputs) {
        if let Some(register) = run.operands[operand].fixed {
            head = head.max(boundary.arriving.first_write(register, timing, field));
        }
    }
    head
}

/// The cycles that an operation needs before the run's end, so that its results land no later than the next runs
/// expect.
fn tail_at_boundary(operation: &OperationVertex, run: &LiftedRun, boundary: &Boundary, target: MatchTarget) -> u32 {
    let form = target.form(operation);
    let timing = target.timing(operation);
    if timing.jump > 0 {
        return timing.jump.into();
    }
    let mut tail = u32::from(timing.busy);
    for (field, operand) in operation.named(&form.outputs) {
        let vertex = run.operands[operand];
        let is_exposed = !timing.is_interlocked[usize::from(field)];
        // For how many cycles the write may still be in flight when the run ends.
        let overhang = match vertex.fixed {
            Some(register) if is_exposed => boundary.leaving.exposed(register),
            Some(register) if vertex.is_live_out => boundary.leaving.any(register),
            // A free operand's register is chosen for its first write, so a later one cannot count on any overhang.
            None if is_exposed && form.inputs.contains(&field) => 0,
            _ => continue,
        };
        tail = tail.max(u32::from(timing.write[usize::from(field)]).saturating_sub(overhang));
    }
    tail
}

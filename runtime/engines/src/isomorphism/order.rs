//! The topological order in which the matcher takes operations.
//!
//! The order does not fix any cycles, but it does fix which operands can share a register: one may follow another only
//! if it starts after the other's last read in the order. So the order puts urgent operations first while there are
//! registers to spare, and otherwise prefers those that free one.

use super::graph::BlockGraph;
use super::lift::OperandId;
use super::target::MatchTarget;
use index_vec::IndexVec;
use mdl_code::dependences::{Holder, Memory, Task, TaskId, Touch};
use mdl_code::pressure::{Pool, PressureCounter};
use smallvec::SmallVec;
use std::cmp::Reverse;

/// Cuts the operations into parts of `part_size`, and orders each by `urgency` as far as dependences and the number of
/// registers allow. The jump comes last.
pub(super) fn topological(
    graph: &BlockGraph,
    urgency: &IndexVec<TaskId, u32>,
    part_size: usize,
    target: MatchTarget,
) -> Vec<TaskId> {
    let dependences = &graph.dependences;
    let body: Vec<TaskId> = dependences.tasks().filter(|&id| Some(id) != graph.jump).collect();
    let mut waiting_for: IndexVec<TaskId, usize> =
        dependences.tasks().map(|id| dependences.entering(id).count()).collect();
    let mut pressure = OrderPressure::new(graph, target);
    let mut order = Vec::with_capacity(dependences.task_count());
    for part in body.chunks(part_size) {
        let mut left = part.to_vec();
        left.sort_by_key(|&id| (Reverse(urgency[id]), graph.heads[id]));
        while !left.is_empty() {
            let most_urgent = left.iter().position(|&id| waiting_for[id] == 0 && pressure.allows(id));
            // The oldest is always ready, and the allocator has shown that the original order fits the registers.
            let oldest = || (0..left.len()).min_by_key(|&position| left[position]).expect("some operation is left");
            let id = left.remove(most_urgent.unwrap_or_else(oldest));
            for edge in dependences.leaving(id) {
                waiting_for[edge.to] -= 1;
            }
            pressure.issue(id);
            order.push(id);
        }
    }
    order.extend(graph.jump);
    order
}

/// The live operands of each register file, along an order.
struct OrderPressure {
    counter: PressureCounter,
    /// Each operation's reads, and the operands that it starts. A tied write starts none.
    tasks: IndexVec<TaskId, Task<'static>>,
    /// Where an operation reads an operand in several fields, the reads after the first. They are kept out of its task,
    /// so that the order does not count on such an operation to free the register.
    repeated_reads: IndexVec<TaskId, SmallVec<[Holder; 2]>>,
}

impl OrderPressure {
    fn new(graph: &BlockGraph, target: MatchTarget) -> OrderPressure {
        let run = &graph.run;
        let holder_of = |operand: OperandId| Holder::new(operand.index());
        let mut pressure = OrderPressure {
            counter: empty_counter(graph, target),
            tasks: IndexVec::new(),
            repeated_reads: IndexVec::new(),
        };
        for operation in &run.operations {
            let mut task =
                Task { form: operation.form(), reads: SmallVec::new(), writes: SmallVec::new(), memory: Memory::None };
            let mut repeated = SmallVec::new();
            for (field, operand) in operation.touches() {
                let holder = holder_of(operand);
                if !target.form(operation).inputs.contains(&field) {
                    task.writes.push(Touch::new(field, holder));
                    continue;
                }
                pressure.counter.expect_read(holder);
                if task.reads.iter().any(|read| read.holder == holder) {
                    repeated.push(holder);
                } else {
                    task.reads.push(Touch::new(field, holder));
                }
            }
            pressure.tasks.push(task);
            pressure.repeated_reads.push(repeated);
        }
        for (operand, vertex) in run.operands.iter_enumerated() {
            if vertex.is_live_out {
                pressure.counter.expect_read(holder_of(operand));
            }
            if vertex.is_live_in {
                pressure.counter.define(holder_of(operand));
            }
        }
        pressure
    }

    /// Whether each result leaves a register to spare, or takes that of an operand which ends.
    fn allows(&self, id: TaskId) -> bool {
        self.counter.allows(&self.tasks[id])
    }

    fn issue(&mut self, id: TaskId) {
        for &holder in &self.repeated_reads[id] {
            self.counter.read(holder);
        }
        self.counter.issue(&self.tasks[id]);
    }
}

/// Each file is a pool, whose limit keeps one register to spare. A last pool, without a limit, has the operands that
/// compete with no others.
fn empty_counter(graph: &BlockGraph, target: MatchTarget) -> PressureCounter {
    let files = target.machine().files.iter();
    let mut limits: IndexVec<Pool, i32> =
        files.map(|file| (file.registers & graph.run.usable).len() as i32 - 1).collect();
    let unlimited = limits.push(i32::MAX);
    let pool_of = |operand| graph.file_of(operand, target).map_or(unlimited, |file| Pool::new(file.index()));
    PressureCounter::new(graph.run.operands.indices().map(pool_of).collect(), limits)
}

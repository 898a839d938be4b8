//! Matches a block's graph with the unrolled base graph, after Cordella and others' VF algorithm.
//!
//! A state is a partial match. It grows by one *pair*: the next operation in the order and its results, with unit and
//! register vertices of one cycle. A pair is feasible if it keeps each edge to the vertices matched so far, and leaves
//! the neighbours still to come somewhere to go. A state without a feasible pair is undone.
//!
//! Three functions call each other in a ring: [`PartialMatch::try_cycles`] chooses the operation's cycle,
//! [`PartialMatch::try_registers`] its results' registers, and [`PartialMatch::add_pair`] takes its units and goes on
//! with the next operation. Each returns `Continue` if its caller should try another choice, and `Break` to end the
//! search.

use super::base::UnrolledVertex;
use super::boundary::Boundary;
use super::graph::{BlockGraph, least_distance};
use super::lift::{OperandId, OperationVertex};
use super::registers::{FirstWrite, RegisterVertices};
use super::target::MatchTarget;
use super::units::UnitVertices;
use crate::tuning::SETUP_QUARTERS_OF_REACH;
use index_vec::{IndexVec, index_vec};
use mdl_code::dependences::TaskId;
use mdl_core::Register;
use std::ops::ControlFlow::{self, Break, Continue};

/// A complete match.
pub(super) struct Isomorphism {
    /// How far the base graph is unrolled.
    pub length: u32,
    /// It puts a register's readers ahead of its next writer.
    pub order: Vec<TaskId>,
    pub cycles: IndexVec<TaskId, u32>,
    /// Each unit vertex that is taken, after the operation that has it.
    pub units: Vec<(TaskId, UnrolledVertex)>,
    registers: IndexVec<OperandId, Option<Register>>,
}

impl Isomorphism {
    pub fn register_of(&self, operand: OperandId) -> Register {
        self.registers[operand].expect("each operand that an operation touches is matched")
    }
}

/// Why there is no match, which tells Algorithm 1 what to do next.
#[derive(Clone, Copy)]
pub(super) enum Mismatch {
    /// Units and dependences alone rule out a match.
    TooShort,
    /// At some position in the order, all the registers that a result can reach are held.
    NoRegister,
    /// The search ran out of steps or of choices, and never got past this operation.
    Stuck(TaskId),
}

pub(super) struct MatchProblem<'a> {
    pub graph: &'a BlockGraph,
    pub boundary: &'a Boundary,
    pub order: &'a [TaskId],
    /// The order is cut into parts of this size. Each is matched in turn, and is then never undone.
    pub part_size: usize,
    /// How far the base graph is unrolled.
    pub length: u32,
}

/// Why the search for a part ends before it has tried everything.
enum MatcherStop {
    Matched,
    NoRegister,
    OutOfSteps,
}

struct PartialMatch<'a> {
    problem: &'a MatchProblem<'a>,
    target: MatchTarget<'a>,
    /// Meaningful for the operations that are matched.
    cycles: IndexVec<TaskId, u32>,
    units: UnitVertices<'a>,
    registers: RegisterVertices<'a>,
    /// The position at which the present part ends.
    part_end: usize,
    steps_left: u64,
    /// The furthest position that the search has reached.
    deepest: usize,
    /// A want of registers has cut off some of the search.
    has_lacked_register: bool,
}

/// Takes the steps that it uses from `steps`.
pub(super) fn find(problem: &MatchProblem, steps: &mut u64, target: MatchTarget) -> Result<Isomorphism, Mismatch> {
    let &MatchProblem { graph, boundary, order, length, .. } = problem;
    debug_assert_eq!(order.len(), graph.run.operations.len(), "the order names each operation");
    if graph.height() > length {
        return Err(Mismatch::TooShort);
    }
    let mut state = PartialMatch {
        problem,
        target,
        cycles: index_vec![0; order.len()],
        units: UnitVertices::new(length, target),
        registers: RegisterVertices::new(graph, order, length, boundary, target),
        part_end: 0,
        steps_left: *steps,
        deepest: 0,
        has_lacked_register: false,
    };
    let outcome = state.match_parts();
    *steps = state.steps_left;
    outcome?;
    Ok(Isomorphism {
        length,
        order: order.to_vec(),
        units: state.units.matched(),
        cycles: state.cycles,
        registers: state.registers.matched,
    })
}

impl<'a> PartialMatch<'a> {
    fn operation(&self, id: TaskId) -> &'a OperationVertex {
        &self.problem.graph.run.operations[id]
    }

    fn latest(&self, id: TaskId) -> u32 {
        self.problem.length - self.problem.graph.tails[id]
    }

    fn match_parts(&mut self) -> Result<(), Mismatch> {
        let &MatchProblem { graph, order, part_size, .. } = self.problem;
        // The jump has only one cycle, so its units are set aside first.
        if let Some(jump) = graph.jump {
            self.units.take(jump, self.operation(jump).form(), self.latest(jump));
        }
        for start in (0..order.len()).step_by(part_size) {
            self.part_end = order.len().min(start + part_size);
            match self.try_cycles(start) {
                Break(MatcherStop::Matched) => {}
                Break(MatcherStop::NoRegister) => return Err(Mismatch::NoRegister),
                // Every choice was tried, and neither an earlier part nor a register was in the way.
                Continue(()) if start == 0 && !self.has_lacked_register => return Err(Mismatch::TooShort),
                Continue(()) | Break(MatcherStop::OutOfSteps) => return Err(Mismatch::Stuck(order[self.deepest])),
            }
        }
        Ok(())
    }

    /// Tries each cycle for the operation at `position` in the order, the earliest first.
    fn try_cycles(&mut self, position: usize) -> ControlFlow<MatcherStop> {
        if position == self.part_end {
            return Break(MatcherStop::Matched);
        }
        self.deepest = self.deepest.max(position);
        let graph = self.problem.graph;
        let id = self.problem.order[position];
        let form = self.operation(id).form();
        let is_jump = graph.jump == Some(id);

        let mut earliest = graph.heads[id];
        // From this cycle on, every edge holds without a shortcut.
        let mut safe = 0;
        for edge in graph.dependences.entering(id) {
            earliest = earliest.max(self.cycles[edge.from] + least_distance(edge));
            safe = safe.max(self.cycles[edge.from] + edge.latency as u32);
        }
        if is_jump || self.must_be_last(id) {
            earliest = earliest.max(self.latest(id));
        }
        for cycle in earliest..=self.latest(id) {
            let is_feasible = (cycle >= safe || self.keeps_edges(id, cycle))
                && (is_jump || self.units.admits(form, cycle))
                && self.successors_have_units(id, cycle);
            if is_feasible {
                let mark = self.registers.mark();
                self.cycles[id] = cycle;
                self.hold_inputs(id, cycle);
                self.try_registers(position, 0)?;
                self.registers.undo(mark);
            }
        }
        Continue(())
    }

    /// Under opposite guards an operation may share its predecessor's bundle. Otherwise it waits the whole latency.
    fn keeps_edges(&self, id: TaskId, cycle: u32) -> bool {
        self.problem.graph.dependences.entering(id).all(|edge| {
            let issued = self.cycles[edge.from];
            cycle == issued || cycle >= issued + edge.latency as u32
        })
    }

    /// A hardware loop's set-up names the loop, which follows the run. If the run may be too long for that label's
    /// reach, the set-up goes to its end.
    fn must_be_last(&self, id: TaskId) -> bool {
        let Some(reach) = self.target.timing(self.operation(id)).label_reach else { return false };
        let operations = self.problem.graph.run.operations.iter();
        let operation_bytes: u32 = operations.map(|other| u32::from(self.target.form(other).bytes)).sum();
        let most_nop_bytes = self.problem.length * u32::from(self.target.machine().assembly.nop_bytes);
        operation_bytes + most_nop_bytes > reach / 4 * SETUP_QUARTERS_OF_REACH
    }

    /// The look-ahead of the VF algorithm: whether each successor would still have a unit in some cycle.
    fn successors_have_units(&self, id: TaskId, cycle: u32) -> bool {
        let graph = self.problem.graph;
        graph.dependences.leaving(id).filter(|edge| Some(edge.to) != graph.jump).all(|edge| {
            let earliest = graph.heads[edge.to].max(cycle + least_distance(edge));
            let form = self.operation(edge.to).form();
            // Late cycles are the emptiest, so they are tried first.
            (earliest..=self.latest(edge.to)).rev().any(|later| self.units.admits(form, later))
        })
    }

    /// Extends the paths of the operands that an operation reads, or rewrites in place.
    fn hold_inputs(&mut self, id: TaskId, cycle: u32) {
        let operation = self.operation(id);
        let form = self.target.form(operation);
        for (field, operand) in operation.named(&form.inputs) {
            if form.outputs.contains(&field) {
                let latency = self.target.timing(operation).write[usize::from(field)];
                self.registers.extend(operand, cycle + 1, cycle + u32::from(latency));
            } else {
                self.registers.extend(operand, cycle, 0);
            }
        }
    }

    /// Tries registers for the operands that the operation starts, apart from the first `done` of them.
    fn try_registers(&mut self, position: usize, done: usize) -> ControlFlow<MatcherStop> {
        let id = self.problem.order[position];
        let operation = self.operation(id);
        let form = self.target.form(operation);
        let mut results = operation.named(&form.outputs).filter(|(field, _)| !form.inputs.contains(field));
        let Some((field, operand)) = results.nth(done) else { return self.add_pair(position) };

        let cycle = self.cycles[id];
        let timing = self.target.timing(operation);
        let latency = timing.write[usize::from(field)];
        let write = FirstWrite {
            operand,
            position,
            cycle,
            soonest: cycle + u32::from(latency.min(timing.soonest_bypass)),
            lands: cycle + u32::from(latency),
            is_exposed: !timing.is_interlocked[usize::from(field)],
        };
        let candidates = self.registers.candidates(write);
        if candidates.is_empty() {
            self.has_lacked_register = true;
            if !self.registers.has_vacancy(operand, position) {
                return Break(MatcherStop::NoRegister);
            }
        }
        for register in candidates {
            let mark = self.registers.mark();
            self.registers.take(write, register);
            self.try_registers(position, done + 1)?;
            self.registers.undo(mark);
            // Another register cannot help where none has been lacking.
            if !self.has_lacked_register {
                break;
            }
        }
        Continue(())
    }

    /// Adds the pair to the match, which is one step, and goes on with the next operation.
    fn add_pair(&mut self, position: usize) -> ControlFlow<MatcherStop> {
        if self.steps_left == 0 {
            return Break(MatcherStop::OutOfSteps);
        }
        self.steps_left -= 1;
        let id = self.problem.order[position];
        let operation = self.operation(id);
        let cycle = self.cycles[id];
        // An operation's own result never overtakes its late reads, so they count only now that it has its registers.
        for (field, operand) in operation.named(&self.target.form(operation).inputs) {
            let read_delay = self.target.timing(operation).read[usize::from(field)];
            self.registers.extend(operand, cycle, cycle + u32::from(read_delay));
        }
        if self.problem.graph.jump == Some(id) {
            return self.try_cycles(position + 1);
        }
        self.units.take(id, operation.form(), cycle);
        self.try_cycles(position + 1)?;
        self.units.release(id, operation.form(), cycle);
        Continue(())
    }
}

//! Matches a block's graph with the unrolled base graph, after Cordella and others' VF algorithm.
//!
//! A state is a partial match. It grows by the next operation and its results, paired with unit and register
//! vertices of one cycle. A pair must keep each edge to the vertices matched so far, and must leave the neighbours
//! still to come somewhere to go. A state without a feasible pair is undone.

use super::Target;
use super::base::Site;
use super::block::{OperandId, OperationId};
use super::boundary::Boundary;
use super::graph::BlockGraph;
use super::registers::{Registers, Write};
use super::units::Units;
use index_vec::{IndexVec, index_vec};
use mdl_core::{FormId, Register};
use std::ops::ControlFlow::{self, Break, Continue};

pub(super) struct Match {
    /// How far the base graph is unrolled.
    pub length: u32,
    /// It puts a register's readers ahead of its next writer.
    pub order: Vec<OperationId>,
    pub cycles: IndexVec<OperationId, u32>,
    pub units: Vec<(OperationId, Site)>,
    pub registers: IndexVec<OperandId, Option<Register>>,
}

#[derive(Clone, Copy)]
pub(super) enum Mismatch {
    /// Units and dependences alone rule out a match.
    TooShort,
    /// At some place in the order, all the registers that a result can reach are held.
    NoRegister,
    /// The search ended, and never got past this operation.
    Stuck(OperationId),
}

pub(super) struct Problem<'a> {
    pub graph: &'a BlockGraph,
    pub boundary: &'a Boundary,
    pub order: &'a [OperationId],
    /// Each part is matched in turn, and is then never undone.
    pub part_size: usize,
    pub length: u32,
}

/// Why a search stops before it has tried everything.
enum Stop {
    Matched,
    NoRegister,
    OutOfSteps,
}

struct State<'a> {
    problem: &'a Problem<'a>,
    target: Target<'a>,
    cycles: IndexVec<OperationId, u32>,
    units: Units<'a>,
    registers: Registers<'a>,
    part_end: usize,
    steps_left: u64,
    deepest: usize,
    /// A want of registers has cut off some of the search.
    was_crowded: bool,
}

/// Takes the steps that it uses from `steps`.
pub(super) fn find(problem: &Problem, steps: &mut u64, target: Target) -> Result<Match, Mismatch> {
    let &Problem { graph, boundary, order, length, .. } = problem;
    if graph.heads.iter().zip(&graph.tails).any(|(head, tail)| head + tail > length) {
        return Err(Mismatch::TooShort);
    }
    let mut state = State {
        problem,
        target,
        cycles: index_vec![0; order.len()],
        units: Units::new(length, target),
        registers: Registers::new(graph, order, length, boundary, target),
        part_end: 0,
        steps_left: *steps,
        deepest: 0,
        was_crowded: false,
    };
    let outcome = state.match_parts();
    *steps = state.steps_left;
    outcome.map(|()| Match {
        length,
        order: order.to_vec(),
        units: state.units.matched().collect(),
        cycles: state.cycles,
        registers: state.registers.matched,
    })
}

impl State<'_> {
    fn form(&self, id: OperationId) -> FormId {
        self.problem.graph.block.operations[id].step.operation.form
    }

    fn latest(&self, id: OperationId) -> u32 {
        self.problem.length - self.problem.graph.tails[id]
    }

    fn match_parts(&mut self) -> Result<(), Mismatch> {
        let &Problem { graph, order, part_size, .. } = self.problem;
        // The jump has only one cycle, so its units are set aside first.
        if let Some(jump) = graph.jump {
            self.units.take(jump, self.form(jump), self.latest(jump));
        }
        for start in (0..order.len()).step_by(part_size) {
            self.part_end = order.len().min(start + part_size);
            match self.extend(start) {
                Break(Stop::Matched) => {}
                Break(Stop::NoRegister) => return Err(Mismatch::NoRegister),
                Continue(()) if start == 0 && !self.was_crowded => return Err(Mismatch::TooShort),
                Continue(()) | Break(Stop::OutOfSteps) => return Err(Mismatch::Stuck(order[self.deepest])),
            }
        }
        Ok(())
    }

    /// Tries each cycle for the operation at `place` in the order.
    fn extend(&mut self, place: usize) -> ControlFlow<Stop> {
        if place == self.part_end {
            return Break(Stop::Matched);
        }
        self.deepest = self.deepest.max(place);
        let (graph, id) = (self.problem.graph, self.problem.order[place]);
        let (form, is_jump) = (self.form(id), graph.jump == Some(id));
        let (mut earliest, mut safe) = (graph.heads[id], 0);
        for (other, distance) in graph.before(id) {
            earliest = earliest.max(self.cycles[other] + distance.least());
            safe = safe.max(self.cycles[other] + distance.latency);
        }
        if is_jump || self.must_be_last(id) {
            earliest = earliest.max(self.latest(id));
        }
        for cycle in earliest..=self.latest(id) {
            let keeps_edges = cycle >= safe
                || graph.before(id).all(|(other, distance)| {
                    cycle == self.cycles[other] || cycle >= self.cycles[other] + distance.latency
                });
            if keeps_edges && (is_jump || self.units.admits(form, cycle)) && self.looks_ahead(id, cycle) {
                let mark = self.registers.mark();
                self.cycles[id] = cycle;
                self.keep_operands(id, cycle);
                self.match_results(place, 0)?;
                self.registers.undo(mark);
            }
        }
        Continue(())
    }

    /// A hardware loop's set-up must be near the loop, which follows the block.
    fn must_be_last(&self, id: OperationId) -> bool {
        let (machine, operations) = (self.target.machine(), &self.problem.graph.block.operations);
        self.target.timing(&operations[id]).label_reach.is_some_and(|reach| {
            let bytes: u32 = operations.iter().map(|other| u32::from(self.target.form(other).bytes)).sum();
            bytes + self.problem.length * u32::from(machine.assembly.nop_bytes) > reach / 4 * 3
        })
    }

    /// Whether each successor would still have a unit in some cycle.
    fn looks_ahead(&self, id: OperationId, cycle: u32) -> bool {
        let graph = self.problem.graph;
        graph.after(id).filter(|&(next, _)| Some(next) != graph.jump).all(|(next, distance)| {
            let earliest = graph.heads[next].max(cycle + distance.least());
            (earliest..=self.latest(next)).rev().any(|cycle| self.units.admits(self.form(next), cycle))
        })
    }

    /// Extends the paths of the operands that an operation reads, or rewrites in place.
    fn keep_operands(&mut self, id: OperationId, cycle: u32) {
        let operation = &self.problem.graph.block.operations[id];
        let (form, timing) = (self.target.form(operation), self.target.timing(operation));
        for (field, operand) in operation.named(&form.inputs) {
            match form.outputs.contains(&field) {
                true => self.registers.extend(operand, cycle + 1, cycle + u32::from(timing.write[field as usize])),
                false => self.registers.extend(operand, cycle, 0),
            }
        }
    }

    /// Tries registers for the operation's results, apart from the first `done`.
    fn match_results(&mut self, place: usize, done: usize) -> ControlFlow<Stop> {
        let id = self.problem.order[place];
        let (operation, cycle) = (&self.problem.graph.block.operations[id], self.cycles[id]);
        let (form, timing) = (self.target.form(operation), self.target.timing(operation));
        let mut results = operation.named(&form.outputs).filter(|(field, _)| !form.inputs.contains(field));
        let Some((field, operand)) = results.nth(done) else { return self.descend(place) };
        let latency = timing.write[field as usize];
        let write = Write {
            operand,
            place,
            cycle,
            soonest: cycle + u32::from(latency.min(timing.soonest_bypass)),
            lands: cycle + u32::from(latency),
            is_exposed: !timing.is_interlocked[field as usize],
        };
        let candidates = self.registers.candidates(write);
        if candidates[0].is_none() {
            self.was_crowded = true;
            if !self.registers.has_vacancy(operand, place) {
                return Break(Stop::NoRegister);
            }
        }
        for register in candidates.into_iter().flatten() {
            let mark = self.registers.mark();
            self.registers.take(write, register);
            self.match_results(place, done + 1)?;
            self.registers.undo(mark);
            // Another register cannot help where none has been lacking.
            if !self.was_crowded {
                break;
            }
        }
        Continue(())
    }

    /// Adds the pair to the match, which is one step, and goes on with the next operation.
    fn descend(&mut self, place: usize) -> ControlFlow<Stop> {
        let Some(left) = self.steps_left.checked_sub(1) else { return Break(Stop::OutOfSteps) };
        self.steps_left = left;
        let (graph, id) = (self.problem.graph, self.problem.order[place]);
        let (operation, cycle) = (&graph.block.operations[id], self.cycles[id]);
        // An operation's own result never overtakes its late reads, so they count only from here.
        for (field, operand) in operation.named(&self.target.form(operation).inputs) {
            self.registers.extend(
                operand,
                cycle,
                cycle + u32::from(self.target.timing(operation).read[field as usize]),
            );
        }
        if graph.jump == Some(id) {
            return self.extend(place + 1);
        }
        self.units.take(id, self.form(id), cycle);
        self.extend(place + 1)?;
        self.units.release(id, self.form(id), cycle);
        Continue(())
    }
}

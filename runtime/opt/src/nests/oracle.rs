//! The oracle of the paper's section 5: it estimates a nest's cycles from the machine's units, latencies and
//! registers, without compiling it.
//!
//! Each loop's body becomes an [`ExpectedBody`]. An innermost loop that will be one block is taken to be unrolled and
//! pipelined: the unroller's own [`decide`] gives the factor, and [`UnrolledLoop`] the cycles. Any other body runs
//! one pass at a time, for as long as its longest path or its busiest units need, plus the loops inside it.
//!
//! There is no schedule from which to count live values, so register pressure is estimated. Invariants, pointers and
//! carried scalars each hold a register throughout, and an iteration's own values share the rest.

use super::body::{ExpectedBody, OracleMachine};
use super::dependence::AccessSite;
use super::editor::Editor;
use super::expr::{ExprNode, Variables};
use super::parallel::{KnownOffset, known_offset};
use super::tree::{self, If, Nest, NestLoop, Stmt};
use crate::loops::factor::decide;
use crate::tuning::loops::MAX_COUNTED_POINTERS;
use crate::tuning::oracle::*;
use mdl_code::bounds::{IterationNeeds, LoopResources, LoopTrips, UnrolledLoop};
use mdl_code::dependences::{DependenceKind, TaskId};
use mdl_core::Op;
use mdl_ir::Type;
use smallvec::{SmallVec, smallvec};

#[derive(Clone, Copy, Default)]
pub(super) struct NestEstimate {
    pub cycles: f64,
    /// The size of the code.
    pub operations: f64,
}

struct Oracle<'a, 'b> {
    editor: &'a mut Editor<'b>,
    machine: &'a OracleMachine<'a>,
    narrow: &'a Variables,
    /// How many additions fit in a bundle.
    width: f64,
    branch_cycles: f64,
}

/// A loop's body, or the code round the outermost loops.
struct LoopLevel<'a> {
    body: ExpectedBody<'a>,
    /// What the loops and branches inside it add to each pass.
    inner: NestEstimate,
    /// It has a branch that if-conversion will leave.
    branches: bool,
}

/// One run of the nest, with the test of its assumptions.
pub(super) fn estimate(editor: &mut Editor, nest: &Nest, machine: &OracleMachine) -> NestEstimate {
    let narrow = narrow_variables(nest);
    let LoopResources { width, branch_cycles, .. } = machine.resources;
    let mut oracle = Oracle { editor, machine, narrow: &narrow, width: width as f64, branch_cycles };
    let mut level = oracle.level(tree::definitions(&nest.body));
    oracle.add_list(&mut level, &nest.body, None, 1.0);
    let mut estimate = oracle.one_pass(&level);
    if !nest.assumptions.is_empty() {
        let operations = TEST_OPERATIONS * nest.assumptions.len() as f64;
        // The tests run side by side, but each is a chain of its operations.
        estimate.cycles += TEST_WEIGHT * (operations / oracle.width + branch_cycles + TEST_OPERATIONS);
        estimate.operations += operations;
    }
    estimate
}

/// The variables that narrow loads define, and the carried scalars that start from those.
fn narrow_variables(nest: &Nest) -> Variables {
    let references = tree::references(&nest.body).into_iter();
    let mut narrow: Variables =
        references.filter(|load| !load.is_store() && load.bytes() < 4).map(|load| load.value).collect();
    for scalar in tree::loops(&nest.body).into_iter().flat_map(|nest_loop| &nest_loop.carried) {
        if narrow.contains(&scalar.initial) {
            narrow.insert(scalar.variable);
        }
    }
    narrow
}

/// Whether the loop loads and stores at one address.
fn updates_in_place(innermost: &NestLoop) -> bool {
    let references = tree::references(&innermost.body);
    let is_loaded = |address| references.iter().any(|load| !load.is_store() && load.address == address);
    references.iter().any(|store| store.is_store() && is_loaded(store.address))
}

impl<'a> Oracle<'a, '_> {
    fn level(&self, varying: Variables) -> LoopLevel<'a> {
        LoopLevel {
            body: ExpectedBody::new(self.machine, varying, self.narrow),
            inner: NestEstimate::default(),
            branches: false,
        }
    }

    /// `share` is how often the list runs in an iteration of the loop `around` it.
    fn add_list(&mut self, level: &mut LoopLevel, list: &[Stmt], around: Option<&NestLoop>, share: f64) {
        for statement in list {
            match statement {
                Stmt::Reference(reference) => {
                    let subscript = self.editor.subscript(reference.address, around.as_slice(), &level.body.varying);
                    let stride = subscript.as_ref().and_then(|subscript| subscript.strides.first());
                    level.body.reference(reference, stride, &mut self.editor.exprs);
                }
                Stmt::If(branch) => self.add_conditional(level, branch, statement.has_loop(), around, share),
                Stmt::Loop(inner) => {
                    let (estimate, inner_body) = self.of_loop(inner);
                    for expr in inner.carried.iter().map(|scalar| scalar.initial).chain(inner_body.invariants) {
                        level.body.value(expr, &self.editor.exprs);
                    }
                    let to_start_pointers = POINTER_OPERATIONS * inner_body.pointers.len() as f64;
                    level.inner.cycles += share * (estimate.cycles + to_start_pointers / self.width);
                    level.inner.operations += estimate.operations + to_start_pointers;
                }
            }
        }
    }

    /// Both arms count in full, as if-conversion will run both. Only the loops in them are weighed.
    fn add_conditional(
        &mut self,
        level: &mut LoopLevel,
        branch: &If,
        has_loop: bool,
        around: Option<&NestLoop>,
        share: f64,
    ) {
        let test = level.body.value(branch.condition, &self.editor.exprs);
        for (arm, likelihood) in branch.arms.iter().zip([branch.likelihood, 1.0 - branch.likelihood]) {
            self.add_list(level, arm, around, share * likelihood);
        }
        let mut references = branch.arms.iter().flat_map(|arm| tree::references(arm));
        if has_loop || references.any(|reference| !self.machine.target.abilities.can_guard(reference.opcode)) {
            level.branches = true;
            level.inner.cycles += share * self.branch_cycles;
        }
        for merge in &branch.merges {
            let [yes, no] = merge.values.map(|value| level.body.value(value, &self.editor.exprs));
            let task = if has_loop {
                level.body.add(Op::Copy, &[yes, no])
            } else {
                level.body.add(Op::Select, &[test, yes, no])
            };
            level.body.define(merge.variable, task);
        }
    }

    /// One pass through a body that overlaps no other.
    fn one_pass(&self, level: &LoopLevel) -> NestEstimate {
        let graph = &level.body.graph;
        let operations = graph.operations as f64;
        let cycles = graph.length().max(graph.busy_cycles()).max(operations / self.machine.issue_width);
        NestEstimate {
            cycles: cycles + level.body.call_cycles + level.inner.cycles,
            operations: operations + level.inner.operations,
        }
    }

    fn of_loop(&mut self, nest_loop: &NestLoop) -> (NestEstimate, ExpectedBody<'a>) {
        let mut level = self.level(nest_loop.varying());
        // Each carried scalar has a task that receives it from the iteration before.
        let mut receivers = Vec::new();
        for scalar in &nest_loop.carried {
            let receiver = level.body.graph.add_free([]);
            level.body.define(scalar.variable, receiver);
            receivers.push(receiver);
        }
        self.add_list(&mut level, &nest_loop.body, Some(nest_loop), 1.0);
        for (scalar, receiver) in nest_loop.carried.iter().zip(receivers) {
            if let Some(next) = level.body.value(scalar.next, &self.editor.exprs) {
                level.body.graph.wait(receiver, next, DependenceKind::Flow { operand: 0 }, 1);
            }
        }
        let will_be_pipelined = nest_loop.is_innermost() && !level.branches && level.body.call_cycles == 0.0;
        let estimate = if will_be_pipelined {
            self.pipelined(&mut level.body, nest_loop)
        } else {
            if nest_loop.is_innermost() {
                self.add_memory_order(&mut level.body, nest_loop);
            }
            self.not_pipelined(&level, nest_loop)
        };
        (estimate, level.body)
    }

    /// Orders the references as the engines will, who know only the marks and constant offsets.
    fn add_memory_order(&mut self, body: &mut ExpectedBody, innermost: &NestLoop) {
        let sites = self.editor.sites_in(innermost, &innermost.body, &body.varying);
        for (second, b) in sites.iter().enumerate() {
            for (first, a) in sites.iter().enumerate().filter(|(_, a)| a.is_store || b.is_store) {
                let least_distance = if first < second { 0 } else { 1 };
                let Some(distance) = self.nearest_meeting(a, b, least_distance) else { continue };
                let earlier = body.references[first];
                // A store need not wait for the value of a load before it, only for what that waits for.
                let awaited: SmallVec<[TaskId; 3]> = if a.is_store {
                    smallvec![earlier]
                } else {
                    body.graph
                        .dependences
                        .entering(earlier)
                        .filter(|edge| edge.distance == 0)
                        .map(|edge| edge.from)
                        .collect()
                };
                for task in awaited {
                    body.graph.wait(body.references[second], task, DependenceKind::Memory, distance as i32);
                }
            }
        }
    }

    /// The fewest iterations, from `least` up, after which `b` may touch what `a` has touched.
    fn nearest_meeting(&self, a: &AccessSite, b: &AccessSite, least: i64) -> Option<i64> {
        if let Some(KnownOffset { offset, stride }) = known_offset(a, b) {
            return (least..=MAX_DISTANCE)
                .find(|distance| (1 - b.bytes..a.bytes).contains(&(offset + stride * distance)));
        }
        if let (Some(marks), Some(other)) = (a.access.independence, b.access.independence) {
            let avoided = if least == 0 { marks.always } else { marks.always | marks.across };
            if avoided >> other.member & 1 != 0 {
                return None;
            }
        }
        a.access.may_alias(&b.access, self.editor.tags).then_some(least)
    }

    /// The registers that are taken throughout the loop.
    fn held_registers(&self, body: &ExpectedBody, nest_loop: &NestLoop) -> f64 {
        (body.invariants.len() + body.pointers.len() + nest_loop.carried.len()) as f64 + RESERVED_REGISTERS
    }

    /// The registers that the loop can use. A file of floats counts if it moves any.
    fn usable_registers(&self, nest_loop: &NestLoop) -> f64 {
        let abilities = self.machine.target.abilities;
        let mut registers = self.machine.resources.registers;
        if let Some(floats) = abilities.home(Type::F32)
            && Some(floats) != abilities.home(Type::I32)
            && tree::references(&nest_loop.body)
                .iter()
                .any(|reference| self.editor.exprs.ty(reference.value).is_float())
        {
            registers += abilities.catalog.banks[floats].allocatable.len();
        }
        registers as f64
    }

    fn not_pipelined(&self, level: &LoopLevel, nest_loop: &NestLoop) -> NestEstimate {
        let pass = self.one_pass(level);
        let upkeep = LoopResources::upkeep_in_software(level.body.pointers.len());
        let mut cycles = pass.cycles + self.branch_cycles.max(upkeep / self.width);
        if level.body.call_cycles > 0.0 {
            let preserved = PRESERVED_SHARE * self.usable_registers(nest_loop);
            cycles += SPILL_OPERATIONS * (self.held_registers(&level.body, nest_loop) - preserved).max(0.0);
        }
        NestEstimate { cycles: nest_loop.range.expected_trips * cycles, operations: pass.operations + upkeep }
    }

    /// The factor comes from what the unroller will see of the loop, and the cycles from all that the oracle knows.
    fn pipelined(&mut self, body: &mut ExpectedBody, innermost: &NestLoop) -> NestEstimate {
        let range = innermost.range;
        let constant = self.editor.exprs.constant(range.trips).filter(|&trips| trips > 0);
        let trips = LoopTrips { expected: range.expected_trips, constant };
        let visible = self.needs_for_unroller(body, innermost);
        let instructions = visible.operations + LoopResources::upkeep_in_software(body.references.len()) as usize;
        // A refusal leaves the loop with one copy of its body.
        let factor = decide(self.machine.target, trips, instructions, || visible).unwrap_or(1);

        self.add_memory_order(body, innermost);
        let iteration = self.needs_in_full(body, innermost, visible);
        let model = UnrolledLoop { resources: self.machine.resources, iteration, trips };
        NestEstimate { cycles: model.cycles(factor), operations: model.size(factor) }
    }

    /// The unroller does not look at the order of accesses, at hot-spots or at register pressure.
    fn needs_for_unroller(&self, body: &ExpectedBody, innermost: &NestLoop) -> IterationNeeds {
        // The copies of an unrolled body can share only a pointer that moves by a constant. Any other steps in each.
        let shared_pointers = body.pointers.iter().filter(|pointer| pointer.has_constant_stride).count();
        let operations = body.graph.operations + body.pointers.len() - shared_pointers;
        let is_carried = |expr| innermost.carried.iter().any(|scalar| scalar.variable == expr);
        IterationNeeds {
            operations,
            slots: operations as f64,
            busy_cycles: body.graph.busy_cycles(),
            recurrence: body.graph.recurrence(0),
            length: body.graph.length(),
            pointers: shared_pointers.min(MAX_COUNTED_POINTERS),
            handed_on: innermost.carried.iter().filter(|scalar| is_carried(scalar.next)).count(),
            updates_in_place: updates_in_place(innermost),
        }
    }

    fn needs_in_full(&self, body: &ExpectedBody, innermost: &NestLoop, visible: IterationNeeds) -> IterationNeeds {
        let graph = &body.graph;
        let length = graph.length();
        let free_registers = self.usable_registers(innermost) - self.held_registers(body, innermost);
        let spills = SPILL_OPERATIONS * (WORKING_REGISTERS - free_registers).max(0.0);
        // Iterations can overlap only as far as the free registers hold their values.
        let for_registers =
            (LIFETIME_FACTOR * graph.total_latency() / free_registers.max(RESERVED_REGISTERS)).min(length);
        let for_units = visible.busy_cycles + spills / self.machine.target.usage(Op::Load).width as f64;

        let steps = visible.operations - graph.operations;
        let on_adders = (body.additions + steps) as f64 + spills;
        let issue_cycles = (visible.operations as f64 + spills) / self.machine.issue_width;
        // A value that is handed on straight from a load takes a move too.
        let is_variable = |expr| matches!(self.editor.exprs.node(expr), ExprNode::Variable);
        IterationNeeds {
            operations: visible.operations + spills as usize,
            slots: on_adders.max(issue_cycles * self.width),
            busy_cycles: for_units.max(for_registers),
            recurrence: graph.recurrence(self.machine.shortcut),
            length,
            pointers: body.pointers.len() - steps,
            handed_on: innermost.carried.iter().filter(|scalar| is_variable(scalar.next)).count(),
            updates_in_place: visible.updates_in_place,
        }
    }
}

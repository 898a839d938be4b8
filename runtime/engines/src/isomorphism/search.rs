//! The paper's Algorithm 1: where there is no match, unroll further, add spill vertices, or split the graph.
//!
//! From the outside in, the loops are over:
//!
//! 1. The unrolling, which is the paper's word for the length in cycles (step 4.1). The least is tried first. After that
//!    it is a bisection, up to the list schedule's length.
//! 2. The effort, which doubles. A matcher that starts badly can backtrack for ever, so many short tries come first.
//! 3. The graph: without the allocator's spills, and then with them.
//! 4. The size of the parts (step 4.3), from the whole graph down to single operations.
//! 5. The order. An operation that the matcher could not get past comes earlier in the next one. If registers ran out
//!    instead, the order gets spill vertices (step 4.2).

use super::boundary::Boundary;
use super::graph::{BlockGraph, least_distance};
use super::lift::LiftedRun;
use super::live::LiveStorage;
use super::matcher::{self, Isomorphism, MatchProblem, Mismatch};
use super::order::topological;
use super::slots::FreedSlots;
use super::spill::insert_vertices;
use super::target::MatchTarget;
use crate::tuning::{FIRST_MATCH_EFFORT, MATCH_ORDERS, MAX_MATCHED_OPERATIONS, SPILL_VERTEX_ROUNDS, SPLIT_FACTOR};
use index_vec::IndexVec;
use mdl_code::dependences::TaskId;
use mdl_code::registers::Run;
use mdl_ir::narrate;
use std::fmt;
use std::rc::Rc;

/// A run's match, and what it took.
pub(super) struct RunMatch {
    pub graph: Rc<BlockGraph>,
    pub isomorphism: Isomorphism,
    /// The unrolling that the search began with.
    pub least_length: u32,
    pub spill_vertices: usize,
    pub parts: usize,
}

/// A graph to match.
struct GraphVariant {
    graph: Rc<BlockGraph>,
    /// For its spill vertices.
    slots: FreedSlots,
    least_length: u32,
}

/// A graph that may still have a match at the present length.
struct OpenVariant<'v> {
    variant: &'v GraphVariant,
    /// Each operation's tail at first. It rises each time that the matcher is stuck there.
    urgency: IndexVec<TaskId, u32>,
}

/// Why the search at one length ended without a match.
#[derive(Clone, Copy)]
enum LengthStop {
    TooShort,
    OutOfSteps,
    OutOfOrders,
}

impl fmt::Display for LengthStop {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            LengthStop::TooShort => "units and dependences rule it out",
            LengthStop::OutOfSteps => "its steps ran out",
            LengthStop::OutOfOrders => "no order or split that was tried matches",
        })
    }
}

/// The search in a base graph of one length.
struct LengthSearch<'a> {
    boundary: &'a Boundary,
    target: MatchTarget<'a>,
    least_length: u32,
    length: u32,
    /// The steps for each operation that one try may take.
    effort: u64,
    steps_left: u64,
}

/// Looks for the shortest match that is no longer than the list schedule, in at most `budget` steps.
pub(super) fn match_run(
    run: &Run,
    live_out: &LiveStorage,
    boundary: &Boundary,
    budget: u64,
    target: MatchTarget,
) -> Option<RunMatch> {
    if run.steps.len() > MAX_MATCHED_OPERATIONS {
        narrate!(Isomorphism, "{} operations are too many to match", run.steps.len());
        return None;
    }
    let variants = variants(run, live_out, boundary, target);
    let least_length = variants.iter().map(|variant| variant.least_length).min().expect("the run itself is a variant");

    let mut untried = least_length..boundary.length + 1;
    let mut length = least_length;
    let mut steps_left = budget;
    let mut best = None;
    while !untried.is_empty() {
        let bisections_left = (untried.end - untried.start).ilog2() + 1;
        let share = steps_left / u64::from(bisections_left);
        let mut search =
            LengthSearch { boundary, target, least_length, length, effort: FIRST_MATCH_EFFORT, steps_left: share };
        let outcome = search.run(&variants);
        let spent = share - search.steps_left;
        steps_left -= spent;
        match outcome {
            Ok(matched) => {
                narrate!(Isomorphism, "length {length} has a match, after {spent} steps");
                untried.end = length;
                best = Some(matched);
            }
            Err(stop) => {
                narrate!(Isomorphism, "length {length} is given up after {spent} steps: {stop}");
                untried.start = length + 1;
            }
        }
        length = untried.start.midpoint(untried.end);
    }
    best
}

/// The allocator's spills are left to the match, and taken as they are only if that fails at the same effort.
fn variants(run: &Run, live_out: &LiveStorage, boundary: &Boundary, target: MatchTarget) -> Vec<GraphVariant> {
    let variant = |lifted: LiftedRun, slots: FreedSlots| {
        let graph = Rc::new(BlockGraph::new(lifted, boundary, target));
        GraphVariant { least_length: graph.least_unrolling(boundary, target), graph, slots }
    };
    let lifted = LiftedRun::lift(run, live_out.registers, target);
    let mut variants = Vec::new();
    if let Some((without_spills, slots)) = FreedSlots::reclaim(&lifted, live_out, target) {
        variants.push(variant(without_spills, slots));
    }
    variants.push(variant(lifted, FreedSlots::default()));
    variants
}

impl LengthSearch<'_> {
    fn run(&mut self, variants: &[GraphVariant]) -> Result<RunMatch, LengthStop> {
        let possible = variants.iter().filter(|variant| variant.least_length <= self.length);
        let mut open: Vec<OpenVariant> =
            possible.map(|variant| OpenVariant { variant, urgency: variant.graph.tails.clone() }).collect();
        let mut last_stop = LengthStop::OutOfSteps;
        // After this many doublings, one try may take all the steps.
        let rounds = u64::BITS - self.steps_left.leading_zeros();
        for _ in 0..rounds {
            let mut position = 0;
            while position < open.len() {
                match self.try_splits(&mut open[position]) {
                    Ok(matched) => return Ok(matched),
                    Err(LengthStop::TooShort) => {
                        open.remove(position);
                    }
                    Err(stop) => {
                        last_stop = stop;
                        position += 1;
                    }
                }
            }
            self.effort = self.effort.saturating_mul(2);
        }
        Err(if open.is_empty() { LengthStop::TooShort } else { last_stop })
    }

    /// Tries the whole graph, and then ever smaller parts.
    fn try_splits(&mut self, open: &mut OpenVariant) -> Result<RunMatch, LengthStop> {
        let mut part_size = open.variant.graph.run.operations.len();
        loop {
            match self.try_orders(open, part_size) {
                Err(LengthStop::OutOfOrders) if part_size > 1 => part_size = part_size.div_ceil(SPLIT_FACTOR),
                outcome => return outcome,
            }
        }
    }

    fn try_orders(&mut self, open: &mut OpenVariant, part_size: usize) -> Result<RunMatch, LengthStop> {
        let graph = &open.variant.graph;
        // Parts of single operations have only one order.
        let orders = if part_size > 1 { MATCH_ORDERS } else { 1 };
        for _ in 0..orders {
            if self.steps_left < graph.run.operations.len() as u64 {
                return Err(LengthStop::OutOfSteps);
            }
            let order = topological(graph, &open.urgency, part_size, self.target);
            match self.try_once(graph, &order, part_size) {
                Ok(matched) => return Ok(matched),
                Err(Mismatch::TooShort) => return Err(LengthStop::TooShort),
                Err(Mismatch::NoRegister) => {
                    return self.try_spills(open.variant, &order, part_size).ok_or(LengthStop::OutOfOrders);
                }
                Err(Mismatch::Stuck(operation)) => {
                    open.urgency[operation] += 1;
                    graph.dependences.raise_heights(&mut open.urgency, least_distance);
                }
            }
        }
        Err(LengthStop::OutOfOrders)
    }

    /// Adds spill vertices to an order. Each round spills enough to leave one more register to spare.
    fn try_spills(&mut self, variant: &GraphVariant, order: &[TaskId], part_size: usize) -> Option<RunMatch> {
        if variant.slots.all.is_empty() {
            return None;
        }
        for spare in 0..SPILL_VERTEX_ROUNDS {
            let spilled = insert_vertices(&variant.graph, order, &variant.slots, spare, self.target);
            let spill_vertices = spilled.operations.len() - order.len();
            let spilled_order: Vec<TaskId> = spilled.operations.indices().collect();
            let graph = Rc::new(BlockGraph::new(spilled, self.boundary, self.target));
            match self.try_once(&graph, &spilled_order, part_size + spill_vertices) {
                Ok(matched) => return Some(RunMatch { spill_vertices, ..matched }),
                Err(Mismatch::TooShort) => break,
                Err(Mismatch::NoRegister | Mismatch::Stuck(_)) => {}
            }
        }
        None
    }

    fn try_once(&mut self, graph: &Rc<BlockGraph>, order: &[TaskId], part_size: usize) -> Result<RunMatch, Mismatch> {
        let operations = order.len() as u64;
        let allowed = self.effort.saturating_mul(operations).min(self.steps_left);
        let problem = MatchProblem { graph, boundary: self.boundary, order, part_size, length: self.length };
        let mut unused = allowed;
        let outcome = matcher::find(&problem, &mut unused, self.target);
        // Setting a try up takes about as long as a step for each operation.
        let spent = (allowed - unused).max(operations);
        self.steps_left = self.steps_left.saturating_sub(spent);
        Ok(RunMatch {
            isomorphism: outcome?,
            graph: Rc::clone(graph),
            least_length: self.least_length,
            spill_vertices: 0,
            parts: order.len().div_ceil(part_size),
        })
    }
}

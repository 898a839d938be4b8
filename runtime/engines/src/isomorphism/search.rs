//! The paper's Algorithm 1: where there is no match, unroll further, add spill vertices, or split the graph.

use super::Target;
use super::block::{Block, OperationId};
use super::boundary::Boundary;
use super::graph::BlockGraph;
use super::live::Live;
use super::matcher::{self, Match, Mismatch, Problem};
use super::order::topological;
use super::slots::Slots;
use super::spill::insert_vertices;
use index_vec::IndexVec;
use std::rc::Rc;

/// How often one way to split a graph is tried, each time with more urgency for the operation that was stuck.
const ORDERS: usize = 4;
/// How often spill vertices are added to one order, each time leaving one more register to spare.
const SPILL_ROUNDS: usize = 3;
/// The steps for each operation that a try gets in the first round. Each later round doubles them.
const FIRST_EFFORT: u64 = 2;

type Urgency = IndexVec<OperationId, u32>;

pub(super) struct Solution {
    pub graph: Rc<BlockGraph>,
    pub found: Match,
    /// The unrolling that the search began with.
    pub least_length: u32,
    pub spill_vertices: usize,
    pub parts: usize,
}

/// A graph to match, and the slots for its spill vertices.
struct Variant {
    graph: Rc<BlockGraph>,
    slots: Slots,
}

struct Search<'a> {
    boundary: &'a Boundary,
    target: Target<'a>,
    least_length: u32,
    length: u32,
    effort: u64,
    steps_left: u64,
}

/// Looks for a match that is no longer than `list`'s schedule, in at most `budget` steps.
pub(super) fn solve(block: Block, live: &Live, boundary: &Boundary, budget: u64, target: Target) -> Option<Solution> {
    // The allocator's spills are left to the match, and taken as they are only if that fails.
    let variants = Slots::reclaim(&block, live, target).into_iter().chain([(block, Slots::default())]);
    let variants: Vec<Variant> = variants
        .map(|(block, slots)| Variant { graph: Rc::new(BlockGraph::new(block, boundary, target)), slots })
        .collect();
    let least_length = variants.iter().map(|variant| variant.graph.least_unrolling(boundary, target)).min()?;
    let (mut least, mut length, mut budget, mut best) = (least_length, least_length, budget, None);
    // No length from `end` on is of interest, and none below `least` has matched.
    let mut end = boundary.length + 1;
    while least < end {
        let share = budget / u64::from((end - least).ilog2() + 1);
        let mut search = Search { boundary, target, least_length, length, effort: FIRST_EFFORT, steps_left: share };
        match search.at_length(&variants) {
            Some(solution) => (end, best) = (length, Some(solution)),
            None => least = length + 1,
        }
        budget -= share - search.steps_left;
        length = least + end.saturating_sub(least) / 2;
    }
    best
}

impl Search<'_> {
    fn at_length(&mut self, variants: &[Variant]) -> Option<Solution> {
        let open = variants.iter().filter(|own| own.graph.least_unrolling(self.boundary, self.target) <= self.length);
        let mut open: Vec<(&Variant, Urgency)> = open.map(|variant| (variant, variant.graph.tails.clone())).collect();
        // After this many doublings, one try may take all the steps.
        for _ in 0..u64::BITS - self.steps_left.leading_zeros() {
            let mut place = 0;
            while let Some((variant, urgency)) = open.get_mut(place) {
                match self.split(variant, urgency) {
                    Ok(solution) => return Some(solution),
                    Err(Mismatch::TooShort) => _ = open.remove(place),
                    Err(_) => place += 1,
                }
            }
            self.effort = self.effort.saturating_mul(2);
        }
        None
    }

    /// Tries the whole graph, and then ever smaller parts.
    fn split(&mut self, variant: &Variant, urgency: &mut Urgency) -> Result<Solution, Mismatch> {
        let graph = &variant.graph;
        let mut part_size = graph.block.operations.len();
        loop {
            let mut mismatch = Mismatch::NoRegister;
            for _ in 0..if part_size > 1 { ORDERS } else { 1 } {
                if self.steps_left < urgency.len() as u64 {
                    return Err(mismatch);
                }
                let order = topological(graph, urgency, part_size, self.target);
                mismatch = match self.attempt(graph, &order, part_size) {
                    Ok(solution) => return Ok(solution),
                    Err(mismatch) => mismatch,
                };
                match mismatch {
                    Mismatch::TooShort => return Err(mismatch),
                    Mismatch::NoRegister => match self.spill(variant, &order, part_size) {
                        Some(solution) => return Ok(solution),
                        None => break,
                    },
                    Mismatch::Stuck(operation) => {
                        urgency[operation] += 1;
                        *urgency = graph.lengthened(std::mem::take(urgency));
                    }
                }
            }
            if part_size == 1 {
                return Err(mismatch);
            }
            part_size = part_size.div_ceil(4);
        }
    }

    fn spill(&mut self, variant: &Variant, order: &[OperationId], part_size: usize) -> Option<Solution> {
        for spare in (0..SPILL_ROUNDS).filter(|_| !variant.slots.all.is_empty()) {
            let block = insert_vertices(&variant.graph, order, &variant.slots, spare, self.target)?;
            let spill_vertices = block.operations.len() - order.len();
            let order: Vec<OperationId> = block.operations.indices().collect();
            let graph = Rc::new(BlockGraph::new(block, self.boundary, self.target));
            match self.attempt(&graph, &order, part_size + spill_vertices) {
                Ok(solution) => return Some(Solution { spill_vertices, ..solution }),
                Err(Mismatch::TooShort) => break,
                Err(_) => {}
            }
        }
        None
    }

    fn attempt(
        &mut self,
        graph: &Rc<BlockGraph>,
        order: &[OperationId],
        part_size: usize,
    ) -> Result<Solution, Mismatch> {
        let allowed = self.effort.saturating_mul(order.len() as u64).min(self.steps_left);
        let problem = Problem { graph, boundary: self.boundary, order, part_size, length: self.length };
        let mut unused = allowed;
        let found = matcher::find(&problem, &mut unused, self.target);
        // Setting a try up takes about as long as a step for each operation.
        self.steps_left = self.steps_left.saturating_sub((allowed - unused).max(order.len() as u64));
        let parts = order.len().div_ceil(part_size);
        found.map(|found| Solution {
            graph: Rc::clone(graph),
            found,
            least_length: self.least_length,
            spill_vertices: 0,
            parts,
        })
    }
}

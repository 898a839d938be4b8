//! Static branch prediction, after Ball and Larus. Afterwards every edge of a reachable branch has a weight.
//!
//! A loop that counts between constants gets its true number of iterations. For any other branch, each heuristic
//! that applies to an edge gives it odds. Independent odds multiply, which is how Wu and Larus combine them. Later
//! passes keep the weights up to date as they change the flow graph.

mod conditions;

use crate::loops;
use crate::tuning::probabilities::{CALLS, ENTERS_LOOP, LEAVES_LOOP, NEVER_RETURNS, RETURNS};
use conditions::Conditions;
use index_vec::{IndexVec, index_vec};
use mdl_ir::flow::Flow;
use mdl_ir::{Block, BlockData, Function, Kind, narrate};
use smallvec::SmallVec;

/// Weighs the edges of each branch that has no weights from a profile or from `__builtin_expect`. Existing blocks
/// keep their numbers, and their edges their order.
pub fn estimate(function: &mut Function) -> bool {
    if !function.blocks.iter().any(lacks_weights) {
        return false;
    }
    let flow = loops::with_preheaders(function);
    for (counted, trips) in loops::trips::constant_trips(function, &flow) {
        let latch = &mut function.blocks[counted.latch];
        if lacks_weights(latch) {
            narrate!(Probabilities, "the loop at line {} runs {trips} times", latch.terminator().location.line);
            latch.weigh_as_latch(counted.back_edge, trips as f64);
        }
    }
    let heuristics = Heuristics::new(function, &flow);
    let unweighed = flow.order.iter().filter(|&&block| lacks_weights(&function.blocks[block]));
    let estimates: Vec<_> = unweighed.map(|&block| (block, heuristics.odds(block))).collect();
    for (block, odds) in estimates {
        let block = &mut function.blocks[block];
        narrate!(Probabilities, "the branch at line {} has the odds {odds:.3?}", block.terminator().location.line);
        block.weigh(&odds);
    }
    true
}

fn lacks_weights(block: &BlockData) -> bool {
    block.edges.len() > 1 && block.edges.iter().any(|edge| edge.weight.is_none())
}

struct Heuristics<'a> {
    function: &'a Function,
    flow: &'a Flow,
    conditions: Conditions<'a>,
    /// Every path from the block ends in `unreachable`, as after a call of `abort`.
    is_doomed: IndexVec<Block, bool>,
}

impl<'a> Heuristics<'a> {
    fn new(function: &'a Function, flow: &'a Flow) -> Self {
        let mut is_doomed = index_vec![false; function.blocks.len()];
        for &block in flow.order.iter().rev() {
            let data = &function.blocks[block];
            is_doomed[block] =
                data.terminator().kind != Kind::Return && data.edges.iter().all(|edge| is_doomed[edge.to]);
        }
        Heuristics { function, flow, conditions: Conditions::of(function), is_doomed }
    }

    fn odds(&self, block: Block) -> SmallVec<[f64; 2]> {
        let data = &self.function.blocks[block];

        let mut odds: SmallVec<[f64; 2]> = data.edges.iter().map(|edge| self.strong_odds(block, edge.to)).collect();
        // The weaker heuristics were measured on the branches that the strong ones leave open.
        if data.terminator().kind == Kind::Branch && odds[0] == odds[1] {
            let holds = self.conditions.probability(data.terminator().args[0]);
            odds[0] = holds * self.appeal(block, data.edges[0].to);
            odds[1] = (1.0 - holds) * self.appeal(block, data.edges[1].to);
        }
        odds
    }

    /// The odds of an edge by the two heuristics that are almost always right.
    fn strong_odds(&self, from: Block, to: Block) -> f64 {
        if self.is_doomed[to] {
            NEVER_RETURNS
        } else if self.flow.loop_of[from].is_some_and(|id| !self.flow.loop_contains(id, to)) {
            LEAVES_LOOP
        } else {
            1.0
        }
    }

    /// The odds of an edge, by what its target does.
    fn appeal(&self, from: Block, to: Block) -> f64 {
        let data = &self.function.blocks[to];
        let next = if data.terminator().kind == Kind::Jump { data.edges[0].to } else { to };
        let mut odds = 1.0;
        // What a join does happens on other paths too, and so says nothing of this one.
        if self.flow.predecessors[to].len() == 1 {
            let enters_loop = self.flow.loop_of[next]
                .is_some_and(|id| self.flow.loops[id].header == next && !self.flow.loop_contains(id, from));
            if enters_loop {
                odds *= ENTERS_LOOP;
            } else if data.insts.iter().any(|inst| matches!(inst.kind, Kind::Call(_))) {
                odds *= CALLS;
            }
        }
        // A return counts even at a join, since clang merges a function's returns into one block.
        if self.function.blocks[next].terminator().kind == Kind::Return {
            odds *= RETURNS;
        }
        odds
    }
}

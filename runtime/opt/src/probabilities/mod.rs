//! Static branch prediction, after Ball and Larus. Each heuristic gives odds, and independent odds multiply, which
//! is how Wu and Larus combine them.

mod conditions;

use crate::loops;
use conditions::Conditions;
use index_vec::{IndexVec, index_vec};
use mdl_ir::flow::Flow;
use mdl_ir::{Block, Function, Inst, Kind};
use smallvec::SmallVec;

// The odds of an edge beside one to which the heuristic does not apply.
const NEVER_RETURNS: f64 = 1e-4;
const LEAVES_LOOP: f64 = 1.0 / 31.0;
const ENTERS_LOOP: f64 = 4.0;
const CALLS: f64 = 0.4;
const RETURNS: f64 = 0.4;

/// Weighs the edges of each branch that has no weights from a profile or from `__builtin_expect`. Existing blocks
/// keep their numbers, and their edges their order.
pub fn estimate(function: &mut Function) -> bool {
    let is_open =
        |data: &mdl_ir::BlockData| data.edges.len() > 1 && data.edges.iter().any(|edge| edge.weight.is_none());
    if !function.blocks.iter().any(is_open) {
        return false;
    }
    let flow = loops::with_preheaders(function);
    for (latch, back_edge, trips) in loops::trips::constant_trips(function, &flow) {
        if is_open(&function.blocks[latch]) {
            function.blocks[latch].weigh_as_latch(back_edge, trips as f64);
        }
    }
    let heuristics = Heuristics::new(function, &flow);
    let open = flow.order.iter().filter(|&&block| is_open(&function.blocks[block]));
    let estimates: Vec<_> = open.map(|&block| (block, heuristics.odds(block))).collect();
    estimates.iter().for_each(|(block, odds)| function.blocks[*block].weigh(odds));
    true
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
        let strong = |to: Block| match self.flow.loop_of[block] {
            _ if self.is_doomed[to] => NEVER_RETURNS,
            Some(id) if !self.flow.loop_contains(id, to) => LEAVES_LOOP,
            _ => 1.0,
        };
        let mut odds: SmallVec<[f64; 2]> = data.edges.iter().map(|edge| strong(edge.to)).collect();
        // The weaker heuristics were measured on the branches that these two leave open.
        if data.terminator().kind == Kind::Branch && odds[0] == odds[1] {
            let holds = self.conditions.probability(data.terminator().args[0]);
            odds[0] = holds * self.appeal(block, data.edges[0].to);
            odds[1] = (1.0 - holds) * self.appeal(block, data.edges[1].to);
        }
        odds
    }

    /// The odds of an edge, by what its target does.
    fn appeal(&self, from: Block, to: Block) -> f64 {
        let data = &self.function.blocks[to];
        // What a join does happens on other paths too, and so says nothing of this one.
        let is_own = self.flow.predecessors[to].len() == 1;
        let next = if data.terminator().kind == Kind::Jump { data.edges[0].to } else { to };
        let enters_loop = self.flow.loop_of[next]
            .is_some_and(|id| self.flow.loops[id].header == next && !self.flow.loop_contains(id, from));
        let calls = data.insts.iter().any(|inst: &Inst| matches!(inst.kind, Kind::Call(_)));
        // clang merges a function's returns into one block.
        let returns = self.function.blocks[next].terminator().kind == Kind::Return;
        let applied =
            [(is_own && enters_loop, ENTERS_LOOP), (is_own && calls && !enters_loop, CALLS), (returns, RETURNS)];
        applied.into_iter().filter_map(|(applies, odds)| applies.then_some(odds)).product()
    }
}

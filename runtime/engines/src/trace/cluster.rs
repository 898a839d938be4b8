//! Clusters, their speculative yield function, and the traces through them.
//!
//! The clusters are the flow graph without its back edges: a loop's header starts one, and what leaves the loop belongs
//! to another. The paper's `SY(origin, destination)` is the chance that an operation from `origin` is needed once
//! control is in `destination`. For an origin below, that is the sum of the probabilities of the paths to it.

use crate::graph::EdgeRef;
use index_vec::{IndexVec, index_vec};
use mdl_ir::flow::Flow;
use mdl_ir::{Block, Function};
use smallvec::SmallVec;
use std::collections::BTreeMap;

/// A block below the one that is being scheduled.
#[derive(Clone, Copy)]
pub(super) struct OriginBlock {
    pub block: Block,
    /// How likely an operation from it is to be needed.
    pub speculative_yield: f32,
    /// The edge that brings it the most control.
    pub entry: EdgeRef,
}

#[derive(Clone, Copy)]
pub(super) struct ClusterEdge {
    /// `None` if the edge leaves its cluster.
    pub to: Option<Block>,
    pub probability: f32,
}

pub(super) struct Clusters {
    /// One for each edge of each block.
    pub edges: IndexVec<Block, SmallVec<[ClusterEdge; 2]>>,
    /// Each block's position in a topological order.
    positions: IndexVec<Block, u32>,
}

/// A block that some edges have reached, and that may get more.
struct Reached {
    origin: OriginBlock,
    /// The part of the yield that comes through its entry.
    entry_share: f32,
}

impl Clusters {
    pub fn of(function: &Function, flow: &Flow) -> Clusters {
        let positions = flow.positions();
        let has_back_edge =
            |block: Block| flow.predecessors[block].iter().any(|&(from, _)| positions[from] >= positions[block]);
        let is_header: IndexVec<Block, bool> = function.blocks.indices().map(has_back_edge).collect();
        let edges = function.blocks.iter_enumerated().map(|(from, data)| {
            let weighed = data.edges.iter().zip(flow.probabilities(function, from));
            let edges = weighed.map(|(edge, probability)| {
                let stays = !is_header[edge.to] && flow.loop_of[edge.to] == flow.loop_of[from];
                ClusterEdge { to: stays.then_some(edge.to), probability }
            });
            edges.collect()
        });
        Clusters { edges: edges.collect(), positions }
    }

    /// The blocks that `top` leads to, in topological order, through the edges that `follows` accepts. That is told an
    /// edge's source, the source's yield, and the edge's target.
    pub fn below(&self, top: Block, mut follows: impl FnMut(Block, f32, Block) -> bool) -> Vec<OriginBlock> {
        let mut origins = Vec::new();
        // By position, so that a block is taken only once all the edges into it have been followed.
        let mut pending: BTreeMap<u32, Reached> = BTreeMap::new();
        let mut from = top;
        let mut chance = 1.0;
        loop {
            for (number, edge) in (0..).zip(&self.edges[from]) {
                let Some(block) = edge.to.filter(|&to| follows(from, chance, to)) else { continue };
                let entry = (from, number);
                let unreached =
                    Reached { origin: OriginBlock { block, speculative_yield: 0.0, entry }, entry_share: 0.0 };
                let reached = pending.entry(self.positions[block]).or_insert(unreached);
                let share = chance * edge.probability;
                reached.origin.speculative_yield += share;
                if share > reached.entry_share {
                    reached.origin.entry = entry;
                    reached.entry_share = share;
                }
            }
            let Some((_, Reached { origin, .. })) = pending.pop_first() else { return origins };
            from = origin.block;
            chance = origin.speculative_yield;
            origins.push(origin);
        }
    }

    /// For each block, the next on its trace. Edges are taken in order of frequency, if both of their ends are still free.
    pub fn pick_traces(&self, frequencies: &IndexVec<Block, f32>) -> IndexVec<Block, Option<Block>> {
        let mut by_frequency = Vec::new();
        for (from, edges) in self.edges.iter_enumerated() {
            by_frequency
                .extend(edges.iter().filter_map(|edge| Some((frequencies[from] * edge.probability, from, edge.to?))));
        }
        by_frequency.sort_by(|(a, ..), (b, ..)| b.total_cmp(a));
        let mut next = index_vec![None; self.edges.len()];
        let mut is_entered = index_vec![false; self.edges.len()];
        for (_, from, to) in by_frequency {
            if next[from].is_none() && !is_entered[to] {
                next[from] = Some(to);
                is_entered[to] = true;
            }
        }
        next
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Rows are origins and columns destinations, from B1 to B9.
    const FIGURE_6: [[f32; 9]; 9] = [
        [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0],
        [0.5, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0],
        [0.2, 0.4, 1.0, 0.0, 1.0, 0.0, 1.0, 1.0, 0.0],
        [0.3, 0.6, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0],
        [0.215, 0.43, 1.0, 0.05, 1.0, 0.0, 1.0, 1.0, 0.0],
        [0.785, 0.57, 0.0, 0.95, 0.0, 1.0, 0.0, 1.0, 1.0],
        [0.021, 0.043, 0.1, 0.005, 0.1, 0.0, 1.0, 0.0, 0.0],
        [0.979, 0.957, 0.9, 0.995, 0.9, 1.0, 0.0, 1.0, 1.0],
        [0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0],
    ];

    #[test]
    fn the_yields_of_fishers_figure_6() {
        let text = "mdl-ir 1
            function @f(c) {
                branch c -> one, nine
            one:
                branch c -> two weight 50, six weight 50
            two:
                branch c -> three weight 40, four weight 60
            three:
                jump five
            four:
                branch c -> five weight 5, six weight 95
            five:
                branch c -> seven weight 10, eight weight 90
            six:
                jump eight
            seven:
                return
            eight:
                return
            nine:
                jump six
            }\n";
        let module = mdl_ir::text::parse("figure.mir", text, None).unwrap();
        let mdl_ir::Definition::Function(function) = &module.symbols[0].definition else { panic!("no function") };
        let flow = Flow::of(function);
        let clusters = Clusters::of(function, &flow);
        let reach = |from: usize, to: usize| {
            let below = clusters.below(Block::new(from), |_, _, _| true);
            below.iter().find(|origin| origin.block == to).map(|origin| origin.speculative_yield)
        };
        for (origin, row) in (1..).zip(FIGURE_6) {
            for (destination, expected) in (1..).zip(row) {
                // What has been passed already is needed for sure.
                let is_above = origin == destination || reach(origin, destination).is_some();
                let found = if is_above { 1.0 } else { reach(destination, origin).unwrap_or(0.0) };
                assert!((found - expected).abs() < 0.001, "SY(B{origin}, B{destination}) is {found}");
            }
        }
    }
}

//! The flow graph without its back edges, with the speculative yield function and the traces through it.

use index_vec::{IndexVec, index_vec};
use mdl_ir::flow::Flow;
use mdl_ir::{Block, Function};
use smallvec::SmallVec;
use std::collections::BTreeMap;

/// A block below the one that is being scheduled.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub block: Block,
    /// How likely an operation from it is to be needed.
    pub speculative_yield: f32,
    /// The edge by which the likeliest path enters it.
    pub entry: (Block, u32),
}

/// An edge's target, unless it leaves its cluster, and its probability.
type Onward = (Option<Block>, f32);

/// A loop's header starts a cluster, and what leaves the loop belongs to another.
pub(super) struct Clusters {
    pub edges: IndexVec<Block, SmallVec<[Onward; 2]>>,
    positions: IndexVec<Block, u32>,
}

impl Clusters {
    pub fn of(function: &Function, flow: &Flow, positions: &IndexVec<Block, u32>) -> Clusters {
        let is_header =
            |block: Block| flow.predecessors[block].iter().any(|&(from, _)| positions[from] >= positions[block]);
        let is_header: IndexVec<Block, bool> = function.blocks.indices().map(is_header).collect();
        let edges = function.blocks.iter_enumerated().map(|(from, data)| {
            let inner = |to: &Block| !is_header[*to] && flow.loop_of[*to] == flow.loop_of[from];
            data.edges.iter().map(|edge| Some(edge.to).filter(inner)).zip(flow.probabilities(function, from)).collect()
        });
        Clusters { edges: edges.collect(), positions: positions.clone() }
    }

    /// The blocks that `top` leads to, in topological order, through the edges that `follows` accepts.
    pub fn below(&self, top: Block, mut follows: impl FnMut(Block, f32, Block) -> bool) -> Vec<Origin> {
        let (mut found, mut frontier) = (Vec::new(), BTreeMap::<u32, (Origin, f32)>::new());
        let (mut from, mut chance) = (top, 1.0);
        loop {
            for (number, &(to, probability)) in (0..).zip(&self.edges[from]) {
                let Some(block) = to.filter(|&to| follows(from, chance, to)) else { continue };
                let (entry, share) = ((from, number), chance * probability);
                let unreached = (Origin { block, speculative_yield: 0.0, entry }, 0.0);
                let (origin, best_share) = frontier.entry(self.positions[block]).or_insert(unreached);
                origin.speculative_yield += share;
                if share > *best_share {
                    (origin.entry, *best_share) = (entry, share);
                }
            }
            let Some((_, (origin, _))) = frontier.pop_first() else { return found };
            (from, chance) = (origin.block, origin.speculative_yield);
            found.push(origin);
        }
    }

    /// For each block, the next on its trace. The most frequent edges are taken first.
    pub fn pick_traces(&self, frequencies: &IndexVec<Block, f32>) -> IndexVec<Block, Option<Block>> {
        let edges = self.edges.iter_enumerated().flat_map(|(from, edges)| {
            edges.iter().filter_map(move |&(to, probability)| Some((frequencies[from] * probability, from, to?)))
        });
        let mut edges: Vec<_> = edges.collect();
        edges.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (mut next, mut is_entered) = (index_vec![None; self.edges.len()], index_vec![false; self.edges.len()]);
        for (_, from, to) in edges {
            if next[from].is_none() && !is_entered[to] {
                (next[from], is_entered[to]) = (Some(to), true);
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
        let clusters = Clusters::of(function, &flow, &flow.positions());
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

//! Orders blocks so that the likeliest edges fall through, and gives each loop a block to hoist into.

use index_vec::{IndexVec, index_vec};
use mdl_ir::flow::Flow;
use mdl_ir::{Block, Function};

/// A chain that runs this seldom for each call goes to the end of the function.
const COLD: f32 = 0.01;

pub(crate) fn lay_out(function: &mut Function) -> bool {
    let flow = crate::loops::with_preheaders(function);
    function.reorder(&order(function, &flow));
    true
}

fn order(function: &Function, flow: &Flow) -> Vec<Block> {
    let frequencies = flow.frequencies(function);
    let mut position: IndexVec<Block, usize> = index_vec![0; function.blocks.len()];
    flow.order.iter().enumerate().for_each(|(index, &block)| position[block] = index);
    let mut edges = Vec::new();
    for &from in &flow.order {
        for (edge, probability) in function.blocks[from].edges.iter().zip(flow.probabilities(function, from)) {
            // Forward edges alone cannot close a cycle, and leave each loop's test at its bottom.
            if position[edge.to] > position[from] {
                edges.push((frequencies[from] * probability, from, edge.to));
            }
        }
    }
    edges.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut next: IndexVec<Block, Option<Block>> = index_vec![None; position.len()];
    let mut starts_chain: IndexVec<Block, bool> = index_vec![true; position.len()];
    for (_, from, to) in edges {
        if next[from].is_none() && starts_chain[to] {
            next[from] = Some(to);
            starts_chain[to] = false;
        }
    }
    let mut heads: Vec<Block> = flow.order.iter().copied().filter(|&block| starts_chain[block]).collect();
    heads.sort_by_key(|&head| frequencies[head] < COLD);
    heads.into_iter().flat_map(|head| std::iter::successors(Some(head), |&block| next[block])).collect()
}

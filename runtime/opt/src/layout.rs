//! Orders blocks so that the likeliest edges fall through, and gives each loop a block to hoist into.

use index_vec::{IndexVec, index_vec};
use mdl_core::Op;
use mdl_ir::flow::Flow;
use mdl_ir::{Block, BlockData, Function, Inst, Value};
use rustc_hash::FxHashSet;

/// A chain that runs this seldom for each call, or for each iteration of its loop, goes to the end of the function.
const COLD: f32 = 0.01;
/// The most increments that are on their way down a block at once.
const MAX_WAITING: usize = 32;

pub(crate) fn lay_out(function: &mut Function) -> bool {
    let flow = crate::loops::with_preheaders(function);
    function.reorder(&order(function, &flow));
    function.blocks.iter_mut().for_each(sink_increments);
    true
}

/// Moves each increment that is passed along an edge down to its first use. The old value's readers then come
/// before it, so that both values can have one register.
fn sink_increments(block: &mut BlockData) {
    let passed: FxHashSet<Value> =
        block.edges.iter().flat_map(|edge| &edge.args).filter_map(|arg| arg.value()).collect();
    if passed.is_empty() {
        return;
    }
    let (count, mut waiting): (usize, Vec<Inst>) = (block.insts.len(), Vec::new());
    for (index, inst) in std::mem::take(&mut block.insts).into_iter().enumerate() {
        let is_needed = |increment: &mut Inst| index + 1 == count || inst.args.contains(&increment.results[0].into());
        block.insts.extend(waiting.extract_if(.., is_needed));
        let is_increment = inst.is(Op::Add) && inst.args[1].constant().is_some() && passed.contains(&inst.results[0]);
        if is_increment && waiting.len() < MAX_WAITING { &mut waiting } else { &mut block.insts }.push(inst);
    }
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
    let passes = |block: Block| flow.loop_of[block].map_or(1.0, |id| frequencies[flow.loops[id].header].max(1.0));
    heads.sort_by_key(|&head| frequencies[head] < COLD * passes(head));
    heads.into_iter().flat_map(|head| std::iter::successors(Some(head), |&block| next[block])).collect()
}

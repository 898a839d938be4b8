//! Orders blocks so that the edges that would cost most as jumps fall through, and gives each loop a block to hoist into.

use crate::Target;
use index_vec::{IndexVec, index_vec};
use mdl_core::Op;
use mdl_ir::flow::Flow;
use mdl_ir::{Block, BlockData, Function, Inst, Kind, Value};
use mdl_select::Aim;
use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashSet;

/// A chain that runs this seldom for each call, or for each iteration of its loop, goes to the end of the function.
const COLD: f32 = 0.01;
/// What a jump costs where it can share a bundle with its block's work, beside one that needs its own.
const SHARED_JUMP: f32 = 0.4;
/// Where taken jumps are free, this much still favours a branch's likelier edge.
const LIKELY_EDGE: f32 = 0.05;
/// The most increments that are on their way down a block at once.
const MAX_WAITING: usize = 32;

pub(crate) fn lay_out(function: &mut Function, target: &Target) -> bool {
    let flow = crate::loops::with_preheaders(function);
    function.reorder(&order(function, &flow, target));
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

/// The cycles that an edge saves each time that its block runs, if it falls through.
fn saving(block: &BlockData, probability: f32, target: &Target) -> f32 {
    let stall = target.taken_stall as f32;
    match block.terminator().kind {
        Kind::Jump if block.insts.len() > 1 && target.branch_cost > 2 => SHARED_JUMP + stall,
        Kind::Jump => 1.0 + stall,
        Kind::JumpTo => 0.0,
        // If neither edge falls through, the rarer one takes a second jump.
        _ => {
            let second = if target.pairs_jumps && block.terminator().kind == Kind::Branch { SHARED_JUMP } else { 1.0 };
            probability * (stall + LIKELY_EDGE) + probability.min(1.0 - probability) * (second + stall)
        }
    }
}

fn order(function: &Function, flow: &Flow, target: &Target) -> Vec<Block> {
    let (frequencies, position) = (flow.frequencies(function), flow.positions());
    let mut edges = Vec::new();
    for &from in &flow.order {
        let block = &function.blocks[from];
        let starts_hardware_loop = block.insts.iter().any(|inst| matches!(inst.kind, Kind::LoopStart(_)));
        for (edge, probability) in block.edges.iter().zip(flow.probabilities(function, from)) {
            // A loop's test stays at its bottom, and a hardware loop within reach of its set-up.
            if position[edge.to] > position[from] || block.terminator().kind == Kind::Jump {
                let saved = match target.tuning.aim {
                    Aim::Speed => frequencies[from] * saving(block, probability, target),
                    Aim::Size => 1.0 / block.edges.len() as f32,
                };
                edges.push((if starts_hardware_loop { f32::INFINITY } else { saved }, from, edge.to));
            }
        }
    }
    edges.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut next: IndexVec<Block, Option<Block>> = index_vec![None; position.len()];
    let mut starts_chain: IndexVec<Block, bool> = index_vec![true; position.len()];
    let mut chains = UnionFind::new(position.len());
    for (_, from, to) in edges {
        if next[from].is_none() && starts_chain[to] && chains.union(from.index(), to.index()) {
            next[from] = Some(to);
            starts_chain[to] = false;
        }
    }
    let mut heads: Vec<Block> = flow.order.iter().copied().filter(|&block| starts_chain[block]).collect();
    let passes = |block: Block| flow.loop_of[block].map_or(1.0, |id| frequencies[flow.loops[id].header].max(1.0));
    heads.sort_by_key(|&head| frequencies[head] < COLD * passes(head));
    heads.into_iter().flat_map(|head| std::iter::successors(Some(head), |&block| next[block])).collect()
}

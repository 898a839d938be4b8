//! Puts the blocks in their final order, so that the edges that would cost most as jumps fall through.
//!
//! This is the bottom-up method of Pettis and Hansen. Each block starts as a chain of its own. The edges are taken by
//! falling gain, and one that leads from the end of a chain to the start of another joins the two. The chains then keep
//! the order of their first blocks, except that cold ones go to the end of the function.
//!
//! Afterwards every loop has a preheader, into which selection can hoist, and no jump is longer than the tuning allows.

use crate::tuning::layout::{
    CHEAP_BRANCH_COST, COLD_CHAIN_SHARE, LIKELY_EDGE_BONUS, MAX_WAITING, RARE_CONSTANT_SHARE, SHARED_JUMP_COST,
};
use crate::{Target, far_jumps, loops};
use index_vec::{IndexVec, index_vec};
use mdl_core::Op;
use mdl_ir::flow::Flow;
use mdl_ir::{Block, BlockData, Function, Inst, Kind, Value, narrate};
use mdl_select::Aim;
use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashSet;

pub(crate) fn lay_out(function: &mut Function, target: &Target) -> bool {
    if target.parallelism == 1 && target.tuning.aim == Aim::Speed {
        split_rare_constant_edges(function);
    }
    let flow = loops::with_preheaders(function);
    function.reorder(&order(function, &flow, target));
    for block in &mut function.blocks {
        sink_increments(block);
    }
    far_jumps::send_through_registers(function, target);
    true
}

/// A constant that an edge passes is made before the branch, which takes a cycle on a machine with one slot. So a rare
/// edge of a loop gets a block of its own for that.
fn split_rare_constant_edges(function: &mut Function) {
    let flow = Flow::of(function);
    for &block in flow.order.iter().filter(|&&block| flow.loop_of[block].is_some()) {
        if function.blocks[block].terminator().kind != Kind::Branch {
            continue;
        }
        for (index, probability) in flow.probabilities(function, block).into_iter().enumerate() {
            let passes_constant = function.blocks[block].edges[index].args.iter().any(|arg| arg.value().is_none());
            if passes_constant && probability <= RARE_CONSTANT_SHARE {
                narrate!(Layout, "a rare edge of block {} gets a block for its constants", block.index());
                function.split_edge(block, index);
            }
        }
    }
}

/// An edge that could fall through, and what that would save.
struct FallThrough {
    from: Block,
    to: Block,
    gain: f32,
}

fn order(function: &Function, flow: &Flow, target: &Target) -> Vec<Block> {
    let frequencies = flow.frequencies(function);
    let mut candidates = fall_throughs(function, flow, &frequencies, target);
    candidates.sort_by(|a, b| b.gain.total_cmp(&a.gain));

    let count = function.blocks.len();
    let mut next: IndexVec<Block, Option<Block>> = index_vec![None; count];
    let mut starts_chain: IndexVec<Block, bool> = index_vec![true; count];
    let mut chains = UnionFind::new(count);
    for FallThrough { from, to, .. } in candidates {
        if next[from].is_none() && starts_chain[to] && chains.union(from.index(), to.index()) {
            next[from] = Some(to);
            starts_chain[to] = false;
        }
    }

    let is_cold = |block: Block| {
        let iterations = flow.loop_of[block].map_or(1.0, |id| frequencies[flow.loops[id].header].max(1.0));
        frequencies[block] < COLD_CHAIN_SHARE * iterations
    };
    let mut heads: Vec<Block> = flow.order.iter().copied().filter(|&block| starts_chain[block]).collect();
    heads.sort_by_key(|&head| is_cold(head));
    narrate!(
        Layout,
        "{} blocks form {} chains, of which {} are cold and go last",
        flow.order.len(),
        heads.len(),
        heads.iter().filter(|&&head| is_cold(head)).count()
    );
    heads.into_iter().flat_map(|head| std::iter::successors(Some(head), |&block| next[block])).collect()
}

fn fall_throughs(
    function: &Function,
    flow: &Flow,
    frequencies: &IndexVec<Block, f32>,
    target: &Target,
) -> Vec<FallThrough> {
    let positions = flow.positions();
    let mut candidates = Vec::new();
    for &from in &flow.order {
        let block = &function.blocks[from];
        let starts_hardware_loop = block.insts.iter().any(|inst| matches!(inst.kind, Kind::LoopStart(_)));
        for (edge, probability) in block.edges.iter().zip(flow.probabilities(function, from)) {
            // A loop's test stays at its bottom.
            if positions[edge.to] <= positions[from] && block.terminator().kind != Kind::Jump {
                continue;
            }
            let gain = if starts_hardware_loop {
                // The loop must stay within reach of its set-up.
                f32::INFINITY
            } else if target.tuning.aim == Aim::Size {
                1.0 / block.edges.len() as f32
            } else {
                frequencies[from] * cycles_saved(block, probability, target)
            };
            candidates.push(FallThrough { from, to: edge.to, gain });
        }
    }
    candidates
}

/// The cycles that an edge saves each time that its block runs, if it falls through.
fn cycles_saved(block: &BlockData, probability: f32, target: &Target) -> f32 {
    let stall = target.taken_stall as f32;
    match &block.terminator().kind {
        Kind::Jump if block.insts.len() > 1 && target.branch_cost > CHEAP_BRANCH_COST => SHARED_JUMP_COST + stall,
        Kind::Jump => 1.0 + stall,
        Kind::JumpTo => 0.0,
        branch => {
            // If neither edge falls through, the rarer one takes a second jump.
            let second_jump = if target.pairs_jumps && *branch == Kind::Branch { SHARED_JUMP_COST } else { 1.0 };
            let rarer = probability.min(1.0 - probability);
            probability * (stall + LIKELY_EDGE_BONUS) + rarer * (second_jump + stall)
        }
    }
}

/// Moves each increment that is passed along an edge down to its first use. The old value's readers then come
/// before it, so that both values can have one register.
fn sink_increments(block: &mut BlockData) {
    let passed: FxHashSet<Value> =
        block.edges.iter().flat_map(|edge| &edge.args).filter_map(|arg| arg.value()).collect();
    if passed.is_empty() {
        return;
    }
    let terminator_index = block.insts.len() - 1;
    let mut waiting: Vec<Inst> = Vec::new();
    for (index, inst) in std::mem::take(&mut block.insts).into_iter().enumerate() {
        let is_needed =
            |increment: &mut Inst| index == terminator_index || inst.args.contains(&increment.results[0].into());
        block.insts.extend(waiting.extract_if(.., is_needed));
        let is_increment = inst.is(Op::Add) && inst.args[1].constant().is_some() && passed.contains(&inst.results[0]);
        if is_increment && waiting.len() < MAX_WAITING {
            waiting.push(inst);
        } else {
            block.insts.push(inst);
        }
    }
    debug_assert!(waiting.is_empty(), "all increments are placed before the terminator");
}

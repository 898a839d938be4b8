//! Makes the regions that a trace scheduler works on larger, by copying blocks.
//!
//! A trace scheduler moves no operation up over a back edge, and no jump up over a join. So this pass does two things:
//!
//! - It unrolls innermost loops. Each copy keeps its exits, so the number of iterations need not be known.
//! - It duplicates tails: the likeliest edge into a small join gets a copy of that block.
//!
//! The copies first keep the names of their values, and SSA form is repaired once at the end.

use crate::legalise::wide::split_params;
use crate::loops::body_copy::{CopyNaming, copy_body};
use crate::tuning::regions::*;
use crate::{Target, ssa};
use index_vec::{IndexVec, index_vec};
use mdl_ir::flow::{Flow, Loop, LoopId, reverse_post_order};
use mdl_ir::{Block, BlockData, Edge, Function, Kind, narrate};
use rustc_hash::FxHashMap;

/// Whether blocks are copied for the sake of a trace scheduler.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Regions {
    AsWritten,
    Enlarged,
    /// Loops of one block stay as they are, for the pipeliner.
    EnlargedAroundLoops,
}

pub(crate) fn enlarge(function: &mut Function, target: &Target) -> bool {
    // A machine that does one thing at a time has no free cycles to fill.
    if target.tuning.regions == Regions::AsWritten || target.parallelism < 2 || function.blocks.len() < 2 {
        return false;
    }
    let blocks_before = function.blocks.len();
    unroll_innermost_loops(function, target);
    duplicate_tails(function);
    if function.blocks.len() == blocks_before {
        return false;
    }
    function.reorder(&reverse_post_order(function));
    ssa::repair(function);
    split_params(function, target);
    true
}

/// A table or a hardware loop names its blocks, and a call ends every region.
fn can_copy(block: &BlockData) -> bool {
    let is_fixed = |kind: &Kind| matches!(kind, Kind::Call(_) | Kind::JumpTo | Kind::LoopStart(_) | Kind::LoopEnd(_));
    !block.insts.iter().any(|inst| is_fixed(&inst.kind))
}

fn unroll_innermost_loops(function: &mut Function, target: &Target) {
    let flow = Flow::of(function);
    let frequencies = flow.frequencies(function);
    for innermost in flow.loops.iter().filter(|candidate| candidate.is_innermost) {
        let header = innermost.header;
        if innermost.blocks.len() == 1 && target.tuning.regions == Regions::EnlargedAroundLoops {
            continue;
        }
        if !innermost.blocks.iter().all(|&block| can_copy(&function.blocks[block])) {
            narrate!(Regions, "the loop at block {} stays: it has a call, a table or a counter", header.index());
            continue;
        }
        let entries = flow.predecessors[header].iter().filter(|(from, _)| !innermost.blocks.contains(from));
        let times_entered: f32 =
            entries.map(|&(from, edge)| frequencies[from] * flow.probabilities(function, from)[edge as usize]).sum();
        let trips = frequencies[header] / times_entered;
        let factor = unrolling_factor(function, innermost, trips, target);
        narrate!(
            Regions,
            "the loop at block {} runs about {trips:.1} times, and gets the factor {factor}",
            header.index()
        );
        unroll_with_exits(function, innermost, factor);
    }
}

fn unrolling_factor(function: &Function, innermost: &Loop, trips: f32, target: &Target) -> usize {
    let size: usize = innermost.blocks.iter().map(|&block| function.blocks[block].insts.len()).sum();
    let spare_registers = target.registers_in_cluster().saturating_sub(USUAL_REGISTERS);
    let budget = MAX_UNROLLED_SIZE.min(SIZE_FOR_EACH_REGISTER * spare_registers);
    (budget / size).min(MAX_FACTOR).min(trips.round() as usize).max(1)
}

/// Each copy is made from the original, and goes between that and the copies made before.
fn unroll_with_exits(function: &mut Function, innermost: &Loop, factor: usize) {
    let mut next_header = innermost.header;
    for _ in 1..factor {
        let copied_header = function.blocks.next_idx();
        let copies = copy_body(function, &innermost.blocks, CopyNaming::Kept);
        function.blocks.extend(copies);
        for &block in &innermost.blocks {
            for back_edge in function.blocks[block].edges.iter_mut().filter(|edge| edge.to == next_header) {
                back_edge.to = copied_header;
            }
        }
        next_header = copied_header;
    }
}

/// An edge into a block, which may come from a copy.
#[derive(Clone, Copy)]
struct IncomingEdge {
    from: Block,
    index: usize,
    frequency: f32,
}

/// Visits the blocks in reverse post-order, so that the copies of one join can in turn get copies of the next.
fn duplicate_tails(function: &mut Function) {
    let flow = Flow::of(function);
    let frequencies = flow.frequencies(function);
    let positions = flow.positions();
    let makes_call = function.insts().any(|inst| matches!(inst.kind, Kind::Call(_)));
    let epilogue = if makes_call { EPILOGUE_SIZE } else { 0 };
    let mut budgets = growth_budgets(function, &flow);
    let mut incoming: IndexVec<Block, Vec<IncomingEdge>> = index_vec![Vec::new(); function.blocks.len()];
    for &join in &flow.order {
        let probabilities = flow.probabilities(function, join);
        let mut copies = Vec::new();
        let mut frequency_left = frequencies[join];
        if can_duplicate(function, &flow, &positions, join) {
            let around = flow.loop_of[join];
            let iterations = around.map_or(1.0, |id| frequencies[flow.loops[id].header]);
            let budget = budgets.get_mut(&around).expect("each loop has a budget");
            for edge in edges_worth_a_copy(function, join, &incoming[join], iterations, epilogue, budget) {
                let copy = function.blocks.push(function.blocks[join].clone());
                function.blocks[edge.from].edges[edge.index].to = copy;
                narrate!(Regions, "block {} gets its own copy of block {}", edge.from.index(), join.index());
                frequency_left -= edge.frequency;
                copies.push((copy, edge.frequency));
            }
        }
        for (from, frequency) in [(join, frequency_left)].into_iter().chain(copies) {
            for (index, edge) in function.blocks[from].edges.iter().enumerate() {
                incoming[edge.to].push(IncomingEdge { from, index, frequency: frequency * probabilities[index] });
            }
        }
    }
}

/// The instructions that each loop may gain, and under `None`, the rest of the function.
fn growth_budgets(function: &Function, flow: &Flow) -> FxHashMap<Option<LoopId>, usize> {
    let mut sizes: FxHashMap<Option<LoopId>, usize> = FxHashMap::default();
    for &block in &flow.order {
        *sizes.entry(flow.loop_of[block]).or_default() += function.blocks[block].insts.len();
    }
    let budget = |around: Option<LoopId>, size: usize| {
        let percent = if around.is_some() { LOOP_GROWTH_PERCENT } else { OUTER_GROWTH_PERCENT };
        size * percent / 100 + FREE_GROWTH
    };
    sizes.into_iter().map(|(around, size)| (around, budget(around, size))).collect()
}

/// A copy of a loop's header, or of a block that enters a loop, would give that loop a second entry.
fn can_duplicate(function: &Function, flow: &Flow, positions: &IndexVec<Block, u32>, join: Block) -> bool {
    let around = flow.loop_of[join];
    let is_forward_in_loop =
        |&(from, _): &(Block, u32)| positions[from] < positions[join] && flow.loop_of[from] == around;
    let enters_loop =
        |edge: &Edge| flow.loop_of[edge.to].is_some_and(|id| Some(id) != around && flow.loops[id].header == edge.to);
    let block = &function.blocks[join];
    can_copy(block) && flow.predecessors[join].iter().all(is_forward_in_loop) && !block.edges.iter().any(enters_loop)
}

/// Chooses the edges that get a copy of `join`, and takes the copies' size from `budget`. `iterations` is the frequency
/// of the loop or function around it.
fn edges_worth_a_copy(
    function: &Function,
    join: Block,
    incoming: &[IncomingEdge],
    iterations: f32,
    epilogue: usize,
    budget: &mut usize,
) -> Vec<IncomingEdge> {
    let ends_with = |edge: &IncomingEdge, kind: Kind| function.blocks[edge.from].terminator().kind == kind;
    let mut candidates: Vec<_> = incoming.iter().filter(|edge| !ends_with(edge, Kind::JumpTo)).copied().collect();
    candidates.sort_by(|a, b| b.frequency.total_cmp(&a.frequency));
    let size = function.blocks[join].insts.len() + if function.blocks[join].edges.is_empty() { epilogue } else { 0 };
    let least_frequency = LEAST_TAIL_SHARE * iterations;
    let mut chosen = Vec::new();
    for (rank, edge) in candidates.into_iter().enumerate() {
        let is_likeliest = rank == 0 && edge.frequency >= least_frequency;
        let saves_jump = size <= MAX_TINY_TAIL
            && ends_with(&edge, Kind::Jump)
            && edge.frequency >= least_frequency * TINY_TAIL_SHARE;
        let leaves_original_an_edge = chosen.len() + 1 < incoming.len();
        if (is_likeliest || saves_jump) && leaves_original_an_edge && size <= MAX_TAIL.min(*budget) {
            *budget -= size;
            chosen.push(edge);
        }
    }
    chosen
}

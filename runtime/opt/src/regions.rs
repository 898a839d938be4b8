//! Makes the regions that a trace scheduler works on larger, by copying blocks.
//!
//! No operation rises over a back edge, and no jump over a join. So inner loops are unrolled with all their exits, and
//! the likeliest path into a join gets a copy of it.

use crate::Target;
use crate::legalise::wide::split_params;
use index_vec::{IndexVec, index_vec};
use mdl_ir::flow::{Flow, Loop, reverse_post_order};
use mdl_ir::{Block, BlockData, Edge, Function, Kind};
use rustc_hash::FxHashMap;

/// Overlapping iterations takes registers: an unrolled loop may have this many instructions for each one that a
/// cluster has beyond the usual needs.
const SIZE_FOR_EACH_REGISTER: usize = 10;
const USUAL_REGISTERS: usize = 24;
const MAX_UNROLLED: usize = 360;
const MAX_FACTOR: usize = 4;
/// The most instructions of a join that is copied.
const MAX_TAIL: usize = 24;
/// The same for a join that every jump to it may copy, from this part of the usual share.
const MAX_TINY_TAIL: usize = 9;
const TINY_SHARE: f32 = 0.1;
/// An edge gets a copy of its join only if it runs this often for each pass through its loop or function.
const LEAST_SHARE: f32 = 0.1;
/// What each loop, and the rest of the function, may grow by: this many instructions, and a share of its own.
const FREE_GROWTH: usize = 16;
const LOOP_GROWTH_PERCENT: usize = 60;
const OUTER_GROWTH_PERCENT: usize = 15;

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
    let (count, flow) = (function.blocks.len(), Flow::of(function));
    let frequencies = flow.frequencies(function);
    for found in flow.loops.iter().filter(|found| found.is_innermost) {
        let entries = flow.predecessors[found.header].iter().filter(|(from, _)| !found.blocks.contains(from));
        let entered: f32 =
            entries.map(|&(from, edge)| frequencies[from] * flow.probabilities(function, from)[edge as usize]).sum();
        if found.blocks.len() > 1 || target.tuning.regions == Regions::Enlarged {
            unroll(function, found, frequencies[found.header] / entered, target);
        }
    }
    duplicate_tails(function);
    if function.blocks.len() == count {
        return false;
    }
    function.reorder(&reverse_post_order(function));
    crate::ssa::repair(function);
    split_params(function, target);
    true
}

/// A table or a hardware loop names its blocks, and a call ends every region.
fn can_copy(block: &BlockData) -> bool {
    let is_fixed = |kind: &Kind| matches!(kind, Kind::Call(_) | Kind::JumpTo | Kind::LoopStart(_) | Kind::LoopEnd(_));
    !block.insts.iter().any(|inst| is_fixed(&inst.kind))
}

fn unroll(function: &mut Function, found: &Loop, trips: f32, target: &Target) {
    let size: usize = found.blocks.iter().map(|&block| function.blocks[block].insts.len()).sum();
    let spare = (target.integer_registers() / target.machine.clusters.len().max(1)).saturating_sub(USUAL_REGISTERS);
    let factor = (MAX_UNROLLED.min(SIZE_FOR_EACH_REGISTER * spare) / size).min(MAX_FACTOR).min(trips.round() as usize);
    if !found.blocks.iter().all(|&block| can_copy(&function.blocks[block])) {
        return;
    }
    // Each copy is made from the original, and goes between that and the copies made before.
    let mut next_header = found.header;
    for _ in 1..factor {
        let first = function.blocks.next_idx();
        let copies: FxHashMap<Block, Block> =
            found.blocks.iter().enumerate().map(|(index, &block)| (block, first + index)).collect();
        for &block in &found.blocks {
            let mut copy = function.blocks[block].clone();
            for (edge, original) in copy.edges.iter_mut().zip(&mut function.blocks[block].edges) {
                match edge.to == next_header {
                    true => original.to = first,
                    false => edge.to = copies.get(&edge.to).copied().unwrap_or(edge.to),
                }
            }
            function.blocks.push(copy);
        }
        next_header = first;
    }
}

fn duplicate_tails(function: &mut Function) {
    let flow = Flow::of(function);
    let (frequencies, positions) = (flow.frequencies(function), flow.positions());
    let mut sizes = FxHashMap::default();
    flow.order
        .iter()
        .for_each(|&block| *sizes.entry(flow.loop_of[block]).or_insert(0) += function.blocks[block].insts.len());
    let percent = |around: &Option<_>| if around.is_some() { LOOP_GROWTH_PERCENT } else { OUTER_GROWTH_PERCENT };
    let mut budgets: FxHashMap<_, usize> =
        sizes.into_iter().map(|(around, size)| (around, size * percent(&around) / 100 + FREE_GROWTH)).collect();
    // The edges into each block so far, with their frequencies.
    let mut entries: IndexVec<Block, Vec<(Block, usize, f32)>> = index_vec![Vec::new(); function.blocks.len()];
    for &join in &flow.order {
        let (around, data) = (flow.loop_of[join], &function.blocks[join]);
        let (probabilities, mut versions) = (flow.probabilities(function, join), vec![(join, frequencies[join])]);
        let is_inner = |&(from, _): &(Block, u32)| positions[from] < positions[join] && flow.loop_of[from] == around;
        let least = LEAST_SHARE * around.map_or(1.0, |id| frequencies[flow.loops[id].header]);
        let is_free = |entry: &&(Block, usize, f32)| function.blocks[entry.0].terminator().kind != Kind::JumpTo;
        let mut candidates: Vec<_> = entries[join].iter().filter(is_free).copied().collect();
        candidates.sort_by(|a, b| b.2.total_cmp(&a.2));
        let enters_loop = |edge: &Edge| {
            flow.loop_of[edge.to].is_some_and(|id| flow.loop_of[edge.to] != around && flow.loops[id].header == edge.to)
        };
        let is_open =
            can_copy(data) && flow.predecessors[join].iter().all(is_inner) && !data.edges.iter().any(enters_loop);
        let (size, budget) = (data.insts.len(), budgets.entry(around).or_default());
        for (rank, (from, edge, frequency)) in candidates.into_iter().enumerate().filter(|_| is_open) {
            // A copy of a tiny join costs little more than the jump that it saves.
            let saves_jump = size <= MAX_TINY_TAIL && function.blocks[from].terminator().kind == Kind::Jump;
            let is_wanted = rank == 0 && frequency >= least || saves_jump && frequency >= least * TINY_SHARE;
            if is_wanted && versions.len() < entries[join].len() && size <= MAX_TAIL.min(*budget) {
                *budget -= size;
                let copy = function.blocks.push(function.blocks[join].clone());
                function.blocks[from].edges[edge].to = copy;
                versions[0].1 -= frequency;
                versions.push((copy, frequency));
            }
        }
        for (version, frequency) in versions {
            for (index, edge) in function.blocks[version].edges.iter().enumerate() {
                entries[edge.to].push((version, index, frequency * probabilities[index]));
            }
        }
    }
}

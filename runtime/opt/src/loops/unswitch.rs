//! Takes a test that a loop never changes out of the loop, by giving each outcome a copy of the loop.
//!
//! ```text
//! loop:  a; if (c) b; d          =>          if (c)  loop:  a; b; d
//!                                            else    loop:  a; d
//! ```
//!
//! It pays if the branch is a fair share of an iteration on this machine, and the loop is small. One run takes one test
//! from each innermost loop. It only makes the test a constant in each copy, and `simplify` then removes the dead arms.

use super::body_copy::{CopyNaming, copy_body};
use crate::builder::IrBuilder;
use crate::definitions::ValueDefinitions;
use crate::tuning::unswitch::*;
use crate::{Target, Unrolling, ssa};
use index_vec::IndexVec;
use mdl_ir::flow::{Flow, LoopId, reverse_post_order};
use mdl_ir::{Block, Edge, Function, Kind, Operand, narrate};

pub(crate) fn unswitch(function: &mut Function, target: &Target) -> bool {
    if matches!(target.tuning.unrolling, Unrolling::None | Unrolling::Whole) || function.blocks.len() < 3 {
        return false;
    }
    let flow = super::with_preheaders(function);
    if !flow.loops.iter().any(|candidate| candidate.is_innermost && candidate.blocks.len() > 1) {
        return false;
    }
    let definitions = ValueDefinitions::of(function);
    let frequencies = flow.frequencies(function);
    let mut changed = false;
    for id in flow.loops.indices().filter(|&id| flow.loops[id].is_innermost) {
        let is_invariant = |test: Operand| test.value().is_some() && !definitions.varies(test, &flow, id);
        if let Some(tester) = best_test(function, &flow, id, &frequencies, is_invariant, target) {
            let line = function.blocks[tester].terminator().location.line;
            narrate!(Unswitch, "the test at line {line} chooses between two copies of its loop");
            split_loop(function, &flow, id, tester);
            changed = true;
        }
    }
    if changed {
        function.reorder(&reverse_post_order(function));
        ssa::repair(function);
    }
    changed
}

/// The most frequent block of the loop that branches on an invariant, if that is worth a copy of the loop.
fn best_test(
    function: &Function,
    flow: &Flow,
    id: LoopId,
    frequencies: &IndexVec<Block, f32>,
    is_invariant: impl Fn(Operand) -> bool,
    target: &Target,
) -> Option<Block> {
    let blocks = &flow.loops[id].blocks;
    let tests_invariant = |block: &Block| {
        let branch = function.blocks[*block].terminator();
        branch.kind == Kind::Branch && is_invariant(branch.args[0])
    };
    let tester =
        blocks.iter().copied().filter(tests_invariant).max_by(|&a, &b| frequencies[a].total_cmp(&frequencies[b]))?;

    let mut size = 0;
    let mut work = 0.0;
    for &block in blocks {
        let data = &function.blocks[block];
        if data.insts.iter().any(|inst| matches!(inst.kind, Kind::Call(_) | Kind::Alloca(_))) {
            return None;
        }
        let branching = if data.edges.len() > 1 { target.branch_cost } else { 0 };
        size += data.insts.len();
        work += frequencies[block] * (data.insts.len() - 1 + branching) as f32;
    }
    let saved = frequencies[tester] * target.branch_cost as f32;
    let entries = frequencies[flow.preheader(function, id)?];
    let runs_often = frequencies[tester] >= LEAST_TESTS_FOR_EACH_ENTRY * entries;
    (size <= MAX_LOOP_SIZE && runs_often && saved >= LEAST_SHARE * work).then_some(tester)
}

/// The loop itself serves where the test of `tester` holds, and a copy where it fails. The copy keeps the values' names.
pub(crate) fn split_loop(function: &mut Function, flow: &Flow, id: LoopId, tester: Block) {
    let blocks = &flow.loops[id].blocks;
    let header = flow.loops[id].header;
    let preheader = flow.preheader(function, id).expect("the loop has been given a preheader");
    let test = function.blocks[tester].terminator().args[0];
    let shares: Vec<f64> = flow.probabilities(function, tester).into_iter().map(f64::from).collect();

    let copied_header = function.blocks.next_idx();
    let mut copies = copy_body(function, blocks, CopyNaming::Kept);
    for back_edge in copies.iter_mut().flat_map(|copy| &mut copy.edges).filter(|edge| edge.to == header) {
        back_edge.to = copied_header;
    }
    function.blocks.extend(copies);
    for (position, &block) in blocks.iter().enumerate() {
        for (version, holds) in [(block, true), (copied_header + position, false)] {
            let end = function.blocks[version].insts.last_mut().expect("a block ends with a terminator");
            if end.kind == Kind::Branch && end.args[0] == test {
                end.args[0] = Operand::Const(holds.into());
            }
        }
    }

    let entry = function.blocks[preheader].edges[0].clone();
    let mut builder = IrBuilder::for_end_of(function, preheader);
    builder.function.blocks[preheader].insts.pop();
    builder.terminate(preheader, Kind::Branch, &[test], vec![entry.clone(), Edge { to: copied_header, ..entry }]);
    function.blocks[preheader].weigh(&shares);
}

//! Moves a pure instruction below a branch, if only the rarer way needs its result.
//!
//! ```text
//! x = lt i, n                                    branch more -> loop, exit
//! branch more -> loop, done(x)        =>   exit: x = lt i, n;  jump done(x)
//! ```
//!
//! An engine may still move it up again, into a slot that is idle.

use crate::Target;
use crate::tuning::sink::{MAX_SHARE, MAX_SHARE_FOR_NEW_BLOCK};
use index_vec::{IndexVec, index_vec};
use mdl_core::Op;
use mdl_ir::flow::Flow;
use mdl_ir::{Block, Function, Inst, Kind, Value, narrate};
use mdl_select::Aim;
use smallvec::SmallVec;

pub(crate) fn sink(function: &mut Function, target: &Target) -> bool {
    if target.tuning.aim == Aim::Size || function.blocks.len() < 2 {
        return false;
    }
    let has_split = split_rare_edges(function);
    let flow = Flow::of(function);
    let mut readers = reading_blocks(function);
    let mut has_moved = false;
    for &block in &flow.order {
        if function.blocks[block].terminator().kind != Kind::Branch {
            continue;
        }
        let probabilities = flow.probabilities(function, block);
        for (index, probability) in probabilities.into_iter().enumerate() {
            let below = function.blocks[block].edges[index].to;
            if probability <= MAX_SHARE && flow.predecessors[below].len() == 1 {
                has_moved |= move_down(function, &flow, [block, below], &mut readers);
            }
        }
    }
    has_split || has_moved
}

/// Gives a block of its own to each rare edge that alone reads something computed just above it.
fn split_rare_edges(function: &mut Function) -> bool {
    let flow = Flow::of(function);
    let uses = function.use_counts();
    let mut has_split = false;
    for &block in &flow.order {
        if function.blocks[block].terminator().kind != Kind::Branch {
            continue;
        }
        for (index, probability) in flow.probabilities(function, block).into_iter().enumerate() {
            let data = &function.blocks[block];
            let args = &data.edges[index].args;
            let serves_only_edge =
                |inst: &Inst| can_move(inst) && uses[inst.results[0]] == 1 && args.contains(&inst.results[0].into());
            if probability <= MAX_SHARE_FOR_NEW_BLOCK && !args.is_empty() && data.insts.iter().any(serves_only_edge) {
                function.split_edge(block, index);
                has_split = true;
            }
        }
    }
    has_split
}

/// The halves of a pair cost nothing where they are, and must stay beside what makes it.
fn can_move(inst: &Inst) -> bool {
    let is_on_words = |opcode: mdl_core::Opcode| opcode.width == mdl_core::Width::W32 && opcode.op != Op::Copy;
    inst.is_pure() && inst.opcode().is_some_and(is_on_words)
}

/// With one entry for each read. An edge's arguments are read in its source.
fn reading_blocks(function: &Function) -> IndexVec<Value, SmallVec<[Block; 2]>> {
    let mut readers = index_vec![SmallVec::new(); function.values.len()];
    for (id, block) in function.blocks.iter_enumerated() {
        for value in block.operands().filter_map(|operand| operand.value()) {
            readers[value].push(id);
        }
    }
    readers
}

/// Returns whether any instruction of `above` was needed only from `below` on.
fn move_down(
    function: &mut Function,
    flow: &Flow,
    [above, below]: [Block; 2],
    readers: &mut IndexVec<Value, SmallVec<[Block; 2]>>,
) -> bool {
    let mut staying = Vec::new();
    let mut moving = Vec::new();
    for inst in std::mem::take(&mut function.blocks[above].insts).into_iter().rev() {
        if !can_move(&inst) || !readers[inst.results[0]].iter().all(|&reader| flow.dominates(below, reader)) {
            staying.push(inst);
            continue;
        }
        for value in inst.uses() {
            let read = readers[value].iter_mut().rfind(|reader| **reader == above);
            *read.expect("the instruction reads it there") = below;
        }
        narrate!(Sink, "the instruction at line {} goes below its branch", inst.location.line);
        moving.push(inst);
    }
    staying.reverse();
    function.blocks[above].insts = staying;
    let has_moved = !moving.is_empty();
    function.blocks[below].insts.splice(0..0, moving.into_iter().rev());
    has_moved
}

//! Splits a branch on the `and` or the `or` of two truth values into two branches:
//!
//! ```text
//! branch (a < b) & (c < d) -> yes, no      =>              branch a < b -> second, no
//!                                                  second: branch c < d -> yes, no
//! ```
//!
//! Where a branch does its own comparing, that is two operations at most, in place of four.

use super::{UseCounts, private_work, take_out};
use crate::tuning::branches::MAX_SEARCHED;
use mdl_core::Op;
use mdl_ir::bits::KnownBits;
use mdl_ir::{Block, BlockData, Edge, Function, Inst, Kind, narrate};
use smallvec::SmallVec;

/// Returns the block that tests the second condition, if the block's branch was split.
pub(super) fn split(function: &mut Function, block: Block, uses: &UseCounts, known: &KnownBits) -> Option<Block> {
    let data = &mut function.blocks[block];
    let branch = data.terminator().clone();
    if branch.kind != Kind::Branch {
        return None;
    }
    let tested = branch.args[0].value().filter(|&value| uses[value] == 1)?;
    let mut recent = data.insts.iter().enumerate().rev().take(MAX_SEARCHED);
    let (position, logic) = recent.find(|(_, inst)| inst.results.first() == Some(&tested))?;
    // The edge that the first test can already decide on.
    let decided = match logic.opcode()? {
        opcode if opcode == Op::Or.w32() => 0,
        opcode if opcode == Op::And.w32() => 1,
        _ => return None,
    };
    let [first, second] = [logic.args[0].value()?, logic.args[1].value()?];
    if !known.0[first].is_boolean() || !known.0[second].is_boolean() {
        return None;
    }
    narrate!(Branches, "the branch at line {} tests its two conditions in turn", branch.location.line);

    data.insts.remove(position);
    data.insts.pop();
    let positions = private_work(&data.insts, &[second.into()], uses);
    let mut insts = take_out(&mut data.insts, &positions);
    insts.push(Inst::new(Kind::Branch, &[second.into()], &[], branch.location));
    data.insts.push(Inst::new(Kind::Branch, &[first.into()], &[], branch.location));

    // Each test is taken to decide equally often.
    let weights: SmallVec<[u32; 2]> = data.edges.iter().map(|edge| edge.weight.unwrap_or(1)).collect();
    let mut edges = data.edges.clone();
    let half = weights[decided].div_ceil(2);
    for halved in [&mut edges[decided], &mut data.edges[decided]] {
        halved.weight = Some(half);
    }
    edges[1 - decided].weight = Some(weights[1 - decided]);
    let next = function.blocks.push(BlockData { params: Vec::new(), insts, edges });
    let weight = Some(half.saturating_add(weights[1 - decided]));
    function.blocks[block].edges[1 - decided] = Edge { weight, ..Edge::new(next, &[]) };
    Some(next)
}

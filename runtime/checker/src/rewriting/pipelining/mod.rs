//! Verifies software pipelining: a loop of one block has become a prologue, a kernel and epilogues.
//!
//! The source's block is the loop's *body*, and the result's blocks that stand for it are its *parts*. For each
//! instruction of a part, the witness names the body's instruction that it is a copy of. It does not say for which
//! iteration, nor what the initiation interval or the stages are.
//!
//! # Method
//!
//! The parts are executed on *tags* in place of numbers. A tag such as "v4 of iteration 1" says which of the source's
//! values a new value holds ([`state`]). A copy runs for the oldest iteration that still lacks it, and its arguments
//! must have the tags that the body's instruction would read in that iteration ([`step`], [`body`]).
//!
//! Execution follows both edges of each copy of the loop's test, so each trip count is a path ([`execute`]). At an
//! exit, each store must have run once for each iteration, and the values that leave must be those of the last. The
//! kernel is run until its state is the previous one with all iterations shifted. That is the step of an induction,
//! which covers all higher trip counts.
//!
//! Beside that, [`accesses`] verifies the order of loads and stores across iterations, [`hardware`] and [`count`]
//! follow the count of a hardware loop, and [`kept`] verifies that the rest of the function is unchanged.
//!
//! # Example
//!
//! ```text
//! body(v2):                     prologue(v10):
//!     v4 = lw v2                    v12 = lw v10                  v4 of iteration 0
//!     v5 = addi v2, 4               v13 = addi v10, 4             v5 of iteration 0
//!     sw v4, v2, 64                 bne v13, v1 -> kernel(v10, v13, v12), epilogue(v10, v12)
//!     bne v5, v1 -> body(v5)    kernel(v20, v21, v22):
//!                                   v23 = lw v21                  v4 of iteration 1
//!                                   v24 = addi v21, 4             v5 of iteration 1
//!                                   sw v22, v20, 64               the store of iteration 0
//!                                   bne v24, v1 -> kernel(v21, v24, v23), epilogue(v21, v23)
//! ```
//!
//! If the kernel stored `v23`, it would be rejected: "it is v4 of iteration 1, but must be v4 of iteration 0".

mod accesses;
mod body;
mod count;
mod execute;
mod hardware;
mod kept;
mod state;
mod step;

use super::functions::FunctionPair;
use super::ssa::{self, DefinitionPoints, SsaInfo};
use super::tables::{self, BlockImages};
use crate::violation::{Checked, reject, require};
use body::SourceLoop;
use index_vec::{IndexVec, index_vec};
use mdl_ir::flow::reverse_post_order;
use mdl_ir::witness::{Part, Pipelining};
use mdl_ir::{Block, Edge, Function, Operand, Value};
use std::collections::BTreeMap;

/// How the result's blocks stand for the source's.
struct PipelinedFunction<'a> {
    pair: FunctionPair<'a>,
    ssa: &'a SsaInfo,
    /// What the witness says of each block of the result.
    parts: &'a IndexVec<Block, Part>,
    source_definitions: &'a DefinitionPoints,
    /// For each value, whether the source shows it to be 0 or 1.
    is_boolean: IndexVec<Value, bool>,
    /// A loop's image is the part at which edges enter it.
    images: BlockImages,
    /// The loops that have been pipelined, by their blocks in the source.
    loops: BTreeMap<Block, SourceLoop<'a>>,
}

/// What an edge of the source passes for one parameter, and what the same edge of the result does.
struct ArgumentPair {
    old: Operand,
    new: Operand,
}

pub fn check(pair: FunctionPair, ssa: &SsaInfo, pipelining: &Pipelining) -> Checked {
    require!(pair.result.frame == pair.source.frame, Frame, "the frame has changed");
    let parts = &pipelining.blocks;
    let images = find_images(pair, ssa, parts)?;
    let source_definitions = &ssa::find_definitions(pair.source)?;
    let loops = body::find_loops(pair, ssa, source_definitions, parts)?;
    let function =
        PipelinedFunction { pair, ssa, parts, source_definitions, is_boolean: pair.source_booleans(), images, loops };

    kept::check(&function)?;
    tables::check(pair, &reverse_post_order(pair.source), &function.images)?;
    accesses::check_part_numbers(&function)?;
    for source_loop in function.loops.values() {
        execute::check(&function, source_loop)?;
    }
    Ok(())
}

impl PipelinedFunction<'_> {
    /// Whether the source defines `value`.
    fn is_old(&self, value: Value) -> bool {
        matches!(self.source_definitions.get(value), Some(Some(_)))
    }

    /// Checks that `new` leads to the image of the target of `old`, and pairs their arguments.
    fn match_edge(&self, old: &Edge, new: &Edge) -> Checked<Vec<ArgumentPair>> {
        let target = old.to.index();
        require!(self.images[old.to] == Some(new.to), Control, "an edge must lead to the source's block {target}");

        // The parts of a hardware loop set up their own counter, so none is passed to them.
        let counter_position = self.loops.get(&old.to).and_then(SourceLoop::counter_position);
        let old_args = all_but(&old.args, counter_position);
        let takes_same = old_args.clone().count() == new.args.len();
        require!(takes_same, Structure, "the source's block {target} takes other arguments");
        Ok(old_args.zip(&new.args).map(|(old, &new)| ArgumentPair { old, new }).collect())
    }
}

/// The items of a list, without the one at the position `left_out`.
fn all_but<T: Copy>(items: &[T], left_out: Option<usize>) -> impl Iterator<Item = T> + Clone {
    items.iter().enumerate().filter(move |&(position, _)| Some(position) != left_out).map(|(_, &item)| item)
}

/// Checks the sizes of the witness's lists, and finds the one block at which each of the source's starts.
fn find_images(pair: FunctionPair, ssa: &SsaInfo, parts: &IndexVec<Block, Part>) -> Checked<BlockImages> {
    require!(parts.len() == pair.result.blocks.len(), Structure, "the witness does not have one entry for each block");
    require!(matches!(parts[Function::ENTRY], Part::Kept(Function::ENTRY)), Structure, "the entry is not the source's");

    let mut images: BlockImages = index_vec![None; pair.source.blocks.len()];
    for (block, part) in parts.iter_enumerated() {
        let (Part::Kept(old_block) | Part::Loop { body: old_block, .. }) = *part;
        let Some(image) = images.get_mut(old_block) else {
            reject!(Structure, "block {} stands for no block of the source", block.index())
        };
        if let Part::Loop { origins, .. } = part {
            require!(
                origins.len() == pair.result.blocks[block].insts.len(),
                Structure,
                "the witness does not have one entry for each instruction of block {}",
                block.index()
            );
            let is_of_same_loop = |other: Block| matches!(parts[other], Part::Loop { body, .. } if body == old_block);
            let is_entered_from_outside = ssa.flow.predecessors[block].iter().any(|&(from, _)| !is_of_same_loop(from));
            if !is_entered_from_outside {
                continue;
            }
        }
        require!(image.is_none(), Structure, "the source's block {} starts twice", old_block.index());
        *image = Some(block);
    }
    Ok(images)
}

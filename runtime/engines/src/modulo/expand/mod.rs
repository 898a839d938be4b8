//! Writes folded loops as prologues, kernels and epilogues.
//!
//! Each pass of the prologue starts one iteration and tests one, as the kernel does. So no trip count is needed, and a
//! short loop needs no second copy. Each test has an epilogue, which completes the iterations that are under way. With
//! three stages A, B and C, and the test in A:
//!
//! ```text
//! prologue:  A0            test 0  ->  B0; C0
//!            A1 B0         test 1  -+
//! kernel:    A2 B1 C0      test 2  -+->  B2 C1; C2          The prologue's last test shares the kernel's epilogue.
//! ```
//!
//! All epilogues lead to one last block, whose parameters are the loop's values that are read after it.

mod instances;
mod writer;

use super::countdown::Countdown;
use super::folding::Folding;
use crate::context::Context;
use index_vec::{IndexVec, index_vec};
use mdl_code::dependences::TaskId;
use mdl_code::values::Cycles;
use mdl_code::{Failure, Selected};
use mdl_ir::flow::Flow;
use mdl_ir::witness::{Part, Pipelining};
use mdl_ir::{Block, BlockData, Inst};
use writer::LoopWriter;

/// A function whose loops are being written out, with what the checker and the bundler must know of each block.
pub(super) struct Expansion {
    selected: Selected,
    parts: IndexVec<Block, Part>,
    kernels: Cycles,
    /// For each of the source's blocks, the new ones to lay out after it.
    following: IndexVec<Block, Vec<Block>>,
    /// Those to lay out at the function's end.
    outlying: Vec<Block>,
}

impl Expansion {
    pub fn new(selected: Selected) -> Expansion {
        let count = selected.function.blocks.len();
        Expansion {
            parts: selected.function.blocks.indices().map(Part::Kept).collect(),
            kernels: index_vec![Vec::new(); count],
            following: index_vec![Vec::new(); count],
            outlying: Vec::new(),
            selected,
        }
    }

    /// The loop's own block becomes the start of the prologue.
    pub fn expand(&mut self, folding: &Folding, preheader: Block, context: Context) -> Result<(), Failure> {
        let countdown = Countdown::find(&folding.body, self.block(preheader).insts.iter(), context.model);
        let writer = LoopWriter::new(self, folding, preheader, countdown, context);
        writer.write().ok_or(Failure::Lacks("comparison with which to count a loop's iterations"))
    }

    /// Gives the function with its blocks in their final order, its kernels' rows, and the witness.
    pub fn finish(self) -> (Selected, Cycles, Pipelining) {
        let Expansion { mut selected, parts, kernels, following, outlying } = self;
        let in_line =
            following.iter_enumerated().flat_map(|(block, new)| [block].into_iter().chain(new.iter().copied()));
        let order: Vec<Block> = in_line.chain(outlying).collect();
        selected.function.reorder(&order);
        selected.flow = Flow::of(&selected.function);
        selected.frequencies = order.iter().map(|&block| selected.frequencies[block]).collect();
        let kernels = order.iter().map(|&block| kernels[block].clone()).collect();
        (selected, kernels, Pipelining { blocks: order.iter().map(|&block| parts[block].clone()).collect() })
    }

    fn block(&mut self, block: Block) -> &mut BlockData {
        &mut self.selected.function.blocks[block]
    }

    /// A new part of the loop `body`, which runs `share` times for each entry of the loop.
    fn add_part(&mut self, body: Block, share: f32) -> Block {
        self.selected.frequencies.push(self.selected.frequencies[body] * share);
        self.parts.push(Part::Loop { body, origins: Vec::new() });
        self.kernels.push(Vec::new());
        self.selected.function.add_block()
    }

    /// `origin` is the instruction of the source's loop that it carries out.
    fn push(&mut self, block: Block, inst: Inst, origin: Option<TaskId>) {
        let Part::Loop { origins, .. } = &mut self.parts[block] else {
            unreachable!("only a loop's parts are written")
        };
        origins.push(origin.map(TaskId::raw));
        self.block(block).insts.push(inst);
    }
}

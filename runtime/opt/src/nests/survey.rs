//! What raising needs to know of the whole function. It is found once, so each nest costs only its own size.

use crate::loops::only_back_edge;
use crate::tuning::nests::MAX_ARM_BLOCKS;
use index_vec::{IndexVec, index_vec};
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::{Flow, LoopId};
use mdl_ir::{Block, Function, Inst, Kind, Value};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;

pub(super) struct Survey<'a> {
    pub function: &'a Function,
    pub flow: &'a Flow,
    pub known: KnownBits,
    pub uses: IndexVec<Value, u32>,
    /// Each value's block, and its instruction unless it is a parameter.
    pub definitions: IndexVec<Value, (Block, Option<&'a Inst>)>,
    /// The blocks of the nests that are already to be rewritten.
    pub is_taken: IndexVec<Block, bool>,
    positions: IndexVec<Block, u32>,
}

impl<'a> Survey<'a> {
    pub fn of(function: &'a Function, flow: &'a Flow) -> Self {
        let mut definitions = index_vec![(Function::ENTRY, None); function.values.len()];
        for (id, block) in function.blocks.iter_enumerated() {
            for &param in &block.params {
                definitions[param] = (id, None);
            }
            for inst in &block.insts {
                for &result in &inst.results {
                    definitions[result] = (id, Some(inst));
                }
            }
        }
        Survey {
            function,
            flow,
            known: KnownBits::of(function, &flow.order),
            uses: function.use_counts(),
            definitions,
            is_taken: index_vec![false; function.blocks.len()],
            positions: flow.positions(),
        }
    }

    pub fn loop_headed_by(&self, block: Block) -> Option<LoopId> {
        self.flow.loop_of[block].filter(|&id| self.flow.loops[id].header == block)
    }

    /// The latch and the number of its back edge, if the loop has one latch and is left from there.
    pub fn latch(&self, id: LoopId) -> Option<(Block, usize)> {
        let (latch, back_edge) = only_back_edge(self.flow, id)?;
        let data = &self.function.blocks[latch];
        let leaves_loop =
            data.terminator().kind == Kind::Branch && !self.flow.loop_contains(id, data.edges[1 - back_edge].to);
        let is_outside_inner_loops = self.flow.loop_of[latch] == Some(id);
        (leaves_loop && is_outside_inner_loops).then_some((latch, back_edge))
    }

    /// Whether a loop beside this one may follow it closely.
    pub fn is_followed_by_loop(&self, id: LoopId) -> bool {
        let Some((latch, back_edge)) = self.latch(id) else { return false };
        let mut reached = vec![self.function.blocks[latch].edges[1 - back_edge].to];
        for at in 0..MAX_ARM_BLOCKS {
            let Some(&block) = reached.get(at) else { break };
            match self.loop_headed_by(block) {
                Some(other) if other != id && self.flow.loops[other].parent == self.flow.loops[id].parent => {
                    return true;
                }
                Some(_) => {}
                None => reached.extend(self.function.blocks[block].edges.iter().take(2).map(|edge| edge.to)),
            }
        }
        false
    }

    /// The first block that all paths from `branch` reach, if none of them goes back or leaves the loop before.
    pub fn join(&self, branch: Block) -> Option<Block> {
        // The paths advance together, always from the block that is first in reverse post-order, until they are one.
        let mut frontier = BTreeSet::from([(self.positions[branch], branch)]);
        for _ in 0..MAX_ARM_BLOCKS {
            let (position, block) = frontier.pop_first()?;
            let edges = match self.loop_headed_by(block).filter(|_| block != branch) {
                // A loop on the way is stepped over, to its exit.
                Some(inner) => {
                    let (latch, back_edge) = self.latch(inner)?;
                    std::slice::from_ref(&self.function.blocks[latch].edges[1 - back_edge])
                }
                None => &self.function.blocks[block].edges[..],
            };
            let stays = |to: Block| self.flow.loop_of[branch].is_none_or(|id| self.flow.loop_contains(id, to));
            if edges.is_empty() || edges.iter().any(|edge| self.positions[edge.to] <= position || !stays(edge.to)) {
                return None;
            }
            frontier.extend(edges.iter().map(|edge| (self.positions[edge.to], edge.to)));
            if frontier.len() == 1 {
                return frontier.first().map(|&(_, join)| join);
            }
        }
        None
    }

    /// The values that these blocks, which are distinct, define and others use.
    pub fn escaping(&self, blocks: &[Block]) -> Vec<Value> {
        let blocks = || blocks.iter().map(|&block| &self.function.blocks[block]);
        let mut inside: FxHashMap<Value, u32> = FxHashMap::default();
        for value in blocks().flat_map(|block| block.operands()).filter_map(|operand| operand.value()) {
            *inside.entry(value).or_default() += 1;
        }
        let escapes = |value: &Value| self.uses[*value] > inside.get(value).copied().unwrap_or(0);
        blocks().flat_map(|block| block.definitions()).filter(escapes).collect()
    }
}

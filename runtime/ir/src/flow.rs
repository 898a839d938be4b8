//! Control-flow analysis: order, dominators and loops.

use crate::{Block, Function, Kind};
use index_vec::{IndexVec, index_vec};
use petgraph::algo::dominators;
use petgraph::graph::{DiGraph, NodeIndex};
use smallvec::SmallVec;

mdl_core::index!(pub LoopId: u32);

#[derive(Clone, Debug)]
pub struct Loop {
    pub header: Block,
    pub parent: Option<LoopId>,
    /// 1 for an outermost loop.
    pub depth: u32,
    /// In reverse post-order, those of inner loops included.
    pub blocks: Vec<Block>,
    pub is_innermost: bool,
}

/// Valid until an edge changes. Unreachable blocks appear in none of its lists.
#[derive(Clone)]
pub struct Flow {
    /// The reachable blocks in reverse post-order.
    pub order: Vec<Block>,
    /// Each incoming edge, as its source and its number there.
    pub predecessors: IndexVec<Block, SmallVec<[(Block, u32); 2]>>,
    /// The immediate dominator.
    pub dominator: IndexVec<Block, Option<Block>>,
    /// The reachable blocks in pre-order of the dominator tree, with siblings in reverse post-order.
    pub dominance_order: Vec<Block>,
    /// Natural loops, inner ones before those around them. A cycle with two entries is not one.
    pub loops: IndexVec<LoopId, Loop>,
    /// The innermost loop around each block.
    pub loop_of: IndexVec<Block, Option<LoopId>>,
    /// The positions in `dominance_order` of each block and the blocks that it dominates.
    subtree: IndexVec<Block, std::ops::Range<u32>>,
}

impl Flow {
    pub fn of(function: &Function) -> Flow {
        let count = function.blocks.len();
        let order = reverse_post_order(function);
        let mut predecessors = index_vec![SmallVec::new(); count];
        let mut graph = DiGraph::<(), ()>::with_capacity(count, 2 * count);
        for _ in 0..count {
            graph.add_node(());
        }
        for &block in &order {
            for (index, edge) in function.blocks[block].edges.iter().enumerate() {
                predecessors[edge.to].push((block, index as u32));
                graph.add_edge(NodeIndex::new(block.index()), NodeIndex::new(edge.to.index()), ());
            }
        }
        let tree = dominators::simple_fast(&graph, NodeIndex::new(0));
        let dominator =
            graph.node_indices().map(|node| tree.immediate_dominator(node).map(|up| Block::new(up.index())));
        let mut flow = Flow {
            dominator: dominator.collect(),
            dominance_order: order.clone(),
            order,
            predecessors,
            loops: IndexVec::new(),
            loop_of: index_vec![None; count],
            subtree: index_vec![0..0; count],
        };
        flow.number_subtrees();
        flow.find_loops();
        flow
    }

    fn number_subtrees(&mut self) {
        let mut sizes: IndexVec<Block, u32> = index_vec![1; self.subtree.len()];
        for &block in self.order.iter().rev() {
            if let Some(parent) = self.dominator[block] {
                sizes[parent] += sizes[block];
            }
        }
        let mut next_free: IndexVec<Block, u32> = index_vec![0; sizes.len()];
        for &block in &self.order {
            let start = self.dominator[block].map_or(0, |parent| {
                next_free[parent] += sizes[block];
                next_free[parent] - sizes[block]
            });
            self.subtree[block] = start..start + sizes[block];
            self.dominance_order[start as usize] = block;
            next_free[block] = start + 1;
        }
    }

    fn find_loops(&mut self) {
        for position in (0..self.order.len()).rev() {
            let header = self.order[position];
            let sources =
                |flow: &Flow, block: Block| flow.predecessors[block].clone().into_iter().map(|(from, _)| from);
            let mut pending: Vec<Block> = sources(self, header).filter(|&from| self.dominates(header, from)).collect();
            if pending.is_empty() {
                continue;
            }
            let id = self.loops.push(Loop { header, parent: None, depth: 1, blocks: Vec::new(), is_innermost: true });
            self.loop_of[header] = Some(id);
            while let Some(block) = pending.pop() {
                match self.loops_around(block).last() {
                    None => {
                        self.loop_of[block] = Some(id);
                        pending.extend(sources(self, block));
                    }
                    Some(inner) if inner != id => {
                        self.loops[inner].parent = Some(id);
                        self.loops[id].is_innermost = false;
                        pending.extend(sources(self, self.loops[inner].header));
                    }
                    Some(_) => {}
                }
            }
        }
        for id in self.loops.indices().rev() {
            self.loops[id].depth = self.loops[id].parent.map_or(1, |parent| self.loops[parent].depth + 1);
        }
        for &block in &self.order {
            let mut around = self.loop_of[block];
            while let Some(id) = around {
                self.loops[id].blocks.push(block);
                around = self.loops[id].parent;
            }
        }
    }

    /// Each block's place in `order`.
    pub fn positions(&self) -> IndexVec<Block, u32> {
        let mut positions = index_vec![0; self.subtree.len()];
        (0..).zip(&self.order).for_each(|(position, &block)| positions[block] = position);
        positions
    }

    /// A block dominates itself.
    pub fn dominates(&self, upper: Block, lower: Block) -> bool {
        self.subtree[upper].contains(&self.subtree[lower].start)
    }

    /// From the innermost outwards.
    pub fn loops_around(&self, block: Block) -> impl Iterator<Item = LoopId> {
        std::iter::successors(self.loop_of[block], |&id| self.loops[id].parent)
    }

    pub fn loop_contains(&self, id: LoopId, block: Block) -> bool {
        self.loops_around(block).any(|around| around == id)
    }

    /// The one block outside the loop that leads into it, if that leads nowhere else.
    pub fn preheader(&self, function: &Function, id: LoopId) -> Option<Block> {
        let mut entries =
            self.predecessors[self.loops[id].header].iter().filter(|(from, _)| !self.loop_contains(id, *from));
        let (first, _) = *entries.next()?;
        (entries.next().is_none() && function.blocks[first].terminator().kind == Kind::Jump).then_some(first)
    }
}

pub fn reverse_post_order(function: &Function) -> Vec<Block> {
    let mut seen: IndexVec<Block, bool> = index_vec![false; function.blocks.len()];
    let mut order = Vec::with_capacity(seen.len());
    let mut stack = vec![(Function::ENTRY, function.blocks[Function::ENTRY].edges.iter())];
    seen[Function::ENTRY] = true;
    while let Some((block, edges)) = stack.last_mut() {
        match edges.next_back() {
            Some(edge) if !std::mem::replace(&mut seen[edge.to], true) => {
                stack.push((edge.to, function.blocks[edge.to].edges.iter()));
            }
            Some(_) => {}
            None => {
                order.push(*block);
                stack.pop();
            }
        }
    }
    order.reverse();
    order
}

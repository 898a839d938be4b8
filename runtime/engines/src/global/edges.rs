//! Blocks on the edges from a branch to a join, for compensation code. Those that get none are taken out again.

use super::finish::Finished;
use index_vec::IndexVec;
use mdl_core::FormId;
use mdl_ir::flow::Flow;
use mdl_ir::{Block, Kind};
use mdl_select::{Selected, Selector};

/// Adds the blocks after all others, and returns the edge that each lies on.
pub(super) fn split(selected: &mut Selected, selector: Selector) -> Vec<(Block, u32)> {
    let (positions, mut edges) = (selected.flow.positions(), Vec::new());
    for &from in &selected.flow.order {
        let is_conditional =
            |form: FormId| selector.machine.forms[form].jump().is_some_and(|jump| jump.guard.is_some());
        if matches!(selected.function.blocks[from].terminator().kind, Kind::Form(form) if is_conditional(form)) {
            for (index, probability) in selected.flow.probabilities(&selected.function, from).into_iter().enumerate() {
                let (to, flow) = (selected.function.blocks[from].edges[index].to, &selected.flow);
                let is_forward = |&(source, _): &(Block, u32)| positions[source] < positions[to];
                if flow.predecessors[to].len() > 1 && flow.predecessors[to].iter().all(is_forward) {
                    edges.push((from, index as u32));
                    selected.frequencies.push(selected.frequencies[from] * probability);
                }
            }
        }
    }
    edges.iter().for_each(|&(from, index)| _ = selected.function.split_edge(from, index as usize));
    if !edges.is_empty() {
        selected.flow = Flow::of(&selected.function);
    }
    edges
}

impl Finished {
    /// A block that is kept follows its branch if that falls through to it, and otherwise goes to the end.
    pub fn join_edges(&mut self, edges: &[(Block, u32)]) {
        let function = &mut self.selected.function;
        let sources = function.blocks.len() - edges.len();
        let mut ranked: Vec<(usize, Block)> = (0..sources).map(|index| (2 * index, Block::new(index))).collect();
        for (middle, &(from, index)) in (sources..).map(Block::new).zip(edges) {
            self.motion.blocks[middle] = None;
            self.motion.origins[middle].last_mut().into_iter().for_each(|origin| *origin = None);
            if function.blocks[middle].insts.len() > 1 {
                ranked.push((if index == 1 { 2 * from.index() + 1 } else { usize::MAX }, middle));
            } else if let Some(onward) = function.blocks[middle].edges.pop() {
                let edge = &mut function.blocks[from].edges[index as usize];
                (edge.to, edge.args) = (onward.to, onward.args);
            }
        }
        ranked.sort_unstable();
        let order: Vec<Block> = ranked.into_iter().map(|(_, block)| block).collect();
        function.reorder(&order);
        self.selected.flow = Flow::of(function);
        reorder(&mut self.selected.frequencies, &order);
        reorder(&mut self.cycles, &order);
        reorder(&mut self.motion.blocks, &order);
        reorder(&mut self.motion.origins, &order);
    }
}

fn reorder<T: Default>(items: &mut IndexVec<Block, T>, order: &[Block]) {
    *items = order.iter().map(|&block| std::mem::take(&mut items[block])).collect();
}

//! Blocks on the edges from a branch to a join, where compensation code can go.
//!
//! Such an edge is critical: code for it alone fits in neither of its ends. Each gets a block before trace scheduling,
//! and those that stay empty are taken out again afterwards.

use super::{EdgeRef, Finished, form_of};
use index_vec::IndexVec;
use mdl_code::{MachineModel, Selected};
use mdl_ir::Block;
use mdl_ir::flow::Flow;

/// Adds the blocks after all others, and returns the edge that each lies on.
pub(crate) fn split(selected: &mut Selected, model: MachineModel) -> Vec<EdgeRef> {
    let positions = selected.flow.positions();
    let is_forward_join = |block: Block| {
        let predecessors = &selected.flow.predecessors[block];
        predecessors.len() > 1 && predecessors.iter().all(|&(from, _)| positions[from] < positions[block])
    };
    let mut edges = Vec::new();
    for &from in &selected.flow.order {
        let data = &selected.function.blocks[from];
        let jump = form_of(data.terminator()).and_then(|form| model.form(form).jump());
        if jump.is_none_or(|jump| jump.guard.is_none()) {
            continue;
        }
        let probabilities = selected.flow.probabilities(&selected.function, from);
        for ((number, edge), probability) in (0..).zip(&data.edges).zip(probabilities) {
            if is_forward_join(edge.to) {
                edges.push((from, number));
                selected.frequencies.push(selected.frequencies[from] * probability);
            }
        }
    }
    for &(from, number) in &edges {
        selected.function.split_edge(from, number as usize);
    }
    if !edges.is_empty() {
        selected.flow = Flow::of(&selected.function);
    }
    edges
}

/// Takes out those of [`split`]'s blocks that got no code. One that is kept follows its branch if that falls through to
/// it, and otherwise goes to the function's end.
pub(crate) fn rejoin(finished: &mut Finished, edges: &[EdgeRef]) {
    if edges.is_empty() {
        return;
    }
    let function = &mut finished.selected.function;
    let old_blocks = function.blocks.len() - edges.len();
    let mut falls_to: IndexVec<Block, Option<Block>> = index_vec::index_vec![None; old_blocks];
    let mut outlying = Vec::new();
    for (middle, &(from, number)) in (old_blocks..).map(Block::new).zip(edges) {
        // To the checker, the block and its jump are new.
        finished.motion.blocks[middle] = None;
        *finished.motion.origins[middle].last_mut().expect("a block has a terminator") = None;
        if function.blocks[middle].insts.len() == 1 {
            let onward = function.blocks[middle].edges.pop().expect("a block on an edge jumps");
            let edge = &mut function.blocks[from].edges[number as usize];
            edge.to = onward.to;
            edge.args = onward.args;
        } else if number == 1 {
            falls_to[from] = Some(middle);
        } else {
            outlying.push(middle);
        }
    }
    let in_line = falls_to.iter_enumerated().flat_map(|(block, &middle)| [block].into_iter().chain(middle));
    let order: Vec<Block> = in_line.chain(outlying).collect();
    function.reorder(&order);
    finished.selected.flow = Flow::of(function);
    reorder(&mut finished.selected.frequencies, &order);
    reorder(&mut finished.cycles, &order);
    reorder(&mut finished.motion.blocks, &order);
    reorder(&mut finished.motion.origins, &order);
}

fn reorder<T: Default>(items: &mut IndexVec<Block, T>, order: &[Block]) {
    *items = order.iter().map(|&block| std::mem::take(&mut items[block])).collect();
}

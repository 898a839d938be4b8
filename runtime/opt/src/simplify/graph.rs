//! Tidies the flow graph: skips empty blocks, drops needless parameters, and joins straight chains.

use index_vec::{IndexVec, index_vec};
use mdl_ir::flow::reverse_post_order;
use mdl_ir::{Block, BlockData, Edge, Function, Inst, Kind, Operand, Value};

/// How many empty blocks in a row an edge skips; a cycle of them has no end.
const MAX_SKIPS: usize = 8;

pub(crate) fn tidy(function: &mut Function) {
    crate::scopes::keep_true(function, skip_empty_blocks);
    function.reorder(&reverse_post_order(function));
    remove_needless_params(function);
    if join_chains(function) {
        function.reorder(&reverse_post_order(function));
    }
}

fn is_empty(block: &BlockData) -> bool {
    block.params.is_empty() && block.insts.len() == 1 && block.insts[0].kind == Kind::Jump
}

fn skip_empty_blocks(function: &mut Function) {
    // A table names the targets of an indirect jump, so those stay.
    for id in function.blocks.indices() {
        if function.blocks[id].terminator().kind == Kind::JumpTo {
            continue;
        }
        for index in 0..function.blocks[id].edges.len() {
            for _ in 0..MAX_SKIPS {
                let edge = &function.blocks[id].edges[index];
                if !is_empty(&function.blocks[edge.to]) {
                    break;
                }
                function.blocks[id].edges[index] =
                    Edge { weight: edge.weight, ..function.blocks[edge.to].edges[0].clone() };
            }
        }
        let block = &mut function.blocks[id];
        if let [first, rest @ ..] = &block.edges[..]
            && !rest.is_empty()
            && rest.iter().all(|edge| (edge.to, &edge.args) == (first.to, &first.args))
        {
            block.edges.truncate(1);
            let location = block.terminator().location;
            block.insts.pop();
            block.insts.push(Inst::new(Kind::Jump, &[], &[], location));
        }
    }
}

/// A parameter that only ever receives itself and one other operand is that operand. Blocks are in reverse
/// post-order, so one pass settles all but parameters that feed each other around a loop.
fn remove_needless_params(function: &mut Function) {
    let mut incoming: IndexVec<Block, Vec<(Block, usize)>> = index_vec![Vec::new(); function.blocks.len()];
    for (id, block) in function.blocks.iter_enumerated() {
        block
            .edges
            .iter()
            .enumerate()
            .filter(|(_, edge)| !edge.args.is_empty())
            .for_each(|(index, edge)| incoming[edge.to].push((id, index)));
    }
    let mut replaced: IndexVec<Value, Option<Operand>> = index_vec![None; function.values.len()];
    let resolve = |replaced: &IndexVec<Value, Option<Operand>>, mut operand: Operand| {
        while let Some(next) = operand.value().and_then(|value| replaced[value]) {
            operand = next;
        }
        operand
    };
    let mut changed = false;
    for (id, edges) in incoming.iter_enumerated().filter(|(_, edges)| !edges.is_empty()) {
        for position in (0..function.blocks[id].params.len()).rev() {
            let param = function.blocks[id].params[position];
            let args = edges
                .iter()
                .map(|&(from, index)| resolve(&replaced, function.blocks[from].edges[index].args[position]));
            let mut others = args.filter(|&arg| arg != param.into());
            let Some(only) = others.next().filter(|&first| others.all(|arg| arg == first)) else { continue };
            replaced[param] = Some(only);
            changed = true;
            function.blocks[id].params.remove(position);
            for &(from, index) in edges {
                function.blocks[from].edges[index].args.remove(position);
            }
        }
    }
    if changed {
        function
            .blocks
            .iter_mut()
            .flat_map(BlockData::operands_mut)
            .for_each(|operand| *operand = resolve(&replaced, *operand));
    }
}

fn join_chains(function: &mut Function) -> bool {
    let mut entries: IndexVec<Block, u32> = index_vec![0; function.blocks.len()];
    function.blocks.iter().flat_map(|block| &block.edges).for_each(|edge| entries[edge.to] += 1);
    let mut changed = false;
    for id in function.blocks.indices() {
        while let [Edge { to, .. }] = function.blocks[id].edges[..]
            && entries[to] == 1
            && function.blocks[id].terminator().kind == Kind::Jump
        {
            let tail = std::mem::take(&mut function.blocks[to]);
            let block = &mut function.blocks[id];
            block.insts.pop();
            block.insts.extend(tail.insts);
            block.edges = tail.edges;
            changed = true;
        }
    }
    changed
}

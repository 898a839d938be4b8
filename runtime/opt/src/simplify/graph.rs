//! Tidies the flow graph: skips empty blocks, drops needless parameters, and joins straight chains.
//!
//! Afterwards the blocks are numbered in reverse post-order, and unreachable ones are gone.

use crate::tuning::simplify::MAX_SKIPS;
use index_vec::{IndexVec, index_vec};
use mdl_ir::flow::reverse_post_order;
use mdl_ir::{Block, BlockData, Edge, Function, Inst, Kind, Operand, Value};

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
        jump_if_edges_agree(&mut function.blocks[id]);
    }
}

/// A branch whose edges all do the same becomes a jump.
fn jump_if_edges_agree(block: &mut BlockData) {
    if let [first, rest @ ..] = &block.edges[..]
        && !rest.is_empty()
        && rest.iter().all(|edge| edge.to == first.to && edge.args == first.args)
    {
        block.edges.truncate(1);
        let branch = block.insts.pop().expect("a block ends with a terminator");
        block.insts.push(Inst::new(Kind::Jump, &[], &[], branch.location));
    }
}

/// A parameter that only ever receives itself and one other operand is that operand. Blocks are in reverse
/// post-order, so one pass settles all but parameters that feed each other around a loop.
fn remove_needless_params(function: &mut Function) {
    let mut incoming: IndexVec<Block, Vec<(Block, usize)>> = index_vec![Vec::new(); function.blocks.len()];
    for (from, block) in function.blocks.iter_enumerated() {
        for (index, edge) in block.edges.iter().enumerate().filter(|(_, edge)| !edge.args.is_empty()) {
            incoming[edge.to].push((from, index));
        }
    }
    let mut replaced: IndexVec<Value, Option<Operand>> = index_vec![None; function.values.len()];
    let mut changed = false;
    for (id, edges) in incoming.iter_enumerated().filter(|(_, edges)| !edges.is_empty()) {
        for position in (0..function.blocks[id].params.len()).rev() {
            let param = function.blocks[id].params[position];
            let args = edges.iter().map(|&(from, index)| function.blocks[from].edges[index].args[position]);
            let mut others = args.map(|arg| resolve(&replaced, arg)).filter(|&arg| arg != param.into());
            let Some(first) = others.next() else { continue };
            if others.any(|arg| arg != first) {
                continue;
            }
            replaced[param] = Some(first);
            changed = true;
            function.blocks[id].params.remove(position);
            for &(from, index) in edges {
                function.blocks[from].edges[index].args.remove(position);
            }
        }
    }
    if changed {
        for operand in function.blocks.iter_mut().flat_map(BlockData::operands_mut) {
            *operand = resolve(&replaced, *operand);
        }
    }
}

/// Follows a chain of replacements to its end.
fn resolve(replaced: &IndexVec<Value, Option<Operand>>, mut operand: Operand) -> Operand {
    while let Some(next) = operand.value().and_then(|value| replaced[value]) {
        operand = next;
    }
    operand
}

/// Appends to each block the successor that only its jump reaches. Returns whether there was any.
fn join_chains(function: &mut Function) -> bool {
    let mut entries: IndexVec<Block, u32> = index_vec![0; function.blocks.len()];
    for edge in function.blocks.iter().flat_map(|block| &block.edges) {
        entries[edge.to] += 1;
    }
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

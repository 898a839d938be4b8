//! Removes instructions and block parameters on which no effect depends.
//!
//! It marks from the instructions that must stay, back through definitions and edges, and sweeps what is unmarked. So a
//! counter that only feeds itself round a loop goes too.

use index_vec::{IndexVec, index_vec};
use mdl_ir::{Block, Function, Inst, Kind, Operand, Value};
use smallvec::SmallVec;

fn is_removable(inst: &Inst) -> bool {
    let is_plain_load = inst.opcode().is_some_and(|opcode| opcode.op.is_load())
        && inst.access.as_ref().is_some_and(|access| !access.volatile);
    inst.only_computes() || is_plain_load || inst.kind == Kind::StackSave
}

pub(crate) fn remove(function: &mut Function) {
    let live = find_live(function);
    let kept: IndexVec<Block, SmallVec<[bool; 8]>> =
        function.blocks.iter().map(|block| block.params.iter().map(|&param| live[param]).collect()).collect();
    for block in &mut function.blocks {
        block.params.retain(|&param| live[param]);
        block.insts.retain(|inst| !is_removable(inst) || inst.results.iter().any(|&result| live[result]));
        for edge in &mut block.edges {
            let mut keeps = kept[edge.to].iter();
            edge.args.retain(|_| keeps.next() == Some(&true));
        }
    }
}

/// What a value needs, if it is live.
#[derive(Clone, Copy)]
enum Producer<'a> {
    /// An instruction that stays anyway, or nothing.
    Settled,
    Removable(&'a Inst),
    Param {
        block: Block,
        position: usize,
    },
}

fn find_live(function: &Function) -> IndexVec<Value, bool> {
    let mut producers: IndexVec<Value, Producer> = index_vec![Producer::Settled; function.values.len()];
    let mut incoming: IndexVec<Block, SmallVec<[&[Operand]; 2]>> = index_vec![SmallVec::new(); function.blocks.len()];
    // The entry's parameters are the function's, so they stay.
    let mut pending = function.blocks[Function::ENTRY].params.clone();
    for (id, block) in function.blocks.iter_enumerated() {
        for (position, &param) in block.params.iter().enumerate() {
            producers[param] = Producer::Param { block: id, position };
        }
        for inst in &block.insts {
            if is_removable(inst) {
                inst.results.iter().for_each(|&result| producers[result] = Producer::Removable(inst));
            } else {
                pending.extend(inst.uses());
            }
        }
        for edge in &block.edges {
            incoming[edge.to].push(&edge.args);
        }
    }
    let mut live = index_vec![false; function.values.len()];
    while let Some(value) = pending.pop() {
        if live[value] {
            continue;
        }
        live[value] = true;
        match producers[value] {
            Producer::Settled => {}
            Producer::Removable(inst) => pending.extend(inst.uses()),
            Producer::Param { block, position } => {
                pending.extend(incoming[block].iter().filter_map(|args| args[position].value()))
            }
        }
    }
    live
}

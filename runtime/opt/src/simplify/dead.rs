//! Removes instructions and block parameters on which no effect depends.

use index_vec::{IndexVec, index_vec};
use mdl_ir::{Block, Function, Inst, Kind, Operand, Value};
use smallvec::SmallVec;

fn is_removable(inst: &Inst) -> bool {
    let is_plain_load = inst.opcode().is_some_and(|opcode| opcode.op.is_load())
        && inst.access.as_ref().is_some_and(|access| !access.volatile);
    inst.is_pure() || is_plain_load || inst.kind == Kind::StackSave
}

pub(super) fn remove(function: &mut Function) {
    let live = find_live(function);
    let kept: IndexVec<Block, SmallVec<[bool; 8]>> =
        function.blocks.iter().map(|block| block.params.iter().map(|&param| live[param]).collect()).collect();
    for block in &mut function.blocks {
        block.params.retain(|&param| live[param]);
        block.insts.retain(|inst| !is_removable(inst) || live[inst.results[0]]);
        for edge in &mut block.edges {
            let mut keeps = kept[edge.to].iter();
            edge.args.retain(|_| keeps.next() == Some(&true));
        }
    }
}

fn find_live(function: &Function) -> IndexVec<Value, bool> {
    enum Definition<'a> {
        Inst(&'a Inst),
        Param(Block, usize),
    }
    let mut definitions: IndexVec<Value, Option<Definition>> = function.values.iter().map(|_| None).collect();
    let mut incoming: IndexVec<Block, SmallVec<[&[Operand]; 2]>> = index_vec![SmallVec::new(); function.blocks.len()];
    let mut pending = function.blocks[Function::ENTRY].params.clone();
    for (id, block) in function.blocks.iter_enumerated() {
        for (index, &param) in block.params.iter().enumerate() {
            definitions[param] = Some(Definition::Param(id, index));
        }
        for inst in &block.insts {
            match is_removable(inst) {
                true => definitions[inst.results[0]] = Some(Definition::Inst(inst)),
                false => pending.extend(inst.uses()),
            }
        }
        block.edges.iter().for_each(|edge| incoming[edge.to].push(&edge.args));
    }
    let mut live = index_vec![false; function.values.len()];
    while let Some(value) = pending.pop() {
        match (std::mem::replace(&mut live[value], true), &definitions[value]) {
            (false, Some(Definition::Inst(inst))) => pending.extend(inst.uses()),
            (false, &Some(Definition::Param(block, index))) => {
                pending.extend(incoming[block].iter().filter_map(|args| args[index].value()))
            }
            _ => {}
        }
    }
    live
}

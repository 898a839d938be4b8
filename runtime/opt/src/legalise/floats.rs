//! Legalises what is left for floats that the machine holds in registers of their own.
//!
//! - A double goes to or from its two words through the frame, where no operation moves it.
//! - A 64-bit constant is loaded from a table.
//! - A choice between floats becomes a branch, where no operation makes it.
//!
//! The frame must be laid out already. No simplification may follow, since it would put the constants back.

use crate::Target;
use crate::builder::{IrBuilder, rewrite, table_address};
use mdl_core::{Description, Op, Width};
use mdl_ir::{Access, Block, BlockData, Edge, Function, Inst, Kind, Object, Operand, Table, Type, narrate};

pub(crate) fn finish(function: &mut Function, target: &Target) -> bool {
    if !target.splits(Type::F64) {
        cross_through_memory(function, target);
        load_constants(function, target.machine);
    }
    // New blocks join the end, and get their turn.
    let mut block = Function::ENTRY;
    while block < function.blocks.len() {
        branch_for_choices(function, block, target);
        block += 1;
    }
    true
}

fn cross_through_memory(function: &mut Function, target: &Target) {
    let access = |align: u32| Access::to(Object::Unknown, align);
    let [low, high] = target.byte_order().word_offsets();
    let mut scratch = None;
    rewrite(function, |builder, inst| {
        let Some(opcode) = inst.opcode() else { return false };
        if !matches!(opcode.op, Op::Low | Op::High | Op::Pair) || target.supports(opcode) {
            return false;
        }
        narrate!(Legalise, "a double at line {} meets its words through memory", inst.location.line);
        let offset = *scratch.get_or_insert_with(|| super::frame::reserve_near(builder.function, 8));
        let base = builder.function.frame.expect("the frame is laid out").base;
        let at = |more: u32| (Operand::Register(base), offset + more);
        let loaded = if opcode.op == Op::Pair {
            for (word, &half) in [low, high].into_iter().zip(&inst.args) {
                builder.store(Op::Store.w32(), at(word), half, access(if word == 0 { 8 } else { 4 }));
            }
            builder.load(Op::Load.w64(), Type::F64, at(0), access(8))
        } else {
            builder.store(Op::Store.w64(), at(0), inst.args[0], access(8));
            builder.load(Op::Load.w32(), Type::I32, at(if opcode.op == Op::Low { low } else { high }), access(4))
        };
        builder.define(inst.results[0], loaded);
        true
    });
}

fn wide_arguments(inst: &Inst, machine: &Description) -> Vec<usize> {
    let Kind::Intrinsic(form) = inst.kind else { return Vec::new() };
    let form = &machine.forms[form];
    let is_wide = |operand: u8| machine.operand_width(form, operand) == Width::W64 && !form.is_control(operand);
    form.arguments().enumerate().filter(|&(_, operand)| is_wide(operand)).map(|(index, _)| index).collect()
}

fn load_constants(function: &mut Function, machine: &Description) {
    let mut tables = rustc_hash::FxHashMap::default();
    let mut load = |builder: &mut IrBuilder, operand: &mut Operand| {
        if let Operand::Const(bits) = *operand {
            let table = *tables.entry(bits).or_insert_with(|| builder.function.tables.push(Table::Constant(bits)));
            let address = table_address(table);
            *operand = builder.load(Op::Load.w64(), Type::F64, (address, 0), Access::to(Object::ReadOnly, 8));
        }
    };
    rewrite(function, |builder, inst| {
        let is_wide = |index: usize| match &inst.kind {
            Kind::Intrinsic(_) => wide_arguments(inst, machine).contains(&index),
            Kind::Op(opcode) => opcode.input_width(index) == Width::W64,
            Kind::Call(signature) | Kind::TailCall(signature) => {
                index > 0 && signature.params[index - 1].ty == Type::F64
            }
            Kind::Return => builder.function.signature.results[index].ty == Type::F64,
            _ => false,
        };
        let wide: Vec<usize> = (0..inst.args.len()).filter(|&index| is_wide(index)).collect();
        if wide.is_empty() {
            return false;
        }
        let mut inst = inst.clone();
        for index in wide {
            load(builder, &mut inst.args[index]);
        }
        builder.insts.push(inst);
        true
    });
    for block in function.blocks.indices() {
        let mut edges = std::mem::take(&mut function.blocks[block].edges);
        let mut builder = IrBuilder::for_end_of(function, block);
        for edge in &mut edges {
            for (position, arg) in edge.args.iter_mut().enumerate() {
                if builder.types()[builder.function.blocks[edge.to].params[position]] == Type::F64 {
                    load(&mut builder, arg);
                }
            }
        }
        builder.append_to(block);
        function.blocks[block].edges = edges;
    }
}

/// Cuts the block at each choice that the machine cannot make without a branch.
fn branch_for_choices(function: &mut Function, block: Block, target: &Target) {
    let needs_branch = |inst: &Inst, function: &Function| {
        if !inst.is(Op::Select) {
            return false;
        }
        let ty = function.values[inst.results[0]];
        ty != Type::I32 && !target.abilities.selects_floats(ty.width())
    };
    // From the end, so that each instruction moves once.
    while let Some(at) = function.blocks[block].insts.iter().rposition(|inst| needs_branch(inst, function)) {
        let head = &mut function.blocks[block];
        let insts = head.insts.split_off(at + 1);
        let edges = std::mem::take(&mut head.edges);
        let choice = head.insts.remove(at);
        head.insts.push(Inst::new(Kind::Branch, &choice.args[..1], &[], choice.location));
        let join = function.blocks.push(BlockData { params: choice.results.to_vec(), insts, edges });
        let otherwise = function.add_jump_block(Edge::new(join, &choice.args[2..]), choice.location);
        function.blocks[block].edges = vec![Edge::new(join, &choice.args[1..2]), Edge::new(otherwise, &[])];
    }
}

//! Removes masks and extensions whose effect nobody reads, and lets loads do the sign extension that remains.

use crate::Target;
use index_vec::{IndexVec, index_vec};
use mdl_core::{Op, Width};
use mdl_ir::flow::reverse_post_order;
use mdl_ir::{Function, Inst, Kind, Operand, Value};

const ALL: u32 = u32::MAX;

pub(crate) fn narrow(function: &mut Function, target: &Target) -> bool {
    let demanded = demanded_bits(function);
    let mut is_extended: IndexVec<Value, Option<Op>> = index_vec![None; demanded.len()];
    let mut changed = false;
    for inst in function.blocks.iter_mut().flat_map(|block| &mut block.insts) {
        let (Some(op), Some(&result)) = (word_op(inst), inst.results.first()) else { continue };
        let untouched = match (op, &inst.args[..]) {
            (Op::And, [_, Operand::Const(mask)]) => *mask as u32,
            (Op::Or | Op::Xor, [_, Operand::Const(mask)]) => !(*mask as u32),
            (Op::Sext8, _) => 0xff,
            (Op::Sext16, _) => 0xffff,
            _ => continue,
        };
        if demanded[result] & !untouched == 0 {
            *inst = Inst::new(Kind::Op(Op::Copy.w32()), &inst.args[..1], &[result], inst.location);
            changed = true;
        } else if let (Op::Sext8 | Op::Sext16, Operand::Value(input)) = (op, inst.args[0]) {
            is_extended[input] = Some(op);
        }
    }
    for inst in function.blocks.iter_mut().flat_map(|block| &mut block.insts) {
        let (Some(op), Some(&result)) = (word_op(inst), inst.results.first()) else { continue };
        let signed = match (op, is_extended[result]) {
            (Op::Load8U, Some(Op::Sext8)) if demanded[result] >> 8 == 0 => Op::Load8S.w32(),
            (Op::Load16U, Some(Op::Sext16)) if demanded[result] >> 16 == 0 => Op::Load16S.w32(),
            _ => continue,
        };
        if target.supports(signed) {
            inst.kind = Kind::Op(signed);
            changed = true;
        }
    }
    super::clamps::recognise(function, &demanded, target) | changed
}

fn word_op(inst: &Inst) -> Option<Op> {
    inst.opcode().filter(|opcode| opcode.width == Width::W32).map(|opcode| opcode.op)
}

/// The bits of each 32-bit value on which some effect depends.
fn demanded_bits(function: &Function) -> IndexVec<Value, u32> {
    let order = reverse_post_order(function);
    let mut demanded = index_vec![0; function.values.len()];
    let mut changed = true;
    while std::mem::take(&mut changed) {
        let mut add = |demanded: &mut IndexVec<Value, u32>, operand: Operand, bits: u32| {
            if let Some(value) = operand.value().filter(|&value| bits & !demanded[value] != 0) {
                demanded[value] |= bits;
                changed = true;
            }
        };
        for block in order.iter().rev().map(|&id| &function.blocks[id]) {
            for edge in &block.edges {
                for (&param, &arg) in function.blocks[edge.to].params.iter().zip(&edge.args) {
                    let bits = demanded[param];
                    add(&mut demanded, arg, bits);
                }
            }
            for inst in block.insts.iter().rev() {
                let wanted = inst.results.first().map_or(ALL, |&result| demanded[result]);
                for (index, &arg) in inst.args.iter().enumerate() {
                    add(&mut demanded, arg, demanded_of_input(inst, index, wanted));
                }
            }
        }
    }
    demanded
}

fn demanded_of_input(inst: &Inst, index: usize, wanted: u32) -> u32 {
    let Some(op) = word_op(inst) else { return ALL };
    let constant = inst.args.get(1).and_then(|arg| arg.constant()).map(|value| value as u32);
    let extended = |bits: u32| wanted & ((1 << bits) - 1) | u32::from(wanted >> bits != 0) << (bits - 1);
    match (op, index, constant) {
        (Op::Store8, 1, _) => 0xff,
        (Op::Store16, 1, _) => 0xffff,
        (Op::Shl | Op::ShrU | Op::ShrS | Op::Rotl, 1, _) => 31,
        (Op::And, _, Some(mask)) => wanted & mask,
        (Op::Copy | Op::And | Op::Or | Op::Xor, ..) | (Op::Select, 1 | 2, _) => wanted,
        (Op::Shl, _, Some(by)) => wanted >> (by % 32),
        (Op::ShrU, _, Some(by)) => wanted << (by % 32),
        (Op::ShrS, _, Some(by)) => wanted << (by % 32) | u32::from(wanted.leading_zeros() < by % 32) << 31,
        (Op::Add | Op::Sub | Op::Mul | Op::Shl, ..) => ALL.checked_shr(wanted.leading_zeros()).unwrap_or(0),
        (Op::Sext8, ..) => extended(8),
        (Op::Sext16, ..) => extended(16),
        _ => ALL,
    }
}

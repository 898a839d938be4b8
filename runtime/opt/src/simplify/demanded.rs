//! The pass `narrow`: removes masks and extensions whose effect nobody reads.
//!
//! The IR has no integers narrower than a word, so the front end masks or extends after each narrow operation. A
//! backward analysis finds the *demanded* bits of each value: those on which some effect depends. In
//! `store8 p, (a + b) & 0xff` only the low byte is demanded, so the mask goes. A sign extension that must stay is then
//! given to the load that feeds it.

use crate::Target;
use crate::builder::rewrite;
use index_vec::{IndexVec, index_vec};
use mdl_core::{Op, Width};
use mdl_ir::flow::reverse_post_order;
use mdl_ir::{Access, Function, Inst, Kind, Operand, Type, Value, narrate};

const ALL: u32 = u32::MAX;

pub(crate) fn narrow(function: &mut Function, target: &Target) -> bool {
    let mut demanded = demanded_of_values(function);
    let mut extensions: IndexVec<Value, Option<Op>> = index_vec![None; demanded.len()];
    let mut changed = remove_unread_masks(function, &demanded, &mut extensions);
    changed |= shorten_loads(function, &demanded, target);
    // Those loads may have new addresses.
    demanded.resize(function.values.len(), ALL);
    extensions.resize(function.values.len(), None);
    changed |= make_loads_signed(function, &demanded, &extensions, target);
    changed
}

/// The bits of each 32-bit value on which some effect depends.
pub(crate) fn demanded_of_values(function: &Function) -> IndexVec<Value, u32> {
    demanded_bits(function, &narrow_loads(function))
}

/// Also notes in `extensions` each value that a remaining sign extension reads.
fn remove_unread_masks(
    function: &mut Function,
    demanded: &IndexVec<Value, u32>,
    extensions: &mut IndexVec<Value, Option<Op>>,
) -> bool {
    let mut removed = 0;
    for inst in function.blocks.iter_mut().flat_map(|block| &mut block.insts) {
        let (Some(op), Some(&result)) = (word_op(inst), inst.results.first()) else { continue };
        let unchanged_bits = match (op, &inst.args[..]) {
            (Op::And, [_, Operand::Const(mask)]) => *mask as u32,
            (Op::Or | Op::Xor, [_, Operand::Const(mask)]) => !(*mask as u32),
            (Op::Sext8, _) => 0xff,
            (Op::Sext16, _) => 0xffff,
            _ => continue,
        };
        if demanded[result] & !unchanged_bits == 0 {
            *inst = Inst::new(Kind::Op(Op::Copy.w32()), &inst.args[..1], &[result], inst.location);
            removed += 1;
        } else if let (Op::Sext8 | Op::Sext16, Operand::Value(input)) = (op, inst.args[0]) {
            extensions[input] = Some(op);
        }
    }
    narrate!(Narrow, "{removed} masks and extensions change no bit that is read");
    removed > 0
}

/// A word of which only the low byte or half is read is loaded as that, which makes its mask needless.
fn shorten_loads(function: &mut Function, demanded: &IndexVec<Value, u32>, target: &Target) -> bool {
    rewrite(function, |builder, inst| {
        let Some(&access) = inst.access.as_deref().filter(|access| !access.volatile) else { return false };
        if word_op(inst) != Some(Op::Load) || builder.types()[inst.results[0]] != Type::I32 {
            return false;
        }
        let (shorter, bytes) = match demanded[inst.results[0]] {
            0xff => (Op::Load8U, 1),
            0xffff => (Op::Load16U, 2),
            _ => return false,
        };
        if !target.has_form(shorter) {
            return false;
        }
        narrate!(Narrow, "the load at line {} needs only a part of its word", inst.location.line);
        let offset = target.byte_order().offset_of(4, bytes, 0);
        let address = builder.offset(inst.args[0], offset);
        builder.push(Kind::Op(shorter.w32()), &[address], &inst.results);
        builder.describe_access(Access { align: 1 << (access.align | offset).trailing_zeros(), ..access });
        true
    })
}

/// The extension then changes nothing, and `simplify` removes it.
fn make_loads_signed(
    function: &mut Function,
    demanded: &IndexVec<Value, u32>,
    extensions: &IndexVec<Value, Option<Op>>,
    target: &Target,
) -> bool {
    let mut changed = false;
    for inst in function.blocks.iter_mut().flat_map(|block| &mut block.insts) {
        let (Some(op), Some(&result)) = (word_op(inst), inst.results.first()) else { continue };
        let signed = match (op, extensions[result]) {
            (Op::Load8U, Some(Op::Sext8)) if demanded[result] >> 8 == 0 => Op::Load8S.w32(),
            (Op::Load16U, Some(Op::Sext16)) if demanded[result] >> 16 == 0 => Op::Load16S.w32(),
            _ => continue,
        };
        if target.supports(signed) {
            narrate!(Narrow, "the load at line {} extends its own sign", inst.location.line);
            inst.kind = Kind::Op(signed);
            changed = true;
        }
    }
    changed
}

fn word_op(inst: &Inst) -> Option<Op> {
    inst.opcode().filter(|opcode| opcode.width == Width::W32).map(|opcode| opcode.op)
}

/// The sets only grow, so the iteration ends.
fn demanded_bits(function: &Function, loaded_bits: &IndexVec<Value, u32>) -> IndexVec<Value, u32> {
    let order = reverse_post_order(function);
    let mut demanded = index_vec![0; function.values.len()];
    loop {
        let mut grew = false;
        for block in order.iter().rev().map(|&id| &function.blocks[id]) {
            for edge in &block.edges {
                for (&param, &arg) in function.blocks[edge.to].params.iter().zip(&edge.args) {
                    let bits = demanded[param];
                    grew |= demand(&mut demanded, arg, bits);
                }
            }
            for inst in block.insts.iter().rev() {
                let wanted = inst.results.first().map_or(ALL, |&result| demanded[result]);
                for (index, &arg) in inst.args.iter().enumerate() {
                    let bits = demanded_by_equality(inst, loaded_bits)
                        .unwrap_or_else(|| demanded_of_input(inst, index, wanted));
                    grew |= demand(&mut demanded, arg, bits);
                }
            }
        }
        if !grew {
            return demanded;
        }
    }
}

/// For each value, the bits that come from memory if it is a narrow unsigned load's, and else all.
fn narrow_loads(function: &Function) -> IndexVec<Value, u32> {
    let mut loaded_bits = index_vec![ALL; function.values.len()];
    for inst in function.insts() {
        match word_op(inst) {
            Some(Op::Load8U) => loaded_bits[inst.results[0]] = 0xff,
            Some(Op::Load16U) => loaded_bits[inst.results[0]] = 0xffff,
            _ => {}
        }
    }
    loaded_bits
}

/// A narrow load equals a constant below its sign bit just as often, whichever way it is extended.
fn demanded_by_equality(inst: &Inst, loaded_bits: &IndexVec<Value, u32>) -> Option<u32> {
    let (Op::Eq | Op::Ne, &[Operand::Value(value), Operand::Const(constant)]) = (word_op(inst)?, &inst.args[..]) else {
        return None;
    };
    (constant <= u64::from(loaded_bits[value] >> 1)).then_some(loaded_bits[value])
}

/// Returns whether any of the bits is new.
fn demand(demanded: &mut IndexVec<Value, u32>, operand: Operand, bits: u32) -> bool {
    let Some(value) = operand.value() else { return false };
    let is_new = bits & !demanded[value] != 0;
    demanded[value] |= bits;
    is_new
}

/// The bits of a narrow value that are demanded if `wanted` is demanded of its sign extension.
fn before_sign_extension(wanted: u32, bits: u32) -> u32 {
    let low = wanted & ((1 << bits) - 1);
    if wanted == low { low } else { low | 1 << (bits - 1) }
}

/// The bits of argument `index` on which the `wanted` bits of the result depend.
fn demanded_of_input(inst: &Inst, index: usize, wanted: u32) -> u32 {
    let Some(op) = word_op(inst) else { return ALL };
    let constant = inst.args.get(1).and_then(|arg| arg.constant()).map(|value| value as u32);

    match (op, index, constant) {
        (Op::Store8, 1, _) => 0xff,
        (Op::Store16, 1, _) => 0xffff,
        (Op::Shl | Op::ShrU | Op::ShrS | Op::Rotl, 1, _) => 31,
        (Op::And, _, Some(mask)) => wanted & mask,
        (Op::Copy | Op::And | Op::Or | Op::Xor, ..) | (Op::Select, 1 | 2, _) => wanted,
        (Op::Shl, _, Some(by)) => wanted >> (by % 32),
        (Op::ShrU, _, Some(by)) => wanted << (by % 32),
        (Op::ShrS, _, Some(by)) => {
            let reads_sign_copies = wanted.leading_zeros() < by % 32;
            let shifted = wanted << (by % 32);
            if reads_sign_copies { shifted | 1 << 31 } else { shifted }
        }
        // Carries go upwards, so every bit up to the highest wanted one counts.
        (Op::Add | Op::Sub | Op::Mul | Op::Shl, ..) => ALL.checked_shr(wanted.leading_zeros()).unwrap_or(0),
        (Op::Sext8, ..) => before_sign_extension(wanted, 8),
        (Op::Sext16, ..) => before_sign_extension(wanted, 16),
        _ => ALL,
    }
}

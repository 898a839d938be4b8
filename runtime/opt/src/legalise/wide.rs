//! Splits 64-bit values into words.
//!
//! Each operation becomes one on the `Low` and `High` of its inputs, and a `Pair` of the results:
//!
//! ```text
//! c = add.64 a, b    =>    low = Low(a) + Low(b);  carry = low < Low(b)
//!                          c = Pair(low, High(a) + High(b) + carry)
//! ```
//!
//! Simplification then cancels each `Low` and `High` against its `Pair`, apart from where an integer meets a double
//! that the machine holds whole. A 64-bit block parameter becomes two. Divisions and float arithmetic stay, to become
//! calls. [`super::word_pairs`] has the arithmetic, and [`super::whole_values`] says which bitwise operations stay on pairs.

use super::whole_values::WholeValues;
use super::word_pairs::{PairArithmetic, ZERO};
use crate::Target;
use crate::builder::{IrBuilder, rewrite};
use mdl_core::{Op, Opcode, Width};
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::reverse_post_order;
use mdl_ir::{Function, Inst, Kind, Operand, Type};

pub(crate) fn split(function: &mut Function, target: &Target) -> bool {
    let expanded = !target.supports(Op::MulHighU.w32()) && expand_high_products(function, target);
    if function.values.iter().all(|ty| ty.width() == Width::W32) {
        return expanded;
    }
    let known = KnownBits::of(function, &reverse_post_order(function));
    let whole = target.abilities.has_pairs().then(|| WholeValues::of(function));
    rewrite(function, |builder, inst| {
        let is_whole = whole.as_ref().zip(inst.results.first()).is_some_and(|(whole, &result)| whole.contains(result));
        is_whole && keep_whole(builder, inst, target) || split_inst(builder, inst, target, &known)
    });
    split_params(function, target);
    true
}

/// The upper half of a 32-bit product, which overflow tests use, has no support routine.
fn expand_high_products(function: &mut Function, target: &Target) -> bool {
    rewrite(function, |builder, inst| {
        let signed = inst.opcode() == Some(Op::MulHighS.w32());
        if !signed && inst.opcode() != Some(Op::MulHighU.w32()) {
            return false;
        }
        let high =
            PairArithmetic { builder, target, uses_pairs: false }.high_product(inst.args[0], inst.args[1], signed);
        builder.define(inst.results[0], high);
        true
    })
}

/// Replaces each block parameter that the machine holds as two words by two parameters. A `Pair` lasts until its
/// reader is legal, so any later pass that makes parameters of values must call this too.
pub(crate) fn split_params(function: &mut Function, target: &Target) {
    let mut params = function.blocks.iter().skip(1).flat_map(|block| &block.params);
    if !params.any(|&param| target.splits(function.values[param])) {
        return;
    }
    for block in function.blocks.indices() {
        let mut builder = IrBuilder::for_end_of(function, block);
        for index in 0..builder.function.blocks[block].edges.len() {
            let edge = builder.function.blocks[block].edges[index].clone();
            let mut args = smallvec::SmallVec::new();
            for (position, &arg) in edge.args.iter().enumerate() {
                let param = builder.function.blocks[edge.to].params[position];
                if target.splits(builder.types()[param]) {
                    args.extend(builder.halves(arg));
                } else {
                    args.push(arg);
                }
            }
            builder.function.blocks[block].edges[index].args = args;
        }
        builder.append_to(block);
    }
    for block in function.blocks.indices().skip(1) {
        let mut builder = IrBuilder::for_end_of(function, block);
        for param in std::mem::take(&mut builder.function.blocks[block].params) {
            if target.splits(builder.types()[param]) {
                let words = [(); 2].map(|()| builder.value(Type::I32));
                builder.define_pair(param, words.map(Into::into));
                builder.function.blocks[block].params.extend(words);
            } else {
                builder.function.blocks[block].params.push(param);
            }
        }
        builder.prepend_to(block);
    }
}

/// Whether a pure 64-bit operation is left as it is, for selection or for a support routine.
fn stays_whole(opcode: Opcode, result: Type, target: &Target) -> bool {
    match opcode.op {
        Op::Select => !target.splits(result),
        Op::FNeg | Op::FAbs => target.supports(opcode),
        Op::Copy | Op::Low | Op::High | Op::Pair | Op::DivS | Op::DivU | Op::RemS | Op::RemU => true,
        op => op.takes_float() || op.gives_float(),
    }
}

/// Writes a bitwise operation, a shift or a rotation by a constant on pairs, if the machine can.
fn keep_whole(builder: &mut IrBuilder, inst: &Inst, target: &Target) -> bool {
    let Some(Opcode { op, width: Width::W64 }) = inst.opcode() else { return false };
    let constant = inst.args.get(1).and_then(|arg| arg.constant());
    let has_form = |op: Op| target.supports(op.w64());
    match (op, constant) {
        (Op::And | Op::Or | Op::Xor, None) | (Op::Xor, Some(u64::MAX)) | (Op::Shl | Op::ShrU, Some(_))
            if has_form(op) =>
        {
            builder.insts.push(inst.clone());
        }
        (Op::Rotl, Some(by @ 1..64)) if [Op::Shl, Op::ShrU, Op::Xor].into_iter().all(has_form) => {
            let left = builder.apply(Op::Shl.w64(), &[inst.args[0], Operand::Const(by)]);
            let right = builder.apply(Op::ShrU.w64(), &[inst.args[0], Operand::Const(64 - by)]);
            // The parts have no bit in common, and an `xor` can join the others that mostly follow a rotation.
            builder.push(Kind::Op(Op::Xor.w64()), &[left, right], &inst.results);
        }
        _ => return false,
    }
    true
}

fn split_inst(builder: &mut IrBuilder, inst: &Inst, target: &Target, known: &KnownBits) -> bool {
    let Some(opcode @ Opcode { op, width: Width::W64 }) = inst.opcode() else { return false };
    if !op.is_pure() || stays_whole(opcode, builder.types()[inst.results[0]], target) {
        return false;
    }
    let [a, b, c] = [0, 1, 2].map(|index| match inst.args.get(index) {
        Some(&Operand::Const(bits)) => [bits & 0xffff_ffff, bits >> 32].map(Operand::Const),
        Some(&arg) if opcode.input_width(index) == Width::W64 => builder.halves(arg),
        Some(&word) => [word, ZERO],
        None => [ZERO; 2],
    });
    let input_bits = || inst.args.iter().map(|&arg| known.get(arg, Width::W64));
    // If the high words are zero, a comparison of the low ones is cheaper than building pairs.
    let compares_words = op.is_comparison() && input_bits().all(|bits| bits.possible >> 32 == 0);
    let mut arithmetic =
        PairArithmetic { builder, target, uses_pairs: target.abilities.has_pairs() && !compares_words };
    let words = match op {
        Op::Mul if input_bits().all(|bits| bits.signed_width <= 32) => arithmetic.signed_product(a[0], b[0]),
        Op::Select => arithmetic.select(a[0], b, c),
        _ => arithmetic.compute(op, a, b),
    };
    match opcode.result_width() {
        Width::W32 => builder.define(inst.results[0], words[0]),
        _ => builder.define_pair(inst.results[0], words),
    }
    true
}

//! Loads a misaligned word from the two aligned words that hold its bytes.
//!
//! The word at `p` is `(load(p & -4) >> s) | (load((p + 3) & -4) << (32 - s))`, where `s` is `8 * (p & 3)`. Each of the
//! two words has a byte that the program reads, so neither load can fault. Loads at `p`, `p + 4` and so on share their
//! bases and the shift, which makes this cheaper than four loads of bytes. On a big-endian machine, the shifts go the
//! other way.

use super::word_accesses::of_word_round;
use crate::Target;
use crate::builder::{IrBuilder, rewrite};
use index_vec::{IndexVec, index_vec};
use mdl_core::{ByteOrder, Op};
use mdl_ir::{Function, Inst, Operand, Type, Value, narrate};

pub(crate) fn load_by_words(function: &mut Function, target: &Target) -> bool {
    let is_misaligned = |inst: &Inst| {
        inst.is(Op::Load) && inst.access.as_ref().is_some_and(|access| access.align == 1 && !access.volatile)
    };
    let insts = || function.blocks.iter().flat_map(|block| &block.insts);
    if target.machine.memory.unaligned || !insts().any(is_misaligned) {
        return false;
    }
    // The base and offset of each value that is another plus a constant.
    let mut sums: IndexVec<Value, Option<(Operand, u32)>> = index_vec![None; function.values.len()];
    for inst in insts().filter(|inst| inst.opcode() == Some(Op::Add.w32())) {
        sums[inst.results[0]] = inst.args[1].constant().map(|offset| (inst.args[0], offset as u32));
    }
    rewrite(function, |builder, inst| {
        if !is_misaligned(inst) {
            return false;
        }
        let (base, offset) = inst.args[0].value().and_then(|address| sums[address]).unwrap_or((inst.args[0], 0));
        let start = builder.with_word(Op::Add, base, (offset & 3) as i32);
        narrate!(Expand, "the misaligned load at line {} reads aligned words", inst.location.line);
        expand(builder, inst, start, offset & !3, target);
        true
    })
}

/// Replaces a load of one or two words from `start + offset`. The offset is a multiple of 4.
fn expand(builder: &mut IrBuilder, inst: &Inst, start: Operand, offset: u32, target: &Target) {
    let access = of_word_round(*inst.access.as_deref().expect("a load has an access"), target);
    let result = inst.results[0];
    let count = builder.types()[result].width().bytes() / 4;
    let end = builder.with_word(Op::Add, start, 3);
    let [below, above] = [start, end].map(|address| builder.with_word(Op::And, address, -4));
    let bits = builder.with_word(Op::Shl, start, 3);
    let shift = builder.with_word(Op::And, bits, 31);
    let mut load = |base: Operand, word: u32| {
        builder.load(Op::Load.w32(), Type::I32, (base, offset.wrapping_add(4 * word)), access)
    };
    let mut words: Vec<Operand> = (0..count).map(|word| load(below, word)).collect();
    // If the address is aligned after all, this reads the last word again, and not the one past it.
    words.push(load(above, count - 1));
    let first = funnel_shift(builder, [words[0], words[1]], shift, target);
    if count == 1 {
        builder.define(result, first);
    } else {
        let mut halves = [first, funnel_shift(builder, [words[1], words[2]], shift, target)];
        target.byte_order().arrange(&mut halves);
        builder.define_pair(result, halves);
    }
}

/// The word that starts `shift` bits, fewer than 32, into two that follow each other in memory.
fn funnel_shift(builder: &mut IrBuilder, mut words: [Operand; 2], shift: Operand, target: &Target) -> Operand {
    let (towards_start, towards_end, first_half) = match target.byte_order() {
        ByteOrder::Little => (Op::ShrU, Op::Shl, Op::Low),
        ByteOrder::Big => (Op::Shl, Op::ShrU, Op::High),
    };
    if target.abilities.has_pairs() && target.supports(towards_start.w64()) {
        target.byte_order().arrange(&mut words);
        let pair = builder.apply(Op::Pair.w64(), &words);
        let shifted = builder.apply(towards_start.w64(), &[pair, shift]);
        return builder.apply(first_half.w64(), &[shifted]);
    }
    let from_first = builder.op(towards_start, words[0], shift);
    // Two shifts, since one by 32 would shift by nothing.
    let nudged = builder.with_word(towards_end, words[1], 1);
    let rest = builder.with_word(Op::Xor, shift, 31);
    let from_second = builder.op(towards_end, nudged, rest);
    builder.op(Op::Or, from_first, from_second)
}

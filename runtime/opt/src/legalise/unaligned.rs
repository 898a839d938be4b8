//! Loads a misaligned word from the two aligned words that hold its bytes.
//!
//! Each of those has a byte that the program reads, so neither can fault. Neighbours share their bases and the shift.

use crate::Target;
use crate::builder::{Builder, rewrite};
use index_vec::{IndexVec, index_vec};
use mdl_core::Op;
use mdl_ir::{Access, Function, Inst, Operand, Type, Value};

pub(crate) fn load_by_words(function: &mut Function, target: &Target) -> bool {
    let is_misaligned = |inst: &Inst| {
        inst.is(Op::Load) && inst.access.as_ref().is_some_and(|access| access.align == 1 && !access.volatile)
    };
    let insts = || function.blocks.iter().flat_map(|block| &block.insts);
    if target.machine.memory.unaligned || !insts().any(is_misaligned) {
        return false;
    }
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
        expand(builder, inst, (start, offset & !3), target);
        true
    })
}

fn expand(builder: &mut Builder, inst: &Inst, (start, offset): (Operand, u32), target: &Target) {
    let access = Access { align: 4, ..inst.access.as_deref().copied().unwrap_or_default() };
    let count = builder.types()[inst.results[0]].width().bytes() / 4;
    let end = builder.with_word(Op::Add, start, 3);
    let [below, above] = [start, end].map(|address| builder.with_word(Op::And, address, -4));
    let bits = builder.with_word(Op::Shl, start, 3);
    let shift = builder.with_word(Op::And, bits, 31);
    let words: Vec<Operand> = (0..=count)
        .map(|index| {
            let place = if index < count { (below, 4 * index) } else { (above, 4 * (index - 1)) };
            builder.load(Op::Load.w32(), Type::I32, (place.0, offset.wrapping_add(place.1)), access)
        })
        .collect();
    let mut join = |index: usize| {
        if target.abilities.has_pairs() && target.supports(Op::ShrU.w64()) {
            let pair = builder.apply(Op::Pair.w64(), &words[index..index + 2]);
            let shifted = builder.apply(Op::ShrU.w64(), &[pair, shift]);
            return builder.apply(Op::Low.w64(), &[shifted]);
        }
        // Two shifts, since one by 32 would shift by nothing.
        let (low, doubled) =
            (builder.op(Op::ShrU, words[index], shift), builder.with_word(Op::Shl, words[index + 1], 1));
        let rest = builder.with_word(Op::Xor, shift, 31);
        let high = builder.op(Op::Shl, doubled, rest);
        builder.op(Op::Or, low, high)
    };
    match (join(0), (count == 2).then(|| join(1))) {
        (low, Some(high)) => builder.define_pair(inst.results[0], [low, high]),
        (word, None) => builder.define(inst.results[0], word),
    }
}

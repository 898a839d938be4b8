//! Splits 64-bit values into words.
//!
//! Each operation becomes one on the `Low` and `High` of its inputs, and a `Pair` of the results. Simplification
//! then cancels these, apart from where an integer meets a double that the machine holds whole.

use crate::Target;
use crate::builder::{Builder, rewrite};
use mdl_core::{Op, Width};
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::reverse_post_order;
use mdl_ir::{Function, Inst, Operand, Type};

/// The low word, then the high.
type Words = [Operand; 2];

const ZERO: Operand = Operand::Const(0);

pub(crate) fn split(function: &mut Function, target: &Target) -> bool {
    let expanded = !target.supports(Op::MulHighU.w32()) && expand_high_products(function, target);
    if function.values.iter().all(|ty| ty.width() == Width::W32) {
        return expanded;
    }
    let known = KnownBits::of(function, &reverse_post_order(function));
    rewrite(function, |builder, inst| split_inst(builder, inst, target, &known).is_some());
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
        let high = Wide { builder, target, uses_pairs: false }.high_product(inst.args[0], inst.args[1], signed);
        builder.define(inst.results[0], high);
        true
    })
}

/// A `Pair` lasts until its reader is legal, so a pass that makes parameters of values must call this too.
pub(crate) fn split_params(function: &mut Function, target: &Target) {
    let mut params = function.blocks.iter().skip(1).flat_map(|block| &block.params);
    if !params.any(|&param| target.splits(function.values[param])) {
        return;
    }
    for block in function.blocks.indices() {
        let mut builder = Builder::new(function, function.blocks[block].terminator().location);
        for index in 0..builder.function.blocks[block].edges.len() {
            let edge = builder.function.blocks[block].edges[index].clone();
            let mut args = smallvec::SmallVec::new();
            for (position, &arg) in edge.args.iter().enumerate() {
                match target.splits(builder.types()[builder.function.blocks[edge.to].params[position]]) {
                    true => args.extend(builder.halves(arg)),
                    false => args.push(arg),
                }
            }
            builder.function.blocks[block].edges[index].args = args;
        }
        builder.append_to(block);
    }
    for block in function.blocks.indices().skip(1) {
        let mut builder = Builder::new(function, function.blocks[block].terminator().location);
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

fn split_inst(builder: &mut Builder, inst: &Inst, target: &Target, known: &KnownBits) -> Option<()> {
    let opcode = inst.opcode().filter(|opcode| opcode.width == Width::W64 && opcode.op.is_pure())?;
    let (op, result) = (opcode.op, inst.results[0]);
    let stays = match op {
        Op::Select => !target.splits(builder.types()[result]),
        Op::FNeg | Op::FAbs => target.supports(opcode),
        Op::Copy | Op::Low | Op::High | Op::Pair | Op::DivS | Op::DivU | Op::RemS | Op::RemU => true,
        _ => op.takes_float() || op.gives_float(),
    };
    if stays {
        return None;
    }
    let [a, b, c] = [0, 1, 2].map(|index| match inst.args.get(index) {
        Some(&Operand::Const(bits)) => [bits & 0xffff_ffff, bits >> 32].map(Operand::Const),
        Some(&arg) if opcode.input_width(index) == Width::W64 => builder.halves(arg),
        arg => [arg.copied().unwrap_or(ZERO), ZERO],
    });
    let is_narrow = |&arg: &Operand| known.get(arg, Width::W64).possible >> 32 == 0;
    let mut wide =
        Wide { builder, target, uses_pairs: target.abilities.has_pairs() && !inst.args.iter().all(is_narrow) };
    wide.uses_pairs |= target.abilities.has_pairs() && !op.is_comparison();
    let words = match op {
        Op::Mul if inst.args.iter().all(|&arg| known.get(arg, Width::W64).signed_width <= 32) => {
            [wide.op(Op::Mul, a[0], b[0]), wide.high_product(a[0], b[0], true)]
        }
        Op::Select => wide.select(a[0], b, c),
        _ => wide.compute(op, a, b),
    };
    match opcode.result_width() {
        Width::W32 => builder.define(result, words[0]),
        Width::W64 => builder.define_pair(result, words),
    }
    Some(())
}

struct Wide<'a, 'b> {
    builder: &'a mut Builder<'b>,
    target: &'a Target<'a>,
    /// Operations on register pairs are used where they beat those on words.
    uses_pairs: bool,
}

impl Wide<'_, '_> {
    fn op(&mut self, op: Op, a: Operand, b: Operand) -> Operand {
        self.builder.op(op, a, b)
    }

    fn with(&mut self, op: Op, a: Operand, word: i32) -> Operand {
        self.builder.with_word(op, a, word)
    }

    fn select(&mut self, test: Operand, yes: Words, no: Words) -> Words {
        [0, 1].map(|half| self.builder.select(test, yes[half], no[half]))
    }

    /// A 32-bit input or result is the low word.
    fn compute(&mut self, op: Op, a: Words, b: Words) -> Words {
        match op {
            Op::Add | Op::Sub | Op::Eq | Op::Ne | Op::LtS | Op::LeS | Op::LtU | Op::LeU
                if self.has_pair_form(op) && !(op.is_comparison() && b == [ZERO; 2]) =>
            {
                self.on_pairs(op, a, b)
            }
            Op::And | Op::Or | Op::Xor => [0, 1].map(|half| self.op(op, a[half], b[half])),
            Op::Add | Op::Sub => {
                let [low, high] = [0, 1].map(|half| self.op(op, a[half], b[half]));
                let carry = if op == Op::Add { self.op(Op::LtU, low, b[0]) } else { self.op(Op::LtU, a[0], b[0]) };
                [low, self.op(op, high, carry)]
            }
            Op::Mul => {
                let [first, second] = [0, 1].map(|half| self.op(Op::Mul, a[half], b[1 - half]));
                let (cross, [low, high]) = (self.op(Op::Add, first, second), self.product(a[0], b[0]));
                [low, self.op(Op::Add, high, cross)]
            }
            Op::MulHighU | Op::MulHighS => self.upper_product(a, b, op == Op::MulHighS),
            Op::Shl | Op::ShrU | Op::ShrS => self.shift(op, a, b[0]),
            Op::Rotl => {
                let back = b[0]
                    .constant()
                    .map_or_else(|| self.op(Op::Sub, ZERO, b[0]), |by| Operand::Const(by.wrapping_neg() % 64));
                let (left, right) = (self.shift(Op::Shl, a, b[0]), self.shift(Op::ShrU, a, back));
                self.compute(Op::Or, left, right)
            }
            Op::Eq | Op::Ne => {
                let [low, high] = self.compute(Op::Xor, a, b);
                let different = self.op(Op::Or, low, high);
                [self.op(op, different, ZERO), ZERO]
            }
            Op::LtS if b == [ZERO; 2] => [self.op(op, a[1], ZERO), ZERO],
            Op::LtS | Op::LeS | Op::LtU | Op::LeU => {
                let low = self.op(if matches!(op, Op::LtS | Op::LtU) { Op::LtU } else { Op::LeU }, a[0], b[0]);
                let high = self.op(if matches!(op, Op::LtS | Op::LeS) { Op::LtS } else { Op::LtU }, a[1], b[1]);
                let tie = self.op(Op::Eq, a[1], b[1]);
                let by_low = self.op(Op::And, tie, low);
                [self.op(Op::Or, high, by_low), ZERO]
            }
            Op::MinS | Op::MinU | Op::MaxS | Op::MaxU => {
                let [less, _] = self.compute(if matches!(op, Op::MinS | Op::MaxS) { Op::LtS } else { Op::LtU }, a, b);
                if matches!(op, Op::MinS | Op::MinU) { self.select(less, a, b) } else { self.select(less, b, a) }
            }
            Op::Abs => {
                let sign = [self.with(Op::ShrS, a[1], 31); 2];
                let flipped = self.compute(Op::Xor, a, sign);
                self.compute(Op::Sub, flipped, sign)
            }
            Op::Clz | Op::Ctz => {
                let [first, second] = if op == Op::Clz { [a[1], a[0]] } else { a };
                let in_first = self.op(Op::Ne, first, ZERO);
                let [word, skipped] = self.select(in_first, [first, ZERO], [second, Operand::word(32)]);
                let count = self.builder.apply(op.w32(), &[word]);
                [self.op(Op::Add, count, skipped), ZERO]
            }
            Op::Popcount => {
                let [low, high] = a.map(|word| self.builder.apply(op.w32(), &[word]));
                [self.op(Op::Add, low, high), ZERO]
            }
            Op::Bswap => [a[1], a[0]].map(|word| self.builder.apply(op.w32(), &[word])),
            Op::Sext => [a[0], self.with(Op::ShrS, a[0], 31)],
            Op::FNeg => [a[0], self.with(Op::Xor, a[1], i32::MIN)],
            Op::FAbs => [a[0], self.with(Op::And, a[1], i32::MAX)],
            Op::Zext => a,
            _ => unreachable!("`{}` has no 64-bit form to split", op.name()),
        }
    }

    fn has_pair_form(&self, op: Op) -> bool {
        self.uses_pairs && self.target.supports(op.w64())
    }

    fn on_pairs(&mut self, op: Op, a: Words, b: Words) -> Words {
        let opcode = op.w64();
        let inputs = [(0, a), (1, b)].map(|(index, words)| match opcode.input_width(index) {
            Width::W32 => words[0],
            Width::W64 => self.builder.apply(Op::Pair.w64(), &words),
        });
        let result = self.builder.apply(opcode, &inputs);
        if op.is_comparison() { [result, ZERO] } else { self.builder.halves(result) }
    }

    fn shift(&mut self, op: Op, [low, high]: Words, amount: Operand) -> Words {
        if self.has_pair_form(op) && amount.constant().is_none_or(|by| by & 32 == 0) {
            return self.on_pairs(op, [low, high], [amount, ZERO]);
        }
        let crosses = self.with(Op::And, amount, 32);
        let crosses = self.op(Op::Ne, crosses, ZERO);
        let (from, into, along, back) = match op {
            Op::Shl => (low, high, Op::Shl, Op::ShrU),
            _ => (high, low, Op::ShrU, Op::Shl),
        };
        // Two shifts, since one by 32 would shift by nothing.
        let (once, complement) = (self.with(back, from, 1), self.with(Op::Xor, amount, 31));
        let (carried, kept) = (self.op(back, once, complement), self.op(along, into, amount));
        let (joined, shifted) = (self.op(Op::Or, kept, carried), self.op(op, from, amount));
        let fill = if op == Op::ShrS { self.with(Op::ShrS, high, 31) } else { ZERO };
        match op {
            Op::Shl => self.select(crosses, [fill, shifted], [shifted, joined]),
            _ => self.select(crosses, [shifted, fill], [joined, shifted]),
        }
    }

    fn product(&mut self, a: Operand, b: Operand) -> Words {
        if self.uses_pairs && self.target.abilities.multiplies_into_pairs() {
            let factors = [a, b].map(|word| self.builder.apply(Op::Zext.w64(), &[word]));
            let whole = self.builder.apply(Op::Mul.w64(), &factors);
            return self.builder.halves(whole);
        }
        [self.op(Op::Mul, a, b), self.high_product(a, b, false)]
    }

    fn high_product(&mut self, a: Operand, b: Operand, signed: bool) -> Operand {
        let op = if signed { Op::MulHighS } else { Op::MulHighU };
        if self.target.supports(op.w32()) {
            return self.op(op, a, b);
        }
        // With no multiplier at all, only `Mul` has a support routine.
        let down = if signed { Op::ShrS } else { Op::ShrU };
        let [a, b] = [a, b].map(|word| [self.with(Op::And, word, 0xffff), self.with(down, word, 16)]);
        let lowest = self.op(Op::Mul, a[0], b[0]);
        let carry = self.with(Op::ShrU, lowest, 16);
        let middle = self.multiply_add(a[1], b[0], carry);
        let (kept, carry) = (self.with(Op::And, middle, 0xffff), self.with(down, middle, 16));
        let other = self.multiply_add(a[0], b[1], kept);
        let (high, carry) = (self.multiply_add(a[1], b[1], carry), self.with(down, other, 16));
        self.op(Op::Add, high, carry)
    }

    fn multiply_add(&mut self, a: Operand, b: Operand, addend: Operand) -> Operand {
        let product = self.op(Op::Mul, a, b);
        self.op(Op::Add, product, addend)
    }

    /// The upper 64 bits of a 128-bit product.
    fn upper_product(&mut self, a: Words, b: Words, signed: bool) -> Words {
        let lowest = self.high_product(a[0], b[0], false);
        let [first, second, top] = [(1, 0), (0, 1), (1, 1)].map(|(i, j)| self.product(a[i], b[j]));
        let middle = self.compute(Op::Add, first, [lowest, ZERO]);
        let other = self.compute(Op::Add, second, [middle[0], ZERO]);
        let mut sum =
            [middle[1], other[1]].into_iter().fold(top, |sum, carry| self.compute(Op::Add, sum, [carry, ZERO]));
        for (factor, other) in [(a, b), (b, a)].into_iter().filter(|_| signed) {
            let sign = [self.with(Op::ShrS, factor[1], 31); 2];
            let excess = self.compute(Op::And, other, sign);
            sum = self.compute(Op::Sub, sum, excess);
        }
        sum
    }
}

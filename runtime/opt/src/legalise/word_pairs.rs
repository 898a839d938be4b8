//! 64-bit arithmetic, written with 32-bit operations on the low and the high word.
//!
//! Where the machine has an operation on register pairs that beats those on words, the words are joined for it.

use crate::Target;
use crate::builder::IrBuilder;
use mdl_core::{Op, Width};
use mdl_ir::Operand;

/// The low word, then the high.
type WordPair = [Operand; 2];

pub(super) const ZERO: Operand = Operand::Const(0);

pub(super) struct PairArithmetic<'a, 'b> {
    pub builder: &'a mut IrBuilder<'b>,
    pub target: &'a Target<'a>,
    /// Operations on register pairs are used where they beat those on words.
    pub uses_pairs: bool,
}

impl PairArithmetic<'_, '_> {
    pub fn op(&mut self, op: Op, a: Operand, b: Operand) -> Operand {
        self.builder.op(op, a, b)
    }

    fn with(&mut self, op: Op, a: Operand, word: i32) -> Operand {
        self.builder.with_word(op, a, word)
    }

    pub fn select(&mut self, test: Operand, yes: WordPair, no: WordPair) -> WordPair {
        [0, 1].map(|half| self.builder.select(test, yes[half], no[half]))
    }

    /// A 32-bit input or result is the low word.
    pub fn compute(&mut self, op: Op, a: WordPair, b: WordPair) -> WordPair {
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
                let cross = self.op(Op::Add, first, second);
                let [low, high] = self.product(a[0], b[0]);
                [low, self.op(Op::Add, high, cross)]
            }
            Op::MulHighU | Op::MulHighS => self.upper_product(a, b, op == Op::MulHighS),
            Op::Shl | Op::ShrU | Op::ShrS => self.shift(op, a, b[0]),
            Op::Rotl => {
                let back = match b[0] {
                    Operand::Const(by) => Operand::Const(by.wrapping_neg() % 64),
                    by => self.op(Op::Sub, ZERO, by),
                };
                let left = self.shift(Op::Shl, a, b[0]);
                let right = self.shift(Op::ShrU, a, back);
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

    fn on_pairs(&mut self, op: Op, a: WordPair, b: WordPair) -> WordPair {
        let opcode = op.w64();
        let inputs = [(0, a), (1, b)].map(|(index, words)| match opcode.input_width(index) {
            Width::W32 => words[0],
            _ => self.builder.apply(Op::Pair.w64(), &words),
        });
        let result = self.builder.apply(opcode, &inputs);
        if op.is_comparison() { [result, ZERO] } else { self.builder.halves(result) }
    }

    /// Computes the result for an amount below 32, and moves it by a word if bit 5 of the amount is set.
    fn shift(&mut self, op: Op, [low, high]: WordPair, amount: Operand) -> WordPair {
        if self.has_pair_form(op) && amount.constant().is_none_or(|by| by & 32 == 0) {
            return self.on_pairs(op, [low, high], [amount, ZERO]);
        }
        let whole_word = self.with(Op::And, amount, 32);
        let crosses = self.op(Op::Ne, whole_word, ZERO);
        // Bits leave the word `from`, and enter the word `into`.
        let [from, into] = if op == Op::Shl { [low, high] } else { [high, low] };
        let [along, back] = if op == Op::Shl { [Op::Shl, Op::ShrU] } else { [Op::ShrU, Op::Shl] };
        // Two shifts, since one by 32 would shift by nothing.
        let once = self.with(back, from, 1);
        let complement = self.with(Op::Xor, amount, 31);
        let carried = self.op(back, once, complement);
        let kept = self.op(along, into, amount);
        let joined = self.op(Op::Or, kept, carried);
        let shifted = self.op(op, from, amount);
        let fill = if op == Op::ShrS { self.with(Op::ShrS, high, 31) } else { ZERO };
        match op {
            Op::Shl => self.select(crosses, [fill, shifted], [shifted, joined]),
            _ => self.select(crosses, [shifted, fill], [joined, shifted]),
        }
    }

    /// The unsigned 64-bit product of two words.
    fn product(&mut self, a: Operand, b: Operand) -> WordPair {
        if self.uses_pairs && self.target.abilities.multiplies_into_pairs() {
            return self.product_in_pair(a, b, Op::Zext);
        }
        [self.op(Op::Mul, a, b), self.high_product(a, b, false)]
    }

    pub fn signed_product(&mut self, a: Operand, b: Operand) -> WordPair {
        if self.uses_pairs && self.target.abilities.multiplies_signed_into_pairs() {
            return self.product_in_pair(a, b, Op::Sext);
        }
        [self.op(Op::Mul, a, b), self.high_product(a, b, true)]
    }

    fn product_in_pair(&mut self, a: Operand, b: Operand, extension: Op) -> WordPair {
        let factors = [a, b].map(|word| self.builder.apply(extension.w64(), &[word]));
        let whole = self.builder.apply(Op::Mul.w64(), &factors);
        self.builder.halves(whole)
    }

    pub fn high_product(&mut self, a: Operand, b: Operand, signed: bool) -> Operand {
        let op = if signed { Op::MulHighS } else { Op::MulHighU };
        if self.target.supports(op.w32()) {
            return self.op(op, a, b);
        }
        // Long multiplication on half words. With no multiplier at all, only `Mul` has a support routine.
        let down = if signed { Op::ShrS } else { Op::ShrU };
        let [a, b] = [a, b].map(|word| [self.with(Op::And, word, 0xffff), self.with(down, word, 16)]);
        let lowest = self.op(Op::Mul, a[0], b[0]);
        let carry = self.with(Op::ShrU, lowest, 16);
        let middle = self.multiply_add(a[1], b[0], carry);
        let middle_low = self.with(Op::And, middle, 0xffff);
        let middle_carry = self.with(down, middle, 16);
        let other_middle = self.multiply_add(a[0], b[1], middle_low);
        let high = self.multiply_add(a[1], b[1], middle_carry);
        let other_carry = self.with(down, other_middle, 16);
        self.op(Op::Add, high, other_carry)
    }

    fn multiply_add(&mut self, a: Operand, b: Operand, addend: Operand) -> Operand {
        let product = self.op(Op::Mul, a, b);
        self.op(Op::Add, product, addend)
    }

    /// The upper 64 bits of a 128-bit product.
    fn upper_product(&mut self, a: WordPair, b: WordPair, signed: bool) -> WordPair {
        let lowest = self.high_product(a[0], b[0], false);
        let [first, second, top] = [(1, 0), (0, 1), (1, 1)].map(|(i, j)| self.product(a[i], b[j]));
        let middle = self.compute(Op::Add, first, [lowest, ZERO]);
        let other = self.compute(Op::Add, second, [middle[0], ZERO]);
        let mut sum = self.compute(Op::Add, top, [middle[1], ZERO]);
        sum = self.compute(Op::Add, sum, [other[1], ZERO]);
        if !signed {
            return sum;
        }
        // Read as unsigned, a negative factor is 2^64 too large, which adds the other factor to the upper half.
        for (factor, other) in [(a, b), (b, a)] {
            let sign = [self.with(Op::ShrS, factor[1], 31); 2];
            let excess = self.compute(Op::And, other, sign);
            sum = self.compute(Op::Sub, sum, excess);
        }
        sum
    }
}

//! The integer intrinsics, at any width: counts, permutations, overflow and saturation.

use super::builder::{Builder, ONE, ZERO};
use super::integer::Int;
use mdl_core::Op;
use mdl_ir::{Operand, Type};

impl Builder {
    /// The 64-bit product of two words, as polynomials over GF(2).
    pub fn carryless_product(&mut self, a: Operand, b: Operand) -> Operand {
        let (a, b) = if a.constant().is_some() { (b, a) } else { (a, b) };
        let mut halves = [ZERO; 2];
        for bit in (0..32).filter(|bit| b.constant().is_none_or(|known| known >> bit & 1 == 1)) {
            let term = if b.constant().is_some() {
                a
            } else {
                let raised = self.word(Op::Shl, &[b, Operand::Const(31 - bit)]);
                let mask = self.word(Op::ShrS, &[raised, Operand::Const(31)]);
                self.word(Op::And, &[a, mask])
            };
            for (half, (op, by)) in halves.iter_mut().zip([(Op::Shl, bit), (Op::ShrU, 32 - bit)]) {
                if by < 32 {
                    let shifted = self.word(op, &[term, Operand::Const(by)]);
                    *half = self.word(Op::Xor, &[*half, shifted]);
                }
            }
        }
        self.op(Op::Pair.w64(), &halves)
    }

    /// `Clz`, `Ctz` or `Popcount`, as a word.
    pub fn count_bits(&mut self, op: Op, int: &Int) -> Operand {
        let (width, spare) = (int.width(), u64::from(int.spare_bits()));
        let mut limbs = int.limbs.clone();
        if op == Op::Ctz {
            if spare > 0 {
                // A bit just above the integer stops the count there.
                let stop = Operand::Const(1 << (u64::from(width.bits()) - spare));
                limbs[int.limbs.len() - 1] = self.op(Op::Or.at(width), &[int.top(), stop]);
            }
            limbs.reverse();
        }
        let mut total = self.op(op.at(width), &[limbs[0]]);
        for &limb in &limbs[1..] {
            let here = self.op(op.at(width), &[limb]);
            if op != Op::Popcount {
                let empty = self.op(Op::Eq.at(width), &[limb, ZERO]);
                total = self.choose(Type::I32, empty, total, ZERO);
            }
            total = self.word(Op::Add, &[here, total]);
        }
        if op == Op::Clz { self.word(Op::Sub, &[total, Operand::Const(spare)]) } else { total }
    }

    /// Reverses the bytes, and if `each_bit`, the bits within them too.
    pub fn reverse(&mut self, int: &Int, each_bit: bool) -> Int {
        let width = int.width();
        let swaps: &[(u64, u64)] =
            if each_bit { &[(4, u64::MAX / 17), (2, u64::MAX / 5), (1, u64::MAX / 3)] } else { &[] };
        let reverse_limb = |&limb: &Operand| {
            let bytes = self.op(Op::Bswap.at(width), &[limb]);
            swaps.iter().fold(bytes, |limb, &(distance, mask)| {
                let (distance, mask) = (Operand::Const(distance), Operand::Const(mask & width.mask()));
                let lower = self.op(Op::And.at(width), &[limb, mask]);
                let raised = self.op(Op::Shl.at(width), &[lower, distance]);
                let upper = self.op(Op::ShrU.at(width), &[limb, distance]);
                let lowered = self.op(Op::And.at(width), &[upper, mask]);
                self.op(Op::Or.at(width), &[raised, lowered])
            })
        };
        let whole =
            Int { bits: int.bits + int.spare_bits(), limbs: int.limbs.iter().rev().map(reverse_limb).collect() };
        Int { bits: int.bits, ..self.shift_by(Op::ShrU, &whole, int.spare_bits()) }
    }

    /// Shifts `high` and `low` as one number, and gives the half that bits move into.
    pub fn funnel_shift(&mut self, left: bool, high: &Int, low: &Int, amount: &Int) -> Int {
        let bits = high.bits;
        if high == low && matches!(bits, 32 | 64) {
            let mut amount = self.low_word(amount);
            if !left {
                amount = self.word(Op::Sub, &[Operand::Const(bits.into()), amount]);
            }
            return Int::narrow(bits, self.op(Op::Rotl.at(high.width()), &[high.top(), amount]));
        }
        let last = Operand::Const((bits - 1).into());
        let amount = if bits.is_power_of_two() {
            let amount = self.low_word(amount);
            self.word(Op::And, &[amount, last])
        } else {
            let amount = self.arithmetic(Op::RemU, amount, &Int::constant(bits, bits.into()));
            self.low_word(&amount)
        };
        let ((forward, kept), (back, other)) =
            if left { ((Op::Shl, high), (Op::ShrU, low)) } else { ((Op::ShrU, low), (Op::Shl, high)) };
        let kept = self.shift(forward, kept, amount);
        let arriving = match amount {
            ZERO => return kept,
            Operand::Const(amount) => self.shift_by(back, other, bits - amount as u32),
            // In two steps, as a shift by the whole width is not defined.
            _ => {
                let (started, rest) = (self.shift(back, other, ONE), self.word(Op::Sub, &[last, amount]));
                self.shift(back, &started, rest)
            }
        };
        self.arithmetic(Op::Or, &kept, &arriving)
    }

    /// The wrapped result of `Add`, `Sub` or `Mul`, and whether it overflowed.
    pub fn overflowing(&mut self, op: Op, signed: bool, a: &Int, b: &Int) -> (Int, Operand) {
        let result = self.arithmetic(op, a, b);
        let overflowed = match (op, signed) {
            (Op::Add, false) => self.compare(Op::LtU, &result, a),
            (Op::Sub, false) => self.compare(Op::LtU, a, b),
            (Op::Add | Op::Sub, true) => {
                let fell =
                    if op == Op::Add { self.compare(Op::LtS, &result, a) } else { self.compare(Op::LtS, a, &result) };
                let should_fall = self.is_negative(b);
                self.word(Op::Xor, &[fell, should_fall])
            }
            _ if a.bits == 32 => {
                let high = self.word(if signed { Op::MulHighS } else { Op::MulHighU }, &[a.top(), b.top()]);
                let expected = if signed { self.shift_by(Op::ShrS, &result, 31).top() } else { ZERO };
                self.word(Op::Ne, &[high, expected])
            }
            _ => {
                let [a, b, result] = [a, b, &result].map(|int| self.resize(int, 2 * int.bits, signed));
                let exact = self.arithmetic(Op::Mul, &a, &b);
                self.compare(Op::Ne, &exact, &result)
            }
        };
        (result, overflowed)
    }

    /// `Add`, `Sub` or `Shl`, clamped to the type's range.
    pub fn saturating(&mut self, op: Op, signed: bool, a: &Int, b: &Int) -> Int {
        let bits = a.bits;
        if (op, signed) == (Op::Sub, false) {
            let larger = self.arithmetic(Op::MaxU, a, b);
            return self.arithmetic(Op::Sub, &larger, b);
        }
        if op != Op::Shl && bits < 32 {
            // The exact result fits in a word, and a clamp is what a saturating operation's semantics look like.
            let [a, b] = [a, b].map(|int| self.resize(int, 32, signed).top());
            let largest = (u32::MAX >> (32 - bits) >> u32::from(signed)) as i32;
            let exact = self.word(op, &[a, b]);
            let capped = self.word(if signed { Op::MinS } else { Op::MinU }, &[exact, Operand::word(largest)]);
            let clamped = if signed { self.word(Op::MaxS, &[capped, Operand::word(!largest)]) } else { capped };
            return self.widen_word(clamped, bits);
        }
        if op != Op::Shl && bits == 32 {
            let clamping = match (op, signed) {
                (Op::Add, true) => Op::AddSatS,
                (Op::Add, false) => Op::AddSatU,
                _ => Op::SubSatS,
            };
            let clamped = self.word(clamping, &[a.top(), b.top()]);
            return self.widen_word(clamped, bits);
        }
        let (result, overflowed) = if op == Op::Shl {
            let result = self.arithmetic(op, a, b);
            let restored = self.arithmetic(if signed { Op::ShrS } else { Op::ShrU }, &result, b);
            (result, self.compare(Op::Ne, &restored, a))
        } else {
            self.overflowing(op, signed, a, b)
        };
        let limit = if signed {
            // A signed result can overflow only on the side that `a` is on.
            let (negative, largest) = (self.is_negative(a), self.largest_signed(bits));
            self.select(negative, &Int::sign_bit(bits), &largest)
        } else {
            Int::constant(bits, -1)
        };
        self.select(overflowed, &limit, &result)
    }

    pub fn largest_signed(&mut self, bits: u32) -> Int {
        self.arithmetic(Op::Xor, &Int::sign_bit(bits), &Int::constant(bits, -1))
    }

    /// -1, 0 or 1, in `bits` bits.
    pub fn three_way(&mut self, less: Op, a: &Int, b: &Int, bits: u32) -> Int {
        let outcomes = [self.compare(less, b, a), self.compare(less, a, b)];
        let difference = self.word(Op::Sub, &outcomes);
        self.resize(&Int::narrow(32, difference), bits, true)
    }
}

//! Arithmetic on integers of several limbs.

use super::builder::{Builder, ONE, Parts, ZERO};
use super::integer::Int;
use mdl_core::Op;
use mdl_ir::{Edge, Kind, Operand, Type};

impl Builder {
    pub(super) fn wide_arithmetic(&mut self, op: Op, a: &Int, b: &Int) -> Int {
        match op {
            Op::Add | Op::Sub => self.wide_sum(op, a, b),
            Op::Mul => self.wide_product(a, b),
            Op::DivU => self.wide_division(a, b).0,
            Op::RemU => self.wide_division(a, b).1,
            Op::DivS | Op::RemS => {
                let (a_negative, b_negative) = (self.is_negative(a), self.is_negative(b));
                let (a, b) = (self.negate_if(a_negative, a), self.negate_if(b_negative, b));
                let (quotient, remainder) = self.wide_division(&a, &b);
                if op == Op::RemS {
                    return self.negate_if(a_negative, &remainder);
                }
                let signs_differ = self.word(Op::Xor, &[a_negative, b_negative]);
                self.negate_if(signs_differ, &quotient)
            }
            _ => {
                let less = self.compare(if matches!(op, Op::MinS | Op::MaxS) { Op::LtS } else { Op::LtU }, a, b);
                if matches!(op, Op::MinS | Op::MinU) { self.select(less, a, b) } else { self.select(less, b, a) }
            }
        }
    }

    fn wide_sum(&mut self, op: Op, a: &Int, b: &Int) -> Int {
        let (mut limbs, mut carry) = (Parts::new(), ZERO);
        for (&x, &y) in a.limbs.iter().zip(&b.limbs) {
            let carry_in = self.op(Op::Zext.w64(), &[carry]);
            let partial = self.op(op.w64(), &[x, y]);
            let total = self.op(op.w64(), &[partial, carry_in]);
            limbs.push(total);
            if limbs.len() < a.limbs.len() {
                let tests =
                    if op == Op::Add { [[partial, x], [total, partial]] } else { [[x, y], [partial, carry_in]] };
                let first = self.op(Op::LtU.w64(), &tests[0]);
                let second = if carry == ZERO { ZERO } else { self.op(Op::LtU.w64(), &tests[1]) };
                carry = self.word(Op::Or, &[first, second]);
            }
        }
        self.masked(a.bits, limbs)
    }

    /// Long multiplication in 32-bit digits, so that a product and two carries fit in a limb.
    fn wide_product(&mut self, a: &Int, b: &Int) -> Int {
        let count = a.bits.div_ceil(32) as usize;
        let [a_digits, b_digits] = [a, b].map(|int| {
            let digit = |index: usize| {
                let half = self.op([Op::Low, Op::High][index % 2].w64(), &[int.limbs[index / 2]]);
                self.op(Op::Zext.w64(), &[half])
            };
            (0..count).map(digit).collect::<Vec<_>>()
        });
        let mut digits = vec![ZERO; 2 * a.limbs.len()];
        for (i, &x) in a_digits.iter().enumerate().filter(|&(_, &x)| x != ZERO) {
            let mut carry = ZERO;
            for (j, &y) in b_digits[..count - i].iter().enumerate() {
                let mut sum = if y == ZERO { ZERO } else { self.op(Op::Mul.w64(), &[x, y]) };
                for word in [digits[i + j], carry] {
                    let addend = self.op(Op::Zext.w64(), &[word]);
                    sum = self.op(Op::Add.w64(), &[sum, addend]);
                }
                (digits[i + j], carry) = (self.op(Op::Low.w64(), &[sum]), self.op(Op::High.w64(), &[sum]));
            }
        }
        let limbs = digits.chunks(2).map(|halves| self.op(Op::Pair.w64(), halves)).collect();
        self.masked(a.bits, limbs)
    }

    /// The quotient and the remainder, from a loop that finds one bit each time round.
    fn wide_division(&mut self, dividend: &Int, divisor: &Int) -> (Int, Int) {
        let bits = dividend.bits;
        let (step, done) = (self.function.add_block(), self.function.add_block());
        let edge = |quotient: &Int, remainder: &Int, left: Operand| {
            Edge::new(step, &[&quotient.limbs[..], &remainder.limbs[..], &[left]].concat())
        };
        self.end_block(Kind::Jump, &[], vec![edge(dividend, &Int::constant(bits, 0), Operand::Const(bits.into()))]);

        self.block = step;
        let [quotient, remainder] = [(); 2]
            .map(|()| Int { bits, limbs: dividend.limbs.iter().map(|_| self.add_param(step, Type::I64)).collect() });
        let left = self.add_param(step, Type::I32);
        // The dividend's bits leave `quotient` at the top as the quotient's enter at the bottom. The remainder has
        // no more bits than have left, so doubling it cannot overflow.
        let next_bit = self.is_negative(&quotient);
        let raised = self.shift_in(&remainder, next_bit);
        let fits = self.compare(Op::LeU, divisor, &raised);
        let reduced = self.wide_sum(Op::Sub, &raised, divisor);
        let remainder = self.select(fits, &reduced, &raised);
        let quotient = self.shift_in(&quotient, fits);
        let left = self.word(Op::Sub, &[left, ONE]);
        self.end_block(Kind::Branch, &[left], vec![edge(&quotient, &remainder, left), Edge::new(done, &[])]);

        self.block = done;
        (quotient, remainder)
    }

    fn shift_in(&mut self, int: &Int, bit: Operand) -> Int {
        let (doubled, bit) = (self.shift_by(Op::Shl, int, 1), self.widen_word(bit, int.bits));
        self.arithmetic(Op::Or, &doubled, &bit)
    }

    /// Moves whole limbs by each bit of the amount above the sixth, then bits within limbs.
    pub(super) fn wide_shift(&mut self, op: Op, limbs: &[Operand], amount: Operand) -> Parts {
        let top = limbs[limbs.len() - 1];
        let fill = if op == Op::ShrS { self.op(Op::ShrS.w64(), &[top, Operand::Const(63)]) } else { ZERO };
        // In this order, bits move towards the first limb.
        let mut limbs: Parts = if op == Op::Shl { limbs.iter().rev().copied().collect() } else { limbs.into() };
        let count = limbs.len();
        for distance in (0..).map(|power| 1 << power).take_while(|&distance| distance < count) {
            let moves = self.word(Op::And, &[amount, Operand::Const(64 * distance as u64)]);
            for index in 0..count {
                let arriving = limbs.get(index + distance).copied().unwrap_or(fill);
                limbs[index] = self.choose(Type::I64, moves, arriving, limbs[index]);
            }
        }
        let (forward, back) = if op == Op::Shl { (Op::Shl, Op::ShrU) } else { (Op::ShrU, Op::Shl) };
        let within = self.word(Op::And, &[amount, Operand::Const(63)]);
        for index in 0..count - 1 {
            let kept = self.op(forward.w64(), &[limbs[index], within]);
            let arriving = match within {
                ZERO => ZERO,
                Operand::Const(within) => self.op(back.w64(), &[limbs[index + 1], Operand::Const(64 - within)]),
                // In two steps, as a shift by 64 would do nothing.
                _ => {
                    let rest = self.word(Op::Xor, &[within, Operand::Const(63)]);
                    let started = self.op(back.w64(), &[limbs[index + 1], ONE]);
                    self.op(back.w64(), &[started, rest])
                }
            };
            limbs[index] = self.op(Op::Or.w64(), &[kept, arriving]);
        }
        limbs[count - 1] = self.op(op.w64(), &[limbs[count - 1], within]);
        if op == Op::Shl {
            limbs.reverse();
        }
        limbs
    }

    /// For a signed comparison, the top limbs are already sign-extended.
    pub(super) fn wide_compare(&mut self, op: Op, a: &Int, b: &Int) -> Operand {
        let (lowest, top) = match op {
            Op::LtS => (Op::LtU, op),
            Op::LeS => (Op::LeU, op),
            _ => (op, op),
        };
        let mut result = self.op(lowest.w64(), &[a.limbs[0], b.limbs[0]]);
        for index in 1..a.limbs.len() {
            let pair = [a.limbs[index], b.limbs[index]];
            let here = self.op(if index == a.limbs.len() - 1 { top } else { lowest }.w64(), &pair);
            result = match op {
                Op::Eq => self.word(Op::And, &[result, here]),
                Op::Ne => self.word(Op::Or, &[result, here]),
                _ => {
                    let tied = self.op(Op::Eq.w64(), &pair);
                    self.choose(Type::I32, tied, result, here)
                }
            };
        }
        result
    }
}

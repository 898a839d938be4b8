//! Integer arithmetic at any width, on primitives of 32 and 64 bits.

use super::builder::{Builder, Parts, ZERO};
use crate::llvm::types::Scalar;
use mdl_core::{Op, Width};
use mdl_ir::{Operand, Type};
use smallvec::smallvec;

/// One word up to 32 bits, else 64-bit limbs from the least significant. The unused bits are zero.
#[derive(Clone, PartialEq)]
pub struct Int {
    pub bits: u32,
    pub limbs: Parts,
}

impl Int {
    pub fn narrow(bits: u32, value: Operand) -> Int {
        Int { bits, limbs: smallvec![value] }
    }

    /// `value`, truncated or sign-extended to `bits`.
    pub fn constant(bits: u32, value: i64) -> Int {
        Int::from_limbs(bits, |index| if index == 0 { value as u64 } else { (value >> 63) as u64 })
    }

    /// The most negative number.
    pub fn sign_bit(bits: u32) -> Int {
        Int::from_limbs(bits, |index| u64::from(index == (bits - 1) / 64) << ((bits - 1) % 64))
    }

    pub fn from_limbs(bits: u32, limb: impl Fn(u32) -> u64) -> Int {
        let masked = |index| Operand::Const(limb(index) & u64::MAX >> (64 * (index + 1)).saturating_sub(bits));
        Int { bits, limbs: (0..bits.div_ceil(64)).map(masked).collect() }
    }

    pub fn ty(&self) -> Type {
        Scalar::Integer(self.bits).parts().0
    }

    pub fn width(&self) -> Width {
        self.ty().width()
    }

    pub fn is_wide(&self) -> bool {
        self.bits > 64
    }

    /// How many bits of the top limb are not its own.
    pub fn spare_bits(&self) -> u32 {
        self.limbs.len() as u32 * self.width().bits() - self.bits
    }

    pub fn top(&self) -> Operand {
        self.limbs[self.limbs.len() - 1]
    }

    fn with_top(mut self, top: Operand) -> Int {
        *self.limbs.last_mut().expect("an integer has a limb") = top;
        self
    }
}

impl Builder {
    /// Makes an integer of limbs whose unused bits may hold anything.
    pub fn masked(&mut self, bits: u32, limbs: Parts) -> Int {
        let int = Int { bits, limbs };
        if int.spare_bits() == 0 {
            return int;
        }
        let top =
            self.op(Op::And.at(int.width()), &[int.top(), Operand::Const(int.width().mask() >> int.spare_bits())]);
        int.with_top(top)
    }

    /// Sign-extends into the unused bits.
    pub fn filled(&mut self, int: &Int) -> Int {
        let top = match int.bits {
            8 => self.word(Op::Sext8, &[int.top()]),
            16 => self.word(Op::Sext16, &[int.top()]),
            1 => self.word(Op::Sub, &[ZERO, int.top()]),
            _ => {
                let spare = Operand::Const(int.spare_bits().into());
                let raised = self.op(Op::Shl.at(int.width()), &[int.top(), spare]);
                self.op(Op::ShrS.at(int.width()), &[raised, spare])
            }
        };
        Int { bits: int.bits + int.spare_bits(), limbs: int.clone().with_top(top).limbs }
    }

    /// Truncates or extends.
    pub fn resize(&mut self, int: &Int, bits: u32, signed: bool) -> Int {
        let (grows, signed) = (bits >= int.bits, signed && bits > int.bits);
        let mut limbs = if signed { self.filled(int).limbs } else { int.limbs.clone() };
        match (int.width(), bits) {
            (Width::W32, 33..) => limbs[0] = self.op(if signed { Op::Sext } else { Op::Zext }.w64(), &[limbs[0]]),
            (Width::W64, ..=32) => limbs[0] = self.op(Op::Low.w64(), &[limbs[0]]),
            _ => {}
        }
        let (count, top) = (bits.div_ceil(64) as usize, limbs[limbs.len() - 1]);
        let fill =
            if signed && count > limbs.len() { self.op(Op::ShrS.w64(), &[top, Operand::Const(63)]) } else { ZERO };
        limbs.resize(count, fill);
        if grows && !signed { Int { bits, limbs } } else { self.masked(bits, limbs) }
    }

    pub fn low_word(&mut self, int: &Int) -> Operand {
        self.resize(int, 32, false).top()
    }

    pub fn widen_word(&mut self, word: Operand, bits: u32) -> Int {
        self.resize(&Int::narrow(32, word), bits, false)
    }

    /// An operation of LLVM's on two integers of one width.
    pub fn arithmetic(&mut self, op: Op, a: &Int, b: &Int) -> Int {
        let (bits, opcode) = (a.bits, op.at(a.width()));
        match op {
            Op::And | Op::Or | Op::Xor => {
                Int { bits, limbs: a.limbs.iter().zip(&b.limbs).map(|(&a, &b)| self.op(opcode, &[a, b])).collect() }
            }
            Op::Shl | Op::ShrU | Op::ShrS => {
                let amount = self.low_word(b);
                self.shift(op, a, amount)
            }
            _ if a.is_wide() => self.wide_arithmetic(op, a, b),
            Op::DivU | Op::RemU | Op::MinU | Op::MaxU => Int::narrow(bits, self.op(opcode, &[a.top(), b.top()])),
            Op::DivS | Op::RemS | Op::MinS | Op::MaxS => {
                let args = [self.filled(a).top(), self.filled(b).top()];
                let result = self.op(opcode, &args);
                self.masked(bits, smallvec![result])
            }
            _ => {
                let result = self.op(opcode, &[a.top(), b.top()]);
                self.masked(bits, smallvec![result])
            }
        }
    }

    /// Shifts by a 32-bit amount. One that is too large gives some valid integer.
    pub fn shift(&mut self, op: Op, int: &Int, amount: Operand) -> Int {
        let input = if op == Op::ShrS { self.filled(int) } else { int.clone() };
        let limbs = match int.is_wide() {
            true => self.wide_shift(op, &input.limbs, amount),
            false => smallvec![self.op(op.at(int.width()), &[input.top(), amount])],
        };
        if op == Op::ShrU { Int { bits: int.bits, limbs } } else { self.masked(int.bits, limbs) }
    }

    pub fn shift_by(&mut self, op: Op, int: &Int, amount: u32) -> Int {
        self.shift(op, int, Operand::Const(amount.into()))
    }

    pub fn compare(&mut self, op: Op, a: &Int, b: &Int) -> Operand {
        let (a, b) = match op {
            Op::LtS | Op::LeS => (&self.filled(a), &self.filled(b)),
            _ => (a, b),
        };
        if a.is_wide() { self.wide_compare(op, a, b) } else { self.op(op.at(a.width()), &[a.top(), b.top()]) }
    }

    pub fn is_negative(&mut self, int: &Int) -> Operand {
        let top = self.filled(int).top();
        self.op(Op::LtS.at(int.width()), &[top, ZERO])
    }

    pub fn select(&mut self, condition: Operand, yes: &Int, no: &Int) -> Int {
        let limbs = yes.limbs.iter().zip(&no.limbs).map(|(&a, &b)| self.choose(yes.ty(), condition, a, b));
        Int { bits: yes.bits, limbs: limbs.collect() }
    }

    pub fn negate_if(&mut self, condition: Operand, int: &Int) -> Int {
        let negated = self.arithmetic(Op::Sub, &Int::constant(int.bits, 0), int);
        self.select(condition, &negated, int)
    }

    pub fn absolute(&mut self, int: &Int) -> Int {
        if int.is_wide() {
            let negative = self.is_negative(int);
            return self.negate_if(negative, int);
        }
        let filled = self.filled(int);
        Int::narrow(int.bits, self.op(Op::Abs.at(int.width()), &[filled.top()]))
    }
}

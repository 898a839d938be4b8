//! Products and quotients of fixed-point numbers. Both round down, as LLVM's own back ends do.

use super::builder::Builder;
use super::integer::Int;
use mdl_core::Op;

#[derive(Clone, Copy)]
pub struct FixedPoint {
    pub signed: bool,
    /// How many bits follow the point.
    pub scale: u32,
    pub saturates: bool,
}

/// At least `bits`, and a width that needs no masking.
fn working_bits(bits: u32) -> u32 {
    if bits <= 32 { 32 } else { bits.next_multiple_of(64) }
}

impl Builder {
    pub fn fixed_product(&mut self, format: FixedPoint, a: &Int, b: &Int) -> Int {
        let [x, y] = [a, b].map(|int| self.resize(int, working_bits(2 * a.bits), format.signed));
        let product = self.arithmetic(Op::Mul, &x, &y);
        let exact = self.shift_by(if format.signed { Op::ShrS } else { Op::ShrU }, &product, format.scale);
        self.fit(format, &exact, a.bits)
    }

    pub fn fixed_quotient(&mut self, format: FixedPoint, a: &Int, b: &Int) -> Int {
        // The extra bit holds the least number divided by the least step below zero.
        let bits = working_bits(a.bits + format.scale + u32::from(format.signed));
        let [x, y] = [a, b].map(|int| self.resize(int, bits, format.signed));
        let scaled = self.shift_by(Op::Shl, &x, format.scale);
        if !format.signed {
            let quotient = self.arithmetic(Op::DivU, &scaled, &y);
            return self.fit(format, &quotient, a.bits);
        }
        let towards_zero = self.arithmetic(Op::DivS, &scaled, &y);
        let product = self.arithmetic(Op::Mul, &towards_zero, &y);
        let is_inexact = self.compare(Op::Ne, &product, &scaled);
        let signs = [self.is_negative(a), self.is_negative(b)];
        let is_negative = self.word(Op::Xor, &signs);
        let is_too_high = self.word(Op::And, &[is_inexact, is_negative]);
        let excess = self.widen_word(is_too_high, bits);
        let quotient = self.arithmetic(Op::Sub, &towards_zero, &excess);
        self.fit(format, &quotient, a.bits)
    }

    /// Clamps or wraps an exact result to `bits`.
    fn fit(&mut self, format: FixedPoint, exact: &Int, bits: u32) -> Int {
        if !format.saturates {
            return self.resize(exact, bits, false);
        }
        let largest = if format.signed { self.largest_signed(bits) } else { Int::constant(bits, -1) };
        let largest = self.resize(&largest, exact.bits, false);
        let mut clamped = self.arithmetic(if format.signed { Op::MinS } else { Op::MinU }, exact, &largest);
        if format.signed {
            let least = self.resize(&Int::sign_bit(bits), exact.bits, true);
            clamped = self.arithmetic(Op::MaxS, &clamped, &least);
        }
        self.resize(&clamped, bits, false)
    }
}

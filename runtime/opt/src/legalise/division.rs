//! Replaces a division by a constant with a multiplication, after Granlund and Montgomery.
//!
//! `x / d` is the high part of `x * m`, shifted right, where the multiplier `m` is a power of two divided by `d` and
//! rounded up. For 32 bits, `x / 5` is `mul_high(x, 0xcccccccd) >> 2`. A remainder is `x - x / d * d`. A power of two
//! needs only shifts, so it is expanded even on a machine that has no high product.

use crate::Target;
use crate::builder::{IrBuilder, rewrite};
use mdl_core::{Op, Width};
use mdl_ir::{Function, Operand, narrate};

pub(crate) fn by_constants(function: &mut Function, target: &Target) -> bool {
    let multiplies = target.supports(Op::MulHighU.w32());
    rewrite(function, |builder, inst| {
        let (Some(opcode), &[dividend, Operand::Const(divisor @ 1..)]) = (inst.opcode(), &inst.args[..]) else {
            return false;
        };
        let width = opcode.width;
        let magnitude = match opcode.op {
            Op::DivU | Op::RemU => divisor,
            Op::DivS | Op::RemS => width.signed(divisor).unsigned_abs(),
            _ => return false,
        };
        if !multiplies && !magnitude.is_power_of_two() {
            return false;
        }
        narrate!(Expand, "the division by {magnitude} at line {} needs no divider", inst.location.line);
        let mut divider = Divider { builder, width };
        let mut result = match opcode.op {
            Op::DivU | Op::RemU => divider.unsigned(dividend, magnitude),
            _ => divider.signed(dividend, magnitude),
        };
        if matches!(opcode.op, Op::RemU | Op::RemS) {
            let product = divider.with(Op::Mul, result, magnitude);
            result = divider.op(Op::Sub, dividend, product);
        } else if opcode.op == Op::DivS && width.signed(divisor) < 0 {
            result = divider.op(Op::Sub, Operand::Const(0), result);
        }
        builder.define(inst.results[0], result);
        true
    })
}

struct Divider<'a, 'b> {
    builder: &'a mut IrBuilder<'b>,
    width: Width,
}

impl Divider<'_, '_> {
    fn op(&mut self, op: Op, a: Operand, b: Operand) -> Operand {
        self.builder.apply(op.at(self.width), &[a, b])
    }

    fn with(&mut self, op: Op, a: Operand, constant: u64) -> Operand {
        self.op(op, a, Operand::Const(constant & self.width.mask()))
    }

    fn unsigned(&mut self, dividend: Operand, divisor: u64) -> Operand {
        let bits = self.width.bits();
        let log2 = divisor.ilog2();
        if divisor.is_power_of_two() {
            return self.with(Op::ShrU, dividend, log2.into());
        }
        let divisor = u128::from(divisor);
        let scale = 1u128 << (bits + log2);
        let multiplier = scale.div_ceil(divisor);
        let rounding_error = multiplier * divisor - scale;
        if rounding_error <= 1 << log2 {
            let high = self.with(Op::MulHighU, dividend, multiplier as u64);
            return self.with(Op::ShrU, high, log2.into());
        }
        // The multiplier needs one more bit than a word has; its top bit becomes an addition.
        let multiplier = (((2 << log2) - divisor) << bits) / divisor + 1;
        let high = self.with(Op::MulHighU, dividend, multiplier as u64);
        let rest = self.op(Op::Sub, dividend, high);
        let half = self.with(Op::ShrU, rest, 1);
        let sum = self.op(Op::Add, half, high);
        self.with(Op::ShrU, sum, log2.into())
    }

    /// The quotient by a positive number, rounded towards zero.
    fn signed(&mut self, dividend: Operand, magnitude: u64) -> Operand {
        let bits = self.width.bits();
        let log2 = magnitude.ilog2();
        let sign = self.with(Op::ShrS, dividend, (bits - 1).into());
        if magnitude.is_power_of_two() {
            // A negative dividend is raised by `magnitude - 1`, which is that many copies of its sign.
            let bias = match log2 {
                0 => Operand::Const(0),
                1 => self.with(Op::ShrU, dividend, (bits - 1).into()),
                _ => self.with(Op::ShrU, sign, (bits - log2).into()),
            };
            let biased = self.op(Op::Add, dividend, bias);
            return self.with(Op::ShrS, biased, log2.into());
        }
        if let Some((multiplier, shift)) = short_signed_multiplier(magnitude, bits) {
            let high = self.with(Op::MulHighS, dividend, multiplier);
            let rounded_down = self.with(Op::ShrS, high, shift.into());
            return self.op(Op::Sub, rounded_down, sign);
        }
        // With its top bit set the multiplier reads as negative, which adding the dividend makes up for.
        let multiplier = (1u128 << (bits + log2)) / u128::from(magnitude) + 1;
        let high = self.with(Op::MulHighS, dividend, multiplier as u64);
        let sum = self.op(Op::Add, high, dividend);
        let rounded_down = self.with(Op::ShrS, sum, log2.into());
        self.op(Op::Sub, rounded_down, sign)
    }
}

/// The least shift that has a positive multiplier for a signed division, and that multiplier. `magnitude` is no power of
/// two. The multiplier is exact for all dividends if its rounding error, times the largest of them, is within the scale.
fn short_signed_multiplier(magnitude: u64, bits: u32) -> Option<(u64, u32)> {
    let divisor = u128::from(magnitude);
    (0..magnitude.ilog2()).find_map(|shift| {
        let scale = 1u128 << (bits + shift);
        let multiplier = scale.div_ceil(divisor);
        let rounding_error = multiplier * divisor - scale;
        (rounding_error <= 2 << shift).then_some((multiplier as u64, shift))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_multiplier_divides_every_dividend() {
        let mut short = 0;
        for bits in [8, 12] {
            let limit = 1i64 << (bits - 1);
            for divisor in (3..limit).filter(|divisor| divisor.count_ones() > 1) {
                let Some((multiplier, shift)) = short_signed_multiplier(divisor as u64, bits) else { continue };
                short += 1;
                assert!((multiplier as i64) < limit);
                for dividend in -limit..limit {
                    let quotient = ((dividend * multiplier as i64) >> (bits + shift)) + i64::from(dividend < 0);
                    assert_eq!(quotient, dividend / divisor, "{dividend} / {divisor} in {bits} bits");
                }
            }
        }
        assert!(short > 1000);
    }
}

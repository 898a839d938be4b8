//! Division by a constant as a multiplication, after Granlund and Montgomery.

use crate::Target;
use crate::builder::{Builder, rewrite};
use mdl_core::{Op, Width};
use mdl_ir::{Function, Operand};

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
        let mut divider = Divider { builder, width };
        let mut result = match opcode.op {
            Op::DivU | Op::RemU => divider.unsigned(dividend, magnitude),
            _ => divider.signed(dividend, magnitude),
        };
        if matches!(opcode.op, Op::RemU | Op::RemS) {
            let product = divider.with(Op::Mul, result, magnitude);
            result = divider.op(Op::Sub, dividend, product);
        } else if magnitude != divisor || (opcode.op == Op::DivS && width.signed(divisor) < 0) {
            result = divider.op(Op::Sub, Operand::Const(0), result);
        }
        builder.define(inst.results[0], result);
        true
    })
}

struct Divider<'a, 'b> {
    builder: &'a mut Builder<'b>,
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
        let (bits, floor) = (self.width.bits(), divisor.ilog2());
        if divisor.is_power_of_two() {
            return self.with(Op::ShrU, dividend, floor.into());
        }
        let (scale, wide) = (1u128 << (bits + floor), u128::from(divisor));
        let magic = scale.div_ceil(wide);
        if magic * wide - scale <= 1 << floor {
            let high = self.with(Op::MulHighU, dividend, magic as u64);
            return self.with(Op::ShrU, high, floor.into());
        }
        // The multiplier needs one more bit than a word has; its top bit becomes an addition.
        let magic = (((2 << floor) - wide) << bits) / wide + 1;
        let high = self.with(Op::MulHighU, dividend, magic as u64);
        let rest = self.op(Op::Sub, dividend, high);
        let half = self.with(Op::ShrU, rest, 1);
        let sum = self.op(Op::Add, half, high);
        self.with(Op::ShrU, sum, floor.into())
    }

    fn signed(&mut self, dividend: Operand, magnitude: u64) -> Operand {
        let (bits, floor) = (self.width.bits(), magnitude.ilog2());
        let sign = self.with(Op::ShrS, dividend, (bits - 1).into());
        if magnitude.is_power_of_two() {
            let bias = self.with(Op::And, sign, magnitude - 1);
            let biased = self.op(Op::Add, dividend, bias);
            return self.with(Op::ShrS, biased, floor.into());
        }
        // With its top bit set the multiplier reads as negative, which adding the dividend makes up for.
        let magic = (1u128 << (bits + floor)) / u128::from(magnitude) + 1;
        let high = self.with(Op::MulHighS, dividend, magic as u64);
        let sum = self.op(Op::Add, high, dividend);
        let rounded_down = self.with(Op::ShrS, sum, floor.into());
        self.op(Op::Sub, rounded_down, sign)
    }
}

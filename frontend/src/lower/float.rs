//! Float comparisons, classes and conversions.

use super::builder::{Builder, ONE, ZERO};
use super::function::Lowering;
use super::integer::Int;
use crate::llvm::syntax::Outcomes;
use mdl_core::{Op, Width};
use mdl_ir::{Operand, Type};

pub fn float_constant(width: Width, number: f64) -> Operand {
    Operand::Const(if width == Width::W32 { (number as f32).to_bits().into() } else { number.to_bits() })
}

/// The bits of the fraction, and the bias of the exponent.
fn format(width: Width) -> (u32, u64) {
    if width == Width::W32 { (23, 127) } else { (52, 1023) }
}

fn sign_mask(width: Width) -> u64 {
    1 << (width.bits() - 1)
}

impl Builder {
    pub fn compare_floats(&mut self, outcomes: Outcomes, width: Width, a: Operand, b: Operand) -> Operand {
        // What holds for a NaN is the negation of something that does not.
        let negated = outcomes.unordered;
        let mut test = |op: Op, a, b| self.op(op.at(width), &[a, b]);
        let ordered = match [outcomes.less, outcomes.equal, outcomes.greater].map(|outcome| outcome != negated) {
            [false, false, false] => ZERO,
            [false, true, false] => test(Op::FEq, a, b),
            [true, false, false] => test(Op::FLt, a, b),
            [true, true, false] => test(Op::FLe, a, b),
            [false, false, true] => test(Op::FLt, b, a),
            [false, true, true] => test(Op::FLe, b, a),
            [true, false, true] => {
                let sides = [test(Op::FLt, a, b), test(Op::FLt, b, a)];
                self.word(Op::Or, &sides)
            }
            [true, true, true] => {
                let numbers = [test(Op::FEq, a, a), test(Op::FEq, b, b)];
                self.word(Op::And, &numbers)
            }
        };
        if negated { self.word(Op::Xor, &[ordered, ONE]) } else { ordered }
    }

    pub fn convert_float(&mut self, value: Operand, from: Width, to: Width) -> Operand {
        match (from, to) {
            (Width::W32, Width::W64) => self.op(Op::FExtend.w64(), &[value]),
            (Width::W64, Width::W32) => self.op(Op::FNarrow.w64(), &[value]),
            _ => value,
        }
    }

    fn keep_bits(&mut self, width: Width, float: Operand, mask: u64) -> Operand {
        let bits = self.reinterpret(float, width, false);
        self.op(Op::And.at(width), &[bits, Operand::Const(mask)])
    }

    pub fn copy_sign(&mut self, width: Width, magnitude: Operand, sign: Operand) -> Operand {
        let halves =
            [self.keep_bits(width, magnitude, sign_mask(width) - 1), self.keep_bits(width, sign, sign_mask(width))];
        let joined = self.op(Op::Or.at(width), &halves);
        self.reinterpret(joined, width, true)
    }

    /// `llvm.is.fpclass`. Each class is a range of the float's bits, and neighbouring ranges are tested as one.
    pub fn is_in_classes(&mut self, width: Width, value: Operand, classes: u64) -> Operand {
        let (fraction, bias) = format(width);
        let infinity = (2 * bias + 1) << fraction;
        // Zero, subnormal, normal, infinite, signalling NaN and quiet NaN, with their bits in `classes`.
        let starts = [0, 1, 1 << fraction, infinity, infinity + 1, infinity | 1 << (fraction - 1), sign_mask(width)];
        let [positive, negative] =
            [[6, 7, 8, 9, 0, 1], [5, 4, 3, 2, 0, 1]].map(|bits| bits.map(|bit| classes >> bit & 1 != 0));
        let (bits, sides) = if positive == negative {
            (self.keep_bits(width, value, sign_mask(width) - 1), &[(0, positive)][..])
        } else {
            (self.reinterpret(value, width, false), &[(0, positive), (sign_mask(width), negative)][..])
        };
        let mut result = ZERO;
        for (sign, wanted) in sides {
            let mut class = 0;
            for run in wanted.chunk_by(bool::eq) {
                let (start, end) = (starts[class], starts[class + run.len()]);
                class += run.len();
                if run[0] {
                    let above = self.op(Op::Sub.at(width), &[bits, Operand::Const(sign + start)]);
                    let inside = self.op(Op::LtU.at(width), &[above, Operand::Const(end - start)]);
                    result = self.word(Op::Or, &[result, inside]);
                }
            }
        }
        result
    }

    /// `llvm.minimum` and `llvm.maximum`: a NaN wins, and -0 is below 0.
    pub fn float_extreme(&mut self, minimum: bool, width: Width, a: Operand, b: Operand) -> Operand {
        let ty = Type::new(width, true);
        let [a_wins, b_wins] =
            if minimum { [[a, b], [b, a]] } else { [[b, a], [a, b]] }.map(|pair| self.op(Op::FLt.at(width), &pair));
        let equal = self.op(Op::FEq.at(width), &[a, b]);
        let merged = self.typed_op(if minimum { Op::Or } else { Op::And }.at(width), &[a, b], ty);
        let neither = self.choose(ty, equal, merged, float_constant(width, f64::NAN));
        let not_a = self.choose(ty, b_wins, b, neither);
        self.choose(ty, a_wins, a, not_a)
    }

    fn float_to_wide(&mut self, value: Operand, width: Width, bits: u32) -> Int {
        let (fraction, bias) = format(Width::W64);
        let double = self.convert_float(value, width, Width::W64);
        let raw = Int::narrow(64, self.reinterpret(double, Width::W64, false));
        let exponent = self.shift_by(Op::ShrU, &raw, fraction);
        let exponent = self.resize(&exponent, 11, false).top();
        let digits = self.keep_bits(Width::W64, double, (1 << fraction) - 1);
        let digits = self.op(Op::Or.w64(), &[digits, Operand::Const(1 << fraction)]);
        // The result is `digits * 2^(exponent - bias)`, without the bits of the fraction.
        let digits = self.resize(&Int::narrow(64, digits), bits + fraction, false);
        let power = self.word(Op::Sub, &[exponent, Operand::Const(bias)]);
        let scaled = self.shift(Op::Shl, &digits, power);
        let whole = self.shift_by(Op::ShrU, &scaled, fraction);
        let (whole, below_one) = (self.resize(&whole, bits, false), self.word(Op::LtS, &[power, ZERO]));
        let (magnitude, negative) = (self.select(below_one, &Int::constant(bits, 0), &whole), self.is_negative(&raw));
        self.negate_if(negative, &magnitude)
    }
}

impl Lowering<'_, '_> {
    pub fn integer_to_float(&mut self, int: &Int, signed: bool, width: Width) -> Operand {
        if int.is_wide() {
            return self.wide_to_float(int, signed, width);
        }
        let whole = self.code.resize(int, int.width().bits(), signed).top();
        if int.bits <= 32 {
            // A narrow unsigned number is also a signed word, which more machines can convert.
            let op = if signed || int.bits < 32 { Op::SignedToFloat } else { Op::UnsignedToFloat };
            return self.code.op(op.at(width), &[whole]);
        }
        let name = format!("__float{}di{}", if signed { "" } else { "un" }, mode(width));
        self.call_routine(&name, &[(whole, Type::I64)], Type::new(width, true))
    }

    /// Converts the top 64 bits, with one more set if any below them is, and scales the result.
    fn wide_to_float(&mut self, int: &Int, signed: bool, width: Width) -> Operand {
        let (code, (fraction, bias)) = (&mut self.code, format(width));
        let negative = if signed { code.is_negative(int) } else { ZERO };
        let magnitude = code.negate_if(negative, int);
        let leading = code.count_bits(Op::Clz, &magnitude);
        let excess = code.word(Op::Sub, &[Operand::Const((int.bits - 64).into()), leading]);
        let excess = code.word(Op::MaxS, &[excess, ZERO]);
        let top = code.shift(Op::ShrU, &magnitude, excess).limbs[0];
        let trailing = code.count_bits(Op::Ctz, &magnitude);
        let inexact = code.word(Op::LtU, &[trailing, excess]);
        let sticky = code.op(Op::Zext.w64(), &[inexact]);
        let top = code.op(Op::Or.w64(), &[top, sticky]);
        let rounded = self.integer_to_float(&Int::narrow(64, top), false, width);

        let code = &mut self.code;
        let power = code.word(Op::MinU, &[excess, Operand::Const(bias)]);
        let exponent = code.word(Op::Add, &[power, Operand::Const(bias)]);
        let exponent = code.widen_word(exponent, width.bits());
        let scale = code.shift_by(Op::Shl, &exponent, fraction).top();
        let scale = code.reinterpret(scale, width, true);
        let scaled = code.op(Op::FMul.at(width), &[rounded, scale]);
        let negated = code.op(Op::FNeg.at(width), &[scaled]);
        code.choose(Type::new(width, true), negative, negated, scaled)
    }

    pub fn float_to_integer(&mut self, value: Operand, width: Width, signed: bool, bits: u32) -> Int {
        let whole = match bits {
            ..=32 => {
                let op = if signed || bits < 32 { Op::FloatToSigned } else { Op::FloatToUnsigned };
                self.code.op(op.at(width), &[value])
            }
            33..=64 => {
                let name = format!("__fix{}{}di", if signed { "" } else { "uns" }, mode(width));
                self.call_routine(&name, &[(value, Type::new(width, true))], Type::I64)
            }
            _ => return self.code.float_to_wide(value, width, bits),
        };
        self.code.masked(bits, smallvec::smallvec![whole])
    }

    pub fn float_to_saturated(&mut self, value: Operand, width: Width, signed: bool, bits: u32) -> Int {
        let inside = self.float_to_integer(value, width, signed, bits);
        let (code, zero) = (&mut self.code, Int::constant(bits, 0));
        let limit = 2f64.powi((bits - u32::from(signed)) as i32);
        let (floor, smallest, largest) = match signed {
            true => (-limit, Int::sign_bit(bits), code.largest_signed(bits)),
            false => (0.0, zero.clone(), Int::constant(bits, -1)),
        };
        let above = code.op(Op::FLe.at(width), &[float_constant(width, limit), value]);
        let below = code.op(Op::FLe.at(width), &[value, float_constant(width, floor)]);
        let is_number = code.op(Op::FEq.at(width), &[value, value]);
        let capped = code.select(above, &largest, &inside);
        let clamped = code.select(below, &smallest, &capped);
        code.select(is_number, &clamped, &zero)
    }

    /// Calls the `math.h` function whose `double` version is called `name`.
    pub fn call_math(&mut self, name: &str, width: Width, args: &[(Operand, Type)], result: Type) -> Operand {
        self.call_routine(&format!("{name}{}", if width == Width::W32 { "f" } else { "" }), args, result)
    }
}

/// How the support routines' names spell a float type.
fn mode(width: Width) -> &'static str {
    if width == Width::W32 { "sf" } else { "df" }
}

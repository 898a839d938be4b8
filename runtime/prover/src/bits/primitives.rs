//! Each primitive as a circuit.

use super::arithmetic::{Word, constant, extended, inverted, sign, with_sign};
use super::circuit::{Bit, Circuit};
use mdl_core::{Op, Opcode};

fn flag(bit: Bit) -> Word {
    extended(&[bit], 32, Bit::ZERO)
}

fn sign_extended(word: &[Bit], bits: usize) -> Word {
    extended(word, bits, sign(word))
}

impl Circuit {
    pub fn apply(&mut self, opcode: Opcode, inputs: &[&Word]) -> Word {
        let bits = opcode.width.bits() as usize;
        let (a, b) = (&inputs[0][..], &inputs[inputs.len().min(2) - 1][..]);
        match opcode.op {
            Op::Copy => a.to_vec(),
            Op::Add => self.add(a, b, Bit::ZERO).0,
            Op::Sub => self.subtract(a, b).0,
            Op::Mul => self.multiply(a, b),
            Op::MulHighS => self.multiply(&sign_extended(a, 2 * bits), &sign_extended(b, 2 * bits)).split_off(bits),
            Op::MulHighU => {
                self.multiply(&extended(a, 2 * bits, Bit::ZERO), &extended(b, 2 * bits, Bit::ZERO)).split_off(bits)
            }
            Op::DivU | Op::RemU => self.divide(a, b)[usize::from(opcode.op == Op::RemU)].clone(),
            Op::DivS | Op::RemS => self.divide_signed(a, b)[usize::from(opcode.op == Op::RemS)].clone(),
            Op::And => self.bitwise(a, b, Circuit::and),
            Op::Or => self.bitwise(a, b, Circuit::or),
            Op::Xor => self.bitwise(a, b, Circuit::xor),
            Op::Shl => self.shift(a, b, |word, place, by| if place < by { Bit::ZERO } else { word[place - by] }),
            Op::ShrU => self.shift(a, b, |word, place, by| word.get(place + by).copied().unwrap_or(Bit::ZERO)),
            Op::ShrS => self.shift(a, b, |word, place, by| word[(place + by).min(bits - 1)]),
            Op::Rotl => self.shift(a, b, |word, place, by| word[(place + bits - by) % bits]),
            op @ (Op::MinS | Op::MaxS | Op::MinU | Op::MaxU) => {
                let is_less = if matches!(op, Op::MinS | Op::MaxS) { self.less(a, b) } else { self.below(a, b) };
                self.select(if matches!(op, Op::MinS | Op::MinU) { is_less } else { !is_less }, a, b)
            }
            Op::Abs => self.negate_if(sign(a), a),
            Op::AddSatS => self.add_saturating(a, b, Bit::ZERO),
            Op::SubSatS => self.add_saturating(a, &inverted(b), Bit::ONE),
            Op::AddSatU => {
                let (sum, carry) = self.add(a, b, Bit::ZERO);
                self.select(carry, &constant(u64::MAX, bits), &sum)
            }
            Op::Clz => self.count_zeros(&a.iter().rev().copied().collect::<Word>()),
            Op::Ctz => self.count_zeros(a),
            Op::Popcount => extended(&self.count_ones(a), 32, Bit::ZERO),
            Op::Bswap => a.chunks(8).rev().flatten().copied().collect(),
            Op::Sext8 => sign_extended(&a[..8], 32),
            Op::Sext16 => sign_extended(&a[..16], 32),
            Op::Eq => flag(!self.differ(a, b)),
            Op::Ne => flag(self.differ(a, b)),
            Op::LtS => flag(self.less(a, b)),
            Op::LeS => flag(!self.less(b, a)),
            Op::LtU => flag(self.below(a, b)),
            Op::LeU => flag(!self.below(b, a)),
            Op::Select => {
                let test = self.any(a);
                self.select(test, b, inputs[2])
            }
            Op::Sext => sign_extended(a, 64),
            Op::Zext => extended(a, 64, Bit::ZERO),
            Op::Low => a[..32].to_vec(),
            Op::High => a[32..].to_vec(),
            Op::Pair => [a, b].concat(),
            Op::FNeg => with_sign(a, !sign(a)),
            Op::FAbs => with_sign(a, Bit::ZERO),
            op @ (Op::FEq | Op::FLt | Op::FLe) => flag(self.compare_floats(op, a, b)),
            Op::FAdd => self.add_floats(a, b, opcode.width),
            Op::FSub => self.add_floats(a, &with_sign(b, !sign(b)), opcode.width),
            Op::FMul => self.multiply_floats(a, b, opcode.width),
            Op::FDiv => self.divide_floats(a, b, opcode.width),
            Op::FSqrt => self.square_root(a, opcode.width),
            Op::SignedToFloat => self.word_to_float(a, sign(a), opcode.width),
            Op::UnsignedToFloat => self.word_to_float(a, Bit::ZERO, opcode.width),
            Op::FloatToSigned => self.float_to_signed(a, opcode.width),
            Op::FloatToUnsigned => self.float_to_unsigned(a, opcode.width),
            Op::FExtend | Op::FNarrow => self.change_float_width(a, opcode.input_width(0), opcode.result_width()),
            _ => unreachable!("`{opcode}` is not pure, so it is in no rule"),
        }
    }

    fn divide_signed(&mut self, a: &[Bit], b: &[Bit]) -> [Word; 2] {
        let (dividend, divisor) = (self.negate_if(sign(a), a), self.negate_if(sign(b), b));
        let [quotient, remainder] = self.divide(&dividend, &divisor);
        let (signs_differ, divides) = (self.xor(sign(a), sign(b)), self.any(b));
        let is_negative = self.and(signs_differ, divides);
        [self.negate_if(is_negative, &quotient), self.negate_if(sign(a), &remainder)]
    }

    fn add_saturating(&mut self, a: &[Bit], b: &[Bit], carry: Bit) -> Word {
        let exact = self.add(&sign_extended(a, a.len() + 1), &sign_extended(b, a.len() + 1), carry).0;
        let (sum, is_negative) = (&exact[..a.len()], sign(&exact));
        let overflows = self.xor(is_negative, sign(sum));
        self.select(overflows, &with_sign(&vec![!is_negative; a.len()], is_negative), sum)
    }

    /// Apart from NaNs, floats are ordered as their signs and magnitudes are.
    fn compare_floats(&mut self, op: Op, a: &[Bit], b: &[Bit]) -> Bit {
        let infinity = if a.len() == 32 { f32::INFINITY.to_bits().into() } else { f64::INFINITY.to_bits() };
        let [(a, a_is_nan), (b, b_is_nan)] = [a, b].map(|float| {
            let magnitude = with_sign(float, Bit::ZERO);
            (self.negate_if(sign(float), &magnitude), self.below(&constant(infinity, float.len()), &magnitude))
        });
        let holds = match op {
            Op::FEq => !self.differ(&a, &b),
            Op::FLt => self.less(&a, &b),
            _ => !self.less(&b, &a),
        };
        let is_unordered = self.or(a_is_nan, b_is_nan);
        self.and(holds, !is_unordered)
    }
}

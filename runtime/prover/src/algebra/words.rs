//! Each primitive as integer arithmetic. A word of `n` bits is any integer that is congruent to it modulo 2ⁿ.

use super::integers::{Atom, Integer, Integers};
use super::interval::{Interval, power_of_two};
use super::polynomial::Polynomial;
use mdl_core::{Op, Opcode, Width, eval};
use num_bigint::BigInt;
use num_integer::Integer as _;

fn as_number(word: &Integer, width: Width) -> Option<u64> {
    let modulus = power_of_two(width.bits());
    word.polynomial.modulo(&modulus).as_constant()?.mod_floor(&modulus).try_into().ok()
}

fn is_shift(op: Op) -> bool {
    matches!(op, Op::Shl | Op::ShrU | Op::ShrS | Op::Rotl)
}

impl Integers {
    pub fn apply(&mut self, opcode: Opcode, inputs: &[&Integer]) -> Option<Integer> {
        self.steps.spend(inputs.iter().map(|input| 1 + input.polynomial.size()).sum())?;
        let number = |index: usize| inputs.get(index).map_or(Some(0), |it| as_number(it, opcode.input_width(index)));
        let numbers = [0, 1, 2].map(number);
        if let [Some(a), Some(b), Some(c)] = numbers {
            return Some(Integer::constant(eval::apply_to(opcode, [a, b, c])));
        }
        let (width, bits) = (opcode.width, opcode.width.bits());
        let (a, b) = (inputs[0], inputs[inputs.len().min(2) - 1]);
        let amount = numbers[1].map(|amount| power_of_two(amount as u32 % bits));
        Some(match (opcode.op, amount) {
            (Op::Copy | Op::Low, _) => a.clone(),
            (Op::Add, _) => a.plus(1, b),
            (Op::Sub, _) => a.plus(-1, b),
            (Op::Mul, _) => self.multiply(a, b)?,
            (op @ (Op::MulHighS | Op::MulHighU), _) => {
                let read = if op == Op::MulHighS { Self::signed } else { Self::unsigned };
                let (a, b) = (read(self, a, bits)?, read(self, b, bits)?);
                let product = self.multiply(&a, &b)?;
                self.floor(&product, &power_of_two(bits))?
            }
            (Op::DivS | Op::DivU, _) => self.divide(opcode, a, b)?,
            // This holds for a divisor of zero too, and for the one quotient that overflows.
            (op @ (Op::RemS | Op::RemU), _) => {
                let quotient = self.divide(if op == Op::RemS { Op::DivS } else { Op::DivU }.at(width), a, b)?;
                a.plus(-1, &self.multiply(&quotient, b)?)
            }
            (Op::And, _) => self.and(a, b, width)?,
            (op @ (Op::Or | Op::Xor), _) => {
                let (a, b) = (self.unsigned(a, bits)?, self.unsigned(b, bits)?);
                let both = self.and(&a, &b, width)?;
                let used = Interval::unsigned(a.range.most.bits().max(b.range.most.bits()) as u32);
                a.plus(1, &b).plus(if op == Op::Or { -1 } else { -2 }, &both).within(&used)
            }
            (Op::Shl, Some(power)) => a.scaled(power),
            (Op::Shl, None) => {
                let power = self.opaque(opcode, &[&Integer::constant(1), b]);
                self.multiply(a, &power)?
            }
            (op @ (Op::ShrS | Op::ShrU), Some(power)) => {
                let value = if op == Op::ShrS { self.signed(a, bits)? } else { self.unsigned(a, bits)? };
                self.floor(&value, &power)?
            }
            (Op::Abs, _) => {
                let value = self.unsigned(a, bits)?;
                let is_negative = self.floor(&value, &power_of_two(bits - 1))?;
                self.multiply(a, &Integer::constant(1).plus(-2, &is_negative))?
            }
            (Op::MinS | Op::MaxS | Op::MinU | Op::MaxU, _) => self.extreme(opcode, a, b)?,
            (Op::Sext8, _) => self.signed(a, 8)?,
            (Op::Sext16, _) => self.signed(a, 16)?,
            (Op::Sext, _) => self.signed(a, 32)?,
            (Op::Zext, _) => self.unsigned(a, 32)?,
            (Op::High, _) => self.floor(a, &power_of_two(32))?,
            (Op::Pair, _) => self.unsigned(a, 32)?.plus(power_of_two(32), b),
            (Op::Eq, _) => self.is_zero(&a.plus(-1, b), width),
            (Op::Ne, _) => Integer::constant(1).plus(-1, &self.is_zero(&a.plus(-1, b), width)),
            (Op::Select, _) => {
                let fails = self.is_zero(a, Width::W32);
                b.plus(1, &self.multiply(&fails, &inputs[2].plus(-1, b))?)
            }
            _ => self.opaque(opcode, inputs),
        })
    }

    /// The value of the low `bits` bits.
    fn unsigned(&mut self, word: &Integer, bits: u32) -> Option<Integer> {
        let wraps = self.floor(word, &power_of_two(bits))?;
        Some(word.plus(-power_of_two(bits), &wraps).within(&Interval::unsigned(bits)))
    }

    fn signed(&mut self, word: &Integer, bits: u32) -> Option<Integer> {
        let range = self.range_of(word)?;
        if range.is_within(&Interval::signed(bits)) {
            return Some(word.clone().within(&range));
        }
        let unsigned = self.unsigned(word, bits)?;
        let sign = self.floor(&unsigned, &power_of_two(bits - 1))?;
        Some(unsigned.plus(-power_of_two(bits), &sign).within(&Interval::signed(bits)))
    }

    /// A minimum or a maximum, as a choice by a comparison that both orders of the inputs share.
    fn extreme(&mut self, opcode: Opcode, a: &Integer, b: &Integer) -> Option<Integer> {
        let modulus = power_of_two(opcode.width.bits());
        let mut inputs = [a, b];
        inputs.sort_by_key(|input| input.polynomial.modulo(&modulus));
        let less = if matches!(opcode.op, Op::MinS | Op::MaxS) { Op::LtS } else { Op::LtU };
        let is_less = self.opaque(less.at(opcode.width), &inputs);
        if matches!(opcode.op, Op::MaxS | Op::MaxU) {
            inputs.reverse();
        }
        let [if_less, otherwise] = inputs;
        Some(otherwise.plus(1, &self.multiply(&is_less, &if_less.plus(-1, otherwise))?))
    }

    fn divide(&mut self, opcode: Opcode, a: &Integer, b: &Integer) -> Option<Integer> {
        let width = opcode.width;
        match as_number(b, width).filter(|&divisor| divisor != 0) {
            Some(divisor) if opcode.op == Op::DivU => {
                let dividend = self.unsigned(a, width.bits())?;
                return self.floor(&dividend, &divisor.into());
            }
            // Rounding towards zero is rounding the magnitude down, which needs the dividend's sign.
            Some(divisor) => {
                let (dividend, divisor) = (self.signed(a, width.bits())?, width.signed(divisor));
                let sign = if dividend.range.most <= BigInt::ZERO { -1 } else { 1 };
                let magnitude = dividend.scaled(sign);
                if magnitude.range.least >= BigInt::ZERO {
                    return Some(
                        self.floor(&magnitude, &divisor.unsigned_abs().into())?.scaled(sign * divisor.signum()),
                    );
                }
            }
            None => {}
        }
        Some(self.opaque(opcode, &[a, b]))
    }

    /// The unsigned result, exactly.
    fn and(&mut self, a: &Integer, b: &Integer, width: Width) -> Option<Integer> {
        for (word, mask) in [(a, b), (b, a)] {
            if let Some(mask) = as_number(mask, width) {
                return self.masked(word, mask);
            }
            if mask.range.is_within(&Interval::new(-1, 0)) {
                let word = self.unsigned(word, width.bits())?;
                return self.multiply(&mask.scaled(-1), &word);
            }
            let lies_above = || word.polynomial.modulo(&power_of_two(mask.range.most.bits() as u32)).is_zero();
            if mask.range.least >= BigInt::ZERO && lies_above() {
                return Some(Integer::constant(0));
            }
        }
        Some(self.opaque(Op::And.at(width), &[a, b]))
    }

    /// A run of ones in the mask keeps the bits from its start up, less those from its end up.
    fn masked(&mut self, word: &Integer, mask: u64) -> Option<Integer> {
        let (mut kept, edges) = (Integer::constant(0), u128::from(mask) ^ u128::from(mask) << 1);
        for (count, bit) in (0..=64).filter(|bit| edges >> bit & 1 != 0).enumerate() {
            let (power, sign) = (power_of_two(bit), if count % 2 == 0 { 1 } else { -1 });
            kept = kept.plus(sign * &power, &self.floor(word, &power)?);
        }
        Some(kept.within(&Interval::new(0, mask)))
    }

    fn is_zero(&mut self, word: &Integer, width: Width) -> Integer {
        if let Some(number) = as_number(word, width) {
            return Integer::constant(u8::from(number == 0));
        }
        if word.range.is_within(&Interval::unsigned(1)) {
            return Integer::constant(1).plus(-1, word);
        }
        let [first, second] = [1, -1].map(|sign| word.scaled(sign).polynomial.modulo(&power_of_two(width.bits())));
        let inputs = vec![first.min(second), Polynomial::default()];
        self.atom(Atom::Opaque(Op::Eq.at(width), inputs), Interval::unsigned(1))
    }

    /// One atom for all uses of a primitive whose inputs have the same normal forms.
    fn opaque(&mut self, opcode: Opcode, inputs: &[&Integer]) -> Integer {
        let (op, bits) = (opcode.op, opcode.width.bits());
        let read = |index| if index == 1 && is_shift(op) { bits.ilog2() } else { opcode.input_width(index).bits() };
        let reduce = |(index, input): (usize, &&Integer)| input.polynomial.modulo(&power_of_two(read(index)));
        let mut inputs: Vec<Polynomial> = inputs.iter().enumerate().map(reduce).collect();
        if op.is_commutative() {
            inputs.sort_unstable();
        }
        let range = match op {
            _ if op.is_comparison() => Interval::unsigned(1),
            Op::Clz | Op::Ctz | Op::Popcount => Interval::new(0, bits),
            _ => Interval::unsigned(opcode.result_width().bits()),
        };
        self.atom(Atom::Opaque(opcode, inputs), range)
    }
}

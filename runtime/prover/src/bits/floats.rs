//! IEEE 754 arithmetic as circuits.
//!
//! Each operation unpacks its inputs, computes a result that is exact but for a sticky lowest bit, and rounds that
//! once, to nearest with ties to even. Infinities and NaNs are then chosen over the result. As in the evaluator,
//! every NaN that arithmetic gives is the canonical one.

use super::arithmetic::{Word, constant, extended, sign, with_sign};
use super::circuit::{Bit, Circuit};
use mdl_core::Width;

/// Exponents are signed words of this size, which holds that of any product or quotient of doubles.
const EXPONENT_BITS: usize = 13;
/// The guard, round and sticky bits, which are all that a sum needs below its last place.
const EXTRA_SUM_BITS: usize = 3;

#[derive(Clone, Copy)]
struct Format {
    exponent_bits: usize,
    fraction_bits: usize,
}

impl Format {
    fn of(width: Width) -> Format {
        match width {
            Width::W32 => Format { exponent_bits: 8, fraction_bits: 23 },
            _ => Format { exponent_bits: 11, fraction_bits: 52 },
        }
    }

    fn bias(self) -> i64 {
        (1 << (self.exponent_bits - 1)) - 1
    }

    fn infinity(self, sign: Bit) -> Word {
        [vec![Bit::ZERO; self.fraction_bits], vec![Bit::ONE; self.exponent_bits], vec![sign]].concat()
    }

    fn nan(self) -> Word {
        let mut nan = self.infinity(Bit::ZERO);
        nan[self.fraction_bits - 1] = Bit::ONE;
        nan
    }
}

/// A finite number. The highest bit of the significand has the weight 2 to the power of `exponent` less the bias.
#[derive(Clone)]
struct Number {
    sign: Bit,
    exponent: Word,
    significand: Word,
}

/// An input, whose `number` has a meaning only if it is neither infinite nor a NaN.
struct Unpacked {
    number: Number,
    is_zero: Bit,
    is_infinite: Bit,
    is_nan: Bit,
}

fn exponent(value: i64) -> Word {
    constant(value as u64, EXPONENT_BITS)
}

/// The word with zeros added below it, so that it has at least `bits` bits.
fn padded_below(word: &[Bit], bits: usize) -> Word {
    [&vec![Bit::ZERO; bits.saturating_sub(word.len())], word].concat()
}

impl Circuit {
    pub fn add_floats(&mut self, a: &[Bit], b: &[Bit], width: Width) -> Word {
        let format = Format::of(width);
        // Both orders of the terms give one circuit.
        let (a, b) = (a.min(b), a.max(b));
        let is_smaller = self.below(&with_sign(a, Bit::ZERO), &with_sign(b, Bit::ZERO));
        let large = self.select(is_smaller, b, a);
        let small = self.select(is_smaller, a, b);
        let large = self.unpack(&large, format);
        let small = self.unpack(&small, format);

        let with_room = |significand: &[Bit]| [&[Bit::ZERO; EXTRA_SUM_BITS], significand, &[Bit::ZERO]].concat();
        let distance = self.subtract(&large.number.exponent, &small.number.exponent).0;
        let aligned = self.shift_right_sticky(&with_room(&small.number.significand), &distance);
        let subtracts = self.xor(sign(a), sign(b));
        let addend: Word = aligned.iter().map(|&bit| self.xor(bit, subtracts)).collect();
        let significand = self.add(&with_room(&large.number.significand), &addend, subtracts).0;

        // A sum of zero is negative only if both terms are.
        let is_nonzero = self.any(&significand);
        let both_negative = self.and(sign(a), sign(b));
        let sum = Number {
            sign: self.choose(is_nonzero, large.number.sign, both_negative),
            exponent: self.offset(&large.number.exponent, 1),
            significand,
        };
        let infinities_cancel = self.and(small.is_infinite, subtracts);
        let is_nan = self.or(large.is_nan, infinities_cancel);
        let rounded = self.round(&sum, format);
        let result = self.select(large.is_infinite, &format.infinity(large.number.sign), &rounded);
        self.select(is_nan, &format.nan(), &result)
    }

    pub fn multiply_floats(&mut self, a: &[Bit], b: &[Bit], width: Width) -> Word {
        let format = Format::of(width);
        // Both orders of the factors give one circuit.
        let first = self.unpack(a.min(b), format);
        let second = self.unpack(a.max(b), format);
        let widened = |factor: &Word| extended(factor, 2 * factor.len(), Bit::ZERO);
        let exponents = self.add(&first.number.exponent, &second.number.exponent, Bit::ZERO).0;
        let product = Number {
            sign: self.xor(sign(a), sign(b)),
            exponent: self.offset(&exponents, 1 - format.bias()),
            significand: self.multiply(&widened(&first.number.significand), &widened(&second.number.significand)),
        };
        let is_infinite = self.or(first.is_infinite, second.is_infinite);
        let has_zero = self.or(first.is_zero, second.is_zero);
        let is_invalid = self.and(is_infinite, has_zero);
        let is_nan = self.any(&[first.is_nan, second.is_nan, is_invalid]);
        self.pack(&product, is_infinite, is_nan, format)
    }

    pub fn divide_floats(&mut self, a: &[Bit], b: &[Bit], width: Width) -> Word {
        let format = Format::of(width);
        let dividend = self.unpack(a, format);
        let divisor = self.unpack(b, format);
        let above = self.normalise(&dividend.number);
        let below = self.normalise(&divisor.number);
        let digits = self.quotient_digits(&above.significand, &below.significand);
        let exponents = self.subtract(&above.exponent, &below.exponent).0;
        let quotient = Number {
            sign: self.xor(sign(a), sign(b)),
            exponent: self.offset(&exponents, format.bias()),
            significand: digits.iter().map(|&digit| self.and(digit, !divisor.is_infinite)).collect(),
        };
        let is_infinite = self.or(dividend.is_infinite, divisor.is_zero);
        let both_zero = self.and(dividend.is_zero, divisor.is_zero);
        let both_infinite = self.and(dividend.is_infinite, divisor.is_infinite);
        let is_nan = self.any(&[dividend.is_nan, divisor.is_nan, both_zero, both_infinite]);
        self.pack(&quotient, is_infinite, is_nan, format)
    }

    pub fn square_root(&mut self, a: &[Bit], width: Width) -> Word {
        let format = Format::of(width);
        let input = self.unpack(a, format);
        let normal = self.normalise(&input.number);
        // Halving this gives the root's biased exponent. What an odd one leaves over doubles the significand.
        let twice_biased = self.offset(&normal.exponent, format.bias());
        let bits = normal.significand.len() + 1;
        let doubled = padded_below(&normal.significand, bits);
        let radicand = self.select(twice_biased[0], &doubled, &extended(&normal.significand, bits, Bit::ZERO));
        let root = Number {
            sign: sign(a),
            exponent: extended(&twice_biased[1..], EXPONENT_BITS, Bit::ZERO),
            significand: self.root_digits(&padded_below(&radicand, 2 * bits)),
        };
        let is_negative = self.and(sign(a), !input.is_zero);
        let is_nan = self.or(input.is_nan, is_negative);
        self.pack(&root, input.is_infinite, is_nan, format)
    }

    pub fn change_float_width(&mut self, a: &[Bit], from: Width, to: Width) -> Word {
        let input = self.unpack(a, Format::of(from));
        let exponent = self.offset(&input.number.exponent, Format::of(to).bias() - Format::of(from).bias());
        self.pack(&Number { exponent, ..input.number }, input.is_infinite, input.is_nan, Format::of(to))
    }

    /// `is_negative` is the word's sign, or zero if the word is unsigned.
    pub fn word_to_float(&mut self, word: &[Bit], is_negative: Bit, width: Width) -> Word {
        let format = Format::of(width);
        let significand = self.negate_if(is_negative, word);
        self.round(&Number { sign: is_negative, exponent: exponent(format.bias() + 31), significand }, format)
    }

    pub fn float_to_signed(&mut self, a: &[Bit], width: Width) -> Word {
        let input = self.unpack(a, Format::of(width));
        let (magnitude, is_too_large) = self.truncate(&input.number, Format::of(width));
        let saturates = self.or(is_too_large, magnitude[31]);
        let is_negative = self.and(sign(a), !input.is_nan);
        let value = self.negate_if(is_negative, &magnitude);
        self.select(saturates, &with_sign(&[!is_negative; 32], is_negative), &value)
    }

    pub fn float_to_unsigned(&mut self, a: &[Bit], width: Width) -> Word {
        let input = self.unpack(a, Format::of(width));
        let (magnitude, is_too_large) = self.truncate(&input.number, Format::of(width));
        let is_negative = self.and(sign(a), !input.is_nan);
        let value = self.select(is_too_large, &[Bit::ONE; 32], &magnitude);
        self.select(is_negative, &[Bit::ZERO; 32], &value)
    }

    /// The whole part of the magnitude as a word, and whether it needs more bits, as infinities and NaNs do.
    fn truncate(&mut self, number: &Number, format: Format) -> (Word, Bit) {
        let distance = self.subtract(&exponent(format.bias() + 31), &number.exponent).0;
        // The extra bit keeps the sticky one out of the word.
        let shifted = self.shift_right_sticky(&padded_below(&number.significand, 33), &distance);
        (shifted[shifted.len() - 32..].to_vec(), sign(&distance))
    }

    fn unpack(&mut self, float: &[Bit], format: Format) -> Unpacked {
        let (fraction, field) = float[..float.len() - 1].split_at(format.fraction_bits);
        let has_fraction = self.any(fraction);
        let has_hidden_bit = self.any(field);
        let is_finite = self.differ(field, &vec![Bit::ONE; field.len()]);
        // A subnormal number has the exponent of the least normal one.
        let mut exponent = extended(field, EXPONENT_BITS, Bit::ZERO);
        exponent[0] = self.or(exponent[0], !has_hidden_bit);
        Unpacked {
            number: Number { sign: sign(float), exponent, significand: [fraction, &[has_hidden_bit]].concat() },
            is_zero: self.and(!has_hidden_bit, !has_fraction),
            is_infinite: self.and(!is_finite, !has_fraction),
            is_nan: self.and(!is_finite, has_fraction),
        }
    }

    fn pack(&mut self, number: &Number, is_infinite: Bit, is_nan: Bit, format: Format) -> Word {
        let rounded = self.round(number, format);
        let result = self.select(is_infinite, &format.infinity(number.sign), &rounded);
        self.select(is_nan, &format.nan(), &result)
    }

    /// The nearest float, which may be a zero, a subnormal number or an infinity.
    fn round(&mut self, number: &Number, format: Format) -> Word {
        let precision = format.fraction_bits + 1;
        let is_nonzero = self.any(&number.significand);
        let normal = self.normalise(number);

        let shortfall = self.subtract(&exponent(1), &normal.exponent).0;
        let distance = self.select(sign(&shortfall), &exponent(0), &shortfall);
        let shortened = self.shorten_sticky(&padded_below(&normal.significand, precision + 2), precision + 2);
        let placed = self.shift_right_sticky(&shortened, &distance);
        let [sticky, half, fraction @ .., hidden] = &placed[..] else { unreachable!("it has just been padded") };

        // A carry out of the fraction raises the exponent, from subnormal to normal and from there to infinite.
        let field: Word = normal.exponent[..format.exponent_bits].iter().map(|&bit| self.and(bit, *hidden)).collect();
        let truncated = [fraction, &field].concat();
        let breaks_tie = self.or(*sticky, fraction[0]);
        let rounds_up = self.and(*half, breaks_tie);
        let magnitude = self.add(&truncated, &vec![Bit::ZERO; truncated.len()], rounds_up).0;

        let is_beyond = self.less(&exponent(2 * format.bias()), &normal.exponent);
        let overflows = self.and(is_beyond, is_nonzero);
        self.select(overflows, &format.infinity(number.sign), &[magnitude, vec![number.sign]].concat())
    }

    /// The same number with the highest bit of its significand set, unless it is zero.
    fn normalise(&mut self, number: &Number) -> Number {
        let bits = number.significand.len();
        let mut significand = number.significand.clone();
        let mut distance = exponent(0);
        for stage in (0..=(bits - 1).ilog2() as usize).rev() {
            let (low, high) = significand.split_at(bits - (1 << stage));
            distance[stage] = !self.any(high);
            significand = self.select(distance[stage], &padded_below(low, bits), &significand);
        }
        Number { sign: number.sign, exponent: self.subtract(&number.exponent, &distance).0, significand }
    }

    fn offset(&mut self, word: &[Bit], by: i64) -> Word {
        self.add(word, &exponent(by), Bit::ZERO).0
    }

    /// The highest `bits` bits, of which the lowest also says whether any below it is set.
    fn shorten_sticky(&mut self, word: &[Bit], bits: usize) -> Word {
        let (lost, kept) = word.split_at(word.len() - bits + 1);
        [&[self.any(lost)], kept].concat()
    }

    /// A logical shift by any unsigned distance, which sets the lowest bit if a set bit is lost.
    fn shift_right_sticky(&mut self, word: &[Bit], distance: &[Bit]) -> Word {
        let bits = word.len();
        let (near, far) = distance.split_at(bits.next_power_of_two().ilog2() as usize);
        let is_far = self.any(far);
        let stages = near.iter().enumerate().map(|(stage, &is_taken)| (is_taken, 1 << stage));
        let mut word = word.to_vec();
        for (is_taken, places) in stages.chain([(is_far, bits - 1)]) {
            let shifted = extended(&self.shorten_sticky(&word, bits - places), bits, Bit::ZERO);
            word = self.select(is_taken, &shifted, &word);
        }
        word
    }

    /// Long division of normalised significands, to two digits more than they have, over a sticky bit.
    fn quotient_digits(&mut self, dividend: &[Bit], divisor: &[Bit]) -> Word {
        let bits = dividend.len() + 1;
        let divisor = extended(divisor, bits, Bit::ZERO);
        let mut remainder = extended(dividend, bits, Bit::ZERO);
        let mut digits = Word::new();
        for _ in 0..=bits {
            let (reduced, fits) = self.subtract(&remainder, &divisor);
            let left_over = self.select(fits, &reduced, &remainder);
            remainder = padded_below(&left_over[..bits - 1], bits);
            digits.insert(0, fits);
        }
        digits.insert(0, self.any(&remainder));
        digits
    }

    /// The integer square root, found one digit for each two of the radicand, over a sticky bit.
    fn root_digits(&mut self, radicand: &[Bit]) -> Word {
        let mut root = Word::new();
        let mut remainder = Word::new();
        for pair in radicand.chunks(2).rev() {
            // The remainder is at most twice the root so far.
            let bits = root.len() + 3;
            remainder = extended(&[pair, &remainder].concat(), bits, Bit::ZERO);
            let trial = extended(&[&[Bit::ONE, Bit::ZERO], &root[..]].concat(), bits, Bit::ZERO);
            let (reduced, fits) = self.subtract(&remainder, &trial);
            remainder = self.select(fits, &reduced, &remainder);
            root.insert(0, fits);
        }
        root.insert(0, self.any(&remainder));
        root
    }
}

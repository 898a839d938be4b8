//! Circuits on words, which are lists of bits with the lowest first.

use super::circuit::{Bit, Circuit};

pub type Word = Vec<Bit>;

pub fn constant(value: u64, bits: usize) -> Word {
    (0..bits).map(|bit| Bit::constant(value >> bit & 1 != 0)).collect()
}

pub fn extended(word: &[Bit], bits: usize, filler: Bit) -> Word {
    word.iter().copied().chain(std::iter::repeat(filler)).take(bits).collect()
}

pub fn sign(word: &[Bit]) -> Bit {
    word[word.len() - 1]
}

pub fn with_sign(word: &[Bit], sign: Bit) -> Word {
    [&word[..word.len() - 1], &[sign]].concat()
}

pub fn inverted(word: &[Bit]) -> Word {
    word.iter().map(|&bit| !bit).collect()
}

impl Circuit {
    pub fn bitwise(&mut self, a: &[Bit], b: &[Bit], gate: impl Fn(&mut Circuit, Bit, Bit) -> Bit) -> Word {
        a.iter().zip(b).map(|(&a, &b)| gate(self, a, b)).collect()
    }

    pub fn any(&mut self, word: &[Bit]) -> Bit {
        word.iter().fold(Bit::ZERO, |any, &bit| self.or(any, bit))
    }

    pub fn differ(&mut self, a: &[Bit], b: &[Bit]) -> Bit {
        let differences = self.bitwise(a, b, Circuit::xor);
        self.any(&differences)
    }

    pub fn select(&mut self, test: Bit, yes: &[Bit], no: &[Bit]) -> Word {
        self.bitwise(yes, no, |circuit, yes, no| circuit.choose(test, yes, no))
    }

    /// The sum, and the carry out of it.
    pub fn add(&mut self, a: &[Bit], b: &[Bit], mut carry: Bit) -> (Word, Bit) {
        let mut sum = self.bitwise(a, b, Circuit::xor);
        for (index, bit) in sum.iter_mut().enumerate() {
            *bit = self.xor(*bit, carry);
            carry = self.majority([a[index], b[index], carry]);
        }
        (sum, carry)
    }

    /// The difference, and whether it is not negative.
    pub fn subtract(&mut self, a: &[Bit], b: &[Bit]) -> (Word, Bit) {
        self.add(a, &inverted(b), Bit::ONE)
    }

    pub fn negate_if(&mut self, test: Bit, word: &[Bit]) -> Word {
        let negated = self.subtract(&constant(0, word.len()), word).0;
        self.select(test, &negated, word)
    }

    pub fn below(&mut self, a: &[Bit], b: &[Bit]) -> Bit {
        a.iter().zip(b).fold(Bit::ZERO, |below, (&a, &b)| self.majority([!a, b, below]))
    }

    pub fn less(&mut self, a: &[Bit], b: &[Bit]) -> Bit {
        self.below(&with_sign(a, !sign(a)), &with_sign(b, !sign(b)))
    }

    /// The low half of the product. Both orders of the factors give one circuit.
    pub fn multiply(&mut self, a: &[Bit], b: &[Bit]) -> Word {
        let rows = |word: &[Bit]| word.iter().filter(|&&bit| bit != Bit::ZERO).count();
        let (multiplier, multiplicand) = if (rows(a), a) < (rows(b), b) { (a, b) } else { (b, a) };
        let mut product = vec![Bit::ZERO; a.len()];
        for (place, &digit) in multiplier.iter().enumerate() {
            let row: Word = multiplicand[..a.len() - place].iter().map(|&bit| self.and(bit, digit)).collect();
            let sum = self.add(&product[place..], &row, Bit::ZERO).0;
            product[place..].copy_from_slice(&sum);
        }
        product
    }

    /// The unsigned quotient and remainder. By zero, long division gives all ones and the dividend by itself.
    pub fn divide(&mut self, dividend: &[Bit], divisor: &[Bit]) -> [Word; 2] {
        let (mut quotient, mut remainder) = (Word::new(), Word::new());
        for &digit in dividend.iter().rev() {
            remainder.insert(0, digit);
            let (low, high) = divisor.split_at(remainder.len());
            let ((reduced, reaches), too_large) = (self.subtract(&remainder, low), self.any(high));
            let fits = self.and(reaches, !too_large);
            remainder = self.select(fits, &reduced, &remainder);
            quotient.insert(0, fits);
        }
        [quotient, remainder]
    }

    /// A barrel shifter. `moved(word, place, distance)` is the bit that a move by `distance` brings to `place`.
    pub fn shift(&mut self, word: &[Bit], amount: &[Bit], moved: impl Fn(&[Bit], usize, usize) -> Bit) -> Word {
        (0..word.len().ilog2() as usize).fold(word.to_vec(), |word, stage| {
            let shifted: Word = (0..word.len()).map(|place| moved(&word, place, 1 << stage)).collect();
            self.select(amount[stage], &shifted, &word)
        })
    }

    /// How many bits are set, in as few bits as that needs. The length is a power of two.
    pub fn count_ones(&mut self, word: &[Bit]) -> Word {
        if word.len() == 1 {
            return word.to_vec();
        }
        let (low, high) = word.split_at(word.len() / 2);
        let (low, high) = (self.count_ones(low), self.count_ones(high));
        let (sum, carry) = self.add(&low, &high, Bit::ZERO);
        [sum, vec![carry]].concat()
    }

    /// How many bits come before the first that is set.
    pub fn count_zeros(&mut self, word: &[Bit]) -> Word {
        let places = word.iter().enumerate().rev();
        places.fold(constant(word.len() as u64, 32), |later, (place, &bit)| {
            self.select(bit, &constant(place as u64, 32), &later)
        })
    }
}

//! Intervals of integers.

use num_bigint::BigInt;
use num_integer::Integer;

/// Both ends are included.
#[derive(Clone, Debug, PartialEq)]
pub struct Interval {
    pub least: BigInt,
    pub most: BigInt,
}

pub fn power_of_two(exponent: u32) -> BigInt {
    BigInt::from(1) << exponent
}

impl Interval {
    pub fn new(least: impl Into<BigInt>, most: impl Into<BigInt>) -> Interval {
        Interval { least: least.into(), most: most.into() }
    }

    pub fn point(value: impl Into<BigInt>) -> Interval {
        let value = value.into();
        Interval::new(value.clone(), value)
    }

    pub fn unsigned(bits: u32) -> Interval {
        Interval::new(0, power_of_two(bits) - 1)
    }

    pub fn signed(bits: u32) -> Interval {
        Interval::new(-power_of_two(bits - 1), power_of_two(bits - 1) - 1)
    }

    pub fn as_point(&self) -> Option<&BigInt> {
        (self.least == self.most).then_some(&self.least)
    }

    pub fn is_within(&self, other: &Interval) -> bool {
        other.least <= self.least && self.most <= other.most
    }

    pub fn meet(&self, other: &Interval) -> Interval {
        Interval::new((&self.least).max(&other.least).clone(), (&self.most).min(&other.most).clone())
    }

    /// `self + factor * other`.
    pub fn plus(&self, factor: impl Into<BigInt>, other: &Interval) -> Interval {
        let scaled = other.times(&Interval::point(factor));
        Interval::new(&self.least + scaled.least, &self.most + scaled.most)
    }

    pub fn times(&self, other: &Interval) -> Interval {
        let [a, b, c, d] = [&self.least, &self.most, &other.least, &other.most];
        let mut corners = [a * c, a * d, b * c, b * d];
        corners.sort_unstable();
        let [least, _, _, most] = corners;
        Interval { least, most }
    }

    /// `divisor` is positive.
    pub fn floor(&self, divisor: &BigInt) -> Interval {
        Interval::new(self.least.div_floor(divisor), self.most.div_floor(divisor))
    }
}

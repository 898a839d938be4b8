//! The values that an immediate, or the distance to a label, can take.

use serde::{Deserialize, Serialize};

/// The 32-bit words `(field << shift) - offset`, for every field of `bits` bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Range {
    pub bits: u8,
    pub shift: u8,
    pub signed: bool,
    /// The compiler puts no address here, though one would fit.
    pub numeric: bool,
    /// What the encoding adds to a value before it must fit the field. It is a multiple of `1 << shift`.
    pub offset: i32,
}

impl Range {
    pub const ANY: Range = Range::new(32, 0, true);

    pub const fn new(bits: u8, shift: u8, signed: bool) -> Range {
        Range { bits, shift, signed, numeric: false, offset: 0 }
    }

    pub const fn least(self) -> i64 {
        let least_field = if self.signed { -1 << (self.bits - 1) } else { 0 };
        (least_field << self.shift) - self.offset as i64
    }

    pub const fn greatest(self) -> i64 {
        self.least() + (((1 << self.bits) - 1) << self.shift)
    }

    /// The number that `word` stands for, if it is in the range.
    #[inline]
    pub const fn number(self, word: u32) -> Option<i64> {
        let above_least = word.wrapping_sub(self.least() as u32) as i64;
        let field = above_least >> self.shift;
        let fits = field >> self.bits == 0 && field << self.shift == above_least;
        if fits { Some(self.least() + above_least) } else { None }
    }

    #[inline]
    pub const fn contains(self, word: u32) -> bool {
        self.number(word).is_some()
    }

    /// Whether every word in `other` is in this range.
    pub const fn includes(self, other: Range) -> bool {
        let spans_all_words = self.bits + self.shift >= 32;
        let reaches = self.least() <= other.least() && other.greatest() <= self.greatest();
        self.shift <= other.shift && (reaches || spans_all_words)
    }

    /// Whether compiled code may hold an address here, or the part of one, whose values lie in `values`.
    pub const fn takes_address(self, values: Range) -> bool {
        !self.numeric && self.includes(values)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn small_ranges() -> Vec<Range> {
        let mut ranges = Vec::new();
        for (bits, shift) in [(1, 0), (3, 0), (4, 0), (3, 2)] {
            for signed in [false, true] {
                ranges.extend([-12, 0, 4].map(|offset| Range { offset, ..Range::new(bits, shift, signed) }));
            }
        }
        ranges
    }

    fn members(range: Range) -> Vec<i64> {
        (-100..100).filter(|&number| range.contains(number as u32)).collect()
    }

    #[test]
    fn an_offset_moves_both_ends() {
        let range = Range { offset: -8, ..Range::new(3, 2, true) };
        assert_eq!(members(range), [-8, -4, 0, 4, 8, 12, 16, 20]);
        assert_eq!((range.least(), range.greatest()), (-8, 20));
        assert_eq!(Range { offset: 2, ..Range::new(2, 0, false) }.number(-2_i32 as u32), Some(-2));
    }

    #[test]
    fn a_whole_word_has_the_sign_of_its_range() {
        assert_eq!(Range::ANY.number(u32::MAX), Some(-1));
        assert_eq!(Range::new(20, 12, false).number(0xffff_f000), Some(0xffff_f000));
        assert_eq!(Range::new(20, 12, false).number(0xffff_f800), None);
    }

    #[test]
    fn inclusion_is_that_of_the_members() {
        for outer in small_ranges() {
            for inner in small_ranges() {
                let has_all = members(inner).iter().all(|&number| outer.contains(number as u32));
                assert_eq!(outer.includes(inner), has_all, "{outer:?} {inner:?}");
            }
        }
    }
}

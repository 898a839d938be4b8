//! The values that operands are tried with.

use fastrand::Rng;
use mdl_core::pieces::{MAX_PIECES, OperandPiece, PieceValues};
use mdl_core::{Range, Width};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ValuePattern {
    Random,
    /// One value for all operands, which is what tells `<` from `<=`.
    Equal,
    /// The operands take these two edges in turn.
    Edges([usize; 2]),
    /// Edges, neighbours of the operand before, and noise.
    Mixed,
}

/// Positions among the edges: sums that carry, quotients that overflow, shifts by the width, and signs that differ.
pub(super) const EDGE_PAIRS: [[usize; 2]; 14] =
    [[0, 0], [4, 1], [3, 2], [2, 1], [1, 2], [3, 4], [4, 3], [2, 0], [2, 2], [3, 5], [2, 6], [7, 7], [0, 3], [5, 1]];

const EDGES: usize = 8;

/// What a register holds, in pieces of 64 bits from the lowest on. Only a vector has more than one.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct RegisterValue([u64; MAX_PIECES]);

impl From<u64> for RegisterValue {
    fn from(low: u64) -> Self {
        RegisterValue(std::array::from_fn(|piece| if piece == 0 { low } else { 0 }))
    }
}

impl RegisterValue {
    pub fn of(operands: &PieceValues, operand: u8) -> Self {
        RegisterValue(std::array::from_fn(|piece| operands[OperandPiece { operand, piece }.number()]))
    }

    pub fn give_to(self, operands: &mut PieceValues, operand: u8) {
        for (piece, bits) in self.0.into_iter().enumerate() {
            operands[OperandPiece { operand, piece }.number()] = bits;
        }
    }

    pub fn low(self) -> u64 {
        self.0[0]
    }

    /// The lowest is word 0.
    pub fn word(self, number: usize) -> u32 {
        (self.0[number / 2] >> (number % 2 * 32)) as u32
    }

    /// The value that differs in every bit of the domain.
    pub fn opposite(self, domain: OperandDomain) -> Self {
        RegisterValue(std::array::from_fn(
            |piece| if piece < domain.pieces() { !self.0[piece] & domain.mask() } else { 0 },
        ))
    }
}

impl std::fmt::LowerHex for RegisterValue {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let highest = self.0.iter().rposition(|&bits| bits != 0).unwrap_or(0);
        self.0[highest].fmt(out)?;
        self.0[..highest].iter().rev().try_for_each(|bits| write!(out, "{bits:016x}"))
    }
}

/// What an operand can hold.
#[derive(Clone, Copy)]
pub(super) struct OperandDomain {
    pub bits: u32,
    pub is_float: bool,
}

impl OperandDomain {
    pub const WORD: OperandDomain = OperandDomain { bits: 32, is_float: false };

    /// That of one piece.
    pub fn mask(self) -> u64 {
        u64::MAX >> 64_u32.saturating_sub(self.bits)
    }

    fn pieces(self) -> usize {
        Width::holding(self.bits).pieces()
    }

    fn float(self, value: f64) -> u64 {
        if self.bits == 32 { (value as f32).to_bits().into() } else { value.to_bits() }
    }

    fn edges(self) -> [u64; EDGES] {
        let sign = 1 << (self.bits - 1);
        if !self.is_float {
            return [0, 1, u64::MAX, sign, sign - 1, u64::from(self.bits) - 1, self.bits.into(), 0x8080];
        }
        let [one, infinity, nan] = [1.0, f64::INFINITY, f64::NAN].map(|value| self.float(value));
        [0, one, one | sign, sign, infinity, nan, 1, infinity - 1]
    }
}

pub(super) struct ValueSource {
    pub random: Rng,
    pattern: ValuePattern,
    drawn: usize,
    /// The value of the operand before.
    pub last: Option<u64>,
}

impl ValueSource {
    pub fn new(random: Rng, pattern: ValuePattern) -> ValueSource {
        ValueSource { random, pattern, drawn: 0, last: None }
    }

    /// A vector is drawn lane by lane, so that each lane meets the edges.
    pub fn register(&mut self, domain: OperandDomain) -> RegisterValue {
        if domain.pieces() == 1 {
            return self.next(domain).into();
        }
        let bits = 8 << self.random.u8(..3);
        let lane = OperandDomain { bits, is_float: bits == 32 && self.random.bool() };
        let mut value = RegisterValue::from(0);
        for low in (0..domain.bits as usize).step_by(bits as usize) {
            value.0[low / 64] |= self.next(lane) << (low % 64);
        }
        value
    }

    fn next(&mut self, domain: OperandDomain) -> u64 {
        let random = &mut self.random;
        // The second item is a throw of a die, by which the mixed pattern chooses a kind of value.
        let value = match (self.pattern, random.u8(..8), self.last) {
            (ValuePattern::Edges(pair), ..) => domain.edges()[pair[self.drawn % 2]],
            (ValuePattern::Equal, _, Some(last)) | (ValuePattern::Mixed, 0, Some(last)) => last,
            (ValuePattern::Mixed, 1, Some(last)) => last.wrapping_add_signed(random.i64(-1..=1)),
            (ValuePattern::Mixed, 2 | 3, _) => domain.edges()[usize::from(random.u8(..EDGES as u8))],
            _ if domain.is_float => domain.float((random.f64() - 0.5) * f64::from(1 << random.u8(..24))),
            // It fits the shortest of immediates.
            (ValuePattern::Equal, ..) | (ValuePattern::Mixed, 4, _) => random.u64(2..8),
            _ => random.u64(..),
        };
        self.drawn += 1;
        *self.last.insert(value & domain.mask())
    }

    /// The next value, cut to fit the range. The greatest and the least word become its greatest and least value.
    pub fn immediate(&mut self, range: Range) -> u64 {
        let word = self.next(OperandDomain::WORD) as u32;
        if range.contains(word) {
            return word.into();
        }
        let unused = 32 - u32::from(range.bits);
        let shift = u32::from(range.shift);
        let at_top = match word {
            0x7fff_ffff | 0x8000_0000 => word,
            _ => word << unused,
        };
        let field = if range.signed { (at_top as i32 >> unused) as u32 } else { at_top >> unused };
        *self.last.insert((field << shift).wrapping_sub(range.offset as u32).into())
    }

    pub fn choose<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        let count = u32::try_from(items.len()).ok().filter(|&count| count > 0)?;
        Some(items.swap_remove(self.random.u32(..count) as usize))
    }
}

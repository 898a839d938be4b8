//! The least and the greatest value that a term can have, read as signed numbers.

use mdl_core::{Op, Opcode, Width};
use mdl_ir::bits::Bits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Interval {
    pub least: i128,
    pub most: i128,
}

impl Interval {
    pub fn point(value: i64) -> Interval {
        Interval { least: value.into(), most: value.into() }
    }

    pub fn signed(bits: u32) -> Interval {
        Interval { least: -(1 << (bits - 1)), most: (1 << (bits - 1)) - 1 }
    }

    pub fn unsigned(bits: u32) -> Interval {
        Interval { least: 0, most: (1 << bits) - 1 }
    }

    /// Of a vector, that of one piece.
    pub fn any(width: Width) -> Interval {
        Interval::signed(width.bits().min(64))
    }

    pub fn of_bits(bits: Bits, width: Width) -> Interval {
        let by_sign = Interval::signed(bits.signed_width.clamp(1, width.bits()));
        match width.signed(bits.possible) {
            most @ 0.. => Interval { least: 0, most: by_sign.most.min(most.into()) },
            _ => by_sign,
        }
    }

    pub fn lies_in(self, other: Interval) -> bool {
        other.least <= self.least && self.most <= other.most
    }

    pub fn hull(self, other: Interval) -> Interval {
        Interval { least: self.least.min(other.least), most: self.most.max(other.most) }
    }

    /// The fewest bits that hold each of its values with its sign.
    fn signed_bits(self) -> u32 {
        129 - (self.most.max(0) | (!self.least).max(0)).leading_zeros()
    }

    /// The range of a primitive's result. Inputs past its arity are ignored.
    pub fn of_result(opcode: Opcode, inputs: [Interval; 3]) -> Interval {
        let any = Interval::any(opcode.result_width());
        Interval::without_overflow(opcode, inputs).filter(|exact| exact.lies_in(any)).unwrap_or(any)
    }

    fn without_overflow(opcode: Opcode, [a, b, c]: [Interval; 3]) -> Option<Interval> {
        let new = |least, most| Interval { least, most };
        let bits = opcode.width.bits();
        let amount = (b.least == b.most).then_some(b.least as u32 % bits);
        let are_natural = a.least >= 0 && b.least >= 0;
        let extended = |bits: u32| if a.lies_in(Interval::signed(bits)) { a } else { Interval::signed(bits) };
        Some(match opcode.op {
            op if op.is_comparison() => Interval::unsigned(1),
            Op::Copy | Op::Sext | Op::Low => a,
            Op::Zext if a.least >= 0 => a,
            Op::Zext => Interval::unsigned(32),
            Op::High => new(a.least >> 32, a.most >> 32),
            Op::Sext8 => extended(8),
            Op::Sext16 => extended(16),
            Op::Add | Op::AddSatS => new(a.least + b.least, a.most + b.most),
            Op::Sub | Op::SubSatS => new(a.least - b.most, a.most - b.least),
            Op::Mul => {
                let corners = [a.least * b.least, a.least * b.most, a.most * b.least, a.most * b.most];
                new(*corners.iter().min()?, *corners.iter().max()?)
            }
            Op::DivS | Op::DivU if are_natural && b.least > 0 => new(0, a.most / b.least),
            Op::Shl => new(a.least << amount?, a.most << amount?),
            Op::ShrU if a.least < 0 => Interval::unsigned(bits - amount.filter(|&by| by > 0)?),
            Op::ShrS | Op::ShrU => amount.map_or(a.hull(Interval::point(0)), |by| new(a.least >> by, a.most >> by)),
            Op::And | Op::MinU if a.least >= 0 || b.least >= 0 => {
                new(0, [a, b].iter().filter(|side| side.least >= 0).map(|side| side.most).min()?)
            }
            Op::Or | Op::Xor if are_natural => Interval::unsigned(a.hull(b).signed_bits() - 1),
            Op::And | Op::Or | Op::Xor => Interval::signed(a.hull(b).signed_bits()),
            Op::MinS => new(a.least.min(b.least), a.most.min(b.most)),
            Op::MaxS => new(a.least.max(b.least), a.most.max(b.most)),
            Op::MinU | Op::MaxU => a.hull(b),
            Op::Abs => new(0, a.most.max(-a.least)),
            Op::Select => b.hull(c),
            Op::Clz | Op::Ctz | Op::Popcount => new(0, bits.into()),
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_result_lies_in_its_interval() {
        let mut random = fastrand::Rng::with_seed(21);
        let opcodes = Op::ALL.iter().flat_map(|op| [op.w32(), op.w64()]);
        for opcode in opcodes.filter(|opcode| opcode.exists() && opcode.op.is_pure()) {
            for _ in 0..2_000 {
                let mut values = [0; 3];
                let mut intervals = [Interval::point(0); 3];
                for input in 0..opcode.op.arity() {
                    let width = opcode.input_width(input);
                    let mut draw = || width.signed(random.u64(..)) >> random.u32(0..width.bits());
                    let (value, other) = (draw(), draw());
                    values[input] = value as u64 & width.mask();
                    intervals[input] =
                        Interval::point(value).hull(Interval::point(if other % 3 == 0 { value } else { other }));
                }
                let result = opcode.result_width().signed(mdl_core::eval::apply_to(opcode, values));
                let interval = Interval::of_result(opcode, intervals);
                assert!(Interval::point(result).lies_in(interval), "{opcode} of {values:?} in {intervals:?}");
            }
        }
    }
}

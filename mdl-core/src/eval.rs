//! The one definition of what each primitive computes. Folding, interpreters and generated handlers all call it.
//!
//! A value is a `u64`. A 32-bit one has its upper half clear, both as an input and as a result.

use crate::{Nans, Op, Opcode, Width};

const NAN32: u64 = Nans::CANONICAL.of(Width::W32);
const NAN64: u64 = Nans::CANONICAL.of(Width::W64);

macro_rules! evaluator {
    ($name:ident, $unsigned:ty, $signed:ty, $wide_unsigned:ty, $wide_signed:ty, $float:ty, $nan:expr) => {
        #[inline(always)]
        fn $name(op: Op, first: u64, second: u64, third: u64) -> u64 {
            const BITS: u32 = <$unsigned>::BITS;
            const SIGN: $unsigned = 1 << (BITS - 1);
            let (a, b) = (first as $unsigned, second as $unsigned);
            let (x, y) = (a as $signed, b as $signed);
            let (p, q) = (<$float>::from_bits(a), <$float>::from_bits(b));
            let float = |value: $float| if value.is_nan() { $nan as $unsigned } else { value.to_bits() };
            let word = first as u32;
            let result: $unsigned = match op {
                Op::Copy => a,
                Op::Add => a.wrapping_add(b),
                Op::Sub => a.wrapping_sub(b),
                Op::Mul => a.wrapping_mul(b),
                Op::MulHighS => ((x as $wide_signed * y as $wide_signed) >> BITS) as $unsigned,
                Op::MulHighU => ((a as $wide_unsigned * b as $wide_unsigned) >> BITS) as $unsigned,
                Op::DivS if b == 0 => !0,
                Op::DivS => x.wrapping_div(y) as $unsigned,
                Op::DivU => a.checked_div(b).unwrap_or(!0),
                Op::RemS if b == 0 => a,
                Op::RemS => x.wrapping_rem(y) as $unsigned,
                Op::RemU => a.checked_rem(b).unwrap_or(a),
                Op::And => a & b,
                Op::Or => a | b,
                Op::Xor => a ^ b,
                Op::Shl => a.wrapping_shl(second as u32),
                Op::ShrU => a.wrapping_shr(second as u32),
                Op::ShrS => x.wrapping_shr(second as u32) as $unsigned,
                Op::Rotl => a.rotate_left(second as u32),
                Op::MinS => x.min(y) as $unsigned,
                Op::MaxS => x.max(y) as $unsigned,
                Op::MinU => a.min(b),
                Op::MaxU => a.max(b),
                Op::AddSatS => x.saturating_add(y) as $unsigned,
                Op::SubSatS => x.saturating_sub(y) as $unsigned,
                Op::AddSatU => a.saturating_add(b),
                Op::Abs => x.unsigned_abs(),
                Op::Clz => a.leading_zeros() as $unsigned,
                Op::Ctz => a.trailing_zeros() as $unsigned,
                Op::Popcount => a.count_ones() as $unsigned,
                Op::Bswap => a.swap_bytes(),
                Op::Sext8 | Op::Load8S => word as i8 as u32 as $unsigned,
                Op::Sext16 | Op::Load16S => word as i16 as u32 as $unsigned,
                Op::Eq => (a == b) as $unsigned,
                Op::Ne => (a != b) as $unsigned,
                Op::LtS => (x < y) as $unsigned,
                Op::LeS => (x <= y) as $unsigned,
                Op::LtU => (a < b) as $unsigned,
                Op::LeU => (a <= b) as $unsigned,
                Op::Select => (if word != 0 { second } else { third }) as $unsigned,
                Op::Sext => word as i32 as $unsigned,
                Op::Zext | Op::Low => word as $unsigned,
                Op::High => (first >> 32) as $unsigned,
                Op::Pair => (second << 32 | word as u64) as $unsigned,
                Op::FAdd => float(p + q),
                Op::FSub => float(p - q),
                Op::FMul => float(p * q),
                Op::FDiv => float(p / q),
                Op::FMulAdd => float(p.mul_add(q, <$float>::from_bits(third as $unsigned))),
                Op::FSqrt => float(p.sqrt()),
                Op::FNeg => a ^ SIGN,
                Op::FAbs => a & !SIGN,
                Op::FEq => (p == q) as $unsigned,
                Op::FLt => (p < q) as $unsigned,
                Op::FLe => (p <= q) as $unsigned,
                Op::SignedToFloat => (word as i32 as $float).to_bits(),
                Op::UnsignedToFloat => (word as $float).to_bits(),
                Op::FloatToSigned => (if p.is_nan() { i32::MAX } else { p as i32 }) as u32 as $unsigned,
                Op::FloatToUnsigned => (if p.is_nan() { u32::MAX } else { p as u32 }) as $unsigned,
                Op::FExtend => float(f32::from_bits(word) as $float),
                Op::FNarrow => (if p.is_nan() { NAN32 as u32 } else { (p as f32).to_bits() }) as $unsigned,
                Op::Load | Op::Load8U | Op::Load16U | Op::Store | Op::Store8 | Op::Store16 => a,
                Op::BranchIf | Op::Guard | Op::Step => a,
            };
            result as u64
        }
    };
}

evaluator!(apply32, u32, i32, u64, i64, f32, NAN32);
evaluator!(apply64, u64, i64, u128, i128, f64, NAN64);

/// Computes a pure operation, ignoring inputs past its arity. For a load, extends the bits that were read.
#[inline(always)]
pub fn apply(opcode: Opcode, first: u64, second: u64, third: u64) -> u64 {
    match opcode.width {
        Width::W32 => apply32(opcode.op, first, second, third),
        Width::W64 => apply64(opcode.op, first, second, third),
        _ => unreachable!("a vector is computed in pieces"),
    }
}

/// [`apply`] for callers whose opcode is not a constant, so that the large `match` exists once.
pub fn apply_to(opcode: Opcode, inputs: [u64; 3]) -> u64 {
    apply(opcode, inputs[0], inputs[1], inputs[2])
}

/// The result of a primitive on constants, unless it is a vector or a NaN. The bits of that are for the machine to decide.
pub fn fold(opcode: Opcode, inputs: [u64; 3]) -> Option<u64> {
    if opcode.width.is_vector() {
        return None;
    }
    let result = apply_to(opcode, inputs);
    let is_made_nan = opcode.op.makes_nans() && is_nan(result, opcode.result_width());
    (!is_made_nan).then_some(result)
}

#[inline(always)]
pub fn is_nan(bits: u64, width: Width) -> bool {
    match width {
        Width::W32 => f32::from_bits(bits as u32).is_nan(),
        _ => f64::from_bits(bits).is_nan(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edge_values() {
        let min = 0x8000_0000;
        let cases = [
            (Op::DivS.w32(), [min, 0xffff_ffff], min),
            (Op::RemS.w32(), [min, 0xffff_ffff], 0),
            (Op::DivU.w32(), [7, 0], 0xffff_ffff),
            (Op::RemS.w64(), [7, 0], 7),
            (Op::ShrS.w32(), [min, 63], 0xffff_ffff),
            (Op::MulHighS.w32(), [min, min], 0x4000_0000),
            (Op::Abs.w32(), [min, 0], min),
            (Op::Clz.w64(), [0, 0], 64),
            (Op::Sext.w64(), [min, 0], 0xffff_ffff_8000_0000),
            (Op::FSub.w32(), [0x7f80_0000, 0x7f80_0000], NAN32),
            (Op::FExtend.w64(), [0xffc0_0001, 0], NAN64),
            (Op::FloatToSigned.w32(), [NAN32, 0], 0x7fff_ffff),
            (Op::FloatToUnsigned.w32(), [0xbf80_0000, 0], 0),
        ];
        for (opcode, [a, b], expected) in cases {
            assert_eq!(apply(opcode, a, b, 0), expected, "{opcode} {a:#x} {b:#x}");
        }
    }
}

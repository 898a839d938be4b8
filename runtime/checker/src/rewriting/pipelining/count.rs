//! Exact functions of a hardware loop's count, enough to see what a test of it decides.

use mdl_core::{Expr, Op, Opcode, Width, eval};
use smallvec::{SmallVec, smallvec};
use std::ops::RangeInclusive;

const SIGN: u32 = 1 << 31;

#[derive(Clone, PartialEq)]
pub enum OfCount {
    /// The count plus this, as a word.
    Plus(u32),
    /// Constant from each of these counts up to the next. The first is 0, and neighbours differ in their values.
    Steps(SmallVec<[(u32, u64); 2]>),
}

impl OfCount {
    pub fn constant(bits: u64) -> OfCount {
        OfCount::Steps(smallvec![(0, bits)])
    }

    pub fn as_constant(&self) -> Option<u64> {
        if let OfCount::Steps(steps) = self
            && let [(_, bits)] = steps[..]
        {
            Some(bits)
        } else {
            None
        }
    }

    pub fn at(&self, count: u32) -> u64 {
        match self {
            OfCount::Plus(offset) => count.wrapping_add(*offset).into(),
            OfCount::Steps(steps) => steps[steps.partition_point(|step| step.0 <= count) - 1].1,
        }
    }

    /// Cuts `counts` into ranges in which this is constant, each with its value.
    pub fn split(&self, counts: &RangeInclusive<u32>) -> Option<Vec<(RangeInclusive<u32>, u64)>> {
        let OfCount::Steps(steps) = self else { return None };
        let ends = steps[1..].iter().map(|step| step.0 - 1).chain([u32::MAX]);
        let clip =
            |(&(start, bits), end): (&(u32, u64), u32)| (start.max(*counts.start())..=end.min(*counts.end()), bits);
        Some(steps.iter().zip(ends).map(clip).filter(|(range, _)| !range.is_empty()).collect())
    }

    pub fn evaluate(expression: &Expr, operand: &impl Fn(u8) -> Option<OfCount>) -> Option<OfCount> {
        match expression {
            Expr::Operand(index) => operand(*index),
            Expr::Const(bits) => Some(OfCount::constant(*bits)),
            Expr::Apply(opcode, inputs) if opcode.op.is_pure() => {
                let inputs: Option<Vec<_>> = inputs.iter().map(|input| OfCount::evaluate(input, operand)).collect();
                OfCount::apply(*opcode, &inputs?)
            }
            Expr::Apply(..) | Expr::Next | Expr::Relocate(..) => None,
        }
    }

    pub fn apply(opcode: Opcode, inputs: &[OfCount]) -> Option<OfCount> {
        let mut breaks = vec![0];
        for (at, input) in inputs.iter().enumerate() {
            let offset = match input {
                OfCount::Steps(steps) => {
                    breaks.extend(steps.iter().map(|step| step.0));
                    continue;
                }
                OfCount::Plus(offset) => *offset,
            };
            if opcode.op == Op::Copy {
                return Some(input.clone());
            }
            let other = inputs.get(at ^ 1).filter(|_| opcode.width == Width::W32)?.as_constant()? as u32;
            match (opcode.op, other) {
                (Op::Add, _) | (Op::Xor, 0 | SIGN) | (Op::Or, 0) => {
                    return Some(OfCount::Plus(offset.wrapping_add(other)));
                }
                (Op::Sub, _) if at == 0 => return Some(OfCount::Plus(offset.wrapping_sub(other))),
                // The outcome changes only where the sum meets the constant, passes it, or wraps round.
                (Op::Eq | Op::Ne | Op::LtS | Op::LeS | Op::LtU | Op::LeU, _) => {
                    breaks.extend([other, other.wrapping_add(1), 0, SIGN].map(|sum| sum.wrapping_sub(offset)));
                }
                _ => return None,
            }
        }
        breaks.sort_unstable();
        let outcome =
            |count| eval::apply_to(opcode, std::array::from_fn(|at| inputs.get(at).map_or(0, |input| input.at(count))));
        let mut steps: SmallVec<_> = breaks.into_iter().map(|count| (count, outcome(count))).collect();
        steps.dedup_by_key(|step: &mut (u32, u64)| step.1);
        Some(OfCount::Steps(steps))
    }
}

//! Exact functions of a hardware loop's count, enough to see what a test of it decides.
//!
//! A prologue must not start an iteration that the count does not allow, so the engine adds tests such as `count < 2`,
//! in whatever forms the machine has. The checker evaluates those for all 2³² counts at once. Each value is either the
//! count plus a constant, or a step function of the count:
//!
//! ```text
//! v14 = addi v1, -1      the count plus 0xffffffff
//! v13 = ltui v1, 2       1 from count 0, and 0 from count 2
//! v13 = lti v1, 2        1 from count 0, 0 from count 2, and 1 from count 2³¹
//! ```
//!
//! Nothing is approximated, so the last line shows the fault of a signed comparison: for a huge count, the code would
//! leave the loop after one iteration. Any other computation gives `None`, and a branch on that is rejected.

use mdl_core::{Expr, Op, Opcode, Width, eval};
use smallvec::{SmallVec, smallvec};
use std::ops::RangeInclusive;

const SIGN_BIT: u32 = 1 << 31;

/// A step function has `value` from the count `start` up to its next step.
#[derive(Clone, Copy, PartialEq)]
pub struct CountStep {
    start: u32,
    value: u64,
}

/// Some counts for which a function has one value.
pub struct CountRange {
    pub counts: RangeInclusive<u32>,
    pub value: u64,
}

#[derive(Clone, PartialEq)]
pub enum CountFunction {
    /// The count plus this, as a word.
    Plus(u32),
    /// In ascending order. The first starts at 0, and neighbours differ in their values.
    Steps(SmallVec<[CountStep; 2]>),
}

impl CountFunction {
    pub fn constant(value: u64) -> CountFunction {
        CountFunction::Steps(smallvec![CountStep { start: 0, value }])
    }

    pub fn as_constant(&self) -> Option<u64> {
        match self {
            CountFunction::Steps(steps) if steps.len() == 1 => Some(steps[0].value),
            _ => None,
        }
    }

    pub fn at(&self, count: u32) -> u64 {
        match self {
            CountFunction::Plus(offset) => count.wrapping_add(*offset).into(),
            CountFunction::Steps(steps) => {
                let started = steps.partition_point(|step| step.start <= count);
                steps[started - 1].value
            }
        }
    }

    /// Cuts `counts` into the ranges in which this is constant, in ascending order, if it is a step function.
    pub fn split(&self, counts: &RangeInclusive<u32>) -> Option<Vec<CountRange>> {
        let CountFunction::Steps(steps) = self else { return None };
        let mut ranges = Vec::new();
        for (position, step) in steps.iter().enumerate() {
            let step_end = steps.get(position + 1).map_or(u32::MAX, |next| next.start - 1);
            let first = step.start.max(*counts.start());
            let last = step_end.min(*counts.end());
            if first <= last {
                ranges.push(CountRange { counts: first..=last, value: step.value });
            }
        }
        Some(ranges)
    }

    /// The function that `expression` is, given those of its form's operands.
    pub fn evaluate(expression: &Expr, of_operand: &impl Fn(u8) -> Option<CountFunction>) -> Option<CountFunction> {
        match expression {
            Expr::Operand(operand) => of_operand(*operand),
            Expr::Const(bits) => Some(CountFunction::constant(*bits)),
            Expr::Apply(opcode, parts) if opcode.op.is_pure() => {
                let mut inputs = Vec::with_capacity(parts.len());
                for part in parts {
                    inputs.push(CountFunction::evaluate(part, of_operand)?);
                }
                CountFunction::apply(*opcode, &inputs)
            }
            Expr::Apply(..) | Expr::Next | Expr::Pc | Expr::Relocate(..) => None,
        }
    }

    /// The function that a pure primitive gives for `inputs`.
    pub fn apply(opcode: Opcode, inputs: &[CountFunction]) -> Option<CountFunction> {
        // The counts at which the result may change.
        let mut breaks = vec![0];
        for (position, input) in inputs.iter().enumerate() {
            let offset = match input {
                CountFunction::Steps(steps) => {
                    breaks.extend(steps.iter().map(|step| step.start));
                    continue;
                }
                CountFunction::Plus(offset) => *offset,
            };
            if opcode.op == Op::Copy {
                return Some(input.clone());
            }
            // A sum with the count can only be combined with a constant word.
            if opcode.width != Width::W32 || inputs.len() != 2 {
                return None;
            }
            let constant = inputs[1 - position].as_constant()? as u32;
            match (opcode.op, constant) {
                // Flipping the sign bit is the same as adding it.
                (Op::Add, _) | (Op::Xor, 0 | SIGN_BIT) | (Op::Or, 0) => {
                    return Some(CountFunction::Plus(offset.wrapping_add(constant)));
                }
                (Op::Sub, _) if position == 0 => return Some(CountFunction::Plus(offset.wrapping_sub(constant))),
                // The outcome changes only where the sum meets the constant, passes it, or wraps round.
                (Op::Eq | Op::Ne | Op::LtS | Op::LeS | Op::LtU | Op::LeU, _) => {
                    let critical_sums = [constant, constant.wrapping_add(1), 0, SIGN_BIT];
                    breaks.extend(critical_sums.map(|sum| sum.wrapping_sub(offset)));
                }
                _ => return None,
            }
        }
        Some(CountFunction::tabulate(opcode, inputs, breaks))
    }

    /// The step function of a primitive whose result changes only at `breaks`, which include 0.
    fn tabulate(opcode: Opcode, inputs: &[CountFunction], mut breaks: Vec<u32>) -> CountFunction {
        breaks.sort_unstable();
        let mut steps: SmallVec<[CountStep; 2]> = SmallVec::new();
        for start in breaks {
            let mut input_values = [0; 3];
            for (value, input) in input_values.iter_mut().zip(inputs) {
                *value = input.at(start);
            }
            let value = eval::apply_to(opcode, input_values);
            if steps.last().is_none_or(|previous| previous.value != value) {
                steps.push(CountStep { start, value });
            }
        }
        CountFunction::Steps(steps)
    }
}

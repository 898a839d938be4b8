//! How likely a condition is to hold, by the comparisons that it is made of.
//!
//! Each comparison gets a probability from Ball and Larus's opcode heuristic: two values are seldom equal, and a value
//! is seldom zero or negative. The parts of `&&` and `||` are taken to be independent.

use crate::tuning::probabilities::{ARE_EQUAL, IS_NEGATIVE, IS_ZERO, MAX_CONDITION_DEPTH};
use index_vec::{IndexVec, index_vec};
use mdl_core::{Op, Width};
use mdl_ir::{Function, Inst, Operand, Value};

const EVEN: f64 = 0.5;

pub(super) struct Conditions<'a>(IndexVec<Value, Option<&'a Inst>>);

impl<'a> Conditions<'a> {
    pub fn of(function: &'a Function) -> Self {
        let mut definitions = index_vec![None; function.values.len()];
        for inst in function.blocks.iter().flat_map(|block| &block.insts) {
            for &result in &inst.results {
                definitions[result] = Some(inst);
            }
        }
        Conditions(definitions)
    }

    /// The probability that `condition` is not zero.
    pub fn probability(&self, condition: Operand) -> f64 {
        self.holds(condition, MAX_CONDITION_DEPTH).unwrap_or(EVEN)
    }

    fn definition(&self, operand: Operand) -> Option<(Op, Width, &'a [Operand])> {
        let inst = self.0[operand.value()?]?;
        inst.opcode().map(|opcode| (opcode.op, opcode.width, &inst.args[..]))
    }

    /// `None` where nothing is known.
    fn holds(&self, condition: Operand, depth: u32) -> Option<f64> {
        if depth == 0 {
            return None;
        }
        let (op, width, args) = self.definition(condition)?;
        let both = |a: Operand, b: Operand, combine: fn(f64, f64) -> f64| match [a, b]
            .map(|part| self.holds(part, depth - 1))
        {
            [None, None] => None,
            [a, b] => Some(combine(a.unwrap_or(EVEN), b.unwrap_or(EVEN))),
        };
        let is_near_zero = |bound: u64| (-1..=1).contains(&width.signed(bound));
        match (op, args) {
            (Op::Copy, &[a]) => self.holds(a, depth - 1),
            (Op::Xor, &[a, Operand::Const(1)]) => self.holds(a, depth - 1).map(|holds| 1.0 - holds),
            (Op::And, &[a, b]) | (Op::Select, &[a, b, Operand::Const(0)]) => both(a, b, |a, b| a * b),
            (Op::Or, &[a, b]) | (Op::Select, &[a, Operand::Const(1), b]) => both(a, b, |a, b| a + b - a * b),
            (Op::Eq | Op::FEq, &[a, b]) => self.are_equal(a, b),
            (Op::Ne, &[a, b]) => self.are_equal(a, b).map(|equal| 1.0 - equal),
            (Op::LtS | Op::LeS, &[_, Operand::Const(bound)]) if is_near_zero(bound) => Some(IS_NEGATIVE),
            (Op::LtS | Op::LeS, &[Operand::Const(bound), _]) if is_near_zero(bound) => Some(1.0 - IS_NEGATIVE),
            _ => None,
        }
    }

    fn are_equal(&self, a: Operand, b: Operand) -> Option<f64> {
        match (self.definition(a), b) {
            // One bit is as likely set as clear.
            (Some((Op::And, _, &[_, Operand::Const(mask)])), _) if mask.is_power_of_two() => None,
            (_, Operand::Const(0)) => Some(IS_ZERO),
            _ => Some(ARE_EQUAL),
        }
    }
}

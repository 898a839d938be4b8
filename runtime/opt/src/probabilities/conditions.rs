//! How likely a condition is to hold, by the comparisons that it is made of.

use index_vec::{IndexVec, index_vec};
use mdl_core::{Op, Width};
use mdl_ir::{Function, Inst, Operand, Value};

const EVEN: f64 = 0.5;
/// Zero, null and the negative numbers mostly stand for errors and special cases.
const IS_ZERO: f64 = 0.3;
const IS_NEGATIVE: f64 = 0.25;
const ARE_EQUAL: f64 = 0.25;
/// How many levels of `&&`, `||` and `!` are looked through.
const MAX_DEPTH: u32 = 4;

pub(super) struct Conditions<'a>(IndexVec<Value, Option<&'a Inst>>);

impl<'a> Conditions<'a> {
    pub fn of(function: &'a Function) -> Self {
        let mut definitions = index_vec![None; function.values.len()];
        for inst in function.blocks.iter().flat_map(|block| &block.insts) {
            inst.results.iter().for_each(|&result| definitions[result] = Some(inst));
        }
        Conditions(definitions)
    }

    /// That `condition` is not zero.
    pub fn probability(&self, condition: Operand) -> f64 {
        self.holds(condition, MAX_DEPTH).unwrap_or(EVEN)
    }

    fn definition(&self, operand: Operand) -> Option<(Op, Width, &'a [Operand])> {
        let inst = self.0[operand.value()?]?;
        inst.opcode().map(|opcode| (opcode.op, opcode.width, &inst.args[..]))
    }

    /// `None` where nothing is known.
    fn holds(&self, condition: Operand, depth: u32) -> Option<f64> {
        let (op, width, args) = self.definition(condition).filter(|_| depth > 0)?;
        let both = |a: Operand, b: Operand, combine: fn(f64, f64) -> f64| {
            let [a, b] = [a, b].map(|part| self.holds(part, depth - 1));
            a.or(b).map(|_| combine(a.unwrap_or(EVEN), b.unwrap_or(EVEN)))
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

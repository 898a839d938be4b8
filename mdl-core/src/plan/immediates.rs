//! Lets a program's constant match a function of an immediate.
//!
//! An operation may compute `a & (1 << n) - 1`, where the program has only `a & 0xfff`. Matching by structure cannot see
//! that `n` is 12. So the form gets one more pattern for each value of `n`, in which the function has been folded.

use crate::{Expr, Form, OperandKind};

/// The widest immediate that is tried with each of its values. That serves any bit of a 64-bit word, and more would swell
/// the matcher.
const MAX_SOLVED_BITS: u8 = 6;

/// What a form computes when one of its immediates has this value.
pub(super) struct Solved {
    pub expr: Expr,
    pub operand: u8,
    pub value: u32,
}

/// The expression for each value of the first narrow immediate of which it has a function. Empty if there is none.
pub(super) fn each_value(form: &Form, expr: &Expr) -> Vec<Solved> {
    for (operand, declared) in (0..).zip(&form.operands) {
        let OperandKind::Immediate(range) = declared.kind else { continue };
        let is_function_of_it = |part: &Expr| {
            matches!(part, Expr::Apply(..))
                && part.any(|inner| *inner == Expr::Operand(operand))
                && value_with(part, operand, 0).is_some()
        };
        if range.bits <= MAX_SOLVED_BITS && expr.any(is_function_of_it) {
            let values = (range.least()..=range.greatest()).step_by(1 << range.shift).map(|value| value as u32);
            return values.map(|value| Solved { expr: fold_with(expr, operand, value), operand, value }).collect();
        }
    }
    Vec::new()
}

/// `None` if the expression needs more than this operand.
fn value_with(expr: &Expr, operand: u8, value: u32) -> Option<u64> {
    expr.evaluate(&|read| (read == operand).then_some(value.into()))
}

fn fold_with(expr: &Expr, operand: u8, value: u32) -> Expr {
    if let Some(constant) = value_with(expr, operand, value) {
        return Expr::Const(constant);
    }
    match expr {
        Expr::Apply(opcode, inputs) => {
            Expr::Apply(*opcode, inputs.iter().map(|input| fold_with(input, operand, value)).collect())
        }
        leaf => leaf.clone(),
    }
}

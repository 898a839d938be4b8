//! Rules that selection can never use, however true they are.

use crate::cases::guard_is_impossible;
use mdl_core::claim::Claim;
use mdl_core::{Expr, Op, Rule};

/// Why a rule, given as its one or two directions, never matches in one of them, if that is certain.
pub fn never_matches(directions: &[Rule], claim: &Claim) -> Option<String> {
    if guard_is_impossible(claim) {
        return Some("no constants meet its guard".to_owned());
    }
    directions.iter().zip(["left", "right"]).find_map(|(rule, side)| {
        let mut first = None;
        rule.left.visit(&mut |part| first = first.or_else(|| folded(part)));
        first.map(|what| format!("{what}, on its {side} side, is folded away before rules are tried"))
    })
}

/// What both the optimiser and `MutationSets::apply` replace by an input.
fn folded(expression: &Expr) -> Option<&'static str> {
    let Expr::Apply(opcode, inputs) = expression else { return None };
    Some(match (opcode.op, &inputs[..]) {
        (Op::Add | Op::Sub, [_, Expr::Const(0)]) => "adding 0",
        (Op::And | Op::Or | Op::Xor, [_, Expr::Const(0)]) => "a bitwise operation with 0",
        (Op::Mul, [_, Expr::Const(0 | 1)]) => "multiplying by 0 or 1",
        (Op::Shl | Op::ShrS | Op::ShrU, [_, Expr::Const(0)]) => "a shift by 0",
        (Op::Shl | Op::ShrS | Op::ShrU, [Expr::Const(0), _]) => "a shift of 0",
        _ => return None,
    })
}

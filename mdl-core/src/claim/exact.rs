//! Where float arithmetic does not round, it is real arithmetic.

use super::{Claim, Term, TermId};
use crate::{Op, Opcode, Width};
use index_vec::IndexVec;

/// What a term's result says of its value over the real numbers. The worst of its inputs carries over.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    Exact,
    Rounded,
    /// It divides by zero, or takes the root of a negative number.
    Nonexistent,
}

/// The standing of each side, given the result of each term.
pub(super) fn standings(claim: &Claim, results: &IndexVec<TermId, u64>) -> [Standing; 2] {
    let mut all: IndexVec<TermId, Standing> = IndexVec::with_capacity(results.len());
    for (id, term) in claim.terms.iter_enumerated() {
        all.push(match term {
            Term::Apply(Opcode { op: Op::Select, .. }, inputs) => match all[inputs[0]] {
                Standing::Exact => all[inputs[if results[inputs[0]] != 0 { 1 } else { 2 }]],
                doubtful => doubtful,
            },
            Term::Apply(opcode, inputs) if id > claim.guard => match inputs.iter().map(|&input| all[input]).max() {
                Some(Standing::Exact) | None => standing(*opcode, super::trial::gather(inputs, results), results[id]),
                Some(worse) => worse,
            },
            // The selector evaluates a guard as it stands, with rounding.
            _ => Standing::Exact,
        });
    }
    claim.sides.map(|side| all[side])
}

pub(super) fn float(bits: u64, width: Width) -> f64 {
    match width {
        Width::W32 => f32::from_bits(bits as u32).into(),
        _ => f64::from_bits(bits),
    }
}

/// Whether the error of a product of such numbers cannot underflow.
fn is_moderate(value: f64) -> bool {
    value == 0.0 || (1e-100..1e100).contains(&value.abs())
}

fn standing(opcode: Opcode, inputs: [u64; 3], result: u64) -> Standing {
    let op = opcode.op;
    let [p, q] = [0, 1].map(|index| match op.takes_float() && index < op.arity() {
        true => float(inputs[index], opcode.input_width(index)),
        false => 0.0,
    });
    if op == Op::FDiv && q == 0.0 || op == Op::FSqrt && p < 0.0 {
        return Standing::Nonexistent;
    }
    let r = if op.gives_float() { float(result, opcode.result_width()) } else { 0.0 };
    // Subtracting the larger term from a rounded sum is itself exact.
    let is_sum = |q: f64| p + q == r && r - p == q && r - q == p;
    let is_exact = [p, q, r].into_iter().all(is_moderate)
        && match op {
            Op::FAdd => is_sum(q),
            Op::FSub => is_sum(-q),
            Op::FMul => p.mul_add(q, -r) == 0.0,
            Op::FDiv => r.mul_add(q, -p) == 0.0,
            Op::FSqrt => r.mul_add(r, -p) == 0.0,
            Op::FNarrow => r == p,
            Op::SignedToFloat => r == f64::from(inputs[0] as i32),
            Op::UnsignedToFloat => r == f64::from(inputs[0] as u32),
            _ => true,
        };
    if is_exact { Standing::Exact } else { Standing::Rounded }
}

//! Other ways to write a term, for a machine that has no packed operation for it as it stands.
//!
//! These are facts of arithmetic, and name no operation. Some hold only in some ranges, so each use is proved.

use crate::meaning::terms::{Interval, TermId, Terms};
use mdl_core::{Op, Width};

/// How many ways there can be for one term.
pub(super) const WAYS: usize = 4;

/// One way to write `term` for lanes of `bits` bits.
pub(super) fn rewritten(terms: &mut Terms, term: TermId, bits: u32, way: usize) -> Option<TermId> {
    let (op, inputs) = terms.as_apply(term).filter(|_| terms[term].width == Width::W32)?;
    let zero = terms.as_constant(inputs[0]) == Some(0);
    if !compares_within(terms, term, bits) {
        return None;
    }
    match (op, inputs.to_vec().as_slice(), way) {
        (Op::Select, &[test, yes, no], _) => {
            let (mask, is_inverted) = mask_of(terms, test, bits, way)?;
            let [yes, no] = if is_inverted { [no, yes] } else { [yes, no] };
            if terms.as_constant(no) == Some(0) {
                return Some(terms.binary(Op::And, yes, mask));
            }
            let difference = terms.binary(Op::Xor, yes, no);
            let chosen = terms.binary(Op::And, difference, mask);
            Some(terms.binary(Op::Xor, no, chosen))
        }
        (Op::Sub, &[_, test], 1..) if zero => plain_mask_of(terms, test, bits, way),
        (op, _, _) if op.is_comparison() => {
            let mask = plain_mask_of(terms, term, bits, way)?;
            Some(terms.with_constant(Op::And, mask, 1))
        }
        (Op::MinS | Op::MaxS, &[a, b], 0) => {
            let test = terms.binary(Op::LtS, a, b);
            Some(terms.apply(Op::Select.w32(), &if op == Op::MinS { [test, a, b] } else { [test, b, a] }))
        }
        (Op::Abs, &[value], 0) => {
            let zero = terms.word(0);
            let negated = terms.binary(Op::Sub, zero, value);
            Some(terms.binary(Op::MaxS, value, negated))
        }
        (Op::Abs, &[difference], 1) if let Some((Op::Sub, &[a, b])) = terms.as_apply(difference) => {
            let [larger, smaller] = [Op::MaxS, Op::MinS].map(|op| terms.binary(op, a, b));
            Some(terms.binary(Op::Sub, larger, smaller))
        }
        (Op::Shl, &[value, amount], 0) => {
            let factor = 1_i64 << (terms.as_constant(amount)? % 32);
            Some(terms.with_constant(Op::Mul, value, factor))
        }
        (Op::Shl, &[value, amount], 1) if terms.as_constant(amount) == Some(1) => {
            Some(terms.binary(Op::Add, value, value))
        }
        _ => None,
    }
}

/// Whether the values that a term compares fit the lanes. If not, no way to write it can be computed in those.
fn compares_within(terms: &Terms, term: TermId, bits: u32) -> bool {
    let fits = |&value: &TermId| {
        [Interval::signed(bits), Interval::unsigned(bits)].into_iter().any(|lane| terms[value].range.lies_in(lane))
    };
    match terms.as_apply(term) {
        Some((Op::Select, &[test, ..]) | (Op::Sub, &[_, test])) => compares_within(terms, test, bits),
        Some((Op::Abs, &[value])) => fits(&value) || terms.inputs(value).iter().all(fits),
        Some((Op::Shl, _)) => true,
        _ => terms.inputs(term).iter().all(fits),
    }
}

fn plain_mask_of(terms: &mut Terms, test: TermId, bits: u32, way: usize) -> Option<TermId> {
    let (mask, is_inverted) = mask_of(terms, test, bits, way)?;
    Some(if is_inverted { terms.with_constant(Op::Xor, mask, -1) } else { mask })
}

/// A term that is all ones where the comparison `test` holds and zero elsewhere, or the other way round if it says so.
fn mask_of(terms: &mut Terms, test: TermId, bits: u32, way: usize) -> Option<(TermId, bool)> {
    let (op, &[a, b]) = terms.as_apply(test).filter(|(op, _)| op.is_comparison() && !op.takes_float())? else {
        return None;
    };
    if terms[a].width != Width::W32 {
        return None;
    }
    let zero = terms.word(0);
    match (way, op) {
        // A packed comparison gives such a mask, but a machine may have it only for the opposite test.
        (0, _) => Some((terms.binary(Op::Sub, zero, test), false)),
        (1, _) => {
            let opposite = match op {
                Op::Eq => terms.binary(Op::Ne, a, b),
                Op::Ne => terms.binary(Op::Eq, a, b),
                Op::LtS => terms.binary(Op::LeS, b, a),
                Op::LeS => terms.binary(Op::LtS, b, a),
                Op::LtU => terms.binary(Op::LeU, b, a),
                _ => terms.binary(Op::LtU, b, a),
            };
            Some((terms.binary(Op::Sub, zero, opposite), true))
        }
        (3, Op::Eq | Op::Ne) => None,
        (_, Op::Eq | Op::Ne) => {
            let difference = terms.binary(Op::Xor, a, b);
            let differs = terms.with_constant(Op::MinU, difference, 1);
            Some((terms.binary(Op::Sub, zero, differs), op == Op::Eq))
        }
        // Whether a difference that saturates at zero is more than that.
        (3, _) => {
            let is_inverted = matches!(op, Op::LeS | Op::LeU);
            let excess = if is_inverted { terms.binary(Op::Sub, a, b) } else { terms.binary(Op::Sub, b, a) };
            let raised = terms.with_constant(Op::MaxS, excess, 0);
            let is_positive = terms.with_constant(Op::MinS, raised, 1);
            Some((terms.binary(Op::Sub, zero, is_positive), is_inverted))
        }
        // The sign of a difference that saturates.
        _ => {
            let is_inverted = matches!(op, Op::LeS | Op::LeU);
            let [a, b] = if is_inverted { [b, a] } else { [a, b] };
            let Interval { least, most } = Interval::signed(bits);
            let difference = if terms.as_constant(b) == Some(0) { a } else { terms.binary(Op::Sub, a, b) };
            let raised = terms.with_constant(Op::MaxS, difference, least as i64);
            let clamped = terms.with_constant(Op::MinS, raised, most as i64);
            Some((terms.with_constant(Op::ShrS, clamped, (bits - 1).into()), is_inverted))
        }
    }
}

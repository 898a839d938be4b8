//! The exact number of a loop's iterations, from the test in its latch.

use super::assumptions::Assumption;
use super::expr::{Expr, Exprs, Variables};
use super::polynomial::Polynomial;
use super::tree::{Carried, Range};
use mdl_core::{Op, Width};

/// The most trips that a loop is expected to make, unless its count is a constant.
const MAX_EXPECTED: f64 = 4096.0;

#[derive(Clone, Copy)]
pub(super) struct Fact {
    pub condition: Expr,
    pub holds: bool,
}

/// `low < high` or `low <= high` in the order that `LtS` or `LtU` names, or with `Ne`, that they differ.
struct Comparison {
    order: Op,
    low: Expr,
    high: Expr,
    is_strict: bool,
}

impl Fact {
    fn comparison(self, exprs: &Exprs) -> Option<Comparison> {
        let (opcode, a, b) = exprs.binary(self.condition).filter(|(opcode, ..)| opcode.width == Width::W32)?;
        let order = match opcode.op {
            Op::Ne | Op::Eq if (opcode.op == Op::Ne) == self.holds => Op::Ne,
            Op::LtS | Op::LeS => Op::LtS,
            Op::LtU | Op::LeU => Op::LtU,
            _ => return None,
        };
        let (low, high) = if self.holds { (a, b) } else { (b, a) };
        Some(Comparison { order, low, high, is_strict: (opcode.op == order) == self.holds })
    }
}

/// How far a carried value moves in each iteration, if that is the same in all.
pub(super) fn step_of(exprs: &mut Exprs, carried: &Carried, varying: &Variables) -> Option<Polynomial> {
    if exprs.ty(carried.variable).width() != Width::W32 {
        return None;
    }
    let step = exprs.difference(carried.next, carried.variable);
    let is_invariant = step.atoms().all(|atom| !exprs.mentions(atom, varying));
    is_invariant.then_some(step)
}

/// The value of `expr` in the first iteration, and its constant step.
fn progression(exprs: &mut Exprs, expr: Expr, carried: &[Carried], varying: &Variables) -> Option<(Polynomial, i32)> {
    let (mut rest, mut first, mut step) = ((*exprs.polynomial(expr)).clone(), Polynomial::default(), 0i32);
    for own in carried {
        let (times, others) = rest.divide(own.variable);
        if !times.is_zero() {
            let times = times.as_number()?;
            step = step.wrapping_add(step_of(exprs, own, varying)?.as_number()?.wrapping_mul(times));
            (first, rest) = (first.plus(&exprs.polynomial(own.initial), times), others);
        }
    }
    let is_invariant = rest.atoms().all(|atom| !exprs.mentions(atom, varying));
    is_invariant.then(|| (first.plus(&rest, 1), step))
}

/// Where the counter could wrap past its limit, the count holds under an assumption that it does not.
pub(super) fn count(
    exprs: &mut Exprs,
    carried: &[Carried],
    varying: &Variables,
    goes_on: Fact,
    facts: &[Fact],
    assumptions: &mut Vec<Assumption>,
) -> Option<Expr> {
    let test = goes_on.comparison(exprs)?;
    let is_rising = exprs.mentions(test.low, varying);
    let (counter, limit) = if is_rising { (test.low, test.high) } else { (test.high, test.low) };
    let (first, step) = progression(exprs, counter, carried, varying)?;
    if exprs.mentions(limit, varying) || step == 0 || step == i32::MIN {
        return None;
    }
    let (sign, stride) = (step.signum(), step.abs());
    let distance = exprs.polynomial(limit).plus(&first, -1).scaled(sign);
    if test.order == Op::Ne {
        let is_exact = match distance.as_number() {
            Some(distance) => (distance as u32).is_multiple_of(stride as u32),
            None => stride.count_ones() == 1 && distance.terms().iter().all(|term| term.coefficient % stride == 0),
        };
        return is_exact.then(|| quotient_plus_one(exprs, &distance, stride));
    }
    if is_rising != (step > 0) {
        return None;
    }
    let ordered = |a: Expr, b: Expr| if is_rising { (a, b) } else { (b, a) };
    let inclusive = i32::from(!test.is_strict);
    let margin = stride - 1 + inclusive;
    if margin > 0 {
        let end = (if test.order == Op::LtS { i32::MIN } else { 0 }).wrapping_sub(is_rising.into());
        let (low, high) = ordered(limit, exprs.word(end.wrapping_sub(sign * (margin - 1))));
        let stays = exprs.op(test.order, low, high);
        match exprs.constant(stays) {
            Some(1) => {}
            None if exprs.is_fixed(stays) => assumptions.push(Assumption::Holds(stays)),
            _ => return None,
        }
    }
    // A guard that made the same test one step earlier shows that the distance is not negative.
    let (low, high) = ordered(exprs.sum(&first.offset(-step)), limit);
    let known: Vec<Comparison> = facts.iter().filter_map(|fact| fact.comparison(exprs)).collect();
    let is_guarded = known.iter().any(|fact| {
        (fact.order == test.order && fact.is_strict >= test.is_strict)
            && exprs.are_equal(fact.low, low)
            && exprs.are_equal(fact.high, high)
    });
    let trips = quotient_plus_one(exprs, &distance.offset(margin), stride);
    if is_guarded {
        return Some(trips);
    }
    let (low, high) = ordered(exprs.sum(&first), exprs.offset(limit, sign * inclusive));
    let (repeats, once) = (exprs.op(test.order, low, high), exprs.word(1));
    Some(exprs.select(repeats, trips, once))
}

fn quotient_plus_one(exprs: &mut Exprs, distance: &Polynomial, stride: i32) -> Expr {
    let distance = exprs.sum(distance);
    let quotient = match stride.count_ones() {
        1 => exprs.with_word(Op::ShrU, distance, stride.ilog2() as i32),
        _ => exprs.with_word(Op::DivU, distance, stride),
    };
    exprs.offset(quotient, 1)
}

/// `odds` is the probability that an iteration is the last.
pub(super) fn range(exprs: &mut Exprs, trips: Expr, odds: f32) -> Range {
    let expected_trips = match exprs.constant(trips) {
        Some(trips @ 1..) => trips as f64,
        _ => (1.0 / f64::from(odds)).clamp(1.0, MAX_EXPECTED),
    };
    Range { first: exprs.word(0), step: 1, trips, bound: exprs.offset(trips, -1), expected_trips }
}

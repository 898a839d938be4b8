//! The exact number of a loop's iterations, from the test in its latch.
//!
//! The test must compare an invariant limit with a value that moves by a constant step. The trips are then the distance
//! between the two, in steps, plus one for the first iteration, which runs before any test. Unlike
//! [`crate::loops`], this works on expressions, so the limit may depend on the loops around.

use super::assumptions::NestAssumption;
use super::expr::{ExprId, Exprs, Variables};
use super::polynomial::IndexPolynomial;
use super::tree::{CarriedScalar, IndexRange};
use crate::tuning::nests::MAX_EXPECTED_TRIPS;
use mdl_core::{Op, Width};

/// That a condition is known to hold, or to fail.
#[derive(Clone, Copy)]
pub(super) struct BranchFact {
    pub condition: ExprId,
    pub holds: bool,
}

/// `low < high` or `low <= high` in the order that `LtS` or `LtU` names, or with `Ne`, that they differ.
struct Comparison {
    order: Op,
    low: ExprId,
    high: ExprId,
    is_strict: bool,
}

impl BranchFact {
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
pub(super) fn step_of(exprs: &mut Exprs, carried: &CarriedScalar, varying: &Variables) -> Option<IndexPolynomial> {
    if exprs.ty(carried.variable).width() != Width::W32 {
        return None;
    }
    let step = exprs.difference(carried.next, carried.variable);
    let is_invariant = step.atoms().all(|atom| !exprs.mentions(atom, varying));
    is_invariant.then_some(step)
}

/// A value that is `first` in the first iteration, and moves by `step` in each.
struct Progression {
    first: IndexPolynomial,
    step: i32,
}

fn progression(exprs: &mut Exprs, expr: ExprId, carried: &[CarriedScalar], varying: &Variables) -> Option<Progression> {
    let mut rest = (*exprs.polynomial(expr)).clone();
    let mut first = IndexPolynomial::default();
    let mut step = 0i32;
    for scalar in carried {
        let (times, others) = rest.divide(scalar.variable);
        if times.is_zero() {
            continue;
        }
        let times = times.as_number()?;
        let scalar_step = step_of(exprs, scalar, varying)?.as_number()?;
        step = step.wrapping_add(scalar_step.wrapping_mul(times));
        first = first.plus(&exprs.polynomial(scalar.initial), times);
        rest = others;
    }
    let is_invariant = rest.atoms().all(|atom| !exprs.mentions(atom, varying));
    is_invariant.then(|| Progression { first: first.plus(&rest, 1), step })
}

/// The trips of a loop that goes on while `goes_on` is so. `facts` hold when it starts. Where the counter could wrap
/// past its limit, the count holds under an assumption that it does not.
pub(super) fn count(
    exprs: &mut Exprs,
    carried: &[CarriedScalar],
    varying: &Variables,
    goes_on: BranchFact,
    facts: &[BranchFact],
    assumptions: &mut Vec<NestAssumption>,
) -> Option<ExprId> {
    let test = goes_on.comparison(exprs)?;
    let counter_is_low = exprs.mentions(test.low, varying);
    let [counter, limit] = if counter_is_low { [test.low, test.high] } else { [test.high, test.low] };
    let Progression { first, step } = progression(exprs, counter, carried, varying)?;
    if exprs.mentions(limit, varying) || step == 0 || step == i32::MIN {
        return None;
    }
    let sign = step.signum();
    let stride = step.abs();
    let distance = exprs.polynomial(limit).plus(&first, -1).scaled(sign);
    if test.order == Op::Ne {
        return trips_until_equal(exprs, &distance, stride);
    }
    if counter_is_low != (step > 0) {
        return None;
    }

    // Puts something that stands for the counter, and something that stands for the limit, in the test's order.
    let ordered = |counter: ExprId, limit: ExprId| if counter_is_low { [counter, limit] } else { [limit, counter] };
    let inclusive = if test.is_strict { 0 } else { 1 };
    // The counter's last value is at most this far past the limit, and must not wrap.
    let overshoot = stride - 1 + inclusive;
    if overshoot > 0 {
        let lowest = if test.order == Op::LtS { i32::MIN } else { 0 };
        let last_number = if counter_is_low { lowest.wrapping_sub(1) } else { lowest };
        let [low, high] = ordered(limit, exprs.word(last_number.wrapping_sub(sign * (overshoot - 1))));
        let does_not_wrap = exprs.op(test.order, low, high);
        match exprs.constant(does_not_wrap) {
            Some(1) => {}
            None if exprs.is_fixed(does_not_wrap) => assumptions.push(NestAssumption::Holds(does_not_wrap)),
            _ => return None,
        }
    }
    // A guard that made the same test one step earlier shows that the distance is not negative.
    let [low, high] = ordered(exprs.sum(&first.offset(-step)), limit);
    let is_guarded = Comparison { low, high, ..test }.follows_from(facts, exprs);
    let trips = quotient_plus_one(exprs, &distance.offset(overshoot), stride);
    if is_guarded {
        return Some(trips);
    }
    let [low, high] = ordered(exprs.sum(&first), exprs.offset(limit, sign * inclusive));
    let repeats = exprs.op(test.order, low, high);
    let once = exprs.word(1);
    Some(exprs.select(repeats, trips, once))
}

impl Comparison {
    fn follows_from(&self, facts: &[BranchFact], exprs: &mut Exprs) -> bool {
        facts.iter().any(|fact| {
            let Some(known) = fact.comparison(exprs) else { return false };
            let is_as_strong = known.order == self.order && (known.is_strict || !self.is_strict);
            is_as_strong && exprs.are_equal(known.low, self.low) && exprs.are_equal(known.high, self.high)
        })
    }
}

/// `None` unless the counter is sure to meet its limit, and not to step over it.
fn trips_until_equal(exprs: &mut Exprs, distance: &IndexPolynomial, stride: i32) -> Option<ExprId> {
    let is_multiple = match distance.as_number() {
        Some(distance) => (distance as u32).is_multiple_of(stride as u32),
        // Only a power of two still divides a sum that has wrapped.
        None => stride.count_ones() == 1 && distance.terms().iter().all(|term| term.coefficient % stride == 0),
    };
    is_multiple.then(|| quotient_plus_one(exprs, distance, stride))
}

fn quotient_plus_one(exprs: &mut Exprs, distance: &IndexPolynomial, stride: i32) -> ExprId {
    let distance = exprs.sum(distance);
    let quotient = match stride.count_ones() {
        1 => exprs.with_word(Op::ShrU, distance, stride.ilog2() as i32),
        _ => exprs.with_word(Op::DivU, distance, stride),
    };
    exprs.offset(quotient, 1)
}

/// The range from 0 with so many trips. `exit_probability` is that of an iteration being the last.
pub(super) fn range(exprs: &mut Exprs, trips: ExprId, exit_probability: f32) -> IndexRange {
    let expected_trips = match exprs.constant(trips) {
        Some(trips @ 1..) => trips as f64,
        _ => (1.0 / f64::from(exit_probability)).clamp(1.0, MAX_EXPECTED_TRIPS),
    };
    IndexRange { first: exprs.word(0), step: 1, trips, bound: exprs.offset(trips, -1), expected_trips }
}

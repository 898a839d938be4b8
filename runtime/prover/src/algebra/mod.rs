//! The polynomial normal form, which settles what multiplies and divides. Circuits for those defeat a SAT solver.

mod integers;
mod interval;
mod polynomial;
pub mod reals;
pub mod signs;
#[cfg(test)]
mod tests;
mod words;

use crate::budget::Steps;
use crate::cases::Case;
use integers::{Atom, Integer, Integers, bit_of};
use interval::{Interval, power_of_two};
use mdl_core::claim::{Claim, Term, TermId};
use mdl_core::{Op, VariableKind};
use num_bigint::BigInt;
use num_integer::Integer as _;
use polynomial::Polynomial;
use rustc_hash::FxHashMap;

/// What one normal form may take.
const MAX_STEPS: usize = 100_000;
/// The most variables whose signs are told apart.
const MAX_SIGNS: usize = 3;

pub enum Finding {
    Equal,
    /// The difference is `a + b * x` in each of these variables, so it is zero everywhere if it is at 0 and at 1.
    AffineIn(Vec<usize>),
}

/// Compares the terms of `goal` for all values that `case` leaves open, whether or not the guard holds.
pub fn compare(claim: &Claim, goal: [TermId; 2], case: &Case, steps: &mut Steps) -> Finding {
    let mut attempt = |ranges: &[Interval]| {
        steps.lend(MAX_STEPS, |steps| {
            let mut integers = Integers::new(*steps);
            let finding = compare_within(&mut integers, claim, goal, ranges);
            *steps = integers.steps;
            finding
        })
    };
    let ranges = ranges(claim, case);
    let finding = attempt(&ranges).unwrap_or(Finding::AffineIn(Vec::new()));
    let is_equal = |ranges: &Vec<Interval>| matches!(attempt(ranges), Some(Finding::Equal));
    let needs_signs = !matches!(finding, Finding::Equal) && claim.applies(|op| matches!(op, Op::DivS | Op::RemS));
    if needs_signs && by_sign(claim, ranges).iter().all(is_equal) { Finding::Equal } else { finding }
}

fn ranges(claim: &Claim, case: &Case) -> Vec<Interval> {
    let ranges = claim.variables.iter().enumerate().map(|(index, variable)| match (case.get(&index), variable.kind) {
        (Some(value), _) => Interval::point(*value),
        (None, VariableKind::Boolean) => Interval::unsigned(1),
        (None, _) => Interval::unsigned(variable.width.bits()),
    });
    ranges.collect()
}

/// Parts of `whole` that together cover it, and in each of which the first open variables have known signs.
fn by_sign(claim: &Claim, whole: Vec<Interval>) -> Vec<Vec<Interval>> {
    let widths = claim.variables.iter().map(|variable| variable.width.bits()).enumerate();
    let open = widths.filter(|&(index, bits)| whole[index] == Interval::unsigned(bits)).take(MAX_SIGNS);
    open.fold(vec![whole.clone()], |parts, (index, bits)| {
        let halves = [Interval::unsigned(bits - 1), Interval::new(-power_of_two(bits - 1), -1)];
        let with = |part: &Vec<Interval>, half| [&part[..index], &[half], &part[index + 1..]].concat();
        parts.iter().flat_map(|part| halves.clone().map(|half| with(part, half))).collect()
    })
}

fn normal_forms(
    integers: &mut Integers,
    claim: &Claim,
    roots: &[TermId],
    ranges: &[Interval],
) -> Option<FxHashMap<TermId, Integer>> {
    let mut forms = FxHashMap::default();
    for id in claim.cone(roots) {
        let form = match &claim.terms[id] {
            Term::Variable(index) => integers.atom(Atom::Variable(*index), ranges[usize::from(*index)].clone()),
            // A small negative constant keeps ranges narrow.
            Term::Const(bits, width) => Integer::constant(width.signed(*bits)),
            Term::Apply(opcode, inputs) => {
                integers.apply(*opcode, &inputs.iter().map(|input| &forms[input]).collect::<Vec<_>>())?
            }
        };
        forms.insert(id, form);
    }
    Some(forms)
}

fn compare_within(integers: &mut Integers, claim: &Claim, goal: [TermId; 2], ranges: &[Interval]) -> Option<Finding> {
    let forms = normal_forms(integers, claim, &goal, ranges)?;
    let difference = forms[&goal[0]].polynomial.plus(-1, &forms[&goal[1]].polynomial);
    let difference = difference.modulo(&power_of_two(claim.width(goal[0]).bits()));
    let common = difference.terms().fold(BigInt::ZERO, |common, (_, coefficient)| common.gcd(coefficient));
    if difference.is_zero() || integers.bounds(&difference.map(|it| it / &common))? == Interval::point(0) {
        return Some(Finding::Equal);
    }
    let open = (0..ranges.len()).filter(|&index| ranges[index].as_point().is_none());
    Some(Finding::AffineIn(open.filter(|&index| is_affine(integers, &difference, index)).collect()))
}

fn is_affine(integers: &Integers, polynomial: &Polynomial, variable: usize) -> bool {
    polynomial.terms().all(|(monomial, _)| {
        let mut readers =
            monomial.iter().map(|&atom| &integers.atoms[atom]).filter(|it| it.reads & bit_of(variable) != 0);
        readers.next().is_none_or(|only| matches!(only.atom, Atom::Variable(_))) && readers.next().is_none()
    })
}

//! The normal form of a claim over the real numbers: each side as a ratio of polynomials.

use super::interval::power_of_two;
use super::polynomial::{AtomId, Polynomial};
use crate::budget::Steps;
use index_vec::IndexVec;
use mdl_core::claim::{Claim, Term, TermId};
use mdl_core::{Op, Opcode, Width};
use num_bigint::BigInt;
use num_integer::Integer as _;
use std::collections::BTreeSet;

const MAX_STEPS: usize = 1_000_000;

/// The numerator and denominator of a finite float.
pub fn ratio(bits: u64, width: Width) -> Option<[BigInt; 2]> {
    let value = if width == Width::W32 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits) };
    let (biased, fraction) = ((value.to_bits() >> 52 & 0x7ff) as u32, value.to_bits() & ((1 << 52) - 1));
    let significand = if biased == 0 { fraction } else { fraction | 1 << 52 };
    let magnitude = BigInt::from(significand) << biased.max(1);
    value.is_finite().then(|| lowest_terms(if value < 0.0 { -magnitude } else { magnitude }, power_of_two(1075)))
}

fn lowest_terms(above: BigInt, below: BigInt) -> [BigInt; 2] {
    let common = above.gcd(&below) * if below < BigInt::ZERO { -1 } else { 1 };
    [above / &common, below / &common]
}

/// `below` is not zero wherever the term exists.
#[derive(Clone, PartialEq)]
pub struct Fraction {
    pub above: Polynomial,
    pub below: Polynomial,
}

impl Fraction {
    pub fn whole(above: Polynomial) -> Fraction {
        Fraction { above, below: Polynomial::constant(1) }
    }

    pub fn of_float(bits: u64, width: Width) -> Option<Fraction> {
        let [above, below] = ratio(bits, width)?.map(Polynomial::constant);
        Some(Fraction { above, below })
    }

    pub fn negated(&self) -> Fraction {
        Fraction { above: self.above.map(|it| -it), below: self.below.clone() }
    }

    /// A sum, difference, product or quotient, or `None` when the steps run out.
    pub fn combined(&self, op: Op, other: &Fraction, steps: &mut Steps) -> Option<Fraction> {
        let mut times = |a: &Polynomial, b: &Polynomial| steps.spend(1 + a.size() * b.size()).map(|()| a.times(b));
        let above = match op {
            Op::FAdd => times(&self.above, &other.below)?.plus(1, &times(&other.above, &self.below)?),
            Op::FSub => times(&self.above, &other.below)?.plus(-1, &times(&other.above, &self.below)?),
            Op::FMul => times(&self.above, &other.above)?,
            Op::FDiv => times(&self.above, &other.below)?,
            _ => unreachable!("`{}` is not float arithmetic", op.name()),
        };
        let below = times(&self.below, if op == Op::FDiv { &other.above } else { &other.below })?;
        Some(Fraction { above, below })
    }

    /// In lowest terms, if it is a constant.
    pub fn show(&self) -> Option<String> {
        let [above, below] = lowest_terms(self.above.as_constant()?, self.below.as_constant()?);
        Some(if below == 1.into() { above.to_string() } else { format!("{above}/{below}") })
    }
}

/// Its methods give `None` for what is no real number, and when the steps run out.
struct Reals<'a> {
    claim: &'a Claim,
    forms: IndexVec<TermId, Fraction>,
    /// What each atom applies, to which inputs. A leaf applies nothing.
    atoms: IndexVec<AtomId, (Option<Opcode>, Vec<Fraction>)>,
    steps: &'a mut Steps,
}

impl Reals<'_> {
    fn are_equal(&mut self, a: &Fraction, b: &Fraction) -> bool {
        a.combined(Op::FSub, b, self.steps).is_some_and(|difference| difference.above.is_zero())
    }

    fn atom(&mut self, opcode: Option<Opcode>, inputs: Vec<Fraction>) -> Option<Fraction> {
        self.steps.spend(self.atoms.len())?;
        let same = self.atoms.indices().find(|&id| {
            opcode.is_some()
                && self.atoms[id].0 == opcode
                && self.atoms[id].1.clone().iter().zip(&inputs).all(|(a, b)| self.are_equal(a, b))
        });
        let id = same.unwrap_or_else(|| self.atoms.push((opcode, inputs)));
        Some(Fraction::whole(Polynomial::atom(id)))
    }

    /// A term where a float is wanted, so that known bits are a number.
    fn real(&self, term: TermId) -> Option<Fraction> {
        match self.claim.terms[term] {
            Term::Const(bits, width) => Fraction::of_float(bits, width),
            _ => Some(self.forms[term].clone()),
        }
    }

    fn apply(&mut self, opcode: Opcode, inputs: &[TermId]) -> Option<Fraction> {
        let read =
            |&input: &TermId| if opcode.op.takes_float() { self.real(input) } else { self.forms.get(input).cloned() };
        let inputs: Vec<Fraction> = inputs.iter().map(read).collect::<Option<_>>()?;
        match (opcode.op, &inputs[..]) {
            (Op::FDiv, [_, b]) if b.above.is_zero() => None,
            (op @ (Op::FAdd | Op::FSub | Op::FMul | Op::FDiv), [a, b]) => a.combined(op, b, self.steps),
            (Op::FNeg, [a]) => Some(a.negated()),
            (Op::FExtend | Op::FNarrow, [a]) => Some(a.clone()),
            _ => self.atom(Some(opcode), inputs),
        }
    }

    fn of<'a>(claim: &'a Claim, steps: &'a mut Steps) -> Option<Reals<'a>> {
        let mut reals = Reals { claim, forms: IndexVec::new(), atoms: IndexVec::new(), steps };
        for term in &claim.terms {
            let form = match term {
                Term::Apply(opcode, inputs) => reals.apply(*opcode, inputs)?,
                Term::Variable(_) | Term::Const(..) => reals.atom(None, Vec::new())?,
            };
            reals.forms.push(form);
        }
        Some(reals)
    }

    fn sides(&self) -> Option<[Fraction; 2]> {
        let read = |side| if self.claim.is_float(side) { self.real(side) } else { self.forms.get(side).cloned() };
        Some([read(self.claim.sides[0])?, read(self.claim.sides[1])?])
    }

    /// Whether `wanted` exists wherever `given` does, because `given` has each of its roots and divisors' factors.
    fn exists_with(&mut self, given: TermId, wanted: TermId) -> bool {
        let claim = self.claim;
        // An arm of a choice need not exist.
        let surely = reached(claim, vec![given], |op, inputs| if op == Op::Select { &inputs[..1] } else { inputs });
        let [known, needed] = [surely, claim.cone(&[wanted])]
            .map(|terms| conditions(claim, &terms).map(|(op, term)| (op, self.real(term))).collect::<Vec<_>>());
        needed.iter().all(|(op, needed)| {
            let Some(needed) = needed else { return false };
            let is_plain = *op == Op::FDiv && needed.above.as_constant().is_some_and(|it| it != BigInt::ZERO);
            let mut alike = known.iter().filter(|(other, _)| other == op).filter_map(|(_, known)| known.as_ref());
            is_plain || alike.any(|known| self.are_equal(known, needed))
        })
    }
}

/// `roots`, and the terms to which `follow` leads from them.
fn reached(claim: &Claim, mut roots: Vec<TermId>, follow: impl Fn(Op, &[TermId]) -> &[TermId]) -> Vec<TermId> {
    let mut seen = BTreeSet::new();
    while let Some(id) = roots.pop() {
        if let (true, Term::Apply(opcode, inputs)) = (seen.insert(id), &claim.terms[id]) {
            roots.extend(follow(opcode.op, inputs));
        }
    }
    seen.into_iter().collect()
}

/// What must not be negative for the roots among `terms` to exist, and what must not be zero for the quotients.
fn conditions(claim: &Claim, terms: &[TermId]) -> impl Iterator<Item = (Op, TermId)> {
    let last_inputs = |op: Op| {
        let last = |&id: &TermId| match &claim.terms[id] {
            Term::Apply(opcode, inputs) if opcode.op == op && id > claim.guard => inputs.last().copied(),
            _ => None,
        };
        terms.iter().filter_map(last).collect::<Vec<_>>()
    };
    let is_product = |op| matches!(op, Op::FMul | Op::FDiv | Op::FNeg);
    let mut factors = reached(claim, last_inputs(Op::FDiv), |op, inputs| if is_product(op) { inputs } else { &[] });
    factors.retain(|&id| !matches!(claim.terms[id], Term::Apply(opcode, _) if is_product(opcode.op)));
    let roots = last_inputs(Op::FSqrt).into_iter().map(|term| (Op::FSqrt, term));
    roots.chain(factors.into_iter().map(|term| (Op::FDiv, term)))
}

pub fn proves(claim: &Claim) -> bool {
    let mut steps = Steps::new(MAX_STEPS);
    let Some(mut reals) = Reals::of(claim, &mut steps) else { return false };
    let [left, right] = claim.sides;
    claim.fits.is_empty()
        && reals.sides().is_some_and(|[left, right]| reals.are_equal(&left, &right))
        && reals.exists_with(left, right)
        && (!claim.both_ways || reals.exists_with(right, left))
}

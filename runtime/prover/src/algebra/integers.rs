//! Exact integer arithmetic on polynomials whose atoms are variables, rounded-down quotients and opaque results.

use super::interval::Interval;
use super::polynomial::{AtomId, Polynomial};
use crate::budget::Steps;
use index_vec::IndexVec;
use mdl_core::Opcode;
use num_bigint::BigInt;
use num_integer::Integer as _;
use rustc_hash::FxHashMap;

/// Numbers beyond this size come only from rules that algebra will not settle.
const MAX_BITS: u64 = 4096;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Atom {
    Variable(u8),
    /// The quotient by a positive number, rounded down.
    Floor(Polynomial, BigInt),
    /// The unsigned result of a primitive that algebra does not look into.
    Opaque(Opcode, Vec<Polynomial>),
}

pub struct AtomFacts {
    pub atom: Atom,
    pub range: Interval,
    /// The [`bit_of`] each variable that it depends on.
    pub reads: u64,
}

/// The last variables of a very large claim share a bit, so that what reads one of them may read any.
pub fn bit_of(variable: usize) -> u64 {
    1 << variable.min(63)
}

/// The range is kept beside the polynomial since expanding a product hides how small it is.
#[derive(Clone, Debug)]
pub struct Integer {
    pub polynomial: Polynomial,
    pub range: Interval,
}

impl Integer {
    pub fn constant(value: impl Into<BigInt>) -> Integer {
        let value = value.into();
        Integer { polynomial: Polynomial::constant(value.clone()), range: Interval::point(value) }
    }

    /// `self + factor * other`.
    pub fn plus(&self, factor: impl Into<BigInt>, other: &Integer) -> Integer {
        let factor = factor.into();
        Integer {
            polynomial: self.polynomial.plus(factor.clone(), &other.polynomial),
            range: self.range.plus(factor, &other.range),
        }
    }

    pub fn scaled(&self, factor: impl Into<BigInt>) -> Integer {
        Integer::constant(0).plus(factor, self)
    }

    /// The same number, which the caller knows to lie in `range`.
    pub fn within(self, range: &Interval) -> Integer {
        Integer { range: self.range.meet(range), ..self }
    }
}

/// Its methods give `None` when the steps run out.
pub struct Integers {
    pub atoms: IndexVec<AtomId, AtomFacts>,
    ids: FxHashMap<Atom, AtomId>,
    pub steps: Steps,
}

impl Integers {
    pub fn new(steps: Steps) -> Integers {
        Integers { atoms: IndexVec::new(), ids: FxHashMap::default(), steps }
    }

    pub fn atom(&mut self, atom: Atom, range: Interval) -> Integer {
        if let Some(value) = range.as_point() {
            return Integer::constant(value.clone());
        }
        let reads = match &atom {
            Atom::Variable(index) => bit_of(usize::from(*index)),
            Atom::Floor(dividend, _) => self.reads(dividend),
            Atom::Opaque(_, inputs) => inputs.iter().fold(0, |reads, input| reads | self.reads(input)),
        };
        let facts = |atom: &Atom| AtomFacts { atom: atom.clone(), range: range.clone(), reads };
        let id = *self.ids.entry(atom).or_insert_with_key(|atom| self.atoms.push(facts(atom)));
        Integer { polynomial: Polynomial::atom(id), range }
    }

    fn reads(&self, polynomial: &Polynomial) -> u64 {
        polynomial.terms().flat_map(|(monomial, _)| monomial).fold(0, |reads, &atom| reads | self.atoms[atom].reads)
    }

    pub fn multiply(&mut self, a: &Integer, b: &Integer) -> Option<Integer> {
        self.steps.spend(a.polynomial.size() * b.polynomial.size())?;
        let range = a.range.times(&b.range);
        if range.least.bits().max(range.most.bits()) > MAX_BITS {
            return None;
        }
        let flag = Interval::unsigned(1);
        let is_flag = |atom: AtomId| self.atoms[atom].range.is_within(&flag);
        Some(Integer { polynomial: a.polynomial.times(&b.polynomial).without_powers_of(is_flag), range })
    }

    pub fn range_of(&mut self, value: &Integer) -> Option<Interval> {
        Some(self.bounds(&value.polynomial)?.meet(&value.range))
    }

    /// `value / divisor`, rounded down. `divisor` is positive.
    pub fn floor(&mut self, value: &Integer, divisor: &BigInt) -> Option<Integer> {
        let range = self.range_of(value)?.floor(divisor);
        Some(match range.as_point() {
            Some(only) => Integer::constant(only.clone()),
            None => Integer { polynomial: self.quotient(value.polynomial.clone(), divisor.clone())?, range },
        })
    }

    /// Brings equal quotients to one atom, as far as three identities can: whole multiples leave the quotient,
    /// common factors cancel, and a quotient of a quotient is one quotient.
    fn quotient(&mut self, mut dividend: Polynomial, mut divisor: BigInt) -> Option<Polynomial> {
        let mut whole = Polynomial::default();
        while divisor.bits() <= MAX_BITS {
            self.steps.spend(dividend.size() + whole.size())?;
            whole = whole.plus(1, &dividend.map(|coefficient| coefficient.div_floor(&divisor)));
            let rest = dividend.map(|coefficient| coefficient.mod_floor(&divisor));
            let varying = rest.terms().filter(|(monomial, _)| !monomial.is_empty());
            let common = varying.fold(divisor.clone(), |common, (_, coefficient)| common.gcd(coefficient));
            (dividend, divisor) = (rest.map(|coefficient| coefficient / &common), divisor / &common);

            let Some((atom, _, inner, by)) = self.floors_in(&dividend).find(|(_, times, ..)| **times == 1.into())
            else {
                let range = self.bounds(&dividend)?.floor(&divisor);
                return Some(whole.plus(1, &self.atom(Atom::Floor(dividend, divisor), range).polynomial));
            };
            (dividend, divisor) = (inner.plus(by.clone(), &dividend.plus(-1, &Polynomial::atom(atom))), divisor * by);
        }
        None
    }

    /// The terms that are a multiple of one quotient, latest first: its atom, coefficient, dividend and divisor.
    fn floors_in<'a>(
        &'a self,
        polynomial: &'a Polynomial,
    ) -> impl Iterator<Item = (AtomId, &'a BigInt, &'a Polynomial, &'a BigInt)> {
        polynomial.terms().rev().filter_map(|(monomial, coefficient)| {
            let [atom] = monomial[..] else { return None };
            let Atom::Floor(dividend, divisor) = &self.atoms[atom].atom else { return None };
            Some((atom, coefficient, dividend, divisor))
        })
    }

    /// Bounds that see through quotients, each of which is its exact ratio less a fraction below 1. That is the
    /// argument by which a multiplication and a shift divide by a constant.
    pub fn bounds(&mut self, polynomial: &Polynomial) -> Option<Interval> {
        // Throughout, `scale * polynomial` is `exact` plus something in `slack`.
        let (mut exact, mut slack, mut scale) = (polynomial.clone(), Interval::point(0), BigInt::from(1));
        loop {
            self.steps.spend(1 + exact.size())?;
            let Some((atom, coefficient, dividend, divisor)) = self.floors_in(&exact).next() else { break };
            let remainder = Interval::new(0, divisor - 1);
            slack = slack.times(&Interval::point(divisor.clone())).plus(-coefficient, &remainder);
            scale *= divisor;
            let others = exact.plus(-coefficient, &Polynomial::atom(atom));
            exact = others.map(|other| other * divisor).plus(coefficient.clone(), dividend);
        }
        let scaled = self.term_by_term(&exact).plus(1, &slack);
        let relaxed = Interval::new(scaled.least.div_ceil(&scale), scaled.most.div_floor(&scale));
        Some(relaxed.meet(&self.term_by_term(polynomial)))
    }

    fn term_by_term(&self, polynomial: &Polynomial) -> Interval {
        polynomial.terms().fold(Interval::point(0), |sum, (monomial, coefficient)| {
            let product =
                monomial.iter().fold(Interval::point(1), |so_far, &atom| so_far.times(&self.atoms[atom].range));
            sum.plus(coefficient.clone(), &product)
        })
    }
}

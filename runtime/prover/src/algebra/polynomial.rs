//! Polynomials with integer coefficients, over atoms whose meaning is kept elsewhere.

use num_bigint::BigInt;
use num_integer::Integer;
use std::collections::BTreeMap;

mdl_core::index!(pub AtomId: u32);

/// A product of atoms, in ascending order.
pub type Monomial = Vec<AtomId>;

/// No coefficient is zero, so equal polynomials compare equal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Polynomial(BTreeMap<Monomial, BigInt>);

impl Polynomial {
    pub fn constant(value: impl Into<BigInt>) -> Polynomial {
        Polynomial::term(Vec::new(), value.into())
    }

    pub fn term(monomial: Monomial, coefficient: BigInt) -> Polynomial {
        let mut term = Polynomial::default();
        term.add_term(monomial, coefficient);
        term
    }

    pub fn atom(atom: AtomId) -> Polynomial {
        Polynomial(BTreeMap::from([(vec![atom], 1.into())]))
    }

    pub fn terms(&self) -> impl DoubleEndedIterator<Item = (&Monomial, &BigInt)> {
        self.0.iter()
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    /// About how many words it takes, which is what working on it costs.
    pub fn size(&self) -> usize {
        self.terms().map(|(monomial, coefficient)| 1 + monomial.len() / 4 + coefficient.bits() as usize / 256).sum()
    }

    pub fn as_constant(&self) -> Option<BigInt> {
        self.0.keys().all(Vec::is_empty).then(|| self.0.values().sum())
    }

    fn add_term(&mut self, monomial: Monomial, coefficient: BigInt) {
        let sum = self.0.remove(&monomial).unwrap_or_default() + coefficient;
        if sum != BigInt::ZERO {
            self.0.insert(monomial, sum);
        }
    }

    /// `self + factor * other`.
    pub fn plus(&self, factor: impl Into<BigInt>, other: &Polynomial) -> Polynomial {
        let (mut sum, factor) = (self.clone(), factor.into());
        other.terms().for_each(|(monomial, coefficient)| sum.add_term(monomial.clone(), coefficient * &factor));
        sum
    }

    pub fn times(&self, other: &Polynomial) -> Polynomial {
        let mut product = Polynomial::default();
        for (first, a) in self.terms() {
            for (second, b) in other.terms() {
                let mut monomial = [&first[..], second].concat();
                monomial.sort_unstable();
                product.add_term(monomial, a * b);
            }
        }
        product
    }

    /// The quotient by a power of an atom, and the terms that this power does not divide.
    pub fn divided_by_power(&self, atom: AtomId, power: usize) -> (Polynomial, Polynomial) {
        let mut quotient = Polynomial::default();
        let mut remainder = Polynomial::default();
        for (monomial, coefficient) in self.terms() {
            let start = monomial.partition_point(|&other| other < atom);
            if monomial.get(start + power - 1) == Some(&atom) {
                quotient.add_term([&monomial[..start], &monomial[start + power..]].concat(), coefficient.clone());
            } else {
                remainder.add_term(monomial.clone(), coefficient.clone());
            }
        }
        (quotient, remainder)
    }

    /// The polynomial without higher powers of the atoms that equal their own squares.
    pub fn without_powers_of(&self, is_idempotent: impl Fn(AtomId) -> bool) -> Polynomial {
        let mut result = Polynomial::default();
        for (monomial, coefficient) in self.terms() {
            let mut monomial = monomial.clone();
            monomial.dedup_by(|atom, previous| atom == previous && is_idempotent(*atom));
            result.add_term(monomial, coefficient.clone());
        }
        result
    }

    /// The polynomial with `change` applied to each coefficient.
    pub fn map(&self, change: impl Fn(&BigInt) -> BigInt) -> Polynomial {
        let terms = self.terms().map(|(monomial, coefficient)| (monomial.clone(), change(coefficient)));
        Polynomial(terms.filter(|(_, coefficient)| *coefficient != BigInt::ZERO).collect())
    }

    /// The congruent polynomial whose coefficients are nearest to zero.
    pub fn modulo(&self, modulus: &BigInt) -> Polynomial {
        let half = modulus / 2;
        self.map(|coefficient| BigInt::mod_floor(&(coefficient + &half), modulus) - &half)
    }
}

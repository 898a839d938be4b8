//! Polynomials modulo 2^32: the form in which addresses, strides and trip counts are compared.
//!
//! Their unknowns are *atoms*: expressions that are no sums or products. The address of `a[i * n + j + 1]` is
//! `4 + a + 4 * i * n + 4 * j`. Dividing it by the atom `i` gives its stride in that loop, `4 * n`.

use super::expr::ExprId;
use crate::tuning::nests::{MAX_POLYNOMIAL_DEGREE, MAX_POLYNOMIAL_TERMS};
use smallvec::{SmallVec, smallvec};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct IndexTerm {
    /// In ascending order.
    pub atoms: SmallVec<[ExprId; 4]>,
    pub coefficient: i32,
}

/// Its terms are in ascending order of their atoms, and none is zero.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct IndexPolynomial(Vec<IndexTerm>);

pub(super) fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

impl FromIterator<IndexTerm> for IndexPolynomial {
    fn from_iter<Terms: IntoIterator<Item = IndexTerm>>(terms: Terms) -> IndexPolynomial {
        let mut terms: Vec<IndexTerm> = terms.into_iter().collect();
        terms.sort_by(|a, b| a.atoms.cmp(&b.atoms));
        terms.dedup_by(|later, kept| {
            let is_alike = later.atoms == kept.atoms;
            if is_alike {
                kept.coefficient = kept.coefficient.wrapping_add(later.coefficient);
            }
            is_alike
        });
        terms.retain(|term| term.coefficient != 0);
        IndexPolynomial(terms)
    }
}

impl IndexPolynomial {
    pub fn number(coefficient: i32) -> IndexPolynomial {
        [IndexTerm { atoms: SmallVec::new(), coefficient }].into_iter().collect()
    }

    pub fn atom(atom: ExprId) -> IndexPolynomial {
        IndexPolynomial(vec![IndexTerm { atoms: smallvec![atom], coefficient: 1 }])
    }

    pub fn terms(&self) -> &[IndexTerm] {
        &self.0
    }

    pub fn atoms(&self) -> impl Iterator<Item = ExprId> {
        self.0.iter().flat_map(|term| &term.atoms).copied()
    }

    pub fn is_small(&self) -> bool {
        self.0.len() <= MAX_POLYNOMIAL_TERMS && self.0.iter().all(|term| term.atoms.len() <= MAX_POLYNOMIAL_DEGREE)
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub fn constant(&self) -> i32 {
        self.0.first().filter(|term| term.atoms.is_empty()).map_or(0, |term| term.coefficient)
    }

    /// The terms other than the constant.
    pub fn symbolic(&self) -> &[IndexTerm] {
        if self.constant() == 0 { &self.0 } else { &self.0[1..] }
    }

    pub fn without_constant(&self) -> IndexPolynomial {
        IndexPolynomial(self.symbolic().to_vec())
    }

    pub fn as_number(&self) -> Option<i32> {
        self.symbolic().is_empty().then(|| self.constant())
    }

    fn scaled_terms(&self, by: i32) -> impl Iterator<Item = IndexTerm> {
        self.0.iter().map(move |term| IndexTerm { coefficient: term.coefficient.wrapping_mul(by), ..term.clone() })
    }

    pub fn scaled(&self, by: i32) -> IndexPolynomial {
        self.scaled_terms(by).collect()
    }

    /// `self + times * other`.
    pub fn plus(&self, other: &IndexPolynomial, times: i32) -> IndexPolynomial {
        self.0.iter().cloned().chain(other.scaled_terms(times)).collect()
    }

    pub fn offset(&self, by: i32) -> IndexPolynomial {
        self.plus(&IndexPolynomial::number(by), 1)
    }

    pub fn times(&self, other: &IndexPolynomial) -> IndexPolynomial {
        let product = |a: &IndexTerm, b: &IndexTerm| {
            let mut atoms: SmallVec<[ExprId; 4]> = a.atoms.iter().chain(&b.atoms).copied().collect();
            atoms.sort_unstable();
            IndexTerm { atoms, coefficient: a.coefficient.wrapping_mul(b.coefficient) }
        };
        self.0.iter().flat_map(|a| other.0.iter().map(move |b| product(a, b))).collect()
    }

    /// The quotient and the remainder of a division by an atom.
    pub fn divide(&self, atom: ExprId) -> (IndexPolynomial, IndexPolynomial) {
        let mut quotient = Vec::new();
        let mut remainder = Vec::new();
        for mut term in self.0.iter().cloned() {
            match term.atoms.iter().position(|&factor| factor == atom) {
                Some(at) => {
                    term.atoms.remove(at);
                    quotient.push(term);
                }
                None => remainder.push(term),
            }
        }
        (quotient.into_iter().collect(), IndexPolynomial(remainder))
    }

    /// What is left without the factor that all coefficients share. It is the same for all multiples of a polynomial.
    pub fn primitive_part(&self) -> IndexPolynomial {
        let sign = self.0.last().map_or(1, |term| i64::from(term.coefficient.signum()));
        let content = sign * self.0.iter().fold(0, |all, term| gcd(all, term.coefficient.into()));
        let reduced = |term: &IndexTerm| IndexTerm {
            coefficient: (i64::from(term.coefficient) / content) as i32,
            ..term.clone()
        };
        self.0.iter().map(reduced).collect()
    }

    /// Writes it as `multiple * unit + number`, and gives those two.
    pub fn in_units_of(&self, unit: &IndexPolynomial) -> Option<(i32, i32)> {
        let leading = unit.0.last()?;
        let coefficient = self.0.iter().find(|term| term.atoms == leading.atoms).map_or(0, |term| term.coefficient);
        let multiple = coefficient.checked_div(leading.coefficient)?;
        Some((multiple, self.plus(unit, multiple.wrapping_neg()).as_number()?))
    }
}

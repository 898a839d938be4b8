//! Polynomials modulo 2^32: the form in which addresses, strides and trip counts are compared.

use super::expr::Expr;
use smallvec::{SmallVec, smallvec};

const MAX_TERMS: usize = 16;
const MAX_DEGREE: usize = 3;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Term {
    /// In ascending order.
    pub atoms: SmallVec<[Expr; 4]>,
    pub coefficient: i32,
}

/// Its terms are in ascending order of their atoms, and none is zero.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Polynomial(Vec<Term>);

pub(super) fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

impl FromIterator<Term> for Polynomial {
    fn from_iter<Terms: IntoIterator<Item = Term>>(terms: Terms) -> Polynomial {
        let mut terms: Vec<Term> = terms.into_iter().collect();
        terms.sort_by(|a, b| a.atoms.cmp(&b.atoms));
        terms.dedup_by(|later, kept| {
            let is_alike = later.atoms == kept.atoms;
            kept.coefficient = kept.coefficient.wrapping_add(if is_alike { later.coefficient } else { 0 });
            is_alike
        });
        terms.retain(|term| term.coefficient != 0);
        Polynomial(terms)
    }
}

impl Polynomial {
    pub fn number(coefficient: i32) -> Polynomial {
        [Term { atoms: SmallVec::new(), coefficient }].into_iter().collect()
    }

    pub fn atom(atom: Expr) -> Polynomial {
        Polynomial(vec![Term { atoms: smallvec![atom], coefficient: 1 }])
    }

    pub fn terms(&self) -> &[Term] {
        &self.0
    }

    pub fn atoms(&self) -> impl Iterator<Item = Expr> {
        self.0.iter().flat_map(|term| &term.atoms).copied()
    }

    pub fn is_small(&self) -> bool {
        self.0.len() <= MAX_TERMS && self.0.iter().all(|term| term.atoms.len() <= MAX_DEGREE)
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub fn constant(&self) -> i32 {
        self.0.first().filter(|term| term.atoms.is_empty()).map_or(0, |term| term.coefficient)
    }

    /// The terms other than the constant.
    pub fn symbolic(&self) -> &[Term] {
        &self.0[usize::from(self.constant() != 0)..]
    }

    pub fn as_number(&self) -> Option<i32> {
        self.symbolic().is_empty().then(|| self.constant())
    }

    fn scaled_terms(&self, by: i32) -> impl Iterator<Item = Term> {
        self.0.iter().map(move |term| Term { coefficient: term.coefficient.wrapping_mul(by), ..term.clone() })
    }

    pub fn scaled(&self, by: i32) -> Polynomial {
        self.scaled_terms(by).collect()
    }

    /// `self + times * other`.
    pub fn plus(&self, other: &Polynomial, times: i32) -> Polynomial {
        self.0.iter().cloned().chain(other.scaled_terms(times)).collect()
    }

    pub fn offset(&self, by: i32) -> Polynomial {
        self.plus(&Polynomial::number(by), 1)
    }

    pub fn times(&self, other: &Polynomial) -> Polynomial {
        let product = |a: &Term, b: &Term| {
            let mut atoms: SmallVec<[Expr; 4]> = a.atoms.iter().chain(&b.atoms).copied().collect();
            atoms.sort_unstable();
            Term { atoms, coefficient: a.coefficient.wrapping_mul(b.coefficient) }
        };
        self.0.iter().flat_map(|a| other.0.iter().map(move |b| product(a, b))).collect()
    }

    /// The quotient and the remainder of a division by an atom.
    pub fn divide(&self, atom: Expr) -> (Polynomial, Polynomial) {
        let (mut quotient, mut remainder) = (Vec::new(), Vec::new());
        for mut term in self.0.iter().cloned() {
            match term.atoms.iter().position(|&own| own == atom) {
                Some(at) => {
                    term.atoms.remove(at);
                    quotient.push(term);
                }
                None => remainder.push(term),
            }
        }
        (quotient.into_iter().collect(), Polynomial(remainder))
    }

    /// The factor that all coefficients share, and the rest, which is the same for all multiples of a polynomial.
    pub fn primitive(&self) -> (i64, Polynomial) {
        let sign = self.0.last().map_or(1, |term| i64::from(term.coefficient.signum()));
        let content = sign * self.0.iter().fold(0, |all, term| gcd(all, term.coefficient.into()));
        let reduced =
            |term: &Term| Term { coefficient: (i64::from(term.coefficient) / content) as i32, ..term.clone() };
        (content, self.0.iter().map(reduced).collect())
    }

    /// Writes it as `multiple * unit + number`, and gives those two.
    pub fn in_units_of(&self, unit: &Polynomial) -> Option<(i32, i32)> {
        let leading = unit.0.last()?;
        let own = self.0.iter().find(|term| term.atoms == leading.atoms).map_or(0, |term| term.coefficient);
        let multiple = own.checked_div(leading.coefficient)?;
        Some((multiple, self.plus(unit, multiple.wrapping_neg()).as_number()?))
    }
}

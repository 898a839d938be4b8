//! Claims over the real numbers that compare, choose, or take magnitudes and roots.
//!
//! The terms are evaluated as ratios of polynomials. When that needs a sign which is not known, as `y == 0.0` does,
//! it starts again three times, with the polynomial assumed to be negative, zero and positive. The claim is proved if
//! it holds in every case. A case that cannot arise may fail, so a failure refutes nothing.
//!
//! With numbers for the variables every sign is known, and the same evaluation checks a counterexample exactly.

use super::polynomial::{AtomId, Polynomial};
use super::reals::Fraction;
use crate::budget::Steps;
use index_vec::IndexVec;
use mdl_core::claim::{Claim, Counterexample, Term, TermId};
use mdl_core::{Op, Opcode, Width, eval};
use num_bigint::{BigInt, Sign};
use num_integer::Integer as _;

const MAX_STEPS: usize = 2_000_000;
/// The most signs that one case may assume.
const MAX_ASSUMPTIONS: usize = 16;

pub fn proves(claim: &Claim) -> bool {
    let mut steps = Steps::new(MAX_STEPS);
    claim.fits.is_empty() && Evaluator::new(claim, None, &mut steps).holds_in_all_cases(&mut Vec::new())
}

/// `values` as a counterexample, if they are one when nothing rounds.
pub fn counterexample(claim: &Claim, values: &[u64], steps: &mut Steps) -> Option<Counterexample> {
    if !claim.evaluate(values, &mut IndexVec::new()) {
        return None;
    }
    let [left, right] = Evaluator::new(claim, Some(values), steps).sides().ok()?;
    if left == Value::Missing && !claim.both_ways {
        return None;
    }
    let shown = [left.show()?, right.show()?];
    (shown[0] != shown[1]).then(|| claim.sides_differ(values, shown))
}

#[derive(Clone, PartialEq)]
enum Value {
    /// A known word, such as a constant or the result of a comparison.
    Bits(u64),
    /// A real number, or a word of which only an atom is known.
    Real(Fraction),
    /// It divides by zero, or takes the root of a negative number.
    Missing,
}

impl Value {
    fn show(&self) -> Option<String> {
        match self {
            Value::Bits(bits) => Some(bits.to_string()),
            Value::Real(fraction) => fraction.show(),
            Value::Missing => Some("not a real number".to_owned()),
        }
    }
}

/// Why an evaluation did not end.
enum Stop {
    NeedsSignOf(Polynomial),
    /// The steps ran out, or a term has no meaning for real numbers.
    Undecided,
}

/// Atoms keep their numbers from one case to the next, since the assumptions name them.
#[derive(PartialEq)]
enum Atom {
    Variable(u8),
    Result(Opcode, Vec<Value>),
}

/// `factor * atom^power` equals `replacement`, in which the atom does not occur. The factor is positive.
struct Equation {
    atom: AtomId,
    power: usize,
    factor: BigInt,
    replacement: Polynomial,
}

impl Equation {
    /// Solves `zero = 0` for a power of an atom that occurs in only one term, and alone.
    fn solving(zero: &Polynomial) -> Option<Equation> {
        zero.terms().rev().find_map(|(monomial, coefficient)| {
            let atom = *monomial.first()?;
            let occurs_once = zero.terms().filter(|(other, _)| other.contains(&atom)).count() == 1;
            if !occurs_once || monomial.iter().any(|&other| other != atom) {
                return None;
            }
            let rest = zero.plus(-1, &Polynomial::term(monomial.clone(), coefficient.clone()));
            let replacement = if coefficient.sign() == Sign::Plus { rest.map(|it| -it) } else { rest };
            Some(Equation { atom, power: monomial.len(), factor: coefficient.magnitude().clone().into(), replacement })
        })
    }

    /// A positive multiple of `polynomial`, without that power of the atom.
    fn applied_to(&self, mut polynomial: Polynomial, steps: &mut Steps) -> Option<Polynomial> {
        loop {
            let (quotient, remainder) = polynomial.divided_by_power(self.atom, self.power);
            if quotient.is_zero() {
                return Some(polynomial);
            }
            steps.spend(polynomial.size() * (1 + self.replacement.size()))?;
            polynomial = quotient.times(&self.replacement).plus(self.factor.clone(), &remainder);
        }
    }
}

struct Evaluator<'a> {
    claim: &'a Claim,
    values: Option<&'a [u64]>,
    atoms: IndexVec<AtomId, Atom>,
    steps: &'a mut Steps,
    /// What is known in the present case.
    signs: Vec<(Polynomial, Sign)>,
    equations: Vec<Equation>,
    terms: IndexVec<TermId, Option<Value>>,
}

impl<'a> Evaluator<'a> {
    fn new(claim: &'a Claim, values: Option<&'a [u64]>, steps: &'a mut Steps) -> Evaluator<'a> {
        let terms = index_vec::index_vec![None; claim.terms.len()];
        Evaluator { claim, values, atoms: IndexVec::new(), steps, signs: Vec::new(), equations: Vec::new(), terms }
    }

    fn holds_in_all_cases(&mut self, assumed: &mut Vec<(Polynomial, Sign)>) -> bool {
        let polynomial = match self.holds_in_case(assumed) {
            Ok(holds) => return holds,
            Err(Stop::NeedsSignOf(polynomial)) if assumed.len() < MAX_ASSUMPTIONS => polynomial,
            Err(_) => return false,
        };
        [Sign::Minus, Sign::NoSign, Sign::Plus].into_iter().all(|sign| {
            assumed.push((polynomial.clone(), sign));
            let holds = self.holds_in_all_cases(assumed);
            assumed.pop();
            holds
        })
    }

    fn holds_in_case(&mut self, assumed: &[(Polynomial, Sign)]) -> Result<bool, Stop> {
        self.terms.iter_mut().for_each(|value| *value = None);
        self.signs.clear();
        self.equations.clear();
        for (polynomial, _) in assumed.iter().filter(|(_, sign)| *sign == Sign::NoSign) {
            let zero = self.reduced(polynomial)?;
            self.equations.extend(Equation::solving(&zero));
        }
        for (polynomial, sign) in assumed {
            match self.sign_of_polynomial(polynomial) {
                // The assumptions contradict each other, so the case cannot arise.
                Ok(known) if known != *sign => return Ok(true),
                Err(Stop::Undecided) => return Err(Stop::Undecided),
                _ => self.assume(polynomial, *sign)?,
            }
        }
        match self.sides()? {
            [Value::Missing, Value::Missing] => Ok(true),
            [Value::Missing, _] => Ok(!self.claim.both_ways),
            [Value::Real(left), Value::Real(right)] => self.are_equal(&left, &right),
            [left, right] => Ok(left == right),
        }
    }

    fn assume(&mut self, polynomial: &Polynomial, sign: Sign) -> Result<(), Stop> {
        let (primitive, scale) = primitive(&self.reduced(polynomial)?);
        self.signs.push((primitive, sign * scale));
        Ok(())
    }

    fn are_equal(&mut self, left: &Fraction, right: &Fraction) -> Result<bool, Stop> {
        let difference = self.arithmetic(Op::FSub, left, right)?;
        if self.reduced(&difference.above)?.is_zero() {
            return Ok(true);
        }
        // All that is known of a root is its square and its sign.
        let left_square = self.arithmetic(Op::FMul, left, left)?;
        let right_square = self.arithmetic(Op::FMul, right, right)?;
        let difference = self.arithmetic(Op::FSub, &left_square, &right_square)?;
        Ok(self.reduced(&difference.above)?.is_zero() && self.sign_of(left)? == self.sign_of(right)?)
    }

    fn sides(&mut self) -> Result<[Value; 2], Stop> {
        let [left, right] = self.claim.sides;
        if self.claim.is_float(left) {
            Ok([self.number(left)?, self.number(right)?])
        } else {
            Ok([self.value(left)?, self.value(right)?])
        }
    }

    /// A term where a float is wanted, so that known bits are a number.
    fn number(&mut self, term: TermId) -> Result<Value, Stop> {
        match self.value(term)? {
            Value::Bits(bits) => {
                Fraction::of_float(bits, self.claim.width(term)).map(Value::Real).ok_or(Stop::Undecided)
            }
            other => Ok(other),
        }
    }

    /// Terms are evaluated on demand, since the arm of a choice that is not taken need not exist.
    fn value(&mut self, term: TermId) -> Result<Value, Stop> {
        if let Some(value) = &self.terms[term] {
            return Ok(value.clone());
        }
        self.steps.spend(1).ok_or(Stop::Undecided)?;
        let claim = self.claim;
        let value = match (&claim.terms[term], self.values) {
            (Term::Const(bits, _), _) => Value::Bits(*bits),
            (Term::Variable(index), Some(values)) => Value::Bits(values[usize::from(*index)]),
            (Term::Variable(index), None) => Value::Real(self.atom(Atom::Variable(*index))?),
            (Term::Apply(Opcode { op: Op::Select, .. }, inputs), _) => self.choose(inputs)?,
            (Term::Apply(opcode, inputs), _) => {
                let read = if opcode.op.takes_float() { Self::number } else { Self::value };
                let inputs = inputs.iter().map(|&input| read(self, input)).collect::<Result<_, _>>()?;
                self.apply(*opcode, inputs)?
            }
        };
        self.terms[term] = Some(value.clone());
        Ok(value)
    }

    fn choose(&mut self, inputs: &[TermId]) -> Result<Value, Stop> {
        let is_set = match self.value(inputs[0])? {
            Value::Missing => return Ok(Value::Missing),
            Value::Bits(bits) => bits != 0,
            // The test is of a word's bits, so it has an atom apart from any number that those stand for.
            word => {
                let test = self.atom(Atom::Result(Op::Ne.at(Width::W32), vec![word, Value::Bits(0)]))?;
                self.sign_of(&test)? != Sign::NoSign
            }
        };
        self.value(inputs[if is_set { 1 } else { 2 }])
    }

    fn apply(&mut self, opcode: Opcode, inputs: Vec<Value>) -> Result<Value, Stop> {
        use Value::{Bits, Missing, Real};
        let op = opcode.op;
        let bits = |index: usize| match inputs.get(index) {
            Some(Bits(bits)) => Some(*bits),
            Some(_) => None,
            None => Some(0),
        };
        Ok(match (op, &inputs[..]) {
            _ if inputs.contains(&Missing) => Missing,
            (Op::FDiv, [_, Real(divisor)]) if self.sign_of(divisor)? == Sign::NoSign => Missing,
            (Op::FAdd | Op::FSub | Op::FMul | Op::FDiv, [Real(a), Real(b)]) => Real(self.arithmetic(op, a, b)?),
            (Op::FNeg, [Real(a)]) => Real(a.negated()),
            (Op::FAbs, [Real(a)]) if self.sign_of(a)? == Sign::Minus => Real(a.negated()),
            (Op::FAbs | Op::FExtend | Op::FNarrow, [a]) => a.clone(),
            (Op::FSqrt, [Real(a)]) => self.root(opcode, a)?,
            (Op::FEq | Op::FLt | Op::FLe, [Real(a), Real(b)]) => {
                let difference = self.arithmetic(Op::FSub, a, b)?;
                let holds = match self.sign_of(&difference)? {
                    Sign::Minus => op != Op::FEq,
                    Sign::NoSign => op != Op::FLt,
                    Sign::Plus => false,
                };
                Bits(holds.into())
            }
            (Op::SignedToFloat, [Bits(word)]) => Real(Fraction::whole(Polynomial::constant(*word as i32))),
            (Op::UnsignedToFloat, [Bits(word)]) => Real(Fraction::whole(Polynomial::constant(*word))),
            _ => match [0, 1, 2].map(bits) {
                [Some(a), Some(b), Some(c)] => Bits(eval::apply_to(opcode, [a, b, c])),
                _ => Real(self.atom(Atom::Result(opcode, inputs))?),
            },
        })
    }

    fn root(&mut self, opcode: Opcode, radicand: &Fraction) -> Result<Value, Stop> {
        match self.sign_of(radicand)? {
            Sign::Minus => return Ok(Value::Missing),
            Sign::NoSign => return Ok(Value::Real(Fraction::whole(Polynomial::default()))),
            Sign::Plus => {}
        }
        let root = self.atom(Atom::Result(opcode, vec![Value::Real(radicand.clone())]))?;
        self.signs.push((root.above.clone(), Sign::Plus));
        let square = self.arithmetic(Op::FMul, &root, &root)?;
        let zero = self.arithmetic(Op::FSub, &square, radicand)?.above;
        // The root's equation comes first, since it brings in atoms that the others may replace.
        self.equations.splice(0..0, Equation::solving(&zero));
        Ok(Value::Real(root))
    }

    fn arithmetic(&mut self, op: Op, a: &Fraction, b: &Fraction) -> Result<Fraction, Stop> {
        a.combined(op, b, self.steps).ok_or(Stop::Undecided)
    }

    fn atom(&mut self, atom: Atom) -> Result<Fraction, Stop> {
        self.steps.spend(self.atoms.len()).ok_or(Stop::Undecided)?;
        let id = self.atoms.position(|known| *known == atom).unwrap_or_else(|| self.atoms.push(atom));
        Ok(Fraction::whole(Polynomial::atom(id)))
    }

    /// A polynomial that has the same sign wherever the equations hold.
    fn reduced(&mut self, polynomial: &Polynomial) -> Result<Polynomial, Stop> {
        self.steps.spend(polynomial.size() * (1 + self.equations.len())).ok_or(Stop::Undecided)?;
        let mut reduced = polynomial.clone();
        for equation in &self.equations {
            reduced = equation.applied_to(reduced, self.steps).ok_or(Stop::Undecided)?;
        }
        Ok(reduced)
    }

    fn sign_of(&mut self, fraction: &Fraction) -> Result<Sign, Stop> {
        Ok(self.sign_of_polynomial(&fraction.above)? * self.sign_of_polynomial(&fraction.below)?)
    }

    fn sign_of_polynomial(&mut self, polynomial: &Polynomial) -> Result<Sign, Stop> {
        let (primitive, scale) = primitive(&self.reduced(polynomial)?);
        if primitive.as_constant().is_some() {
            return Ok(scale);
        }
        if let Some((_, sign)) = self.signs.iter().find(|(known, _)| *known == primitive) {
            return Ok(*sign * scale);
        }
        // An atom that divides every term has a sign of its own.
        let (first, _) = primitive.terms().next().expect("it is not a constant");
        for &atom in first {
            let (quotient, remainder) = primitive.divided_by_power(atom, 1);
            if remainder.is_zero() && quotient.as_constant().is_none() {
                return Ok(self.sign_of_polynomial(&Polynomial::atom(atom))?
                    * self.sign_of_polynomial(&quotient)?
                    * scale);
            }
        }
        Err(Stop::NeedsSignOf(primitive))
    }
}

/// The polynomial without a common factor and with a positive last coefficient, and the sign of what was taken out.
fn primitive(polynomial: &Polynomial) -> (Polynomial, Sign) {
    let Some((_, last)) = polynomial.terms().next_back() else { return (Polynomial::default(), Sign::NoSign) };
    let common = polynomial.terms().fold(BigInt::ZERO, |common, (_, coefficient)| common.gcd(coefficient));
    let scale = if last.sign() == Sign::Minus { -common } else { common };
    (polynomial.map(|coefficient| coefficient / &scale), scale.sign())
}

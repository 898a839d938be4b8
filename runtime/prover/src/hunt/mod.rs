//! Looks for counterexamples where rules go wrong and samples seldom fall. Nothing here proves a claim.
//!
//! A rule that is false only at rare values usually has some small part that behaves differently there: a comparison
//! that is nearly always false, or a quotient that steps. Finding values for that part alone is much easier than
//! searching the whole claim, whose products may defeat the SAT solver.

mod boundaries;
mod rare_terms;

use crate::algebra;
use crate::budget::Steps;
use index_vec::IndexVec;
use mdl_core::claim::{Claim, Counterexample, Samples, Term, TermId};
use mdl_core::{Op, VariableKind};

/// How many samples show what is usual.
const SAMPLES: usize = 512;
/// For all the evaluations in exact fractions that a claim over the real numbers takes.
const EXACT_STEPS: usize = 2_000_000;

pub fn hunt(claim: &Claim) -> Result<(), Counterexample> {
    let mut hunter =
        Hunter { claim, samples: Samples::of(claim).take(SAMPLES).collect(), exact: Steps::new(EXACT_STEPS) };
    if claim.over_reals {
        hunter.samples.clone().iter().try_for_each(|values| hunter.try_values(values))?;
    }
    hunter.try_last_multiples()?;
    hunter.try_boundaries()?;
    hunter.try_rare_terms()
}

struct Hunter<'a> {
    claim: &'a Claim,
    samples: Vec<Vec<u64>>,
    exact: Steps,
}

impl Hunter<'_> {
    fn try_values(&mut self, values: &[u64]) -> Result<(), Counterexample> {
        let mut found = self.claim.counterexample(values);
        // Floats that round say nothing about real numbers.
        if found.is_none() && self.claim.over_reals {
            found = algebra::signs::counterexample(self.claim, values, &mut self.exact);
        }
        found.map_or(Ok(()), Err)
    }

    /// The value of each term. They end at the guard if that fails.
    fn results(&self, values: &[u64]) -> IndexVec<TermId, u64> {
        let mut results = IndexVec::new();
        self.claim.evaluate(values, &mut results);
        results
    }

    /// A reciprocal that is too short first gives a wrong quotient next to a large multiple of the divisor.
    fn try_last_multiples(&mut self) -> Result<(), Counterexample> {
        let claim = self.claim;
        for term in &claim.terms {
            let Term::Apply(opcode, inputs) = term else { continue };
            if !matches!(opcode.op, Op::DivS | Op::DivU | Op::RemS | Op::RemU) {
                continue;
            }
            let (&Term::Variable(dividend), &Term::Const(divisor, width)) =
                (&claim.terms[inputs[0]], &claim.terms[inputs[1]])
            else {
                continue;
            };
            if claim.variables[usize::from(dividend)].kind == VariableKind::Boolean {
                continue;
            }
            let (most, divisor) = match opcode.op {
                Op::DivS | Op::RemS => (width.mask() >> 1, width.signed(divisor).unsigned_abs()),
                _ => (width.mask(), divisor),
            };
            let multiple = most - most % divisor.max(1);
            for magnitude in [multiple, multiple.wrapping_sub(1)] {
                for value in [magnitude, magnitude.wrapping_neg()] {
                    let mut values = self.samples[SAMPLES - 1].clone();
                    values[usize::from(dividend)] = value & width.mask();
                    self.try_values(&values)?;
                }
            }
        }
        Ok(())
    }
}

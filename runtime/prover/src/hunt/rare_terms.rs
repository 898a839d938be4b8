//! Asks the SAT solver to change each term that no sample changes.
//!
//! In `x * y + (z * 5 == 0x40490fdb)`, the comparison is 0 on every sample. Its own circuit is small, so the solver
//! soon finds the `z` that makes it 1, and samples then supply `x` and `y`.

use super::Hunter;
use crate::bits::{Answer, Blasted, Floats};
use crate::budget::Steps;
use crate::cases::EVERYWHERE;
use mdl_core::claim::{Counterexample, Term, TermId};
use mdl_core::{Op, eval};

/// For all the terms together.
const MAX_GATES: usize = 1_000_000;
const MAX_CONFLICTS: usize = 100_000;
/// For one term.
const TERM_CONFLICTS: usize = 25_000;
const SOLUTIONS: usize = 3;
/// In how many ways each solution is completed.
const COMPLETIONS: usize = 128;

impl Hunter<'_> {
    pub(super) fn try_rare_terms(&mut self) -> Result<(), Counterexample> {
        let mut gates = Steps::new(MAX_GATES);
        let mut conflicts = Steps::new(MAX_CONFLICTS);
        for (term, usual) in self.unchanging_terms() {
            if conflicts.left() == 0 {
                break;
            }
            let Some(mut blasted) = Blasted::new(self.claim, &[term], &EVERYWHERE, Floats::Exact, &mut gates) else {
                continue;
            };
            let mut search = blasted.other_values(term, usual);
            for _ in 0..SOLUTIONS {
                let Answer::Found(values) = conflicts.lend(TERM_CONFLICTS, |conflicts| search.next(conflicts)) else {
                    break;
                };
                self.try_completions(term, &values)?;
            }
        }
        Ok(())
    }

    /// The operations that have one value on all the samples that meet the guard, each with that value.
    fn unchanging_terms(&self) -> Vec<(TermId, u64)> {
        let terms = &self.claim.terms;
        let mut all = self.samples.iter().map(|values| self.results(values)).filter(|it| it.len() == terms.len());
        let Some(first) = all.next() else { return Vec::new() };
        let operations = terms.indices().filter(|&id| id > self.claim.guard && matches!(terms[id], Term::Apply(..)));
        let mut unchanging: Vec<(TermId, u64)> = operations.map(|id| (id, first[id])).collect();
        for results in all {
            unchanging.retain(|&(id, usual)| results[id] == usual);
        }
        unchanging
    }

    /// Tries `solution` with several values of the variables that neither `term` nor the guard reads.
    fn try_completions(&mut self, term: TermId, solution: &[u64]) -> Result<(), Counterexample> {
        let claim = self.claim;
        let cone = claim.cone(&[term, claim.guard]);
        // The variables are the first terms.
        let (fixed, open): (Vec<usize>, Vec<usize>) =
            (0..solution.len()).partition(|&variable| cone.contains(&TermId::new(variable)));
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..COMPLETIONS {
            let sample = &self.samples[random.u32(..self.samples.len() as u32) as usize];
            let mut values = solution.to_vec();
            for &variable in &open {
                let mut choices = vec![sample[variable]];
                // A large float hides a fault in a sum, unless another one cancels it.
                if claim.is_float(TermId::new(variable)) {
                    let width = claim.variables[variable].width;
                    let alike = fixed.iter().filter(|&&other| claim.variables[other].width == width);
                    choices
                        .extend(alike.flat_map(|&other| [solution[other], solution[other] ^ 1 << (width.bits() - 1)]));
                    choices.push(eval::apply_to(Op::SignedToFloat.at(width), [1, 0, 0]));
                }
                values[variable] = choices[random.u32(..choices.len() as u32) as usize];
            }
            self.try_values(&values)?;
        }
        Ok(())
    }
}

//! Proves or refutes the rewrite rules of a machine description. `docs/rules.md` gives the method.
//!
//! This crate is internal: users go through `mdl-runtime`.

mod algebra;
mod bits;
mod budget;
mod cases;
#[cfg(test)]
mod random;
mod smt;
mod unmatched;

pub use smt::{Solver, script};
pub use unmatched::never_matches;

use cases::Failure;
use mdl_core::Op;
use mdl_core::claim::{Claim, Counterexample};
use smt::Reply;

/// Evaluations of a term, in the trial before a proof and in the one that stands in for a proof.
const SHORT_TRIAL: usize = 200_000;
const LONG_TRIAL: usize = 20_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// With the name of the method.
    Proved(&'static str),
    Refuted(Counterexample),
    /// Neither, for this reason, though it held for so many samples.
    Tested {
        reason: String,
        samples: usize,
    },
}

/// Only claims with float arithmetic go to `solvers`, each in turn until one decides.
pub fn decide(claim: &Claim, solvers: &[Solver]) -> Verdict {
    if let Err(counterexample) = claim.trial(SHORT_TRIAL) {
        return Verdict::Refuted(counterexample);
    }
    let attempt = if claim.over_reals { decide_over_reals(claim, solvers) } else { decide_on_bits(claim, solvers) };
    attempt.unwrap_or_else(|reason| {
        claim.trial(LONG_TRIAL).map_or_else(Verdict::Refuted, |samples| Verdict::Tested { reason, samples })
    })
}

fn rounds(op: Op) -> bool {
    (op.takes_float() || op.gives_float()) && !op.is_comparison() && !matches!(op, Op::FNeg | Op::FAbs)
}

fn decide_on_bits(claim: &Claim, solvers: &[Solver]) -> Result<Verdict, String> {
    match cases::prove(claim) {
        Ok(used_sat) => Ok(Verdict::Proved(if used_sat { "SAT" } else { "algebra" })),
        Err(Failure::Refuted(counterexample)) => Ok(Verdict::Refuted(counterexample)),
        Err(Failure::Undecided) if claim.applies(rounds) => ask(claim, solvers),
        Err(Failure::Undecided) => Err("algebra does not settle it, and the SAT solver reached its limit".to_owned()),
    }
}

fn decide_over_reals(claim: &Claim, solvers: &[Solver]) -> Result<Verdict, String> {
    if algebra::reals::proves(claim) {
        return Ok(Verdict::Proved("algebra"));
    }
    if cases::guard_is_impossible(claim) {
        return Ok(Verdict::Proved("SAT"));
    }
    algebra::reals::counterexample(claim).map_or_else(|| ask(claim, solvers), |found| Ok(Verdict::Refuted(found)))
}

fn ask(claim: &Claim, solvers: &[Solver]) -> Result<Verdict, String> {
    let mut reasons = Vec::new();
    for solver in solvers {
        let name = solver.name();
        reasons.push(match solver.ask(claim) {
            Reply::Missing => continue,
            Reply::Holds => return Ok(Verdict::Proved(name)),
            Reply::Fails(values) => match values.and_then(|values| claim.counterexample(&values)) {
                Some(counterexample) => return Ok(Verdict::Refuted(counterexample)),
                None => format!("{name} finds it false, but at values where the evaluator cannot confirm that"),
            },
            Reply::Unknown => format!("{name} reached its limit"),
            Reply::Broken(cause) => format!("{name} failed: {cause}"),
        });
    }
    Err(if reasons.is_empty() {
        "its float arithmetic needs z3 or cvc5 on PATH".to_owned()
    } else {
        reasons.join("; ")
    })
}

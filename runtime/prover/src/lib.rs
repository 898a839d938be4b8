//! Proves or refutes the rewrite rules of a machine description. `docs/reference/rules.md` gives the method.
//!
//! No outside program takes part, and every limit counts steps, so a verdict is the same on every computer.
//! This crate is internal: users go through `mdl-runtime` and `machine!`.

mod algebra;
mod bits;
mod budget;
mod cases;
mod hunt;
#[cfg(test)]
mod random;
mod record;
mod smt;
mod sweep;
mod unmatched;

pub use record::{fresh_verdict, shipped_line, verdict};
pub use smt::script;
pub use unmatched::never_matches;

use bits::Floats;
use cases::{Effort, Failure};
use mdl_core::Op;
use mdl_core::claim::{Claim, Counterexample, Method, Verdict};
use sweep::Sweep;

/// Evaluations of a term, in the trial before a proof and in the one that stands in for a proof.
const SHORT_TRIAL: usize = 200_000;
const LONG_TRIAL: usize = 20_000_000;
/// The same, before a proof that a compile waits for.
const BRIEF_TRIAL: usize = 5_000;

/// Proves or refutes a claim, without looking at the record of verdicts.
pub fn decide(claim: &Claim) -> Verdict {
    reach_verdict(claim).unwrap_or_else(Verdict::Refuted)
}

/// Whether a short search proves a claim about bits. The compiler asks this of the matches that it finds, so it
/// gives up early.
pub fn proves_quickly(claim: &Claim) -> bool {
    claim.trial(BRIEF_TRIAL).is_ok() && cases::prove(claim, Effort::Quick, Floats::Free).is_ok()
}

fn reach_verdict(claim: &Claim) -> Result<Verdict, Counterexample> {
    claim.trial(SHORT_TRIAL)?;
    let proof = if claim.over_reals { prove_over_reals(claim)? } else { prove_on_bits(claim)? };
    if let Some(method) = proof {
        return Ok(Verdict::Proved(method));
    }
    let reason = match claim.over_reals {
        true => "algebra does not settle it",
        false => "algebra does not settle it, and the SAT solver reached its limit",
    };
    Ok(Verdict::Tested { reason: reason.to_owned(), samples: claim.trial(LONG_TRIAL)? })
}

/// Tries the cheapest methods first. `None` if they all give up.
fn prove_on_bits(claim: &Claim) -> Result<Option<Method>, Counterexample> {
    let attempt = |effort, floats| match cases::prove(claim, effort, floats) {
        Ok(method) => Ok(Some(method)),
        Err(Failure::Refuted(counterexample)) => Err(counterexample),
        Err(Failure::Undecided) => Ok(None),
    };
    if let Some(method) = attempt(Effort::Quick, Floats::Free)? {
        return Ok(Some(method));
    }
    hunt::hunt(claim)?;
    let sweep = Sweep::of(claim);
    if let Some(sweep) = &sweep {
        sweep.glance()?;
    }
    if let Some(method) = attempt(Effort::Full, Floats::Free)? {
        return Ok(Some(method));
    }
    if claim.applies(rounds)
        && let Some(method) = attempt(Effort::Full, Floats::Exact)?
    {
        return Ok(Some(method));
    }
    let Some(sweep) = sweep else { return Ok(None) };
    sweep.exhaust()?;
    Ok(Some(Method::EveryValue))
}

fn prove_over_reals(claim: &Claim) -> Result<Option<Method>, Counterexample> {
    if algebra::reals::proves(claim) || algebra::signs::proves(claim) {
        return Ok(Some(Method::Algebra));
    }
    if cases::guard_is_impossible(claim) {
        return Ok(Some(Method::Sat));
    }
    hunt::hunt(claim)?;
    Ok(None)
}

/// Whether it is float arithmetic or a conversion, as against work on a float's sign or order.
fn rounds(op: Op) -> bool {
    (op.takes_float() || op.gives_float()) && !op.is_comparison() && !matches!(op, Op::FNeg | Op::FAbs)
}

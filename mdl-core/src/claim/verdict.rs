//! What a prover makes of a claim.

use super::Counterexample;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Proved(Method),
    Refuted(Counterexample),
    /// Neither, for this reason, though it held for so many samples.
    Tested {
        reason: String,
        samples: usize,
    },
}

/// How a claim was proved. `Display` gives the words that follow "proved by".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    Algebra,
    Sat,
    EveryValue,
}

impl fmt::Display for Method {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Method::Algebra => "algebra",
            Method::Sat => "SAT",
            Method::EveryValue => "trying every value",
        })
    }
}

//! A machine's rewrite rules, and what the prover makes of them.

use crate::Backend;
use mdl_core::claim::{self, Claim, all_rules};
use mdl_core::{Description, Rule};
use rayon::prelude::*;
use std::fmt;

/// The rules of a description, and then the prelude's.
///
/// ```
/// # #[cfg(feature = "loader")] {
/// use mdl_runtime::{Rules, Verdict};
///
/// let description = "mdl 1;
///     regfile r: 8 x i32;
///     abi { stack r0; link r1; arguments r2; results r2, r3; }
///     rule double: x << 1 => x + x;
///     rule halve: x / 2 => x >> 1;";
/// let reports = Rules::load_text("tiny.mdl", description, &[])?.verify();
/// assert!(matches!(reports[0].verdict, Verdict::Proved { .. }));
/// // Division rounds a negative number the other way.
/// assert!(matches!(reports[1].verdict, Verdict::Refuted { .. }));
/// # }
/// # Ok::<(), mdl_runtime::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rules {
    pub(crate) machine: Description,
}

/// Whether a rule holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It holds for all inputs.
    #[non_exhaustive]
    Proved {
        /// How it was proved, for people to read.
        method: String,
    },
    /// It fails for some inputs.
    #[non_exhaustive]
    Refuted {
        /// The inputs, and the value of each side.
        counterexample: String,
    },
    /// It held on some samples, but is not proved. It is used only if it is marked `assumed`.
    #[non_exhaustive]
    Tested {
        /// Why there is no proof.
        reason: String,
        /// How many inputs were tried.
        samples: usize,
    },
}

/// What the prover found for one rule. Its `Display` is what `mdlc verify` prints.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleReport {
    /// The rule's name in the description.
    pub name: String,
    /// As `file:line:column`.
    pub place: String,
    /// Whether it holds.
    pub verdict: Verdict,
    /// The rule is `reassociating`, so the verdict is about real numbers and not about floats.
    pub over_reals: bool,
    /// The description marks it as `assumed`.
    pub assumed: bool,
    /// Why selection can never use the rule, or one direction of it.
    pub never_matches: Option<String>,
}

impl Backend {
    /// The machine's rules, to be proved. Those that are left out are among them.
    pub fn rules(&self) -> Rules {
        Rules { machine: self.machine.clone() }
    }
}

#[cfg(feature = "loader")]
impl Rules {
    /// Reads a description as [`Backend::load`] does, but keeps false rules so as to report on them.
    pub fn load(path: impl AsRef<std::path::Path>, settings: &[(String, i64)]) -> Result<Rules, crate::Error> {
        Rules::read(path.as_ref(), None, settings)
    }

    /// Reads `text` as if it were the file `file_name`.
    pub fn load_text(file_name: &str, text: &str, settings: &[(String, i64)]) -> Result<Rules, crate::Error> {
        Rules::read(file_name.as_ref(), Some(text), settings)
    }

    fn read(path: &std::path::Path, text: Option<&str>, settings: &[(String, i64)]) -> Result<Rules, crate::Error> {
        match mdl_core::read::from_source(path, text, settings, mdl_core::read::RuleCheck::None) {
            Ok(loaded) => Ok(Rules { machine: loaded.description }),
            Err(errors) => Err(crate::Error::new(crate::ErrorKind::Description, errors)),
        }
    }
}

impl Rules {
    /// Proves or refutes each rule, on rayon's current pool. No recorded verdict is taken on trust.
    pub fn verify(&self) -> Vec<RuleReport> {
        all_rules(&self.machine).collect::<Vec<_>>().into_par_iter().map(|directions| self.report(directions)).collect()
    }

    /// An SMT-LIB script that echoes each rule's name and then checks its claim. `unsat` means that it holds.
    pub fn smt(&self) -> String {
        let script = |directions: &[Rule]| {
            let rule = &directions[0];
            let claim = Claim::on(&self.machine, directions);
            let (place, sense) = (rule.place.replace(char::is_control, " "), sense(claim.over_reals));
            format!("; {place}{sense}\n(echo \"{}\")\n{}(reset)\n", rule.name, mdl_prover::script(&claim))
        };
        all_rules(&self.machine).map(script).collect::<Vec<_>>().join("\n")
    }

    pub(crate) fn verify_rule(&self, name: &str) -> Option<RuleReport> {
        all_rules(&self.machine).find(|directions| directions[0].name == name).map(|directions| self.report(directions))
    }

    fn report(&self, directions: &[Rule]) -> RuleReport {
        let rule = &directions[0];
        let claim = Claim::on(&self.machine, directions);
        let verdict = match mdl_prover::fresh_verdict(&claim) {
            claim::Verdict::Proved(method) => Verdict::Proved { method: method.to_string() },
            claim::Verdict::Refuted(found) => Verdict::Refuted { counterexample: found.to_string() },
            claim::Verdict::Tested { reason, samples } => Verdict::Tested { reason, samples },
        };
        RuleReport {
            name: rule.name.clone(),
            place: rule.place.clone(),
            verdict,
            over_reals: claim.over_reals,
            assumed: rule.assumed,
            never_matches: mdl_prover::never_matches(directions, &claim),
        }
    }
}

fn sense(over_reals: bool) -> &'static str {
    if over_reals { " over the real numbers" } else { "" }
}

impl fmt::Display for RuleReport {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let sense = sense(self.over_reals);
        write!(out, "{}: `{}` is ", self.place, self.name)?;
        match &self.verdict {
            Verdict::Proved { method } => write!(out, "proved{sense} by {method}")?,
            Verdict::Refuted { counterexample } => write!(out, "refuted{sense}\n    {counterexample}")?,
            Verdict::Tested { reason, samples } => {
                let fate = if self.assumed { "it is used, since it is" } else { "it is left out, since it is not" };
                write!(out, "tested only{sense}, on {samples} samples\n    {reason}\n    {fate} marked `assumed`")?
            }
        }
        self.never_matches.iter().try_for_each(|reason| write!(out, "\n    it never matches: {reason}"))
    }
}

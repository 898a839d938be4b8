//! Decides which rules the compiler may use.
//!
//! A proved rule is admitted, and a refuted one is an error. One that the prover cannot decide is admitted if it is
//! marked `assumed`, and is otherwise left out with a warning. The prelude's rules pass through here like any other.

use super::reader::Reader;
use crate::claim::{Claim, Leeway, Verdict, as_written};
use crate::{LeftOutRule, Rule, RuleId};
use index_vec::IndexVec;
use mdl_parser::ast::ItemKind;
use mdl_parser::{Diagnostic, Span};
use std::collections::HashMap;

/// Evaluations of a term for each rule: about two thousand samples for a usual one.
const TRIAL_STEPS: usize = 20_000;

/// What a rule must pass. Code may be compiled only with a description whose rules passed `Proof`.
#[derive(Clone, Copy)]
pub enum RuleCheck {
    /// Even false rules are kept, for the prover to report on.
    None,
    /// A rule that fails on a sample is an error. This serves the tests of crates that have no prover.
    Samples,
    /// The verdict of this prover, which lies in a crate that depends on this one.
    Proof(fn(&Claim) -> Verdict),
}

#[derive(Default)]
pub(super) struct Admission {
    pub rules: IndexVec<RuleId, Rule>,
    pub left_out: Vec<LeftOutRule>,
}

impl Admission {
    /// Adds rules that mdlc has guessed from the forms. Nobody wrote them, so one that fails is dropped in silence.
    pub fn admit_derived(&mut self, rules: Vec<Rule>, leeway: &Leeway, check: RuleCheck) {
        for rule in rules {
            let claim = Claim::within(std::slice::from_ref(&rule), &IndexVec::new(), leeway);
            let holds = match check {
                RuleCheck::Proof(prover) => !matches!(prover(&claim), Verdict::Refuted(_) | Verdict::Tested { .. }),
                RuleCheck::Samples | RuleCheck::None => claim.trial(TRIAL_STEPS).is_ok(),
            };
            if holds {
                self.rules.push(rule);
            }
        }
    }
}

impl Reader<'_> {
    pub fn admit_rules(&self, rules: &IndexVec<RuleId, Rule>, leeway: &Leeway, check: RuleCheck) -> Admission {
        let spans = self.rule_spans();
        let mut admission = Admission::default();
        for directions in as_written(rules) {
            let rule = &directions[0];
            let span = spans[&(rule.from_prelude, rule.name.as_str())];
            let claim = Claim::within(directions, &self.relocations, leeway);
            // Each use of a relocation is expanded in the claim.
            if self.spend(span, claim.terms.len()).is_err() {
                break;
            }
            let verdict = match check {
                RuleCheck::Proof(prover) => Some(prover(&claim)),
                RuleCheck::Samples if !rule.from_prelude => claim.trial(TRIAL_STEPS).err().map(Verdict::Refuted),
                RuleCheck::Samples | RuleCheck::None => None,
            };
            match verdict {
                Some(Verdict::Refuted(counterexample)) => {
                    let sense = if claim.over_reals { " even over the real numbers" } else { "" };
                    let message = format!("the rule `{}` is false{sense}", rule.name);
                    self.error_with_help(span, message, counterexample.to_string());
                }
                Some(Verdict::Tested { reason, .. }) if !rule.assumed => {
                    let warning = self.warning_of_leaving_out(rule, span, &reason);
                    admission.left_out.push(LeftOutRule { directions: directions.to_vec(), warning });
                }
                _ => admission.rules.extend(directions.iter().cloned()),
            }
        }
        admission
    }

    /// Where each rule is named, by whether the prelude declares it and by that name.
    fn rule_spans(&self) -> HashMap<(bool, &str), Span> {
        let mut spans = HashMap::new();
        for item in self.items() {
            if let ItemKind::Rule(written) = &item.value {
                let name = &written.name;
                spans.entry((self.in_prelude(name.span), name.value.as_str())).or_insert(name.span);
            }
        }
        spans
    }

    fn warning_of_leaving_out(&self, rule: &Rule, span: Span, reason: &str) -> String {
        let mut help = format!("{reason}\n");
        if rule.lowering {
            help += "without this `lower` rule, the machine may have no way to compute its left side\n";
        }
        help += "if you are sure of the rule, write `assumed` before its `;`";
        let message = format!("the rule `{}` is not proved, so it is left out", rule.name);
        let rendered = Diagnostic::new(span, message).help(help).render_as_warning(&self.program.sources);
        // The command and rustc each put their own word before it.
        rendered.trim_start_matches("warning: ").to_owned()
    }
}

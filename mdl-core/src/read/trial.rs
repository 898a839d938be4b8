//! Refuses a rule that fails on a sample. The prelude's rules are not tried, since the prover's tests prove them.

use super::FalseRules;
use super::reader::Reader;
use crate::claim::{Claim, Leeway, as_written};
use crate::{Rule, RuleId};
use index_vec::IndexVec;
use mdl_parser::ast::ItemKind;
use std::collections::HashMap;

/// Evaluations of a term for each rule: about two thousand samples for a usual one.
const TRIAL_STEPS: usize = 20_000;

impl Reader<'_> {
    pub fn try_rules(&self, rules: &IndexVec<RuleId, Rule>, leeway: &Leeway, false_rules: FalseRules) {
        let own = as_written(rules).filter(|directions| !directions[0].from_prelude);
        let mut untried: HashMap<&str, &[Rule]> = HashMap::new();
        own.for_each(|directions| _ = untried.entry(&directions[0].name).or_insert(directions));
        for item in self.items() {
            let ItemKind::Rule(written) = &item.value else { continue };
            let Some(directions) = untried.remove(written.name.value.as_str()) else { continue };
            let (claim, span) = (Claim::of(directions, &self.relocations).with(leeway), written.name.span);
            // Each use of a relocation is expanded in the claim.
            if self.spend(span, claim.terms.len()).is_err() {
                return;
            }
            if false_rules == FalseRules::Refuse
                && let Err(counterexample) = claim.trial(TRIAL_STEPS)
            {
                let sense = if claim.over_reals { " even over the real numbers" } else { "" };
                self.error_with_help(
                    span,
                    format!("the rule `{}` is false{sense}", written.name.value),
                    counterexample.to_string(),
                );
            }
        }
    }
}

//! Verdicts on whole rules.

use mdl_core::claim::{Claim, Verdict, as_written};
use mdl_core::read::{self, RuleCheck};
use mdl_core::{Description, Rule};
use mdl_prover::{decide, never_matches, shipped_line};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const SHIPPED_RECORD: &str = "runtime/prover/src/shipped_proofs.txt";

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn load(path: &Path) -> Description {
    read::from_source(path, None, &[], RuleCheck::None).unwrap().description
}

fn with_rules(rules: &str) -> Description {
    let (path, text) = (in_repository("tests/rules/added.mdl"), format!("mdl 1; include \"base.mdl\"; {rules}"));
    read::from_source(&path, Some(&text), &[], RuleCheck::None).unwrap().description
}

/// The directions of each of its own rules, or of each of the prelude's, with their claim.
fn claims(machine: &Description, of_prelude: bool) -> Vec<(&[Rule], Claim)> {
    let chosen = as_written(&machine.rules).filter(|rule| rule[0].from_prelude == of_prelude);
    chosen.map(|rule| (rule, Claim::on(machine, rule))).collect()
}

fn verdict_on(rule: &str) -> Verdict {
    decide(&claims(&with_rules(rule), false)[0].1)
}

/// Loading takes the record's word for these rules, so this is where they are proved.
#[test]
fn the_shipped_record_holds_the_proofs_of_the_prelude_and_the_machines() {
    let mut paths: Vec<PathBuf> = in_repository("machines").read_dir().unwrap().map(|it| it.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "mdl"));
    let mut distinct: BTreeMap<String, Vec<Claim>> = BTreeMap::new();
    let mut lines = Vec::new();
    for machine in paths.iter().map(|path| load(path)) {
        for (directions, claim) in [claims(&machine, false), claims(&machine, true)].concat() {
            let rule = &directions[0];
            let namesakes = distinct.entry(rule.name.clone()).or_default();
            if namesakes.contains(&claim) {
                continue;
            }
            let verdict = decide(&claim);
            let Verdict::Proved(method) = verdict else { panic!("{}: `{}` is {verdict:?}", rule.place, rule.name) };
            assert_eq!(never_matches(directions, &claim), None, "{}", rule.place);
            lines.push((rule.name.clone(), shipped_line(&rule.name, &claim, method)));
            namesakes.push(claim);
        }
    }
    lines.sort();
    let record: String = lines.into_iter().map(|(_, line)| line).collect();
    let committed = std::fs::read_to_string(in_repository(SHIPPED_RECORD)).unwrap();
    if !record.lines().eq(committed.lines()) {
        let new = Path::new(env!("CARGO_TARGET_TMPDIR")).join("shipped_proofs.txt");
        std::fs::write(&new, record).unwrap();
        panic!("every rule is proved, but the record is out of date: copy {} to {SHIPPED_RECORD}", new.display());
    }
}

#[test]
fn true_rules_are_proved() {
    let machine = load(&in_repository("tests/rules/true.mdl"));
    let rules = claims(&machine, false);
    assert!(rules.len() > 40);
    for (rule, claim) in rules {
        let verdict = decide(&claim);
        assert!(matches!(verdict, Verdict::Proved(_)), "`{}` is {verdict:?}", rule[0].name);
        assert_eq!(claim.over_reals, rule[0].reassociates);
    }
}

#[test]
fn false_rules_are_refuted() {
    let machine = load(&in_repository("tests/rules/false.mdl"));
    let mut report = String::new();
    for (rule, claim) in claims(&machine, false) {
        let name = &rule[0].name;
        let Verdict::Refuted(counterexample) = decide(&claim) else { panic!("`{name}` is not refuted") };
        // Floats round at every counterexample to the last, so it is refuted in fractions.
        if name != "rounded_reciprocal" {
            assert_eq!(claim.counterexample(&counterexample.values).as_ref(), Some(&counterexample));
            assert_eq!(claim.trial(1_000_000).is_ok(), name.starts_with("hidden"), "{name}");
        }
        report += &format!("{name}: {counterexample}\n");
    }
    insta::assert_snapshot!("counterexamples", report);
}

#[test]
fn rules_that_pass_samples_are_refuted() {
    let machine = load(&in_repository("tests/rules/subtle.mdl"));
    let rules = claims(&machine, false);
    assert!(rules.len() >= 30);
    for (rule, claim) in rules {
        let name = &rule[0].name;
        assert!(claim.trial(20_000).is_ok(), "`{name}` belongs in false.mdl");
        let verdict = decide(&claim);
        assert!(matches!(verdict, Verdict::Refuted(_)), "`{name}` is {verdict:?}");
    }
}

#[test]
fn a_true_rule_beyond_the_limits_is_only_tested() {
    let verdict = verdict_on(
        "rule twice(x: i64, y: i64): remu(remu(x, y), y) => remu(x, y) + (remu(x, y) == y && y != 0 ? x : 0);",
    );
    assert!(matches!(&verdict, Verdict::Tested { reason, .. } if reason.contains("limit")), "{verdict:?}");
}

/// Each quotient that may be unspecified adds a variable to the claim.
#[test]
fn a_claim_may_have_more_variables_than_a_rule() {
    let zeros: String = (1..=20).map(|n| format!(" + divu(x, y + {n}) * 0")).collect();
    let operation = "unit alu: 1; op quotient(d: r, a: r, b: r) on alu { d = b == 0 ? unspecified : divu(a, b) }";
    let machine = with_rules(&format!("{operation} rule many: x + y => y + x {zeros};"));
    let (_, claim) = &claims(&machine, false)[0];
    assert_eq!(claim.variables.len(), 22);
    assert!(matches!(decide(claim), Verdict::Proved(_)));
}

#[test]
fn a_reassociating_rule_on_integers_is_an_ordinary_claim() {
    assert!(matches!(verdict_on("rule halves: (x + y) / 2 => x / 2 + y / 2 reassociating;"), Verdict::Refuted(_)));
}

#[test]
fn rules_that_never_match() {
    let machine = with_rules(
        "rule contradiction: x * c => x if pow2(c) && popcount(c) == 2;
        rule inner: (x + 0) * y => x * y;
        rule backwards: x + x <=> x * 1 + x;
        rule rare: x * c => x * 0x6a09e667 if c - 0x6a09e600 == 0x67;",
    );
    let reasons: Vec<_> = claims(&machine, false).iter().map(|(rule, claim)| never_matches(rule, claim)).collect();
    assert_eq!(
        reasons.iter().map(Option::as_deref).collect::<Vec<_>>(),
        [
            Some("no constants meet its guard"),
            Some("adding 0, on its left side, is folded away before rules are tried"),
            Some("multiplying by 0 or 1, on its right side, is folded away before rules are tried"),
            None,
        ]
    );
}

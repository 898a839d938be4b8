//! Verdicts on whole rules, with no SMT solver.

use mdl_core::claim::{Claim, as_written};
use mdl_core::read::{self, FalseRules};
use mdl_core::{Description, Rule};
use mdl_prover::{Verdict, decide, never_matches};
use std::path::{Path, PathBuf};

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn load(path: &Path) -> Description {
    read::from_source(path, None, &[], FalseRules::Keep).unwrap().description
}

fn with_rules(rules: &str) -> Description {
    let (path, text) = (in_repository("tests/rules/added.mdl"), format!("mdl 1; include \"base.mdl\"; {rules}"));
    read::from_source(&path, Some(&text), &[], FalseRules::Keep).unwrap().description
}

/// The directions of each of its own rules, or of each of the prelude's, with their claim.
fn claims(machine: &Description, of_prelude: bool) -> Vec<(&[Rule], Claim)> {
    let chosen = as_written(&machine.rules).filter(|rule| rule[0].from_prelude == of_prelude);
    chosen.map(|rule| (rule, Claim::of(rule, &machine.relocations))).collect()
}

fn verdict_on(rule: &str) -> Verdict {
    decide(&claims(&with_rules(rule), false)[0].1, &[])
}

#[track_caller]
fn assert_sound(rule: &[Rule], claim: &Claim) {
    let has_floats = claim.applies(|op| op.takes_float() || op.gives_float());
    match decide(claim, &[]) {
        Verdict::Proved(_) => {}
        Verdict::Tested { reason, .. } if has_floats && !claim.over_reals => assert!(reason.contains("z3")),
        other => panic!("{}: `{}` is {other:?}", rule[0].place, rule[0].name),
    }
    assert_eq!(never_matches(rule, claim), None, "{}", rule[0].place);
}

#[test]
fn every_integer_rule_of_the_prelude_is_proved() {
    let machine = with_rules("");
    let prelude = claims(&machine, true);
    assert!(prelude.len() > 50);
    prelude.iter().for_each(|(rule, claim)| assert_sound(rule, claim));
}

#[test]
fn every_integer_rule_of_the_shipped_machines_is_proved() {
    let bare = with_rules("");
    for name in ["vex4", "fisher", "uniform", "hetero", "rv32", "mips32", "hexagon", "dsp8"] {
        let machine = load(&in_repository(&format!("machines/{name}.mdl")));
        assert!(claims(&machine, true) == claims(&bare, true), "{name} has the prelude that the other test proves");
        claims(&machine, false).iter().for_each(|(rule, claim)| assert_sound(rule, claim));
    }
}

#[test]
fn true_rules_are_proved() {
    let machine = load(&in_repository("tests/rules/true.mdl"));
    let rules = claims(&machine, false);
    assert!(rules.len() > 40);
    for (rule, claim) in rules {
        let verdict = decide(&claim, &[]);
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
        let Verdict::Refuted(counterexample) = decide(&claim, &[]) else { panic!("`{name}` is not refuted") };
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
fn float_arithmetic_without_a_solver_is_only_tested() {
    let Verdict::Tested { reason, samples } = verdict_on("rule twice(x: f32): x * 2.0 => x + x;") else { panic!() };
    assert_eq!(reason, "its float arithmetic needs z3 or cvc5 on PATH");
    assert!(samples > 100_000);
}

#[test]
fn a_true_rule_beyond_the_limits_is_only_tested() {
    let verdict = verdict_on(
        "rule twice(x: i64, y: i64): remu(remu(x, y), y) => remu(x, y) + (remu(x, y) == y && y != 0 ? x : 0);",
    );
    assert!(matches!(&verdict, Verdict::Tested { reason, .. } if reason.contains("limit")), "{verdict:?}");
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

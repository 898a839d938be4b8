//! The body of the test that `machine!` generates for each rule.

/// Fails if the description's own rule of this name is refuted, or is neither proved nor assumed.
#[cfg(feature = "prover")]
#[track_caller]
pub fn prove_rule(description: &[u8], name: &str) {
    // Unlike what `eprintln!` writes, this is shown when the test passes.
    judge(description, name, &mut std::io::stderr());
}

#[cfg(feature = "prover")]
#[track_caller]
fn judge(description: &[u8], name: &str, warnings: &mut dyn std::io::Write) {
    let machine = mdl_core::Description::decode(description).expect("mdl-macros and mdl-runtime are of one version");
    let report = crate::Rules { machine }.verify_rule(name).expect("the macro names a rule of its description");
    let passes = match report.verdict {
        crate::Verdict::Proved { .. } => true,
        crate::Verdict::Tested { .. } => report.assumed,
        crate::Verdict::Refuted { .. } => false,
    };
    assert!(passes, "{report}");
    if report.never_matches.is_some() {
        _ = warnings.write_all(format!("warning: {report}\n").as_bytes());
    }
}

/// Fails, so that no rule passes unproved.
#[cfg(not(feature = "prover"))]
#[track_caller]
pub fn prove_rule(_description: &[u8], name: &str) {
    panic!("proving the rule `{name}` needs mdl-runtime's feature `prover`; turn it on under [dev-dependencies]");
}

#[cfg(all(test, feature = "prover", feature = "loader"))]
mod tests {
    use mdl_core::read::{self, RuleCheck};

    /// Over the real numbers, algebra knows nothing of what a conversion gives.
    const UNDECIDED: &str = "to_f32(x & 1) * to_f32(x & 1) => to_f32(x & 1) reassociating";

    fn warnings_of(rule: &str, check: RuleCheck) -> String {
        let base = "mdl 1; regfile r: 8 x i32; abi { stack r0; link r1; arguments r2; results r2, r3; }";
        let text = format!("{base}\nrule mine: {rule};");
        let loaded = read::from_source("user.mdl".as_ref(), Some(&text), &[], check).unwrap();
        let mut warnings = Vec::new();
        super::judge(&loaded.description.encode(), "mine", &mut warnings);
        String::from_utf8(warnings).unwrap()
    }

    #[test]
    fn a_proved_or_assumed_rule_passes() {
        let proof = RuleCheck::Proof(mdl_prover::verdict);
        assert_eq!(warnings_of("x << 1 => x + x", proof), "");
        assert_eq!(warnings_of(&format!("{UNDECIDED} assumed"), proof), "");
        assert!(warnings_of("x * c => x if c < c", proof).contains("it never matches"));
    }

    #[test]
    #[should_panic(expected = "it is left out, since it is not marked `assumed`")]
    fn a_rule_that_is_left_out_fails() {
        warnings_of(UNDECIDED, RuleCheck::Proof(mdl_prover::verdict));
    }

    #[test]
    #[should_panic(expected = "user.mdl:2:6: `mine` is refuted\n    with x = 0xe19763f8")]
    fn a_refuted_rule_fails() {
        warnings_of("x + 1 => x + 1 + (x * 0x9e3779b1 == 0x12345678) assumed", RuleCheck::None);
    }
}

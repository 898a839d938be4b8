//! The body of the test that `machine!` generates for each rule.

/// Fails if the description's own rule of this name is refuted.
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
    assert!(!matches!(report.verdict, crate::Verdict::Refuted { .. }), "{report}");
    if !matches!(report.verdict, crate::Verdict::Proved { .. }) || report.never_matches.is_some() {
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
    /// Each of these rules passes the loader's samples.
    fn warnings_of(rule: &str) -> String {
        let base = "mdl 1; regfile r: 8 x i32; abi { stack r0; link r1; arguments r2; results r2, r3; }";
        let loaded = mdl_core::read::from_text("user.mdl", &format!("{base}\nrule mine: {rule};"), &[]).unwrap();
        let mut warnings = Vec::new();
        super::judge(&loaded.description.encode(), "mine", &mut warnings);
        String::from_utf8(warnings).unwrap()
    }

    #[test]
    fn only_a_proved_rule_passes_in_silence() {
        assert_eq!(warnings_of("x << 1 => x + x"), "");
        assert!(warnings_of("x * c => x if c < c").contains("it never matches"));
        // Conversions are unknown functions over the reals, so no solver proves this.
        let tested = warnings_of("to_f32(x & 1) * to_f32(x & 1) => to_f32(x & 1) reassociating");
        assert!(tested.starts_with("warning: user.mdl:2:6: `mine` is tested only"), "{tested}");
    }

    #[test]
    #[should_panic(expected = "user.mdl:2:6: `mine` is refuted\n    with x = 0xe19763f8")]
    fn a_refuted_rule_fails() {
        warnings_of("x + 1 => x + 1 + (x * 0x9e3779b1 == 0x12345678)");
    }
}

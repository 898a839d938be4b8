//! The body of the test that `machine!` generates for each rule.

/// Fails if the description's own rule of this name is refuted.
#[cfg(feature = "prover")]
#[track_caller]
pub fn prove_rule(description: &[u8], name: &str) {
    use std::io::Write;

    let machine = mdl_core::Description::decode(description).expect("mdl-macros and mdl-runtime are of one version");
    let report = crate::Rules { machine }.verify_rule(name).expect("the macro names a rule of its description");
    assert!(!matches!(report.verdict, crate::Verdict::Refuted { .. }), "{report}");
    if !matches!(report.verdict, crate::Verdict::Proved { .. }) || report.never_matches.is_some() {
        // Unlike `eprintln!`, this is shown when the test passes.
        _ = std::io::stderr().write_all(format!("warning: {report}\n").as_bytes());
    }
}

#[cfg(not(feature = "prover"))]
#[track_caller]
pub fn prove_rule(_description: &[u8], name: &str) {
    panic!("proving the rule `{name}` needs mdl-runtime's feature `prover`; turn it on under [dev-dependencies]");
}

//! `mdlc verify`, and what other commands make of a false rule.

use crate::{Folder, Outcome, TINY};

const FALSE_RULES: &str = "rule halve: x / 2 => x >> 1;
rule fine: x * 3 <=> x + x + x;
rule rare: x + y => x + y + (x * 0x9e3779b1 == 0x12345678);
";
const FLOAT_RULE: &str = "rule twice(x: f32): x * 2.0 => x + x;\n";

fn with_rules(rules: &str) -> Folder {
    Folder::new().with("rules.mdl", &format!("{TINY}{rules}"))
}

#[test]
fn a_shipped_machine_is_verified_with_the_prelude() {
    let report = Folder::new().mdlc("verify rv32").success();
    let is_reported = |file, text| report.lines().any(|line| line.starts_with(file) && line.contains(text));
    assert!(is_reported("rv32.mdl:", "`constant` is proved by") && is_reported("<prelude>:", "`rotate` is proved by"));
    assert!(report.ends_with(" 0 refuted\n"), "{report}");
}

#[test]
fn every_false_rule_is_reported_with_its_line() {
    let Outcome { status, out, err } = with_rules(FALSE_RULES).mdlc("verify rules.mdl");
    assert_eq!((status, err.as_str()), (1, "error: the rules `halve`, `rare` are false\n"));
    assert!(out.contains(":7:6: `halve` is refuted\n    with x = -1, the left side is 0 and the right side is -1\n"));
    assert!(out.contains("rules.mdl:9:6: `rare` is refuted\n    with x = 0xe19763f8, "), "{out}");
    assert_eq!(out.matches("`fine` is proved by algebra").count(), 1);
}

#[test]
fn other_commands_refuse_a_rule_that_fails_on_a_sample() {
    for command in ["check rules.mdl", "run hello.ll -m rules.mdl"] {
        let status = if command.starts_with("run") { 125 } else { 1 };
        let parts = ["the rule `halve` is false", "rules.mdl:7:6", "with x = -1, the left side is 0"];
        with_rules(FALSE_RULES).mdlc(command).assert_fails(status, &parts);
    }
}

#[test]
fn a_setting_changes_the_claim() {
    let folder = with_rules("rule scale: x * ALUS => x + x;");
    assert!(folder.mdlc("verify rules.mdl").success().contains("`scale` is proved"));
    assert_eq!(folder.mdlc("verify rules.mdl --set ALUS=3").err, "error: the rule `scale` is false\n");
}

#[test]
fn what_is_less_than_a_plain_proof_is_said() {
    let rules = "rule regroup(x: f32, y: f32, z: f32): x + y + z => x + (y + z) reassociating;
        rule idle: x * c => x if c < 0 && c > 0;";
    let report = with_rules(&format!("{FLOAT_RULE}{rules}")).mdlc("verify rules.mdl").success();
    for part in [
        "`twice` is proved by SAT\n",
        "`regroup` is proved over the real numbers by algebra\n",
        "`idle` is proved by SAT\n    it never matches: no constants meet its guard\n",
    ] {
        assert!(report.contains(part), "no `{part}` in:\n{report}");
    }
}

#[test]
fn claims_are_written_without_being_decided() {
    let folder = with_rules(FALSE_RULES);
    assert_eq!(folder.mdlc("verify rules.mdl --emit smt -o claims.smt2").success(), "");
    let script = folder.read("claims.smt2");
    assert!(script.starts_with("; rules.mdl:7:6\n(echo \"halve\")\n(set-logic QF_BV)\n"), "{script}");
    assert_eq!(script.matches("(check-sat)").count(), script.matches("(echo ").count());
}

#[test]
fn bad_input_leaves_no_output() {
    let folder = with_rules("rule broken: x + 1 => y;");
    let before = folder.names();
    folder.mdlc("verify rules.mdl -o report.txt").assert_fails(1, &["unknown name `y`", "rules.mdl:7:"]);
    folder.mdlc("verify tiny.mdl -o tiny.mdl").assert_fails(1, &["it is one of the inputs"]);
    folder.mdlc("verify absent").assert_fails(1, &["neither a file nor a shipped machine"]);
    assert_eq!(folder.names(), before);
}

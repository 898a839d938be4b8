//! `mdlc verify`, and what other commands make of a rule that is false or not proved.

use crate::{Folder, Outcome, TINY};

const FALSE_RULES: &str = "rule halve: x / 2 => x >> 1;
rule fine: x * 3 <=> x + x + x;
rule rare: x + y => x + y + (x * 0x9e3779b1 == 0x12345678);
";
/// It is true, but algebra knows nothing of what a conversion gives.
const UNDECIDED: &str = "rule square: to_f32(x & 1) * to_f32(x & 1) => to_f32(x & 1) reassociating";
const SHIFT: &str = "@input = global i32 84
define i32 @main() {
  %x = load volatile i32, ptr @input
  %half = lshr i32 %x, 1
  ret i32 %half
}
";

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
fn other_commands_refuse_every_false_rule() {
    for command in [
        "check rules.mdl",
        "run hello.ll -m rules.mdl",
        "compile hello.ll -m rules.mdl",
        "stress rules.mdl -n 1",
        "explore hello.ll -m rules.mdl --vary ALUS=1,2 -o sweep.csv",
    ] {
        let status = if command.starts_with("run") { 125 } else { 1 };
        let parts =
            ["the rule `halve` is false", "rules.mdl:7:6", "with x = -1, the left side is 0", "`rare` is false"];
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
fn a_sweep_judges_the_rules_at_each_point() {
    let rules = "rule rare: x + 1 => x + 1 + (ALUS == 3 ? x * 0x9e3779b1 == 0x12345678 : 0);
        rule square: to_f32(x & 1) * to_f32(x & 1) => to_f32(x & 1) * (ALUS == 4 ? 1.0 : to_f32(x & 1)) reassociating;";
    let folder = with_rules(rules);
    let outcome = folder.mdlc("explore hello.ll -m rules.mdl --vary ALUS=2..4 -o sweep.csv");
    assert!(outcome.err.ends_with("warning: the unproved rule `square` is left out at ALUS=4\n"), "{outcome:?}");
    assert_eq!(folder.column("sweep.csv", "status"), ["ok", "impossible", "ok"]);
    let refused = "the description is refused: rules.mdl:7:6: the rule `rare` is false";
    assert_eq!(folder.column("sweep.csv", "reason"), ["", refused, "the unproved rule `square` is left out"]);
}

#[test]
fn what_is_less_than_a_plain_proof_is_said() {
    let rules = "rule regroup(x: f32, y: f32, z: f32): x + y + z => x + (y + z) reassociating;
        rule idle: x * c => x if c < 0 && c > 0;
        rule trusted: to_f32(x & 1) * to_f32(x & 1) => to_f32(x & 1) reassociating assumed;";
    let report = with_rules(&format!("{UNDECIDED};{rules}")).mdlc("verify rules.mdl").success();
    for part in [
        "`square` is tested only over the real numbers, on ",
        "samples\n    algebra does not settle it\n    it is left out, since it is not marked `assumed`\n",
        "samples\n    algebra does not settle it\n    it is used, since it is marked `assumed`\n",
        "`regroup` is proved over the real numbers by algebra\n",
        "`idle` is proved by SAT\n    it never matches: no constants meet its guard\n",
        " proved, 2 tested only, 0 refuted\n",
    ] {
        assert!(report.contains(part), "no `{part}` in:\n{report}");
    }
}

#[test]
fn an_undecided_rule_gets_a_warning_unless_it_is_assumed() {
    let outcome = with_rules(&format!("{UNDECIDED};")).mdlc("run hello.ll -m rules.mdl");
    assert_eq!((outcome.status, outcome.out.as_str()), (42, "hello\n"));
    let warning = "warning: the rule `square` is not proved, so it is left out\n --> rules.mdl:7:6\n";
    assert!(outcome.err.starts_with(warning) && outcome.err.contains("write `assumed`"), "{outcome:?}");
    with_rules(&format!("{UNDECIDED} assumed;")).mdlc("run hello.ll -m rules.mdl").assert_says_hello();
}

#[test]
fn assuming_a_false_rule_does_not_admit_it() {
    let folder = with_rules("rule rare: x + y => x + y + (x * 0x9e3779b1 == 0x12345678) assumed;");
    folder.mdlc("check rules.mdl").assert_fails(1, &["the rule `rare` is false"]);
}

/// The machine's only logical shift adds a zero whose circuit is too large for the prover.
#[test]
fn the_gap_that_a_left_out_rule_opens_is_explained() {
    let operations = include_str!("../../../mdl-core/std/integer.mdl").replace("d = a >>> x", "d = shift(a, x)");
    let machine = TINY.replace("<integer>", "\"operations.mdl\"")
        + "fn mix(w, by) = mulhu(mulhu(mulhu(mulhu(mulhu(mulhu(w, by), by), by), by), by), by);
        fn mix_well(w) = mix(mix(mix(mix(mix(mix(w, w), w), w), w), w), w);
        fn shift(a, x) = (a >>> x) + (clz(mix_well(pair(x, a))) > 64);
        lower plain_shift: x >>> y => shift(x, y)";
    let folder = Folder::new().with("operations.mdl", &operations).with("shift.ll", SHIFT);
    let folder = folder.with("open.mdl", &format!("{machine};")).with("closed.mdl", &format!("{machine} assumed;"));

    let check = folder.mdlc("check open.mdl");
    for part in ["`plain_shift` is not proved", "without this `lower` rule", "cannot do unsigned shift right"] {
        assert!(check.status == 1 && check.err.contains(part), "no `{part}` in {check:?}");
    }
    let run = folder.mdlc("run shift.ll -m open.mdl");
    assert!(run.status == 125 && run.err.contains("and the unproved rule `plain_shift` is left out"), "{run:?}");
    assert_eq!(folder.mdlc("run shift.ll -m closed.mdl").status, 42);
}

#[test]
fn verdicts_are_recorded_and_a_bad_record_changes_none() {
    let folder = with_rules(FALSE_RULES);
    let check = |cache: &str| Outcome::of(folder.command().args(["check", "rules.mdl"]).env("MDLC_CACHE", cache)).err;
    let errors = check("cache");
    assert_eq!(errors.matches("is false").count(), 2, "{errors}");

    let of_prover = folder.0.path().join("cache/proofs").read_dir().unwrap().next().unwrap().unwrap().path();
    let files: Vec<_> = of_prover.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(files.len(), 3, "one for each rule that does not ship");
    assert_eq!(check("cache"), errors);
    // Each claim gets the verdict of another.
    let contents: Vec<_> = files.iter().map(|file| std::fs::read(file).unwrap()).collect();
    for (file, other) in files.iter().zip(contents.iter().cycle().skip(1)) {
        std::fs::write(file, other).unwrap();
    }
    assert_eq!(check("cache"), errors);
    assert_eq!(check("hello.ll"), errors, "a file cannot hold a cache");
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

//! Tests of the harness and of the folder.

use crate::test_file;
use libtest_mimic::{Failed, Trial};
use mdl_opt::NamedPass;
use mdl_runtime::Engine;
use mdl_tests::in_repository;
use std::path::Path;

pub fn all() -> Vec<Trial> {
    vec![
        Trial::test("each_pass_and_engine_has_a_file", each_pass_and_engine_has_a_file),
        Trial::test("wrong_and_unmet_directives_fail", wrong_and_unmet_directives_fail),
    ]
}

fn each_pass_and_engine_has_a_file() -> Result<(), Failed> {
    let passes = NamedPass::names().map(|name| format!("tests/files/passes/{name}.mir"));
    let engines = Engine::ALL.iter().map(|engine| format!("tests/files/engines/{engine}.mir"));
    let missing: Vec<String> = passes.chain(engines).filter(|path| !in_repository(path).exists()).collect();
    if missing.is_empty() { Ok(()) } else { Err(format!("write {}", missing.join(" and ")).into()) }
}

fn wrong_and_unmet_directives_fail() -> Result<(), Failed> {
    let test = |directives: &str| {
        let lines: String = directives.split("; ").map(|line| format!("//{line}\n")).collect();
        let text = format!("//! machine: vex4\n{lines}mdl-ir 2\nfunction @main() -> i32 {{\nreturn 42\n}}\n");
        test_file(Path::new("t.mir"), &text)
    };
    test("! run: legal; ! check: function ... i32; ! not: call; ! check: return <40..44>; ! next: }; ! result: 42")?;
    for (directives, wanted) in [
        (" prose", "t.mir:1: the file has no `run`"),
        ("! run: asm", "t.mir:2: nothing is expected"),
        ("! run: asm; ! chek: main", "t.mir:3: there is no directive `chek`"),
        ("! run: asm; ! result: 42;  check: main", "t.mir:4: a directive starts with `//!`"),
        ("! run: pass nonesuch; ! result: 42", "there is no pass `nonesuch`"),
        ("! run: pass simplify -O3; ! result: 42", "no flag `-O3`"),
        ("! run: pass simplify; ! cycles: 1..", "counts no cycles"),
        ("! run: legal; ! check: return 4", "no further line matches `return 4`"),
        ("! run: legal; ! check: return <..41>", "no further line matches"),
        ("! run: legal; ! check: return; ! check: function", "t.mir:4"),
        ("! run: legal; ! check: function; ! next: return", "`function`, then `return`"),
        ("! run: legal; ! not: function; ! check: return", "matches `function`"),
        ("! run: legal; ! count: 2 return", "1 lines match"),
        ("! run: asm; ! remark: anything", "no further line"),
        ("! run: asm; ! no-narration: function", "matches `function`"),
        ("! run: asm; ! result: 41", "the simulator gives 42"),
        ("! run: asm; ! cycles: 1000..", "cycles in"),
        ("! run: asm; ! spills: 1..", "there are 0 spills"),
        ("! run: asm; ! error: anything", "there is no error"),
    ] {
        let failure = test(directives).expect_err(directives);
        assert!(failure.contains(wanted), "`{directives}` gave: {failure}");
    }
    Ok(())
}

//! `--narrate`.

use crate::Folder;
use std::collections::BTreeSet;

/// Two functions, so that several threads would have work to mix.
const PROGRAM: &str = "define i32 @seventh(i32 %x) noinline {
  %y = udiv i32 %x, 7
  ret i32 %y
}
define i32 @main() {
  %y = call i32 @seventh(i32 6)
  ret i32 %y
}
";

fn folder() -> Folder {
    Folder::new().with("seventh.ll", PROGRAM)
}

/// The passes that have lines in a narration, apart from the headings of `recipes`.
fn passes(narration: &str) -> BTreeSet<&str> {
    let passes = narration.lines().map(|line| line.split_once(": ").expect("a line starts with its pass").0);
    passes.filter(|&pass| pass != "recipes").collect()
}

#[test]
fn only_the_named_passes_narrate_and_the_code_stays_the_same() {
    let folder = folder();
    let assembly = folder.mdlc("compile seventh.ll -m vex4").success();
    let narrate = |flags: &str| {
        let outcome = folder.mdlc(&format!("compile seventh.ll -m vex4 {flags}"));
        assert_eq!((outcome.status, &outcome.out), (0, &assembly), "{}", outcome.err);
        outcome.err
    };
    let expand = narrate("--narrate expand");
    assert_eq!(passes(&expand), ["expand"].into());
    assert!(expand.contains("expand: the division by 7"), "{expand}");
    assert_eq!(passes(&narrate("--narrate expand --narrate simplify")), ["expand", "simplify"].into());

    let all = narrate("--narrate all");
    assert!(passes(&all).is_superset(&["expand", "legalise", "simplify"].into()), "{all}");
    for _ in 0..5 {
        assert_eq!(narrate("--narrate all"), all);
    }
}

#[test]
fn each_command_that_compiles_one_program_narrates() {
    for command in ["run", "report", "compare"] {
        let outcome = folder().mdlc(&format!("{command} seventh.ll -m vex4 --narrate expand"));
        assert_eq!((outcome.status, passes(&outcome.err)), (0, ["expand"].into()), "{command}");
    }
}

#[test]
fn an_unknown_pass_is_refused_with_the_names_of_the_others() {
    folder().mdlc("compile seventh.ll -m vex4 --narrate unrol").assert_fails(2, &["'unrol'", "unroll", "all"]);
}

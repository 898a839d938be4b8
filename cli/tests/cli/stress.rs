//! `mdlc stress`, and the cases that it has found.

use crate::{Folder, Outcome};
use std::path::Path;

#[test]
fn a_slice_of_the_campaign_is_right() {
    let folder = Folder::new();
    assert_eq!(
        folder.mdlc("stress --random-machines -n 120").success(),
        "120 combinations on 6 random machines are right.\n"
    );
    assert_eq!(folder.names(), ["hello.ll", "tiny.mdl"]);
}

#[test]
fn shipped_machines_are_right() {
    for (seed, machine) in mdl_machines::all().iter().enumerate() {
        let out = Folder::new().mdlc(&format!("stress {} -n 4 --seed {seed}", machine.name())).success();
        assert_eq!(out, format!("4 combinations on `{}` are right.\n", machine.name()));
    }
}

#[test]
fn a_machine_that_cannot_run_the_programs_is_refused() {
    let folder = Folder::new();
    let small = format!("{}\nmemory {{ size 8192; stack 4096; }}", folder.read("tiny.mdl"));
    folder.with("small.mdl", &small).mdlc("stress small.mdl").assert_fails(1, &["need 16 KiB of stack"]);
    assert_eq!(Folder::new().mdlc("stress").status, 2);
}

#[test]
fn saved_cases_are_mended() {
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/mended").read_dir().unwrap();
    let programs: Vec<_> =
        files.map(|file| file.unwrap().path()).filter(|path| path.extension().unwrap() == "ll").collect();
    assert!(!programs.is_empty());
    for program in programs {
        let (folder, text) = (Folder::new(), std::fs::read_to_string(&program).unwrap());
        let options = text.lines().find_map(|line| line.strip_prefix("; Options: ")).unwrap().split(' ');
        let mut command = folder.command();
        command.arg("run").arg(&program).arg("-m").arg(program.with_extension("mdl")).args(options);
        // A program that drives the console prints any bytes.
        let outcome = Outcome::of(command.args(["--stats", "run.json"]).stdout(std::process::Stdio::null()));
        assert!(outcome.status == 0 && folder.json("run.json")["result"] == 0, "{}: {outcome:?}", program.display());
    }
}

/// With long labels this machine compiles the saved case, by a jump that needs no register.
#[test]
fn a_machine_with_no_register_for_a_far_tail_call_is_refused() {
    let short = include_str!("../mended/tail_call_with_two_temporaries.mdl").replace("label |", "label14 |");
    let outcome = Folder::new().with("short.mdl", &short).mdlc("stress short.mdl");
    outcome.assert_fails(1, &["a tail call in a program that is longer than its labels reach", "too few temporary"]);
}

//! The core in examples/verilog against its description.

use crate::Outcome;
use std::process::Command;
use tempfile::TempDir;

const PRINTED: &str = "46 primes below 200, the last being 199\n";

fn cosimulate(settings: &[&str]) -> (TempDir, Outcome) {
    let folder = tempfile::Builder::new().prefix("with spaces").tempdir().unwrap();
    let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/verilog/run"));
    let outcome = Outcome::of(script.arg(folder.path()).args(settings).env("MDLC", env!("CARGO_BIN_EXE_mdlc")));
    (folder, outcome)
}

#[test]
#[ignore = "needs clang and iverilog"]
fn the_core_runs_c_and_the_self_checks_as_the_simulator_does() {
    let (folder, outcome) = cosimulate(&[]);
    let programs =
        std::fs::read_to_string(folder.path().join("checks/programs.txt")).unwrap_or_default().lines().count();
    let out = outcome.success();
    assert!(out.starts_with(PRINTED) && out.contains("\ndone\nThe traces agree in "), "{out}");
    assert!(programs >= 58 && out.ends_with(&format!("\n{programs} programs pass.\n")), "{out}");
}

#[test]
#[ignore = "needs clang and iverilog"]
fn wrong_latencies_are_found_and_blamed_on_their_operations() {
    let (_, outcome) = cosimulate(&["--set", "LOAD_LATENCY=1", "--set", "MULTIPLY_LATENCY=4"]);
    assert!(outcome.status == 1 && outcome.out.contains(" differ\n"), "{outcome:#?}");
    let failed: Vec<&str> = outcome.out.lines().filter_map(|line| Some(line.split_once(" fails check ")?.0)).collect();
    for operation in ["ldb", "ldbu", "ldh", "ldhu", "ldw", "mul", "mulhu"] {
        assert!(failed.contains(&&*format!("latency-{operation}")), "{outcome:#?}");
    }
    assert!(failed.len() == 7 && !outcome.out.contains("does not reach its end"), "{outcome:#?}");
}

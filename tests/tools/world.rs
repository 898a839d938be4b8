//! Programs that use arguments, input and files do what they do with the host's C library.

use crate::output_of;
use mdl_runtime::{Options, Preprocessor, Program, Surroundings};
use mdl_tests::{MAX_CYCLES, in_repository};
use rayon::prelude::*;
use std::path::Path;
use std::process::Command;

/// One for each numbering of errors and flags.
const MACHINES: [&str; 3] = ["vex4", "mips32", "hexagon"];

fn input() -> String {
    format!("  42\nsecond line\n{}\nend", "long ".repeat(30))
}

/// The standard output and error.
fn on_host(source: &Path) -> [String; 2] {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("program");
    output_of(Command::new("clang-19").arg("-w").arg(source).arg("-o").arg(&program));
    std::fs::write(folder.path().join("input"), input()).unwrap();
    let input = std::fs::File::open(folder.path().join("input")).unwrap();
    let output = Command::new(program).arg(folder.path()).env_clear().env("TZ", "UTC").stdin(input).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

fn simulated(source: &Path, machine: &str) -> [String; 2] {
    let backend = mdl_machines::find(machine).unwrap().backend();
    let program = Program::read(&[source], &Preprocessor::default(), backend).unwrap();
    let executable = backend.link(&program, &Options::default()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let input = input();
    let mut input = input.as_bytes();
    let [mut out, mut err] = [Vec::new(), Vec::new()];
    let surroundings = Surroundings::new(&mut out, &mut err).with_input(&mut input).with_arguments([folder.path()]);
    let run = executable.run_in(surroundings.with_folder(folder.path()).unwrap(), MAX_CYCLES).unwrap();
    assert_eq!(run.result, 0, "{machine}");
    [out, err].map(|bytes| String::from_utf8(bytes).unwrap())
}

fn assert_agrees_with_the_host(name: &str) {
    let source = in_repository("tests/world").join(name);
    let expected = on_host(&source);
    assert!(expected.iter().all(|text| !text.is_empty()), "{expected:?}");
    MACHINES.par_iter().for_each(|machine| {
        let found = simulated(&source, machine);
        for (ours, theirs) in found[0].lines().zip(expected[0].lines()) {
            assert_eq!(ours, theirs, "{machine}");
        }
        assert_eq!(found, expected, "{machine}");
    });
}

#[test]
fn streams_agree_with_the_host() {
    assert_agrees_with_the_host("streams.c");
}

#[test]
fn posix_agrees_with_the_host() {
    assert_agrees_with_the_host("posix.c");
}

//! The tests that need clang 14 and 19, lld, gcc, QEMU, z3 and MiniZinc. A missing tool is a failure.

mod binaries;
mod c_input;
mod gnu;
mod language;
mod linking;
mod livermore;
mod minizinc;
mod nests;
mod own_operations;
mod packets;
mod platform;
mod probabilities;
mod qemu;
mod rules;
mod self_tests;
mod stages;
mod vectors;
mod world;

use mdl_tests::in_repository;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Runs a tool that must succeed, and gives its standard output.
#[track_caller]
fn output_of(command: &mut Command) -> String {
    let output = match command.output() {
        Ok(output) => output,
        Err(cause) => panic!("this suite needs {}: {cause}", command.get_program().display()),
    };
    let [out, err] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes).into_owned());
    assert!(output.status.success(), "{command:?} failed ({}):\n{out}{err}", output.status);
    out
}

/// Preprocesses a program of the corpus into `folder`, which must be new.
fn flatten(source: &Path, folder: &Path) -> PathBuf {
    // Only the libraries' own headers are on the search path, so that the host's C library stays out.
    for name in ["jsmn.h", "qoi.h", "stb", "xxhash.h", "uthash.h", "wyhash"] {
        std::os::unix::fs::symlink(format!("/usr/include/{name}"), folder.join(name)).unwrap();
    }
    let flat = folder.join(source.file_name().unwrap());
    let mut clang = Command::new("clang-19");
    clang.args(["--target=riscv32", "-E", "-P", "-U__riscv", "-nostdlibinc", "-I"]).arg(folder);
    output_of(clang.arg("-I").arg(in_repository("tests/bench/corpus/include")).arg(source).arg("-o").arg(&flat));
    flat
}

/// A process chooses its clang once, so the tests of `c_input` run in a child.
fn c_input_with(clang: &str) {
    output_of(Command::new(clang).arg("--version"));
    let mut child = Command::new(std::env::current_exe().unwrap());
    let report = output_of(child.args(["--ignored", "c_input::"]).env("MDLC_CLANG", clang));
    assert!(report.contains("test result: ok.") && !report.contains(" 0 passed"), "{report}");
}

#[test]
fn c_through_clang_14() {
    c_input_with("clang-14");
}

#[test]
fn c_through_clang_19() {
    c_input_with("clang-19");
}

#[test]
fn the_library_ir_is_current() {
    output_of(Command::new(in_repository("frontend/c/regenerate")).arg("--check"));
}

#[test]
fn the_samples_ir_and_output_are_current() {
    output_of(Command::new(in_repository("tests/programs/regenerate")).arg("--check"));
}

#[test]
fn the_example_ir_is_current() {
    output_of(Command::new(in_repository("examples/programs/regenerate")).arg("--check"));
}

#[test]
fn the_library_agrees_with_the_host() {
    let report = output_of(&mut Command::new(in_repository("frontend/c/test/run")));
    assert!(report.lines().any(|line| line.starts_with("ok ")), "{report}");
}

//! The self-checking programs pass on the machine that they were made for, and fail on another.

use mdl_runtime::{Backend, ImageFormat, Options, Program, SelfTest};
use mdl_tests::images::{assemble, behaviour, reopen};
use mdl_tests::{MAX_CYCLES, every_machine, in_repository, read};
use rayon::prelude::*;
use std::io::sink;

const ODD_WORDS: &str = "tests/machines/booting/odd_words.mdl";
const POINTERS: &str = "tests/machines/self_testing/pointers.mdl";

fn result_of(test: &SelfTest, backend: &Backend) -> Result<u32, mdl_runtime::Error> {
    let program = Program::from_assembly(&test.name, &test.assembly, backend)?;
    Ok(backend.link(&program, &Options::default())?.run(MAX_CYCLES, &mut sink(), &mut sink())?.result)
}

#[test]
fn they_pass_on_every_machine() {
    for backend in every_machine() {
        let programs = backend.self_tests(1).programs;
        assert!(programs.len() > 20, "{} has {} programs", backend.name(), programs.len());
        programs.par_iter().for_each(|test| assert_eq!(result_of(test, backend), Ok(0), "{}", backend.name()));
    }
}

#[test]
fn an_operation_that_computes_something_else_fails_its_own_program() {
    let vex4 = mdl_machines::find("vex4").unwrap();
    let broken = Backend::load_text("vex4.mdl", &vex4.description().replace("minu(a, x)", "min(a, x)"), &[]).unwrap();
    let programs = vex4.backend().self_tests(1).programs;
    // A latency's program may use any operation as its reader.
    let programs = programs.iter().filter(|test| test.name.starts_with("op-"));
    let failed: Vec<&str> = programs.filter(|test| result_of(test, &broken) != Ok(0)).map(|test| &*test.name).collect();
    assert_eq!(failed, ["op-minu"]);
}

fn load(path: &str) -> Backend {
    Backend::load(in_repository(path), &[]).unwrap()
}

/// What a machine leaves untested is listed in full, so that a case which can no longer be made does not go unseen.
fn assert_pass_from_reset(path: &str, untested: &[&str]) {
    let backend = &load(path);
    let tests = backend.self_tests(1);
    let subjects: Vec<&str> = tests.untested.iter().map(|line| line.split_once(": ").unwrap().0).collect();
    assert_eq!(subjects, untested, "{path}: {:#?}", tests.untested);
    assert!(tests.programs.len() > 20, "{path} has {} programs", tests.programs.len());
    tests.programs.par_iter().for_each(|test| {
        let what = format!("{} of {path}", test.name);
        let mut executable = assemble(&what, &test.assembly, backend);
        if backend.has_encoding() {
            executable = reopen(&executable.image("program", ImageFormat::Hex).unwrap(), backend);
        }
        assert_eq!(behaviour(&what, &executable).0, 0, "{what}");
    });
}

#[test]
fn they_pass_from_reset_on_public_cores() {
    assert_pass_from_reset("examples/cores/rvex.mdl", &[]);
    assert_pass_from_reset("examples/cores/camvliw.mdl", &[]);
    assert_pass_from_reset("examples/cores/patmos.mdl", &[]);
}

#[test]
fn they_pass_without_a_linking_call_and_with_registers_in_other_files() {
    assert_pass_from_reset("tests/machines/booting/fetch_packets.mdl", &["the latencies of `here`"]);
    // The link's neighbour is reserved, so only the forms that take the link itself are tested.
    let moves = ["`mfs`, form 1 of 2", "`mts`, form 1 of 2"];
    let latencies = ["the latencies of `mfs`", "the latencies of `mts`"];
    assert_pass_from_reset(ODD_WORDS, &[moves, latencies].concat());
    let of_pc = ["the latencies of `near`", "the latencies of `page`"];
    assert_pass_from_reset(POINTERS, &[&moves[..], &["`page`"], &latencies, &of_pc].concat());
}

#[test]
fn from_reset_a_failed_check_becomes_the_status() {
    for (path, from, to, program) in [
        (POINTERS, "d = pc + x", "d = pc + x + 4", "op-near"),
        (POINTERS, "endian big;", "", "op-ldbu"),
        (POINTERS, "endian big;", "", "op-addd"),
        (ODD_WORDS, "d = ltu(a, x)", "d = a < x", "op-sltu"),
    ] {
        let broken = Backend::load_text("broken.mdl", &read(path).replace(from, to), &[]).unwrap();
        let test = load(path).self_tests(1).programs.into_iter().find(|test| test.name == program).unwrap();
        let status = result_of(&test, &broken).unwrap() as usize;
        assert!((1..=test.checks).contains(&status), "{program} gives {status}");
    }
}

#[test]
fn a_size_limit_splits_programs_and_loses_no_case() {
    for backend in [&load("examples/verilog/duo.mdl"), mdl_tests::odd_machine("delay_slots")] {
        // In a program's opening comment, only the title of a case ends in a colon.
        let cases = |programs: &[SelfTest]| -> Vec<String> {
            let lines = programs.iter().flat_map(|test| test.assembly.lines().take_while(|line| !line.is_empty()));
            lines.filter(|line| line.ends_with(':')).map(str::to_owned).collect()
        };
        let whole = backend.self_tests(1);
        let split = backend.self_tests_within(1, 2000);
        assert!(split.programs.len() > whole.programs.len());
        assert!(cases(&whole.programs).len() > 500);
        assert_eq!(cases(&split.programs), cases(&whole.programs));
        assert_eq!(split.untested, whole.untested);
        split.programs.par_iter().for_each(|test| {
            let executable = assemble(&test.name, &test.assembly, backend);
            assert!(executable.statistics().code_bytes <= 2000, "{}", test.name);
            assert_eq!(behaviour(&test.name, &executable).0, 0, "{}", test.name);
        });
    }
}

#[test]
fn a_shift_gets_no_amount_for_which_it_is_unspecified() {
    let backend = &load(ODD_WORDS);
    let text = read(ODD_WORDS);
    let limited = text.replace("d = a << x", "d = ltu(x, 32) ? a << x : unspecified");
    let limited = &Backend::load_text("limited.mdl", &limited, &[]).unwrap();
    let meets_unspecified = |tests: Vec<SelfTest>| {
        tests.iter().filter(|test| test.assembly.contains("shl")).any(|test| {
            let mut trace = Vec::new();
            let executable = assemble(&test.name, &test.assembly, limited);
            executable.run_traced(MAX_CYCLES, &mut sink(), &mut sink(), &mut trace).unwrap();
            trace.contains(&b'?')
        })
    };
    assert!(meets_unspecified(backend.self_tests(1).programs));
    let tests = limited.self_tests(1).programs;
    assert!(tests.iter().any(|test| test.name == "op-shl"));
    assert!(!meets_unspecified(tests));
}

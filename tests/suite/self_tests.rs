//! The self-checking programs pass on the machine that they were made for, and fail on another.

use mdl_runtime::{Backend, Options, Program, SelfTest};
use mdl_tests::{MAX_CYCLES, every_machine};
use rayon::prelude::*;
use std::io::sink;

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

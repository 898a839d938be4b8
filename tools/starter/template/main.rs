//! Generates a back end at build time, then compiles main.c for it and simulates that.

use mdl_runtime::{Error, Options, Preprocessor, Program};
use std::io::{stderr, stdout};

// Cargo rebuilds when the description changes, and the macro proves each of its rules.
// Parameters may follow the path, as in `, WIDTH = 4`.
mdl_macros::machine!(mod machine = "../@NAME@.mdl");

const PROGRAM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/main.c");
const MAX_CYCLES: u64 = 1_000_000_000;

fn main() -> Result<(), Error> {
    let backend = machine::backend();
    let program = Program::read(&[PROGRAM], &Preprocessor::default(), backend)?;
    let executable = backend.link(&program, &Options::default())?;
    let run = executable.run(MAX_CYCLES, &mut stdout(), &mut stderr())?;
    println!("returned {} after {} cycles", run.result, run.cycles);
    Ok(())
}

#[test]
fn the_machine_can_compile_all_of_c() {
    let gaps = machine::backend().coverage().gaps;
    assert!(gaps.is_empty(), "it cannot do {gaps:#?}");
}

//! Generates a back end for a VLIW at build time, then compiles a program for it and simulates that.

use mdl_runtime::{Engine, Error, Options, Program, Run};
use std::io::{self, Write};

// The path is relative to this file. Cargo rebuilds when the description or its include changes.
// A rule that fails on a sample is a compile error, and `cargo test` runs `kestrel::proofs::rule_times_ten`.
mdl_macros::machine!(mod kestrel = "../kestrel.mdl");

const MAX_CYCLES: u64 = 1_000_000;

fn simulate(engine: Engine, output: &mut dyn Write) -> Result<Run, Error> {
    let backend = kestrel::backend();
    // With clang installed, `Program::read` takes filter.c itself.
    let program = Program::from_llvm("filter.ll", include_str!("../filter.ll"), backend)?;
    backend.link(&program, &Options::with_engine(engine))?.run(MAX_CYCLES, output, &mut io::stderr())
}

fn main() -> Result<(), Error> {
    let scheduled = simulate(Engine::Auto, &mut io::stdout())?;
    let sequential = simulate(Engine::Seq, &mut io::sink())?;
    println!("{} cycles, against {} with one operation at a time", scheduled.cycles, sequential.cycles);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_filter_is_right_and_scheduling_pays() {
        let mut output = Vec::new();
        let run = simulate(Engine::Auto, &mut output).unwrap();
        assert_eq!((String::from_utf8(output).unwrap().as_str(), run.result), ("energy 1080312\n", 0));
        assert!(run.cycles < simulate(Engine::Seq, &mut io::sink()).unwrap().cycles);
    }

    #[test]
    fn the_machine_covers_c() {
        assert_eq!(kestrel::backend().coverage().gaps, [""; 0]);
    }
}

//! `mdlc compare`, which runs one program with every engine.

use crate::arguments::{Input, Limit};
use crate::files::print;
use crate::inputs::read;
use crate::narration::Narration;
use crate::status::{Failure, SUCCESS};
use clap::Args;
use mdl_runtime::{Engine, Options, Surroundings};
use std::fmt::Write as _;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Write};

#[derive(Args)]
pub struct Compare {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    limit: Limit,
    /// The most steps that cp may search for each function
    #[arg(long, value_name = "STEPS", default_value_t = 1000)]
    budget: u64,
    #[command(flatten)]
    pub narration: Narration,
}

/// What a run did, which must be the same for every engine.
#[derive(Clone, Copy, PartialEq)]
struct Behaviour {
    result: u32,
    output_hash: u64,
}

pub fn compare(Compare { input, limit, budget, .. }: Compare) -> Result<u8, Failure> {
    let (backend, program) = read(&input)?;
    let mut text =
        format!("{:<12}{:>14}{:>10}{:>12}{:>12}\n", "engine", "cycles", "speed-up", "code bytes", "compile ms");
    // The first engine is the baseline.
    let mut first_cycles = None;
    let mut first_behaviour = None;
    for &engine in Engine::ALL {
        let mut options = Options::with_engine(engine);
        options.level = input.level();
        if engine == Engine::Cp {
            options.budget = Some(budget);
        }
        let executable = backend.link(&program, &options)?;
        let mut output = HashedOutput::default();
        // With a clock, a program that prints its own time would differ between engines.
        let run = executable.run_in(Surroundings::new(&mut output, &mut io::sink()).isolated(), limit.max_cycles)?;
        let behaviour = Behaviour { result: run.result, output_hash: output.0.finish() };
        if behaviour != *first_behaviour.get_or_insert(behaviour) {
            let first = Engine::ALL[0];
            return Err(format!("the program's result or output differs between `{first}` and `{engine}`").into());
        }
        let speed_up = *first_cycles.get_or_insert(run.cycles) as f64 / run.cycles.max(1) as f64;
        let bytes = executable.statistics().code_bytes;
        let milliseconds = 1e3 * executable.statistics().compile_seconds;
        writeln!(text, "{engine:<12}{:>14}{speed_up:>10.2}{bytes:>12}{milliseconds:>12.1}", run.cycles)?;
    }
    print(&text)?;
    Ok(SUCCESS)
}

/// Stands for an output that may be too long to keep.
#[derive(Default)]
struct HashedOutput(DefaultHasher);

impl Write for HashedOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Byte by byte, so that the hash does not depend on how the output was divided.
        for &byte in bytes {
            self.0.write_u8(byte);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

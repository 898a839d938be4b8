//! `mdlc run --trace` and `mdlc diff`.

use crate::Failure;
use crate::files::{self, Draft, Output, print};
use mdl_runtime::{ErrorKind, Executable, Run, TraceTiming, compare_traces};
use std::io::{self, Write};
use std::path::PathBuf;

const DIFFERENT: u8 = 1;

#[derive(clap::Args)]
pub struct Diff {
    /// A trace, from `run --trace` or from a testbench
    first: PathBuf,
    /// The trace to compare it with
    second: PathBuf,
    /// Compare only the order of bundles, for hardware with stalls that the description does not model
    #[arg(long)]
    ignore_cycles: bool,
}

pub fn diff(Diff { first, second, ignore_cycles }: &Diff) -> Result<u8, Failure> {
    let timing = if *ignore_cycles { TraceTiming::Ignored } else { TraceTiming::Compared };
    let comparison = compare_traces(first, second, timing)?;
    let bundles = format!("{} bundle{}", comparison.bundles, if comparison.bundles == 1 { "" } else { "s" });
    match comparison.difference {
        Some(difference) => print(&format!("After {bundles}, {difference}\n")).map(|()| DIFFERENT),
        None => print(&format!("The traces agree in {bundles}.\n")).map(|()| 0),
    }
}

/// The trace of a run that ends in a fault is kept, since it shows how the fault came about.
pub fn run(executable: &Executable, max_cycles: u64, trace: Option<Output>) -> Result<(Run, Option<Draft>), Failure> {
    let stderr = &mut io::stderr();
    let Some(trace) = trace else { return Ok((executable.run(max_cycles, &mut io::stdout(), stderr)?, None)) };
    // Among the trace's lines, the program's output would spoil both.
    let stdout: &mut dyn Write = if trace.is_printed() { &mut io::stderr() } else { &mut io::stdout() };
    let (draft, outcome) = trace.stream(|trace| match executable.run_traced(max_cycles, stdout, stderr, trace) {
        Err(error) if error.kind() != ErrorKind::Fault => Err(error.into()),
        outcome => Ok(outcome),
    })?;
    match outcome {
        Ok(run) => Ok((run, Some(draft))),
        Err(fault) => {
            files::publish([draft])?;
            Err(fault.into())
        }
    }
}

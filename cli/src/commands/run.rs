//! `mdlc run`, which compiles a program or opens an image, and simulates it.

use crate::arguments::{Input, Limit, Method};
use crate::files::{self, Draft, Output, print};
use crate::images;
use crate::inputs::{backend, options, read};
use crate::messages::print_remarks;
use crate::progress::watch;
use crate::statistics::draft_statistics;
use crate::status::Failure;
use clap::Args;
use mdl_runtime::{ErrorKind, Executable, Run, Surroundings};
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(Args)]
pub struct Simulate {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    pub method: Method,
    #[command(flatten)]
    limit: Limit,
    /// Write the run's profile, and add operations per mispredicted branch to the statistics
    #[arg(long, value_name = "FILE")]
    profile_out: Option<PathBuf>,
    /// Write each bundle's cycle, address, register writes and stores, for `mdlc diff`
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
}

/// The status is the low byte of the program's result.
pub fn run(Simulate { input, method, limit, profile_out, trace }: Simulate) -> Result<u8, Failure> {
    let options = options(&input, &method)?;
    files::protect(&input.files)?;
    let stats = Output::claim_if_named(method.stats.as_deref())?;
    let profile_out = Output::claim_if_named(profile_out.as_deref())?;
    let trace = Output::claim_if_named(trace.as_deref())?;
    let (executable, source) = match &input.files[..] {
        [path] if images::is_image(path) && profile_out.is_none() => {
            (images::open(path, backend(&input.target.machine, &input.target.settings)?)?, None)
        }
        _ => {
            let (backend, program) = read(&input)?;
            (watch(&options, |options| backend.link(&program, options))?, Some((backend, program)))
        }
    };
    print_remarks(executable.statistics());
    let outcome = simulate(&executable, limit.max_cycles, trace);
    // This flushes the program's output, so that it comes before the message of a fault.
    print("")?;
    let (run, trace) = outcome?;
    let mut drafts = Vec::from_iter(trace);
    let mut prediction = None;
    if let Some((output, (backend, program))) = profile_out.zip(source) {
        let (profile, predicted) = backend.profile(&program, &options, &run)?;
        drafts.push(output.draft(profile.to_string())?);
        prediction = Some(predicted);
    }
    drafts.extend(draft_statistics(stats, executable.statistics(), Some(run), prediction)?);
    files::publish(drafts)?;
    Ok(run.result as u8)
}

/// The trace of a run that ends in a fault is kept, since it shows how the fault came about.
fn simulate(executable: &Executable, max_cycles: u64, trace: Option<Output>) -> Result<(Run, Option<Draft>), Failure> {
    // Among the trace's lines, the program's output would spoil both.
    let prints_trace = trace.as_ref().is_some_and(Output::is_printed);
    let stdout: &mut dyn Write = if prints_trace { &mut io::stderr() } else { &mut io::stdout() };
    let (mut stdin, mut stderr) = (io::stdin(), io::stderr());
    let surroundings = Surroundings::new(stdout, &mut stderr).with_input(&mut stdin);
    let Some(trace) = trace else { return Ok((executable.run_in(surroundings, max_cycles)?, None)) };
    let (draft, outcome) = trace.stream(|trace| match executable.run_traced_in(surroundings, max_cycles, trace) {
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

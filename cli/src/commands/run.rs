//! `mdlc run`, which compiles a program or opens an image, and simulates it.

use crate::arguments::{Input, Limit, Method};
use crate::files::{self, Draft, Output, print};
use crate::images;
use crate::inputs::{backend, options, read_for};
use crate::messages::print_remarks;
use crate::progress::watch;
use crate::statistics::draft_statistics;
use crate::status::Failure;
use crate::world::World;
use clap::Args;
use mdl_runtime::{ErrorKind, Executable, Record, Run};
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
    #[command(flatten)]
    world: World,
}

/// The status is the low byte of the program's result.
pub fn run(Simulate { input, method, limit, profile_out, trace, world }: Simulate) -> Result<u8, Failure> {
    let options = options(&input, &method)?;
    files::protect(&input.files)?;
    let stats = Output::claim_if_named(method.stats.as_deref())?;
    let profile_out = Output::claim_if_named(profile_out.as_deref())?;
    let trace = Output::claim_if_named(trace.as_deref())?;
    let backend = world.resize(backend(&input.target.machine, &input.target.settings)?)?;
    let (executable, source) = match &input.files[..] {
        [path] if images::is_image(path) && profile_out.is_none() => (images::open(path, backend)?, None),
        _ => {
            let (backend, program) = read_for(&input, backend)?;
            (watch(&options, |options| backend.link(&program, options))?, Some((backend, program)))
        }
    };
    print_remarks(executable.statistics());
    let mut record = Record::default();
    let outcome = simulate(&executable, &world, profile_out.is_some().then_some(&mut record), limit.max_cycles, trace);
    // This flushes the program's output, so that it comes before the message of a fault.
    print("")?;
    let (run, trace) = outcome?;
    let mut drafts = Vec::from_iter(trace);
    let mut prediction = None;
    if let Some((output, (backend, program))) = profile_out.zip(source) {
        let (profile, predicted) = backend.profile_recorded(&program, &options, &run, &record)?;
        drafts.push(output.draft(profile.to_string())?);
        prediction = Some(predicted);
    }
    drafts.extend(draft_statistics(stats, executable.statistics(), Some(run), prediction)?);
    files::publish(drafts)?;
    Ok(run.result as u8)
}

/// The trace of a run that ends in a fault is kept, since it shows how the fault came about.
fn simulate(
    executable: &Executable,
    world: &World,
    record: Option<&mut Record>,
    max_cycles: u64,
    trace: Option<Output>,
) -> Result<(Run, Option<Draft>), Failure> {
    // Among the trace's lines, the program's output would spoil both.
    let prints_trace = trace.as_ref().is_some_and(Output::is_printed);
    let stdout: &mut dyn Write = if prints_trace { &mut io::stderr() } else { &mut io::stdout() };
    let mut stderr = io::stderr();
    let mut surroundings = world.surroundings(stdout, &mut stderr)?;
    if let Some(record) = record {
        surroundings = surroundings.with_record(record);
    }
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

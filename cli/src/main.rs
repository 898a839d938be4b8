//! The `mdlc` command. It parses arguments and prints; the work is the library's.

mod arguments;
mod commands;
mod completions;
mod explore;
mod files;
mod images;
mod new;
mod profiles;
mod progress;
mod report;
mod selftest;
mod signals;
mod stress;
mod trace;
mod verify;

use arguments::Arguments;
use clap::Parser;
use std::io::Write;
use std::process::ExitCode;

type Failure = Box<dyn std::error::Error>;

const BAD_INPUT: u8 = 1;
const BAD_USAGE: u8 = 2;
/// Under `run` the program owns the low statuses.
const FAILED_TO_RUN: u8 = 125;

fn main() -> ExitCode {
    let is_run = std::env::args_os().nth(1).is_some_and(|command| command == "run");
    let failing = |status: u8| ExitCode::from(if is_run { FAILED_TO_RUN } else { status });
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(usage) => {
            _ = usage.print();
            return if usage.use_stderr() { failing(BAD_USAGE) } else { ExitCode::SUCCESS };
        }
    };
    start_threads().and_then(|()| commands::execute(arguments.command)).map(ExitCode::from).unwrap_or_else(|failure| {
        let text = failure.to_string();
        // A description's errors come each with its own heading.
        _ = writeln!(std::io::stderr(), "error: {}", text.strip_prefix("error: ").unwrap_or(&text).trim_end());
        failing(BAD_INPUT)
    })
}

/// Left to itself, rayon would panic if the host had no room for its threads.
fn start_threads() -> Result<(), Failure> {
    let no_threads = |cause: &dyn std::error::Error| format!("cannot start threads: {cause}");
    signals::listen().map_err(|cause| no_threads(&cause))?;
    rayon::ThreadPoolBuilder::new().build_global().map_err(|cause| no_threads(&cause))?;
    Ok(())
}

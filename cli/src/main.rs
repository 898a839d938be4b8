//! The `mdlc` command. It parses arguments and prints; the work is the library's.
//!
//! Imports run one way, from each row to the rows below it:
//!
//! | Modules | Hold |
//! | --- | --- |
//! | `commands` | The list of commands, and one module for each, with its arguments |
//! | `inputs`, `images`, `dependencies`, `statistics`, `progress` | Steps that several commands share |
//! | `arguments`, `world`, `gcc_style`, `files`, `messages` | Groups of flags and their spellings, safe output files, and warnings |
//! | `narration`, `signals`, `status` | The process itself |

mod arguments;
mod commands;
mod dependencies;
mod files;
mod gcc_style;
mod images;
mod inputs;
mod messages;
mod narration;
mod progress;
mod signals;
mod statistics;
mod status;
mod world;

use clap::{CommandFactory, Parser};
use commands::{Command, CommandLine};
use status::{BAD_INPUT, BAD_USAGE, FAILED_TO_RUN, Failure};
use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    let is_run = std::env::args_os().nth(1).is_some_and(|command| command == "run");
    let failing = |status: u8| ExitCode::from(if is_run { FAILED_TO_RUN } else { status });
    let command = match parse(std::env::args_os().collect()) {
        Ok(line) => line.command,
        Err(usage) => {
            _ = usage.print();
            return if usage.use_stderr() { failing(BAD_USAGE) } else { ExitCode::SUCCESS };
        }
    };
    match execute(command) {
        Ok(status) => ExitCode::from(status),
        Err(failure) => {
            let text = failure.to_string();
            // A description's errors come each with its own heading.
            _ = writeln!(std::io::stderr(), "error: {}", text.strip_prefix("error: ").unwrap_or(&text).trim_end());
            failing(BAD_INPUT)
        }
    }
}

fn parse(mut arguments: Vec<OsString>) -> Result<CommandLine, clap::Error> {
    let commands = CommandLine::command();
    let command = arguments.get(1).and_then(|name| commands.find_subcommand(name));
    if let Some(command) =
        command.filter(|command| command.get_arguments().any(|option| option.get_id() == "clang_flags"))
    {
        let respelt = gcc_style::respell(arguments.split_off(2), command.get_name() == "cc");
        arguments
            .extend(respelt.map_err(|cause| clap::Error::raw(clap::error::ErrorKind::InvalidValue, cause + "\n"))?);
    }
    CommandLine::try_parse_from(arguments)
}

fn execute(command: Command) -> Result<u8, Failure> {
    let mut pool = rayon::ThreadPoolBuilder::new();
    if let Some(narrator) = command.narrator() {
        narrator.install()?;
        // On several threads, the lines of different functions would mix in a new order on each run.
        pool = pool.num_threads(1);
    }
    let no_threads = |cause: &dyn std::error::Error| format!("cannot start threads: {cause}");
    signals::listen().map_err(|cause| no_threads(&cause))?;
    // Left to itself, rayon would panic if the host had no room for its threads.
    pool.build_global().map_err(|cause| no_threads(&cause))?;
    command.execute()
}

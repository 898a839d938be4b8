//! `mdlc debug`, which runs a program under the debugger.

use crate::arguments::{Input, Limit, Method};
use crate::files::{self, Output};
use crate::inputs::{backend, options, read_for};
use crate::messages::print_remarks;
use crate::progress::watch;
use crate::statistics::draft_statistics;
use crate::status::{BAD_INPUT, Failure, SUCCESS};
use crate::world::World;
use crate::{images, signals};
use clap::Args;
use mdl_debugger::Debugger;
use mdl_ir::host_file::read_text;
use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

#[derive(Args)]
pub struct Debug {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    pub method: Method,
    #[command(flatten)]
    limit: Limit,
    /// Carry out the commands in this file first
    #[arg(short = 'x', long = "command", value_name = "FILE")]
    scripts: Vec<PathBuf>,
    /// Carry out this command, after any files of them
    #[arg(long = "ex", value_name = "COMMAND")]
    commands: Vec<String>,
    /// Stop after those, and read no commands from standard input
    #[arg(long)]
    batch: bool,
    /// Give the program this file as its standard input
    #[arg(long, value_name = "FILE")]
    stdin: Option<PathBuf>,
    #[command(flatten)]
    world: World,
}

fn open(path: &Path) -> Result<File, String> {
    File::open(path).map_err(|cause| format!("cannot read {}: {cause}", path.display()))
}

fn read_script(path: &Path) -> Result<(String, String), String> {
    let text = read_text(open(path)?).map_err(|cause| format!("cannot read {}: {cause}", path.display()))?;
    Ok((path.display().to_string(), text))
}

/// The status says whether every command was carried out, whatever became of the program.
pub fn debug(Debug { input, method, limit, scripts, commands, batch, stdin, world }: Debug) -> Result<u8, Failure> {
    let options = options(&input, &method)?;
    files::protect(&input.files)?;
    files::protect(&scripts)?;
    files::protect(stdin.as_slice())?;
    let mut scripts: Vec<(String, String)> = scripts.iter().map(|path| read_script(path)).collect::<Result<_, _>>()?;
    scripts.push(("--ex".to_owned(), commands.join("\n")));
    let is_piped = !batch && !io::stdin().is_terminal();
    let mut own_input: Option<Box<dyn Read>> = match stdin {
        Some(path) => Some(Box::new(BufReader::new(open(&path)?))),
        None if is_piped => Some(Box::new(io::empty())),
        None => None,
    };
    let stats = Output::claim_if_named(method.stats.as_deref())?;
    let backend = world.resize(backend(&input.target.machine, &input.target.settings)?)?;
    let executable = match &input.files[..] {
        [path] if images::is_image(path) => images::open(path, backend)?,
        _ => {
            let (backend, program) = read_for(&input, backend)?;
            watch(&options, |options| backend.link(&program, options))?
        }
    };
    print_remarks(executable.statistics());
    files::publish(draft_statistics(stats, executable.statistics(), None, None)?)?;

    let (mut stdout, mut stderr, mut out) = (io::stdout(), io::stderr(), io::stdout());
    let interrupt = Arc::new(AtomicBool::new(false));
    let mut surroundings = world.surroundings(&mut stdout, &mut stderr)?;
    if let Some(own_input) = &mut own_input {
        surroundings = surroundings.with_input(own_input);
    }
    let mut debugger = Debugger::new(&executable, surroundings, limit.max_cycles, &interrupt, &mut out)?;
    scripts.iter().try_for_each(|(name, text)| debugger.run_script(name, text))?;
    if is_piped {
        let is_clean = debugger.run_piped(&mut io::stdin().lock(), &mut io::stderr())?;
        return Ok(if is_clean { SUCCESS } else { BAD_INPUT });
    }
    if !batch {
        signals::stopping(&interrupt, || debugger.run_at_terminal(&mut io::stderr()))?;
    }
    Ok(SUCCESS)
}

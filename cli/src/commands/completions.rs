//! `mdlc completions`, which writes a script for a shell.

use crate::files::print;
use crate::status::{Failure, SUCCESS};
use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, Command};
use clap_complete::Shell;
use mdl_machines::Machine;
use mdl_runtime::Engine;

#[derive(Args)]
#[command(after_help = "Examples:
  source <(mdlc completions bash)
  mdlc completions fish > ~/.config/fish/completions/mdlc.fish")]
pub struct Completions {
    /// The shell that will read the script
    shell: Shell,
}

/// `mdlc` describes the whole command line.
pub fn completions(Completions { shell }: Completions, mdlc: Command) -> Result<u8, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_choices(mdlc, shell), "mdlc", &mut script);
    print(&String::from_utf8(script)?)?;
    Ok(SUCCESS)
}

fn with_choices(command: Command, shell: Shell) -> Command {
    let offer = |argument: Arg| match argument.get_id().as_str() {
        "engine" => argument.value_parser(PossibleValuesParser::new(Engine::ALL.iter().map(|engine| engine.name()))),
        // A machine may also be a file. Only bash goes on to files when none of the choices fits.
        "machine" if shell == Shell::Bash => {
            argument.value_parser(PossibleValuesParser::new(mdl_machines::all().iter().map(Machine::name)))
        }
        _ => argument,
    };
    command.mut_args(offer).mut_subcommands(|subcommand| with_choices(subcommand, shell))
}

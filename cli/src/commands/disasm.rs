//! `mdlc disasm`, which prints a memory image as assembly.

use crate::arguments::MachineChoice;
use crate::files::deliver;
use crate::images;
use crate::inputs::backend;
use crate::messages::print_warnings;
use crate::status::{Failure, SUCCESS};
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub struct Disassemble {
    /// An ELF executable, an image's .map file, or code alone in a .bin, .hex or .ihex file
    file: PathBuf,
    #[command(flatten)]
    target: MachineChoice,
    /// Where to write, in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Show source lines as comments, if the file has line tables
    #[arg(long)]
    source: bool,
}

pub fn disassemble(Disassemble { file, target, output, source }: &Disassemble) -> Result<u8, Failure> {
    let executable = images::open(file, backend(&target.machine, &target.settings)?)?;
    if *source && !executable.has_lines() {
        print_warnings(&[format!("`{}` has no line tables, so `--source` adds nothing", file.display())]);
    }
    let text = if *source { executable.disassembly_with_source() } else { executable.disassembly() };
    deliver(text, output.as_deref())?;
    Ok(SUCCESS)
}

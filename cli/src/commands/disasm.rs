//! `mdlc disasm`, which prints a memory image as assembly.

use crate::arguments::MachineChoice;
use crate::files::deliver;
use crate::images;
use crate::inputs::backend;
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
}

pub fn disassemble(Disassemble { file, target, output }: &Disassemble) -> Result<u8, Failure> {
    let text = images::open(file, backend(&target.machine, &target.settings)?)?.disassembly();
    deliver(text, output.as_deref())?;
    Ok(SUCCESS)
}

//! `mdlc disasm`, which prints a memory image as assembly.

use crate::arguments::Settings;
use crate::files::deliver;
use crate::images;
use crate::inputs::backend;
use crate::status::{Failure, SUCCESS};
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub struct Disassemble {
    /// An image's .map file, or code alone in a .bin or .hex file
    file: PathBuf,
    /// A shipped machine's name, or the path of an .mdl file
    #[arg(short, long)]
    machine: PathBuf,
    #[command(flatten)]
    settings: Settings,
    /// Where to write, in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn disassemble(Disassemble { file, machine, settings, output }: &Disassemble) -> Result<u8, Failure> {
    let text = images::open(file, backend(machine, settings)?)?.disassembly();
    deliver(text, output.as_deref())?;
    Ok(SUCCESS)
}

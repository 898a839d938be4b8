//! `mdlc asm`, which assembles, checks for hazards, and writes a memory image.

use crate::arguments::MachineChoice;
use crate::files::{self, print};
use crate::images;
use crate::inputs::backend;
use crate::status::{Failure, SUCCESS};
use clap::{Args, ValueEnum};
use mdl_runtime::{ImageFormat, Options, Preprocessor, Program};
use std::path::PathBuf;

#[derive(Args)]
pub struct Assemble {
    /// The .s files to link together
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    target: MachineChoice,
    /// The start of the image's file names; without it, the program is only checked
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// What to write
    #[arg(long, value_enum, default_value_t = Format::Bin, requires = "output")]
    emit: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// Raw bytes: FILE.REGION.bin for each memory, and the symbols in FILE.map
    Bin,
    /// Text for $readmemh: FILE.REGION.hex and FILE.map
    Hex,
    /// Intel HEX: FILE.REGION.ihex and FILE.map
    Ihex,
}

pub fn assemble(Assemble { files: sources, target, output, emit }: &Assemble) -> Result<u8, Failure> {
    let backend = backend(&target.machine, &target.settings)?;
    let executable = backend.link(&Program::read(sources, &Preprocessor::default(), backend)?, &Options::default())?;
    files::protect(executable.files())?;
    let format = match emit {
        Format::Bin => ImageFormat::Binary,
        Format::Hex => ImageFormat::Hex,
        Format::Ihex => ImageFormat::IntelHex,
    };
    match output {
        Some(output) => files::publish(images::draft(&executable, format, output)?)?,
        None => print(&format!("No hazards in {} bytes of code.\n", executable.statistics().code_bytes))?,
    }
    Ok(SUCCESS)
}

//! `asm` and `disasm`, and the writing of an image's files.

use crate::Failure;
use crate::arguments::Settings;
use crate::commands::{backend, deliver, is_file, print};
use crate::files::Output;
use clap::{Args, ValueEnum};
use mdl_runtime::{Executable, ImageFormat, Options, Preprocessor, Program};
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Assemble {
    /// The .s files to link together
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A shipped machine's name, or the path of an .mdl file
    #[arg(short, long)]
    machine: PathBuf,
    #[command(flatten)]
    settings: Settings,
    /// The start of the image's file names; without it, the program is only checked
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// What to write
    #[arg(long, value_enum, default_value_t = Format::Bin, requires = "output")]
    emit: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// Raw bytes: FILE.code.bin, FILE.data.bin and the symbols in FILE.map
    Bin,
    /// Text for $readmemh: FILE.code.hex, FILE.data.hex and FILE.map
    Hex,
}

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

pub fn is_image(path: &Path) -> bool {
    path.extension().is_some_and(|extension| ["map", "bin", "hex"].iter().any(|known| extension == *known))
}

/// The files appear only once all of them can be written.
pub fn write(executable: &Executable, format: ImageFormat, output: &Path, inputs: &[PathBuf]) -> Result<(), Failure> {
    let stem = if is_image(output) { output.with_extension("") } else { output.to_owned() };
    let is_named = is_file(&output) && !output.to_string_lossy().ends_with(std::path::is_separator);
    let name = stem.file_name().and_then(|name| name.to_str()).filter(|_| is_named);
    let name = name.ok_or("an image is three files, so `-o` must give the start of their names")?;
    let files = executable.image(name, format)?;
    let outputs = files.iter().map(|file| Output::open(&stem.with_file_name(&file.name), inputs));
    let outputs: Vec<Output> = outputs.collect::<Result<_, _>>()?;
    outputs.into_iter().zip(files).try_for_each(|(output, file)| output.finish(file.contents))
}

pub fn assemble(Assemble { files, machine, settings, output, emit }: &Assemble) -> Result<u8, Failure> {
    let backend = backend(machine, settings)?;
    let executable = backend.link(&Program::read(files, &Preprocessor::default(), backend)?, &Options::default())?;
    let format = match emit {
        Format::Bin => ImageFormat::Binary,
        Format::Hex => ImageFormat::Hex,
    };
    match output {
        Some(output) => write(&executable, format, output, files).map(|()| 0),
        None => print(&format!("No hazards in {} bytes of code.\n", executable.statistics().code_bytes)).map(|()| 0),
    }
}

pub fn disassemble(Disassemble { file, machine, settings, output }: &Disassemble) -> Result<u8, Failure> {
    let text = backend(machine, settings)?.open_image(file)?.disassembly();
    deliver(&text, output.as_deref(), &[file.clone(), machine.clone()]).map(|()| 0)
}

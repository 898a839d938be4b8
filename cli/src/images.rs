//! `asm` and `disasm`, and the writing of an image's files.

use crate::Failure;
use crate::arguments::Settings;
use crate::commands::{backend, deliver};
use crate::files::{self, Draft, Folder, Output, is_standard_output, print};
use clap::{Args, ValueEnum};
use mdl_runtime::{Backend, Executable, ImageFormat, Options, Preprocessor, Program};
use std::path::{Path, PathBuf};

const ARCHIVED_STEM: &str = "image";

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

pub fn open<'a>(path: &Path, backend: &'a Backend) -> Result<Executable<'a>, Failure> {
    let executable = backend.open_image(path)?;
    files::protect(executable.files())?;
    Ok(executable)
}

/// `output` gives the start of the files' names. On standard output they are an archive.
pub fn draft(executable: &Executable, format: ImageFormat, output: &Path) -> Result<Vec<Draft>, Failure> {
    if is_standard_output(output) {
        let mut archive = Folder::claim(output)?;
        for file in executable.image(ARCHIVED_STEM, format)? {
            archive.add(&file.name, file.contents)?;
        }
        return archive.finish();
    }
    let stem = if is_image(output) { output.with_extension("") } else { output.to_owned() };
    let is_named = !output.to_string_lossy().ends_with(std::path::is_separator);
    let name = stem.file_name().and_then(|name| name.to_str()).filter(|_| is_named);
    let name = name.ok_or("an image is three files, so `-o` must give the start of their names")?;
    let files = executable.image(name, format)?;
    files.into_iter().map(|file| Output::claim(&stem.with_file_name(&file.name))?.draft(file.contents)).collect()
}

pub fn assemble(Assemble { files: sources, machine, settings, output, emit }: &Assemble) -> Result<u8, Failure> {
    let backend = backend(machine, settings)?;
    let executable = backend.link(&Program::read(sources, &Preprocessor::default(), backend)?, &Options::default())?;
    files::protect(executable.files())?;
    let format = match emit {
        Format::Bin => ImageFormat::Binary,
        Format::Hex => ImageFormat::Hex,
    };
    match output {
        Some(output) => files::publish(draft(&executable, format, output)?).map(|()| 0),
        None => print(&format!("No hazards in {} bytes of code.\n", executable.statistics().code_bytes)).map(|()| 0),
    }
}

pub fn disassemble(Disassemble { file, machine, settings, output }: &Disassemble) -> Result<u8, Failure> {
    let text = open(file, backend(machine, settings)?)?.disassembly();
    deliver(text, output.as_deref()).map(|()| 0)
}

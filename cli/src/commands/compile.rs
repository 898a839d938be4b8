//! `mdlc compile`, which writes assembly, a memory image, or the program at some stage.

use crate::arguments::{Input, Method};
use crate::files::{self, Output};
use crate::images;
use crate::inputs::{options, read};
use crate::messages::print_remarks;
use crate::progress::watch;
use crate::statistics::draft_statistics;
use crate::status::{Failure, SUCCESS};
use clap::{Args, ValueEnum};
use mdl_runtime::{ImageFormat, Stage};
use std::path::PathBuf;

#[derive(Args)]
pub struct Compile {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    pub method: Method,
    /// Where to write, in place of standard output
    #[arg(short, long, value_name = "FILE", required_if_eq_any = [("emit", "bin"), ("emit", "hex"), ("emit", "ihex"), ("emit", "elf")])]
    output: Option<PathBuf>,
    /// What to write
    #[arg(long, value_enum, default_value_t = Emit::Asm)]
    emit: Emit,
    /// The function for `--emit dot` or `--emit minizinc`, if there are several
    #[arg(long, value_name = "NAME", requires = "emit")]
    function: Option<String>,
    /// Show source lines in the assembly, as comments
    #[arg(long)]
    source: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Emit {
    /// Assembly
    Asm,
    /// A memory image as raw bytes: FILE.REGION.bin for each memory, and the symbols in FILE.map
    Bin,
    /// A memory image for $readmemh: FILE.REGION.hex and FILE.map
    Hex,
    /// A memory image in Intel HEX: FILE.REGION.ihex and FILE.map
    Ihex,
    /// An ELF executable, with symbols and line tables
    Elf,
    /// The IR as read and linked, which is an input when saved as .mir
    Ir,
    /// The IR after optimisation and legalisation; a compile resumes from this and from the next three
    Legal,
    /// The IR with the machine's operations, before scheduling
    Selected,
    /// The IR with the order and the cycles that the engine chose, before register allocation
    Scheduled,
    /// The operations on real registers, before they are bundled
    Allocated,
    /// The graphs that iso matches for one function, for Graphviz
    Dot,
    /// The constraint model that cp solves for one function
    Minizinc,
}

impl Emit {
    fn image_format(self) -> Option<ImageFormat> {
        match self {
            Emit::Bin => Some(ImageFormat::Binary),
            Emit::Hex => Some(ImageFormat::Hex),
            Emit::Ihex => Some(ImageFormat::IntelHex),
            _ => None,
        }
    }
}

pub fn compile(Compile { input, method, output, emit, function, source }: Compile) -> Result<u8, Failure> {
    if source && !matches!(emit, Emit::Asm) {
        return Err("`--source` is only for assembly".into());
    }
    let output = output.as_deref();
    let function = function.as_deref();
    let (backend, program) = read(&input)?;
    let mut options = options(&input, &method)?;
    options.source_lines = source;
    let stats = Output::claim_if_named(method.stats.as_deref())?;
    if matches!(emit, Emit::Bin | Emit::Hex | Emit::Ihex | Emit::Elf) {
        let executable = watch(&options, |options| backend.link(&program, options))?;
        print_remarks(executable.statistics());
        let output = output.expect("an image requires `-o`");
        let mut drafts = match emit.image_format() {
            Some(format) => images::draft(&executable, format, output)?,
            None => vec![Output::claim(output)?.draft(executable.elf()?)?],
        };
        drafts.extend(draft_statistics(stats, executable.statistics(), None, None)?);
        files::publish(drafts)?;
        return Ok(SUCCESS);
    }
    let output = Output::claim_or_print(output)?;
    let print = |stage: Stage| watch(&options, |options| backend.print(&program, options, stage));
    let (text, statistics) = match emit {
        Emit::Asm => watch(&options, |options| backend.compile(&program, options))
            .map(|object| (object.assembly().to_owned(), object.statistics().clone()))?,
        Emit::Bin | Emit::Hex | Emit::Ihex | Emit::Elf => unreachable!("images are written above"),
        Emit::Minizinc => watch(&options, |options| backend.minizinc(&program, options, function))?,
        Emit::Ir => backend.print(&program, &options, Stage::Imported)?,
        Emit::Legal => print(Stage::Legal)?,
        Emit::Selected => print(Stage::Selected)?,
        Emit::Scheduled => print(Stage::Scheduled)?,
        Emit::Allocated => print(Stage::Allocated)?,
        Emit::Dot => backend.draw(&program, &options, function)?,
    };
    print_remarks(&statistics);
    let drafts = [Some(output.draft(text)?), draft_statistics(stats, &statistics, None, None)?];
    files::publish(drafts.into_iter().flatten())?;
    Ok(SUCCESS)
}

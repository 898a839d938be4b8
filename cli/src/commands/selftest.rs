//! `mdlc selftest`, which writes self-checking programs for hardware.

use crate::arguments::Settings;
use crate::files::{self, Folder, announce};
use crate::inputs::backend;
use crate::status::{Failure, SUCCESS};
use mdl_runtime::{ImageFormat, Options, Program};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Selftest {
    /// A shipped machine's name, or the path of an .mdl file
    machine: PathBuf,
    #[command(flatten)]
    settings: Settings,
    /// The folder to write to, which is made if need be; `-` is a tar archive on standard output
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Another seed gives other registers and random values
    #[arg(long, value_name = "NUMBER", default_value_t = 1)]
    seed: u64,
    /// The most code in one program; by default, what the machine's region holds
    #[arg(long, value_name = "BYTES")]
    max_code_bytes: Option<u64>,
}

pub fn selftest(Selftest { machine, settings, output, seed, max_code_bytes }: &Selftest) -> Result<u8, Failure> {
    let backend = backend(machine, settings)?;
    let mut folder = Folder::claim(output)?;
    let tests = match *max_code_bytes {
        Some(limit) => backend.self_tests_within(*seed, limit),
        None => backend.self_tests(*seed),
    };
    if let Some(limit) = max_code_bytes.filter(|_| tests.programs.is_empty()) {
        let example = tests.untested.first().map_or(String::new(), |line| format!("\n  {line}"));
        return Err(format!("no program can be made in {limit} bytes of code{example}").into());
    }
    for program in &tests.programs {
        folder.add(&format!("{}.s", program.name), program.assembly.as_bytes())?;
        if backend.has_encoding() {
            let assembled = Program::from_assembly(&format!("{}.s", program.name), &program.assembly, backend)?;
            let executable = backend.link(&assembled, &Options::default())?;
            for file in executable.image(&program.name, ImageFormat::Hex)? {
                folder.add(&file.name, file.contents)?;
            }
        }
    }
    // A script that follows this list does not meet programs that are left from an earlier description.
    let list: String = tests.programs.iter().map(|program| format!("{}\n", program.name)).collect();
    folder.add("programs.txt", list)?;
    files::publish(folder.finish()?)?;
    let checks: usize = tests.programs.iter().map(|program| program.checks).sum();
    let mut text = format!("Wrote {} programs with {checks} checks to {}.\n", tests.programs.len(), output.display());
    if !tests.untested.is_empty() {
        text += "Not tested:\n";
        text.extend(tests.untested.iter().map(|line| format!("  {line}\n")));
    }
    announce(&text)?;
    Ok(SUCCESS)
}

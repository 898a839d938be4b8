//! The flags that say what a simulated program can see. Their comments are the text of `--help`.

use crate::status::Failure;
use clap::Args;
use mdl_runtime::{Backend, Surroundings};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct World {
    /// Let the program read and change the files in this folder
    #[arg(long = "dir", value_name = "DIR", value_parser = folder)]
    folders: Vec<PathBuf>,
    /// The size of a hosted machine's memory, with its stack, such as 256M
    #[arg(long, value_name = "BYTES", value_parser = size)]
    memory: Option<u64>,
    /// The size of a hosted machine's stack, such as 64K
    #[arg(long, value_name = "BYTES", value_parser = size)]
    stack: Option<u64>,
    /// The program's arguments
    #[arg(last = true, value_name = "ARGUMENT")]
    arguments: Vec<OsString>,
}

impl World {
    /// The same machine with the memory that the flags ask for.
    pub fn resize(&self, backend: &'static Backend) -> Result<&'static Backend, Failure> {
        if self.memory.is_none() && self.stack.is_none() {
            return Ok(backend);
        }
        Ok(Box::leak(Box::new(backend.with_memory(self.memory, self.stack)?)))
    }

    /// With the arguments, the folders and mdlc's own standard input.
    pub fn surroundings<'a>(
        &self,
        stdout: &'a mut dyn Write,
        stderr: &'a mut dyn Write,
    ) -> Result<Surroundings<'a>, Failure> {
        let stdin = Box::leak(Box::new(io::stdin()));
        let mut surroundings = Surroundings::new(stdout, stderr).with_input(stdin).with_arguments(&self.arguments);
        for folder in &self.folders {
            surroundings = surroundings.with_folder(folder)?;
        }
        Ok(surroundings.on_refusal(print_hint))
    }
}

fn print_hint(path: &Path) {
    // The name is the program's, and must not drive the terminal.
    let name = path.to_string_lossy().escape_debug().to_string();
    _ = writeln!(io::stderr(), "hint: the program was refused `{name}`, which is in no folder that `--dir` grants");
}

/// Checked here too, so that a slip costs no compile.
fn folder(text: &str) -> Result<PathBuf, String> {
    match std::fs::metadata(text) {
        Ok(found) if found.is_dir() => Ok(text.into()),
        Ok(_) => Err("it is not a folder".to_owned()),
        Err(error) => Err(error.to_string()),
    }
}

fn size(text: &str) -> Result<u64, String> {
    let units = [(['K', 'k'], 1 << 10), (['M', 'm'], 1 << 20), (['G', 'g'], 1 << 30)];
    let with_unit = units.into_iter().find_map(|(letters, unit)| Some((text.strip_suffix(letters)?, unit)));
    let (number, unit) = with_unit.unwrap_or((text, 1));
    let number = number.strip_prefix("0x").map_or_else(|| number.parse(), |digits| u64::from_str_radix(digits, 16));
    let bytes = number.ok().and_then(|number| number.checked_mul(unit)).filter(|&bytes| bytes > 0);
    bytes.ok_or_else(|| "expected a positive number of bytes, which may end in K, M or G".to_owned())
}

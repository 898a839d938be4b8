//! An image as files: one for each memory, and a map that names them.

mod hex;
pub(crate) mod hosted;
mod intel_hex;
pub(crate) mod map;
mod regions;

use crate::decode::decode;
use crate::{MAX_CODE_BYTES, TOO_MUCH_CODE, encoding_of};
use hex::LineShape;
use mdl_core::Description;
use mdl_ir::Error;
use mdl_ir::host_memory::{self, Shortage};
use mdl_ir::image::Image;
use mdl_ir::schedule::Bundle;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Binary,
    /// For Verilog's `$readmemh`.
    Hex,
    IntelHex,
}

impl Format {
    fn extension(self) -> &'static str {
        match self {
            Format::Binary => "bin",
            Format::Hex => "hex",
            Format::IntelHex => "ihex",
        }
    }

    fn of(path: &Path) -> Option<Format> {
        let is_its = |format: &Format| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(format.extension()));
        [Format::Binary, Format::Hex, Format::IntelHex].into_iter().find(is_its)
    }
}

/// Bytes of one memory, each run with its offset there.
type Runs = Vec<(u64, Vec<u8>)>;

type NamedFiles = Vec<(String, Vec<u8>)>;
type ReadFile<'a> = &'a dyn Fn(&Path) -> std::io::Result<Vec<u8>>;

/// The name and contents of each file. The map comes last.
pub fn write_image(machine: &Description, image: &Image, stem: &str, format: Format) -> Result<NamedFiles, Error> {
    let encoding = encoding_of(machine)?;
    if image.code_bytes(machine) > MAX_CODE_BYTES as u64 {
        return Err(Error::new(TOO_MUCH_CODE));
    }
    let write = if machine.memory.is_hosted() { hosted::write } else { regions::write };
    let (mut files, map) = write(machine, encoding, image, stem, format)?;
    files.push((format!("{stem}.map"), map.text(machine).into_bytes()));
    Ok(files)
}

/// Reads a map with the files that it names, or a file of code alone, which is entered at its start.
pub fn read_image(machine: &Description, path: &Path, read: ReadFile) -> Result<Image, Error> {
    let encoding = encoding_of(machine);
    let map = match Format::of(path) {
        Some(_) => None,
        None => {
            let text = read(path).map_err(|cause| error_in(path, cause))?;
            Some(map::Map::parse(machine, &path.display().to_string(), &String::from_utf8_lossy(&text))?)
        }
    };
    let read_files = if machine.memory.is_hosted() { hosted::read } else { regions::read };
    let image = read_files(machine, encoding?, path, map, read)?;
    match [image.entry].into_iter().chain(image.at_exit).find(|&address| image.bundle_at(address).is_none()) {
        Some(address) => Err(error_in(path, format!("no bundle of its code starts at {address:#x}"))),
        None => Ok(image),
    }
}

fn error_in(path: &Path, cause: impl ToString) -> Error {
    Error::at(path.display().to_string(), cause.to_string())
}

/// The memory from offset 0 to the last byte that `runs` give.
fn flatten(runs: &Runs) -> Result<Vec<u8>, Shortage> {
    let ends = runs.iter().filter(|(_, bytes)| !bytes.is_empty()).map(|(offset, bytes)| *offset as usize + bytes.len());
    // Allocated at once, the zeros between distant runs take none of the host's memory.
    let mut flat = host_memory::zeroed(ends.max().unwrap_or(0))?;
    for (offset, bytes) in runs.iter().filter(|(_, bytes)| !bytes.is_empty()) {
        flat[*offset as usize..][..bytes.len()].copy_from_slice(bytes);
    }
    Ok(flat)
}

/// What one file of an image holds.
struct MemoryFile<'a> {
    path: &'a Path,
    runs: Runs,
    /// For `$readmemh`, the line of each number, and the bytes that one stands for.
    lines: Vec<u32>,
    line_bytes: usize,
}

impl<'a> MemoryFile<'a> {
    /// `origin` is the number of the byte at which its memory starts.
    fn read(path: &'a Path, shape: LineShape, origin: u64, read: ReadFile) -> Result<Self, Error> {
        let format = Format::of(path).ok_or_else(|| error_in(path, "an image's files end in .bin, .hex or .ihex"))?;
        let contents = read(path).map_err(|cause| error_in(path, cause))?;
        let name = path.display().to_string();
        let words = match format {
            Format::Binary => hex::Words { runs: vec![(0, contents)], lines: Vec::new() },
            Format::Hex => hex::read(&name, &String::from_utf8_lossy(&contents), shape)?,
            Format::IntelHex => hex::Words {
                runs: intel_hex::read(&name, &String::from_utf8_lossy(&contents), origin)?,
                lines: Vec::new(),
            },
        };
        Ok(MemoryFile { path, runs: words.runs, lines: words.lines, line_bytes: shape.bytes })
    }

    /// Decodes the `length` bytes at `offset`, which one run must have. They lie from `address` on.
    fn code(
        &self,
        machine: &Description,
        offset: u64,
        length: usize,
        address: u32,
    ) -> Result<Vec<(u32, Bundle)>, Error> {
        if length == 0 || length > MAX_CODE_BYTES {
            return Err(error_in(self.path, if length == 0 { "it holds no code" } else { TOO_MUCH_CODE }));
        }
        let mut earlier_bytes = 0;
        for (start, run) in &self.runs {
            let skipped = offset.wrapping_sub(*start) as usize;
            if let Some(bytes) = run.get(skipped..).and_then(|rest| rest.get(..length)) {
                return decode(machine, encoding_of(machine)?, address, bytes).map_err(|failure| {
                    let line = self.lines.get((earlier_bytes + skipped + failure.offset) / self.line_bytes);
                    let line = line.map_or(String::new(), |line| format!(":{line}"));
                    Error::at(format!("{}{line}", self.path.display()), failure.cause)
                });
            }
            earlier_bytes += run.len();
        }
        Err(error_in(self.path, format!("it lacks some of the code at {address:#x}")))
    }
}

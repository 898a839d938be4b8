//! An image as three files: its code, its data, and a map that names them.

mod hex;
mod map;

use crate::decode::decode;
use crate::encode::encode;
use crate::{MAX_CODE_BYTES, TOO_MUCH_CODE, encoding_of};
use map::Map;
use mdl_core::Description;
use mdl_ir::Error;
use mdl_ir::host_memory::{self, Shortage};
use mdl_ir::image::Image;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Binary,
    /// For Verilog's `$readmemh`.
    Hex,
}

impl Format {
    fn extension(self) -> &'static str {
        match self {
            Format::Binary => "bin",
            Format::Hex => "hex",
        }
    }

    fn of(path: &Path) -> Option<Format> {
        [Format::Binary, Format::Hex].into_iter().find(|format| path.extension() == Some(format.extension().as_ref()))
    }
}

/// The name and contents of each file. The map comes last.
pub fn write_image(
    machine: &Description,
    image: &Image,
    stem: &str,
    format: Format,
) -> Result<[(String, Vec<u8>); 3], Error> {
    let encoding = encoding_of(machine)?;
    let [code_file, data_file] = ["code", "data"].map(|part| format!("{stem}.{part}.{}", format.extension()));
    let (mut map, data) = Map::of(machine, image, &code_file, &data_file);
    let code = encode(machine, encoding, image)?;
    if code.len() > MAX_CODE_BYTES {
        return Err(Error::new(TOO_MUCH_CODE));
    }
    let (code, data) = match format {
        Format::Binary => {
            map.data.0 = data.iter().map(|&(address, _)| address).min().unwrap_or(map.data.0);
            let flat = flat_data(&data, map.data.0);
            (code, flat.map_err(|shortage| Error::new(format!("{shortage} for {data_file}")))?)
        }
        Format::Hex => {
            let code = hex::write_code(&code, encoding.empty_bundle_bytes() as usize);
            (code.into_bytes(), hex::write_data(&data, map.data.0).into_bytes())
        }
    };
    Ok([(code_file, code), (data_file, data), (format!("{stem}.map"), map.text(machine).into_bytes())])
}

/// The memory from `start` to the last byte that `data` gives.
fn flat_data(data: &[(u32, Vec<u8>)], start: u32) -> Result<Vec<u8>, Shortage> {
    let ends =
        data.iter().filter(|(_, bytes)| !bytes.is_empty()).map(|(address, bytes)| *address as usize + bytes.len());
    // Allocated at once, the zeros between distant runs take none of the host's memory.
    let mut flat = host_memory::zeroed(ends.max().unwrap_or(0).saturating_sub(start as usize))?;
    for (address, bytes) in data {
        let from_start = &bytes[(start.saturating_sub(*address) as usize).min(bytes.len())..];
        let at = address.saturating_sub(start) as usize;
        if !from_start.is_empty() {
            flat[at..at + from_start.len()].copy_from_slice(from_start);
        }
    }
    Ok(flat)
}

/// Reads a map with the files that it names, or a file of code alone, which is entered at its start.
pub fn read_image(
    machine: &Description,
    path: &Path,
    read: &dyn Fn(&Path) -> std::io::Result<Vec<u8>>,
) -> Result<Image, Error> {
    let at = |path: &Path, cause: &dyn std::fmt::Display| Error::at(path.display().to_string(), cause.to_string());
    let read = |path: &Path| read(path).map_err(|cause| at(path, &cause));
    let format = |path: &Path| Format::of(path).ok_or_else(|| at(path, &"an image's files end in .bin or .hex"));
    let read_code = |path: &Path| code_of(machine, &path.display().to_string(), format(path)?, read(path)?);
    if Format::of(path).is_some() {
        return Ok(Image { code: read_code(path)?, entry: Image::CODE_BASE, ..Image::default() });
    }
    let map = Map::parse(machine, &path.display().to_string(), &String::from_utf8_lossy(&read(path)?))?;
    let start = map.data.0;
    let data_path = path.with_file_name(&map.data.1);
    let code = read_code(&path.with_file_name(&map.code))?;
    let data = match format(&data_path)? {
        Format::Binary => vec![(0, read(&data_path)?)],
        Format::Hex => {
            hex::read(&data_path.display().to_string(), &String::from_utf8_lossy(&read(&data_path)?), 4)?.runs
        }
    };
    let memory = u64::from(machine.memory.base)..=u64::from(machine.memory.base + machine.memory.bytes);
    let place = |(offset, bytes): (u64, Vec<u8>)| match u64::from(start) + offset {
        first if memory.contains(&first) && memory.contains(&(first + bytes.len() as u64)) => Ok((first as u32, bytes)),
        first => Err(at(&data_path, &format!("its data at {first:#x} does not lie within the machine's memory"))),
    };
    let image = Image { code, data: data.into_iter().map(place).collect::<Result<_, _>>()?, ..map.image };
    match [image.entry].into_iter().chain(image.at_exit).find(|&address| image.bundle_at(address).is_none()) {
        Some(address) => Err(at(path, &format!("no bundle of its code starts at {address:#x}"))),
        None => Ok(image),
    }
}

fn code_of(
    machine: &Description,
    file: &str,
    format: Format,
    contents: Vec<u8>,
) -> Result<Vec<(u32, mdl_ir::schedule::Bundle)>, Error> {
    let encoding = encoding_of(machine)?;
    let line_bytes = encoding.empty_bundle_bytes() as usize;
    let (bytes, lines) = match format {
        Format::Binary => (contents, Vec::new()),
        Format::Hex => {
            let mut words = hex::read(file, &String::from_utf8_lossy(&contents), line_bytes)?;
            match &mut words.runs[..] {
                [] => (Vec::new(), Vec::new()),
                [(0, bytes)] => (std::mem::take(bytes), words.lines),
                _ => return Err(Error::at(file, "code starts at `@0`, and has no gaps")),
            }
        }
    };
    if bytes.is_empty() || bytes.len() > MAX_CODE_BYTES {
        return Err(Error::at(file, if bytes.is_empty() { "it holds no code" } else { TOO_MUCH_CODE }));
    }
    decode(machine, encoding, &bytes).map_err(|failure| {
        let line = lines.get(failure.offset / line_bytes).map_or(String::new(), |line| format!(":{line}"));
        Error::at(format!("{file}{line}"), failure.cause)
    })
}

//! The image of a hosted machine: a file of code, and one of data.

use super::hex::{self, LineShape};
use super::map::{Map, MemoryFiles};
use super::{Format, MemoryFile, NamedFiles, ReadFile, Runs, error_in, flatten, intel_hex};
use crate::encode::encode;
use mdl_core::Description;
use mdl_core::encoding::Encoding;
use mdl_core::memory::Content;
use mdl_ir::Error;
use mdl_ir::image::Image;
use std::path::Path;

pub(super) fn write(
    machine: &Description,
    encoding: &Encoding,
    image: &Image,
    stem: &str,
    format: Format,
) -> Result<(NamedFiles, Map), Error> {
    let [code_file, data_file] = ["code", "data"].map(|part| format!("{stem}.{part}.{}", format.extension()));
    let order = machine.layout.byte_order;
    let (arguments, data) = arguments_and_data(machine, image);
    let first = data.iter().map(|&(address, _)| address).min().filter(|_| format == Format::Binary);
    let data_start = first.unwrap_or(machine.memory.home(Content::Data).base);
    let data: Runs = data.into_iter().map(|(address, bytes)| ((address - data_start).into(), bytes)).collect();
    let code = encode(machine, encoding, image, machine.memory.home(Content::Code))?;
    let code: Runs = code.into_iter().map(|(address, bytes)| ((address - Image::CODE_BASE).into(), bytes)).collect();
    let flat = |runs: &Runs, file: &str| flatten(runs).map_err(|shortage| Error::new(format!("{shortage} for {file}")));
    let (code, data) = match format {
        Format::Binary => (flat(&code, &code_file)?, flat(&data, &data_file)?),
        Format::Hex => {
            (hex::write(&code, LineShape::of_code(encoding, None)).into(), hex::write_sparse(&data, order).into())
        }
        Format::IntelHex => (
            intel_hex::write(&code, Image::CODE_BASE.into())?.into(),
            intel_hex::write(&data, data_start.into())?.into(),
        ),
    };
    let files = MemoryFiles { code: code_file.clone(), data: (data_start, data_file.clone()), regions: Vec::new() };
    let mut map = Map::of(machine, image, files);
    map.image.arguments = arguments;
    Ok((vec![(code_file, code), (data_file, data)], map))
}

/// The first call's arguments that go in registers, and the image's data with the others on the stack.
pub(crate) fn arguments_and_data(machine: &Description, image: &Image) -> (Vec<u32>, Vec<(u32, Vec<u8>)>) {
    let order = machine.layout.byte_order;
    let (passed, stacked) = image.arguments.split_at(image.arguments.len().min(machine.abi.arguments.len()));
    let stacked = (!stacked.is_empty()).then(|| {
        (
            Image::first_stack_pointer(&machine.memory) + machine.abi.first_stacked_argument(),
            stacked.iter().flat_map(|&word| order.bytes(word.into(), 4)).collect(),
        )
    });
    (passed.to_vec(), stacked.into_iter().chain(image.data.iter().cloned()).collect())
}

/// `path` is that of the map, or else of the code.
pub(super) fn read(
    machine: &Description,
    encoding: &Encoding,
    path: &Path,
    map: Option<Map>,
    read: ReadFile,
) -> Result<Image, Error> {
    let Some(Map { files, image, .. }) = map else {
        return with_code(Image { entry: Image::CODE_BASE, ..Image::default() }, machine, encoding, path, read);
    };
    let mut image = with_code(image, machine, encoding, &path.with_file_name(&files.code), read)?;
    let (start, name) = files.data;
    let data_path = path.with_file_name(name);
    let memory = machine.memory.home(Content::Data);
    let shape = LineShape::of_data(4, machine.layout.byte_order);
    for (offset, bytes) in MemoryFile::read(&data_path, shape, start.into(), read)?.runs {
        let first = u64::from(start) + offset;
        if first < memory.base.into() || first + bytes.len() as u64 > memory.end() {
            return Err(error_in(
                &data_path,
                format!("its data at {first:#x} does not lie within the machine's memory"),
            ));
        }
        image.data.push((first as u32, bytes));
    }
    Ok(image)
}

fn with_code(
    mut image: Image,
    machine: &Description,
    encoding: &Encoding,
    path: &Path,
    read: ReadFile,
) -> Result<Image, Error> {
    let file = MemoryFile::read(path, LineShape::of_code(encoding, None), Image::CODE_BASE.into(), read)?;
    let length = match &file.runs[..] {
        [] => 0,
        [(0, bytes)] => bytes.len(),
        _ => return Err(error_in(path, "code starts at `@0`, and has no gaps")),
    };
    image.code = file.code(machine, 0, length, Image::CODE_BASE)?;
    image.code_spans.push(Image::CODE_BASE..Image::CODE_BASE + length as u32);
    Ok(image)
}

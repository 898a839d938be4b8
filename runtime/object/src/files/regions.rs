//! The image of a machine with regions: a file for each region that start-up code does not fill.
//!
//! A file starts at its region's base, and ends with the last line that the program gives.

use super::hex::{self, LineShape};
use super::map::{Map, MemoryFiles};
use super::{Format, MemoryFile, NamedFiles, ReadFile, Runs, error_in, flatten, intel_hex};
use crate::encode::encode;
use mdl_core::Description;
use mdl_core::encoding::Encoding;
use mdl_core::memory::{Region, RegionId, Space};
use mdl_ir::Error;
use mdl_ir::image::Image;
use std::path::Path;

/// A gap is filled with zeros up to this size, so that the simplest reader of lines will do for a small memory.
const LONGEST_FILLED_GAP: u64 = 64 << 10;

/// A region as a row of bytes.
#[derive(Clone, Copy)]
struct ByteView<'a> {
    region: &'a Region,
    /// The bytes at each address.
    unit: u64,
    shape: LineShape,
}

impl<'a> ByteView<'a> {
    fn of(region: &'a Region, machine: &Description, encoding: &Encoding) -> Self {
        match region.space {
            Space::Code => ByteView {
                region,
                unit: machine.memory.code_unit.into(),
                shape: LineShape::of_code(encoding, region.width),
            },
            Space::Shared | Space::Data => {
                ByteView { region, unit: 1, shape: LineShape::of_data(region.line_bytes(), machine.layout.byte_order) }
            }
        }
    }

    fn origin(self) -> u64 {
        u64::from(self.region.base) * self.unit
    }

    fn offset_of(self, address: u32) -> u64 {
        u64::from(address - self.region.base) * self.unit
    }

    /// The same bytes in the fewest runs, each of which starts at a whole line.
    fn joined(self, mut pieces: Vec<(u32, Vec<u8>)>) -> Runs {
        pieces.sort_by_key(|&(address, _)| address);
        let mut runs: Runs = vec![(0, Vec::new())];
        for (address, bytes) in pieces {
            let offset = self.offset_of(address);
            let (start, run) = runs.last().expect("there is a first run");
            if offset > start + run.len() as u64 + LONGEST_FILLED_GAP {
                runs.push((offset - offset % self.shape.bytes as u64, Vec::new()));
            }
            let (start, run) = runs.last_mut().expect("there is a first run");
            run.resize((offset - *start) as usize, 0);
            run.extend(bytes);
        }
        runs.retain(|(_, run)| !run.is_empty());
        runs
    }
}

pub(super) fn write(
    machine: &Description,
    encoding: &Encoding,
    image: &Image,
    stem: &str,
    format: Format,
) -> Result<(NamedFiles, Map), Error> {
    let mut files = Vec::new();
    let mut named = MemoryFiles::default();
    for (id, region) in machine.memory.regions.iter_enumerated().filter(|(_, region)| region.source.is_none()) {
        let view = ByteView::of(region, machine, encoding);
        let runs = view.joined(match region.space {
            Space::Code => encode(machine, encoding, image, region)?,
            // The data of a shared region includes its code.
            Space::Shared | Space::Data => {
                image.data.iter().filter(|(address, _)| region.contains(*address)).cloned().collect()
            }
        });
        let name = format!("{stem}.{}.{}", region.name, format.extension());
        let contents = match format {
            Format::Binary => flatten(&runs).map_err(|shortage| Error::new(format!("{shortage} for {name}")))?,
            Format::Hex => hex::write(&runs, view.shape).into_bytes(),
            Format::IntelHex => intel_hex::write(&runs, view.origin())?.into_bytes(),
        };
        named.regions.push((id, name.clone()));
        files.push((name, contents));
    }
    Ok((files, Map::of(machine, image, named)))
}

/// `path` is that of the map, or else of the region with the reset address, in which all from there on is code.
pub(super) fn read(
    machine: &Description,
    encoding: &Encoding,
    path: &Path,
    map: Option<Map>,
    read: ReadFile,
) -> Result<Image, Error> {
    let memory = &machine.memory;
    let reset = memory.reset.expect("a machine with regions has a reset address");
    let is_alone = map.is_none();
    let (mut image, files): (Image, Vec<(RegionId, _)>) = match map {
        Some(Map { files, image, .. }) => {
            (image, files.regions.into_iter().map(|(id, name)| (id, path.with_file_name(name))).collect())
        }
        None => {
            let region = memory.region_at(Space::Code, reset).expect("the description has been checked");
            (Image { entry: reset, ..Image::default() }, vec![(region, path.to_owned())])
        }
    };
    for (id, path) in &files {
        let view = ByteView::of(&memory.regions[*id], machine, encoding);
        let mut file = MemoryFile::read(path, view.shape, view.origin(), read)?;
        let room = u64::from(view.region.size) * view.unit;
        let end = file.runs.iter().map(|(offset, bytes)| offset + bytes.len() as u64).max().unwrap_or(0);
        if end > room.next_multiple_of(view.shape.bytes as u64) {
            return Err(error_in(
                path,
                format!("it holds {end} bytes, but the region `{}` has {room}", view.region.name),
            ));
        }
        for (offset, bytes) in &mut file.runs {
            bytes.truncate(room.saturating_sub(*offset) as usize);
        }
        if is_alone {
            image
                .code_spans
                .push(reset..view.region.base.saturating_add((end.min(room) / view.unit) as u32).max(reset));
        }
        add_file(&mut image, file, view, machine)?;
    }
    image.code.sort_by_key(|&(address, _)| address);
    if image.code_spans.iter().any(|span| image.bundle_at(span.start).is_none()) {
        return Err(error_in(path, "some of its code lies in no file that it names"));
    }
    Ok(image)
}

fn add_file(image: &mut Image, file: MemoryFile, view: ByteView, machine: &Description) -> Result<(), Error> {
    let region = view.region;
    for span in image.code_spans.iter().filter(|_| region.space != Space::Data) {
        // A span may go on into the next region.
        let start = span.start.max(region.base);
        let end = u64::from(span.end).min(region.end());
        if u64::from(start) < end || span.is_empty() {
            let length = (end.saturating_sub(start.into()) * view.unit) as usize;
            image.code.extend(file.code(machine, view.offset_of(start), length, start)?);
        }
    }
    if region.space != Space::Code {
        let given = file.runs.into_iter().filter(|(_, bytes)| !bytes.is_empty());
        image.data.extend(given.map(|(offset, bytes)| (region.base + offset as u32, bytes)));
    }
    Ok(())
}

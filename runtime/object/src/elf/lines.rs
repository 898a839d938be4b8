//! DWARF line tables, written from the locations of an image's operations and read back into them.
//!
//! The operations of one bundle can come from several lines. Such a bundle has a row for each, in an order that does
//! not depend on how they are encoded. Other tools see only one of those rows.

use super::container::ElfSection;
use super::{ElfFile, damaged};
use gimli::write::{
    Address, AttributeValue, DwarfUnit, EndianVec, LineProgram, LineString, Range, RangeList, Sections,
};
use gimli::{Encoding, EndianSlice, Format, LineEncoding, RunTimeEndian};
use mdl_core::ByteOrder;
use mdl_ir::image::Image;
use mdl_ir::schedule::{Field, Operation};
use mdl_ir::{Location, SourceId};
use object::{Object as _, ObjectSection as _};
use rustc_hash::FxHashMap;

/// Every tool reads this version.
const ENCODING: Encoding = Encoding { format: Format::Dwarf32, version: 4, address_size: 4 };

/// The positions of a bundle's operations, in the order of their rows.
pub(super) fn row_order(bundle: &[Operation]) -> Vec<usize> {
    let number = |field: &Field| match *field {
        Field::Register(register) => register.index() as u32,
        Field::Word(word) => word,
        Field::HotSpot(..) | Field::Address(_) | Field::Label(_) => 0,
    };
    let mut order: Vec<usize> = (0..bundle.len()).collect();
    order.sort_by_key(|&at| (bundle[at].form, bundle[at].fields.iter().map(number).collect::<Vec<_>>()));
    order
}

/// One row if all agree. An operation without a line takes a neighbour's.
fn rows_of(bundle: &[Operation]) -> Vec<Location> {
    let mut known = bundle.iter().map(|operation| operation.location).filter(|location| location.line != 0);
    let usual = known.next().unwrap_or_default();
    if known.all(|other| (other.source, other.line) == (usual.source, usual.line)) {
        return vec![usual];
    }
    let of_operation = |at: usize| if bundle[at].location.line == 0 { usual } else { bundle[at].location };
    row_order(bundle).into_iter().map(of_operation).collect()
}

fn line_string(text: &str) -> LineString {
    LineString::String(if text.is_empty() { "?".into() } else { text.replace('\0', "?").into() })
}

pub(super) fn write(image: &Image, order: ByteOrder) -> Vec<ElfSection<'static>> {
    let Some(first_source) = image.sources.first() else { return Vec::new() };
    let mut dwarf = DwarfUnit::new(ENCODING);
    dwarf.unit.line_program = line_program(image, first_source);
    let ranges = image
        .code_spans
        .iter()
        .map(|span| Range::StartLength { begin: Address::Constant(span.start.into()), length: span.len() as u64 });
    let ranges = dwarf.unit.ranges.add(RangeList(ranges.collect()));
    let root = dwarf.unit.get_mut(dwarf.unit.root());
    root.set(gimli::DW_AT_producer, AttributeValue::String("mdlc".into()));
    root.set(gimli::DW_AT_name, AttributeValue::String(first_source.replace('\0', "?").into()));
    root.set(gimli::DW_AT_ranges, AttributeValue::RangeListRef(ranges));

    let endian = if order == ByteOrder::Big { RunTimeEndian::Big } else { RunTimeEndian::Little };
    let mut written = Sections::new(EndianVec::new(endian));
    dwarf.write(&mut written).expect("the unit has only constant addresses of 32 bits");
    let mut sections = Vec::new();
    let Ok(()) = written.for_each(|id, bytes| {
        sections.extend((!bytes.slice().is_empty()).then(|| ElfSection::for_tools(id.name(), bytes.slice().to_vec())));
        Ok::<(), std::convert::Infallible>(())
    });
    sections
}

fn line_program(image: &Image, first_source: &str) -> LineProgram {
    let mut program =
        LineProgram::new(ENCODING, LineEncoding::default(), line_string("."), None, line_string(first_source), None);
    let folder = program.default_directory();
    let files: Vec<_> = image.sources.iter().map(|name| program.add_file(line_string(name), folder, None)).collect();
    for span in &image.code_spans {
        program.begin_sequence(Some(Address::Constant(span.start.into())));
        let first = image.code.partition_point(|(address, _)| *address < span.start);
        let bundles = image.code[first..].iter().take_while(|(address, _)| span.contains(address));
        let mut last_rows = Vec::new();
        for (address, bundle) in bundles.filter(|(_, bundle)| !bundle.is_empty()) {
            let rows = rows_of(bundle);
            if rows.len() == 1 && rows == last_rows {
                continue;
            }
            for location in &rows {
                let row = program.row();
                row.address_offset = (address - span.start).into();
                row.file = files[location.source.index()];
                row.line = location.line.into();
                program.generate_row();
            }
            last_rows = rows;
        }
        program.end_sequence(span.len() as u64);
    }
    program
}

/// Gives the image's operations their locations, if the file has line tables.
pub(super) fn read(file: &ElfFile, image: &mut Image) -> Result<(), String> {
    image.sources.clear();
    let rows = all_rows(file, image).map_err(|cause| damaged(format!("in its line tables, {cause}")))?;
    for (address, bundle) in &mut image.code {
        let so_far = &rows[..rows.partition_point(|(start, _)| start <= address)];
        let own = &so_far[so_far.partition_point(|(start, _)| start < address)..];
        let usual = so_far.last().map_or(Location::default(), |&(_, location)| location);
        let has_own_rows = own.len() == bundle.len();
        for (rank, at) in row_order(bundle).into_iter().enumerate() {
            bundle[at].location = if has_own_rows { own[rank].1 } else { usual };
        }
    }
    Ok(())
}

/// Each row's address and location, ascending. The end of a sequence is a row without a line.
fn all_rows(file: &ElfFile, image: &mut Image) -> gimli::Result<Vec<(u32, Location)>> {
    let endian = if file.is_little_endian() { RunTimeEndian::Little } else { RunTimeEndian::Big };
    let dwarf = gimli::Dwarf::load(|id| {
        let bytes = file.section_by_name(id.name()).and_then(|section| section.data().ok());
        gimli::Result::Ok(EndianSlice::new(bytes.unwrap_or_default(), endian))
    })?;
    let mut found = Vec::new();
    let mut ids: FxHashMap<String, SourceId> = FxHashMap::default();
    let mut tables_read = rustc_hash::FxHashSet::default();
    let mut headers = dwarf.units();
    while let Some(header) = headers.next()? {
        let unit = dwarf.unit(header)?;
        let table = unit.line_program.clone().filter(|program| tables_read.insert(program.header().offset().0));
        let Some(mut rows) = table.map(|program| program.rows()) else { continue };
        while let Some((header, row)) = rows.next_row()? {
            let mut location = Location::default();
            if let (false, Some(line), Some(entry)) = (row.end_sequence(), row.line(), row.file(header)) {
                let mut name = dwarf.attr_string(&unit, entry.path_name())?.to_string_lossy().into_owned();
                if let Some(folder) = entry.directory(header).filter(|_| entry.directory_index() != 0) {
                    let folder = dwarf.attr_string(&unit, folder)?.to_string_lossy();
                    name = std::path::Path::new(&*folder).join(name).to_string_lossy().into_owned();
                }
                location.source = *ids.entry(name).or_insert_with_key(|name| image.sources.push(name.clone()));
                location.line = line.get() as u32;
            }
            found.push((row.address() as u32, !row.end_sequence(), location));
        }
    }
    found.sort_by_key(|&(address, is_row, _)| (address, is_row));
    Ok(found.into_iter().map(|(address, _, location)| (address, location)).collect())
}

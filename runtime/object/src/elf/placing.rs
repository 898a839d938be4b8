//! Divides an image into the sections and symbols that other tools expect.

use super::container::{ElfSection, ElfSymbol, InMemory, SectionRole};
use crate::encode::encode;
use mdl_core::Description;
use mdl_core::memory::Space;
use mdl_ir::Error;
use mdl_ir::image::{DataArea, Image};
use object::elf;
use rustc_hash::FxHashMap;

/// Fewer zeros than this between two objects stay in the file, so that sections are few.
const LEAST_GAP: u32 = 4096;

/// `data` is the image's, with whatever a run's first call finds on the stack.
pub(super) fn sections(
    machine: &Description,
    image: &Image,
    data: &[(u32, Vec<u8>)],
) -> Result<Vec<ElfSection<'static>>, Error> {
    let mut sections = code_sections(machine, image)?;
    sections.extend(data_sections(machine, image, data));
    let mut counts: FxHashMap<String, usize> = FxHashMap::default();
    for section in &mut sections {
        let count = counts.entry(section.name.clone()).or_default();
        if *count > 0 {
            section.name += &format!(".{count}");
        }
        *count += 1;
    }
    Ok(sections)
}

fn section(name: &str, memory: InMemory, bytes: Vec<u8>) -> ElfSection<'static> {
    ElfSection { name: name.to_owned(), bytes: bytes.into(), memory: Some(memory) }
}

fn code_sections(machine: &Description, image: &Image) -> Result<Vec<ElfSection<'static>>, Error> {
    let text = |address: u32, bytes: usize, contents: Vec<u8>| {
        section(
            ".text",
            InMemory { address, load_address: address, bytes: bytes as u32, role: SectionRole::Code },
            contents,
        )
    };
    let Some(encoding) = &machine.encoding else {
        return Ok(image.code_spans.iter().map(|span| text(span.start, span.len(), Vec::new())).collect());
    };
    let mut sections = Vec::new();
    for region in machine.memory.regions.iter().filter(|region| region.space != Space::Data) {
        let runs = encode(machine, encoding, image, region)?;
        sections.extend(runs.into_iter().map(|(address, bytes)| text(address, bytes.len(), bytes)));
    }
    Ok(sections)
}

/// Data that the image gives, and that goes into one section.
struct GivenRun {
    load_address: u32,
    bytes: Vec<u8>,
    /// The position of its area, if it lies in one.
    area: Option<usize>,
}

fn data_sections(machine: &Description, image: &Image, data: &[(u32, Vec<u8>)]) -> Vec<ElfSection<'static>> {
    let memory = &machine.memory;
    let runs = given_runs(machine, image, data);
    let mut sections = Vec::new();
    let add_zeros = |sections: &mut Vec<ElfSection>, start: u32, end: u32| {
        let zeros = InMemory {
            address: start,
            load_address: start,
            bytes: end.saturating_sub(start),
            role: SectionRole::Variables,
        };
        sections.extend((zeros.bytes > 0).then(|| section(".bss", zeros, Vec::new())));
    };
    let mut ends: Vec<u32> = image.data_areas.iter().map(|area| area.extent.start).collect();
    for GivenRun { load_address, bytes, area } in runs {
        let mut address = load_address;
        if let Some(position) = area {
            address = image.data_areas[position].address_of(load_address).expect("the run lies in it");
            add_zeros(&mut sections, ends[position], address);
            ends[position] = address + bytes.len() as u32;
        }
        let is_constant = memory.region_at(Space::Data, address).is_some_and(|region| memory.regions[region].read_only);
        let (name, role) =
            if is_constant { (".rodata", SectionRole::Constants) } else { (".data", SectionRole::Variables) };
        sections.push(section(name, InMemory { address, load_address, bytes: bytes.len() as u32, role }, bytes));
    }
    for (area, end) in image.data_areas.iter().zip(ends) {
        add_zeros(&mut sections, end, area.extent.end);
    }
    sections
}

fn given_runs(machine: &Description, image: &Image, data: &[(u32, Vec<u8>)]) -> Vec<GivenRun> {
    let memory = &machine.memory;
    let is_code = |address: u32| {
        let is_shared =
            memory.region_at(Space::Data, address).is_some_and(|id| memory.regions[id].space == Space::Shared);
        is_shared && image.code_spans.iter().any(|span| span.contains(&address))
    };
    let mut pieces: Vec<_> = data.iter().filter(|(address, bytes)| !bytes.is_empty() && !is_code(*address)).collect();
    pieces.sort_by_key(|(address, _)| *address);
    let mut runs: Vec<GivenRun> = Vec::new();
    for &(load_address, ref bytes) in pieces {
        let area = image.data_areas.iter().position(|area: &DataArea| area.address_of(load_address).is_some());
        // Outside an area, something else may lie in any gap.
        let longest_gap = if area.is_some() { LEAST_GAP } else { 0 };
        match runs.last_mut().filter(|run| run.area == area) {
            Some(run) if load_address - run.load_address <= run.bytes.len() as u32 + longest_gap => {
                run.bytes.resize((load_address - run.load_address) as usize, 0);
                run.bytes.extend(bytes);
            }
            _ => runs.push(GivenRun { load_address, bytes: bytes.clone(), area }),
        }
    }
    runs
}

/// An image does not record sizes, so each symbol reaches to the next one or to its section's end.
pub(super) fn symbols<'a>(machine: &Description, image: &'a Image, sections: &[ElfSection]) -> Vec<ElfSymbol<'a>> {
    let mut symbols = Vec::new();
    for (named, is_code) in [(&image.functions, true), (&image.objects, false)] {
        let unit = if is_code { machine.memory.code_unit } else { 1 };
        let mut extents: Vec<(u32, u32, usize)> = Vec::new();
        for (position, section) in sections.iter().enumerate() {
            let memory = section.memory.filter(|memory| (memory.role == SectionRole::Code) == is_code);
            extents.extend(memory.map(|memory| (memory.address, memory.bytes / unit, position)));
        }
        extents.sort_unstable();
        for (address, name) in named {
            let Some(&(start, size, position)) =
                extents[..extents.partition_point(|extent| extent.0 <= *address)].last()
            else {
                continue;
            };
            let to_next =
                named.get(named.partition_point(|(other, _)| other <= address)).map(|(next, _)| next - address);
            symbols.push(ElfSymbol {
                name,
                binding: elf::STB_GLOBAL,
                kind: if is_code { elf::STT_FUNC } else { elf::STT_OBJECT },
                section: Some(position),
                value: *address,
                size: size.saturating_sub(address - start).min(to_next.unwrap_or(u32::MAX)),
            });
        }
    }
    symbols
}

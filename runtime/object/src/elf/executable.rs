//! An image as one ELF file.

use super::container::{self, ElfSection, MAX_SECTIONS};
use super::{ElfFile, damaged, debug_section, foreign, lines, parse, placing, section_text};
use crate::decode::decode;
use crate::files::hosted::arguments_and_data;
use crate::files::map::{Map, MemoryFiles};
use crate::{MAX_CODE_BYTES, Program, TOO_MUCH_CODE, assemble, disassemble};
use mdl_core::Description;
use mdl_core::memory::Space;
use mdl_ir::Error;
use mdl_ir::image::Image;
use object::elf;
use object::read::elf::ProgramHeader as _;

const MAP_SECTION: &str = ".mdlc.map";
const ASSEMBLY_SECTION: &str = ".mdlc.assembly";

pub fn write_executable(machine: &Description, image: &Image) -> Result<Vec<u8>, Error> {
    if image.code_bytes(machine) > MAX_CODE_BYTES as u64 {
        return Err(Error::new(TOO_MUCH_CODE));
    }
    let (arguments, data) = arguments_and_data(machine, image);
    let mut sections = placing::sections(machine, image, &data)?;
    let symbols = placing::symbols(machine, image, &sections);

    let names = MemoryFiles { code: ".text".to_owned(), data: (0, ".data".to_owned()), regions: Vec::new() };
    let mut map = Map::of(machine, image, names);
    map.image.arguments = arguments;
    sections.push(ElfSection::for_tools(MAP_SECTION, map.text(machine).into_bytes()));
    if machine.encoding.is_none() {
        let code = Image { data: Vec::new(), objects: Vec::new(), ..image.clone() };
        sections.push(ElfSection::for_tools(ASSEMBLY_SECTION, disassemble(machine, &code).into_bytes()));
    }
    sections.push(debug_section::write(image));
    sections.extend(lines::write(image, machine.layout.byte_order));
    if sections.len() > MAX_SECTIONS {
        return Err(Error::new(format!("the program's data has more than the {MAX_SECTIONS} sections of an ELF file")));
    }
    Ok(container::write(machine.layout.byte_order, Some(image.entry), &sections, &symbols))
}

/// Errors call the file `name`.
pub fn read_executable(machine: &Description, name: &str, bytes: &[u8]) -> Result<Image, Error> {
    let fail = |cause: String| Error::at(name, cause);
    let file = parse(bytes).map_err(fail)?;
    let mut image = match section_text(&file, MAP_SECTION).map_err(fail)? {
        Some(map) => {
            let image = Map::parse(machine, &format!("{name}({MAP_SECTION})"), map)?.image;
            with_contents(image, &file, machine).map_err(fail)?
        }
        None => foreign::read(&file, machine).map_err(fail)?,
    };
    image.data.sort_by_key(|&(address, _)| address);
    image.code.sort_by_key(|&(address, _)| address);
    if let Some(address) = [image.entry].into_iter().chain(image.at_exit).find(|&at| image.bundle_at(at).is_none()) {
        return Err(fail(format!("no bundle of `{}` starts at its entry, {address:#x}", machine.name)));
    }
    lines::read(&file, &mut image).map_err(fail)?;
    debug_section::read(&file, &mut image).map_err(fail)?;
    Ok(image)
}

/// The part of a segment that the file holds.
pub(super) struct LoadedSegment<'a> {
    pub address: u32,
    pub bytes: &'a [u8],
    /// Where it ends in memory, with its zeros.
    pub end: u64,
    pub is_code: bool,
}

pub(super) fn segments<'a>(file: &ElfFile<'a>) -> Result<Vec<LoadedSegment<'a>>, String> {
    let endian = file.endian();
    let mut loaded = Vec::new();
    let mut total_bytes = 0;
    for header in file.elf_program_headers().iter().filter(|header| header.p_type(endian) == elf::PT_LOAD) {
        let bytes = header.data(endian, file.data()).map_err(|()| damaged("a segment lies outside the file"))?;
        total_bytes += bytes.len();
        let address = header.p_paddr(endian);
        let end = u64::from(address) + u64::from(header.p_memsz(endian)).max(bytes.len() as u64);
        loaded.push(LoadedSegment { address, bytes, end, is_code: header.p_flags(endian) & elf::PF_X != 0 });
    }
    // Segments can share the file's header, but not much more.
    if total_bytes > 2 * file.data().len() {
        return Err(damaged("its segments overlap"));
    }
    Ok(loaded)
}

/// Adds a segment to the image's data, unless it is code that loads cannot reach.
pub(super) fn add_data(image: &mut Image, segment: &LoadedSegment, machine: &Description) -> Result<(), String> {
    let memory = &machine.memory;
    let region = memory.region_at(Space::Data, segment.address).map(|id| &memory.regions[id]);
    if segment.bytes.is_empty() || segment.is_code && region.is_none_or(|region| region.space != Space::Shared) {
        return Ok(());
    }
    if region.is_none_or(|region| u64::from(segment.address) + segment.bytes.len() as u64 > region.end()) {
        return Err(format!("its data at {:#x} does not lie within the machine's memory", segment.address));
    }
    image.data.push((segment.address, segment.bytes.to_vec()));
    Ok(())
}

fn with_contents(mut image: Image, file: &ElfFile, machine: &Description) -> Result<Image, String> {
    let segments = segments(file)?;
    for segment in &segments {
        add_data(&mut image, segment, machine)?;
    }
    if let Some(text) = section_text(file, ASSEMBLY_SECTION)? {
        let assembled = assembled(machine, text).map_err(damaged)?;
        return Ok(Image { code: assembled.code, code_spans: assembled.code_spans, ..image });
    }
    let encoding = crate::encoding_of(machine).map_err(|error| error.to_string())?;
    let mut spans = Vec::new();
    let code = segments.iter().filter(|segment| segment.is_code && !segment.bytes.is_empty());
    if code.clone().map(|segment| segment.bytes.len()).sum::<usize>() > MAX_CODE_BYTES {
        return Err(TOO_MUCH_CODE.to_owned());
    }
    for LoadedSegment { address, bytes, .. } in code {
        let end = address.checked_add(bytes.len() as u32 / machine.memory.code_unit);
        spans.push(*address..end.ok_or_else(|| damaged("its code runs past the last address"))?);
        image.code.extend(decode(machine, encoding, *address, bytes).map_err(|failure| failure.cause)?);
    }
    image.code_spans = crate::image::joined(&spans);
    if image.code_spans.windows(2).any(|pair| pair[0].end > pair[1].start) {
        return Err(damaged("its segments overlap"));
    }
    Ok(image)
}

fn assembled(machine: &Description, text: &str) -> Result<Image, Error> {
    let module = assemble(machine, ASSEMBLY_SECTION, text)?;
    let defined: Vec<_> = module.symbols.indices().filter(|&id| module.symbols[id].is_defined()).collect();
    if !machine.memory.is_hosted() && module.find(Image::RESET).is_none_or(|id| !defined.contains(&id)) {
        return Err(Error::new(format!("it has no `{}`", Image::RESET)));
    }
    crate::image(&Program { machine, module: &module, functions: &[], uncompiled: &defined })
}

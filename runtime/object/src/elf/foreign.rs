//! Loads an executable that another compiler and linker made.
//!
//! A description seldom has every instruction of its processor, so a word that does not decode is only a gap in the
//! code. It is a fault to reach one.

use super::executable::{add_data, segments};
use super::{ElfFile, damaged};
use crate::decode::decode_around_gaps;
use crate::{MAX_CODE_BYTES, TOO_MUCH_CODE};
use mdl_core::memory::Content;
use mdl_core::{ByteOrder, Description};
use mdl_ir::image::Image;
use object::{Object as _, ObjectKind, ObjectSection as _, ObjectSymbol as _, SectionKind, SymbolKind};

pub(super) fn read(file: &ElfFile, machine: &Description) -> Result<Image, String> {
    if file.kind() != ObjectKind::Executable || file.section_by_name(".dynamic").is_some() {
        return Err("it is not a statically linked executable".to_owned());
    }
    if file.is_little_endian() != (machine.layout.byte_order == ByteOrder::Little) {
        return Err(format!("its byte order is not that of `{}`", machine.name));
    }
    let mut image = Image::default();
    add_code(&mut image, file, machine)?;
    add_symbols(&mut image, file);
    let mut data_end = 0;
    for mut segment in segments(file)? {
        // Constants may share a segment with the code.
        segment.is_code &= !machine.memory.is_hosted();
        add_data(&mut image, &segment, machine)?;
        data_end = data_end.max(segment.end);
    }
    match machine.memory.reset {
        Some(reset) => image.entry = reset,
        None => start_at_main(&mut image, data_end, machine)?,
    }
    Ok(image)
}

fn add_code(image: &mut Image, file: &ElfFile, machine: &Description) -> Result<(), String> {
    let encoding = crate::encoding_of(machine).map_err(|error| error.to_string())?;
    let mut sections: Vec<_> = file.sections().filter(|section| section.kind() == SectionKind::Text).collect();
    sections.sort_by_key(|section| section.address());
    let mut total_bytes = 0;
    let mut end = 0;
    let mut spans = Vec::new();
    for section in sections {
        let bytes = section.data().map_err(damaged)?;
        total_bytes += bytes.len();
        if total_bytes > MAX_CODE_BYTES {
            return Err(TOO_MUCH_CODE.to_owned());
        }
        let previous_end = std::mem::replace(&mut end, section.address() + bytes.len() as u64);
        if section.address() < previous_end || end > u32::MAX.into() {
            return Err(damaged("its sections of code overlap"));
        }
        for (span, bundles) in decode_around_gaps(machine, encoding, section.address() as u32, bytes) {
            spans.push(span);
            image.code.extend(bundles);
        }
    }
    image.code_spans = crate::image::joined(&spans);
    Ok(())
}

fn add_symbols(image: &mut Image, file: &ElfFile) {
    for symbol in file.symbols().filter(|symbol| symbol.is_definition()) {
        let named = match symbol.kind() {
            SymbolKind::Text => &mut image.functions,
            SymbolKind::Data => &mut image.objects,
            _ => continue,
        };
        named.extend(
            symbol.name().ok().filter(|name| !name.is_empty()).map(|name| (symbol.address() as u32, name.to_owned())),
        );
    }
    image.functions.sort();
    image.objects.sort();
}

/// The file's own entry would ask an operating system for what the simulator provides. The stack goes to the top of
/// memory, since linkers put data at the bottom.
fn start_at_main(image: &mut Image, data_end: u64, machine: &Description) -> Result<(), String> {
    let main = image.functions.iter().find(|(_, name)| name == "main");
    image.entry = main.ok_or("it has no function `main`, at which a run on this machine starts")?.0;
    let top = machine.memory.home(Content::Data).end() as u32;
    image.stack = top - machine.memory.stack_bytes..top;
    if data_end > image.stack.start.into() {
        return Err(format!(
            "its data ends at {data_end:#x}, which leaves no room for the stack at {:#x}",
            image.stack.start
        ));
    }
    image.give_arguments(machine);
    Ok(())
}

//! The section with what call stacks and the debugger need beyond line tables: a line with its version, and then JSON.

use super::container::ElfSection;
use super::lines::row_order;
use super::{ElfFile, damaged, section_text};
use mdl_ir::debug_info::DebugInfo;
use mdl_ir::image::Image;

const NAME: &str = ".mdlc.debug";
const HEADER: &str = "mdl-debug 1\n";

pub(super) fn write(image: &Image) -> ElfSection<'static> {
    let mut info = image.debug.clone();
    renumber(&mut info, image, |order, position| order.iter().position(|&at| at == position));
    let json = serde_json::to_string(&info).expect("it has only lists, numbers and text");
    ElfSection::for_tools(NAME, [HEADER, &json].concat().into_bytes())
}

pub(super) fn read(file: &ElfFile, image: &mut Image) -> Result<(), String> {
    let Some(text) = section_text(file, NAME)? else { return Ok(()) };
    let json = text.strip_prefix(HEADER).ok_or(format!("its section `{NAME}` is not `{}`", HEADER.trim_end()))?;
    let mut info = serde_json::from_str(json).map_err(|cause| damaged(format!("in `{NAME}`, {cause}")))?;
    renumber(&mut info, image, |order, rank| order.get(rank).copied());
    image.debug = info;
    Ok(())
}

/// Decoding may reorder a bundle, so the file numbers its operations as the line tables do.
fn renumber(info: &mut DebugInfo, image: &Image, number: impl Fn(&[usize], usize) -> Option<usize>) {
    info.inlined.retain_mut(|((address, operation), _)| {
        let order = image.bundle_at(*address).map(|position| row_order(&image.code[position].1));
        let new = order.and_then(|order| number(&order, usize::from(*operation)));
        new.map(|new| *operation = new as u16).is_some()
    });
    info.inlined.sort_unstable();
}

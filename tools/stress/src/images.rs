//! Takes a linked program through the files of its image, and through the disassembler and the assembler.

use crate::trial::{Behaviour, Finding, Symptom};
use mdl_core::memory::Content;
use mdl_runtime::internal::description;
use mdl_runtime::{Backend, Executable, ImageFile, ImageFormat, Options, Program};

const STEM: &str = "image";

/// Each with its name after `--emit`.
const FORMATS: [(ImageFormat, &str); 3] =
    [(ImageFormat::Hex, "hex"), (ImageFormat::Binary, "bin"), (ImageFormat::IntelHex, "ihex")];

/// The format for the combination with this number.
pub(crate) fn format_for(number: u64, backend: &Backend) -> (ImageFormat, &'static str) {
    let memory = &description(backend).memory;
    // Where the pc counts words, code may lie beyond the bytes that Intel HEX can address.
    let is_too_high = memory.home(Content::Code).end() * u64::from(memory.code_unit) > 1 << 32;
    FORMATS[number as usize % (FORMATS.len() - usize::from(is_too_high))]
}

fn bad_image(cause: impl ToString) -> Finding {
    (Symptom::BadImage, cause.to_string())
}

/// The image must do all that `linked` did, in the same cycles. Its disassembly must give the same bits.
pub(crate) fn check(
    backend: &Backend,
    linked: &Executable,
    format: ImageFormat,
    expected: &Behaviour,
) -> Result<(), Finding> {
    let files = linked.image(STEM, format).map_err(bad_image)?;
    let no_room = |cause| bad_image(format!("cannot write it to a temporary folder: {cause}"));
    let folder = tempfile::tempdir().map_err(no_room)?;
    for file in &files {
        std::fs::write(folder.path().join(&file.name), &file.contents).map_err(no_room)?;
    }
    let opened = backend.open_image(folder.path().join(STEM).with_extension("map")).map_err(bad_image)?;
    let actual = Behaviour::of(&opened).map_err(bad_image)?;
    if actual != *expected {
        return Err(bad_image(format!("it gives {actual:?}, but the linked program gives {expected:?}")));
    }

    let unassembled = |cause| bad_image(format!("its disassembly does not assemble: {cause}"));
    let assembly = Program::from_assembly("image.s", &opened.disassembly(), backend).map_err(unassembled)?;
    let assembled = backend.link(&assembly, &Options::default()).map_err(unassembled)?;
    // The other formats tell a gap from the zeros that the disassembly may have there.
    let [first, second] = [linked, &assembled].map(|executable| executable.image(STEM, ImageFormat::Binary));
    let mut pairs = first.map_err(bad_image)?.into_iter().zip(second.map_err(unassembled)?);
    // The map has other symbols.
    match pairs.find(|(file, other)| unpadded(file) != unpadded(other) && !file.name.ends_with(".map")) {
        Some((file, _)) => Err(bad_image(format!("its disassembly assembles to another {}", file.name))),
        None => Ok(()),
    }
}

/// Without the zeros at its end, such as those that filled the last line of a file for `$readmemh`.
fn unpadded(file: &ImageFile) -> &[u8] {
    let length = file.contents.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    &file.contents[..length]
}

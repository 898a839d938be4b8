//! ELF files: executables, objects, and archives of objects. `docs/reference/cc.md` gives their formats.
//!
//! | File | Holds, besides a table of symbols |
//! | --- | --- |
//! | An object | `.mdlc.object`: one source file as IR or assembly, so that linking can optimise the whole program |
//! | An executable | Its code and data, DWARF line tables, `.mdlc.debug`, and `.mdlc.map`: the text of an image's map |
//! | An executable for a machine without an encoding | The same, but its code is only in `.mdlc.assembly` |
//!
//! An executable without a map is taken to be another compiler's, and is loaded from its segments alone.

mod container;
mod debug_section;
mod executable;
mod foreign;
mod lines;
mod objects;
mod placing;

pub use executable::{read_executable, write_executable};
pub use objects::{ObjectSource, StoredObject, read_archive, write_object};

use object::read::elf::ElfFile32;
use object::{Endianness, Object as _, ObjectSection as _, elf};

type ElfFile<'a> = ElfFile32<'a, Endianness>;

/// What the first bytes of a file say that it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryKind {
    Object,
    Archive,
    /// Any other ELF file.
    Executable,
}

impl BinaryKind {
    /// So many bytes tell them apart.
    pub const HEAD_BYTES: usize = 18;

    pub fn of(bytes: &[u8]) -> Option<BinaryKind> {
        if bytes.starts_with(&object::archive::MAGIC) || bytes.starts_with(&object::archive::THIN_MAGIC) {
            return Some(BinaryKind::Archive);
        }
        let is_relocatable = matches!(bytes.get(16..BinaryKind::HEAD_BYTES), Some([1, 0] | [0, 1]));
        bytes.starts_with(&elf::ELFMAG).then_some(if is_relocatable {
            BinaryKind::Object
        } else {
            BinaryKind::Executable
        })
    }
}

fn damaged(cause: impl std::fmt::Display) -> String {
    format!("it is damaged: {cause}")
}

fn parse(bytes: &[u8]) -> Result<ElfFile<'_>, String> {
    const CLASS: usize = 4;
    if bytes.starts_with(&elf::ELFMAG) && bytes.get(CLASS) == Some(&elf::ELFCLASS64) {
        return Err("it is for a 64-bit machine, so another compiler made it".to_owned());
    }
    ElfFile::parse(bytes).map_err(damaged)
}

fn section_text<'a>(file: &ElfFile<'a>, name: &str) -> Result<Option<&'a str>, String> {
    let Some(section) = file.section_by_name(name) else { return Ok(None) };
    str::from_utf8(section.data().map_err(damaged)?).map(Some).map_err(|_| damaged(format!("`{name}` is not text")))
}

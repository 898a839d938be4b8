//! The forms that finished code takes: assembly text, encoded bits, and memory images.
//!
//! ```text
//! schedules and data -+-> `assembly` -> text -> `assemble` -> a module, which links like any other
//!                     +-> `image` ----> Image -+-> `write_image` <-> `read_image`
//!                                              +-> `write_executable` <-> `read_executable`
//!                                              +-> `disassemble` -> text
//! ```
//!
//! An image is a linked program whose operations are still decoded, which is what the simulator runs. Only its files
//! need the machine's encoding. The syntax and the encoding both come from the description.

mod assemble;
mod assembly;
mod decode;
mod disassemble;
mod elf;
mod encode;
mod files;
mod fingerprint;
mod image;
mod names;
mod padding;
mod quotes;
mod sections;
mod slots;
mod spelling;
mod strings;
mod tuning;

pub use assemble::{assemble, assemble_preprocessed, template};
pub use assembly::{assembly, assembly_with_source};
pub use disassemble::{disassemble, disassemble_with_source};
pub use elf::{BinaryKind, ObjectSource, StoredObject, read_archive, read_executable, write_executable, write_object};
pub use files::{Format, read_image, write_image};
pub use image::{image, image_with_entries};
pub use names::Spelling;
pub use spelling::operation_text;

use index_vec::{IndexVec, index_vec};
use mdl_core::Description;
use mdl_core::encoding::Encoding;
use mdl_ir::schedule::Schedule;
use mdl_ir::{Data, Definition, Error, Module, SymbolId};

/// What to emit. A symbol counts as defined only if it is in `functions` or `uncompiled`.
#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub machine: &'a Description,
    /// Gives names, linkage, sections and data. The bodies of its functions are not read.
    pub module: &'a Module,
    pub functions: &'a [(SymbolId, Schedule)],
    /// Data, aliases and code from assembly.
    pub uncompiled: &'a [SymbolId],
}

impl<'a> Program<'a> {
    fn data(&self) -> impl Iterator<Item = (SymbolId, &'a Data)> {
        self.uncompiled.iter().filter_map(|&id| match &self.module.symbols[id].definition {
            Definition::Data(data) => Some((id, data)),
            _ => None,
        })
    }

    fn defined(&self) -> IndexVec<SymbolId, bool> {
        let mut defined = index_vec![false; self.module.symbols.len()];
        for &id in self.functions.iter().map(|(id, _)| id).chain(self.uncompiled) {
            defined[id] = true;
        }
        defined
    }
}

/// Decoded code takes about fifty times its size in the host's memory.
const MAX_CODE_BYTES: usize = 16 << 20;
const TOO_MUCH_CODE: &str = "there is more than 16 MiB of code";
/// The rules of a bundle are checked for each pair of its operations.
const MAX_BUNDLE_OPERATIONS: usize = 256;

fn check_bundle_size(operations: usize) -> Result<(), String> {
    if operations > MAX_BUNDLE_OPERATIONS {
        return Err(format!("this bundle has more than {MAX_BUNDLE_OPERATIONS} operations"));
    }
    Ok(())
}

fn encoding_of(machine: &Description) -> Result<&Encoding, Error> {
    machine.encoding.as_ref().ok_or_else(|| {
        Error::new(match machine.unencoded.first() {
            Some(name) => format!(
                "`{name}` has no layout, which a memory image needs; add `encode {name} = NUMBER {{ LAYOUT }}` to `{}`",
                machine.name
            ),
            None => format!("`{}` has no encoding, which a memory image needs", machine.name),
        })
    })
}

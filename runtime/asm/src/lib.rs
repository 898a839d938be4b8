//! The assembler, the disassembler, and the files that hold a memory image.

mod assemble;
mod decode;
mod disassemble;
mod encode;
mod files;
mod slots;
mod strings;

pub use assemble::assemble;
pub use disassemble::disassemble;
pub use files::{Format, read_image, write_image};

use mdl_core::Description;
use mdl_core::encoding::Encoding;
use mdl_ir::Error;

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

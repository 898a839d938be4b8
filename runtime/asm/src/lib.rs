//! The assembler, the disassembler, and the files that hold a memory image.

mod assemble;
mod decode;
mod disassemble;
mod encode;
mod files;
mod fingerprint;
mod slots;
mod strings;

pub use assemble::assemble;
pub use disassemble::disassemble;
pub use files::{Format, read_image, write_image};

use mdl_core::Description;
use mdl_core::encoding::Encoding;
use mdl_ir::Error;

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

//! Aligning code. It has no gaps, so the padding is whole nops.

use mdl_core::Description;
use mdl_ir::schedule::bundle_bytes;

/// The most padding in one file or program.
pub const MAX_PADDING_BYTES: u32 = 16 << 20;
const MAX_CODE_ALIGNMENT: u32 = 1 << 16;
/// What assembly asks of every function, whatever the sizes of the machine's operations.
pub(crate) const USUAL_CODE_ALIGNMENT: u32 = 4;

/// How many nops lead from `address` to a multiple of `align`.
pub fn nops_to_align(machine: &Description, address: u32, align: u32) -> Result<usize, String> {
    if align > MAX_CODE_ALIGNMENT {
        return Err(format!("code can be aligned to at most {MAX_CODE_ALIGNMENT} bytes"));
    }
    let nop_bytes = bundle_bytes(&[], machine);
    let is_aligned_after = |&count: &u32| address.wrapping_add(count.wrapping_mul(nop_bytes)).is_multiple_of(align);
    match (0..align).find(is_aligned_after) {
        Some(count) => Ok(count as usize),
        // A machine whose operations are shorter than its nop cannot need this.
        None if align <= USUAL_CODE_ALIGNMENT => Ok(0),
        None => Err(format!("nops of {nop_bytes} bytes do not lead to a multiple of {align}")),
    }
}

//! Gives bundles their addresses. Code has no gaps, so all padding is nops.

use mdl_core::Description;
use mdl_ir::schedule::{Bundle, Operation, bundle_bytes};

/// The most padding in one file or program.
pub const MAX_PADDING_BYTES: u32 = 16 << 20;
const MAX_CODE_ALIGNMENT: u32 = 1 << 16;
/// What assembly asks of every function, whatever the sizes of the machine's operations.
pub(crate) const USUAL_CODE_ALIGNMENT: u32 = 4;

/// The end of some code that is being laid out. Like all addresses of code, it counts what the pc counts.
#[derive(Clone, Copy)]
pub(crate) struct CodeCursor<'a> {
    machine: &'a Description,
    /// It may pass the end of its region, which is checked once everything has a place.
    pub end: u64,
}

impl<'a> CodeCursor<'a> {
    pub fn new(machine: &'a Description, start: u32) -> Self {
        CodeCursor { machine, end: start.into() }
    }

    fn addresses(&self, bytes: u32) -> u64 {
        bytes.div_ceil(self.machine.memory.code_unit).into()
    }

    /// Returns the bundle's address. If it would cross a boundary, nops fill up the bundle before it.
    pub fn place(&mut self, bundle: &[Operation]) -> u32 {
        let size = self.addresses(bundle_bytes(bundle, self.machine));
        if let Some(bytes) = self.machine.encoding.as_ref().and_then(|encoding| encoding.boundary) {
            let boundary = self.addresses(bytes);
            if self.end % boundary + size > boundary {
                self.end = self.end.next_multiple_of(boundary);
            }
        }
        self.end += size;
        (self.end - size) as u32
    }

    /// Places the empty bundles that lead to a multiple of `align` bytes, and returns their addresses.
    pub fn align(&mut self, align: u32) -> Result<Vec<u32>, String> {
        if align > MAX_CODE_ALIGNMENT {
            return Err(format!("code can be aligned to at most {MAX_CODE_ALIGNMENT} bytes"));
        }
        // Where an address has several bytes, only addresses can be aligned.
        let multiple = 1 << self.addresses(align.max(1)).ilog2();
        let nop_bytes = bundle_bytes(&[], self.machine);
        let nop = self.addresses(nop_bytes);
        match (0..multiple).find(|count| (self.end + count * nop).is_multiple_of(multiple)) {
            Some(count) => Ok((0..count).map(|_| self.place(&[])).collect()),
            // A machine whose operations are shorter than its nop cannot need this.
            None if align <= USUAL_CODE_ALIGNMENT => Ok(Vec::new()),
            None => Err(format!("nops of {nop_bytes} bytes do not lead to a multiple of {align}")),
        }
    }
}

/// Straight code in the groups that share an address: a bundle by itself, or the empty ones of one counted nop.
pub(crate) fn with_counted_nops<'b>(
    bundles: &'b [Bundle],
    machine: &Description,
) -> impl Iterator<Item = &'b [Bundle]> {
    let longest = machine.encoding.as_ref().map_or(1, |encoding| encoding.longest_nop.into());
    bundles.chunk_by(|first, second| first.is_empty() && second.is_empty()).flat_map(move |run| run.chunks(longest))
}

//! Allocations whose size a description or a program chooses. Where `vec!` would abort the process, these fail.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortage {
    bytes: usize,
}

impl fmt::Display for Shortage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "the host cannot give {} MiB of memory", self.bytes.div_ceil(1 << 20))
    }
}

/// Pages that are never touched cost the host nothing.
pub fn zeroed(bytes: usize) -> Result<Vec<u8>, Shortage> {
    bytemuck::try_zeroed_vec(bytes).map_err(|()| Shortage { bytes })
}

/// Makes room for `buffer` to grow to `length`.
pub fn make_room(buffer: &mut Vec<u8>, length: usize) -> Result<(), Shortage> {
    buffer.try_reserve(length.saturating_sub(buffer.len())).map_err(|_| Shortage { bytes: length })
}

/// Asks for memory and gives it back, before work that needs as much and cannot fail by itself.
pub fn probe(bytes: usize) -> Result<(), Shortage> {
    // An allocation that nothing reads may be optimised away.
    zeroed(bytes).map(std::hint::black_box).map(drop)
}

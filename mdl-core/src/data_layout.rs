//! How values lie in memory. The front end, the optimiser, the linker and the simulators all ask here.

use crate::Width;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ByteOrder {
    #[default]
    Little,
    Big,
}

impl ByteOrder {
    /// The number that up to 8 bytes hold.
    pub fn read(self, bytes: &[u8]) -> u64 {
        let push = |number: u64, &byte: &u8| number << 8 | u64::from(byte);
        match self {
            ByteOrder::Little => bytes.iter().rev().fold(0, push),
            ByteOrder::Big => bytes.iter().fold(0, push),
        }
    }

    /// Fills up to 8 bytes with the low ones of `number`.
    pub fn write(self, bytes: &mut [u8], number: u64) {
        bytes.copy_from_slice(&number.to_le_bytes()[..bytes.len()]);
        self.arrange(bytes);
    }

    /// The low `count` bytes of `number`, as they lie in memory.
    pub fn bytes(self, number: u64, count: usize) -> Vec<u8> {
        let mut bytes = vec![0; count];
        self.write(&mut bytes, number);
        bytes
    }

    /// Puts the parts of one number, which come least significant first, in the order of memory, or back.
    pub fn arrange<T>(self, parts: &mut [T]) {
        if self == ByteOrder::Big {
            parts.reverse();
        }
    }

    /// In a number of `whole` bytes, the offset in memory of the `part` bytes that have `below` less significant ones.
    /// Given that offset, it gives `below` in turn.
    pub const fn offset_of(self, whole: u32, part: u32, below: u32) -> u32 {
        match self {
            ByteOrder::Little => below,
            ByteOrder::Big => whole - part - below,
        }
    }

    /// The offsets in memory of the low and the high word of a 64-bit value.
    pub const fn word_offsets(self) -> [u32; 2] {
        [self.offset_of(8, 4, 0), self.offset_of(8, 4, 4)]
    }

    pub const fn name(self) -> &'static str {
        match self {
            ByteOrder::Little => "little",
            ByteOrder::Big => "big",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DataLayout {
    pub byte_order: ByteOrder,
    /// A description can ask for 32 bits only, so far.
    pub pointer: Width,
}

impl DataLayout {
    pub const fn of(byte_order: ByteOrder) -> DataLayout {
        DataLayout { byte_order, pointer: Width::W32 }
    }

    /// An address as it lies in memory.
    pub fn pointer_bytes(self, address: u32) -> Vec<u8> {
        self.byte_order.bytes(address.into(), self.pointer.bytes() as usize)
    }
}

impl Default for DataLayout {
    fn default() -> DataLayout {
        DataLayout::of(ByteOrder::Little)
    }
}

//! Copies a struct that is passed itself. Block copies have been expanded already, so this writes their final form.

use crate::Target;
use crate::builder::Builder;
use mdl_core::Op;
use mdl_ir::{Access, Object, Operand, Type};
use std::ops::Range;

/// The most loads that stand in for a call of `memcpy`.
const MOST_PIECES: u32 = 16;

/// Bytes of a struct in the caller's memory.
#[derive(Clone, Copy)]
pub struct Source {
    pub address: Operand,
    pub bytes: u32,
    pub align: u32,
}

impl Source {
    /// What follows the first `words` words.
    pub fn after(self, builder: &mut Builder, words: u32) -> Source {
        let address = builder.with_word(Op::Add, self.address, 4 * words as i32);
        Source { address, bytes: self.bytes.saturating_sub(4 * words), align: self.align.min(4) }
    }

    fn widest_load(self, target: &Target) -> u32 {
        if target.machine.memory.unaligned { 4 } else { self.align.min(4) }
    }

    /// The call must not itself have stack arguments, as they would lie where the copy goes.
    pub fn needs_call(self, target: &Target) -> bool {
        self.bytes / self.widest_load(target) > MOST_PIECES && target.machine.abi.arguments.len() >= 3
    }

    /// Loads the bytes of `range`, and gives each piece's offset, size and value.
    fn load(self, builder: &mut Builder, target: &Target, range: Range<u32>) -> Vec<(u32, u32, Operand)> {
        let has_halves = target.supports(Op::Load16U.w32()) && target.supports(Op::Store16.w32());
        let (mut pieces, mut offset) = (Vec::new(), range.start);
        while offset < range.end {
            let (op, size) = match self.widest_load(target).min(range.end - offset) {
                4 => (Op::Load, 4),
                2 | 3 if has_halves => (Op::Load16U, 2),
                _ => (Op::Load8U, 1),
            };
            let access = Access::to(Object::Unknown, size.min(self.align));
            pieces.push((offset, size, builder.load(op.w32(), Type::I32, (self.address, offset), access)));
            offset += size;
        }
        pieces
    }

    /// The word with this index. It reads nothing past the end.
    pub fn word(self, builder: &mut Builder, target: &Target, index: u32) -> Operand {
        let pieces = self.load(builder, target, 4 * index..self.bytes.min(4 * index + 4));
        pieces.into_iter().fold(Operand::word(0), |word, (offset, _, piece)| {
            let shifted = builder.with_word(Op::Shl, piece, 8 * (offset % 4) as i32);
            builder.op(Op::Or, word, shifted)
        })
    }

    /// Stores it among the outgoing arguments, at a place that is aligned as it is.
    pub fn store(self, builder: &mut Builder, target: &Target, (base, start): (Operand, u32)) {
        for (offset, size, piece) in self.load(builder, target, 0..self.bytes) {
            let op = match size {
                1 => Op::Store8,
                2 => Op::Store16,
                _ => Op::Store,
            };
            builder.store(op.w32(), (base, start + offset), piece, Access::to(Object::Outgoing, size.min(self.align)));
        }
    }
}

//! Copies a struct that is passed itself. Block copies have been expanded already, so this writes their final form.

use crate::Target;
use crate::builder::Builder;
use mdl_core::Op;
use mdl_ir::{Access, Object, Operand, Type};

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

    /// The word with this index. It reads nothing past the end.
    pub fn word(self, builder: &mut Builder, target: &Target, index: u32) -> Operand {
        let (start, end) = (4 * index, self.bytes.min(4 * index + 4));
        let (mut word, mut offset) = (Operand::word(0), start);
        while offset < end {
            let (op, size) = match self.widest_load(target).min(end - offset) {
                4 => (Op::Load, 4),
                2 | 3 if target.supports(Op::Load16U.w32()) => (Op::Load16U, 2),
                _ => (Op::Load8U, 1),
            };
            let access = Access::to(Object::Unknown, size.min(self.align));
            let piece = builder.load(op.w32(), Type::I32, (self.address, offset), access);
            let shifted = builder.with_word(Op::Shl, piece, 8 * (offset - start) as i32);
            word = builder.op(Op::Or, word, shifted);
            offset += size;
        }
        word
    }

    /// Stores it among the outgoing arguments, in whole words.
    pub fn store(self, builder: &mut Builder, target: &Target, (base, offset): (Operand, u32)) {
        for index in 0..self.bytes.div_ceil(4) {
            let word = self.word(builder, target, index);
            builder.store(Op::Store.w32(), (base, offset + 4 * index), word, Access::to(Object::Outgoing, 4));
        }
    }
}

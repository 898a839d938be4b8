//! Copies a struct that is passed by value. The IR passes its address, with the role `ByValue`, and the convention
//! wants its bytes among the arguments.
//!
//! Block copies have been expanded already, so this writes their final form: loads and stores, or a call of `memcpy`.

use crate::Target;
use crate::builder::{IrBuilder, rewrite};
use crate::legalise::memory::MemoryPiece;
use crate::tuning::legalise::MOST_PIECES;
use mdl_core::Op;
use mdl_ir::{Access, Function, Kind, Manner, Object, Operand, Role, SlotData, Type, Value};
use std::ops::Range;

/// Bytes of a struct in the caller's memory.
#[derive(Clone, Copy)]
pub struct PassedStruct {
    pub address: Operand,
    pub bytes: u32,
    pub align: u32,
}

impl PassedStruct {
    /// What follows the first `words` words.
    pub fn after(self, builder: &mut IrBuilder, words: u32) -> PassedStruct {
        let address = builder.with_word(Op::Add, self.address, 4 * words as i32);
        PassedStruct { address, bytes: self.bytes.saturating_sub(4 * words), align: self.align.min(4) }
    }

    fn widest_load(self, target: &Target) -> u32 {
        if target.machine.memory.unaligned { 4 } else { self.align.min(4) }
    }

    fn is_large(self, target: &Target) -> bool {
        (self.bytes / self.widest_load(target)) as usize > MOST_PIECES
    }

    /// Whether `memcpy` is called to pass it. That call must not itself have stack arguments, as they would lie where
    /// the copy goes.
    pub fn needs_call(self, target: &Target) -> bool {
        self.is_large(target) && target.machine.abi.arguments.len() >= 3
    }

    /// Loads the bytes of `range`, and gives each piece with its value.
    fn load(self, builder: &mut IrBuilder, target: &Target, range: Range<u32>) -> Vec<(MemoryPiece, Operand)> {
        let has_halves = target.supports(Op::Load16U.w32()) && target.supports(Op::Store16.w32());
        let mut loaded = Vec::new();
        let mut offset = range.start;
        while offset < range.end {
            let bytes = match self.widest_load(target).min(range.end - offset) {
                4 => 4,
                2 | 3 if has_halves => 2,
                _ => 1,
            };
            let piece = MemoryPiece { offset, bytes };
            loaded.push((piece, piece.load(builder, self.address, Access::to(Object::Unknown, bytes.min(self.align)))));
            offset += bytes;
        }
        loaded
    }

    /// The word with this index. It reads nothing past the end.
    pub fn word(self, builder: &mut IrBuilder, target: &Target, index: u32) -> Operand {
        let mut word = Operand::word(0);
        for (piece, value) in self.load(builder, target, 4 * index..self.bytes.min(4 * index + 4)) {
            let bytes_below = target.byte_order().offset_of(4, piece.bytes, piece.offset % 4);
            let shifted = builder.with_word(Op::Shl, value, 8 * bytes_below as i32);
            word = builder.op(Op::Or, word, shifted);
        }
        word
    }

    /// Stores it in `object`, at a place that is aligned as it is.
    pub fn store(self, builder: &mut IrBuilder, target: &Target, (base, start): (Operand, u32), object: Object) {
        for (piece, value) in self.load(builder, target, 0..self.bytes) {
            let access = Access::to(object, piece.bytes.min(self.align));
            MemoryPiece { offset: start + piece.offset, ..piece }.store(builder, base, value, access);
        }
    }

    /// Copies it to a new local, whose address `copy` becomes. Any call that this makes still needs the convention.
    fn copy_to_local(self, builder: &mut IrBuilder, target: &Target, copy: Value) {
        let slot = builder.function.slots.push(SlotData { bytes: self.bytes, align: self.align });
        builder.push(Kind::SlotAddress(slot), &[], &[copy]);
        if self.is_large(target) {
            let args = [copy.into(), self.address, Operand::Const(self.bytes.into())];
            builder.call(target.routine("memcpy"), &args.map(|arg| (arg, Type::I32)), None);
        } else {
            self.store(builder, target, (copy.into(), 0), Object::Unknown);
        }
    }
}

/// A caller can align its stack arguments no better than the stack. So a parameter that needs more moves to a local.
pub fn realign_parameters(function: &mut Function, target: &Target) {
    let mut builder = IrBuilder::new(function, function.location);
    for position in 0..builder.function.signature.params.len() {
        if let Role::ByValue { bytes, align } = builder.function.signature.params[position].role
            && align > target.machine.abi.stack_alignment
        {
            let incoming = builder.value(Type::I32);
            let copy = std::mem::replace(&mut builder.function.blocks[Function::ENTRY].params[position], incoming);
            PassedStruct { address: incoming.into(), bytes, align }.copy_to_local(&mut builder, target, copy);
        }
    }
    builder.prepend_to(Function::ENTRY);
}

/// A tail call writes its arguments over this function's own, which may be the very structs that it passes. So each
/// goes to a local first.
pub fn stage_for_tail_calls(function: &mut Function, target: &Target) {
    rewrite(function, |builder, inst| {
        let Kind::Call(signature) = &inst.kind else { return false };
        if signature.manner != Manner::Tail {
            return false;
        }
        let mut call = inst.clone();
        for (arg, param) in call.args[1..].iter_mut().zip(&signature.params) {
            if let Role::ByValue { bytes, align } = param.role {
                let copy = builder.value(Type::I32);
                PassedStruct { address: *arg, bytes, align }.copy_to_local(builder, target, copy);
                *arg = copy.into();
            }
        }
        builder.insts.push(call);
        true
    });
}

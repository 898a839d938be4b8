//! Three passes that replace accesses to memory which the machine cannot make.
//!
//! - [`expand_blocks`] turns a copy or fill of a block into loads and stores if it is short, and else into a call.
//! - [`split_accesses`] halves an access that is misaligned, or of a size that the machine lacks.
//! - [`replace_missing_loads`] gets a signed narrow load from the unsigned one, or the other way round.

use super::word_accesses::has_narrow;
use crate::Target;
use crate::builder::{IrBuilder, rewrite};
use crate::tuning::legalise::{MOST_PIECES, MOST_PIECES_FOR_SIZE};
use mdl_core::{Op, Opcode, Width};
use mdl_ir::{Access, Function, Inst, Kind, Object, Operand, Type, narrate};
use mdl_select::Aim;

/// One load or store of a longer run of bytes.
#[derive(Clone, Copy)]
pub(crate) struct MemoryPiece {
    pub offset: u32,
    /// A power of two.
    pub bytes: u32,
}

impl MemoryPiece {
    pub fn load(self, builder: &mut IrBuilder, base: Operand, access: Access) -> Operand {
        let op = match self.bytes {
            1 => Op::Load8U,
            2 => Op::Load16U,
            8.. => {
                let opcode = Op::Load.at(Width::holding(8 * self.bytes));
                return builder.load(opcode, Type::of(opcode), (base, self.offset), access);
            }
            _ => Op::Load,
        };
        builder.load(op.w32(), Type::I32, (base, self.offset), access)
    }

    pub fn store(self, builder: &mut IrBuilder, base: Operand, value: Operand, access: Access) {
        let op = match self.bytes {
            1 => Op::Store8,
            2 => Op::Store16,
            8.. => {
                return builder.store(Op::Store.at(Width::holding(8 * self.bytes)), (base, self.offset), value, access);
            }
            _ => Op::Store,
        };
        builder.store(op.w32(), (base, self.offset), value, access);
    }
}

pub(crate) fn expand_blocks(function: &mut Function, target: &Target) -> bool {
    rewrite(function, |builder, inst| {
        let (align, routine) = match inst.kind {
            Kind::CopyMemory { align, may_overlap } => (align, if may_overlap { "memmove" } else { "memcpy" }),
            Kind::FillMemory { align } => (align, "memset"),
            _ => return false,
        };
        // For a fill, the source is the byte.
        let [destination, source, bytes] = [0, 1, 2].map(|index| inst.args[index]);
        let Some(pieces) = few_pieces(bytes, align, target) else {
            narrate!(Expand, "`{routine}` at line {} stays a call: its length is large or unknown", inst.location.line);
            builder.call(target.routine(routine), &[destination, source, bytes].map(|arg| (arg, Type::I32)), None);
            return true;
        };
        narrate!(Expand, "`{routine}` at line {} becomes {} stores", inst.location.line, pieces.len());
        let access = |piece: MemoryPiece| Access::to(Object::Unknown, piece.bytes.min(align));
        // All loads come before the first store, so the two blocks may overlap.
        let values: Vec<Operand> = match inst.kind {
            Kind::FillMemory { .. } => {
                let word = repeat_byte(builder, source);
                let pair = builder.apply(Op::Pair.w64(), &[word, word]);
                pieces.iter().map(|piece| if piece.bytes == 8 { pair } else { word }).collect()
            }
            _ => pieces.iter().map(|&piece| piece.load(builder, source, access(piece))).collect(),
        };
        for (piece, value) in pieces.into_iter().zip(values) {
            piece.store(builder, destination, value, access(piece));
        }
        true
    })
}

/// The accesses that cover `bytes`, if that is a constant and they are few.
fn few_pieces(bytes: Operand, align: u32, target: &Target) -> Option<Vec<MemoryPiece>> {
    let length = bytes.constant()? as u32;
    let moves_pairs = target.abilities.has_pairs() && [Op::Load, Op::Store].iter().all(|op| target.supports(op.w64()));
    let largest = if moves_pairs { 8 } else { 4 };
    let widest = if target.machine.memory.unaligned { largest } else { align.clamp(1, largest) };
    let most = if target.tuning.aim == Aim::Size { MOST_PIECES_FOR_SIZE } else { MOST_PIECES };
    let mut pieces = Vec::new();
    let mut offset = 0;
    while offset < length {
        if pieces.len() == most {
            return None;
        }
        let bytes = widest.min(1 << (length - offset).ilog2());
        pieces.push(MemoryPiece { offset, bytes });
        offset += bytes;
    }
    Some(pieces)
}

/// A word with the low byte of `value` in all four places.
fn repeat_byte(builder: &mut IrBuilder, value: Operand) -> Operand {
    let mut word = builder.with_word(Op::And, value, 0xff);
    for by in [8, 16] {
        let shifted = builder.with_word(Op::Shl, word, by);
        word = builder.op(Op::Or, word, shifted);
    }
    word
}

/// Halves each access until it is aligned and of a size that the machine has.
pub(crate) fn split_accesses(function: &mut Function, target: &Target) -> bool {
    let mut changed = false;
    while rewrite(function, |builder, inst| halve_if_illegal(builder, inst, target)) {
        changed = true;
    }
    changed
}

fn halve_if_illegal(builder: &mut IrBuilder, inst: &Inst, target: &Target) -> bool {
    let (Some(opcode), Some(&access)) = (inst.opcode(), inst.access.as_deref()) else { return false };
    let bytes = opcode.access_bytes().expect("a primitive that accesses memory is a load or a store");
    let is_aligned = access.align >= bytes || target.machine.memory.unaligned || bytes == 1;
    // `held-values` has made only such accesses as the machine has.
    let is_held = inst.uses().chain(inst.results.iter().copied()).any(|value| builder.types()[value].is_held());
    if is_held || is_aligned && has_size(builder, inst, opcode, access, target) {
        return false;
    }
    let half = bytes / 2;
    let order = target.byte_order();
    let pieces = [0, half].map(|below| MemoryPiece { offset: order.offset_of(bytes, half, below), bytes: half });
    let access = Access { align: access.align.min(half), ..access };
    let address = inst.args[0];
    if opcode.op.is_store() {
        let [low, high] = match opcode.width {
            Width::W32 => [inst.args[1], builder.with_word(Op::ShrU, inst.args[1], 8 * half as i32)],
            _ => builder.halves(inst.args[1]),
        };
        pieces[0].store(builder, address, low, access);
        pieces[1].store(builder, address, high, access);
        return true;
    }
    let [low, high] = pieces.map(|piece| piece.load(builder, address, access));
    if opcode.width == Width::W64 {
        builder.define_pair(inst.results[0], [low, high]);
        return true;
    }
    let shifted = builder.with_word(Op::Shl, high, 8 * half as i32);
    let whole = builder.op(Op::Or, low, shifted);
    let extension = if opcode.op == Op::Load16S { Op::Sext16 } else { Op::Copy };
    builder.push(Kind::Op(extension.w32()), &[whole], &inst.results);
    true
}

/// Whether the machine can move this access's value in one piece. A 64-bit constant is always stored as two words.
fn has_size(builder: &IrBuilder, inst: &Inst, opcode: Opcode, access: Access, target: &Target) -> bool {
    if opcode.access_bytes() == Some(8) {
        let moved = if opcode.op.is_load() { Some(inst.results[0]) } else { inst.args[1].value() };
        let Some(moved) = moved else { return false };
        return if target.abilities.has_pairs() {
            target.supports(opcode)
        } else {
            !target.splits(builder.types()[moved])
        };
    }
    let of_byte = match opcode.op {
        Op::Load16U | Op::Load16S => Op::Load8U,
        Op::Store16 => Op::Store8,
        _ => return true,
    };
    // Where a byte takes a whole word's access, so does an aligned half.
    has_narrow(opcode.op, target) || access.align >= 2 && !has_narrow(of_byte, target)
}

/// Uses the load of the other signedness where the machine has only that.
pub(crate) fn replace_missing_loads(function: &mut Function, target: &Target) -> bool {
    rewrite(function, |builder, inst| {
        let (Some(opcode), Some(&access)) = (inst.opcode(), inst.access.as_deref()) else { return false };
        if target.supports(opcode) {
            return false;
        }
        let (other_load, extension, mask) = match opcode.op {
            Op::Load8U => (Op::Load8S, Op::And, Some(0xff)),
            Op::Load16U => (Op::Load16S, Op::And, Some(0xffff)),
            Op::Load8S => (Op::Load8U, Op::Sext8, None),
            Op::Load16S => (Op::Load16U, Op::Sext16, None),
            _ => return false,
        };
        let loaded = builder.load(other_load.w32(), Type::I32, (inst.args[0], 0), access);
        match mask {
            Some(mask) => builder.push(Kind::Op(extension.w32()), &[loaded, Operand::word(mask)], &inst.results),
            None => builder.push(Kind::Op(extension.w32()), &[loaded], &inst.results),
        }
        true
    })
}

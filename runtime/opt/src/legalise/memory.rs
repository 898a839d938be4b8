//! Block copies and fills, and accesses that are misaligned or of a size that the machine lacks.

use crate::Target;
use crate::builder::{Builder, rewrite};
use mdl_core::{Op, Opcode, Width};
use mdl_ir::{Access, Function, Inst, Kind, Object, Operand, Type};
use mdl_select::Aim;

/// The most loads or stores that stand in for a call.
const MOST_PIECES: usize = 16;
const MOST_PIECES_FOR_SIZE: usize = 3;

fn load_and_store(bytes: u32) -> (Opcode, Opcode) {
    match bytes {
        1 => (Op::Load8U.w32(), Op::Store8.w32()),
        2 => (Op::Load16U.w32(), Op::Store16.w32()),
        _ => (Op::Load.w32(), Op::Store.w32()),
    }
}

/// The offset and size of each access that covers `bytes`, if they are few.
fn pieces(bytes: Operand, align: u32, target: &Target) -> Option<Vec<(u32, u32)>> {
    let bytes = bytes.constant()? as u32;
    let widest = if target.machine.memory.unaligned { 4 } else { align.clamp(1, 4) };
    let most = if target.tuning.aim == Aim::Size { MOST_PIECES_FOR_SIZE } else { MOST_PIECES };
    let (mut pieces, mut offset) = (Vec::new(), 0);
    while offset < bytes && pieces.len() <= most {
        let size = widest.min(1 << (bytes - offset).ilog2());
        pieces.push((offset, size));
        offset += size;
    }
    (pieces.len() <= most).then_some(pieces)
}

pub(crate) fn expand_blocks(function: &mut Function, target: &Target) -> bool {
    rewrite(function, |builder, inst| {
        let (align, routine) = match inst.kind {
            Kind::CopyMemory { align, may_overlap } => (align, if may_overlap { "memmove" } else { "memcpy" }),
            Kind::FillMemory { align } => (align, "memset"),
            _ => return false,
        };
        let [to, from, bytes] = [0, 1, 2].map(|index| inst.args[index]);
        let Some(pieces) = pieces(bytes, align, target) else {
            builder.call(target.routine(routine), &[to, from, bytes].map(|arg| (arg, Type::I32)), None);
            return true;
        };
        let access = |size: u32| Access::to(Object::Unknown, size.min(align));
        let values: Vec<Operand> = match inst.kind {
            Kind::FillMemory { .. } => {
                let byte = builder.with_word(Op::And, from, 0xff);
                let word = [8, 16].into_iter().fold(byte, |part, by| {
                    let shifted = builder.with_word(Op::Shl, part, by);
                    builder.op(Op::Or, part, shifted)
                });
                vec![word; pieces.len()]
            }
            _ => pieces
                .iter()
                .map(|&(offset, size)| builder.load(load_and_store(size).0, Type::I32, (from, offset), access(size)))
                .collect(),
        };
        for (&(offset, size), value) in pieces.iter().zip(values) {
            builder.store(load_and_store(size).1, (to, offset), value, access(size));
        }
        true
    })
}

/// Halves each access until it is aligned and of a size that the machine has.
pub(crate) fn split_accesses(function: &mut Function, target: &Target) -> bool {
    let mut changed = false;
    while rewrite(function, |builder, inst| halve(builder, inst, target).is_some()) {
        changed = true;
    }
    changed
}

fn halve(builder: &mut Builder, inst: &Inst, target: &Target) -> Option<()> {
    let (opcode, access) = (inst.opcode()?, **inst.access.as_ref()?);
    let bytes = opcode.access_bytes()?;
    let value = if opcode.op.is_load() { Some(inst.results[0]) } else { inst.args[1].value() };
    let is_missing = match opcode.op {
        _ if bytes == 8 && target.abilities.has_pairs() => {
            !target.supports(opcode) || inst.args[1..].iter().any(|arg| arg.value().is_none())
        }
        _ if bytes == 8 => value.is_none_or(|value| target.splits(builder.types()[value])),
        Op::Load16U | Op::Load16S => !target.supports(Op::Load16U.w32()) && !target.supports(Op::Load16S.w32()),
        Op::Store16 => !target.supports(opcode),
        _ => false,
    };
    if !is_missing && (access.align >= bytes || target.machine.memory.unaligned || bytes == 1) {
        return None;
    }
    let half = bytes / 2;
    let (load, store) = load_and_store(half);
    let access = Access { align: access.align.min(half), ..access };
    if opcode.op.is_store() {
        let halves = match opcode.width {
            Width::W64 => builder.halves(inst.args[1]),
            Width::W32 => [inst.args[1], builder.with_word(Op::ShrU, inst.args[1], 8 * half as i32)],
        };
        [0, half]
            .into_iter()
            .zip(halves)
            .for_each(|(offset, value)| builder.store(store, (inst.args[0], offset), value, access));
        return Some(());
    }
    let [low, high] = [0, half].map(|offset| builder.load(load, Type::I32, (inst.args[0], offset), access));
    if opcode.width == Width::W64 {
        builder.define_pair(inst.results[0], [low, high]);
        return Some(());
    }
    let shifted = builder.with_word(Op::Shl, high, 8 * half as i32);
    let whole = builder.op(Op::Or, low, shifted);
    let extension = if opcode.op == Op::Load16S { Op::Sext16 } else { Op::Copy };
    builder.push(Kind::Op(extension.w32()), &[whole], &inst.results);
    Some(())
}

/// Uses the load of the other signedness where the machine has only that.
pub(crate) fn replace_missing_loads(function: &mut Function, target: &Target) -> bool {
    rewrite(function, |builder, inst| {
        let (Some(opcode), Some(access)) = (inst.opcode(), &inst.access) else { return false };
        let (other, extension, mask) = match opcode.op {
            _ if target.supports(opcode) => return false,
            Op::Load8U => (Op::Load8S, Op::And, Some(0xff)),
            Op::Load16U => (Op::Load16S, Op::And, Some(0xffff)),
            Op::Load8S => (Op::Load8U, Op::Sext8, None),
            Op::Load16S => (Op::Load16U, Op::Sext16, None),
            _ => return false,
        };
        let loaded = builder.load(other.w32(), Type::I32, (inst.args[0], 0), **access);
        let args: Vec<Operand> = [loaded].into_iter().chain(mask.map(Operand::word)).collect();
        builder.push(Kind::Op(extension.w32()), &args, &inst.results);
        true
    })
}

//! Notes on each access what lets a scheduler move it: how its address steps, and whether it can fault.

use crate::Target;
use index_vec::{IndexVec, index_vec};
use mdl_core::{Op, Width};
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::reverse_post_order;
use mdl_ir::{Block, BlockData, Definition, Function, Inst, Kind, Operand, Table, Value};
use rustc_hash::FxHashMap;

/// An address in an object: the bytes from the highest that it can be to the object's end, and its alignment.
#[derive(Clone, Copy)]
struct Room {
    before: i64,
    after: i64,
    /// The bits that may be set in it.
    low_bits: u32,
}

pub(crate) fn annotate(function: &mut Function, target: &Target) -> bool {
    let order = reverse_post_order(function);
    let known = KnownBits::of(function, &order);
    let mut rooms: IndexVec<Value, Option<Room>> = index_vec![None; function.values.len()];
    for block in order {
        let strides = strides(block, &function.blocks[block]);
        for index in 0..function.blocks[block].insts.len() {
            let inst = &function.blocks[block].insts[index];
            let room = |operand: Operand| match operand {
                Operand::Value(value) => rooms[value],
                _ => object_room(operand, function, target),
            };
            if let Some((opcode, at)) = inst.addressing() {
                let (address, bytes) = (inst.args[at], opcode.access_bytes().unwrap_or(1));
                let is_inside = room(address).is_some_and(|room| {
                    let is_aligned = target.machine.memory.unaligned || room.low_bits & (bytes - 1) == 0;
                    room.before >= 0 && room.after >= bytes.into() && is_aligned
                });
                if let Some(access) = &mut function.blocks[block].insts[index].access {
                    access.cannot_fault = is_inside && opcode.op.is_load();
                    access.stride = strides.as_ref().and_then(|strides| stride_of(strides, address));
                }
            } else if inst.opcode() == Some(Op::Add.w32()) {
                let moved = |base: usize| Some(room(inst.args[base])?.moved(inst.args[1 - base], &known));
                rooms[inst.results[0]] = moved(0).or_else(|| moved(1));
            }
        }
    }
    true
}

impl Room {
    fn moved(self, by: Operand, known: &KnownBits) -> Room {
        let possible = known.get(by, Width::W32).possible;
        let (least, most) = by.constant().map_or((0, possible as i64), |by| (by as i32 as i64, by as i32 as i64));
        Room { before: self.before + least, after: self.after - most, low_bits: self.low_bits | possible as u32 }
    }
}

fn object_room(address: Operand, function: &Function, target: &Target) -> Option<Room> {
    let (bytes, align, offset) = match address {
        Operand::Register(base) => {
            (function.frame.filter(|frame| frame.base == base)?.near, target.machine.abi.stack_alignment, 0)
        }
        Operand::Address(address) => match address.target {
            mdl_ir::Target::Table(id) => {
                matches!(function.tables[id], Table::Constant(_)).then_some((8, 8, address.offset))?
            }
            // A weak or common definition may give way to a smaller one.
            mdl_ir::Target::Symbol(id) => match &target.module.symbols[id] {
                symbol if symbol.linkage.is_replaceable() => return None,
                mdl_ir::Symbol { definition: Definition::Data(data), .. } => (data.size, data.align, address.offset),
                _ => return None,
            },
        },
        Operand::Value(_) | Operand::Const(_) => return None,
    };
    let low_bits = align.max(1).wrapping_neg() | offset as u32;
    Some(Room { before: offset.into(), after: i64::from(bytes) - i64::from(offset), low_bits })
}

/// For each value of a loop, how far it moves in one iteration, if that is a constant.
pub(crate) type Strides = FxHashMap<Value, Option<i32>>;

pub(crate) fn stride_of(strides: &Strides, operand: Operand) -> Option<i32> {
    operand.value().and_then(|value| strides.get(&value)).copied().unwrap_or(Some(0))
}

/// `None` unless the block is a whole loop.
pub(crate) fn strides(id: Block, block: &BlockData) -> Option<Strides> {
    let mut back_edges = block.edges.iter().filter(|edge| edge.to == id);
    let back_edge = back_edges.next().filter(|_| back_edges.next().is_none())?;
    let increment = |inst: &Inst| {
        (inst.opcode()? == Op::Add.w32()).then_some((inst.results[0].into(), (inst.args[0], inst.args[1].constant()?)))
    };
    let increments: FxHashMap<Operand, (Operand, u64)> =
        block.insts.iter().filter(|inst| inst.is(Op::Add)).filter_map(increment).collect();
    let step =
        |param: Value, next: &Operand| increments.get(next).filter(|sum| sum.0 == param.into()).map(|sum| sum.1 as i32);
    let mut strides: Strides =
        block.params.iter().zip(&back_edge.args).map(|(&param, next)| (param, step(param, next))).collect();
    for inst in &block.insts {
        let of = |index: usize| stride_of(&strides, inst.args[index]);
        let stride = match inst.kind {
            _ if inst.is_pure() && (0..inst.args.len()).all(|index| of(index) == Some(0)) => Some(0),
            Kind::Op(opcode) if opcode.width == Width::W32 => match (opcode.op, inst.args.get(1)) {
                (Op::Add, _) => of(0).zip(of(1)).map(|(a, b)| a.wrapping_add(b)),
                (Op::Sub, _) => of(0).zip(of(1)).map(|(a, b)| a.wrapping_sub(b)),
                (Op::Shl, Some(&Operand::Const(by))) => of(0).map(|stride| stride.wrapping_shl(by as u32)),
                (Op::Mul, Some(&Operand::Const(times))) => of(0).map(|stride| stride.wrapping_mul(times as i32)),
                _ => None,
            },
            _ => None,
        };
        strides.extend(inst.results.iter().map(|&result| (result, stride)));
    }
    Some(strides)
}

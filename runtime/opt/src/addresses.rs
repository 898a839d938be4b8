//! Notes on each access what lets a scheduler move it: how its address steps, and whether it can fault.
//!
//! A load that cannot fault may be moved above a branch. That is proved by following its address back, through
//! additions, to an object of known size, and bounding each addend by its known bits. For example,
//! `table + (x & 0xfc)` stays inside a table of 256 bytes.
//!
//! The stride of an access in a loop of one block lets the pipeliner tell in which later iteration two accesses meet.

use crate::Target;
use crate::loops::strides::LoopStrides;
use index_vec::{IndexVec, index_vec};
use mdl_core::{Op, Width};
use mdl_ir::bits::KnownBits;
use mdl_ir::flow::reverse_post_order;
use mdl_ir::{Definition, Function, Operand, Table, Value};

/// What is known of an address that was derived from an object's.
#[derive(Clone, Copy)]
struct ObjectRoom {
    /// At least this many of the object's bytes lie below the address. It is negative if the address may be outside.
    before: i64,
    /// At least this many lie at or above it.
    after: i64,
    /// The bits that may be set in the address, which show its alignment.
    possible_bits: u32,
}

pub(crate) fn annotate(function: &mut Function, target: &Target) -> bool {
    let order = reverse_post_order(function);
    let known = KnownBits::of(function, &order);
    let mut rooms: IndexVec<Value, Option<ObjectRoom>> = index_vec![None; function.values.len()];
    for block in order {
        let strides = LoopStrides::of(block, &function.blocks[block]);
        for index in 0..function.blocks[block].insts.len() {
            let inst = &function.blocks[block].insts[index];
            let room_of = |operand: Operand| match operand {
                Operand::Value(value) => rooms[value],
                _ => ObjectRoom::of_constant(operand, function, target),
            };
            if let Some((opcode, address_at)) = inst.addressing() {
                let address = inst.args[address_at];
                let bytes = opcode.access_bytes().expect("a load or store has a size");
                let is_inside = room_of(address).is_some_and(|room| room.admits(bytes, target));
                if let Some(access) = &mut function.blocks[block].insts[index].access {
                    access.cannot_fault = is_inside && opcode.op.is_load();
                    access.stride = strides.as_ref().and_then(|strides| strides.get(address));
                }
            } else if inst.opcode() == Some(Op::Add.w32()) {
                let sum = |base: Operand, addend: Operand| Some(room_of(base)?.plus(addend, &known));
                rooms[inst.results[0]] = sum(inst.args[0], inst.args[1]).or_else(|| sum(inst.args[1], inst.args[0]));
            }
        }
    }
    true
}

impl ObjectRoom {
    fn at(offset: i32, bytes: u32, align: u32) -> ObjectRoom {
        let possible_bits = align.max(1).wrapping_neg() | offset as u32;
        ObjectRoom { before: offset.into(), after: i64::from(bytes) - i64::from(offset), possible_bits }
    }

    /// The room round the frame's base, a table or a symbol.
    fn of_constant(address: Operand, function: &Function, target: &Target) -> Option<ObjectRoom> {
        match address {
            Operand::Register(base) => {
                let frame = function.frame.filter(|frame| frame.base == base)?;
                Some(ObjectRoom::at(0, frame.near, target.machine.abi.stack_alignment))
            }
            Operand::Address(address) => match address.target {
                mdl_ir::Target::Table(id) => match function.tables[id] {
                    Table::Constant(_) => Some(ObjectRoom::at(address.offset, 8, 8)),
                    Table::Blocks(_) => None,
                },
                mdl_ir::Target::Return => None,
                mdl_ir::Target::Symbol(id) => {
                    let symbol = &target.module.symbols[id];
                    let Definition::Data(data) = &symbol.definition else { return None };
                    // A weak or common definition may give way to a smaller one.
                    if symbol.linkage.is_replaceable() {
                        return None;
                    }
                    Some(ObjectRoom::at(address.offset, data.size, data.align))
                }
            },
            Operand::Value(_) | Operand::Const(_) => None,
        }
    }

    fn plus(self, addend: Operand, known: &KnownBits) -> ObjectRoom {
        let possible = known.get(addend, Width::W32).possible;
        let constant = addend.constant().map(|bits| i64::from(bits as i32));
        let least = constant.unwrap_or(0);
        let most = constant.unwrap_or(possible as i64);
        let possible_bits = self.possible_bits | possible as u32;
        ObjectRoom { before: self.before + least, after: self.after - most, possible_bits }
    }

    /// Whether an access of this size stays inside the object, and is aligned as the machine needs.
    fn admits(self, bytes: u32, target: &Target) -> bool {
        let is_aligned = target.machine.memory.unaligned || self.possible_bits & (bytes - 1) == 0;
        self.before >= 0 && self.after >= bytes.into() && is_aligned
    }
}

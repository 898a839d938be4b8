//! Makes the accesses of 8 and 16 bits that a machine lacks from accesses to the aligned word round them.
//!
//! ```text
//! x = load8u p      =>     x = load(p & -4) >>> s & 0xff                    s = 8 * (p & 3), if little-endian
//! store8 p, x       =>     store(p & -4, load(p & -4) & ~(0xff << s) | (x & 0xff) << s)
//! ```
//!
//! Such a store writes its neighbours back, and those may belong to any object of any type. So both its accesses drop
//! all alias facts, and keep their order with every access that may be to the same word. A load keeps its facts, since
//! it discards the neighbours, unless a store to those could still be under way.
//!
//! This runs after the calling convention, which is the last to write narrow accesses. `split-accesses` has left only
//! halves that are aligned, and so lie in one word.

use crate::Target;
use crate::builder::{IrBuilder, rewrite};
use crate::definitions::ValueDefinitions;
use mdl_core::Op;
use mdl_ir::{Access, Address, Definition, Function, Inst, Kind, Object, Operand, Type, narrate};

const WORD_BYTES: u32 = 4;

/// Where some bytes lie in their word.
struct Field {
    word_address: Operand,
    /// How many bits of the word are below them.
    shift: Operand,
    /// As many ones as they have bits.
    mask: i32,
}

/// Whether the machine has a form for a narrow access, of either signedness.
pub(crate) fn has_narrow(access: Op, target: &Target) -> bool {
    let has = |op: Op| target.supports(op.w32());
    match access {
        Op::Load8U | Op::Load8S => has(Op::Load8U) || has(Op::Load8S),
        Op::Load16U | Op::Load16S => has(Op::Load16U) || has(Op::Load16S),
        _ => has(access),
    }
}

pub(crate) fn widen(function: &mut Function, target: &Target) -> bool {
    // A machine that has both gets any missing half from two bytes.
    if has_narrow(Op::Load8U, target) && has_narrow(Op::Store8, target) {
        return false;
    }
    let definitions = ValueDefinitions::of(function);
    rewrite(function, |builder, inst| {
        let (Some(opcode), Some(&access)) = (inst.opcode(), inst.access.as_deref()) else { return false };
        let bytes = opcode.access_bytes().expect("a primitive that accesses memory is a load or a store");
        if bytes >= WORD_BYTES || has_narrow(opcode.op, target) {
            return false;
        }
        narrate!(Legalise, "`{}` at line {} accesses a whole word", opcode.op.name(), inst.location.line);
        let position = if access.align >= WORD_BYTES { Some(0) } else { position(inst.args[0], &definitions, target) };
        let field = Field::at(builder, inst.args[0], position, bytes, target);
        if opcode.op.is_store() {
            field.store(builder, inst.args[1], without_facts(access));
        } else {
            field.load(builder, inst, opcode.op, of_word_round(access, target));
        }
        true
    })
}

/// The facts of a load of an aligned word, of which the program wants only what `load` reads. It may pass a store to
/// the other bytes, but must not meet one that has not landed.
pub(super) fn of_word_round(load: Access, target: &Target) -> Access {
    if target.has_slow_stores { without_facts(load) } else { Access { align: WORD_BYTES, ..load } }
}

/// Outgoing arguments share no word with anything else, and only their own accesses are kept in order with them.
fn without_facts(access: Access) -> Access {
    let object = if access.object == Object::Outgoing { Object::Outgoing } else { Object::Unknown };
    Access { volatile: access.volatile, ..Access::to(object, WORD_BYTES) }
}

/// The address's offset in its word, if that is known.
fn position(address: Operand, definitions: &ValueDefinitions, target: &Target) -> Option<u32> {
    let offset = match (address, definitions.binary(address)) {
        (Operand::Const(number), _) => number as u32,
        // Only the frame's base is named as a register.
        (Operand::Register(_), _) => 0,
        (_, Some((Op::Add, Operand::Register(_), Operand::Const(offset)))) => offset as u32,
        (Operand::Address(Address { target: mdl_ir::Target::Symbol(id), offset, part: None }), _) => {
            let symbol = &target.module.symbols[id];
            let is_aligned = matches!(&symbol.definition, Definition::Data(data) if data.align >= WORD_BYTES);
            (is_aligned && !symbol.linkage.is_replaceable()).then_some(offset as u32)?
        }
        _ => return None,
    };
    Some(offset % WORD_BYTES)
}

impl Field {
    fn at(builder: &mut IrBuilder, address: Operand, position: Option<u32>, bytes: u32, target: &Target) -> Field {
        let order = target.byte_order();
        let mask = (1 << (8 * bytes)) - 1;
        if let Some(position) = position {
            let word_address = builder.offset(address, position.wrapping_neg());
            let shift = Operand::Const((8 * order.offset_of(WORD_BYTES, bytes, position)).into());
            return Field { word_address, shift, mask };
        }
        let word_address = builder.with_word(Op::And, address, -4);
        let position = builder.with_word(Op::And, address, 3);
        // For an aligned field, this is `offset_of` too.
        let bytes_below = builder.with_word(Op::Xor, position, order.offset_of(WORD_BYTES, bytes, 0) as i32);
        Field { word_address, shift: builder.with_word(Op::Shl, bytes_below, 3), mask }
    }

    fn load(&self, builder: &mut IrBuilder, inst: &Inst, load: Op, access: Access) {
        let word = builder.load(Op::Load.w32(), Type::I32, (self.word_address, 0), access);
        let lowered = builder.op(Op::ShrU, word, self.shift);
        match load {
            Op::Load8S => builder.push(Kind::Op(Op::Sext8.w32()), &[lowered], &inst.results),
            Op::Load16S => builder.push(Kind::Op(Op::Sext16.w32()), &[lowered], &inst.results),
            _ => builder.push(Kind::Op(Op::And.w32()), &[lowered, Operand::word(self.mask)], &inst.results),
        }
    }

    fn store(&self, builder: &mut IrBuilder, value: Operand, access: Access) {
        let own_bits = builder.op(Op::Shl, Operand::word(self.mask), self.shift);
        let other_bits = builder.with_word(Op::Xor, own_bits, -1);
        let masked = builder.with_word(Op::And, value, self.mask);
        let placed = builder.op(Op::Shl, masked, self.shift);
        let old = builder.load(Op::Load.w32(), Type::I32, (self.word_address, 0), access);
        let neighbours = builder.op(Op::And, old, other_bits);
        let new = builder.op(Op::Or, neighbours, placed);
        builder.store(Op::Store.w32(), (self.word_address, 0), new, access);
    }
}

//! Loads and stores both registers of a pair at once, for the saves of a prologue and for spills.

use super::writer::RunWriter;
use crate::forms::blank_fields;
use crate::registers::{PlaceMove, ValuePlace};
use mdl_code::dependences::Memory;
use mdl_core::{Description, Op, Register};
use mdl_ir::schedule::{Field, Operation, Origin};
use mdl_ir::{Access, Location, Object};
use mdl_select::{Glue, GlueField};

pub(super) const WORD_BYTES: u32 = 4;
pub(super) const PAIR_BYTES: u32 = 8;

/// A spill or a reload of one register.
#[derive(Clone, Copy)]
struct SlotMove {
    op: Op,
    register: Register,
    offset: u32,
}

impl SlotMove {
    fn of(next: &PlaceMove) -> Option<SlotMove> {
        match (next.from, next.to) {
            (ValuePlace::Register(register), ValuePlace::Slot(offset)) => {
                Some(SlotMove { op: Op::Store, register, offset })
            }
            (ValuePlace::Slot(offset), ValuePlace::Register(register)) => {
                Some(SlotMove { op: Op::Load, register, offset })
            }
            _ => None,
        }
    }
}

impl RunWriter<'_, '_> {
    /// Writes both moves as one access, if they spill or reload the halves of a pair at neighbouring slots.
    pub(super) fn try_move_pair(&mut self, first: &PlaceMove, second: &PlaceMove) -> bool {
        let (Some(a), Some(b)) = (SlotMove::of(first), SlotMove::of(second)) else { return false };
        let [lower, upper] = if a.offset < b.offset { [a, b] } else { [b, a] };
        let mut halves = [lower.register, upper.register];
        self.machine.layout.byte_order.arrange(&mut halves);
        let abi = &self.machine.abi;
        let are_neighbours = lower.op == upper.op && lower.offset + WORD_BYTES == upper.offset;
        let is_aligned = lower.offset.is_multiple_of(PAIR_BYTES) && abi.stack_alignment >= PAIR_BYTES;
        if !are_neighbours || !is_aligned || !self.machine.pairs.iter().any(|pair| pair.halves == halves) {
            return false;
        }
        let Some(access) = pair_access(lower.op, halves, self.frame.base, lower.offset, self.glue, self.machine) else {
            return false;
        };
        self.access_pair(&Operation { origin: Origin::Spill, ..access }, lower.offset);
        true
    }

    pub(super) fn access_pair(&mut self, access: &Operation, offset: u32) {
        let mut operation = Operation { location: self.location, ..access.clone() };
        self.fit_to_clusters(&mut operation);
        self.push(operation, Memory::Access(Access::to(Object::Spill(offset), PAIR_BYTES)));
    }
}

/// The one operation that loads or stores these two registers at an offset from `base`, if there is one.
pub(super) fn pair_access(
    op: Op,
    halves: [Register; 2],
    base: Register,
    offset: u32,
    glue: &mut Glue,
    machine: &Description,
) -> Option<Operation> {
    let access = glue.pair_access(op, base, offset as i32)?;
    let form = &machine.forms[access.form];
    let mut fields = blank_fields(form);
    for (&input, &operand) in access.inputs.iter().zip(&form.inputs) {
        fields[usize::from(operand)] = match input {
            GlueField::Register(register) => Field::Register(register),
            GlueField::Word(word) => Field::Word(word),
            GlueField::Address(address) => Field::Address(address),
            GlueField::Source | GlueField::Result(_) => continue,
        };
    }
    for (operand, register) in form.pairs[0].into_iter().zip(halves) {
        if !machine.classes[form.class_of(operand)?].registers.contains(register) {
            return None;
        }
        fields[usize::from(operand)] = Field::Register(register);
    }
    Some(Operation { form: access.form, fields, origin: Origin::Glue, location: Location::default() })
}

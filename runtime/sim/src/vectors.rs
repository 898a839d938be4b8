//! Operations on vector registers.
//!
//! The lowest piece of a vector lies in its slot, as any value does. The other pieces lie in a table beside the slots, so
//! translation need not know of them. One handler serves all such operations: it evaluates their
//! [pieces](mdl_core::pieces).

use crate::cpu::Cause;
use crate::probe::OperandValues;
use crate::slots::Slot;
use crate::{Cpu, MicroOp, Outputs, Rest, Slots, Stop, Stopped, note_access};
use mdl_core::pieces::{MAX_PIECES, OperandPiece};
use mdl_core::{Action, Description, Effect};

/// For each slot, all pieces but the lowest. It is empty on a machine without vectors.
pub(crate) struct UpperPieces(Vec<u64>);

impl UpperPieces {
    const IN_SLOT: usize = MAX_PIECES - 1;

    pub fn new(machine: &Description) -> UpperPieces {
        let slots = if machine.has_vectors() { size_of::<Slots>() / size_of::<u64>() } else { 0 };
        UpperPieces(vec![0; slots * UpperPieces::IN_SLOT])
    }

    pub fn get(&self, slots: &Slots, slot: Slot, piece: usize) -> u64 {
        if piece == 0 { slots[slot.index()] } else { self.0[slot.index() * UpperPieces::IN_SLOT + piece - 1] }
    }

    fn set(&mut self, slots: &mut Slots, slot: Slot, piece: usize, value: u64) {
        *if piece == 0 {
            &mut slots[slot.index()]
        } else {
            &mut self.0[slot.index() * UpperPieces::IN_SLOT + piece - 1]
        } = value;
    }
}

/// As [`crate::builtins::copy`], for a value that may be a vector.
pub(crate) fn copy(ops: &[MicroOp], outputs: Outputs, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
    let (op, rest) = Rest::split(ops)?;
    let [from, to] = [op.source(0), op.destination(0)].map(|slot| slot.index() * UpperPieces::IN_SLOT);
    cpu.upper_pieces().0.copy_within(from..from + UpperPieces::IN_SLOT, to);
    outputs.write(slots, 0, op.read64(slots, 0));
    rest.dispatch(slots, cpu)
}

/// The handler of each form that has a vector.
pub fn execute_in_pieces(ops: &[MicroOp], _: Outputs, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
    let (op, rest) = Rest::split(ops)?;
    let machine = cpu.cache.machine;
    let values = OperandValues::before(op, slots, cpu);
    let happens =
        |effect: &&Effect, cpu: &mut Cpu| effect.guard.as_ref().is_none_or(|guard| values.evaluate(guard, cpu) != 0);
    note_access(slots, 0, 0);
    for effect in &values.form.effects {
        if let Some((address, bytes)) = values.access_of(effect, cpu).filter(|_| happens(&effect, cpu)) {
            note_access(slots, address.into(), bytes.into());
            check_access(&values, op, effect, (address, bytes), cpu)?;
        }
    }
    // All pieces are computed before any is stored, since an operation may load what it stores.
    let mut results = values.operands;
    let mut stores = smallvec::SmallVec::<[(u32, u32, u64); MAX_PIECES]>::new();
    for effect in &values.form.vector_pieces {
        match &effect.action {
            _ if !happens(&effect, cpu) => {}
            Action::Write { operand, value } => results[usize::from(*operand)] = values.evaluate(value, cpu),
            Action::Store { opcode, address, value } => {
                let bytes = opcode.access_bytes().expect("a store has a size");
                stores.push((values.evaluate(address, cpu) as u32, bytes, values.evaluate(value, cpu)));
            }
            Action::Jump { .. } => unreachable!("an operation that jumps has no vector"),
        }
    }
    for (address, bytes, value) in stores {
        let stored = crate::Stored { address, bytes: bytes as u8, value: value & u64::MAX >> (64 - 8 * bytes) };
        cpu.store_slowly(op, stored).map_err(|cause| cpu.fail(op, cause, address, stored.bytes))?;
    }
    for &output in &values.form.outputs {
        let class = values.form.class_of(output).expect("only registers are written");
        for own in OperandPiece::each(output, machine.classes[class].width) {
            let value = results[own.number()] | machine.filling(class);
            cpu.upper_pieces().set(slots, op.destination(output.into()), own.piece, value);
        }
    }
    rest.dispatch(slots, cpu)
}

/// The pieces of an access know neither the alignment of the whole, nor whether a load faults.
fn check_access(
    values: &OperandValues,
    op: &MicroOp,
    effect: &Effect,
    (address, bytes): (u32, u32),
    cpu: &mut Cpu,
) -> Result<(), Stop> {
    let is_store = matches!(effect.action, Action::Store { .. });
    let cause = if !cpu.cache.machine.memory.unaligned && !address.is_multiple_of(bytes) {
        if is_store { Cause::MisalignedStore } else { Cause::MisalignedLoad }
    } else if cpu.is_memory(address, bytes) {
        return Ok(());
    } else if is_store {
        Cause::Store
    } else {
        Cause::Load
    };
    debug_assert!(!values.form.dismissible, "an operation with a vector is never dismissible");
    Err(cpu.fail(op, cause, address, bytes as u8))
}

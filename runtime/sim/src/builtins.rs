//! The handlers of the micro-ops that translation adds to the machine's own.

use crate::cpu::Cause;
use crate::slots::Slot;
use crate::{Cpu, MicroOp, Outputs, Rest, Slots, Stopped};

/// On a machine where some store takes more than a cycle, each form that may access memory must call this: with no
/// bytes if its guard is false. Other machines need not.
#[inline(always)]
pub fn note_access(slots: &mut Slots, address: u64, bytes: u64) {
    slots[Slot::LAST_ACCESS.index()] = bytes << 32 | address;
}

/// Whether `bytes` at `address` overlap an access as [`note_access`] records it.
pub(crate) fn overlaps(access: u64, address: u64, bytes: u64) -> bool {
    let (start, size) = (access & 0xffff_ffff, access >> 32);
    start.max(address) < (start + size).min(address + bytes)
}

/// Copies the slot that operand 0 reads to the one that it writes.
pub(crate) fn copy(ops: &[MicroOp], outputs: Outputs, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
    let (op, rest) = Rest::split(ops)?;
    outputs.write(slots, 0, op.read64(slots, 0));
    rest.dispatch(slots, cpu)
}

/// Moves the outcome of the jump before it to its output, so that another jump can run.
pub(crate) fn hold_jump(ops: &[MicroOp], outputs: Outputs, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
    let (_, rest) = Rest::split(ops)?;
    outputs.write(slots, 0, cpu.target.take().map_or(u64::MAX, u64::from));
    rest.dispatch(slots, cpu)
}

/// Takes the exit after it as the jump would whose outcome operand 0 holds.
pub(crate) fn resume_jump(ops: &[MicroOp], _: Outputs, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
    let (op, rest) = Rest::split(ops)?;
    rest.jump::<true>(Some(op.read64(slots, 0)).filter(|&target| target != u64::MAX), slots, cpu)
}

/// Writes the last access to operand 0.
pub(crate) fn record_access(ops: &[MicroOp], outputs: Outputs, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
    let (_, rest) = Rest::split(ops)?;
    outputs.write(slots, 0, slots[Slot::LAST_ACCESS.index()]);
    rest.dispatch(slots, cpu)
}

/// Stops if the last access overlaps the one recorded in operand 0.
pub(crate) fn check_access(ops: &[MicroOp], _: Outputs, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
    let (op, rest) = Rest::split(ops)?;
    let access = slots[Slot::LAST_ACCESS.index()];
    let (address, bytes) = (access as u32, (access >> 32) as u8);
    if overlaps(op.read64(slots, 0), address.into(), bytes.into()) {
        return Err(cpu.fail(op, Cause::UnfinishedStore, address, bytes));
    }
    rest.dispatch(slots, cpu)
}

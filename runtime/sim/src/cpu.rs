//! What handlers work on: micro-ops, and the values and memory that they read and write.

use crate::slots::Slot;
use mdl_core::{Description, FormId, MAX_OPERANDS, Register};

/// An operation whose timing is settled: it reads and writes its slots at once.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct MicroOp {
    code: u32,
    /// For each operand its word, or else the slot to read and, in the upper half, the slot to write.
    operands: [u32; MAX_OPERANDS],
    next: u32,
}

impl MicroOp {
    /// Copies the slot that operand 0 reads to the one that it writes.
    pub(crate) const COPY: u32 = u32::MAX;
    /// Writes the last access to operand 0.
    pub(crate) const RECORD_ACCESS: u32 = u32::MAX - 1;
    /// Stops if the last access overlaps the one recorded in operand 0.
    pub(crate) const CHECK_ACCESS: u32 = u32::MAX - 2;

    pub(crate) fn builtin(code: u32) -> MicroOp {
        MicroOp { code, operands: [0; MAX_OPERANDS], next: 0 }
    }

    pub(crate) fn new(form: FormId, next: u32) -> MicroOp {
        MicroOp { code: form.raw().into(), operands: [0; MAX_OPERANDS], next }
    }

    /// The number of its form, or a larger one for [`Cpu::builtin`].
    #[inline(always)]
    pub fn code(&self) -> u32 {
        self.code
    }

    /// An immediate or a label.
    #[inline(always)]
    pub fn word(&self, operand: usize) -> u64 {
        self.operands[operand] as u64
    }

    /// The value of `Expr::Next`.
    #[inline(always)]
    pub fn next_address(&self) -> u64 {
        self.next as u64
    }

    #[inline(always)]
    pub(crate) fn source(&self, operand: usize) -> Slot {
        Slot(self.operands[operand] as u16)
    }

    #[inline(always)]
    pub(crate) fn destination(&self, operand: usize) -> Slot {
        Slot((self.operands[operand] >> 16) as u16)
    }

    pub(crate) fn set_word(&mut self, operand: usize, word: u32) {
        self.operands[operand] = word;
    }

    pub(crate) fn set_source(&mut self, operand: usize, slot: Slot) {
        self.operands[operand] = self.operands[operand] & !0xffff | u32::from(slot.0);
    }

    pub(crate) fn set_destination(&mut self, operand: usize, slot: Slot) {
        self.operands[operand] = self.operands[operand] & 0xffff | u32::from(slot.0) << 16;
    }
}

/// Ends a block early. The reason stays in the [`Cpu`], so that handlers pass only a flag.
#[derive(Clone, Copy, Debug)]
pub struct Stop(());

/// A memory access that could not be made.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Failure {
    /// Only to be compared.
    pub(crate) op: *const MicroOp,
    pub(crate) cause: Cause,
    pub(crate) address: u32,
    pub(crate) bytes: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Load,
    Store,
    /// An earlier store has yet to write these bytes.
    UnfinishedStore,
}

/// Whether `bytes` at `address` overlap an access as [`Cpu::note_access`] records it.
#[inline(always)]
pub(crate) fn overlaps(access: u64, address: u64, bytes: u64) -> bool {
    let (start, size) = (access & 0xffff_ffff, access >> 32);
    start.max(address) < (start + size).min(address + bytes)
}

/// As many as a `u16` can index, so that no access needs a bounds check.
type Slots = [u64; 1 << 16];

/// All that a running program changes.
pub(crate) struct Core {
    slots: Box<Slots>,
    memory: Vec<u8>,
    base: u32,
    unaligned: bool,
    /// The cycles left until the limit.
    pub(crate) fuel: u64,
    pub(crate) operations: u64,
}

impl Core {
    pub(crate) fn new(machine: &Description, cycle_limit: u64, annex_bytes: usize) -> Core {
        // Zeroed vectors come from `calloc`, so pages that the program never touches cost nothing.
        let slots = vec![0; 1 << 16].into_boxed_slice().try_into().expect("the length is that of `Slots`");
        let map = &machine.memory;
        let memory = vec![0; map.bytes as usize + annex_bytes];
        let mut core =
            Core { slots, memory, base: map.base, unaligned: map.unaligned, fuel: cycle_limit, operations: 0 };
        for (register, info) in machine.registers.iter_enumerated() {
            core.set(register, info.constant.unwrap_or(0));
        }
        core
    }

    pub(crate) fn get(&self, slot: Slot) -> u64 {
        self.slots[slot.index()]
    }

    pub(crate) fn set(&mut self, register: Register, value: u64) {
        self.slots[Slot::of(register).index()] = value;
    }

    pub(crate) fn last_bytes(&self, size: usize) -> &[u8] {
        &self.memory[self.memory.len() - size..]
    }

    pub(crate) fn bytes(&mut self, address: u32, size: usize) -> Option<&mut [u8]> {
        self.memory.get_mut(address.checked_sub(self.base)? as usize..)?.get_mut(..size)
    }

    #[inline(always)]
    pub(crate) fn cpu(&mut self) -> Cpu<'_> {
        let alignment_mask = if self.unaligned { 0 } else { u32::MAX };
        let (slots, memory) = (&mut *self.slots, &mut self.memory[..]);
        Cpu { slots, memory, base: self.base, alignment_mask, target: NOT_TAKEN, failure: None }
    }
}

/// A jump target that no 32-bit address equals.
pub(crate) const NOT_TAKEN: u64 = u64::MAX;

/// The handlers' view of the machine.
pub struct Cpu<'a> {
    slots: &'a mut Slots,
    memory: &'a mut [u8],
    base: u32,
    alignment_mask: u32,
    pub(crate) target: u64,
    pub(crate) failure: Option<Failure>,
}

impl Cpu<'_> {
    #[inline(always)]
    pub fn read32(&self, op: &MicroOp, operand: usize) -> u64 {
        self.read64(op, operand) as u32 as u64
    }

    #[inline(always)]
    pub fn read64(&self, op: &MicroOp, operand: usize) -> u64 {
        self.slots[op.source(operand).index()]
    }

    /// Every output must be written: one whose guard is false, with what [`Cpu::read64`] gives for it.
    #[inline(always)]
    pub fn write(&mut self, op: &MicroOp, operand: usize, value: u64) {
        self.slots[op.destination(operand).index()] = value;
    }

    #[inline(always)]
    pub fn jump(&mut self, target: u64) {
        self.target = target as u32 as u64;
    }

    #[inline(always)]
    fn bytes<const BYTES: usize>(&mut self, address: u32) -> Option<&mut [u8]> {
        if address & self.alignment_mask & (BYTES as u32 - 1) != 0 {
            return None;
        }
        let offset = address.wrapping_sub(self.base) as usize;
        self.memory.get_mut(offset..offset.wrapping_add(BYTES))
    }

    #[inline(always)]
    fn fail(&mut self, op: &MicroOp, cause: Cause, address: u64, bytes: usize) -> Stop {
        std::hint::cold_path();
        self.failure = Some(Failure { op, cause, address: address as u32, bytes: bytes as u8 });
        Stop(())
    }

    /// The bytes at `address`, extended with zeros.
    #[inline(always)]
    pub fn load<const BYTES: usize>(&mut self, op: &MicroOp, address: u64) -> Result<u64, Stop> {
        let Some(bytes) = self.bytes::<BYTES>(address as u32) else {
            return Err(self.fail(op, Cause::Load, address, BYTES));
        };
        let mut value = [0; 8];
        value[..BYTES].copy_from_slice(bytes);
        Ok(u64::from_le_bytes(value))
    }

    #[inline(always)]
    pub fn store<const BYTES: usize>(&mut self, op: &MicroOp, address: u64, value: u64) -> Result<(), Stop> {
        let Some(bytes) = self.bytes::<BYTES>(address as u32) else {
            return Err(self.fail(op, Cause::Store, address, BYTES));
        };
        bytes.copy_from_slice(&value.to_le_bytes()[..BYTES]);
        Ok(())
    }

    /// On a machine where some store takes more than a cycle, each form that may access memory must call this:
    /// with no bytes if its guard is false. Other machines need not.
    #[inline(always)]
    pub fn note_access(&mut self, address: u64, bytes: u64) {
        self.slots[Slot::LAST_ACCESS.index()] = bytes << 32 | address;
    }

    /// Carries out a micro-op that translation added.
    #[inline(always)]
    pub fn builtin(&mut self, op: &MicroOp) -> Result<(), Stop> {
        if op.code == MicroOp::COPY {
            self.write(op, 0, self.read64(op, 0));
            return Ok(());
        }
        let access = self.slots[Slot::LAST_ACCESS.index()];
        let (address, bytes) = (access as u32, (access >> 32) as u8);
        if op.code == MicroOp::RECORD_ACCESS {
            self.write(op, 0, access);
        } else if overlaps(self.read64(op, 0), address.into(), bytes.into()) {
            return Err(self.fail(op, Cause::UnfinishedStore, address.into(), bytes.into()));
        }
        Ok(())
    }
}

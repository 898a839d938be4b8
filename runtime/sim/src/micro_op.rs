//! The unit of translated code, and how it reads and writes values.

use crate::Handler;
use crate::slots::Slot;
use mdl_core::MAX_OPERANDS;

/// As many as a `u16` can index, so that no access needs a bounds check.
pub type Slots = [u64; 1 << 16];

/// An operation whose timing is settled: it reads and writes its slots at once.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct MicroOp {
    pub(crate) handler: Handler,
    /// For each operand its word, or else the slot to read and, in the upper half, the slot to write.
    pub(crate) operands: [u32; MAX_OPERANDS],
    pub(crate) next: u32,
    pub(crate) outputs: Outputs,
}

/// The slots of a micro-op's first outputs, which the handler before it fetches before its own writes.
///
/// Some hosts, such as those that disable speculative store bypass, hold up each load until the addresses of all
/// earlier stores are known. A handler that fetched its own would then wait for the one before it to do so.
#[derive(Clone, Copy, Default)]
pub struct Outputs(pub(crate) u32);

impl Outputs {
    /// Any more are written with [`MicroOp::write`].
    const COUNT: usize = 2;

    pub(crate) fn new(slots: impl IntoIterator<Item = Slot>) -> Outputs {
        Outputs((0..Outputs::COUNT).zip(slots).map(|(rank, slot)| u32::from(slot.0) << (16 * rank)).sum())
    }

    /// Those of a pair of micro-ops that have one each.
    pub(crate) fn and(self, second: Outputs) -> Outputs {
        Outputs(self.0 | second.0 << 16)
    }

    #[inline(always)]
    pub(crate) fn second(self) -> Outputs {
        Outputs(self.0 >> 16)
    }

    /// Writes the output that has `rank` others before it among the operands.
    #[inline(always)]
    pub fn write(self, slots: &mut Slots, rank: usize, value: u64) {
        slots[usize::from((self.0 >> (16 * rank)) as u16)] = value;
    }
}

impl MicroOp {
    pub(crate) fn new(handler: Handler) -> MicroOp {
        MicroOp { handler, operands: [0; MAX_OPERANDS], next: 0, outputs: Outputs::default() }
    }

    /// An immediate or a label.
    #[inline(always)]
    pub fn word(&self, operand: usize) -> u64 {
        self.operands[operand] as u64
    }

    /// The value of `Expr::Next` or of `Expr::Pc`, whichever the operation reads.
    #[inline(always)]
    pub fn code_address(&self) -> u64 {
        self.next as u64
    }

    #[inline(always)]
    pub fn read32(&self, slots: &Slots, operand: usize) -> u64 {
        self.read64(slots, operand) as u32 as u64
    }

    /// The low word of a register whose `upper_bits` are all set, and `nan` for any other.
    #[inline(always)]
    pub fn read_boxed(&self, slots: &Slots, operand: usize, upper_bits: u64, nan: u64) -> u64 {
        let bits = self.read64(slots, operand);
        if bits & upper_bits == upper_bits { bits as u32 as u64 } else { nan }
    }

    #[inline(always)]
    pub fn read64(&self, slots: &Slots, operand: usize) -> u64 {
        slots[self.source(operand).index()]
    }

    /// Every output must be written: one whose guard is false, with what [`MicroOp::read64`] gives for it.
    #[inline(always)]
    pub fn write(&self, slots: &mut Slots, operand: usize, value: u64) {
        slots[self.destination(operand).index()] = value;
    }

    #[inline(always)]
    pub(crate) fn source(&self, operand: usize) -> Slot {
        Slot(self.operands[operand] as u16)
    }

    #[inline(always)]
    pub(crate) fn destination(&self, operand: usize) -> Slot {
        Slot((self.operands[operand] >> 16) as u16)
    }

    pub(crate) fn set_source(&mut self, operand: usize, slot: Slot) {
        self.operands[operand] = self.operands[operand] & !0xffff | u32::from(slot.0);
    }

    pub(crate) fn set_destination(&mut self, operand: usize, slot: Slot) {
        self.operands[operand] = self.operands[operand] & 0xffff | u32::from(slot.0) << 16;
    }
}

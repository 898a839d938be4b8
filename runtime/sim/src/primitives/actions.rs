//! What each primitive does when it runs. The tables make handlers of these, alone and in pairs.
//!
//! Each input is a slot plus a word, so that constants, offsets and the addition of a constant cost no micro-op.

use crate::slots::Slot;
use crate::{Cpu, MicroOp, Outputs, Rest, Slots, Stop, Stopped, note_access};
use mdl_core::eval::apply;
use mdl_core::{Op, Opcode, Width};

/// A slot's value plus a word. The sum of a 32-bit value may have a stray upper half, which its readers ignore.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Input {
    pub(super) slot: Slot,
    pub(super) addend: u32,
}

pub(super) const INPUTS: usize = 3;
/// The input of an access that decides whether it happens, and that of a branch's target.
const LAST: usize = INPUTS - 1;

/// The first operands are the inputs' slots, and the next their words.
pub(super) fn with_operands(mut op: MicroOp, inputs: [Input; INPUTS], result: Slot) -> MicroOp {
    for (index, input) in inputs.into_iter().enumerate() {
        op.set_source(index, input.slot);
        op.operands[INPUTS + index] = input.addend;
    }
    MicroOp { outputs: Outputs::new([result]), ..op }
}

#[inline(always)]
fn input(op: &MicroOp, slots: &Slots, index: usize) -> u64 {
    op.read64(slots, index).wrapping_add(op.word(INPUTS + index))
}

#[inline(always)]
fn word(op: &MicroOp, slots: &Slots, index: usize) -> u64 {
    input(op, slots, index) as u32 as u64
}

/// A primitive after which the next micro-op runs.
pub(super) trait Step {
    fn run(op: &MicroOp, outputs: Outputs, slots: &mut Slots, cpu: &mut Cpu) -> Result<(), Stop>;
}

/// A primitive that can be the last of a handler.
pub(super) trait Ending {
    fn end(op: &MicroOp, outputs: Outputs, rest: Rest, slots: &mut Slots, cpu: &mut Cpu) -> Stopped;
}

impl<S: Step> Ending for S {
    #[inline(always)]
    fn end(op: &MicroOp, outputs: Outputs, rest: Rest, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
        S::run(op, outputs, slots, cpu)?;
        rest.dispatch(slots, cpu)
    }
}

/// Which parts of its first two inputs a handler reads: a bit for each one's slot, and above it one for its word.
pub(super) type Shape = u8;
pub(super) const ANY: Shape = 0b11_11;
pub(super) const SLOTS: Shape = 0b01_01;
pub(super) const ANY_AND_SLOT: Shape = 0b01_11;
pub(super) const SLOT_AND_WORD: Shape = 0b10_01;

pub(super) fn shape_of(inputs: [Input; INPUTS]) -> Shape {
    let parts = |input: Input| u8::from(input.slot != Slot::ZERO) | u8::from(input.addend != 0) << 1;
    parts(inputs[0]) | parts(inputs[1]) << 2
}

#[inline(always)]
fn shaped<const SHAPE: Shape>(op: &MicroOp, slots: &Slots, index: usize) -> u64 {
    match SHAPE >> (2 * index) & 3 {
        1 => op.read64(slots, index),
        2 => op.word(INPUTS + index),
        _ => input(op, slots, index),
    }
}

/// The pure primitive whose [`Op`] has this number.
pub(super) struct Compute<const OP: usize, const SHAPE: Shape = ANY, const WIDE: bool = false>;

impl<const OP: usize, const SHAPE: Shape, const WIDE: bool> Compute<OP, SHAPE, WIDE> {
    const OPCODE: Opcode = Op::ALL[OP % Op::ALL.len()].at(if WIDE { Width::W64 } else { Width::W32 });

    /// Apart from the handlers, so that its large `match` is folded once, and without optimisation leaves the stack.
    #[inline]
    fn evaluate(first: u64, second: u64, third: u64) -> u64 {
        if const { OP < Op::ALL.len() && Self::OPCODE.exists() } {
            apply(Self::OPCODE, first, second, third)
        } else {
            0
        }
    }
}

impl<const OP: usize, const SHAPE: Shape, const WIDE: bool> Step for Compute<OP, SHAPE, WIDE> {
    #[inline]
    fn run(op: &MicroOp, outputs: Outputs, slots: &mut Slots, _: &mut Cpu) -> Result<(), Stop> {
        let (first, second) = (shaped::<SHAPE>(op, slots, 0), shaped::<SHAPE>(op, slots, 1));
        outputs.write(slots, 0, Self::evaluate(first, second, input(op, slots, LAST)));
        Ok(())
    }
}

/// Loads from its first input, which is an offset from the base of memory.
pub(super) struct Load<const BYTES: usize, const SIGNED: bool, const GUARDED: bool = false, const FAULTS: bool = true>;

impl<const BYTES: usize, const SIGNED: bool, const GUARDED: bool, const FAULTS: bool> Step
    for Load<BYTES, SIGNED, GUARDED, FAULTS>
{
    #[inline]
    fn run(op: &MicroOp, outputs: Outputs, slots: &mut Slots, cpu: &mut Cpu) -> Result<(), Stop> {
        let mut bits = 0;
        if !GUARDED || word(op, slots, LAST) != 0 {
            let offset = input(op, slots, 0) as u32;
            bits = cpu.load::<BYTES, FAULTS>(op, offset)?;
        }
        let unused = 64 - 8 * BYTES;
        outputs.write(slots, 0, if SIGNED { ((bits << unused) as i64 >> unused) as u32 as u64 } else { bits });
        Ok(())
    }
}

/// Stores its second input at the offset that is its first.
pub(super) struct Store<const BYTES: usize, const SHAPE: Shape, const GUARDED: bool = false>;

impl<const BYTES: usize, const SHAPE: Shape, const GUARDED: bool> Step for Store<BYTES, SHAPE, GUARDED> {
    #[inline]
    fn run(op: &MicroOp, _: Outputs, slots: &mut Slots, cpu: &mut Cpu) -> Result<(), Stop> {
        if !GUARDED || word(op, slots, LAST) != 0 {
            cpu.store::<BYTES>(op, input(op, slots, 0) as u32, shaped::<SHAPE>(op, slots, 1))?;
        }
        Ok(())
    }
}

/// Notes an access at its first input, of as many bytes as its second.
pub(super) struct Note;

impl Step for Note {
    fn run(op: &MicroOp, _: Outputs, slots: &mut Slots, _: &mut Cpu) -> Result<(), Stop> {
        if word(op, slots, LAST) != 0 {
            note_access(slots, word(op, slots, 0), word(op, slots, 1));
        }
        Ok(())
    }
}

/// Jumps to its last input if a comparison of the other two holds.
pub(super) struct Branch<const OP: usize, const LEAVES: bool = true>;

impl<const OP: usize, const LEAVES: bool> Ending for Branch<OP, LEAVES> {
    #[inline(always)]
    fn end(op: &MicroOp, _: Outputs, rest: Rest, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
        let holds = Compute::<OP>::evaluate(input(op, slots, 0), input(op, slots, 1), 0) != 0;
        rest.jump::<LEAVES>(if holds { Some(word(op, slots, LAST)) } else { None }, slots, cpu)
    }
}

//! Handlers that each do one primitive. A loaded form becomes a few of them.
//!
//! Each input is a slot plus a word, so that constants, offsets and the addition of a constant cost no micro-op.

use crate::slots::Slot;
use crate::{Cpu, Handler, MicroOp, Outputs, Rest, Slots, Stopped, note_access};
use mdl_core::eval::apply;
use mdl_core::{Op, Opcode, Width};

/// A slot's value plus a word. The sum of a 32-bit value may have a stray upper half, which its readers ignore.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Input {
    pub(super) slot: Slot,
    pub(super) addend: u32,
}

pub(super) const INPUTS: usize = 3;

/// The first operands are the inputs' slots, and the next their words.
pub(super) fn micro_op(handler: Handler, inputs: [Input; INPUTS], result: Slot) -> MicroOp {
    let mut op = MicroOp::new(handler);
    for (index, input) in inputs.into_iter().enumerate() {
        op.set_source(index, input.slot);
        op.operands[INPUTS + index] = input.addend;
    }
    op.outputs = Outputs::new([result]);
    op
}

#[inline(always)]
fn input(op: &MicroOp, slots: &Slots, index: usize) -> u64 {
    op.read64(slots, index).wrapping_add(op.word(INPUTS + index))
}

#[inline(always)]
fn word(op: &MicroOp, slots: &Slots, index: usize) -> u64 {
    input(op, slots, index) as u32 as u64
}

/// The opcode that a handler's constants stand for. Tables have room to spare, where numbers wrap around.
const fn opcode(eighth: usize, rest: usize, is_wide: bool) -> Opcode {
    Op::ALL[(8 * eighth + rest) % Op::ALL.len()].at(if is_wide { Width::W64 } else { Width::W32 })
}

/// Apart from its handler, so that without optimisation its large frame does not stay on the stack.
#[inline]
fn evaluate<const EIGHTH: usize, const REST: usize, const WIDE: bool>(inputs: [u64; INPUTS]) -> u64 {
    if const { opcode(EIGHTH, REST, WIDE).op as usize == 8 * EIGHTH + REST && opcode(EIGHTH, REST, WIDE).exists() } {
        apply(const { opcode(EIGHTH, REST, WIDE) }, inputs[0], inputs[1], inputs[2])
    } else {
        0
    }
}

fn compute<const EIGHTH: usize, const REST: usize, const WIDE: bool>(
    ops: &[MicroOp],
    outputs: Outputs,
    slots: &mut Slots,
    cpu: &mut Cpu,
) -> Stopped {
    let (op, rest) = Rest::split(ops)?;
    let inputs = [input(op, slots, 0), input(op, slots, 1), input(op, slots, 2)];
    outputs.write(slots, 0, evaluate::<EIGHTH, REST, WIDE>(inputs));
    rest.dispatch(slots, cpu)
}

/// The handler of a pure primitive.
pub(super) fn computing(opcode: Opcode) -> Handler {
    macro_rules! table {
        ($($eighth:literal)*) => { [$(table!($eighth: 0 1 2 3 4 5 6 7)),*] };
        ($eighth:literal: $($rest:literal)*) => {
            [$([compute::<$eighth, $rest, false>, compute::<$eighth, $rest, true>]),*]
        };
    }
    const TABLE: &[[[Handler; 2]; 8]] = &table!(0 1 2 3 4 5 6 7 8 9 10 11);
    const { assert!(Op::ALL.len() <= 8 * TABLE.len()) };
    TABLE[opcode.op as usize / 8][opcode.op as usize % 8][usize::from(opcode.width == Width::W64)]
}

/// The input of an access or a jump that decides whether it happens.
const GUARD: usize = 2;

fn load<const BYTES: usize, const SIGNED: bool, const GUARDED: bool, const DISMISSIBLE: bool>(
    ops: &[MicroOp],
    outputs: Outputs,
    slots: &mut Slots,
    cpu: &mut Cpu,
) -> Stopped {
    let (op, rest) = Rest::split(ops)?;
    let mut bits = 0;
    if !GUARDED || word(op, slots, GUARD) != 0 {
        let address = word(op, slots, 0);
        bits = if DISMISSIBLE { cpu.try_load::<BYTES>(address).unwrap_or(0) } else { cpu.load::<BYTES>(op, address)? };
    }
    let unused = 64 - 8 * BYTES;
    outputs.write(slots, 0, if SIGNED { ((bits << unused) as i64 >> unused) as u32 as u64 } else { bits });
    rest.dispatch(slots, cpu)
}

/// The handler of a load from its first input.
pub(super) fn loading(opcode: Opcode, is_guarded: bool, is_dismissible: bool) -> Handler {
    fn choose<const BYTES: usize, const SIGNED: bool>(is_guarded: bool, is_dismissible: bool) -> Handler {
        match (is_guarded, is_dismissible) {
            (false, false) => load::<BYTES, SIGNED, false, false>,
            (true, false) => load::<BYTES, SIGNED, true, false>,
            (_, true) => load::<BYTES, SIGNED, true, true>,
        }
    }
    let choose = match (opcode.op, opcode.access_bytes()) {
        (Op::Load8S, _) => choose::<1, true>,
        (Op::Load16S, _) => choose::<2, true>,
        (_, Some(1)) => choose::<1, false>,
        (_, Some(2)) => choose::<2, false>,
        (_, Some(4)) => choose::<4, false>,
        _ => choose::<8, false>,
    };
    choose(is_guarded, is_dismissible)
}

fn store<const BYTES: usize>(ops: &[MicroOp], _: Outputs, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
    let (op, rest) = Rest::split(ops)?;
    if word(op, slots, GUARD) != 0 {
        cpu.store::<BYTES>(op, word(op, slots, 0), input(op, slots, 1))?;
    }
    rest.dispatch(slots, cpu)
}

/// The handler of a store of its second input at its first.
pub(super) fn storing(opcode: Opcode) -> Handler {
    match opcode.access_bytes() {
        Some(1) => store::<1>,
        Some(2) => store::<2>,
        Some(4) => store::<4>,
        _ => store::<8>,
    }
}

/// Notes an access at its first input, of as many bytes as its second.
pub(super) fn note(ops: &[MicroOp], _: Outputs, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
    let (op, rest) = Rest::split(ops)?;
    if word(op, slots, GUARD) != 0 {
        note_access(slots, word(op, slots, 0), word(op, slots, 1));
    }
    rest.dispatch(slots, cpu)
}

/// Jumps to its first input.
pub(super) fn jump<const LEAVES: bool>(ops: &[MicroOp], _: Outputs, slots: &mut Slots, cpu: &mut Cpu) -> Stopped {
    let (op, rest) = Rest::split(ops)?;
    let target = if word(op, slots, GUARD) != 0 { Some(word(op, slots, 0)) } else { None };
    rest.jump::<LEAVES>(target, slots, cpu)
}
